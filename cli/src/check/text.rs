//! Findings as a compiler prints them.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::PathBuf;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::{Finding, Findings, Place, Verdict};
use crate::sources::{Source, SourceText};
use crate::{Names, printable};

/// The source files that findings lie in, each read once.
pub(super) struct Files(BTreeMap<(String, String), Source>);

impl Files {
    pub fn new(findings: &Findings, names: &Names, inputs: &[PathBuf]) -> Self {
        let mut files = BTreeMap::new();
        let places = findings
            .findings
            .iter()
            .flat_map(|it| it.notes.iter().map(|it| &it.place).chain([&it.place]));
        for place in places.flatten() {
            let key = (place.directory.clone(), place.file.clone());
            if !files.contains_key(&key)
                && let Some(file) = names
                    .source_map()
                    .files
                    .iter()
                    .find(|it| (&it.directory, &it.name) == (&key.0, &key.1))
            {
                files.insert(key, Source::find(file, inputs));
            }
        }
        Self(files)
    }

    fn text(&self, place: &Place) -> Option<&SourceText> {
        self.0.get(&(place.directory.clone(), place.file.clone()))?.text()
    }

    /// How many characters of its line come before a place.
    pub fn characters_before(&self, place: &Place) -> Option<usize> {
        self.text(place)?.characters_before(place.line, place.column?)
    }

    /// Adds the line of a place, or else its name, and a label.
    fn show<'a>(
        &self,
        group: Group<'a>,
        place: Option<&Place>,
        function: &str,
        label: &str,
    ) -> Group<'a> {
        let label = printable(label).into_owned();
        let Some((place, line)) = place.and_then(|it| Some((it, self.text(it)?.line(it.line)?)))
        else {
            let name = place.map_or_else(|| function.to_owned(), Place::to_string);
            let group = group.element(Origin::path(printable(&name).into_owned()));
            return if label.is_empty() {
                group
            } else {
                group.element(Level::NOTE.message(label))
            };
        };
        let first = line.chars().take_while(|it| it.is_whitespace()).count();
        let mut rest = line.char_indices().skip(self.characters_before(place).unwrap_or(first));
        let (start, mark) = rest.next().unwrap_or((line.len(), ' '));
        let is_word = |it: char| it.is_alphanumeric() || it == '_';
        let end =
            rest.find(|&(_, it)| !is_word(mark) || !is_word(it)).map_or(line.len(), |(end, _)| end);
        let annotation =
            AnnotationKind::Primary.span(start..end).label(Some(label).filter(|it| !it.is_empty()));
        let path = printable(&place.file).into_owned();
        group.element(
            Snippet::source(line).line_start(place.line as usize).path(path).annotation(annotation),
        )
    }
}

impl Findings {
    /// The findings with their source lines, and a table of counts. A source file is looked for where
    /// it was compiled, and beside the `inputs`.
    pub fn text(&self, names: &Names, inputs: &[PathBuf], has_colour: bool) -> String {
        let (files, mut text) = (Files::new(self, names, inputs), String::new());
        let renderer = if has_colour { Renderer::styled() } else { Renderer::plain() };
        for group in
            self.findings.chunk_by(|a, b| (a.has_evidence, &a.cause) == (b.has_evidence, &b.cause))
        {
            group
                .iter()
                .for_each(|finding| text += &(renderer.render(&report(finding, &files)) + "\n\n"));
            if let Some(cause) = &group[0].cause {
                let these = if group.len() == 1 {
                    "this is".into()
                } else {
                    format!("these {} are", group.len())
                };
                let title =
                    printable(&format!("{these} unknown because {}", cause.text)).into_owned();
                let remedy = Level::HELP.message(printable(&cause.remedy).into_owned());
                text += &(renderer.render(&[Level::NOTE.primary_title(title).element(remedy)])
                    + "\n\n");
            }
        }
        text + &self.table()
    }

    fn table(&self) -> String {
        let width = self.counts.iter().map(|it| it.kind.chars().count()).max().unwrap_or(0);
        let mut text = format!("{:width$}   proved  unreachable  unknown  fails\n", "");
        for it in &self.counts {
            let (kind, proved, unreachable, unknown, fails) =
                (printable(&it.kind), it.proved, it.unreachable, it.unknown, it.fails);
            _ = writeln!(
                text,
                "{kind:width$}  {proved:7}  {unreachable:11}  {unknown:7}  {fails:5}"
            );
        }
        if self.unknown_for_arguments > 0 {
            _ = writeln!(
                text,
                "unknown only because exported functions may get any arguments: {}",
                self.unknown_for_arguments
            );
        }
        if self.hidden > 0 {
            _ = writeln!(text, "findings hidden by the baseline: {}", self.hidden);
        }
        text
    }
}

fn report<'a>(finding: &Finding, files: &Files) -> Vec<Group<'a>> {
    let level = if finding.verdict == Verdict::Fails { Level::ERROR } else { Level::WARNING };
    let title = level
        .primary_title(printable(&finding.message).into_owned())
        .id(printable(&finding.kind).into_owned());
    let first = files.show(
        Group::with_title(title),
        finding.place.as_ref(),
        &finding.position,
        &finding.label,
    );
    let notes = finding.notes.iter().map(|note| {
        let title = Level::NOTE.secondary_title(printable(&note.text).into_owned());
        files.show(Group::with_title(title), note.place.as_ref(), &note.function, "")
    });
    std::iter::once(first).chain(notes).collect()
}
