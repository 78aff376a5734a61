//! Two divisions of a function's blocks that tell a reader's dead code from a compiler's.

use crate::Values;
use crate::ir::{BlockId, Body, Op};

/// For each block, whether only an exception leads there, or nothing does.
pub fn unwinding(body: &Body) -> Vec<bool> {
    let mut is_unwinding = vec![true; body.blocks().len()];
    let mut pending: Vec<_> = body.blocks().take(1).collect();
    while let Some(block) = pending.pop() {
        if std::mem::take(&mut is_unwinding[block.index()]) {
            let is_invoke = matches!(body.inst(body.terminator(block)).op, Op::Invoke(_));
            pending.extend(body.successors(block).iter().take(if is_invoke {
                1
            } else {
                usize::MAX
            }));
        }
    }
    is_unwinding
}

/// For each block that ends in dead code, the first block of the dead code that it hangs together with.
pub fn dead_regions(values: &Values) -> Vec<Option<BlockId>> {
    let body = values.body();
    let dead_ends = || body.blocks().filter(|&block| !values.is_live(body.terminator(block)));
    let mut neighbours = vec![Vec::new(); body.blocks().len()];
    for from in dead_ends() {
        for &to in body.successors(from).iter().filter(|&&to| !values.is_live(body.first(to))) {
            neighbours[from.index()].push(to);
            neighbours[to.index()].push(from);
        }
    }
    let mut regions = vec![None; neighbours.len()];
    for first in dead_ends() {
        let mut pending = vec![first];
        while let Some(block) = pending.pop() {
            if regions[block.index()].is_none() {
                regions[block.index()] = Some(first);
                pending.extend(&neighbours[block.index()]);
            }
        }
    }
    regions
}
