//! The checker takes a rewrite that refines a program, and refuses one that does not.

use tarski_fuzz::{Tally, Trial};
use tarski_ir::{
    Claim, Edit, Edits, FunctionEdits, FunctionId, InstId, Literal, MemoryEffects, Position,
};
use tarski_lattice::Int;

const F: FunctionId = FunctionId::new(0);
const FIRST: InstId = InstId::new(0);

#[track_caller]
fn tells_apart(edit: Edit, bodies: [&str; 2]) {
    let mut edits = Edits::default();
    edits.functions.push(FunctionEdits { function: F, edits: vec![edit] });
    let verdicts = bodies.map(|body| {
        let text = format!(
            r#"define i8 @f(i8 noundef %x) {{ {body} }}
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
