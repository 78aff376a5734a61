//! What each instruction does, other than a call, phi or switch.

use tarski_ir::{
    BodyBuilder, FloatFlags, FloatOp, MemoryOp, Op, Ordering, TypeId, ValueAttributesId,
};
use tarski_lattice::{BinaryOp, CastOp, Flags, Predicate};

use super::Lowering;
use crate::llvm::version::{fast_math, opcode::*, ordering, predicate, type_kind};
use crate::llvm::{Api, Holder, Slot, Val};

pub(super) fn flag<F: Default>(is_set: bool, flag: F) -> F {
    if is_set { flag } else { F::default() }
}

/// Metadata of the kind `fpmath` allows an error, as most fast-math flags do.
pub(super) fn float_flags(api: &Api, instruction: Val, fpmath: u32) -> FloatFlags {
    if !api.takes_fast_math(instruction) {
        return FloatFlags::empty();
    }
    let bits = api.fast_math(instruction);
    flag(bits & fast_math::NO_NAN != 0, FloatFlags::NO_NAN)
        | flag(bits & fast_math::NO_INFINITY != 0, FloatFlags::NO_INFINITY)
        | flag(bits & !(fast_math::NO_NAN | fast_math::NO_INFINITY) != 0, FloatFlags::INEXACT)
        | flag(api.metadata(instruction, fpmath).is_some(), FloatFlags::INEXACT)
}

fn comparison(code: u32) -> Option<Predicate> {
    Some(match code {
        predicate::EQ => Predicate::Eq,
        predicate::NE => Predicate::Ne,
        predicate::UGT => Predicate::Ugt,
        predicate::UGE => Predicate::Uge,
        predicate::ULT => Predicate::Ult,
        predicate::ULE => Predicate::Ule,
        predicate::SGT => Predicate::Sgt,
        predicate::SGE => Predicate::Sge,
        predicate::SLT => Predicate::Slt,
        predicate::SLE => Predicate::Sle,
        _ => return None,
    })
}

/// Whether a value, or each of its lanes, has a byte type such as `b64`.
fn is_bytes(api: &Api, value: Val) -> bool {
    let kind = match api.kind_of_type(value) {
        type_kind::VECTOR | type_kind::SCALABLE_VECTOR => {
            api.type_kind(api.element_type(api.type_of(value)))
        }
        kind => kind,
    };
    kind == type_kind::BYTE
}

/// An alignment of 2^32 does not fit the getter's result, and reads as zero.
fn align_log2(api: &Api, instruction: Val) -> u8 {
    api.alignment(instruction).trailing_zeros() as u8
}

fn access(api: &Api, instruction: Val, ordering: u32) -> MemoryOp {
    let ordering = match ordering {
        ordering::NOT_ATOMIC => Ordering::NotAtomic,
        ordering::UNORDERED => Ordering::Unordered,
        ordering::MONOTONIC => Ordering::Monotonic,
        _ => Ordering::Synchronizing,
    };
    let is_volatile = api.is_volatile(instruction);
    MemoryOp::new(align_log2(api, instruction), is_volatile, ordering)
}

impl Lowering {
    #[inline]
    pub(super) fn operation(
        &mut self,
        it: Val,
        code: u32,
        ty: TypeId,
        body: &mut BodyBuilder,
    ) -> Op {
        let api = self.api;
        let wrap = || flag(api.has_nsw(it), Flags::NSW) | flag(api.has_nuw(it), Flags::NUW);
        let is_for_checking = self.is_for_checking;
        let unjudged = |flags: Flags| flag(!is_for_checking, flags);
        let exact = || unjudged(flag(api.is_exact(it), Flags::EXACT));
        let plain = |op| Op::Binary(op, Flags::empty());
        let float = |op| Op::Float(op, float_flags(api, it, self.metadata.fpmath));
        // SAFETY: it is called when there is one index.
        let index = || unsafe { *api.indices(it) };
        match code {
            ADD => Op::Binary(BinaryOp::Add, wrap()),
            SUB => Op::Binary(BinaryOp::Sub, wrap()),
            MUL => Op::Binary(BinaryOp::Mul, wrap()),
            SHL => Op::Binary(BinaryOp::Shl, wrap()),
            UDIV => Op::Binary(BinaryOp::UDiv, exact()),
            SDIV => Op::Binary(BinaryOp::SDiv, exact()),
            LSHR => Op::Binary(BinaryOp::LShr, exact()),
            ASHR => Op::Binary(BinaryOp::AShr, exact()),
            OR => Op::Binary(BinaryOp::Or, unjudged(flag(api.is_disjoint(it), Flags::DISJOINT))),
            UREM => plain(BinaryOp::URem),
            SREM => plain(BinaryOp::SRem),
            AND => plain(BinaryOp::And),
            XOR => plain(BinaryOp::Xor),
            TRUNC => Op::Cast(CastOp::Trunc, unjudged(wrap())),
            ZEXT => Op::Cast(CastOp::ZExt, unjudged(flag(api.has_nneg(it), Flags::NNEG))),
            SEXT => Op::Cast(CastOp::SExt, Flags::empty()),
            ICMP => comparison(api.int_predicate(it)).map_or(Op::Pure, |predicate| {
                Op::Compare(predicate, unjudged(flag(api.has_samesign(it), Flags::SAMESIGN)))
            }),

            FADD => float(FloatOp::Add),
            FSUB => float(FloatOp::Sub),
            FMUL => float(FloatOp::Mul),
            FDIV => float(FloatOp::Div),
            FREM => float(FloatOp::Rem),
            FNEG => float(FloatOp::Neg),
            FP_EXT => float(FloatOp::Extend),
            FP_TRUNC => float(FloatOp::Truncate),
            SI_TO_FP => float(FloatOp::FromSigned),
            UI_TO_FP if !api.has_nneg(it) => float(FloatOp::FromUnsigned),
            FP_TO_SI => float(FloatOp::ToSigned),
            FP_TO_UI => float(FloatOp::ToUnsigned),
            FCMP => float(FloatOp::Compare(api.float_predicate(it) as u8)),

            GEP => self.gep(it).map_or(Op::Pure, |gep| Op::Gep(body.add_gep(gep))),
            PTR_TO_INT => Op::PtrToInt,
            PTR_TO_ADDR => Op::PtrToAddr,
            INT_TO_PTR => Op::IntToPtr,
            // Such a cast makes a number of a pointer, or a pointer of a number.
            BITCAST if is_bytes(api, it) || is_bytes(api, api.operand(it, 0)) => Op::Pure,
            BITCAST => Op::BitCast,
            ADDRSPACE_CAST => Op::AddrSpaceCast,
            SELECT => Op::Select(float_flags(api, it, self.metadata.fpmath)),
            FREEZE => Op::Freeze,
            EXTRACT_VALUE if api.index_count(it) == 1 => Op::ExtractValue(index()),
            INSERT_VALUE if api.index_count(it) == 1 => Op::InsertValue(index()),
            UI_TO_FP | EXTRACT_VALUE | INSERT_VALUE | EXTRACT_ELEMENT | INSERT_ELEMENT
            | SHUFFLE_VECTOR => Op::Pure,

            ALLOCA => Op::alloca(
                self.ty(api.allocated_type(it)).stride.and_then(|size| size.try_into().ok()),
                align_log2(api, it),
                self.is_reserved(it),
            ),
            LOAD => {
                let promised = self.with_metadata(it, ty, ValueAttributesId::NONE, true);
                Op::Load(access(api, it, api.ordering(it)), promised)
            }
            STORE => Op::Store(access(api, it, api.ordering(it))),
            ATOMIC_RMW => Op::AtomicUpdate(access(api, it, api.ordering(it))),
            CMPXCHG => {
                let stronger = api.success_ordering(it).max(api.failure_ordering(it));
                Op::AtomicUpdate(access(api, it, stronger))
            }
            FENCE => Op::Fence(api.is_single_thread(it)),
            VA_ARG => Op::VaArg,
            LANDING_PAD => {
                // The search for a handler passes a cleanup by, and fails unless callers keep theirs.
                let catches_all = |clause| match api.kind_of_type(clause) {
                    type_kind::POINTER => api.is_null(clause),
                    _ => self.ty(api.type_of(clause)).stride == Some(0),
                };
                Op::LandingPad(api.operands(it).any(catches_all))
            }

            RET => Op::Return,
            BR if api.operand_count(it) == 1 => Op::Jump,
            BR => Op::Branch,
            INDIRECT_BR => Op::IndirectBranch,
            RESUME => Op::Resume,
            UNREACHABLE => Op::Unreachable,
            _ if api.next_instruction(it).is_none() => Op::UnknownTerminator,
            _ => Op::Unknown,
        }
    }

    /// Whether a slot is `inalloca` or `swifterror`. Neither has a getter, but either matters only
    /// through a call that takes the slot under that attribute.
    fn is_reserved(&mut self, slot: Val) -> bool {
        /// A call with more operands is searched once for all its slots.
        const FEW: u32 = 16;
        let (api, kinds) = (self.api, &self.attributes.kinds);
        let reserves = |call, index| {
            let has = |kind| api.has_attribute(Holder::Call(call), Slot::parameter(index), kind);
            has(kinds.inalloca) || has(kinds.swifterror)
        };
        api.users(slot).filter(|&user| api.is_call(user)).any(|call| {
            let mut indices = 0..api.argument_count(call);
            if indices.end <= FEW {
                return indices.any(|at| api.operand(call, at) == slot && reserves(call, at));
            }
            let reserved = indices.filter(|&at| reserves(call, at)).map(|at| api.operand(call, at));
            self.reserved_operands.entry(call).or_insert_with(|| reserved.collect()).contains(&slot)
        })
    }
}
