//! Follows `getenv` to `system`. See `docs/tutorials/taint.md`.

use tarski::explain::by_id::Cause;
use tarski::ir::{Constant, FunctionId, InstId, Literal, Op, Site, Symbol, Use, ValueKind};
use tarski::lattice::{BitSet, Lattice, State};
use tarski::solver::Calls;
use tarski::{
    Analysis, Analyzed, Claim, Cx, Deduction, Env, Position, Queries, Report, Solution, Values,
    printable,
};

const CLEAN: BitSet = BitSet::new(0);
const GETENV: BitSet = BitSet::new(1);
/// Memory that can be written, or code that is not seen.
const UNFOLLOWED: BitSet = BitSet::new(2);

fn is_named(env: &Env, function: FunctionId, name: &str) -> bool {
    *env.program().function(function).name == *name.as_bytes()
}

/// Where the string at a parameter, a return or an instruction may come from.
#[derive(Clone)]
struct Sources;

impl Sources {
    fn of_operand(cx: &mut Cx, values: &Values, at: Use) -> BitSet {
        let (function, program) = (values.function(), cx.world().program());
        let value = values.body().operands(at.user)[at.operand as usize];
        let position = match value.kind() {
            ValueKind::Argument(index) => Position::argument(function, index),
            ValueKind::Inst(_) => Position::floating(function, value),
            ValueKind::Const(constant) => {
                return match *program.constant(constant) {
                    Constant::Address(Symbol::Global(global), _)
                        if !program.global(global).is_constant =>
                    {
                        let user = Position::floating(function, at.user.into());
                        cx.blame_with(user, "it is in a global", Cause::Load);
                        UNFOLLOWED
                    }
                    _ => CLEAN,
                };
            }
        };
        cx.get::<Self>(position.under(values.context()))
    }

    fn of_instruction<'s>(cx: &mut Cx<'_, 's>, values: &Values<'s>, user: InstId) -> BitSet {
        let caller = values.function();
        let operands = match values.body().inst(user).op {
            Op::Call(_) | Op::Invoke(_) => {
                let result = Position::CallSiteReturn(Site { caller, call: user });
                return cx.join_over_callees::<Self>(values, result).unwrap_or(UNFOLLOWED);
            }
            Op::Phi(_) => 0..values.body().operands(user).len() as u32,
            Op::Select(_) => match values.constant_at(Use { user, operand: 0 }) {
                Some(Literal::Int(condition)) if condition.unsigned() == 0 => 2..3,
                Some(Literal::Int(_)) => 1..2,
                _ => 1..3,
            },
            Op::Gep(_) | Op::BitCast | Op::AddrSpaceCast | Op::Freeze => 0..1,
            _ => {
                cx.blame(Position::floating(caller, user.into()), "this is not followed");
                return UNFOLLOWED;
            }
        };
        let mut sources = CLEAN;
        for at in operands.map(|operand| Use { user, operand }) {
            if values.is_use_live(at) {
                sources.join(&Self::of_operand(cx, values, at));
            }
        }
        sources
    }
}

impl Deduction<Env> for Sources {
    type Value = BitSet;
    const NAME: &'static str = "sources";

    fn initialize(&self, env: &Env, at: Position) -> State<BitSet> {
        match at {
            Position::Return(callee, _) if is_named(env, callee, "getenv") => State::fixed(GETENV),
            Position::Return(callee, _) if !env.is_exact(callee) => State::fixed(UNFOLLOWED),
            _ => State::optimistic(()),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> BitSet {
        let mut sources = CLEAN;
        let mut add = |cx: &mut Cx, values: &Values, operand: Option<Use>| {
            sources.join(&operand.map_or(UNFOLLOWED, |at| Self::of_operand(cx, values, at)));
            true
        };
        let is_followed = match at {
            Position::Argument(_, index, _) => {
                cx.all_call_sites(at, |cx, call| add(cx, call.values(), call.operand(index)))
            }
            Position::Return(..) => {
                cx.all_returned_values(at, |cx, values, operand| add(cx, values, Some(operand)))
            }
            Position::Floating(Some(_), value, _) if let Some(inst) = value.as_inst() => {
                let values = cx.values(at);
                return Self::of_instruction(cx, &values, inst);
            }
            _ => false,
        };
        if !is_followed {
            sources.join(&UNFOLLOWED);
        }
        sources
    }
}

/// The sources of the command, at a call that may go to `system`.
#[derive(Clone)]
struct Taint;

impl Deduction<Env> for Taint {
    type Value = BitSet;
    const NAME: &'static str = "taint";

    fn initialize(&self, _: &Env, _: Position) -> State<BitSet> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> BitSet {
        let Some(site) = at.site() else { return CLEAN };
        let (env, values) = (cx.world(), cx.values(at));
        let callees = values.callees(site.call).unwrap_or_default();
        if !callees.iter().any(|&callee| is_named(env, callee, "system")) {
            return CLEAN;
        }
        Sources::of_operand(cx, &values, Use { user: site.call, operand: 0 })
    }
}

impl Report for Taint {
    const IS_CHECK: bool = true;

    fn positions(env: &Env, caller: FunctionId) -> impl Iterator<Item = Position> {
        let sites = env.body(caller).calls().iter().map(move |&call| Site { caller, call });
        sites
            .filter(|&site| env.program().operand(site, 0).is_some())
            .filter(|&site| env.program().callee(site).is_none_or(|to| is_named(env, to, "system")))
            .map(Position::CallSite)
    }

    fn claim(_: &Solution, _: Position, sources: &BitSet) -> Option<Claim> {
        let text = match *sources {
            CLEAN => return None,
            UNFOLLOWED => "the command has a source that is not followed",
            _ => "the command may come from getenv",
        };
        Some(Claim::custom(Self::NAME, text))
    }
}

fn analyze(path: &str) -> Result<Analyzed, tarski::Error> {
    let mut module = tarski::load(path)?;
    module.prepare()?;
    let mut analysis = Analysis::standard().with_helper(Sources).with(Taint).only([Taint::NAME]);
    if module.lower().function_named("main").is_some() {
        analysis = analysis.whole_program(["main"]);
    }
    tarski::analyze(&mut module, &analysis.context(1))
}

/// The positions that a command came through, from the call back to its source.
fn trail(analyzed: &Analyzed, call: Position) -> Result<Vec<String>, String> {
    let (solver, env) = (analyzed.solution.solver(), analyzed.solution.env());
    let chain = solver.why(env, solver.key::<Taint>(call)).map_err(|error| error.to_string())?;
    let steps = chain.steps.iter().filter(|step| step.fact.deduction == Sources::NAME);
    Ok(steps.map(|step| analyzed.names.name(step.fact.position)).collect())
}

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("usage: taint MODULE")?;
    let analyzed = analyze(&path).map_err(|error| error.to_string())?;
    for fact in analyzed.solution.facts() {
        let (names, at) = (&analyzed.names, fact.position);
        let place = names.location(at).map_or_else(|| names.name(at), |line| line.to_string());
        println!("{}  {}", printable(&place), names.wording(at, &fact.claim));
        for step in trail(&analyzed, at)? {
            println!("  from {}", printable(&step));
        }
    }
    Ok(())
}

#[test]
fn reports_live_flows_and_no_others() {
    let results = analyze("../examples/taint.ll").unwrap().results();
    let mut found: Vec<_> = results
        .functions
        .iter()
        .flat_map(|it| it.facts.iter().map(|fact| (&*it.place.function, &*fact.text)))
        .collect();
    found.sort_unstable();
    let tainted = "taint: the command may come from getenv";
    let unfollowed = "taint: the command has a source that is not followed";
    assert_eq!(
        found,
        [
            ("from_memory", unfollowed),
            ("run", tainted),
            ("shell", tainted),
            ("through_pointer", tainted)
        ]
    );
}

#[test]
fn explains_a_finding_back_to_getenv() {
    let analyzed = analyze("../examples/taint.ll").unwrap();
    let run = analyzed.names.function("run").unwrap();
    let steps = trail(&analyzed, analyzed.solution.facts_of(run)[0].position).unwrap();
    let mut functions: Vec<_> = steps.iter().filter_map(|step| step.split(':').next()).collect();
    functions.dedup();
    assert_eq!(functions, ["run", "main", "same", "main", "editor", "getenv"]);
}

#[test]
fn why_ends_at_the_source() {
    let mut analyzed = analyze("../examples/taint.ll").unwrap();
    for (function, end) in [("run", "getenv"), ("shell", "getenv"), ("from_memory", "from_memory")]
    {
        let call =
            analyzed.solution.facts_of(analyzed.names.function(function).unwrap())[0].position;
        let why = analyzed.why(&analyzed.names.name(call), Taint::NAME).unwrap();
        let last = why.chain.last().unwrap().position.split(':').next();
        assert_eq!((last, &why.remedy), (Some(end), &None), "{why}");
    }
}
