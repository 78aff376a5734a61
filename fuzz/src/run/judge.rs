//! Whether a value, or the conduct of a call, keeps a promise.

use tarski_ir::{Claim, FloatClasses, Literal, Object, Site, TypeId, TypeKind};
use tarski_lattice::Int;

use super::call::Frame;
use super::floats::class_of;
use super::memory::{Life, Origin};
use super::value::{Scalar, Val, mask};
use super::{Machine, Stop};
use crate::promise::{Promise, Source, Subject};

/// Whether `value` may be replaced by `replacement`, as far as can be told.
pub fn allows(value: &Val, replacement: &Val, same: &impl Fn(Scalar, Scalar) -> bool) -> bool {
    match value {
        Val::Fields(fields) => fields
            .iter()
            .enumerate()
            .all(|(index, field)| allows(field, &replacement.field(index), same)),
        Val::Poison => true,
        _ if value.is_partial() => true,
        _ => {
            let is_member = |new: &Scalar| value.members().iter().any(|old| same(*old, *new));
            *replacement != Val::Poison && replacement.members().iter().all(is_member)
        }
    }
}

impl Machine<'_> {
    /// Breaks a promise. A fact stands refuted unless the run ends in undefined behaviour.
    pub(super) fn refute(&mut self, source: Source, why: &'static str) -> Result<(), Stop> {
        let Source::Fact(index) = source else { return Err(Stop::Undefined(why)) };
        self.refuted.get_or_insert((index, why.to_owned()));
        Ok(())
    }

    /// Whether a promise about the innermost running call is in force, given its context.
    pub(super) fn applies(&mut self, promise: &Promise) -> bool {
        let stack = self.frames.iter().rev().map(|frame| self.calls[frame.number].site);
        let applies =
            stack.take(promise.context.len()).eq(promise.context.iter().copied().map(Some));
        if let (true, Source::Fact(index)) = (applies, promise.source) {
            self.tested[index] = true;
        }
        applies
    }

    /// Refutes the claims that a function or instruction is never reached in a defined run.
    pub(super) fn reach(&mut self, promises: &[Promise]) -> Result<(), Stop> {
        for promise in promises {
            if matches!(promise.claim, Claim::Dead | Claim::UndefinedBehaviour(_))
                && self.applies(promise)
            {
                self.refute(promise.source, "it is reached")?;
            }
        }
        Ok(())
    }

    /// Checks a value against the promises about it, and gives what the attributes make of it.
    pub(super) fn vet(
        &mut self,
        promises: &[Promise],
        subject: Subject,
        ty: TypeId,
        mut value: Val,
    ) -> Result<Val, Stop> {
        for promise in promises.iter().filter(|promise| promise.subject == subject) {
            if !self.applies(promise) || self.value_keeps(promise, ty, &value)? {
                continue;
            }
            match (promise.source, &promise.claim) {
                (Source::Fact(index), _) => {
                    self.refuted.get_or_insert_with(|| (index, format!("the value is {value:?}")));
                }
                (_, Claim::NoUndef) => return Err(Stop::Undefined("noundef is broken")),
                (_, Claim::Dereferenceable(_) | Claim::DereferenceableOrNull(_)) => {
                    return Err(Stop::Undefined("dereferenceable is broken"));
                }
                _ if self.world.is_strict => {
                    return Err(Stop::Undefined("an attribute that no check judges is broken"));
                }
                _ => value = Val::Poison,
            }
        }
        Ok(value)
    }

    fn is_same(&self, left: Scalar, right: Scalar) -> bool {
        left.bits == right.bits && self.object_index(left.tag) == self.object_index(right.tag)
    }

    fn literal(&self, literal: Literal, ty: TypeId) -> Result<Val, Stop> {
        match literal {
            Literal::Int(int) => Ok(Val::bits(int.unsigned() as u64)),
            Literal::Float(bits) => Ok(Val::bits(bits)),
            Literal::Zero => self.build(ty, 0, &|_, _| Val::bits(0)),
            Literal::Address(symbol, offset) => Ok(self.address(symbol, offset)),
            Literal::Constant(constant) => self.constant(constant),
            _ => Err(Stop::unsupported(literal)),
        }
    }

    fn value_keeps(&self, promise: &Promise, ty: TypeId, value: &Val) -> Result<bool, Stop> {
        let each =
            |test: &dyn Fn(Scalar) -> bool| value.members().iter().all(|&member| test(member));
        let each_int = |test: &dyn Fn(Int) -> bool| {
            self.width(ty).map(|width| each(&|it| test(Int::new(width, it.bits.into()))))
        };
        let has_room = |pointer: Scalar, size| {
            let object = self.object(pointer);
            object.life != Life::Gone && object.offset_of(pointer.bits, size).is_some()
        };
        // Where it is unknown whether there is a second possibility, the run proves nothing.
        let is_defined = || match promise.source {
            Source::Attribute if !self.is_rewritten() => value.is_definite(),
            _ => value.all_leaves(&|leaf| leaf.members().len() == 1),
        };
        Ok(match &promise.claim {
            Claim::NoUndef => is_defined(),
            Claim::NonNull => each(&|it| it.bits != 0),
            Claim::Align(log2) => each(&|it| it.bits.trailing_zeros() >= u32::from(*log2)),
            Claim::Dereferenceable(size) => is_defined() && each(&|it| has_room(it, *size)),
            Claim::DereferenceableOrNull(size) => each(&|it| it.bits == 0 || has_room(it, *size)),
            Claim::NoFloatClass(classes) => {
                let width = self.width(ty)?;
                each(&|it| !classes.intersects(class_of(width, it.bits)))
            }
            Claim::Range(range) => {
                let (first, last) = (range.first.unsigned() as u64, range.last.unsigned() as u64);
                let past_first = |bits: u64| bits.wrapping_sub(first) & mask(range.first.width());
                each(&|it| past_first(it.bits) <= past_first(last))
            }
            Claim::Values(values) => each_int(&|it| values.contains(&it))?,
            Claim::KnownBits { zeros, ones } => each_int(&|it| {
                it.unsigned() & zeros.unsigned() == 0 && !it.unsigned() & ones.unsigned() == 0
            })?,
            Claim::Congruence { modulus, remainder } => each_int(&|it| {
                it.unsigned().checked_rem(modulus.unsigned()) == Some(remainder.unsigned())
            })?,
            Claim::Constant(literal) | Claim::FoldsTo(literal) => {
                let is_float = matches!(self.program.ty(ty).kind, TypeKind::Float(_));
                let is_nan = |it: Scalar| {
                    let nan = FloatClasses::QNAN | FloatClasses::SNAN;
                    is_float
                        && self.width(ty).is_ok_and(|width| nan.contains(class_of(width, it.bits)))
                };
                let is_fold = matches!(promise.claim, Claim::FoldsTo(_));
                let same = |a, b| self.is_same(a, b) || is_fold && is_nan(a) && is_nan(b);
                allows(value, &self.literal(*literal, ty)?, &same)
                    && (is_fold || value.all_leaves(&|leaf| leaf.members().len() <= 1))
            }
            Claim::Objects(objects) => {
                each(&|it| objects.iter().any(|&object| self.is_based_on(it, object)))
            }
            Claim::Custom { kind, .. } => {
                each_int(promise.membership.as_ref().ok_or_else(|| Stop::unsupported(kind))?)?
            }
            // These are judged when the call ends.
            Claim::Relation(_)
            | Claim::NoAlias
            | Claim::NoFree
            | Claim::Returned
            | Claim::Access(_)
            | Claim::Captures(_)
            | Claim::FitsOnStack(_) => true,
            other => return Err(Stop::unsupported(format_args!("{other:?} of a value"))),
        })
    }

    fn is_based_on(&self, pointer: Scalar, object: Object) -> bool {
        match (object, self.object(pointer).origin) {
            (Object::Null | Object::Heap(..), Origin::Null) => true,
            (Object::Symbol(claimed), Origin::Null) => self.address(claimed, 0) == Val::bits(0),
            (Object::Symbol(claimed), Origin::Symbol(_)) => {
                self.object_index(self.base_of(claimed).tag) == self.object_index(pointer.tag)
            }
            (Object::Stack(function, inst), Origin::Stack(owner, slot, _)) => {
                (function, inst) == (owner, slot)
            }
            (Object::Heap(caller, call), _) => {
                self.was_returned_at(pointer.tag, Site { caller, call })
            }
            _ => false,
        }
    }

    /// Judges a call that is over, and notes the promises that reach beyond its end.
    pub(super) fn judge_call(
        &mut self,
        promise: &Promise,
        frame: &Frame,
        outcome: &Result<Val, Stop>,
    ) -> Result<(), Stop> {
        let source = promise.source;
        let results = outcome.as_ref().map_or(&[][..], Val::members);
        let (is_kept, why) = match (promise.subject, &promise.claim) {
            (Subject::Whole, Claim::NoReturn) => (outcome.is_err(), "noreturn is broken"),
            (Subject::Whole, Claim::NoUnwind) => {
                (*outcome != Err(Stop::Unwind), "nounwind is broken")
            }

            (Subject::Whole, Claim::NoSync) => (!frame.synchronizes, "nosync is broken"),
            (Subject::Whole, Claim::NoFree) => (!frame.frees, "nofree is broken"),
            (Subject::Whole, Claim::NoRecurse) => (!frame.recurses, "norecurse is broken"),
            (Subject::Whole, Claim::Memory(allowed)) => {
                (frame.memory | *allowed == *allowed, "memory is broken")
            }
            (Subject::Whole, Claim::WillReturn | Claim::MustProgress)
                if *outcome == Err(Stop::OutOfFuel) =>
            {
                (source != Source::Attribute, "willreturn or mustprogress may be broken")
            }
            (Subject::Whole, Claim::WillReturn) => (
                !matches!(outcome, Err(Stop::Exit | Stop::Diverge | Stop::LongJump(_))),
                "willreturn is broken",
            ),
            (Subject::Whole, Claim::MustProgress) => (!frame.spins, "mustprogress is broken"),
            (Subject::Whole, Claim::Targets(targets)) => (
                frame.function.is_some_and(|callee| targets.contains(&callee)),
                "another function is called",
            ),
            (Subject::Argument(index), claim) => {
                let argument = &frame.arguments[index];
                match claim {
                    Claim::NoFree => (!argument.is_freed, "nofree is broken"),
                    Claim::Access(allowed) => {
                        (allowed.contains(argument.access), "readonly or its kin is broken")
                    }
                    Claim::NoAlias => (
                        argument.own_bytes & argument.other_bytes & argument.written_bytes == 0,
                        "noalias is broken",
                    ),
                    Claim::Returned => {
                        let same = |a, b| self.is_same(a, b);
                        (
                            outcome.iter().all(|result| allows(result, &argument.passed, &same)),
                            "returned is broken",
                        )
                    }
                    Claim::Captures(captures) => {
                        self.calls[frame.number].captures.push((index, *captures, source));
                        (captures.otherwise().contains(argument.inspected), "captures is broken")
                    }
                    _ => return Ok(()),
                }
            }
            (Subject::Result, Claim::NoAlias) => match *results {
                [result] if self.object(result).origin != Origin::Null => {
                    self.object_mut(result).fresh_from.push((frame.number, source));
                    (
                        self.object_index(result.tag) >= frame.first_object,
                        "a noalias result is not new",
                    )
                }
                _ => return Ok(()),
            },
            (Subject::Result, Claim::FitsOnStack(size)) => match (results, self.frames.last()) {
                (&[result], Some(caller)) if result.bits != 0 => {
                    self.object_mut(result).confined_to = Some((caller.number, source));
                    (self.object(result).bytes.len() as u64 <= *size, "the object is larger")
                }
                _ => return Ok(()),
            },
            // These are judged as the run comes to them, and `vet` refuses what it does not know.
            (
                Subject::Whole,
                Claim::Dead
                | Claim::DeadEdge(_)
                | Claim::UndefinedBehaviour(_)
                | Claim::Relation(_),
            )
            | (Subject::Result, _) => return Ok(()),
            (Subject::Whole, other) => {
                return Err(Stop::unsupported(format_args!("{other:?} of a call")));
            }
        };
        if is_kept { Ok(()) } else { self.refute(source, why) }
    }
}
