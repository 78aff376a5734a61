//! How much a batch of programs has really tested.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::AddAssign;

/// Counts of programs, runs and facts. It prints as a report.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// The programs that were checked.
    pub programs: u64,
    /// The runs of the programs as they were given.
    pub runs: u64,
    /// Those that ended in undefined behaviour, and so refute nothing, by its cause.
    pub undefined: BTreeMap<&'static str, u64>,
    /// Those that were cut short.
    pub out_of_fuel: u64,
    /// Those that the rewritten program was seen to repeat to the end.
    pub refined: u64,
    /// For each kind of fact, the programs in which a defined run tested one that no attribute states.
    pub facts: BTreeMap<&'static str, u64>,
}

impl Tally {
    /// The runs with no undefined behaviour.
    pub fn defined_runs(&self) -> u64 {
        self.runs - self.undefined.values().sum::<u64>()
    }
}

impl AddAssign for Tally {
    fn add_assign(&mut self, other: Self) {
        self.programs += other.programs;
        self.runs += other.runs;
        self.out_of_fuel += other.out_of_fuel;
        self.refined += other.refined;
        for (sums, counts) in
            [(&mut self.undefined, other.undefined), (&mut self.facts, other.facts)]
        {
            counts.into_iter().for_each(|(name, count)| *sums.entry(name).or_default() += count);
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |f: &mut fmt::Formatter, count: u64, of: u64, what: &str| {
            writeln!(f, "{:7.2}%  {what}", 100.0 * count as f64 / of.max(1) as f64)
        };
        writeln!(f, "Of {} runs:", self.runs)?;
        row(f, self.defined_runs(), self.runs, "had no undefined behaviour")?;
        row(f, self.refined, self.runs, "were repeated to the end by the rewritten program")?;
        row(f, self.out_of_fuel, self.runs, "ran out of fuel")?;
        for (cause, &count) in &self.undefined {
            row(f, count, self.runs, &format!("stopped: {cause}"))?;
        }
        writeln!(
            f,
            "Of {} programs, those where a run tested a new fact of each kind:",
            self.programs
        )?;
        self.facts.iter().try_for_each(|(kind, &count)| row(f, count, self.programs, kind))
    }
}
