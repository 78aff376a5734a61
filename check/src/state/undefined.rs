//! Which bits of a value come from memory that was never written.

use tarski_ir::Site;

/// The low `bits` bits. A value of more than 64 bits has all or none of a mask.
pub(crate) fn mask(bits: u64) -> u64 {
    if bits >= 64 { u64::MAX } else { (1 << bits) - 1 }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Undefined {
    pub may: u64,
    pub must: u64,
    /// The slot or allocation that they come from, if that was seen.
    pub origin: Option<Site>,
}

impl Undefined {
    pub const NONE: Self = Self { may: 0, must: 0, origin: None };
    pub const MAYBE: Self = Self { may: u64::MAX, ..Self::NONE };

    pub fn all(origin: Option<Site>) -> Self {
        Self { may: u64::MAX, must: u64::MAX, origin }
    }

    pub fn maybe_if(is_possible: bool) -> Self {
        if is_possible { Self::MAYBE } else { Self::NONE }
    }

    pub fn is_possible(self) -> bool {
        self.may != 0
    }

    pub fn is_certain(self) -> bool {
        self.must != 0
    }

    /// The masks, each changed in the same way.
    pub fn map(self, change: impl Fn(u64) -> u64) -> Self {
        let may = change(self.may);
        Self { may, must: change(self.must), origin: self.origin.filter(|_| may != 0) }
    }

    /// Those of a value of so many bits.
    pub fn within(self, bits: u64) -> Self {
        match bits {
            ..=64 => self.map(|all| all & mask(bits)),
            _ if self.must == u64::MAX => self,
            _ => self.uncertain(),
        }
    }

    /// Those of a result of which every bit depends on all of this.
    pub fn spread(self) -> Self {
        self.map(|bits| if bits == 0 { 0 } else { u64::MAX })
    }

    /// Those of a result that may depend on any of this.
    pub fn uncertain(self) -> Self {
        Self { must: 0, ..self.spread() }
    }

    /// Those of a result that depends on both.
    pub fn and(self, other: Self) -> Self {
        let origin = self.origin.or(other.origin);
        Self { may: self.may | other.may, must: self.must | other.must, origin }
    }

    /// Those of a value that is one or the other.
    pub fn or(self, other: Self) -> Self {
        Self { must: self.must & other.must, ..self.and(other) }
    }
}
