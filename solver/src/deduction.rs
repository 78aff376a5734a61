//! What the solver asks of a program and of the deductions about it.

use tarski_lattice::{Bounded, Narrow, State, Widen};

use crate::{Cx, Ids, Position, Remark, Role};

/// A program, with all that deductions may look at. The methods only affect speed.
pub trait World: Send + Sync + 'static {
    /// The id types of its IR.
    type Ids: Ids;

    /// How far down the call graph a function lies. Functions of one depth are solved side by side,
    /// so few depths, with the heavy functions on the same ones, suit threads best.
    fn depth(&self, _function: <Self::Ids as Ids>::Function) -> u32 {
        0
    }

    /// Roughly how many instructions a function has. Light waves are not worth sharing out.
    fn weight(&self, _function: <Self::Ids as Ids>::Function) -> usize {
        100
    }

    /// A small number that no other position has, so that facts there are found without hashing.
    fn slot(&self, _position: Position<Self::Ids>) -> Option<usize> {
        None
    }
}

/// A kind of fact, and the rule that gives it.
pub trait Deduction<W: World>: Send + Sync + 'static {
    /// What is deduced. Bottom is the optimistic end.
    type Value: Bounded + Widen + Narrow + Send + Sync + 'static;

    /// What errors and explanations call it.
    const NAME: &'static str;

    /// What it is to someone who reads an explanation.
    const ROLE: Role = Role::Fact;

    /// What is known at a position before any update, and what is assumed at first.
    ///
    /// If the two are equal, that is the answer, and no fact is made.
    fn initialize(&self, world: &W, at: Position<W::Ids>) -> State<Self::Value>;

    /// What holds at a position, if all that it reads through `cx` does.
    ///
    /// It must depend on nothing else but the world. Only what holds forever may rest on itself:
    /// termination, for one, needs a separate proof that there is no cycle.
    fn update(&self, cx: &mut Cx<W>, at: Position<W::Ids>) -> Self::Value;

    /// Raises a value that keeps changing. Override it to use thresholds from the program.
    fn widen(
        &self,
        _world: &W,
        _at: Position<W::Ids>,
        assumed: &mut Self::Value,
        newer: &Self::Value,
    ) -> bool {
        assumed.widen(newer)
    }

    /// What an error blames if widening never ends. A value made of several domains names the one
    /// in which `newer` is not covered.
    fn rising_domain(&self, _assumed: &Self::Value, _newer: &Self::Value) -> &'static str {
        Self::NAME
    }

    /// A value as explanations and traces show it.
    fn describe(&self, value: &Self::Value) -> String {
        format!("{value:?}")
    }

    /// Why [`initialize`](Self::initialize) settles a position short of the best, for explanations.
    fn why_given(&self, _world: &W, _at: Position<W::Ids>) -> Option<Remark> {
        None
    }
}

/// A result that is computed from facts and shared by many readers, such as a table of all values
/// in a function. A new one replaces the old, so every cycle must pass through a [`Deduction`].
pub trait View<W: World>: Send + Sync + 'static {
    /// What is computed. It is cloned for each reader, so put a large one in an `Arc`.
    type Value: Clone + PartialEq + Send + Sync + 'static;

    /// What errors and explanations call it.
    const NAME: &'static str;

    /// What it is to someone who reads an explanation. Unless this says otherwise, it is never shown.
    const ROLE: Role = Role::Relay;

    /// What readers see until it is first computed: the most optimistic value.
    fn initial(&self, world: &W, at: Position<W::Ids>) -> Self::Value;

    /// What readers see if the solver stops early: a value that always holds.
    fn fallback(&self, world: &W, at: Position<W::Ids>) -> Self::Value;

    /// The result, if all that it reads through `cx` holds.
    fn compute(&self, cx: &mut Cx<W>, at: Position<W::Ids>) -> Self::Value;

    /// How often it may be computed while it rises, and as often again while it is narrowed. Past
    /// that it takes its fallback, or keeps the value that it has. The default is no limit.
    fn max_runs(&self, _world: &W, _at: Position<W::Ids>) -> u16 {
        u16::MAX
    }
}
