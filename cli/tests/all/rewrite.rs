//! `tarski opt` and `tarski instrument`.

use std::fmt::Write;
use std::fs;

use crate::command::{DEMO, command, fixture, run_with, stdout, succeeds};

#[test]
fn the_form_of_the_output_follows_its_name_and_flag() {
    let (folder, input) = (tempfile::tempdir().unwrap(), fixture("contexts.ll"));
    for (name, flags, start) in
        [("a.ll", &[][..], "; Mod"), ("a.bc", &[], "BC"), ("b.bc", &["-S"], "; Mod")]
    {
        let out = folder.path().join(name);
        assert_eq!(stdout(&[&["opt", "-o", out.to_str().unwrap(), &input], flags].concat()), "");
        assert!(fs::read(out).unwrap().starts_with(start.as_bytes()), "{name}");
    }
}

#[test]
fn modules_pass_through_pipes() {
    let bitcode =
        run_with(&["opt", "--context", "2", &fixture("contexts.ll"), "-o", "-"], b"").stdout;
    let text = run_with(&["opt", "-", "--only", "nounwind", "-S", "-o", "-"], &bitcode).stdout;
    assert!(String::from_utf8(text).unwrap().contains("ret i32 642"));
}

#[test]
fn unoptimised_code_is_prepared_only_when_asked() {
    let (text, warning) = succeeds(&["opt", DEMO, "-S", "-o", "-"]);
    assert!(text.contains("@complain") && warning.contains("add --prepare"), "{warning}");
    let (text, warning) = succeeds(&["opt", DEMO, "--prepare", "-S", "-o", "-"]);
    assert!(
        !text.contains("@complain") && text.contains("!dbg") && warning.is_empty(),
        "{warning}"
    );
}

#[test]
fn a_whole_program_is_linked_from_several_inputs() {
    let main = b"declare i32 @low_bits(i32)
        define i32 @main() { %r = call i32 @low_bits(i32 6) ret i32 %r }";
    let rewrite = |flags: &[&str]| {
        let output = run_with(
            &[&["opt", "-", &fixture("sensor.ll"), "-S", "-o", "-"], flags].concat(),
            main,
        );
        assert!(output.status.success());
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    };
    assert!(!rewrite(&[])[0].contains("ret i32 2"));
    assert!(rewrite(&["--whole-program"])[0].contains("ret i32 2"));
    assert!(!rewrite(&["--whole-program", "--export", "level,low_bits"])[0].contains("ret i32 2"));
    assert!(
        rewrite(&["--whole-program", "--export", "lowbits"])[1]
            .contains("`lowbits`, which is no symbol")
    );
}

#[test]
fn instrumenting_adds_checks_and_keeps_the_code() {
    let (text, stats) = succeeds(&["instrument", DEMO, "--prepare", "--stats", "-S", "-o", "-"]);
    assert!(
        text.contains("demo.c:33: false fact about `off`") && text.contains("call void @complain")
    );
    assert!(stats.contains("\nchecks: ") && !stats.contains("checks: 0"), "{stats}");
}

#[test]
fn stats_are_lines_of_a_name_and_a_value() {
    let (_, stats) =
        succeeds(&["opt", DEMO, "--prepare", "--only", "range", "--stats", "-S", "-o", "-"]);
    let (names, values): (Vec<_>, Vec<_>) =
        stats.lines().map(|it| it.split_once(": ").unwrap()).unzip();
    let expected = "time.read time.lower time.solve time.rewrite time.write facts.range updates waves parallelism stopped";
    assert_eq!(names.join(" "), expected);
    assert!(
        values[..5].iter().all(|time| time.strip_suffix(" ms").unwrap().parse::<f64>().is_ok())
    );
    assert!(values[5..9].iter().all(|number| number.parse::<f64>().unwrap() > 0.0));
    assert_eq!(values[9], "converged");
}

/// Functions that call one another in cycles, and enough of them that waves are shared out.
fn web(count: usize) -> String {
    let mut text =
        String::from("define i32 @main(ptr %p) { %r = call i32 @f0(ptr %p, i32 0) ret i32 %r }\n");
    for i in 0..count {
        let [left, right] = [1, 2].map(|step| (2 * i + step) % count);
        let _ = writeln!(
            text,
            "define internal i32 @f{i}(ptr %p, i32 %x) {{
               %v = load i32, ptr %p
               %y = add i32 %x, {i}
               %z = and i32 %y, 255
               %more = icmp ult i32 %z, %v
               br i1 %more, label %call, label %done
             call:
               %a = call i32 @f{left}(ptr %p, i32 %z)
               %b = call i32 @f{right}(ptr %p, i32 %a)
               ret i32 %b
             done:
               ret i32 %z
             }}"
        );
    }
    text
}

#[test]
fn the_output_does_not_depend_on_threads() {
    let module = tempfile::NamedTempFile::new().unwrap();
    fs::write(&module, web(250)).unwrap();
    for arguments in
        [&["opt", "-", "-o", "-"][..], &["analyze", "-", "--format", "json", "--context", "1"]]
    {
        // Unlike --threads, the variable can ask for more threads than there are cores.
        let [one, two, eight] = ["1", "2", "8"].map(|threads| {
            let stdin = fs::File::open(&module).unwrap();
            command(arguments).env("RAYON_NUM_THREADS", threads).stdin(stdin).output().unwrap()
        });
        assert!(one.status.success() && one.stdout.len() > 10_000);
        assert!(one == two && one == eight, "{arguments:?}");
    }
}

#[test]
fn rewriting_one_function_rests_on_no_edit_of_another() {
    let text = "
        @flag = internal global i32 undef
        @cell = global i32 0
        define internal void @set(ptr %p) {
          store i32 7, ptr @flag
          store i32 1, ptr %p
          ret void
        }
        define internal void @relay(ptr noalias %p) memory(argmem: write, inaccessiblemem: write) {
          call void @fill(ptr %p)
          ret void
        }
        define internal void @fill(ptr %p) {
          store i32 2, ptr %p
          ret void
        }
        define i32 @get() {
          call void @set(ptr @cell)
          call void @relay(ptr @cell)
          %v = load i32, ptr @flag
          ret i32 %v
        }";
    let mut module = tarski::Module::parse("focus", text.as_bytes()).unwrap();
    let program = module.lower();
    let focus = ["set", "fill"].map(|name| program.function_named(name).unwrap());
    tarski::optimize(&mut module, &tarski::Analysis::standard().focus(focus)).unwrap();
    let text = String::from_utf8(module.to_text()).unwrap();
    assert!(text.contains("store i32 7, ptr @flag") && text.contains("load i32"), "{text}");
    assert!(text.contains("store i32 2, ptr @cell") && text.contains("@relay(ptr %p)"), "{text}");
    assert!(!text.contains("memory(argmem: write, inaccessiblemem: write)"), "{text}");
}
