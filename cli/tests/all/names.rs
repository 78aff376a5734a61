//! Position names.

use std::collections::BTreeSet;

use tarski::ir::{Site, Value};
use tarski::solver::Context;
use tarski::{Analysis, Analyzed, Error, Position};

use crate::command::{DEMO, fixture, path};

fn analyze(file: &str) -> Analyzed {
    let mut module = tarski::load(path(file)).unwrap();
    module.prepare().unwrap();
    tarski::analyze(&mut module, &Analysis::standard().context(2)).unwrap()
}

/// Every position of every kind, under every context.
fn positions(Analyzed { solution, .. }: &Analyzed) -> Vec<Position> {
    let program = solution.program();
    let mut all: Vec<_> = program.constants().map(|it| Position::global(it.into())).collect();
    for id in program.functions() {
        let function = program.function(id);
        let mut own = vec![Position::function(id), Position::returned(id)];
        own.extend(program.constants().take(2).map(|it| Position::floating(id, it.into())));
        for index in 0..function.parameters.len() as u32 {
            own.extend([
                Position::argument(id, index),
                Position::floating(id, Value::argument(index)),
            ]);
        }
        if let Some(body) = function.body() {
            own.extend(body.insts().map(|inst| Position::floating(id, inst.into())));
            for &call in body.calls() {
                let (site, count) = (Site { caller: id, call }, body.arguments(call).len() as u32);
                all.extend([Position::CallSite(site), Position::CallSiteReturn(site)]);
                all.extend((0..count).map(|index| Position::CallSiteArgument(site, index)));
            }
        }
        for &context in [Context::NONE].iter().chain(solution.env().contexts_of(id)) {
            all.extend(own.iter().map(|position| position.under(context)));
        }
    }
    all
}

#[test]
fn every_position_has_a_name_of_its_own_that_reads_back() {
    let fixtures = ["odd-names.ll", "contexts.ll", "claims.ll"].map(fixture);
    let examples = [DEMO, "examples/shapes.ll", "examples/digits.ll"];
    for file in examples.into_iter().chain(fixtures.iter().map(String::as_str)) {
        let analyzed = analyze(file);
        let mut seen = BTreeSet::new();
        for position in positions(&analyzed) {
            let name = analyzed.names.name(position);
            assert_eq!(analyzed.names.position(&name).ok(), Some(position), "{file}: {name}");
            assert!(!name.contains(|c: char| c.is_control() || c.is_whitespace()), "{name:?}");
            assert!(seen.insert(name));
        }
    }
}

#[test]
fn other_spellings_give_the_stable_name() {
    let (odd, contexts) = (fixture("odd-names.ll"), fixture("contexts.ll"));
    for (file, spelling, name) in [
        (DEMO, "entry:%keep", "entry:keep"),
        (DEMO, "entry:arg#1", "entry:table"),
        (DEMO, "entry:%add", "entry:off"),
        (DEMO, "entry:call/2", "entry:%call/2"),
        (DEMO, "clamp:x@entry:#0", "clamp:x@entry:%call"),
        (DEMO, "@saved", "@saved"),
        ("examples/shapes.ll", "shapes::index:cell", "_ZN6shapesL5indexEjj:cell"),
        (
            "examples/shapes.ll",
            "at(shapes::Grid const&, unsigned int)",
            "_ZN6shapes2atERKNS_4GridEj",
        ),
        (&odd, "a:b@c/d:%return", r"a\3Ab\40c\2Fd:%return"),
        (&odd, "größe", "größe"),
        (&contexts, "twice:x@relay:r@main:b", "twice:%x@relay:%r@main:%b"),
    ] {
        let names = analyze(file).names;
        assert_eq!(names.name(names.position(spelling).unwrap()), name);
    }
}

#[test]
fn a_position_has_a_function_a_line_and_a_variable() {
    let names = analyze("examples/digits.ll").names;
    let position = names.position("digit:index").unwrap();
    assert_eq!(names.demangled(position.scope().unwrap()), "digits::digit");
    assert_eq!(names.location(position).unwrap().to_string(), "digits.rs:10");
    assert_eq!(names.variable(position), Some("index"));
}

#[test]
fn wrong_names_are_refused() {
    let names = analyze(DEMO).names;
    for (name, suggestion) in [("clmap", "clamp"), ("entry:of", "entry:off"), ("@save", "@saved")] {
        let Err(Error::UnknownName { suggestions, .. }) = names.position(name) else {
            panic!("{name}")
        };
        assert_eq!(suggestions[0], suggestion);
    }
    assert!(matches!(names.position("sum:i"), Err(Error::AmbiguousName { .. })));
    let contexts = ["clamp@", "clamp@entry", "sum@entry:%call", "entry:%call/0@entry:%call"];
    let members = ["entry:", "entry:#999", "entry:arg#3", "entry:off/call", "entry:%call/3"];
    for name in ["", ":", "@"].into_iter().chain(contexts).chain(members) {
        assert!(names.position(name).is_err(), "{name}");
    }
}
