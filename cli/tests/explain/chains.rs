//! Failed facts of every kind end at a real cause, which the program's own text bears out.

use std::collections::BTreeMap;
use std::path::Path;

use tarski::explain::Why;
use tarski::explain::by_id::{Cause, Explanation};
use tarski::ir::{Linkage, Op};
use tarski::solver::Calls;
use tarski::{Analysis, Analyzed, Position};

use crate::{CAUSES, analyze_text, root};

const SAMPLE: usize = 1000;

/// Takes failed facts from each kind in turn, spread over the whole module.
fn sample(Analyzed { solution, .. }: &Analyzed) -> Vec<Explanation> {
    let mut by_kind = BTreeMap::<_, Vec<_>>::new();
    for (kind, at) in solution.program().functions().flat_map(|it| solution.questions(it)) {
        by_kind.entry(kind).or_default().push(at);
    }
    let mut random = fastrand::Rng::with_seed(1);
    let failed = by_kind.into_iter().map(|(kind, mut positions)| {
        random.shuffle(&mut positions);
        positions
            .into_iter()
            .map(move |at| solution.explain(kind, at).unwrap())
            .filter(|it| !it.holds)
    });
    let (mut failed, mut sample): (Vec<_>, Vec<_>) = (failed.collect(), Vec::new());
    while sample.len() < SAMPLE && !failed.is_empty() {
        failed.retain_mut(|kind| kind.next().map(|it| sample.push(it)).is_some());
    }
    sample.truncate(SAMPLE);
    sample
}

fn is_borne_out(analyzed: &Analyzed, cause: Cause, end: Position) -> bool {
    let program = analyzed.solution.program();
    let function = program.function(end.scope().unwrap());
    let inst = end.anchor(program).and_then(|value| value.as_inst());
    let op = inst.map(|inst| function.body().unwrap().inst(inst).op);
    let is_load = matches!(op, Some(Op::Load(..) | Op::AtomicUpdate(_) | Op::VaArg));
    let is_merge = matches!(end, Position::Argument(..) | Position::Return(..))
        || is_load
        || matches!(op, Some(Op::Phi(_) | Op::Select(_) | Op::Call(_) | Op::Invoke(_)));
    match cause {
        Cause::Declaration => function.body().is_none(),
        Cause::Replaceable => !matches!(function.linkage, Linkage::Internal | Linkage::External),
        Cause::Unanalyzed => !analyzed.solution.env().is_analyzed(end.scope().unwrap()),
        Cause::Exported => is_load || op.is_none() && function.linkage != Linkage::Internal,
        Cause::IndirectCall => inst.is_some_and(|call| {
            let site = tarski::ir::Site { caller: end.scope().unwrap(), call };
            op.and_then(Op::call).is_some() && program.callee(site).is_none()
        }),
        Cause::Load => is_load || op.and_then(Op::call).is_some(),
        Cause::Merge | Cause::Widening => is_merge,
        Cause::Premature => op.is_none() && function.body().is_some(),
        Cause::Instruction | Cause::Escape | Cause::Limit | Cause::Unmodelled => {
            function.body().is_some() || function.intrinsic.is_some()
        }
        _ => false,
    }
}

/// Checks a sample, prints how it is spread, and gives its size.
fn check(analyzed: &Analyzed) -> usize {
    let sample = sample(analyzed);
    let (mut kinds, mut causes, mut lengths) = (BTreeMap::new(), BTreeMap::new(), BTreeMap::new());
    let mut faults = String::new();
    for explanation in &sample {
        let (chain, cause) = (&explanation.chain, explanation.cause.unwrap());
        let repeats = (1..chain.len()).any(|index| chain[..index].contains(&chain[index]));
        if repeats || !is_borne_out(analyzed, cause, chain.last().unwrap().place) {
            let why = Why::new(&analyzed.names, explanation);
            faults += &format!("{} {} ends at {cause:?}: {why}", why.position, why.kind);
        }
        *kinds.entry(explanation.kind).or_insert(0) += 1;
        *causes.entry(cause.name()).or_insert(0) += 1;
        *lengths.entry(chain.len()).or_insert(0) += 1;
    }
    println!("kinds: {kinds:?}\ncauses: {causes:?}\nlengths: {lengths:?}");
    assert!(faults.is_empty(), "{faults}");
    sample.len()
}

/// Every fact that is reported is explained as one that holds.
fn check_reported(analyzed: &Analyzed) {
    for fact in analyzed.solution.facts() {
        let explanation = analyzed.solution.explain(fact.claim.kind(), fact.position).unwrap();
        let why = || Why::new(&analyzed.names, &explanation);
        assert!(
            explanation.holds && !explanation.support.is_empty(),
            "{fact:?} {}: {}",
            why().position,
            why()
        );
    }
}

fn analyze_file(path: &Path, analysis: &Analysis) -> Analyzed {
    let mut module = tarski::load(path).unwrap();
    if module.is_unoptimized() {
        module.prepare().unwrap();
    }
    tarski::analyze(&mut module, analysis).unwrap()
}

#[test]
fn chains_of_the_examples_end_at_real_causes() {
    for analysis in [Analysis::standard(), Analysis::standard().context(1)] {
        let examples = ["demo.ll", "shapes.ll", "digits.ll"]
            .map(|name| analyze_file(&root().join("examples").join(name), &analysis));
        for analyzed in examples.iter().chain([&analyze_text(CAUSES, &analysis)]) {
            assert!(check(analyzed) > 20);
            check_reported(analyzed);
        }
    }
}

#[test]
#[ignore = "needs a large module, named by TARSKI_MODULE"]
fn chains_of_a_large_module_end_at_real_causes() {
    let path = std::env::var_os("TARSKI_MODULE").expect("TARSKI_MODULE names a module");
    let analyzed = analyze_file(&root().join(path), &Analysis::standard());
    assert_eq!(check(&analyzed), SAMPLE);
    check_reported(&analyzed);
    for blocker in analyzed.solution.blockers().unwrap() {
        let (cause, end) = (blocker.cause, blocker.step.place);
        assert!(is_borne_out(&analyzed, cause, end), "{} {blocker:?}", analyzed.names.name(end));
    }
}
