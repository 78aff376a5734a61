//! A user's domain of floats, as a factor of the product.

use std::fmt;
use std::marker::PhantomData;

use tarski_ir::{FloatFormat, FloatOp, FunctionFlags, Op, Type, TypeKind};
use tarski_lattice::{
    Float, FloatBinaryOp, FloatClasses, FloatDomain, FloatOutcomes, FloatType, FloatUnaryOp, Int,
    IntDomain, Integers, WrappedRange,
};

use super::{Factor, Operation, Test, decided};
use crate::Env;
use crate::values::abs::{self, Abs, Components, Element, ValueSet};

#[derive(Clone, Debug, PartialEq)]
struct OfType<D>(FloatType, D);

impl<D: FloatDomain> fmt::Display for OfType<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.1, f)
    }
}

impl<D: FloatDomain> Element for OfType<D> {
    const NAME: &'static str = D::NAME;

    fn is_full(&self) -> bool {
        self.1.is_full(self.0)
    }

    fn join(&mut self, other: &Self) {
        self.1.join(&other.1);
    }

    fn widen(&mut self, newer: &Self, thresholds: &[Int]) {
        let floats = thresholds.iter().map(|bits| Float::from_bits(self.0, bits.unsigned() as u64));
        let thresholds: Vec<_> = floats.filter(|threshold| !threshold.is_nan()).collect();
        self.1.widen_towards(&newer.1, self.0, &thresholds);
    }

    fn intersect(&self, other: &Self) -> Self {
        Self(self.0, self.1.intersect(&other.1))
    }
}

pub(super) fn float_type(ty: &Type) -> Option<FloatType> {
    match ty.kind {
        TypeKind::Float(FloatFormat::Single) => Some(FloatType::Single),
        TypeKind::Float(FloatFormat::Double) => Some(FloatType::Double),
        _ => None,
    }
}

pub(crate) struct Floats<D>(PhantomData<fn(D)>);

impl<D: FloatDomain> Floats<D> {
    pub fn new() -> Self {
        Self(PhantomData)
    }

    /// The element of a value, if it is a single or a double.
    pub fn read(value: &Abs, ty: &Type) -> Option<D> {
        let ty = float_type(ty)?;
        Some(match value.components.get::<OfType<D>>() {
            Some(element) => element.1.clone(),
            None => Self::convert(value.certain().unwrap_or(&ValueSet::Any), ty),
        })
    }

    fn convert(set: &ValueSet, ty: FloatType) -> D {
        match set {
            ValueSet::Nothing => D::empty(ty),
            &ValueSet::Float(abs::Float { bits: Some(bits), .. }) => {
                D::constant(Float::from_bits(ty, bits))
            }
            ValueSet::Float(float) => D::from_classes(ty, float.classes),
            _ => D::full(ty),
        }
    }

    fn to_integer(operation: &Operation, is_signed: bool) -> Option<Abs> {
        let (from, width) = (operation.operand_type(0), operation.result_type().int_width()?);
        let (own, ty) = (Self::read(&operation.operands[0], from)?, float_type(from)?);
        let range = Integers::from_range(own.to_ints(ty, is_signed, width)?);
        Some(Abs::new(
            ValueSet::int(width, range),
            operation.marks(!own.fits_int(ty, is_signed, width)),
        ))
    }

    fn rounded(operation: &Operation, ty: FloatType, is_signed: bool) -> Option<D> {
        let width = operation.operand_type(0).int_width()?;
        let range = operation.operands[0].certain().and_then(|set| set.ints(width).to_range());
        let all = WrappedRange { first: Int::new(width, 0), last: Int::from_signed(width, -1) };
        Some(D::from_ints(ty, is_signed, range.unwrap_or(all)))
    }
}

impl<D: FloatDomain> Factor for Floats<D> {
    fn name(&self) -> &'static str {
        D::NAME
    }

    fn covers(&self, ty: &Type) -> bool {
        float_type(ty).is_some()
    }

    fn reduce(&self, _: &Env, ty: &Type, value: Abs, is_alone: bool) -> Abs {
        let ty = float_type(ty).expect("it covers the type");
        let known = Self::convert(&value.set, ty);
        let own = value
            .components
            .get::<OfType<D>>()
            .map_or(known.clone(), |own| own.1.intersect(&known));
        let classes = own.as_constant().map_or_else(|| own.classes(ty), FloatClasses::of);
        let set = ValueSet::from(abs::Float { classes, bits: own.as_constant().map(Float::bits) });
        let set = match own.is_empty(ty) {
            true => ValueSet::Nothing,
            false if is_alone && value.literal().is_none() => set,
            false => value.set.meet(&set),
        };
        Abs::new(set, value.marks).with(value.components.replacing(OfType(ty, own)))
    }

    fn evaluate(&self, operation: &Operation) -> Option<Abs> {
        let Op::Float(op, _) = operation.op() else { return None };
        let flags = operation.env.function_attributes(operation.function).flags;
        if flags.contains(FunctionFlags::UNUSUAL_FLOATS) {
            return None;
        }
        let (from, to) =
            (float_type(operation.operand_type(0)), float_type(operation.result_type()));
        let operand =
            |index: usize| Self::read(&operation.operands[index], operation.operand_type(index));
        let unary = |op| Some(D::unary(op, to?, &operand(0)?));
        let binary = |op| Some(D::binary(op, to?, &operand(0)?, &operand(1)?));
        let members = match op {
            FloatOp::Compare(mask) => {
                let outcomes = D::compare(from?, &operand(0)?, &operand(1)?);
                return decided(
                    operation,
                    outcomes.decide(FloatOutcomes::from_bits_truncate(mask)),
                );
            }
            FloatOp::ToSigned | FloatOp::ToUnsigned => {
                return Self::to_integer(operation, op == FloatOp::ToSigned);
            }
            FloatOp::FromSigned | FloatOp::FromUnsigned => {
                Self::rounded(operation, to?, op == FloatOp::FromSigned)
            }
            FloatOp::Extend | FloatOp::Truncate => Some(D::convert(from?, to?, &operand(0)?)),
            FloatOp::Add => binary(FloatBinaryOp::Add),
            FloatOp::Sub => binary(FloatBinaryOp::Sub),
            FloatOp::Mul => binary(FloatBinaryOp::Mul),
            FloatOp::Div => binary(FloatBinaryOp::Div),
            FloatOp::Rem => binary(FloatBinaryOp::Rem),
            FloatOp::CopySign => binary(FloatBinaryOp::CopySign),
            FloatOp::Neg => unary(FloatUnaryOp::Neg),
            FloatOp::Abs => unary(FloatUnaryOp::Abs),
            FloatOp::Sqrt => unary(FloatUnaryOp::Sqrt),
            _ => None,
        };
        Some(
            Abs::new(ValueSet::Any, operation.marks(true))
                .with(Components::of(OfType(to?, members?))),
        )
    }

    fn compared(&self, ty: &Type, value: Abs, test: Test, other: &Abs) -> Abs {
        let (Test::Floats(predicate), Some(own), Some(other), Some(ty)) =
            (test, Self::read(&value, ty), Self::read(other, ty), float_type(ty))
        else {
            return value;
        };
        let refined = OfType(ty, own.refine(predicate, ty, &other));
        Abs::new(value.set, value.marks).with(value.components.replacing(refined))
    }

    fn may_be(&self, value: &Abs, member: Int) -> bool {
        let own = value.components.get::<OfType<D>>();
        own.is_none_or(|own| own.1.contains(Float::from_bits(own.0, member.unsigned() as u64)))
    }

    fn bounds(&self, value: &Abs) -> Vec<Int> {
        let Some(OfType(ty, own)) = value.components.get::<OfType<D>>() else { return Vec::new() };
        let parts = FloatClasses::all().iter().map(|it| own.intersect(&D::from_classes(*ty, it)));
        let bounds = parts.filter_map(|part| part.bounds()).flat_map(<[_; 2]>::from);
        bounds.map(|bound| Int::new(64, bound.bits().into())).collect()
    }
}
