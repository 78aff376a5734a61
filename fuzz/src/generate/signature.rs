//! Functions as their callers see them.

use super::attributes::{function_attributes, parameter_attributes, value_attributes};
use super::kind::{BYTE, INTEGERS, Kind, RECORD_TYPE};
use crate::choices::Choices;

pub const INITIALIZES: &str = "initializes((0, 4)) ";

#[derive(Clone)]
pub struct Signature {
    pub name: String,
    pub result: Kind,
    /// Each with the attribute that a call must repeat.
    pub parameters: Vec<(Kind, String)>,
    /// The operands that each call adds, if it is variadic.
    pub variadic: Option<Vec<Kind>>,
    /// Whether it is defined here, and the linker cannot replace it.
    pub is_final: bool,
}

impl Signature {
    /// One that function pointers can point to.
    pub fn handler(name: String) -> Self {
        Self {
            name,
            result: BYTE,
            parameters: vec![(Kind::Link, String::new()), (BYTE, String::new())],
            variadic: None,
            is_final: false,
        }
    }

    /// The world outside tells pointers apart only by their attributes, so it gets fewer kinds.
    pub fn random(choices: &mut Choices, name: String, is_called_from_outside: bool) -> Self {
        let parameter = |choices: &mut Choices| match choices.below(24) {
            0 => (Kind::Record, format!("byval({RECORD_TYPE}) align 8 ")),
            1 => (Kind::Owned, String::new()),
            2 if !is_called_from_outside => (Kind::Code, String::new()),
            3 | 4 => (Kind::Block, String::new()),
            5 if choices.one_in(2) => (Kind::Cell, INITIALIZES.to_owned()),
            _ => (any_kind(choices), String::new()),
        };
        let parameters: Vec<_> =
            (0..choices.pick(&[1, 2, 2, 3, 0])).map(|_| parameter(choices)).collect();
        let result = match choices.below(8) {
            0 => Kind::Void,
            1 => Kind::Owned,
            2 => parameters
                .first()
                .map_or(Kind::Void, |&(kind, _)| if kind == Kind::Code { BYTE } else { kind }),
            _ => any_kind(choices),
        };
        let operand = |choices: &mut Choices| {
            choices.pick(&[
                Kind::Int(32),
                Kind::Double,
                Kind::Cell,
                Kind::Record,
                Kind::Record,
                Kind::Link,
                Kind::Code,
            ])
        };
        let variadic = (!is_called_from_outside && choices.one_in(8))
            .then(|| (0..=choices.below(2)).map(|_| operand(choices)).collect());
        Self { name, result, parameters, variadic, is_final: false }
    }

    pub fn has_type_of(&self, other: &Self) -> bool {
        (self.result, &self.parameters, &self.variadic)
            == (other.result, &other.parameters, &other.variadic)
    }

    /// What a call writes before its callee.
    pub fn called_type(&self) -> String {
        let parameters: String = self.parameters.iter().map(|it| format!("{}, ", it.0)).collect();
        match self.variadic {
            Some(_) => format!("{} ({parameters}...)", self.result),
            None => self.result.to_string(),
        }
    }

    pub fn is_handler(&self) -> bool {
        self.has_type_of(&Self::handler(String::new()))
    }

    /// The text after `define` or `declare`. Each attribute is there once in `odds` times.
    pub fn header(&self, choices: &mut Choices, odds: usize, is_open: bool) -> String {
        let returned = self
            .parameters
            .iter()
            .position(|it| it.0 == self.result && it.1.is_empty())
            .filter(|_| choices.one_in(odds * 4));
        let mut parameter = |(index, (kind, fixed)): (usize, &(Kind, String))| {
            let mut attributes = fixed.clone();
            if is_open && fixed == INITIALIZES {
                attributes += "nonnull ";
            } else if fixed.is_empty() {
                attributes = parameter_attributes(choices, *kind, odds);
                if is_open
                    && matches!(kind, Kind::Record | Kind::Cell | Kind::Block)
                    && !attributes.contains("dereferenceable")
                    && !choices.one_in(4)
                {
                    attributes += if attributes.contains("nonnull") { "" } else { "nonnull " };
                }
            }
            format!(
                "{kind} {attributes}{}%a{index}",
                if returned == Some(index) { "returned " } else { "" }
            )
        };
        let mut parameters: Vec<_> =
            self.parameters.iter().enumerate().map(&mut parameter).collect();
        parameters.extend(self.variadic.as_ref().map(|_| "...".to_owned()));
        let mut result = value_attributes(choices, self.result, odds);
        if self.result == Kind::Owned && choices.one_in(odds) {
            result += "noalias ";
        }
        let attributes = function_attributes(choices, odds);
        format!("{result}{} {}({}) {attributes}", self.result, self.name, parameters.join(", "))
    }
}

pub fn any_kind(choices: &mut Choices) -> Kind {
    match choices.below(16) {
        0..=7 => choices.pick(INTEGERS),
        8..=10 => Kind::Record,
        11 => Kind::Cell,
        12 | 13 => Kind::Link,
        14 => choices.pick(&[Kind::Single, Kind::Double]),
        _ => choices.pick(&[Kind::Pair, Kind::Pair, Kind::Bytes, Kind::Pointers]),
    }
}
