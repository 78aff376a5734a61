//! The whole command, with one more integer domain. See `docs/tutorials/residues.md`.

mod domain;

use domain::Residues;
use tarski::Analysis;

fn main() -> std::process::ExitCode {
    tarski::main(Analysis::standard().with_integers::<Residues>())
}

#[test]
fn is_lawful_and_sound() {
    tarski::lattice::laws::check_domain::<Residues>();
    tarski::lattice::laws::check_operations::<Residues>(4);
}

#[test]
fn deletes_a_call_that_the_built_in_domain_keeps() {
    let calls_corrupt = |analysis: Analysis| {
        let mut module = tarski::load("../examples/tagged.ll").unwrap();
        module.prepare().unwrap();
        tarski::optimize(&mut module, &analysis).unwrap();
        String::from_utf8_lossy(&module.to_text()).contains("call void @corrupt")
    };
    assert!(calls_corrupt(Analysis::standard().max_values(64).context(2)));
    assert!(!calls_corrupt(Analysis::standard().with_integers::<Residues>()));
}
