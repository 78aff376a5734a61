//! Matches text against the `CHECK` lines of a case, as LLVM's FileCheck does.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use fancy_regex::{Regex, escape};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Plain,
    Label,
    Not,
    Same,
    Next,
    Dag,
}

#[derive(Debug)]
struct Check {
    kind: Kind,
    pattern: String,
}

impl Check {
    fn failure(&self) -> String {
        format!("failed {:?} check: {}", self.kind, self.pattern)
    }
}

pub fn filecheck(case: &str, text: &str) -> Result<(), String> {
    let checks: Vec<_> = case.lines().filter_map(parse).collect::<Result<_, _>>()?;
    if checks.is_empty() {
        return Err("there is no check".into());
    }
    let mut matcher = Matcher { text: squeeze(text), variables: BTreeMap::new() };
    let mut start = 0;
    // A label is found first, and bounds the checks that come before it.
    for section in checks.split_inclusive(|check| check.kind == Kind::Label) {
        let mut end = matcher.text.len();
        if let Some(label) = section.last().filter(|check| check.kind == Kind::Label) {
            end = matcher.require(label, start..end)?.end;
        }
        matcher.section(section, start..end)?;
        start = end;
    }
    Ok(())
}

fn parse(line: &str) -> Option<Result<Check, String>> {
    let (suffix, pattern) = line.split_once("CHECK")?.1.split_once(':')?;
    let kind = match suffix {
        "" => Kind::Plain,
        "-LABEL" => Kind::Label,
        "-NOT" => Kind::Not,
        "-SAME" => Kind::Same,
        "-NEXT" => Kind::Next,
        "-DAG" => Kind::Dag,
        _ => return Some(Err(format!("unknown directive CHECK{suffix}"))),
    };
    let pattern = squeeze(pattern.trim());
    Some(if pattern.is_empty() { Err("empty check".into()) } else { Ok(Check { kind, pattern }) })
}

/// Makes each run of blanks one space.
fn squeeze(text: &str) -> String {
    static BLANKS: LazyLock<Regex> = LazyLock::new(|| Regex::new("[ \t]+").unwrap());
    BLANKS.replace_all(text, " ").into_owned()
}

struct Matcher {
    text: String,
    variables: BTreeMap<String, String>,
}

impl Matcher {
    fn section(
        &mut self,
        checks: &[Check],
        Range { mut start, end }: Range<usize>,
    ) -> Result<(), String> {
        let mut forbidden = Vec::new();
        for group in checks.chunk_by(|a, b| a.kind == Kind::Dag && b.kind == Kind::Dag) {
            let check = &group[0];
            let found = match check.kind {
                Kind::Not => {
                    forbidden.push(check);
                    continue;
                }
                Kind::Dag => self.in_any_order(group, start..end)?,
                _ => self.require(check, start..end)?,
            };
            let lines = self.text[start..found.start].matches('\n').count();
            if (check.kind == Kind::Same && lines != 0) || (check.kind == Kind::Next && lines != 1)
            {
                return Err(check.failure());
            }
            self.forbid(&std::mem::take(&mut forbidden), start..found.start)?;
            start = found.end;
        }
        self.forbid(&forbidden, start..end)
    }

    /// The span of matches that do not overlap.
    fn in_any_order(
        &mut self,
        group: &[Check],
        within: Range<usize>,
    ) -> Result<Range<usize>, String> {
        let mut taken: Vec<Range<usize>> = Vec::new();
        for check in group {
            let mut found = self.require(check, within.clone())?;
            while let Some(other) =
                taken.iter().find(|it| it.start < found.end && found.start < it.end)
            {
                found = self.require(check, other.end..within.end)?;
            }
            taken.push(found);
        }
        Ok(taken.into_iter().reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap())
    }

    fn forbid(&mut self, checks: &[&Check], within: Range<usize>) -> Result<(), String> {
        checks.iter().try_for_each(|check| match self.find(check, within.clone())? {
            Some(_) => Err(check.failure()),
            None => Ok(()),
        })
    }

    fn require(&mut self, check: &Check, within: Range<usize>) -> Result<Range<usize>, String> {
        self.find(check, within)?.ok_or_else(|| check.failure())
    }

    fn find(
        &mut self,
        check: &Check,
        within: Range<usize>,
    ) -> Result<Option<Range<usize>>, String> {
        let regex = Regex::new(&self.translate(&check.pattern)?).map_err(|it| it.to_string())?;
        let found = regex.captures(&self.text[within.clone()]).map_err(|it| it.to_string())?;
        let Some(groups) = found else { return Ok(None) };
        for name in regex.capture_names().flatten() {
            self.variables.insert(name.into(), groups[name].into());
        }
        let whole = groups.get(0).unwrap();
        Ok(Some(within.start + whole.start()..within.start + whole.end()))
    }

    fn translate(&self, pattern: &str) -> Result<String, String> {
        static PARTS: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"\{\{(.*?)\}\}|\[\[(\w+)(?::(.*?))?\]\](?!\])").unwrap());
        // As in POSIX's mode for lines, a negated class stays within one.
        let posix = |regex: &str| regex.replace("[^", "[^\n");
        let (mut regex, mut done) = (String::from("(?m)"), 0);
        for part in PARTS.captures_iter(pattern).map(Result::unwrap) {
            let whole = part.get(0).unwrap();
            regex += &escape(&pattern[done..whole.start()]);
            done = whole.end();
            regex += &match [1, 2, 3].map(|group| part.get(group).map(|it| it.as_str())) {
                [_, Some(name), Some(inner)] => format!("(?<{name}>{})", posix(inner)),
                [_, Some(name), _] if regex.contains(&format!("(?<{name}>")) => {
                    format!(r"\k<{name}>")
                }
                [_, Some(name), _] => {
                    escape(self.variables.get(name).ok_or(format!("{name} is undefined"))?).into()
                }
                [inner, ..] => format!("(?:{})", posix(inner.unwrap())),
            };
        }
        Ok(regex + &escape(&pattern[done..]))
    }
}

#[test]
fn each_directive_can_pass_and_fail() {
    for (checks, good, bad) in [
        ("CHECK: a\nCHECK: b", "a\nb", "b\na"),
        ("CHECK: a\nCHECK: a", "a a", "a"),
        ("CHECK: f(a.b)  c", "f(a.b) \t c", "f(axb) c"),
        ("CHECK: a\nCHECK-SAME: b", "a b", "a\nb"),
        ("CHECK: a\nCHECK-NEXT: b", "a\nb", "a\n\nb"),
        ("CHECK: a\nCHECK-NEXT: b", "a\nb", "a b"),
        ("CHECK: a\nCHECK-NOT: x\nCHECK: b", "x a b x", "a x b"),
        ("CHECK: a\nCHECK-NOT: x", "x a", "a\n\nx"),
        ("CHECK-NOT: x\nCHECK-DAG: a\nCHECK-DAG: b", "b x a", "x b a"),
        ("CHECK-DAG: a\nCHECK-DAG: b\nCHECK: c", "b a c", "b c a"),
        ("CHECK-DAG: a\nCHECK-DAG: a", "a a", "a"),
        ("CHECK-LABEL: f\nCHECK: a\nCHECK-LABEL: g", "f a g", "f g a g"),
        ("CHECK-LABEL: f\nCHECK-NOT: x\nCHECK-LABEL: g", "f g x", "f x g"),
        ("CHECK: i{{[0-9]+$}}", "i32\n", "i32 x"),
        ("CHECK: a{{[^%]*}}b", "a b", "a\nb"),
        ("CHECK: a{{b|c}}d", "acd", "ab"),
        ("CHECK: [[V:%[a-z]]] =\nCHECK: ret [[V]]", "%a =\nret %a", "%a =\nret %b"),
        ("CHECK: [[V:%[a-z]+]] = [[V]]", "%a = %b\n%c = %c", "%a = %b"),
    ] {
        assert_eq!(filecheck(checks, good), Ok(()), "{checks}");
        assert!(filecheck(checks, bad).unwrap_err().starts_with("failed"), "{checks}");
    }
}

#[test]
fn faulty_checks_are_refused() {
    for checks in ["", "CHECK:", "CHECK-NTO: x", "CHECK-NOT: [[V]]", "CHECK-NOT: {{(}}"] {
        assert!(filecheck(checks, "a").is_err(), "{checks}");
    }
}
