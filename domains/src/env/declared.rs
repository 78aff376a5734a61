//! What the input declares at a position.

use tarski_ir::{
    FunctionAttributes, FunctionFlags, FunctionId, Intrinsic, Op, Ordering, Position, Site, TypeId,
    TypeKind, ValueAttributes, ValueAttributesId, ValueFlags,
};
use tarski_solver::Calls;

use super::Env;

impl Env {
    /// The attributes written on a function.
    #[inline]
    pub fn function_attributes(&self, function: FunctionId) -> &FunctionAttributes {
        self.program.function_attributes(self.program.function(function).attributes)
    }

    /// The attributes written on a call itself.
    #[inline]
    pub fn call_attributes(&self, site: Site) -> &FunctionAttributes {
        let call = self.body(site.caller).call(site.call).expect("a site is a call");
        self.program.function_attributes(call.attributes)
    }

    /// The attributes written at a position that is about a value, and not at those that subsume it.
    #[inline]
    pub fn value_attributes(&self, position: Position) -> &ValueAttributes {
        let call = |site: Site| self.body(site.caller).call(site.call);
        let id = match position {
            Position::Return(function, _) => {
                Some(self.program.function(function).result_attributes)
            }
            Position::Argument(function, index, _) => self
                .program
                .function(function)
                .parameters
                .get(index as usize)
                .map(|parameter| parameter.attributes),
            Position::CallSiteReturn(site) => call(site).map(|call| call.result_attributes),
            Position::CallSiteArgument(site, index) => {
                call(site).and_then(|call| call.arguments.get(index as usize).copied())
            }
            _ => None,
        };
        self.program.value_attributes(id.unwrap_or(ValueAttributesId::NONE))
    }

    /// The type of the value that a position is about.
    pub fn type_at(&self, position: Position) -> Option<TypeId> {
        match position {
            Position::Return(function, _) => Some(self.program.function(function).result),
            Position::Floating(None, value, _) => {
                Some(self.program.constant_type(value.as_const()?))
            }
            _ => Some(self.program.type_of(position.scope()?, position.value(&*self.program)?)),
        }
    }

    /// Whether a position is about a pointer that is an ordinary value, unlike `swifterror`.
    #[inline]
    pub fn is_pointer(&self, position: Position) -> bool {
        self.type_at(position).is_some_and(|ty| self.program.ty(ty).is_pointer())
            && !self.value_attributes(position).flags.contains(ValueFlags::RESERVED)
    }

    /// The flags of a call together with those of the function that it names.
    #[doc(hidden)] // Not part of the API.
    #[inline]
    pub fn call_flags(&self, site: Site) -> FunctionFlags {
        self.call_attributes(site).flags
            | match self.program.callee(site) {
                Some(callee) => self.function_attributes(callee).flags,
                None if self.any_call_may_return_twice => FunctionFlags::RETURNS_TWICE,
                None => FunctionFlags::empty(),
            }
    }

    /// The attributes of an operand at the call, and those of the parameter that it is passed to.
    #[inline]
    pub(crate) fn operand_attributes(&self, site: Site, index: u32) -> [&ValueAttributes; 2] {
        let parameter = self
            .program
            .callee(site)
            .map(|callee| self.value_attributes(Position::argument(callee, index)));
        [
            self.value_attributes(Position::CallSiteArgument(site, index)),
            parameter.unwrap_or(self.program.value_attributes(ValueAttributesId::NONE)),
        ]
    }

    /// The flags of an operand at the call, together with those of the parameter that it is passed to.
    #[inline]
    pub fn operand_flags(&self, site: Site, index: u32) -> ValueFlags {
        let [at_call, at_callee] = self.operand_attributes(site, index);
        at_call.flags | at_callee.flags
    }

    #[inline]
    pub(crate) fn intrinsic(&self, site: Site) -> Option<Intrinsic> {
        self.program.function(self.program.callee(site)?).intrinsic
    }

    /// Whether an operation, other than a call, answers for all that other threads may do.
    #[inline]
    pub(crate) fn admits_other_threads(&self, op: Op) -> bool {
        self.program.dialect().counts_other_threads
            && match op {
                Op::Load(access, _) | Op::Store(access) | Op::AtomicUpdate(access) => {
                    access.ordering == Ordering::Synchronizing
                }
                Op::Fence(is_single_thread) => !is_single_thread,
                _ => false,
            }
    }

    /// Whether an operation is a volatile access that control need not get past.
    #[inline]
    pub(crate) fn may_trap(&self, op: Op) -> bool {
        match op {
            Op::Load(access, _) => {
                access.is_volatile && self.program.dialect().volatile_loads_may_trap
            }
            Op::Store(access) | Op::AtomicUpdate(access) => access.is_volatile,
            _ => false,
        }
    }

    /// Whether a call to a memory intrinsic may be volatile.
    pub(crate) fn is_volatile_transfer(&self, site: Site) -> bool {
        matches!(self.intrinsic(site), Some(Intrinsic::MemoryCopy | Intrinsic::MemorySet))
            && self
                .program
                .operand(site, 3)
                .and_then(|flag| self.program.as_int(flag))
                .is_none_or(|flag| flag.unsigned() != 0)
    }

    /// Whether some function may find an object at the null pointer of this type.
    pub(crate) fn may_access_null(&self, pointer: TypeId) -> bool {
        self.has_valid_null || self.program.ty(pointer).kind != TypeKind::Pointer(0)
    }

    /// Whether no object lies at the null pointer of this type, as `function` sees it.
    #[doc(hidden)] // Not part of the API.
    #[inline]
    pub fn null_is_invalid(&self, function: FunctionId, pointer: TypeId) -> bool {
        matches!(self.program.ty(pointer).kind, TypeKind::Pointer(0))
            && !self.function_attributes(function).flags.contains(FunctionFlags::NULL_IS_VALID)
    }
}

/// Whether a value that breaks these attributes becomes poison, and the run goes on.
pub(crate) fn makes_poison(attributes: &ValueAttributes) -> bool {
    !attributes.is_noundef()
        && (attributes.flags.contains(ValueFlags::NON_NULL)
            || attributes.align_log2 > 0
            || attributes.range.is_some()
            || !attributes.excluded_classes.is_empty()
            || attributes.may_poison_otherwise)
}
