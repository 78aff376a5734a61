//! How many low bits are zero in a pointer parameter or result, from what calls and returns pass.

use tarski::ir::{FunctionId, Value, ValueFlags};
use tarski::lattice::{Bounded, Shrinking, State};
use tarski::{Claim, Cx, Deduction, Demand, Entry, Env, Position, Queries, Report, Solution};

use crate::operand::{ANY, of_operand, of_pointer};

#[derive(Clone)]
pub struct Alignment;

impl Deduction<Env> for Alignment {
    type Value = Shrinking;
    const NAME: &'static str = "alignment";

    fn initialize(&self, env: &Env, at: Position) -> State<Shrinking> {
        let declared = Shrinking::new(env.value_attributes(at).align_log2.into());
        match at {
            Position::Argument(function, ..) | Position::Return(function, _)
                if env.is_exact(function) && env.is_pointer(at) =>
            {
                State::new(declared, Shrinking::bottom(()))
            }
            _ => State::fixed(declared),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Shrinking {
        let declared = cx.world().value_attributes(at).align_log2.into();
        Shrinking::new(match at {
            Position::Argument(function, index, _) => {
                let pointer = cx.values(at).pointer(Value::argument(index));
                let demanded = Demand::on_entry(cx, function, index).align_log2.into();
                let floor = of_pointer(cx.world(), pointer).max(demanded).max(declared);
                of_callers(cx, at, index, floor).unwrap_or(floor)
            }
            _ => {
                let mut least = ANY;
                cx.all_returned_values(at, |cx, values, returned| {
                    least = least.min(of_operand(cx, values, returned, least));
                    least > declared
                });
                least
            }
        })
    }
}

/// The least that any call passes for a parameter, if that is more than `floor`.
fn of_callers(cx: &mut Cx, at: Position, index: u32, floor: u64) -> Option<u64> {
    let env = cx.world();
    // A `byval` parameter points to a copy, which is aligned in its own way.
    if floor == ANY || env.value_attributes(at).flags.contains(ValueFlags::BY_VALUE) {
        return None;
    }
    let passed = |entry: &Entry| {
        let (site, used) = (entry.caller().site(), entry.operand(index)?);
        let is_copied = env.operand_flags(site, used.operand).contains(ValueFlags::BY_VALUE);
        (env.is_pointer(Position::CallSiteArgument(site, used.operand)) && !is_copied)
            .then_some(used)
    };
    let mut least = ANY;
    let is_better = cx.all_call_sites(at, |cx, entry| {
        let bits = passed(entry).map_or(0, |used| of_operand(cx, entry.values(), used, least));
        least = least.min(bits);
        least > floor
    });
    is_better.then_some(least)
}

impl Report for Alignment {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        let count = env.program().function(function).parameters.len() as u32;
        let parameters = (0..count).map(move |index| Position::argument(function, index));
        parameters.chain([Position::returned(function)]).filter(|&at| env.is_pointer(at))
    }

    fn claim(_: &Solution, _: Position, bits: &Shrinking) -> Option<Claim> {
        // LLVM can state no more than 32 bits.
        let bytes = 1u64 << bits.get().min(32);
        (bits.get() != ANY).then(|| Claim::custom(Self::NAME, bytes.to_string()))
    }
}
