//! Holds the JSON to its published schema.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::command::{DEMO, fixture, path, stdout};

fn schema() -> Value {
    serde_json::from_slice(&std::fs::read(path("docs/results.schema.json")).unwrap()).unwrap()
}

pub fn validate(results: &Value) -> Result<(), String> {
    let (mut schemas, mut compiler) = (boon::Schemas::new(), boon::Compiler::new());
    compiler.add_resource("urn:tarski:results", schema()).unwrap();
    let index = compiler.compile("urn:tarski:results", &mut schemas).unwrap();
    schemas.validate(results, index).map_err(|error| format!("{error:#}"))
}

fn analyze(arguments: &[&str]) -> Value {
    serde_json::from_str(&stdout(&[&["analyze", "--format", "json"], arguments].concat())).unwrap()
}

fn facts(results: &Value) -> impl Iterator<Item = &Value> {
    results["functions"].as_array().unwrap().iter().flat_map(|it| it["facts"].as_array().unwrap())
}

#[test]
fn every_type_of_claim_fits_the_schema_and_reads_back() {
    let mut seen = BTreeSet::from(["custom".to_owned()]);
    for results in [
        analyze(&[DEMO, "--context", "1"]),
        analyze(&[DEMO, "--budget", "3"]),
        analyze(&["examples/reverse.ll", "--deep"]),
        analyze(&[&fixture("claims.ll")]),
        analyze(&[&fixture("odd-names.ll")]),
        analyze(&[&fixture("sensor.ll"), "--assume", &fixture("sensor.assume.ll")]),
    ] {
        assert_eq!(validate(&results), Ok(()));
        let read: tarski::Results = serde_json::from_value(results.clone()).unwrap();
        assert_eq!(serde_json::to_value(read).unwrap(), results);
        seen.extend(facts(&results).map(|fact| fact["claim"]["type"].as_str().unwrap().to_owned()));
    }
    let schema = schema();
    let variants = schema["$defs"]["claim"]["oneOf"].as_array().unwrap().iter();
    let published =
        variants.map(|it| it["properties"]["type"]["const"].as_str().unwrap().to_owned());
    assert_eq!(seen, published.collect());
}

#[test]
fn the_schema_refuses_what_differs() {
    let good = analyze(&[DEMO, "--only", "range"]);
    for (pointer, value) in [
        ("/version", json!(2)),
        ("/functions/0/facts/0/subject", json!("other")),
        ("/functions/0/facts/0/claim/first", json!(0)),
        ("/functions/0/facts/0/claim", json!({"type": "dead", "extra": 1})),
        ("/functions/0/facts/0", json!({})),
    ] {
        let mut bad = good.clone();
        *bad.pointer_mut(pointer).unwrap() = value;
        assert!(validate(&bad).is_err(), "{pointer}");
    }
}

#[test]
fn wide_integers_are_exact() {
    let results = analyze(&[&fixture("claims.ll"), "--function", "wide", "--only", "range"]);
    let range = json!({"type": "range", "width": 128, "first": "0", "last": i128::MAX.to_string()});
    assert_eq!(facts(&results).next().unwrap()["claim"], range);
}

#[test]
fn the_example_in_the_manual_is_what_the_command_prints() {
    let manual = std::fs::read_to_string(path("docs/json.md")).unwrap();
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let results = analyze(&[DEMO, "--function", "clamp", "--only", "values"]);
    assert_eq!(serde_json::from_str::<Value>(example).unwrap(), results);
}
