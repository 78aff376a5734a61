//! What follows from the text of a program, and is shared by all its walks.

mod calls;
mod constants;
mod failures;
mod layout;
mod reach;

use std::sync::OnceLock;

use tarski_domains::{Env, Prover, Solution};
use tarski_ir::{FunctionId, GlobalId, InstId, Linkage, Program, Site, SourceMap, Symbol};
use tarski_solver::Calls;

pub(crate) use constants::{fields_of, parts_of};
pub(crate) use failures::{Failure, Guards};
pub(crate) use layout::{Layout, starts_lifetime};
pub(crate) use reach::{Reach, is_entry};

use crate::Checks;
use crate::library::Model;

pub(crate) struct Plan<'p> {
    pub solution: &'p Solution,
    pub prover: Option<Prover<'p>>,
    pub env: &'p Env,
    pub program: &'p Program,
    pub sources: &'p SourceMap,
    pub checks: &'p Checks,
    /// The function that the program starts with, if that is certain to run only once.
    pub main: Option<FunctionId>,
    pub reach: Reach,
    /// The rest is by function.
    pub places: Vec<calls::Place>,
    pub failures: Vec<Option<Failure>>,
    pub models: Vec<Option<&'static Model>>,
    layouts: Vec<OnceLock<Layout>>,
    guards: Vec<OnceLock<Guards>>,
    /// The signatures of the failures whose address is taken.
    pub failing_signatures: Vec<u32>,
}

impl<'p> Plan<'p> {
    pub fn new(solution: &'p Solution, sources: &'p SourceMap, checks: &'p Checks) -> Self {
        let (env, program) = (solution.env(), solution.program());
        let is_called = |main| {
            program.functions().any(|caller| {
                let calls = program.function(caller).body().map_or(&[][..], |body| body.calls());
                calls.iter().any(|&call| program.callee(Site { caller, call }) == Some(main))
            })
        };
        let mut main =
            program.function_named("main").filter(|&it| is_entry(env, it) && !is_called(it));
        let mut reach = Reach::new(env, main);
        if main.take_if(|&mut main| reach.bit(Symbol::Function(main)).is_some()).is_some() {
            reach = Reach::new(env, None);
        }
        let failures = failures::failures(program, &checks.failing);
        let is_taken = |id: &FunctionId| {
            failures[id.index()].is_some() && reach.bit(Symbol::Function(*id)).is_some()
        };
        Self {
            failing_signatures: program
                .functions()
                .filter(is_taken)
                .map(|id| program.function(id).signature)
                .collect(),
            places: calls::places(env),
            models: program.functions().map(|id| Model::named(program.function(id))).collect(),
            layouts: program.functions().map(|_| OnceLock::new()).collect(),
            guards: program.functions().map(|_| OnceLock::new()).collect(),
            prover: solution.prover(),
            solution,
            env,
            program,
            sources,
            checks,
            main,
            reach,
            failures,
        }
    }

    pub fn layout(&self, function: FunctionId) -> &Layout {
        self.layouts[function.index()].get_or_init(|| Layout::new(self.program, function))
    }

    pub fn guards(&self, function: FunctionId) -> &Guards {
        self.guards[function.index()].get_or_init(|| {
            Guards::new(
                self.program,
                &self.failures,
                self.env.body(function),
                Some((self.sources, function)),
            )
        })
    }

    /// The failure that a call names.
    pub fn failure_at(&self, function: FunctionId, call: InstId) -> Option<Failure> {
        failures::failure_at(self.program, &self.failures, self.env.body(function), call)
    }

    pub fn is_followed(&self, global: GlobalId) -> bool {
        is_followed(self.env, global)
    }
}

/// Whether a global is one object of known size, which no other name stands for.
fn is_followed(env: &Env, id: GlobalId) -> bool {
    let global = env.program().global(id);
    let is_equivalent =
        global.is_constant && matches!(global.linkage, Linkage::Equivalent | Linkage::Copy);
    (env.is_final(global.linkage) || is_equivalent)
        && !(global.is_alias || global.is_pinned || global.may_be_null)
        && global.initializer.is_some()
        && global.size.is_some_and(|size| size < 1 << 60)
}
