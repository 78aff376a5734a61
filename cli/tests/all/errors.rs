//! What the command says of bad input, and how it ends when output fails.

use std::fs;

use insta::assert_snapshot;

use crate::command::{DEMO, command, fails, fixture, path, run_with};

#[test]
fn messages_name_the_cause_and_the_remedy() {
    let bitcode = tarski::load(path(DEMO)).unwrap().to_bitcode();
    let sensor = fixture("sensor.ll");
    let runs: [(&[&str], &[u8]); 15] = [
        (&["analyze", "missing.bc"], b""),
        (&["analyze", "examples"], b""),
        (&["analyze", "-"], b""),
        (&["analyze", "examples/demo.c"], b""),
        (&["analyze", "-"], b"define void @f() {\n  ret i32 \x1b[2J\n}"),
        (&["analyze", "-"], b"define i8 @f() {\n  %x = add i8 %x, 1\n  ret i8 %x\n}"),
        (&["analyze", "-"], &bitcode[..30]),
        (&["analyze", &sensor, &sensor], b""),
        (&["analyze", DEMO, "--function", "enrty"], b""),
        (&["analyze", DEMO, "--trace", "entry:kepe"], b""),
        (&["analyze", "examples/shapes.ll", "--trace", "shapes::at:grid"], b""),
        (&["analyze", DEMO, "--only", "rnage"], b""),
        (&["analyze", DEMO, "--at", "dome.c:3"], b""),
        (&["analyze", &sensor, "--source", "src"], b""),
        (&["opt", &sensor, "-o", "missing/out.bc"], b""),
    ];
    let show = |(arguments, input): (&[&str], &[u8])| {
        format!("$ tarski {}\n{}", arguments.join(" "), fails(arguments, input))
    };
    assert_snapshot!(runs.map(show).join("\n"));
}

#[test]
fn a_missing_libllvm_is_explained() {
    let output = command(&["analyze", DEMO]).env("TARSKI_LIBLLVM", "missing.so").output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.starts_with("error: no usable libLLVM") && message.contains("help: "),
        "{message}"
    );
}

#[test]
fn an_input_beyond_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len(tarski::llvm::MAX_SIZE + 1).unwrap();
    assert!(fails(&["analyze", file.path().to_str().unwrap()], b"").contains("beyond the limit"));
}

#[cfg(unix)]
#[test]
fn corrupt_bitcode_ends_in_status_0_or_1() {
    let bitcode =
        tarski::Module::parse("demo", &fs::read(path(DEMO)).unwrap()).unwrap().to_bitcode();
    let mut crashes = 0;
    for step in 1..=48 {
        let mut corrupt = bitcode.clone();
        corrupt[step * 7919 % bitcode.len()] ^= 1 << (step % 8);
        let output = run_with(&["analyze", "-"], &corrupt);
        let message = String::from_utf8_lossy(&output.stderr);
        let is_refused = output.status.code() == Some(1) && message.contains("  help: ");
        assert!(output.status.success() || is_refused, "step {step}: {output:?}");
        crashes += usize::from(message.contains("libLLVM crashed"));
    }
    assert!(crashes > 0, "no corruption reached the guard");
}

#[test]
fn a_closed_pipe_is_no_failure() {
    for arguments in [&["analyze", DEMO, "--stats"][..], &["opt", DEMO, "-S", "-o", "-"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = command(arguments);
        assert!(
            command.stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap().success()
        );
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported() {
    assert!(fails(&["opt", DEMO, "-o", "/dev/full"], b"").contains("No space left"));
    let full = fs::File::create("/dev/full").unwrap();
    let output = command(&["analyze", DEMO]).stdout(full).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write to standard output"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_midway_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let out = folder.path().join("out.ll");
    fs::write(&out, "old").unwrap();
    let script = r#"ulimit -f 2; exec "$0" opt "$1" -o "$2""#;
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_tarski")]).args([&path(DEMO), &out]);
    let output = shell.output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("error: cannot write"), "{output:?}");
    assert_eq!(fs::read_to_string(&out).unwrap(), "old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
