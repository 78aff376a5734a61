//! Time, peak memory and facts, side by side with LLVM's passes.

use std::collections::BTreeMap;
use std::path::PathBuf;

use anyhow::{Result, anyhow};
use tempfile::tempdir;

use crate::chart::{self, Point, Series};
use crate::facts;
use crate::peers::{FLOOR, Timer, Tool, output};
use crate::project::{PROGRAMS, Program, Project, Stats, root};

/// The Attributor comes last of those that deduce, as it is the one that may fail.
const TOOLS: [(&str, Tool); 5] = [
    ("tarski", Tool::Tarski(&[])),
    ("default", Tool::Passes("ipsccp,cgscc(function-attrs),rpo-function-attrs")),
    ("light", Tool::Passes("attributor-light")),
    ("attributor", Tool::Passes("attributor")),
    ("floor", FLOOR),
];
const LABELS: [&str; 4] = ["Tarski", "LLVM's default passes", "attributor-light", "Attributor"];
/// On the others it crashes in most runs, and the peers' union must not depend on luck.
const ATTRIBUTOR_FINISHES: [&str; 2] = ["zstd", "leveldb"];

#[derive(clap::Args)]
pub struct Arguments {
    /// How often each tool runs. The fastest run counts.
    #[arg(long, default_value_t = 5)]
    runs: u32,
    /// Where to draw the chart [default: docs/facts-against-time.svg, if all programs are run]
    #[arg(long, value_name = "PATH")]
    chart: Option<PathBuf>,
}

#[derive(Default)]
struct Results {
    /// Each named ratio, for each program that has it.
    ratios: BTreeMap<String, Vec<f64>>,
    points: [Vec<Point>; 4],
}

pub fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<()> {
    let (timer, programs) = (Timer::new(project, arguments.runs)?, project.programs()?);
    let mut results = Results::default();
    for program in &programs {
        println!("{}", program.name);
        results.compare_with_peers(&timer, program)?;
        results.compare_options(&timer, program)?;
        results.compare_deep(&timer, program)?;
    }
    println!("{:30}{:>16}{:>8}{:>8}{:>10}", "ratio", "geometric mean", "least", "most", "programs");
    for (name, values) in &results.ratios {
        let mean = geometric_mean(values.iter().copied());
        let [least, most] =
            [f64::min, f64::max].map(|pick| values.iter().copied().fold(mean, pick));
        println!("{name:30}{mean:16.3}{least:8.3}{most:8.3}{:10}", values.len());
    }

    let default =
        (programs.len() == PROGRAMS.len()).then(|| root().join("docs/facts-against-time.svg"));
    if let Some(path) = arguments.chart.clone().or(default) {
        let series: Vec<_> = (LABELS.into_iter().zip(results.points))
            .filter(|(_, points)| !points.is_empty())
            .map(|(name, points)| Series { name, points })
            .collect();
        std::fs::write(&path, chart::draw(&series))?;
        println!("drew {}", path.display());
    }
    Ok(())
}

impl Results {
    fn record(&mut self, name: impl Into<String>, ratio: f64) -> f64 {
        self.ratios.entry(name.into()).or_default().push(ratio);
        ratio
    }

    fn compare_with_peers(&mut self, timer: &Timer, program: &Program) -> Result<()> {
        let folder = tempdir()?;
        let outcomes = timer.race(TOOLS.map(|(_, tool)| tool), &program.module, folder.path());
        let costs = outcomes.map(|outcome| outcome.map(|run| run.cost));
        let needed = |index: usize| costs[index].as_ref().map_err(|error| anyhow!("{error:#}"));
        let (ours, default, floor) = (needed(0)?, needed(1)?, needed(4)?);
        needed(2)?;

        let has_attributor =
            costs[3].is_ok() && ATTRIBUTOR_FINISHES.contains(&program.name.as_str());
        let outputs =
            (0..3 + usize::from(has_attributor)).map(|index| output(folder.path(), index));
        let summary = facts::summarise(
            &[program.module.clone()].into_iter().chain(outputs).collect::<Vec<_>>(),
        )?;
        let counts = [&[summary.ours], &summary.peers[..]].concat();

        for (index, ((name, _), cost)) in TOOLS.iter().zip(&costs).enumerate() {
            let Ok(cost) = cost else {
                println!("  {name:12}  fails");
                continue;
            };
            let facts = counts.get(index).map_or(String::new(), |count| format!("{count:8} facts"));
            println!("  {name:12}{:7.3} s{:6.0} MiB{facts}", cost.seconds, cost.mebibytes);
            if index > 0 {
                self.record(format!("time/{name}"), ours.seconds / cost.seconds);
                self.record(format!("memory/{name}"), ours.mebibytes / cost.mebibytes);
            }
            if let Some(&count) = counts.get(index) {
                let (time, facts) =
                    (cost.seconds / default.seconds, count as f64 / counts[1] as f64);
                self.points[index].push(Point { time, facts });
            }
        }
        if let Ok(attributor) = &costs[3] {
            // Tarski may be below the floor, which a geometric mean could not take.
            let ratio = (ours.seconds - floor.seconds) / (attributor.seconds - floor.seconds);
            println!("  time above the floor: {ratio:.3} of the Attributor's");
        }
        let mut share = |name, part, whole| self.record(name, part as f64 / whole as f64);
        println!(
            "  facts: {:.2} times the peers' union of {}, implying {:.1}% of it and {:.1}% of the default passes'",
            share("facts/union", summary.ours, summary.union),
            summary.union,
            100.0 * share("implied/union", summary.implied, summary.union),
            100.0 * share("implied/default", summary.implied_by_peer[0], summary.peers[0]),
        );
        Ok(())
    }

    fn compare_deep(&mut self, timer: &Timer, program: &Program) -> Result<()> {
        let tools = [
            Tool::Tarski(&[]),
            Tool::Tarski(&["--deep"]),
            Tool::Tarski(&["--deep", "--stats", "--threads", "1"]),
            Tool::Tarski(&["--deep", "--stats", "--threads", "2"]),
        ];
        let [plain, deep, one, two] = timer.race(tools, &program.module, tempdir()?.path());
        let (plain, deep, runs) = (plain?.cost, deep?.cost, [one?, two?]);
        let [one, two] = runs.each_ref().map(|run| Stats::parse(&run.errors));
        println!(
            "  --deep: {:.2} s and {:.0} MiB, {:.2} times the time, {:.2} times the memory",
            deep.seconds,
            deep.mebibytes,
            self.record("deep: time", deep.seconds / plain.seconds),
            self.record("deep: memory", deep.mebibytes / plain.mebibytes),
        );
        let gain = one.number("time.solve")? / two.number("time.solve")?;
        println!(
            "  --deep: solving is {:.2} times as fast on two threads, parallelism {:.1}",
            self.record("deep: gain from two threads", gain),
            self.record("deep: parallelism", two.number("parallelism")?),
        );
        Ok(())
    }

    fn compare_options(&mut self, timer: &Timer, program: &Program) -> Result<()> {
        let tools = [
            Tool::Tarski(&["--stats", "--threads", "1"]),
            Tool::Tarski(&["--stats", "--threads", "2"]),
            Tool::Tarski(&["--stats", "--threads", "2", "--context", "1"]),
        ];
        let [one, two, context] = timer.race(tools, &program.module, tempdir()?.path());
        let runs = [one?, two?, context?];
        let [one, two, context] = runs.each_ref().map(|run| Stats::parse(&run.errors));

        let phases = ["read", "lower", "solve", "rewrite", "write"]
            .map(|phase| Ok(format!("{phase} {}", two.text(&format!("time.{phase}"))?)));
        println!("  phases: {}", phases.into_iter().collect::<Result<Vec<_>>>()?.join(", "));
        let solving = two.number("time.solve")?;
        println!(
            "  solving: {} updates in {} waves, {:.2} times as fast on two threads, parallelism {:.1}",
            two.text("updates")?,
            two.text("waves")?,
            self.record("gain from two threads", one.number("time.solve")? / solving),
            self.record("parallelism", two.number("parallelism")?),
        );
        println!(
            "  --context 1: {:.2} times the solving time, {:.2} times the memory",
            self.record("context: solving time", context.number("time.solve")? / solving),
            self.record("context: memory", runs[2].cost.mebibytes / runs[1].cost.mebibytes),
        );
        Ok(())
    }
}
