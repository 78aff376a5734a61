//! The ranking of what costs the most facts, in words.

use std::fmt;

use serde::Serialize;

use super::why::{WIDEST, advice};
use super::{Step, by_id};
use crate::{Names, printable};

/// The costliest [`by_id::Blocker`]s in the user's terms. It prints as `tarski why --blockers` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Blockers {
    /// How many facts fail in all.
    pub failed: usize,
    /// At how many places their chains end.
    pub places: usize,
    /// The costliest of those places, the first costing most.
    pub blockers: Vec<Blocker>,
}

/// A [`by_id::Blocker`] in the user's terms.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Blocker {
    /// Where it is, and what happens there.
    #[serde(flatten)]
    pub step: Step,
    /// The demangled name of the function that it is, or is in.
    pub function: String,
    /// The [name](by_id::Cause::name) of its sort.
    pub cause: &'static str,
    /// How many facts it costs.
    pub count: usize,
    /// How many of each kind, the most first.
    pub kinds: Vec<(&'static str, usize)>,
    /// What the user can do about it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub remedy: Option<String>,
}

impl Blockers {
    /// Words the first `count` of [`Solution::blockers`](crate::Solution::blockers).
    pub fn new(names: &Names, blockers: &[by_id::Blocker], count: usize) -> Self {
        let word = |blocker: &by_id::Blocker| Blocker {
            step: Step::new(names, &blocker.step),
            function: blocker.step.place.scope().map_or("", |it| names.demangled(it)).into(),
            cause: blocker.cause.name(),
            count: blocker.count(),
            kinds: blocker.kinds.clone(),
            remedy: blocker.remedy.map(|remedy| advice(names, remedy)),
        };
        Self {
            failed: blockers.iter().map(by_id::Blocker::count).sum(),
            places: blockers.len(),
            blockers: blockers.iter().take(count).map(word).collect(),
        }
    }
}

impl fmt::Display for Blockers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let place = |it: &Blocker| printable(&it.step.place).into_owned();
        let width =
            self.blockers.iter().map(|it| place(it).chars().count()).max().unwrap_or(0).min(WIDEST);
        for blocker in &self.blockers {
            let Step { location, text, .. } = &blocker.step;
            let is_placed = location.is_none() || text.contains(&blocker.function);
            let within =
                if is_placed { String::new() } else { format!("in {}, ", blocker.function) };
            writeln!(
                f,
                "{:6}  {:width$}  {}",
                blocker.count,
                place(blocker),
                printable(&(within + text))
            )?;
            let kinds: Vec<_> =
                blocker.kinds.iter().map(|(kind, count)| format!("{count} {kind}")).collect();
            writeln!(f, "{:6}  {:width$}  costs {}", "", "", kinds.join(", "))?;
            if let Some(remedy) = &blocker.remedy {
                writeln!(f, "{:6}  {:width$}  help: {}", "", "", printable(remedy))?;
            }
        }
        let shown: usize = self.blockers.iter().map(|it| it.count).sum();
        writeln!(
            f,
            "failed facts: {}, of which {shown} end above; places in all: {}",
            self.failed, self.places
        )
    }
}
