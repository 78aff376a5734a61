//! Picks the sources of one program. A database does not say what is linked with what, so symbols have to.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use crate::command::failure::{Failure, Result};
use crate::command::output;
use crate::ir::Linkage;

/// The symbols of a source.
#[derive(Default)]
pub struct Unit {
    source: PathBuf,
    /// Each with whether it is final, so that another source must not define it too.
    defines: BTreeMap<Box<[u8]>, bool>,
    uses: BTreeSet<Box<[u8]>>,
    has_constructors: bool,
}

impl Unit {
    pub fn read(source: &Path, module: &Path) -> Result<Self> {
        let program = crate::load(module)?.lower();
        let functions = program.functions().map(|it| program.function(it));
        let globals = program.globals().map(|it| program.global(it));
        let symbols = (functions.map(|it| (&it.name, it.linkage, it.body().is_some())))
            .chain(globals.map(|it| (&it.name, it.linkage, it.initializer.is_some())));
        let mut unit = Self { source: source.to_owned(), ..Self::default() };
        for (name, linkage, is_defined) in symbols {
            match linkage {
                _ if name.starts_with(b"llvm.") => unit.has_constructors |= name.ends_with(b"tors"),
                Linkage::Internal => {}
                _ if !is_defined || linkage == Linkage::Copy => _ = unit.uses.insert(name.clone()),
                _ => {
                    // A final definition elsewhere would take the place of a weak one.
                    if linkage == Linkage::Replaceable {
                        unit.uses.insert(name.clone());
                    }
                    unit.defines.insert(name.clone(), linkage == Linkage::External);
                }
            }
        }
        Ok(unit)
    }

    fn has_main(&self) -> bool {
        self.defines.contains_key(&b"main"[..])
    }
}

/// The indices of the roots, and of the units that define what they use, as a linker would take them from an archive.
pub fn program(units: &[Unit], mut is_taken: Vec<bool>) -> Result<Vec<usize>> {
    let mut taken: Vec<_> = (0..units.len()).filter(|&at| is_taken[at]).collect();
    let mains: Vec<_> = taken.iter().copied().filter(|&at| units[at].has_main()).collect();
    if mains.len() > 1 {
        return Err(Failure::new(
            format!("there are {} programs, with `main` in:{}", mains.len(), listed(units, &mains)),
            "give one of these files as the input; the sources that it needs are found",
        ));
    }
    let mut definers = BTreeMap::<_, Vec<_>>::new();
    for (at, unit) in units.iter().enumerate().filter(|&(at, it)| is_taken[at] || !it.has_main()) {
        unit.defines
            .iter()
            .for_each(|(name, &is_final)| definers.entry(name).or_default().push((at, is_final)));
    }
    // A symbol that several define waits for the others, which may bring one of them in.
    let (mut next, mut open) = (0, Vec::new());
    while let Some(&user) = taken.get(next) {
        next += 1;
        for (name, all) in
            units[user].uses.iter().filter_map(|name| Some((name, definers.get(name)?)))
        {
            let finals: Vec<_> = all.iter().filter(|it| it.1).map(|it| it.0).collect();
            let wanted = match finals[..] {
                [] if all.iter().any(|it| is_taken[it.0]) => continue,
                [] => all[0].0,
                [only] => only,
                _ => {
                    open.push((name, finals));
                    continue;
                }
            };
            if !std::mem::replace(&mut is_taken[wanted], true) {
                taken.push(wanted);
            }
        }
    }
    if let Some((name, finals)) = open.iter().find(|(_, it)| !it.iter().any(|&at| is_taken[at])) {
        return Err(Failure::new(
            format!("`{}` is defined in:{}", String::from_utf8_lossy(name), listed(units, finals)),
            "add the one that the program uses to the inputs",
        ));
    }
    let missed = |&at: &usize| !is_taken[at] && units[at].has_constructors && !units[at].has_main();
    let missed: Vec<_> = (0..units.len()).filter(missed).collect();
    if !missed.is_empty() {
        let text = "these sources have constructors, and are left out since nothing refers to them; \
                    add those that the program has to the inputs:";
        output::warn(&format!("{text}{}", listed(units, &missed)));
    }
    taken.sort_unstable();
    Ok(taken)
}

fn listed(units: &[Unit], indices: &[usize]) -> String {
    indices.iter().map(|&at| format!("\n{}", units[at].source.display())).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A `?` marks a weak definition.
    fn unit(defines: &str, uses: &str) -> Unit {
        let name = |it: &str| it.trim_end_matches('?').as_bytes().into();
        Unit {
            source: defines.into(),
            defines: defines.split(' ').map(|it| (name(it), !it.ends_with('?'))).collect(),
            uses: uses.split(' ').map(name).collect(),
            has_constructors: false,
        }
    }

    fn from(units: &[Unit], roots: &[usize]) -> std::result::Result<Vec<usize>, String> {
        let is_root = (0..units.len()).map(|at| roots.contains(&at)).collect();
        program(units, is_root).map_err(|failure| failure.message())
    }

    #[test]
    fn a_program_takes_what_it_needs_and_no_other_program() {
        let units = [
            unit("main", "a"),
            unit("main b", ""),
            unit("a", "b"),
            unit("b?", ""),
            unit("b", ""),
            unit("c", ""),
        ];
        assert_eq!(from(&units, &[0]), Ok(vec![0, 2, 4]));
        assert!(from(&units, &[0, 1]).unwrap_err().contains("there are 2 programs"));
    }

    #[test]
    fn a_choice_between_definitions_is_never_guessed() {
        let units = [unit("main", "a"), unit("a", ""), unit("a b", ""), unit("c", "b")];
        assert!(from(&units, &[0]).unwrap_err().contains("`a` is defined in"));
        assert_eq!(from(&units, &[0, 1]), Ok(vec![0, 1]));
        assert_eq!(from(&units, &[0, 3]), Ok(vec![0, 2, 3]));
    }
}
