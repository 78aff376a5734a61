//! Attributes that are true often enough.

use super::kind::Kind;
use crate::choices::Choices;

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
            Kind::Record | Kind::Block => some_of(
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

/// Attributes of a definition that keep a rewrite from changing it freely.
pub fn restraints(choices: &mut Choices) -> &'static str {
    match choices.below(48) {
        0..=3 => "noinline optnone ",
        4 => "presplitcoroutine ",
        5 => "sanitize_memory ",
        _ => "",
    }
}
