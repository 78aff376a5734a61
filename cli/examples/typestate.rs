//! Finds uses of a `FILE *` after `fclose`. See `docs/tutorials/typestate.md`.

use tarski::ir::{BlockId, FunctionId, InstId, Op, Site, Value};
use tarski::lattice::{Boolean, Bounded, Powerset, State};
use tarski::{
    Analysis, Analyzed, Before, Claim, Cx, Deduction, Env, Flow, FlowCall, Position, Report,
    Solution, Values,
};

/// The values of a function that may be closed files.
#[derive(Clone)]
struct Closed;

impl Closed {
    /// Top says only that the flow gave up, which is no ground for a finding.
    fn is_before(cx: &mut Cx, function: FunctionId, inst: InstId, file: Value) -> bool {
        let closed = cx.get::<Before<Self>>(Position::floating(function, inst.into()));
        !closed.is_top() && closed.contains(&file)
    }
}

fn set(closed: &mut Powerset<Value>, file: Value, is_closed: bool) {
    if is_closed {
        closed.insert(file);
    } else {
        closed.remove(&file);
    }
}

impl Flow for Closed {
    type State = Powerset<Value>;
    const NAME: &'static str = "closed";
    const FOLLOWS_CALLS: bool = true;

    fn boundary(&self, _: &mut Cx, _: &Values) -> Self::State {
        Powerset::bottom(())
    }

    fn transfer(&self, cx: &mut Cx, values: &Values, inst: InstId, closed: &mut Self::State) {
        let body = values.body();
        let is_closed = match body.inst(inst).op {
            Op::Phi(_) => return,
            Op::Select(_) => body.operands(inst)[1..].iter().any(|file| closed.contains(file)),
            Op::Call(_) | Op::Invoke(_) => {
                let callees = values.callees(inst).unwrap_or_default();
                let name = |&callee| &*cx.world().program().function(callee).name;
                if let [file] = *body.arguments(inst)
                    && callees.iter().map(name).any(|name| name == b"fclose")
                {
                    closed.insert(file);
                }
                false
            }
            _ => false,
        };
        // In a loop, an instruction that runs again gives a new file.
        set(closed, inst.into(), is_closed);
    }

    fn edge(
        &self,
        _: &mut Cx,
        values: &Values,
        from: BlockId,
        to: BlockId,
        closed: &mut Self::State,
    ) {
        let (body, before) = (values.body(), closed.clone());
        for phi in body.insts_in(to).take_while(|&inst| matches!(body.inst(inst).op, Op::Phi(_))) {
            let mut incoming = body.incoming_blocks(phi).iter().zip(body.operands(phi));
            let is_closed = incoming.any(|(&block, file)| block == from && before.contains(file));
            set(closed, phi.into(), is_closed);
        }
    }

    /// A callee begins with nothing closed, so a parameter that is closed at its end was closed by it.
    fn combine(
        &self,
        _: &mut Cx,
        call: &FlowCall,
        _: InstId,
        inner: &Self::State,
        closed: &mut Self::State,
    ) {
        for (index, &file) in (0..).zip(call.caller.body().arguments(call.inst)) {
            if !inner.is_top() && inner.contains(&Value::argument(index)) {
                closed.insert(file);
            }
        }
        closed.remove(&call.inst.into());
    }
}

/// A call is given no file that may be closed.
#[derive(Clone)]
struct UsesOpenFiles;

impl Deduction<Env> for UsesOpenFiles {
    type Value = Boolean;
    const NAME: &'static str = "typestate";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let Some(Site { caller, call }) = at.site() else { return Boolean::HOLDS };
        let mut arguments = cx.world().body(caller).arguments(call).iter();
        Boolean::new(!arguments.any(|&file| Closed::is_before(cx, caller, call, file)))
    }
}

impl Report for UsesOpenFiles {
    const IS_CHECK: bool = true;

    fn positions(env: &Env, caller: FunctionId) -> impl Iterator<Item = Position> {
        env.body(caller).calls().iter().map(move |&call| Position::CallSite(Site { caller, call }))
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        (!value.holds()).then(|| Claim::custom(Self::NAME, "the file may be closed"))
    }
}

fn analyze(path: &str) -> Result<Analyzed, tarski::Error> {
    let mut module = tarski::load(path)?;
    module.prepare()?;
    let analysis = Analysis::standard().with_helper(Before(Closed)).with(UsesOpenFiles);
    tarski::analyze(&mut module, &analysis.only([UsesOpenFiles::NAME]))
}

fn main() -> Result<(), String> {
    let path = std::env::args().nth(1).ok_or("usage: typestate MODULE")?;
    print!("{}", analyze(&path).map_err(|error| error.to_string())?.results());
    Ok(())
}

#[test]
fn reports_uses_after_closing_and_no_others() {
    let results = analyze("../examples/typestate.ll").unwrap().results();
    let lines: Vec<_> = results.facts().map(|fact| fact.location.as_ref().unwrap().line).collect();
    assert_eq!(lines, [9, 14, 19, 24], "{results}");
}

#[test]
fn why_ends_where_the_file_is_closed() {
    let mut analyzed = analyze("../examples/typestate.ll").unwrap();
    let mut lines = Vec::new();
    for fact in analyzed.solution.facts() {
        let why = analyzed.why(&analyzed.names.name(fact.position), UsesOpenFiles::NAME).unwrap();
        assert_eq!(why.cause, Some("instruction"), "{why}");
        lines.push(why.chain.last().unwrap().location.as_ref().unwrap().line);
    }
    assert_eq!(lines, [8, 14, 3, 23]);
}
