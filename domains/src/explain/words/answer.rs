//! What either way of explaining comes to.

use super::end::End;
use super::phrase::Phrase;
use super::step::Step;

/// An explanation without its question.
pub(in crate::explain) struct Answer {
    pub verdict: Phrase,
    pub support: Vec<Step>,
    pub loss: Option<Loss>,
    pub holds: bool,
}

pub(in crate::explain) struct Loss {
    pub steps: Vec<Step>,
    pub end: End,
}

impl Loss {
    pub fn after(mut self, first: Step) -> Self {
        self.steps.insert(0, first);
        self
    }
}

impl From<End> for Loss {
    fn from(end: End) -> Self {
        Self { steps: Vec::new(), end }
    }
}

impl Answer {
    /// A fact rests on no more steps than this, and the rest are counted.
    const MAX_SUPPORT: usize = 8;

    pub fn holds(verdict: Phrase, mut support: Vec<Step>) -> Self {
        support.dedup();
        if support.len() > Self::MAX_SUPPORT {
            let rest = support.len() + 1 - Self::MAX_SUPPORT;
            support.truncate(Self::MAX_SUPPORT);
            support[Self::MAX_SUPPORT - 1].phrase = format!("and {rest} more, from here on").into();
        }
        Self { verdict, support, loss: None, holds: true }
    }

    pub fn fails(verdict: Phrase, loss: impl Into<Loss>) -> Self {
        Self { verdict, support: Vec::new(), loss: Some(loss.into()), holds: false }
    }
}
