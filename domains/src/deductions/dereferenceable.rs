use tarski_ir::{Gep, Object, Use, Value, ValueAttributes};
use tarski_lattice::Shrinking;

use super::NonNull;
use super::prelude::*;
use crate::pointers::{Demand, Guarantee, MayLose, Search, UnusedAfterFree};
use crate::values::Abs;
use crate::{Marks, Offsets, Pointer, Target};

/// `dereferenceable` and `dereferenceable_or_null`: the value is how many bytes can be loaded from
/// the pointer, unless it is null. Any but zero also says that it is neither undef nor poison.
///
/// That is about one moment, so it is not carried past a point where memory may be freed.
#[derive(Debug)]
pub struct Dereferenceable;

impl Guarantee for Dereferenceable {
    const IS_TIMELESS: bool = false;

    fn declared(attributes: &ValueAttributes) -> u64 {
        let or_null = if attributes.is_noundef() { attributes.dereferenceable_or_null } else { 0 };
        attributes.dereferenceable.max(or_null).max(attributes.copied_size)
    }

    fn demanded(demand: Demand) -> u64 {
        demand.bytes
    }

    fn evident(env: &Env, pointer: &Pointer, marks: Marks) -> u64 {
        let left = |object, offsets: Offsets| match object {
            Object::Null => (offsets.exact() == Some(0)).then_some(u64::MAX),
            _ => env.lasting_size(object)?.checked_sub(
                offsets.low().and_then(|low| u64::try_from(low).ok()).and(offsets.high())? as u64,
            ),
        };
        let of_target = |target: &Target| left(target.object, target.offsets).unwrap_or(0);
        let targets = pointer.targets().filter(|_| marks.is_empty());
        targets.map_or(0, |targets| targets.iter().map(of_target).fold(u64::MAX, u64::min))
    }

    fn moved(search: &mut Search, inst: InstId, gep: &Gep, base: u64) -> u64 {
        let Some(offset) =
            u64::try_from(gep.offset).ok().filter(|_| gep.strides.is_empty() && base > 0)
        else {
            return 0;
        };
        match offset == 0 || search.operand::<NonNull>(Use { user: inst, operand: 0 }, inst, 1) > 0
        {
            true if base == u64::MAX => base,
            true => base.saturating_sub(offset),
            false => 0,
        }
    }

    fn allocated(search: &mut Search, site: Site) -> u64 {
        let env = search.cx.world();
        env.allocation_size(site)
            .filter(|_| search.values.marks(site.call.into()).is_empty())
            .unwrap_or(0)
    }

    fn survives(cx: &mut Cx, values: &Values, inst: InstId) -> bool {
        !cx.view::<MayLose>(Position::function(values.function())).may_precede(values.body(), inst)
    }
}

/// LLVM takes the attribute to hold from then on, and loads early by it. So it is stated only where
/// the object cannot be gone at a later use.
fn stays_true(solution: &Solution, at: Position) -> bool {
    let (env, values) = (solution.env(), solution.values(at));
    let is_lasting = |value: &Abs| Dereferenceable::evident_in(env, value) > 0;
    let Position::Argument(_, index, _) = at else {
        return is_lasting(&values.outcome().value);
    };
    is_lasting(&values.value(Value::argument(index))) || solution.get::<UnusedAfterFree>(at).holds()
}

impl Deduction<Env> for Dereferenceable {
    type Value = Shrinking;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Shrinking> {
        Self::first_state(env, at)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Shrinking {
        let bytes = Self::deduce(cx, at);
        // The claim needs these.
        if bytes.get() > 0 {
            cx.demand::<NonNull>(at);
            if bytes.get() > cx.world().value_attributes(at).dereferenceable
                && matches!(at, Position::Argument(..))
                && !cx.is_inspected()
            {
                cx.demand::<UnusedAfterFree>(at);
            }
        }
        bytes
    }

    /// A pointer that moves on in each call of a recursion would lose its bytes one step at a time.
    fn widen(&self, _: &Env, _: Position, assumed: &mut Shrinking, _: &Shrinking) -> bool {
        std::mem::replace(assumed, Shrinking::new(0)).get() != 0
    }

    fn describe(&self, bytes: &Shrinking) -> String {
        format!("{} bytes", bytes.get())
    }
}

impl BuiltIn for Dereferenceable {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::Dereferenceable,
        about: About::Pointer,
        fails: "is not known to be dereferenceable",
        is_expected: true,
    };
    const BASIS: &str = "its source, or an access that must run, shows that";
    const STAGE: Stage = Stage::Guarantees;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for Dereferenceable {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointers(env, function)
    }

    fn claim(solution: &Solution, at: Position, bytes: &Shrinking) -> Option<Claim> {
        let (bytes, declared) = (bytes.get(), solution.env().value_attributes(at));
        let is_nonnull = solution.get::<NonNull>(at).get() > 0;
        let is_new = bytes > declared.dereferenceable
            && (is_nonnull || bytes > declared.dereferenceable_or_null);
        (is_new && bytes != u64::MAX && stays_true(solution, at)).then_some(if is_nonnull {
            Claim::Dereferenceable(bytes)
        } else {
            Claim::DereferenceableOrNull(bytes)
        })
    }
}
