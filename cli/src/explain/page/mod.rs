//! One page that works offline, with every function's code, facts and explanations.
//!
//! This folder works out what is shown where, and the scripts in `cli/page/src` draw it.

mod blocks;
mod calls;
mod data;
mod dead;
mod extent;
mod facts;
mod findings;
mod grounds;
mod html;
mod index;
mod layout;
mod places;
mod points;

use std::path::PathBuf;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use self::calls::Callers;
use self::data::{Code, Finding, Summary};
use self::dead::Dead;
use self::layout::Layout;
use self::places::FileNames;
use crate::check::Obligation;
use crate::ir::{FunctionId, SourceFile};
use crate::sources::{Source, SourceText};
use crate::{Error, Names, Solution};

/// The page that `tarski report` writes.
pub struct Page<'a> {
    solution: &'a Solution,
    names: &'a Names,
    listing: &'a [Vec<String>],
    title: String,
    notes: Vec<String>,
    unassumed: Option<&'a Solution>,
    /// One for each file of the source map, or none if the page is to show IR.
    sources: Vec<Source>,
    files: FileNames<'a>,
    /// By function, if the program was checked.
    obligations: Option<FxHashMap<FunctionId, Vec<&'a Obligation>>>,
}

impl std::fmt::Debug for Page<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Page").field("title", &self.title).finish_non_exhaustive()
    }
}

impl<'a> Page<'a> {
    /// A page that shows the module's [`listing`](crate::Module::listing).
    pub fn new(solution: &'a Solution, names: &'a Names, listing: &'a [Vec<String>]) -> Self {
        Self {
            solution,
            names,
            listing,
            title: "Tarski".into(),
            notes: Vec::new(),
            unassumed: None,
            sources: Vec::new(),
            files: FileNames::new(&names.source_map().files),
            obligations: None,
        }
    }

    /// Sets what the page is called.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Adds a sentence on how the page was made. What stands between backticks is shown as code.
    #[cfg(feature = "command")]
    pub(crate) fn note(mut self, note: &str) -> Self {
        self.notes.push(crate::printable(note).into());
        self
    }

    /// Marks the facts that a run with no assumptions, if there is one, did not give.
    pub fn unassumed(self, unassumed: Option<&'a Solution>) -> Self {
        Self { unassumed, ..self }
    }

    /// Opens on a list of findings, and marks each obligation on its line. They must have been
    /// [judged](crate::check::Checks::judge) on the page's solution.
    pub fn obligations(self, obligations: &'a [Obligation]) -> Self {
        let mut by_function = FxHashMap::<_, Vec<_>>::default();
        obligations.iter().for_each(|it| by_function.entry(it.site.caller).or_default().push(it));
        Self { obligations: Some(by_function), ..self }
    }

    /// Shows source in place of IR, for the functions whose files `read` gives.
    ///
    /// Its text is taken on trust. [`find_sources`](Self::find_sources) compares checksums.
    pub fn sources(self, mut read: impl FnMut(&SourceFile) -> Option<String>) -> Self {
        let source = |file| match read(file) {
            Some(text) => Source::Found(SourceText::new(file, text.into_bytes())),
            None => Source::Missing,
        };
        Self { sources: self.names.source_map().files.iter().map(source).collect(), ..self }
    }

    /// Shows source in place of IR, for the functions whose files are found where they were
    /// compiled or beside one of the modules `inputs`, and have not changed since.
    pub fn find_sources(self, inputs: &[PathBuf]) -> Self {
        let files = self.names.source_map().files.iter();
        Self { sources: files.map(|file| Source::find(file, inputs)).collect(), ..self }
    }

    /// What a reader must know of the sources: that some are not those that were compiled.
    pub(crate) fn source_warning(&self) -> Option<String> {
        let files = self.names.source_map().files.iter().zip(&self.sources);
        let mut changed = files.filter(|(_, source)| matches!(source, Source::Changed));
        let (first, more) = (self.files.of(&changed.next()?.0.name), changed.count());
        Some(match more {
            0 => format!("{first} is not the file that was compiled, so its code is shown as IR"),
            _ => format!(
                "{first} and {more} more are not the files that were compiled, \
                 so their code is shown as IR"
            ),
        })
    }

    /// Explains every fact, and writes the page.
    pub fn to_html(&self) -> Result<String, Error> {
        let program = self.solution.program();
        let defined: Vec<_> =
            program.functions().filter(|&it| program.function(it).body().is_some()).collect();
        let callers = Callers::new(self.solution, &defined);
        let functions = defined.par_iter().map(|&function| self.function(function, &callers));
        let (summaries, findings, blocks): (Vec<_>, Vec<_>, Vec<_>) =
            functions.collect::<Result<Vec<_>, Error>>()?.into_iter().collect();
        let mut findings: Vec<Finding> = findings.into_iter().flatten().collect();
        let foreign: FxHashSet<_> =
            summaries.iter().filter(|it| it.is_foreign).map(|it| it.id).collect();
        findings.sort_by_key(|it| (it.tone, foreign.contains(&it.function), !it.has_evidence));
        let lists = [
            ("index", html::pack(&self.index(summaries, &findings))),
            ("findings", html::pack(&findings)),
        ];
        let ids = defined.iter().map(|function| function.index().to_string());
        Ok(html::assemble(
            lists.map(|(name, block)| (name.into(), block)).into_iter().chain(ids.zip(blocks)),
        ))
    }

    /// A function's entries in the two lists, and its packed code.
    fn function(
        &self,
        function: FunctionId,
        callers: &Callers,
    ) -> Result<(Summary, Vec<Finding>, String), Error> {
        let layout = self.layout(function);
        let rows = layout.rows(self.listing.get(function.index()).map_or(&[], |it| it));
        let values = self.solution.values(crate::Position::function(function));
        let dead = Dead::new(layout, &rows, &values);
        let found = self.solution.facts_of(function);
        let (mut facts, findings) = self.findings(layout, &found)?;
        let (deduced, kinds) = self.facts(layout, &dead, &found)?;
        facts.extend(deduced);
        let summary = self.summary(function, kinds, &facts);
        let code = Code {
            first: layout.first(),
            notice: self.notice(function),
            calls: calls::links(layout, &rows, &values),
            callers: self.callers(function, callers),
            has_other_callers: self.solution.env().callers(function).is_none(),
            dead_lines: dead.lines,
            dead_parts: dead.parts,
            rows,
            facts,
        };
        Ok((summary, findings, html::pack(&code)))
    }

    fn layout(&self, function: FunctionId) -> Layout<'_> {
        Layout::new(self.names, self.solution.env().body(function), function, &self.sources)
    }

    /// Why a function is shown as IR, or why its source may be the wrong one.
    fn notice(&self, function: FunctionId) -> Option<String> {
        let map = self.names.source_map();
        let Some(line) = map.function(function).and_then(|source| source.line) else {
            return Some("Shown as IR: it has no debug information, which `-g` would add.".into());
        };
        let (file, name) = (map.file(line), self.files.of(&map.file(line).name));
        Some(match self.sources.get(line.file as usize) {
            None => "Shown as IR, as was asked.".into(),
            Some(Source::Missing) => format!("Shown as IR: {name} was not found."),
            Some(Source::Found(_)) if self.layout(function).is_source() => {
                return file.checksums.is_empty().then(|| {
                    format!("The module has no checksum of {name}, so an edit would go unnoticed.")
                });
            }
            Some(_) => format!("Shown as IR: {name} is not the file that was compiled."),
        })
    }
}
