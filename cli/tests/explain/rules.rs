//! A user's rule is blamed for what weakens it, and not for what it merely looks at.

use tarski::deductions::NoUnwind;
use tarski::explain::by_id::Cause;
use tarski::ir::{FunctionId, InstId, Op, Site, Value};
use tarski::lattice::{BitSet, Boolean, Bounded, Lattice, Powerset, State};
use tarski::solver::Remark;
use tarski::{
    Analysis, Analyzed, Before, Claim, Cx, Deduction, Env, Flow, FlowCall, Position, Queries,
    Report, Solution, Values,
};

use crate::analyze_text;

const RULES: &str = include_str!("rules.ll");

/// The places of a chain, and its cause.
fn chain(analyzed: &mut Analyzed, position: &str, kind: &str) -> (Vec<String>, &'static str) {
    let why = analyzed.why(position, kind).unwrap();
    assert_eq!(why.remedy, None, "{why}");
    (why.chain.into_iter().map(|step| step.position).collect(), why.cause.unwrap())
}

/// No store or fence is run in the code that is seen. It asks much that it does not need.
#[derive(Clone)]
struct Quiet;

impl Deduction<Env> for Quiet {
    type Value = Boolean;
    const NAME: &'static str = "quiet";

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        match at.scope().unwrap() {
            function if *env.program().function(function).name == *b"lock" => {
                State::fixed(Boolean::FAILS)
            }
            function if env.is_exact(function) => State::optimistic(()),
            _ => State::fixed(Boolean::HOLDS),
        }
    }

    fn why_given(&self, _: &Env, _: Position) -> Option<Remark> {
        Some(Remark::new("it takes a lock", Cause::Instruction))
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        cx.all_call_sites(at, |_, _| true);
        cx.get::<NoUnwind>(at);
        Boolean::new(cx.all_instructions(at, |cx, values, call| {
            let caller = values.function();
            match values.body().inst(call).op {
                Op::Call(_) => {
                    let site = Position::CallSite(Site { caller, call });
                    cx.join_over_callees::<NoUnwind>(values, site);
                    cx.join_over_callees::<Self>(values, site).is_none_or(Boolean::holds)
                }
                Op::Fence(_) => {
                    let here = Position::floating(caller, call.into());
                    cx.blame_with(here, "fences are not followed", Cause::Unmodelled);
                    false
                }
                op => !matches!(op, Op::Store(_)),
            }
        }))
    }
}

impl Report for Quiet {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        std::iter::once(Position::function(function))
    }

    fn claim(_: &Solution, _: Position, _: &Boolean) -> Option<Claim> {
        Some(Claim::custom(Self::NAME, "holds"))
    }
}

#[test]
fn a_deduction_is_not_blamed_for_exports_callees_or_unknown_calls_that_it_puts_up_with() {
    let mut analyzed = analyze_text(RULES, &Analysis::standard().with(Quiet));
    let (places, cause) = chain(&mut analyzed, "looks_then_stores", "quiet");
    assert_eq!((places, cause), (vec!["looks_then_stores".into()], "rule"));
}

#[test]
fn a_deduction_gives_its_own_causes() {
    let mut analyzed = analyze_text(RULES, &Analysis::standard().with(Quiet));
    let (places, cause) = chain(&mut analyzed, "looks_then_calls", "quiet");
    assert_eq!((places.join(" "), cause), ("looks_then_calls:#2 fenced:#0".into(), "unmodelled"));
    let (places, cause) = chain(&mut analyzed, "locks", "quiet");
    assert_eq!((places.join(" "), cause), ("locks:#0 lock".into(), "instruction"));
}

/// All calls to the function are known.
#[derive(Clone)]
struct Enclosed;

impl Deduction<Env> for Enclosed {
    type Value = Boolean;
    const NAME: &'static str = "enclosed";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        Boolean::new(cx.all_call_sites(at, |cx, entry| {
            cx.get::<Self>(Position::function(entry.values().function())).holds()
        }))
    }
}

impl Report for Enclosed {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        std::iter::once(Position::function(function))
    }

    fn claim(_: &Solution, _: Position, _: &Boolean) -> Option<Claim> {
        Some(Claim::custom(Self::NAME, "holds"))
    }
}

#[test]
fn an_export_is_blamed_where_the_rule_minds_it() {
    let mut analyzed = analyze_text(RULES, &Analysis::standard().with(Enclosed));
    let why = analyzed.why("fenced", "enclosed").unwrap();
    let end = &*why.chain.last().unwrap().position;
    assert_eq!((why.cause, end), (Some("exported"), "looks_then_calls"), "{why}");
}

/// The pointers that may have been given to `lock`, here or in a callee.
#[derive(Clone)]
struct Locked;

impl Locked {
    fn is_before(cx: &mut Cx, function: FunctionId, inst: InstId, pointer: Value) -> bool {
        cx.get::<Before<Self>>(Position::floating(function, inst.into())).contains(&pointer)
    }
}

impl Flow for Locked {
    type State = Powerset<Value>;
    const NAME: &'static str = "locked";

    fn boundary(&self, _: &mut Cx, _: &Values) -> Self::State {
        Powerset::bottom(())
    }

    fn transfer(&self, cx: &mut Cx, values: &Values, inst: InstId, locked: &mut Self::State) {
        let (env, body) = (cx.world(), values.body());
        let Some(&pointer) = body.call(inst).and_then(|_| body.arguments(inst).first()) else {
            return;
        };
        let callee = values.callees(inst).unwrap()[0];
        let is_locked = !env.is_exact(callee) || {
            let exit = cx.values(Position::function(callee)).live_returns().next().unwrap();
            Self::is_before(cx, callee, exit, Value::argument(0))
        };
        if is_locked {
            locked.insert(pointer);
        }
    }
}

/// A load is through no pointer that may be locked.
#[derive(Clone)]
struct Unlocked;

impl Deduction<Env> for Unlocked {
    type Value = Boolean;
    const NAME: &'static str = "unlocked";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let Position::Floating(Some(function), load, _) = at else { unreachable!() };
        let load = load.as_inst().unwrap();
        let pointer = cx.world().body(function).operands(load)[0];
        Boolean::new(!Locked::is_before(cx, function, load, pointer))
    }
}

impl Report for Unlocked {
    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        let body = env.body(function);
        let loads = body.insts().filter(|&inst| matches!(body.inst(inst).op, Op::Load(..)));
        loads.map(move |load| Position::floating(function, load.into()))
    }

    fn claim(_: &Solution, _: Position, _: &Boolean) -> Option<Claim> {
        Some(Claim::custom(Self::NAME, "holds"))
    }
}

#[test]
fn a_flow_is_followed_to_the_change_that_the_question_is_about() {
    let analysis = Analysis::standard().with_helper(Before(Locked)).with(Unlocked);
    let mut analyzed = analyze_text(RULES, &analysis);
    for (load, end) in [("x", "locks_three:#0"), ("y", "locks_three:#2"), ("z", "locks:#0")] {
        let (places, cause) = chain(&mut analyzed, &format!("locks_three:{load}"), "unlocked");
        assert_eq!((&**places.last().unwrap(), cause), (end, "instruction"), "{places:?}");
    }
    insta::assert_snapshot!(
        ["x", "z"]
            .map(|load| analyzed
                .why(&format!("locks_three:{load}"), "unlocked")
                .unwrap()
                .to_string())
            .concat()
    );
}

/// Whether `lock` may have been called, across calls. No bit at all means unreached.
#[derive(Clone)]
struct Held;

const FREE: BitSet = BitSet::new(1);
const HELD: BitSet = BitSet::new(2);

impl Flow for Held {
    type State = BitSet;
    const NAME: &'static str = "held";
    const FOLLOWS_CALLS: bool = true;

    fn boundary(&self, _: &mut Cx, _: &Values) -> BitSet {
        FREE
    }

    fn transfer(&self, _: &mut Cx, values: &Values, inst: InstId, state: &mut BitSet) {
        let body = values.body();
        if !state.is_bottom() && body.call(inst).is_some() && !body.arguments(inst).is_empty() {
            *state = HELD;
        }
    }

    fn enter(&self, _: &mut Cx, _: &FlowCall, state: &BitSet) -> BitSet {
        *state
    }

    fn combine(&self, _: &mut Cx, _: &FlowCall, _: InstId, inner: &BitSet, state: &mut BitSet) {
        *state = *inner;
    }
}

/// A function returns with no lock held.
#[derive(Clone)]
struct Releases;

impl Deduction<Env> for Releases {
    type Value = Boolean;
    const NAME: &'static str = "releases";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let values = cx.values(at);
        let mut exits =
            values.live_returns().map(|it| Position::floating(values.function(), it.into()));
        Boolean::new(exits.all(|exit| cx.get::<Before<Held>>(exit).leq(&FREE)))
    }
}

impl Report for Releases {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        std::iter::once(Position::function(function))
    }

    fn claim(_: &Solution, _: Position, _: &Boolean) -> Option<Claim> {
        Some(Claim::custom(Self::NAME, "holds"))
    }
}

#[test]
fn a_flow_does_not_blame_the_export_that_merely_lets_control_in() {
    let analysis = Analysis::standard().with_helper(Before(Held)).with(Releases);
    let mut analyzed = analyze_text(RULES, &analysis);
    let (places, cause) = chain(&mut analyzed, "locks_later", "releases");
    assert_eq!((&**places.last().unwrap(), cause), ("locks_once:#0", "instruction"), "{places:?}");
}
