//! The whole command, with pentagons as its relations. See `docs/tutorials/pentagons.md`.

mod domain;

use domain::Pentagons;

fn main() -> std::process::ExitCode {
    tarski::main(tarski::Analysis::standard().with_relations::<Pentagons>())
}

#[test]
fn is_lawful_and_sound() {
    tarski::lattice::laws::check_relations::<Pentagons>();
}

#[test]
fn removes_a_check_that_single_values_keep() {
    let aborts = |analysis: tarski::Analysis| {
        let mut module = tarski::load("../examples/reverse.ll").unwrap();
        module.prepare().unwrap();
        tarski::optimize(&mut module, &analysis).unwrap();
        String::from_utf8_lossy(&module.to_text()).contains("call void @abort")
    };
    assert!(aborts(tarski::Analysis::standard()));
    assert!(!aborts(tarski::Analysis::standard().with_relations::<Pentagons>()));
}
