//! The live calls that may enter a function, and what they pass.

use tarski_ir::{FunctionId, Location, MemoryEffects, Object, Position, Symbol, Use};
use tarski_lattice::{IntDomain, Integers};
use tarski_solver::{Calls, Context};

use crate::queries::{place, scope};
use crate::values::{Abs, Instance};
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
            _ if at_call.flags.contains(tarski_ir::ValueFlags::BY_VALUE) => Abs::TOP,
            Caller::Callback(..)
                if program.type_of(
                    site.caller,
                    self.values.body().operands(at.user)[at.operand as usize],
                ) != ty =>
            {
                Abs::TOP
            }
            Caller::Callback(..) if at_callee().flags.contains(tarski_ir::ValueFlags::BY_VALUE) => {
                Abs::TOP
            }
            // A broker may call later, when the caller's frame is gone.
            Caller::Callback(..) => {
                let value =
                    constrain(constrain(value, at_call), at_callee()).without_slots(&|_| true);
                // Naming a global in the callback would break a broker's promise to keep to `argmem`,
                // or to initialise memory through its operand.
                let is_limited = |memory: MemoryEffects| {
                    !memory.at(Location::Other).contains(memory.at(Location::Argument))
                };
                let keeps_to_arguments = is_limited(self.env.call_attributes(site).memory)
                    || (at_call.flags | at_callee().flags)
                        .contains(tarski_ir::ValueFlags::CLOBBERED)
                    || program.callee(site).is_some_and(|broker| {
                        is_limited(self.env.function_attributes(broker).memory)
                    });
                value.without_objects_if(&|object| {
                    keeps_to_arguments && matches!(object, Object::Symbol(Symbol::Global(_)))
                })
            }
            _ => constrain(value, at_call),
        }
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
    let only =
        env.contexts().leave(at.context()).map(|(site, outer)| ([Caller::Direct(site)], outer));
    let Some((callers, outer)) = only
        .as_ref()
        .map(|(only, outer)| (&only[..], *outer))
        .or_else(|| Some((env.callers(function)?, Context::NONE)))
    else {
        cx.blame(Position::function(function), "code that is not seen may call it");
        return false;
    };
    for callers in callers.chunk_by(|a, b| a.site().caller == b.site().caller) {
        let values =
            Instance::read::<I, Integers>(cx, Position::Function(callers[0].site().caller, outer));
        for &caller in callers.iter().filter(|caller| values.is_live(caller.site().call)) {
            let site = caller.site();
            if let Caller::Indirect(_) = caller {
                if values.callees(site.call).is_some_and(|callees| !callees.contains(&function)) {
                    continue;
                }
                if values
                    .body()
                    .call(site.call)
                    .is_none_or(|call| call.signature != env.program().function(function).signature)
                {
                    cx.blame(
                        place(site.caller, site.call),
                        "it may be called with another signature",
                    );
                    return false;
                }
            }
            cx.visit(place(site.caller, site.call), "it is called");
            if !visit(cx, &Entry { env, values: &values, caller }) {
                return true;
            }
        }
    }
    true
}
