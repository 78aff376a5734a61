//! Types and their layout.

use tarski_ir::{FloatFormat, Type, TypeId, TypeKind};

use super::Lowering;
use crate::llvm::Ty;
use crate::llvm::version::type_kind::*;
use crate::tables::is_float;

#[derive(Clone, Copy)]
pub(super) struct Lowered {
    pub(super) id: TypeId,
    /// The bytes from one element of an array to the next, if that is a constant.
    pub(super) stride: Option<u64>,
}

/// The width of offsets in each address space that the data layout names.
pub(super) struct IndexWidths(Vec<(u32, u32)>);

impl IndexWidths {
    /// Reads the entries of the form `p[flags][space]:size:abi[:preferred[:index]]`.
    pub(super) fn new(layout: &[u8]) -> Self {
        let entry = |entry: &str| {
            let fields: Vec<_> = entry.strip_prefix('p')?.split(':').collect();
            let space = fields[0].trim_start_matches(char::is_alphabetic).split('(').next()?;
            let width = fields.get(4).or(fields.get(1))?.parse().ok()?;
            Some((space.parse().unwrap_or(0), width))
        };
        Self(String::from_utf8_lossy(layout).split('-').filter_map(entry).collect())
    }

    pub(super) fn of(&self, space: u32) -> u32 {
        let named = |space| self.0.iter().rfind(|entry| entry.0 == space).map(|entry| entry.1);
        named(space).or_else(|| named(0)).unwrap_or(64)
    }
}

/// Reads the entry `A<space>` of a data layout.
pub(super) fn stack_address_space(layout: &[u8]) -> u32 {
    let layout = String::from_utf8_lossy(layout);
    layout.rsplit('-').find_map(|entry| entry.strip_prefix('A')?.parse().ok()).unwrap_or(0)
}

impl Lowering {
    #[inline]
    pub(super) fn ty(&mut self, ty: Ty) -> Lowered {
        self.types.get(&ty).copied().unwrap_or_else(|| self.new_type(ty))
    }

    /// Lowers a type after its parts, without recursion.
    #[cold]
    fn new_type(&mut self, root: Ty) -> Lowered {
        let mut stack = vec![root];
        while let Some(&ty) = stack.last() {
            let parts = self.parts(ty);
            let height = stack.len();
            stack.extend(parts.iter().filter(|part| !self.types.contains_key(part)));
            if stack.len() == height {
                stack.pop();
                if !self.types.contains_key(&ty) {
                    let lowered = self.assemble(ty, &parts);
                    self.types.insert(ty, lowered);
                }
            }
        }
        self.types[&root]
    }

    fn parts(&self, ty: Ty) -> Vec<Ty> {
        let api = self.api;
        match api.type_kind(ty) {
            STRUCT => (0..api.field_count(ty)).map(|index| api.field_type(ty, index)).collect(),
            ARRAY | VECTOR | SCALABLE_VECTOR => vec![api.element_type(ty)],
            _ => Vec::new(),
        }
    }

    fn assemble(&mut self, ty: Ty, parts: &[Ty]) -> Lowered {
        let (api, layout) = (self.api, self.layout);
        let parts: Vec<_> = parts.iter().map(|part| self.types[part]).collect();
        let kind = api.type_kind(ty);
        // Asking for the size of a scalable type is a fatal error, and a target's type may be one.
        // LLVM counts sizes in bits, so those of huge arrays wrap.
        let has_size = parts.iter().all(|part| part.stride.is_some())
            && match kind {
                ARRAY => (parts[0].stride)
                    .and_then(|stride| stride.checked_mul(api.array_length(ty)))
                    .is_some_and(|size| size < 1 << 60),
                STRUCT => {
                    let sizes = parts.iter().filter_map(|part| part.stride).map(u128::from);
                    api.is_sized(ty) && sizes.sum::<u128>() < 1 << 60
                }
                INTEGER | BYTE | POINTER | VECTOR => true,
                _ => is_float(kind),
            };
        let kind = match kind {
            VOID => TypeKind::Void,
            INTEGER => TypeKind::Int(api.int_width(ty)),
            POINTER => TypeKind::Pointer(api.address_space(ty)),
            FLOAT => TypeKind::Float(FloatFormat::Single),
            DOUBLE => TypeKind::Float(FloatFormat::Double),
            _ if is_float(kind) => TypeKind::Float(FloatFormat::Other(kind as u8)),
            STRUCT => {
                let offset = |index| if has_size { api.field_offset(layout, ty, index) } else { 0 };
                TypeKind::Struct(
                    parts.iter().zip(0..).map(|(it, at)| (it.id, offset(at))).collect(),
                )
            }
            ARRAY => TypeKind::Array {
                element: parts[0].id,
                count: api.array_length(ty),
                stride: parts[0].stride.unwrap_or(0),
            },
            VECTOR | SCALABLE_VECTOR => TypeKind::vector(parts[0].id),
            // Like a vector, it may hold a pointer, and be poison in parts.
            BYTE => TypeKind::vector(self.program.add_type(Type::integer(1))),
            _ => TypeKind::Opaque,
        };
        let size = has_size.then(|| api.store_size(layout, ty));
        Lowered {
            id: self.program.add_type(Type::new(kind, size)),
            stride: has_size.then(|| api.allocation_size(layout, ty)),
        }
    }
}
