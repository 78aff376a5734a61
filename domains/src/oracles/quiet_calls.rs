//! Carries the value of a global across calls that are deduced to leave it alone.

use tarski_ir::{Access, FunctionId, InstId, Site};

use crate::deductions::{Memory, NoSync};
use crate::memory::on_globals;
use crate::{Answers, Cx, Env, Oracle, Values};

pub(crate) struct QuietCalls;

impl Oracle for QuietCalls {
    const NAME: &'static str = "quiet-calls";

    fn applies(&self, env: &Env, function: FunctionId) -> bool {
        env.graph(function).crossings().next().is_some()
    }

    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        for (load, crossing) in cx.world().graph(values.function()).crossings() {
            if values.is_live(load)
                && values.value(load.into()).literal().is_none()
                && crossing.calls.iter().all(|&call| is_quiet(cx, values, call))
            {
                crossing.calls.iter().for_each(|&call| answers.preserves(call, crossing.global));
            }
        }
    }
}

fn is_quiet(cx: &mut Cx, values: &Values, call: InstId) -> bool {
    let site = Site { caller: values.function(), call };
    !values.is_live(call)
        || !on_globals(Memory::of_call(cx, values, site)).contains(Access::WRITE)
            && NoSync::of_instruction(cx, values, call)
}
