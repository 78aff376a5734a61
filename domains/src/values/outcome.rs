//! The lattice of the ways in which a call may end.

use tarski_ir::{FunctionFlags, FunctionId, Intrinsic, Position, ValueFlags};
use tarski_lattice::{Bounded, IntDomain, Lattice, Meet, Narrow, Widen};

use super::Abs;
use super::facts::declared;
use crate::Env;

/// Which argument a function gives back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Same {
    Nothing,
    Argument(u32),
    Unknown,
}

impl Lattice for Same {
    fn join(&mut self, other: &Self) -> bool {
        let joined = match (*self, *other) {
            (Self::Nothing, same) | (same, Self::Nothing) => same,
            (own, other) if own == other => own,
            _ => Self::Unknown,
        };
        std::mem::replace(self, joined) != joined
    }
}

/// How a call to a function may end.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outcome<D> {
    pub returns: bool,
    pub unwinds: bool,
    pub value: Abs<D>,
    pub same: Same,
}

impl<D: IntDomain> Outcome<D> {
    pub const NEVER: Self =
        Self { returns: false, unwinds: false, value: Abs::BOTTOM, same: Same::Nothing };
    pub const UNKNOWN: Self =
        Self { returns: true, unwinds: true, value: Abs::TOP, same: Same::Unknown };

    pub fn declared(env: &Env, id: FunctionId) -> Self {
        let (program, flags) = (env.program(), env.function_attributes(id).flags);
        let (function, unwinds) = (program.function(id), !flags.contains(FunctionFlags::NO_UNWIND));
        if flags.contains(FunctionFlags::NO_RETURN) {
            return Self { unwinds, ..Self::NEVER };
        }
        if program.ty(function.result).is_void() {
            return Self { unwinds, ..Self::UNKNOWN };
        }
        let returned = function.parameters.iter().position(|parameter| {
            program.value_attributes(parameter.attributes).flags.contains(ValueFlags::RETURNED)
        });
        let returned = returned.or((function.intrinsic == Some(Intrinsic::Expect)).then_some(0));
        Self {
            returns: true,
            unwinds,
            value: declared(env, id, Position::returned(id), Abs::TOP),
            same: returned.map_or(Same::Unknown, |index| Same::Argument(index as u32)),
        }
    }

    pub(super) fn rise(&mut self, other: &Self, value: fn(&mut Abs<D>, &Abs<D>) -> bool) -> bool {
        let flags = (self.returns | other.returns, self.unwinds | other.unwinds);
        let changed = flags != (self.returns, self.unwinds);
        (self.returns, self.unwinds) = flags;
        changed | value(&mut self.value, &other.value) | self.same.join(&other.same)
    }

    pub(super) fn describe(&self) -> String {
        let returns = if self.returns {
            format!("returns {}", self.value)
        } else {
            "never returns".to_owned()
        };
        if self.unwinds { returns + ", may unwind" } else { returns }
    }
}

impl<D: IntDomain> Lattice for Outcome<D> {
    fn join(&mut self, other: &Self) -> bool {
        self.rise(other, Abs::join)
    }
}

impl<D: IntDomain> Widen for Outcome<D> {
    fn widen(&mut self, newer: &Self) -> bool {
        self.rise(newer, Abs::widen)
    }
}

impl<D: IntDomain> Meet for Outcome<D> {
    fn meet(&mut self, other: &Self) -> bool {
        let same = if self.same == Same::Unknown || other.same == Same::Nothing {
            other.same
        } else {
            self.same
        };
        let both = Self {
            returns: self.returns && other.returns,
            unwinds: self.unwinds && other.unwinds,
            value: self.value.both(&other.value),
            same,
        };
        std::mem::replace(self, both) != *self
    }
}

impl<D: IntDomain> Narrow for Outcome<D> {}

impl<D: IntDomain> Bounded for Outcome<D> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self::NEVER
    }

    fn top((): ()) -> Self {
        Self::UNKNOWN
    }

    fn is_bottom(&self) -> bool {
        *self == Self::NEVER
    }

    fn is_top(&self) -> bool {
        *self == Self::UNKNOWN
    }
}
