//! Oracles: analyses that answer the value pass's questions, after Goblint's queries.

use std::sync::Arc;

use tarski_ir::{BlockId, FunctionId, InstId, Object, Op, Position, Symbol, Value};
use tarski_lattice::{Bounded, Integers};
use tarski_solver::{Solver, View};

use crate::memory::Offsets;
use crate::values::{Abs, Advice, Answer, Marks, Pointer, ValueSet};
use crate::{Cx, Env, Queries, Values};

/// An analysis whose results improve the values and liveness of a function, and so every other fact.
///
/// It is asked once the values are proved, and may read any fact through `cx`. Functions for which
/// it has news are solved again, and it is then asked again about those that changed, for up to
/// [`Analysis::rounds`](crate::Analysis::rounds). A false answer miscompiles the program.
pub trait Oracle: Send + Sync + 'static {
    /// What errors and explanations call it.
    const NAME: &'static str;

    /// Whether it is also asked under each context.
    const USES_CONTEXTS: bool = false;

    /// Registers the deductions and views that only it reads.
    fn register(&self, _solver: &mut Solver<Env>) {}

    /// Whether it may have anything to say of a function.
    fn applies(&self, _env: &Env, _function: FunctionId) -> bool {
        true
    }

    /// Gives what it knows of the function, and under the context, that `values` are of.
    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>);
}

/// What an [`Oracle`] says of one function. What it leaves out is not known, and answers are met.
///
/// An answer about a value is about the place where that is defined. It must hold each time that
/// the value is not poison, for every choice of what an undef is.
#[derive(Debug)]
pub struct Answers<'v, 'e> {
    env: &'e Env,
    values: &'v Values<'e>,
    oracle: &'static str,
    advice: Advice,
}

impl<'v, 'e> Answers<'v, 'e> {
    pub(crate) fn new(values: &'v Values<'e>, oracle: &'static str) -> Self {
        Self { env: values.env(), values, oracle, advice: Advice::default() }
    }

    /// The news, if there is any.
    pub(crate) fn finish(self) -> Option<Advice> {
        (self.advice != Advice::default()).then_some(self.advice)
    }

    /// A parameter or result is one of these integers. This is also how to say what a load gives.
    ///
    /// # Panics
    /// If it is no integer of their width.
    pub fn integers(&mut self, value: Value, members: Integers) {
        let width = members.width();
        assert_eq!(self.type_of(value).int_width(), Some(width), "the answer has another type");
        self.describe(value, Abs::new(ValueSet::int(width, members), Marks::UNKNOWN));
    }

    /// A comparison, or any other `i1`, always comes out one way.
    ///
    /// # Panics
    /// If it is no `i1`.
    pub fn condition(&mut self, value: Value, holds: bool) {
        assert_eq!(self.type_of(value).int_width(), Some(1), "a condition is an `i1`");
        self.describe(value, truth(holds));
    }

    /// The flag of a `with.overflow` operation always comes out one way.
    ///
    /// # Panics
    /// If it is no such operation on integers.
    pub fn overflows(&mut self, inst: InstId, overflows: bool) {
        let body = self.values.body();
        assert!(
            matches!(body.inst(inst).op, Op::WithOverflow(..))
                && self.type_of(body.operands(inst)[0]).int_width().is_some(),
            "the instruction has no flag for overflow"
        );
        self.describe(inst.into(), Abs::fields([Abs::TOP, truth(overflows)]));
    }

    /// A pointer is not null.
    ///
    /// # Panics
    /// If it is no pointer.
    pub fn nonnull(&mut self, pointer: Value) {
        self.describe_pointer(pointer, Pointer::NONNULL);
    }

    /// A pointer is based on one of these objects. One to a function is that function's address.
    ///
    /// # Panics
    /// If it is no pointer, or there is no object.
    pub fn points_to(&mut self, pointer: Value, objects: impl IntoIterator<Item = Object>) {
        let into = |object| match object {
            Object::Symbol(Symbol::Function(_)) => Pointer::to(object, Offsets::ZERO, false),
            _ => Pointer::to(object, Offsets::ANY, false),
        };
        let all = objects.into_iter().map(into).reduce(|all, one| all.join(&one, Offsets::join));
        self.describe_pointer(pointer, all.expect("a pointer has an object"));
    }

    /// A call through a pointer goes to one of these functions.
    pub fn callees(&mut self, call: InstId, callees: impl IntoIterator<Item = FunctionId>) {
        let mut callees: Vec<_> = callees.into_iter().collect();
        callees.sort_unstable();
        callees.dedup();
        let signature = self.values.body().call(call).map(|call| call.signature);
        // What a call does with a callee of another signature is not known.
        let fits =
            |&callee: &FunctionId| Some(self.env.program().function(callee).signature) == signature;
        let is_news = |known: &[FunctionId]| known.iter().any(|known| !callees.contains(known));
        if signature.is_some()
            && callees.iter().all(fits)
            && self.values.callees(call).is_none_or(|known| is_news(&known))
        {
            self.advice.restrict(call, Answer { claim: callees, oracle: self.oracle });
        }
    }

    /// A call does not write a global, and does not synchronise with a thread that may.
    pub fn preserves(&mut self, call: InstId, object: Object) {
        self.advice.preserved.insert((call, object), Answer { claim: (), oracle: self.oracle });
    }

    /// Control never goes `from` one block `to` another.
    pub fn never_taken(&mut self, from: BlockId, to: BlockId) {
        if self.values.live_successors(from).any(|live| live == to) {
            self.advice.dead_edges.insert((from, to), Answer { claim: (), oracle: self.oracle });
        }
    }

    /// The loop with this head ends: no run goes back to the block without end, unless it leaves the loop.
    pub fn ends(&mut self, head: BlockId) {
        if self.values.advice().is_none_or(|known| !known.ending_loops.contains_key(&head)) {
            self.advice.ending_loops.insert(head, Answer { claim: (), oracle: self.oracle });
        }
    }

    fn type_of(&self, value: Value) -> &tarski_ir::Type {
        self.env.program().ty(self.env.program().type_of(self.values.function(), value))
    }

    fn describe_pointer(&mut self, value: Value, pointer: Pointer) {
        assert!(self.type_of(value).is_pointer(), "the value is no pointer");
        self.describe(value, Abs::new(ValueSet::pointer(pointer), Marks::UNKNOWN));
    }

    pub(crate) fn describe(&mut self, value: Value, claim: Abs) {
        let known = self.values.value(value);
        if value.as_const().is_none() && !known.is_bottom() && known.both(&claim) != *known {
            self.advice.describe(value, Answer { claim, oracle: self.oracle });
        }
    }
}

fn truth(holds: bool) -> Abs {
    Abs::new(ValueSet::Small(1, holds.into()), Marks::UNKNOWN)
}

/// The news that an oracle has for a function.
struct Asked<O>(Arc<O>);

impl<O: Oracle> View<Env> for Asked<O> {
    type Value = Option<Arc<Advice>>;
    const NAME: &'static str = O::NAME;

    fn initial(&self, _: &Env, _: Position) -> Self::Value {
        Some(Arc::default())
    }

    fn fallback(&self, _: &Env, _: Position) -> Self::Value {
        None
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> Self::Value {
        let values = cx.values(at);
        let mut answers = Answers::new(&values, O::NAME);
        if values.is_entered() {
            self.0.answer(cx, &values, &mut answers);
        }
        answers.finish().map(Arc::new)
    }
}

/// An oracle, without its type.
pub(crate) trait AnyOracle: Send + Sync {
    fn name(&self) -> &'static str;
    fn register(&self, solver: &mut Solver<Env>);
    /// Whether it is asked about a function under a context.
    fn is_asked(&self, env: &Env, body: Position) -> bool;
    fn want(&self, solver: &mut Solver<Env>, env: &Env, bodies: &[Position]);
    fn news(&self, solver: &Solver<Env>, env: &Env, body: Position) -> Option<Arc<Advice>>;
}

impl<O: Oracle> AnyOracle for Arc<O> {
    fn name(&self) -> &'static str {
        O::NAME
    }

    fn register(&self, solver: &mut Solver<Env>) {
        solver.register_view(Asked(self.clone()));
        O::register(self, solver);
    }

    fn is_asked(&self, env: &Env, body: Position) -> bool {
        (O::USES_CONTEXTS || body.context() == tarski_solver::Context::NONE)
            && body
                .scope()
                .is_some_and(|function| env.is_analyzed(function) && self.applies(env, function))
    }

    fn want(&self, solver: &mut Solver<Env>, env: &Env, bodies: &[Position]) {
        solver.want_view::<Asked<O>>(env, bodies.iter().copied());
    }

    fn news(&self, solver: &Solver<Env>, env: &Env, body: Position) -> Option<Arc<Advice>> {
        solver.view::<Asked<O>>(env, body)
    }
}

impl std::fmt::Debug for dyn AnyOracle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
