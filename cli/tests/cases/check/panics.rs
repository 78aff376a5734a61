// Each sort of panic.
#![no_std]
#[unsafe(no_mangle)]
pub fn pick(table: &[u8; 8], index: usize, small: u8) -> u8 {
    let sum = (small & 15) + 1;
    match small {
        0 => table[index & 7] / sum,
        1 => table[index],            // may fail: assertion
        2 => table[(index & 3) + 8],  // fails: assertion
        3 => small - 4,               // fails: assertion
        _ => small + 1,               // may fail: assertion
    }
}
