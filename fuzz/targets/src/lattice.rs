//! Runs a chain of operations on abstract values and on a member of each, which must stay a member.
#![no_main]

use libfuzzer_sys::arbitrary::{Result, Unstructured};
use tarski_lattice::BinaryOp::*;
use tarski_lattice::Predicate::*;
use tarski_lattice::UnaryOp::*;
use tarski_lattice::{
    BinaryOp, CastOp, Congruence, Flags, Int, IntDomain, Integers, KnownBits, Range, WrappedRange,
};

const BINARY: &[BinaryOp] = &[
    Add, Sub, Mul, UDiv, SDiv, URem, SRem, Shl, LShr, AShr, And, Or, Xor, UMin, UMax, SMin, SMax,
    UAddSat, SAddSat, USubSat, SSubSat, UShlSat, SShlSat,
];

fn integer(input: &mut Unstructured, width: u32) -> Result<Int> {
    let shift = input.int_in_range(0..=width - 1)?;
    let near = i128::from(input.arbitrary::<i8>()?) << shift;
    Ok(Int::from_signed(width, near.wrapping_add(input.arbitrary::<i8>()?.into())))
}

/// A new value with a member, or `None` if the operation gives poison.
fn step<D: IntDomain>(input: &mut Unstructured, known: &[(D, Int)]) -> Result<Option<(D, Int)>> {
    let ((left, a), (right, b)) = (input.choose(known)?.clone(), input.choose(known)?.clone());
    let (width, flags) = (a.width(), Flags::from_bits_truncate(input.arbitrary()?));
    Ok(match input.int_in_range(0..=7)? {
        0 => Some(integer(input, width)?).map(|int| (D::constant(int), int)),
        1 => {
            let range =
                WrappedRange { first: integer(input, width)?, last: integer(input, width)? };
            Some((D::from_range(range), if range.contains(a) { a } else { range.last }))
        }
        2 => {
            let mut joined = left;
            if input.arbitrary()? {
                joined.join(&right);
            } else {
                joined.widen_towards(&right, width, &[integer(input, width)?]);
            }
            assert!(joined.contains(a), "{joined} lost {a}");
            Some((joined, b))
        }
        3 => {
            let op = *input.choose(BINARY)?;
            op.evaluate(flags, a, b).map(|int| (D::binary(op, flags, width, &left, &right), int))
        }
        4 => {
            let op = *input.choose(&[Abs, Ctpop, Ctlz, Cttz, Bswap, BitReverse])?;
            op.evaluate(flags, a).map(|int| (D::unary(op, flags, width, &left), int))
        }
        5 if width > 1 => {
            let (narrow, op) =
                (input.int_in_range(1..=width - 1)?, *input.choose(&[CastOp::ZExt, CastOp::SExt])?);
            let cut = D::cast(CastOp::Trunc, flags, width, narrow, &left);
            let int = CastOp::Trunc
                .evaluate(flags, narrow, a)
                .and_then(|it| op.evaluate(flags, width, it));
            int.map(|int| (D::cast(op, flags, narrow, width, &cut), int))
        }
        6 => {
            let predicate = *input.choose(&[Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge])?;
            predicate.evaluate(flags, a, b).map(|holds| {
                assert_ne!(D::compare(predicate, flags, width, &left, &right), Some(!holds));
                (left.refine(if holds { predicate } else { predicate.negated() }, width, &right), a)
            })
        }
        _ => right.contains(a).then(|| (left.intersect(&right), a)),
    })
}

fn check<D: IntDomain>(bytes: &[u8]) -> Result<()> {
    let mut input = Unstructured::new(bytes);
    let width = input.int_in_range(1..=Int::MAX_WIDTH)?;
    let mut known = vec![(D::full(width), integer(&mut input, width)?)];
    while !input.is_empty() {
        if let Some((value, member)) = step(&mut input, &known)? {
            assert!(value.contains(member), "{value} lacks {member}, after {known:?}");
            assert!(value.to_range().is_none_or(|range| range.contains(member)));
            known.push((value, member));
        }
    }
    Ok(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for check in [check::<Integers>, check::<Range>, check::<KnownBits>, check::<Congruence>] {
        check(bytes).expect("every input can be read");
    }
});
