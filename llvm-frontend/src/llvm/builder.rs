//! Makes constants and instructions.

use tarski_lattice::{Int, WrappedRange};

use super::*;

/// Inserts instructions at a place of its own.
pub(crate) struct Builder {
    api: &'static Api,
    pub(crate) context: Context,
    pub(crate) raw: RawBuilder,
}

impl Drop for Builder {
    fn drop(&mut self) {
        self.api.dispose_builder(self.raw);
    }
}

fn words(bits: u128) -> [u64; 2] {
    [bits as u64, (bits >> 64) as u64]
}

impl Builder {
    pub(crate) fn new(api: &'static Api, context: Context) -> Self {
        Self { api, context, raw: api.create_builder(context) }
    }

    /// Goes before an instruction, and takes its source location.
    pub(crate) fn before(&self, instruction: Val) -> RawBuilder {
        self.api.position_before(self.raw, instruction);
        self.api.set_builder_location(self.raw, self.api.location(instruction));
        self.raw
    }

    pub(crate) fn at_end(&self, block: Block, location: Option<Metadata>) -> RawBuilder {
        self.api.position_at_end(self.raw, block);
        self.api.set_builder_location(self.raw, location);
        self.raw
    }

    pub(crate) fn int(&self, int: Int) -> Val {
        let ty = self.api.int_type(self.context, int.width());
        // SAFETY: there are two words.
        unsafe { self.api.raw_int(ty, 2, words(int.unsigned()).as_ptr()) }
    }

    /// An array of bytes, with no zero added.
    pub(crate) fn bytes(&self, bytes: &[u8]) -> Val {
        // SAFETY: the pointer and length are those of `bytes`.
        unsafe { self.api.raw_string(self.context, bytes.as_ptr(), bytes.len(), true) }
    }

    /// A constant pointer plus bytes.
    pub(crate) fn offset(&self, base: Val, offset: i64) -> Val {
        let index = self.int(Int::from_signed(64, offset.into()));
        // SAFETY: the pointer is to one index.
        unsafe { self.api.raw_constant_gep(self.api.int_type(self.context, 8), base, &index, 1) }
    }

    /// A `range` attribute, unless the range is full.
    pub(crate) fn range_attribute(&self, kind: u32, range: WrappedRange) -> Option<Attribute> {
        let width = range.first.width();
        let end = Int::new(width, range.last.unsigned().wrapping_add(1));
        let (lower, upper) = (words(range.first.unsigned()), words(end.unsigned()));
        // SAFETY: two words hold every width up to 128.
        (lower != upper).then(|| unsafe {
            self.api.raw_range_attribute(self.context, kind, width, lower.as_ptr(), upper.as_ptr())
        })
    }

    pub(crate) fn function_type(&self, result: Ty, parameters: &[Ty]) -> Ty {
        let count = parameters.len() as u32;
        // SAFETY: the pointer and length are those of `parameters`.
        unsafe { self.api.raw_function_type(result, parameters.as_ptr(), count, false) }
    }

    /// A metadata tuple, as a value.
    pub(crate) fn node(&self, operands: impl IntoIterator<Item = Val>) -> Val {
        let operands: Vec<_> = operands.into_iter().map(|it| self.api.value_metadata(it)).collect();
        // SAFETY: the pointer and length are those of `operands`.
        let node = unsafe { self.api.raw_node(self.context, operands.as_ptr(), operands.len()) };
        self.api.metadata_value(self.context, node)
    }

    pub(crate) fn call(
        &self,
        ty: Ty,
        callee: Val,
        arguments: &[Val],
        bundles: &[RawBundle],
    ) -> Val {
        let (count, bundle_count) = (arguments.len() as u32, bundles.len() as u32);
        let (arguments, bundles) = (arguments.as_ptr(), bundles.as_ptr());
        // SAFETY: the pointers and lengths are those of the slices.
        unsafe {
            self.api.raw_call(self.raw, ty, callee, arguments, count, bundles, bundle_count, c"")
        }
    }

    pub(crate) fn phi(&self, ty: Ty, incoming: &[(Val, Block)]) -> Val {
        let phi = self.api.build_phi(self.raw, ty, c"");
        for (value, block) in incoming {
            // SAFETY: each pointer is to one item.
            unsafe { self.api.raw_add_incoming(phi, value, block, 1) };
        }
        phi
    }

    /// Names a value. LLVM adds a number if the name is taken.
    pub(crate) fn set_name(&self, value: Val, name: &[u8]) {
        // SAFETY: the pointer and length are those of `name`.
        unsafe { self.api.raw_set_name(value, name.as_ptr(), name.len()) };
    }

    /// Moves the name of one value to another.
    pub(crate) fn move_name(&self, from: Val, to: Val) {
        let name = self.api.name(from).to_vec();
        if !name.is_empty() {
            self.set_name(from, b"");
            self.set_name(to, &name);
        }
    }
}
