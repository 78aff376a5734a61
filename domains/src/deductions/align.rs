use tarski_ir::{Gep, Object, Symbol, Use, ValueAttributes};
use tarski_lattice::{IntDomain, Shrinking};

use super::prelude::*;
use crate::pointers::{Demand, Guarantee, Search};
use crate::{Marks, Pointer, Target};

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

    fn evident(env: &Env, pointer: &Pointer, _: Marks) -> u64 {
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
        let of_target = |it: &Target| of_object(it.object).min(it.offsets.trailing_zeros());
        pointer
            .targets()
            .map_or(0, |targets| targets.iter().map(of_target).fold(u64::MAX, u64::min))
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
        search.cx.world().allocation_align_log2(site).map_or(0, u64::from)
    }
}

impl Deduction<Env> for Align {
    type Value = Shrinking;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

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

impl BuiltIn for Align {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::Align,
        about: About::Pointer,
        fails: "has no known alignment",
        is_expected: true,
    };
    const BASIS: &str = "its source, or an access that must run, shows that";
    const STAGE: Stage = Stage::Guarantees;
    const REWRITE: Rewrite = Rewrite::Attribute;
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
