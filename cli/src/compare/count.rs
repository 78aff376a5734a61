//! Counts what two runs know of one function.

use tarski_domains::compare::{Precision, Runs};

use super::{Comparison, Difference, ProofCounts, Verdict};
use crate::ir::{BlockId, FunctionId, Op, TypeKind, Value};
use crate::{Claim, Names, Position, Target, Values};

struct Counter<'a> {
    comparison: &'a mut Comparison,
    runs: &'a Runs,
    names: &'a Names,
    function: FunctionId,
    values: [Values<'a>; 2],
}

pub fn function(
    comparison: &mut Comparison,
    runs: &Runs,
    names: &Names,
    function: FunctionId,
    is_wanted: &dyn Fn(Position) -> bool,
) {
    let mut counter = Counter { comparison, runs, names, function, values: runs.values(function) };
    let body = counter.values[0].body();
    for index in 0..names.program().function(function).parameters.len() as u32 {
        let at = Position::argument(function, index);
        if is_wanted(at) && counter.values.iter().all(Values::is_entered) {
            counter.value(at, Value::argument(index));
        }
    }
    for inst in body.insts() {
        let at = Position::floating(function, inst.into());
        if !is_wanted(at) {
            continue;
        }
        let is_dead = counter.values.each_ref().map(|values| !values.is_live(inst));
        counter.comparison.dead_instructions.add(is_dead);
        match body.inst(inst).op {
            _ if is_dead != [false; 2] => {}
            Op::Branch | Op::Switch => counter.branch(at, body.inst(inst).block),
            _ => counter.value(at, inst.into()),
        }
    }
}

impl ProofCounts {
    fn add(&mut self, is_proved: [bool; 2]) {
        *match is_proved {
            [true, false] => &mut self.first,
            [false, true] => &mut self.second,
            [true, true] => &mut self.both,
            [false, false] => &mut self.neither,
        } += 1;
    }
}

impl Counter<'_> {
    fn value(&mut self, at: Position, value: Value) {
        let program = self.names.program();
        let (kind, counts) = match program.ty(program.type_of(self.function, value)).kind {
            TypeKind::Int(_) => ("integer", &mut self.comparison.integers),
            TypeKind::Float(_) => ("float", &mut self.comparison.floats),
            TypeKind::Pointer(_) => ("pointer", &mut self.comparison.pointers),
            _ => return,
        };
        let (count, verdict) = match self.runs.compare(&self.values, value) {
            Precision::Equal => return counts.equal += 1,
            Precision::First => (&mut counts.first, Verdict::First),
            Precision::Second => (&mut counts.second, Verdict::Second),
            Precision::Incomparable => (&mut counts.incomparable, Verdict::Incomparable),
            _ => (&mut counts.unknown, Verdict::Unknown),
        };
        *count += 1;
        let mut texts = self.runs.describe(&self.values, value);
        for (text, values) in texts.iter_mut().zip(&self.values) {
            let pointer = values.pointer(value).filter(|pointer| !pointer.is_null());
            if let Some(targets @ [_, ..]) = pointer.as_ref().and_then(|it| it.targets()) {
                let targets: Vec<_> = targets.iter().map(|target| self.target(target)).collect();
                *text += &format!(" ({})", targets.join(", "));
            }
        }
        self.list(at, kind, verdict, texts);
    }

    fn target(&self, &Target { object, offsets, .. }: &Target) -> String {
        let name = self.names.object_name(object);
        let bound = |bound: Option<i64>| bound.map(|it| it.to_string()).unwrap_or_default();
        match offsets.exact() {
            Some(0) => name,
            Some(offset) => format!("{name}{offset:+}"),
            None => format!("{name}+[{}..{}]", bound(offsets.low()), bound(offsets.high())),
        }
    }

    fn branch(&mut self, at: Position, block: BlockId) {
        let sorted = |mut blocks: Vec<BlockId>| {
            blocks.sort_unstable();
            blocks.dedup();
            blocks
        };
        let ways = sorted(self.values[0].body().successors(block).to_vec());
        if ways.len() < 2 {
            return;
        }
        let taken = self.values.each_ref().map(|it| sorted(it.live_successors(block).collect()));
        let is_dead = |way: &BlockId| taken.each_ref().map(|it| it.binary_search(way).is_err());
        self.comparison.decided_branches.add(taken.each_ref().map(|taken| taken.len() < 2));
        ways.iter().for_each(|way| self.comparison.dead_edges.add(is_dead(way)));
        let is_ahead = |proofs| ways.iter().any(|way| is_dead(way) == proofs);
        let verdict = match (is_ahead([true, false]), is_ahead([false, true])) {
            (false, false) => return,
            (true, false) => Verdict::First,
            (false, true) => Verdict::Second,
            (true, true) => Verdict::Incomparable,
        };
        let texts = [0, 1].map(|side| {
            let dead = ways.iter().filter(|way| is_dead(way)[side]);
            let dead: Vec<_> =
                dead.map(|&way| self.names.wording(at, &Claim::DeadEdge(way))).collect();
            if dead.is_empty() { "it may go any way".into() } else { dead.join("; ") }
        });
        self.list(at, "branch", verdict, texts);
    }

    fn list(&mut self, at: Position, kind: &'static str, verdict: Verdict, texts: [String; 2]) {
        let [first, second] = texts;
        self.comparison.differences.push(Difference {
            position: self.names.name(at),
            function: self.names.demangled(self.function).into(),
            variable: self.names.variable(at).map(Into::into),
            location: self.names.location(at),
            kind,
            verdict,
            first,
            second,
        });
    }
}
