//! What each answer of an oracle does, and how often oracles are asked.

use tarski::ir::{FunctionId, InstId, Object, Op, Symbol};
use tarski::lattice::{Int, IntDomain, Integers};
use tarski::{Analysis, Answers, Cx, Module, Oracle, Values};

type Rule = fn(&Cx, &Values, InstId, &mut Answers);

/// Applies a rule to each live instruction.
struct Told(Rule);

impl Oracle for Told {
    const NAME: &'static str = "told";

    fn answer<'s>(&self, cx: &mut Cx<'_, 's>, values: &Values<'s>, answers: &mut Answers<'_, 's>) {
        for inst in values.body().insts().filter(|&inst| values.is_live(inst)) {
            self.0(cx, values, inst, answers);
        }
    }
}

fn rewritten(text: &str, analysis: Analysis) -> String {
    let mut module = Module::parse("told.ll", text.as_bytes()).unwrap();
    tarski::optimize(&mut module, &analysis.check(true)).unwrap();
    String::from_utf8(module.to_text().to_vec()).unwrap()
}

#[track_caller]
fn gains(text: &str, gain: &str, rule: Rule) {
    assert!(!rewritten(text, Analysis::standard()).contains(gain));
    let told = rewritten(text, Analysis::standard().with_oracle(Told(rule)));
    assert!(told.contains(gain), "{told}");
}

fn named(cx: &Cx, name: &str) -> FunctionId {
    cx.world().program().function_named(name).unwrap()
}

fn is_load(values: &Values, inst: InstId) -> bool {
    matches!(values.body().inst(inst).op, Op::Load(..))
}

#[test]
fn what_a_load_gives_reaches_callees_and_callers() {
    let text = "
        define internal i8 @twice(i8 %x) { %y = shl i8 %x, 1  ret i8 %y }
        define i8 @f(ptr %p) { %v = load i8, ptr %p  %r = call i8 @twice(i8 %v)  ret i8 %r }";
    gains(text, "ret i8 42", |_, values, inst, answers| {
        if is_load(values, inst) {
            answers.integers(inst.into(), Integers::constant(Int::new(8, 21)));
        }
    });
}

#[test]
fn a_flag_or_an_edge_decides_a_branch() {
    let text = "
        define i8 @f(i8 %x) {
          %sum = call { i8, i1 } @llvm.uadd.with.overflow(i8 %x, i8 %x)
          %wraps = extractvalue { i8, i1 } %sum, 1
          br i1 %wraps, label %no, label %done
        no:
          br label %done
        done:
          %r = phi i8 [ 1, %no ], [ 2, %0 ]
          ret i8 %r
        }";
    gains(text, "ret i8 2", |_, values, inst, answers| {
        if let Op::WithOverflow(..) = values.body().inst(inst).op {
            answers.overflows(inst, false);
        }
    });
    gains(text, "ret i8 2", |_, values, inst, answers| {
        let (body, block) = (values.body(), values.body().inst(inst).block);
        if body.inst(inst).op == Op::Branch {
            answers.never_taken(block, body.successors(block)[0]);
        }
    });
}

#[test]
fn objects_or_callees_resolve_a_call() {
    let text = "
        define i8 @seven() { ret i8 7 }
        define i8 @f(ptr %p) { %code = load ptr, ptr %p  %r = call i8 %code()  %s = add i8 %r, 1  ret i8 %s }";
    gains(text, "ret i8 8", |cx, values, inst, answers| {
        if is_load(values, inst) {
            answers.points_to(inst.into(), [Object::Symbol(Symbol::Function(named(cx, "seven")))]);
        }
    });
    gains(text, "ret i8 8", |cx, _, inst, answers| answers.callees(inst, [named(cx, "seven")]));
}

/// Each load is known only once the one before it is.
#[test]
fn an_oracle_is_asked_again_while_values_improve() {
    let text = "
        define i8 @f(ptr %p, ptr %q, ptr %r) {
          %a = load i8, ptr %p  %b = load i8, ptr %q  %c = load i8, ptr %r
          ret i8 %c
        }";
    let rule: Rule = |_, values, inst, answers| {
        let before = inst.index().checked_sub(1).map(|it| values.integers(InstId::new(it).into()));
        if is_load(values, inst) && before.flatten().is_none_or(|it| it.as_constant().is_some()) {
            answers.integers(inst.into(), Integers::constant(Int::new(8, 9)));
        }
    };
    let after =
        |rounds| rewritten(text, Analysis::standard().with_oracle(Told(rule)).rounds(rounds));
    assert!(after(2).contains("ret i8 %c"));
    assert!(after(3).contains("ret i8 9"));
}

#[test]
fn an_answer_of_another_type_is_an_error_that_names_the_oracle() {
    let mut module = Module::parse("told.ll", b"define void @f() { ret void }").unwrap();
    let oracle = Told(|_, _, inst, answers| answers.condition(inst.into(), true));
    let error =
        tarski::analyze(&mut module, &Analysis::standard().with_oracle(oracle)).unwrap_err();
    assert!(error.to_string().contains("`told`"), "{error}");
}
