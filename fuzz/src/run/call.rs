//! Calls: passing values, and the record of what each running call has done.

use tarski_ir::{
    Access, Captures, Claim, Components, FunctionId, MemoryEffects, Site, Symbol, TypeId,
    ValueFlags,
};

use super::judge::allows;
use super::memory::{Life, Origin};
use super::provenance::{CallNumber, Step};
use super::value::{Scalar, Val};
use super::{Machine, Stop};
use crate::promise::{Promise, Source, Subject};

const MAX_DEPTH: usize = 24;

/// What a running call has done through one argument. Bytes are those of `object`, one to a bit.
pub struct ArgumentUse {
    pub passed: Val,
    pub object: usize,
    pub access: Access,
    pub inspected: Components,
    pub is_freed: bool,
    pub own_bytes: u128,
    pub other_bytes: u128,
    pub written_bytes: u128,
    /// Those that `initializes` promises to write, until they are written.
    pub owed_bytes: u128,
}

/// What a running call has done, with all that it called.
pub struct Frame {
    pub number: CallNumber,
    /// `None` is code that the module does not name.
    pub function: Option<FunctionId>,
    pub is_tail: bool,
    /// Objects from this one on were made during the call.
    pub first_object: usize,
    changes_at_entry: u64,
    pub arguments: Vec<ArgumentUse>,
    /// Where its variadic operands lie.
    pub variadic_area: Option<Scalar>,
    pub memory: MemoryEffects,
    /// The depth and index of each argument whose address it looked at, and how closely.
    pub inspections: Vec<(usize, usize, Components)>,
    pub frees: bool,
    pub synchronizes: bool,
    pub recurses: bool,
    /// Whether it goes on forever with no effect.
    pub spins: bool,
}

/// What is kept of a call for the rest of the run.
pub struct CallRecord {
    pub callee: Option<FunctionId>,
    pub site: Option<Site>,
    /// Its place on the stack, until it is over.
    pub depth: Option<usize>,
    /// What it may have captured of each argument, once it is over.
    pub captures: Vec<(usize, Captures, Source)>,
}

pub struct Request {
    pub callee: Option<FunctionId>,
    /// `None` is a call from outside.
    pub site: Option<Site>,
    pub is_tail: bool,
    pub arguments: Vec<(TypeId, Val)>,
    pub result: TypeId,
}

impl<'a> Machine<'a> {
    /// The function that a pointer leads to.
    pub(super) fn code_at(&self, pointer: Scalar) -> Result<Option<FunctionId>, Stop> {
        let object = self.object(pointer);
        match object.origin {
            Origin::Symbol(Symbol::Function(function)) if pointer.bits == object.base => {
                Ok(Some(function))
            }
            Origin::ForeignCode if pointer.bits == object.base => Ok(None),
            _ => Err(Stop::Undefined("what is called is no function")),
        }
    }

    pub(super) fn call(&mut self, mut request: Request) -> Result<Val, Stop> {
        let promises = self.promises;
        let at_site = request.site.map_or(&[][..], |site| promises.of_inst(site.caller, site.call));
        let of_callee = request.callee.map_or(&[][..], |callee| promises.of_function(callee));
        let mut in_force: Vec<_> = at_site.iter().filter(|promise| self.applies(promise)).collect();
        let passed: Vec<_> = request.arguments.iter().map(|(_, value)| value.clone()).collect();
        for (index, (ty, value)) in request.arguments.iter_mut().enumerate() {
            *value = self.vet(at_site, Subject::Argument(index), *ty, value.clone())?;
        }
        let first_copy = self.objects.len();
        self.copy_by_value(&mut request)?;

        let is_endless = self.enter(&mut request, passed)?;
        in_force.extend(of_callee.iter().filter(|promise| self.applies(promise)));
        let outcome = if is_endless {
            Err(Stop::Diverge)
        } else {
            self.perform(&mut request, of_callee, first_copy)
        };
        let is_quiet = matches!(outcome, Ok(_) | Err(Stop::OutOfFuel));
        let frame = self.leave(is_quiet && self.program.ty(request.result).is_void());
        if matches!(outcome, Err(Stop::Undefined(_) | Stop::Unsupported(_))) {
            return outcome;
        }
        self.release_stack(first_copy);
        for promise in in_force {
            self.judge_call(promise, &frame, &outcome)?;
        }
        let result = outcome?;
        Ok(match self.program.ty(request.result).is_pointer() || matches!(result, Val::Fields(_)) {
            true => self.derive(&result, Step::Returned(frame.number)),
            false => result,
        })
    }

    /// Pops a frame. What a call saw of an address stays with it if it writes and gives back nothing.
    fn leave(&mut self, gives_nothing: bool) -> Frame {
        let mut frame = self.frames.pop().expect("the call has a frame");
        self.calls[frame.number].depth = None;
        // Threads meet only in memory that both can reach.
        frame.synchronizes &= frame.memory != MemoryEffects::NONE;
        self.affect(MemoryEffects::NONE, frame.synchronizes);
        if gives_nothing && !frame.memory.anywhere().contains(Access::WRITE) {
            return frame;
        }
        let own_depth = self.frames.len();
        for (depth, index, parts) in std::mem::take(&mut frame.inspections) {
            match self.frames.last_mut() {
                Some(caller) if depth < own_depth => caller.inspections.push((depth, index, parts)),
                _ => frame.arguments[index].inspected |= parts,
            }
        }
        frame
    }

    fn release_stack(&mut self, first: usize) {
        for object in &mut self.objects[first..] {
            if object.origin != Origin::Heap {
                object.life = Life::Gone;
            }
        }
    }

    fn copy_by_value(&mut self, request: &mut Request) -> Result<(), Stop> {
        let program = self.program;
        let Some(callee) = request.callee else { return Ok(()) };
        for (parameter, (_, value)) in
            program.function(callee).parameters.iter().zip(&mut request.arguments)
        {
            let attributes = program.value_attributes(parameter.attributes);
            if attributes.flags.contains(ValueFlags::BY_VALUE) {
                let bytes = self.read(value.definite("byval of undef")?, attributes.copied_size)?;
                let copy =
                    self.allocate(Origin::Copy, attributes.copied_size, attributes.align_log2)?;
                self.object_mut(copy).bytes = bytes;
                *value = Val::One(copy);
            }
        }
        Ok(())
    }

    /// Pushes a frame, and says whether the call repeats a running one exactly, and so never ends.
    fn enter(&mut self, request: &mut Request, passed: Vec<Val>) -> Result<bool, Stop> {
        if self.frames.len() == MAX_DEPTH {
            return Err(Stop::OutOfFuel);
        }
        let number = self.calls.len();
        self.calls.push(CallRecord {
            callee: request.callee,
            site: request.site,
            depth: Some(self.frames.len()),
            captures: Vec::new(),
        });
        let earlier = self
            .frames
            .iter()
            .rposition(|frame| frame.function.is_some() && frame.function == request.callee);
        // The code outside the module stops calling back at some depth, so it is no fixed part of a cycle.
        let is_inside = |frame: &Frame| {
            frame.function.is_some_and(|function| self.program.function(function).body().is_some())
        };
        let earlier = earlier.filter(|&depth| self.frames[depth..].iter().all(is_inside));
        let is_endless = earlier.map(|depth| &self.frames[depth]).is_some_and(|earlier| {
            let is_same = |(old, new): (&ArgumentUse, &Val)| {
                matches!((&old.passed, new), (Val::One(old), Val::One(new)) if old.bits == new.bits)
            };
            earlier.changes_at_entry == self.changes && earlier.arguments.iter().zip(&passed).all(is_same)
        });
        let mut arguments = Vec::with_capacity(passed.len());
        for (index, ((ty, value), passed)) in request.arguments.iter_mut().zip(passed).enumerate() {
            if self.program.ty(*ty).is_pointer() {
                *value = self.derive(value, Step::Passed(number, index));
            }
            arguments.push(ArgumentUse {
                passed,
                object: value.members().first().map_or(0, |pointer| self.object_index(pointer.tag)),
                access: Access::empty(),
                inspected: Components::empty(),
                is_freed: false,
                own_bytes: 0,
                other_bytes: 0,
                written_bytes: 0,
                owed_bytes: 0,
            });
        }
        self.frames.push(Frame {
            number,
            function: request.callee,
            is_tail: request.is_tail,
            first_object: self.objects.len(),
            changes_at_entry: self.changes,
            arguments,
            variadic_area: None,
            memory: MemoryEffects::NONE,
            inspections: Vec::new(),
            frees: false,
            synchronizes: false,
            recurses: false,
            spins: false,
        });
        for frame in earlier.map_or(&mut [][..], |depth| &mut self.frames[depth..]) {
            frame.recurses = true;
            frame.spins = is_endless;
        }
        // Earlier turns of the same recursion never end either, whatever they stored on the way.
        if let Some(depth) = earlier.filter(|_| is_endless) {
            let (outer, cycle) = self.frames.split_at_mut(depth);
            let is_turn =
                |frame: &&mut Frame| cycle.iter().any(|inner| inner.function == frame.function);
            outer.iter_mut().rev().take_while(is_turn).for_each(|frame| frame.spins = true);
        }
        Ok(is_endless)
    }

    fn perform(
        &mut self,
        request: &mut Request,
        promises: &'a [Promise],
        first_copy: usize,
    ) -> Result<Val, Stop> {
        self.reach(promises)?;
        for (index, (ty, value)) in request.arguments.iter_mut().enumerate() {
            *value = self.vet(promises, Subject::Argument(index), *ty, value.clone())?;
        }
        self.owe_initialization(request)?;
        let result = match request.callee {
            Some(callee) if self.runs_own_body(callee) => {
                self.execute(callee, &request.arguments)?
            }
            _ => match self.call_library(request)? {
                Some(result) => result,
                None => self.play(request)?,
            },
        };
        self.undefine_owed_bytes()?;
        self.release_stack(first_copy);
        let result = self.as_returned(request, promises, result)?;
        self.vet(promises, Subject::Result, request.result, result)
    }

    /// The result of a function with a `returned` parameter. The program as given must return just
    /// that. A rewrite may refine the result, but an optimiser may still take the argument for it.
    fn as_returned(
        &self,
        request: &Request,
        promises: &[Promise],
        result: Val,
    ) -> Result<Val, Stop> {
        let declared = promises
            .iter()
            .find(|it| it.claim == Claim::Returned && it.source == Source::Attribute);
        let Some(Subject::Argument(index)) = declared.map(|it| it.subject) else {
            return Ok(result);
        };
        let argument = &request.arguments[index].1;
        let is_refined = allows(argument, &result, &|a, b| a.bits == b.bits);
        // Each choice of an undef must come back, which two different sets cannot show.
        let varies = !argument.all_leaves(&|leaf| !matches!(leaf, Val::Several(_)));
        match self.is_rewritten() {
            false if !is_refined || varies && result != *argument => {
                Err(Stop::Undefined("returned is broken"))
            }
            true if is_refined && !argument.is_definite() => Ok(argument.clone()),
            _ => Ok(result),
        }
    }

    /// Counts an effect that no object shows against every running call.
    pub(super) fn affect(&mut self, memory: MemoryEffects, synchronizes: bool) {
        for frame in &mut self.frames {
            frame.memory |= memory;
        }
        if let Some(frame) = self.frames.last_mut() {
            frame.synchronizes |= synchronizes;
        }
    }
}
