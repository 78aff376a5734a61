//! The settings of a run.

use std::fmt;
use std::sync::Arc;

use tarski_ir::{FunctionId, Position, ProgramIds};
use tarski_lattice::relational::RelationalDomain;
use tarski_lattice::{FloatDomain, FloatIntervals, IntDomain};
use tarski_solver::{Cancellation, Deduction, Options, Stats, View};

use crate::catalogue::{DEDUCED, TableKind};
use crate::env::Settings;
use crate::heap::HeapOracle;
use crate::kinds::{Kind, Register, Stage};
use crate::oracle::AnyOracle;
use crate::oracles::QuietCalls;
use crate::program_oracle::AnyProgramOracle;
use crate::relations::Relations;
use crate::selection::NamedDomain;
use crate::values::{Factor, Floats, Instance, Ints, Pointers, Product};
use crate::{Env, Oracle, PointerDomain, ProgramOracle, Report};

/// The settings of a run: which deductions, and how far they go.
#[derive(Clone)]
pub struct Analysis {
    pub(crate) settings: Settings,
    pub(crate) options: Options<ProgramIds>,
    pub(crate) kinds: Vec<Kind>,
    pub(crate) helpers: Vec<Arc<Register>>,
    /// The domains that can be picked by name, whether they run or not.
    pub(crate) domains: Vec<NamedDomain>,
    pub(crate) only: Option<Vec<String>>,
    pub(crate) focus: Option<Vec<FunctionId>>,
    pub(crate) reports_contexts: bool,
    pub(crate) rounds: usize,
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Analysis")
            .field("options", &self.options)
            .field("only", &self.only)
            .field("focus", &self.focus)
            .finish_non_exhaustive()
    }
}

impl Analysis {
    /// Every built-in deduction, with no contexts and no budget.
    pub fn standard() -> Self {
        Self {
            settings: Settings::default(),
            options: Options::default(),
            kinds: DEDUCED.iter().map(|built_in| (built_in.kind)()).collect(),
            helpers: Vec::new(),
            domains: vec![NamedDomain::new(
                FloatIntervals::NAME,
                Self::with_floats::<FloatIntervals>,
            )],
            only: None,
            focus: None,
            reports_contexts: true,
            rounds: 3,
        }
        .asking(Arc::new(Arc::new(QuietCalls)))
    }

    /// Adds a deduction, whose facts are reported.
    pub fn with<D: Report + Clone>(mut self, deduction: D) -> Self {
        self.kinds.push(Kind::new(Stage::Custom, move || deduction.clone()));
        self
    }

    /// Adds a deduction that is solved only where another reads it.
    pub fn with_helper<D: Deduction<Env> + Clone>(mut self, deduction: D) -> Self {
        self.helpers.push(Arc::new(move |solver| solver.register(deduction.clone())));
        self
    }

    /// Adds a view that is computed where a deduction reads it.
    pub fn with_view<V: View<Env> + Clone>(mut self, view: V) -> Self {
        self.helpers.push(Arc::new(move |solver| solver.register_view(view.clone())));
        self
    }

    /// Adds an analysis whose answers improve values and liveness, in place of one of its name.
    pub fn with_oracle<O: Oracle>(self, oracle: O) -> Self {
        let oracle = Arc::new(Arc::new(oracle));
        let add = move |analysis: Self| analysis.asking(oracle.clone());
        add(self).naming(NamedDomain::new(O::NAME, add))
    }

    /// The same for an oracle that is part of the built-in domain, and so cannot be picked by name.
    fn asking(mut self, oracle: Arc<dyn AnyOracle>) -> Self {
        self.settings.oracles.retain(|known| known.name() != oracle.name());
        self.settings.oracles.push(oracle);
        self
    }

    /// As [`with_oracle`](Self::with_oracle), for one that looks at the whole program. Those are asked
    /// in the order in which they were first added.
    pub fn with_program_oracle<O: ProgramOracle>(self, oracle: O) -> Self {
        let oracle: Arc<dyn AnyProgramOracle> = Arc::new(oracle);
        let add = move |mut analysis: Self| {
            let all = &mut analysis.settings.program_oracles;
            match all.iter_mut().find(|known| known.name() == O::NAME) {
                Some(known) => *known = oracle.clone(),
                None => all.push(oracle.clone()),
            }
            analysis
        };
        add(self).naming(NamedDomain::new(O::NAME, add))
    }

    /// Also follows pointers through the [heap](crate::Heap), and proves relations between values.
    pub fn deep(self) -> Self {
        let has_relations =
            self.settings.program_oracles.iter().any(|it| it.name() == Relations::NAME);
        let analysis = self.with_program_oracle(HeapOracle);
        if has_relations { analysis } else { analysis.with_program_oracle(Relations::mixed()) }
    }

    /// As [`deep`](Self::deep), with relations in one domain. A fault in it miscompiles.
    pub fn with_relations<D: RelationalDomain>(self) -> Self {
        self.with_program_oracle(HeapOracle).with_program_oracle(Relations::of::<D>())
    }

    /// Runs the value analysis once more in another integer domain, on the code that is live, and
    /// reports its facts. Nothing else rests on them; for that, use [`with_integers`](Self::with_integers).
    pub fn with_values<D: IntDomain>(mut self) -> Self {
        let product = Product { factors: vec![Arc::new(Ints::<D>::new())], is_alone: true };
        self.settings.instances.retain(|instance| instance.name != std::any::TypeId::of::<D>());
        self.settings.instances.push(Instance::new::<D>(product));
        self.naming(NamedDomain::new(D::NAME, Self::with_values::<D>))
    }

    /// Runs a domain of integers in a reduced product with the built-in one. Its facts are reported,
    /// and what it proves decides branches, attributes and rewrites, so a fault in it miscompiles.
    pub fn with_integers<D: IntDomain>(self) -> Self {
        self.with_factor(Arc::new(Ints::<D>::new()))
    }

    /// As [`with_integers`](Self::with_integers), for a domain of singles and doubles.
    pub fn with_floats<D: FloatDomain>(self) -> Self {
        self.with_factor(Arc::new(Floats::<D>::new()))
    }

    /// As [`with_integers`](Self::with_integers), for a domain of pointers.
    pub fn with_pointers<D: PointerDomain>(self) -> Self {
        self.with_factor(Arc::new(Pointers::<D>::new()))
    }

    pub(crate) fn with_factor(mut self, factor: Arc<dyn Factor>) -> Self {
        let factors = &mut self.settings.instances[0].product.factors;
        factors.retain(|known| known.name() != factor.name());
        factors.push(factor.clone());
        self.naming(NamedDomain::new(factor.name(), move |it| it.with_factor(factor.clone())))
    }

    /// Says whether the product's domains of integers and floats run in place of the built-in ones.
    /// Constants, conditions, and the objects of pointers are still followed.
    pub fn alone(mut self, is_alone: bool) -> Self {
        self.settings.instances[0].product.is_alone = is_alone;
        self
    }

    /// Analyses a callee apart for each of its last `depth` call sites. One that would get too many
    /// contexts keeps shorter ones, or none. A depth above 16 counts as 16.
    pub fn context(mut self, depth: usize) -> Self {
        self.settings.context = depth;
        self
    }

    /// Says whether to solve facts under contexts also where no caller needs them. A rewrite does not.
    pub fn report_contexts(mut self, reports_contexts: bool) -> Self {
        self.reports_contexts = reports_contexts;
        self
    }

    /// Solves only for [`Solution::edits`](crate::Solution::edits). What those fold away then captures
    /// nothing, so the facts need not hold of the program as it is.
    pub fn for_rewrite(mut self) -> Self {
        self.settings.is_for_rewrite = true;
        self.report_contexts(false)
    }

    /// Solves only the values and liveness, and so that each holds of a run up to its first fault:
    /// none rests on undefined behaviour that is still to come.
    pub fn for_checking(mut self) -> Self {
        (self.settings.is_checking, self.settings.is_for_rewrite) = (true, false);
        self.only(["liveness"]).report_contexts(false)
    }

    /// Says that only `main` and `exports` are used from outside, and that each definition is the one that will run.
    pub fn whole_program(mut self, exports: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        self.settings.exports =
            Some(exports.into_iter().map(|name| name.as_ref().to_vec()).collect());
        self
    }

    /// Sets how many members a set of potential values may have, up to 64. The default is 8.
    pub fn max_values(mut self, count: usize) -> Self {
        self.settings.max_values = count;
        self
    }

    /// Sets how often the oracles are asked, at most. The default is 3.
    pub fn rounds(mut self, count: usize) -> Self {
        self.rounds = count;
        self
    }

    /// Does nothing: every program is solved in one way, whatever its size.
    #[doc(hidden)]
    pub fn patience(self, _instructions: usize) -> Self {
        self
    }

    /// Stops after about this many updates. The facts that are settled by then still hold.
    pub fn budget(mut self, updates: u64) -> Self {
        self.options.budget = Some(updates);
        self
    }

    /// Reports, and rewrites by, only these [kinds](Self::kinds) of fact.
    pub fn only(mut self, kinds: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.only = Some(kinds.into_iter().map(Into::into).collect());
        self
    }

    /// Solves only what the facts of these functions need. With none, nothing is solved until it is
    /// [asked](crate::Solution::ask) for.
    pub fn focus(mut self, functions: impl IntoIterator<Item = FunctionId>) -> Self {
        self.settings.is_focused = true;
        self.focus = Some(functions.into_iter().collect());
        self
    }

    /// Runs every update once more on each fixpoint, and fails if one is not borne out.
    pub fn check(mut self, check: bool) -> Self {
        self.options.check = check;
        self
    }

    /// Stops the run when the handle is cancelled.
    pub fn cancellation(mut self, cancellation: Cancellation) -> Self {
        self.options.cancellation = cancellation;
        self
    }

    /// Sets how often one value may be widened before the run fails. The default is 10,000.
    pub fn max_widenings(mut self, count: u32) -> Self {
        self.options.max_widenings = count;
        self
    }

    /// Lets idle threads spin between the solver's waves. That shortens a run but burns time on the
    /// pool's threads, so it is off by default.
    pub fn spin(mut self, spin: bool) -> Self {
        self.options.spin = spin;
        self
    }

    /// Calls `progress` after each wave of the solver.
    pub fn progress(mut self, progress: impl Fn(&Stats) + Send + Sync + 'static) -> Self {
        self.options.progress = Some(Arc::new(progress));
        self
    }

    /// Records each change of the facts at a position.
    pub fn trace(mut self, position: Position) -> Self {
        self.options.trace = Some(position);
        self
    }

    /// The names of the kinds of fact.
    pub fn kinds(&self) -> Vec<&'static str> {
        let factors = self.settings.instances.iter().flat_map(|it| &it.product.factors);
        let mut names: Vec<_> = self
            .kinds
            .iter()
            .map(|kind| kind.name)
            .chain(factors.map(|factor| factor.name()))
            .chain(TableKind::names())
            .collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    pub(crate) fn reports(&self, kind: &str) -> bool {
        self.only.as_ref().is_none_or(|only| only.iter().any(|name| name == kind))
    }
}
