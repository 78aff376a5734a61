//! The text of `tarski analyze`, its filters, and what it says on standard error.

use insta::assert_snapshot;

use crate::command::{DEMO, command, fixture, path, stdout, succeeds};

const SHAPES: &str = "examples/shapes.ll";

/// The names of the functions that are shown.
fn functions(arguments: &[&str]) -> Vec<String> {
    let json = stdout(&[&["analyze", "--format", "json"], arguments].concat());
    let results: tarski::Results = serde_json::from_str(&json).unwrap();
    results.functions.into_iter().map(|function| function.place.function).collect()
}

#[test]
fn c() {
    let (facts, notes) = succeeds(&["analyze", DEMO]);
    assert_snapshot!(facts);
    assert!(notes.starts_with("note: every function is `optnone`"), "{notes}");
}

#[test]
fn cpp() {
    assert_snapshot!(stdout(&["analyze", SHAPES]));
}

#[test]
fn rust() {
    assert_snapshot!(stdout(&["analyze", "--prepare", "examples/digits.ll"]));
}

#[test]
fn a_debug_build_of_rust_is_prepared_to_be_looked_at_and_not_to_be_rewritten() {
    let digits = "examples/digits.ll";
    let (facts, notes) = succeeds(&["analyze", digits]);
    assert_eq!(facts, stdout(&["analyze", "--prepare", digits]));
    assert!(notes.starts_with("note: variables are in stack slots"), "{notes}");
    let (module, warnings) = succeeds(&["opt", "-S", digits, "-o", "-"]);
    assert!(module.contains("alloca") && warnings.contains("add --prepare"), "{warnings}");
}

#[test]
fn unoptimised_code_that_is_linked_with_other_code_gets_a_note() {
    let notes = succeeds(&["analyze", DEMO, &fixture("sensor.ll")]).1;
    assert!(notes.contains("note: 6 functions are `optnone`; add --prepare"), "{notes}");
}

#[test]
fn contexts_are_shown_apart() {
    assert_snapshot!(stdout(&["analyze", DEMO, "--context", "1", "--function", "clamp"]));
}

#[test]
fn without_debug_information_values_have_their_ir_names() {
    assert_snapshot!(stdout(&["analyze", &fixture("claims.ll")]));
}

#[test]
fn minor_facts_are_behind_a_flag() {
    let (some, all) = (stdout(&["analyze", DEMO]), stdout(&["analyze", DEMO, "--all"]));
    assert!(some.contains("left out") && !some.contains("%cmp"), "{some}");
    assert!(!all.contains("left out") && all.contains("%cmp"), "{all}");
}

#[test]
fn functions_are_chosen_by_symbol_name_or_glob() {
    let index = ["shapes::index(unsigned int, unsigned int)"];
    for name in
        ["_ZN6shapesL5indexEjj", index[0], "shapes::index", "index", "*::ind?x(*", "_ZN6shapesL*"]
    {
        assert_eq!(functions(&[SHAPES, "--function", name]), index, "{name}");
    }
    assert_eq!(functions(&[SHAPES, "--function", "at"]).len(), 2);
    assert_eq!(
        functions(&[DEMO, "--function", "s*", "--function", "entry"]),
        ["entry", "sum", "stash"]
    );
    assert_eq!(
        functions(&["examples/digits.ll", "--function", "digits::nibble"]),
        ["digits::nibble"]
    );
}

#[test]
fn facts_are_chosen_by_line_and_kind() {
    for line in ["demo.c:33", "examples/demo.c:33"] {
        assert_eq!(
            stdout(&["analyze", DEMO, "--at", line, "--only", "range,liveness"]),
            "entry  demo.c:32\n  off  demo.c:33  10..=17\n\n\
             2 new facts in 1 function; 1 minor one left out (--all shows them)\n"
        );
    }
}

#[test]
fn functions_are_chosen_by_folder() {
    let folder = tempfile::tempdir().unwrap();
    let library = folder.path().join("library.ll");
    let text = std::fs::read_to_string(path(SHAPES)).unwrap();
    std::fs::write(&library, text.replace("directory: \".\"", "directory: \"/usr/include\""))
        .unwrap();
    let both = [DEMO, library.to_str().unwrap(), "--source"];
    assert_eq!(functions(&[&both[..], &["."]].concat()), functions(&[DEMO]));
    assert_eq!(functions(&[&both[..], &["/usr/include"]].concat()), functions(&[SHAPES]));
}

#[test]
fn colour_is_used_only_where_it_is_wanted() {
    let is_coloured = |variables: &[&str]| {
        let mut analyze = command(&["analyze", DEMO]);
        analyze
            .envs(variables.iter().map(|name| (name, "1")))
            .output()
            .unwrap()
            .stdout
            .contains(&0x1b)
    };
    assert!(!is_coloured(&[]));
    assert!(is_coloured(&["CLICOLOR_FORCE"]));
    assert!(!is_coloured(&["CLICOLOR_FORCE", "NO_COLOR"]));
}

#[test]
fn control_characters_never_reach_the_terminal() {
    let odd = fixture("odd-names.ll");
    let text = stdout(&["analyze", &odd, "--all"]);
    assert!(text.contains(r"\u{1b}[31mred\u{7}\u{9b}\u{7f}\u{202e}"), "{text}");
    let json = stdout(&["analyze", &odd, "--format", "json"]);
    for output in [text, json] {
        assert!(
            !output.contains(|c: char| c != '\n' && c.is_control() || c == '\u{202e}'),
            "{output:?}"
        );
    }
    assert_eq!(functions(&[&odd])[0], "\x1b[31mred\x07\u{9b}\x7f\u{202e}");
}

#[test]
fn a_run_that_stopped_early_says_so() {
    let (text, stats) = succeeds(&["analyze", DEMO, "--budget", "3", "--stats"]);
    assert!(text.contains("stopped early (budget)"), "{text}");
    assert!(stats.contains("\nstopped: budget\n"), "{stats}");
    let (_, warning) =
        succeeds(&["opt", &fixture("contexts.ll"), "--budget", "1", "-S", "-o", "-"]);
    assert!(warning.starts_with("warning: stopped early"), "{warning}");
}

#[test]
fn max_values_bounds_sets() {
    let high = |count| stdout(&["analyze", DEMO, "--function", "clamp", "--max-values", count]);
    assert!(high("2").contains("one of {4, 7}") && !high("1").contains("one of"));
}

#[test]
fn a_trace_shows_each_change() {
    let trace = |position| succeeds(&["analyze", DEMO, "--trace", position]).1;
    let pointer = trace("stash:q");
    assert!(pointer.contains("  stash:q  captures  "), "{pointer}");
    let function = trace("stash");
    assert!(function.contains("  stash  noreturn  may fail / may fail"), "{function}");
    let value = trace("entry:%call");
    assert!(
        value.contains("tracing what feeds") && value.contains("  clamp:return  outcome  "),
        "{value}"
    );
}

#[test]
fn help_has_an_example_for_each_command_and_completions_name_them() {
    let (help, script) = (stdout(&["--help"]), stdout(&["completions", "bash"]));
    let list = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = list.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.contains(&"analyze"));
    for name in commands.into_iter().filter(|&name| name != "help") {
        let help = stdout(&[name, "--help"]);
        let examples = help.split_once("Example").map_or("", |(_, examples)| examples);
        assert!(examples.contains(&format!("tarski {name} ")) && script.contains(name), "{name}");
    }
}
