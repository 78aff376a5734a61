//! What a fact rests on: its inputs, and the graph behind them.

use std::collections::VecDeque;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::{
    Cause, Error, Event, FactKey, Ids, Inspection, Position, Record, Remark, Solver, Standing,
    World,
};

/// What an update said it was looking at, with [`Cx::visit`](crate::Cx::visit).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Visit<I: Ids> {
    /// Where.
    pub place: Position<I>,
    /// What happens there.
    pub what: &'static str,
}

/// A fact in an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step<I: Ids> {
    /// The fact.
    pub fact: FactKey<I>,
    /// Its value, as it prints.
    pub value: String,
    /// How it came by its value.
    pub standing: Standing,
    /// What its reader was looking at when it read the fact.
    pub visit: Option<Visit<I>>,
    /// The reason that its reader gave for that visit.
    pub remark: Option<Remark>,
}

impl<I: Ids> Step<I> {
    pub(crate) fn new(fact: FactKey<I>, state: Inspection, looking: Option<Looking<I>>) -> Self {
        let (visit, remark) = looking.map_or((None, None), |it| (Some(it.visit), it.remark));
        Self { fact, value: state.value, standing: state.standing, visit, remark }
    }
}

/// An edge of a [`Slice`], between indices of its facts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Edge {
    /// The fact whose update reads.
    pub reader: usize,
    /// The fact that it reads.
    pub input: usize,
    /// Whether a top input forces the reader down to what is known.
    pub required: bool,
}

/// The part of the dependency graph that lies behind one fact.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Slice<I: Ids> {
    /// That fact, and then the others by their distance from it. Views and failed facts are included.
    pub facts: Vec<(FactKey<I>, Inspection)>,
    /// One edge for each reader and input.
    pub edges: Vec<Edge>,
}

/// A visit, with its reason.
#[derive(Clone)]
pub(crate) struct Looking<I: Ids> {
    visit: Visit<I>,
    remark: Option<Remark>,
}

impl<I: Ids> Looking<I> {
    /// The end of a chain at an update that blames nothing.
    pub fn own_update(last: Option<Self>) -> (Cause<I>, Option<Remark>) {
        let visit = last.as_ref().map(|last| last.visit);
        (Cause::OwnUpdate { visit }, last.and_then(|last| last.remark))
    }
}

/// Pairs each record with the latest visit up to it.
pub(crate) fn with_visits<I: Ids>(
    records: &[Record<I>],
) -> impl Iterator<Item = (&Record<I>, Option<Looking<I>>)> {
    records.iter().scan(None, |latest, record| {
        if let Event::Visit { place, what } = record.event {
            *latest = Some(Looking { visit: Visit { place, what }, remark: record.remark.clone() });
        }
        Some((record, latest.clone()))
    })
}

impl<W: World> Solver<W> {
    /// The facts that a fact's update reads and that say something, each once, in the order of
    /// reading. What it reads through views comes last. The views themselves are left out.
    pub fn support(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
    ) -> Result<Vec<Step<W::Ids>>, Error<W::Ids>> {
        let mut steps = Vec::new();
        let mut seen = FxHashSet::from_iter([key]);
        let mut readers = VecDeque::from([(key, self.inspect(world, key).standing, None)]);
        while let Some((reader, standing, outer)) = readers.pop_front() {
            if matches!(standing, Standing::Given | Standing::Unasked) {
                continue;
            }
            for (record, visit) in with_visits(&self.records(world, reader)?) {
                if let Event::Read { fact, .. } = record.event
                    && seen.insert(fact)
                {
                    let state = self.inspect(world, fact);
                    if state.is_view {
                        readers.push_back((fact, state.standing, visit.or_else(|| outer.clone())));
                    } else if !state.is_top {
                        steps.push(Step::new(fact, state, visit.or_else(|| outer.clone())));
                    }
                }
            }
        }
        Ok(steps)
    }

    /// The facts that are at most `depth` reads away from `key`.
    pub fn slice(
        &self,
        world: &W,
        key: FactKey<W::Ids>,
        depth: usize,
    ) -> Result<Slice<W::Ids>, Error<W::Ids>> {
        let mut facts = vec![(key, self.inspect(world, key))];
        let mut edges = Vec::new();
        let mut indices = FxHashMap::from_iter([(key, 0)]);
        let mut readers = VecDeque::from([(0, 0)]);
        while let Some((reader, distance)) = readers.pop_front() {
            let (key, state) = &facts[reader];
            if distance == depth || matches!(state.standing, Standing::Given | Standing::Unasked) {
                continue;
            }
            let mut reads = Vec::new();
            for event in self.replay(world, *key)? {
                let Event::Read { fact, required } = event else { continue };
                let input = *indices.entry(fact).or_insert_with(|| {
                    readers.push_back((facts.len(), distance + 1));
                    facts.push((fact, self.inspect(world, fact)));
                    facts.len() - 1
                });
                reads.push(Edge { reader, input, required });
            }
            reads.sort_unstable_by_key(|read| (read.input, !read.required));
            reads.dedup_by_key(|read| read.input);
            edges.append(&mut reads);
        }
        Ok(Slice { facts, edges })
    }
}
