//! Lays results out for a terminal.

use std::collections::BTreeMap;
use std::fmt;

use anstyle::{AnsiColor, Style};

use super::{Detail, Finding, FunctionResults, Place, Results, Stopped, Subject};
use crate::ir::ClaimKind;
use crate::printable;

const NAME: Style = Style::new().bold();
const ASIDE: Style = Style::new().dimmed();
const DEAD: Style = AnsiColor::Yellow.on_default();
const FAULT: Style = AnsiColor::Red.on_default().bold();
const FACT: Style = AnsiColor::Green.on_default();

/// The widest that a column is padded to, so that one long name does not push all rows out.
const WIDEST: usize = 24;

/// [`Results`] as text: each function's facts, and a summary. No control character of the input is in it.
#[derive(Clone, Copy, Debug)]
pub struct Text<'a> {
    results: &'a Results,
    all: bool,
    colour: bool,
}

impl Results {
    /// The text that they print as, to be adjusted.
    pub fn text(&self) -> Text<'_> {
        Text { results: self, all: false, colour: false }
    }
}

impl fmt::Display for Results {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.text().fmt(f)
    }
}

/// The facts at one position, or one event such as a branch that is never taken.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Row {
    label: String,
    place: String,
    says: String,
}

impl Text<'_> {
    /// Says whether to show minor facts too, such as those about the compiler's temporaries.
    pub fn all(self, all: bool) -> Self {
        Self { all, ..self }
    }

    /// Says whether to colour it with ANSI codes.
    pub fn colour(self, colour: bool) -> Self {
        Self { colour, ..self }
    }

    fn paint(&self, style: Style, text: &str) -> String {
        let style = if self.colour && !text.is_empty() { style } else { Style::new() };
        format!("{style}{}{style:#}", printable(text))
    }

    fn says(&self, facts: &[&Finding]) -> String {
        let mut text = String::new();
        let is_attribute = |fact: &Finding| matches!(fact.claim, Detail::Attribute { .. });
        for (index, fact) in facts.iter().enumerate() {
            if let Some(before) = facts[..index].last() {
                text += if is_attribute(before) && is_attribute(fact) { " " } else { ", " };
            }
            let style = match fact.claim {
                Detail::UndefinedBehaviour { .. } => FAULT,
                Detail::Dead | Detail::DeadEdge { .. } | Detail::DeadStore => DEAD,
                _ => FACT,
            };
            text += &self.paint(style, &fact.text);
            text += if fact.assumed { "*" } else { "" };
        }
        text
    }

    fn row(&self, facts: &[&Finding]) -> Row {
        let first = facts[0];
        let member = first.position.split('@').next().and_then(|it| it.split_once(':'));
        let member = member.map_or("", |(_, member)| member);
        let location = first.location.as_ref().map(ToString::to_string).unwrap_or_default();
        let name = first.variable.as_deref().unwrap_or(member);
        let (label, place) = match first.subject {
            Subject::Argument => (name, "argument"),
            Subject::Return => (name, ""),
            _ if facts.iter().all(|fact| is_event(fact)) && !location.is_empty() => {
                ("", &*location)
            }
            _ => (name, &*location),
        };
        Row {
            label: printable(label).into(),
            place: printable(place).into(),
            says: self.says(facts),
        }
    }

    /// Writes the facts of one context: the function's own after `heading`, and the rest as a table.
    fn group(
        &self,
        f: &mut fmt::Formatter<'_>,
        heading: &str,
        indent: &str,
        facts: &[&Finding],
    ) -> fmt::Result {
        let own = facts.iter().take_while(|fact| fact.subject == Subject::Function).count();
        writeln!(f, "{}", format!("{heading}  {}", self.says(&facts[..own])).trim_end())?;
        let together = |a: &&Finding, b: &&Finding| a.position == b.position && !is_event(b);
        let mut rows: Vec<_> = facts[own..].chunk_by(together).map(|it| self.row(it)).collect();
        let mut seen = rustc_hash::FxHashSet::default();
        rows.retain(|row| seen.insert(row.clone()));
        let width = |cell: fn(&Row) -> &String| {
            rows.iter().map(|row| cell(row).chars().count().min(WIDEST)).max().unwrap_or(0)
        };
        let widths = [width(|row| &row.label), width(|row| &row.place)];
        for Row { label, place, says } in &rows {
            f.write_str(indent)?;
            for ((cell, style), width) in [(label, Style::new()), (place, ASIDE)].iter().zip(widths)
            {
                if width > 0 {
                    write!(f, "{}  ", self.paint(*style, &format!("{cell:width$}")))?;
                }
            }
            writeln!(f, "{says}")?;
        }
        Ok(())
    }

    fn place(&self, place: &Place, style: Style, gap: &str) -> String {
        let name = self.paint(style, &place.function);
        match &place.location {
            Some(location) => format!("{name}{gap}{}", self.paint(ASIDE, &location.to_string())),
            None => name,
        }
    }

    /// Writes a function, unless it has nothing to show, and says how many facts it showed.
    fn function(
        &self,
        f: &mut fmt::Formatter<'_>,
        of: &FunctionResults,
    ) -> Result<usize, fmt::Error> {
        let has_source = of.place.location.is_some();
        let shown: Vec<_> = (of.facts.chunk_by(|a, b| a.position == b.position))
            .flat_map(|here| here.iter().filter(|it| self.all || !is_minor(it, here, has_source)))
            .collect();
        if shown.is_empty() {
            return Ok(0);
        }
        let always = shown.iter().take_while(|fact| fact.context.is_empty()).count();
        self.group(f, &self.place(&of.place, NAME, "  "), "  ", &shown[..always])?;
        for facts in shown[always..].chunk_by(|a, b| a.context == b.context) {
            let call = |call: &Place| match call.location {
                Some(_) => self.place(call, Style::new(), " at "),
                None => printable(&call.position).into(),
            };
            let calls: Vec<_> = facts[0].context.iter().map(call).collect();
            self.group(f, &format!("  when called from {}", calls.join(", from ")), "    ", facts)?;
        }
        writeln!(f)?;
        Ok(shown.len())
    }

    fn summary(&self, f: &mut fmt::Formatter<'_>, shown: usize) -> fmt::Result {
        let Results { functions, stopped, .. } = self.results;
        let mut kinds = BTreeMap::<_, usize>::new();
        self.results.facts().for_each(|fact| *kinds.entry(&fact.kind).or_default() += 1);
        let total: usize = kinds.values().sum();
        let heading =
            format!("{} in {}", count(total, "new fact"), count(functions.len(), "function"));
        f.write_str(&self.paint(NAME, if total == 0 { "no new facts" } else { &heading }))?;
        if shown < total {
            write!(f, "; {} left out (--all shows them)", count(total - shown, "minor one"))?;
        }
        writeln!(f)?;
        let notable = [
            (
                kinds.iter().find(|it| *it.0 == "undefined-behaviour").map_or(0, |it| *it.1),
                FAULT,
                "place",
                "with undefined behaviour",
            ),
            (
                self.results.facts().filter(|fact| fact.assumed).count(),
                DEAD,
                "fact",
                "marked * would not be found without the assumptions",
            ),
        ];
        for (number, style, noun, rest) in notable.into_iter().filter(|it| it.0 > 0) {
            writeln!(f, "{}", self.paint(style, &format!("{} {rest}", count(number, noun))))?;
        }
        if *stopped != Stopped::Converged {
            let note =
                format!("stopped early ({stopped}): these facts hold, but there may be more");
            writeln!(f, "{}", self.paint(DEAD, &note))?;
        }
        Ok(())
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = 0;
        for function in &self.results.functions {
            shown += self.function(f, function)?;
        }
        self.summary(f, shown)
    }
}

fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Whether a fact is about what happens at an instruction, rather than about its value.
fn is_event(fact: &Finding) -> bool {
    ClaimKind::named(&fact.kind).is_some_and(ClaimKind::is_event)
}

/// Whether a fact follows from another `here`, at its position, or is about a mere temporary.
fn is_minor(fact: &Finding, here: &[Finding], has_source: bool) -> bool {
    use ClaimKind::*;
    let beside = |kind: ClaimKind| here.iter().any(|it| it.kind == kind.name() && !it.assumed);
    let is_temporary = fact.subject == Subject::Value && fact.variable.is_none();
    match ClaimKind::named(&fact.kind) {
        Some(DeadStore) => has_source && fact.location.is_none(),
        _ if is_event(fact) => false,
        _ if matches!(fact.claim, Detail::Custom { .. } | Detail::FitsOnStack { .. }) => false,
        _ if is_temporary && has_source => true,
        Some(NoUndef) => fact.subject == Subject::Value,
        Some(MustProgress) => beside(WillReturn),
        Some(Range) => beside(Constant) || beside(Values),
        Some(NonNull | Objects | KnownBits | NoFloatClass) => is_temporary || beside(Constant),
        _ => false,
    }
}
