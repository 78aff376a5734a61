//! The depths by which the solver forms its waves.

use std::sync::Arc;

use tarski::solver::World;
use tarski::{Analysis, Module};

/// Each function has a name, a number of instructions, and callees.
fn depths<const N: usize>(functions: [(&str, usize, &[&str]); N]) -> [u32; N] {
    let text = functions.map(|(name, size, callees)| {
        let calls: String = callees.iter().map(|it| format!("call void @{it}()\n")).collect();
        format!("define void @{name}() {{\n{calls}{}ret void\n}}\n", "fence seq_cst\n".repeat(size))
    });
    let program = Module::parse("depths.ll", text.concat().as_bytes()).unwrap().lower();
    let solution = Analysis::standard().run(Arc::new(program)).unwrap();
    let named = |name: &str| solution.program().function_named(name.as_bytes()).unwrap();
    functions.map(|(name, ..)| solution.env().depth(named(name)))
}

#[test]
fn only_the_call_that_closes_a_cycle_does_not_descend() {
    let found = depths([("b", 0, &["a"]), ("a", 0, &["b"]), ("main", 0, &["a"])]);
    assert_eq!(found, [2, 1, 0]);
}

#[test]
fn a_heavy_function_waits_to_share_a_wave_with_another() {
    let with_size = |size| {
        depths([
            ("main", 0, &["early", "link"]),
            ("early", size, &[]),
            ("link", 0, &["late"]),
            ("late", size, &[]),
        ])
    };
    assert_eq!(with_size(1), [0, 1, 1, 2]);
    assert_eq!(with_size(500), [0, 2, 1, 2]);
}
