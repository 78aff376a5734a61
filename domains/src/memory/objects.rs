//! Finds the object that a pointer plainly points into, and the position of its contents.

use tarski_ir::{Constant, FunctionId, Object, Op, Position, Site, Symbol, Value, ValueKind};

use crate::Env;
use crate::env::{Mention, per_thread, thread_local};

/// The object that a pointer is computed from by offsets alone, and its offset if that is constant.
pub(crate) fn root_of(
    env: &Env,
    function: FunctionId,
    mut pointer: Value,
) -> Option<(Object, Option<i64>)> {
    let body = env.body(function);
    let mut offset = Some(0i64);
    for _ in 0..16 {
        let inst = match pointer.kind() {
            ValueKind::Argument(_) => return None,
            ValueKind::Const(constant) => {
                let &Constant::Address(symbol, more) = env.program().constant(constant) else {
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
                if let Some(global) = thread_local(env.program(), function, inst) {
                    return Some((Object::Symbol(Symbol::Global(global)), offset));
                }
                return env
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
pub(crate) fn object_position(env: &Env, object: Object) -> Position {
    match object {
        Object::Stack(function, inst) | Object::Heap(function, inst) => {
            Position::floating(function, inst.into())
        }
        Object::Symbol(Symbol::Global(global)) => {
            let Some(&Mention::Operand(function, at, _)) =
                env.uses.mentions(Symbol::Global(global)).first()
            else {
                unreachable!("a global that is written is an operand")
            };
            Position::global(env.body(function).operands(at.user)[at.operand as usize])
        }
        _ => unreachable!("only memory has contents"),
    }
}

pub(crate) fn object_at(env: &Env, position: Position) -> Option<Object> {
    match position {
        Position::Floating(Some(function), value, _) => Some(root_of(env, function, value)?.0),
        Position::Floating(None, value, _) => match *env.program().constant(value.as_const()?) {
            Constant::Address(symbol, _) => Some(Object::Symbol(symbol)),
            _ => per_thread(env.program(), value.as_const()?)
                .map(|global| Object::Symbol(Symbol::Global(global))),
        },
        _ => None,
    }
}
