//! The rows that a function is shown as, and where each position lies in them.

use super::data::Spot;
use super::extent;
use crate::ir::{BlockId, Body, FunctionId, InstId, Op, SourceLine, Value};
use crate::names::demangle_within;
use crate::sources::{Source, SourceText};
use crate::{Names, Position, printable};

/// A function as source if its file was found, and otherwise as IR, whose lines count from one.
#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub names: &'a Names,
    pub body: &'a Body,
    pub function: FunctionId,
    /// Its first line, and that line's file.
    source: Option<(SourceLine, &'a SourceText)>,
}

impl<'a> Layout<'a> {
    pub fn new(
        names: &'a Names,
        body: &'a Body,
        function: FunctionId,
        sources: &'a [Source],
    ) -> Self {
        let first = names.source_map().function(function).and_then(|source| source.line);
        let source =
            first.and_then(|first| Some((first, sources.get(first.file as usize)?.text()?)));
        let source =
            source.filter(|(first, text)| (1..=text.line_count()).contains(&(first.line as usize)));
        Self { names, body, function, source }
    }

    pub fn is_source(self) -> bool {
        self.source.is_some()
    }

    /// The number of the first row.
    pub fn first(self) -> u32 {
        self.source.map_or(1, |(first, _)| first.line)
    }

    pub fn rows(self, listing: &[String]) -> Vec<String> {
        let Some((first, text)) = self.source else { return self.ir_rows(listing) };
        let spots = self.body.insts().filter_map(|inst| self.of_value(inst.into()));
        let last = spots.map(|spot| spot.line).max().unwrap_or(first.line);
        let is_closed = text.line(last + 1).is_some_and(|line| line.trim() == "}");
        (first.line..=last + u32::from(is_closed)).filter_map(|line| text.line(line)).collect()
    }

    /// The line of a block's label, in IR.
    pub fn label(self, block: BlockId) -> u32 {
        (self.body.first(block).index() + block.index() + 2) as u32
    }

    /// Where an instruction was written. Inlined code is shown at its call.
    pub fn written(self, inst: InstId) -> Option<Spot> {
        let Some((first, text)) = self.source else {
            let block = self.body.inst(inst).block;
            return Some(Spot::line((inst.index() + block.index() + 3) as u32));
        };
        let source = self.names.source_map().value(self.function, inst.into())?;
        let (line, column) = match source.inlined_at {
            Some(line) => (line, source.inlined_at_column),
            None => (source.line?, source.column),
        };
        let column = column.and_then(|column| text.characters_before(line.line, column));
        (line.file == first.file && self.has(line.line)).then_some(Spot { line: line.line, column })
    }

    /// Where the facts of a position belong.
    pub fn spot(self, at: Position) -> Option<Spot> {
        match at {
            Position::Function(..) | Position::Return(..) => Some(self.heading()),
            Position::Argument(_, index, _) => self.of_value(Value::argument(index)),
            _ => self.of_value(at.anchor(self.names.program())?),
        }
    }

    /// A position's spot, or for an instruction that has none, the first line of its block.
    pub fn near(self, at: Position) -> Option<Spot> {
        let inst = at.anchor(self.names.program()).and_then(Value::as_inst);
        self.spot(at).or_else(|| self.in_block(self.body.inst(inst?).block))
    }

    /// Where a link to a position leads.
    pub fn nearest(self, at: Position) -> Spot {
        self.near(at).unwrap_or(Spot::line(self.first()))
    }

    /// The line at which a block starts.
    pub fn start(self, block: BlockId) -> Option<u32> {
        if self.is_source() {
            self.in_block(block).map(|it| it.line)
        } else {
            Some(self.label(block))
        }
    }

    fn of_value(self, value: Value) -> Option<Spot> {
        let Some(inst) = value.as_inst() else {
            value.as_argument()?;
            return Some(self.declaration(value).unwrap_or(Spot::line(self.first())));
        };
        // A phi has its value where its block starts, and a slot belongs to its variable.
        self.written(inst).or_else(|| match self.body.inst(inst).op {
            Op::Phi(_) => self.in_block(self.body.inst(inst).block),
            Op::Alloca { .. } => self.declaration(value),
            _ => None,
        })
    }

    fn in_block(self, block: BlockId) -> Option<Spot> {
        self.body.insts_in(block).find_map(|inst| Some(Spot::line(self.written(inst)?.line)))
    }

    fn heading(self) -> Spot {
        self.word_on(self.first(), self.names.short_name(self.function))
    }

    fn declaration(self, value: Value) -> Option<Spot> {
        let variable = self.names.source_map().value(self.function, value)?.declared.as_ref()?;
        Some(self.word_on(
            variable.line.filter(|&line| !variable.is_inlined && self.has(line))?,
            &variable.name,
        ))
    }

    /// A name may be its type's too, which comes first in C.
    fn word_on(self, line: u32, word: &str) -> Spot {
        let text = self.source.and_then(|(_, text)| text.line(line)).unwrap_or_default();
        Spot { line, column: extent::occurrences(&text, word).last().map(|[start, _]| start) }
    }

    fn has(self, line: u32) -> bool {
        self.source
            .is_some_and(|(first, text)| first.line <= line && line as usize <= text.line_count())
    }

    fn ir_rows(self, listing: &[String]) -> Vec<String> {
        let source = self.names.source_map().function(self.function);
        let parameters = source.iter().flat_map(|source| &source.parameters);
        let parameters: Vec<_> =
            parameters.filter_map(|it| Some(format!("%{}", it.name.as_ref()?))).collect();
        let name = self.names.short_name(self.function);
        let mut rows = vec![format!("define @{name}({})", parameters.join(", "))];
        for block in self.body.blocks() {
            let label = source.and_then(|source| source.blocks.get(block.index()));
            rows.push(label.map(ToString::to_string).unwrap_or_default() + ":");
            for inst in self.body.insts_in(block) {
                let text = listing.get(inst.index()).map_or("", |text| text);
                let without_metadata = text.split(", !dbg !").next().unwrap_or(text);
                rows.push(format!("  {}", demangle_within(without_metadata)));
            }
        }
        rows.iter().map(|row| printable(row).into()).collect()
    }
}
