//! Hands what is known of the heap to the value pass: callees, callers and the values of loads.

use std::sync::OnceLock;

use tarski_ir::{Access, Site};
use tarski_solver::Calls;

use super::cells::describe_loads;
use super::writes::Index;
use super::{Heap, points_to};
use crate::{Caller, ProgramAnswers, ProgramOracle, Solution};

pub(crate) struct HeapOracle;

impl ProgramOracle for HeapOracle {
    const NAME: &'static str = "heap";
    type Knowledge = Heap;

    fn answer(&self, solution: &Solution, answers: &ProgramAnswers) -> Option<Heap> {
        let (env, program) = (solution.env(), solution.program());
        // The objects stay as they are. What is stored in them may have got better.
        if let Some(heap) = env.heap() {
            describe_loads(solution, heap, answers);
            return None;
        }
        let graph = points_to::solve(solution)?;
        let writes = Index::new(&graph, |access| access.action.writes());
        let heap = Heap { graph, writes, reads: OnceLock::new(), effects: Default::default() };

        let mut callers = vec![Vec::new(); program.functions().len()];
        let calls = heap.graph.calls.iter().filter(|&(&site, _)| program.callee(site).is_none());
        let calls: Vec<_> = calls.collect();
        for calls in calls.chunk_by(|a, b| a.0.caller == b.0.caller) {
            answers.about(calls[0].0.caller, |_, answers| {
                for (&Site { call, .. }, callees) in
                    calls.iter().copied().filter(|it| !it.1.is_unknown)
                {
                    answers.callees(call, callees.functions.iter().copied());
                }
            });
            for &(&site, callees) in calls {
                callees
                    .functions
                    .iter()
                    .for_each(|it| callers[it.index()].push(Caller::Indirect(site)));
            }
        }
        for (function, mut callers) in program.functions().zip(callers) {
            let object = heap.graph.symbols[function.index()].map(|it| heap.graph.object(it));
            if object.is_none_or(|it| it.escape.is_none() && !it.is_lent) {
                let direct =
                    env.uses.calls(function).iter().filter(|site| heap.is_called(site.caller));
                callers.extend(direct.map(|&site| Caller::Direct(site)));
                answers.callers(function, callers);
            }
        }
        // Relations need the effects at once, and would all wait for them.
        rayon::join(
            || describe_loads(solution, &heap, answers),
            || heap.effects(env, Access::WRITE),
        );
        Some(heap)
    }
}
