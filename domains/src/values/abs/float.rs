//! The operations on floating-point values.

use tarski_ir::{FloatClasses as Classes, FloatFlags, FloatFormat, FloatOp, Type, TypeKind};
use tarski_lattice::Int;

use super::{Abs, Float, Marks, ValueSet};

const NAN: Classes = Classes::NAN;
const INFINITE: Classes = Classes::NINF.union(Classes::PINF);
const ZERO: Classes = Classes::NZERO.union(Classes::PZERO);
const NEGATIVE: Classes =
    Classes::NINF.union(Classes::NNORM).union(Classes::NSUB).union(Classes::NZERO);
const POSITIVE: Classes =
    Classes::PINF.union(Classes::PNORM).union(Classes::PSUB).union(Classes::PZERO);

impl From<Float> for ValueSet {
    fn from(float: Float) -> Self {
        match float.classes {
            classes if classes.is_empty() => Self::Nothing,
            classes if classes.is_all() && float.bits.is_none() => Self::Any,
            _ => Self::Float(float),
        }
    }
}

impl Float {
    pub fn read(set: &ValueSet) -> Self {
        if let ValueSet::Float(float) = set { *float } else { Self::of(Classes::all()) }
    }

    fn number(self, ty: &Type) -> Option<f64> {
        let bits = self.bits?;
        Some(if ty.kind == TypeKind::Float(FloatFormat::Single) {
            f32::from_bits(bits as u32).into()
        } else {
            f64::from_bits(bits)
        })
    }

    /// Rounds to the type. For the four basic operations on singles, rounding twice is exact.
    fn rounded(number: f64, ty: &Type) -> Option<Self> {
        use std::num::FpCategory::{Infinite, Nan, Normal, Subnormal, Zero};
        let (bits, category) = match ty.kind {
            TypeKind::Float(FloatFormat::Single) => {
                ((number as f32).to_bits().into(), (number as f32).classify())
            }
            TypeKind::Float(FloatFormat::Double) => (number.to_bits(), number.classify()),
            _ => return None,
        };
        let class = match category {
            Nan => return None,
            Infinite => Classes::PINF,
            Normal => Classes::PNORM,
            Subnormal => Classes::PSUB,
            Zero => Classes::PZERO,
        };
        Some(Self {
            classes: if number.is_sign_negative() { negated(class) } else { class },
            bits: Some(bits),
        })
    }
}

fn negated(classes: Classes) -> Classes {
    classes & NAN | Classes::from_bits_truncate((classes - NAN).bits().reverse_bits() >> 4)
}

fn magnitude(classes: Classes) -> Classes {
    (classes | negated(classes)) - NEGATIVE
}

fn when(condition: bool, classes: Classes) -> Classes {
    if condition { classes } else { Classes::empty() }
}

/// Applies `nnan` and `ninf` to a result.
pub(in crate::values) fn under_flags(value: Abs, flags: FloatFlags, ty: &Type) -> Abs {
    if flags.is_empty() || value == Abs::BOTTOM {
        return value;
    }
    let excluded = when(flags.contains(FloatFlags::NO_NAN), NAN)
        | when(flags.contains(FloatFlags::NO_INFINITY), INFINITE);
    let marks = (value.marks - Marks::CHOICE)
        | if excluded.is_empty() { Marks::empty() } else { Marks::POISON };
    let exact =
        value.certain().filter(|_| !flags.contains(FloatFlags::INEXACT)).unwrap_or(&ValueSet::Any);
    match ty.kind {
        TypeKind::Float(_) => {
            let result = Abs::new(exact.meet(&Float::of(!excluded).into()), marks);
            if flags.contains(FloatFlags::INEXACT) { result } else { result.with(value.components) }
        }
        _ => Abs::new(ValueSet::Any, marks),
    }
}

/// The result of an operation on operands of type `from`, with no flags.
pub(in crate::values) fn evaluate(
    op: FloatOp,
    from: &Type,
    to: &Type,
    left: &ValueSet,
    right: &ValueSet,
) -> (ValueSet, Marks) {
    let (a, b) = (Float::read(left), Float::read(right));
    let numbers = a.number(from).zip(b.number(from));
    let is_scalar = |ty: &Type| {
        matches!(
            ty.kind,
            TypeKind::Float(FloatFormat::Single | FloatFormat::Double) | TypeKind::Int(_)
        )
    };
    let set = match op {
        FloatOp::ToSigned | FloatOp::ToUnsigned => {
            return to_integer(op, a.number(from), to)
                .map_or((ValueSet::Any, Marks::POISON), |int| {
                    (ValueSet::constant(int), Marks::empty())
                });
        }
        _ if !is_scalar(from) || !is_scalar(to) => ValueSet::Any,
        FloatOp::Compare(mask) => compare(mask, a, b, numbers)
            .map_or(ValueSet::Any, |holds| ValueSet::Small(1, holds.into())),
        FloatOp::FromSigned | FloatOp::FromUnsigned => {
            from_integer(op == FloatOp::FromSigned, left.as_int(), from, to).into()
        }
        _ => numbers
            .and_then(|(x, y)| Float::rounded(fold(op, x, y)?, to))
            .unwrap_or_else(|| Float::of(classes(op, a.classes, b.classes)))
            .into(),
    };
    (set, Marks::empty())
}

fn fold(op: FloatOp, x: f64, y: f64) -> Option<f64> {
    Some(match op {
        _ if x.is_nan() || y.is_nan() => return None,
        FloatOp::Add => x + y,
        FloatOp::Sub => x - y,
        FloatOp::Mul => x * y,
        FloatOp::Div => x / y,
        FloatOp::Neg => -x,
        FloatOp::Abs => x.abs(),
        FloatOp::CopySign => x.copysign(y),
        FloatOp::Extend | FloatOp::Truncate => x,
        _ => return None,
    })
}

fn classes(op: FloatOp, a: Classes, b: Classes) -> Classes {
    let has = |classes: Classes, some: Classes| classes.intersects(some);
    let any_nan = has(a | b, NAN);
    let product = when(
        has(a, POSITIVE) && has(b, POSITIVE) || has(a, NEGATIVE) && has(b, NEGATIVE),
        POSITIVE,
    ) | when(
        has(a, POSITIVE) && has(b, NEGATIVE) || has(a, NEGATIVE) && has(b, POSITIVE),
        NEGATIVE,
    );
    match op {
        FloatOp::Neg => negated(a),
        FloatOp::Abs => magnitude(a),
        FloatOp::CopySign => {
            when(has(b, POSITIVE | NAN), magnitude(a))
                | when(has(b, NEGATIVE | NAN), negated(magnitude(a)))
                | a & NAN
        }
        FloatOp::Sub => classes(FloatOp::Add, a, negated(b)),
        FloatOp::Add => {
            when(any_nan || has(a & negated(b), INFINITE), NAN)
                | when(has(a | b, POSITIVE), POSITIVE)
                | when(has(a | b, NEGATIVE - ZERO), NEGATIVE - ZERO)
                | a & b & Classes::NZERO
        }
        FloatOp::Mul => {
            product
                | when(
                    any_nan || has(a, ZERO) && has(b, INFINITE) || has(a, INFINITE) && has(b, ZERO),
                    NAN,
                )
        }
        FloatOp::Div => {
            product
                | when(
                    any_nan || has(a, ZERO) && has(b, ZERO) || has(a, INFINITE) && has(b, INFINITE),
                    NAN,
                )
        }
        FloatOp::Sqrt => {
            a & (ZERO | Classes::PINF)
                | when(has(a, Classes::PNORM | Classes::PSUB), Classes::PNORM)
                | when(has(a, NAN | (NEGATIVE - ZERO)), NAN)
        }
        FloatOp::Extend => {
            a | when(has(a, NAN), NAN)
                | when(has(a, Classes::PSUB), Classes::PNORM)
                | when(has(a, Classes::NSUB), Classes::NNORM)
        }
        FloatOp::Truncate => {
            when(has(a, NAN), NAN)
                | when(has(a, POSITIVE), POSITIVE)
                | when(has(a, NEGATIVE), NEGATIVE)
        }
        _ => Classes::all(),
    }
}

fn compare(mask: u8, a: Float, b: Float, numbers: Option<(f64, f64)>) -> Option<bool> {
    let possible = match numbers {
        Some((x, y)) => x.partial_cmp(&y).map_or(8, |order| [4, 1, 2][(order as i8 + 1) as usize]),
        None => 7 | if (a.classes | b.classes).intersects(NAN) { 8 } else { 0 },
    };
    (possible & mask == 0).then_some(false).or((possible & !mask == 0).then_some(true))
}

fn from_integer(is_signed: bool, value: Option<Int>, from: &Type, to: &Type) -> Float {
    // Up to 53 bits a double holds the integer exactly, so that it is rounded only once.
    let exact = value
        .and_then(
            |value| if is_signed { Some(value.signed()) } else { value.unsigned().try_into().ok() },
        )
        .filter(|value| value.unsigned_abs() < 1 << 53);
    exact.and_then(|value| Float::rounded(value as f64, to)).unwrap_or_else(|| {
        let positive = Classes::PZERO
            | Classes::PNORM
            | when(from.int_width().is_none_or(|width| width > 127), Classes::PINF);
        Float::of(positive | when(is_signed, negated(positive) - ZERO))
    })
}

fn to_integer(op: FloatOp, number: Option<f64>, to: &Type) -> Option<Int> {
    let whole = number.filter(|number| number.abs() < 1e18)?.trunc() as i128;
    let int = Int::from_signed(to.int_width()?, whole);
    (if op == FloatOp::ToSigned {
        int.signed() == whole
    } else {
        u128::try_from(whole) == Ok(int.unsigned())
    })
    .then_some(int)
}
