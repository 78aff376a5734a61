//! Finds the checks that can fail along some one path, which no stronger domain need be tried on.
//!
//! Most checks that the cheap domain leaves open are of that sort, and one path costs no join or widening.

use tarski_ir::{InstId, Op};

use super::driver::{Plan, Precondition, Strength};
use super::fixpoint::Point;
use super::pack::Pack;
use super::questions::{fails, is_check};
use super::state::State;

impl Pack<'_> {
    /// Whether the strong domain knows more even of one path, by the summary or precondition of a recursion.
    fn has_hidden_paths(&self) -> bool {
        let (function, driver) = (self.function, self.function.driver);
        let recurses = |it| driver.is_summed(it) && driver.cycle(it).recurses;
        let calls = self.steps().filter(|it| it.1.is_summed).filter_map(|it| function.call(it.0));
        calls.into_iter().any(|call| recurses(call.callee)) || recurses(function.id())
    }

    /// Takes those out of a list of branches, and of instructions that were probed. `is_undecided` says
    /// whether the latter can go wrong in a state, and is told whether that can hold any sum.
    pub fn drop_hopeless(
        &self,
        open: &mut Vec<InstId>,
        precondition: Precondition,
        is_undecided: &dyn Fn(InstId, &State, bool) -> bool,
    ) {
        let (values, domains) = (self.function.terms.values, self.function.driver.domains);
        if self.function.is_small() && self.has_hidden_paths() {
            return;
        }
        let (mut has_sums, strong) = (true, if self.is_short() { domains.strong } else { None });
        for (domain, holds_sums) in [(Some(domains.cheap), strong.is_none()), (strong, true)] {
            let Some(domain) = domain.filter(|_| std::mem::take(&mut has_sums) && !open.is_empty())
            else {
                return;
            };
            let plan = Plan {
                domain: domain.witness(),
                simpler: None,
                strength: Strength::Cheap,
                is_thorough: false,
                is_costly: false,
                assumed: &[],
                precondition,
            };
            let (mut taken, mut hopeless) = (Vec::new(), Vec::new());
            self.solve(&plan, &mut |point, state| {
                let inst = match point {
                    Point::Edge(from, _) => values.body().terminator(from),
                    Point::Before(inst) => inst,
                    _ => return,
                };
                match point {
                    _ if state.is_bottom() || !open.contains(&inst) => {}
                    Point::Edge(_, to) if is_check(values, inst) && !fails(values, to) => {}
                    _ if state.has_sums && !holds_sums => has_sums = true,
                    Point::Edge(_, to) => taken.push((inst, to)),
                    _ => hopeless.extend(is_undecided(inst, state, holds_sums).then_some(inst)),
                }
            });
            open.retain(|&inst| {
                let sides = values.live_successors(values.body().inst(inst).block);
                let mut sides = sides.filter(|&to| !is_check(values, inst) || fails(values, to));
                let is_branch = matches!(values.body().inst(inst).op, Op::Branch | Op::Switch);
                !(hopeless.contains(&inst)
                    || is_branch && sides.all(|to| taken.contains(&(inst, to))))
            });
        }
    }
}
