//! What constants point to, and what globals hold at first.

use tarski_ir::{ConstId, Constant, GlobalId, Object, Symbol, TypeKind};

use super::graph::{ObjectId, Reason, Source, Target, WHOLE};
use super::solver::{Rule, Solver};
use crate::Env;
use crate::env::is_private;
use crate::memory::Offsets;

/// The elements of a longer array share their cells.
const MAX_ELEMENTS: usize = 32;
/// No 64-bit target maps memory this near to zero or to the middle of its addresses.
const PAGE: u128 = 4096;

/// Whether a global's initializer is what it holds at first.
fn is_definite(env: &Env, id: GlobalId) -> bool {
    let global = env.program().global(id);
    global.initializer.is_some()
        && env.is_final(global.linkage)
        && !global.is_alias
        && (!global.is_pinned || global.is_per_thread)
}

/// What a private alias stands for.
fn aliasee(env: &Env, id: GlobalId) -> Option<(Symbol, i64)> {
    let global = Some(env.program().global(id)).filter(|it| it.is_plain_alias && !it.is_pinned)?;
    match *env.program().constant(global.initializer?) {
        Constant::Address(Symbol::Global(other), _) if env.program().global(other).is_alias => None,
        Constant::Address(symbol, offset) if is_private(env, Symbol::Global(id)) => {
            Some((symbol, offset))
        }
        _ => None,
    }
}

/// Whether every use of a global is in the module, for all to see.
pub(super) fn is_seen_whole(env: &Env, id: GlobalId) -> bool {
    is_definite(env, id) && is_private(env, Symbol::Global(id)) || aliasee(env, id).is_some()
}

impl Solver<'_> {
    pub fn symbol(&mut self, symbol: Symbol) -> ObjectId {
        let program = self.env.program();
        let named =
            if let Symbol::Global(global) = symbol { aliasee(self.env, global) } else { None };
        let symbol = named.map_or(symbol, |named| named.0);
        let index = match symbol {
            Symbol::Function(function) => function.index(),
            Symbol::Global(global) => program.functions().len() + global.index(),
        };
        if let Some(object) = self.graph.symbols[index] {
            return object;
        }
        let object = self.object(Object::Symbol(symbol), None, None);
        self.graph.symbols[index] = Some(object);
        let allocation = &mut self.graph.objects[object as usize];
        let Symbol::Global(id) = symbol else {
            allocation.is_constant = true;
            self.hold_numbers(Target { object, offsets: Offsets::ANY }, WHOLE);
            return object;
        };
        if is_definite(self.env, id) {
            allocation.is_constant = program.global(id).is_constant;
            allocation.size = program.global(id).size.and_then(|size| size.try_into().ok());
        }
        self.tasks.push_back(super::solver::Task::Initialize(object, id));
        object
    }

    fn hold_numbers(&mut self, target: Target, size: u32) {
        self.written(target, size).into_iter().for_each(|cell| self.lose(cell, Reason::Constant));
    }

    pub fn initialize(&mut self, object: ObjectId, global: GlobalId) {
        let program = self.env.program();
        let mut pending =
            Vec::from_iter(program.global(global).initializer.map(|it| (it, Offsets::ZERO)));
        while let Some((constant, offsets)) = pending.pop() {
            let ty = program.ty(program.constant_type(constant));
            let at = |offset: u64| offsets.plus(Offsets::exactly(offset as i64), false);
            match (program.constant(constant), &ty.kind) {
                (Constant::Aggregate(parts), TypeKind::Struct(fields)) => {
                    pending.extend(parts.iter().zip(fields).map(|(&it, field)| (it, at(field.1))))
                }
                (Constant::Aggregate(parts), &TypeKind::Array { stride, count, .. }) => {
                    let all = Offsets::scaled(Some((0, (count - 1).into())), stride as i64, false);
                    let mut parts: Vec<_> = (0..).zip(parts.iter().copied()).collect();
                    if parts.len() > MAX_ELEMENTS {
                        parts.sort_by_key(|part| part.1);
                        parts.dedup_by_key(|part| part.1);
                    }
                    pending.extend(parts.into_iter().map(|(index, part)| {
                        let is_long = count > MAX_ELEMENTS as u64;
                        (part, if is_long { offsets.plus(all, false) } else { at(index * stride) })
                    }));
                }
                _ => {
                    let (source, size) = (self.constant(constant), self.size_of(ty));
                    if source != Source::Nothing
                        && let Some(cell) = self.written(Target { object, offsets }, size)
                    {
                        self.add(source, Rule::Include(cell), Reason::Constant);
                    }
                }
            }
        }
    }

    /// Whether no object can have this address, such as that of an empty vector or a sentinel.
    fn is_unmapped(&self, address: u128, width: u32) -> bool {
        address == 0
            || width == 64
                && self.env.program().index_width() == 64
                && (address + PAGE) % (1 << 63) < 2 * PAGE
    }

    pub fn constant(&mut self, id: ConstId) -> Source {
        if let Some(source) = self.graph.constants[id.index()] {
            return source;
        }
        let program = self.env.program();
        let ty = program.constant_type(id);
        let source = match *program.constant(id) {
            Constant::Zero | Constant::Undef | Constant::Poison => Source::Nothing,
            Constant::Float { bits: 0, .. } => Source::Nothing,
            Constant::Int(int) if self.is_unmapped(int.unsigned(), int.width()) => Source::Nothing,
            _ if program.absolute_address(id).is_some_and(|it| self.is_unmapped(it.into(), 64)) => {
                Source::Nothing
            }
            Constant::Address(symbol, offset) => self.address(symbol, offset),
            Constant::Aggregate(_) => {
                let lanes = self.lanes(ty);
                let node = self.nodes(lanes.max(1));
                self.gather(id, node, lanes > 1);
                Source::Node(node, Offsets::ZERO)
            }
            Constant::Opaque { ref symbols, .. } => {
                for &symbol in symbols {
                    let object = self.symbol(symbol);
                    self.escape(object, Reason::Exported);
                }
                Source::Unknown
            }
            _ => Source::Unknown,
        };
        self.graph.constants[id.index()] = Some(source);
        source
    }

    /// Includes all parts of an aggregate in a node, or each field in one of its own.
    fn gather(&mut self, aggregate: ConstId, first: u32, has_lanes: bool) {
        let program = self.env.program();
        let (mut pending, mut seen) = (vec![(aggregate, first)], rustc_hash::FxHashSet::default());
        while let Some((constant, node)) = pending.pop() {
            if let Constant::Aggregate(parts) = program.constant(constant) {
                let step = u32::from(has_lanes && constant == aggregate);
                let parts = (0..).zip(parts).map(|(index, &part)| (part, node + step * index));
                pending.extend(parts.filter(|&part| seen.insert(part)));
            } else {
                let source = self.constant(constant);
                self.add(source, Rule::Include(node), Reason::Constant);
            }
        }
    }

    pub fn address(&mut self, symbol: Symbol, offset: i64) -> Source {
        if let Symbol::Global(global) = symbol
            && let Some((symbol, more)) = aliasee(self.env, global)
        {
            return self.address(symbol, offset.wrapping_add(more));
        }
        let object = self.symbol(symbol);
        let node = match self.cells[object as usize].address {
            Some(node) => node,
            None => self.pointer_to(object),
        };
        self.cells[object as usize].address = Some(node);
        Source::Node(node, Offsets::exactly(offset))
    }
}
