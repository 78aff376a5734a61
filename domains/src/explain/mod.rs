//! Says why a fact holds, and what lost one that fails.
//!
//! A kind that is a deduction of its own is explained by running its update again. The kinds that
//! the value analysis gives share one table for each function, so those tables are walked backwards.
//! Ordinary runs pay for neither.

mod blockers;
mod catalogue;
mod cause;
mod chain;
mod deduced;
mod goal;
mod graph;
mod liveness;
mod loads;
mod lost;
mod phrase;
mod questions;
mod sources;
mod support;
mod tables;
mod values;

use tarski_ir::Position;

pub use blockers::Blocker;
pub use cause::{Cause, Remedy};
pub use graph::{Dependencies, Edge, Node};
pub use phrase::{Name, Phrase};

use crate::{Error, Solution};
use cause::End;
use tables::Tables;

/// One line of an explanation.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// Where it happens.
    pub place: Position,
    /// What happens there.
    pub phrase: Phrase,
}

impl Step {
    fn new(place: Position, phrase: impl Into<Phrase>) -> Self {
        Self { place, phrase: phrase.into() }
    }
}

/// Why one kind of fact holds or fails at one position.
///
/// A fact may hold and still have a chain, which then says why it is no stronger.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The kind of fact.
    pub kind: &'static str,
    /// What it is about.
    pub position: Position,
    /// Whether anything of that kind is known there.
    pub holds: bool,
    /// What is known, or what could not be ruled out.
    pub verdict: Phrase,
    /// What the fact rests on, if it holds.
    pub support: Vec<Step>,
    /// The way from the position to what lost the fact, which is the last step.
    pub chain: Vec<Step>,
    /// What sort of thing the last step is. There is one exactly if there is a chain.
    pub cause: Option<Cause>,
    /// What would take that cause away. Another may then come to light.
    pub remedy: Option<Remedy>,
}

/// An explanation without its question.
struct Answer {
    verdict: Phrase,
    support: Vec<Step>,
    loss: Option<Loss>,
    holds: bool,
}

struct Loss {
    steps: Vec<Step>,
    end: End,
}

impl Loss {
    fn after(mut self, first: Step) -> Self {
        self.steps.insert(0, first);
        self
    }
}

impl From<End> for Loss {
    fn from(end: End) -> Self {
        Self { steps: Vec::new(), end }
    }
}

impl Answer {
    /// A fact rests on no more steps than this, and the rest are counted.
    const MAX_SUPPORT: usize = 8;

    fn holds(verdict: Phrase, mut support: Vec<Step>) -> Self {
        support.dedup();
        if support.len() > Self::MAX_SUPPORT {
            let rest = support.len() + 1 - Self::MAX_SUPPORT;
            support.truncate(Self::MAX_SUPPORT);
            support[Self::MAX_SUPPORT - 1].phrase = format!("and {rest} more, from here on").into();
        }
        Self { verdict, support, loss: None, holds: true }
    }

    fn fails(verdict: Phrase, loss: impl Into<Loss>) -> Self {
        Self { verdict, support: Vec::new(), loss: Some(loss.into()), holds: false }
    }
}

impl Solution {
    /// Why a [kind](crate::Analysis::kinds) of fact holds or fails at a position.
    ///
    /// It explains what was solved. Where the run reports no facts, as at an operand of a call,
    /// [`ask_kind`](Self::ask_kind) first.
    ///
    /// ```
    /// use std::sync::Arc;
    /// use tarski_domains::Analysis;
    /// use tarski_domains::explain::{Cause, Remedy};
    /// use tarski_ir::{BodyBuilder, Function, Op, Position, ProgramBuilder, Type, Value};
    ///
    /// let mut program = ProgramBuilder::new(64);
    /// let (byte, void) = (program.intern_type(Type::integer(8)), program.intern_type(Type::VOID));
    /// let identity = program.add_function(Function::new(*b"identity", byte, &[byte]));
    /// let mut body = BodyBuilder::default();
    /// body.push(Op::Return, void, [Value::argument(0)]);
    /// body.end_block([]);
    /// program.define(identity, body.finish());
    ///
    /// let solution = Analysis::standard().run(Arc::new(program.finish()))?;
    /// let why = solution.explain("range", Position::returned(identity))?;
    /// assert_eq!((why.cause, why.remedy), (Some(Cause::Exported), Some(Remedy::WholeProgram)));
    /// # Ok::<(), tarski_domains::Error>(())
    /// ```
    pub fn explain(&self, kind: &str, at: Position) -> Result<Explanation, Error> {
        let kind = self.check_question(kind, at)?;
        self.answer(kind, at)
    }

    fn answer(&self, kind: &'static str, at: Position) -> Result<Explanation, Error> {
        let tables = Tables::new(self, self.env.standard());
        let domain = crate::value_facts::domain(&self.env, kind);
        let answer = match (liveness::of_dead(tables, at), domain, self.deduction_key(kind, at)) {
            (Some(dead), ..) => dead,
            (_, Some(domain), _) => {
                values::explain_domain(Tables::new(self, domain.instance), kind, at)
            }
            (.., Some(key)) if !values::is_shown(tables, kind, at) => deduced::explain(self, key)?,
            _ => values::explain(tables, kind, at),
        };
        let Answer { verdict, support, loss, holds } = answer;
        let (chain, cause, remedy) = match loss {
            Some(Loss { mut steps, end }) => {
                steps.push(end.step);
                steps.dedup();
                (steps, Some(end.cause), end.remedy)
            }
            None => (Vec::new(), None, None),
        };
        Ok(Explanation { kind, position: at, holds, verdict, support, chain, cause, remedy })
    }
}
