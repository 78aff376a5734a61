//! Try: tarski analyze examples/digits.ll --prepare
#![no_std]

fn nibble(byte: u8, high: bool) -> u8 {
    if high { byte >> 4 } else { byte & 15 }
}

/// One hexadecimal digit of a byte.
pub fn digit(digits: &[u8; 16], byte: u8, high: bool) -> u8 {
    let index = nibble(byte, high) as usize;
    digits[index]
}
