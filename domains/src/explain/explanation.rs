//! Answers one question, in the way that suits its kind.

use tarski_ir::Position;

use super::words::{Answer, Loss, Phrase, Remedy, Step};
use super::{deduced, values};
use crate::reasons::Cause;
use crate::{Error, Solution};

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

    pub(super) fn answer(&self, kind: &'static str, at: Position) -> Result<Explanation, Error> {
        let key = self.deduction_key(kind, at);
        let answer = match (values::explain(self, kind, key, at), key) {
            (Some(answer), _) => answer,
            (None, key) => deduced::explain(self, key.expect("any other kind is a deduction"))?,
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
