//! What the built-in kinds call accesses, objects and values.

use tarski_ir::{Constant, Intrinsic, Op, Site, Symbol, Value};
use tarski_lattice::Integers;

use crate::demands::{Access, Mode};
use crate::state::{END, Origin, Pointer};
use crate::{Judgement, Point};

/// A number of bytes between two bounds.
pub(super) fn bytes((least, most): (u64, u64)) -> String {
    match (least, most) {
        (1, 1) => "1 byte".into(),
        _ if least == most => format!("{least} bytes"),
        _ if most >= END => format!("{least} bytes or more"),
        _ => format!("{least} to {most} bytes"),
    }
}

/// The least and the greatest member, read as signed.
pub(super) fn span(members: &Integers) -> String {
    let most = i128::MAX >> (128 - members.width());
    match members.signed_bounds() {
        (low, high) if low == high => low.to_string(),
        (low, high) if (low, high) == (-most - 1, most) => "any number".into(),
        (low, high) => format!("{low}..={high}"),
    }
}

/// Whether both bounds are far from those of a type, so that the program has set them.
pub(super) fn is_bounded(members: &Integers) -> bool {
    let (low, high) = members.signed_bounds();
    let far = 1 << (members.width().clamp(3, 26) - 2);
    low == high || low > -far && high < far
}

impl Point<'_> {
    /// Such as "this write of 4 bytes".
    pub(super) fn action(&self, access: &Access) -> String {
        let verb = match access.mode {
            Mode::Call => return "this call".into(),
            Mode::Free => return "this free".into(),
            Mode::Promise => return format!("this reference to {}", bytes(access.lengths)),
            Mode::Write => "write",
            Mode::Read | Mode::Inspect => "read",
        };
        let what = if access.scan.is_some() { "a string".into() } else { bytes(access.lengths) };
        let by = self.callee().map(|callee| match callee.intrinsic {
            Some(Intrinsic::MemoryCopy) => " by `memcpy`".into(),
            Some(Intrinsic::MemorySet) => " by `memset`".into(),
            _ if callee.body().is_some() => String::new(),
            _ => format!(
                " by `{}`",
                String::from_utf8_lossy(&callee.name)
                    .trim_start_matches("__isoc99_")
                    .trim_start_matches("__isoc23_")
            ),
        });
        format!("this {verb} of {what}{}", by.unwrap_or_default())
    }

    /// What a pointer is computed from by offsets, and whether those are all constant.
    pub(super) fn root(&self, mut pointer: Value) -> (Value, bool) {
        let (body, mut is_constant) = (self.scope.body, true);
        // Code that nothing reaches may compute a pointer from itself.
        for _ in 0..16 {
            let Some((inst, Op::Gep(gep))) = pointer.as_inst().map(|it| (it, body.inst(it).op))
            else {
                break;
            };
            (pointer, is_constant) =
                (body.operands(inst)[0], is_constant && body.gep(gep).strides.is_empty());
        }
        (pointer, is_constant)
    }

    /// Whether a pointer is a slot or a symbol, plus a constant.
    pub(super) fn is_plain(&self, pointer: Value) -> bool {
        let (root, is_constant) = self.root(pointer);
        let is_slot = root
            .as_inst()
            .is_some_and(|it| matches!(self.scope.body.inst(it).op, Op::Alloca { .. }));
        let is_symbol = root.as_const().is_some_and(|it| {
            matches!(
                self.program().constant(it),
                Constant::Address(Symbol::Global(_) | Symbol::Function(_), _)
            )
        });
        is_constant && (is_slot || is_symbol)
    }

    /// What `judge` finds of the address of an access that may happen.
    pub(super) fn judge_address(
        &self,
        access: &Access,
        judge: impl FnOnce(&Self, &Access, &Pointer) -> Judgement,
    ) -> Judgement {
        let val = self.scope.address(self.state, access.pointer);
        let judgement = match val.as_pointer() {
            _ if !access.happens().0 => Judgement::proved(),
            Some(pointer) => judge(self, access, pointer),
            None => Judgement::unreachable(),
        };
        judgement.amend(|it| it.cause = it.cause.max(val.cause))
    }

    /// The judgement of an access, which does not count if it is a plain one.
    pub(super) fn of_access(&self, access: &Access, judgement: Judgement) -> Judgement {
        // An access that need not happen is passed, even through a pointer that has no value.
        let is_passed = !access.happens().1 || access.is_optional;
        let judgement = match judgement.verdict {
            crate::Verdict::Unreachable if is_passed => Judgement::proved(),
            _ => judgement,
        };
        let is_fixed =
            access.scan.is_none() && access.count.is_none_or(|it| it.as_const().is_some());
        Judgement { is_trivial: is_fixed && self.is_plain(access.pointer), ..judgement }
    }

    /// The variable that holds a value, in backquotes, or else `otherwise`.
    pub(super) fn name_or(&self, value: Value, otherwise: &str) -> String {
        self.variable(value).map_or_else(|| otherwise.into(), |name| format!("`{name}`"))
    }

    pub(super) fn variable_at(&self, site: Site) -> Option<&str> {
        self.scope.world.plan.sources.value(site.caller, site.call.into())?.variable.as_deref()
    }

    pub(super) fn object_name(&self, origin: Origin) -> String {
        match origin {
            Origin::Global(id) => match &*self.program().global(id).name {
                [] | [b'.', ..] => "a constant".into(),
                name => format!("`{}`", String::from_utf8_lossy(name)),
            },
            Origin::Slot(site) => {
                self.variable_at(site).map_or("a stack slot".into(), |name| format!("`{name}`"))
            }
            Origin::Copy(..) => "a copied argument".into(),
            Origin::Block(_) => "a block".into(),
        }
    }

    /// Adds where an object comes from.
    pub(super) fn with_origin(&self, judgement: Judgement, origin: Origin) -> Judgement {
        match origin {
            Origin::Block(site) => judgement.note(site, "the block is allocated here"),
            Origin::Slot(site) => {
                judgement.note(site, format!("{} is declared here", self.object_name(origin)))
            }
            _ => judgement,
        }
    }
}
