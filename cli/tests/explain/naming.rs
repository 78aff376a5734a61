//! Explanations call things what the source does.

use tarski::{Analysis, Analyzed};

use crate::{analyze_text, root};

const EXPRESSIONS: &str = "cli/tests/fixtures/compiled/expressions.ll";

fn prepared(path: &str) -> Analyzed {
    let mut module = tarski::load(root().join(path)).unwrap();
    module.prepare().unwrap();
    tarski::analyze(&mut module, &Analysis::standard()).unwrap()
}

/// What the verdict on a value starts with, between its backticks.
fn name(analyzed: &mut Analyzed, position: &str) -> String {
    let verdict = analyzed.why(position, "noundef").unwrap().verdict;
    verdict.split('`').nth(1).unwrap_or_else(|| panic!("{verdict}")).into()
}

#[test]
fn a_temporary_is_spelled_as_the_expression_that_computes_it() {
    let mut analyzed = prepared(EXPRESSIONS);
    for (function, expected) in [
        ("inherited", "node->next->tag"),
        ("element", "node->cells[i + 1]"),
        ("constant_element", "node.cells[3]"),
        ("two_dimensions", "node->grid[i][j]"),
        ("of_union", "node->byte"),
        ("of_global", "root.next[2].word"),
        ("of_parameter", "pair.second - 1"),
        ("address", "&node->cells[i]"),
        ("pointee", "**pointer"),
        ("brackets", "(a + b) * (a - (b - a)) >> 2"),
        ("comparison", "a % 3 < 4000000000"),
        ("widened", "(int64_t)a"),
        ("c_call", "puts(\"hello\")"),
        ("cpp_call", "weigh(…) + 1"),
        ("cast", "<result>"),
        ("bit_field", "<result>"),
    ] {
        let why = analyzed.why(&format!("{function}:return"), "noundef").unwrap();
        let first = &why.support.iter().chain(&why.chain).next().unwrap().text;
        assert!(first.starts_with(&format!("{function} returns `{expected}`")), "{first}");
    }
}

#[test]
fn what_has_no_expression_is_named_by_its_part_or_its_place() {
    let mut analyzed = prepared(EXPRESSIONS);
    assert_eq!(name(&mut analyzed, "doubled:arg#0"), "<result>");
    assert_eq!(name(&mut analyzed, "of_parameter:arg#0"), "pair.first");
    assert_eq!(name(&mut analyzed, "bit_field:#1"), "<value at 36:47>");
}

#[test]
fn no_explanation_has_a_mangled_symbol_or_a_name_from_the_ir() {
    for path in ["examples/demo.ll", "examples/shapes.ll", "examples/digits.ll", EXPRESSIONS] {
        let Analyzed { solution, names, .. } = prepared(path);
        let questions = solution.program().functions().flat_map(|it| solution.questions(it));
        let why =
            |(kind, at)| tarski::explain::Why::new(&names, &solution.explain(kind, at).unwrap());
        let text: String = questions.map(|question| why(question).to_string()).collect();
        let odd = text.lines().find(|line| ["`%", "_Z", "_RN"].iter().any(|it| line.contains(it)));
        assert_eq!((text.is_empty(), odd), (false, None), "{path}");
    }
}

#[test]
fn a_step_with_no_line_starts_with_a_demangled_name() {
    let text = "declare void @_ZN3log5writeEi(i32)
                define void @run() {\n call void @_ZN3log5writeEi(i32 0)\n ret void\n}";
    let why = analyze_text(text, &Analysis::standard()).why("run", "nounwind").unwrap();
    assert!(why.to_string().contains("\n  log::write  log::write(int) "), "{why}");
    assert_eq!(why.chain[1].position, "_ZN3log5writeEi");
}

#[test]
fn types_that_contain_themselves_do_not_hang() {
    let text = std::fs::read_to_string(root().join("llvm-frontend/tests/llvm/debug.ll")).unwrap();
    for types in [
        "!20 = distinct !DIDerivedType(tag: DW_TAG_typedef, name: \"t\", baseType: !20, size: 64)",
        "!20 = distinct !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!21})
         !21 = !DIDerivedType(tag: DW_TAG_member, name: \"m\", baseType: !20, size: 64)",
    ] {
        let text = text.replace("arg: 1,", "arg: 1, type: !20,").replace(
            "%0, !6, !DIExpression()",
            "%0, !6, !DIExpression(DW_OP_LLVM_fragment, 0, 32)",
        );
        let mut analyzed = analyze_text(&(text + types), &Analysis::standard());
        assert!(["count", "<parameter 1>"].contains(&&*name(&mut analyzed, "f:arg#0")), "{types}");
    }
}
