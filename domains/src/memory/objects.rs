//! Finds the object that a pointer plainly points into, and the position of its contents.

use tarski_ir::{
    AllocKind, Constant, FunctionId, Object, Op, Position, Site, Symbol, TypeId, Value, ValueKind,
};

use super::groups::Group;
use crate::Env;
use crate::env::{Mention, per_thread, thread_local};
use crate::values::{Abs, Marks, Offsets, Product};

impl Env {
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
