//! Floating-point operations. Singles are computed as doubles, which rounds these operations alike.

use std::cmp::Ordering;
use std::num::FpCategory;

use tarski_ir::{FloatClasses, FloatFlags, FloatOp};

use super::Machine;
use super::value::{mask, signed};

fn decode(width: u32, bits: u64) -> f64 {
    if width == 32 { f32::from_bits(bits as u32).into() } else { f64::from_bits(bits) }
}

pub fn encode(width: u32, number: f64) -> u64 {
    if width == 32 { (number as f32).to_bits().into() } else { number.to_bits() }
}

fn quiet_bit(width: u32) -> u64 {
    if width == 32 { 1 << 22 } else { 1 << 51 }
}

pub fn class_of(width: u32, bits: u64) -> FloatClasses {
    use FloatClasses as C;
    let category = match width {
        32 => f32::from_bits(bits as u32).classify(),
        _ => f64::from_bits(bits).classify(),
    };
    let by_sign = |negative, positive| if signed(width, bits) < 0 { negative } else { positive };
    match category {
        FpCategory::Nan if bits & quiet_bit(width) == 0 => C::SNAN,
        FpCategory::Nan => C::QNAN,
        FpCategory::Infinite => by_sign(C::NINF, C::PINF),
        FpCategory::Zero => by_sign(C::NZERO, C::PZERO),
        FpCategory::Subnormal => by_sign(C::NSUB, C::PSUB),
        FpCategory::Normal => by_sign(C::NNORM, C::PNORM),
    }
}

fn is_allowed(flags: FloatFlags, width: u32, bits: u64) -> bool {
    let number = decode(width, bits);
    !(flags.contains(FloatFlags::NO_NAN) && number.is_nan()
        || flags.contains(FloatFlags::NO_INFINITY) && number.is_infinite())
}

impl Machine<'_> {
    /// What fast-math flags make of a result. The only inexact one that is played is `nsz`.
    pub(super) fn loosen(&mut self, flags: FloatFlags, width: u32, bits: u64) -> Option<u64> {
        if flags.contains(FloatFlags::INEXACT) && decode(width, bits) == 0.0 {
            return Some(self.choose(&[0, 1 << (width - 1)]));
        }
        is_allowed(flags, width, bits).then_some(bits)
    }

    /// An operation with one operand gets it twice. `None` is poison.
    pub(super) fn float(
        &mut self,
        (op, flags): (FloatOp, FloatFlags),
        (from, to): (u32, u32),
        a: u64,
        b: u64,
    ) -> Option<u64> {
        match op {
            FloatOp::FromSigned if to == 32 => {
                return Some((signed(from, a) as f32).to_bits().into());
            }
            FloatOp::FromUnsigned if to == 32 => return Some((a as f32).to_bits().into()),
            FloatOp::FromSigned => return Some((signed(from, a) as f64).to_bits()),
            FloatOp::FromUnsigned => return Some((a as f64).to_bits()),
            _ if !is_allowed(flags, from, a) || !is_allowed(flags, from, b) => return None,
            _ => {}
        }
        let (x, y, sign) = (decode(from, a), decode(from, b), 1 << (to - 1));
        let integer = |least: i128| {
            let fits = !x.is_nan() && (least..=least + i128::from(mask(to))).contains(&(x as i128));
            fits.then_some(x as i128 as u64 & mask(to))
        };
        let number = match op {
            FloatOp::Add => x + y,
            FloatOp::Sub => x - y,
            FloatOp::Mul => x * y,
            FloatOp::Div => x / y,
            FloatOp::Rem => x % y,
            FloatOp::Sqrt => x.sqrt(),
            FloatOp::Extend | FloatOp::Truncate => x,
            FloatOp::Neg => return self.loosen(flags, to, a ^ sign),
            FloatOp::Abs => return self.loosen(flags, to, a & !sign),
            FloatOp::CopySign => return self.loosen(flags, to, a & !sign | b & sign),
            FloatOp::ToSigned => return integer(-i128::from(sign)),
            FloatOp::ToUnsigned => return integer(0),
            FloatOp::Compare(outcomes) => {
                let outcome = match x.partial_cmp(&y) {
                    Some(Ordering::Equal) => 1,
                    Some(Ordering::Greater) => 2,
                    Some(Ordering::Less) => 4,
                    None => 8,
                };
                return Some((outcomes & outcome != 0).into());
            }
            _ => unimplemented!("{op:?}"),
        };
        let bits = if number.is_nan() {
            // A NaN has either sign, and may be an operand as it stands.
            let quiet = encode(to, f64::INFINITY) | quiet_bit(to);
            let kept = [a, b].into_iter().find(|&it| from == to && decode(from, it).is_nan());
            self.choose(&[quiet, quiet | sign, kept.unwrap_or(quiet)])
        } else {
            encode(to, number)
        };
        self.loosen(flags, to, bits)
    }
}
