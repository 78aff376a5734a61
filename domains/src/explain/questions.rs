//! Which kinds of fact can be asked about where.

use tarski_ir::{FunctionId, Position, ProgramIds};
use tarski_solver::{Context, FactKey};

use crate::catalogue::{self, TableKind};
use crate::kinds::About;
use crate::kinds::signature;
use crate::positions::place;
use crate::{Error, Solution};

impl Solution {
    /// The kinds of fact that [`explain`](Self::explain) accepts at a position.
    pub fn kinds_at(&self, at: Position) -> Vec<&'static str> {
        let mut kinds = self.analysis.kinds();
        kinds.retain(|kind| self.applies(kind, at));
        kinds
    }

    /// Every kind and position that the run looked for a fact at in a function, found or not.
    pub fn questions(&self, function: FunctionId) -> Vec<(&'static str, Position)> {
        self.questions_in(function, true)
    }

    pub(super) fn questions_in(
        &self,
        function: FunctionId,
        with_values_of_instructions: bool,
    ) -> Vec<(&'static str, Position)> {
        let own = Position::function(function);
        if self.functions.binary_search(&function).is_err() || !self.values(own).is_entered() {
            return Vec::new();
        }
        let (env, values) = (&self.env, self.values(own));
        let deduced =
            self.analysis.kinds.iter().flat_map(|kind| {
                (kind.positions)(env, function).into_iter().map(|at| (kind.name, at))
            });
        let insts = values.body().insts().filter(|_| with_values_of_instructions);
        let positions: Vec<_> = std::iter::once(own)
            .chain(signature(env, function))
            .chain(
                values
                    .live_calls()
                    .map(Position::CallSite)
                    .filter(|&at| About::IndirectCall.covers(env, at)),
            )
            .chain(insts.filter(|&inst| values.is_live(inst)).map(|inst| place(function, inst)))
            .collect();
        let domains = crate::value_facts::domains(env).map(|domain| domain.factor.name());
        let tabled = TableKind::names().chain(domains).flat_map(|kind| {
            positions.iter().filter(move |&&at| self.applies(kind, at)).map(move |&at| (kind, at))
        });
        // Most places have no relation to state, which is no failure.
        let is_question = |kind, at| {
            kind != tarski_ir::ClaimKind::Relation.name()
                || env.relations(function).iter().any(|it| it.position == at)
        };
        let all = deduced.chain(tabled);
        all.filter(|&(kind, at)| self.analysis.reports(kind) && is_question(kind, at)).collect()
    }

    fn applies(&self, kind: &str, at: Position) -> bool {
        if let Some(domain) = crate::value_facts::domain(&self.env, kind) {
            let ty = self.env.type_at(at).filter(|_| at.scope().is_some());
            return ty.is_some_and(|ty| domain.factor.covers(self.program().ty(ty)));
        }
        if let Some(entry) = catalogue::find(kind) {
            return entry.about.covers(&self.env, at);
        }
        // A user's deduction need not cope with a position that it does not list.
        at.scope().filter(|&function| self.env.is_analyzed(function)).is_some_and(|function| {
            let mut kinds = self.analysis.kinds.iter().filter(|known| known.name == kind);
            kinds.any(|kind| {
                (kind.positions)(&self.env, function).contains(&at.under(Context::NONE))
            })
        })
    }

    /// The kind's own name, if it can be asked about at the position.
    pub(super) fn check_question(&self, kind: &str, at: Position) -> Result<&'static str, Error> {
        let known = self.analysis.kinds();
        match known.iter().find(|&&known| known == kind) {
            Some(&kind) if self.applies(kind, at) => Ok(kind),
            Some(&kind) => Err(Error::WrongKind { kind, fitting: self.kinds_at(at) }),
            None => Err(Error::UnknownKind { name: kind.to_owned(), known }),
        }
    }

    /// The fact of a kind that is a deduction. Of two with one name, the first is about code.
    pub(super) fn deduction_key(&self, kind: &str, at: Position) -> Option<FactKey<ProgramIds>> {
        let mut kinds = self.analysis.kinds.iter().filter(|known| known.name == kind);
        let kind = if About::Code.covers(&self.env, at) { kinds.next() } else { kinds.next_back() };
        Some((kind?.key)(&self.solver, at))
    }
}
