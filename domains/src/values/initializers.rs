//! Reads values out of the initializers of globals.

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;
use tarski_ir::{ConstId, Constant, GlobalId, Linkage, Program, TypeId, TypeKind};
use tarski_lattice::{Bounded, Int, Lattice};

use super::abs::{Abs, ValueSet};
use super::product::Product;
use crate::Env;
use crate::memory::Offsets;

/// A load that may see more entries of a table than this may give anything.
const MAX_ENTRIES: i64 = 1024;

/// What loads from many entries give, for each product by its address. Each table is summarised once.
#[derive(Default)]
pub(crate) struct TableCache(DashMap<(GlobalId, Offsets, TypeId, usize), Abs, FxBuildHasher>);

pub(crate) fn read_initializer(
    env: &Env,
    product: &Product,
    id: GlobalId,
    offsets: Offsets,
    ty: TypeId,
) -> Abs {
    let (program, global) = (env.program(), env.program().global(id));
    // Equivalent constants have one initializer, by the rule of one definition.
    let is_final = env.is_final(global.linkage)
        || global.is_constant && matches!(global.linkage, Linkage::Equivalent | Linkage::Copy);
    let (Some(initializer), Some(whole), Some(size), true) = (
        global.initializer,
        global.size,
        program.ty(ty).size,
        is_final && (!global.is_pinned || global.is_per_thread) && !global.is_alias,
    ) else {
        return Abs::TOP;
    };
    let Some(last) = whole.checked_sub(size).and_then(|last| i64::try_from(last).ok()) else {
        return Abs::TOP;
    };
    let compute = || {
        let Some(all) = offsets.up_to(last, MAX_ENTRIES) else {
            return if *program.constant(initializer) == Constant::Zero {
                product.reduce(env, ty, Abs::zero(program, ty))
            } else {
                Abs::TOP
            };
        };
        let mut value = Abs::BOTTOM;
        for offset in all {
            let entry = read(program, initializer, offset as u64, ty, size);
            value.join(&product.reduce(env, ty, entry));
            if value.is_top() {
                break;
            }
        }
        if value.is_bottom() { Abs::TOP } else { value }
    };
    if offsets.exact().is_some() {
        return compute();
    }
    let key = (id, offsets, ty, std::ptr::from_ref(product).addr());
    env.tables.0.entry(key).or_insert_with(compute).clone()
}

/// The element that holds a byte, and the byte's offset in it.
fn element(program: &Program, constant: ConstId, offset: u64) -> Option<(ConstId, u64)> {
    let Constant::Aggregate(elements) = program.constant(constant) else { return None };
    match program.ty(program.constant_type(constant)).kind {
        TypeKind::Struct(ref fields) => {
            let index = fields.partition_point(|&(_, start)| start <= offset).checked_sub(1)?;
            Some((elements[index], offset - fields[index].1))
        }
        TypeKind::Array { stride, .. } => {
            Some((*elements.get(offset.checked_div(stride)? as usize)?, offset % stride))
        }
        _ => None,
    }
}

fn size_of(program: &Program, constant: ConstId) -> u64 {
    program.ty(program.constant_type(constant)).size.unwrap_or(0)
}

fn read(program: &Program, mut constant: ConstId, mut offset: u64, ty: TypeId, size: u64) -> Abs {
    while offset != 0 || program.constant_type(constant) != ty {
        match element(program, constant, offset) {
            Some((inner, inside)) if inside + size <= size_of(program, inner) => {
                (constant, offset) = (inner, inside)
            }
            _ if *program.constant(constant) == Constant::Zero
                && offset + size <= size_of(program, constant) =>
            {
                return Abs::zero(program, ty);
            }
            _ => {
                return read_bytes(program, constant, offset, ty)
                    .map_or(Abs::TOP, |int| Abs::defined(ValueSet::constant(int)));
            }
        }
    }
    Abs::of_constant(program, constant)
}

fn read_bytes(program: &Program, constant: ConstId, offset: u64, ty: TypeId) -> Option<Int> {
    let width = program.ty(ty).int_width().filter(|width| width % 8 == 0)?;
    // On a big-endian target only whole elements, whose bytes are kept low first, are read.
    if program.is_big_endian() {
        let TypeKind::Array { element, stride, .. } =
            program.ty(program.constant_type(constant)).kind
        else {
            return None;
        };
        (element == ty
            && offset.is_multiple_of(stride)
            && matches!(program.constant(constant), Constant::Data(_)))
        .then_some(())?;
    }
    let bits = (0..u64::from(width / 8)).try_fold(0, |bits, index| {
        Some(bits | u128::from(byte(program, constant, offset + index)?) << (8 * index))
    })?;
    Some(Int::new(width, bits))
}

fn byte(program: &Program, mut constant: ConstId, mut offset: u64) -> Option<u8> {
    while let Some(inner) = element(program, constant, offset) {
        (constant, offset) = inner;
    }
    match program.constant(constant) {
        _ if offset >= size_of(program, constant) => None,
        Constant::Zero => Some(0),
        Constant::Data(bytes) => bytes.get(offset as usize).copied(),
        Constant::Int(int) if int.width() % 8 == 0 => Some((int.unsigned() >> (8 * offset)) as u8),
        _ => None,
    }
}
