//! What `--deep` shows to people and to authors of analyzers.

use serde_json::{Value, json};
use tarski::ir::{FunctionId, InstId, Op};
use tarski::{Analysis, AnalysisError, Module, ProgramAnswers, ProgramOracle, Solution};

use crate::command::{fixture, path, stdout};

const QUEUE: &str = "examples/queue.ll";
const REVERSE: &str = "examples/reverse.ll";

#[track_caller]
fn shows(arguments: &[&str], text: &str) {
    let deep = stdout(&[arguments, &["--deep"]].concat());
    assert!(deep.contains(text), "{deep}");
}

#[test]
fn invariants_are_shown_and_explained_in_source_names() {
    shows(&["analyze", REVERSE], "loop invariant 0 <= low < length, 0 <= high < length");
    shows(&["why", REVERSE, "reverse:%cmp1", "relation"], "each turn keeps it");
    assert!(!stdout(&["analyze", REVERSE]).contains("invariant"));
}

#[test]
fn counters_move_in_step_in_a_large_function() {
    let text = std::fs::read_to_string(path(&fixture("rotated-counters.ll"))).unwrap();
    let text = text.replace("entry:", &format!("entry:{}", "\ncall i1 @input()".repeat(400)));
    let mut module = Module::parse("large.ll", text.as_bytes()).unwrap();
    tarski::optimize(&mut module, &Analysis::standard().deep()).unwrap();
    assert!(!String::from_utf8_lossy(&module.to_text()).contains("call void @abort"));
}

#[test]
fn an_option_may_be_given_twice() {
    shows(&["analyze", REVERSE, "--deep"], "loop invariant");
}

#[test]
fn fields_have_invariants_and_targets() {
    shows(&["analyze", QUEUE], "the branch to queue.c:26 is never taken");
    shows(&["analyze", QUEUE], "calls announce");
    assert!(!stdout(&["analyze", QUEUE]).contains("never taken"));
}

#[test]
fn why_follows_a_value_to_the_store_that_lost_it() {
    shows(&["why", QUEUE, "announce:%0", "range"], "is the result of read_priority");
}

#[test]
fn the_call_graph_has_the_targets_of_indirect_calls() {
    let targets = |options: &[&str]| {
        let text = stdout(&[&["graph", QUEUE, "--calls", "--format", "json"], options].concat());
        let graph: Value = serde_json::from_str(&text).unwrap();
        let call = graph["calls"].as_array().unwrap().iter().find(|it| it["indirect"] == true);
        let name =
            |index: &Value| &graph["functions"][index.as_u64().unwrap() as usize]["function"];
        json!(call.unwrap()["callees"].as_array().map(|it| it.iter().map(name).collect::<Vec<_>>()))
    };
    assert_eq!((targets(&["--deep"]), targets(&[])), (json!(["announce"]), Value::Null));
    shows(&["graph", QUEUE, "--calls"], "n3 -> n6 [style=dashed];");
}

fn accesses(solution: &Solution, name: &str, is_store: bool) -> (FunctionId, Vec<InstId>) {
    let function = solution.program().function_named(name).unwrap();
    let body = solution.env().body(function);
    let is_wanted = |&inst: &InstId| match body.inst(inst).op {
        Op::Load(..) => !is_store,
        Op::Store(_) => is_store,
        _ => false,
    };
    (function, body.insts().filter(is_wanted).collect())
}

#[test]
fn the_heap_answers_questions() {
    let mut module = tarski::load(path(QUEUE)).unwrap();
    module.prepare().unwrap();
    assert!(
        tarski::analyze(&mut module, &Analysis::standard())
            .unwrap()
            .solution
            .env()
            .heap()
            .is_none()
    );
    let solution = tarski::analyze(&mut module, &Analysis::standard().deep()).unwrap().solution;
    let (env, heap) = (solution.env(), solution.env().heap().unwrap());
    let ((push, loads), (_, stores)) =
        (accesses(&solution, "push", false), accesses(&solution, "push", true));
    let (load_head, store_cell, store_head) = (loads[0], stores[0], stores[1]);
    let address = |inst| *env.body(push).operands(inst).last().unwrap();
    let region = |inst| heap.points_to(push, address(inst), Some(4));

    assert!(region(load_head).is_known() && region(load_head).objects().count() == 1);
    assert!(region(load_head).overlaps(&region(store_head)));
    assert!(!region(load_head).overlaps(&region(store_cell)));
    assert_eq!(heap.writers(push, load_head), Some(vec![(push, store_head)]));

    let (main, priority) = accesses(&solution, "main", true);
    let callback = *env.body(push).calls().last().unwrap();
    let (read, written) = (heap.reads(env, push, callback), heap.writes(env, push, callback));
    assert!(read.overlaps(&heap.writes(env, main, priority[0])));
    assert!(!read.overlaps(&region(load_head)) && !written.overlaps(&region(load_head)));
}

/// Says that the condition of each first branch holds.
struct Optimist(bool);

impl ProgramOracle for Optimist {
    const NAME: &'static str = "optimist";
    type Knowledge = usize;

    fn answer(&self, solution: &Solution, answers: &ProgramAnswers) -> Option<usize> {
        assert!(self.0, "it gives up");
        for function in solution.program().functions() {
            answers.about(function, |_, answers| answers.condition(InstId::new(0).into(), true));
        }
        Some(solution.program().functions().count())
    }
}

#[test]
fn a_program_oracle_improves_facts_and_keeps_its_knowledge() {
    let text = b"define i8 @f(i8 noundef %x) { %c = icmp eq i8 %x, 1  %r = select i1 %c, i8 4, i8 5  ret i8 %r }";
    let mut module = Module::parse("f.ll", text).unwrap();
    let analysis = Analysis::standard().with_program_oracle(Optimist(true));
    let solution = tarski::analyze(&mut module, &analysis).unwrap().solution;
    assert_eq!(solution.env().knowledge::<usize>(), Some(&1));
    tarski::optimize(&mut module, &analysis).unwrap();
    assert!(String::from_utf8_lossy(&module.to_text()).contains("ret i8 4"));

    let failing = Analysis::standard().with_program_oracle(Optimist(false));
    let error = failing.run(module.lower().into()).err().unwrap();
    assert!(matches!(error, AnalysisError::Oracle { name: "optimist", .. }), "{error}");
}
