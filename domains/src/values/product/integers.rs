//! A user's domain of integers, as a factor of the product.

use std::fmt;
use std::marker::PhantomData;

use tarski_ir::{Op, Type};
use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, Lattice, Predicate};

use super::{Factor, Operation, Test, decided};
use crate::Env;
use crate::values::abs::{Abs, Components, Element, Marks, ValueSet};

/// How many members are carried over one by one.
const MAX_MEMBERS: usize = 64;

#[derive(Clone, Debug, PartialEq)]
struct OfWidth<D>(u32, D);

impl<D: IntDomain> fmt::Display for OfWidth<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.1, f)
    }
}

impl<D: IntDomain> Element for OfWidth<D> {
    const NAME: &'static str = D::NAME;

    fn is_full(&self) -> bool {
        self.1.is_full(self.0)
    }

    fn join(&mut self, other: &Self) {
        self.1.join(&other.1);
    }

    fn widen(&mut self, newer: &Self, thresholds: &[Int]) {
        self.1.widen_towards(&newer.1, self.0, thresholds);
    }

    fn intersect(&self, other: &Self) -> Self {
        Self(self.0, self.1.intersect(&other.1))
    }
}

pub(crate) struct Ints<D>(PhantomData<fn(D)>);

impl<D: IntDomain> Ints<D> {
    pub fn new() -> Self {
        Self(PhantomData)
    }

    /// The element of a value. One that was solved without this domain gets what its value set says.
    pub fn read(value: &Abs, width: u32) -> D {
        match (value.components.get::<OfWidth<D>>(), value.certain()) {
            (Some(element), _) => element.1.clone(),
            (None, Some(ValueSet::Nothing)) => D::empty(width),
            (None, Some(&ValueSet::Small(_, bits))) => D::constant(Int::new(width, bits.into())),
            _ => D::full(width),
        }
    }

    /// Covers what the built-in domain allows, by whichever of its forms the domain can take in.
    pub fn convert(known: &Integers, width: u32) -> D {
        if let Some(members) = known.members(MAX_MEMBERS) {
            return joined(width, members);
        }
        let mut own = known.to_range().map_or_else(|| D::full(width), D::from_range);
        let apply = |op, operand: &D, constant| {
            D::binary(op, Flags::empty(), width, operand, &D::constant(Int::new(width, constant)))
        };
        let (zeros, ones) = (known.known_bits().zeros(), known.known_bits().ones());
        if zeros != 0 {
            own = own.intersect(&apply(BinaryOp::And, &own, !zeros));
        }
        if ones != 0 {
            own = own.intersect(&apply(BinaryOp::Or, &own, ones));
        }
        if let Some((modulus, remainder)) = known.congruence() {
            let multiples = apply(BinaryOp::Mul, &D::full(width), modulus);
            own = own.intersect(&apply(BinaryOp::Add, &multiples, remainder));
        }
        let zero = Int::new(width, 0);
        if known.contains(zero) {
            own
        } else {
            own.refine(Predicate::Ne, width, &D::constant(zero))
        }
    }

    /// The members of `known` that the element allows, as far as its methods tell.
    fn tighten(own: &D, known: &Integers, width: u32) -> Integers {
        let listed = own.as_constant().map(|only| vec![only]);
        if let Some(mut members) =
            listed.or_else(|| known.members(MAX_MEMBERS)).or_else(|| own.members(MAX_MEMBERS))
        {
            members.retain(|&member| own.contains(member) && known.contains(member));
            return joined(width, members);
        }
        let mut known = own
            .to_range()
            .map_or_else(|| known.clone(), |range| known.intersect(&Integers::from_range(range)));
        if (1..width).contains(&own.trailing_zeros()) {
            let shift = Integers::constant(Int::new(width, own.trailing_zeros().into()));
            let any = Integers::full(width);
            known = known.intersect(&Integers::binary(
                BinaryOp::Shl,
                Flags::empty(),
                width,
                &any,
                &shift,
            ));
        }
        let zero = Int::new(width, 0);
        if own.contains(zero) {
            known
        } else {
            known.refine(Predicate::Ne, width, &Integers::constant(zero))
        }
    }

    fn described(width: u32, members: D, marks: Marks) -> Abs {
        Abs::new(ValueSet::Any, marks).with(Components::of(OfWidth(width, members)))
    }
}

fn joined<D: IntDomain>(width: u32, members: Vec<Int>) -> D {
    members.into_iter().fold(D::empty(width), |mut all, member| {
        Lattice::join(&mut all, &D::constant(member));
        all
    })
}

impl<D: IntDomain> Factor for Ints<D> {
    fn name(&self) -> &'static str {
        D::NAME
    }

    fn covers(&self, ty: &Type) -> bool {
        ty.int_width().is_some()
    }

    /// Conditions stay with the built-in domain, since branches are decided by them.
    fn replaces(&self, ty: &Type) -> bool {
        ty.int_width().is_some_and(|width| width > 1)
    }

    fn reduce(&self, env: &Env, ty: &Type, value: Abs, is_alone: bool) -> Abs {
        let width = ty.int_width().expect("it covers the type");
        let mut known = value.set.ints(width).into_owned();
        let mut own = match value.components.get::<OfWidth<D>>() {
            Some(own) if value.set == ValueSet::Any => own.1.clone(),
            Some(own) => own.1.intersect(&Self::convert(&known, width)),
            None if value.set == ValueSet::Any => D::full(width),
            None => Self::convert(&known, width),
        };
        if is_alone && known.as_constant().is_none() {
            known = Integers::full(width);
        }
        own.reduce_with(width, &mut known);
        if own.is_empty(width) {
            return Abs::new(ValueSet::Nothing, value.marks);
        }
        known = Self::tighten(&own, &known, width);
        if let Some(only) = known.as_constant() {
            own = own.intersect(&D::constant(only));
        }
        own.limit(env.settings.max_values);
        known.limit(env.settings.max_values);
        Abs::new(ValueSet::int(width, known), value.marks)
            .with(value.components.replacing(OfWidth(width, own)))
    }

    fn evaluate(&self, operation: &Operation) -> Option<Abs> {
        let width = operation.operand_type(0).int_width()?;
        let operand = |index: usize| Self::read(&operation.operands[index], width);
        let described = |width, members, may_poison| {
            Self::described(width, members, operation.marks(may_poison))
        };
        Some(match operation.op() {
            Op::Binary(op, flags) => {
                let (left, right) = (operand(0), operand(1));
                let may_poison = D::overflows(op, flags, width, &left, &right) != Some(false);
                described(width, D::binary(op, flags, width, &left, &right), may_poison)
            }
            Op::Unary(op, flags) => described(width, D::unary(op, flags, width, &operand(0)), true),
            Op::Cast(op, flags) => {
                let to = operation.result_type().int_width()?;
                described(to, D::cast(op, flags, width, to, &operand(0)), true)
            }
            Op::Compare(predicate, flags) => {
                decided(operation, D::compare(predicate, flags, width, &operand(0), &operand(1)))?
            }
            Op::WithOverflow(op, flags) => {
                let (left, right) = (operand(0), operand(1));
                Abs::fields([
                    described(width, D::binary(op, Flags::empty(), width, &left, &right), true),
                    decided(operation, D::overflows(op, flags, width, &left, &right))
                        .unwrap_or(Abs::TOP),
                ])
            }
            _ => return None,
        })
    }

    fn compared(&self, ty: &Type, value: Abs, test: Test, other: &Abs) -> Abs {
        let (Test::Integers(predicate), Some(width)) = (test, ty.int_width()) else { return value };
        let (own, other) = (Self::read(&value, width), Self::read(other, width));
        let own = if predicate == Predicate::Eq { own.intersect(&other) } else { own };
        let refined = OfWidth(width, own.refine(predicate, width, &other));
        Abs::new(value.set, value.marks).with(value.components.replacing(refined))
    }

    fn may_be(&self, value: &Abs, member: Int) -> bool {
        value.components.get::<OfWidth<D>>().is_none_or(|own| own.1.contains(member))
    }
}
