//! Sorts functions into levels, such that nearly every call goes to a deeper one.

use tarski_ir::{Lists, Program, Symbol};

use super::{Mention, SymbolUses};

/// The longest path to each function from a root, without the calls that close a cycle.
pub(super) fn depths(program: &Program, uses: &SymbolUses) -> Vec<u32> {
    let count = program.functions().len();
    let mut edges = Vec::new();
    for callee in
        program.functions().filter(|&function| program.function(function).body().is_some())
    {
        // Whoever takes a function's address likely leads to a call of it.
        let takers =
            uses.mentions(Symbol::Function(callee)).iter().filter_map(|mention| match *mention {
                Mention::Operand(taker, ..) => Some(taker),
                _ => None,
            });
        let callers = uses.calls(callee).iter().map(|site| site.caller).chain(takers);
        edges.extend(callers.map(|caller| (caller.index() as u32, callee.index() as u32)));
    }
    let callees = Lists::group(count, &edges);

    // Starting where the program does makes the calls that close cycles the unusual ones.
    let (roots, others): (Vec<_>, Vec<_>) =
        program.functions().partition(|&function| uses.calls(function).is_empty());
    let mut seen = vec![false; count];
    let mut postorder = Vec::with_capacity(count);
    let mut stack = Vec::new();
    for root in roots.into_iter().chain(others).map(|function| function.index()) {
        if !std::mem::replace(&mut seen[root], true) {
            stack.push((root, callees.get(root).iter()));
        }
        while let Some((function, rest)) = stack.last_mut() {
            match rest.next().map(|&callee| callee as usize) {
                Some(callee) if !std::mem::replace(&mut seen[callee], true) => {
                    stack.push((callee, callees.get(callee).iter()))
                }
                Some(_) => {}
                None => {
                    postorder.push(*function);
                    stack.pop();
                }
            }
        }
    }

    let mut depths = vec![0; count];
    let mut pending = seen;
    for &function in postorder.iter().rev() {
        pending[function] = false;
        for callee in callees
            .get(function)
            .iter()
            .map(|&callee| callee as usize)
            .filter(|&callee| pending[callee])
        {
            depths[callee] = depths[callee].max(depths[function] + 1);
        }
    }
    depths
}
