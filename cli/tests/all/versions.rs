//! Which libLLVM reads a file, and what is said where none can.

use std::io::Write;

use tarski::Module;
use tarski::ir::{Constant, GlobalId, ValueFlags};
use tarski::llvm::Library;

use crate::command::{DEMO, command};
use crate::producers::bytes;

/// Only LLVM 23 parses it, and it does not name its producer.
const UNNAMED: &[u8] = b"define float @f() { ret float 1.1 }";

/// What `opt` makes of an input, and what it says. With a version, it has no other libLLVM.
fn opt(only: Option<u32>, arguments: &[&str], input: &[u8]) -> (Option<Vec<u8>>, String) {
    let mut command = command(&[&["opt", "-", "-o", "-"], arguments].concat());
    match only.map(|major| Library::of_version(major, "the test", None).unwrap()) {
        Some(library) => command.env("TARSKI_LIBLLVM", library.path().unwrap()),
        None => command.env_remove("TARSKI_LIBLLVM"),
    };
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(matches!(output.status.code(), Some(0 | 1)), "{output:?}");
    (output.status.success().then_some(output.stdout), String::from_utf8(output.stderr).unwrap())
}

fn refusal(input: &[u8]) -> String {
    let (output, message) = opt(Some(22), &[], input);
    assert_eq!(output, None);
    message
}

/// The version that writes the output, and the warnings.
fn writer(only: Option<u32>, arguments: &[&str], input: &[u8]) -> (u32, String) {
    let (output, message) = opt(only, arguments, input);
    (tarski::llvm::latest_producer(&[("output", &output.expect(&message))]).unwrap().0, message)
}

fn text_from(producer: &str) -> Vec<u8> {
    String::from_utf8(bytes("newer.ll")).unwrap().replace("clang version 23", producer).into()
}

/// Bitcode from LLVM 23 that says 24.
fn bitcode_from_24() -> Vec<u8> {
    let mut bitcode = bytes("newer.bc");
    // The low bits of the sixth character of the producer's name.
    bitcode[20] ^= 0xf0;
    bitcode
}

#[test]
fn a_library_that_is_needed_and_missing_is_named() {
    for name in ["newer.bc", "newer.ll"] {
        let message = refusal(&bytes(name));
        assert!(message.contains("no usable libLLVM 23, which <stdin> needs"), "{message}");
        assert!(message.contains("help: install LLVM 23"), "{message}");
    }
    for text in [UNNAMED, &text_from("clang version 22"), &text_from("Apple clang version 23")] {
        let message = refusal(text);
        assert!(
            message.starts_with("error: invalid IR") && message.contains("of 23 if"),
            "{message}"
        );
    }
}

#[test]
fn a_newer_llvm_is_named() {
    for (input, kind) in [(bitcode_from_24(), "bitcode"), (text_from("clang version 24"), "IR")] {
        let message = refusal(&input);
        assert!(message.contains(&format!("{kind} from LLVM 24,")), "{message}");
        assert!(message.contains("LLVM 23 or older"), "{message}");
    }
}

#[test]
fn newer_bitcode_that_can_be_read_gets_a_warning() {
    // The first block names the producer, and its second word is its length.
    let first_end = |bitcode: &[u8]| 12 + 4 * usize::from(bitcode[8]);
    let (newer, own) = (bitcode_from_24(), bytes("split.o"));
    let relabelled = [&newer[..first_end(&newer)], &own[first_end(&own)..]].concat();
    assert!(writer(Some(22), &[], &relabelled).1.contains("from LLVM 24,"));
    assert!(!writer(Some(22), &[], &own).1.contains("from LLVM"));
}

#[test]
#[ignore = "needs libLLVM 23"]
fn new_forms_are_lowered_as_the_old_ones() {
    let text = b"@lanes = constant <2 x i32> splat (i32 3)
        @zeros = constant <2 x float> zeroinitializer
        declare void @f(ptr dead_on_return(4))";
    let program = Module::parse("forms.ll", text).unwrap().lower();
    let initializer = |at| program.constant(program.global(GlobalId::new(at)).initializer.unwrap());
    assert!(matches!(initializer(0), Constant::Aggregate(lanes) if lanes.len() == 2));
    assert!(matches!(initializer(1), Constant::Zero));
    let parameter = &program.function(program.function_named("f").unwrap()).parameters[0];
    assert!(program.value_attributes(parameter.attributes).flags.contains(ValueFlags::CLOBBERED));
}

#[test]
#[ignore = "needs libLLVM 23"]
fn the_oldest_library_that_reads_all_inputs_writes_the_output() {
    let (old, _) = opt(Some(22), &[], b"define void @g() { ret void }");
    let (old, new) = (old.unwrap(), bytes("newer.bc"));
    for (others, input, expected) in [
        (&[][..], &*old, 22),
        (&[], b"define void @g() { ret void }", 22),
        (&[], &new, 23),
        (&[], &bytes("newer.ll"), 23),
        (&[], UNNAMED, 23),
        (&["--prepare", DEMO], &new, 23),
    ] {
        let (version, message) = writer(None, others, input);
        assert_eq!(version, expected, "{message}");
        assert!(!message.contains("can read the output"), "{message}");
    }
    let (version, message) = writer(Some(23), &[], &old);
    assert!(version == 23 && message.contains("only LLVM 23 or later can read"), "{message}");
    let (version, message) = writer(None, &[], &bitcode_from_24());
    assert!(version == 23 && message.contains("from LLVM 24,"), "{message}");
}
