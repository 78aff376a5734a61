//! What is needed of types and constants before any walk.

use smallvec::SmallVec;
use tarski_ir::{ConstId, Constant, Program, Symbol, TypeId, TypeKind};

/// An aggregate with more scalars than this is not taken apart in a register.
const MAX_FIELDS: u64 = 16;
/// An initializer with more is not laid out.
const MAX_PARTS: usize = 300;

/// The types and offsets of the fields of a small struct or array.
pub(crate) fn fields_of(program: &Program, ty: TypeId) -> Option<SmallVec<[(TypeId, u64); 4]>> {
    fn fits(program: &Program, ty: TypeId, room: &mut u64) -> Option<()> {
        *room = room.checked_sub(1)?;
        match program.ty(ty).kind {
            TypeKind::Struct(ref fields) => {
                fields.iter().try_for_each(|it| fits(program, it.0, room))
            }
            TypeKind::Array { element, count, .. } => {
                (0..count).try_for_each(|_| fits(program, element, room))
            }
            _ => Some(()),
        }
    }
    let is_small = || fits(program, ty, &mut (MAX_FIELDS + 1)).is_some();
    match program.ty(ty).kind {
        TypeKind::Struct(ref fields) if is_small() => Some(fields.iter().copied().collect()),
        TypeKind::Array { element, count, stride } if is_small() => {
            Some((0..count).map(|index| (element, index * stride)).collect())
        }
        _ => None,
    }
}

pub(crate) struct Parts {
    pub symbols: Vec<Symbol>,
    pub has_undef: bool,
    /// Whether it is small enough to lay out, with no symbol in a vector.
    pub are_few: bool,
}

pub(crate) fn parts_of(program: &Program, root: ConstId) -> Parts {
    let mut parts = Parts { symbols: Vec::new(), has_undef: false, are_few: true };
    let (mut pending, mut seen, mut count) = (vec![root], rustc_hash::FxHashSet::default(), 0);
    while let Some(id) = pending.pop() {
        let kind = &program.ty(program.constant_type(id)).kind;
        match (program.constant(id), kind) {
            (Constant::Undef | Constant::Poison, _) => parts.has_undef = true,
            (&Constant::Address(symbol, _), _) => parts.symbols.push(symbol),
            (Constant::Opaque { symbols, .. }, _) => parts.symbols.extend(symbols),
            (Constant::Data(bytes), &TypeKind::Array { stride, .. }) => {
                count += bytes.len() / stride as usize
            }
            // Constants share their parts, so a short text can have millions.
            (Constant::Aggregate(elements), _) if seen.insert(id) || count <= MAX_PARTS => {
                let is_address =
                    |&it: &ConstId| matches!(program.constant(it), Constant::Address(..));
                parts.are_few &=
                    !matches!(kind, TypeKind::Vector { .. }) || !elements.iter().any(is_address);
                count += elements.len();
                pending.extend(elements);
            }
            _ => {}
        }
    }
    parts.are_few &= count <= MAX_PARTS;
    parts
}
