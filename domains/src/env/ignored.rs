//! Finds the parameters that a function never reads.
//!
//! Clang 14 passes undef as the `noundef` `this` of a lambda that became a function pointer, and C
//! programs pass unset variables to functions that ignore them. LLVM lets both run.

use smallvec::SmallVec;
use tarski_ir::{FunctionId, Intrinsic, Op, Site, Use, Value};
use tarski_solver::Calls;

use super::Env;

/// How many uses of copies are looked through. Past that, the parameter may be ignored.
const MAX_STEPS: usize = 64;

/// Whether a function's body may do nothing with a parameter but copy it: into a stack slot, as
/// unoptimised code does, or to another function that ignores it.
pub(crate) fn ignores_parameter(env: &Env, function: FunctionId, index: u32) -> bool {
    let program = env.program();
    let mut copies = SmallVec::<[_; 8]>::new();
    copies.push((function, Value::argument(index)));
    let (mut next, mut steps) = (0, 0);
    while let Some(&(caller, copy)) = copies.get(next) {
        next += 1;
        let Some(body) = program.function(caller).body() else { return false };
        let is_slot = |value: Value| {
            value.as_inst().is_some_and(|it| matches!(body.inst(it).op, Op::Alloca { .. }))
        };
        for &Use { user, operand } in body.users(copy) {
            steps += 1;
            let site = Site { caller, call: user };
            let further = match body.inst(user).op {
                _ if steps > MAX_STEPS => return true,
                Op::Load(..) if is_slot(copy) => (caller, user.into()),
                Op::Store(_) if is_slot(copy) && operand == 1 => continue,
                Op::Call(_) if env.intrinsic(site) == Some(Intrinsic::Lifetime) => continue,
                _ if is_slot(copy) => return false,
                Op::Store(_) if operand == 0 && is_slot(body.operands(user)[1]) => {
                    (caller, body.operands(user)[1])
                }
                Op::Call(_) | Op::Invoke(_) => match program.callee(site) {
                    Some(callee) => (callee, Value::argument(operand)),
                    None => return false,
                },
                _ => return false,
            };
            if !copies.contains(&further) {
                copies.push(further);
            }
        }
    }
    // What is passed past the parameters is read through a list, with no use to show it.
    copies.iter().all(|&(owner, copy)| {
        copy.as_argument().is_none_or(|index| program.parameter(owner, index).is_some())
    })
}
