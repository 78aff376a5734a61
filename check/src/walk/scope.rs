//! One call of a function in a walk, and its registers in a state.

use std::borrow::Cow;

use tarski_domains::{Env, Values};
use tarski_ir::{Body, FunctionId, InstId, Position, Program, Site, Type, Value, ValueKind};
use tarski_lattice::{BinaryOp, CastOp, Flags, IntDomain, Integers};

use crate::Cause;
use crate::library::Length;
use crate::plan::Layout;
use crate::state::{END, Lost, Pointer, State, Undefined, Unknown, Val, WORD, World};

pub(crate) struct Scope<'w> {
    pub world: &'w World<'w>,
    pub env: &'w Env,
    pub program: &'w Program,
    pub function: FunctionId,
    pub body: &'w Body,
    pub layout: &'w Layout,
    pub values: Values<'w>,
    /// Where its registers start, unless it is only looked at and has none.
    base: Option<usize>,
}

impl<'w> Scope<'w> {
    pub fn new(world: &'w World<'w>, function: FunctionId, base: usize) -> Self {
        Self { base: Some(base), ..Self::blind(world, function) }
    }

    /// A scope in which each value may be anything.
    pub fn blind(world: &'w World<'w>, function: FunctionId) -> Self {
        let plan = world.plan;
        Self {
            world,
            env: plan.env,
            program: plan.program,
            function,
            body: plan.env.body(function),
            layout: plan.layout(function),
            values: plan.solution.values(Position::function(function)),
            base: None,
        }
    }

    pub fn base(&self) -> usize {
        self.base.unwrap_or(0)
    }

    pub fn site(&self, call: InstId) -> Site {
        Site { caller: self.function, call }
    }

    pub fn type_of(&self, value: Value) -> &'w Type {
        self.program.ty(self.program.type_of(self.function, value))
    }

    fn register(&self, value: Value) -> Option<usize> {
        match value.kind() {
            ValueKind::Argument(index) => Some(self.base? + index as usize),
            ValueKind::Inst(inst) => {
                Some(self.base? + self.layout.registers[inst.index()] as usize)
            }
            ValueKind::Const(_) => None,
        }
    }

    pub fn get<'s>(&self, state: &'s State, value: Value) -> Cow<'s, Val> {
        match (self.register(value), value.as_const()) {
            (Some(register), _) => Cow::Borrowed(state.registers.get(register)),
            (_, Some(constant)) => Cow::Owned(self.world.constant(constant)),
            _ => Cow::Owned(self.any(value, Undefined::MAYBE, Cause::Limit)),
        }
    }

    pub fn set(&self, state: &mut State, value: Value, val: Val) {
        if let Some(register) = self.register(value) {
            state.registers.set(register, val);
        }
    }

    /// Anything that a value's type allows.
    pub fn any(&self, like: Value, undefined: Undefined, cause: Cause) -> Val {
        Val::any(undefined, cause).typed(self.type_of(like), &mut Lost::new())
    }

    pub fn is_null_invalid(&self, pointer: Value) -> bool {
        self.env.null_is_invalid(self.function, self.program.type_of(self.function, pointer))
    }

    /// A pointer as an access sees it. Where an object may lie at null, that is one that is not followed.
    pub fn address<'s>(&self, state: &'s State, pointer: Value) -> Cow<'s, Val> {
        let val = self.get(state, pointer);
        let Some(known) = val.as_pointer().filter(|_| !self.is_null_invalid(pointer)) else {
            return val;
        };
        let may_be_null = known.unknown.is_some_and(|it| !it.is_nonnull);
        let others = known.rebased(|base| (!base.is_null()).then_some(base));
        match others.or_else(|| may_be_null.then(|| known.clone())) {
            Some(others) => {
                let pointer = Pointer { unknown: Some(Unknown::ANY), ..others };
                Cow::Owned(Val {
                    undefined: val.undefined,
                    cause: val.cause,
                    ..Val::pointer(pointer)
                })
            }
            None => val,
        }
    }

    /// An integer as a size, which has no sign.
    pub fn size(&self, state: &State, value: Value) -> Integers {
        match self.get(state, value).as_int() {
            Some(members) if members.width() == WORD => members.clone(),
            Some(members) if members.width() < WORD => {
                Integers::cast(CastOp::ZExt, Flags::empty(), members.width(), WORD, members)
            }
            _ => Integers::full(WORD),
        }
    }

    /// The bytes that the arguments of a call stand for, without those of a product that wraps.
    pub fn sizes(&self, state: &State, call: InstId, length: Length) -> (Integers, Cause) {
        let operand = |index: u32| {
            let value = self.body.arguments(call)[index as usize];
            (self.size(state, value), self.get(state, value).cause)
        };
        match length {
            Length::Operand(index) => operand(index),
            Length::Product(first, second) => {
                let ((first, own), (second, other)) = (operand(first), operand(second));
                (Integers::binary(BinaryOp::Mul, Flags::NUW, WORD, &first, &second), own.max(other))
            }
            Length::Unbounded => (Integers::full(WORD), Cause::Operation),
        }
    }

    /// The least and the greatest of those.
    pub fn lengths(&self, state: &State, call: InstId, length: Length) -> ((u64, u64), Cause) {
        let (sizes, cause) = self.sizes(state, call, length);
        let (least, most) = sizes.unsigned_bounds();
        let clamped = |bound: u128| bound.min(END.into()) as u64;
        (if least > most { (END, END) } else { (clamped(least), clamped(most)) }, cause)
    }
}
