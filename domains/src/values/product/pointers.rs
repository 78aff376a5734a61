//! A user's domain of pointers, as a factor of the product.

use std::fmt::{self, Display};
use std::marker::PhantomData;

use tarski_ir::{GepFlags, GepId, Op, Type, TypeKind, ValueAttributes};
use tarski_lattice::{BinaryOp, CastOp, Flags, Int, IntDomain, Integers, Lattice, Predicate};

use super::{Factor, Operation, Test, decided};
use crate::Env;
use crate::values::abs::{Abs, Components, Element, Pointer, ValueSet};

/// A lattice whose elements stand for sets of pointers into address space zero.
///
/// An operation must cover every result that is not poison, and one that is left out gives top. An
/// element is carried through calls and memory, so it may only say what holds of a pointer for good:
/// its alignment, say, but not that its object is alive.
#[expect(unused_variables, reason = "the defaults name their parameters for the docs")]
pub trait PointerDomain: Lattice + Display + Send + Sync + 'static {
    /// What reports call the domain.
    const NAME: &'static str;

    /// Every pointer.
    fn full() -> Self;
    /// Whether it has no member, so that the code which holds it is dead.
    fn is_empty(&self) -> bool {
        false
    }

    /// Covers what the built-in domain allows. Null, globals, slots and heap blocks enter this way.
    fn of(env: &Env, pointer: &Pointer) -> Self {
        Self::full()
    }
    /// Covers the pointers that meet the attributes of a parameter, a result or a load.
    fn declared(attributes: &ValueAttributes) -> Self {
        Self::full()
    }
    /// The results of adding `bytes`, which have the width of an index.
    fn offset(&self, bytes: &Integers, flags: GepFlags) -> Self {
        Self::full()
    }
    /// The results of `inttoptr`, from integers of the width of an index.
    fn from_address(address: &Integers) -> Self {
        Self::full()
    }
    /// Covers the members' addresses, cut to `width` bits.
    fn address(&self, width: u32) -> Integers {
        Integers::full(width)
    }

    /// The outcome of a comparison, if it is the same for all members.
    fn compare(predicate: Predicate, left: &Self, right: &Self) -> Option<bool> {
        None
    }
    /// Covers the members for which `member predicate x` holds for some `x` in `other`. Pointers
    /// that compare equal share their address, and need not share their object.
    fn refine(&self, predicate: Predicate, other: &Self) -> Self {
        self.clone()
    }
    /// Covers the members that `other` has too, and lies within `self`.
    fn intersect(&self, other: &Self) -> Self {
        if other.leq(self) { other.clone() } else { self.clone() }
    }
    /// Joins so that any series of calls stops changing `self`.
    fn widen(&mut self, newer: &Self) -> bool {
        self.join(newer)
    }
}

#[derive(Clone, Debug, PartialEq)]
struct OfPointers<D>(D);

impl<D: PointerDomain> Display for OfPointers<D> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

impl<D: PointerDomain> Element for OfPointers<D> {
    const NAME: &'static str = D::NAME;

    fn is_full(&self) -> bool {
        self.0 == D::full()
    }

    fn join(&mut self, other: &Self) {
        self.0.join(&other.0);
    }

    fn widen(&mut self, newer: &Self, _: &[Int]) {
        self.0.widen(&newer.0);
    }

    fn intersect(&self, other: &Self) -> Self {
        Self(self.0.intersect(&other.0))
    }
}

pub(crate) struct Pointers<D>(PhantomData<fn(D)>);

impl<D: PointerDomain> Pointers<D> {
    pub fn new() -> Self {
        Self(PhantomData)
    }

    pub fn read(value: &Abs) -> D {
        value.components.get::<OfPointers<D>>().map_or_else(D::full, |own| own.0.clone())
    }

    fn replace(value: Abs, own: D) -> Abs {
        Abs::new(value.set, value.marks).with(value.components.replacing(OfPointers(own)))
    }
}

/// An integer operand at the width of an index.
fn resized(operation: &Operation, index: usize, extension: CastOp) -> Option<Integers> {
    let (from, to) =
        (operation.operand_type(index).int_width()?, operation.env.program().index_width());
    let values = operation.operands[index].certain().unwrap_or(&ValueSet::Any).ints(from);
    let op = if from < to { extension } else { CastOp::Trunc };
    Some(if from == to {
        values.into_owned()
    } else {
        Integers::cast(op, Flags::empty(), from, to, &values)
    })
}

/// The bytes that an address computation adds.
fn bytes(operation: &Operation, gep: GepId) -> Option<Integers> {
    let width = operation.env.program().index_width();
    let gep = operation.env.body(operation.function).gep(gep);
    let constant = |value: i64| Integers::constant(Int::from_signed(width, value.into()));
    let apply = |op, a: &Integers, b: &Integers| Integers::binary(op, Flags::empty(), width, a, b);
    (1..).zip(&gep.strides).try_fold(constant(gep.offset), |sum, (index, &stride)| {
        let step =
            apply(BinaryOp::Mul, &resized(operation, index, CastOp::SExt)?, &constant(stride));
        Some(apply(BinaryOp::Add, &sum, &step))
    })
}

impl<D: PointerDomain> Factor for Pointers<D> {
    fn name(&self) -> &'static str {
        D::NAME
    }

    fn covers(&self, ty: &Type) -> bool {
        ty.kind == TypeKind::Pointer(0)
    }

    /// Loads and calls need the built-in objects.
    fn replaces(&self, _: &Type) -> bool {
        false
    }

    fn reduce(&self, env: &Env, _: &Type, mut value: Abs, _: bool) -> Abs {
        let own = Self::read(&value).intersect(&D::of(env, value.set.as_pointer()));
        let width = env.program().index_width();
        if own.is_empty() {
            value.set = ValueSet::Nothing;
        } else if !own.address(width).contains(Int::new(width, 0)) {
            value.set = value.set.meet(&ValueSet::Pointer(Pointer::NONNULL));
        }
        Self::replace(value, own)
    }

    fn evaluate(&self, operation: &Operation) -> Option<Abs> {
        let width = operation.env.program().index_width();
        let operand = |index: usize| {
            self.covers(operation.operand_type(index))
                .then(|| Self::read(&operation.operands[index]))
        };
        let marks = operation.marks(true);
        let own = match operation.op() {
            Op::Compare(predicate, _) => {
                return decided(operation, D::compare(predicate, &operand(0)?, &operand(1)?));
            }
            Op::PtrToInt | Op::PtrToAddr => {
                let to = operation.result_type().int_width().filter(|&to| to <= width)?;
                return Some(Abs::new(ValueSet::int(to, operand(0)?.address(to)), marks));
            }
            Op::Gep(gep) => {
                let flags = operation.env.body(operation.function).gep(gep).flags;
                operand(0)?.offset(&bytes(operation, gep)?, flags)
            }
            Op::IntToPtr if self.covers(operation.result_type()) => {
                D::from_address(&resized(operation, 0, CastOp::ZExt)?)
            }
            _ => return None,
        };
        Some(Abs::new(ValueSet::Any, marks).with(Components::of(OfPointers(own))))
    }

    fn compared(&self, _: &Type, value: Abs, test: Test, other: &Abs) -> Abs {
        let Test::Integers(predicate) = test else { return value };
        let refined = Self::read(&value).refine(predicate, &Self::read(other));
        Self::replace(value, refined)
    }

    fn declared(&self, value: Abs, attributes: &ValueAttributes) -> Abs {
        let own = Self::read(&value).intersect(&D::declared(attributes));
        Self::replace(value, own)
    }

    fn may_be(&self, value: &Abs, member: Int) -> bool {
        let own = value.components.get::<OfPointers<D>>();
        own.is_none_or(|own| own.0.address(member.width()).contains(member))
    }
}
