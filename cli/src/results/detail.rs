//! Claims for programs to read.

use serde::{Deserialize, Serialize};

use crate::lattice::Int;
use crate::lattice::relational::{Comparison, Var};
use crate::{Claim, Names, Position};

/// A [`Claim`] with names in place of ids.
///
/// Integers are decimal strings, read as unsigned, since JavaScript's numbers stop at 53 bits.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line explains its fields")]
pub enum Detail {
    /// An LLVM `attribute` other than `range`, as LLVM spells it.
    #[non_exhaustive]
    Attribute { attribute: String },
    /// The function is never entered, or the instruction never reached.
    Dead,
    /// The terminator never goes to the block that starts at the position `to`.
    #[non_exhaustive]
    DeadEdge { to: String },
    /// Reaching the instruction is undefined behaviour, for this `reason`.
    #[non_exhaustive]
    UndefinedBehaviour { reason: String },
    /// The integer of `width` bits lies from `first` to `last`, wrapping round if `last` is less.
    #[non_exhaustive]
    Range { width: u32, first: String, last: String },
    /// The integer of `width` bits is one of `values`.
    #[non_exhaustive]
    Values { width: u32, values: Vec<String> },
    /// The integer of `width` bits has the bits of `zeros` clear and those of `ones` set.
    #[non_exhaustive]
    KnownBits { width: u32, zeros: String, ones: String },
    /// The integer of `width` bits leaves `remainder` when divided by `modulus`.
    #[non_exhaustive]
    Congruence { width: u32, modulus: String, remainder: String },
    /// The value is `value`, or else undef if `or_undef` is set. Only an integer has a `width`.
    #[non_exhaustive]
    Constant {
        #[serde(default, skip_serializing_if = "Option::is_none")]
        width: Option<u32>,
        value: String,
        or_undef: bool,
    },
    /// The pointer is based on one of `objects`: `null`, or the position that makes it.
    #[non_exhaustive]
    Objects { objects: Vec<String> },
    /// The indirect call goes to one of `functions`, each a position name.
    #[non_exhaustive]
    Targets { functions: Vec<String> },
    /// Nothing reads what the store writes.
    DeadStore,
    /// The allocation of `bytes` can be a stack slot.
    #[non_exhaustive]
    FitsOnStack { bytes: String },
    /// Each of `constraints` holds, unless a value that it mentions is undef or poison.
    #[non_exhaustive]
    Relation { constraints: Vec<LinearConstraint> },
    /// The `value` of a user's deduction or domain, as it prints.
    #[non_exhaustive]
    Custom { value: String },
    /// A claim that a later release added.
    #[serde(other)]
    Other,
}

/// A sum of terms and a constant, which is compared with zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinearConstraint {
    /// The terms.
    pub terms: Vec<LinearTerm>,
    /// The constant, in decimal with a sign.
    pub constant: String,
    /// How the sum stands to zero.
    pub comparison: Comparison,
}

/// A multiple of an integer value.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct LinearTerm {
    /// The factor, in decimal with a sign.
    pub factor: String,
    /// The [name](Names) of the value's position.
    pub value: String,
    /// Whether the value is read as signed.
    pub signed: bool,
}

impl Detail {
    pub(super) fn new(names: &Names, position: Position, claim: &Claim) -> Self {
        let digits = |int: &Int| int.unsigned().to_string();
        match claim {
            Claim::Dead => Self::Dead,
            Claim::DeadEdge(block) => Self::DeadEdge {
                to: names
                    .block_start(position, *block)
                    .map(|it| names.name(it))
                    .unwrap_or_default(),
            },
            Claim::UndefinedBehaviour(reason) => {
                Self::UndefinedBehaviour { reason: (*reason).into() }
            }
            Claim::Range(range) => Self::Range {
                width: range.first.width(),
                first: digits(&range.first),
                last: digits(&range.last),
            },
            Claim::Values(values) => Self::Values {
                width: values.first().map_or(0, |value| value.width()),
                values: values.iter().map(digits).collect(),
            },
            Claim::KnownBits { zeros, ones } => {
                Self::KnownBits { width: zeros.width(), zeros: digits(zeros), ones: digits(ones) }
            }
            Claim::Congruence { modulus, remainder } => Self::Congruence {
                width: modulus.width(),
                modulus: digits(modulus),
                remainder: digits(remainder),
            },
            Claim::Constant(literal) | Claim::FoldsTo(literal) => {
                let (width, value) = match literal {
                    crate::ir::Literal::Int(int) => (Some(int.width()), digits(int)),
                    _ => (None, names.literal(position, *literal)),
                };
                Self::Constant { width, value, or_undef: matches!(claim, Claim::FoldsTo(_)) }
            }
            Claim::Objects(objects) => {
                Self::Objects { objects: objects.iter().map(|&it| names.object_name(it)).collect() }
            }
            Claim::Targets(targets) => Self::Targets {
                functions: targets.iter().map(|&it| names.name(Position::function(it))).collect(),
            },
            Claim::DeadStore => Self::DeadStore,
            Claim::FitsOnStack(bytes) => Self::FitsOnStack { bytes: bytes.to_string() },
            Claim::Relation(relation) => {
                let term = |&(var, factor): &(Var, i128)| {
                    let reading = relation.readings()[var.0 as usize];
                    let value = names.name(Names::reading_position(position, reading));
                    LinearTerm { factor: factor.to_string(), value, signed: reading.is_signed }
                };
                let constraints = relation.constraints().iter().map(|it| LinearConstraint {
                    terms: it.expression().terms().iter().map(term).collect(),
                    constant: it.expression().constant().to_string(),
                    comparison: it.comparison(),
                });
                Self::Relation { constraints: constraints.collect() }
            }
            Claim::Custom { text, .. } => Self::Custom { value: text.clone() },
            _ => Names::attribute(claim)
                .map_or(Self::Other, |attribute| Self::Attribute { attribute }),
        }
    }
}
