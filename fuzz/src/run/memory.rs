//! Allocated objects, and values as bytes.

use std::rc::Rc;

use tarski_ir::{Access, FunctionId, InstId, Symbol, TypeId, TypeKind};

use super::provenance::{CallNumber, Tag};
use super::value::{MAX_MEMBERS, Possibilities, Scalar, Val, mask, width_of};
use super::{Machine, Stop};
use crate::promise::Source;

/// Each byte of an object has one bit in a `u128`, where aliasing is recorded.
const MAX_SIZE: u64 = 128;

/// The size of a page, as a power of two. No object is aligned to more.
pub const PAGE_LOG2: u8 = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Poison,
    Undef,
    Data(u8, Tag),
    /// A byte, by its number, of a value with several possibilities.
    Piece(Rc<Possibilities>, u8),
}

#[derive(Clone, Debug)]
pub struct Byte {
    pub content: Content,
    /// The fact that calls the store of this byte dead.
    pub unread_by: Option<Source>,
}

impl From<Content> for Byte {
    fn from(content: Content) -> Self {
        Self { content, unread_by: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Origin {
    Null,
    Symbol(Symbol),
    /// A function that the module does not name.
    ForeignCode,
    /// An `alloca`, and the call that ran it.
    Stack(FunctionId, InstId, CallNumber),
    /// What `byval` passes, or the variadic operands of a call.
    Copy,
    Heap,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Life {
    Alive,
    /// Outside its lifetime markers.
    Dormant,
    Gone,
}

pub struct Allocation {
    pub origin: Origin,
    pub base: u64,
    pub bytes: Vec<Byte>,
    pub life: Life,
    pub is_constant: bool,
    pub was_written: bool,
    /// The calls that returned it as `noalias`.
    pub fresh_from: Vec<(CallNumber, Source)>,
    /// The call whose stack it is said to fit on.
    pub confined_to: Option<(CallNumber, Source)>,
}

impl Allocation {
    /// Where `size` bytes at `address` start, if they lie within it.
    pub fn offset_of(&self, address: u64, size: u64) -> Option<usize> {
        let offset = address.checked_sub(self.base)?;
        (offset.checked_add(size)? <= self.bytes.len() as u64).then_some(offset as usize)
    }
}

/// `size` bytes of an object, one to a bit.
pub fn byte_set(offset: usize, size: u64) -> u128 {
    u128::MAX.checked_shr(128 - size as u32).map_or(0, |bytes| bytes << offset)
}

/// The scalar that `bytes` hold.
pub fn decode_scalar(bytes: &[Byte], width: u32) -> Val {
    if bytes.iter().any(|byte| byte.content == Content::Poison) {
        return Val::Poison;
    }
    let choice = |number: usize| {
        let parts = bytes.iter().map(|byte| match &byte.content {
            Content::Data(bits, tag) => (*bits, *tag),
            Content::Piece(several, index) => {
                let member = several.members[number % several.members.len()];
                (member.bits.to_le_bytes()[usize::from(*index)], member.tag)
            }
            _ => ([0, 0xFF, 1, 0x7F, 0x80, 42, 2, 0xF0][number], Tag::NONE),
        });
        let joined =
            parts.rev().map(|(bits, tag)| Scalar { bits: bits.into(), tag }).reduce(|high, low| {
                let tag = if high.tag == low.tag { low.tag } else { Tag::NONE };
                Scalar { bits: high.bits << 8 | low.bits, tag }
            });
        joined.map_or(0.into(), |it| Scalar { bits: it.bits & mask(width), ..it })
    };
    if bytes.iter().all(|byte| matches!(byte.content, Content::Data(..))) {
        return Val::One(choice(0));
    }
    let is_whole = matches!(&bytes[0].content, Content::Piece(first, _) if !first.is_partial
        && (0..).zip(bytes).all(|(index, byte)| byte.content == Content::Piece(first.clone(), index)));
    Val::any_of((0..MAX_MEMBERS).map(choice), !is_whole)
}

impl Machine<'_> {
    /// Makes an object of undef bytes. Its address has the alignment asked for, and no more.
    pub(super) fn allocate(
        &mut self,
        origin: Origin,
        size: u64,
        align_log2: u8,
    ) -> Result<Scalar, Stop> {
        if size > MAX_SIZE || align_log2 > PAGE_LOG2 {
            return Err(Stop::unsupported(format_args!("an object of {size} bytes")));
        }
        let base = ((self.objects.len() as u64) << (PAGE_LOG2 + 1)) + (1 << align_log2);
        self.objects.push(Allocation {
            origin,
            base,
            bytes: vec![Content::Undef.into(); size as usize],
            life: Life::Alive,
            is_constant: false,
            was_written: false,
            fresh_from: Vec::new(),
            confined_to: None,
        });
        Ok(Scalar { bits: base, tag: self.root_tag(self.objects.len() - 1) })
    }

    pub(super) fn size_of(&self, ty: TypeId) -> Result<u64, Stop> {
        self.program.ty(ty).size.ok_or_else(|| Stop::unsupported(self.program.ty(ty)))
    }

    pub(super) fn width(&self, ty: TypeId) -> Result<u32, Stop> {
        width_of(self.program.ty(ty))
    }

    /// The types and offsets of the fields of an aggregate, or of the lanes of a vector.
    pub(super) fn fields(&self, ty: TypeId) -> Option<Vec<(TypeId, u64)>> {
        match self.program.ty(ty).kind {
            TypeKind::Struct(ref fields) => Some(fields.clone()),
            TypeKind::Array { element, count, stride } => {
                Some((0..count).map(|index| (element, index * stride)).collect())
            }
            TypeKind::Vector { element, .. } => {
                let (count, stride) = (self.lane_count(ty)?, self.program.ty(element).size?);
                Some((0..count as u64).map(|index| (element, index * stride)).collect())
            }
            _ => None,
        }
    }

    /// A value made of what `leaf` gives for the type and offset of each scalar in it.
    pub(super) fn build(
        &self,
        ty: TypeId,
        start: u64,
        leaf: &impl Fn(u32, usize) -> Val,
    ) -> Result<Val, Stop> {
        let Some(fields) = self.fields(ty) else {
            return Ok(leaf(self.width(ty)?, start as usize));
        };
        let fields = fields.into_iter().map(|(ty, offset)| self.build(ty, start + offset, leaf));
        Ok(Val::Fields(fields.collect::<Result<_, _>>()?))
    }

    pub(super) fn decode(&self, ty: TypeId, bytes: &[Byte]) -> Result<Val, Stop> {
        self.build(ty, 0, &|width, at| {
            decode_scalar(&bytes[at..][..width.div_ceil(8) as usize], width)
        })
    }

    pub(super) fn encode(&self, ty: TypeId, value: &Val) -> Result<Vec<Byte>, Stop> {
        let size = self.size_of(ty)? as usize;
        let Some(fields) = self.fields(ty) else {
            return self.width(ty).map(|_| encode_scalar(value, size));
        };
        let mut bytes = vec![Content::Undef.into(); size];
        for (index, (ty, offset)) in fields.into_iter().enumerate() {
            let field = self.encode(ty, &value.field(index))?;
            bytes[offset as usize..][..field.len()].clone_from_slice(&field);
        }
        Ok(bytes)
    }

    pub(super) fn read(&mut self, pointer: Scalar, size: u64) -> Result<Vec<Byte>, Stop> {
        let (object, offset) = self.access(pointer, size, Access::READ)?;
        let object = &self.objects[object];
        Ok(match object.life {
            Life::Dormant => vec![Content::Poison.into(); size as usize],
            _ => object.bytes[offset..][..size as usize].to_vec(),
        })
    }

    pub(super) fn write(&mut self, pointer: Scalar, bytes: &[Byte]) -> Result<(), Stop> {
        let (object, offset) = self.access(pointer, bytes.len() as u64, Access::WRITE)?;
        let object = &mut self.objects[object];
        if object.is_constant || object.life == Life::Dormant {
            return Err(Stop::Undefined("a write to a constant or outside a lifetime"));
        }
        object.was_written = true;
        for (old, new) in object.bytes[offset..].iter_mut().zip(bytes) {
            self.changes += u64::from(old.content != new.content);
            *old = new.clone();
        }
        Ok(())
    }
}

pub fn encode_scalar(value: &Val, size: usize) -> Vec<Byte> {
    let content = |index: usize| match value {
        Val::One(scalar) => Content::Data(scalar.bits.to_le_bytes()[index], scalar.tag),
        Val::Several(several) => Content::Piece(several.clone(), index as u8),
        _ => Content::Poison,
    };
    (0..size).map(|index| content(index).into()).collect()
}
