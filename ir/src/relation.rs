//! Linear relations between the integers of one function.

use tarski_lattice::relational::{Constraint, describe};

use crate::Value;

/// An integer value, read as a number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Reading {
    /// A parameter or an instruction's result, or with `None` what the function returns.
    pub value: Option<Value>,
    /// Whether its top bit is a sign.
    pub is_signed: bool,
}

impl Reading {
    /// The signed or the unsigned reading of a value.
    pub fn new(value: Option<Value>, is_signed: bool) -> Self {
        Self { value, is_signed }
    }
}

/// Constraints in which variable *n* is the *n*th reading.
///
/// Each holds wherever none of the values that it mentions is undef or poison.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Relation {
    readings: Box<[Reading]>,
    constraints: Box<[Constraint]>,
}

impl Relation {
    /// Constraints on readings.
    ///
    /// # Panics
    /// If a variable has no reading.
    pub fn new(readings: Vec<Reading>, constraints: Vec<Constraint>) -> Self {
        let variables = || constraints.iter().flat_map(|it| it.expression().variables());
        assert!(
            variables().all(|var| (var.0 as usize) < readings.len()),
            "a variable has no reading"
        );
        Self { readings: readings.into(), constraints: constraints.into() }
    }

    /// What its variables stand for.
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    /// What holds of them.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// The relation in words, such as `0 <= i < n`, with the caller's names.
    pub fn describe(&self, name: impl Fn(Reading) -> String) -> String {
        describe(&self.constraints, |var| name(self.readings[var.0 as usize])).join(", ")
    }
}
