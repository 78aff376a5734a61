//! What pointers point to, where calls go, and what memory holds, for the whole module.
//!
//! `points_to` finds objects and accesses. `effects` sums those up for each function, and `cells`
//! joins what is stored in each field, with the help of `writes` and `initialized`.

mod cells;
mod effects;
mod initialized;
mod loss;
mod oracle;
mod points_to;
mod region;
mod writes;

use std::sync::OnceLock;

use tarski_ir::{Access, FunctionId, GlobalId, InstId, Object, Position, Value};

use crate::Env;
use crate::memory::Offsets;
use effects::Effects;
pub(crate) use loss::{Link, Loss};
pub(crate) use oracle::HeapOracle;
use points_to::{Action, Graph, Length, Target};
pub use region::Region;
use writes::Index;

/// The objects of a program and all accesses to them, as a [deep](crate::Analysis::deep) run found them.
///
/// Its answers hold of every run with no undefined behaviour, whatever the order of instructions.
#[derive(Debug)]
pub struct Heap {
    graph: Graph,
    writes: Index,
    reads: OnceLock<Index>,
    /// For reads and for writes.
    effects: [OnceLock<Effects>; 2],
}

impl Env {
    /// What a [deep](crate::Analysis::deep) run knows of memory.
    pub fn heap(&self) -> Option<&Heap> {
        self.knowledge()
    }
}

impl Heap {
    /// So many bytes behind a pointer of a function, or with `None` all from there to the end.
    /// Two pointers may alias if their regions [overlap](Region::overlaps).
    pub fn points_to(&self, function: FunctionId, pointer: Value, size: Option<u64>) -> Region {
        self.bytes_at(function, pointer, 0, size)
    }

    pub(crate) fn bytes_at(
        &self,
        function: FunctionId,
        pointer: Value,
        offset: i64,
        size: Option<u64>,
    ) -> Region {
        let (mut region, by) = (Region::default(), Offsets::exactly(offset));
        for source in self.graph.sources(function, pointer) {
            region.add(&self.graph, source.moved(by), Length::exactly(size));
        }
        region
    }

    pub(crate) fn bytes_of(&self, env: &Env, global: GlobalId, offset: i64, size: u32) -> Region {
        let mut region = Region::default();
        match self.graph.symbols[env.program().functions().len() + global.index()] {
            Some(object) if !self.graph.object(object).is_absorbed() => region.add_target(
                &self.graph,
                Target { object, offsets: Offsets::exactly(offset) },
                size,
            ),
            Some(_) => region.widen(region::Rest::Outside),
            None => region.widen(region::Rest::Everything),
        }
        region
    }

    /// What an instruction may read. For a call, that is all that its callees may.
    pub fn reads(&self, env: &Env, function: FunctionId, inst: InstId) -> Region {
        self.effects(env, Access::READ).of(env, &self.graph, function, inst)
    }

    /// What may be written while an instruction runs, also by a thread that it synchronises with.
    pub fn writes(&self, env: &Env, function: FunctionId, inst: InstId) -> Region {
        self.effects(env, Access::WRITE).of(env, &self.graph, function, inst)
    }

    /// The stores and calls whose writes an instruction may read, or `None` if code that is not seen
    /// may write there too. It may also read what an object holds at first.
    pub fn writers(
        &self,
        function: FunctionId,
        reader: InstId,
    ) -> Option<Vec<(FunctionId, InstId)>> {
        let mut writers = Vec::new();
        for read in self.graph.accesses_at(function, reader).iter().filter(|it| !it.action.writes())
        {
            (!self.graph.is_unknown(read.pointer)).then_some(())?;
            let seen = self
                .meeting(&self.writes, read)
                .filter(|it| !matches!(it.action, Action::Poison | Action::Resize));
            writers.extend(seen.map(|write| (write.function, write.inst)));
        }
        writers.sort_unstable();
        writers.dedup();
        Some(writers)
    }

    /// The accesses in an index that overlap another.
    fn meeting<'h>(
        &'h self,
        index: &'h Index,
        access: &'h points_to::Access,
    ) -> impl Iterator<Item = &'h points_to::Access> {
        (self.graph.accessed(access.pointer, access.length))
            .flat_map(|it| index.overlapping(it.object, it.offsets, access.length.most))
            .flat_map(|(group, _)| &group.accesses)
            .map(|&index| &self.graph.accesses[index as usize])
    }

    /// Whether nothing reads what a store writes, and no attribute promises that it is written.
    pub(crate) fn is_unread(&self, function: FunctionId, store: InstId) -> bool {
        let is_reader = |it: &points_to::Access| {
            !it.action.writes() || it.action == Action::Poison && it.pointer.is_anywhere()
        };
        let reads = self.reads.get_or_init(|| Index::new(&self.graph, is_reader));
        let accesses = self.graph.accesses_at(function, store);
        accesses.iter().any(|it| self.graph.accessed(it.pointer, it.length).next().is_some())
            && accesses.iter().all(|it| {
                !self.graph.is_unknown(it.pointer) && self.meeting(reads, it).next().is_none()
            })
    }

    /// Whether a pointer has targets, and all of them are constant or private objects that `accepts`.
    pub(crate) fn keeps_to(
        &self,
        function: FunctionId,
        pointer: Value,
        accepts: impl Fn(Object) -> bool,
    ) -> bool {
        let targets =
            || self.graph.sources(function, pointer).flat_map(|source| self.graph.targets(source));
        self.graph.sources(function, pointer).all(|source| !self.graph.is_unknown(source))
            && targets().next().is_some()
            && targets()
                .map(|it| self.graph.object(it.object))
                .all(|it| (it.is_constant || !it.is_shared) && accepts(it.origin))
    }

    /// Whether a function lies on a cycle of the calls that are seen. On any other, one call of it
    /// cannot pass a private object to another.
    pub(crate) fn may_recurse(&self, env: &Env, function: FunctionId) -> bool {
        self.effects(env, Access::WRITE).may_recurse(function)
    }

    fn effects(&self, env: &Env, access: Access) -> &Effects {
        self.effects[usize::from(access == Access::WRITE)]
            .get_or_init(|| Effects::new(env, &self.graph, access))
    }

    pub(crate) fn is_called(&self, function: FunctionId) -> bool {
        !self.graph.instances_of[function.index()].is_empty()
    }

    /// Whether code outside the module may write a global.
    pub(crate) fn escapes(&self, env: &Env, global: GlobalId) -> bool {
        self.graph.symbols[env.program().functions().len() + global.index()]
            .is_none_or(|object| self.graph.object(object).is_absorbed())
    }

    /// Whether the module is entered only once, so that `main` finds its globals as they are defined.
    pub(crate) fn has_one_entry(&self, env: &Env) -> bool {
        effects::has_one_entry(env, &self.graph)
    }

    /// The objects that a parameter or result is based on, unless it is null.
    pub(crate) fn objects(&self, at: Position) -> Option<Vec<Object>> {
        let (function, value) = match at {
            Position::Floating(Some(function), value, _) => (function, value),
            Position::Argument(function, index, _) => (function, Value::argument(index)),
            _ => return None,
        };
        let mut objects = Vec::new();
        for source in self.graph.sources(function, value) {
            (!self.graph.is_unknown(source)).then_some(())?;
            for target in self.graph.targets(source) {
                let object = self.graph.object(target.object);
                (!object.is_copied).then_some(())?;
                objects.push(object.origin);
            }
        }
        objects.sort_unstable();
        objects.dedup();
        Some(objects)
    }
}
