use tarski_ir::{Gep, GepFlags, ValueAttributes};
use tarski_lattice::Shrinking;

use super::prelude::*;
use crate::pointers::{Demand, Guarantee, Search};
use crate::{Marks, Pointer};

/// `nonnull`: a value above zero says that the pointer is not null.
///
/// The value analysis knows that from conditions and accesses. This adds what callees demand.
#[derive(Debug)]
pub struct NonNull;

fn measure(holds: bool) -> u64 {
    if holds { u64::MAX } else { 0 }
}

impl Guarantee for NonNull {
    fn declared(attributes: &ValueAttributes) -> u64 {
        measure(attributes.flags.contains(ValueFlags::NON_NULL))
    }

    fn demanded(demand: Demand) -> u64 {
        measure(demand.is_nonnull)
    }

    fn evident(_: &Env, pointer: &Pointer, _: Marks) -> u64 {
        measure(pointer.is_nonnull())
    }

    fn moved(search: &mut Search, inst: InstId, gep: &Gep, base: u64) -> u64 {
        let null_is_invalid = search
            .cx
            .world()
            .null_is_invalid(search.values.function(), search.values.body().inst(inst).ty);
        base.min(measure(
            gep.flags.contains(GepFlags::NUW)
                || gep.flags.contains(GepFlags::IN_BOUNDS) && null_is_invalid,
        ))
    }
}

impl Deduction<Env> for NonNull {
    type Value = Shrinking;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Shrinking> {
        Self::first_state(env, at)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Shrinking {
        Self::deduce(cx, at)
    }

    fn describe(&self, value: &Shrinking) -> String {
        if value.get() > 0 { "nonnull" } else { "may be null" }.to_owned()
    }
}

impl BuiltIn for NonNull {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NonNull,
        about: About::Pointer,
        fails: "may be null",
        is_expected: true,
    };
    const BASIS: &str = "its source, or an access that must run, shows that";
    const STAGE: Stage = Stage::Guarantees;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NonNull {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointers(env, function)
    }

    fn claim(solution: &Solution, at: Position, value: &Shrinking) -> Option<Claim> {
        let env = solution.env();
        let follows = env.value_attributes(at).dereferenceable > 0
            && env.null_is_invalid(scope(at), env.type_at(at)?);
        (value.get() > 0 && !follows).then_some(Claim::NonNull)
    }
}
