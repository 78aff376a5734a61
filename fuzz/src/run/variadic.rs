//! Variadic definitions. The operands lie in a row, and a `va_list` is a pointer to the next one.

use tarski_ir::TypeId;

use super::memory::{Content, Origin, decode_scalar, encode_scalar};
use super::value::{Scalar, Val};
use super::{Machine, Stop};

/// Each operand starts at a multiple of this.
const STRIDE: u64 = 8;

const BAD_LIST: &str = "a va_list is undef or poison";

impl Machine<'_> {
    /// Lays out the variadic operands of the running call.
    pub(super) fn spill(&mut self, operands: &[(TypeId, Val)]) -> Result<(), Stop> {
        let mut bytes = Vec::new();
        for (ty, value) in operands {
            bytes.extend(self.encode(*ty, value)?);
            bytes.resize(bytes.len().next_multiple_of(STRIDE as usize), Content::Undef.into());
        }
        let area = self.allocate(Origin::Copy, bytes.len() as u64, STRIDE.ilog2() as u8)?;
        self.object_mut(area).bytes = bytes;
        self.frames.last_mut().expect("the call has a frame").variadic_area = Some(area);
        Ok(())
    }

    /// `llvm.va_start`, which runs in a frame of its own.
    pub(super) fn start_variadic(&mut self, list: &Val) -> Result<(), Stop> {
        let area = self.frames.iter().rev().nth(1).and_then(|caller| caller.variadic_area);
        self.point_list(list, area.ok_or(Stop::Undefined("va_start with no variadic operands"))?)
    }

    /// `llvm.va_copy`
    pub(super) fn copy_variadic(&mut self, to: &Val, from: &Val) -> Result<(), Stop> {
        let next = self.next_in(from)?;
        self.point_list(to, next)
    }

    /// `va_arg`
    pub(super) fn next_variadic(&mut self, list: &Val, ty: TypeId) -> Result<Val, Stop> {
        let next = self.next_in(list)?;
        let bits = next.bits.wrapping_add(self.size_of(ty)?.next_multiple_of(STRIDE));
        self.point_list(list, Scalar { bits, ..next })?;
        self.load(next, ty).map_err(|stop| match stop {
            Stop::Undefined(_) => Stop::Undefined("va_arg finds no argument"),
            other => other,
        })
    }

    fn next_in(&mut self, list: &Val) -> Result<Scalar, Stop> {
        decode_scalar(&self.read(list.definite(BAD_LIST)?, 8)?, 64).definite(BAD_LIST)
    }

    fn point_list(&mut self, list: &Val, next: Scalar) -> Result<(), Stop> {
        self.write(list.definite(BAD_LIST)?, &encode_scalar(&Val::One(next), 8))
    }
}
