//! Vectors, which are played as aggregates of their lanes.

use tarski_ir::{InstId, Op, TypeId, TypeKind};

use super::execute::Locals;
use super::value::Val;
use super::{Machine, Stop};

impl Machine<'_> {
    fn lane_type(&self, ty: TypeId) -> Option<TypeId> {
        let TypeKind::Vector { element, .. } = self.program.ty(ty).kind else { return None };
        Some(element)
    }

    pub(super) fn is_vector(&self, ty: TypeId) -> bool {
        self.lane_type(ty).is_some()
    }

    /// The IR keeps only the size of a vector, which gives this if the lanes are whole bytes.
    pub(super) fn lane_count(&self, ty: TypeId) -> Option<usize> {
        let width = self.width(self.lane_type(ty)?).ok().filter(|it| it.is_multiple_of(8))?;
        Some((self.program.ty(ty).size? * 8 / u64::from(width)) as usize)
    }

    /// As `compute`, for each lane by itself.
    pub(super) fn compute_lanes(
        &mut self,
        op: Op,
        (first_type, ty): (TypeId, TypeId),
        operands: &[Val],
    ) -> Result<Val, Stop> {
        let count = self.lane_count(first_type).or(self.lane_count(ty));
        let types = self.lane_type(first_type).zip(self.lane_type(ty));
        let (count, types) = count.zip(types).ok_or_else(|| Stop::unsupported(op))?;
        let lanes = (0..count).map(|lane| {
            self.compute(op, types, &operands.iter().map(|it| it.field(lane)).collect::<Vec<_>>())
        });
        Ok(Val::Fields(lanes.collect::<Result<_, _>>()?))
    }

    /// Plays `extractelement` and `insertelement`, which only their types tell from other `Pure`
    /// operations.
    pub(super) fn move_lane(
        &self,
        locals: &Locals,
        inst: InstId,
        operands: &[Val],
    ) -> Result<Val, Stop> {
        let (vector_type, ty) = (self.operand_type(locals, inst, 0), locals.body.inst(inst).ty);
        let unsupported = || Stop::unsupported(Op::Pure);
        let (count, lane_type) = self
            .lane_count(vector_type)
            .zip(self.lane_type(vector_type))
            .ok_or_else(unsupported)?;
        let (vector, new, index) = match operands {
            [vector, index] if ty == lane_type => (vector, None, index),
            [vector, new, index] if self.operand_type(locals, inst, 1) == lane_type => {
                (vector, Some(new), index)
            }
            _ => return Err(unsupported()),
        };
        let at = |index: u64| match new {
            _ if index >= count as u64 => Val::Poison,
            None => vector.field(index as usize),
            Some(new) => {
                let lane = |it| if it == index as usize { new.clone() } else { vector.field(it) };
                Val::Fields((0..count).map(lane).collect())
            }
        };
        match index {
            Val::One(index) => Ok(at(index.bits)),
            Val::Several(_) => Err(Stop::Undefined("the index of a lane may be undef")),
            _ => Ok(Val::Poison),
        }
    }
}
