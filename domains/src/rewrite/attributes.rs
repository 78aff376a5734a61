//! Writes facts into a function.

use tarski_ir::{
    Access, Captures, Claim, Edit, Fact, Location, MemoryEffects, Position, TypeKind, Value,
    ValueFlags,
};
use tarski_solver::Context;

use super::arguments::{lost_parameters, with_globals, write_memory};
use super::replacement;
use crate::catalogue::DEDUCED;
use crate::deductions::Returned;
use crate::kinds::Rewrite;
use crate::{Solution, Values};

/// How many parameters of a function get attributes. For each that is added, LLVM makes and keeps a
/// copy of the list of all of them.
const MAX_PARAMETERS: u32 = 256;

pub(super) fn state_facts(solution: &Solution, values: &Values, edits: &mut Vec<Edit>) {
    let (env, function) = (solution.env(), values.function());
    let declared = env.function_attributes(function).memory;
    let facts = solution.facts_under(function, Context::NONE, false);
    for built_in in DEDUCED {
        if let Rewrite::Edits(add_edits) = built_in.rewrite {
            let own = facts
                .iter()
                .filter(|it| it.claim.built_in_kind() == Some(built_in.descriptor.kind));
            add_edits(env, &own.map(|it| it.position).collect::<Vec<_>>(), edits);
        }
    }
    let mut memory = declared;
    for Fact { position, claim } in facts {
        match (position, claim) {
            (_, Claim::Memory(effects)) => memory = effects,
            (Position::Floating(..) | Position::Argument(_, MAX_PARAMETERS.., _), _) => {}
            (position, claim) => {
                edits.extend(claim.is_attribute().then_some(Edit::SetAttribute(position, claim)))
            }
        }
    }
    if !lost_parameters(solution, function).is_empty() {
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
            || index >= MAX_PARAMETERS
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
