//! The places in a program that a fact can be about.

use std::fmt::Debug;
use std::hash::Hash;

use crate::Context;

/// What an identifier of an IR must be able to do.
pub trait Id: Copy + Ord + Hash + Debug + Send + Sync + 'static {}

impl<T: Copy + Ord + Hash + Debug + Send + Sync + 'static> Id for T {}

/// The identifier types of an IR. With ids of four bytes, a [`Position`] takes sixteen.
pub trait Ids: Id {
    /// Names a function.
    type Function: Id;
    /// Names a value, given the function that it is in, if any.
    type Value: Id;
    /// Names a call, given the function that it is in.
    type Call: Id;
}

/// One call in one function.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Site<I: Ids> {
    /// The function that makes the call.
    pub caller: I::Function,
    /// The call.
    pub call: I::Call,
}

/// A place that a fact can be about. Equality and hashing include the context.
///
/// The three call-site kinds have no context. Under a context, a nested call's result and operands
/// are floating positions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Position<I: Ids> {
    /// A function as a whole.
    Function(I::Function, Context),
    /// What a function returns.
    Return(I::Function, Context),
    /// A function's parameter, counted from zero.
    Argument(I::Function, u32, Context),
    /// A value in a function, or outside all functions, as a global is.
    Floating(Option<I::Function>, I::Value, Context),
    /// A call as a whole.
    CallSite(Site<I>),
    /// What a call gives back.
    CallSiteReturn(Site<I>),
    /// An operand of a call, counted from zero.
    CallSiteArgument(Site<I>, u32),
}

/// What positions need to know about the calls of a program.
pub trait Calls<I: Ids> {
    /// The function that `site` calls, if it is named there and called with its own signature.
    fn callee(&self, site: Site<I>) -> Option<I::Function>;
    /// The value that `site` passes as operand `index`.
    fn operand(&self, site: Site<I>, index: u32) -> Option<I::Value>;
    /// The value that `site` gives back.
    fn result(&self, site: Site<I>) -> I::Value;
    /// The value of a function's parameter, if it has so many.
    fn parameter(&self, function: I::Function, index: u32) -> Option<I::Value>;
    /// The function and parameter that a broker, such as `pthread_create`, hands an operand on to.
    fn callback_parameter(&self, _site: Site<I>, _index: u32) -> Option<(I::Function, u32)> {
        None
    }
}

impl<I: Ids> Position<I> {
    /// A function, under no context.
    pub fn function(function: I::Function) -> Self {
        Self::Function(function, Context::NONE)
    }

    /// What a function returns, under no context.
    pub fn returned(function: I::Function) -> Self {
        Self::Return(function, Context::NONE)
    }

    /// A parameter, under no context.
    pub fn argument(function: I::Function, index: u32) -> Self {
        Self::Argument(function, index, Context::NONE)
    }

    /// A value in a function, under no context.
    pub fn floating(function: I::Function, value: I::Value) -> Self {
        Self::Floating(Some(function), value, Context::NONE)
    }

    /// A value that belongs to no function.
    pub fn global(value: I::Value) -> Self {
        Self::Floating(None, value, Context::NONE)
    }

    /// The function that the position lies in. For a call-site kind that is the caller.
    #[inline]
    pub fn scope(self) -> Option<I::Function> {
        match self {
            Self::Function(function, _)
            | Self::Return(function, _)
            | Self::Argument(function, ..) => Some(function),
            Self::Floating(scope, ..) => scope,
            Self::CallSite(site) | Self::CallSiteReturn(site) | Self::CallSiteArgument(site, _) => {
                Some(site.caller)
            }
        }
    }

    /// The calls through which the scope was entered.
    #[inline]
    pub fn context(self) -> Context {
        match self {
            Self::Function(_, context)
            | Self::Return(_, context)
            | Self::Argument(_, _, context)
            | Self::Floating(_, _, context) => context,
            _ => Context::NONE,
        }
    }

    /// The same place under another context. A call-site kind is given back as it is.
    #[inline]
    pub fn under(mut self, new: Context) -> Self {
        if let Self::Function(_, context)
        | Self::Return(_, context)
        | Self::Argument(_, _, context)
        | Self::Floating(_, _, context) = &mut self
        {
            *context = new;
        }
        self
    }

    /// The call that a call-site kind belongs to.
    pub fn site(self) -> Option<Site<I>> {
        match self {
            Self::CallSite(site) | Self::CallSiteReturn(site) | Self::CallSiteArgument(site, _) => {
                Some(site)
            }
            _ => None,
        }
    }

    /// The value that the position hangs on: for every call-site kind, the call.
    pub fn anchor(self, program: &impl Calls<I>) -> Option<I::Value> {
        self.site().map(|site| program.result(site)).or_else(|| self.value(program))
    }

    /// The value that the position is about.
    pub fn value(self, program: &impl Calls<I>) -> Option<I::Value> {
        match self {
            Self::Argument(function, index, _) => program.parameter(function, index),
            Self::Floating(_, value, _) => Some(value),
            Self::CallSiteReturn(site) => Some(program.result(site)),
            Self::CallSiteArgument(site, index) => program.operand(site, index),
            Self::Function(..) | Self::Return(..) | Self::CallSite(_) => None,
        }
    }

    /// The parameter that the position is, or is passed to. A callback's comes before the broker's.
    pub fn parameter(self, program: &impl Calls<I>) -> Option<(I::Function, u32)> {
        match self {
            Self::Argument(function, index, _) => Some((function, index)),
            Self::CallSiteArgument(site, index) => {
                program.callback_parameter(site, index).or_else(|| {
                    let callee = program.callee(site)?;
                    program.parameter(callee, index).map(|_| (callee, index))
                })
            }
            _ => None,
        }
    }

    /// The function that a call-site kind leads into, through a callback too.
    pub fn callee(self, program: &impl Calls<I>) -> Option<I::Function> {
        let site = self.site()?;
        self.parameter(program).map(|(function, _)| function).or_else(|| program.callee(site))
    }

    /// The positions whose facts hold here too.
    ///
    /// The solver never looks at them: a deduction that wants their facts reads them itself. Take
    /// only what is *known* there, or a parameter and its call sites would prove each other.
    pub fn subsuming(self, program: &impl Calls<I>) -> Vec<Self> {
        let callee = self.site().and_then(|site| program.callee(site));
        let wider = match self {
            Self::Function(..) | Self::Floating(..) => [None; 3],
            Self::Return(function, _) | Self::Argument(function, ..) => {
                [Some(Self::function(function)), None, None]
            }
            Self::CallSite(_) => [callee.map(Self::function), None, None],
            Self::CallSiteReturn(site) => {
                [callee.map(Self::returned), callee.map(Self::function), Some(Self::CallSite(site))]
            }
            Self::CallSiteArgument(site, index) => [
                callee
                    .filter(|&callee| program.parameter(callee, index).is_some())
                    .map(|callee| Self::argument(callee, index)),
                callee.map(Self::function),
                program.operand(site, index).map(|value| Self::floating(site.caller, value)),
            ],
        };
        let without_context = (self.context() != Context::NONE).then(|| self.under(Context::NONE));
        without_context.into_iter().chain(wider.into_iter().flatten()).collect()
    }
}
