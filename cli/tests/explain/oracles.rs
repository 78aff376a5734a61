//! What later rounds add is explained: oracles' answers, repeated loads, and the limit on passes.

use std::fmt::Write;

use tarski::ir::{FunctionId, Op, Value};
use tarski::lattice::{Int, IntDomain, Integers};
use tarski::{Analysis, Answers, Cx, Env, Oracle, Values};

use crate::analyze_text;

const ORACLES: &str = include_str!("oracles.ll");

/// Gives one answer of each sort about `told`.
struct Contract;

impl Oracle for Contract {
    const NAME: &'static str = "contract";

    fn applies(&self, env: &Env, function: FunctionId) -> bool {
        *env.program().function(function).name == *b"told"
    }

    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        let body = values.body();
        answers.integers(Value::argument(0), Integers::constant(Int::new(8, 3)));
        for inst in body.insts() {
            match body.inst(inst).op {
                Op::Compare(..) => answers.condition(inst.into(), false),
                Op::Call(_) => answers.callees(inst, cx.world().program().function_named("first")),
                Op::Branch if body.operands(inst) == [Value::argument(2)] => {
                    let from = body.inst(inst).block;
                    answers.never_taken(from, body.successors(from)[0]);
                }
                _ => {}
            }
        }
    }
}

#[test]
fn the_oracle_that_decided_is_named() {
    let mut analyzed = analyze_text(ORACLES, &Analysis::standard().with_oracle(Contract));
    let mut all = String::new();
    for (position, kind, oracle) in [
        ("told:sum", "constant", "contract"),
        ("told:result", "targets", "contract"),
        ("told:result", "constant", "contract"),
        ("told:by_condition", "liveness", "contract"),
        ("told:by_edge", "liveness", "contract"),
        ("crosses:mode", "constant", "quiet-calls"),
    ] {
        let why = analyzed.why(position, kind).unwrap();
        assert!(why.holds && why.to_string().contains(&format!("the oracle `{oracle}`")), "{why}");
        write!(all, "{why}").unwrap();
    }
    insta::assert_snapshot!(all);
}

#[test]
fn a_load_that_repeats_a_store_is_explained_by_what_was_stored() {
    let mut analyzed = analyze_text(ORACLES, &Analysis::standard());
    let known = analyzed.why("repeats:known", "constant").unwrap();
    assert_eq!(known.support[0].text, "`%known` loads again what memory held as 5");
    let unknown = analyzed.why("repeats:unknown", "range").unwrap();
    assert_eq!(unknown.cause, Some("exported"), "{unknown}");
}

/// A constant that goes out of `main` and comes back, so many times. Code that never runs makes
/// `main` large, so that it may have few passes, and each is quick.
fn relay(count: usize) -> String {
    let (mut callees, mut calls) = (String::new(), String::new());
    for n in 0..count {
        let body = "%y = add i32 %x, 1\n ret i32 %y";
        writeln!(callees, "define internal i32 @f{n}(i32 %x) {{\n {body}\n}}").unwrap();
        writeln!(calls, "%v{} = call i32 @f{n}(i32 %v{n})", n + 1).unwrap();
    }
    let unused = "add i32 0, 0\n".repeat(8000);
    format!(
        "{callees}define i32 @main() {{\n %v0 = add i32 0, 0\n{calls} ret i32 %v{count}\n\
         unused:\n{unused} unreachable\n}}"
    )
}

#[test]
fn the_limit_on_passes_is_a_cause() {
    let why = |count| {
        analyze_text(&relay(count), &Analysis::standard()).why("main:return", "constant").unwrap()
    };
    assert!(why(10).holds);
    let lost = why(80);
    let end = lost.chain.last().map(|step| &*step.position);
    assert_eq!((lost.cause, end), (Some("limit"), Some("main")), "{:?}", lost.chain.last());
}
