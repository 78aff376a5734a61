//! One explanation in words.

use std::fmt;

use serde::Serialize;

use super::by_id::{self, Explanation, Name, Phrase, Remedy};
use crate::{Error, Names, Position, Solution, SourceLocation, printable};

/// An [`Explanation`] in the user's terms. It prints as `tarski why` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Why {
    /// The [name](Names) of the position.
    pub position: String,
    /// The kind of fact.
    pub kind: &'static str,
    /// Whether anything of that kind is known there.
    pub holds: bool,
    /// What is known, or what could not be ruled out.
    pub verdict: String,
    /// What the fact rests on, if it holds.
    pub support: Vec<Step>,
    /// The way to what lost the fact, or keeps it from being stronger.
    pub chain: Vec<Step>,
    /// The [name](by_id::Cause::name) of the sort of thing that the chain ends at.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cause: Option<&'static str>,
    /// What the user can do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<String>,
    /// Whether the verdict was only reached with [assumptions](Self::mark_assumed).
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub assumed: bool,
}

/// A [`by_id::Step`] in the user's terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Step {
    /// The [name](Names) of the position where it happens.
    pub position: String,
    /// Where that was written.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub location: Option<SourceLocation>,
    /// What happens there.
    pub text: String,
    /// Its source line, or else its position, for people.
    #[serde(skip)]
    pub(super) place: String,
}

impl Why {
    /// Puts an explanation into words.
    pub fn new(names: &Names, explanation: &Explanation) -> Self {
        let lines = |steps: &[by_id::Step]| {
            let mut lines: Vec<_> = steps.iter().map(|step| Step::new(names, step)).collect();
            lines.dedup_by(|a, b| a.place == b.place && a.text == b.text);
            lines
        };
        Self {
            position: names.name(explanation.position),
            kind: explanation.kind,
            holds: explanation.holds,
            verdict: sentence(names, &explanation.verdict),
            support: lines(&explanation.support),
            chain: lines(&explanation.chain),
            cause: explanation.cause.map(by_id::Cause::name),
            remedy: explanation.remedy.map(|remedy| advice(names, remedy)),
            assumed: false,
        }
    }

    /// Marks it as [assumed](Self::assumed) if a run with no assumptions came to another verdict.
    pub fn mark_assumed(&mut self, unassumed: &Self) {
        self.assumed = self.holds && self.verdict != unassumed.verdict;
    }

    /// Explains a kind of fact at a named position, after solving it if the run did not.
    pub fn ask(
        solution: &mut Solution,
        names: &Names,
        position: &str,
        kind: &str,
    ) -> Result<Self, Error> {
        let at = super::prepare(solution, names, position, Some(kind))?;
        Ok(Self::new(names, &solution.explain(kind, at).map_err(super::with_suggestions)?))
    }
}

impl Step {
    pub(super) fn new(names: &Names, step: &by_id::Step) -> Self {
        Self {
            position: names.name(step.place),
            location: names.location(step.place),
            text: sentence(names, &step.phrase),
            place: place(names, step.place),
        }
    }
}

pub(super) fn sentence(names: &Names, phrase: &Phrase) -> String {
    phrase.render(|name| match name {
        Name::Symbol(symbol @ crate::ir::Symbol::Global(_)) => {
            format!("`{}`", names.describe_symbol(symbol))
        }
        Name::Symbol(symbol) => names.symbol(symbol),
        Name::Value(function, value) => {
            let parameter = value.as_argument().map(|index| Position::argument(function, index));
            let at = parameter.unwrap_or(Position::floating(function, value));
            format!("`{}`", names.describe(at))
        }
    })
}

/// A position's source line, or else its name.
pub(super) fn place(names: &Names, at: Position) -> String {
    names.nearest_location(at).map_or_else(|| names.readable_name(at), |it| it.to_string())
}

pub(super) fn advice(names: &Names, remedy: Remedy) -> String {
    match remedy {
        Remedy::Assume(function) => format!(
            "state what {} does with --assume FILE, or link its definition in",
            names.demangled(function)
        ),
        Remedy::WholeProgram => "if this is the whole program, add --whole-program".into(),
        Remedy::Budget => "raise --budget, or leave it out".into(),
        Remedy::MaxValues => "raise --max-values".into(),
        Remedy::Context => "--context 1 keeps its calls apart".into(),
        Remedy::Optimize => "add --prepare, or compile with -O1".into(),
        _ => "see the manual".into(),
    }
}

/// The widest that the column of places is padded to, so that one long name does not push all out.
pub(super) const WIDEST: usize = 32;

impl fmt::Display for Why {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |line: &Step| printable(&line.place).into_owned();
        let widths = self.support.iter().chain(&self.chain).map(|line| place(line).chars().count());
        let width = widths.max().unwrap_or(0).min(WIDEST);
        let list = |f: &mut fmt::Formatter<'_>, lines: &[Step]| {
            lines.iter().try_for_each(|line| {
                writeln!(f, "  {:width$}  {}", place(line), printable(&line.text))
            })
        };
        writeln!(f, "{}:", printable(&self.verdict))?;
        list(f, &self.support)?;
        if self.assumed {
            writeln!(f, "  note: this would not be found without the assumptions")?;
        }
        if self.holds && !self.chain.is_empty() {
            writeln!(f, "no more is known:")?;
        }
        list(f, &self.chain)?;
        self.remedy.iter().try_for_each(|remedy| writeln!(f, "  help: {}", printable(remedy)))
    }
}
