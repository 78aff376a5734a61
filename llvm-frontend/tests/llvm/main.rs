//! The frontend, through its public API.

mod apply;
mod host;
mod inputs;
#[cfg(unix)]
mod instrument;
mod lower;
mod random;
mod source;

use tarski_ir::{FunctionId, Program};
use tarski_llvm::Module;

/// One of every construct that is hard to lower or to edit.
const CONSTRUCTS: &str = include_str!("constructs.ll");
/// A function with debug information.
const DEBUG: &str = include_str!("debug.ll");

fn parse(text: &str) -> Module {
    Module::parse("test.ll", text.as_bytes()).unwrap_or_else(|error| panic!("{error}"))
}

/// A module, its program, and the function named `f`.
fn lowered(text: &str) -> (Module, Program, FunctionId) {
    let mut module = parse(text);
    let program = module.lower();
    let function = program.function_named("f").expect("the module has an `f`");
    (module, program, function)
}

fn text_of(module: &Module) -> String {
    String::from_utf8(module.to_text()).unwrap()
}
