//! The source of every random decision.

/// Decisions that follow from a seed, or from bytes that a coverage-guided fuzzer mutates.
pub(crate) struct Choices<'a> {
    state: u64,
    script: &'a [u8],
}

/// Stirs `value` into `state`.
pub(crate) fn mix(state: u64, value: u64) -> u64 {
    let product =
        u128::from(state ^ 0x9E37_79B9_7F4A_7C15) * u128::from(value ^ 0xD1B5_4A32_D192_ED03);
    (product >> 64) as u64 ^ product as u64
}

impl<'a> Choices<'a> {
    pub fn seeded(seed: u64) -> Self {
        Self { state: mix(seed, 1), script: &[] }
    }

    /// One byte makes one decision, until they run out.
    pub fn scripted(script: &'a [u8]) -> Self {
        Self { state: 0, script }
    }

    pub fn bits(&mut self) -> u64 {
        self.state = self.state.wrapping_add(0xA076_1D64_78BD_642F);
        mix(self.state, self.state.rotate_left(29))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.script.split_off_first().map_or_else(|| self.bits() as usize, |&byte| byte.into())
            % bound
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.below(odds) == odds - 1
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())].clone()
    }

    pub fn pick_any<T: Clone>(&mut self, options: &[T]) -> Option<T> {
        (!options.is_empty()).then(|| self.pick(options))
    }

    /// An integer, mostly a small one or one at an edge.
    pub fn integer(&mut self, width: u32) -> u64 {
        let all = u64::MAX >> (64 - width);
        all & match self.below(12) {
            0..=5 => self.below(5) as u64,
            6 | 7 => self.below(17) as u64,
            8 => all.wrapping_sub(self.below(3) as u64),
            9 => (all >> 1).wrapping_add(self.below(3) as u64),
            10 => 1 << self.below(width as usize),
            _ => self.bits(),
        }
    }

    /// A number of any class, which single precision holds exactly.
    pub fn float(&mut self) -> f64 {
        let (tiny, huge) = (f32::from_bits(1).into(), f32::MAX.into());
        let size = self.pick(&[0.0, 1.0, 0.5, 2.0, 300.0, tiny, huge, f64::INFINITY, f64::NAN]);
        if self.one_in(3) { -size } else { size }
    }
}
