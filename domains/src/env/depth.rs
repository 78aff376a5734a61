//! Sorts functions into levels, such that nearly every call goes to a deeper one.
//!
//! A level takes as long as its heaviest function. So a heavy function that nothing urgent waits
//! for is put off until it can share a level with another.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use tarski_ir::{Lists, Program, Symbol};

use super::{Mention, SymbolUses, weight};

/// A function of at most this weight is never put off.
const LIGHT: u32 = 60;

/// The level of each function. Only calls that close a cycle do not descend.
pub(super) fn depths(program: &Program, uses: &SymbolUses) -> Vec<u32> {
    let callees = callees(program, uses);
    let postorder = postorder(program, uses, &callees);
    let mut rank = vec![0; postorder.len()];
    postorder.iter().enumerate().for_each(|(index, &function)| rank[function] = index);
    let below = |caller: usize| {
        let (all, rank) = (callees.get(caller).iter().map(|&callee| callee as usize), &rank);
        all.filter(move |&callee| rank[callee] < rank[caller])
    };

    let weights: Vec<_> = program.functions().map(|it| weight(program.function(it))).collect();
    // The weight of the heaviest chain of calls that starts at each function.
    let mut urgency = vec![0_u64; weights.len()];
    let mut waits_for = vec![0_u32; weights.len()];
    for &function in &postorder {
        below(function).for_each(|callee| waits_for[callee] += 1);
        let rest = below(function).map(|callee| urgency[callee]).max();
        urgency[function] = u64::from(weights[function]) + rest.unwrap_or(0);
    }

    let mut depths = vec![None; weights.len()];
    let mut ready: Vec<_> = (0..weights.len()).filter(|&it| waits_for[it] == 0).collect();
    let (mut by_urgency, mut by_weight) = (BinaryHeap::new(), BinaryHeap::new());
    for depth in 0.. {
        by_urgency.extend(ready.iter().map(|&it| (urgency[it], it)));
        by_weight.extend(ready.drain(..).map(|it| (Reverse(weights[it]), it)));
        let mut urgent = std::iter::from_fn(|| by_urgency.pop());
        let Some((_, urgent)) = urgent.find(|&(_, it)| depths[it].is_none()) else { break };
        let limit = weights[urgent].max(LIGHT);
        while let Some(&(_, function)) = by_weight.peek().filter(|next| next.0.0 <= limit) {
            by_weight.pop();
            depths[function] = Some(depth);
            for callee in below(function) {
                waits_for[callee] -= 1;
                ready.extend((waits_for[callee] == 0).then_some(callee));
            }
        }
    }
    depths.into_iter().map(|depth| depth.expect("no cycle is left")).collect()
}

fn callees(program: &Program, uses: &SymbolUses) -> Lists<u32> {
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
    edges.dedup();
    Lists::group(program.functions().len(), &edges)
}

fn postorder(program: &Program, uses: &SymbolUses, callees: &Lists<u32>) -> Vec<usize> {
    // Starting where the program does makes the calls that close cycles the unusual ones.
    let (roots, others): (Vec<_>, Vec<_>) =
        program.functions().partition(|&function| uses.calls(function).is_empty());
    let mut seen = vec![false; callees.count()];
    let mut postorder = Vec::with_capacity(callees.count());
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
    postorder
}
