//! Rising chains like those of a program's loops, on which a widening must end.
//!
//! Samples lie far apart, so a chain through them is short even if the lattice is tall. These chains
//! rise by small steps, in both directions and from several starts.

use super::runner::joined;
use crate::{
    BinaryOp, Flags, Float, FloatBinaryOp, FloatDomain, FloatType, Int, IntDomain, Lattice,
};

/// How often a chain may rise. It is what the solver allows, and far above the height of a lattice
/// that has a level for each bit or each member of a small set.
pub(super) const MAX_RISES: usize = 10_000;
/// A chain has ended once this many steps in a row are covered.
const QUIET_STEPS: u32 = 16;

/// What a loop adds to a value, in the round with the given number.
type Step<L> = Box<dyn Fn(&L, u32) -> L>;

pub(super) struct Chain<L> {
    start: L,
    how: String,
    step: Step<L>,
}

impl<L: Lattice> Chain<L> {
    fn new(start: L, how: String, step: impl Fn(&L, u32) -> L + 'static) -> Self {
        Self { start, how, step: Box::new(step) }
    }

    /// Describes the chain if it rises more than `limit` times.
    pub fn follow(&self, widen: impl Fn(&mut L, &L) -> bool, limit: usize) -> Result<(), String> {
        let Self { start, how, step } = self;
        let (mut current, mut round, mut quiet, mut rises) = (start.clone(), 0, 0, 0);
        while quiet < QUIET_STEPS {
            round += 1;
            let next = joined(&current, &step(&current, round));
            if next.leq(&current) {
                quiet += 1;
                continue;
            }
            widen(&mut current, &next);
            (quiet, rises) = (0, rises + 1);
            if rises > limit {
                return Err(format!(
                    "a chain from {start:?} by {how}, which still rises at {current:?} after {limit} steps"
                ));
            }
        }
        Ok(())
    }
}

pub(super) fn of_integers<D: IntDomain>(width: u32) -> Vec<Chain<D>> {
    use BinaryOp::{Add, LShr, Mul, Sub};
    let int = move |bits| Int::new(width, bits);
    let (sign, far) = (1u128 << (width - 1), 1u128 << (width / 2));
    let starts = [0, u128::MAX, far, far.wrapping_neg(), sign, sign - 1, sign / 2, sign + sign / 2];
    let mut chains = Vec::new();
    for start in starts.map(int) {
        let steps = [(Add, 1), (Sub, 1), (Add, 6), (Sub, 6), (Mul, 3), (LShr, 1)];
        for (op, operand) in steps.map(|(op, operand)| (op, int(operand))) {
            let promises = if op == LShr { &[][..] } else { &[Flags::NSW, Flags::NUW] };
            for flags in promises.iter().copied().chain([Flags::empty()]) {
                let how = format!("{op:?} {operand}").to_lowercase();
                chains.push(Chain::new(D::constant(start), how, move |x, _| {
                    D::binary(op, flags, width, x, &D::constant(operand))
                }));
            }
        }
        // A domain with no arithmetic still rises by joins.
        for stride in [1, far].into_iter().flat_map(|stride| [stride, stride.wrapping_neg()]) {
            let how = format!("constants {} apart", int(stride));
            chains.push(Chain::new(D::constant(start), how, move |_, round| {
                D::constant(int(start.unsigned().wrapping_add(stride.wrapping_mul(round.into()))))
            }));
        }
    }
    chains
}

pub(super) fn of_floats<D: FloatDomain>(ty: FloatType) -> Vec<Chain<D>> {
    use FloatBinaryOp::{Add, Div, Mul, Sub};
    let mut chains = Vec::new();
    for start in [0.0, -0.0, 0.5, -0.5, 1e6, -1e6].map(|value| Float::new(ty, value)) {
        for (op, operand) in [(Add, 1.0), (Sub, 1.0), (Mul, 1.0001), (Div, 1.0001)] {
            let how = format!("{op:?} {operand}").to_lowercase();
            chains.push(Chain::new(D::constant(start), how, move |x, _| {
                D::binary(op, ty, x, &D::constant(Float::new(ty, operand)))
            }));
        }
        for (stride, way) in [(1, "up"), (-1, "down")] {
            let how = format!("each next number {way}");
            chains.push(Chain::new(D::constant(start), how, move |_, round| {
                D::constant(Float::from_rank(ty, start.rank() + stride * i64::from(round)))
            }));
        }
    }
    chains
}
