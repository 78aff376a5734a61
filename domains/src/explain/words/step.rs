//! The lines that explanations are made of.

use tarski_ir::Position;

use super::phrase::Phrase;

/// One line of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where it happens.
    pub place: Position,
    /// What happens there.
    pub phrase: Phrase,
}

impl Step {
    pub(in crate::explain) fn new(place: Position, phrase: impl Into<Phrase>) -> Self {
        Self { place, phrase: phrase.into() }
    }
}
