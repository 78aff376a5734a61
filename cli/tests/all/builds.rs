//! What `link` and `check -p` say before they need a compiler. `cargo xtask builds` tests the rest.

use std::fs;

use crate::command::{fails, run_with};

#[test]
fn a_database_that_cannot_be_used_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    let name = folder.path().to_str().unwrap();
    assert!(fails(&["check", "-p", name], b"").contains("CMAKE_EXPORT_COMPILE_COMMANDS"));
    let entry = |rest: &str| format!("\u{feff}[{{\"directory\": \"gone\", {rest}}}]\r\n");
    for (json, inputs, cause) in [
        ("[".into(), &[][..], "EOF while parsing"),
        ("[]".into(), &[], "lists no source in C or C++"),
        (entry(r#""command": "cc""#), &[], "missing field `file`"),
        (entry(r#""file": "a.c", "command": "cc 'a.c""#), &[], "a.c has no valid command"),
        (entry(r#""file": "a.S", "arguments": ["cc"]"#), &[], "lists no source in C or C++"),
        (entry(r#""file": "a.c", "arguments": ["cc"]"#), &["b.c"], "has no source at b.c"),
        (entry(r#""file": "a.c", "arguments": ["cc"]"#), &[], "gone does not exist"),
    ] {
        fs::write(folder.path().join("compile_commands.json"), json).unwrap();
        let message = fails(&[&["check", "-p", name], inputs].concat(), b"");
        assert!(message.contains(cause), "{message}");
    }
    assert!(fails(&["analyze", name], b"").contains("give it to `tarski check -p`"));
    assert_eq!(run_with(&["check"], b"").status.code(), Some(2));
}

#[test]
fn a_link_command_that_cannot_be_used_is_explained() {
    assert_eq!(run_with(&["link"], b"").status.code(), Some(2));
    for (command, cause) in [
        (&["no-such-clang", "a.o"][..], "cannot run `no-such-clang`"),
        (&["no/ld.lld", "a.o"], "cannot run `no/ld.lld`"),
        (&["ld.lld", "a\n.o"], "has a line break"),
        (&[env!("CARGO"), "a.o"], "neither clang nor ld.lld"),
    ] {
        let message = fails(&[&["link", "--"], command].concat(), b"");
        assert!(message.contains(cause), "{message}");
    }
}
