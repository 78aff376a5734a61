//! What a register or a cell of memory holds.

use std::rc::Rc;

use tarski_ir::{Type, TypeKind};
use tarski_lattice::{CastOp, Flags, Int, IntDomain, Integers};

use super::{Base, Pointer, Rise, Undefined, Unknown};
use crate::Cause;

/// The bases of pointers that are no longer followed. Whoever gathers them must let them escape.
pub(crate) type Lost = Vec<Base>;

/// What a value may be, if all its bits are initialised.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Data {
    Nothing,
    Int(Integers),
    Pointer(Rc<Pointer>),
    Fields(Rc<[Val]>),
    /// Any bits. A pointer among them is to an object that has escaped.
    Any,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Val {
    pub data: Data,
    pub undefined: Undefined,
    /// Why no more is known.
    pub cause: Cause,
}

impl Val {
    pub const NOTHING: Self = Self::new(Data::Nothing);

    pub const fn new(data: Data) -> Self {
        Self { data, undefined: Undefined::NONE, cause: Cause::Paths }
    }

    pub fn any(undefined: Undefined, cause: Cause) -> Self {
        let data = if undefined.is_certain() { Data::Nothing } else { Data::Any };
        Self { data, undefined, cause }
    }

    pub fn int(members: Integers) -> Self {
        Self::new(Data::int(members))
    }

    pub fn constant(width: u32, bits: u128) -> Self {
        Self::int(Integers::constant(Int::new(width, bits)))
    }

    pub fn pointer(pointer: Pointer) -> Self {
        Self::new(Data::pointer(pointer))
    }

    pub fn fields(fields: Rc<[Self]>) -> Self {
        let undefined = fields.iter().fold(Undefined::NONE, |all, it| all.and(it.undefined));
        let cause = fields.iter().map(|field| field.cause).max().unwrap_or(Cause::Paths);
        Self { data: Data::Fields(fields), undefined: undefined.uncertain(), cause }
    }

    pub fn as_int(&self) -> Option<&Integers> {
        if let Data::Int(members) = &self.data { Some(members) } else { None }
    }

    pub fn as_constant(&self) -> Option<Int> {
        self.as_int()?.as_constant()
    }

    pub fn as_pointer(&self) -> Option<&Pointer> {
        if let Data::Pointer(pointer) = &self.data { Some(pointer) } else { None }
    }

    /// Whether no run gives it.
    pub fn is_impossible(&self) -> bool {
        matches!(self.data, Data::Nothing) && !self.undefined.is_possible()
    }

    pub fn field(&self, index: usize) -> Self {
        match &self.data {
            Data::Fields(fields) if index < fields.len() => fields[index].clone(),
            _ if self.is_impossible() => Self::NOTHING,
            _ => Self::any(self.undefined.within(u64::MAX), self.cause),
        }
    }

    /// Notes the pointers in it as lost.
    pub fn lose(&self, lost: &mut Lost) {
        match &self.data {
            Data::Pointer(pointer) => lost.extend(pointer.targets.iter().map(|it| it.base)),
            Data::Fields(fields) => fields.iter().for_each(|field| field.lose(lost)),
            _ => {}
        }
    }

    /// The same bits, read as a value of this type.
    pub fn typed(mut self, ty: &Type, lost: &mut Lost) -> Self {
        let was_undefined = self.undefined.is_certain();
        if let TypeKind::Int(width) = ty.kind {
            self.undefined = self.undefined.within(width.into());
        }
        self.data = match (&self.data, ty.int_width()) {
            (Data::Nothing, _) if was_undefined == self.undefined.is_certain() => return self,
            (Data::Int(members), Some(width)) if members.width() == width => return self,
            (Data::Int(members), Some(width))
                if members.width() > width && !self.undefined.is_possible() =>
            {
                let from = members.width();
                Data::int(Integers::cast(CastOp::Trunc, Flags::empty(), from, width, members))
            }
            (Data::Pointer(pointer), Some(width)) if pointer.is_null() => {
                Data::Int(Integers::constant(Int::new(width, 0)))
            }
            (Data::Pointer(_), _) if ty.is_pointer() => return self,
            (Data::Fields(_), _)
                if matches!(ty.kind, TypeKind::Struct(_) | TypeKind::Array { .. }) =>
            {
                return self;
            }
            _ if ty.is_pointer() && self.is_zero() => Data::pointer(Pointer::to(Base::Null, 0)),
            (_, width) => {
                self.lose(lost);
                match width {
                    Some(width) => Data::Int(Integers::full(width)),
                    None if ty.is_pointer() => Data::pointer(Pointer::unknown(Unknown::ANY)),
                    None => Data::Any,
                }
            }
        };
        self
    }

    pub fn is_zero(&self) -> bool {
        self.as_constant().is_some_and(|only| only.unsigned() == 0)
            || self.as_pointer().is_some_and(Pointer::is_null)
    }

    /// Says whether it changed, other than in its cause.
    pub fn join(&mut self, other: &Self, rise: Rise, lost: &mut Lost) -> bool {
        let (old, new) = (self.undefined, self.undefined.or(other.undefined));
        let has_risen = self.join_data(other, rise, lost);
        self.undefined = new;
        self.cause = self.cause.max(other.cause);
        if has_risen && rise.widens() {
            self.cause = self.cause.max(Cause::Loop);
        }
        has_risen || (old.may, old.must) != (new.may, new.must)
    }

    fn join_data(&mut self, other: &Self, rise: Rise, lost: &mut Lost) -> bool {
        let null = || Pointer::to(Base::Null, 0);
        let is_zero = matches!(self.data, Data::Int(_)) && self.is_zero();
        self.data = match (&mut self.data, &other.data) {
            (_, Data::Nothing) => return false,
            (Data::Nothing, data) => data.clone(),
            (Data::Int(own), Data::Int(other)) if own.width() == other.width() => {
                return rise.integers(own, other);
            }
            (Data::Pointer(own), Data::Pointer(other)) => {
                return own != other && Rc::make_mut(own).join(other, rise);
            }
            (Data::Pointer(own), Data::Int(_)) if other.is_zero() => {
                return Rc::make_mut(own).join(&null(), rise);
            }
            (Data::Int(_), Data::Pointer(other)) if is_zero => {
                let mut joined = null();
                joined.join(other, rise);
                Data::pointer(joined)
            }
            (Data::Fields(own), Data::Fields(other)) if own.len() == other.len() => {
                let fields = Rc::make_mut(own).iter_mut().zip(other.iter());
                return fields
                    .fold(false, |so_far, (own, other)| so_far | own.join(other, rise, lost));
            }
            (Data::Any, _) => {
                other.lose(lost);
                return false;
            }
            _ => {
                self.lose(lost);
                other.lose(lost);
                Data::Any
            }
        };
        true
    }

    /// The value with its pointers changed, if `change` changes one.
    pub fn with_pointers(&self, change: &impl Fn(&Pointer) -> Option<Pointer>) -> Option<Self> {
        let data = match &self.data {
            Data::Pointer(pointer) => Data::pointer(change(pointer)?),
            Data::Fields(fields) => {
                fields.iter().find_map(|field| field.with_pointers(change))?;
                let changed = |it: &Self| it.with_pointers(change).unwrap_or_else(|| it.clone());
                Data::Fields(fields.iter().map(changed).collect())
            }
            _ => return None,
        };
        Some(Self { data, ..*self })
    }
}

impl Data {
    pub fn int(members: Integers) -> Self {
        if members.is_empty(members.width()) { Self::Nothing } else { Self::Int(members) }
    }

    pub fn pointer(pointer: Pointer) -> Self {
        if pointer.is_empty() { Self::Nothing } else { Self::Pointer(Rc::new(pointer)) }
    }
}
