//! Every operation with each choice of flags, in its concrete and its abstract form.

use std::cmp::Ordering;

use super::runner::joined;
use super::samples::{COMMON_WIDTHS, MAX_EXHAUSTIVE_WIDTH};
use crate::{BinaryOp, CastOp, Flags, Int, IntDomain, Predicate, UnaryOp};

/// What a domain says of an operation.
#[derive(Debug)]
pub(super) enum Answer<D> {
    Element(D),
    Truth(Option<bool>),
}

impl<D: IntDomain> Answer<D> {
    pub fn contains(&self, value: Int) -> bool {
        match self {
            Self::Element(element) => element.contains(value),
            Self::Truth(truth) => truth.is_none_or(|truth| value == bit(truth)),
        }
    }

    pub fn leq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Element(ours), Self::Element(theirs)) => ours.leq(theirs),
            (Self::Truth(ours), Self::Truth(theirs)) => theirs.is_none() || ours == theirs,
            _ => false,
        }
    }
}

type Concrete = Box<dyn Fn(Int, Int) -> Option<Int>>;
type Abstract<D> = Box<dyn Fn(&D, &D) -> Answer<D>>;

pub(super) struct Operation<D> {
    pub name: String,
    pub result_width: u32,
    pub is_unary: bool,
    /// Whether this stands for an instruction, and so must be monotone and gets a score.
    pub is_transfer: bool,
    pub concrete: Concrete,
    pub apply: Abstract<D>,
}

impl<D: IntDomain> Operation<D> {
    fn new(
        name: String,
        result_width: u32,
        concrete: impl Fn(Int, Int) -> Option<Int> + 'static,
        apply: impl Fn(&D, &D) -> D + 'static,
    ) -> Self {
        let apply: Abstract<D> = Box::new(move |a, b| Answer::Element(apply(a, b)));
        let concrete = Box::new(concrete);
        Self { name, result_width, is_unary: false, is_transfer: true, concrete, apply }
    }

    fn test(
        name: String,
        concrete: impl Fn(Int, Int) -> Option<bool> + 'static,
        apply: impl Fn(&D, &D) -> Option<bool> + 'static,
    ) -> Self {
        let apply: Abstract<D> = Box::new(move |a, b| Answer::Truth(apply(a, b)));
        Self { apply, ..Self::new(name, 1, move |a, b| concrete(a, b).map(bit), joined) }
    }

    fn unary(self) -> Self {
        Self { is_unary: true, ..self }
    }

    fn auxiliary(self) -> Self {
        Self { is_transfer: false, ..self }
    }
}

fn bit(truth: bool) -> Int {
    Int::new(1, truth.into())
}

/// Each subset of `allowed`, with a name such as `add nsw nuw`.
fn variants(op: impl std::fmt::Debug, allowed: Flags) -> impl Iterator<Item = (String, Flags)> {
    let subsets = (0..=allowed.bits()).map(Flags::from_bits_retain);
    subsets.filter(move |&flags| allowed.contains(flags)).map(move |flags| {
        let suffix: String = flags.iter_names().flat_map(|(name, _)| [" ", name]).collect();
        (format!("{op:?}{suffix}").to_lowercase(), flags)
    })
}

pub(super) fn operations<D: IntDomain>(width: u32) -> Vec<Operation<D>> {
    let mut all = Vec::new();
    arithmetic(width, &mut all);
    of_one_operand(width, &mut all);
    comparisons(width, &mut all);
    auxiliary(width, &mut all);
    all
}

fn arithmetic<D: IntDomain>(width: u32, all: &mut Vec<Operation<D>>) {
    use BinaryOp::*;
    let groups: [(&[BinaryOp], Flags); 5] = [
        (&[Add, Sub, Mul, Shl], Flags::NSW | Flags::NUW),
        (&[UDiv, SDiv, LShr, AShr], Flags::EXACT),
        (&[Or], Flags::DISJOINT),
        (&[URem, SRem, And, Xor, UMin, UMax, SMin, SMax], Flags::empty()),
        (&[UAddSat, SAddSat, USubSat, SSubSat, UShlSat, SShlSat], Flags::empty()),
    ];
    for (op, allowed) in groups.iter().flat_map(|(ops, flags)| ops.iter().map(|&op| (op, *flags))) {
        for (name, flags) in variants(op, allowed) {
            let overflows = Operation::test(
                format!("overflow of {name}"),
                move |a, b| Some(op.evaluate(flags, a, b).is_none()),
                move |a, b| D::overflows(op, flags, width, a, b),
            );
            let concrete = move |a, b| op.evaluate(flags, a, b);
            all.push(Operation::new(name, width, concrete, move |a, b| {
                D::binary(op, flags, width, a, b)
            }));
            let is_intrinsic = matches!(op, Add | Sub | Mul) && flags.iter().count() == 1;
            all.push(if is_intrinsic { overflows } else { overflows.auxiliary() });
        }
    }
}

fn of_one_operand<D: IntDomain>(width: u32, all: &mut Vec<Operation<D>>) {
    use UnaryOp::*;
    for op in [Abs, Ctlz, Cttz, Ctpop, BitReverse, Bswap] {
        if op == Bswap && !width.is_multiple_of(16) {
            continue;
        }
        let has_edge = matches!(op, Abs | Ctlz | Cttz);
        for (name, flags) in
            variants(op, if has_edge { Flags::EDGE_IS_POISON } else { Flags::empty() })
        {
            let apply = move |a: &D, _: &D| D::unary(op, flags, width, a);
            all.push(Operation::new(name, width, move |a, _| op.evaluate(flags, a), apply).unary());
        }
    }
    let wider = if width < 8 { width + 2 } else { (2 * width).min(Int::MAX_WIDTH) };
    let mut targets = vec![width.div_ceil(2), wider];
    if width == 1 || width > MAX_EXHAUSTIVE_WIDTH {
        targets
            .extend(COMMON_WIDTHS.into_iter().filter(|&to| to != width.div_ceil(2) && to != wider));
    }
    let casts = [
        (CastOp::Trunc, Ordering::Less, Flags::NSW | Flags::NUW),
        (CastOp::ZExt, Ordering::Greater, Flags::NNEG),
        (CastOp::SExt, Ordering::Greater, Flags::empty()),
    ];
    let casts = casts.into_iter().flat_map(|(op, way, allowed)| {
        targets.iter().filter(move |&&to| to.cmp(&width) == way).map(move |&to| (op, to, allowed))
    });
    for (op, to, allowed) in casts {
        for (name, flags) in variants(op, allowed) {
            let apply = move |a: &D, _: &D| D::cast(op, flags, width, to, a);
            all.push(
                Operation::new(name, to, move |a, _| op.evaluate(flags, to, a), apply).unary(),
            );
        }
    }
}

fn comparisons<D: IntDomain>(width: u32, all: &mut Vec<Operation<D>>) {
    use Predicate::*;
    for predicate in [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge] {
        for (name, flags) in variants(predicate, Flags::SAMESIGN) {
            all.push(Operation::test(
                format!("icmp {name}"),
                move |a, b| predicate.evaluate(flags, a, b),
                move |a, b| D::compare(predicate, flags, width, a, b),
            ));
        }
        all.push(Operation::new(
            format!("refine {predicate:?}").to_lowercase(),
            width,
            move |a, b| predicate.evaluate(Flags::empty(), a, b)?.then_some(a),
            move |a: &D, b| a.refine(predicate, width, b),
        ));
    }
}

/// What must only keep its members.
fn auxiliary<D: IntDomain>(width: u32, all: &mut Vec<Operation<D>>) {
    let widened =
        move |a: &D, b: &D| super::runner::after(a, b, |a, b| a.widen_towards(b, width, &[]));
    let limited = |a: &D, _: &D| {
        let mut limited = a.clone();
        limited.limit(2);
        limited
    };
    let ranged = move |a: &D, _: &D| a.to_range().map_or(D::full(width), D::from_range);
    all.extend(
        [
            Operation::new("join".into(), width, |a, _| Some(a), joined),
            Operation::new("join".into(), width, |_, b| Some(b), joined),
            Operation::new("widen_towards".into(), width, |a, _| Some(a), widened),
            Operation::new("widen_towards".into(), width, |_, b| Some(b), widened),
            Operation::new("intersect".into(), width, |a, b| (a == b).then_some(a), D::intersect),
            Operation::new("limit".into(), width, |a, _| Some(a), limited).unary(),
            Operation::new("from_range".into(), width, |a, _| Some(a), ranged).unary(),
        ]
        .map(Operation::auxiliary),
    );
}
