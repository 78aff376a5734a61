use tarski_ir::{
    Access, Constant, Location, MemoryEffects, MemoryOp, Object, Ordering, Symbol, TailCall,
    TypeKind, Use,
};
use tarski_solver::Context;

use super::prelude::*;
use super::{PointerAccess, Returned};
use crate::memory::Footprint;
use crate::pointers::{Origin, origins};
use crate::queries::join_over;

/// `memory(...)`: what the function or call may read and write, by location.
///
/// Its own stack slots, and reading what is never written, are no effect. A pointer of unknown
/// origin may be based on an argument, and so may whatever a callee reaches by itself.
#[derive(Debug)]
pub struct Memory;

const fn shared(access: Access) -> MemoryEffects {
    MemoryEffects::only(Location::Other, access).with(Location::Errno, access)
}

const fn unknown(access: Access) -> MemoryEffects {
    shared(access).with(Location::Argument, access)
}

const VOLATILE: MemoryEffects = MemoryEffects::only(Location::Inaccessible, Access::all());

impl Deduction<Env> for Memory {
    type Value = MemoryEffects;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<MemoryEffects> {
        match at {
            Position::Function(function, _) if env.is_exact(function) => {
                State::new(env.function_attributes(function).memory, MemoryEffects::NONE)
            }
            Position::Function(function, _) => {
                State::fixed(env.function_attributes(function).memory)
            }
            Position::CallSite(site) => {
                State::new(env.call_attributes(site).memory, MemoryEffects::NONE)
            }
            _ => State::fixed(MemoryEffects::ANY),
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> MemoryEffects {
        let env = cx.world();
        if let Some(site) = at.site() {
            let values = cx.values(at);
            return Self::of_call(cx, &values, site);
        }
        let function = env.program().function(scope(at));
        let has_pointers = function.is_variadic
            || function.parameters.iter().any(|parameter| may_hold_pointer(env, parameter.ty));
        let possible = env.function_attributes(scope(at)).memory
            & MemoryEffects::ANY.with(
                Location::Argument,
                if has_pointers { Access::all() } else { Access::empty() },
            );
        let is_reserved = |parameter: &tarski_ir::Parameter| {
            env.program()
                .value_attributes(parameter.attributes)
                .flags
                .contains(ValueFlags::RESERVED)
        };
        let mut effects = MemoryEffects::only(
            Location::Argument,
            if function.parameters.iter().any(is_reserved) {
                Access::all()
            } else {
                Access::empty()
            },
        );
        cx.all_instructions(at, |cx, values, inst| {
            let more = of_instruction(cx, values, inst, effects) & possible;
            if more | effects != effects && values.body().call(inst).is_none() {
                cx.blame_with(
                    place(values.function(), inst),
                    "it accesses memory",
                    Fault::Accesses,
                );
            }
            effects |= more;
            effects != possible
        });
        // To lack argument memory says nothing of a function with no pointer arguments.
        if !has_pointers && effects == MemoryEffects::ANY.with(Location::Argument, Access::empty())
        {
            MemoryEffects::ANY
        } else {
            effects
        }
    }

    fn describe(&self, effects: &MemoryEffects) -> String {
        effects.to_string()
    }
}

impl Memory {
    /// The effects of a call, in the callee's terms.
    pub(crate) fn of_call(cx: &mut Cx, values: &Values, site: Site) -> MemoryEffects {
        let env = cx.world();
        let volatile = if env.is_volatile_transfer(site) { VOLATILE } else { MemoryEffects::NONE };
        env.call_attributes(site).memory
            & join_over::<Self>(cx, values, Position::CallSite(site), Context::NONE)
                .unwrap_or(MemoryEffects::ANY)
            | volatile
    }
}

fn may_hold_pointer(env: &Env, ty: tarski_ir::TypeId) -> bool {
    !matches!(env.program().ty(ty).kind, TypeKind::Int(_) | TypeKind::Float(_))
}

/// What an instruction adds to the effects found `so_far`.
#[inline]
fn of_instruction<'s>(
    cx: &mut Cx<'_, 's>,
    values: &Values<'s>,
    inst: InstId,
    so_far: MemoryEffects,
) -> MemoryEffects {
    let env = cx.world();
    let through = |cx: &mut Cx<'_, 's>, operand: u32, access: Access| match unknown(access) | so_far
        == so_far
    {
        true => MemoryEffects::NONE,
        false => of_pointer(cx, values, Use { user: inst, operand }, access),
    };
    let mut accessing = |op: MemoryOp, operand: u32, access: Access| {
        // An ordered access must not be moved or merged as a plain one may.
        let access = if op.is_volatile || op.ordering > Ordering::Unordered {
            Access::all()
        } else {
            access
        };
        through(cx, operand, access) | if op.is_volatile { VOLATILE } else { MemoryEffects::NONE }
    };
    match values.body().inst(inst).op {
        op if env.admits_other_threads(op) => MemoryEffects::ANY,
        Op::Load(op, _) => accessing(op, 0, Access::READ),
        Op::Store(op) => accessing(op, 1, Access::WRITE),
        Op::AtomicUpdate(op) => accessing(op, 0, Access::all()),
        Op::VaArg => unknown(Access::all()),
        Op::Fence(_) | Op::Unknown | Op::UnknownTerminator => MemoryEffects::ANY,
        Op::Call(_) | Op::Invoke(_) => {
            let site = Site { caller: values.function(), call: inst };
            let callee = Memory::of_call(cx, values, site);
            let mut effects = callee.with(Location::Argument, callee.at(Location::Other));
            // A variadic function hands its own unnamed operands on to a `musttail` call.
            if env.program().function(site.caller).is_variadic
                && values.body().call(inst).is_some_and(|call| call.tail == TailCall::Must)
            {
                effects |= MemoryEffects::only(Location::Argument, callee.at(Location::Argument));
            }
            for (operand, &value) in (0..).zip(values.body().arguments(inst)) {
                if may_hold_pointer(env, env.program().type_of(site.caller, value)) {
                    let [at_call, at_callee] = env.operand_attributes(site, operand);
                    let is_copied =
                        (at_call.flags | at_callee.flags).contains(ValueFlags::BY_VALUE);
                    // A parameter is `readonly` even if it is loaded from in order.
                    let all = callee.at(Location::Argument);
                    let limited = |own: Access| {
                        if own.is_empty() || !env.may_order(site) { all & own } else { all }
                    };
                    let declared = limited(at_call.access & at_callee.access);
                    let mut more =
                        through(cx, operand, if is_copied { Access::READ } else { declared });
                    // The callee's effects lump its parameters together.
                    if !is_copied && more | effects | so_far != effects | so_far {
                        let own = declared
                            & limited(PointerAccess::of_operand(cx, values, site, operand));
                        if own != declared {
                            more = through(cx, operand, own);
                        }
                    }
                    effects |= more;
                }
            }
            effects
        }
        _ => MemoryEffects::NONE,
    }
}

fn of_pointer<'s>(
    cx: &mut Cx<'_, 's>,
    values: &Values<'s>,
    at: Use,
    access: Access,
) -> MemoryEffects {
    let env = cx.world();
    let is_unwritten = |object: Object| match object {
        Object::Symbol(Symbol::Global(global)) => {
            env.program().global(global).is_constant
                || Footprint::of(env, object).is_some_and(|footprint| footprint.groups.is_empty())
        }
        _ => false,
    };
    let value = values.operand(at);
    let targets = value.certain().and_then(|set| set.as_pointer().targets());
    if access == Access::READ
        && targets.is_some_and(|targets| targets.iter().all(|target| is_unwritten(target.object)))
    {
        return MemoryEffects::NONE;
    }
    let pointer = values.body().operands(at.user)[at.operand as usize];
    let is_own = |object| match object {
        Object::Stack(owner, _) => {
            owner == values.function() && env.heap().is_some_and(|it| !it.may_recurse(env, owner))
        }
        _ => access == Access::READ && is_unwritten(object),
    };
    if env.heap().is_some_and(|heap| heap.keeps_to(values.function(), pointer, is_own)) {
        return MemoryEffects::NONE;
    }
    origins(values, pointer, |call| Returned::operand(cx, values, call)).into_iter().fold(
        MemoryEffects::NONE,
        |effects, origin| {
            effects
                | match origin {
                    Origin::Slot(_) => MemoryEffects::NONE,
                    Origin::Argument(index)
                        if env.is_pointer(Position::argument(values.function(), index)) =>
                    {
                        MemoryEffects::only(Location::Argument, access)
                    }
                    Origin::Constant(constant) => match *env.program().constant(constant) {
                        Constant::Undef | Constant::Poison => MemoryEffects::NONE,
                        Constant::Address(Symbol::Global(global), _)
                            if env.program().global(global).is_constant =>
                        {
                            MemoryEffects::NONE
                        }
                        Constant::Address(..) => shared(access),
                        _ if env.program().ty(env.program().constant_type(constant)).kind
                            == TypeKind::Opaque =>
                        {
                            MemoryEffects::NONE
                        }
                        _ => unknown(access),
                    },
                    Origin::Call(call)
                        if env.allocation(Site { caller: values.function(), call }).is_some() =>
                    {
                        shared(access)
                    }
                    _ => unknown(access),
                }
        },
    )
}

impl BuiltIn for Memory {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::Memory,
        about: About::Code,
        fails: "may read and write any memory",
        is_expected: true,
    };
    const BASIS: &str = "its own accesses stay within that";
    const STAGE: Stage = Stage::Effects;
    const REWRITE: Rewrite = Rewrite::Attribute;
}

impl Report for Memory {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        function_itself(function)
    }

    fn claim(_: &Solution, _: Position, effects: &MemoryEffects) -> Option<Claim> {
        Some(Claim::Memory(*effects))
    }
}
