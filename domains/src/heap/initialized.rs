//! Finds the bytes of a new object that are written before anything can read them.
//!
//! A write that dominates every read of its bytes, and every use that passes the pointer on, runs
//! between each allocation and those. A wrapper that only returns the block leaves that to its caller.

use std::ops::Range;

use tarski_ir::{FunctionId, InstId, Intrinsic, Object, Op, Position, Site, Use, Value};

use super::points_to::{Graph, ObjectId};
use crate::Solution;

/// How many uses of an allocation are looked at.
const MAX_USES: usize = 512;

#[derive(Default)]
struct Uses {
    writes: Vec<(InstId, Range<i64>)>,
    /// With the bytes that each may read. Passing the pointer on may read all.
    reads: Vec<(InstId, Range<i64>)>,
    returns: Vec<InstId>,
    /// The markers at which a slot starts anew.
    starts: Vec<InstId>,
}

const ALL: Range<i64> = i64::MIN..i64::MAX;

/// The uses of an object in its allocator's function, and then in each caller that is told apart.
pub(super) struct Initializers(Vec<(FunctionId, Uses)>);

impl Initializers {
    pub fn new(solution: &Solution, graph: &Graph, object: ObjectId) -> Self {
        let object = graph.object(object);
        let (Object::Stack(_, inst) | Object::Heap(_, inst)) = object.origin else {
            return Self(Vec::new());
        };
        let is_result = |function, inst: InstId| {
            solution.env().is_pointer(Position::floating(function, inst.into()))
        };
        let first = object.instance.map(|instance| (instance, inst));
        let levels =
            std::iter::successors(first, |&(inner, _)| graph.instances[inner as usize].caller);
        let levels = levels.map_while(|(instance, inst)| {
            let function = graph.instances[instance as usize].function;
            Some((function, is_result(function, inst).then(|| uses(solution, function, inst))??))
        });
        Self(levels.collect())
    }

    /// Whether no read of these bytes can find them as they were allocated.
    pub fn cover(&self, solution: &Solution, bytes: Range<i64>) -> bool {
        let overlaps = |read: &Range<i64>| read.start < bytes.end && bytes.start < read.end;
        for (function, uses) in &self.0 {
            let body = solution.env().body(*function);
            let precedes = |write, later| body.cfg().precedes(body, write, later) && write != later;
            let reads = || uses.reads.iter().filter(|read| overlaps(&read.1)).map(|read| read.0);
            let mut writes =
                uses.writes.iter().filter(|it| it.1.start <= bytes.start && bytes.end <= it.1.end);
            let comes_first = |&(write, _): &(InstId, _)| {
                uses.starts.len() <= 1
                    && uses.starts.iter().all(|&start| precedes(start, write))
                    && reads().chain(uses.returns.iter().copied()).all(|read| precedes(write, read))
            };
            if writes.any(comes_first) {
                return true;
            } else if reads().next().is_some() {
                return false;
            }
        }
        false
    }
}

fn uses(solution: &Solution, function: FunctionId, allocation: InstId) -> Option<Uses> {
    let (env, values) = (solution.env(), solution.values(Position::function(function)));
    let (program, body) = (env.program(), values.body());
    let (mut uses, mut count) = (Uses::default(), 0);
    let mut pending = vec![(Value::from(allocation), Some(0i64))];
    while let Some((pointer, offset)) = pending.pop() {
        for at @ Use { user, operand } in values.live_uses(pointer) {
            count += 1;
            (count <= MAX_USES).then_some(())?;
            let (operands, site) = (body.operands(user), Site { caller: function, call: user });
            let span =
                |size: Option<u64>| Some(offset?..offset?.checked_add(size?.try_into().ok()?)?);
            let size_of = |value| program.ty(program.type_of(function, value)).size;
            let length =
                || program.as_int(operands[2]).and_then(|it| it.unsigned().try_into().ok());
            let only_returns = || {
                let is_return = |it: &Use| body.inst(it.user).op == Op::Return;
                offset == Some(0) && body.users(user.into()).iter().all(is_return)
            };
            match (body.inst(user).op, body.call(user).and_then(|_| env.intrinsic(site))) {
                (Op::Gep(gep), _) => {
                    let offset = offset.filter(|_| body.gep(gep).strides.is_empty());
                    pending.push((
                        user.into(),
                        offset.and_then(|it| it.checked_add(body.gep(gep).offset)),
                    ));
                }
                (Op::Compare(..), _) => {}
                _ if values.operand(at).certain_pointer().is_null() => {}
                (Op::Load(..), _) => {
                    uses.reads.push((user, span(size_of(user.into())).unwrap_or(ALL)))
                }
                (Op::Store(_), _) if operand == 1 => {
                    uses.writes.extend(span(size_of(operands[0])).map(|span| (user, span)))
                }
                (_, Some(Intrinsic::MemorySet | Intrinsic::MemoryCopy)) if operand == 0 => {
                    uses.writes.extend(span(length()).map(|span| (user, span)))
                }
                (_, Some(Intrinsic::Lifetime)) => {
                    let callee = tarski_solver::Calls::callee(program, site)?;
                    uses.starts.extend(
                        program
                            .function(callee)
                            .name
                            .starts_with(b"llvm.lifetime.start")
                            .then_some(user),
                    )
                }
                (Op::Return, _) if offset == Some(0) => uses.returns.push(user),
                (Op::Phi(_), _) => {
                    let end = body.terminator(body.incoming_blocks(user)[operand as usize]);
                    if only_returns() {
                        uses.returns.push(end)
                    } else {
                        uses.reads.push((end, ALL))
                    }
                }
                _ => uses.reads.push((user, ALL)),
            }
        }
    }
    Some(uses)
}
