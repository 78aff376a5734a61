//! Holds relations against the values of a running function.

use tarski_ir::Claim;

use super::execute::Locals;
use super::value::{Val, signed};
use super::{Machine, Stop};
use crate::promise::{Promise, Subject};

impl Machine<'_> {
    /// Tests those of a place, or with a result those of a function's returns.
    pub(super) fn relate(
        &mut self,
        locals: &Locals,
        promises: &[Promise],
        result: Option<&Val>,
    ) -> Result<(), Stop> {
        for promise in
            promises.iter().filter(|it| (it.subject == Subject::Result) == result.is_some())
        {
            let Claim::Relation(relation) = &promise.claim else { continue };
            let mut numbers = Vec::new();
            for reading in relation.readings() {
                let (value, ty) = match (reading.value, result) {
                    (Some(value), _) => {
                        (self.value(locals, value)?, self.program.type_of(locals.function, value))
                    }
                    (None, Some(result)) => {
                        (result.clone(), self.program.function(locals.function).result)
                    }
                    (None, None) => {
                        return Err(Stop::unsupported("a result where nothing is returned"));
                    }
                };
                let (width, Val::One(scalar)) = (self.width(ty)?, value) else {
                    numbers.push(None);
                    continue;
                };
                numbers.push(Some(if reading.is_signed {
                    signed(width, scalar.bits).into()
                } else {
                    i128::from(scalar.bits)
                }));
            }
            for constraint in relation.constraints() {
                let is_defined = constraint
                    .expression()
                    .variables()
                    .all(|var| numbers[var.0 as usize].is_some());
                if is_defined
                    && self.applies(promise)
                    && constraint.holds(|var| numbers[var.0 as usize].unwrap_or(0)) != Some(true)
                {
                    self.refute(promise.source, "its values break it")?;
                }
            }
        }
        Ok(())
    }
}
