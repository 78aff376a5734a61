//! Turns dead instructions into dead lines and dead parts of lines.

use super::data::{DeadPart, Span, Spot};
use super::layout::Layout;
use super::points::{Point, Text, Weight};
use super::{blocks, extent};
use crate::Values;
use crate::ir::{BlockId, InstId, Op};

/// The most characters of dead code that its label quotes.
const LONGEST_QUOTE: usize = 32;

/// The dead code of one function.
pub struct Dead {
    pub lines: Vec<u32>,
    pub parts: Vec<DeadPart>,
    pub pieces: Vec<Piece>,
    regions: Vec<Option<BlockId>>,
}

/// A run of dead lines, or a dead part of a line.
pub struct Piece {
    pub spot: Spot,
    /// One of its instructions.
    pub inst: InstId,
    pub text: String,
    pub region: Option<BlockId>,
}

impl Dead {
    pub fn new(layout: Layout, rows: &[String], values: &Values) -> Self {
        let regions = blocks::dead_regions(values);
        let mut dead = Self { lines: Vec::new(), parts: Vec::new(), pieces: Vec::new(), regions };
        if !values.is_entered() {
            dead.lines.extend((layout.first()..).take(rows.len()));
        } else if layout.is_source() {
            dead.add_source(&Text::new(layout, rows), values);
        } else {
            dead.add_ir(layout, values);
        }
        dead
    }

    /// The dead code that a block hangs together with, if the block ends in dead code.
    pub fn region(&self, block: BlockId) -> Option<BlockId> {
        self.regions[block.index()]
    }

    fn add_ir(&mut self, layout: Layout, values: &Values) {
        let body = layout.body;
        for inst in body.insts().filter(|&inst| !values.is_live(inst)) {
            let (block, op) = (body.inst(inst).block, body.inst(inst).op);
            let Some(spot) = layout.written(inst) else { continue };
            let is_first = inst == body.first(block);
            let start = if is_first { layout.label(block) } else { spot.line };
            // `unreachable` says as much itself.
            if op != Op::Unreachable && !self.goes_on(start, self.region(block)) {
                self.add_piece(layout, spot, inst, "dead code".into());
            }
            self.lines.extend(start..=spot.line);
        }
    }

    fn add_source(&mut self, text: &Text, values: &Values) {
        let (layout, points) = (text.layout, text.points(values));
        let regions = self.regions.clone();
        let region = |point: &Point| regions[layout.body.inst(point.dead?.1).block.index()];
        // The last line that has instructions, and the dead code that it ends in.
        let mut before = (0, None);
        for row in points.chunk_by(|a, b| a.0.line == b.0.line) {
            let (line, first) = (row[0].0.line, row[0].1);
            let is_dead = line != layout.first() && row.iter().all(|(_, point)| !point.is_live);
            // What lies between two parts of one dead region has no instructions, but is dead too.
            let is_joined = !first.is_live && before.1.is_some() && before.1 == region(&first);
            let lines = if is_joined { before.0 + 1 } else { line }..line + u32::from(is_dead);
            if let Some((_, inst)) = first.dead.filter(|_| !lines.is_empty()) {
                let with_words =
                    lines.clone().find(|&line| text.row(line).contains(char::is_alphanumeric));
                match (self.goes_on(lines.start, region(&first)), with_words) {
                    (true, _) => self.lines.extend(lines),
                    (false, Some(start)) => {
                        self.add_piece(layout, Spot::line(start), inst, "dead code".into());
                        self.lines.extend(start..lines.end);
                    }
                    // A brace alone stands for what the compiler does at the end of a scope.
                    (false, None) => {}
                }
            }
            if !is_dead {
                let is_one = |a: &(Spot, Point), b: &(Spot, Point)| {
                    !a.1.is_live
                        && !b.1.is_live
                        && a.0.column.is_some()
                        && region(&a.1) == region(&b.1)
                };
                row.chunk_by(is_one).for_each(|run| _ = self.add_part(text, row, run));
            }
            before = (line, region(&row[row.len() - 1].1));
        }
    }

    /// Adds a run of points on a line that also has live code, if it shows dead code.
    fn add_part(
        &mut self,
        text: &Text,
        row: &[(Spot, Point)],
        run: &[(Spot, Point)],
    ) -> Option<()> {
        let (spot, is_shared) = (run[0].0, run[0].1.is_live);
        let dead = run.iter().filter_map(|(_, point)| point.dead);
        let (weight, inst) = dead.reduce(|a, b| if b.0 >= a.0 { b } else { a })?;
        let is_hidden = is_shared || spot.column.is_none();
        if is_hidden && (weight == Weight::Glue || text.is_unwinding(inst)) {
            return None;
        }
        let callee = text.callee(inst).filter(|_| weight == Weight::Call);
        let Some(column) = spot.column else {
            let what =
                callee.map_or("a part of this line".into(), |it| format!("the call to {it}"));
            self.add_piece(text.layout, spot, inst, format!("dead: {what}"));
            return Some(());
        };
        let line: Vec<_> = text.row(spot.line).chars().collect();
        let span = if is_shared {
            extent::token(&line, column)
        } else {
            let live = row.iter().filter(|(_, point)| point.is_live);
            let live: Vec<_> = live.filter_map(|(spot, _)| spot.column).collect();
            extent::expression(&line, [column, run[run.len() - 1].0.column?], &live)
        };
        if line.get(column) == Some(&'}') && weight == Weight::Glue {
            return None;
        }
        let quote = quote(&line, span);
        let what = match callee {
            Some(callee) if is_shared || !quote.contains(callee) => format!("the call to {callee}"),
            _ if is_shared => format!("a part of {quote}"),
            _ => quote,
        };
        self.add_piece(text.layout, spot, inst, format!("dead at column {}: {what}", span[0] + 1));
        self.parts.push(DeadPart { line: spot.line, span, is_shared });
        Some(())
    }

    /// Whether a line follows directly on dead lines of a region.
    fn goes_on(&self, line: u32, region: Option<BlockId>) -> bool {
        self.lines.last() == Some(&(line - 1))
            && self.pieces.last().is_some_and(|piece| piece.region == region)
    }

    fn add_piece(&mut self, layout: Layout, spot: Spot, inst: InstId, text: String) {
        let region = self.region(layout.body.inst(inst).block);
        self.pieces.push(Piece { spot, inst, text, region });
    }
}

fn quote(line: &[char], [start, end]: Span) -> String {
    let more = (end - start > LONGEST_QUOTE).then_some(&'…');
    line[start..end].iter().take(LONGEST_QUOTE).chain(more).collect()
}
