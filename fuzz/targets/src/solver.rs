//! Solves any system of monotone equations, and compares with plain iteration.
#![no_main]

use libfuzzer_sys::arbitrary::{self, Arbitrary};
use tarski_lattice::{BitSet, State};
use tarski_solver::{Cx, Deduction, Direction, Ids, Options, Position, Solver, Stop, World};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Numbers;

impl Ids for Numbers {
    type Function = u8;
    type Value = usize;
    type Call = u8;
}

/// Passes on the bits of `source`, moved up, once `guard` has any.
#[derive(Arbitrary, Debug)]
struct Term {
    guard: u8,
    source: u8,
    shift: u8,
}

#[derive(Arbitrary, Debug)]
struct Equation {
    function: u8,
    constant: u8,
    terms: [Option<Term>; 3],
}

#[derive(Arbitrary, Debug)]
struct System {
    budget: Option<u8>,
    is_top_down: bool,
    equations: Vec<Equation>,
}

impl System {
    fn position(&self, index: usize) -> Position<Numbers> {
        Position::floating(self.equations[index].function % 8, index)
    }

    fn evaluate(&self, index: usize, mut get: impl FnMut(usize) -> u64) -> u64 {
        let mut read = |index: u8| get(usize::from(index) % self.equations.len());
        let equation = &self.equations[index];
        equation.terms.iter().flatten().fold(equation.constant.into(), |bits, term| {
            if read(term.guard) == 0 { bits } else { bits | read(term.source) << (term.shift % 16) }
        })
    }

    fn least_solution(&self) -> Vec<u64> {
        let mut values = vec![0; self.equations.len()];
        loop {
            let next: Vec<_> =
                (0..values.len()).map(|index| self.evaluate(index, |it| values[it])).collect();
            if next == values {
                return values;
            }
            values = next;
        }
    }
}

impl World for System {
    type Ids = Numbers;

    fn depth(&self, function: u8) -> u32 {
        (function / 2).into()
    }
}

struct Bits;

impl Deduction<System> for Bits {
    type Value = BitSet;
    const NAME: &'static str = "bits";

    fn initialize(&self, _: &System, _: Position<Numbers>) -> State<BitSet> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx<System>, at: Position<Numbers>) -> BitSet {
        let Position::Floating(_, index, _) = at else {
            unreachable!("only values are asked about")
        };
        let system = cx.world();
        BitSet::new(system.evaluate(index, |other| cx.get::<Self>(system.position(other)).get()))
    }
}

libfuzzer_sys::fuzz_target!(|system: System| {
    let mut options = Options::default();
    options.check = true;
    options.budget = system.budget.map(u64::from);
    options.direction = if system.is_top_down { Direction::TopDown } else { Direction::BottomUp };
    let mut solver = Solver::default();
    solver.register(Bits);
    solver.want::<Bits>(&system, (0..system.equations.len()).map(|index| system.position(index)));
    let stop = solver.solve(&system, &options).expect("the solution passes its own check");
    for (index, least) in system.least_solution().into_iter().enumerate() {
        let found = solver.get::<Bits>(&system, system.position(index)).get();
        assert_eq!(if stop == Stop::Converged { found } else { found & least }, least);
    }
});
