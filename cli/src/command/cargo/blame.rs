//! Moves the panics that Rust blames on a caller into that caller.
//!
//! `v[i]` on a `Vec` and `expect` panic inside `std`, which is not shown, and where all their callers would
//! share one verdict. Such functions are `#[track_caller]`, so they are inlined.

use std::collections::BTreeSet;

use crate::Program;
use crate::ir::{Constant, FunctionFlags, FunctionId, Site, Symbol, Value, ValueKind};
use crate::solver::Calls;

/// The `#[track_caller]` functions that are not the user's. A wrong guess only costs time.
pub fn tracking_functions(
    program: &Program,
    is_own: impl Fn(FunctionId) -> bool,
) -> Vec<FunctionId> {
    let (mut found, mut pending) = (BTreeSet::new(), Vec::new());
    // They take a location as their last argument: a constant, or the one that their caller was given.
    for function in program.functions() {
        pending.extend(callees(program, function, |last| is_location(program, last)));
    }
    while let Some(function) = pending.pop() {
        let definition = program.function(function);
        // The checker knows the functions that start a panic by their names.
        let is_panic = program
            .function_attributes(definition.attributes)
            .flags
            .contains(FunctionFlags::NO_RETURN);
        if definition.body().is_some() && !is_panic && found.insert(function) {
            let count = definition.parameters.len();
            let is_passed_on = |last: Value| matches!(last.kind(), ValueKind::Argument(at) if at as usize + 1 == count);
            pending.extend(callees(program, function, is_passed_on));
        }
    }
    found.into_iter().filter(|&function| !is_own(function)).collect()
}

/// The functions that `caller` calls with a last argument that passes a test.
fn callees(program: &Program, caller: FunctionId, test: impl Fn(Value) -> bool) -> Vec<FunctionId> {
    let Some(body) = program.function(caller).body() else { return Vec::new() };
    let calls = body
        .calls()
        .iter()
        .filter(|&&call| body.arguments(call).last().is_some_and(|&last| test(last)));
    calls.filter_map(|&call| program.callee(Site { caller, call })).collect()
}

/// Whether a value points to a constant that starts with a pointer to the name of a source file.
fn is_location(program: &Program, value: Value) -> bool {
    let pointee = |constant| match *program.constant(constant) {
        Constant::Address(Symbol::Global(global), 0) => program.global(global).initializer,
        _ => None,
    };
    let ValueKind::Const(address) = value.kind() else { return false };
    let Some(Constant::Aggregate(fields)) = pointee(address).map(|it| program.constant(it)) else {
        return false;
    };
    let name = fields.first().and_then(|&field| pointee(field)).map(|it| program.constant(it));
    matches!(name, Some(Constant::Data(name)) if name.ends_with(b".rs\0") || name.ends_with(b".rs"))
}
