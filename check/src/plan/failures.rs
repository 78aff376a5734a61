//! The functions whose call is a failure, and the branches that decide whether one is called.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{BlockId, Body, FunctionFlags, FunctionId, InstId, Op, Program, SourceMap};

/// How many functions deep a Rust panic may be wrapped.
const MAX_WRAPPERS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Failure {
    Assert,
    Trap,
    /// With its sort.
    Panic(&'static str),
    /// One that the user named.
    Named,
}

const ASSERTS: &[&str] = &[
    "__assert",
    "__assert2",
    "__assert_fail",
    "__assert_func",
    "__assert_perror_fail",
    "__assert_rtn",
    "_assert",
    "_wassert",
    "_ZSt21__glibcxx_assert_failPKciS0_S0_",
];
const TRAPS: &[&str] = &["llvm.trap", "llvm.ubsantrap", "__ubsan_handle_", "__asan_report_"];
/// A part of the name of a Rust function that panics, and the sort of its panic.
const PANICS: &[(&str, &str)] = &[
    ("panic_bounds_check", "bounds"),
    ("slice::index::", "bounds"),
    ("slice_error_fail", "bounds"),
    ("len_mismatch_fail", "bounds"),
    ("_by_zero", "division"),
    ("capacity_overflow", "capacity"),
    ("raw_vec::handle_error", "capacity"),
    ("overflow", "overflow"),
    ("unwrap_failed", "unwrap"),
    ("expect_failed", "expect"),
    ("assert_failed", "assertion"),
    ("already_", "borrow"),
];
/// These end the process for another reason, or only while a panic unwinds.
const NO_PANICS: &[&str] = &["handle_alloc_error", "panic_cannot_unwind", "panic_in_cleanup"];

/// By function.
pub(super) fn failures(program: &Program, named: &[FunctionId]) -> Vec<Option<Failure>> {
    let mut failures: Vec<_> = program.functions().map(|id| by_name(program, id)).collect();
    named.iter().for_each(|id| failures[id.index()] = Some(Failure::Named));
    // A Rust function that does nothing but panic stands for its panic.
    for _ in 0..MAX_WRAPPERS {
        for id in program.functions().filter(|&id| never_returns(program, id)) {
            let Some(body) = program.function(id).body().filter(|_| failures[id.index()].is_none())
            else {
                continue;
            };
            let guards = Guards::new(program, &failures, body, None);
            let certain = guards.unguarded.iter().find(|(_, is_certain)| *is_certain);
            let failure = certain.and_then(|&(call, _)| failure_at(program, &failures, body, call));
            failures[id.index()] = failure.filter(|it| matches!(it, Failure::Panic(_)));
        }
    }
    failures
}

fn never_returns(program: &Program, id: FunctionId) -> bool {
    program
        .function_attributes(program.function(id).attributes)
        .flags
        .contains(FunctionFlags::NO_RETURN)
}

fn by_name(program: &Program, id: FunctionId) -> Option<Failure> {
    let name = str::from_utf8(&program.function(id).name).ok()?;
    if ASSERTS.contains(&name) {
        return Some(Failure::Assert);
    }
    if TRAPS.iter().any(|start| name.starts_with(start)) {
        return Some(Failure::Trap);
    }
    let path = never_returns(program, id).then(|| rustc_demangle::try_demangle(name).ok())??;
    let path = format!("{path:#}");
    let homes = [
        "core::",
        "alloc::",
        "<alloc::",
        "std::panicking::",
        "std::rt::panic",
        "std::thread::local::panic",
    ];
    let is_panic = homes.iter().any(|home| path.starts_with(home))
        && !NO_PANICS.iter().any(|it| path.contains(it));
    let sort =
        PANICS.iter().find(|(part, _)| path.contains(part)).map_or("explicit", |&(_, sort)| sort);
    is_panic.then_some(Failure::Panic(sort))
}

pub(super) fn failure_at(
    program: &Program,
    failures: &[Option<Failure>],
    body: &Body,
    call: InstId,
) -> Option<Failure> {
    let callee = body.call(call).and_then(|_| program.as_function(*body.operands(call).last()?))?;
    failures[callee.index()]
}

/// A branch that decides whether a failure is reached.
pub(crate) struct Guard {
    pub call: InstId,
    /// The successors from which the failure is certain.
    pub failing: SmallVec<[BlockId; 1]>,
    /// Those that go on to test more of the same condition.
    pub undecided: SmallVec<[BlockId; 1]>,
}

#[derive(Default)]
pub(crate) struct Guards {
    pub by_block: FxHashMap<BlockId, Vec<Guard>>,
    /// The failures that no branch decides, and whether each stands for itself.
    pub unguarded: Vec<(InstId, bool)>,
}

impl Guards {
    pub(super) fn new(
        program: &Program,
        failures: &[Option<Failure>],
        body: &Body,
        sources: Option<(&SourceMap, FunctionId)>,
    ) -> Self {
        let mut guards = Self::default();
        let calls = body
            .calls()
            .iter()
            .copied()
            .filter(|&it| failure_at(program, failures, body, it).is_some());
        let calls: Vec<_> = calls.collect();
        let line = |inst: InstId| {
            sources.and_then(|(all, function)| all.value(function, inst.into())?.line)
        };
        for &call in &calls {
            let Some(doomed) = doomed_blocks(body, call, &calls) else {
                guards.unguarded.push((call, true));
                continue;
            };
            let tests = tests_before(body, &doomed);
            let is_test = |&it: &BlockId| {
                matches!(body.inst(body.terminator(it)).op, Op::Branch | Op::Switch)
            };
            // `assert(0)` leaves no branch, and the one before it belongs to another statement.
            let is_elsewhere = |&it: &BlockId| {
                line(call).zip(line(body.terminator(it))).is_some_and(|(a, b)| a != b)
            };
            let is_assert = failure_at(program, failures, body, call) == Some(Failure::Assert);
            let has_no_line = |&it: &BlockId| line(body.terminator(it)).is_none();
            if !tests.iter().all(is_test) {
                guards.unguarded.push((call, false));
            } else if tests.is_empty()
                || is_assert && tests.iter().all(is_elsewhere) && !tests.iter().any(has_no_line)
            {
                guards.unguarded.push((call, true));
            } else {
                for &test in &tests {
                    let among = |blocks: &[BlockId]| {
                        body.successors(test)
                            .iter()
                            .copied()
                            .filter(|it| blocks.contains(it) && *it != test)
                            .collect()
                    };
                    let guard = Guard { call, failing: among(&doomed), undecided: among(&tests) };
                    guards.by_block.entry(test).or_default().push(guard);
                }
            }
        }
        guards
    }
}

/// The blocks that go straight on to a call, unless the entry is one of them.
fn doomed_blocks(body: &Body, call: InstId, failures: &[InstId]) -> Option<Vec<BlockId>> {
    let mut doomed = vec![body.inst(call).block];
    let first_failure = |block| body.insts_in(block).find(|it| failures.binary_search(it).is_ok());
    (first_failure(doomed[0]) == Some(call)).then_some(())?;
    let mut next = 0;
    while let Some(&block) = doomed.get(next) {
        next += 1;
        for &(from, _) in body.cfg().predecessors(block) {
            let goes_on = matches!(body.inst(body.terminator(from)).op, Op::Jump | Op::Invoke(_));
            if goes_on
                && body.successors(from)[0] == block
                && first_failure(from).is_none()
                && !doomed.contains(&from)
            {
                doomed.push(from);
            }
        }
    }
    (!doomed.contains(&BlockId::ENTRY)).then_some(doomed)
}

/// The blocks that may go to a doomed one, and the earlier tests of `a || b`.
fn tests_before(body: &Body, doomed: &[BlockId]) -> Vec<BlockId> {
    let before =
        doomed.iter().flat_map(|&block| body.cfg().predecessors(block)).map(|&(from, _)| from);
    let mut tests: Vec<_> = before.filter(|from| !doomed.contains(from)).collect();
    tests.sort_unstable();
    tests.dedup();
    let mut next = 0;
    while let Some(&test) = tests.get(next) {
        next += 1;
        if let (&[(from, _)], &[a, b]) = (body.cfg().predecessors(test), body.successors(test))
            && body.inst(body.terminator(from)).op == Op::Branch
            && [a, b].iter().any(|it| !doomed.contains(it) && body.successors(from).contains(it))
            && !tests.contains(&from)
        {
            tests.push(from);
        }
    }
    tests
}
