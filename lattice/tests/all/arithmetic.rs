//! Concrete arithmetic, against Rust's own.

use tarski_lattice::{BinaryOp, CastOp, Flags, Int, Predicate, UnaryOp};

macro_rules! agrees_with {
    ($test:ident, $unsigned:ty, $signed:ty, $values:expr) => {
        #[test]
        fn $test() {
            const WIDTH: u32 = <$unsigned>::BITS;
            let int = |bits: $unsigned| Int::new(WIDTH, bits.into());
            let values: Vec<$unsigned> = $values;
            let none = Flags::empty();
            for (&a, &b) in values.iter().flat_map(|a| values.iter().map(move |b| (a, b))) {
                use BinaryOp::*;
                let (x, y) = (a.cast_signed(), b.cast_signed());
                let signed = |result: Option<$signed>| result.map(<$signed>::cast_unsigned);
                let amount = u32::try_from(b).ok().filter(|&amount| amount < WIDTH);
                let doubled = |start: $signed, step: fn($signed, $signed) -> Option<$signed>| {
                    signed((0..amount?).try_fold(start, |value, _| step(value, value)))
                };
                let no_bit_lost = |amount: &u32| a >> amount << amount == a;
                for (op, flags, expected) in [
                    (Add, none, Some(a.wrapping_add(b))),
                    (Add, Flags::NUW, a.checked_add(b)),
                    (Add, Flags::NSW, signed(x.checked_add(y))),
                    (Sub, none, Some(a.wrapping_sub(b))),
                    (Sub, Flags::NUW, a.checked_sub(b)),
                    (Sub, Flags::NSW, signed(x.checked_sub(y))),
                    (Mul, none, Some(a.wrapping_mul(b))),
                    (Mul, Flags::NUW, a.checked_mul(b)),
                    (Mul, Flags::NSW, signed(x.checked_mul(y))),
                    (UDiv, none, a.checked_div(b)),
                    (UDiv, Flags::EXACT, a.checked_div(b).filter(|_| a % b == 0)),
                    (SDiv, none, signed(x.checked_div(y))),
                    (SDiv, Flags::EXACT, signed(x.checked_div(y).filter(|_| x % y == 0))),
                    (URem, none, a.checked_rem(b)),
                    (SRem, none, signed(x.checked_rem(y))),
                    (Shl, none, amount.map(|n| a << n)),
                    (Shl, Flags::NUW, amount.and_then(|n| a.checked_mul(1 << n))),
                    (Shl, Flags::NSW, doubled(x, <$signed>::checked_add)),
                    (LShr, none, amount.map(|n| a >> n)),
                    (LShr, Flags::EXACT, amount.filter(no_bit_lost).map(|n| a >> n)),
                    (AShr, none, signed(amount.map(|n| x >> n))),
                    (AShr, Flags::EXACT, signed(amount.filter(no_bit_lost).map(|n| x >> n))),
                    (And, none, Some(a & b)),
                    (Or, none, Some(a | b)),
                    (Or, Flags::DISJOINT, a.checked_add(b).filter(|&sum| sum == a | b)),
                    (Xor, none, Some(a ^ b)),
                    (UMin, none, Some(a.min(b))),
                    (UMax, none, Some(a.max(b))),
                    (SMin, none, signed(Some(x.min(y)))),
                    (SMax, none, signed(Some(x.max(y)))),
                    (UAddSat, none, Some(a.saturating_add(b))),
                    (USubSat, none, Some(a.saturating_sub(b))),
                    (SAddSat, none, signed(Some(x.saturating_add(y)))),
                    (SSubSat, none, signed(Some(x.saturating_sub(y)))),
                    (UShlSat, none, amount.map(|n| a.saturating_mul(1 << n))),
                    (SShlSat, none, doubled(x, |x, y| Some(x.saturating_add(y)))),
                ] {
                    let result = op.evaluate(flags, int(a), int(b));
                    assert_eq!(result, expected.map(int), "{op:?} {flags:?} {a} {b}");
                }
                assert_eq!(Predicate::Ult.evaluate(none, int(a), int(b)), Some(a < b));
                let same_sign = Predicate::Sge.evaluate(Flags::SAMESIGN, int(a), int(b));
                assert_eq!(same_sign, (x ^ y >= 0).then_some(x >= y));
            }
            for a in values {
                use UnaryOp::*;
                let (x, edge) = (a.cast_signed(), Flags::EDGE_IS_POISON);
                let count = |count: u32| Some(count as $unsigned);
                for (op, flags, expected) in [
                    (Abs, none, Some(x.unsigned_abs())),
                    (Abs, edge, x.checked_abs().map(<$signed>::cast_unsigned)),
                    (Ctpop, none, count(a.count_ones())),
                    (Ctlz, none, count(a.leading_zeros())),
                    (Cttz, none, count(a.trailing_zeros())),
                    (Cttz, edge, count(a.trailing_zeros()).filter(|_| a != 0)),
                    (Bswap, none, Some(a.swap_bytes())),
                    (BitReverse, none, Some(a.reverse_bits())),
                ] {
                    assert_eq!(op.evaluate(flags, int(a)), expected.map(int), "{op:?} {a}");
                }
            }
        }
    };
}

agrees_with!(at_8_bits, u8, i8, (0..=u8::MAX).collect());
agrees_with!(at_128_bits, u128, i128, {
    let near = |base: u128| (-2..=2).map(move |offset| base.wrapping_add_signed(offset));
    [0, 64, 127, 1 << 64, 1 << 127, u128::MAX / 3].into_iter().flat_map(near).collect()
});

#[test]
fn casts_are_poison_where_they_break_a_promise() {
    let cast = |op: CastOp, flags, to, value| {
        op.evaluate(flags, to, Int::from_signed(8, value)).map(Int::signed)
    };
    assert_eq!(cast(CastOp::Trunc, Flags::NUW, 4, 15), Some(-1));
    assert_eq!(cast(CastOp::Trunc, Flags::NSW, 4, 15), None);
    assert_eq!(cast(CastOp::Trunc, Flags::NUW, 4, -8), None);
    assert_eq!(cast(CastOp::Trunc, Flags::NSW, 4, -8), Some(-8));
    assert_eq!(cast(CastOp::ZExt, Flags::empty(), 16, -1), Some(255));
    assert_eq!(cast(CastOp::ZExt, Flags::NNEG, 16, -1), None);
    assert_eq!(cast(CastOp::SExt, Flags::empty(), 16, -1), Some(-1));
}
