//! What is live and what is dead at each line and column of a function's source.

use std::collections::BTreeMap;

use super::blocks;
use super::data::Spot;
use super::layout::Layout;
use crate::Values;
use crate::ir::{InstId, Intrinsic, Op, Site};
use crate::solver::Calls;

/// The instructions that were written at one spot.
#[derive(Clone, Copy, Default)]
pub struct Point {
    pub is_live: bool,
    /// The last of the dead ones that say most.
    pub dead: Option<(Weight, InstId)>,
}

/// How much an instruction means to a reader of the source.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Weight {
    /// A jump, or the start or end of a slot's life.
    Glue,
    Operation,
    Call,
}

/// A function that is shown as source.
pub struct Text<'a> {
    pub layout: Layout<'a>,
    rows: &'a [String],
    is_unwinding: Vec<bool>,
}

impl<'a> Text<'a> {
    pub fn new(layout: Layout<'a>, rows: &'a [String]) -> Self {
        Self { layout, rows, is_unwinding: blocks::unwinding(layout.body) }
    }

    pub fn row(&self, line: u32) -> &str {
        &self.rows[(line - self.layout.first()) as usize]
    }

    pub fn is_unwinding(&self, inst: InstId) -> bool {
        self.is_unwinding[self.layout.body.inst(inst).block.index()]
    }

    pub fn callee(&self, call: InstId) -> Option<&str> {
        let names = self.layout.names;
        let callee = names.program().callee(Site { caller: self.layout.function, call })?;
        Some(names.short_name(callee))
    }

    /// Each spot that has instructions, in order.
    pub fn points(&self, values: &Values) -> Vec<(Spot, Point)> {
        let mut points = BTreeMap::<Spot, Point>::new();
        for inst in self.layout.body.insts() {
            let Some(spot) = self.layout.written(inst) else { continue };
            if values.is_live(inst) {
                points.entry(spot).or_default().is_live = true;
            } else if let Some(weight) = self.weight(inst, spot) {
                let dead = &mut points.entry(spot).or_default().dead;
                *dead = dead.filter(|it| it.0 > weight).or(Some((weight, inst)));
            }
        }
        points.into_iter().collect()
    }

    /// There is none for an instruction whose spot says nothing of the code that is written there.
    fn weight(&self, inst: InstId, spot: Spot) -> Option<Weight> {
        let (program, body) = (self.layout.names.program(), self.layout.body);
        let is_lifetime = || {
            let callee = program.callee(Site { caller: self.layout.function, call: inst });
            callee.is_some_and(|it| program.function(it).intrinsic == Some(Intrinsic::Lifetime))
        };
        // Compilers put the passing on of an exception at the function's first or last line.
        let is_unwinding = self.is_unwinding(inst);
        match body.inst(inst).op {
            _ if is_unwinding && spot.line == self.layout.first() && self.rows.len() > 1 => None,
            Op::Unreachable | Op::Phi(_) | Op::LandingPad(_) | Op::Resume => None,
            Op::ExtractValue(_) | Op::InsertValue(_) if is_unwinding => None,
            // The jump out of a dead arm lies on the line that opens the other.
            Op::Jump if self.row(spot.line).trim_start().starts_with("} else") => None,
            Op::Jump => Some(Weight::Glue),
            // Such as the trap that clang puts after a `try` of which every way out returns.
            _ if !body.cfg().is_reachable(body.inst(inst).block) => Some(Weight::Glue),
            Op::Call(_) if is_lifetime() => Some(Weight::Glue),
            Op::Call(_) | Op::Invoke(_) => Some(Weight::Call),
            _ => Some(Weight::Operation),
        }
    }
}
