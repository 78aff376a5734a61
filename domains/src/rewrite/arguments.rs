//! Weakens the attributes that speak of what is done through a pointer argument, where that argument
//! is replaced by an address. They are on the function, and on its calls in any caller.

use std::collections::BTreeMap;

use rayon::prelude::*;
use tarski_ir::{
    Claim, Edit, FunctionEdits, FunctionId, Literal, Location, MemoryEffects, Position, Symbol,
    TypeKind, Use, Value, ValueFlags,
};

use super::replacement;
use crate::deductions::PointerAccess;
use crate::{Caller, Solution};

/// The parameters that always point to one place in memory that may change: a variable, code, or null
/// where that is valid. Accesses that went through one, here or in a callee, may then name the place.
pub(super) fn lost_parameters(solution: &Solution, function: FunctionId) -> Vec<u32> {
    let env = solution.env();
    if !solution.analysis.reports("constant") || !env.is_exact(function) {
        return Vec::new();
    }
    let values = solution.values(Position::function(function));
    let body = values.body();
    let is_callee = |at: &Use| {
        body.call(at.user).is_some() && at.operand as usize + 1 == body.operands(at.user).len()
    };
    let is_lost = |&index: &u32| {
        let (value, at) = (Value::argument(index), Position::argument(function, index));
        let is_accessed = || env.is_pointer(at) && !solution.get::<PointerAccess>(at).is_empty();
        let program = env.program();
        let holds_pointers = matches!(
            program.ty(program.type_of(function, value)).kind,
            TypeKind::Vector { element, .. } if program.ty(element).is_pointer()
        );
        match values.value(value).literal() {
            Some(Literal::Address(Symbol::Global(global), _)) => {
                !env.program().global(global).is_constant
            }
            Some(Literal::Address(..)) => is_accessed() && !body.users(value).iter().all(is_callee),
            Some(Literal::Zero) => {
                env.may_access_null(env.program().type_of(function, value)) && is_accessed()
            }
            Some(Literal::Constant(_)) => holds_pointers,
            _ => false,
        }
    };
    (0..env.program().function(function).parameters.len() as u32).filter(is_lost).collect()
}

/// Adds the edits to those of each function, which stay in order.
pub(super) fn weaken_attributes(solution: &Solution, all: &mut Vec<FunctionEdits>) {
    let functions: Vec<_> = solution.program().functions().collect();
    let found: Vec<_> = (functions.par_iter().with_min_len(256))
        .flat_map_iter(|&function| edits_around(solution, function))
        .collect();
    let mut more = BTreeMap::<_, Vec<_>>::new();
    found.into_iter().for_each(|(function, edit)| more.entry(function).or_default().push(edit));
    for within in all.iter_mut() {
        within.edits.extend(more.remove(&within.function).into_iter().flatten());
    }
    all.extend(more.into_iter().map(|(function, edits)| FunctionEdits { function, edits }));
    all.sort_by_key(|within| within.function);
}

fn edits_around(solution: &Solution, function: FunctionId) -> Vec<(FunctionId, Edit)> {
    let (env, lost) = (solution.env(), lost_parameters(solution, function));
    let mut edits = Vec::new();
    if lost.is_empty() {
        return edits;
    }
    // A broker's operand never becomes a global where the broker makes such promises.
    let callers = env.callers(function).into_iter().flatten();
    let sites = callers.filter(|it| !matches!(it, Caller::Callback(..))).map(|it| it.site());
    let is_rewritten = solution.functions.binary_search(&function).is_ok();
    let mut weaken = |owner, at, declared| {
        let weaker = with_globals(declared);
        edits.extend((weaker != declared).then(|| (owner, write_memory(at, weaker))));
    };
    // Otherwise it is written together with what is deduced.
    if !is_rewritten {
        weaken(function, Position::function(function), env.function_attributes(function).memory);
    }
    for site in sites.clone() {
        weaken(site.caller, Position::CallSite(site), env.call_attributes(site).memory);
    }
    let values = solution.values(Position::function(function));
    for index in lost {
        let stays = !is_rewritten || replacement(env, &values, Value::argument(index)).is_none();
        let operands =
            sites.clone().map(|site| (site.caller, Position::CallSiteArgument(site, index)));
        for (owner, at) in operands.chain([(function, Position::argument(function, index))]) {
            let flags = env.value_attributes(at).flags;
            if flags.contains(ValueFlags::CLOBBERED) {
                edits.push((owner, Edit::DropInitializes(at)));
            }
            // Some accesses then go through the argument, and some do not.
            if stays {
                edits.push((owner, Edit::RemoveAttribute(at, Claim::NoAlias)));
            }
        }
    }
    edits
}

/// The effects once what was argument memory is reached by name.
pub(super) fn with_globals(memory: MemoryEffects) -> MemoryEffects {
    let access = memory.at(Location::Argument);
    memory
        | MemoryEffects::only(Location::Other, access)
        | MemoryEffects::only(Location::Errno, access)
}

pub(super) fn write_memory(position: Position, memory: MemoryEffects) -> Edit {
    if memory == MemoryEffects::ANY {
        Edit::RemoveAttribute(position, Claim::Memory(memory))
    } else {
        Edit::SetAttribute(position, Claim::Memory(memory))
    }
}
