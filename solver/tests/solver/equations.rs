//! Systems of monotone equations, as a world for the solver and for a reference solver.

use std::collections::BTreeSet;
use std::marker::PhantomData;
use std::sync::Mutex;

use tarski_lattice::{BitSet, Bounded, Growing, Narrow, State, Widen};
use tarski_solver::{Cx, Deduction, Ids, Options, Position, Solver, Stop, View, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Numbers;

impl Ids for Numbers {
    type Function = u32;
    type Value = u32;
    type Call = u32;
}

pub type At = Position<Numbers>;

/// The top of both lattices.
pub const TOP: u64 = u64::MAX;

/// A lattice of words, whose bottom is 0.
pub trait Word: Bounded<Shape = ()> + Widen + Narrow + Copy + Send + Sync + 'static {
    fn of(word: u64) -> Self;
    fn word(self) -> u64;
    /// A monotone function that keeps bottom.
    fn step(self) -> Self;
}

/// Of finite height.
impl Word for BitSet {
    fn of(word: u64) -> Self {
        Self::new(word)
    }
    fn word(self) -> u64 {
        self.get()
    }
    fn step(self) -> Self {
        Self::new(self.get() << 1 & 0xff)
    }
}

/// As good as infinite in height.
impl Word for Growing {
    fn of(word: u64) -> Self {
        Self::new(word)
    }
    fn word(self) -> u64 {
        self.get()
    }
    fn step(self) -> Self {
        Self::new(self.get().saturating_add(self.get().min(1)))
    }
}

/// The numbers of type `usize` name variables.
#[derive(Clone, Copy, Debug)]
pub enum Term {
    Constant(u64),
    /// A constant that the update blames.
    Blamed(u64),
    Get(usize),
    Require(usize),
    /// Read through a view.
    Viewed(usize),
    /// Top until narrowing starts.
    Later(usize),
    Step(usize),
    /// The next step of a variable, but no more than a constant.
    StepUpTo(usize, u64),
    Meet(usize, usize),
    /// The second variable, which is read only once the first exceeds the constant.
    Guarded(usize, u64, usize),
}

impl Term {
    pub fn inputs(self) -> Vec<usize> {
        use Term::*;
        match self {
            Constant(_) | Blamed(_) => vec![],
            Get(a) | Require(a) | Viewed(a) | Later(a) | Step(a) | StepUpTo(a, _) => vec![a],
            Meet(a, b) | Guarded(a, _, b) => vec![a, b],
        }
    }

    fn evaluate<L: Word>(self, mut read: impl FnMut(usize) -> L) -> L {
        use Term::*;
        let meet = |mut a: L, b: L| {
            a.meet(&b);
            a
        };
        match self {
            Constant(word) | Blamed(word) => L::of(word),
            Get(a) | Require(a) | Viewed(a) | Later(a) => read(a),
            Step(a) => read(a).step(),
            StepUpTo(a, limit) => meet(read(a).step(), L::of(limit)),
            Meet(a, b) => meet(read(a), read(b)),
            Guarded(a, limit, _) if read(a).leq(&L::of(limit)) => L::of(0),
            Guarded(_, _, b) => read(b),
        }
    }
}

/// A variable is the join of its terms, but no more than what is known. With no terms it is given.
#[derive(Clone, Debug)]
pub struct Equation {
    pub known: u64,
    pub terms: Vec<Term>,
}

#[derive(Debug)]
pub struct System {
    pub equations: Vec<Equation>,
    /// How many neighbouring variables share a partition.
    pub partition_size: usize,
    /// The depths of the partitions, repeated as needed.
    pub depths: Vec<u32>,
    pub has_slots: bool,
    /// The variable of each update that was run.
    runs: Mutex<Vec<usize>>,
}

impl World for System {
    type Ids = Numbers;

    fn depth(&self, function: u32) -> u32 {
        self.depths[function as usize % self.depths.len()]
    }

    /// Heavy enough for any two partitions to run side by side.
    fn weight(&self, _: u32) -> usize {
        1_000_000
    }

    fn slot(&self, at: At) -> Option<usize> {
        self.has_slots.then(|| variable(at))
    }
}

pub fn variable(at: At) -> usize {
    let Position::Floating(_, index, _) = at else { panic!("{at:?} is not a variable") };
    index as usize
}

impl System {
    /// A system in which nothing is known, and each variable has a partition of its own.
    pub fn of(terms: impl IntoIterator<Item = Vec<Term>>) -> Self {
        let equations = terms.into_iter().map(|terms| Equation { known: TOP, terms }).collect();
        Self {
            equations,
            partition_size: 1,
            depths: vec![0],
            has_slots: true,
            runs: <_>::default(),
        }
    }

    pub fn variables(&self) -> std::ops::Range<usize> {
        0..self.equations.len()
    }

    pub fn at(&self, variable: usize) -> At {
        Position::floating((variable / self.partition_size) as u32, variable as u32)
    }

    pub fn inputs(&self, variable: usize) -> Vec<usize> {
        self.equations[variable].terms.iter().flat_map(|term| term.inputs()).collect()
    }

    /// `variable` and all that its equation mentions, however indirectly.
    pub fn cone(&self, variable: usize) -> BTreeSet<usize> {
        let (mut cone, mut stack) = (BTreeSet::new(), vec![variable]);
        while let Some(variable) = stack.pop() {
            if cone.insert(variable) {
                stack.extend(self.inputs(variable));
            }
        }
        cone
    }

    pub fn take_runs(&self) -> Vec<usize> {
        std::mem::take(&mut self.runs.lock().unwrap())
    }

    /// What the equation of `variable` gives for these values.
    pub fn apply<L: Word>(&self, variable: usize, values: &[u64]) -> L {
        let Equation { known, terms } = &self.equations[variable];
        let mut result = L::of(if terms.is_empty() { TOP } else { 0 });
        for term in terms {
            result.join(&term.evaluate(|input| L::of(values[input])));
        }
        result.meet(&L::of(*known));
        result
    }

    /// The reference solver: applies every equation until nothing changes.
    pub fn least_fixpoint<L: Word>(&self) -> Vec<u64> {
        let mut values = vec![0; self.equations.len()];
        loop {
            let next: Vec<_> =
                self.variables().map(|v| self.apply::<L>(v, &values).word()).collect();
            if next == values {
                return values;
            }
            values = next;
        }
    }

    /// Registers the equations with `solver`, and asks for these variables.
    pub fn ask<L: Word>(&self, solver: &mut Solver<Self>, wanted: impl IntoIterator<Item = usize>) {
        solver.register(Value::<L>(PhantomData));
        solver.register_view(Mirror::<L>(PhantomData));
        solver.want::<Value<L>>(self, wanted.into_iter().map(|variable| self.at(variable)));
    }

    /// Solves every variable to the end, and checks the solution.
    pub fn solve<L: Word>(&self, options: &Options<Numbers>) -> Solver<Self> {
        let mut solver = Solver::default();
        self.ask::<L>(&mut solver, self.variables());
        assert_eq!(solver.solve(self, options), Ok(Stop::Converged));
        assert_eq!(solver.check(self), Ok(()));
        solver
    }

    pub fn values<L: Word>(&self, solver: &Solver<Self>) -> Vec<u64> {
        self.variables().map(|v| solver.get::<Value<L>>(self, self.at(v)).word()).collect()
    }

    /// Values that cover their own equations lie above the least fixpoint.
    pub fn assert_sound<L: Word>(&self, solver: &Solver<Self>) {
        let values = self.values::<L>(solver);
        for variable in self.variables() {
            let (result, value) = (self.apply::<L>(variable, &values), L::of(values[variable]));
            assert!(result.leq(&value), "variable {variable} is {value:?}, below {result:?}");
        }
        assert_eq!(solver.check(self), Ok(()));
    }
}

/// The default options with the solution check on, and then changed by `change`.
pub fn options(change: impl FnOnce(&mut Options<Numbers>)) -> Options<Numbers> {
    let mut options = Options::default();
    options.check = true;
    change(&mut options);
    options
}

pub fn checked() -> Options<Numbers> {
    options(|_| {})
}

pub struct Value<L>(PhantomData<L>);

impl<L: Word> Deduction<System> for Value<L> {
    type Value = L;
    const NAME: &'static str = "value";

    fn initialize(&self, system: &System, at: At) -> State<L> {
        let Equation { known, terms } = &system.equations[variable(at)];
        State::new(L::of(*known), L::of(if terms.is_empty() { *known } else { 0 }))
    }

    fn update(&self, cx: &mut Cx<System>, at: At) -> L {
        let system = cx.world();
        system.runs.lock().unwrap().push(variable(at));
        let mut result = L::of(0);
        for &term in &system.equations[variable(at)].terms {
            match term {
                Term::Blamed(_) => cx.blame(at, "a constant"),
                Term::Require(_) => cx.visit(at, "a requirement"),
                _ => {}
            }
            result.join(&term.evaluate(|input| match term {
                Term::Require(_) => cx.require::<Self>(system.at(input)),
                Term::Viewed(_) => cx.view::<Mirror<L>>(system.at(input)),
                Term::Later(_) => cx.later::<Self>(system.at(input)).unwrap_or(L::of(TOP)),
                _ => cx.get::<Self>(system.at(input)),
            }));
            if result.is_top() {
                break;
            }
        }
        result
    }

    fn describe(&self, value: &L) -> String {
        if value.is_top() { "top".to_owned() } else { value.word().to_string() }
    }
}

/// A view that shows the variable at its position.
pub struct Mirror<L>(PhantomData<L>);

impl<L: Word> View<System> for Mirror<L> {
    type Value = L;
    const NAME: &'static str = "mirror";

    fn initial(&self, _: &System, _: At) -> L {
        L::of(0)
    }

    fn fallback(&self, system: &System, at: At) -> L {
        L::of(system.equations[variable(at)].known)
    }

    fn compute(&self, cx: &mut Cx<System>, at: At) -> L {
        cx.get::<Value<L>>(at)
    }
}
