//! Follows `getenv` to `system`. See `docs/tutorials/taint.md`.

use tarski::explain::by_id::Cause;
use tarski::ir::{FunctionId, InstId, Object, Op, Site, Symbol, Use, ValueKind};
use tarski::lattice::{BitSet, Boolean, State};
use tarski::solver::{Calls, Remark};
use tarski::{
    Analysis, Analyzed, Claim, Cx, Deduction, Env, Position, Queries, Report, Solution, Values,
    printable,
};

const CLEAN: BitSet = BitSet::new(0);
const GETENV: BitSet = BitSet::new(1);
const UNFOLLOWED: BitSet = BitSet::new(2);

fn is_named(env: &Env, function: FunctionId, name: &str) -> bool {
    *env.program().function(function).name == *name.as_bytes()
}

/// No path that is seen leads from `getenv` to a parameter, a return or an instruction.
#[derive(Clone)]
struct Untainted;

impl Untainted {
    fn operand(cx: &mut Cx, values: &Values, at: Use) -> bool {
        let value = values.body().operands(at.user)[at.operand as usize];
        let position = match value.kind() {
            ValueKind::Argument(index) => Position::argument(values.function(), index),
            ValueKind::Inst(_) => Position::floating(values.function(), value),
            ValueKind::Const(_) => return true,
        };
        !values.is_use_live(at) || cx.get::<Self>(position.under(values.context())).holds()
    }

    fn result<'s>(cx: &mut Cx<'_, 's>, values: &Values<'s>, user: InstId) -> bool {
        let (caller, heap) = (values.function(), cx.world().heap().expect("the run is deep"));
        match values.body().inst(user).op {
            Op::Call(_) | Op::Invoke(_) => {
                let result = Position::CallSiteReturn(Site { caller, call: user });
                cx.join_over_callees::<Self>(values, result).is_none_or(|it| it.holds())
            }
            Op::Load(..) => (heap.writers(caller, user).into_iter().flatten())
                .all(|(to, store)| cx.get::<Self>(Position::floating(to, store.into())).holds()),
            Op::Store(_) | Op::Gep(_) => Self::operand(cx, values, Use { user, operand: 0 }),
            _ => (0..values.body().operands(user).len() as u32)
                .all(|operand| Self::operand(cx, values, Use { user, operand })),
        }
    }
}

impl Deduction<Env> for Untainted {
    type Value = Boolean;
    const NAME: &'static str = "untainted";

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        match at {
            Position::Return(callee, _) if !env.is_exact(callee) => {
                State::fixed(Boolean::new(!is_named(env, callee, "getenv")))
            }
            _ => State::optimistic(()),
        }
    }

    fn why_given(&self, _: &Env, _: Position) -> Option<Remark> {
        Some(Remark::new("it reads the environment", Cause::Instruction))
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let mut holds = true;
        let mut add = |cx: &mut Cx, values: &Values, at: Option<Use>| {
            holds &= at.is_none_or(|at| Self::operand(cx, values, at));
            holds
        };
        match at {
            Position::Argument(_, index, _) => {
                cx.all_call_sites(at, |cx, call| add(cx, call.values(), call.operand(index)));
            }
            Position::Floating(_, value, _) if let Some(inst) = value.as_inst() => {
                let values = cx.values(at);
                holds = Self::result(cx, &values, inst);
            }
            _ => _ = cx.all_returned_values(at, |cx, values, at| add(cx, values, Some(at))),
        }
        Boolean::new(holds)
    }
}

/// The source of the command, at a call that may go to `system`.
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
        let command = Use { user: site.call, operand: 0 };
        let is_constant = |object| match object {
            Object::Symbol(Symbol::Global(global)) => env.program().global(global).is_constant,
            _ => false,
        };
        match values.pointer_at(command).as_ref().and_then(|it| it.targets()) {
            Some(targets) if targets.iter().all(|it| is_constant(it.object)) => CLEAN,
            _ if Untainted::operand(cx, &values, command) => {
                cx.blame(at, "the command is no constant");
                UNFOLLOWED
            }
            _ => GETENV,
        }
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
    let mut analysis = Analysis::standard().with_helper(Untainted).with(Taint).only([Taint::NAME]);
    if module.lower().function_named("main").is_some() {
        analysis = analysis.whole_program(["main"]);
    }
    tarski::analyze(&mut module, &analysis.deep().context(1))
}

/// The positions that a command came through, from the call back to its source.
fn trail(analyzed: &Analyzed, call: Position) -> Result<Vec<String>, String> {
    let (solver, env) = (analyzed.solution.solver(), analyzed.solution.env());
    let chain = solver.why(env, solver.key::<Taint>(call)).map_err(|error| error.to_string())?;
    let steps = chain.steps.iter().filter(|step| step.fact.deduction == Untainted::NAME);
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
            ("start", tainted),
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
