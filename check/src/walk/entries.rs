//! What the calls that are not followed pass to a root.

use tarski_ir::{FunctionId, Symbol, Value, ValueFlags};

use super::Scope;
use crate::Cause;
use crate::plan::Plan;
use crate::state::{
    Base, Data, Life, Object, ObjectId, Origin, Pointer, State, Undefined, Unknown, Val, World,
    word,
};

#[derive(Clone, Copy, Debug)]
struct Parameter {
    /// It is `None` while no call has passed a pointer other than null.
    pointer: Option<Unknown>,
    may_be_null: bool,
    may_be_undefined: bool,
    cause: Cause,
}

/// What holds of each parameter, beside what the value analysis knows.
#[derive(Clone, Debug)]
pub(crate) struct Entry(Vec<Parameter>);

impl Entry {
    /// For calls that are not seen. Those from outside the module pass values that are initialised.
    pub fn any(plan: &Plan, function: FunctionId, cause: Cause) -> Self {
        let is_taken = plan.reach.bit(Symbol::Function(function)).is_some();
        let may_be_undefined = is_taken || cause == Cause::Callers;
        let parameter =
            Parameter { pointer: Some(Unknown::ANY), may_be_null: true, may_be_undefined, cause };
        Self(vec![parameter; plan.program.function(function).parameters.len()])
    }

    pub fn passed(world: &World, state: &State, arguments: impl Iterator<Item = Val>) -> Self {
        let parameter = |val: Val| Parameter {
            pointer: val.as_pointer().and_then(|pointer| summary(world, state, pointer)),
            may_be_null: val.as_pointer().is_some_and(Pointer::may_be_null),
            may_be_undefined: val.undefined.is_possible(),
            cause: if val.cause.is_from_outside() { val.cause } else { Cause::Callers },
        };
        Self(arguments.map(parameter).collect())
    }

    pub fn is_for(&self, cause: Cause) -> bool {
        self.0.iter().any(|parameter| parameter.cause == cause)
    }

    /// Says whether it grew.
    pub fn join(&mut self, other: &Self, widens: bool) -> bool {
        let mut has_grown = false;
        for (own, other) in self.0.iter_mut().zip(&other.0) {
            has_grown |= match (&mut own.pointer, &other.pointer) {
                (Some(own), Some(other)) => own.join(other, widens),
                (own @ None, Some(other)) => own.replace(*other).is_none(),
                (_, None) => false,
            };
            has_grown |= other.may_be_null && !std::mem::replace(&mut own.may_be_null, true);
            has_grown |=
                other.may_be_undefined && !std::mem::replace(&mut own.may_be_undefined, true);
            own.cause = own.cause.max(other.cause);
        }
        has_grown
    }

    pub fn give_up(&mut self) {
        for parameter in &mut self.0 {
            (parameter.pointer, parameter.may_be_null, parameter.may_be_undefined) =
                (Some(Unknown::ANY), true, true);
        }
    }

    /// Says whether the function can be entered so.
    pub(super) fn push_parameters(&self, scope: &Scope, state: &mut State) -> bool {
        let declared = &scope.program.function(scope.function).parameters;
        (0..).zip(&self.0).zip(declared).all(|((index, parameter), declared)| {
            let (value, attributes) =
                (Value::argument(index), scope.program.value_attributes(declared.attributes));
            let mut val =
                scope.any(value, Undefined::maybe_if(parameter.may_be_undefined), parameter.cause);
            if attributes.flags.contains(ValueFlags::BY_VALUE) {
                let id = ObjectId::new(Origin::Copy(scope.function, index), 0);
                let byte = Val::any(Undefined::maybe_if(state.is_tainted()), parameter.cause);
                state.add(
                    id,
                    Object::new(word(attributes.copied_size.into()), scope.world.uniform(byte)),
                );
                val = Val::pointer(Pointer::to(Base::Object(id), 0));
            } else if val.as_pointer().is_some() {
                let facts = parameter.pointer.unwrap_or(Unknown::ANY);
                let is_nonnull = facts.is_nonnull && !parameter.may_be_null;
                val.data = Data::pointer(Pointer::unknown(Unknown { is_nonnull, ..facts }));
            }
            if parameter.cause == Cause::CommandLine && is_usual_main(scope) {
                val = from_command_line(scope, val);
            }
            scope.define(state, value, scope.promised(value, val, attributes))
        })
    }
}

fn is_usual_main(scope: &Scope) -> bool {
    let function = scope.program.function(scope.function);
    let ty = |index: usize| function.parameters.get(index).map(|it| scope.program.ty(it.ty));
    *function.name == *b"main"
        && scope.world.plan.main == Some(scope.function)
        && ty(0).is_some_and(|it| it.int_width() == Some(32))
        && (1..function.parameters.len()).all(|it| ty(it).is_some_and(|it| it.is_pointer()))
}

/// `argc` is not negative, and `argv` has at least the null that ends it.
fn from_command_line(scope: &Scope, val: Val) -> Val {
    use tarski_lattice::{Int, IntDomain, Integers, Predicate};
    let size = (scope.program.index_width() / 8).into();
    let data = match &val.data {
        Data::Int(any) => Data::int(any.refine(
            Predicate::Sge,
            any.width(),
            &Integers::constant(Int::new(any.width(), 0)),
        )),
        Data::Pointer(_) => {
            Data::pointer(Pointer::unknown(Unknown::inside(size, (0, 0), Life::Forever)))
        }
        other => other.clone(),
    };
    Val { data, ..val }
}

/// What a callee that knows none of the objects can be told of a pointer, unless that is null.
fn summary(world: &World, state: &State, pointer: &Pointer) -> Option<Unknown> {
    let known = pointer.targets.iter().filter_map(|target| match target.base {
        Base::Object(id) => {
            let object = state.object(world, id)?;
            let life = match id.origin {
                Origin::Global(_) => Life::Forever,
                _ if object.ending.is_some() => Life::Unknown,
                _ => Life::Older,
            };
            Some(Unknown::inside(object.sizes().0, target.offset.signed_bounds(), life))
        }
        base if base.is_null() => (target.exact_offset() != Some(0)).then_some(Unknown::ANY),
        Base::Function(_) => Some(Unknown::inside(0, (0, 0), Life::Forever)),
        _ => Some(Unknown { is_nonnull: true, ..Unknown::ANY }),
    });
    let unknown = pointer.unknown.map(|facts| {
        let life =
            if facts.life == Life::Alive { Life::Older } else { facts.life.max(Life::Unknown) };
        Unknown { life, ..facts }
    });
    known.chain(unknown).reduce(|mut all, one| {
        all.join(&one, false);
        all
    })
}
