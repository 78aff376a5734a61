//! What all slices of one function share: the sign of each value, its tests and its writes.

use std::sync::OnceLock;

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId, Intrinsic, Op, Site, Value, ValueKind};
use tarski_lattice::{BinaryOp, CastOp, Flags};

use super::conditions::MAX_NESTING;
use super::items::{Item, Place, Sign};
use super::readings::{MAX_DEPTH, depth_of};
use super::terms::Terms;
use crate::Region;

pub(super) type Members = SmallVec<[Item; 4]>;

pub(super) struct Layout {
    /// By parameter and then by instruction: positive for a signed reading.
    votes: Vec<i32>,
    parameters: usize,
    /// A value that is loaded from each place or stored there, and how many accesses it has.
    pub places: FxHashMap<Place, (Option<Value>, u32)>,
    /// The branches, switches and assumptions that are open, in order, with the items that each relates.
    tests: Vec<(InstId, Members)>,
    tests_of: FxHashMap<Item, SmallVec<[InstId; 2]>>,
    /// The instructions that access a place or may write, in order, with what they may write.
    effects: Vec<(InstId, Option<Place>, OnceLock<Region>)>,
}

/// What a branch, switch or assumption tests.
pub(super) fn tested(terms: &Terms, inst: InstId) -> Option<Item> {
    let (body, site) = (terms.body(), Site { caller: terms.values.function(), call: inst });
    let is_test = match body.inst(inst).op {
        Op::Branch | Op::Switch => true,
        Op::Call(_) => terms.env().intrinsic(site) == Some(Intrinsic::Assume),
        _ => false,
    };
    is_test.then(|| terms.item(body.operands(inst)[0]))
}

/// The arguments of a call that are conditions, which a callee may test on its caller's behalf.
pub(super) fn passed_conditions<'t>(
    terms: &'t Terms,
    call: InstId,
) -> impl Iterator<Item = (u32, Item)> + 't {
    let arguments =
        (0..).zip(terms.body().arguments(call)).map(|(index, &it)| (index, terms.item(it)));
    arguments.filter_map(|(index, item)| Some((index, terms.as_condition(item)?)))
}

impl Terms<'_> {
    /// The `i1` that an item is, or is widened from.
    pub fn as_condition(&self, item: Item) -> Option<Item> {
        match (self.width(item)?, self.operation(item)) {
            (1, _) => Some(item),
            (_, Some((Op::Cast(CastOp::ZExt, _), operands))) => {
                Some(operands[0]).filter(|&it| self.width(it) == Some(1))
            }
            _ => None,
        }
    }

    /// Adds the items that a reading may mention. An exact sum needs no variable of its own.
    pub fn gather(&self, item: Item, members: &mut Members, depth: u32) {
        let Some(term) = self.term(item).filter(|term| term.constant.is_none()) else { return };
        let sum = term.sum.as_ref().filter(|_| depth < MAX_DEPTH);
        for &(part, ..) in sum.iter().flat_map(|sum| &sum.parts) {
            self.gather(part, members, depth + sum.map_or(0, |sum| depth_of(self, sum)));
        }
        if term.is_extreme && depth < MAX_DEPTH {
            let operands = self.extreme(item).into_iter().flat_map(|it| it.0);
            let sums = operands.filter(|&it| {
                self.term(it)
                    .is_some_and(|it| it.sum.as_ref().is_some_and(|sum| depth_of(self, sum) > 1))
            });
            sums.for_each(|operand| self.gather(operand, members, MAX_DEPTH / 2 + depth));
        }
        if let Some((Op::Binary(BinaryOp::SRem, _), operands)) =
            term.sum.is_none().then(|| self.operation(item)).flatten().filter(|_| depth == 0)
        {
            self.gather(operands[0], members, 1);
        }
        let is_constant =
            matches!(item, Item::Value(it) | Item::Field(it, _) if it.as_const().is_some());
        if sum.is_none_or(|sum| sum.exact.is_empty()) && !is_constant && !members.contains(&item) {
            members.push(item);
        }
    }

    /// The same for all that a condition compares.
    pub fn gather_condition(&self, condition: Item, members: &mut Members, nesting: u32) {
        if let Some(overflow) = self.overflow(condition) {
            return overflow.operands.iter().for_each(|&operand| self.gather(operand, members, 0));
        }
        match self.operation(condition) {
            Some((Op::Compare(..), sides)) => match self.negation(condition) {
                Some((inner, _)) if nesting < MAX_NESTING => {
                    self.gather_condition(inner, members, nesting + 1)
                }
                _ => sides.iter().for_each(|&side| self.gather(side, members, 0)),
            },
            Some((
                Op::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Xor, _) | Op::Select(_),
                parts,
            )) => {
                let parts = parts.iter().filter(|_| nesting < MAX_NESTING);
                parts.for_each(|&part| self.gather_condition(part, members, nesting + 1))
            }
            _ => self.gather(condition, members, 0),
        }
    }
}

impl Layout {
    pub fn new(terms: &Terms) -> Self {
        let (values, body) = (terms.values, terms.body());
        let parameters = terms.program().function(values.function()).parameters.len();
        let mut layout = Self {
            votes: Vec::new(),
            parameters,
            places: FxHashMap::default(),
            tests: Vec::new(),
            tests_of: FxHashMap::default(),
            effects: Vec::new(),
        };
        let count = parameters + body.insts().len();
        let (mut classes, mut votes) = (UnionFind::new(count), vec![0; count]);
        for inst in body.insts().filter(|&inst| values.is_live(inst)) {
            let (op, operands) = (body.inst(inst).op, body.operands(inst));
            let access = terms.access(inst);
            let mut same: SmallVec<[Value; 4]> = SmallVec::new();
            if let Some((place, value)) = access {
                let (first, count) = layout.places.entry(place).or_default();
                *first = first.or(Some(value).filter(|value| value.as_const().is_none()));
                *count += 1;
                same.extend(first.iter().copied().chain([value]));
            }
            if access.is_some() || may_write(op) {
                layout.effects.push((inst, access.map(|it| it.0), OnceLock::new()));
            }
            let (alike, has_result, vote) = reading_of(op, operands);
            same.extend(alike.iter().copied().chain(has_result.then_some(inst.into())));
            let mut indices = same.iter().filter_map(|&value| layout.index(value));
            if let Some(first) = indices.next() {
                votes[first] += vote;
                indices.for_each(|other| _ = classes.union(first, other));
            }
            if let (Op::Cast(CastOp::SExt, _), Some(own)) = (op, layout.index(inst.into())) {
                votes[own] += 1;
            }
            layout.add_test(terms, inst);
        }
        let (classes, mut totals) = (classes.into_labeling(), vec![0; count]);
        classes.iter().zip(votes).for_each(|(&class, vote)| totals[class] += vote);
        layout.votes = classes.into_iter().map(|class: usize| totals[class]).collect();
        layout
    }

    fn add_test(&mut self, terms: &Terms, inst: InstId) {
        let mut members = Members::new();
        match (terms.body().inst(inst).op, tested(terms, inst)) {
            (Op::Switch, Some(item)) => terms.gather(item, &mut members, 0),
            (_, Some(condition)) => terms.gather_condition(condition, &mut members, 0),
            (Op::Call(_), None) => passed_conditions(terms, inst)
                .for_each(|(_, it)| terms.gather_condition(it, &mut members, 0)),
            _ => {}
        }
        if !members.is_empty() {
            members.iter().for_each(|&member| self.tests_of.entry(member).or_default().push(inst));
            self.tests.push((inst, members));
        }
    }

    fn index(&self, value: Value) -> Option<usize> {
        match value.kind() {
            ValueKind::Argument(index) => Some(index as usize),
            ValueKind::Inst(inst) => Some(self.parameters + inst.index()),
            ValueKind::Const(_) => None,
        }
    }

    /// The reading that suits most operations on an item. Where none cares, that of C's `int` or of a size.
    pub fn sign(&self, terms: &Terms, item: Item) -> Sign {
        let value = match item {
            Item::Value(value) | Item::Field(value, _) => Some(value),
            Item::Place(place) | Item::Initial(place) => {
                self.places.get(&place).and_then(|it| it.0)
            }
            _ => return Sign::Unsigned,
        };
        let votes = value.and_then(|value| self.index(value)).map_or(0, |index| self.votes[index]);
        match terms.term(item) {
            Some(term) if term.is_pointer || term.width == 1 => Sign::Unsigned,
            Some(term) if votes > 0 || votes == 0 && term.width == 32 => Sign::Signed,
            _ => Sign::Unsigned,
        }
    }

    pub fn tests(&self) -> impl Iterator<Item = InstId> {
        self.tests.iter().map(|test| test.0)
    }

    pub fn members(&self, test: InstId) -> &[Item] {
        self.tests.binary_search_by_key(&test, |it| it.0).map_or(&[], |at| &self.tests[at].1)
    }

    /// The tests that mention an item, in order.
    pub fn tests_of(&self, item: Item) -> &[InstId] {
        self.tests_of.get(&item).map_or(&[], |tests| tests)
    }

    pub fn effects_in(
        &self,
        terms: &Terms,
        block: BlockId,
    ) -> &[(InstId, Option<Place>, OnceLock<Region>)] {
        let rest =
            &self.effects[self.effects.partition_point(|it| it.0 < terms.body().first(block))..];
        &rest[..rest.partition_point(|it| it.0 <= terms.body().terminator(block))]
    }
}

fn may_write(op: Op) -> bool {
    use Op::*;
    match op {
        Load(how, _) => !how.is_simple(),
        _ => matches!(
            op,
            Store(_)
                | AtomicUpdate(_)
                | Fence(_)
                | VaArg
                | Call(_)
                | Invoke(_)
                | Unknown
                | UnknownTerminator
        ),
    }
}

/// The operands that an operation reads alike, whether its result is read so too, and how it votes.
fn reading_of(op: Op, operands: &[Value]) -> (&[Value], bool, i32) {
    use BinaryOp::*;
    let by_flags = |flags: Flags| {
        i32::from(flags.contains(Flags::NSW)) - i32::from(flags.contains(Flags::NUW))
    };
    match op {
        Op::Binary(Add | Sub | Mul, flags) | Op::WithOverflow(_, flags) => {
            (operands, true, by_flags(flags))
        }
        Op::Binary(Shl, flags) => (&operands[..1], true, by_flags(flags)),
        Op::Binary(SDiv | SRem | SMin | SMax, _) => (operands, true, 1),
        Op::Binary(UDiv | URem | UMin | UMax | USubSat, _) => (operands, true, -1),
        Op::Binary(AShr, _) => (&operands[..1], true, 1),
        Op::Binary(LShr, _) => (&operands[..1], true, -1),
        Op::Binary(And | Or | Xor, _)
        | Op::Phi(_)
        | Op::Freeze
        | Op::ExtractValue(0)
        | Op::InsertValue(_) => (operands, true, 0),
        Op::Select(_) => (&operands[1..], true, 0),
        Op::Compare(predicate, _) => (
            operands,
            false,
            Sign::of(predicate).map_or(0, |it| if it == Sign::Signed { 1 } else { -1 }),
        ),
        Op::Cast(CastOp::SExt, _) => (operands, false, 1),
        Op::Cast(CastOp::ZExt, flags) if !flags.contains(Flags::NNEG) => (operands, false, -1),
        _ => (&[], false, 0),
    }
}
