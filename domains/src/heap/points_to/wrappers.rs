//! Picks the small functions that hand out new blocks, by their result or through a pointer.
//!
//! The choice only affects precision, since each call of one is analysed as a copy of its body.

use tarski_ir::{FunctionId, InstId, Op, Position, Site, Value};
use tarski_solver::Calls;

use super::library::allocates;
use crate::{Solution, Values};

/// How many instructions a wrapper has at most, and how many with those of the wrappers that it calls.
const MAX_SIZE: usize = 160;
const MAX_COST: usize = 480;
/// The same for one that only passes a pointer to another, which stores a block through it.
const MAX_RELAY_SIZE: usize = 48;
const MAX_LEVELS: usize = 5;

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gives {
    ByStore,
    ByResult,
}

/// By function.
pub(super) fn wrappers(solution: &Solution) -> Vec<bool> {
    let (env, program) = (solution.env(), solution.program());
    let mut found: Vec<Option<(Gives, usize)>> =
        (program.functions().map(|it| program.function(it)))
            .map(|function| {
                let attributes = program.function_attributes(function.attributes);
                let is_allocator = attributes.alloc_size.is_some() || allocates(&function.name);
                let has_result = program.ty(function.result).is_pointer();
                (function.body().is_none() && is_allocator)
                    .then_some((if has_result { Gives::ByResult } else { Gives::ByStore }, 0))
            })
            .collect();
    let is_small = |&it: &FunctionId| env.is_exact(it) && env.body(it).insts().len() <= MAX_SIZE;
    let small: Vec<_> = program.functions().filter(is_small).collect();
    for _ in 0..MAX_LEVELS {
        let open = small.iter().filter(|it| found[it.index()].is_none());
        let level: Vec<_> = open
            .filter_map(|&function| {
                let values = solution.values(Position::function(function));
                let (mut gives, mut cost) = (None, values.body().insts().len());
                for site @ Site { call, .. } in values.live_calls() {
                    let callee = match program.callee(site) {
                        Some(callee) => found[callee.index()],
                        None => Some((Gives::ByResult, 0))
                            .filter(|_| env.is_pointer(Position::CallSiteReturn(site))),
                    };
                    let Some((how, more)) = callee else { continue };
                    let own = match how {
                        Gives::ByResult => fate(&values, call),
                        Gives::ByStore
                            if program.ty(program.function(function).result).is_pointer() =>
                        {
                            Some(Gives::ByResult)
                        }
                        Gives::ByStore => {
                            (values.body().insts().len() <= MAX_RELAY_SIZE).then_some(how)
                        }
                    };
                    gives = if own > gives { own } else { gives };
                    cost += more;
                }
                Some((function, (gives?, cost))).filter(|_| cost <= MAX_COST)
            })
            .collect();
        level.into_iter().for_each(|(function, how)| found[function.index()] = Some(how));
    }
    found.iter().map(Option::is_some).collect()
}

/// How the result of a call leaves its function.
fn fate(values: &Values, call: InstId) -> Option<Gives> {
    let (mut copies, mut next, mut gives) = (vec![Value::from(call)], 0, None);
    while let Some(&copy) = copies.get(next) {
        next += 1;
        for used in values.live_uses(copy) {
            match values.body().inst(used.user).op {
                Op::Return => return Some(Gives::ByResult),
                Op::Store(_) if used.operand == 0 => gives = Some(Gives::ByStore),
                Op::Phi(_)
                | Op::Select(_)
                | Op::Gep(_)
                | Op::InsertValue(_)
                | Op::ExtractValue(_)
                | Op::PtrToInt
                    if !copies.contains(&used.user.into()) =>
                {
                    copies.push(used.user.into())
                }
                _ => {}
            }
        }
    }
    gives
}
