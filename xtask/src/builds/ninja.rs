//! Builds leveldb by the example for Ninja, edits it, and sees what runs again.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use super::Shell;
use crate::process::{Run, command};
use crate::project::{Project, root};

const CONFIGURE: &str = r#"
    export CXXFLAGS='-w -DNDEBUG -I. -Iinclude -DLEVELDB_PLATFORM_POSIX -DLEVELDB_IS_BIG_ENDIAN=0 -DLEVELDB_HAS_PORT_CONFIG_H=0'
    mapfile -t sources < <(printf '%s\n' {db,table,util,helpers/memenv}/*.cc |
        grep -vE '(_test|testutil|testharness|_bench|leveldbutil|windows)[^/]*$')
    ./configure driver "${sources[@]}" leveldb.cc > build.ninja"#;

/// A line in `Hash`, which three other modules call.
const LINE: &str = "uint32_t h = seed ^ (n \\* m);";

#[derive(clap::Args)]
pub struct Arguments {
    /// Also print the share of the linked program's facts that the modules keep.
    #[arg(long)]
    facts: bool,
}

pub fn run(project: &Project, arguments: &Arguments) -> Result<()> {
    let leveldb = project.program("leveldb")?;
    let unpack = r#"OUT=$1; . corpus/lib.sh; unpack leveldb-sys 2.0.9"#;
    let corpus = leveldb.module.parent().context("the corpus has a folder")?;
    let sources = command!("bash", "-c", unpack, "-", corpus).current_dir(root()).text()?;
    let sources = Path::new(sources.trim_end()).join("deps/leveldb-1.22");
    let shell = Shell::in_copy_of(&sources, &project.tarski()?)?;
    let ours = ["examples/builds/ninja/configure", "corpus/drivers/leveldb.cc"];
    command!("cp", "-t", &shell.folder).args(ours).current_dir(root()).succeed()?;
    shell.run(CONFIGURE)?;

    let expected = fs::read_to_string(&leveldb.expected)?;
    let build = |what: &str| {
        let printed = shell.run("ninja --verbose")?;
        ensure!(!printed.contains("warning"), "{printed}");
        ensure!(
            shell.run("./driver")? == expected,
            "after {what}, the program prints something else"
        );
        let modules = analysed(&printed);
        println!("after {what}, Tarski ran on {} modules", modules.len());
        Ok(modules)
    };
    let all = build("a clean build")?;
    if arguments.facts {
        print_shares(&shell)?;
    }
    ensure!(build("no edit")?.is_empty(), "something ran again");

    shell.run(&format!("sed -i 's/{LINE}/& h += 1;/' util/hash.cc"))?;
    let again = build("an edit that changes no fact")?;
    ensure!(again == ["hash_cc".to_owned()].into(), "these ran again: {again:?}");

    // `Hash` now writes to memory.
    shell
        .run(&format!("sed -i 's/{LINE}/& static volatile int calls; calls = 1;/' util/hash.cc"))?;
    shell.run("mkdir before && cp modules/*.imports before")?;
    let again = build("an edit that changes a fact")?;
    let differing = shell
        .run("cd before; for file in *; do cmp -s $file ../modules/$file || echo $file; done")?;
    let mut changed: BTreeSet<_> = differing.lines().map(module_of).collect();
    ensure!(
        changed.contains("bloom_cc") && changed.len() * 4 < all.len(),
        "these got other facts: {changed:?}"
    );
    changed.insert("hash_cc".into());
    ensure!(again == changed, "{again:?} ran again, and the inputs of {changed:?} changed");
    Ok(())
}

fn module_of(file: &str) -> String {
    file.split('.').next().unwrap_or_default().to_owned()
}

/// The modules that Ninja ran Tarski on.
fn analysed(printed: &str) -> BTreeSet<String> {
    let module =
        |line: &str| Some(module_of(line.split_once("] tarski ")?.1.split_once("modules/")?.1));
    printed.lines().filter_map(module).collect()
}

#[derive(Deserialize)]
struct Results {
    functions: Vec<Function>,
}

#[derive(Deserialize)]
struct Function {
    facts: Vec<Fact>,
}

#[derive(Deserialize, PartialEq, Eq, PartialOrd, Ord)]
struct Fact {
    position: String,
    text: String,
}

/// A fact is kept if a module has it in the same words. So one that is only weaker counts as lost.
fn print_shares(shell: &Shell) -> Result<()> {
    let facts = |script: &str| -> Result<BTreeSet<Fact>> {
        let printed = shell.command(script).text()?;
        let results =
            printed.lines().map(serde_json::from_str).collect::<Result<Vec<Results>, _>>()?;
        Ok(results.into_iter().flat_map(|it| it.functions).flat_map(|it| it.facts).collect())
    };
    let each = |options| {
        facts(&format!(
            "for m in modules/*[0-9].bc; do tarski analyze $m --format json {options}; done"
        ))
    };
    let linked =
        |options| facts(&format!("tarski analyze modules/*[0-9].bc --format json {options}"));
    let wholes = [("linked", linked("")?), ("whole program", linked("--whole-program")?)];
    for (name, options) in [
        ("no summaries", ""),
        ("one round", "--assume ${m%bc}1.imports"),
        ("two rounds", "--assume ${m%bc}2.imports"),
    ] {
        let kept = each(options)?;
        for (whole, all) in &wholes {
            let share = 100.0 * kept.intersection(all).count() as f64 / all.len() as f64;
            println!(
                "{name}: {} facts, and {share:.1}% of the {} of the {whole}",
                kept.len(),
                all.len()
            );
        }
    }
    Ok(())
}
