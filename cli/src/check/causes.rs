//! Why an obligation is unknown, and what the user can do about it.

use super::{Cause, Reason};
use crate::Names;
use crate::ir::Symbol;

pub(crate) fn reason(names: &Names, cause: Cause) -> Reason {
    let (name, text, remedy): (_, String, _) = match cause {
        Cause::Paths => (
            "paths",
            "it holds on some paths only, or by a relation that was not found".into(),
            "test the value just before it is used",
        ),
        Cause::Loop => (
            "loop",
            "a value changes in a loop, and only some iterations may be at fault".into(),
            "compare the value with its bound in the loop",
        ),
        Cause::Arguments(function) => (
            "arguments",
            format!("`{}` is exported, and may get any arguments", names.short_name(function)),
            "state its preconditions with --assume, or link its callers and add --whole-program",
        ),
        Cause::CommandLine => ("command-line", "a value comes from the command line".into(), "test the value before it is used"),
        Cause::Outside(function) => (
            "outside",
            format!("`{}` has no body here, and may give anything", names.short_name(function)),
            "test what it gives, link its definition, or describe it with --assume",
        ),
        Cause::Declared(global) => (
            "declared",
            format!("`{}` may be defined elsewhere", names.describe_symbol(Symbol::Global(global))),
            "link its definition and add --whole-program",
        ),
        Cause::Allocation(function) => (
            "allocation",
            format!("`{}` may fail", names.short_name(function)),
            "test its result, or declare that `nonnull` with --assume",
        ),
        Cause::Callers => (
            "callers",
            "a large or recursive function is judged once for all its callers".into(),
            "test its arguments where it starts, or try --context 1",
        ),
        Cause::Call => ("call", "a value comes from a large, recursive or indirect call".into(), "test the result where it is used"),
        Cause::Freeing => (
            "freeing",
            "a block has been handed to code that may free it".into(),
            "link that code, or declare its functions `nofree` with --assume",
        ),
        Cause::Memory => (
            "memory",
            "a value is loaded from memory that other code can reach".into(),
            "load it into a local variable, and test that",
        ),
        Cause::Limit => ("limit", "a function is too complex to follow".into(), "split it into smaller ones"),
        _ => (
            "operation",
            "a value comes from an operation that is not modelled, such as one on floats, vectors or addresses as integers".into(),
            "test the result where it is used",
        ),
    };
    Reason { name: name.into(), text, remedy: remedy.into() }
}
