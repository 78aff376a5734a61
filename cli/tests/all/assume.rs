//! `--assume`. The fixture stands for users' files, so it must keep working as it is.

use insta::assert_snapshot;

use crate::command::{fails, fixture, stdout, succeeds};

#[test]
fn results_that_rest_on_assumptions_say_so() {
    let (module, file) = (fixture("sensor.ll"), fixture("sensor.assume.ll"));
    assert!(!stdout(&["analyze", &module]).contains("1..=1024"));
    let (text, note) = succeeds(&["analyze", &module, "--assume", &file]);
    assert_snapshot!(text);
    assert_eq!(note, format!("note: the results rest on the assumptions in {file}\n"));

    let json = stdout(&["analyze", &module, "--assume", &file, "--format", "json"]);
    let results: tarski::Results = serde_json::from_str(&json).unwrap();
    let range = |at| results.at(at).find(|fact| fact.kind == "range").unwrap().assumed;
    assert!(range("level:return") && !range("low_bits:return"));

    let (rewritten, note) = succeeds(&["opt", &module, "--assume", &file, "-S", "-o", "-"]);
    assert!(rewritten.contains("range(i32 1, 1025) i32 @level") && note.contains("rest on"));
}

#[test]
fn assumptions_that_do_not_fit_are_reported() {
    let folder = tempfile::tempdir().unwrap();
    let (module, file) = (fixture("sensor.ll"), folder.path().join("facts.ll"));
    let arguments = ["analyze", &module, "--assume", file.to_str().unwrap()];
    for (text, cause) in [
        (
            "declare i64 @read_sensor(ptr)",
            "`read_sensor`: the program declares it with another type",
        ),
        ("declare i32 @read_sensor(ptr, ...)", "with another type"),
        ("declare i32 @level(ptr) nounwind", "`level`: the program defines it"),
        ("define void @log_value(i32) { ret void }", "`log_value`: the assumptions define it"),
        ("\ndeclare void @log_value(i32) nounwnid", "facts.ll:2:30"),
        ("log_value: nounwind", "facts.ll has no `declare` line"),
    ] {
        std::fs::write(&file, text).unwrap();
        let message = fails(&arguments, b"");
        assert!(message.contains(cause), "{message}");
    }
    std::fs::write(&file, "declare void @log_valeu(i32) nounwind").unwrap();
    assert!(succeeds(&arguments).1.contains("declares `log_valeu`, which the program lacks"));
}

#[test]
fn what_is_declared_is_kept() {
    let text = b"declare range(i8 0, 4) i8 @f(ptr nonnull readonly) nounwind memory(read)";
    let assumed = b"declare range(i8 0, 9) i8 @f(ptr align 8) nofree memory(argmem: readwrite)";
    let expected =
        b"declare range(i8 0, 4) i8 @f(ptr nonnull readonly align 8) nounwind nofree memory(argmem: read)";
    let lower = |text: &[u8]| tarski::Module::parse("f.ll", text).unwrap().lower();
    let attributes = |program: &tarski::Program| {
        let f = program.function(program.function_named("f").unwrap());
        let values = [f.result_attributes, f.parameters[0].attributes];
        (*program.function_attributes(f.attributes), values.map(|id| *program.value_attributes(id)))
    };
    let mut program = lower(text);
    tarski::Assumptions::parse("a.ll", assumed).unwrap().apply(&mut program).unwrap();
    assert_eq!(attributes(&program), attributes(&lower(expected)));
}

#[test]
fn assumed_allocators_go_by_the_names_of_their_families() {
    // Each file numbers its own first family alike.
    let text = br#"
        declare void @free(ptr allocptr captures(none)) allockind("free") "alloc-family"="malloc"
        declare ptr @take(i64)
        declare void @give(ptr)
        define i32 @paired(i32 %x) {
          %block = call ptr @take(i64 4)
          store i32 %x, ptr %block
          %y = load i32, ptr %block
          call void @give(ptr %block)
          ret i32 %y
        }
        define void @mixed() {
          %block = call ptr @take(i64 4)
          call void @free(ptr %block)
          ret void
        }"#;
    let on_stack = |family: &str| {
        let assumed = format!(
            r#"declare noalias ptr @take(i64) allockind("alloc,uninitialized") allocsize(0) #0
               declare void @give(ptr allocptr captures(none)) allockind("free") #0
               attributes #0 = {{ nounwind willreturn "alloc-family"="{family}" }}"#
        );
        let mut module = tarski::Module::parse("pool.ll", text).unwrap();
        let mut program = module.lower();
        tarski::Assumptions::parse("a.ll", assumed.as_bytes())
            .unwrap()
            .apply(&mut program)
            .unwrap();
        let solution = tarski::Analysis::standard().check(true).run(program.into()).unwrap();
        module.apply(&solution.edits()).unwrap();
        let listing = module.listing();
        ["paired", "mixed"].map(|name| {
            let code = &listing[solution.program().function_named(name).unwrap().index()];
            !code.iter().any(|line| line.contains("call "))
        })
    };
    assert_eq!(on_stack("pool"), [true, false]);
    assert_eq!(on_stack("malloc"), [true, true]);
}
