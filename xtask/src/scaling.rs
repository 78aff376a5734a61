//! How time and memory grow when a module grows tenfold, beyond what LLVM itself needs for it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use tempfile::tempdir;

use crate::peers::{FLOOR, Timer, Tool};
use crate::process::{Cost, Run, command, tally};
use crate::project::Project;
use crate::shapes::Topology;

const ALLOWED_GROWTH: f64 = 13.0;
/// Less than this above the floor is noise, and counts as this much.
const NOISE: Cost = Cost { seconds: 0.01, mebibytes: 2.0 };

#[derive(clap::Args)]
pub struct Arguments {
    /// Measure only these shapes, and not the ten copies of sqlite.
    shapes: Vec<Topology>,
    /// The smaller of the two sizes.
    #[arg(long, default_value_t = 10_000)]
    size: usize,
    /// How often each module is run. The fastest run counts.
    #[arg(long, default_value_t = 3)]
    runs: u32,
    /// Measure `opt --deep`.
    #[arg(long)]
    deep: bool,
    /// Print the modules at that size, and measure nothing.
    #[arg(long, requires = "shapes")]
    print: bool,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<()> {
    if arguments.print {
        arguments.shapes.iter().for_each(|shape| print!("{}", shape.text(arguments.size)));
        return Ok(());
    }
    let timer = Timer::new(project, arguments.runs)?;
    let is_all = arguments.shapes.is_empty();
    let shapes = if is_all { Topology::value_variants() } else { &arguments.shapes };
    let tarski = Tool::Tarski(if arguments.deep { &["--deep"] } else { &[] });
    let mut results = Vec::new();
    for shape in shapes {
        results.push(compare(
            &timer,
            tarski,
            &format!("{shape:?}").to_lowercase(),
            |scale, module| {
                let text = module.with_extension("ll");
                fs::write(&text, shape.text(scale * arguments.size))?;
                command!("llvm-as-22", "--disable-verify", &text, "-o", module).succeed().map(drop)
            },
        ));
    }
    if is_all {
        let sqlite = project.program("sqlite")?.module;
        results.push(compare(&timer, tarski, "sqlite", |copies, module| {
            link_copies(&sqlite, copies, module)
        }));
    }
    tally("shapes", results)
}

/// `make` writes the module at a scale of 1 or 10.
fn compare(
    timer: &Timer,
    tarski: Tool,
    name: &str,
    make: impl Fn(usize, &Path) -> Result<()>,
) -> Result<()> {
    let beyond_floor = |scale: usize| -> Result<Cost> {
        let folder = tempdir()?;
        let module = folder.path().join("input.bc");
        make(scale, &module)?;
        let [floor, ours] = timer.race([FLOOR, tarski], &module, folder.path());
        let (floor, ours) = (floor?.cost, ours?.cost);
        println!(
            "{name:8}{scale:3}×  tarski {:7.3} s {:5.0} MiB   floor {:7.3} s {:5.0} MiB",
            ours.seconds, ours.mebibytes, floor.seconds, floor.mebibytes
        );
        Ok(Cost {
            seconds: (ours.seconds - floor.seconds).max(NOISE.seconds),
            mebibytes: (ours.mebibytes - floor.mebibytes).max(NOISE.mebibytes),
        })
    };
    let [small, large] = [1, 10].map(|scale| beyond_floor(scale).context(name.to_owned()));
    let (small, large) = (small?, large?);
    let (time, memory) = (large.seconds / small.seconds, large.mebibytes / small.mebibytes);
    println!("{name:8}beyond the floor, time grows {time:.1} times and memory {memory:.1} times");
    ensure!(time.max(memory) <= ALLOWED_GROWTH, "{name} grows more than {ALLOWED_GROWTH} times");
    Ok(())
}

/// A corpus program exports only `main`, and the linker renames the rest by itself.
fn link_copies(program: &Path, copies: usize, output: &Path) -> Result<()> {
    let text = command!("llvm-dis-22", program, "-o", "-").text()?;
    let mut link = command!("llvm-link-22", "-o", output);
    for copy in 0..copies {
        let path = output.with_file_name(format!("copy{copy}.ll"));
        fs::write(&path, text.replace("@main(", &format!("@main{copy}(")))?;
        link.arg(path);
    }
    link.succeed().map(drop)
}
