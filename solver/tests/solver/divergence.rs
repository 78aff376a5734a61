//! A run that would never end is stopped, and says why.

use std::sync::atomic::{AtomicU64, Ordering};

use tarski_lattice::{Bounded, Growing, State};
use tarski_solver::{Cancellation, Cx, Deduction, Error, Options, Solver, Stop, View};

use crate::equations::{At, Numbers, System, options, variable};

/// Two variables, each one more than the other, and a third that reads them. Widening is a join.
#[derive(Default)]
struct Counter {
    /// What the hundredth update cancels.
    cancellation: Option<Cancellation>,
    updates: AtomicU64,
}

fn other(cx: &Cx<System>, at: At) -> At {
    cx.world().at((variable(at) + 1) % 2)
}

impl Deduction<System> for Counter {
    type Value = Growing;
    const NAME: &'static str = "counter";

    fn rising_domain(&self, _: &Growing, _: &Growing) -> &'static str {
        "naturals"
    }

    fn initialize(&self, _: &System, _: At) -> State<Growing> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx<System>, at: At) -> Growing {
        if self.updates.fetch_add(1, Ordering::Relaxed) == 100 {
            self.cancellation.iter().for_each(Cancellation::cancel);
        }
        Growing::new(cx.get::<Self>(other(cx, at)).get() + 1)
    }

    fn widen(&self, _: &System, _: At, assumed: &mut Growing, newer: &Growing) -> bool {
        *assumed = *newer;
        true
    }
}

/// With a size of 1 the cycle runs through waves, and with 3 it stays in one partition.
const PARTITION_SIZES: [usize; 2] = [1, 3];

fn system(partition_size: usize) -> System {
    let mut system = System::of([]);
    system.partition_size = partition_size;
    system
}

fn count(
    counter: Counter,
    partition_size: usize,
    options: &Options<Numbers>,
) -> Result<(Stop, u64), Error<Numbers>> {
    let (system, mut solver) = (system(partition_size), Solver::default());
    solver.register(counter);
    solver.want::<Counter>(&system, [system.at(2)]);
    let stop = solver.solve(&system, options)?;
    assert!((0..3).all(|index| solver.get::<Counter>(&system, system.at(index)).is_top()));
    Ok((stop, solver.stats().updates))
}

#[test]
fn a_widening_that_never_ends_names_its_domain() {
    for size in PARTITION_SIZES {
        let error = count(Counter::default(), size, &Options::default()).unwrap_err();
        let text = error.to_string();
        assert!(matches!(error, Error::Diverged { domain: "naturals", .. }), "{text}");
        assert!(text.contains("`counter`") && text.contains("10000 widenings"), "{text}");
    }
}

#[test]
fn a_budget_stops_an_endless_cycle() {
    for size in PARTITION_SIZES {
        let options = options(|options| options.budget = Some(50));
        let (stop, updates) = count(Counter::default(), size, &options).unwrap();
        assert_eq!(stop, Stop::Budget);
        assert!((50..55).contains(&updates), "{updates}");
    }
}

#[test]
fn a_cancellation_stops_an_endless_cycle() {
    for size in PARTITION_SIZES {
        let options = Options::default();
        let cancellation = Some(options.cancellation.clone());
        let (stop, updates) =
            count(Counter { cancellation, ..Counter::default() }, size, &options).unwrap();
        assert_eq!((stop, updates), (Stop::Cancelled, 101));
    }
}

/// The same cycle, with no deduction on it.
struct Endless;

impl View<System> for Endless {
    type Value = u64;
    const NAME: &'static str = "endless";

    fn initial(&self, _: &System, _: At) -> u64 {
        0
    }

    fn fallback(&self, _: &System, _: At) -> u64 {
        u64::MAX
    }

    fn compute(&self, cx: &mut Cx<System>, at: At) -> u64 {
        cx.view::<Self>(other(cx, at)) + 1
    }
}

#[test]
fn a_cycle_of_views_is_named() {
    for size in PARTITION_SIZES {
        let (system, mut solver) = (system(size), Solver::default());
        solver.register_view(Endless);
        solver.want_view::<Endless>(&system, [system.at(0)]);
        let result = solver.solve(&system, &options(|options| options.max_widenings = 3));
        assert!(matches!(result, Err(Error::Diverged { domain: "endless", .. })), "{result:?}");
    }
}

/// The second variable has a loop of its own, which it leaves with a value that does not hold. The
/// first reads it.
enum Loops {
    UntilCancelled(Cancellation),
    AndGivesUp,
}

impl Deduction<System> for Loops {
    type Value = Growing;
    const NAME: &'static str = "loops";

    fn initialize(&self, _: &System, _: At) -> State<Growing> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx<System>, at: At) -> Growing {
        if variable(at) == 0 {
            return cx.get::<Self>(other(cx, at));
        }
        assert!(!cx.is_cancelled());
        match self {
            Self::UntilCancelled(cancellation) => cancellation.cancel(),
            Self::AndGivesUp => cx.diverges("inner"),
        }
        assert!(cx.is_cancelled());
        Growing::new(1)
    }
}

#[test]
fn the_result_of_a_cancelled_update_is_thrown_away() {
    for size in PARTITION_SIZES {
        let (system, mut solver, options) = (system(size), Solver::default(), Options::default());
        solver.register(Loops::UntilCancelled(options.cancellation.clone()));
        solver.want::<Loops>(&system, [system.at(0)]);
        assert_eq!(solver.solve(&system, &options), Ok(Stop::Cancelled));
        assert!((0..2).all(|index| solver.get::<Loops>(&system, system.at(index)).is_top()));
    }
}

#[test]
fn the_first_update_that_gives_up_is_reported_with_any_threads() {
    for (threads, spin) in [(1, false), (4, false), (4, true)] {
        let (mut system, mut solver) = (system(1), Solver::default());
        system.depths = vec![0; 40];
        solver.register(Loops::AndGivesUp);
        solver.want::<Loops>(&system, (1..40).map(|index| system.at(index)));
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let result =
            pool.install(|| solver.solve(&system, &options(|options| options.spin = spin)));
        let Err(Error::Diverged { fact, domain, .. }) = result else { panic!("{result:?}") };
        assert_eq!((fact.position, domain), (system.at(1), "inner"));
    }
}
