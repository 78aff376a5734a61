//! The live calls that may enter a function, and what they pass.

use std::borrow::Cow;

use tarski_ir::{FunctionId, Location, MemoryEffects, Object, Position, Use, ValueFlags};
use tarski_lattice::{IntDomain, Integers};
use tarski_solver::{Calls, Context};

use super::{Abs, Instance};
use crate::positions::{place, scope};
use crate::reasons::{Cause, Fault, Via};
use crate::{Caller, Cx, Env, Values};

/// One live call that may enter a function.
#[derive(Debug)]
pub struct Entry<'v, 'e, D = Integers> {
    env: &'e Env,
    values: &'v Values<'e, D>,
    caller: Caller,
}

impl<'v, 'e, D: IntDomain> Entry<'v, 'e, D> {
    pub(crate) fn new(env: &'e Env, values: &'v Values<'e, D>, caller: Caller) -> Self {
        Self { env, values, caller }
    }

    /// The call, and how it reaches the function.
    pub fn caller(&self) -> Caller {
        self.caller
    }

    /// The caller's values.
    pub fn values(&self) -> &'v Values<'e, D> {
        self.values
    }

    /// The operand that becomes parameter `index`. A broker may pass something of its own.
    pub fn operand(&self, index: u32) -> Option<Use> {
        let site = self.caller.site();
        let operand = match self.caller {
            Caller::Callback(_, callback) => {
                let broker = self.env.program().function(self.env.program().callee(site)?);
                let callback = &broker.callbacks[callback];
                match callback.arguments.get(index as usize) {
                    Some(&argument) => argument?,
                    None => callback.passes_variadic.then(|| {
                        broker.parameters.len() as u32 + index - callback.arguments.len() as u32
                    })?,
                }
            }
            _ => index,
        };
        self.env.program().operand(site, operand).map(|_| Use { user: site.call, operand })
    }

    /// How the call stands to a function that it is listed as a caller of.
    #[inline]
    pub(crate) fn reach(&self, function: FunctionId) -> Reach {
        let (values, call) = (self.values, self.caller.site().call);
        let signature = || self.env.program().function(function).signature;
        match self.caller {
            _ if !values.is_live(call) => Reach::Never,
            Caller::Indirect(_)
                if values.callees(call).is_some_and(|to| !to.contains(&function)) =>
            {
                Reach::Never
            }
            Caller::Indirect(_)
                if values.body().call(call).is_none_or(|call| call.signature != signature()) =>
            {
                Reach::Mismatched
            }
            _ => Reach::Enters,
        }
    }

    /// The value that parameter `index` of `callee` gets, before the parameter's own attributes.
    pub(crate) fn passed(&self, callee: FunctionId, index: u32) -> Abs {
        let (program, site) = (self.env.program(), self.caller.site());
        let ty = program.function(callee).parameters[index as usize].ty;
        let Some(at) = self.operand(index) else { return Abs::TOP };
        let constrain =
            |value: Abs, attributes| value.constrained(attributes, &program.ty(ty).kind, false);
        let value = self.values.operand(at).into_owned();
        let at_call = self.env.value_attributes(Position::CallSiteArgument(site, at.operand));
        let at_callee = || self.env.operand_attributes(site, at.operand)[1];
        match self.caller {
            _ if at_call.flags.contains(ValueFlags::BY_VALUE) => Abs::TOP,
            Caller::Callback(..)
                if program.type_of(
                    site.caller,
                    self.values.body().operands(at.user)[at.operand as usize],
                ) != ty =>
            {
                Abs::TOP
            }
            Caller::Callback(..) if at_callee().flags.contains(ValueFlags::BY_VALUE) => Abs::TOP,
            // A broker may call later, when the caller's frame is gone.
            Caller::Callback(..) => {
                let value =
                    constrain(constrain(value, at_call), at_callee()).without_slots(&|_| true);
                // Naming an address in the callback would break a broker's promise to keep to `argmem`,
                // or to initialise or reach memory only through its operand.
                let is_limited = |memory: MemoryEffects| {
                    !memory.at(Location::Other).contains(memory.at(Location::Argument))
                };
                let keeps_to_arguments = is_limited(self.env.call_attributes(site).memory)
                    || (at_call.flags | at_callee().flags)
                        .intersects(ValueFlags::CLOBBERED | ValueFlags::NO_ALIAS)
                    || program.callee(site).is_some_and(|broker| {
                        is_limited(self.env.function_attributes(broker).memory)
                    });
                value.without_objects_if(&|object| {
                    keeps_to_arguments
                        && (matches!(object, Object::Symbol(_))
                            || object == Object::Null && self.env.may_access_null(ty))
                })
            }
            _ => constrain(value, at_call),
        }
    }
}

/// Whether a call enters a function.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// It is dead, or goes elsewhere.
    Never,
    /// It may, with another signature, so what it passes is not known.
    Mismatched,
    Enters,
}

/// The calls that may enter the function of `at` by the program's text, and the context that they
/// are made under. It is `None` if they are not all known.
#[inline]
pub(crate) fn listed_callers(env: &Env, at: Position) -> Option<(Cow<'_, [Caller]>, Context)> {
    match env.contexts().leave(at.context()) {
        Some((site, outer)) => Some((vec![Caller::Direct(site)].into(), outer)),
        None => Some((env.callers(scope(at))?.into(), Context::NONE)),
    }
}

/// Visits the live calls that may enter the function of `at` while `visit` asks for more, and says
/// whether all such calls are known.
pub(crate) fn entries<'a, 's, I: 'static>(
    cx: &mut Cx<'a, 's>,
    at: Position,
    mut visit: impl FnMut(&mut Cx<'a, 's>, &Entry<'_, 's>) -> bool,
) -> bool {
    let (env, function) = (cx.world(), scope(at));
    let Some((callers, outer)) = listed_callers(env, at) else {
        let what = "code that is not seen may call it";
        return !cx.is_obstacle(Position::function(function), what, Fault::UnseenCallers);
    };
    for callers in callers.chunk_by(|a, b| a.site().caller == b.site().caller) {
        let values =
            Instance::read::<I, Integers>(cx, Position::Function(callers[0].site().caller, outer));
        for &caller in callers {
            let entry = Entry { env, values: &values, caller };
            let here = place(caller.site().caller, caller.site().call);
            match entry.reach(function) {
                Reach::Never => {}
                Reach::Mismatched => {
                    if cx.is_obstacle(
                        here,
                        "it may be called with another signature",
                        Cause::IndirectCall,
                    ) {
                        return false;
                    }
                }
                Reach::Enters => {
                    cx.visit_with(here, "it is called", Via::Entry);
                    if !visit(cx, &entry) {
                        return true;
                    }
                }
            }
        }
    }
    true
}
