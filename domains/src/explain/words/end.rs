//! Where chains end.

use tarski_ir::{FunctionFlags, FunctionId, Linkage, Position};

use super::phrase::{Phrase, phrase};
use super::step::Step;
use crate::Env;
use crate::env::is_private;
use crate::positions::scope;
use crate::reasons::Cause;

/// A change to the run that takes a [`Cause`] away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Remedy {
    /// State the attributes of this declaration, or link its definition in.
    Assume(FunctionId),
    /// [`Analysis::whole_program`](crate::Analysis::whole_program), if that is true.
    WholeProgram,
    /// A larger [`Analysis::budget`](crate::Analysis::budget).
    Budget,
    /// A larger [`Analysis::max_values`](crate::Analysis::max_values).
    MaxValues,
    /// [`Analysis::context`](crate::Analysis::context), which keeps a function's calls apart.
    Context,
    /// Take `optnone` off.
    Optimize,
}

/// The last step of a chain.
pub(in crate::explain) struct End {
    pub step: Step,
    pub cause: Cause,
    pub remedy: Option<Remedy>,
}

impl End {
    pub fn new(cause: Cause, place: Position, phrase: impl Into<Phrase>) -> Self {
        Self { step: Step::new(place, phrase), cause, remedy: None }
    }

    pub fn with_remedy(self, remedy: impl Into<Option<Remedy>>) -> Self {
        Self { remedy: remedy.into(), ..self }
    }

    pub fn stopped(place: Position) -> Self {
        Self::new(Cause::Stopped, place, "the run stopped before this was settled")
            .with_remedy(Remedy::Budget)
    }

    /// The value analysis passed over the function of `at` as often as it may.
    pub fn limited(at: Position) -> Self {
        let text = " was analysed as often as a function of its size may be, and had not settled";
        Self::new(
            Cause::Limit,
            Position::Function(scope(at), at.context()),
            phrase![scope(at), text],
        )
    }

    pub fn unasked(place: Position) -> Self {
        Self::new(Cause::Unasked, place, "this run did not solve it")
    }

    /// Other modules may do something that a whole program would rule out.
    pub fn exported(env: &Env, place: Position, phrase: Phrase) -> Self {
        Self::new(Cause::Exported, place, phrase)
            .with_remedy(env.settings.exports.is_none().then_some(Remedy::WholeProgram))
    }

    /// Why callers cannot rely on the body of a function, if they cannot.
    pub fn inexact(env: &Env, id: FunctionId) -> Option<Self> {
        if env.is_exact(id) {
            return None;
        }
        let function = env.program().function(id);
        let end = |cause, text| Self::new(cause, Position::function(id), phrase![id, text]);
        let flags = env.function_attributes(id).flags;
        Some(match function.linkage {
            _ if function.intrinsic.is_some() => {
                end(Cause::Unmodelled, " is an intrinsic whose attributes say no more")
            }
            _ if function.body().is_none() => {
                end(Cause::Declaration, " has no body, and its declaration says no more")
                    .with_remedy(Remedy::Assume(id))
            }
            _ if flags.contains(FunctionFlags::OPT_NONE) => {
                end(Cause::Unanalyzed, " is `optnone`, so it is not analysed")
                    .with_remedy(Remedy::Optimize)
            }
            _ if !env.is_analyzed(id) => {
                end(Cause::Unanalyzed, " is naked or a coroutine, so it is not analysed")
            }
            _ if flags.contains(FunctionFlags::LOADER_REPLACEABLE) => end(
                Cause::Replaceable,
                " is `noipa`, or may be replaced by another definition when loading",
            ),
            _ if env.is_final(function.linkage) => {
                end(Cause::Unmodelled, " may return twice, which its body does not show")
            }
            Linkage::Equivalent | Linkage::Replaceable => {
                end(Cause::Replaceable, " may be replaced by another definition when linking")
                    .with_remedy(Remedy::WholeProgram)
            }
            _ => end(Cause::Replaceable, " is only a copy of a definition in another module"),
        })
    }

    /// Why the calls to a function are not all known.
    pub fn unseen_callers(env: &Env, id: FunctionId) -> Self {
        let (function, place) = (env.program().function(id), Position::function(id));
        if !is_private(env, tarski_ir::Symbol::Function(id)) {
            let end = Self::exported(env, place, phrase![id, " may be called from other modules"]);
            let remedy = end
                .remedy
                .filter(|_| *function.name != *b"main" && !function.is_implicitly_exported);
            return end.with_remedy(remedy);
        }
        Self::inexact(env, id).unwrap_or_else(|| {
            let text = " goes where it is not followed, so unseen code may call it";
            Self::new(Cause::Escape, place, phrase!["the address of ", id, text])
        })
    }
}
