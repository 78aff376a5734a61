//! What an instruction needs of memory and of its operands. Checks judge these, and a walk then takes
//! them to be met.

use smallvec::SmallVec;
use tarski_ir::{
    Constant, FunctionId, InstId, Intrinsic, Op, Position, Site, Value, ValueAttributes, ValueFlags,
};
use tarski_lattice::{BinaryOp, WrappedRange};
use tarski_solver::Calls;

use crate::Cause;
use crate::library::{Heap, Model, Touch};
use crate::state::{END, Scan, State};
use crate::walk::Scope;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Mode {
    Read,
    /// A read of bytes that must be initialised.
    Inspect,
    Write,
    /// An attribute says that the bytes are there.
    Promise,
    Call,
    Free,
}

/// What a library function does at an access.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Effect {
    None,
    /// It hands the bytes out.
    Send,
    Fill,
    /// It writes a string, whose length is between these bounds.
    Text((u64, u64)),
    Copy(Value),
    /// It writes this byte, or zero.
    Set(Option<Value>),
    /// It writes a pointer that is based on this one.
    Expose(Value),
}

#[derive(Clone, Debug)]
pub(crate) struct Access {
    pub mode: Mode,
    pub pointer: Value,
    /// The least and the most bytes. For a string, that is only its first.
    pub lengths: (u64, u64),
    /// The operand that gives the length, if one does.
    pub count: Option<Value>,
    /// Why no more is known of the length.
    pub cause: Cause,
    /// Whether null is allowed, and means that there is no access.
    pub is_optional: bool,
    pub scan: Option<Scan>,
    pub effect: Effect,
}

impl Access {
    pub fn new(mode: Mode, pointer: Value, lengths: (u64, u64)) -> Self {
        let (cause, is_optional) = (Cause::Paths, mode == Mode::Free);
        Self {
            mode,
            pointer,
            lengths,
            count: None,
            cause,
            is_optional,
            scan: None,
            effect: Effect::None,
        }
    }

    pub fn has_bytes(&self) -> bool {
        !matches!(self.mode, Mode::Call | Mode::Free)
    }

    /// Whether the pointer matters in some run, and whether it does in all.
    pub fn happens(&self) -> (bool, bool) {
        (self.lengths.1 > 0 || !self.has_bytes(), self.lengths.0 > 0 || !self.has_bytes())
    }
}

#[derive(Debug, Default)]
pub(crate) struct Demands {
    /// The function that a call goes to, if that is known.
    pub callee: Option<FunctionId>,
    pub accesses: SmallVec<[Access; 1]>,
    /// The values that must be initialised, each with what it is to the instruction.
    pub initialized: SmallVec<[(Value, &'static str); 4]>,
    /// The addresses that must be so unless their access is of no bytes.
    pub initialized_if_used: SmallVec<[Value; 2]>,
    pub nonnull: SmallVec<[(Value, &'static str); 2]>,
    pub ranges: Vec<(Value, &'static str, WrappedRange)>,
    /// Whether a library function does more than its accesses say.
    pub is_opaque: bool,
    /// What `scanf` gives if all its conversions match.
    pub conversions: u64,
}

pub(crate) struct Gatherer<'g> {
    pub scope: &'g Scope<'g>,
    pub state: &'g State,
    pub inst: InstId,
    pub demands: Demands,
}

impl Demands {
    /// The result of a load is in its register by now, since its metadata is about that.
    pub fn of(scope: &Scope, state: &State, inst: InstId, callee: Option<FunctionId>) -> Self {
        let mut gatherer =
            Gatherer { scope, state, inst, demands: Self { callee, ..Self::default() } };
        gatherer.instruction();
        for index in 0..gatherer.demands.accesses.len() {
            let access = &gatherer.demands.accesses[index];
            let (pointer, count) = (access.pointer, access.count);
            match access.happens() {
                (_, true) => gatherer.uses(pointer, "address"),
                (true, false) if gatherer.may_be_undefined(pointer) => {
                    gatherer.demands.initialized_if_used.push(pointer)
                }
                _ => {}
            }
            count.into_iter().for_each(|it| gatherer.uses(it, "length"));
        }
        gatherer.demands
    }
}

impl Gatherer<'_> {
    fn may_be_undefined(&self, value: Value) -> bool {
        value.as_const().is_none_or(|it| {
            matches!(
                self.scope.program.constant(it),
                Constant::Undef | Constant::Poison | Constant::Aggregate(_)
            )
        })
    }

    fn uses(&mut self, value: Value, role: &'static str) {
        if self.may_be_undefined(value)
            && self.demands.initialized.iter().all(|&(known, _)| known != value)
        {
            self.demands.initialized.push((value, role));
        }
    }

    fn access(&mut self, mode: Mode, pointer: Value, like: Value) {
        let lengths =
            self.scope.type_of(like).size.map_or((1, END), |size| (size.min(END), size.min(END)));
        self.demands.accesses.push(Access::new(mode, pointer, lengths));
    }

    fn instruction(&mut self) {
        let (scope, inst) = (self.scope, self.inst);
        match (scope.body.inst(inst).op, scope.body.operands(inst)) {
            (Op::Load(_, attributes), &[pointer]) => {
                self.access(Mode::Read, pointer, inst.into());
                self.promise(
                    inst.into(),
                    "loaded value",
                    &[scope.program.value_attributes(attributes)],
                );
            }
            (Op::Store(_), &[value, pointer]) | (Op::AtomicUpdate(_), &[pointer, value]) => {
                self.access(Mode::Write, pointer, value)
            }
            (Op::AtomicUpdate(_), &[pointer, expected, _]) => {
                self.access(Mode::Inspect, pointer, expected);
                self.uses(expected, "condition");
            }
            (Op::Branch | Op::Switch, &[condition, ..]) => self.uses(condition, "condition"),
            (Op::IndirectBranch, &[address]) => self.uses(address, "address"),
            (Op::Alloca { .. }, &[count]) => self.uses(count, "length"),
            (
                Op::Binary(BinaryOp::UDiv | BinaryOp::SDiv | BinaryOp::URem | BinaryOp::SRem, _),
                &[_, divisor],
            ) => self.uses(divisor, "divisor"),
            (Op::Return, &[value]) => self.promise(
                value,
                "result",
                &[scope.env.value_attributes(Position::returned(scope.function))],
            ),
            (Op::Call(_) | Op::Invoke(_), &[.., target]) => self.call(target),
            _ => {}
        }
    }

    fn call(&mut self, target: Value) {
        let (scope, plan) = (self.scope, self.scope.world.plan);
        let (site, arguments) =
            (Site { caller: scope.function, call: self.inst }, scope.body.arguments(self.inst));
        let is_assembly = |it| matches!(scope.program.constant(it), Constant::Opaque { symbols, .. } if symbols.is_empty());
        let is_named = scope
            .program
            .callee(site)
            .is_some_and(|it| scope.program.function(it).linkage != tarski_ir::Linkage::Optional);
        if !is_named && !target.as_const().is_some_and(is_assembly) {
            self.demands.accesses.push(Access::new(Mode::Call, target, (0, 0)));
        }
        for (index, &value) in (0..).zip(arguments) {
            let own = scope.env.value_attributes(Position::CallSiteArgument(site, index));
            let declared = self
                .demands
                .callee
                .map(|it| scope.env.value_attributes(Position::argument(it, index)));
            self.promise(value, "argument", &[own, declared.unwrap_or(own)]);
        }
        let Some(callee) = self.demands.callee else { return };
        let touches: &[Touch] = match scope.program.function(callee).intrinsic {
            Some(Intrinsic::MemoryCopy) => &[Touch::Copies { to: 0, from: 1, length: 2 }],
            Some(Intrinsic::MemorySet) => &[Touch::Sets { to: 0, byte: Some(1), length: 2 }],
            _ => Model::of(plan, site, callee).map_or(&[], |model| model.touches),
        };
        touches.iter().for_each(|&touch| self.touch(touch));
        if let Some(heap) = Heap::of(plan, site, callee) {
            arguments.iter().for_each(|&it| self.uses(it, "argument"));
            self.demands.accesses.extend(
                heap.frees.map(|it| Access::new(Mode::Free, arguments[it as usize], (0, 0))),
            );
        }
    }

    /// The attributes that a value must keep.
    fn promise(&mut self, value: Value, role: &'static str, all: &[&ValueAttributes]) {
        let has = |flag| all.iter().any(|it| it.flags.contains(flag));
        let most = |get: fn(&ValueAttributes) -> u64| {
            all.iter().map(|it| get(it)).max().unwrap_or(0).min(END)
        };
        let is_noundef = all.iter().any(|it| it.is_noundef());
        if is_noundef {
            self.uses(value, role);
        }
        // An optimiser lets such a value be poison where it is not used.
        if is_noundef || !self.scope.world.plan.checks.is_optimized {
            if has(ValueFlags::NON_NULL) && self.scope.type_of(value).is_pointer() {
                self.demands.nonnull.push((value, role));
            }
            let mut ranges: SmallVec<[_; 2]> = all.iter().filter_map(|it| it.range).collect();
            ranges.dedup();
            self.demands.ranges.extend(ranges.into_iter().map(|range| (value, role, range)));
        }
        if !self.scope.type_of(value).is_pointer() {
            return;
        }
        let (always, unless_null) =
            (most(|it| it.dereferenceable), most(|it| it.dereferenceable_or_null));
        let sizes = [
            (Mode::Read, most(|it| it.copied_size), false),
            (Mode::Promise, always, false),
            (Mode::Promise, if unless_null > always { unless_null } else { 0 }, true),
        ];
        for (mode, size, is_optional) in sizes.into_iter().filter(|&(_, size, _)| size > 0) {
            self.demands
                .accesses
                .push(Access { is_optional, ..Access::new(mode, value, (size, size)) });
        }
    }
}
