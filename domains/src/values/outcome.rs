//! The lattice of the ways in which a call may end, and what a signature declares.

use tarski_ir::{FunctionFlags, FunctionId, Intrinsic, Position, ValueFlags};
use tarski_lattice::{Bounded, Lattice, Meet, Narrow, State, Widen};

use super::abs::{Abs, Pointer, ValueSet};
use crate::Env;

/// A value as the attributes at a parameter or result of `function` leave it.
pub(super) fn declared(env: &Env, function: FunctionId, at: Position, value: Abs) -> Abs {
    let signature = env.program().function(function);
    let (ty, attributes) = match at {
        Position::Argument(_, index, _) => (
            signature.parameters[index as usize].ty,
            signature.parameters[index as usize].attributes,
        ),
        _ => (signature.result, signature.result_attributes),
    };
    let attributes = env.program().value_attributes(attributes);
    let null_is_invalid = env.null_is_invalid(function, ty);
    let value = match attributes.flags {
        flags if flags.contains(ValueFlags::BY_VALUE) => Abs::defined(if null_is_invalid {
            ValueSet::Pointer(Pointer::NONNULL)
        } else {
            ValueSet::Any
        }),
        flags if flags.contains(ValueFlags::RESERVED) => Abs::TOP,
        _ => value,
    };
    value.constrained(attributes, &env.program().ty(ty).kind, null_is_invalid)
}

pub(super) fn declared_arguments(env: &Env, function: FunctionId) -> Abs {
    let count = env.program().function(function).parameters.len() as u32;
    Abs::fields(
        (0..count)
            .map(|index| declared(env, function, Position::argument(function, index), Abs::TOP)),
    )
}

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
pub(crate) struct Outcome {
    pub returns: bool,
    pub unwinds: bool,
    pub value: Abs,
    pub same: Same,
}

impl Outcome {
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

    pub fn first_state(env: &Env, function: FunctionId) -> State<Self> {
        let known = Self::declared(env, function);
        if env.is_exact(function) { State::new(known, Self::NEVER) } else { State::fixed(known) }
    }

    pub(super) fn rise(&mut self, other: &Self, value: fn(&mut Abs, &Abs) -> bool) -> bool {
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

impl Lattice for Outcome {
    fn join(&mut self, other: &Self) -> bool {
        self.rise(other, Abs::join)
    }
}

impl Widen for Outcome {
    fn widen(&mut self, newer: &Self) -> bool {
        self.rise(newer, Abs::widen)
    }
}

impl Meet for Outcome {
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

impl Narrow for Outcome {}

impl Bounded for Outcome {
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
