//! The definitions of a module, read from LLVM's text.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Context, Result};
use regex::Regex;

use super::attribute::{self, Attributes};
use crate::process::{Run, command};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    Function,
    Return,
    Parameter(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Function => f.write_str("function"),
            Self::Return => f.write_str("return"),
            Self::Parameter(index) => index.fmt(f),
        }
    }
}

pub struct Definition {
    /// The first word of each parameter's type.
    pub signature: Vec<String>,
    pub is_exported: bool,
    pub places: BTreeMap<Place, Attributes>,
    /// The places whose value is of no use.
    pub idle: BTreeSet<Place>,
}

/// The definitions that have a name.
pub type Module = BTreeMap<String, Definition>;

static PATTERNS: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r#"^define (.*?)(@"[^"]*"|@[\w.$-]+)\((.*)"#,
        r#"%"[^"]*"|%[\w.$-]+"#,
        r#""[^"]*"|#\d+"#,
        r#""[^"]*"|[()\[\]{}<>,]"#,
    ]
    .map(|pattern| Regex::new(pattern).unwrap())
});

pub fn read(path: &Path) -> Result<Module> {
    parse(&command!("opt-22", "-S", "-strip-debug", path).text()?)
        .with_context(|| path.display().to_string())
}

pub fn parse(text: &str) -> Result<Module> {
    let [define, local, group_id, _] = &*PATTERNS;
    let groups: BTreeMap<_, _> = (text.lines())
        .filter_map(|line| line.strip_prefix("attributes ")?.split_once(" = "))
        .collect();
    let mut module = Module::new();
    let mut lines = text.lines();
    while let Some(line) = lines.next() {
        let Some((_, [head, name, rest])) = define.captures(line).map(|found| found.extract())
        else {
            continue;
        };
        let body = lines.by_ref().take_while(|&line| line != "}");
        let used: BTreeSet<_> =
            body.flat_map(|line| local.find_iter(line)).map(|found| found.as_str()).collect();
        if name[1..].bytes().all(|byte| byte.is_ascii_digit()) {
            continue;
        }
        let (parameters, tail) =
            split_parameters(rest).with_context(|| format!("cannot read `{line}`"))?;
        let group = group_id.find_iter(tail).find_map(|id| groups.get(id.as_str())).unwrap_or(&"");
        let read = |text: &str, function| {
            let null_is_valid =
                text.contains("addrspace(") || group.contains("null_pointer_is_valid");
            attribute::read(text, function, null_is_valid)
        };

        let function = read(group, None)?;
        let mut places = BTreeMap::from([(Place::Return, read(head, None)?)]);
        let mut idle =
            BTreeSet::from_iter(function.contains_key("noreturn").then_some(Place::Return));
        for (index, parameter) in parameters.iter().enumerate() {
            let place = Place::Parameter(index);
            places.insert(
                place,
                read(parameter, parameter.starts_with("ptr ").then_some(&function))?,
            );
            if local.find_iter(parameter).last().is_none_or(|name| !used.contains(name.as_str())) {
                idle.insert(place);
            }
        }
        places.insert(Place::Function, function);

        let signature =
            parameters.iter().filter_map(|text| text.split(' ').next()).map(String::from).collect();
        let may_go = ["internal", "private", "linkonce", "available_externally"];
        let is_exported = !may_go.iter().any(|linkage| head.starts_with(linkage));
        module.insert(name.to_owned(), Definition { signature, is_exported, places, idle });
    }
    Ok(module)
}

/// The parameters, and what follows their closing parenthesis.
fn split_parameters(text: &str) -> Option<(Vec<&str>, &str)> {
    let [.., punctuation] = &*PATTERNS;
    let (mut parameters, mut depth, mut start) = (Vec::new(), 0, 0);
    for mark in punctuation.find_iter(text) {
        match mark.as_str() {
            "(" | "[" | "{" | "<" => depth += 1,
            ")" | "]" | "}" | ">" => depth -= 1,
            _ => {}
        }
        if depth < 0 || (depth == 0 && mark.as_str() == ",") {
            parameters.push(text[start..mark.start()].trim());
            start = mark.end();
        }
        if depth < 0 {
            return Some((parameters, &text[start..]));
        }
    }
    None
}
