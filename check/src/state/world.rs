//! What all the states of one walk share: the plan, and the constants and globals as values.

use std::cell::RefCell;
use std::rc::Rc;

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;
use tarski_ir::{ConstId, Constant, GlobalId, Linkage, Program, Symbol, TypeId, TypeKind};

use super::strings::Terminator;
use super::{
    Base, Contents, Life, Lost, Object, ObjectId, Origin, Pointer, Undefined, Unknown, Val, word,
};
use crate::Cause;
use crate::plan::{Plan, fields_of, parts_of};

pub(crate) struct World<'p> {
    pub plan: &'p Plan<'p>,
    pub program: &'p Program,
    /// Each global as the program starts.
    initial: RefCell<FxHashMap<GlobalId, Rc<Object>>>,
    /// Contents of which nothing is known, if they are initialised and if they may not be.
    unknown: [Contents; 2],
    /// What has escaped in some state, by the bits of [`Reach`](crate::plan::Reach).
    pub escaped: RefCell<FixedBitSet>,
}

impl<'p> World<'p> {
    pub fn new(plan: &'p Plan<'p>) -> Self {
        let unknown = [false, true].map(|may_be_undefined| {
            let byte = Val::any(Undefined::maybe_if(may_be_undefined), Cause::Memory);
            Contents::uniform(byte, plan.program.is_big_endian())
        });
        let (initial, escaped) = Default::default();
        Self { plan, program: plan.program, initial, unknown, escaped }
    }

    pub fn uniform(&self, byte: Val) -> Contents {
        Contents::uniform(byte, self.program.is_big_endian())
    }

    pub fn unknown_contents(&self, may_be_undefined: bool) -> &Contents {
        &self.unknown[usize::from(may_be_undefined)]
    }

    pub fn constant(&self, id: ConstId) -> Val {
        let (program, ty) = (self.program, self.program.constant_type(id));
        let val = match program.constant(id) {
            Constant::Int(int) => return Val::constant(int.width(), int.unsigned()),
            Constant::Zero => return self.zero(ty),
            Constant::Undef | Constant::Poison => Val::any(Undefined::all(None), Cause::Paths),
            &Constant::Address(symbol, offset) => return self.address(symbol, offset),
            Constant::Aggregate(fields) if fields_of(program, ty).is_some() => {
                return Val::fields(fields.iter().map(|&field| self.constant(field)).collect());
            }
            Constant::Aggregate(_) => {
                Val::any(Undefined::maybe_if(parts_of(program, id).has_undef), Cause::Paths)
            }
            Constant::Opaque { .. } => Val::any(Undefined::NONE, Cause::Operation),
            _ => Val::any(Undefined::NONE, Cause::Paths),
        };
        val.typed(program.ty(ty), &mut Lost::new())
    }

    fn zero(&self, ty: TypeId) -> Val {
        match fields_of(self.program, ty) {
            Some(fields) => {
                Val::fields(fields.iter().map(|&(field, _)| self.zero(field)).collect())
            }
            None => Val::pointer(Pointer::to(Base::Null, 0))
                .typed(self.program.ty(ty), &mut Lost::new()),
        }
    }

    pub fn address(&self, symbol: Symbol, offset: i64) -> Val {
        let pointer = match symbol {
            Symbol::Function(id) if self.program.function(id).linkage == Linkage::Optional => {
                Pointer::unknown(Unknown { life: Life::Forever, ..Unknown::ANY })
            }
            Symbol::Function(id) => Pointer::to(Base::Function(id), offset),
            Symbol::Global(id) if self.plan.is_followed(id) => {
                Pointer::to(Base::Object(ObjectId::new(Origin::Global(id), 0)), offset)
            }
            Symbol::Global(id) => {
                let global = self.program.global(id);
                let whole = Unknown::inside(global.size.unwrap_or(0), (0, 0), Life::Forever);
                let whole = Unknown { is_nonnull: !global.may_be_null, ..whole };
                let pointer = Pointer::unknown(whole.moved((offset.into(), offset.into())));
                return Val { cause: Cause::Declared(id), ..Val::pointer(pointer) };
            }
        };
        Val::pointer(pointer)
    }

    /// A global that is [followed](Plan::is_followed), as the program starts.
    pub fn initial(&self, id: GlobalId) -> Rc<Object> {
        let mut known = self.initial.borrow_mut();
        known.entry(id).or_insert_with(|| Rc::new(self.read_initializer(id))).clone()
    }

    fn read_initializer(&self, id: GlobalId) -> Object {
        let global = self.program.global(id);
        let initializer = global.initializer.expect("a global that is followed is defined");
        let parts = parts_of(self.program, initializer);
        let contents = self.unknown_contents(parts.has_undef).clone();
        let mut object = Object::new(word(global.size.unwrap_or(0).into()), contents);
        if parts.are_few {
            self.lay_out(&mut object.contents, initializer, 0);
        } else if let Some(text) = self.text(id) {
            let end = text.len() as u64;
            object.terminator = Some(Terminator { start: 0, first: end, last: end });
        }
        object
    }

    /// The bytes of a global's initializer up to its first zero, if it is a string.
    pub fn text(&self, id: GlobalId) -> Option<&'p [u8]> {
        let initializer = self.program.global(id).initializer?;
        let kind = &self.program.ty(self.program.constant_type(initializer)).kind;
        match (self.program.constant(initializer), kind) {
            (Constant::Zero, _) => Some(&[]),
            (Constant::Data(bytes), TypeKind::Array { stride: 1, .. }) => {
                Some(&bytes[..bytes.iter().position(|&byte| byte == 0)?])
            }
            _ => None,
        }
    }

    fn lay_out(&self, contents: &mut Contents, id: ConstId, at: u64) {
        let (ty, lost) = (self.program.ty(self.program.constant_type(id)), &mut Lost::new());
        let size = ty.size.unwrap_or(0);
        match (self.program.constant(id), &ty.kind) {
            (Constant::Zero, _) => contents.fill(at, at + size, 1, Val::constant(8, 0), lost),
            // The contents start out as bytes that may be undefined.
            (Constant::Undef | Constant::Poison, _) => {}
            (Constant::Aggregate(parts), TypeKind::Struct(fields)) => {
                let fields = parts.iter().zip(fields);
                fields.for_each(|(&part, &(_, offset))| self.lay_out(contents, part, at + offset));
            }
            (Constant::Aggregate(parts), TypeKind::Array { stride, .. }) => {
                (0..)
                    .zip(parts)
                    .for_each(|(index, &it)| self.lay_out(contents, it, at + index * stride));
            }
            (Constant::Data(bytes), &TypeKind::Array { stride, .. }) => {
                for (index, element) in (0..).zip(bytes.chunks(stride as usize)) {
                    let bits = element.iter().rfold(0, |bits, &byte| bits << 8 | u128::from(byte));
                    let (start, val) =
                        (at + index * stride, Val::constant(8 * stride as u32, bits));
                    contents.fill(start, start + stride, stride, val, lost);
                }
            }
            _ => contents.fill(at, at + size, size, self.constant(id), lost),
        }
    }
}
