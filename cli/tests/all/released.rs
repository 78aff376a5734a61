//! Files as a release wrote or took them still open whole, and mean the same.
//!
//! The JSON in `cli/tests/released` came from that release's binary. Never make it again.

use std::collections::BTreeSet;

use serde_json::Value;
use tarski::results::{Detail, Finding, Stopped};
use tarski::{Analysis, Assumptions, Module, Program, Results};

use crate::command::{path, stdout};

/// Each file of facts, and the module that it is about.
const FILES: [(&str, &str); 5] = [
    ("assumed.json", "module.ll"),
    ("budget.json", "claims.ll"),
    ("claims.json", "claims.ll"),
    ("demo.json", "demo.ll"),
    ("odd-names.json", "odd-names.ll"),
];

fn file(name: &str) -> String {
    format!("cli/tests/released/0.1.0/{name}")
}

fn read<T: serde::de::DeserializeOwned>(name: &str) -> T {
    serde_json::from_slice(&std::fs::read(path(&file(name))).unwrap()).unwrap()
}

fn load(name: &str) -> Module {
    tarski::load(path(&file(name))).unwrap()
}

/// Whether `new` has all that `old` has. A later release may add fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match (new, old) {
        (Value::Object(new), Value::Object(old)) => {
            old.iter().all(|(key, old)| new.get(key).is_some_and(|new| keeps(new, old)))
        }
        (Value::Array(new), Value::Array(old)) => {
            new.len() == old.len() && new.iter().zip(old).all(|(new, old)| keeps(new, old))
        }
        _ => new == old,
    }
}

#[test]
fn facts_open_whole_and_fit_the_schema() {
    let mut types = BTreeSet::new();
    for (name, _) in FILES {
        let (written, opened): (Value, Results) = (read(name), read(name));
        assert_eq!(crate::json::validate(&written), Ok(()), "{name}");
        assert!(keeps(&serde_json::to_value(&opened).unwrap(), &written), "{name}");
        assert_eq!(opened.stopped == Stopped::Budget, name == "budget.json");
        let claims = opened.facts().map(|fact| serde_json::to_value(&fact.claim).unwrap());
        types.extend(claims.map(|claim| claim["type"].to_string()));
    }
    assert_eq!(types.len(), 13, "every type of claim that the command wrote: {types:?}");
}

#[test]
fn names_and_kinds_stand_for_what_they_did() {
    let analysis = Analysis::standard().context(1);
    for (name, module) in FILES {
        let mut module = load(module);
        if module.is_unoptimized() {
            module.prepare().unwrap();
        }
        let names = tarski::analyze(&mut module, &analysis).unwrap().names;
        for old in read::<Results>(name).facts() {
            let position = names.position(&old.position).unwrap();
            let new =
                Finding::new(&names, &tarski::Fact { position, claim: tarski::Claim::NoUndef });
            assert_eq!(
                (&new.position, new.subject, &new.variable, &new.location, &new.context),
                (&old.position, old.subject, &old.variable, &old.location, &old.context)
            );
            assert!(analysis.kinds().contains(&&*old.kind), "{}", old.kind);
        }
    }
}

/// The facts compared are the best there are, so a better analysis leaves them as they are.
#[test]
fn the_same_facts_are_written_as_they_were() {
    let compare = |name, arguments: &[&str], is_best: fn(&Finding) -> bool| {
        let json = stdout(&[&["analyze", "--format", "json"], arguments].concat());
        let today: Results = serde_json::from_str(&json).unwrap();
        for old in read::<Results>(name).facts().filter(|it| is_best(it)) {
            let is_same = |new: &Finding| {
                (&new.kind, &new.claim, new.assumed) == (&old.kind, &old.claim, old.assumed)
            };
            assert!(today.at(&old.position).any(is_same), "{name}: {old:?}");
        }
    };
    compare("claims.json", &[&file("claims.ll")], |it| {
        !matches!(it.claim, Detail::Attribute { .. })
    });
    compare("assumed.json", &[&file("module.ll"), "--assume", &file("assumptions.ll")], |_| true);
}

#[test]
fn every_assumed_attribute_still_counts() {
    let attributes = |program: &Program, name: &[u8]| {
        let function = program.function(program.function_named(name).unwrap());
        let values = function.parameters.iter().map(|it| it.attributes);
        let values = values.chain([function.result_attributes]);
        let values: Vec<_> = values.map(|id| *program.value_attributes(id)).collect();
        (*program.function_attributes(function.attributes), values)
    };
    let (plain, stated) = (load("module.ll").lower(), load("assumptions.ll").lower());
    let mut assumed = load("module.ll").lower();
    let assumptions = Assumptions::read(path(&file("assumptions.ll"))).unwrap();
    assert_eq!(assumptions.apply(&mut assumed).unwrap(), [""; 0]);
    assert_eq!(stated.functions().count(), 8);
    for name in stated.functions().map(|it| &stated.function(it).name) {
        assert_eq!(attributes(&assumed, name), attributes(&stated, name));
        assert_ne!(attributes(&assumed, name), attributes(&plain, name));
    }
}

#[test]
fn a_type_that_moved_to_another_crate_keeps_its_path() {
    use tarski::ir::{FloatClasses, ValueAttributes};

    let classes: FloatClasses = ValueAttributes::default().excluded_classes | FloatClasses::QNAN;
    assert_eq!((classes.bits(), classes.to_string()), (2u16, "qnan".to_owned()));
}
