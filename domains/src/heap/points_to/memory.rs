//! The pointers in objects. Each span that is written has a node, and so has each that is read, so that
//! a wide access does not join the narrow ones that it overlaps.

use smallvec::SmallVec;
use tarski_ir::{Object, Symbol};

use super::graph::{NodeId, ObjectId, Reason, Source, Target, WHOLE};
use super::solver::{Rule, Solver, Task};
use crate::memory::Offsets;

/// An object with more cells than this has all further accesses go to one.
const MAX_CELLS: usize = 384;
/// The same for a copy of unknown length, which may feed itself.
const MAX_OPEN_CELLS: usize = 24;
/// An object whose cells are copied more often than this escapes.
const MAX_COPIED: u32 = 4096;

#[derive(Clone, Copy)]
struct Cell {
    offsets: Offsets,
    size: u32,
    node: NodeId,
}

#[derive(Default)]
pub(super) struct Cells {
    written: Vec<Cell>,
    read: Vec<Cell>,
    /// How many of the written ones have been spread.
    spread: usize,
    /// The channels that copy from it, and from where.
    copies: Vec<(u32, Offsets)>,
    /// How often a cell has been copied from it or to it.
    copied: u32,
    /// For a symbol, the node that points to it.
    pub address: Option<NodeId>,
}

/// The bytes that one copy moves, by their offsets from its start.
pub(super) struct Channel {
    length: u32,
    cells: Vec<Cell>,
    destinations: Vec<Target>,
    exposure: Option<Reason>,
}

/// The cell for a span, or else the span to make one for.
fn find(
    cells: &[Cell],
    most: usize,
    offsets: Offsets,
    size: u32,
) -> Result<NodeId, (Offsets, u32)> {
    let look = |offsets, size| {
        let cell = cells.iter().find(|cell| cell.offsets == offsets && cell.size == size);
        cell.map(|cell| cell.node).ok_or((offsets, size))
    };
    look(offsets, size)
        .or_else(|span| if cells.len() < most { Err(span) } else { look(Offsets::ANY, WHOLE) })
}

impl Solver<'_> {
    pub fn include(&mut self, from: NodeId, to: NodeId) {
        self.add_to_node(from, Rule::Include(to), Offsets::ZERO);
    }

    pub fn load(&mut self, Target { object, offsets }: Target, size: u32, into: NodeId) {
        let Some(offsets) = self.graph.object(object).inside(offsets, 1) else { return };
        let cells = &self.cells[object as usize];
        let node = find(&cells.read, MAX_CELLS, offsets, size).unwrap_or_else(|(offsets, size)| {
            let node = self.nodes(1);
            let cells = &mut self.cells[object as usize];
            cells.read.push(Cell { offsets, size, node });
            for index in 0..cells.spread {
                let written = self.cells[object as usize].written[index];
                if written.offsets.past(written.size, offsets, size).is_some() {
                    self.include(written.node, node);
                }
            }
            node
        });
        self.include(node, into);
    }

    pub fn store(&mut self, target: Target, size: u32, from: NodeId) {
        if !self.graph.object(target.object).is_constant
            && let Some(cell) = self.written(target, size)
        {
            self.include(from, cell);
        }
    }

    /// The node for what is written to a span.
    pub fn written(&mut self, Target { object, offsets }: Target, size: u32) -> Option<NodeId> {
        let last = self.graph.object(object).size.map(|size| i64::from(size) - 1);
        let offsets = offsets.within(1 - i64::from(size), last)?;
        let known = find(&self.cells[object as usize].written, MAX_CELLS, offsets, size);
        Some(known.unwrap_or_else(|(offsets, size)| {
            let node = self.nodes(1);
            let written = &mut self.cells[object as usize].written;
            self.tasks.push_back(Task::Spread(object, written.len() as u32));
            written.push(Cell { offsets, size, node });
            if self.graph.object(object).escape.is_some() {
                self.expose_node(node, Reason::Escape(object));
            }
            node
        }))
    }

    /// Joins a new written cell to the reads and copies that overlap it.
    pub fn spread(&mut self, object: ObjectId, index: u32) {
        let cells = &mut self.cells[object as usize];
        let (cell, copies) = (cells.written[index as usize], cells.copies.len());
        cells.spread += 1;
        for index in 0..cells.read.len() {
            let read = self.cells[object as usize].read[index];
            if cell.offsets.past(cell.size, read.offsets, read.size).is_some() {
                self.include(cell.node, read.node);
            }
        }
        for index in 0..copies {
            let (channel, start) = self.cells[object as usize].copies[index];
            self.enter_channel(channel, object, start, cell);
        }
    }

    /// Lets the outside use an object that has escaped.
    pub fn open(&mut self, object: ObjectId) {
        let reason = Reason::Escape(object);
        for index in 0..self.cells[object as usize].written.len() {
            self.expose_node(self.cells[object as usize].written[index].node, reason);
        }
        match self.graph.object(object).origin {
            Object::Symbol(Symbol::Function(function)) => self.enter_from_outside(function, reason),
            _ if self.graph.object(object).is_constant => {}
            _ => {
                let whole = self.written(Target { object, offsets: Offsets::ANY }, WHOLE);
                whole.into_iter().for_each(|whole| self.lose(whole, reason));
            }
        }
    }

    pub fn copy(&mut self, to: Source, from: Source, length: u32, reason: Reason) {
        let channel = self.channels.len() as u32;
        self.channels.push(Channel {
            length,
            cells: Vec::new(),
            destinations: Vec::new(),
            exposure: None,
        });
        self.add(from, Rule::CopyFrom(channel), reason);
        self.add(to, Rule::CopyTo(channel), reason);
    }

    pub fn copy_from(&mut self, channel: u32, Target { object, offsets }: Target) {
        let Some(start) = self.graph.object(object).inside(offsets, 1) else { return };
        self.cells[object as usize].copies.push((channel, start));
        for index in 0..self.cells[object as usize].spread {
            self.enter_channel(channel, object, start, self.cells[object as usize].written[index]);
        }
    }

    pub fn copy_from_unknown(&mut self, channel: u32, reason: Reason) {
        let node = self.carried(channel, Offsets::ZERO, self.channels[channel as usize].length);
        self.lose(node, reason);
    }

    pub fn copy_to(&mut self, channel: u32, target: Target) {
        self.channels[channel as usize].destinations.push(target);
        for index in 0..self.channels[channel as usize].cells.len() {
            self.leave_channel(self.channels[channel as usize].cells[index], target);
        }
    }

    pub fn copy_to_unknown(&mut self, channel: u32, reason: Reason) {
        let channel = &mut self.channels[channel as usize];
        channel.exposure.get_or_insert(reason);
        let nodes: SmallVec<[_; 8]> = channel.cells.iter().map(|cell| cell.node).collect();
        nodes.into_iter().for_each(|node| self.expose_node(node, reason));
    }

    fn enter_channel(&mut self, channel: u32, object: ObjectId, start: Offsets, cell: Cell) {
        let length = self.channels[channel as usize].length;
        let Some(offsets) = cell.offsets.past(cell.size, start, length) else { return };
        if self.is_spent(object) {
            return self.copy_from_unknown(channel, Reason::Escape(object));
        }
        // Of a cell that sticks out at either end, the rest is not copied.
        let end = offsets.high().map(|high| high + i64::from(cell.size));
        let is_inside = offsets.low().is_some_and(|low| low >= 0)
            && (length == WHOLE || end.is_some_and(|end| end <= length.into()));
        let (offsets, size) = match offsets.exact() {
            _ if is_inside => (offsets, cell.size),
            Some(start) => {
                let end = (start + i64::from(cell.size)).min(length.into());
                (Offsets::exactly(start.max(0)), (end - start.max(0)) as u32)
            }
            None => (Offsets::ZERO, length),
        };
        let node = self.carried(channel, offsets, size);
        self.include(cell.node, node);
    }

    fn carried(&mut self, index: u32, offsets: Offsets, size: u32) -> NodeId {
        let channel = &self.channels[index as usize];
        let most = if channel.length > 1 << 16 { MAX_OPEN_CELLS } else { MAX_CELLS };
        let is_known = |cell: &Cell| (cell.offsets, cell.size) == (offsets, size);
        let (offsets, size) = match channel.cells.len() < most || channel.cells.iter().any(is_known)
        {
            true => (offsets, size),
            false => (Offsets::ZERO, channel.length),
        };
        find(&channel.cells, usize::MAX, offsets, size).unwrap_or_else(|_| {
            let cell = Cell { offsets, size, node: self.nodes(1) };
            let channel = &mut self.channels[index as usize];
            channel.cells.push(cell);
            let (exposure, count) = (channel.exposure, channel.destinations.len());
            exposure.into_iter().for_each(|reason| self.expose_node(cell.node, reason));
            for at in 0..count {
                self.leave_channel(cell, self.channels[index as usize].destinations[at]);
            }
            cell.node
        })
    }

    fn leave_channel(&mut self, cell: Cell, Target { object, offsets }: Target) {
        if self.is_spent(object) {
            self.expose_node(cell.node, Reason::Escape(object));
        } else if let Some(start) = self.graph.object(object).inside(offsets, 1) {
            let offsets = start.plus(cell.offsets, false);
            self.store(Target { object, offsets }, cell.size, cell.node);
        }
    }

    /// Counts one more copy of a cell, and says whether the object has escaped by now.
    fn is_spent(&mut self, object: ObjectId) -> bool {
        self.cells[object as usize].copied += 1;
        if self.cells[object as usize].copied > MAX_COPIED {
            self.escape(object, Reason::Limit);
        }
        self.graph.object(object).is_absorbed()
    }

    /// Marks all that can be reached from a global, from outside or from another thread.
    pub fn mark_shared(&mut self) {
        let objects = &mut self.graph.objects;
        let mut pending: Vec<_> = (0..objects.len())
            .filter(|&it| {
                objects[it].instance.is_none()
                    || objects[it].is_lent
                    || objects[it].is_shown
                    || objects[it].escape.is_some()
            })
            .collect();
        while let Some(object) = pending.pop() {
            if !std::mem::replace(&mut objects[object].is_shared, true) {
                let held = self.cells[object].written.iter();
                let held = held.flat_map(|cell| &self.graph.sets[cell.node as usize].targets);
                pending.extend(held.map(|target| target.object as usize));
            }
        }
    }
}
