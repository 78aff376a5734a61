//! The checker takes a rewrite that refines a program, and refuses one that does not.

use tarski_fuzz::{Tally, Trial};
use tarski_ir::{
    Claim, Edit, Edits, FunctionEdits, FunctionId, GlobalId, InstId, Literal, MemoryEffects,
    Position, Symbol, Value,
};
use tarski_lattice::Int;

const F: FunctionId = FunctionId::new(0);
const FIRST: InstId = InstId::new(0);

#[track_caller]
fn tells_apart(edit: Edit, bodies: [&str; 2]) {
    tells_modules_apart(
        edit,
        bodies.map(|body| format!("define i8 @f(i8 noundef %x) {{ {body} }}")),
    );
}

/// The edit is one of the first function. It is right in the first module, and wrong in the second.
#[track_caller]
fn tells_modules_apart(edit: Edit, modules: [String; 2]) {
    let mut edits = Edits::default();
    edits.functions.push(FunctionEdits { function: F, edits: vec![edit] });
    let verdicts = modules.map(|module| {
        let text = format!(
            r#"{module}
            declare void @free(ptr) allockind("free")
            @g = global i8 0
            declare void @print(i8) nocallback
            declare void @pure(i8) nocallback nounwind willreturn memory(none)"#
        );
        let mut tally = Tally::default();
        let verdict = Trial::new(text).check_claims(|_, _| (Vec::new(), edits.clone()), &mut tally);
        verdict.map(|()| tally.refined > 0).map_err(|it| it.kind)
    });
    assert_eq!(verdicts, [Ok(true), Err("refinement")]);
}

#[test]
fn replaced_values() {
    let by_zero = Edit::ReplaceValue(FIRST.into(), Literal::Int(Int::new(8, 0)));
    tells_apart(
        by_zero.clone(),
        ["%r = and i8 %x, 0\n ret i8 %r", "%r = and i8 %x, 1\n ret i8 %r"],
    );
    tells_apart(
        by_zero,
        ["%r = add i8 %x, undef\n ret i8 %r", "%r = add i8 %x, 1\n store i8 %r, ptr @g\n ret i8 0"],
    );
}

#[test]
fn deleted_effects() {
    let delete = Edit::Delete(FIRST);
    tells_apart(
        delete.clone(),
        ["call void @pure(i8 1)\n ret i8 0", "call void @print(i8 1)\n ret i8 0"],
    );
    tells_apart(
        delete.clone(),
        ["store i8 1, ptr @g\n store i8 2, ptr @g\n ret i8 0", "store i8 1, ptr @g\n ret i8 0"],
    );
    tells_apart(delete, ["load i8, ptr @g\n ret i8 0", "load volatile i8, ptr @g\n ret i8 0"]);
}

#[test]
fn new_attributes() {
    let pure = Edit::SetAttribute(Position::function(F), Claim::Memory(MemoryEffects::NONE));
    tells_apart(pure, ["ret i8 0", "%r = load i8, ptr @g\n ret i8 %r"]);
    tells_apart(
        Edit::SetAttribute(Position::returned(F), Claim::NoUndef),
        ["ret i8 %x", "ret i8 undef"],
    );
}

#[test]
fn dereferenceable_past_a_free() {
    let promise = Edit::SetAttribute(Position::argument(F, 0), Claim::Dereferenceable(1));
    let module = |freed: &str, read: &str| {
        format!(
            "define void @f(ptr noalias noundef nonnull %p, ptr noalias noundef nonnull %q, i1 noundef %done) {{
              %slot = alloca ptr
              store ptr %p, ptr %slot
              call void @finish(ptr %p, ptr %q, ptr %slot, i1 %done)
              ret void
            }}
            define internal void @finish(ptr %p, ptr %q, ptr %slot, i1 %done) {{
              %gone = select i1 %done, ptr {freed}, ptr null
              call void @free(ptr %gone)
              %copy = load ptr, ptr %slot
              %beyond = getelementptr i8, ptr %p, i64 1
              br i1 %done, label %out, label %read
            read:
              load i8, ptr {read}
              br label %out
            out:
              ret void
            }}"
        )
    };
    tells_modules_apart(promise.clone(), [module("%q", "%p"), module("%p", "%p")]);
    tells_modules_apart(promise, [module("%p", "%beyond"), module("%p", "%copy")]);
}

#[test]
fn initializes_with_no_store() {
    let by_global = Literal::Address(Symbol::Global(GlobalId::new(0)), 0);
    let modules = ["", "initializes((0, 1))"].map(|attribute| {
        format!(
            "define internal void @set(ptr {attribute} %p) {{ store i8 1, ptr %p\n ret void }}
            define void @f() {{ call void @set(ptr @g)\n ret void }}"
        )
    });
    tells_modules_apart(Edit::ReplaceValue(Value::argument(0), by_global), modules);
}

#[test]
fn lost_alignment() {
    let to_stack =
        Edit::MoveToStack { allocation: FIRST, size: 1, align_log2: 4, is_zeroed: false };
    let modules = [("malloc", 16), ("valloc", 4096)].map(|(name, align)| {
        format!(
            r#"define void @f() {{
              %p = call ptr @{name}(i64 1)
              store i8 0, ptr %p, align {align}
              ret void
            }}
            declare ptr @{name}(i64) allockind("alloc") allocsize(0)"#
        )
    });
    tells_modules_apart(to_stack, modules);
}
