//! Options that ask for too much, and memory that runs out.

use crate::command::run_with;

#[test]
fn contexts_do_not_follow_a_recursion_without_end() {
    let module = b"
        define internal i32 @down(i32 %n, i1 %stop) {
          br i1 %stop, label %done, label %again
        again:
          %less = sub i32 %n, 1
          %r = call i32 @down(i32 %less, i1 %stop)
          ret i32 %r
        done:
          ret i32 %n
        }
        define i32 @entry(i1 %stop) { %r = call i32 @down(i32 5000, i1 %stop) ret i32 %r }";
    let facts = |depth| {
        let output = run_with(&["analyze", "-", "--context", depth], module);
        assert!(output.status.success());
        output.stdout
    };
    assert!(facts("15") != facts("16") && facts("16") == facts("1000"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_more_threads_start_than_there_are_cores() {
    use std::io::{Read, Write};

    let mut child = crate::command::command(&["opt", "-", "-S", "-o", "-", "--threads", "1000"]);
    let mut child = child.spawn().unwrap();
    // The output is more than a pipe holds, so the command waits with all of its threads.
    let module = format!("declare void @{}()", "f".repeat(1 << 21));
    child.stdin.take().unwrap().write_all(module.as_bytes()).unwrap();
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    let threads = std::fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    assert!(child.wait_with_output().unwrap().status.success());
    assert_eq!(threads, std::thread::available_parallelism().unwrap().get().min(1000));
}

#[cfg(target_os = "linux")]
#[test]
fn running_out_of_memory_is_an_error_that_leaves_no_file() {
    use std::fs::{self, File};

    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name);
    // Rust holds the first whole, and libLLVM spells out each element of the second.
    File::create(at("long")).unwrap().set_len(1500 << 20).unwrap();
    fs::write(at("wide"), "@x = global <2000000000 x i8> splat (i8 1)").unwrap();
    fs::write(at("out"), "old").unwrap();
    for input in ["long", "wide"] {
        let mut shell = std::process::Command::new("sh");
        let script = r#"ulimit -d 500000; exec "$0" opt "$1" -o out"#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_tarski"), input]).current_dir(&folder);
        let output = shell.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(1), "{message}");
        assert!(message.starts_with("error: out of memory\n  help: "), "{message}");
        assert_eq!(fs::read_to_string(at("out")).unwrap(), "old");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 3);
    }
}
