//! Prints the reduced product.

use std::fmt;

use super::wide::product::word::{low_bits, mask};
use super::wide::product::{Bits, Facts};
use super::{Int, WrappedRange};

/// Such as `0..=96, not 8, 0 mod 4`. What the other parts imply is left out.
impl fmt::Display for Facts {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(value) = self.as_constant() {
            return Int::new(self.width(), value).fmt(f);
        }
        let Some(mut previous) = self.spans.pieces().last() else { return f.write_str("none") };
        let (width, stride, range) = (self.width(), self.stride(), self.spans.to_range());
        let mut parts = Vec::new();
        for piece in self.spans.pieces() {
            let first = Int::new(width, previous.hi.wrapping_add(1));
            let last = Int::new(width, piece.lo.wrapping_sub(1));
            if piece.lo.wrapping_sub(first.unsigned()) & mask(width) >= stride {
                match range.filter(|range| range.first.unsigned() == piece.lo) {
                    Some(range) => parts.insert(0, range.to_string()),
                    None => parts.push(format!("not {}", WrappedRange { first, last })),
                }
            }
            previous = piece;
        }
        if stride > 1 {
            parts.push(format!("{} mod {stride}", self.least() % stride));
        }
        let implied = Bits::of_spans(&self.spans).known() | low_bits(self.bits.low_run());
        for (name, bits) in [("clear", self.bits.zeros), ("set", self.bits.ones)] {
            if bits & !implied != 0 {
                parts.push(format!("bits {:#x} {name}", bits & !implied));
            }
        }
        f.write_str(&if parts.is_empty() { "any".to_owned() } else { parts.join(", ") })
    }
}
