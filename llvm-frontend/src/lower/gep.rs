//! Address computations.

use tarski_ir::{Gep, GepFlags, TypeKind};

use super::Lowering;
use crate::llvm::Val;

impl Lowering {
    /// A `getelementptr`, instruction or constant, as a pointer plus bytes.
    ///
    /// There is none if that would hide a way for it to be poison, or the width that it wraps at.
    pub(super) fn gep(&mut self, value: Val) -> Option<Gep> {
        let api = self.api;
        let result = self.type_of(value);
        let index_width = self.program.program().index_width();
        let TypeKind::Pointer(space) = self.program.program().ty(result).kind else { return None };
        if index_width > 64 || space != 0 && self.index_widths.of(space) != index_width {
            return None;
        }
        let flags = GepFlags::from_bits_truncate(api.gep_flags(value) as u8);
        let flags = if self.is_for_checking { GepFlags::empty() } else { flags };
        let mut gep = Gep::new(0, flags);
        let source = self.ty(api.gep_source_type(value));
        let mut current = source.id;
        let (mut goes_up, mut goes_down) = (false, false);
        for position in 1..api.operand_count(value) {
            let index = api.operand(value, position);
            let width = api.int_width(api.type_of(index));
            let constant = match api.as_int(index) {
                Some(_) if width <= 64 => Some(api.signed_value(index)),
                None if width <= index_width => None,
                _ => return None,
            };
            let ty = self.program.program().ty(current);
            // A field is one step of its offset.
            let (steps, stride) = match ty.size.map(|_| &ty.kind)? {
                _ if position == 1 => (constant, source.stride?),
                TypeKind::Struct(fields) => {
                    let &(field, offset) = fields.get(usize::try_from(constant?).ok()?)?;
                    current = field;
                    (Some(1), offset)
                }
                &TypeKind::Array { element, stride, .. } => {
                    current = element;
                    (constant, stride)
                }
                _ => return None,
            };
            let stride = i64::try_from(stride).ok().filter(|&it| self.fits_index(it))?;
            let Some(steps) = steps else {
                gep.strides.push(stride);
                continue;
            };
            let part = steps.checked_mul(stride)?;
            gep.offset = gep.offset.checked_add(part)?;
            if ![steps, part, gep.offset].iter().all(|&it| self.fits_index(it)) {
                return None;
            }
            goes_up |= part > 0;
            goes_down |= part < 0;
        }
        // Steps both ways may leave the object and come back, and `nuw` reads a step down as huge.
        let hides_poison = goes_down && (goes_up || flags.contains(GepFlags::NUW));
        (flags.is_empty() || !hides_poison).then_some(gep)
    }

    /// Whether a signed offset fits in the width of indices.
    #[inline]
    pub(super) fn fits_index(&self, offset: i64) -> bool {
        let unused = 64u32.saturating_sub(self.program.program().index_width());
        offset << unused >> unused == offset
    }
}
