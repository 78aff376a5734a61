//! What the page's scripts are given. `cli/page/src/data.js` has the same types.

use std::collections::BTreeMap;

use serde::Serialize;

/// For each kind: how many facts hold, and how many fail.
pub type Kinds = BTreeMap<&'static str, [usize; 2]>;

/// What the page needs before a function is opened.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Index {
    pub title: String,
    /// How the page was made.
    pub notes: Vec<String>,
    /// What every reader should see.
    pub warnings: Vec<String>,
    /// The function to open first.
    pub start: Option<usize>,
    /// Whether obligations were judged, and so there is a list of findings.
    pub is_checked: bool,
    pub functions: Vec<Summary>,
}

#[derive(Serialize)]
pub struct Summary {
    pub id: usize,
    pub name: String,
    /// What a call of it is written as.
    pub short: String,
    pub symbol: String,
    pub place: String,
    /// Whether it comes from the toolchain's libraries or from a downloaded crate.
    #[serde(skip)]
    pub is_foreign: bool,
    /// In how many places it has dead code.
    pub dead: usize,
    pub kinds: Kinds,
}

/// One function.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Code {
    /// The line number of the first row.
    pub first: u32,
    pub rows: Vec<String>,
    pub notice: Option<String>,
    pub dead_lines: Vec<u32>,
    pub dead_parts: Vec<DeadPart>,
    pub facts: Vec<Fact>,
    pub calls: Vec<Call>,
    pub callers: Vec<Link>,
    pub has_other_callers: bool,
}

/// A line as the page numbers it, and how many of its characters come before the place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Spot {
    pub line: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub column: Option<usize>,
}

impl Spot {
    pub fn line(line: u32) -> Self {
        Self { line, column: None }
    }
}

/// The characters of a line from one up to another.
pub type Span = [usize; 2];

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct DeadPart {
    pub line: u32,
    pub span: Span,
    /// Whether live code comes from the same place, as in a macro or a checked operation.
    pub is_shared: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Call {
    pub line: u32,
    /// Where the line names its target, if it does.
    pub span: Option<Span>,
    pub target: usize,
}

/// How a fact stands, or an obligation.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    Holds,
    Fails,
    Broken,
    Unknown,
    Proved,
    Unreachable,
}

/// The obligations of one kind and one verdict on one line.
#[derive(Serialize)]
pub struct Finding {
    pub function: usize,
    /// That of the [`Fact`] which explains it.
    pub key: String,
    pub spot: Option<Spot>,
    pub kind: &'static str,
    pub tone: Tone,
    /// How many obligations it stands for.
    pub count: usize,
    pub file: String,
    pub place: String,
    /// What is wrong, if anything is.
    pub text: String,
    /// Whether something in the program points to a fault.
    #[serde(skip)]
    pub has_evidence: bool,
}

impl Finding {
    pub fn is_open(&self) -> bool {
        matches!(self.tone, Tone::Broken | Tone::Unknown)
    }
}

/// What is shown beside the code, and explained by a click.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Fact {
    /// Its position and kind, which stand for it in the page's address.
    pub key: String,
    pub kind: &'static str,
    pub tone: Tone,
    pub spot: Option<Spot>,
    pub subject: String,
    pub text: String,
    /// Whether it is about the function, a parameter or the result.
    pub is_signature: bool,
    pub is_minor: bool,
    pub is_assumed: bool,
    /// Whether it stands for one of the places with dead code.
    pub is_dead_code: bool,
    pub verdict: String,
    pub sections: Vec<Section>,
    pub remedy: Option<String>,
}

/// A part of an explanation.
#[derive(Serialize)]
pub struct Section {
    pub heading: String,
    pub tone: Tone,
    pub links: Vec<Link>,
}

/// A sentence about a place.
#[derive(PartialEq, Serialize)]
pub struct Link {
    /// The function and the spot in it, unless the page has no code for the place.
    pub to: Option<(usize, Spot)>,
    pub place: String,
    pub text: String,
}
