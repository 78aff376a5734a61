use tarski_ir::{Gep, Object, Symbol, Use, ValueAttributes};
use tarski_lattice::{IntDomain, Shrinking};

use super::prelude::*;
use crate::pointers::{Demand, Guarantee, Search};
use crate::values::{Abs, Shape};

/// `align`: the value is the number of low bits that are zero in the pointer's address.
#[derive(Debug)]
pub struct Align;

/// The greatest alignment that LLVM can state.
const MAX_LOG2: u64 = 32;

impl Guarantee for Align {
    fn declared(attributes: &ValueAttributes) -> u64 {
        attributes.align_log2.into()
    }

    fn demanded(demand: Demand) -> u64 {
        demand.align_log2.into()
    }

    fn evident(env: &Env, value: &Abs) -> u64 {
        let of_object = |object| match object {
            Object::Null => u64::MAX,
            Object::Symbol(Symbol::Global(global)) => {
                env.program().global(global).align_log2.into()
            }
            Object::Stack(function, inst) => {
                if let Op::Alloca { align_log2, .. } = env.body(function).inst(inst).op {
                    align_log2.into()
                } else {
                    0
                }
            }
            _ => 0,
        };
        match value.certain() {
            Some(Shape::Nothing) => u64::MAX,
            Some(shape) => shape
                .as_pointer()
                .targets()
                .and_then(|targets| {
                    targets
                        .iter()
                        .map(|target| of_object(target.object).min(target.offsets.trailing_zeros()))
                        .min()
                })
                .unwrap_or(0),
            None => 0,
        }
    }

    fn moved(search: &mut Search, inst: InstId, gep: &Gep, base: u64) -> u64 {
        let of_index = |operand| {
            search
                .values
                .integers_at(Use { user: inst, operand })
                .map_or(0, |index| index.trailing_zeros())
        };
        let steps = (1..)
            .zip(&gep.strides)
            .map(|(operand, stride)| stride.trailing_zeros() + of_index(operand));
        steps
            .chain((gep.offset != 0).then(|| gep.offset.trailing_zeros()))
            .map(u64::from)
            .fold(base, u64::min)
    }

    fn allocated(search: &mut Search, site: Site) -> u64 {
        let env = search.cx.world();
        let index = (0..search.values.body().arguments(site.call).len() as u32)
            .find(|&index| env.operand_flags(site, index).contains(ValueFlags::ALLOC_ALIGN));
        let alignment = index
            .and_then(|index| env.program().as_int(env.program().operand(site, index)?))
            .map(|int| int.unsigned());
        alignment
            .filter(|alignment| alignment.is_power_of_two())
            .map_or(0, |alignment| alignment.trailing_zeros().into())
    }
}

impl Deduction<Env> for Align {
    type Value = Shrinking;
    const NAME: &'static str = "align";

    fn initialize(&self, env: &Env, at: Position) -> State<Shrinking> {
        Self::first_state(env, at)
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Shrinking {
        Self::deduce(cx, at)
    }

    fn describe(&self, log2: &Shrinking) -> String {
        format!("align {}", 1u64 << log2.get().min(MAX_LOG2))
    }
}

impl Report for Align {
    const USES_CONTEXTS: bool = true;

    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        pointers(env, function)
    }

    fn claim(_: &Solution, _: Position, log2: &Shrinking) -> Option<Claim> {
        (log2.get() != u64::MAX).then_some(Claim::Align(log2.get().min(MAX_LOG2) as u8))
    }
}
