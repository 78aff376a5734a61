//! Holds the verdicts of the checker against strict runs.

use std::collections::BTreeMap;
use std::sync::Arc;

use tarski_check::{Checks, Obligation, Verdict};
use tarski_ir::{FunctionId, Program, Site, SourceMap};

use crate::check::FUEL;
use crate::choices::mix;
use crate::promise::Promises;
use crate::run::{Run, Stop, World, run};
use crate::trial::{guarded, parse};
use crate::{Tally, Trial, Violation};

impl Trial {
    /// Checks the module, and runs it until its first fault. That must be at an obligation which is
    /// unknown or fails, and no run may get past one which fails or is unreachable.
    ///
    /// The seed decides whether the module is prepared, whether one of its functions is `main`, and
    /// whether a call of one is a failure.
    pub fn check_verdicts(&self, tally: &mut Tally) -> Result<(), Violation> {
        self.check_obligations(|obligations| obligations, tally)
    }

    /// As [`check_verdicts`](Self::check_verdicts), after `change` has had the obligations.
    #[doc(hidden)] // Not part of the API.
    pub fn check_obligations(
        &self,
        change: impl Fn(Vec<Obligation>) -> Vec<Obligation>,
        tally: &mut Tally,
    ) -> Result<(), Violation> {
        tally.programs += 1;
        guarded(|| {
            let text = if self.seed & 1 == 1 { with_main(&self.text) } else { self.text.clone() };
            let mut module = parse(&text)?;
            let unprepared = (self.seed & 2 == 2).then(|| module.lower_for_checking());
            if unprepared.is_some() {
                module.prepare_for_checking().map_err(|error| Violation::new("prepare", error))?;
            }
            let program = Arc::new(module.lower_for_checking());
            let analysis = self.configure(self.analysis().for_checking(), &program);
            let solution =
                analysis.run(program.clone()).map_err(|error| Violation::new("analysis", error))?;
            let failing = failing(&program, self.seed);
            let obligations =
                change(Checks::standard().failing(failing).judge(&solution, &SourceMap::default()));
            let mut by_site = BTreeMap::<_, Vec<_>>::new();
            obligations.iter().for_each(|it| by_site.entry(it.site).or_default().push(it));

            let strictly = |program: &Program, promises: &Promises, seed| {
                run(
                    program,
                    promises,
                    World { is_strict: true, failing, ..self.plan(program).world },
                    seed,
                    FUEL,
                )
            };
            let (promises, earlier) =
                (Promises::declared(&program), unprepared.as_ref().map(Promises::declared));
            let mut kinds = std::collections::BTreeSet::new();
            for seed in (0..self.runs).map(|number| mix(self.seed, number)) {
                let outcome = strictly(&program, &promises, seed);
                hold(&program, &by_site, &outcome, tally)?;
                kinds.extend(outcome.watch.fault.map(|(_, kinds)| kinds[0]));
                if let Some((unprepared, promises)) = unprepared.as_ref().zip(earlier.as_ref()) {
                    keeps_fault(&strictly(unprepared, promises, seed), &outcome)?;
                }
            }
            kinds.into_iter().for_each(|kind| *tally.facts.entry(kind).or_default() += 1);
            Ok(())
        })
    }
}

/// The module with its first exported function as `main`, if that has not the usual parameters.
fn with_main(text: &str) -> String {
    let is_plain = |line: &&str| {
        ["internal", "private", "weak", "linkonce", "available"].iter().all(|it| !line.contains(it))
    };
    let name =
        text.lines().filter(|line| line.starts_with("define ")).filter(is_plain).find_map(|line| {
            let (name, parameters) = line.split_once('@')?.1.split_once('(')?;
            (text.matches(&format!("@{name}")).count() == 1 && !parameters.starts_with("i32"))
                .then_some(name)
        });
    name.map_or_else(|| text.to_owned(), |name| text.replace(&format!("@{name}("), "@main("))
}

/// For one seed in eight, a function whose call is a failure.
fn failing(program: &Program, seed: u64) -> Option<FunctionId> {
    let plain: Vec<_> =
        program.functions().filter(|&it| program.function(it).intrinsic.is_none()).collect();
    plain.get((seed >> 5) as usize % plain.len().max(1)).copied().filter(|_| seed & 28 == 28)
}

fn hold(
    program: &Program,
    by_site: &BTreeMap<Site, Vec<&Obligation>>,
    outcome: &Run,
    tally: &mut Tally,
) -> Result<(), Violation> {
    let at = |site| by_site.get(site).into_iter().flatten();
    let name = |site: &Site| {
        format!(
            "{:?} of @{}",
            site.call,
            String::from_utf8_lossy(&program.function(site.caller).name)
        )
    };
    for site in &outcome.watch.passed {
        if let Some(it) =
            at(site).find(|it| matches!(it.verdict, Verdict::Fails | Verdict::Unreachable))
        {
            return Err(Violation::new(
                it.kind,
                format!("the verdict at {} is {:?}, but a run passes it", name(site), it.verdict),
            ));
        }
    }
    tally.runs += 1;
    match (&outcome.end, &outcome.watch.fault) {
        (_, Some((site, kinds)))
            if !at(site).any(|it| kinds.contains(&it.kind) && it.verdict >= Verdict::Unknown) =>
        {
            let verdicts: Vec<_> = at(site).map(|it| (it.kind, it.verdict)).collect();
            return Err(Violation::new(
                kinds[0],
                format!("a run fails first at {}, whose verdicts are {verdicts:?}", name(site)),
            ));
        }
        (Stop::Unsupported(what), _) => {
            return Err(Violation::new("interpreter", format!("cannot play {what}")));
        }
        (Stop::Undefined(why), _) => *tally.undefined.entry(why).or_default() += 1,
        (Stop::OutOfFuel, _) => tally.out_of_fuel += 1,
        _ => {}
    }
    Ok(())
}

/// Preparing must not erase a fault. It moves objects, so runs that look at an address may part.
fn keeps_fault(before: &Run, after: &Run) -> Result<(), Violation> {
    match before.watch.fault {
        Some((site, kinds))
            if !before.has_choice()
                && !matches!(after.end, Stop::Undefined(_) | Stop::OutOfFuel) =>
        {
            Err(Violation::new(
                "prepare",
                format!("a fault of {kinds:?} at {site:?} is gone once the module is prepared"),
            ))
        }
        _ => Ok(()),
    }
}
