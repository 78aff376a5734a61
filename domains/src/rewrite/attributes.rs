//! Writes facts into a function, and weakens the attributes that a replacement breaks.

use tarski_ir::{
    Access, AllocKind, Captures, Claim, Edit, Fact, FunctionId, Literal, Location, MemoryEffects,
    Object, Position, TypeKind, Value, ValueFlags,
};
use tarski_solver::Context;

use super::replacement;
use crate::deductions::{HeapToStack, Returned};
use crate::memory::TouchKind;
use crate::{Solution, Values};

pub(super) fn state_facts(solution: &Solution, values: &Values, edits: &mut Vec<Edit>) {
    let (env, function) = (solution.env(), values.function());
    let declared = env.function_attributes(function).memory;
    let mut memory = declared;
    for Fact { position, claim } in solution.facts_under(function, Context::NONE, false) {
        match (position, claim) {
            (_, Claim::Memory(effects)) => memory = effects,
            (Position::Floating(_, store, _), Claim::DeadStore) => {
                edits.extend(store.as_inst().map(Edit::Delete))
            }
            (Position::CallSite(site), Claim::FitsOnStack(_)) => {
                let Some(((size, align_log2), footprint)) = HeapToStack::layout(env, site)
                    .zip(env.footprint(Object::Heap(function, site.call)))
                else {
                    continue;
                };
                let is_zeroed = env
                    .allocation(site)
                    .is_some_and(|attributes| attributes.alloc_kind.contains(AllocKind::ZEROED));
                edits.push(Edit::MoveToStack {
                    allocation: site.call,
                    size,
                    align_log2,
                    is_zeroed,
                });
                edits.extend(
                    footprint
                        .touches
                        .iter()
                        .filter(|touch| touch.kind == TouchKind::Free)
                        .map(|touch| Edit::Delete(touch.inst)),
                );
            }
            (Position::Floating(..), _) => {}
            (position, claim) => {
                edits.extend(claim.is_attribute().then_some(Edit::SetAttribute(position, claim)))
            }
        }
    }
    if loses_an_argument(solution, function) {
        memory = with_globals(memory);
    }
    if solution.analysis.reports("constant") && env.is_exact(function) {
        state_unused(solution, values, &mut memory, edits);
    }
    if memory != declared {
        edits.push(write_memory(Position::function(function), memory));
    }
}

/// Nothing is done with a pointer argument that is replaced.
fn state_unused(
    solution: &Solution,
    values: &Values,
    memory: &mut MemoryEffects,
    edits: &mut Vec<Edit>,
) {
    let (env, function) = (solution.env(), values.function());
    let signature = env.program().function(function);
    let (mut is_any_replaced, mut is_any_kept) = (false, signature.is_variadic);
    for (index, parameter) in (0..).zip(&signature.parameters) {
        let at = Position::argument(function, index);
        let is_replaced =
            env.is_pointer(at) && replacement(env, values, Value::argument(index)).is_some();
        if !is_replaced
            || env
                .value_attributes(at)
                .flags
                .intersects(ValueFlags::WRITABLE | ValueFlags::CLOBBERED)
            || solution.get::<Returned>(at).holds()
        {
            is_any_kept |= !matches!(
                env.program().ty(parameter.ty).kind,
                TypeKind::Int(_) | TypeKind::Float(_)
            );
            continue;
        }
        is_any_replaced = true;
        for claim in
            [Claim::Access(Access::empty()), Claim::Captures(Captures::NONE), Claim::NoFree]
        {
            edits.retain(|edit| !matches!(edit, Edit::SetAttribute(position, old) if *position == at && old.kind() == claim.kind()));
            edits.extend(
                solution.analysis.reports(claim.kind()).then_some(Edit::SetAttribute(at, claim)),
            );
        }
    }
    if is_any_replaced
        && !is_any_kept
        && solution.analysis.reports("memory")
        && with_globals(*memory) != MemoryEffects::ANY
    {
        *memory = with_globals(*memory).with(Location::Argument, Access::empty());
    }
}

/// A call's own `memory` attribute breaks as its callee's does.
pub(super) fn weaken_call_sites(solution: &Solution, values: &Values, edits: &mut Vec<Edit>) {
    for site in values.live_calls() {
        let declared = solution.env().call_attributes(site).memory;
        if with_globals(declared) != declared
            && values.callees(site.call).is_none_or(|callees| {
                callees.iter().any(|&callee| loses_an_argument(solution, callee))
            })
        {
            let is_ours = values.callees(site.call).is_some()
                || values
                    .body()
                    .operands(site.call)
                    .last()
                    .is_some_and(|callee| callee.as_const().is_none());
            edits.extend(
                is_ours.then(|| write_memory(Position::CallSite(site), with_globals(declared))),
            );
        }
    }
}

/// Whether a pointer argument is replaced by a global, which is then no longer argument memory.
fn loses_an_argument(solution: &Solution, function: FunctionId) -> bool {
    let env = solution.env();
    solution.analysis.reports("constant")
        && env.is_analyzed(function)
        && {
            let values = solution.values(Position::function(function));
            let is_variable = |literal| matches!(literal, Literal::Address(tarski_ir::Symbol::Global(global), _) if !env.program().global(global).is_constant);
            (0..env.program().function(function).parameters.len() as u32).any(|index| {
                replacement(env, &values, Value::argument(index)).is_some_and(is_variable)
            })
        }
}

fn with_globals(memory: MemoryEffects) -> MemoryEffects {
    let access = memory.at(Location::Argument);
    memory
        | MemoryEffects::only(Location::Other, access)
        | MemoryEffects::only(Location::Errno, access)
}

fn write_memory(position: Position, memory: MemoryEffects) -> Edit {
    if memory == MemoryEffects::ANY {
        Edit::RemoveAttribute(position, Claim::Memory(memory))
    } else {
        Edit::SetAttribute(position, Claim::Memory(memory))
    }
}
