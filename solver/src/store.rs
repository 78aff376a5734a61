//! The committed facts and their readers. Nothing in it changes during a wave.

use std::any::{Any, TypeId};

use rustc_hash::FxHashMap;

use crate::column::{AnyColumn, Column, put};
use crate::rule::Rule;
use crate::{At, Context, FactKey, Ids, Position, World};

pub(crate) type FactId = u32;
pub(crate) type Kind = u16;
/// The end of a linked list, or no fact.
pub(crate) const NIL: u32 = u32::MAX;

/// The unit of work: a function under a context, or all that lies outside functions.
pub(crate) type Partition<I> = (Option<<I as Ids>::Function>, Context);

#[inline]
pub(crate) fn partition<I: Ids>(position: Position<I>) -> Partition<I> {
    (position.scope(), position.context())
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// Its value is an assumption, and may rise.
    Rising,
    /// Its value holds, and narrowing may lower it.
    Proved,
    /// Its value holds and is final.
    Fixed,
}

/// Where a fact stands, apart from its value.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Status {
    pub phase: Phase,
    /// How often it changed in this phase.
    pub changes: u8,
    /// How often widening changed it or, for a view, how often it changed at all.
    pub widenings: u32,
    /// It must be updated.
    pub dirty: bool,
    /// A required input is top, so its next update is to fall without being run.
    pub forced: bool,
    /// It has risen to what is known, so only narrowing can change it.
    pub saturated: bool,
    /// It must be updated when narrowing next starts.
    pub stale: bool,
    pub widened: bool,
    /// It put off a read, so not all of its inputs have edges.
    pub postponed: bool,
    /// No cycle of facts that may still fall leads to it.
    pub acyclic: bool,
    /// It is top, and not by widening.
    pub invalid: bool,
    /// It was given up when the solver stopped early.
    pub abandoned: bool,
    /// It was settled from the start, so its update is never run.
    pub given: bool,
    /// How often it was updated in this phase of this round.
    pub runs: u16,
    /// It was denied an update, having had as many as its view allows.
    pub limited: bool,
    /// It has had all its narrowings. Only a restart can still improve it.
    pub spent: bool,
    /// What it knows comes from an earlier round, not from the start.
    pub restarted: bool,
    /// A change of an input only makes it outdated.
    pub suspended: bool,
    pub outdated: bool,
}

impl Status {
    pub fn new(is_fixed: bool) -> Self {
        let phase = if is_fixed { Phase::Fixed } else { Phase::Rising };
        Self {
            phase,
            changes: 0,
            widenings: 0,
            dirty: !is_fixed,
            forced: false,
            saturated: false,
            stale: false,
            widened: false,
            postponed: false,
            acyclic: false,
            invalid: false,
            abandoned: false,
            given: is_fixed,
            runs: 0,
            limited: false,
            spent: false,
            restarted: false,
            suspended: false,
            outdated: false,
        }
    }

    /// Takes note that an input changed, and says whether the fact must now be queued.
    #[inline]
    pub fn wake(&mut self, force: bool) -> bool {
        match self.phase {
            Phase::Fixed => false,
            _ if self.suspended => {
                self.outdated = true;
                false
            }
            Phase::Proved if self.spent => false,
            Phase::Rising if self.saturated => {
                self.stale = true;
                false
            }
            phase => {
                self.forced |= force && phase == Phase::Rising;
                !std::mem::replace(&mut self.dirty, true)
            }
        }
    }
}

pub(crate) struct Fact<I: Ids> {
    pub position: Position<I>,
    pub kind: Kind,
    pub status: Status,
    /// Where its value is in its kind's column.
    pub cell: u32,
    /// The first of its readers in [`Store::edges`].
    pub readers: u32,
    /// The number of its last change among all changes.
    pub tick: u32,
}

#[derive(Clone, Copy)]
pub(crate) struct Edge {
    pub reader: u32,
    pub next: u32,
    pub required: bool,
}

pub(crate) struct Store<W: World> {
    pub columns: Vec<Box<dyn AnyColumn<W>>>,
    kinds: FxHashMap<TypeId, Kind>,
    pub facts: Vec<Fact<W::Ids>>,
    pub edges: Vec<Edge>,
    /// By kind, then by [`World::slot`].
    dense: Vec<Vec<FactId>>,
    sparse: FxHashMap<(Kind, At<W>), FactId>,
    /// Whether every read is kept as an edge, so that inputs can change later.
    pub keeps_edges: bool,
}

impl<W: World> Default for Store<W> {
    fn default() -> Self {
        Self {
            columns: Vec::new(),
            kinds: FxHashMap::default(),
            facts: Vec::new(),
            edges: Vec::new(),
            dense: Vec::new(),
            sparse: FxHashMap::default(),
            keeps_edges: false,
        }
    }
}

impl<W: World> Store<W> {
    pub fn register<R: Rule<W>>(&mut self, rule: R) {
        self.kinds.entry(TypeId::of::<R>()).or_insert_with(|| {
            self.columns.push(Box::new(Column::<W, R>::new(rule)));
            self.dense.push(Vec::new());
            (self.columns.len() - 1) as Kind
        });
    }

    #[inline]
    pub fn column<R: Rule<W>>(&self) -> (Kind, &Column<W, R>) {
        let Some(&kind) = self.kinds.get(&TypeId::of::<R>()) else {
            panic!("the deduction `{}` is not registered", R::NAME)
        };
        let column: &dyn Any = &*self.columns[kind as usize];
        (kind, column.downcast_ref().expect("a kind's column holds its rule"))
    }

    #[inline]
    pub fn find(&self, world: &W, kind: Kind, position: At<W>) -> Option<FactId> {
        match world.slot(position) {
            Some(slot) => self.dense[kind as usize].get(slot).copied().filter(|&fact| fact != NIL),
            None => self.sparse.get(&(kind, position)).copied(),
        }
    }

    pub fn insert(
        &mut self,
        world: &W,
        kind: Kind,
        position: At<W>,
        cell: u32,
        status: Status,
    ) -> FactId {
        let fact = Fact { position, kind, status, cell, readers: NIL, tick: 0 };
        let id = put(&mut self.facts, None, fact);
        if let Some(slot) = world.slot(position) {
            let table = &mut self.dense[kind as usize];
            table.resize(table.len().max(slot + 1), NIL);
            table[slot] = id;
        } else {
            self.sparse.insert((kind, position), id);
        }
        id
    }

    pub fn link(&mut self, input: FactId, reader: FactId, required: bool) {
        let next =
            std::mem::replace(&mut self.facts[input as usize].readers, self.edges.len() as u32);
        put(&mut self.edges, None, Edge { reader, next, required });
    }

    pub fn readers(&self, fact: FactId) -> impl Iterator<Item = Edge> {
        chain(&self.edges, self.facts[fact as usize].readers)
    }

    /// Marks `seeds`, and all that read them through facts that `passes` accepts.
    pub fn reach(
        &self,
        seeds: impl Iterator<Item = FactId>,
        passes: impl Fn(&Fact<W::Ids>) -> bool,
    ) -> Vec<bool> {
        let mut reached = vec![false; self.facts.len()];
        let mut stack: Vec<_> = seeds.collect();
        while let Some(fact) = stack.pop() {
            if passes(&self.facts[fact as usize])
                && !std::mem::replace(&mut reached[fact as usize], true)
            {
                stack.extend(self.readers(fact).map(|edge| edge.reader));
            }
        }
        reached
    }

    pub fn key(&self, kind: Kind, position: At<W>) -> FactKey<W::Ids> {
        let column = &self.columns[kind as usize];
        FactKey { deduction: column.name(), position, kind, role: column.role() }
    }
}

pub(crate) fn chain(edges: &[Edge], first: u32) -> impl Iterator<Item = Edge> {
    std::iter::successors(edges.get(first as usize), |edge| edges.get(edge.next as usize)).copied()
}
