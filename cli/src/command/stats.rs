//! The clock of a command's phases, and what `--stats` prints.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use crate::Solution;
use crate::command::progress::Progress;
use crate::results::Stopped;

#[derive(Clone, Copy)]
pub enum Phase {
    Read,
    Lower,
    Solve,
    Rewrite,
    Write,
}

/// For each phase, its name in `--stats` and beside the spinner.
const PHASES: [(&str, &str); 5] = [
    ("read", "reading"),
    ("lower", "lowering"),
    ("solve", "solving"),
    ("rewrite", "rewriting"),
    ("write", "writing"),
];

pub struct Clock {
    started: Instant,
    spent: [Duration; PHASES.len()],
}

impl Clock {
    pub fn start() -> Self {
        Self { started: Instant::now(), spent: Default::default() }
    }

    /// Times work that prints nothing, and shows progress meanwhile.
    pub fn time<T>(&mut self, phase: Phase, work: impl FnOnce(Option<&Progress>) -> T) -> T {
        let (start, (_, doing)) = (Instant::now(), PHASES[phase as usize]);
        // Output may go to the terminal too.
        let is_silent = !matches!(phase, Phase::Write);
        let progress = is_silent.then(|| Progress::start(doing, self.started)).flatten();
        let result = work(progress.as_ref());
        self.spent[phase as usize] += start.elapsed();
        result
    }

    /// The lines `name: value`.
    pub fn report(&self, solution: &Solution) -> String {
        let mut text = String::new();
        for ((name, _), spent) in PHASES.iter().zip(self.spent) {
            text += &format!("time.{name}: {:.1} ms\n", spent.as_secs_f64() * 1e3);
        }
        let mut kinds = BTreeMap::<_, usize>::new();
        solution.facts().iter().for_each(|fact| *kinds.entry(fact.claim.kind()).or_default() += 1);
        text.extend(kinds.iter().map(|(kind, count)| format!("facts.{kind}: {count}\n")));
        let stats = solution.stats();
        let parallelism = match stats.critical_path {
            Duration::ZERO => 1.0,
            path => stats.work.div_duration_f64(path),
        };
        let (updates, waves, stopped) =
            (stats.updates, stats.waves, Stopped::from(solution.stop()));
        text + &format!(
            "updates: {updates}\nwaves: {waves}\nparallelism: {parallelism:.2}\nstopped: {stopped}\n"
        )
    }
}
