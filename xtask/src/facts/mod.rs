//! Counts the attributes that rewritten modules add to the definitions of their input.
//!
//! A fact is one attribute on a function, its return value or a parameter, that the input does not
//! imply. One that follows from others counts the same whether it is written or not. Left out of
//! every count are a function that has no name, or that our module deletes or gives another
//! signature, and the value of a parameter that it does not use or of a result it never returns.

mod attribute;
mod module;

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Result, bail};
use rayon::prelude::*;

use self::attribute::{Claim, implies, is_of_value};
use self::module::{Module, Place};

#[derive(clap::Args)]
pub struct Arguments {
    /// List the peers' facts that ours do not imply.
    #[arg(long)]
    missing: bool,
    input: PathBuf,
    ours: PathBuf,
    peers: Vec<PathBuf>,
}

/// A function, a place in it, and a kind of attribute.
type Key<'a> = (&'a str, Place, &'static str);

#[derive(Debug, PartialEq, serde::Serialize)]
pub struct Summary {
    pub ours: usize,
    pub peers: Vec<usize>,
    /// For each peer, how many of its facts ours imply.
    pub implied_by_peer: Vec<usize>,
    pub union: usize,
    pub implied: usize,
    pub functions_kept: usize,
    pub functions: usize,
}

struct Comparison<'a> {
    /// The facts of our module and of each peer, then the peers' union, then what ours imply of it.
    columns: Vec<BTreeSet<Key<'a>>>,
    missing: Vec<Key<'a>>,
    summary: Summary,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let paths = [&[arguments.input.clone(), arguments.ours.clone()], &arguments.peers[..]].concat();
    let modules = read(&paths)?;
    let Comparison { columns, missing, summary } = compare(&modules[0], &modules[1..]);
    if arguments.missing {
        missing
            .iter()
            .for_each(|(function, place, kind)| println!("missing {function} {place} {kind}"));
    }
    let names =
        paths[1..].iter().map(|path| path.file_name().unwrap_or_default().to_string_lossy());
    let names = names.chain(["peers' union".into(), "ours implies".into()]);
    println!("{:24}{}", "", names.map(|name| format!(" {name:>21.21}")).collect::<String>());
    for kind in columns.iter().flatten().map(|key| key.2).collect::<BTreeSet<_>>() {
        let counts = columns.iter().map(|keys| keys.iter().filter(|key| key.2 == kind).count());
        println!("{kind:24}{}", counts.map(|count| format!("{count:22}")).collect::<String>());
    }
    println!("{}", serde_json::to_string(&summary)?);
    Ok(())
}

/// The counts for an input, our output and the peers' outputs, given in that order.
pub fn summarise(paths: &[PathBuf]) -> Result<Summary> {
    let modules = read(paths)?;
    Ok(compare(&modules[0], &modules[1..]).summary)
}

fn read(paths: &[PathBuf]) -> Result<Vec<Module>> {
    let modules: Vec<_> = paths.par_iter().map(|path| module::read(path)).collect::<Result<_>>()?;
    for (name, _) in modules[0].iter().filter(|(_, function)| function.is_exported) {
        if let Some(index) = modules.iter().position(|module| !module.contains_key(name)) {
            bail!("{} lacks {name}, which the input exports", paths[index].display());
        }
    }
    Ok(modules)
}

fn compare<'a>(input: &Module, outputs: &'a [Module]) -> Comparison<'a> {
    let ours = &outputs[0];
    let added: Vec<_> = outputs.iter().map(|output| added(input, ours, output)).collect();
    let peers = &added[1..];
    let is_implied = |&((name, place, kind), claim): &(Key, Claim)| {
        implies(&ours[name].places[&place], kind, claim)
    };

    let mut union = BTreeMap::new();
    for fact in peers.iter().flatten() {
        *union.entry(fact.0).or_insert(true) &= is_implied(fact);
    }
    let (implied, missing): (Vec<Key>, Vec<Key>) = union.keys().partition(|key| union[key]);
    let summary = Summary {
        ours: added[0].len(),
        peers: peers.iter().map(Vec::len).collect(),
        implied_by_peer: peers
            .iter()
            .map(|facts| facts.iter().filter(|fact| is_implied(fact)).count())
            .collect(),
        union: union.len(),
        implied: implied.len(),
        functions_kept: input.keys().filter(|&name| ours.contains_key(name)).count(),
        functions: input.len(),
    };
    let columns = (added.iter().map(|facts| facts.iter().map(|fact| fact.0).collect()))
        .chain([union.into_keys().collect(), implied.into_iter().collect()])
        .collect();
    Comparison { columns, missing, summary }
}

fn added<'a>(input: &Module, ours: &Module, output: &'a Module) -> Vec<(Key<'a>, Claim)> {
    let mut facts = Vec::new();
    for (name, function) in output {
        let (Some(before), Some(kept)) = (input.get(name), ours.get(name)) else { continue };
        if before.signature != function.signature || kept.signature != function.signature {
            continue;
        }
        for (&place, attributes) in &function.places {
            for (&kind, &claim) in attributes {
                let is_idle = kept.idle.contains(&place) && is_of_value(kind);
                if !is_idle && !implies(&before.places[&place], kind, claim) {
                    facts.push(((name.as_str(), place, kind), claim));
                }
            }
        }
    }
    facts
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_new_facts_on_kept_functions_and_used_values_count() {
        let module = |used: &str, unused: &str, group: &str, rest: &str| {
            let text = format!(
                "define void @f(ptr {used} %p, ptr {unused} %q) #0 {{\n  load i8, ptr %p\n}}\n{rest}\nattributes #0 = {{ {group} }}"
            );
            module::parse(&text).unwrap()
        };
        let other = "define internal void @g() #0 {\n}";
        let input = module("align 2", "", "nosync", other);
        let ours = module("align 4", "nonnull", "nosync nounwind", "");
        let peer = module("align 8", "nonnull", "nosync nounwind", other);
        let outputs = [ours, peer];
        let Comparison { missing, summary, .. } = compare(&input, &outputs);
        assert_eq!(missing, [("@f", Place::Parameter(0), "align")]);
        let expected = Summary {
            ours: 2,
            peers: vec![2],
            implied_by_peer: vec![1],
            union: 2,
            implied: 1,
            functions_kept: 1,
            functions: 2,
        };
        assert_eq!(summary, expected);
    }
}
