//! Chooses the functions that walks start from, and gathers what those find.
//!
//! Each run of a function is covered by one of two things: the walk of a caller followed the call,
//! or the function is a root whose entry covers the call. Roots are walked from the top of the call
//! graph down, and again if their entry has grown.

use std::collections::BTreeSet;

use rayon::prelude::*;
use rustc_hash::FxHashMap;
use tarski_ir::{FunctionId, InstId, Op, Site, Symbol};
use tarski_solver::Calls;

use crate::demands::Demands;
use crate::plan::{Plan, is_entry};
use crate::records::{self, Record};
use crate::state::{State, World};
use crate::walk::{Entry, Scope, Walked, walk};
use crate::{Cause, Judgement, Obligation, Point, Verdict};

/// After this many walks of a root, nothing more is assumed of its entry if that grows again.
const MAX_WALKS: u8 = 2;

#[derive(Default)]
struct Root {
    entry: Option<Entry>,
    walks: u8,
    /// Of the latest walk, which covers the earlier ones.
    walked: Option<Walked>,
}

struct Roots<'p> {
    plan: &'p Plan<'p>,
    roots: Vec<Root>,
    /// By level.
    pending: BTreeSet<(u32, FunctionId)>,
}

pub(crate) fn judge(plan: &Plan) -> Vec<Obligation> {
    let functions: Vec<_> = plan.program.functions().collect();
    let roots = functions.iter().map(|_| Root::default()).collect();
    let mut roots = Roots { plan, roots, pending: BTreeSet::new() };
    for &function in functions.iter().filter(|&&it| is_entry(plan.env, it)) {
        let is_main = *plan.program.function(function).name == *b"main";
        let cause = if is_main { Cause::CommandLine } else { Cause::Arguments(function) };
        roots.enter(function, Entry::any(plan, function, cause));
    }
    roots.enter_escaped(&plan.reach.outside);
    roots.walk_all();

    let mut found: Vec<_> = functions.iter().map(|_| (Vec::new(), false)).collect();
    for (function, root) in functions.iter().zip(roots.roots) {
        let Some(walked) = root.walked else { continue };
        found[function.index()].1 = walked.gave_up;
        walked
            .records
            .0
            .into_iter()
            .for_each(|(owner, records)| found[owner.index()].0.push(records));
    }
    let each = functions.into_par_iter().zip(found);
    each.flat_map_iter(|(function, (walks, gave_up))| obligations(plan, function, walks, gave_up))
        .collect()
}

impl Roots<'_> {
    fn enter(&mut self, function: FunctionId, entry: Entry) {
        let root = &mut self.roots[function.index()];
        let has_grown = match &mut root.entry {
            Some(known) => known.join(&entry, root.walks > 0),
            none => none.replace(entry).is_none(),
        };
        if has_grown {
            if root.walks >= MAX_WALKS {
                root.entry.iter_mut().for_each(Entry::give_up);
            }
            self.pending.insert((self.plan.places[function.index()].level, function));
        }
    }

    fn enter_escaped(&mut self, escaped: &fixedbitset::FixedBitSet) {
        let plan = self.plan;
        for function in
            plan.program.functions().filter(|&it| plan.program.function(it).body().is_some())
        {
            if plan.reach.bit(Symbol::Function(function)).is_some_and(|bit| escaped.contains(bit)) {
                self.enter(function, Entry::any(plan, function, Cause::Callers));
            }
        }
    }

    /// Sweeps down the levels. What is in a wave never depends on the number of threads.
    fn walk_all(&mut self) {
        let (plan, mut level) = (self.plan, 0);
        while let Some(&(next, _)) =
            self.pending.range((level, FunctionId::new(0))..).next().or(self.pending.first())
        {
            let wave = self
                .pending
                .extract_if((next, FunctionId::new(0))..(next + 1, FunctionId::new(0)), |_| true);
            let wave: Vec<_> = wave.map(|(_, function)| function).collect();
            let entry = |function: FunctionId| {
                self.roots[function.index()].entry.as_ref().expect("it was entered")
            };
            let results: Vec<_> =
                wave.par_iter().map(|&function| walk(plan, function, entry(function))).collect();
            wave.iter().for_each(|function| self.roots[function.index()].walks += 1);
            for (function, mut walked) in wave.into_iter().zip(results) {
                std::mem::take(&mut walked.entries)
                    .into_iter()
                    .for_each(|(callee, entry)| self.enter(callee, entry));
                if !walked.escaped.is_clear() {
                    self.enter_escaped(&walked.escaped);
                }
                if walked.gave_up {
                    self.enter_callees(function);
                }
                self.roots[function.index()].walked = Some(walked);
            }
            level = next + 1;
        }
    }

    fn enter_callees(&mut self, caller: FunctionId) {
        let plan = self.plan;
        self.enter_escaped(plan.reach.of(Symbol::Function(caller)));
        let callees = plan
            .env
            .body(caller)
            .calls()
            .iter()
            .filter_map(|&call| plan.program.callee(Site { caller, call }));
        for callee in callees.filter(|&it| plan.program.function(it).body().is_some()) {
            self.enter(callee, Entry::any(plan, callee, Cause::Callers));
        }
    }
}

/// Joins what the walks found of one function, and adds the obligations that none reached.
fn obligations(
    plan: &Plan,
    function: FunctionId,
    walks: Vec<FxHashMap<InstId, Vec<Record>>>,
    gave_up: bool,
) -> Vec<Obligation> {
    let Some(body) = plan.program.function(function).body() else { return Vec::new() };
    let mut walks = walks.into_iter();
    let mut found = walks.next().unwrap_or_default();
    walks.flatten().for_each(|(inst, records)| records::add(&mut found, inst, records));

    let (world, state) = (World::new(plan), State::new(plan.reach.everything()));
    let scope = Scope::blind(&world, function);
    let mut all = Vec::new();
    for inst in body.insts() {
        let records = match found.remove(&inst) {
            Some(records) if !gave_up => records,
            _ if matches!(body.inst(inst).op, Op::Phi(_)) => continue,
            _ => unreached(&scope, &state, inst, gave_up),
        };
        all.extend(records.into_iter().map(|it| (it.judgement.place.unwrap_or(inst), it)));
    }
    crate::goals::settle(plan, function, &mut all);
    // Each branch that guards one failure has judged the same obligation.
    all.sort_by_key(|(inst, record)| (*inst, record.key.0));
    all.dedup_by(|(inst, next), (first_inst, first)| {
        let is_same = (*inst, next.key.0) == (*first_inst, first.key.0)
            && next.judgement.place.and(first.judgement.place).is_some();
        if is_same {
            first.judgement.join(next.judgement.clone());
        }
        is_same
    });
    let counted = all
        .into_iter()
        .filter(|(_, it)| !it.judgement.is_trivial || it.judgement.verdict >= Verdict::Unknown);
    let obligation = |(call, Record { key, judgement }): (InstId, Record)| Obligation {
        site: Site { caller: function, call },
        kind: plan.checks.all[key.0].kind(),
        verdict: judgement.verdict,
        details: judgement.details.filter(|_| judgement.verdict >= Verdict::Unknown),
    };
    counted.map(obligation).collect()
}

/// The obligations of an instruction that no walk reached, or whose walk `gave_up`.
fn unreached(scope: &Scope, state: &State, inst: InstId, gave_up: bool) -> Vec<Record> {
    let site = Site { caller: scope.function, call: inst };
    let demands = Demands::of(scope, state, inst, scope.program.callee(site));
    let taken = scope.body.successors(scope.body.inst(inst).block);
    let mut records = records::judge(&Point { scope, state, inst, demands: &demands, taken }, &[]);
    for Record { judgement, .. } in &mut records {
        if !gave_up {
            (judgement.verdict, judgement.details) = (Verdict::Unreachable, None);
        } else if judgement.verdict != Verdict::Fails {
            let own = std::mem::replace(judgement, Judgement::proved());
            let doubt =
                Judgement { place: own.place, ..Judgement::unknown("this obligation", "broken") };
            *judgement =
                if own.verdict == Verdict::Unknown { own } else { doubt }.cause(Cause::Limit);
        }
    }
    records
}
