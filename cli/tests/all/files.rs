//! Where `-o` writes, and where it refuses to.

use std::fs::{self, File};

use crate::command::{command, fails, fixture, path, stdout};

fn module() -> tarski::Module {
    tarski::load(path(&fixture("sensor.ll"))).unwrap()
}

/// An archive with one module.
pub fn archive() -> Vec<u8> {
    let bitcode = module().to_bitcode();
    let header =
        format!("!<arch>\n{:16}{1:<12}{1:<6}{1:<6}{1:<8}{2:<10}`\n", "a/", 0, bitcode.len());
    [header.as_bytes(), &bitcode].concat()
}

#[test]
fn an_input_is_replaced_only_by_its_own_kind() {
    let folder = tempfile::tempdir().unwrap();
    let files = [
        ("bitcode", module().to_bitcode()),
        ("text", module().to_text()),
        ("archive", archive()),
        ("assumed", fs::read(path(&fixture("sensor.assume.ll"))).unwrap()),
        ("demo.ll", fs::read(path("examples/demo.ll")).unwrap()),
        ("demo.c", fs::read(path("examples/demo.c")).unwrap()),
    ];
    for (line, is_allowed) in [
        ("report bitcode -o bitcode", false),
        ("report text -o ./text", false),
        ("report - -o bitcode", false),
        ("report text --assume assumed -o assumed", false),
        ("report demo.ll -o demo.c", false),
        ("opt bitcode -S -o bitcode", false),
        ("opt text -o text", false),
        ("opt archive -o archive", false),
        ("opt archive -S -o archive", false),
        ("opt text --assume assumed -S -o assumed", false),
        ("instrument text -o text", false),
        ("opt bitcode -o bitcode", true),
        ("opt - -o bitcode", true),
        ("opt text -S -o text", true),
        ("opt text -o archive", true),
    ] {
        files.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
        let stdin = File::open(folder.path().join("bitcode")).unwrap();
        let mut command = command(&line.split(' ').collect::<Vec<_>>());
        let output = command.current_dir(&folder).stdin(stdin).output().unwrap();
        let is_refused = String::from_utf8_lossy(&output.stderr).contains("would replace it");
        let is_kept = files.iter().all(|it| fs::read(folder.path().join(it.0)).unwrap() == it.1);
        assert_eq!(
            (output.status.success(), !is_refused, !is_kept),
            (is_allowed, is_allowed, is_allowed),
            "{line}: {output:?}"
        );
    }
}

#[cfg(unix)]
#[test]
fn dangling_links_are_followed_and_a_circle_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name| folder.path().join(name).to_str().unwrap().to_owned();
    fs::create_dir(at("below")).unwrap();
    for (link, target) in [("first", "below/second"), ("below/second", "../new"), ("own", "own")] {
        std::os::unix::fs::symlink(target, at(link)).unwrap();
    }
    stdout(&["opt", &fixture("sensor.ll"), "-o", &at("first")]);
    assert!(fs::read(at("new")).unwrap().starts_with(b"BC"));
    assert!(fails(&["opt", &fixture("sensor.ll"), "-o", &at("own")], b"").contains("cannot write"));
    for link in ["first", "below/second", "own"] {
        assert!(fs::symlink_metadata(at(link)).unwrap().is_symlink(), "{link}");
    }
}

#[cfg(unix)]
#[test]
fn an_open_descriptor_is_written_where_it_stands() {
    use std::io::Write;

    let input = fixture("sensor.ll");
    let text = stdout(&["opt", &input, "-S", "-o", "-"]);
    for (name, appends) in [("/dev/stdout", true), ("/dev/stdout", false), ("/dev/fd/1", true)] {
        let log = tempfile::NamedTempFile::new().unwrap();
        let mut file = File::options().write(true).append(appends).open(&log).unwrap();
        file.write_all(b"before\n").unwrap();
        let mut command = command(&["opt", &input, "-S", "-o", name]);
        assert!(command.stdout(file.try_clone().unwrap()).status().unwrap().success());
        file.write_all(b"after\n").unwrap();
        assert_eq!(fs::read_to_string(&log).unwrap(), format!("before\n{text}after\n"), "{name}");
    }
}
