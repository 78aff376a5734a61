//! Finds the writes that can reach a load in the function that names its object.

use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tarski_ir::{BlockId, FunctionId, InstId, Object, Op, Site, TypeId, Use, ValueFlags};

use super::crossing::{Crossing, cross};
use super::{AccessKind, Footprint, MemoryAccess, Offsets, Overlap, root_of};
use crate::Env;
use crate::env::returns_twice_into;

/// How many blocks and writes are searched for one load, before all writes are taken to reach it.
const MAX_STEPS: usize = 64;

/// The writes that a load may see.
#[derive(Debug, Default)]
pub(crate) struct Reaching {
    /// Stores of the same function, of the same type to the same place.
    pub stores: SmallVec<[InstId; 2]>,
    /// Operands of its calls that the callee stores there.
    pub passed: SmallVec<[Use; 1]>,
    /// The other writes, as a set of groups.
    pub groups: u64,
    pub sees_initial: bool,
    /// The calls without which any write may reach it.
    pub crossing: Option<Box<Crossing>>,
}

impl Reaching {
    pub const ANYTHING: Self = Self {
        stores: SmallVec::new_const(),
        passed: SmallVec::new_const(),
        groups: u64::MAX,
        sees_initial: true,
        crossing: None,
    };

    /// Whether the load depends on other values of its function.
    pub fn is_local(&self) -> bool {
        !self.stores.is_empty() || !self.passed.is_empty()
    }
}

struct BackwardWalk<'e> {
    env: &'e Env,
    function: FunctionId,
    object: Object,
    footprint: &'e Footprint,
    offset: i64,
    size: u64,
    ty: TypeId,
    found: Reaching,
    steps: usize,
}

pub(crate) fn reaching_stores(env: &Env, function: FunctionId) -> FxHashMap<InstId, Reaching> {
    let body = env.body(function);
    let mut all = FxHashMap::default();
    for load in body.insts().filter(|&inst| {
        matches!(body.inst(inst).op, Op::Load(..)) && body.cfg().is_reachable(body.inst(inst).block)
    }) {
        let Some((object, Some(offset))) = root_of(env, function, body.operands(load)[0]) else {
            continue;
        };
        let ty = body.inst(load).ty;
        let (Some(footprint), Some(size)) = (Footprint::of(env, object), env.program().ty(ty).size)
        else {
            continue;
        };
        if returns_twice_into(env, function)
            || env.program().function(function).catches_asynchronously
        {
            break;
        }
        let walk = BackwardWalk {
            env,
            function,
            object,
            footprint,
            offset,
            size,
            ty,
            found: Reaching::default(),
            steps: 0,
        };
        all.extend(walk.from(load).map(|reaching| (load, reaching)));
    }
    all
}

impl BackwardWalk<'_> {
    fn from(mut self, load: InstId) -> Option<Reaching> {
        let body = self.env.body(self.function);
        let is_global = matches!(self.object, Object::Symbol(_));
        // A global that is passed around may also come back to this function as an argument.
        if self.footprint.groups.is_empty() || is_global && self.footprint.is_passed {
            return None;
        }
        let mut seen = FxHashSet::default();
        let mut pending: SmallVec<[_; 8]> = smallvec::smallvec![(body.inst(load).block, load)];
        while let Some((block, end)) = pending.pop() {
            if self.passes_through(body.first(block), end)? {
                if block == BlockId::ENTRY {
                    return None;
                }
                let before =
                    body.cfg().predecessors(block).iter().filter(|&&(from, _)| seen.insert(from));
                pending.extend(
                    before.map(|&(from, _)| (from, InstId::new(body.terminator(from).index() + 1))),
                );
            }
        }
        Some(self.found)
    }

    /// Takes in the writes from `first` up to `end`, and says whether older contents survive them.
    fn passes_through(&mut self, first: InstId, end: InstId) -> Option<bool> {
        let start = match self.object {
            Object::Stack(_, inst) | Object::Heap(_, inst) if (first..end).contains(&inst) => {
                Some(inst)
            }
            _ => None,
        };
        let accesses = &self.footprint.accesses;
        let place = |inst| accesses.partition_point(|access| access.via < (self.function, inst));
        let mut unchecked = end;
        for run in accesses[place(start.unwrap_or(first))..place(end)]
            .chunk_by(|a, b| a.via == b.via)
            .rev()
        {
            self.spend(run.len())?;
            self.check_others(
                InstId::new(run[0].via.1.index() + 1),
                std::mem::replace(&mut unchecked, run[0].via.1),
            )?;
            if run.iter().fold(false, |is_covered, access| self.take(access) | is_covered) {
                return Some(false);
            }
            unchecked = InstId::new(unchecked.index() + 1);
        }
        self.spend(1)?;
        self.check_others(first, unchecked)?;
        self.found.sees_initial |= start.is_some();
        Some(start.is_none())
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps += steps;
        (self.steps <= MAX_STEPS).then_some(())
    }

    /// Fails if one of these instructions lets other code, or another thread, write a global.
    fn check_others(&mut self, first: InstId, end: InstId) -> Option<()> {
        let Object::Symbol(_) = self.object else { return Some(()) };
        self.spend(end.index().saturating_sub(first.index()) / 16)?;
        (first.index()..end.index()).map(InstId::new).try_for_each(|inst| {
            cross(self.env, self.function, inst, self.object, &mut self.found.crossing)
        })
    }

    /// Takes in one access, and says whether it is certain to overwrite all that is loaded.
    fn take(&mut self, access: &MemoryAccess) -> bool {
        if !access.kind.writes()
            || Offsets::exactly(self.offset).overlap(self.size, access.offsets, access.size)
                == Overlap::Apart
        {
            return false;
        }
        let covers = |start: i64| {
            start <= self.offset
                && i128::from(self.offset) + i128::from(self.size)
                    <= i128::from(start) + i128::from(access.size)
        };
        let is_whole = access.is_direct
            && access.offsets.exact().is_some_and(covers)
            && (access.size != u64::MAX || access.kind == AccessKind::Reset);
        if is_whole && access.depth == 0 && access.kind == AccessKind::Store(self.ty) {
            self.found.stores.push(access.inst);
        } else if let Some(operand) = self.stored_operand(access).filter(|_| is_whole) {
            self.found.passed.push(operand);
        } else {
            self.found.groups |= 1 << access.group;
        }
        is_whole && self.is_certain(access)
    }

    /// The operand of a call that its callee's store writes.
    fn stored_operand(&self, access: &MemoryAccess) -> Option<Use> {
        (access.depth == 1 && access.kind == AccessKind::Store(self.ty)).then_some(())?;
        let operand = self.env.body(access.function).operands(access.inst)[0].as_argument()?;
        let flags =
            self.env.operand_flags(Site { caller: self.function, call: access.via.1 }, operand);
        let is_plain = !flags.intersects(ValueFlags::BY_VALUE | ValueFlags::RESERVED);
        is_plain.then_some(Use { user: access.via.1, operand })
    }

    /// Whether the access has happened once control is past the instruction that it is run through.
    fn is_certain(&self, access: &MemoryAccess) -> bool {
        let is_invoke =
            |function, inst| matches!(self.env.body(function).inst(inst).op, Op::Invoke(_));
        let body = self.env.body(access.function);
        let precedes_return = |block| {
            body.inst(body.terminator(block)).op != Op::Return
                || body.cfg().precedes(body, access.inst, body.terminator(block))
        };
        !is_invoke(access.via.0, access.via.1)
            && match access.depth {
                0 => true,
                1 => {
                    !is_invoke(access.function, access.inst)
                        && body.blocks().len() <= MAX_STEPS
                        && body.cfg().order().iter().copied().all(precedes_return)
                }
                _ => false,
            }
    }
}
