//! Each fault runs in a child, since the guard ends the process.

use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::{env, fs, thread};

use super::{Limits, Messages, Unfinished, install, watch};

const FAULT: &str = "TARSKI_TEST_FAULT";

#[test]
fn each_fault_ends_in_a_message_and_status_1_and_leaves_no_file() {
    if let Ok(fault) = env::var(FAULT) {
        return child(&fault);
    }
    for (fault, message) in [
        ("watched abort", "crashed"),
        ("watched exit", "crashed"),
        ("watched overflow", "crashed"),
        ("watched allocate", "too large"),
        ("watched hang", "timed out"),
        ("abort", "aborted"),
        ("exhaust", "out of memory"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut child = Command::new(env::current_exe().unwrap());
        child.arg("each_fault").env(FAULT, fault).env("RUST_BACKTRACE", "0");
        let output = child.current_dir(&folder).output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{fault}");
        assert!(output.stderr.ends_with(message.as_bytes()), "{fault}: {output:?}");
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 0, "{fault}");
    }
}

fn child(fault: &str) {
    install("out of memory".into(), "aborted".into());
    let _unfinished = Unfinished::new(Path::new("unfinished")).unwrap();
    fs::write("unfinished", "half").unwrap();
    let Some(fault) = fault.strip_prefix("watched ") else {
        return thread::scope(|scope| _ = scope.spawn(|| commit(fault)));
    };
    let _mapped_before = black_box(Vec::<u8>::with_capacity(1 << 30));
    let messages = Messages {
        crash: "crashed".into(),
        beyond_memory: "too large".into(),
        beyond_time: "timed out".into(),
    };
    watch(messages, Some(Limits { cpu_seconds: 1, bytes: 256 << 20 }), || {
        // SAFETY: the block is never used. This is how libLLVM allocates.
        assert!(!black_box(unsafe { libc::malloc(64 << 20) }).is_null());
        commit(fault)
    })
}

fn commit(fault: &str) {
    match fault {
        "abort" => std::process::abort(),
        "exit" => std::process::exit(3),
        "overflow" => commit(black_box(fault)),
        "allocate" => drop(black_box(Vec::<u8>::with_capacity(3 << 30))),
        "exhaust" => drop(black_box(Vec::<u8>::with_capacity(isize::MAX as usize))),
        _ => while black_box(true) {},
    }
    black_box(());
}
