//! The variables that are solved together, and the steps of the function that concern them.

use std::collections::BTreeMap;
use std::rc::Rc;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId};
use tarski_lattice::relational::{Bounds, Var};

use super::driver::Function;
use super::items::{Item, Sign};
use super::partitions::Keys;
use super::places::Event;
use super::state::State;
use super::terms::Term;
use crate::values::Marks;

pub(super) struct Variable {
    pub item: Item,
    pub sign: Sign,
    pub term: Rc<Term>,
}

impl Variable {
    /// What the built-in domain knows of its reading, unless it is poison.
    pub fn bounds(&self) -> Bounds {
        self.term.bounds(self.sign)
    }
}

/// What one instruction does to a pack.
#[derive(Default)]
pub(super) struct Step {
    pub is_probe: bool,
    pub is_test: bool,
    /// For a call, whether its summary is used.
    pub is_summed: bool,
    /// For a load, whether it takes its value from its place.
    pub is_informed: bool,
    pub defined: SmallVec<[Var; 1]>,
    pub events: SmallVec<[(Var, Event); 1]>,
}

pub(super) struct Block {
    pub id: BlockId,
    /// The variables that it or a later block reads, apart from its own phis.
    pub live: SmallVec<[Var; 4]>,
    pub phis: SmallVec<[Var; 2]>,
    pub steps: BTreeMap<InstId, Step>,
}

pub(super) struct Pack<'f> {
    pub function: &'f Function<'f>,
    pub variables: Vec<Variable>,
    indices: FxHashMap<Item, Var>,
    /// By rank. Control may come from any other block with any values.
    pub blocks: BTreeMap<usize, Block>,
}

impl<'f> Pack<'f> {
    pub fn new(function: &'f Function<'f>) -> Self {
        Self {
            function,
            variables: Vec::new(),
            indices: FxHashMap::default(),
            blocks: BTreeMap::new(),
        }
    }

    pub fn add(&mut self, item: Item) -> Var {
        let (terms, var) = (&self.function.terms, Var(self.variables.len() as u32));
        let term = terms.term(item).expect("only numbers are picked");
        self.variables.push(Variable { item, sign: self.function.layout.sign(terms, item), term });
        self.indices.insert(item, var);
        var
    }

    pub fn of(&self, item: Item) -> Option<Var> {
        self.indices.get(&item).copied()
    }

    pub fn get(&self, var: Var) -> &Variable {
        &self.variables[var.0 as usize]
    }

    pub fn block(&self, block: BlockId) -> Option<&Block> {
        self.blocks.get(&self.function.terms.body().cfg().rank(block))
    }

    pub fn steps(&self) -> impl Iterator<Item = (InstId, &Step)> {
        self.blocks.values().flat_map(|block| &block.steps).map(|(&inst, step)| (inst, step))
    }

    /// How many variables one block has at most.
    pub fn width(&self) -> usize {
        let count = |block: &Block| {
            block.live.len()
                + block.phis.len()
                + block.steps.values().map(|it| it.defined.len()).sum::<usize>()
        };
        self.blocks.values().map(count).max().unwrap_or(0)
    }

    /// The variables whose constants are worth keeping apart.
    pub fn keys(&self) -> Keys {
        let is_key = |&(var, own): &(Var, &Variable)| match own.item {
            Item::Place(place) => place.is_element,
            _ if !own.term.is_tag() => false,
            _ => self.blocks.values().any(|block| {
                block.phis.contains(&var)
                    || block
                        .steps
                        .values()
                        .any(|step| step.is_summed && step.defined.contains(&var))
            }),
        };
        let mut keys = (0..).map(Var).zip(&self.variables).filter(is_key).map(|key| key.0);
        [keys.next(), keys.next()]
    }

    /// Lets a variable be anything that its item may be.
    pub fn refresh(&self, state: &mut State, var: Var) {
        state.forget(var);
        state.assume_within(var, self.get(var).bounds());
    }

    /// Takes in the bounds of a variable that is related to others, unless it may stand for poison.
    pub fn bound(&self, state: &mut State, var: Var) {
        if !self.get(var).term.marks.contains(Marks::POISON) {
            state.assume_within(var, self.get(var).bounds());
        }
    }
}
