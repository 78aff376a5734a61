//! Functions as their callers see them, with attributes that are true often enough.

use super::kind::{BYTE, INTEGERS, Kind, RECORD_TYPE};
use crate::choices::Choices;

#[derive(Clone)]
pub struct Signature {
    pub name: String,
    pub result: Kind,
    /// Each with the attribute that a call must repeat.
    pub parameters: Vec<(Kind, String)>,
}

impl Signature {
    /// One that function pointers can point to.
    pub fn handler(name: String) -> Self {
        Self {
            name,
            result: BYTE,
            parameters: vec![(Kind::Link, String::new()), (BYTE, String::new())],
        }
    }

    /// The world outside tells pointers apart only by their attributes, so it gets fewer kinds.
    pub fn random(choices: &mut Choices, name: String, is_called_from_outside: bool) -> Self {
        let parameter = |choices: &mut Choices| match choices.below(24) {
            0 => (Kind::Record, format!("byval({RECORD_TYPE}) align 8 ")),
            1 => (Kind::Owned, String::new()),
            2 if !is_called_from_outside => (Kind::Code, String::new()),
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
        Self { name, result, parameters }
    }

    pub fn is_handler(&self) -> bool {
        let handler = Self::handler(String::new());
        (self.result, &self.parameters) == (handler.result, &handler.parameters)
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
            if fixed.is_empty() {
                attributes = parameter_attributes(choices, *kind, odds);
                if is_open
                    && matches!(kind, Kind::Record | Kind::Cell)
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
        let parameters: Vec<_> = self.parameters.iter().enumerate().map(&mut parameter).collect();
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
        _ => Kind::Pair,
    }
}

/// One alternative from each of some groups.
fn some_of(choices: &mut Choices, odds: usize, groups: &[&[&str]]) -> String {
    let mut text = String::new();
    for group in groups {
        if choices.one_in(odds) {
            text = text + choices.pick(group) + " ";
        }
    }
    text
}

/// The bounds of a `range` that is neither empty nor full.
pub fn range_bounds(choices: &mut Choices, width: u32) -> (i64, i64) {
    let top = (1i64 << (width - 1).min(7)) - 1;
    choices.pick(&[(0, top), (0, top), (-1, top), (1, 0), (0, 2), (3, 2), (1, -1)])
}

pub fn value_attributes(choices: &mut Choices, kind: Kind, odds: usize) -> String {
    let defined = some_of(choices, odds.div_ceil(2), &[&["noundef"]]);
    defined
        + &match kind {
            Kind::Void => return String::new(),
            Kind::Int(width @ 2..) if choices.one_in(odds * 2) => {
                let (first, end) = range_bounds(choices, width);
                format!("range({kind} {first}, {end}) ")
            }
            Kind::Single | Kind::Double => some_of(
                choices,
                odds.div_ceil(2),
                &[&[
                    "nofpclass(nan)",
                    "nofpclass(nan inf)",
                    "nofpclass(snan)",
                    "nofpclass(ninf nnorm nsub nzero)",
                    "nofpclass(zero)",
                    "nofpclass(sub)",
                ]],
            ),
            Kind::Record => some_of(
                choices,
                odds,
                &[
                    &["nonnull"],
                    &["align 8", "align 4"],
                    &["dereferenceable(24)", "dereferenceable(8)"],
                ],
            ),
            Kind::Cell => {
                some_of(choices, odds, &[&["nonnull"], &["align 4"], &["dereferenceable(4)"]])
            }
            Kind::Link | Kind::Owned => {
                some_of(choices, odds, &[&["align 8"], &["dereferenceable_or_null(24)"]])
                    + &some_of(choices, odds * 6, &[&["nonnull"]])
            }
            _ => String::new(),
        }
}

pub fn parameter_attributes(choices: &mut Choices, kind: Kind, odds: usize) -> String {
    let mut attributes = value_attributes(choices, kind, odds);
    if kind.is_pointer() {
        attributes += &some_of(
            choices,
            odds,
            &[
                &["readonly", "readonly", "writeonly", "readnone"],
                &[
                    "captures(none)",
                    "captures(none)",
                    "captures(address)",
                    "captures(address_is_null)",
                    "captures(provenance)",
                    "captures(address, read_provenance)",
                    "captures(ret: address, provenance)",
                    "captures(address_is_null, ret: address, provenance)",
                ],
                &["nofree"],
            ],
        );
        attributes += &some_of(choices, odds * 2, &[&["noalias"]]);
    }
    attributes
}

pub fn function_attributes(choices: &mut Choices, odds: usize) -> String {
    some_of(
        choices,
        odds,
        &[
            &["nounwind"],
            &["nosync"],
            &["nofree"],
            &["willreturn"],
            &["mustprogress"],
            &["norecurse"],
            &[
                "memory(none)",
                "memory(read)",
                "memory(argmem: read)",
                "memory(argmem: readwrite)",
                "memory(write)",
                "memory(inaccessiblemem: readwrite)",
                "memory(argmem: readwrite, inaccessiblemem: readwrite)",
                "memory(read, argmem: readwrite)",
                "memory(readwrite, argmem: none)",
                "memory(readwrite, argmem: read)",
                "memory(readwrite, inaccessiblemem: none)",
            ],
        ],
    )
}
