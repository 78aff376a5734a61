//! The tables of one instance of the value analysis, as explanations walk them.

use tarski_ir::{Position, Program};
use tarski_solver::{Solver, Standing, Stop};

use crate::positions::scope;
use crate::values::Instance;
use crate::{Env, Solution, Values};

#[derive(Clone, Copy)]
pub(super) struct Tables<'e> {
    pub env: &'e Env,
    pub solver: &'e Solver<Env>,
    pub instance: &'e Instance,
    pub stop: Stop,
}

impl<'e> Tables<'e> {
    pub fn new(solution: &'e Solution, instance: &'e Instance) -> Self {
        Self { env: &solution.env, solver: &solution.solver, instance, stop: solution.stop }
    }

    pub fn program(self) -> &'e Program {
        self.env.program()
    }

    /// How the table of the function that `at` lies in came about.
    pub fn standing(self, at: Position) -> Standing {
        let body = Position::Function(scope(at), at.context());
        self.solver.inspect(self.env, (self.instance.key)(self.solver, body)).standing
    }

    pub fn values(self, at: Position) -> Values<'e> {
        self.instance.values(self.solver, self.env, at)
    }
}
