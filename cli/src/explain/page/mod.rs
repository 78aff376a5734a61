//! One page that works offline, with every function's code, facts and explanations.
//!
//! Each function is a block of JSON, compressed and in base64, which `cli/page/page.js` unpacks when
//! the function is opened. So a large page opens at once, and no name can be read as markup.

use std::collections::BTreeMap;
use std::fmt::Write;

use base64::prelude::{BASE64_STANDARD, Engine};
use rayon::prelude::*;
use serde::Serialize;

use super::by_id::{Cause, Explanation, Phrase, Step};
use super::why::{advice, local_name, sentence};
use crate::ir::{ClaimKind, FunctionId, InstId, SourceFile, SourceLine};
use crate::{Error, Names, Position, Solution, printable};

/// The page that `tarski report` writes.
pub struct Page<'a> {
    solution: &'a Solution,
    names: &'a Names,
    listing: &'a [Vec<String>],
    title: String,
    unassumed: Option<&'a Solution>,
    /// The lines of each source file that could be read.
    files: Vec<Option<Vec<String>>>,
}

impl std::fmt::Debug for Page<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Page").field("title", &self.title).finish_non_exhaustive()
    }
}

#[derive(Serialize)]
struct Index<'a> {
    title: &'a str,
    functions: Vec<Summary>,
}

#[derive(Serialize)]
struct Summary {
    id: usize,
    name: String,
    symbol: String,
    place: String,
    /// For each kind: how many facts hold, and how many fail.
    kinds: BTreeMap<&'static str, [usize; 2]>,
}

#[derive(Serialize)]
struct Code {
    rows: Vec<Row>,
    facts: Vec<Fact>,
}

/// Its line number or zero, its text, and whether it is dead.
#[derive(Serialize)]
struct Row(u32, String, bool);

#[derive(Serialize)]
struct Fact {
    /// None for a fact about the function, a parameter or the result.
    row: Option<usize>,
    /// The function comes first, then its parameters, then the rest.
    #[serde(skip)]
    rank: u32,
    subject: String,
    text: String,
    kind: &'static str,
    position: String,
    holds: bool,
    minor: bool,
    assumed: bool,
    verdict: String,
    support: Vec<Link>,
    chain: Vec<Link>,
    cause: Option<&'static str>,
    remedy: Option<String>,
}

/// A step's function and row, the place for people, and what happens there.
#[derive(Serialize)]
struct Link(Option<usize>, Option<usize>, String, String);

impl<'a> Page<'a> {
    /// A page that shows the module's [`listing`](crate::Module::listing).
    pub fn new(solution: &'a Solution, names: &'a Names, listing: &'a [Vec<String>]) -> Self {
        Self {
            solution,
            names,
            listing,
            title: "Tarski".into(),
            unassumed: None,
            files: Vec::new(),
        }
    }

    /// Sets what the page is called.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Marks the facts that a run with no assumptions, if there is one, did not give.
    pub fn unassumed(self, unassumed: Option<&'a Solution>) -> Self {
        Self { unassumed, ..self }
    }

    /// Shows source in place of IR, for the functions whose files `read` gives.
    pub fn sources(self, mut read: impl FnMut(&SourceFile) -> Option<String>) -> Self {
        let lines = |text: String| text.lines().map(Into::into).collect();
        Self {
            files: self.names.source_map().files.iter().map(|file| read(file).map(lines)).collect(),
            ..self
        }
    }

    /// Explains every fact, and writes the page.
    pub fn to_html(&self) -> Result<String, Error> {
        let program = self.solution.program();
        let defined: Vec<_> =
            program.functions().filter(|&it| program.function(it).body().is_some()).collect();
        let functions = defined.par_iter().map(|&function| self.function(function));
        let (functions, blocks): (Vec<_>, Vec<_>) = functions.collect::<Result<_, Error>>()?;
        let mut data = String::new();
        let ids = defined.iter().map(|function| function.index().to_string());
        let index =
            ("index".to_owned(), pack(&Index { title: &printable(&self.title), functions }));
        for (id, block) in std::iter::once(index).chain(ids.zip(blocks)) {
            _ = writeln!(data, "<script type=\"text/plain\" id=\"data-{id}\">{block}</script>");
        }
        Ok(include_str!("../../page/page.html")
            .replace("/* page.css */", include_str!("../../page/page.css"))
            .replace("/* page.js */", include_str!("../../page/page.js"))
            .replace("<!-- data -->", &data))
    }

    fn function(&self, function: FunctionId) -> Result<(Summary, String), Error> {
        let (solution, names, own) = (self.solution, self.names, Position::function(function));
        let certain = self.unassumed.map(|unassumed| unassumed.facts_of(function));
        let mut facts = Vec::new();
        for fact in solution.facts_of(function) {
            let explanation = solution.explain(fact.claim.kind(), fact.position)?;
            let assumed = certain.as_ref().is_some_and(|certain| !certain.contains(&fact));
            facts.push(Fact {
                assumed,
                ..self.fact(&explanation, names.wording(fact.position, &fact.claim))
            });
        }
        facts.extend(solution.failures(function)?.iter().map(|it| self.fact(it, it.kind.into())));
        facts.sort_by_key(|fact| fact.rank);
        let mut kinds = BTreeMap::<_, [usize; 2]>::new();
        facts
            .iter()
            .for_each(|fact| kinds.entry(fact.kind).or_default()[usize::from(!fact.holds)] += 1);
        let summary = Summary {
            id: function.index(),
            name: printable(names.demangled(function)).into(),
            symbol: names.name(own),
            place: names
                .location(own)
                .map(|it| printable(&it.to_string()).into())
                .unwrap_or_default(),
            kinds,
        };
        Ok((summary, pack(&Code { rows: self.rows(function), facts })))
    }

    fn fact(&self, explanation: &Explanation, text: String) -> Fact {
        let (names, at) = (self.names, explanation.position);
        let say = |phrase: &Phrase| printable(&sentence(names, phrase)).into_owned();
        let link = |step: &Step| {
            let place = names
                .location(step.place)
                .map_or_else(|| names.name(step.place), |it| it.to_string());
            let function = step.place.scope().map(FunctionId::index);
            Link(function, self.row(step.place), printable(&place).into(), say(&step.phrase))
        };
        let is_event = ClaimKind::named(explanation.kind).is_some_and(ClaimKind::is_event);
        let has_source = at.scope().and_then(|function| self.source(function)).is_some();
        let is_unnamed = has_source && names.variable(at).is_none();
        let context = names.calls(at).map(|site| {
            format!(" from {}", names.name(Position::floating(site.caller, site.call.into())))
        });
        let subject = if is_event { String::new() } else { local_name(names, at) };
        Fact {
            row: self.row(at),
            rank: match at {
                Position::Function(..) => 0,
                Position::Argument(_, index, _) => 1 + index,
                _ => u32::MAX,
            },
            subject: printable(&(subject + &context.collect::<String>())).into(),
            text: printable(&text).into(),
            kind: explanation.kind,
            position: names.name(at),
            holds: explanation.holds,
            minor: matches!(at, Position::Floating(..))
                && !is_event
                && (is_unnamed || explanation.kind == "noundef"),
            assumed: false,
            verdict: say(&explanation.verdict),
            support: explanation.support.iter().map(link).collect(),
            chain: explanation.chain.iter().map(link).collect(),
            cause: explanation.cause.map(Cause::name),
            remedy: explanation.remedy.map(|remedy| printable(&advice(names, remedy)).into()),
        }
    }

    /// A function's first line, and its file's lines from there on.
    fn source(&self, function: FunctionId) -> Option<(SourceLine, &[String])> {
        let first = self.names.source_map().function(function)?.line?;
        let lines =
            self.files.get(first.file as usize)?.as_ref()?.get(first.line as usize - 1..)?;
        (!lines.is_empty()).then_some((first, lines))
    }

    /// The row of a position that is an instruction. Inlined code is shown at its call.
    fn row(&self, at: Position) -> Option<usize> {
        let (function, inst) = (at.scope()?, at.anchor(self.names.program())?.as_inst()?);
        let Some((first, lines)) = self.source(function) else {
            let block = self.solution.env().body(function).inst(inst).block;
            return Some(inst.index() + block.index() + 1);
        };
        let written = self.names.source_map().value(function, inst.into())?;
        let line = written.inlined_at.or(written.line).filter(|line| line.file == first.file)?;
        Some(line.line.checked_sub(first.line)? as usize).filter(|&row| row < lines.len())
    }

    fn rows(&self, function: FunctionId) -> Vec<Row> {
        let (body, values) = (
            self.solution.env().body(function),
            self.solution.values(Position::function(function)),
        );
        let shown = |text: &str| printable(&text.replace('\t', "    ")).into_owned();
        let Some((first, lines)) = self.source(function) else {
            let labels = self.names.source_map().function(function).map(|source| &source.blocks);
            let listed = |inst: InstId| self.listing.get(function.index())?.get(inst.index());
            let mut rows = Vec::new();
            for block in body.blocks() {
                let label =
                    labels.and_then(|labels| labels.get(block.index())).map(ToString::to_string);
                rows.push(Row(
                    0,
                    shown(&(label.unwrap_or_default() + ":")),
                    !values.is_live(body.first(block)),
                ));
                for inst in body.insts_in(block) {
                    let text = listed(inst)
                        .map_or("", |text| text.split(", !dbg !").next().unwrap_or(text));
                    rows.push(Row(0, shown(&format!("  {text}")), !values.is_live(inst)));
                }
            }
            return rows;
        };
        let mut is_live = BTreeMap::<usize, bool>::new();
        for inst in body.insts() {
            if let Some(row) = self.row(Position::floating(function, inst.into())) {
                *is_live.entry(row).or_default() |= values.is_live(inst);
            }
        }
        let last = is_live.keys().next_back().copied().unwrap_or(0);
        let last = last + usize::from(lines.get(last + 1).is_some_and(|line| line.trim() == "}"));
        let is_dead = |row| !values.is_entered() || is_live.get(&row) == Some(&false);
        (0..=last)
            .map(|row| Row(first.line + row as u32, shown(&lines[row]), is_dead(row)))
            .collect()
    }
}

fn pack(value: &impl Serialize) -> String {
    let json = serde_json::to_vec(value).expect("the value has only strings for keys");
    BASE64_STANDARD.encode(miniz_oxide::deflate::compress_to_vec_zlib(&json, 6))
}
