//! Integer operations on abstract values: the domain's own, with undef and poison added.

use tarski_lattice::{
    BinaryOp, Bounded, CastOp, Flags, Int, IntDomain, Integers, Predicate, UnaryOp,
};

use super::{Abs, Marks, ValueSet};

/// Runs `operation` on two operands, which is also how one is run: given twice.
///
/// Where an operand rests on a choice, it is run both on the chosen members and on any value. The
/// chosen result is kept only where it folds, or where the other says nothing.
#[inline]
pub(in crate::values) fn lift(
    left: &Abs,
    right: &Abs,
    width: Option<u32>,
    operation: impl Fn(&ValueSet, &ValueSet, Marks) -> (ValueSet, Marks),
) -> Abs {
    if left.is_bottom() || right.is_bottom() {
        return Abs::BOTTOM;
    }
    let marks = (left.marks | right.marks) - Marks::CHOICE;
    let (own, other) =
        (left.certain().unwrap_or(&ValueSet::Any), right.certain().unwrap_or(&ValueSet::Any));
    if matches!(own, ValueSet::Nothing) || matches!(other, ValueSet::Nothing) {
        return Abs::POISON;
    }
    let (set, more) = operation(own, other, marks);
    if matches!(set, ValueSet::Nothing) {
        return Abs::POISON;
    }
    let certain = Abs::new(set, marks | more);
    if !(left.marks | right.marks).contains(Marks::CHOICE) || certain.literal().is_some() {
        return certain;
    }
    let pick = |operand: &Abs| match (&operand.set, width) {
        (ValueSet::Nothing, Some(width)) => ValueSet::constant(Int::new(width, 0)),
        (ValueSet::Nothing, None) => ValueSet::Any,
        (set, _) => set.clone(),
    };
    let chosen =
        Abs::new(operation(&pick(left), &pick(right), marks).0, certain.marks | Marks::CHOSEN);
    if !matches!(chosen.set, ValueSet::Nothing)
        && (chosen.literal().is_some() || matches!(certain.set, ValueSet::Any))
    {
        chosen
    } else {
        certain
    }
}

#[inline]
pub(in crate::values) fn poison_if(condition: bool) -> Marks {
    if condition { Marks::POISON } else { Marks::empty() }
}

#[inline]
fn exactly(result: Option<Int>) -> (ValueSet, Marks) {
    (result.map_or(ValueSet::Nothing, ValueSet::constant), Marks::empty())
}

#[inline]
fn finish(width: u32, mut values: Integers, max_values: usize) -> ValueSet {
    values.limit(max_values);
    ValueSet::int(width, values)
}

pub(in crate::values) fn binary(
    op: BinaryOp,
    flags: Flags,
    width: Option<u32>,
    left: &Abs,
    right: &Abs,
    max_values: usize,
) -> Abs {
    use BinaryOp::{AShr, Add, LShr, SShlSat, Shl, Sub, UShlSat, Xor};
    let may_poison = !flags.is_empty() || matches!(op, Shl | LShr | AShr | UShlSat | SShlSat);
    lift(left, right, width, |left, right, marks| {
        let Some(width) = width else { return (ValueSet::Any, poison_if(may_poison)) };
        match (left, right) {
            (&ValueSet::Small(_, a), &ValueSet::Small(_, b)) => {
                exactly(op.evaluate(flags, Int::new(width, a.into()), Int::new(width, b.into())))
            }
            (ValueSet::Any, ValueSet::Any) => (ValueSet::Any, poison_if(may_poison)),
            (ValueSet::Any, _) | (_, ValueSet::Any)
                if flags.is_empty() && matches!(op, Add | Sub | Xor) =>
            {
                (ValueSet::Any, Marks::empty())
            }
            _ => {
                let (left, right) = (left.ints(width), right.ints(width));
                let is_poison = may_poison
                    && !marks.contains(Marks::POISON)
                    && Integers::overflows(op, flags, width, &left, &right) != Some(false);
                (
                    finish(width, Integers::binary(op, flags, width, &left, &right), max_values),
                    poison_if(is_poison),
                )
            }
        }
    })
}

pub(in crate::values) fn with_overflow(
    op: BinaryOp,
    flags: Flags,
    width: Option<u32>,
    left: &Abs,
    right: &Abs,
    max_values: usize,
) -> Abs {
    let overflows = lift(left, right, width, |left, right, _| {
        (
            truth(width.and_then(|width| {
                Integers::overflows(op, flags, width, &left.ints(width), &right.ints(width))
            })),
            Marks::empty(),
        )
    });
    if overflows.is_bottom() {
        overflows
    } else {
        Abs::fields([binary(op, Flags::empty(), width, left, right, max_values), overflows])
    }
}

pub(in crate::values) fn unary(
    op: UnaryOp,
    flags: Flags,
    width: Option<u32>,
    operand: &Abs,
    max_values: usize,
) -> Abs {
    lift(operand, operand, width, |operand, _, _| match (width, operand.as_int()) {
        (_, Some(value)) => exactly(op.evaluate(flags, value)),
        (Some(width), _) => {
            let values = operand.ints(width);
            let edge = Int::new(width, if op == UnaryOp::Abs { 1 << (width - 1) } else { 0 });
            (
                finish(width, Integers::unary(op, flags, width, &values), max_values),
                poison_if(!flags.is_empty() && values.contains(edge)),
            )
        }
        (None, _) => (ValueSet::Any, poison_if(!flags.is_empty())),
    })
}

pub(in crate::values) fn cast(
    op: CastOp,
    flags: Flags,
    from: Option<u32>,
    to: Option<u32>,
    operand: &Abs,
    max_values: usize,
) -> Abs {
    lift(operand, operand, from, |operand, _, _| match (from.zip(to), operand) {
        (Some((from, to)), &ValueSet::Small(_, bits)) => {
            exactly(op.evaluate(flags, to, Int::new(from, bits.into())))
        }
        (Some(_), ValueSet::Any) if op == CastOp::Trunc => {
            (ValueSet::Any, poison_if(!flags.is_empty()))
        }
        (Some((from, to)), _) => {
            let values = operand.ints(from);
            let fits = |bounds: (i128, i128)| {
                bounds.0 >= 0
                    && (op != CastOp::Trunc
                        || bounds.1 >> (to - u32::from(flags.contains(Flags::NSW))) == 0)
            };
            let is_safe = flags.is_empty() || signed_bounds(operand).is_some_and(fits);
            (
                finish(to, Integers::cast(op, flags, from, to, &values), max_values),
                poison_if(!is_safe),
            )
        }
        (None, _) => (ValueSet::Any, poison_if(!flags.is_empty())),
    })
}

/// Compares integers, or pointers where there is no `width`.
pub(in crate::values) fn compare(
    predicate: Predicate,
    flags: Flags,
    width: Option<u32>,
    left: &Abs,
    right: &Abs,
) -> Abs {
    lift(left, right, width, |left, right, _| {
        let outcome = match (left, right, width) {
            (ValueSet::Any, ValueSet::Any, _) => None,
            (&ValueSet::Small(_, a), &ValueSet::Small(_, b), Some(width)) => predicate.evaluate(
                Flags::empty(),
                Int::new(width, a.into()),
                Int::new(width, b.into()),
            ),
            (_, _, Some(width)) => {
                Integers::compare(predicate, flags, width, &left.ints(width), &right.ints(width))
            }
            (ValueSet::Pointer(left), ValueSet::Pointer(right), None) => match predicate {
                Predicate::Eq => left.equals(right),
                Predicate::Ne => left.equals(right).map(|equal| !equal),
                _ => None,
            },
            _ => None,
        };
        (truth(outcome), poison_if(!flags.is_empty()))
    })
}

#[inline]
fn truth(outcome: Option<bool>) -> ValueSet {
    outcome.map_or(ValueSet::Any, |holds| ValueSet::Small(1, holds.into()))
}

/// The least and the greatest member, read as signed, if the domain knows them.
#[inline]
pub(in crate::values) fn signed_bounds(set: &ValueSet) -> Option<(i128, i128)> {
    match set {
        ValueSet::Int(_, values) => values
            .to_range()
            .map(|range| (range.first.signed(), range.last.signed()))
            .filter(|(first, last)| first <= last),
        _ => set.as_int().map(|only| (only.signed(), only.signed())),
    }
}
