//! Users' domains inside the value pass: a reduced product with the built-in domain, after Cousot
//! and Cousot (POPL 1979).
//!
//! A domain only describes results and refines by comparisons. Phis, calls, contexts and memory move
//! its elements along with the rest of an [`Abs`]. After each step, it and the built-in domain tighten
//! each other, and so it reaches branches, attributes, rewrites and other users' domains.

mod floats;
mod inclusion;
mod integers;
mod pointers;

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use tarski_ir::{ConstId, FunctionId, InstId, Op, Type, TypeId, TypeKind, ValueAttributes};
use tarski_lattice::{FloatOutcomes, Int, Predicate};

pub(crate) use floats::Floats;
pub(crate) use inclusion::is_within;
pub(crate) use integers::Ints;
pub use pointers::PointerDomain;
pub(crate) use pointers::Pointers;

use super::abs::{Abs, Marks, ValueSet};
use crate::Env;

/// A computation, with the values of its operands.
pub(crate) struct Operation<'a> {
    pub env: &'a Env,
    pub function: FunctionId,
    pub inst: InstId,
    pub operands: &'a [Cow<'a, Abs>],
}

impl Operation<'_> {
    fn op(&self) -> Op {
        self.env.body(self.function).inst(self.inst).op
    }

    fn result_type(&self) -> &Type {
        self.env.program().ty(self.env.body(self.function).inst(self.inst).ty)
    }

    fn operand_type(&self, index: usize) -> &Type {
        let operand = self.env.body(self.function).operands(self.inst)[index];
        self.env.program().ty(self.env.program().type_of(self.function, operand))
    }

    /// The marks of a result that is poison only where an operand is, or else where `may_poison`.
    fn marks(&self, may_poison: bool) -> Marks {
        let own = if may_poison { Marks::POISON } else { Marks::empty() };
        self.operands.iter().fold(own, |marks, operand| marks | operand.marks) - Marks::CHOICE
    }
}

/// A comparison that is known to hold.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Test {
    Integers(Predicate),
    Floats(FloatOutcomes),
}

impl Test {
    /// The same with its operands exchanged.
    pub fn swapped(self) -> Self {
        match self {
            Self::Integers(predicate) => Self::Integers(predicate.swapped()),
            Self::Floats(outcomes) => Self::Floats(outcomes.swapped()),
        }
    }
}

/// One user's domain, without its type. Its descriptions hold for every choice of what an undef is.
pub(crate) trait Factor: Send + Sync + 'static {
    fn name(&self) -> &'static str;

    /// Whether values of a type have an element.
    fn covers(&self, ty: &Type) -> bool;

    /// Whether it stands in for the built-in domain on this type, where it runs alone.
    fn replaces(&self, ty: &Type) -> bool {
        self.covers(ty)
    }

    /// Tightens its element and the value set, each by the other. Alone, it keeps no more of the set
    /// than its element says.
    fn reduce(&self, env: &Env, ty: &Type, value: Abs, is_alone: bool) -> Abs;

    /// What it knows of a result.
    fn evaluate(&self, operation: &Operation) -> Option<Abs>;

    /// The value, where it passes a test against another.
    fn compared(&self, ty: &Type, value: Abs, test: Test, other: &Abs) -> Abs;

    /// The value, where it has passed these attributes.
    fn declared(&self, value: Abs, _attributes: &ValueAttributes) -> Abs {
        value
    }

    /// Whether its element allows an integer, an address, or the float that has these bits.
    fn may_be(&self, value: &Abs, member: Int) -> bool;

    /// Bounds of its element, in the same form, where the built-in domain cannot search for them.
    fn bounds(&self, _value: &Abs) -> Vec<Int> {
        Vec::new()
    }
}

/// The domains that one instance of the value analysis runs beside the built-in one.
#[derive(Clone, Default)]
pub(crate) struct Product {
    pub factors: Vec<Arc<dyn Factor>>,
    /// Whether they run in place of the built-in domain, on the types that they cover.
    pub is_alone: bool,
}

impl fmt::Debug for Product {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.factors.iter().map(|factor| factor.name())).finish()
    }
}

impl Product {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.factors.is_empty()
    }

    fn covering(&self, ty: &Type) -> impl Iterator<Item = &dyn Factor> {
        self.factors.iter().map(|factor| &**factor).filter(move |factor| factor.covers(ty))
    }

    /// Whether the built-in domain is to say nothing of its own about values of a type.
    #[inline]
    pub fn silences(&self, ty: &Type) -> bool {
        self.is_alone && self.factors.iter().any(|factor| factor.replaces(ty))
    }

    pub fn has_pointers(&self) -> bool {
        self.covering(&Type::new(TypeKind::Pointer(0), None)).next().is_some()
    }

    #[inline]
    pub fn constant(&self, env: &Env, constant: ConstId) -> Abs {
        if self.is_empty() {
            return Abs::of_constant(env.program(), constant);
        }
        let ty = env.program().ty(env.program().constant_type(constant));
        self.reduce_parts(env, ty, Abs::of_constant(env.program(), constant))
    }

    /// Gives a value its elements, and lets them and its value set tighten one another.
    #[inline]
    pub fn reduce(&self, env: &Env, ty: TypeId, value: Abs) -> Abs {
        if self.is_empty() { value } else { self.reduce_parts(env, env.program().ty(ty), value) }
    }

    fn reduce_parts(&self, env: &Env, ty: &Type, mut value: Abs) -> Abs {
        if let (ValueSet::Fields(fields, _), TypeKind::Struct(types)) = (&value.set, &ty.kind) {
            let parts = fields.iter().zip(types);
            let parts = parts.map(|(field, &(ty, _))| self.reduce(env, ty, field.clone()));
            let mut reduced = Abs::fields(parts);
            if let (ValueSet::Fields(_, name), ValueSet::Fields(_, old)) =
                (&mut reduced.set, &value.set)
            {
                *name = *old;
            }
            return reduced;
        }
        // Where the built-in domain is silent, the first domain wipes what it said for all of them.
        let mut is_alone = self.silences(ty);
        for factor in self.covering(ty) {
            if value.certain().is_some_and(|set| *set != ValueSet::Nothing) {
                value = factor.reduce(env, ty, value, std::mem::take(&mut is_alone));
            }
        }
        value
    }

    /// Adds what the domains know of a result to what the built-in one does.
    pub fn evaluate(&self, operation: &Operation, mut result: Abs) -> Abs {
        if operation.operands.iter().any(|operand| operand.certain() == Some(&ValueSet::Nothing)) {
            return result;
        }
        let is_address = matches!(operation.op(), Op::Gep(_));
        if !is_address
            && (self.silences(operation.result_type()) || self.silences(operation.operand_type(0)))
        {
            result = result.map(&|part| Abs::new(ValueSet::Any, part.marks));
        }
        let descriptions = self.factors.iter().filter_map(|factor| factor.evaluate(operation));
        descriptions.fold(result, |result, description| result.both(&description))
    }

    pub fn compared(&self, ty: &Type, value: Abs, test: Test, other: &Abs) -> Abs {
        self.covering(ty).fold(value, |value, factor| factor.compared(ty, value, test, other))
    }

    pub fn declared(&self, ty: &Type, value: Abs, attributes: &ValueAttributes) -> Abs {
        self.covering(ty).fold(value, |value, factor| factor.declared(value, attributes))
    }

    #[inline]
    pub fn may_be(&self, value: &Abs, member: Int) -> bool {
        self.factors.iter().all(|factor| factor.may_be(value, member))
    }
}

/// A comparison's outcome as a description of its result.
fn decided(operation: &Operation, outcome: Option<bool>) -> Option<Abs> {
    outcome.map(|holds| Abs::new(ValueSet::Small(1, holds.into()), operation.marks(true)))
}
