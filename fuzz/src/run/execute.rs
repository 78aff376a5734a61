//! The flow of control through one function.

use tarski_ir::{
    BlockId, Body, Claim, FunctionId, InstId, Op, Site, TailCall, TypeId, Value, ValueKind,
};

use super::call::Request;
use super::value::Val;
use super::{Machine, Stop};
use crate::choices::mix;
use crate::promise::Subject;

/// The values of one running function.
pub struct Locals<'a> {
    pub function: FunctionId,
    pub body: &'a Body,
    arguments: &'a [(TypeId, Val)],
    results: Vec<Val>,
}

/// Finds a state that comes round again, by comparing with the one at the last power of two.
#[derive(Default)]
struct CycleFinder {
    back_edges: u32,
    saved: Option<(BlockId, u64, Vec<Val>)>,
}

impl CycleFinder {
    fn has_seen(&mut self, block: BlockId, changes: u64, results: &[Val]) -> bool {
        if self.saved.as_ref().is_some_and(|it| (it.0, it.1) == (block, changes) && it.2 == results)
        {
            return true;
        }
        self.back_edges += 1;
        if self.back_edges >= 8 && self.back_edges.is_power_of_two() {
            self.saved = Some((block, changes, results.to_vec()));
        }
        false
    }
}

impl Machine<'_> {
    pub(super) fn operand(&self, locals: &Locals, inst: InstId, index: usize) -> Result<Val, Stop> {
        match locals.body.operands(inst)[index].kind() {
            ValueKind::Argument(index) => Ok(locals.arguments[index as usize].1.clone()),
            ValueKind::Inst(inst) => Ok(locals.results[inst.index()].clone()),
            ValueKind::Const(constant) => self.constant(constant),
        }
    }

    pub(super) fn operand_type(&self, locals: &Locals, inst: InstId, index: usize) -> TypeId {
        let value: Value = locals.body.operands(inst)[index];
        self.program.type_of(locals.function, value)
    }

    pub(super) fn execute(
        &mut self,
        function: FunctionId,
        arguments: &[(TypeId, Val)],
    ) -> Result<Val, Stop> {
        let body = self.program.function(function).body().expect("only definitions are executed");
        let mut locals =
            Locals { function, body, arguments, results: vec![Val::Poison; body.insts().len()] };
        let (mut block, mut incoming, mut cycles) =
            (BlockId::ENTRY, Vec::new(), CycleFinder::default());
        loop {
            let last = body.terminator(block);
            let mut phis = incoming.drain(..);
            for inst in body.insts_in(block) {
                self.fuel = self.fuel.checked_sub(1).ok_or(Stop::OutOfFuel)?;
                self.reach(self.promises.of_inst(function, inst))?;
                if inst != last {
                    let result = phis.next().map_or_else(|| self.step(&locals, inst), Ok)?;
                    self.define(&mut locals, inst, result)?;
                }
            }
            drop(phis);
            if body.inst(last).op == Op::Return {
                return if body.operands(last).is_empty() {
                    Ok(Val::VOID)
                } else {
                    self.operand(&locals, last, 0)
                };
            }
            let next = body.successors(block).get(self.choose_edge(&mut locals, last)?);
            let next = *next.expect("the edge exists");
            for promise in self.promises.of_inst(function, last) {
                if promise.claim == Claim::DeadEdge(next) && self.applies(promise) {
                    self.refute(promise.source, "the edge is taken")?;
                }
            }
            if next <= block && cycles.has_seen(block, self.changes, &locals.results) {
                self.frames.last_mut().expect("the call has a frame").spins = true;
                return Err(Stop::Diverge);
            }
            for phi in body.insts_in(next) {
                let Op::Phi(flags) = body.inst(phi).op else { break };
                let edge = body.incoming_blocks(phi).iter().position(|&from| from == block);
                let value = self.operand(&locals, phi, edge.expect("a phi has every edge"))?;
                incoming.push(self.with_flags(flags, body.inst(phi).ty, value)?);
            }
            block = next;
        }
    }

    fn define(&mut self, locals: &mut Locals, inst: InstId, result: Val) -> Result<(), Stop> {
        let promises = self.promises.of_inst(locals.function, inst);
        locals.results[inst.index()] =
            self.vet(promises, Subject::Result, locals.body.inst(inst).ty, result)?;
        Ok(())
    }

    /// Runs a terminator, and gives the index of the successor.
    fn choose_edge(&mut self, locals: &mut Locals, inst: InstId) -> Result<usize, Stop> {
        let body = locals.body;
        let condition = || self.operand(locals, inst, 0)?.definite("a branch on undef or poison");
        match body.inst(inst).op {
            Op::Jump => Ok(0),
            Op::Branch => Ok(usize::from(condition()?.bits == 0)),
            Op::Switch => {
                let bits = u128::from(condition()?.bits);
                let is_taken =
                    |&case| self.program.as_int(case).is_some_and(|case| case.unsigned() == bits);
                Ok(body.operands(inst)[1..].iter().position(is_taken).map_or(0, |case| case + 1))
            }
            Op::Invoke(_) => match self.call_from(locals, inst) {
                Ok(result) => self.define(locals, inst, result).map(|()| 0),
                Err(Stop::Unwind) => {
                    let handler = body.insts_in(body.successors(body.inst(inst).block)[1]);
                    let takes_all =
                        handler.into_iter().any(|pad| body.inst(pad).op == Op::LandingPad(true));
                    if takes_all || mix(self.seed, 7) & 1 == 0 { Ok(1) } else { Err(Stop::Unwind) }
                }
                Err(stop) => Err(stop),
            },
            Op::Resume => Err(Stop::Unwind),
            Op::Unreachable => Err(Stop::Undefined("unreachable is reached")),
            other => Err(Stop::unsupported(other)),
        }
    }

    pub(super) fn call_from(&mut self, locals: &Locals, inst: InstId) -> Result<Val, Stop> {
        let call = locals.body.call(inst).expect("it is a call");
        let target = self.operand(locals, inst, locals.body.operands(inst).len() - 1)?;
        let target = target.definite("a call of undef or poison")?;
        let callee = self.code_at(target)?;
        if callee.is_some_and(|callee| self.program.function(callee).signature != call.signature) {
            return Err(Stop::Undefined("a call with the wrong signature"));
        }
        self.check_bundles(locals, inst, call)?;
        let argument = |index| {
            Ok((self.operand_type(locals, inst, index), self.operand(locals, inst, index)?))
        };
        self.call(Request {
            callee,
            site: Some(Site { caller: locals.function, call: inst }),
            is_tail: call.tail != TailCall::No,
            arguments: (0..call.arguments.len()).map(argument).collect::<Result<_, Stop>>()?,
            result: locals.body.inst(inst).ty,
        })
    }
}
