//! A flow analysis that decides branches through an oracle. See `docs/tutorials/oracle.md`.

use tarski::ir::{InstId, Op};
use tarski::lattice::{Bounded, Flat};
use tarski::solver::Solver;
use tarski::{Analysis, Answers, Before, Cx, Env, Flow, FlowCall, Oracle, Values};

/// Whether interrupts are enabled.
#[derive(Clone)]
struct Interrupts;

/// The name of the one function that an instruction calls.
fn callee<'s>(cx: &Cx<'_, 's>, values: &Values, inst: InstId) -> Option<&'s [u8]> {
    values.body().call(inst)?;
    let &[callee] = &*values.callees(inst)? else { return None };
    Some(&cx.world().program().function(callee).name)
}

impl Flow for Interrupts {
    type State = Flat<bool>;
    const NAME: &'static str = "interrupt-flag";
    const FOLLOWS_CALLS: bool = true;

    fn boundary(&self, _: &mut Cx, _: &Values) -> Flat<bool> {
        Flat::top(())
    }

    fn transfer(&self, cx: &mut Cx, values: &Values, inst: InstId, state: &mut Flat<bool>) {
        let is_opaque = values.body().call(inst).is_some()
            || matches!(values.body().inst(inst).op, Op::Unknown | Op::UnknownTerminator);
        match callee(cx, values, inst) {
            Some(b"enable_interrupts") => *state = Flat::Value(true),
            Some(b"disable_interrupts") => *state = Flat::Value(false),
            Some(b"interrupts_enabled" | b"complain") => {}
            _ if is_opaque => *state = Flat::top(()),
            _ => {}
        }
    }

    fn enter(&self, _: &mut Cx, _: &FlowCall, state: &Flat<bool>) -> Flat<bool> {
        *state
    }

    fn combine(
        &self,
        _: &mut Cx,
        _: &FlowCall,
        _: InstId,
        inner: &Flat<bool>,
        state: &mut Flat<bool>,
    ) {
        *state = *inner;
    }
}

impl Oracle for Interrupts {
    const NAME: &'static str = "interrupts";

    fn register(&self, solver: &mut Solver<Env>) {
        solver.register(Before(Self));
    }

    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        for block in values.body().blocks() {
            let mut cursor = Before(Self).cursor(values, block);
            while let Some((inst, state)) = cursor.advance(cx) {
                if let &Flat::Value(is_enabled) = state
                    && callee(cx, values, inst) == Some(b"interrupts_enabled")
                {
                    answers.condition(inst.into(), is_enabled);
                }
            }
        }
    }
}

fn analysis() -> Analysis {
    Analysis::standard().with_oracle(Interrupts)
}

fn main() -> std::process::ExitCode {
    tarski::main(analysis())
}

#[test]
fn deletes_the_complaint_that_cannot_happen_and_no_other() {
    let complainers = |analysis: Analysis| {
        let mut module = tarski::load("../examples/interrupts.ll").unwrap();
        module.prepare().unwrap();
        tarski::optimize(&mut module, &analysis.check(true)).unwrap();
        let text = String::from_utf8(module.to_text()).unwrap();
        ["@push(", "@careless("].map(|name| {
            let mut bodies = text.split("\ndefine ").skip(1);
            let body = bodies.find(|body| body.lines().next().unwrap().contains(name)).unwrap();
            body.contains("call void @complain")
        })
    };
    assert_eq!(complainers(Analysis::standard()), [true, true]);
    assert_eq!(complainers(analysis()), [false, true]);
    assert_eq!(complainers(analysis().domains([Analysis::BUILT_IN]).unwrap()), [true, true]);
}
