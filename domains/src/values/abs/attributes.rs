//! Abstract values from what the program states: constants and attributes.

use tarski_ir::{
    ConstId, Constant, FloatClasses, Program, TypeId, TypeKind, ValueAttributes, ValueFlags,
};
use tarski_lattice::{Bounded, Int, IntDomain, Integers, WrappedRange};

use super::pointer::Pointer;
use super::{Abs, Float, Marks, ValueSet};

/// Structs with more fields than this are not taken apart.
const MAX_FIELDS: usize = 16;
/// Nor are those with more parts than this at all depths together. Types and constants share their
/// parts, so that a short text can have millions.
const MAX_PARTS: usize = 64;
/// An array or vector with more parts than this is not searched for undef and poison.
const MAX_CONSTANT_PARTS: usize = 1024;

/// Whether a type is a struct whose fields are followed one by one.
pub(in crate::values) fn is_taken_apart(program: &Program, ty: TypeId) -> bool {
    fn fits(program: &Program, ty: TypeId, room: &mut usize) -> Option<()> {
        let TypeKind::Struct(fields) = &program.ty(ty).kind else { return Some(()) };
        if fields.len() > MAX_FIELDS {
            return Some(());
        }
        *room = room.checked_sub(fields.len())?;
        fields.iter().try_for_each(|&(field, _)| fits(program, field, room))
    }
    matches!(&program.ty(ty).kind, TypeKind::Struct(fields) if fields.len() <= MAX_FIELDS)
        && fits(program, ty, &mut { MAX_PARTS }).is_some()
}

impl Abs {
    #[inline]
    pub fn of_constant(program: &Program, id: ConstId) -> Self {
        match *program.constant(id) {
            Constant::Int(value) => Self::defined(ValueSet::constant(value)),
            _ => Self::of_other_constant(program, id),
        }
    }

    fn of_other_constant(program: &Program, id: ConstId) -> Self {
        let ty = program.constant_type(id);
        let kind = &program.ty(ty).kind;
        let named = |value: Self| match value.set {
            ValueSet::Fields(fields, _) => Self {
                set: ValueSet::Fields(fields, value.marks.is_empty().then_some(id)),
                ..value
            },
            ValueSet::Any => Self::defined(ValueSet::Constant(id)),
            _ => value,
        };
        match program.constant(id) {
            _ if matches!(kind, TypeKind::Opaque) => Self::TOP,
            Constant::Undef => Self::UNDEF,
            Constant::Poison => Self::POISON,
            &Constant::Address(symbol, offset) => {
                Self::defined(ValueSet::pointer(Pointer::address(program, ty, symbol, offset)))
            }
            &Constant::Float { class, bits } => {
                Self::defined(Float::constant(kind, class, bits).into())
            }
            Constant::Zero => named(Self::zero(program, ty)),
            Constant::Aggregate(fields) if is_taken_apart(program, ty) => {
                named(Self::fields(fields.iter().map(|&field| Self::of_constant(program, field))))
            }
            Constant::Aggregate(_)
                if Self::is_defined(program, id, &mut { MAX_CONSTANT_PARTS }) =>
            {
                Self::defined(ValueSet::Constant(id))
            }
            Constant::Data(_) | Constant::Opaque { is_plain: true, .. } => {
                Self::defined(ValueSet::Constant(id))
            }
            Constant::BlockAddress(..) => Self::defined(ValueSet::Any),
            _ => Self::TOP,
        }
    }

    /// Whether a constant has at most `room` parts, and none may be undef or poison.
    fn is_defined(program: &Program, id: ConstId, room: &mut usize) -> bool {
        match program.constant(id) {
            Constant::Aggregate(parts) if parts.len() > MAX_PARTS.min(*room) => false,
            Constant::Aggregate(parts) => {
                *room -= parts.len();
                parts.iter().all(|&part| Self::is_defined(program, part, room))
            }
            _ => Self::of_constant(program, id).marks.is_empty(),
        }
    }

    /// The value whose bytes are all zero.
    pub fn zero(program: &Program, id: TypeId) -> Self {
        let ty = program.ty(id);
        Self::defined(match &ty.kind {
            TypeKind::Int(_) => {
                ty.int_width().map_or(ValueSet::Any, |width| ValueSet::constant(Int::new(width, 0)))
            }
            TypeKind::Pointer(_) => ValueSet::Pointer(Pointer::NULL),
            TypeKind::Float(_) => Float::constant(&ty.kind, FloatClasses::PZERO, 0).into(),
            TypeKind::Struct(fields) if is_taken_apart(program, id) => {
                return Self::fields(fields.iter().map(|&(field, _)| Self::zero(program, field)));
            }
            _ => ValueSet::Any,
        })
    }

    /// The value on the far side of `attributes`. A broken one makes poison, or with `noundef`
    /// undefined behaviour, for which the result is bottom.
    #[inline]
    pub fn constrained(
        self,
        attributes: &ValueAttributes,
        ty: &TypeKind,
        null_is_invalid: bool,
    ) -> Self {
        let is_nonnull = attributes.flags.contains(ValueFlags::NON_NULL)
            || attributes.dereferenceable > 0 && null_is_invalid;
        let allowed = match ty {
            _ if self.is_bottom() => return self,
            TypeKind::Pointer(_) if is_nonnull => Some(ValueSet::Pointer(Pointer::NONNULL)),
            &TypeKind::Int(width) => {
                attributes.range.map(|range| ValueSet::int(width, Integers::from_range(range)))
            }
            TypeKind::Float(_) if !attributes.excluded_classes.is_empty() => {
                Some(Float::of(!attributes.excluded_classes).into())
            }
            _ => None,
        };
        let is_noundef = attributes.is_noundef();
        let value = if is_noundef { self.without_marks() } else { self };
        let is_unchecked = attributes.align_log2 > 0
            || attributes.may_poison_otherwise
            || allowed.is_none() && (is_nonnull || !attributes.excluded_classes.is_empty());
        let poison = if is_unchecked && !is_noundef { Marks::POISON } else { Marks::empty() };
        let Some(allowed) = allowed else { return value.marked(poison) };
        let Some(set) = value.certain() else { return Self::new(allowed, Marks::UNKNOWN) };
        let narrowed = set.meet(&allowed);
        // A domain may hold more than the range that it was made from.
        let is_within = |range: WrappedRange| {
            let own = set
                .as_int()
                .map(|only| WrappedRange { first: only, last: only })
                .or_else(|| set.ints(range.first.width()).to_range());
            own.is_some_and(|own| covers(range, own))
        };
        let is_kept = is_noundef || narrowed == *set && attributes.range.is_none_or(is_within);
        Self::new(
            narrowed,
            value.marks | poison | if is_kept { Marks::empty() } else { Marks::POISON },
        )
        .with(value.components)
    }
}

/// Whether `inner` starts in `outer` and ends no later than it.
pub(crate) fn covers(outer: WrappedRange, inner: WrappedRange) -> bool {
    outer.contains(inner.first) && WrappedRange { first: inner.first, ..outer }.contains(inner.last)
}
