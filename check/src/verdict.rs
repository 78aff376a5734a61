//! Obligations, and what is found of them.

use tarski_ir::Site;

use crate::Cause;
use crate::goals::Question;

/// What is known of an obligation, in runs that have had no fault before it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No run gets to it.
    Unreachable,
    /// It holds whenever it is reached.
    Proved,
    /// Neither is proved.
    Unknown,
    /// It is broken whenever it is reached. That does not say that it is reached.
    Fails,
}

/// What a [`Check`](crate::Check) finds of one obligation, at one [`Point`](crate::Point).
#[derive(Clone, Debug)]
pub struct Judgement {
    pub(crate) verdict: Verdict,
    /// Whether it is too plain to count, unless it is broken.
    pub(crate) is_trivial: bool,
    /// Where it is reported, if that is not at the instruction that decides it.
    pub(crate) place: Option<tarski_ir::InstId>,
    pub(crate) details: Option<Box<Details>>,
    pub(crate) question: Option<Question>,
}

/// Why an obligation is not proved.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Details {
    /// What it is about, such as "this divisor".
    pub subject: String,
    /// What is wrong with that, such as "zero".
    pub fault: String,
    /// The values that matter. It may be empty.
    pub label: String,
    /// Places that lead to the cause.
    pub notes: Vec<(Site, String)>,
    /// The calls, outermost first, under which it was found.
    pub calls: Vec<Site>,
    /// Why it is unknown.
    pub cause: Cause,
    /// Whether something in the program points to a fault, and not just a lack of knowledge.
    pub has_evidence: bool,
}

impl Judgement {
    const fn plain(verdict: Verdict) -> Self {
        Self { verdict, is_trivial: false, place: None, details: None, question: None }
    }

    /// It holds here.
    pub const fn proved() -> Self {
        Self::plain(Verdict::Proved)
    }

    /// No run gets to it from here, since an earlier obligation fails.
    pub const fn unreachable() -> Self {
        Self::plain(Verdict::Unreachable)
    }

    /// It reads "`subject` may be `fault`".
    pub fn unknown(subject: impl Into<String>, fault: impl Into<String>) -> Self {
        Self::broken(false, subject, fault)
    }

    /// It reads "`subject` is `fault`", unless the obligation holds at another point.
    pub fn fails(subject: impl Into<String>, fault: impl Into<String>) -> Self {
        Self::broken(true, subject, fault)
    }

    pub(crate) fn broken(
        is_certain: bool,
        subject: impl Into<String>,
        fault: impl Into<String>,
    ) -> Self {
        let details = Details {
            subject: subject.into(),
            fault: fault.into(),
            label: String::new(),
            notes: Vec::new(),
            calls: Vec::new(),
            cause: Cause::Paths,
            has_evidence: is_certain,
        };
        let verdict = if is_certain { Verdict::Fails } else { Verdict::Unknown };
        Self { details: Some(Box::new(details)), ..Self::plain(verdict) }
    }

    pub(crate) fn amend(mut self, change: impl FnOnce(&mut Details)) -> Self {
        self.details.as_deref_mut().map(change);
        self
    }

    /// Gives the values that matter.
    pub fn label(self, text: impl Into<String>) -> Self {
        self.amend(|details| details.label = text.into())
    }

    /// Adds a place that leads to the cause.
    pub fn note(self, at: Site, text: impl Into<String>) -> Self {
        self.amend(|details| details.notes.push((at, text.into())))
    }

    /// Says why it is unknown.
    pub fn cause(self, cause: Cause) -> Self {
        self.amend(|details| details.cause = cause)
    }

    /// Says that something in the program points to a fault, if `is_there`.
    pub fn evidence(self, is_there: bool) -> Self {
        self.amend(|details| details.has_evidence |= is_there)
    }

    /// Takes in what was found at another point. The details with the most to show are kept.
    pub(crate) fn join(&mut self, other: Self) {
        use Verdict::*;
        let rank =
            |it: &Self| it.details.as_ref().map(|details| (details.has_evidence, details.cause));
        self.is_trivial &= other.is_trivial;
        // An answer must settle every point at which the obligation is open.
        self.question = match (self.verdict >= Unknown, other.verdict >= Unknown) {
            (true, true) => self.question.filter(|_| self.question == other.question),
            (true, false) => self.question,
            (false, _) => other.question,
        };
        self.verdict = match (self.verdict, other.verdict) {
            (Unreachable, verdict) | (verdict, Unreachable) => verdict,
            (own, other) if own == other => own,
            _ => Unknown,
        };
        if rank(&other) > rank(self) {
            self.details = other.details;
        }
    }
}

/// One obligation of the program, with its verdict.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Obligation {
    /// The instruction, which need not be a call.
    pub site: Site,
    /// The [kind](crate::Check::kind) of its check.
    pub kind: &'static str,
    /// The verdict, for all runs.
    pub verdict: Verdict,
    /// They are there if it is unknown or fails.
    pub details: Option<Box<Details>>,
}

impl Obligation {
    /// One sentence on what is wrong, unless nothing is.
    pub fn message(&self) -> Option<String> {
        let Details { subject, fault, .. } = self.details.as_deref()?;
        Some(format!(
            "{subject} {} {fault}",
            if self.verdict == Verdict::Fails { "is" } else { "may be" }
        ))
    }
}
