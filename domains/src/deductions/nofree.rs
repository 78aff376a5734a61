use tarski_ir::Access;

use super::prelude::*;

/// `nofree`: the function or call frees no memory that was there before it. Freeing is a write.
#[derive(Debug)]
pub struct NoFree;

impl NoFree {
    #[inline]
    pub(crate) fn of_instruction(cx: &mut Cx, values: &Values, inst: InstId) -> bool {
        match values.body().inst(inst).op {
            Op::Call(_) | Op::Invoke(_) => {
                let memory = cx
                    .world()
                    .call_attributes(Site { caller: values.function(), call: inst })
                    .memory;
                !memory.anywhere().contains(Access::WRITE)
                    || call_has::<Self>(cx, values, inst, FunctionFlags::NO_FREE)
            }
            Op::Unknown | Op::UnknownTerminator => unmodelled(cx, values, inst),
            op if cx.world().admits_other_threads(op) => {
                fails(cx, values, inst, "it synchronises with a thread that may free")
            }
            _ => true,
        }
    }
}

impl Deduction<Env> for NoFree {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        match at {
            Position::Function(function, _)
                if !env.function_attributes(function).memory.anywhere().contains(Access::WRITE) =>
            {
                State::fixed(Boolean::HOLDS)
            }
            _ => flag_state(env, at, FunctionFlags::NO_FREE),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        Boolean::new(cx.all_instructions(at, Self::of_instruction))
    }
}

impl BuiltIn for NoFree {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::NoFree,
        about: About::CodeOrOperand,
        fails: "may free memory",
        is_expected: true,
    };
    const BASIS: &str = "none of its own instructions frees it";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for NoFree {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::NoFree)
    }
}
