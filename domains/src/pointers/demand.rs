//! What one use demands of a value: where that is not met, the use is undefined.

use tarski_ir::{
    BundleKind, FunctionFlags, FunctionId, GepFlags, InstId, Intrinsic, MemoryOp, Op, Position,
    Site, Use, Value, ValueAttributes, ValueFlags,
};
use tarski_solver::Calls;

use super::Demands;
use crate::{Cx, Values};

/// How many uses of a value are searched for an access.
const MAX_WITNESSES: usize = 16;

/// What accesses, calls and branches demand of a value. It holds in every run that has no undefined
/// behaviour, so a checker that looks for such behaviour must not rest on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Demand {
    /// It is neither undef nor poison.
    pub is_defined: bool,
    /// It is not null.
    pub is_nonnull: bool,
    /// How many low bits of its address are zero.
    pub align_log2: u8,
    /// How many bytes could be accessed through it. They may have been freed since.
    pub bytes: u64,
}

impl Demand {
    pub(super) const DEFINED: Self =
        Self { is_defined: true, is_nonnull: false, align_log2: 0, bytes: 0 };

    /// What is left, once an object may have grown, of a path that demands everything.
    pub(super) const ALL_BUT_BYTES: Self =
        Self { is_defined: true, is_nonnull: true, align_log2: u8::MAX, bytes: 0 };

    /// What the instructions that must run, once a function is entered, demand of a parameter.
    pub fn on_entry(cx: &mut Cx, function: FunctionId, index: u32) -> Self {
        cx.view::<Demands>(Position::function(function)).of(index)
    }

    /// What the instructions that have run whenever `point` is reached demanded of a pointer.
    pub fn before(cx: &mut Cx, values: &Values, pointer: Value, point: InstId) -> Self {
        Self::before_until(cx, values, pointer, point, |_| false)
    }

    /// As [`before`](Self::before), but stops once it has enough.
    #[inline]
    pub(super) fn before_until(
        cx: &mut Cx,
        values: &Values,
        pointer: Value,
        point: InstId,
        is_enough: impl Fn(Self) -> bool,
    ) -> Self {
        let (env, body, function) = (cx.world(), values.body(), values.function());
        let null_is_invalid =
            env.null_is_invalid(function, env.program().type_of(function, pointer));
        let has_run =
            |used: &&Use| values.is_live(used.user) && body.cfg().precedes(body, used.user, point);
        let mut all = Self::default();
        if env.program().function(function).catches_asynchronously {
            return all;
        }
        for &used in body.users(pointer).iter().take(MAX_WITNESSES).filter(has_run) {
            if let Op::Gep(gep) = body.inst(used.user).op {
                for &inner in body.users(used.user.into()).iter().take(4).filter(has_run) {
                    all = all.and(
                        Self::of_use(cx, values, inner).of_base(body.gep(gep), null_is_invalid),
                    );
                }
            } else {
                all = all.and(Self::of_use(cx, values, used));
            }
            if is_enough(all) {
                break;
            }
        }
        all
    }

    pub(super) fn and(self, other: Self) -> Self {
        Self {
            is_defined: self.is_defined | other.is_defined,
            is_nonnull: self.is_nonnull | other.is_nonnull,
            align_log2: self.align_log2.max(other.align_log2),
            bytes: self.bytes.max(other.bytes),
        }
    }

    pub(super) fn or(self, other: Self) -> Self {
        Self {
            is_defined: self.is_defined & other.is_defined,
            is_nonnull: self.is_nonnull & other.is_nonnull,
            align_log2: self.align_log2.min(other.align_log2),
            bytes: self.bytes.min(other.bytes),
        }
    }

    /// What it demands of the base of an address computation.
    pub(crate) fn of_base(self, gep: &tarski_ir::Gep, null_is_invalid: bool) -> Self {
        let in_bounds = gep.flags.contains(GepFlags::IN_BOUNDS);
        let step = gep.strides.iter().fold(gep.offset, |all, stride| all | stride);
        let is_reached = self.bytes > 0 && gep.strides.is_empty() && (in_bounds || gep.offset == 0);
        Self {
            is_defined: self.is_defined,
            is_nonnull: self.is_nonnull && (in_bounds && null_is_invalid || step == 0),
            align_log2: self.align_log2.min(step.trailing_zeros() as u8),
            bytes: if is_reached {
                self.bytes.checked_add_signed(gep.offset).unwrap_or(0)
            } else {
                0
            },
        }
    }

    /// What running an instruction demands of one operand.
    pub(crate) fn of_use(cx: &mut Cx, values: &Values, at: Use) -> Self {
        let (env, body, function) = (cx.world(), values.body(), values.function());
        let (program, operands) = (env.program(), body.operands(at.user));
        let null_is_invalid = || {
            env.null_is_invalid(function, program.type_of(function, operands[at.operand as usize]))
        };
        let access = |access: MemoryOp, value: Value| match program
            .ty(program.type_of(function, value))
            .size
        {
            Some(bytes) if bytes > 0 && !access.is_volatile => Self {
                is_defined: true,
                is_nonnull: null_is_invalid(),
                align_log2: access.align_log2,
                bytes,
            },
            _ => Self::default(),
        };
        match (body.inst(at.user).op, at.operand) {
            (Op::Load(op, _), 0) => access(op, at.user.into()),
            (Op::Store(op), 1) => access(op, operands[0]),
            (Op::AtomicUpdate(op), 0) => access(op, operands[1]),
            (Op::Branch | Op::Switch, 0) => Self::DEFINED,
            (Op::Return, 0) => Self::declared(
                &[env.value_attributes(Position::returned(function))],
                null_is_invalid(),
            )
            .without_bytes(),
            (Op::Call(_) | Op::Invoke(_), _) => Self::of_operand(
                cx,
                Site { caller: function, call: at.user },
                at.operand,
                null_is_invalid(),
            ),
            _ => Self::default(),
        }
    }

    pub(super) fn without_bytes(self) -> Self {
        Self { bytes: 0, ..self }
    }

    fn declared(attributes: &[&ValueAttributes], null_is_invalid: bool) -> Self {
        // A value meets them in order, and a `noundef` does not catch poison that is made after it.
        let Some(last) = attributes.iter().rposition(|attributes| attributes.is_noundef()) else {
            return Self::default();
        };
        attributes[..=last].iter().fold(Self::DEFINED, |all, attributes| {
            let is_nonnull = attributes.flags.contains(ValueFlags::NON_NULL)
                || attributes.dereferenceable > 0 && null_is_invalid;
            all.and(Self {
                is_defined: true,
                is_nonnull,
                align_log2: attributes.align_log2,
                bytes: attributes.dereferenceable,
            })
        })
    }

    fn of_operand(cx: &mut Cx, site: Site, index: u32, null_is_invalid: bool) -> Self {
        let (env, body) = (cx.world(), cx.world().body(site.caller));
        let (program, operands) = (env.program(), body.operands(site.call));
        let callee = program.callee(site);
        if index as usize >= body.arguments(site.call).len() {
            let bundle = body.call(site.call).and_then(|call| {
                call.bundles
                    .iter()
                    .find(|bundle| bundle.operands.start == index && !bundle.operands.is_empty())
            });
            let alignment = || {
                program
                    .as_int(operands[index as usize + 1])
                    .map(|int| int.unsigned())
                    .filter(|alignment| alignment.is_power_of_two())
            };
            return match bundle.map(|bundle| bundle.kind) {
                Some(BundleKind::NonNull) => Self { is_nonnull: true, ..Self::default() },
                Some(BundleKind::Align) => Self {
                    align_log2: alignment()
                        .map_or(0, |alignment| alignment.trailing_zeros().min(32) as u8),
                    ..Self::default()
                },
                _ if index as usize + 1 == operands.len() => {
                    Self { is_nonnull: null_is_invalid, ..Self::DEFINED }
                }
                _ => Self::default(),
            };
        }
        // Attributes of a `byval` operand are about the copy.
        if env.operand_flags(site, index).intersects(ValueFlags::BY_VALUE | ValueFlags::RESERVED) {
            return Self::default();
        }
        let attributes = env.operand_attributes(site, index);
        let null_is_invalid = null_is_invalid
            && callee.is_none_or(|callee| {
                !env.function_attributes(callee).flags.contains(FunctionFlags::NULL_IS_VALID)
            });
        let declared = Self::declared(&attributes, null_is_invalid);
        declared.and(match (env.intrinsic(site), callee) {
            (Some(kind @ (Intrinsic::MemoryCopy | Intrinsic::MemorySet)), _)
                if index <= u32::from(kind == Intrinsic::MemoryCopy)
                    && !env.is_volatile_transfer(site) =>
            {
                match program
                    .as_int(operands[2])
                    .and_then(|length| u32::try_from(length.unsigned()).ok())
                {
                    Some(bytes) if bytes > 0 => Self {
                        is_defined: true,
                        is_nonnull: null_is_invalid,
                        align_log2: attributes[0].align_log2,
                        bytes: bytes.into(),
                    },
                    _ => Self::default(),
                }
            }
            (Some(Intrinsic::Assume), _) => Self::DEFINED,
            (_, Some(callee)) if env.is_exact(callee) && env.descends(site.caller, callee) => {
                Self::on_entry(cx, callee, index)
            }
            _ => Self::default(),
        })
    }
}
