//! Finds uses of a `FILE *` after `fclose`. See `docs/tutorials/typestate.md`.

use tarski::ir::{BlockId, FunctionId, InstId, Object, Op, Site, Value};
use tarski::lattice::{Boolean, Bounded, Powerset, State};
use tarski::{
    Analysis, Analyzed, Before, Claim, Cx, Deduction, Env, Flow, FlowCall, Position, Report,
    Solution, Values,
};

/// What holds a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Holder {
    Value(Value),
    Field(Object, Option<i64>),
}

fn fields(cx: &Cx, values: &Values, address: Value) -> Vec<Holder> {
    let heap = cx.world().heap().expect("the run is deep");
    let region = heap.points_to(values.function(), address, Some(1));
    region.objects().map(|(object, offsets)| Holder::Field(object, offsets.exact())).collect()
}

/// A value, and the fields that it was loaded from.
fn holders(cx: &Cx, values: &Values, file: Value) -> Vec<Holder> {
    let load = file.as_inst().filter(|&it| matches!(values.body().inst(it).op, Op::Load(..)));
    let fields = load.into_iter().flat_map(|it| fields(cx, values, values.body().operands(it)[0]));
    fields.chain([Holder::Value(file)]).collect()
}

/// Top says only that the flow gave up, which is no ground for a finding.
fn has(closed: &Powerset<Holder>, file: Value) -> bool {
    !closed.is_top() && closed.contains(&Holder::Value(file))
}

fn set(closed: &mut Powerset<Holder>, holders: Vec<Holder>, is_closed: bool) {
    for holder in holders {
        _ = if is_closed { closed.insert(holder) } else { closed.remove(&holder) };
    }
}

/// The holders of files that may be closed.
#[derive(Clone)]
struct Closed;

impl Flow for Closed {
    type State = Powerset<Holder>;
    const NAME: &'static str = "closed";
    const FOLLOWS_CALLS: bool = true;

    fn boundary(&self, _: &mut Cx, _: &Values) -> Self::State {
        Powerset::bottom(())
    }

    fn transfer(&self, cx: &mut Cx, values: &Values, inst: InstId, closed: &mut Self::State) {
        let (body, program) = (values.body(), cx.world().program());
        let is_fclose = |&callee: &FunctionId| *program.function(callee).name == *b"fclose";
        let is_closed = match (&body.inst(inst).op, body.operands(inst)) {
            (Op::Phi(_), _) => return,
            (Op::Select(_), &[_, one, other]) => has(closed, one) || has(closed, other),
            (Op::Load(..), &[at]) => fields(cx, values, at).iter().any(|it| closed.contains(it)),
            (Op::Store(_), &[file, at]) => {
                return set(closed, fields(cx, values, at), has(closed, file));
            }
            (Op::Call(_), &[file, ..])
                if values.callees(inst).is_some_and(|it| it.iter().any(is_fclose)) =>
            {
                return set(closed, holders(cx, values, file), true);
            }
            _ => false,
        };
        // In a loop, an instruction that runs again gives a new file.
        set(closed, vec![Holder::Value(inst.into())], is_closed);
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
            let is_closed = incoming.any(|(&block, &file)| block == from && has(&before, file));
            set(closed, vec![Holder::Value(phi.into())], is_closed);
        }
    }

    /// A callee begins with nothing closed, so what is closed at its end was closed by it.
    fn combine(
        &self,
        cx: &mut Cx,
        call: &FlowCall,
        _: InstId,
        inner: &Self::State,
        closed: &mut Self::State,
    ) {
        let arguments = (0..).zip(call.caller.body().arguments(call.inst));
        for (_, &file) in arguments.filter(|&(index, _)| has(inner, Value::argument(index))) {
            set(closed, holders(cx, call.caller, file), true);
        }
        let inner = inner.members().into_iter().flatten().copied();
        set(closed, inner.filter(|it| matches!(it, Holder::Field(..))).collect(), true);
        closed.remove(&Holder::Value(call.inst.into()));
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
        let closed = cx.get::<Before<Closed>>(Position::floating(caller, call.into()));
        Boolean::new(!cx.world().body(caller).arguments(call).iter().any(|&it| has(&closed, it)))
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
    let analysis = Analysis::standard().deep().with_helper(Before(Closed)).with(UsesOpenFiles);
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
    assert_eq!(lines, [9, 14, 19, 24, 56], "{results}");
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
    assert_eq!(lines, [8, 14, 3, 23, 50]);
}
