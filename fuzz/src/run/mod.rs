//! The reference interpreter. It follows the language reference, and shares no rule with the
//! analyses.

mod call;
mod compute;
mod execute;
mod floats;
mod initializes;
mod inputs;
mod integers;
mod judge;
mod jumps;
mod library;
mod memory;
mod outside;
mod provenance;
mod relations;
mod speculation;
mod step;
mod strict;
mod symbols;
mod trace;
mod transfers;
mod value;
mod variadic;
mod vectors;

use std::fmt::Debug;

use tarski_ir::{FunctionId, Program, Site};

use self::call::{CallRecord, Frame};
pub use self::initializes::initialized_range;
pub use self::inputs::EXPORT_PREFIX;
use self::jumps::Landing;
use self::memory::Allocation;
use self::outside::Handle;
use self::provenance::Link;
use self::strict::Watch;
use self::trace::Event;
pub use self::trace::{Comparison, compare};
use self::value::{Scalar, Val};
use crate::promise::Promises;

/// Why the normal flow of control ends.
#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The last call from outside is over.
    Finish,
    Unwind,
    /// A `longjmp` to the landing with this index.
    LongJump(usize),
    /// The world outside ends the process.
    Exit,
    /// The run surely goes on forever.
    Diverge,
    OutOfFuel,
    /// There is undefined behaviour, or it cannot be ruled out.
    Undefined(&'static str),
    Unsupported(String),
}

impl Stop {
    fn unsupported(what: impl Debug) -> Self {
        Self::Unsupported(format!("{what:?}"))
    }
}

/// What one run showed.
pub struct Run {
    pub end: Stop,
    /// The first fact that did not hold, by its index, and what was seen in its place.
    pub refuted: Option<(usize, String)>,
    /// For each fact, whether the run came to where it applies.
    pub tested: Vec<bool>,
    pub failed_allocations: Vec<Site>,
    pub watch: Watch,
    trace: Vec<Event>,
}

impl Run {
    /// Whether it made a choice that the language leaves open.
    pub fn has_choice(&self) -> bool {
        self.trace.iter().any(|event| matches!(event, Event::Choice(_)))
    }
}

/// What the world outside knows of a program. A rewrite does not change it.
#[derive(Clone, Copy)]
pub struct World<'a> {
    /// The program as it was given, whose attributes say what may be passed in.
    pub original: &'a Program,
    pub is_whole_program: bool,
    /// The offset and length of the bytes that `initializes` is about.
    pub initialized: Option<(u64, u64)>,
    /// Whether a run ends at its first fault. The world then gives only what is initialised, and calls
    /// a `main` once.
    pub is_strict: bool,
    /// The function whose call is a fault in such a run.
    pub failing: Option<FunctionId>,
}

struct Machine<'a> {
    program: &'a Program,
    promises: &'a Promises,
    world: World<'a>,
    seed: u64,
    fuel: u32,
    objects: Vec<Allocation>,
    links: Vec<Link>,
    frames: Vec<Frame>,
    calls: Vec<CallRecord>,
    landings: Vec<Landing>,
    /// The address of each global, and then of each function.
    symbols: Vec<Scalar>,
    constants: Vec<Result<Val, Stop>>,
    foreign_code: Scalar,
    /// The pointers that the world outside holds.
    kept: Vec<Handle>,
    /// Counts the calls to the world outside that are in the trace.
    events: u64,
    /// Counts all that makes a state differ from an earlier one, besides local values.
    changes: u64,
    trace: Vec<Event>,
    refuted: Option<(usize, String)>,
    tested: Vec<bool>,
    failed_allocations: Vec<Site>,
    watch: Watch,
}

impl Machine<'_> {
    fn is_rewritten(&self) -> bool {
        !std::ptr::eq(self.program, self.world.original)
    }
}

/// Runs at most `fuel` instructions of a program, in a world whose conduct follows from `seed`.
pub fn run(program: &Program, promises: &Promises, world: World, seed: u64, fuel: u32) -> Run {
    let mut machine = Machine {
        program,
        promises,
        world,
        seed,
        fuel,
        objects: Vec::new(),
        links: Vec::new(),
        frames: Vec::new(),
        calls: Vec::new(),
        landings: Vec::new(),
        symbols: Vec::new(),
        constants: Vec::new(),
        foreign_code: 0.into(),
        kept: Vec::new(),
        events: 0,
        changes: 0,
        trace: Vec::new(),
        refuted: None,
        tested: vec![false; promises.fact_count],
        failed_allocations: Vec::new(),
        watch: Watch::default(),
    };
    let end = machine.load_symbols().and_then(|()| machine.drive()).err().unwrap_or(Stop::Finish);
    let Machine { refuted, tested, failed_allocations, watch, trace, .. } = machine;
    Run { end, refuted, tested, failed_allocations, watch, trace }
}
