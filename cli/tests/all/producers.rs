//! Files that were compiled for link-time optimisation.

use std::fs;

use crate::command::{fixture, path, run_with, succeeds};

pub fn compiled(name: &str) -> String {
    fixture(&format!("compiled/{name}"))
}

pub fn bytes(name: &str) -> Vec<u8> {
    fs::read(path(&compiled(name))).unwrap()
}

/// What `opt` says of an input.
fn warnings(input: &[u8]) -> String {
    let output = run_with(&["opt", "-", "-o", "-"], input);
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn an_object_with_two_modules_is_read_whole() {
    // Behind another input, an inline function is kept only if something uses it.
    for before in [&[][..], &[&*fixture("sensor.ll")]] {
        let object = compiled("split.o");
        let (text, _) = succeeds(&[&["opt", "-S", "-o", "-"], before, &[&object]].concat());
        let line = |start, name| text.lines().find(|it| it.starts_with(start) && it.contains(name));
        assert!(line("@_ZTV5Shape =", "@_ZN5ShapeD0Ev").is_some(), "{text}");
        for function in ["@_ZN5ShapeD0Ev(", "@_ZN5Shape5sidesEv(", "@_Z5countP5Shape("] {
            assert!(line("define", function).is_some(), "{function}: {text}");
        }
    }
}

#[test]
fn a_summary_that_the_link_needs_is_missed() {
    let is_missed = |input: &[u8]| warnings(input).contains("summary cannot be written back");
    assert!(is_missed(&bytes("split.o")) && is_missed(&bytes("split-without-calls.o")));
    let (thin, full) = ([("EnableSplitLTOUnit", 0)], [("EnableSplitLTOUnit", 1), ("ThinLTO", 0)]);
    let type_test = "declare i1 @llvm.type.test(ptr, metadata)";
    for (lto, more, code, expected) in [
        (&thin[..], None, "", false),
        (&full, None, "", false),
        (&[], None, type_test, false),
        (&thin, None, type_test, true),
        (&full, None, type_test, true),
        (&full[..1], None, "", true),
        (&thin, Some(("Virtual Function Elim", 0)), "", true),
        (&full, Some(("CFI Canonical Jump Tables", 1)), "", true),
        (&full, Some(("UnifiedLTO", 1)), "", true),
    ] {
        let (mut text, mut ids) = (code.to_owned(), Vec::new());
        for (id, (name, value)) in lto.iter().chain(&more).enumerate() {
            text += &format!("\n!{id} = !{{i32 1, !\"{name}\", i32 {value}}}");
            ids.push(format!("!{id}"));
        }
        text += &format!("\n!llvm.module.flags = !{{{}}}", ids.join(", "));
        assert_eq!(is_missed(text.as_bytes()), expected, "{text}");
    }
}

#[test]
fn an_output_that_is_named_as_an_archive_is_said_to_be_none() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(at("in.a"), crate::files::archive()).unwrap();
    let warning = |output| succeeds(&["opt", &at("in.a"), "-o", &at(output)]).1;
    assert!(warning("out.a").contains("not an object file or archive"));
    assert_eq!(warning("out.bc"), "");
}
