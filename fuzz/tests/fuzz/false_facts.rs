//! For each kind of fact, the checker takes a true one and refuses a false one.

use tarski_fuzz::{Tally, Trial};
use tarski_ir::{
    Access, BlockId, Captures, Claim, Components, Edits, Fact, FloatClasses, FunctionId, GlobalId,
    InstId, Literal, Location, MemoryEffects, Object, Position, Reading, Relation, Site, Symbol,
    Value,
};
use tarski_lattice::relational::{Constraint, Var};
use tarski_lattice::{Int, WrappedRange};

pub const F: FunctionId = FunctionId::new(0);
const G: FunctionId = FunctionId::new(1);

pub fn inst(index: usize) -> Position {
    Position::floating(F, InstId::new(index).into())
}

pub fn byte(bits: u128) -> Int {
    Int::new(8, bits)
}

fn global(index: usize) -> Symbol {
    Symbol::Global(GlobalId::new(index))
}

/// `@f` with this body, among things that bodies can refer to.
fn module(result: &str, body: &str) -> String {
    format!(
        r#"
        define {result} @f(ptr noundef nonnull %p, ptr noundef nonnull %q, i8 noundef %x) {{
          {body}
        }}
        define internal i8 @g(i8 %y) {{ ret i8 %y }}
        define internal i8 @h(i8 %y) {{ ret i8 0 }}
        @a = global i64 0, align 8
        @b = global i32 0, align 4
        @hidden = internal global ptr null
        define internal i32 @second(...) {{
          %list = alloca ptr
          call void @llvm.va_start.p0(ptr %list)
          va_arg ptr %list, i32
          %v = va_arg ptr %list, i32
          ret i32 %v
        }}
        define internal i32 @thunk(...) {{
          %v = musttail call i32 (...) @second(...)
          ret i32 %v
        }}
        declare i32 @setjmp(ptr) returns_twice nounwind nocallback
        declare void @may_jump() nounwind
        declare void @outside(ptr) nocallback
        declare ptr @malloc(i64) allockind("alloc") allocsize(0)
        declare void @free(ptr) allockind("free")
        "#
    )
}

/// Checks that `claim` is tested and stands in the first body, and is refuted in the second.
#[track_caller]
pub fn tells_apart(
    position: Position,
    claim: Claim,
    result: &str,
    [holds_in, fails_in]: [&str; 2],
) {
    let check = |body, tally: &mut Tally| {
        let facts = vec![Fact { position, claim: claim.clone() }];
        Trial::new(module(result, body)).check_claims(|_, _| (facts, Edits::default()), tally)
    };
    let mut tally = Tally::default();
    assert_eq!(check(holds_in, &mut tally), Ok(()));
    assert!(tally.facts.contains_key(claim.kind()), "{claim:?} was never tested");
    assert_eq!(check(fails_in, &mut tally).map_err(|it| it.kind), Err(claim.kind()), "{fails_in}");
}

#[track_caller]
pub fn returned(claim: Claim, ty: &str, computations: [&str; 2]) {
    let [good, bad] = computations.map(|computation| format!("%r = {computation}\n ret {ty} %r"));
    tells_apart(Position::returned(F), claim.clone(), ty, [&good, &bad]);
    tells_apart(inst(0), claim, ty, [&good, &bad]);
}

#[track_caller]
pub fn conduct(position: Position, claim: Claim, bodies: [&str; 2]) {
    let [good, bad] = bodies.map(|body| format!("{body}\n ret void"));
    tells_apart(position, claim, "void", [&good, &bad]);
}

#[test]
fn relations() {
    let at_most_x = |value| {
        let readings = [value, Some(Value::argument(2))].map(|it| Reading::new(it, false)).into();
        Claim::Relation(Relation::new(readings, vec![Constraint::at_most(Var(0), Var(1)).unwrap()]))
    };
    let bodies = ["%r = lshr i8 %x, 1\n ret i8 %r", "%r = or i8 %x, 129\n ret i8 %r"];
    tells_apart(Position::returned(F), at_most_x(None), "i8", bodies);
    tells_apart(inst(1), at_most_x(Some(InstId::new(0).into())), "i8", bodies);
}

#[test]
fn integers() {
    let range = Claim::Range(WrappedRange { first: byte(0), last: byte(3) });
    returned(range.clone(), "i8", ["and i8 %x, 3", "and i8 %x, 7"]);
    returned(range, "i8", ["urem i8 undef, 4", "select i1 undef, i8 1, i8 4"]);
    returned(Claim::Values(vec![byte(0), byte(2)]), "i8", ["and i8 %x, 2", "and i8 %x, 3"]);
    returned(
        Claim::KnownBits { zeros: byte(0), ones: byte(1) },
        "i8",
        ["or i8 %x, 1", "xor i8 %x, 1"],
    );
    returned(
        Claim::KnownBits { zeros: byte(1), ones: byte(0) },
        "i8",
        ["shl i8 %x, 1", "add i8 %x, 1"],
    );
    returned(
        Claim::Congruence { modulus: byte(3), remainder: byte(0) },
        "i8",
        ["mul nuw i8 %x, 3", "mul i8 %x, 3"],
    );
    let five = Literal::Int(byte(5));
    returned(Claim::Constant(five), "i8", ["add i8 2, 3", "add i8 2, 4"]);
    returned(Claim::Constant(five), "i8", ["add i8 poison, 3", "select i1 undef, i8 5, i8 6"]);
    returned(
        Claim::FoldsTo(five),
        "i8",
        ["select i1 undef, i8 5, i8 6", "select i1 undef, i8 4, i8 6"],
    );
    returned(Claim::FoldsTo(five), "i8", ["add i8 undef, 0", "freeze i8 undef"]);
    returned(Claim::NoUndef, "i8", ["add i8 %x, 1", "add nuw i8 %x, -1"]);
    returned(Claim::NoUndef, "i8", ["freeze i8 undef", "and i8 undef, 1"]);
}

#[test]
fn floats() {
    returned(
        Claim::NoFloatClass(FloatClasses::NNORM),
        "float",
        ["uitofp i8 %x to float", "sitofp i8 %x to float"],
    );
    let negative_zero = Claim::NoFloatClass(FloatClasses::NZERO);
    returned(negative_zero, "float", ["fadd float 0.0, 0.0", "fadd nsz float 0.0, 0.0"]);
}

#[test]
fn pointers() {
    let moved = ["getelementptr i8, ptr @a, i64 0", "getelementptr i8, ptr @a, i64 4"];
    let maybe_null = "select i1 undef, ptr @a, ptr null";
    returned(Claim::NonNull, "ptr", [moved[0], maybe_null]);
    returned(Claim::Align(3), "ptr", moved);
    returned(Claim::Dereferenceable(8), "ptr", moved);
    returned(Claim::DereferenceableOrNull(8), "ptr", [maybe_null, moved[1]]);
    returned(
        Claim::Objects(vec![Object::Symbol(global(0))]),
        "ptr",
        [moved[1], "bitcast ptr @b to ptr"],
    );
    returned(Claim::Constant(Literal::Address(global(0), 0)), "ptr", moved);
    let slots = ["%s = alloca i64\n ret ptr @a", "%s = alloca i64\n ret ptr %s"];
    tells_apart(Position::returned(F), Claim::Dereferenceable(8), "ptr", slots);
}

#[test]
fn liveness() {
    let branches = ["ult", "ugt"].map(|predicate| {
        format!("%c = icmp {predicate} i8 %x, 0\n br i1 %c, label %yes, label %no\n yes: br label %no\n no:")
    });
    let branches = [branches[0].as_str(), &branches[1]];
    conduct(inst(2), Claim::Dead, branches);
    conduct(inst(1), Claim::DeadEdge(BlockId::new(1)), branches);
    conduct(Position::function(G), Claim::Dead, ["call i8 @h(i8 0)", "call i8 @g(i8 0)"]);
    let stores = ["null", "@a"].map(|to| {
        format!("%c = icmp eq i8 %x, 0\n br i1 %c, label %yes, label %no\n yes: store i8 0, ptr {to}\n br label %no\n no:")
    });
    conduct(inst(2), Claim::UndefinedBehaviour("a store to null"), [&stores[0], &stores[1]]);
}

#[test]
fn functions() {
    let function = |claim, bodies| conduct(Position::function(F), claim, bodies);
    let spin = "br label %again\n again: br label %again\n never:";
    let recurse = "%c = icmp eq i8 %x, 0\n br i1 %c, label %yes, label %no
        yes: call void @f(ptr %p, ptr %q, i8 1)\n br label %no\n no:";
    function(Claim::NoReturn, [spin, ""]);
    function(Claim::NoUnwind, ["", "call void @outside(ptr null)"]);
    function(
        Claim::NoSync,
        ["load atomic i8, ptr @a monotonic, align 1", "load atomic i8, ptr @a acquire, align 1"],
    );
    function(Claim::NoSync, ["load i8, ptr @a", "load volatile i8, ptr @a"]);
    function(Claim::NoSync, [r#"fence syncscope("singlethread") seq_cst"#, "fence seq_cst"]);
    function(
        Claim::NoFree,
        ["%m = call ptr @malloc(i64 1)\n call void @free(ptr %m)", "call void @free(ptr %p)"],
    );
    function(Claim::NoRecurse, ["call i8 @g(i8 0)", recurse]);
    function(Claim::WillReturn, [recurse, spin]);
    function(Claim::WillReturn, ["", "call void @f(ptr %p, ptr %q, i8 0)"]);
    function(Claim::WillReturn, ["", "call void @outside(ptr null)"]);
    function(Claim::MustProgress, ["call void @outside(ptr null)", spin]);
    let reads_arguments = Claim::Memory(MemoryEffects::only(Location::Argument, Access::READ));
    function(reads_arguments.clone(), ["load i8, ptr %p", "store i8 0, ptr %p"]);
    function(reads_arguments, ["%s = alloca i8\n store i8 0, ptr %s", "load i8, ptr @a"]);
}

#[test]
fn arguments() {
    let first = Position::argument(F, 0);
    let reads = Claim::Access(Access::READ);
    conduct(first, reads.clone(), ["store i8 0, ptr %q", "store i8 0, ptr %p"]);
    conduct(
        first,
        reads,
        [
            "load i8, ptr %p",
            "store ptr %p, ptr @hidden\n %c = load ptr, ptr @hidden\n store i8 0, ptr %c",
        ],
    );
    let through_integer = |pointer| {
        format!(
            "%m = alloca ptr\n store ptr {pointer}, ptr %m\n %bits = load i64, ptr %m
            store i64 %bits, ptr @hidden\n %c = load ptr, ptr @hidden\n store i8 0, ptr %c"
        )
    };
    conduct(first, Claim::Access(Access::READ), [&through_integer("%q"), &through_integer("%p")]);
    conduct(first, Claim::NoFree, ["load i8, ptr %p", "call void @free(ptr %p)"]);
    conduct(
        first,
        Claim::NoAlias,
        ["load i8, ptr %p\n load i8, ptr %q", "load i8, ptr %p\n store i8 0, ptr %q"],
    );
    tells_apart(first, Claim::Returned, "ptr", ["ret ptr %p", "ret ptr %q"]);
}

#[test]
fn captures() {
    let (first, none) = (Position::argument(F, 0), Components::empty());
    let at_most = |otherwise, by_return| Claim::Captures(Captures::new(otherwise, by_return));
    let [blind, null_test, comparison] =
        ["load i1, ptr %p", "icmp eq ptr %p, null", "icmp eq ptr %p, @a"]
            .map(|it| format!("%r = {it}\n ret i1 %r"));
    tells_apart(first, at_most(none, none), "i1", [&blind, &null_test]);
    tells_apart(first, at_most(Components::ADDRESS_IS_NULL, none), "i1", [&null_test, &comparison]);
    conduct(
        first,
        at_most(Components::ADDRESS, none),
        ["ptrtoint ptr %p to i64", "call void @outside(ptr %p)"],
    );
    tells_apart(first, at_most(none, none), "ptr", ["ret ptr %q", "ret ptr %p"]);
    let swap = "%old = load ptr, ptr @hidden\n store ptr %p, ptr @hidden\n ret ptr %old";
    tells_apart(first, at_most(none, Components::all()), "ptr", ["ret ptr %p", swap]);
}

#[test]
fn heap_and_stores() {
    let fresh = "%m = call ptr @malloc(i64 8)\n";
    let (given, shared) =
        (format!("{fresh} ret ptr %m"), format!("{fresh} call void @outside(ptr %m)\n ret ptr %m"));
    tells_apart(Position::returned(F), Claim::NoAlias, "ptr", [&given, "ret ptr %p"]);
    tells_apart(Position::returned(F), Claim::NoAlias, "ptr", [&given, &shared]);
    tells_apart(inst(0), Claim::FitsOnStack(8), "ptr", [&format!("{fresh} ret ptr null"), &given]);
    conduct(inst(0), Claim::FitsOnStack(8), [fresh, "%m = call ptr @malloc(i64 9)"]);
    conduct(
        inst(0),
        Claim::DeadStore,
        ["store i8 1, ptr @a\n store i8 2, ptr @a", "store i8 1, ptr @a"],
    );
}

#[test]
fn calls() {
    let site = Site { caller: F, call: InstId::new(1) };
    let calls =
        ["@g", "@h"].map(|callee| format!("%t = bitcast ptr {callee} to ptr\n call i8 %t(i8 1)"));
    conduct(Position::CallSite(site), Claim::Targets(vec![G]), [&calls[0], &calls[1]]);
    conduct(Position::CallSiteReturn(site), Claim::Values(vec![byte(1)]), [&calls[0], &calls[1]]);
    conduct(
        Position::CallSite(site),
        Claim::NoUnwind,
        [&calls[0], "add i8 0, 0\n call void @outside(ptr null)"],
    );
}

#[test]
fn contexts() {
    let trial = Trial::new(module("void", "call i8 @g(i8 1)\n call i8 @g(i8 2)\n ret void"));
    let is_one_under = |call| {
        let claim = |_: &_, contexts: &mut tarski_solver::Contexts<_>| {
            let context =
                contexts.intern(Site { caller: F, call: InstId::new(call) }, Default::default());
            let fact = Fact {
                position: Position::Argument(G, 0, context),
                claim: Claim::Values(vec![byte(1)]),
            };
            (vec![fact], Edits::default())
        };
        trial.check_claims(claim, &mut Tally::default()).map_err(|it| it.kind)
    };
    assert_eq!([is_one_under(0), is_one_under(1)], [Ok(()), Err("values")]);
}

#[test]
fn a_claim_that_no_run_judges_is_refused() {
    let text = module("void", "%r = getelementptr i8, ptr %p, i8 1\n ret void");
    let (own, custom) = (Position::function(F), Claim::custom("lucky", "yes"));
    for (position, claim) in [
        (own, custom.clone()),
        (inst(0), custom),
        (own, Claim::NonNull),
        (own, Claim::DeadStore),
        (inst(0), Claim::DeadStore),
        (inst(0), Claim::DeadEdge(BlockId::new(0))),
        (inst(0), Claim::NoUnwind),
        (inst(0), Claim::NoAlias),
        (inst(0), Claim::FitsOnStack(1)),
        (Position::returned(G), Claim::Captures(Captures::NONE)),
    ] {
        let fact = Fact { position, claim };
        let claims = |_: &_, _: &mut _| (vec![fact.clone()], Edits::default());
        let violation = Trial::new(&text).check_claims(claims, &mut Tally::default()).unwrap_err();
        assert_eq!(violation.details, format!("no run can test {fact:?}"));
    }
}
