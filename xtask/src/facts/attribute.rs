//! Attributes as LLVM prints them, and what follows from them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use anyhow::{Context, Result, ensure};
use regex::Regex;

/// What an attribute says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Flag,
    /// What may happen, so that fewer bits are stronger.
    May(u64),
    AtLeast(u64),
    /// So many values from `low` on, wrapping round after `max`.
    Range {
        max: u128,
        low: u128,
        count: u128,
    },
}

/// The attributes of one place, by kind.
pub type Attributes = BTreeMap<&'static str, Claim>;

const FLAGS: [&str; 11] = [
    "nounwind",
    "nosync",
    "nofree",
    "willreturn",
    "norecurse",
    "noreturn",
    "mustprogress",
    "nonnull",
    "noundef",
    "noalias",
    "returned",
];
const SIZES: [&str; 3] = ["align", "dereferenceable", "dereferenceable_or_null"];
const LOCATIONS: [&str; 6] =
    ["argmem", "inaccessiblemem", "errnomem", "target_mem0", "target_mem1", "other"];
/// The bits of `memory` that stand for writes.
const WRITES: u64 = 0xaaa;
const SAYS_NOTHING: [(&str, Claim); 4] = [
    ("align", Claim::AtLeast(1)),
    ("access", Claim::May(3)),
    ("captures", Claim::May(0xff)),
    ("memory", Claim::May(0xfff)),
];

const ACCESS: &[(&str, u64)] = &[("none", 0), ("read", 1), ("write", 2), ("readwrite", 3)];
const CAPTURES: &[(&str, u64)] = &[
    ("none", 0),
    ("address_is_null", 1),
    ("address", 3),
    ("read_provenance", 4),
    ("provenance", 12),
];
#[rustfmt::skip]
const FLOAT_CLASSES: &[(&str, u64)] = &[
    ("snan", 1), ("qnan", 2), ("ninf", 4), ("nnorm", 8), ("nsub", 16), ("nzero", 32), ("pzero", 64),
    ("psub", 128), ("pnorm", 256), ("pinf", 512),
    ("nan", 3), ("inf", 516), ("norm", 264), ("sub", 144), ("zero", 96), ("all", 1023),
];

static WORD: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""[^"]*"|(?-u:\b)align \d+|[%@]?[\w.$-]+(?:\((?:[^()]|\([^()]*\))*\))?"#).unwrap()
});

/// Whether the kind is about a value, and so of no use where the value is of none.
pub fn is_of_value(kind: &str) -> bool {
    SIZES.contains(&kind)
        || ["nonnull", "noundef", "noalias", "returned", "range", "nofpclass"].contains(&kind)
}

/// Whether `attributes` has an equal or stronger attribute.
pub fn implies(attributes: &Attributes, kind: &str, wanted: Claim) -> bool {
    if kind == "dereferenceable_or_null" && implies(attributes, "dereferenceable", wanted) {
        return true;
    }
    match (attributes.get(kind), wanted) {
        (Some(Claim::Flag), Claim::Flag) => true,
        (Some(&Claim::May(have)), Claim::May(want)) => have & !want == 0,
        (Some(&Claim::AtLeast(have)), Claim::AtLeast(want)) => have >= want,
        (Some(&Claim::Range { max, low, count }), Claim::Range { low: start, count: room, .. }) => {
            (low.wrapping_sub(start) & max).checked_add(count).is_some_and(|end| end <= room)
        }
        _ => false,
    }
}

/// The attributes in `text`, with those that follow from them. For a pointer parameter, `function`
/// has the attributes of its function.
pub fn read(text: &str, function: Option<&Attributes>, null_is_valid: bool) -> Result<Attributes> {
    let mut own = Attributes::new();
    for word in WORD.find_iter(text) {
        own.extend(
            parse(word.as_str()).with_context(|| format!("cannot read `{}`", word.as_str()))?,
        );
    }
    let number = |attributes: &Attributes, kind| match attributes.get(kind) {
        Some(&(Claim::May(number) | Claim::AtLeast(number))) => Some(number),
        _ => None,
    };
    if own.contains_key("willreturn") {
        own.insert("mustprogress", Claim::Flag);
    }
    if number(&own, "memory").is_some_and(|memory| memory & WRITES == 0) {
        own.insert("nofree", Claim::Flag);
    }
    if let Some(function) = function {
        let access = number(&own, "access").unwrap_or(3) & number(function, "memory").unwrap_or(3);
        own.insert("access", Claim::May(access));
        own.extend(function.get_key_value("nofree"));
    }
    let or_null = number(&own, "dereferenceable_or_null");
    let is_not_null = own.contains_key("nonnull") && own.contains_key("noundef");
    if let Some(bytes) = number(&own, "dereferenceable").max(or_null.filter(|_| is_not_null)) {
        own.extend([("dereferenceable", Claim::AtLeast(bytes)), ("noundef", Claim::Flag)]);
        own.extend((!null_is_valid).then_some(("nonnull", Claim::Flag)));
        if or_null <= Some(bytes) {
            own.remove("dereferenceable_or_null");
        }
    }
    own.retain(|&kind, &mut claim| !SAYS_NOTHING.contains(&(kind, claim)));
    Ok(own)
}

fn parse(word: &str) -> Result<Option<(&'static str, Claim)>> {
    let (name, body) = word.split_once(['(', ' ']).unwrap_or((word, ""));
    let body = body.trim_end_matches(')');
    if let Some(kind) = FLAGS.into_iter().find(|&kind| kind == name) {
        return Ok(Some((kind, Claim::Flag)));
    }
    if let Some(kind) = SIZES.into_iter().find(|&kind| kind == name) {
        return Ok(Some((kind, Claim::AtLeast(body.parse()?))));
    }
    Ok(Some(match name {
        "readnone" => ("access", Claim::May(0)),
        "readonly" => ("access", Claim::May(1)),
        "writeonly" => ("access", Claim::May(2)),
        "memory" => ("memory", Claim::May(memory(body)?)),
        "captures" => {
            let (other, returned) = body.split_once("ret: ").unwrap_or((body, ""));
            let other = bits(CAPTURES, other)?;
            ("captures", Claim::May(other | (other | bits(CAPTURES, returned)?) << 4))
        }
        "nofpclass" => ("nofpclass", Claim::May(1023 & !bits(FLOAT_CLASSES, body)?)),
        "range" => ("range", range(body)?),
        _ => return Ok(None),
    }))
}

fn bits(table: &[(&str, u64)], names: &str) -> Result<u64> {
    names.split([',', ' ']).filter(|name| !name.is_empty()).try_fold(0, |bits, name| {
        let entry = table.iter().find(|entry| entry.0 == name);
        Ok(bits | entry.with_context(|| format!("`{name}` is not known"))?.1)
    })
}

fn memory(body: &str) -> Result<u64> {
    let parts: BTreeMap<_, _> =
        body.split(", ").map(|part| part.split_once(": ").unwrap_or(("other", part))).collect();
    LOCATIONS.iter().rev().try_fold(0, |memory, location| {
        let access = parts.get(location).or(parts.get("other")).unwrap_or(&"none");
        Ok(memory << 2 | bits(ACCESS, access)?)
    })
}

fn range(body: &str) -> Result<Claim> {
    let (width, bounds) = body.trim_start_matches('i').split_once(' ').context("it has no type")?;
    let (low, high) = bounds.split_once(", ").context("it has no bounds")?;
    let width: u32 = width.parse()?;
    ensure!((1..=128).contains(&width), "it is wider than 128 bits");
    let max = u128::MAX >> (128 - width);
    let (low, high) = (low.parse::<i128>()? as u128, high.parse::<i128>()? as u128);
    Ok(Claim::Range { max, low: low & max, count: high.wrapping_sub(low) & max })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn follows(strong: &str, weak: &str) -> bool {
        let [strong, weak] = [strong, weak].map(|text| read(text, None, false).unwrap());
        weak.into_iter().all(|(kind, claim)| implies(&strong, kind, claim))
    }

    #[test]
    fn stronger_attributes_imply_weaker_ones_and_not_the_reverse() {
        for (strong, weak) in [
            ("align 16", "align 4"),
            ("willreturn", "mustprogress"),
            ("memory(argmem: read)", "nofree memory(read, argmem: readwrite)"),
            ("dereferenceable(8)", "nonnull noundef dereferenceable_or_null(4)"),
            ("nonnull noundef dereferenceable_or_null(8)", "dereferenceable(4)"),
            ("captures(ret: address)", "captures(address, ret: address, provenance)"),
            ("range(i8 -1, 2)", "range(i8 -5, -100)"),
            ("nofpclass(nan inf)", "nofpclass(qnan)"),
            ("nonnull", r#"%nonnull "a nonnull string" align 1"#),
        ] {
            assert!(follows(strong, weak) && !follows(weak, strong), "{strong} against {weak}");
        }
    }
}
