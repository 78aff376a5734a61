//! Obligations, as marks on their lines and as entries of the list of findings.

use std::collections::BTreeMap;

use super::Page;
use super::data::{Fact, Finding, Tone};
use super::grounds::Grounds;
use super::layout::Layout;
use crate::check::{Obligation, Verdict, causes};
use crate::{Claim, Error, Position, printable};

fn position(obligation: &Obligation) -> Position {
    Position::floating(obligation.site.caller, obligation.site.call.into())
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Fails => Tone::Broken,
        Verdict::Unknown => Tone::Unknown,
        Verdict::Proved => Tone::Proved,
        Verdict::Unreachable => Tone::Unreachable,
    }
}

fn has_evidence(obligation: &Obligation) -> bool {
    obligation.details.as_ref().is_some_and(|details| details.has_evidence)
}

impl Page<'_> {
    /// The marks of a function's obligations, and their findings. On one line, those that need no
    /// attention share a mark, and the others have one for each kind.
    pub(super) fn findings(
        &self,
        layout: Layout,
        found: &[crate::Fact],
    ) -> Result<(Vec<Fact>, Vec<Finding>), Error> {
        let own = self.obligations.as_ref().and_then(|all| all.get(&layout.function));
        let relations: Vec<_> =
            found.iter().filter(|it| matches!(it.claim, Claim::Relation(_))).collect();
        let grounds = Grounds::new(self, layout, &relations);
        let mut groups = BTreeMap::<_, Vec<_>>::new();
        for &obligation in own.into_iter().flatten() {
            let line =
                layout.near(position(obligation)).map(|it| it.line).ok_or(obligation.site.call);
            let kind = obligation.details.as_ref().map(|_| obligation.kind);
            groups.entry((line, tone(obligation.verdict), kind)).or_default().push(obligation);
        }
        let (mut marks, mut findings) = (Vec::new(), Vec::new());
        for mut group in groups.into_values() {
            group.sort_by_key(|it| !has_evidence(it));
            let mut kinds: Vec<Vec<&Obligation>> = Vec::new();
            for &obligation in &group {
                match kinds.iter_mut().find(|same| same[0].kind == obligation.kind) {
                    Some(same) => same.push(obligation),
                    None => kinds.push(vec![obligation]),
                }
            }
            let mark = self.mark(layout, &group, &kinds, &grounds)?;
            findings.extend(kinds.iter().map(|same| self.finding(layout, same, &mark)));
            marks.push(mark);
        }
        Ok((marks, findings))
    }

    fn mark(
        &self,
        layout: Layout,
        group: &[&Obligation],
        kinds: &[Vec<&Obligation>],
        grounds: &Grounds,
    ) -> Result<Fact, Error> {
        let (first, at) = (group[0], position(group[0]));
        let counted = |same: &Vec<&Obligation>| match same.len() {
            1 => same[0].kind.to_owned(),
            count => format!("{} ×{count}", same[0].kind),
        };
        let kinds = kinds.iter().map(counted).collect::<Vec<_>>().join(", ");
        let message = first.message().unwrap_or_default();
        let (text, verdict) = match first.verdict {
            Verdict::Fails => (format!("{kinds}: {message}"), message),
            Verdict::Unknown => (kinds, message),
            Verdict::Proved => {
                (kinds.clone(), format!("proved, so no run fails here first: {kinds}"))
            }
            Verdict::Unreachable => (kinds.clone(), format!("never reached: {kinds}")),
        };
        let word = format!("{:?}", first.verdict).to_lowercase();
        let cause = first.details.as_ref().filter(|_| first.verdict == Verdict::Unknown);
        let reason = cause.map(|details| causes::reason(self.names, details.cause));
        let remedy = reason.map(|it| format!("it is unknown because {}; {}", it.text, it.remedy));
        Ok(Fact {
            // One instruction may have several obligations of a kind, and a fact of that name too.
            key: format!("{} {} {word}", self.names.name(at), first.kind),
            tone: tone(first.verdict),
            spot: layout.near(at),
            subject: String::new(),
            is_minor: false,
            verdict: printable(&verdict).into(),
            sections: grounds.sections(group)?,
            remedy: remedy.map(|it| printable(&it).into()),
            ..self.bare(layout, at, first.kind, &text)
        })
    }

    fn finding(&self, layout: Layout, same: &[&Obligation], mark: &Fact) -> Finding {
        let (first, at) = (same[0], position(same[0]));
        let file = self.names.nearest_location(at).map(|it| self.files.of(&it.file));
        Finding {
            function: layout.function.index(),
            key: mark.key.clone(),
            spot: layout.near(at),
            kind: first.kind,
            tone: mark.tone,
            count: same.len(),
            file: file.unwrap_or_default(),
            place: self.place(at),
            text: printable(&first.message().unwrap_or_default()).into(),
            has_evidence: has_evidence(first),
        }
    }
}
