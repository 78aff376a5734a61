//! Instrumented programs, compiled and run. They are linked by `cc`, as Rust programs are.

use std::process::Command;

use tarski_ir::*;
use tarski_lattice::relational::{Constraint, Var};
use tarski_lattice::{Int, WrappedRange};
use tarski_llvm::Module;

use crate::host::compile;
use crate::{CONSTRUCTS, DEBUG, lowered, parse, random, text_of};

const PROGRAM: &str = "
    @cell = global [16 x i8] zeroinitializer, align 8
    define noundef i32 @f(i32 noundef %x, ptr noundef %p, ptr %callee) memory(read) willreturn {
      %loose = add nsw i32 %x, 2147483647
      %next = add i32 %x, 1
      %small = icmp ult i32 %next, 9
      br i1 %small, label %yes, label %no
    yes:
      call void %callee()
      ret i32 %x
    no:
      ret i32 0
    }
    define internal void @abort() { ret void }
    define void @unused() { ret void }
    define i32 @main() {
      call i32 @f(i32 6, ptr getelementptr (i8, ptr @cell, i64 4), ptr @abort)
      ret i32 0
    }";

/// What the program prints on failing, if it fails.
fn run(module: &Module) -> Option<String> {
    let folder = tempfile::tempdir().unwrap();
    let (object, program) = (folder.path().join("a.o"), folder.path().join("a"));
    compile(module, None, &object);
    assert!(Command::new("cc").arg(object).arg("-o").arg(&program).status().unwrap().success());
    let output = Command::new(program).current_dir(&folder).output().unwrap();
    (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
}

fn int(value: u128) -> Int {
    Int::new(32, value)
}

fn range(first: u128, last: u128) -> Claim {
    Claim::Range(WrappedRange { first: int(first), last: int(last) })
}

#[test]
fn true_facts_pass_and_each_false_one_aborts() {
    let function = FunctionId::new;
    let f = function(0);
    let at = |index| Position::floating(f, InstId::new(index).into());
    let (x, p) = (Position::argument(f, 0), Position::argument(f, 1));
    let site = Position::CallSite(Site { caller: f, call: InstId::new(4) });
    let bits = |zeros, ones| Claim::KnownBits { zeros: int(zeros), ones: int(ones) };
    let modulo_four = |remainder| Claim::Congruence { modulus: int(4), remainder: int(remainder) };
    let cell = |offset| Claim::Constant(Literal::Address(Symbol::Global(GlobalId::new(0)), offset));
    let edge = |block| Claim::DeadEdge(BlockId::new(block));
    let less = |readings: [Option<Value>; 2]| {
        let readings = readings.map(|value| Reading::new(value, true)).into();
        Claim::Relation(Relation::new(readings, vec![Constraint::less(Var(0), Var(1)).unwrap()]))
    };
    let [six, seven] = [Value::argument(0), InstId::new(1).into()].map(Some);
    let truths = [
        (at(2), less([six, seven])),
        (x, range(u32::MAX.into(), 6)),
        (at(1), Claim::Values(vec![int(1), int(7)])),
        (x, bits(1, 6)),
        (Position::returned(f), modulo_four(2)),
        (p, Claim::NonNull),
        (p, Claim::Align(2)),
        (p, cell(4)),
        (x, Claim::Returned),
        (site, Claim::Targets(vec![function(2), function(1)])),
        (at(6), Claim::Dead),
        (at(3), edge(2)),
        (Position::function(function(2)), Claim::Dead),
    ];
    let lies = [
        (at(2), less([seven, six]), "f: %next < %x"),
        (x, range(7, 5), "%x in f: range not 6"),
        (at(1), Claim::Values(vec![int(1), int(6)]), "%next in f: one of {1, 6}"),
        (x, bits(2, 4), "%x in f: bits 0x2 clear and 0x4 set"),
        (Position::returned(f), modulo_four(3), "the result of f: 3 modulo 4"),
        (p, Claim::Align(3), "%p in f: align 8"),
        (p, cell(0), "%p in f: constant cell+0"),
        (site, Claim::Targets(vec![function(2)]), "instruction 4 in f: calls one of {unused}"),
        (at(4), Claim::Dead, "instruction 4 in f: never reached"),
        (at(3), edge(1), "instruction 3 in f: never goes to block 1"),
        (Position::function(f), Claim::NoReturn, "f: noreturn"),
    ];
    let checked = |text: &str, facts: &[(Position, Claim)]| {
        let (mut module, ..) = lowered(text);
        let facts: Vec<_> =
            facts.iter().cloned().map(|(position, claim)| Fact { position, claim }).collect();
        assert!(module.instrument(&facts).unwrap() >= facts.len());
        assert!(!text_of(&module).contains("willreturn"));
        run(&module)
    };
    assert_eq!(checked(PROGRAM, &truths), None);
    let fails = |text: &str, position, claim, message| {
        assert_eq!(
            checked(text, &[(position, claim)]),
            Some(format!("tarski: false fact about {message}\n"))
        );
    };
    for (position, claim, message) in lies {
        fails(PROGRAM, position, claim, message);
    }
    fails(&PROGRAM.replace("(i32 6", "(i32 60"), x, Claim::Returned, "%x in f: returned");
    fails(
        &PROGRAM.replace("getelementptr (i8, ptr @cell, i64 4)", "null"),
        p,
        Claim::NonNull,
        "%p in f: nonnull",
    );
}

#[test]
fn what_may_be_poison_is_checked_only_if_claimed_not_to_be() {
    let position = Position::floating(FunctionId::new(0), InstId::new(0).into());
    let facts = [range(0, 9), Claim::FoldsTo(Literal::Zero), Claim::NoUndef]
        .map(|claim| Fact { position, claim });
    assert_eq!(lowered(PROGRAM).0.instrument(&facts[..2]).unwrap(), 0);
    assert_eq!(lowered(PROGRAM).0.instrument(&facts).unwrap(), 1);
}

#[test]
fn checks_fit_in_every_construct_and_name_the_source() {
    let claims = [
        Claim::NoUndef,
        Claim::Dead,
        Claim::NoReturn,
        Claim::NonNull,
        Claim::Returned,
        range(0, 9),
    ];
    let instrumented = |text| {
        let mut module = parse(text);
        let program = module.lower();
        let positions =
            program.functions().flat_map(|function| random::positions(&program, function));
        let facts =
            positions.flat_map(|position| claims.clone().map(|claim| Fact { position, claim }));
        assert!(module.instrument(&facts.collect::<Vec<_>>()).unwrap() > 0);
        text_of(&module)
    };
    assert!(instrumented(CONSTRUCTS).contains("false fact about %a in unwinds: range 0..=9"));
    assert!(
        instrumented(DEBUG).contains("tarski: demo.c:3: false fact about `rest` in f: range 0..=9")
    );
}
