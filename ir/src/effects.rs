//! What code may do to memory and with pointers. Fewer bits say more.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign};

use tarski_lattice::{Bounded, Lattice, Meet, Narrow, Widen};

bitflags::bitflags! {
    /// What may be done to memory.
    #[derive(Clone, Copy, PartialEq, Eq, Hash)]
    pub struct Access: u8 {
        /// It may be read.
        const READ = 1;
        /// It may be written.
        const WRITE = 2;
    }

    /// The parts of a pointer that may outlive a call.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Components: u8 {
        /// Whether it is null.
        const ADDRESS_IS_NULL = 1;
        /// Anything about its address.
        const ADDRESS = 3;
        /// The right to read through it.
        const READ_PROVENANCE = 4;
        /// The right to read and write through it.
        const PROVENANCE = 12;
    }
}

/// The kinds of memory that effects are told apart by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Location {
    /// What pointer arguments point into.
    Argument,
    /// What the module cannot reach.
    Inaccessible,
    /// The variable `errno`.
    Errno,
    /// The target's first kind of hidden state.
    Target0,
    /// The target's second kind of hidden state.
    Target1,
    /// Everything else.
    Other,
}

impl Location {
    /// Every location, with its name in a `memory` attribute. `Other` has none.
    #[doc(hidden)] // Not part of the API.
    pub const NAMED: &[(Self, &str)] = &[
        (Self::Argument, "argmem"),
        (Self::Inaccessible, "inaccessiblemem"),
        (Self::Errno, "errnomem"),
        (Self::Target0, "target_mem0"),
        (Self::Target1, "target_mem1"),
    ];
}

/// What may be done to each [`Location`]. It prints as LLVM's `memory` attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct MemoryEffects(u16);

impl MemoryEffects {
    /// No effect.
    pub const NONE: Self = Self(0);
    /// Any effect.
    pub const ANY: Self = Self::everywhere(Access::all());

    /// `access` to every location.
    pub const fn everywhere(access: Access) -> Self {
        Self(0x555 * access.bits() as u16)
    }

    /// `access` to one location and no other.
    pub const fn only(location: Location, access: Access) -> Self {
        Self((access.bits() as u16) << (2 * location as u16))
    }

    /// What may be done to `location`.
    pub const fn at(self, location: Location) -> Access {
        Access::from_bits_truncate((self.0 >> (2 * location as u16)) as u8)
    }

    /// The same effects, but with `access` to `location`.
    pub const fn with(self, location: Location, access: Access) -> Self {
        Self(self.0 & !Self::only(location, Access::all()).0 | Self::only(location, access).0)
    }

    /// What may be done anywhere.
    pub const fn anywhere(self) -> Access {
        Access::from_bits_truncate((self.0 & 0x555 != 0) as u8 | ((self.0 & 0xAAA != 0) as u8) << 1)
    }
}

/// How a call may capture a pointer. It prints as LLVM's `captures` attribute.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Captures(u8);

impl Captures {
    /// Not at all.
    pub const NONE: Self = Self(0);
    /// In every way.
    pub const ANY: Self = Self(0xFF);

    /// What may be captured `otherwise` may be captured `by_return` too.
    pub const fn new(otherwise: Components, by_return: Components) -> Self {
        Self(otherwise.bits() | (otherwise.bits() | by_return.bits()) << 4)
    }

    /// What may be captured other than by the return value.
    pub const fn otherwise(self) -> Components {
        Components::from_bits_truncate(self.0)
    }

    /// What may be captured by the return value, or otherwise.
    pub const fn by_return(self) -> Components {
        Components::from_bits_truncate(self.0 >> 4)
    }
}

macro_rules! bit_operators {
    ($($name:ident)*) => {$(
        impl BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self { Self(self.0 | other.0) }
        }
        impl BitOrAssign for $name {
            fn bitor_assign(&mut self, other: Self) { self.0 |= other.0; }
        }
        impl BitAnd for $name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self { Self(self.0 & other.0) }
        }
    )*};
}
bit_operators!(MemoryEffects Captures);

macro_rules! bit_lattices {
    ($($name:ident: $bottom:expr, $top:expr;)*) => {$(
        impl Lattice for $name {
            fn join(&mut self, other: &Self) -> bool { std::mem::replace(self, *self | *other) != *self }
        }
        impl Meet for $name {
            fn meet(&mut self, other: &Self) -> bool { std::mem::replace(self, *self & *other) != *self }
        }
        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result { fmt::Display::fmt(self, f) }
        }
        impl Widen for $name {}
        impl Narrow for $name {}
        impl Bounded for $name {
            type Shape = ();
            fn bottom((): ()) -> Self { $bottom }
            fn top((): ()) -> Self { $top }
            fn is_bottom(&self) -> bool { *self == $bottom }
            fn is_top(&self) -> bool { *self == $top }
        }
    )*};
}
bit_lattices! {
    Access: Self::empty(), Self::all();
    MemoryEffects: Self::NONE, Self::ANY;
    Captures: Self::NONE, Self::ANY;
}

impl fmt::Display for Access {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["none", "read", "write", "readwrite"][self.bits() as usize & 3])
    }
}

impl fmt::Display for MemoryEffects {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let default = self.at(Location::Other);
        let mut parts: Vec<_> = (Location::NAMED.iter())
            .filter(|&&(location, _)| self.at(location) != default)
            .map(|&(location, name)| format!("{name}: {}", self.at(location)))
            .collect();
        if parts.is_empty() || !default.is_empty() {
            parts.insert(0, default.to_string());
        }
        write!(f, "memory({})", parts.join(", "))
    }
}

impl fmt::Display for Components {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let address = ["", "address_is_null", "address", "address"][self.bits() as usize & 3];
        let provenance =
            ["", "read_provenance", "provenance", "provenance"][self.bits() as usize >> 2 & 3];
        match (address, provenance) {
            ("", "") => f.write_str("none"),
            ("", one) | (one, "") => f.write_str(one),
            _ => write!(f, "{address}, {provenance}"),
        }
    }
}

impl fmt::Display for Captures {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.otherwise(), self.by_return()) {
            (otherwise, by_return) if otherwise == by_return => write!(f, "captures({otherwise})"),
            (otherwise, by_return) if otherwise.is_empty() => {
                write!(f, "captures(ret: {by_return})")
            }
            (otherwise, by_return) => write!(f, "captures({otherwise}, ret: {by_return})"),
        }
    }
}
