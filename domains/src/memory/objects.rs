//! Recognises objects: allocators, and pointers that plainly lead into one.

use tarski_ir::{
    AllocKind, Constant, FunctionAttributes, FunctionFlags, FunctionId, Object, Op, Position, Site,
    Symbol, TypeId, Value, ValueFlags, ValueKind,
};
use tarski_solver::Calls;

use super::groups::Group;
use crate::Env;
use crate::env::{Mention, per_thread, thread_local};
use crate::values::{Abs, Marks, Offsets, Product};

impl Env {
    /// The attributes that say what a call does to the heap, unless it is `nobuiltin`.
    #[inline]
    pub(crate) fn heap_attributes(&self, site: Site) -> Option<&FunctionAttributes> {
        let declared = [
            Some(self.call_attributes(site)),
            self.program().callee(site).map(|callee| self.function_attributes(callee)),
        ];
        let attributes =
            declared.into_iter().flatten().find(|attributes| !attributes.alloc_kind.is_empty())?;
        let flags = self.call_flags(site);
        (flags.contains(FunctionFlags::BUILTIN) || !flags.contains(FunctionFlags::NO_BUILTIN))
            .then_some(attributes)
    }

    /// The attributes of a call that gives a fresh block, or null.
    #[inline]
    pub(crate) fn allocation(&self, site: Site) -> Option<&FunctionAttributes> {
        let attributes = self
            .heap_attributes(site)
            .filter(|attributes| attributes.alloc_kind.contains(AllocKind::ALLOC))?;
        let results = [
            Some(Position::CallSiteReturn(site)),
            self.program().callee(site).map(Position::returned),
        ];
        let is_fresh = results
            .into_iter()
            .flatten()
            .any(|result| self.value_attributes(result).flags.contains(ValueFlags::NO_ALIAS));
        // An allocator that is analysed keeps its own pointers into the blocks that it hands out.
        let is_opaque = self
            .program()
            .callee(site)
            .is_none_or(|callee| self.program().function(callee).body().is_none());
        (is_fresh && is_opaque && self.is_pointer(Position::CallSiteReturn(site)))
            .then_some(attributes)
    }

    /// The bytes that a call to an allocator asks for, if they are constant.
    pub(crate) fn allocation_size(&self, site: Site) -> Option<u64> {
        let declared = [
            Some(self.call_attributes(site)),
            self.program().callee(site).map(|callee| self.function_attributes(callee)),
        ];
        let (size, count) =
            declared.into_iter().flatten().find_map(|attributes| attributes.alloc_size)?;
        let operand = |index| {
            u32::try_from(self.program().as_int(self.program().operand(site, index)?)?.signed())
                .ok()
                .map(u64::from)
        };
        operand(size)?.checked_mul(count.map_or(Some(1), operand)?)
    }

    /// The object that a pointer is computed from by offsets alone, and its offset if that is constant.
    pub(crate) fn root_of(
        &self,
        function: FunctionId,
        mut pointer: Value,
    ) -> Option<(Object, Option<i64>)> {
        let body = self.body(function);
        let mut offset = Some(0i64);
        for _ in 0..16 {
            let inst = match pointer.kind() {
                ValueKind::Argument(_) => return None,
                ValueKind::Const(constant) => {
                    let &Constant::Address(symbol, more) = self.program().constant(constant) else {
                        return None;
                    };
                    return Some((
                        Object::Symbol(symbol),
                        offset.and_then(|offset| offset.checked_add(more)),
                    ));
                }
                ValueKind::Inst(inst) => inst,
            };
            match body.inst(inst).op {
                Op::Gep(gep) => {
                    offset = offset
                        .filter(|_| body.gep(gep).strides.is_empty())
                        .and_then(|offset| offset.checked_add(body.gep(gep).offset))
                }
                Op::Alloca { is_reserved: false, .. } => {
                    return Some((Object::Stack(function, inst), offset));
                }
                Op::Call(_) | Op::Invoke(_) => {
                    if let Some(global) = thread_local(self.program(), function, inst) {
                        return Some((Object::Symbol(Symbol::Global(global)), offset));
                    }
                    return self
                        .allocation(Site { caller: function, call: inst })
                        .map(|_| (Object::Heap(function, inst), offset));
                }
                _ => return None,
            }
            pointer = body.operands(inst)[0];
        }
        None
    }

    /// The position that the contents of an object with a footprint are a fact about.
    pub(crate) fn object_position(&self, object: Object) -> Position {
        match object {
            Object::Stack(function, inst) | Object::Heap(function, inst) => {
                Position::floating(function, inst.into())
            }
            Object::Symbol(Symbol::Global(global)) => {
                let Some(&Mention::Operand(function, at, _)) =
                    self.uses.mentions(Symbol::Global(global)).first()
                else {
                    unreachable!("a global that is written is an operand")
                };
                Position::global(self.body(function).operands(at.user)[at.operand as usize])
            }
            _ => unreachable!("only memory has contents"),
        }
    }

    pub(crate) fn object_at(&self, position: Position) -> Option<Object> {
        match position {
            Position::Floating(Some(function), value, _) => Some(self.root_of(function, value)?.0),
            Position::Floating(None, value, _) => match *self.program().constant(value.as_const()?)
            {
                Constant::Address(symbol, _) => Some(Object::Symbol(symbol)),
                _ => per_thread(self.program(), value.as_const()?)
                    .map(|global| Object::Symbol(Symbol::Global(global))),
            },
            _ => None,
        }
    }

    /// What a load gives before anything is stored.
    pub(crate) fn initial_value(
        &self,
        product: &Product,
        object: Object,
        offsets: Offsets,
        ty: TypeId,
    ) -> Abs {
        match object {
            Object::Symbol(Symbol::Global(global)) => {
                self.read_initializer(product, global, offsets, ty)
            }
            Object::Stack(..) => {
                // A slot with lifetime markers starts out dead, and a load from it then gives poison.
                let has_markers = self
                    .footprint(object)
                    .is_none_or(|footprint| footprint.groups.iter().any(Group::is_reset));
                Abs::UNDEF.marked(if has_markers { Marks::POISON } else { Marks::empty() })
            }
            Object::Heap(caller, call) => {
                match self.allocation(Site { caller, call }).map(|attributes| attributes.alloc_kind)
                {
                    Some(kind) if kind.contains(AllocKind::ZEROED) => {
                        product.reduce(self, ty, Abs::zero(self.program(), ty))
                    }
                    Some(kind) if kind.contains(AllocKind::UNINITIALIZED) => Abs::UNDEF,
                    _ => Abs::TOP,
                }
            }
            _ => Abs::TOP,
        }
    }
}
