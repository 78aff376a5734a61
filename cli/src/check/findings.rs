//! Verdicts in the user's terms, as plain data. It is the JSON format too.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::places::{line_of, place};
use super::{Cause, Checked, Obligation, Verdict, causes, fingerprints};
use crate::ir::Site;
use crate::{Names, Position};

/// The version of the serialised form. Within one, fields and kinds are only ever added.
pub const FORMAT_VERSION: u32 = 1;

/// How many of the calls that lead to a finding are shown.
const MAX_CALLS: usize = 4;

/// What `tarski check` found.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Findings {
    /// The [`FORMAT_VERSION`] that they were made with.
    pub version: u32,
    /// Failures, then unknowns with some evidence, then the others. Unknowns are grouped by their cause.
    pub findings: Vec<Finding>,
    /// The obligations of each kind, whether they are listed or not.
    pub counts: Vec<Count>,
    /// How many are unknown only because an exported function may get any arguments.
    pub unknown_for_arguments: usize,
    /// How many findings a baseline has hidden.
    pub hidden: usize,
}

/// How many obligations of one kind have each verdict.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "each count is named after its verdict")]
pub struct Count {
    pub kind: String,
    /// What must hold.
    pub description: String,
    pub proved: usize,
    pub unreachable: usize,
    pub unknown: usize,
    pub fails: usize,
}

/// The obligations of one kind on one line that are not proved, by the worst of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The kind of its check, such as `bounds`.
    pub kind: String,
    /// Unknown, or fails.
    pub verdict: Verdict,
    /// The function, as its source spells it.
    pub function: String,
    /// The [name](Names::name) of the instruction, in the module as it was prepared.
    pub position: String,
    /// Where it was written, if there is debug information.
    pub place: Option<Place>,
    /// What is wrong, in one sentence.
    pub message: String,
    /// The values that matter. It may be empty.
    pub label: String,
    /// Places that lead to the cause, and then the calls that lead here, innermost first.
    pub notes: Vec<Note>,
    /// Why it is unknown, if it is.
    pub cause: Option<Reason>,
    /// Whether something in the program points to a fault, and not just a lack of knowledge.
    pub has_evidence: bool,
    /// How many obligations it stands for.
    pub obligations: usize,
    /// It stays the same when lines move, or other functions change.
    pub fingerprint: String,
}

/// A place in a source file. It prints as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// The file, as its compiler named it.
    pub file: String,
    /// What a relative name starts from.
    pub directory: String,
    /// The line, counted from one.
    pub line: u32,
    /// The byte in that line, counted from one.
    pub column: Option<u32>,
}

/// Something that leads to a finding.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Note {
    /// What happens there.
    pub text: String,
    /// The function, as its source spells it.
    pub function: String,
    /// Where that is, if there is debug information.
    pub place: Option<Place>,
    /// Whether it is a call that leads to the finding.
    pub is_call: bool,
}

/// Why an obligation is unknown.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reason {
    /// A word for its sort, such as `arguments`.
    pub name: String,
    /// What is not known.
    pub text: String,
    /// What the user can do.
    pub remedy: String,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)?;
        self.column.map_or(Ok(()), |column| write!(f, ":{column}"))
    }
}

impl Findings {
    /// Those of the instructions that `is_selected` accepts.
    pub(crate) fn new(
        checked: &Checked,
        least: Verdict,
        is_selected: impl Fn(Site) -> bool,
    ) -> Self {
        let Checked { obligations, names, checks } = checked;
        let count = |it: &dyn super::Check| Count {
            kind: it.kind().into(),
            description: it.description().into(),
            ..Count::default()
        };
        let (mut counts, mut unknown_for_arguments) =
            (checks.iter().map(count).collect::<Vec<_>>(), 0);
        for obligation in obligations.iter().filter(|it| is_selected(it.site)) {
            let Some(count) = counts.iter_mut().find(|it| it.kind == obligation.kind) else {
                continue;
            };
            *match obligation.verdict {
                Verdict::Proved => &mut count.proved,
                Verdict::Unreachable => &mut count.unreachable,
                Verdict::Unknown => &mut count.unknown,
                Verdict::Fails => &mut count.fails,
            } += 1;
            let is_for_arguments = obligation
                .details
                .as_ref()
                .is_some_and(|it| matches!(it.cause, Cause::Arguments(_)));
            unknown_for_arguments +=
                usize::from(obligation.verdict == Verdict::Unknown && is_for_arguments);
        }

        let mut lines = BTreeMap::<_, Vec<_>>::new();
        for obligation in
            obligations.iter().filter(|it| it.verdict >= least && it.details.is_some())
        {
            let line = line_of(names, obligation.site).map(|(line, _)| line).ok_or(obligation.site);
            lines.entry((line, obligation.kind)).or_default().push(obligation);
        }
        let (mut findings, mut seen) = (Vec::new(), fingerprints::Seen::default());
        for mut all in lines.into_values() {
            all.sort_by_key(|it| {
                Reverse((it.verdict, it.details.as_ref().is_some_and(|it| it.has_evidence)))
            });
            // A filter does not change a fingerprint.
            let fingerprint = seen.fingerprint(names, all[0]);
            all.retain(|it| is_selected(it.site));
            findings.extend(
                all.first().and_then(|worst| Finding::new(names, worst, all.len(), fingerprint)),
            );
        }
        let mut sizes = BTreeMap::<_, usize>::new();
        findings.iter().for_each(|it: &Finding| {
            *sizes.entry((it.has_evidence, it.cause.clone())).or_default() += 1
        });
        findings.sort_by_cached_key(|it| {
            let size = sizes[&(it.has_evidence, it.cause.clone())];
            (Reverse((it.verdict, it.has_evidence, size)), it.cause.clone(), it.place.clone())
        });
        Self { version: FORMAT_VERSION, findings, counts, unknown_for_arguments, hidden: 0 }
    }

    /// Drops the findings whose fingerprint `is_known` accepts.
    #[cfg(feature = "command")]
    pub(crate) fn hide(&mut self, is_known: impl Fn(&str) -> bool) {
        let before = self.findings.len();
        self.findings.retain(|finding| !is_known(&finding.fingerprint));
        self.hidden += before - self.findings.len();
    }
}

impl Finding {
    fn new(
        names: &Names,
        worst: &Obligation,
        obligations: usize,
        fingerprint: String,
    ) -> Option<Self> {
        let (details, site) = (worst.details.as_deref()?, worst.site);
        let note = |at: Site, text, is_call| Note {
            text,
            function: names.demangled(at.caller).into(),
            place: place(names, at),
            is_call,
        };
        let mut notes: Vec<_> =
            details.notes.iter().map(|(at, text)| note(*at, text.clone(), false)).collect();
        let callees = std::iter::once(site).chain(details.calls.iter().rev().copied());
        for (&call, inner) in details.calls.iter().rev().zip(callees).take(MAX_CALLS) {
            notes.push(note(
                call,
                format!("`{}` is called here", names.short_name(inner.caller)),
                true,
            ));
        }
        Some(Self {
            kind: worst.kind.into(),
            verdict: worst.verdict,
            function: names.demangled(site.caller).into(),
            position: names.name(Position::floating(site.caller, site.call.into())),
            place: place(names, site),
            message: worst.message()?,
            label: details.label.clone(),
            notes,
            cause: (worst.verdict == Verdict::Unknown)
                .then(|| causes::reason(names, details.cause)),
            has_evidence: details.has_evidence || worst.verdict == Verdict::Fails,
            obligations,
            fingerprint,
        })
    }
}
