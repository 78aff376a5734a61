//! Holds facts and rewrites against runs of the program.

use std::collections::BTreeSet;
use std::fmt;

use tarski_ir::{Claim, Edit, Edits, Fact, Program, ProgramIds, Site};
use tarski_llvm::Module;
use tarski_solver::Contexts;

use crate::Tally;
use crate::choices::mix;
use crate::promise::{Membership, Promises};
use crate::run::{Comparison, Run, Stop, World, compare, run};

/// How many instructions a run may take.
pub(crate) const FUEL: u32 = 2_000;

/// Something that went wrong with one program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Violation {
    /// A word for what went wrong: the [kind](Claim::kind) of a false fact, `refinement` for a
    /// rewrite that changes behaviour, or the step that failed (`parse`, `analysis`, `apply`,
    /// `interpreter`, `panic`).
    pub kind: &'static str,
    /// What was claimed, and what was seen.
    pub details: String,
}

impl Violation {
    pub(crate) fn new(kind: &'static str, details: impl fmt::Display) -> Self {
        Self { kind, details: details.to_string() }
    }
}

impl fmt::Display for Violation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.kind, self.details)
    }
}

impl std::error::Error for Violation {}

/// The runs that a program is put through.
#[derive(Clone, Copy)]
pub(crate) struct Runs<'a> {
    pub seed: u64,
    pub count: u64,
    pub world: World<'a>,
}

/// The runs of a program that came to an end with no undefined behaviour, by their seeds.
pub(crate) type Witnesses = Vec<(u64, Run)>;

fn describe(program: &Program, fact: &Fact, seen: &str) -> Violation {
    let scope = fact.position.scope().map_or(&[][..], |function| &program.function(function).name);
    let Fact { position, claim } = fact;
    Violation::new(
        claim.kind(),
        format!("{claim:?} at {position:?} in @{}, but {seen}", String::from_utf8_lossy(scope)),
    )
}

impl Runs<'_> {
    pub fn check_facts(
        self,
        facts: &[Fact],
        contexts: &Contexts<ProgramIds>,
        membership: impl Fn(&Fact) -> Option<Membership>,
        tally: &mut Tally,
    ) -> Result<Witnesses, Violation> {
        let program = self.world.original;
        let mut promises = Promises::declared(program);
        let mut are_new = Vec::new();
        for fact in facts {
            let is_new = promises.add(program, fact, contexts, membership(fact));
            are_new.push(is_new.ok_or_else(|| {
                Violation::new("interpreter", format!("no run can test {fact:?}"))
            })?);
        }
        let (mut witnesses, mut kinds) = (Vec::new(), BTreeSet::new());
        for seed in (0..self.count).map(|number| mix(self.seed, number)) {
            let mut outcome = run(program, &promises, self.world, seed, FUEL);
            let is_long = outcome.end == Stop::OutOfFuel;
            if is_long && outcome.refuted.is_some() {
                // The fact may rest on undefined behaviour that is still to come.
                outcome = run(program, &promises, self.world, seed, 500 * FUEL);
            }
            tally.runs += 1;
            match (&outcome.end, &outcome.refuted) {
                (Stop::Unsupported(what), _) => {
                    return Err(Violation::new("interpreter", format!("cannot play {what}")));
                }
                (Stop::Undefined(why), _) => {
                    *tally.undefined.entry(why).or_default() += 1;
                    continue;
                }
                // Such a fact may rest on undefined behaviour that lies beyond any fuel.
                (Stop::OutOfFuel, Some((index, _)))
                    if awaits_undefined_behaviour(&facts[*index].claim) =>
                {
                    tally.out_of_fuel += 1;
                    continue;
                }
                (_, Some((index, seen))) => return Err(describe(program, &facts[*index], seen)),
                _ => {}
            }
            // A run tests these by keeping away.
            let is_about_absence = |fact: &Fact| {
                matches!(
                    fact.claim,
                    Claim::Dead | Claim::DeadEdge(_) | Claim::UndefinedBehaviour(_)
                )
            };
            let tested = (0..facts.len())
                .filter(|&it| are_new[it] && (outcome.tested[it] || is_about_absence(&facts[it])));
            kinds.extend(tested.map(|index| facts[index].claim.kind()));
            if is_long {
                tally.out_of_fuel += 1;
            } else {
                witnesses.push((seed, outcome));
            }
        }
        kinds.into_iter().for_each(|kind| *tally.facts.entry(kind).or_default() += 1);
        Ok(witnesses)
    }

    /// Applies `edits`, and checks that the module does again what it did in each witness.
    pub fn check_rewrite(
        self,
        module: &mut Module,
        edits: &Edits,
        witnesses: &Witnesses,
        tally: &mut Tally,
    ) -> Result<(), Violation> {
        module.apply(edits).map_err(|error| Violation::new("apply", error))?;
        let program = module.lower();
        let promises = Promises::declared(&program);
        for (seed, original) in witnesses {
            // On the stack it cannot fail, so the runs part there.
            if original.failed_allocations.iter().any(|&site| moves_to_stack(edits, site)) {
                continue;
            }
            match compare(original, &run(&program, &promises, self.world, *seed, 2 * FUEL)) {
                Comparison::Refines => tally.refined += 1,
                Comparison::Parted => {}
                Comparison::Differs(how) => {
                    let text = module.to_text();
                    let details = format!(
                        "{how}. The rewritten module is\n{}",
                        String::from_utf8_lossy(&text)
                    );
                    return Err(Violation::new("refinement", details));
                }
            }
        }
        Ok(())
    }
}

fn moves_to_stack(edits: &Edits, site: Site) -> bool {
    let within = edits.functions.iter().filter(|within| within.function == site.caller);
    within.flat_map(|within| &within.edits).any(
        |edit| matches!(*edit, Edit::MoveToStack { allocation, .. } if allocation == site.call),
    )
}

/// Whether a claim can rest on an instruction that is certain to run, but has not yet.
fn awaits_undefined_behaviour(claim: &Claim) -> bool {
    use Claim::{Align, Dereferenceable, DereferenceableOrNull, NoUndef, NonNull};
    matches!(
        claim,
        NonNull
            | NoUndef
            | Align(_)
            | Dereferenceable(_)
            | DereferenceableOrNull(_)
            | Claim::UndefinedBehaviour(_)
    )
}
