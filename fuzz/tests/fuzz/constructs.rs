//! The interpreter plays vectors, variadic operands and `setjmp` well enough to refute a fact.

use tarski_ir::{Claim, Position};
use tarski_lattice::Int;

use crate::false_facts::{F, byte, conduct, inst, returned, tells_apart};

#[test]
fn vectors() {
    let lane = |computation: &str| {
        format!("%v = {computation}\n %r = extractelement <2 x i8> %v, i32 1\n ret i8 %r")
    };
    let gives_five = |computations: [&str; 2]| {
        let [good, bad] = computations.map(lane);
        tells_apart(Position::returned(F), Claim::Values(vec![byte(5)]), "i8", [&good, &bad]);
    };
    gives_five([
        "add <2 x i8> <i8 0, i8 2>, <i8 0, i8 3>",
        "add <2 x i8> <i8 2, i8 0>, <i8 3, i8 0>",
    ]);
    gives_five(["bitcast i16 1280 to <2 x i8>", "bitcast i16 5 to <2 x i8>"]);
    gives_five([
        "insertelement <2 x i8> zeroinitializer, i8 5, i32 1",
        "insertelement <2 x i8> zeroinitializer, i8 5, i32 0",
    ]);
}

#[test]
fn variadic_operands() {
    let five = Claim::Values(vec![Int::new(32, 5)]);
    for callee in ["@second", "@thunk"] {
        let [good, bad] =
            ["i32 4, i32 5", "i32 5, i32 4"].map(|it| format!("call i32 (...) {callee}({it})"));
        returned(five.clone(), "i32", [&good, &bad]);
    }
}

#[test]
fn second_returns() {
    for setjmp in ["@setjmp", "@llvm.eh.sjlj.setjmp"] {
        let [good, bad] = [1, 2].map(|later| {
            format!(
                "%slot = alloca i8\n store i8 1, ptr %slot\n call i32 {setjmp}(ptr @hidden)
                %v = load i8, ptr %slot\n store i8 {later}, ptr %slot\n call void @may_jump()"
            )
        });
        conduct(inst(3), Claim::Values(vec![byte(1)]), [&good, &bad]);
    }
}
