//! A user's widening that never ends stops the run with an error that names it.

use std::fmt;

use tarski::ir::InstId;
use tarski::lattice::{
    BinaryOp, Bounded, Flags, Growing, Int, IntDomain, Lattice, Meet, Narrow, Range, Widen,
};
use tarski::solver::{Cancellation, Stop};
use tarski::{Analysis, Before, Cx, Flow, Module, Position, Values};

/// Intervals that leave widening at its default, a join.
#[derive(Clone, Debug, PartialEq, Lattice)]
#[lattice(crate = tarski::lattice)]
struct Unwidened(Range);

impl fmt::Display for Unwidened {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

thread_local! {
    /// What the next addition cancels.
    static CANCELS: std::cell::Cell<Option<Cancellation>> = const { std::cell::Cell::new(None) };
}

impl IntDomain for Unwidened {
    const NAME: &'static str = "unwidened";

    fn empty(width: u32) -> Self {
        Self(Range::empty(width))
    }
    fn full(width: u32) -> Self {
        Self(Range::full(width))
    }
    fn constant(value: Int) -> Self {
        Self(Range::constant(value))
    }
    fn contains(&self, value: Int) -> bool {
        self.0.contains(value)
    }
    fn binary(op: BinaryOp, flags: Flags, width: u32, left: &Self, right: &Self) -> Self {
        CANCELS.take().iter().for_each(Cancellation::cancel);
        Self(Range::binary(op, flags, width, &left.0, &right.0))
    }
}

const LOOP: &str = "
declare i1 @more()
define i64 @count() {
entry:
  br label %loop
loop:
  %i = phi i64 [0, %entry], [%next, %loop]
  %next = add i64 %i, 1
  %more = call i1 @more()
  br i1 %more, label %loop, label %end
end:
  ret i64 %next
}";

const THROUGH_ARGUMENTS: &str = "
declare void @use(i64)
define internal void @count(i64 %i) {
  call void @use(i64 %i)
  %next = add i64 %i, 1
  call void @count(i64 %next)
  ret void
}
define void @start() {
  call void @count(i64 0)
  ret void
}";

const THROUGH_RESULTS: &str = "
declare i1 @more()
define i64 @count() {
  %more = call i1 @more()
  br i1 %more, label %again, label %end
again:
  %i = call i64 @count()
  %next = add i64 %i, 1
  ret i64 %next
end:
  ret i64 0
}";

const THROUGH_MEMORY: &str = "
@total = internal global i64 0
define i64 @count() {
  %i = load i64, ptr @total
  %next = add i64 %i, 1
  store i64 %next, ptr @total
  ret i64 %i
}";

fn program(text: &str) -> std::sync::Arc<tarski::ir::Program> {
    Module::parse("endless.ll", text.as_bytes()).unwrap().lower().into()
}

#[test]
fn a_domain_is_named_wherever_its_cycle_runs() {
    let analysis = Analysis::standard().with_values::<Unwidened>();
    let message = analysis.run(program(LOOP)).err().unwrap().to_string();
    assert!(message.starts_with("`unwidened` needs a widening that ends"), "{message}");
    assert!(message.ends_with("10000 widenings (in the function \"count\")"), "{message}");
    for text in [THROUGH_ARGUMENTS, THROUGH_RESULTS, THROUGH_MEMORY] {
        let result = analysis.clone().max_widenings(100).run(program(text));
        let message = result.expect_err(text).to_string();
        assert!(message.starts_with("`unwidened` needs a widening that ends"), "{message}");
    }
}

#[test]
fn a_cancellation_ends_the_iteration_of_a_loop() {
    let cancellation = Cancellation::default();
    let analysis =
        Analysis::standard().with_values::<Unwidened>().cancellation(cancellation.clone());
    let (program, pool) = (program(LOOP), rayon::ThreadPoolBuilder::new().num_threads(1));
    let solution = pool.build().unwrap().install(|| {
        CANCELS.set(Some(cancellation));
        analysis.run(program).unwrap()
    });
    assert_eq!(solution.stop(), Stop::Cancelled);
}

/// How many instructions have run, with a join for a widening.
#[derive(Clone, Debug, PartialEq, Lattice, Meet, Bounded)]
#[lattice(crate = tarski::lattice)]
struct Count(Growing);

impl Widen for Count {}
impl Narrow for Count {}

#[derive(Clone)]
struct Steps;

impl Flow for Steps {
    type State = Count;
    const NAME: &'static str = "steps";

    fn boundary(&self, _: &mut Cx, _: &Values) -> Count {
        Count(Growing::new(1))
    }

    fn transfer(&self, _: &mut Cx, _: &Values, _: InstId, count: &mut Count) {
        count.0 = Growing::new(count.0.get().saturating_add(1));
    }
}

#[test]
fn a_flow_is_named_unless_the_budget_ends_first() {
    let program = program(LOOP);
    let function = program.function_named("count").unwrap();
    let ask = |analysis: Analysis| {
        let mut solution = analysis.with_helper(Before(Steps)).run(program.clone()).unwrap();
        let body = solution.env().body(function);
        let end = body.terminator(body.blocks().last().unwrap());
        let count = solution.ask::<Before<Steps>>(Position::floating(function, end.into()));
        count.map(|count| (count, solution.stop()))
    };
    let message = ask(Analysis::standard()).unwrap_err().to_string();
    assert!(message.starts_with("`steps` needs a widening that ends"), "{message}");
    assert_eq!(ask(Analysis::standard().budget(500)).unwrap(), (Count::top(()), Stop::Budget));
}
