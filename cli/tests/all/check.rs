//! `tarski check`: its verdicts, its outputs and its options.

use std::collections::BTreeMap;
use std::fs;

use serde_json::Value;

use crate::command::{fails, path, run_with};

const STACK: &str = "examples/stack.ll";

/// The exit status, standard output and standard error.
fn check(arguments: &[&str], input: &str) -> (i32, String, String) {
    let output = run_with(&[&["check"], arguments].concat(), input.as_bytes());
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn json(arguments: &[&str], input: &str) -> Value {
    let (_, stdout, stderr) =
        check(&[arguments, &["--unknown", "--format", "json"]].concat(), input);
    serde_json::from_str(&stdout).expect(&stderr)
}

/// Each finding as `verdict kind`.
fn verdicts(arguments: &[&str], input: &str) -> Vec<String> {
    let found = json(arguments, input);
    let each = found["findings"].as_array().unwrap().iter();
    each.map(|it| format!("{} {}", it["verdict"].as_str().unwrap(), it["kind"].as_str().unwrap()))
        .collect()
}

/// `// fails: KIND` wants a failure on its line, and `// may fail: KIND` any finding. A kind with a
/// question mark is allowed. Any other finding is a false alarm.
#[test]
fn cases_get_the_verdicts_in_their_comments() {
    let files =
        path("cli/tests/cases/check").read_dir().unwrap().map(|entry| entry.unwrap().path());
    let sources: Vec<_> = files
        .filter(|it| ["c", "cpp", "rs"].iter().any(|end| it.extension().unwrap() == *end))
        .collect();
    assert!(sources.len() > 10);
    let mut wrong = Vec::new();
    for source in sources {
        let module = source.with_extension("ll");
        let scope: &[_] = if source.extension().unwrap() == "rs" {
            &["--only", "assertion"]
        } else {
            &["--whole-program"]
        };
        let found = json(&[&[module.to_str().unwrap()], scope].concat(), "");
        let key = |it: &Value| {
            (it["place"]["line"].as_u64().unwrap(), it["kind"].as_str().unwrap().to_owned())
        };
        let mut found: BTreeMap<_, _> =
            found["findings"].as_array().unwrap().iter().map(|it| (key(it), it)).collect();
        for (line, text) in (1..).zip(fs::read_to_string(&source).unwrap().lines()) {
            let Some((comment, kinds)) =
                text.rsplit_once("// ").and_then(|it| it.1.split_once(": "))
            else {
                continue;
            };
            for kind in kinds.split(", ").filter(|_| ["fails", "may fail"].contains(&comment)) {
                let finding = found.remove(&(line, kind.trim_end_matches('?').to_owned()));
                if !kind.ends_with('?')
                    && finding.is_none_or(|it| comment == "fails" && it["verdict"] != "fails")
                {
                    wrong.push(format!("{}:{line} misses {kind}", source.display()));
                }
            }
        }
        wrong.extend(found.keys().map(|(line, kind)| {
            format!("{}:{line} has a false alarm of {kind}", source.display())
        }));
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn text_shows_the_lines_that_lead_to_a_fault() {
    let (status, text, notes) = check(&[STACK, "--whole-program", "--unknown"], "");
    assert_eq!(status, 3);
    assert!(notes.contains("-O0 code does not show"), "{notes}");
    insta::assert_snapshot!(text);
}

#[test]
fn only_denied_findings_set_the_status() {
    let status =
        |arguments: &[&str]| check(&[&[STACK, "--whole-program"], arguments].concat(), "").0;
    assert_eq!(status(&["--only", "bounds", "--unknown"]), 0);
    assert_eq!(status(&["--only", "bounds", "--deny", "unknown"]), 3);
    assert_eq!(status(&["--function", "push"]), 0);
    assert_eq!(status(&["--function", "main"]), 3);
}

#[test]
fn sarif_has_rules_levels_places_and_flows() {
    let (_, text, _) = check(&[STACK, "--whole-program", "--unknown", "--format", "sarif"], "");
    let log: Value = serde_json::from_str(&text).unwrap();
    let (run, line) = (&log["runs"][0], |it: &Value| {
        it["physicalLocation"]["region"]["startLine"].as_u64().unwrap()
    });
    assert_eq!(
        (log["version"].as_str(), run["tool"]["driver"]["rules"].as_array().unwrap().len()),
        (Some("2.1.0"), 8)
    );
    let results = run["results"].as_array().unwrap().iter().map(|it| {
        let steps = it["codeFlows"][0]["threadFlows"][0]["locations"].as_array().unwrap();
        let steps: Vec<_> = steps.iter().map(|step| line(&step["location"])).collect();
        (
            it["ruleId"].as_str().unwrap(),
            it["level"].as_str().unwrap(),
            line(&it["locations"][0]),
            steps,
        )
    });
    let expected =
        [("freed", "error", 18, vec![14, 17, 18]), ("bounds", "warning", 10, vec![14, 16, 10])];
    assert_eq!(results.collect::<Vec<_>>(), expected);
}

#[test]
fn json_reads_back_and_is_the_same_on_any_number_of_threads() {
    let found = json(&[STACK, "--threads", "1"], "");
    assert_eq!(found, json(&[STACK, "--threads", "4"], ""));
    let read: tarski::check::Findings = serde_json::from_value(found.clone()).unwrap();
    assert_eq!(serde_json::to_value(read).unwrap(), found);
}

#[test]
fn a_baseline_hides_findings_that_have_moved_and_not_new_ones() {
    let folder = tempfile::tempdir().unwrap();
    let module = fs::read_to_string(path(STACK)).unwrap();
    let moved = module.replace("line: 18", "line: 28").replace("line: 10", "line: 12")
        + "define i8 @new(i8 noundef %x) {\n %q = udiv i8 %x, 0\n ret i8 %q\n}";
    for format in ["json", "sarif"] {
        let baseline = folder.path().join(format);
        fs::write(&baseline, check(&["-", "--unknown", "--format", format], &module).1).unwrap();
        let arguments = ["-", "--baseline", baseline.to_str().unwrap()];
        assert_eq!(check(&[&arguments[..], &["--deny", "unknown"]].concat(), &module).0, 0);
        assert_eq!(verdicts(&arguments, &moved), ["fails division"]);
    }
}

const LIBRARY: &str = "define i32 @get(ptr noundef %p, i64 noundef %i) {
  %at = getelementptr inbounds i32, ptr %p, i64 %i
  %x = load i32, ptr %at
  ret i32 %x
}";

#[test]
fn preconditions_are_trusted_of_outside_callers_and_asked_of_the_others() {
    let found = json(&["-"], LIBRARY);
    assert_eq!(
        (&found["unknown_for_arguments"], &found["findings"][0]["cause"]["name"]),
        (&3.into(), &"arguments".into())
    );
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "declare i32 @get(ptr dereferenceable(16), i64 range(i64 0, 4))").unwrap();
    let arguments = ["-", "--assume", file.path().to_str().unwrap()];
    assert_eq!(verdicts(&arguments, LIBRARY), [""; 0]);
    let caller =
        "define void @f() {\n %s = alloca i32\n call i32 @get(ptr %s, i64 4)\n ret void\n}";
    assert_eq!(
        verdicts(&arguments, &(LIBRARY.to_owned() + caller)),
        ["fails bounds", "fails overflow"]
    );
}

#[test]
fn a_named_function_is_a_failure() {
    let module = "declare void @die()
        define void @f(i1 noundef %bad) {\n br i1 %bad, label %a, label %b\na:\n call void @die()\n br label %b\nb:\n ret void\n}";
    assert_eq!(verdicts(&["-"], module), [""; 0]);
    assert_eq!(verdicts(&["-", "--fail", "die"], module), ["unknown assertion"]);
}

#[test]
fn optimised_code_may_compute_poison_and_go_on() {
    let module = "declare void @llvm.trap()
        define i8 @f(i8 noundef %x) MARK {\n %unused = shl i8 %x, 9\n call void @llvm.trap()\n unreachable\n}";
    assert_eq!(verdicts(&["-"], &module.replace("MARK", "")), ["fails shift"]);
    let optimised = module.replace("MARK", "local_unnamed_addr");
    assert_eq!(verdicts(&["-"], &optimised), ["fails assertion", "unknown shift"]);
    assert!(check(&["-"], &optimised).2.contains("this code is optimised"));
}

#[test]
fn names_stay_text() {
    let module =
        "define i8 @\"\\1B[2J\\0Aerror\"(i8 noundef %x) {\n %q = udiv i8 1, %x\n ret i8 %q\n}";
    for format in ["text", "json", "sarif"] {
        let (_, text, _) = check(&["-", "--unknown", "--format", format], module);
        assert!(
            text.contains("2J") && !text.contains('\x1b') && !text.contains("\nerror"),
            "{text}"
        );
    }
}

#[test]
fn mistakes_are_named() {
    for (option, value, message) in [
        ("--only", "bonds", "there is no kind of obligation `bonds`"),
        ("--fail", "pushh", "did you mean `push`?"),
        ("--baseline", STACK, "is no baseline"),
        ("--baseline", "docs/results.schema.json", "it has no list of findings"),
    ] {
        let error = fails(&["check", STACK, option, value], b"");
        assert!(error.contains(message), "{error}");
    }
}
