//! The built-in `align`, written again on the public API. See `docs/tutorials/alignment.md`.

mod deduction;
mod operand;

use deduction::Alignment;
use tarski::Analysis;

fn main() -> std::process::ExitCode {
    tarski::main(Analysis::standard().with(Alignment))
}

#[test]
fn gives_the_facts_of_the_built_in_deduction() {
    use std::sync::Arc;

    use tarski::Claim;
    use tarski::solver::Context;

    let folders = ["tests/cases/prove", "tests/cases/traps", "../examples", "examples/alignment"];
    let files = folders.iter().flat_map(|folder| std::fs::read_dir(folder).unwrap());
    let paths = files.map(|file| file.unwrap().path());
    let (mut count, mut under_contexts) = (0, 0);
    for path in paths.filter(|path| path.extension().is_some_and(|it| it == "ll")) {
        let mut module = tarski::load(&path).unwrap();
        if path.starts_with("../examples") {
            module.prepare().unwrap();
        }
        let program = Arc::new(module.lower());
        let open = Analysis::standard().with(Alignment).check(true);
        let whole = open.clone().whole_program([""; 0]);
        for analysis in [open.clone(), open.context(2), whole.clone(), whole.context(1)] {
            let facts = |kind| analysis.clone().only([kind]).run(program.clone()).unwrap().facts();
            let mut expected = facts("align");
            for fact in &mut expected {
                let Claim::Align(bits) = fact.claim else { panic!("{fact:?}") };
                fact.claim = Claim::custom("alignment", (1u64 << bits).to_string());
            }
            assert_eq!(facts("alignment"), expected, "{}", path.display());
            count += expected.len();
            under_contexts +=
                expected.iter().filter(|it| it.position.context() != Context::NONE).count();
        }
    }
    assert!(count > 100 && under_contexts > 5, "{count} facts, {under_contexts} under contexts");
}
