//! Allocators, and the sizes of objects.

use tarski_ir::{
    AllocKind, BlockId, FunctionAttributes, FunctionFlags, Linkage, Object, Op, Position, Site,
    Symbol, ValueFlags,
};
use tarski_solver::Calls;

use super::Env;

impl Env {
    /// The attributes that say what a call does to the heap: allocate, resize or free. A call that
    /// is `nobuiltin` has none.
    #[inline]
    pub fn heap_attributes(&self, site: Site) -> Option<&FunctionAttributes> {
        let declared = [
            Some(self.call_attributes(site)),
            self.program().callee(site).map(|callee| self.function_attributes(callee)),
        ];
        let attributes =
            declared.into_iter().flatten().find(|attributes| !attributes.alloc_kind.is_empty())?;
        let flags = self.call_flags(site);
        (flags.contains(FunctionFlags::BUILTIN) || !flags.contains(FunctionFlags::NO_BUILTIN))
            .then_some(attributes)
    }

    /// The attributes of a call that gives a fresh block, or null. Its result is an [`Object::Heap`].
    #[inline]
    pub fn allocation(&self, site: Site) -> Option<&FunctionAttributes> {
        let attributes = self
            .heap_attributes(site)
            .filter(|attributes| attributes.alloc_kind.contains(AllocKind::ALLOC))?;
        let results = [
            Some(Position::CallSiteReturn(site)),
            self.program().callee(site).map(Position::returned),
        ];
        let is_fresh = results
            .into_iter()
            .flatten()
            .any(|result| self.value_attributes(result).flags.contains(ValueFlags::NO_ALIAS));
        // An allocator that is analysed keeps its own pointers into the blocks that it hands out.
        let is_opaque = self
            .program()
            .callee(site)
            .is_none_or(|callee| self.program().function(callee).body().is_none());
        (is_fresh && is_opaque && self.is_pointer(Position::CallSiteReturn(site)))
            .then_some(attributes)
    }

    /// The bytes that a call to an allocator asks for, if they are constant.
    pub fn allocation_size(&self, site: Site) -> Option<u64> {
        let declared = [
            Some(self.call_attributes(site)),
            self.program().callee(site).map(|callee| self.function_attributes(callee)),
        ];
        let (size, count) =
            declared.into_iter().flatten().find_map(|attributes| attributes.alloc_size)?;
        let operand = |index| {
            u32::try_from(self.program().as_int(self.program().operand(site, index)?)?.signed())
                .ok()
                .map(u64::from)
        };
        operand(size)?.checked_mul(count.map_or(Some(1), operand)?)
    }

    /// The logarithm of the alignment that a call to an allocator asks for, if that is constant.
    pub fn allocation_align_log2(&self, site: Site) -> Option<u32> {
        let index = (0..self.body(site.caller).arguments(site.call).len() as u32)
            .find(|&index| self.operand_flags(site, index).contains(ValueFlags::ALLOC_ALIGN))?;
        let alignment = self.program().as_int(self.program().operand(site, index)?)?.unsigned();
        alignment.is_power_of_two().then(|| alignment.trailing_zeros())
    }

    /// How many bytes an object has at least, if that is known. A block on the heap has them only
    /// if it was allocated, and until it is freed.
    pub fn object_size(&self, object: Object) -> Option<u64> {
        match object {
            Object::Symbol(Symbol::Global(global)) => {
                let global = self.program().global(global);
                global.size.filter(|_| {
                    !matches!(global.linkage, Linkage::Optional)
                        && !global.may_be_null
                        && !global.is_per_thread
                        && global.initializer.is_some()
                })
            }
            Object::Stack(function, inst) => {
                let body = self.body(function);
                let Op::Alloca { size, .. } = body.inst(inst).op else { return None };
                let count = self
                    .program()
                    .as_int(body.operands(inst)[0])
                    .filter(|_| body.inst(inst).block == BlockId::ENTRY)?;
                u64::from(size?).checked_mul(count.unsigned().try_into().ok()?)
            }
            Object::Heap(caller, call) => self.allocation_size(Site { caller, call }),
            _ => None,
        }
    }

    /// The size of an object that stays allocated for as long as a pointer has it as a target.
    pub(crate) fn lasting_size(&self, object: Object) -> Option<u64> {
        if let Object::Heap(..) = object { None } else { self.object_size(object) }
    }
}
