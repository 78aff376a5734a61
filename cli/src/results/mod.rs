//! Facts in the user's terms, as plain data that outlives the solver. It is the JSON format too.

mod detail;
mod text;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

pub use self::detail::{Detail, LinearConstraint, LinearTerm};
pub use self::text::Text;
use crate::{Fact, Names, Position, SourceLocation, Stop};

/// The version of the serialised form. Within one, fields and kinds are only ever added.
pub const FORMAT_VERSION: u32 = 1;

/// The new facts of a run, by function. It prints as `tarski analyze` does.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Results {
    /// The [`FORMAT_VERSION`] that they were made with.
    pub version: u32,
    /// Why the solver stopped. The facts hold in any case.
    pub stopped: Stopped,
    /// The functions that have new facts, in the order of the module.
    pub functions: Vec<FunctionResults>,
}

/// Why the solver stopped. It prints as it is serialised.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Stopped {
    /// It finished.
    Converged,
    /// Its budget was spent.
    Budget,
    /// It was cancelled.
    Cancelled,
}

impl From<Stop> for Stopped {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Converged => Self::Converged,
            Stop::Budget => Self::Budget,
            _ => Self::Cancelled,
        }
    }
}

impl std::fmt::Display for Stopped {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.serialize(f)
    }
}

/// A function, or a call in one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Place {
    /// Its [position name](Names).
    pub position: String,
    /// The function's demangled name.
    pub function: String,
    /// Where it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<SourceLocation>,
}

/// The new facts of one function.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct FunctionResults {
    /// The function.
    #[serde(flatten)]
    pub place: Place,
    /// Those that always hold, and then those of each context. Each group has the function's own
    /// facts, its parameters', its result's, and its instructions' in order.
    pub facts: Vec<Finding>,
}

/// Which of the seven kinds of position a fact is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Subject {
    /// A function.
    Function,
    /// A parameter.
    Argument,
    /// What a function returns.
    Return,
    /// An instruction, or another value.
    Value,
    /// A call.
    Call,
    /// What a call gives back.
    CallReturn,
    /// An operand of a call.
    CallArgument,
}

/// One fact.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Finding {
    /// The [name](Names) of its position, with its context.
    pub position: String,
    /// What kind of position that is.
    pub subject: Subject,
    /// The source variable that holds the value there.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variable: Option<String>,
    /// Where it was written.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub location: Option<SourceLocation>,
    /// The calls under which it holds, innermost first. With none it always holds.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub context: Vec<Place>,
    /// Its [kind](crate::Claim::kind).
    pub kind: String,
    /// What it says, for people.
    pub text: String,
    /// What it says, for programs.
    pub claim: Detail,
    /// Whether it was only found with [assumptions](Results::mark_assumed).
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub assumed: bool,
}

impl Place {
    fn new(names: &Names, position: Position) -> Self {
        Self {
            position: names.name(position),
            function: position.scope().map(|it| names.demangled(it).into()).unwrap_or_default(),
            location: names.location(position),
        }
    }
}

impl Finding {
    /// A fact in the user's terms.
    pub fn new(names: &Names, &Fact { position, ref claim }: &Fact) -> Self {
        let calls = names.calls(position).map(|it| Position::floating(it.caller, it.call.into()));
        Self {
            position: names.name(position),
            subject: match position {
                Position::Function(..) => Subject::Function,
                Position::Argument(..) => Subject::Argument,
                Position::Return(..) => Subject::Return,
                Position::Floating(..) => Subject::Value,
                Position::CallSite(_) => Subject::Call,
                Position::CallSiteReturn(_) => Subject::CallReturn,
                Position::CallSiteArgument(..) => Subject::CallArgument,
            },
            variable: names.variable(position).map(Into::into),
            location: names.location(position),
            context: calls.map(|call| Place::new(names, call)).collect(),
            kind: claim.kind().into(),
            text: names.wording(position, claim),
            claim: Detail::new(names, position, claim),
            assumed: false,
        }
    }
}

impl Results {
    /// Names and orders facts, such as those of [`Solution::facts`](crate::Solution::facts).
    pub fn new(names: &Names, facts: &[Fact], stop: Stop) -> Self {
        let mut facts: Vec<_> = facts.iter().collect();
        facts.par_sort_by_key(|fact| order(names, fact.position));
        let function = |facts: &[&Fact]| {
            let first = facts[0].position;
            FunctionResults {
                place: Place::new(names, first.scope().map_or(first, Position::function)),
                facts: facts.iter().map(|fact| Finding::new(names, fact)).collect(),
            }
        };
        let groups = facts.par_chunk_by(|a, b| a.position.scope() == b.position.scope());
        Self {
            version: FORMAT_VERSION,
            stopped: stop.into(),
            functions: groups.map(function).collect(),
        }
    }

    /// Every fact.
    pub fn facts(&self) -> impl Iterator<Item = &Finding> {
        self.functions.iter().flat_map(|function| &function.facts)
    }

    /// The facts at the position whose [name](Names::name) is exactly this.
    pub fn at(&self, position: &str) -> impl Iterator<Item = &Finding> {
        self.facts().filter(move |fact| fact.position == position)
    }

    /// Marks as [assumed](Finding::assumed) each fact that a run with no assumptions did not give.
    pub fn mark_assumed(&mut self, unassumed: &Self) {
        let certain: rustc_hash::FxHashSet<_> =
            unassumed.facts().map(|fact| (&fact.position, &fact.claim)).collect();
        for fact in self.functions.iter_mut().flat_map(|function| &mut function.facts) {
            fact.assumed = !certain.contains(&(&fact.position, &fact.claim));
        }
    }
}

fn order(names: &Names, position: Position) -> impl Ord + use<> {
    let rank = match position {
        Position::Function(..) => 0,
        Position::Argument(..) => 1,
        Position::Return(..) => 2,
        _ => 3,
    };
    (position.scope(), position.context(), rank, position.anchor(names.program()), position)
}
