//! Iterators, slices and strings over the C API. A borrowed slice lasts until its owner changes.

use std::ffi::CStr;
use std::iter::successors;
use std::slice;

use smallvec::SmallVec;
use tarski_lattice::Int;

use super::version::{self, linkage, opcode, tail, type_kind};
use super::*;

/// The bytes that `get` points to and counts.
///
/// # Safety
/// They stay as they are for `'a`.
pub(super) unsafe fn counted<'a, N: Default + TryInto<usize>>(
    get: impl FnOnce(*mut N) -> *const u8,
) -> &'a [u8] {
    let mut length = N::default();
    let start = get(&mut length);
    match length.try_into() {
        // SAFETY: as the caller promises.
        Ok(length) if !start.is_null() => unsafe { slice::from_raw_parts(start, length) },
        _ => &[],
    }
}

macro_rules! byte_getters {
    ($($name:ident = $raw:ident($owner:ty);)*) => {$(
        pub(crate) fn $name(&self, owner: $owner) -> &[u8] {
            // SAFETY: the function gives bytes that its argument owns, and their number.
            unsafe { counted(|length| self.$raw(owner, length)) }
        }
    )*};
}

macro_rules! string_getters {
    ($($name:ident = $raw:ident($owner:ty);)*) => {$(
        pub(crate) fn $name(&self, owner: $owner) -> &[u8] {
            let start = self.$raw(owner);
            // SAFETY: the function gives null, or a C string that its argument owns.
            if start.is_null() { &[] } else { unsafe { CStr::from_ptr(start) }.to_bytes() }
        }
    )*};
}

macro_rules! lists {
    ($($name:ident($owner:ty) -> $item:ty = $first:ident, $next:ident;)*) => {$(
        #[inline]
        pub(crate) fn $name(&self, owner: $owner) -> impl Iterator<Item = $item> {
            successors(self.$first(owner), |&item| self.$next(item))
        }
    )*};
}

impl Api {
    byte_getters! {
        name = raw_name(Val);
        data = raw_data(Val);
        assembly = raw_assembly(Val);
        sole_assembly = raw_module_assembly(RawModule);
        source_name = raw_source_name(RawModule);
        bundle_tag = raw_bundle_tag(RawBundle);
        attribute_key = raw_attribute_key(Attribute);
        attribute_text = raw_attribute_text(Attribute);
        metadata_string = raw_metadata_string(Val);
        file_name = raw_file_name(Metadata);
        file_directory = raw_file_directory(Metadata);
    }

    string_getters! {
        section_name = section(Val);
        target = triple(RawModule);
        layout_string = layout_text(RawModule);
    }

    lists! {
        functions(RawModule) -> Val = first_function, next_function;
        variables(RawModule) -> Val = first_variable, next_variable;
        aliases(RawModule) -> Val = first_alias, next_alias;
        ifuncs(RawModule) -> Val = first_ifunc, next_ifunc;
        blocks(Val) -> Block = first_block, next_block;
        instructions(Block) -> Val = first_instruction, next_instruction;
        uses(Val) -> RawUse = first_use, next_use;
        records(Val) -> Record = first_record, next_record;
    }

    #[inline(always)]
    pub(crate) fn opcode(&self, value: Val) -> u32 {
        version::common_opcode(self.own_opcode(value))
    }

    #[inline(always)]
    pub(crate) fn value_kind(&self, value: Val) -> u32 {
        version::common_value_kind(self.major, self.own_value_kind(value))
    }

    /// Every variable, alias and ifunc.
    pub(crate) fn globals(&self, module: RawModule) -> impl Iterator<Item = Val> {
        self.variables(module).chain(self.aliases(module)).chain(self.ifuncs(module))
    }

    /// Whether only its own module can name a symbol.
    pub(crate) fn is_internal(&self, symbol: Val) -> bool {
        matches!(self.linkage(symbol), linkage::INTERNAL | linkage::PRIVATE)
    }

    /// Every instruction of a function.
    pub(crate) fn body(&self, function: Val) -> impl Iterator<Item = Val> {
        self.blocks(function).flat_map(|block| self.instructions(block))
    }

    pub(crate) fn parameters(&self, function: Val) -> impl Iterator<Item = Val> {
        (0..self.parameter_count(function)).map(move |index| self.parameter(function, index))
    }

    #[inline]
    pub(crate) fn operands(&self, user: Val) -> impl Iterator<Item = Val> {
        (0..self.operand_count(user)).map(move |index| self.operand(user, index))
    }

    pub(crate) fn users(&self, value: Val) -> impl Iterator<Item = Val> {
        self.uses(value).map(|usage| self.user(usage))
    }

    pub(crate) fn successors(&self, terminator: Val) -> impl Iterator<Item = Block> {
        (0..self.successor_count(terminator)).map(move |index| self.successor(terminator, index))
    }

    pub(crate) fn function_of(&self, instruction: Val) -> Val {
        self.block_owner(self.block_of(instruction))
    }

    /// The kind of a value's type.
    pub(crate) fn kind_of_type(&self, value: Val) -> u32 {
        self.type_kind(self.type_of(value))
    }

    /// The width of a type that is a single integer.
    pub(crate) fn scalar_width(&self, ty: Ty) -> Option<u32> {
        (self.type_kind(ty) == type_kind::INTEGER).then(|| self.int_width(ty))
    }

    /// Whether a value is a call or an invoke.
    pub(crate) fn is_call(&self, value: Val) -> bool {
        matches!(self.opcode(value), opcode::CALL | opcode::INVOKE)
    }

    pub(crate) fn is_must_tail(&self, value: Val) -> bool {
        self.opcode(value) == opcode::CALL && self.tail_kind(value) == tail::MUST
    }

    /// Whether an instruction must come before the ordinary ones of its block.
    pub(crate) fn is_phi_or_pad(&self, instruction: Val) -> bool {
        use opcode::*;
        matches!(
            self.opcode(instruction),
            PHI | LANDING_PAD | CATCH_PAD | CLEANUP_PAD | CATCH_SWITCH
        )
    }

    /// The name, after `llvm.`, of the intrinsic that a value calls.
    pub(crate) fn called_intrinsic(&self, value: Val) -> Option<&[u8]> {
        let callee = self.is_call(value).then(|| self.callee(value))?;
        self.name(self.as_function(callee)?).strip_prefix(b"llvm.")
    }

    /// The call that only `instruction` may follow: a `musttail` call or a deoptimisation.
    pub(crate) fn call_tied_to(&self, instruction: Val) -> Option<Val> {
        let mut previous = self.previous_instruction(instruction)?;
        if self.opcode(previous) == opcode::BITCAST {
            previous = self.previous_instruction(previous)?;
        }
        let deoptimizes = |name: &[u8]| name.starts_with(b"experimental.deoptimize");
        (self.is_must_tail(previous) || self.called_intrinsic(previous).is_some_and(deoptimizes))
            .then_some(previous)
    }

    /// Hands `visit` a copy of each of a call's operand bundles.
    pub(crate) fn with_bundles<T>(&self, call: Val, visit: impl FnOnce(&[RawBundle]) -> T) -> T {
        let bundles: Vec<_> =
            (0..self.bundle_count(call)).map(|index| self.copy_bundle(call, index)).collect();
        let result = visit(&bundles);
        bundles.into_iter().for_each(|bundle| self.dispose_bundle(bundle));
        result
    }

    /// Copies and frees a message.
    pub(crate) fn take(&self, message: Message) -> Vec<u8> {
        // SAFETY: a message is a C string.
        let bytes = unsafe { CStr::from_ptr(message.0.as_ptr().cast()) }.to_bytes().to_vec();
        self.dispose_message(message);
        bytes
    }

    pub(crate) fn take_string(&self, message: Message) -> String {
        String::from_utf8_lossy(&self.take(message)).into_owned()
    }

    /// The value of a single integer constant of up to 128 bits.
    pub(crate) fn int_value(&self, value: Val) -> Option<Int> {
        match self.scalar_width(self.type_of(self.as_int(value)?))? {
            width @ ..=64 => Some(Int::new(width, self.unsigned_value(value).into())),
            // The getters cut wider values short.
            width @ ..=Int::MAX_WIDTH => {
                let text = self.take_string(self.print_value(value));
                Some(Int::from_signed(width, text.rsplit(' ').next()?.parse().ok()?))
            }
            _ => None,
        }
    }

    pub(crate) fn metadata_kind(&self, context: Context, name: &str) -> u32 {
        // SAFETY: the pointer and length are those of `name`.
        unsafe { self.raw_metadata_kind(context, name.as_ptr(), name.len() as u32) }
    }

    /// The kind and node of all that is attached to an instruction, but for its location.
    #[inline]
    pub(crate) fn attachments(&self, instruction: Val) -> SmallVec<[(u32, Metadata); 4]> {
        if !self.has_metadata(instruction) {
            return SmallVec::new();
        }
        // SAFETY: the function writes the count.
        self.entries(|count| unsafe { self.raw_instruction_metadata(instruction, count) })
    }

    /// The same for a function or variable.
    pub(crate) fn symbol_attachments(&self, symbol: Val) -> SmallVec<[(u32, Metadata); 4]> {
        // SAFETY: the function writes the count.
        self.entries(|count| unsafe { self.raw_symbol_metadata(symbol, count) })
    }

    fn entries(
        &self,
        get: impl FnOnce(&mut usize) -> MetadataEntries,
    ) -> SmallVec<[(u32, Metadata); 4]> {
        let mut count = 0;
        let entries = get(&mut count);
        let entry = |index| (self.entry_kind(entries, index), self.entry_node(entries, index));
        let copied = (0..count as u32).map(entry).collect();
        self.dispose_entries(entries);
        copied
    }

    /// The operands of a node, where a constant stands for itself.
    pub(crate) fn node_operands(&self, context: Context, node: Metadata) -> Vec<Option<Val>> {
        let node = self.metadata_value(context, node);
        let mut operands = vec![None; self.node_size(node) as usize];
        // SAFETY: there is room for every operand.
        unsafe { self.raw_node_operands(node, operands.as_mut_ptr()) };
        operands
    }

    /// The nodes that a module lists under a name, such as `llvm.ident`.
    pub(crate) fn named_nodes(&self, module: RawModule, name: &'static CStr) -> Vec<Metadata> {
        let mut nodes = vec![None; self.named_node_count(module, name) as usize];
        // SAFETY: there is room for every node.
        unsafe { self.raw_named_nodes(module, name, nodes.as_mut_ptr()) };
        nodes.into_iter().flatten().map(|node| self.value_metadata(node)).collect()
    }

    pub(crate) fn flag(&self, module: RawModule, name: &str) -> Option<Metadata> {
        // SAFETY: the pointer and length are those of `name`.
        unsafe { self.raw_module_flag(module, name.as_ptr(), name.len()) }
    }

    /// Whether a module has a flag, with a value other than zero.
    pub(crate) fn has_flag(&self, module: RawModule, name: &str) -> bool {
        let context = self.context_of(module);
        self.flag(module, name).is_some_and(|flag| {
            // Only as a node's operand is a constant unwrapped.
            // SAFETY: the pointer is to one operand.
            let node = unsafe { self.raw_node(context, &flag, 1) };
            !self.node_operands(context, node)[0].is_some_and(|value| self.is_null(value))
        })
    }
}
