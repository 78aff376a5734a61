//! The last eight numbers that were pushed.

#[derive(Default)]
pub struct Ring {
    head: usize,
    cells: [u32; 8],
}

impl Ring {
    #[inline(never)]
    pub fn push(&mut self, number: u32) {
        // LLVM keeps this check. Tarski proves it from all that is stored in the field.
        assert!(self.head < 8, "the head is outside the ring");
        self.cells[self.head] = number;
        self.head = (self.head + 1) % 8;
    }

    pub fn sum(&self) -> u32 {
        self.cells.iter().fold(0, |sum, cell| sum.wrapping_add(*cell))
    }
}

#[inline]
pub fn mean(sum: u32, count: u32) -> u32 {
    sum / count
}
