//! An instruction that is about to run, and what is known then.

use std::borrow::Cow;
use std::fmt;

use tarski_ir::{BlockId, Constant, Function, InstId, Op, Program, Site, TypeKind, Value};
use tarski_lattice::{IntDomain, Integers, Lattice};

use crate::Cause;
use crate::demands::Demands;
use crate::state::{Data, Pointer, State, Val};
use crate::walk::Scope;

/// An instruction, and what is known before it in runs that have had no fault so far.
pub struct Point<'w> {
    pub(crate) scope: &'w Scope<'w>,
    pub(crate) state: &'w State,
    pub(crate) inst: InstId,
    pub(crate) demands: &'w Demands,
    /// For a branch that guards a failure, the successors that it may take.
    pub(crate) taken: &'w [BlockId],
}

impl fmt::Debug for Point<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Point").field("site", &self.site()).finish_non_exhaustive()
    }
}

impl Point<'_> {
    /// The program.
    pub fn program(&self) -> &Program {
        self.scope.program
    }

    /// The instruction, which need not be a call.
    pub fn site(&self) -> Site {
        Site { caller: self.scope.function, call: self.inst }
    }

    /// What it does.
    pub fn op(&self) -> Op {
        self.scope.body.inst(self.inst).op
    }

    /// Its operands. Those of a call start with its arguments.
    pub fn operands(&self) -> &[Value] {
        self.scope.body.operands(self.inst)
    }

    /// The function that it calls, if that is known. A call through a pointer has a point for each.
    pub fn callee(&self) -> Option<&Function> {
        self.demands.callee.map(|callee| self.program().function(callee))
    }

    /// What an operand may be if it is initialised, or `None` if it is no integer. For a vector, that
    /// covers each lane.
    ///
    /// # Panics
    /// If it is no operand.
    pub fn integers(&self, operand: Value) -> Option<Integers> {
        let (program, ty) = (self.program(), self.scope.type_of(operand));
        if let TypeKind::Vector { element, .. } = ty.kind {
            let width = program.ty(element).int_width()?;
            let Some(Constant::Aggregate(lanes)) =
                operand.as_const().map(|it| program.constant(it))
            else {
                return Some(Integers::full(width));
            };
            return Some(lanes.iter().fold(Integers::empty(width), |mut all, &lane| {
                all.join(
                    &program.as_int(lane.into()).map_or(Integers::full(width), Integers::constant),
                );
                all
            }));
        }
        let width = ty.int_width()?;
        Some(match &self.get(operand).data {
            Data::Int(members) => members.clone(),
            Data::Nothing => Integers::empty(width),
            _ => Integers::full(width),
        })
    }

    /// Whether an operand is null, if it is a pointer and that is known.
    ///
    /// # Panics
    /// If it is no operand.
    pub fn is_null(&self, operand: Value) -> Option<bool> {
        let val = self.get(operand);
        let pointer: &Pointer = val.as_pointer()?;
        (pointer.is_null() == pointer.may_be_null()).then(|| pointer.is_null())
    }

    /// Why no more is known of an operand.
    ///
    /// # Panics
    /// If it is no operand.
    pub fn cause(&self, operand: Value) -> Cause {
        self.get(operand).cause
    }

    /// The source variable that holds a value, if the debug information names one.
    pub fn variable(&self, value: Value) -> Option<&str> {
        self.scope.world.plan.sources.value(self.scope.function, value)?.variable.as_deref()
    }

    pub(crate) fn get(&self, value: Value) -> Cow<'_, Val> {
        self.scope.get(self.state, value)
    }

    /// Whether what is known of a value covers all its runs, and not just those where it is initialised.
    pub(crate) fn is_initialized(&self, value: Value) -> bool {
        !self.get(value).undefined.is_possible()
    }

    /// Whether an operation fails if it breaks its promise for what is known of these operands. Optimised
    /// code may compute poison that it never uses.
    pub(crate) fn is_decisive(&self, operands: &[Value]) -> bool {
        !self.scope.world.plan.checks.is_optimized
            && operands.iter().all(|&it| self.is_initialized(it))
    }
}
