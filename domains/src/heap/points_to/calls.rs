//! Joins calls to the functions of the module. Each call of a wrapper gets an instance of its own, and
//! with it objects of its own, which inherit all that the wrapper does with them.

use tarski_ir::{FunctionId, InstId, Object, Position, Site, Symbol, ValueFlags};
use tarski_solver::Calls;

use super::graph::{Action, Instance, Length, NodeId, ObjectId, Reason, Source, Target, Why};
use super::instructions::At;
use super::solver::{Rule, Solver, Task};
use crate::memory::Offsets;

/// How many wrappers within wrappers are told apart.
const MAX_DEPTH: usize = 6;
/// How many instances one call of a wrapper may lead to.
const MAX_CLONES: u32 = 24;

impl Solver<'_> {
    pub fn call(&mut self, at: At) -> Source {
        let (body, site) = (at.values.body(), Site { caller: at.values.function(), call: at.inst });
        let (operands, count) = (at.operands(), body.arguments(at.inst).len());
        let result = self.fresh(body.inst(at.inst).ty);
        self.graph.instances[at.instance as usize].values[at.inst.index()] = result;
        if body.call(at.inst).is_some_and(|call| call.has_unknown_bundle()) {
            let bundled = &operands[count..operands.len() - 1];
            bundled.iter().for_each(|&operand| self.expose_value(at, operand, Why::Outside));
            self.call_outside(at, None);
        }
        match self.env.program().callee(site) {
            Some(callee) => self.bind(at, callee),
            None => {
                self.graph.calls.entry(site).or_default();
                let pointer = self.address_in(at, operands[operands.len() - 1]);
                self.add(pointer, Rule::Call(at.instance, at.inst), at.reason(Why::Outside));
            }
        }
        result
    }

    /// Joins an indirect call to a target, or to what is unknown.
    pub fn call_target(&mut self, instance: u32, inst: InstId, target: Option<Target>) {
        let caller = self.graph.instances[instance as usize].function;
        let callee = match target.map(|it| (self.graph.object(it.object).origin, it.offsets)) {
            Some((Object::Symbol(Symbol::Function(callee)), offsets))
                if offsets == Offsets::ZERO =>
            {
                Some(callee)
            }
            _ => None,
        };
        if let (Some(target), None) = (target, callee) {
            self.escape(target.object, Reason::At(caller, inst, Why::Outside));
        }
        if self.bound.contains(&(instance, inst, callee)) {
            return;
        }
        let values = &self.solution.values(Position::function(caller));
        let at = At { instance, inst, values };
        match (callee, values.callees(inst)) {
            (Some(callee), Some(known)) if !known.contains(&callee) => {}
            (None, Some(known)) => known.into_iter().for_each(|it| self.bind_once(at, Some(it))),
            _ => self.bind_once(at, callee),
        }
        self.bound.insert((instance, inst, callee));
    }

    fn bind_once(&mut self, at: At, callee: Option<FunctionId>) {
        if !self.bound.insert((at.instance, at.inst, callee)) {
            return;
        }
        let site = Site { caller: at.values.function(), call: at.inst };
        let callees = self.graph.calls.entry(site).or_default();
        callees.is_unknown |= callee.is_none();
        callees.functions.extend(callee.filter(|callee| !callees.functions.contains(callee)));
        match callee {
            Some(callee) => self.bind(at, callee),
            None => self.call_outside(at, None),
        }
    }

    fn bind(&mut self, at: At, callee: FunctionId) {
        let (program, body) = (self.env.program(), at.values.body());
        let (function, outside) = (program.function(callee), at.reason(Why::Outside));
        let site = Site { caller: at.values.function(), call: at.inst };
        let fits = body.call(at.inst).is_some_and(|call| call.signature == function.signature);
        let arguments = body.arguments(at.inst);
        let agrees = (arguments.iter().zip(&function.parameters))
            .all(|(&argument, parameter)| self.type_of(at, argument) == parameter.ty);
        if !self.env.is_exact(callee) || !agrees {
            if function.body().is_some() {
                let object = self.symbol(Symbol::Function(callee));
                self.escape(object, outside);
            }
            return self.call_outside(at, fits.then_some(callee));
        }
        let instance = self.instance_for(at, callee) as usize;
        for (index, &argument) in (0..).zip(arguments) {
            let source = self.source(at, argument);
            let declared = self.env.value_attributes(Position::argument(callee, index)).flags;
            let flags = self.env.operand_flags(site, index) | declared;
            self.note_attributes(at, source, flags);
            if flags.contains(ValueFlags::BY_VALUE)
                && let Some(&Source::Node(to, _)) =
                    self.graph.instances[instance].parameters.get(index as usize)
            {
                self.add(source, Rule::PassCopy(to), outside);
            }
            match self.graph.instances[instance].parameters.get(index as usize) {
                Some(&to) => {
                    self.flow(source, to, self.type_of(at, argument), at.reason(Why::Number))
                }
                None if function.is_variadic => self.expose_value(at, argument, Why::Outside),
                None => {}
            }
        }
        for (index, parameter) in function.parameters.iter().enumerate().skip(arguments.len()) {
            self.lose_all(self.graph.instances[instance].parameters[index], parameter.ty, outside);
        }
        let (returned, result) =
            (self.graph.instances[instance].result, self.source(at, at.inst.into()));
        let ty = body.inst(at.inst).ty;
        if ty == function.result {
            self.flow(returned, result, ty, at.reason(Why::Number));
        } else if !program.ty(ty).is_void() {
            self.expose(returned, self.lanes(function.result), outside);
            self.lose_all(result, ty, outside);
        }
    }

    pub fn note_attributes(&mut self, at: At, pointer: Source, flags: ValueFlags) {
        if flags.contains(ValueFlags::CLOBBERED) {
            self.record(at, pointer.moved(Offsets::ANY), Length::ANY, Action::Poison);
        }
        if flags.contains(ValueFlags::BY_VALUE) {
            self.record(at, pointer, Length::ANY, Action::PassCopy);
        }
    }

    fn instance_for(&mut self, at: At, callee: FunctionId) -> u32 {
        if !self.is_wrapper[callee.index()] {
            return self.shared_instance(callee);
        }
        let instances = &self.graph.instances;
        let caller = |&inner: &u32| instances[inner as usize].caller.map(|(outer, _)| outer);
        let chain: smallvec::SmallVec<[_; 8]> =
            std::iter::successors(Some(at.instance), caller).collect();
        let recurses = chain.iter().any(|&it| instances[it as usize].function == callee);
        let count =
            chain.iter().rev().nth(1).map(|&outermost| self.clones.entry(outermost).or_default());
        if recurses
            || chain.len() > MAX_DEPTH
            || count.as_ref().is_some_and(|it| **it >= MAX_CLONES)
        {
            return self.shared_instance(callee);
        }
        count.into_iter().for_each(|count| *count += 1);
        self.instantiate(callee, Some((at.instance, at.inst)))
    }

    fn shared_instance(&mut self, function: FunctionId) -> u32 {
        let instance = self.shared_instances[function.index()]
            .unwrap_or_else(|| self.instantiate(function, None));
        self.shared_instances[function.index()] = Some(instance);
        instance
    }

    fn instantiate(&mut self, function: FunctionId, caller: Option<(u32, InstId)>) -> u32 {
        let signature = self.env.program().function(function);
        let instance = Instance {
            function,
            caller,
            parameters: signature.parameters.iter().map(|it| self.fresh(it.ty)).collect(),
            result: self.fresh(signature.result),
            values: vec![Source::Nothing; self.env.body(function).insts().len()],
        };
        let index = self.graph.instances.len() as u32;
        self.graph.instances.push(instance);
        self.graph.instances_of[function.index()].push(index);
        self.tasks.push_back(Task::Generate(index));
        index
    }

    pub fn enter_from_outside(&mut self, function: FunctionId, reason: Reason) {
        self.enter(function, [None; 2], reason);
    }

    /// Enters a function with these first arguments, and unknown others. Its result escapes.
    fn enter(&mut self, function: FunctionId, arguments: [Option<NodeId>; 2], reason: Reason) {
        let signature = self.env.program().function(function);
        if signature.body().is_none() {
            return;
        }
        let instance = self.shared_instance(function) as usize;
        for (index, parameter) in signature.parameters.iter().enumerate() {
            match (self.graph.instances[instance].parameters[index], arguments.get(index)) {
                (Source::Node(to, _), Some(&Some(from))) => self.include(from, to),
                (to, _) => self.lose_all(to, parameter.ty, reason),
            }
        }
        self.expose(self.graph.instances[instance].result, self.lanes(signature.result), reason);
    }

    pub fn lend(&mut self, object: ObjectId, arguments: [Option<NodeId>; 2]) {
        self.graph.objects[object as usize].is_lent = true;
        let (program, count) = (self.env.program(), arguments.iter().flatten().count());
        match self.graph.object(object).origin {
            Object::Symbol(Symbol::Function(function))
                if self.env.is_exact(function)
                    && count > 0
                    && program.function(function).parameters.iter().all(|it| {
                        let flags = program.value_attributes(it.attributes).flags;
                        program.ty(it.ty).is_pointer()
                            && !flags.intersects(ValueFlags::BY_VALUE | ValueFlags::CLOBBERED)
                    })
                    && !program.function(function).is_variadic =>
            {
                self.enter(function, arguments, Reason::Exported)
            }
            _ if count == 0 => {}
            _ => {
                self.escape(object, Reason::Exported);
                arguments
                    .into_iter()
                    .flatten()
                    .for_each(|it| self.expose_node(it, Reason::Exported));
            }
        }
    }
}
