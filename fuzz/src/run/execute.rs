//! The flow of control through one function.

use tarski_ir::{
    BlockId, Body, Claim, FunctionId, InstId, Op, Site, TailCall, TypeId, Value, ValueKind,
};

use super::call::Request;
use super::jumps::Landing;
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
        self.value(locals, locals.body.operands(inst)[index])
    }

    pub(super) fn value(&self, locals: &Locals, value: Value) -> Result<Val, Stop> {
        match value.kind() {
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
        let definition = self.program.function(function);
        let body = definition.body().expect("only definitions are executed");
        if definition.is_variadic {
            self.spill(&arguments[definition.parameters.len()..])?;
        }
        let mut locals =
            Locals { function, body, arguments, results: vec![Val::Poison; body.insts().len()] };
        let own_call = self.frames.last().expect("the call has a frame").number;
        let mut start = body.first(BlockId::ENTRY);
        self.relate(&locals, self.promises.of_function(function), None)?;
        loop {
            match self.execute_from(&mut locals, start) {
                Err(Stop::LongJump(index)) if self.landings[index].caller == own_call => {
                    let Landing { call, ref results, jumps, .. } = self.landings[index];
                    locals.results.clone_from(results);
                    self.define(&mut locals, call, Val::bits(jumps.into()))?;
                    start = InstId::new(call.index() + 1);
                }
                Ok(result) => {
                    return self
                        .relate(&locals, self.promises.of_function(function), Some(&result))
                        .map(|()| result);
                }
                outcome => return outcome,
            }
        }
    }

    fn execute_from(&mut self, locals: &mut Locals, mut start: InstId) -> Result<Val, Stop> {
        let (function, body) = (locals.function, locals.body);
        let (mut incoming, mut cycles) = (Vec::new(), CycleFinder::default());
        loop {
            let block = body.inst(start).block;
            let last = body.terminator(block);
            let mut phis = incoming.drain(..);
            for inst in body.insts_in(block).skip_while(|&inst| inst < start) {
                self.fuel = self.fuel.checked_sub(1).ok_or(Stop::OutOfFuel)?;
                self.reach(self.promises.of_inst(function, inst))?;
                self.relate(locals, self.promises.of_inst(function, inst), None)?;
                if self.world.is_strict {
                    self.watch_operands(locals, inst)?;
                }
                if inst != last {
                    let result = phis.next().map_or_else(|| self.step(locals, inst), Ok)?;
                    self.define(locals, inst, result)?;
                }
            }
            drop(phis);
            if body.inst(last).op == Op::Return {
                return if body.operands(last).is_empty() {
                    Ok(Val::VOID)
                } else {
                    self.operand(locals, last, 0)
                };
            }
            let next = body.successors(block).get(self.choose_edge(locals, last)?);
            let next = *next.expect("the edge exists");
            for promise in self.promises.of_inst(function, last) {
                if promise.claim == Claim::DeadEdge(next) && self.applies(promise) {
                    self.refute(promise.source, "the edge is taken")?;
                }
            }
            if self.is_rewritten() && matches!(body.inst(last).op, Op::Branch | Op::Switch) {
                let mut skipped = body.successors(block).iter().filter(|&&it| it != next);
                skipped.try_for_each(|&it| self.speculate(locals, it))?;
            }
            if next <= block && cycles.has_seen(block, self.changes, &locals.results) {
                self.frames.last_mut().expect("the call has a frame").spins = true;
                return Err(Stop::Diverge);
            }
            for phi in body.insts_in(next) {
                let Op::Phi(flags) = body.inst(phi).op else { break };
                let edge = body.incoming_blocks(phi).iter().position(|&from| from == block);
                let value = self.operand(locals, phi, edge.expect("a phi has every edge"))?;
                incoming.push(self.with_flags(flags, body.inst(phi).ty, value)?);
            }
            start = body.first(next);
        }
    }

    fn define(&mut self, locals: &mut Locals, inst: InstId, result: Val) -> Result<(), Stop> {
        if self.world.is_strict {
            self.watch_result(locals, inst, &result)?;
        }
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
        let mut arguments: Vec<_> =
            (0..call.arguments.len()).map(argument).collect::<Result<_, Stop>>()?;
        if call.tail == TailCall::Must {
            // It hands on the variadic operands of its caller.
            arguments.extend(locals.arguments.iter().skip(call.arguments.len()).cloned());
        }
        let result = self.call(Request {
            callee,
            site: Some(Site { caller: locals.function, call: inst }),
            is_tail: call.tail != TailCall::No,
            arguments,
            result: locals.body.inst(inst).ty,
        })?;
        if callee.is_some_and(|callee| self.is_setjmp(self.program.function(callee))) {
            if inst == locals.body.terminator(locals.body.inst(inst).block) {
                return Err(Stop::unsupported("an invoke that returns twice"));
            }
            let caller = self.frames.last().expect("the call has a frame").number;
            self.landings.push(Landing {
                caller,
                call: inst,
                results: locals.results.clone(),
                jumps: 0,
            });
        }
        Ok(result)
    }
}
