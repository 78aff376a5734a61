//! Carries a state through one root and the calls that it follows, and has each instruction judged.

mod addresses;
mod blocks;
mod calls;
mod conditions;
mod effects;
mod entries;
mod facts;
mod heap;
mod instructions;
mod library;
mod loops;
mod memory;
mod operations;
mod outside;
mod passing;
mod scope;

use std::collections::BTreeMap;

use fixedbitset::FixedBitSet;
use rustc_hash::{FxHashMap, FxHashSet};
use tarski_ir::{BlockId, FunctionId, InstId, Site};

pub(crate) use entries::Entry;
pub(crate) use scope::Scope;

use crate::demands::Demands;
use crate::plan::{Plan, is_entry};
use crate::records::{self, Records};
use crate::state::{ObjectId, State, World};
use crate::{Cause, Point};

/// How much work a root may do for the sake of precision, in instructions.
#[derive(Clone, Copy)]
struct Effort {
    /// Up to this many, calls that are not small are followed too.
    following: usize,
    /// Up to this many in one nest, loops are unrolled, and widened and narrowed with care.
    per_loop: usize,
}

const MAIN: Effort = Effort { following: 300_000, per_loop: 60_000 };
const EXPORTED: Effort = Effort { following: 2_000, per_loop: 3_000 };
const INNER: Effort = Effort { following: 0, per_loop: 300 };

/// A walk gives up after this many instructions, and so many more for each one of its root.
const MAX_STEPS: (usize, usize) = (3_000_000, 200);

/// What a walk found.
pub(crate) struct Walked {
    pub records: Records,
    /// What it passes in the calls that it did not follow.
    pub entries: BTreeMap<FunctionId, Entry>,
    pub escaped: FixedBitSet,
    pub gave_up: bool,
}

/// One step down from a context.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Turn {
    Call(InstId, FunctionId),
    /// A round of an unrolled loop.
    Round(BlockId, usize),
}

struct Walker<'w> {
    world: &'w World<'w>,
    effort: Effort,
    steps: usize,
    max_steps: usize,
    /// Whether the state is final, and not a step on the way to the invariant of a loop.
    is_judging: bool,
    records: Records,
    entries: BTreeMap<FunctionId, Entry>,
    /// The calls that are being followed.
    calls: Vec<Site>,
    context: u32,
    /// Each context by the one above it, or `None` for a call that is not followed.
    contexts: FxHashMap<(u32, Turn), Option<u32>>,
    /// The objects that have been made in some state.
    made: FxHashSet<ObjectId>,
    /// The steps before the outermost loop that is running.
    nest_start: Option<usize>,
    /// The constants that values have been compared with in that loop.
    thresholds: Vec<i128>,
    /// The latest invariant of each loop, by its context.
    invariants: FxHashMap<(u32, BlockId), State>,
}

pub(crate) fn walk(plan: &Plan, function: FunctionId, entry: &Entry) -> Walked {
    let (world, is_main) = (World::new(plan), plan.main == Some(function));
    let mut walker = Walker {
        world: &world,
        effort: match function {
            _ if is_main || entry.is_for(Cause::CommandLine) => MAIN,
            _ if is_entry(plan.env, function) => EXPORTED,
            _ => INNER,
        },
        steps: 0,
        max_steps: MAX_STEPS.0 + MAX_STEPS.1 * plan.env.body(function).insts().len(),
        is_judging: true,
        records: Records::default(),
        entries: BTreeMap::new(),
        calls: Vec::new(),
        context: 0,
        contexts: FxHashMap::default(),
        made: FxHashSet::default(),
        nest_start: None,
        thresholds: Vec::new(),
        invariants: FxHashMap::default(),
    };
    let mut state =
        State::new(if is_main { plan.reach.outside.clone() } else { plan.reach.everything() });
    let scope = Scope::new(&world, function, 0);
    if entry.push_parameters(&scope, &mut state) {
        walker.run(&scope, state, false);
    }
    let gave_up = walker.has_given_up();
    let Walker { records, entries, .. } = walker;
    Walked { records, entries, escaped: world.escaped.take(), gave_up }
}

impl Walker<'_> {
    fn has_given_up(&self) -> bool {
        self.steps > self.max_steps
    }

    fn judge(
        &mut self,
        scope: &Scope,
        state: &State,
        inst: InstId,
        demands: &Demands,
        taken: &[BlockId],
    ) {
        if self.is_judging {
            let records =
                records::judge(&Point { scope, state, inst, demands, taken }, &self.calls);
            self.records.add(scope.site(inst), records);
        }
    }

    /// The context below the current one. It is made if `is_wanted` was true when it was first asked for.
    fn context_below(&mut self, turn: Turn, is_wanted: bool) -> Option<u32> {
        let next = self.contexts.len() as u32 + 1;
        *self.contexts.entry((self.context, turn)).or_insert(is_wanted.then_some(next))
    }
}
