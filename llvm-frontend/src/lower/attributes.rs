//! Decodes attributes, each distinct set once.

use rustc_hash::FxHashMap;
use tarski_ir::{
    Access, AllocKind, FloatClasses, FunctionAttributes, FunctionAttributesId, FunctionFlags,
    TypeId, ValueAttributes, ValueAttributesId, ValueFlags,
};
use tarski_lattice::{Int, WrappedRange};

use super::Lowering;
use crate::llvm::{Api, Attribute, Builder, Context, Holder, Kinds, RawModule, Slot, Val, version};

const FUNCTION_FLAGS: &[(&str, FunctionFlags)] = &[
    ("noreturn", FunctionFlags::NO_RETURN),
    ("nounwind", FunctionFlags::NO_UNWIND),
    ("nosync", FunctionFlags::NO_SYNC),
    ("nofree", FunctionFlags::NO_FREE),
    ("norecurse", FunctionFlags::NO_RECURSE),
    ("willreturn", FunctionFlags::WILL_RETURN),
    ("mustprogress", FunctionFlags::MUST_PROGRESS),
    ("nocallback", FunctionFlags::NO_CALLBACK),
    ("returns_twice", FunctionFlags::RETURNS_TWICE),
    ("convergent", FunctionFlags::CONVERGENT),
    ("naked", FunctionFlags::NAKED),
    ("optnone", FunctionFlags::OPT_NONE),
    ("null_pointer_is_valid", FunctionFlags::NULL_IS_VALID),
    ("presplitcoroutine", FunctionFlags::COROUTINE),
    ("strictfp", FunctionFlags::UNUSUAL_FLOATS),
    ("speculatable", FunctionFlags::SPECULATABLE),
    ("nobuiltin", FunctionFlags::NO_BUILTIN),
    ("builtin", FunctionFlags::BUILTIN),
    // LLVM treats such a function as one that another may replace.
    ("noipa", FunctionFlags::LOADER_REPLACEABLE),
];

const VALUE_FLAGS: &[(&str, ValueFlags)] = &[
    ("nonnull", ValueFlags::NON_NULL),
    ("noundef", ValueFlags::NO_UNDEF),
    ("noalias", ValueFlags::NO_ALIAS),
    ("nofree", ValueFlags::NO_FREE),
    ("returned", ValueFlags::RETURNED),
    ("byval", ValueFlags::BY_VALUE),
    ("inalloca", ValueFlags::RESERVED),
    ("preallocated", ValueFlags::RESERVED),
    ("swifterror", ValueFlags::RESERVED),
    ("allocptr", ValueFlags::ALLOC_POINTER),
    ("allocalign", ValueFlags::ALLOC_ALIGN),
    ("writable", ValueFlags::WRITABLE),
    ("initializes", ValueFlags::CLOBBERED),
    ("dead_on_unwind", ValueFlags::CLOBBERED),
    ("dead_on_return", ValueFlags::CLOBBERED),
];

/// What is declared about a function or call.
#[derive(Clone, Copy)]
pub(super) struct Declared {
    pub(super) id: FunctionAttributesId,
    /// Whether something other than code enters it, such as an interrupt or a WebAssembly host.
    pub(super) is_entry: bool,
}

pub(super) struct Cache {
    api: &'static Api,
    pub(super) kinds: Kinds,
    function_flags: FxHashMap<u32, FunctionFlags>,
    value_flags: FxHashMap<u32, ValueFlags>,
    functions: FxHashMap<Box<[Attribute]>, Declared>,
    values: FxHashMap<Box<[Attribute]>, ValueAttributesId>,
    list: Vec<Attribute>,
    /// A module and a declaration in it, on which to print attributes that have no getter.
    scratch: (RawModule, Val),
}

impl Drop for Cache {
    fn drop(&mut self) {
        self.api.dispose_module(self.scratch.0);
    }
}

impl Cache {
    pub(super) fn new(api: &'static Api, context: Context) -> Self {
        fn numbered<T: Copy>(api: &Api, flags: &[(&str, T)]) -> FxHashMap<u32, T> {
            flags.iter().map(|&(name, flag)| (api.attribute_named(name), flag)).collect()
        }
        let module = api.create_module(c"", context);
        let ty = Builder::new(api, context).function_type(api.void_type(context), &[]);
        Self {
            api,
            kinds: Kinds::new(api),
            function_flags: numbered(api, FUNCTION_FLAGS),
            value_flags: numbered(api, VALUE_FLAGS),
            functions: FxHashMap::default(),
            values: FxHashMap::default(),
            list: Vec::new(),
            scratch: (module, api.add_function(module, c"f", ty)),
        }
    }

    /// The members of a `range` attribute, unless it is empty or too wide.
    fn range(&self, attribute: Attribute) -> Option<WrappedRange> {
        let (api, (_, function)) = (self.api, self.scratch);
        api.add_attribute(Holder::Function(function), Slot::RESULT, attribute);
        let text = api.take_string(api.print_value(function));
        let (width, bounds) = text.split_once("range(i")?.1.split_once(')')?.0.split_once(' ')?;
        let width = width.parse().ok().filter(|&width| width <= Int::MAX_WIDTH)?;
        let (first, end) = bounds.split_once(", ")?;
        let bound = |text: &str| Some(Int::from_signed(width, text.parse().ok()?));
        half_open(bound(first)?, bound(end)?)
    }
}

/// The integers from `first` up to but without `end`, unless the two are equal.
pub(super) fn half_open(first: Int, end: Int) -> Option<WrappedRange> {
    let last = Int::new(end.width(), end.unsigned().wrapping_sub(1));
    (first != end).then_some(WrappedRange { first, last })
}

impl Lowering {
    pub(super) fn function_attributes(&mut self, holder: Holder) -> Declared {
        let cache = &mut self.attributes;
        self.api.list_attributes(holder, Slot::FUNCTION, &mut cache.list);
        if let Some(&declared) = cache.functions.get(&cache.list[..]) {
            return declared;
        }
        let list = Box::from(&cache.list[..]);
        let declared = self.decode_function_attributes(&list);
        self.attributes.functions.insert(list, declared);
        declared
    }

    fn decode_function_attributes(&mut self, list: &[Attribute]) -> Declared {
        let (api, cache) = (self.api, &mut self.attributes);
        let mut decoded = FunctionAttributes::default();
        let mut is_entry = false;
        for &attribute in list {
            if api.is_string_attribute(attribute) {
                match (api.attribute_key(attribute), api.attribute_text(attribute)) {
                    (b"alloc-family", name) => {
                        decoded.alloc_family = Some(self.program.intern_alloc_family(name));
                    }
                    (b"denormal-fp-math" | b"denormal-fp-math-f32", mode)
                        if !matches!(mode, b"ieee" | b"ieee,ieee") =>
                    {
                        decoded.flags |= FunctionFlags::UNUSUAL_FLOATS;
                    }
                    (b"loader-replaceable", _) => {
                        decoded.flags |= FunctionFlags::LOADER_REPLACEABLE
                    }
                    (
                        b"interrupt" | b"signal" | b"wasm-export-name" | b"cmse_nonsecure_entry",
                        _,
                    ) => is_entry = true,
                    (b"target-cpu" | b"tune-cpu" | b"target-features" | b"frame-pointer", _) => {}
                    // Any other may name a function that LLVM adds calls to.
                    (_, text) => self.assembly.add(text),
                }
                continue;
            }
            let (kind, kinds) = (api.attribute_kind(attribute), &cache.kinds);
            let number = || api.attribute_number(attribute);
            if let Some(&flag) = cache.function_flags.get(&kind) {
                decoded.flags |= flag;
            } else if kind == kinds.memory {
                decoded.memory = version::unpack_memory(number());
            } else if kind == kinds.denormal_fpenv && number() != version::IEEE_DENORMALS {
                decoded.flags |= FunctionFlags::UNUSUAL_FLOATS;
            } else if kind == kinds.allockind {
                decoded.alloc_kind = AllocKind::from_bits_truncate(number() as u8);
            } else if kind == kinds.allocsize {
                decoded.alloc_size = Some(version::unpack_alloc_size(number()));
            }
        }
        Declared { id: self.program.intern_function_attributes(decoded), is_entry }
    }

    /// The attributes of a parameter, argument or result. Its type is seldom needed.
    #[inline]
    pub(super) fn value_attributes(
        &mut self,
        holder: Holder,
        slot: Slot,
        ty: impl FnOnce(&mut Self) -> TypeId,
    ) -> ValueAttributesId {
        let cache = &mut self.attributes;
        self.api.list_attributes(holder, slot, &mut cache.list);
        if cache.list.is_empty() {
            return ValueAttributesId::NONE;
        }
        let id = match cache.values.get(&cache.list[..]) {
            Some(&id) => id,
            None => self.decode_value_attributes(),
        };
        if self.program.program().value_attributes(id).range.is_none() {
            return id;
        }
        let ty = ty(self);
        self.amend(id, ty, |_| {})
    }

    /// Changes the attributes of a value. Of a vector's `range`, only the poison is kept.
    pub(super) fn amend(
        &mut self,
        id: ValueAttributesId,
        ty: TypeId,
        change: impl FnOnce(&mut ValueAttributes),
    ) -> ValueAttributesId {
        let program = self.program.program();
        let mut attributes = *program.value_attributes(id);
        change(&mut attributes);
        if program.ty(ty).int_width().is_none() && attributes.range.take().is_some() {
            attributes.may_poison_otherwise = true;
        }
        if attributes == *program.value_attributes(id) {
            return id;
        }
        self.program.intern_value_attributes(attributes)
    }

    /// Decodes the list that was just read.
    #[cold]
    fn decode_value_attributes(&mut self) -> ValueAttributesId {
        let api = self.api;
        let list = Box::<[_]>::from(&self.attributes.list[..]);
        let mut decoded = ValueAttributes::default();
        for &attribute in list.iter().filter(|&&it| !api.is_string_attribute(it)) {
            let (kind, kinds) = (api.attribute_kind(attribute), &self.attributes.kinds);
            let number = || api.attribute_number(attribute);
            decoded.flags |= self.attributes.value_flags.get(&kind).copied().unwrap_or_default();
            match kind {
                _ if kind == kinds.align => decoded.align_log2 = number().trailing_zeros() as u8,
                _ if kind == kinds.dereferenceable => decoded.dereferenceable = number(),
                _ if kind == kinds.dereferenceable_or_null => {
                    decoded.dereferenceable_or_null = number();
                }
                _ if kind == kinds.readnone => decoded.access = Access::empty(),
                _ if kind == kinds.readonly => decoded.access &= Access::READ,
                _ if kind == kinds.writeonly => decoded.access &= Access::WRITE,
                _ if kind == kinds.captures => {
                    decoded.captures = version::unpack_captures(number())
                }
                _ if kind == kinds.nofpclass => {
                    decoded.excluded_classes = FloatClasses::from_bits_truncate(number() as u16);
                }
                _ if kind == kinds.range => {
                    decoded.range = self.attributes.range(attribute);
                    decoded.may_poison_otherwise |= decoded.range.is_none();
                }
                _ if kind == kinds.byval => {
                    decoded.copied_size =
                        self.ty(api.attribute_type(attribute)).stride.unwrap_or(0);
                }
                _ => {}
            }
        }
        let id = self.program.intern_value_attributes(decoded);
        self.attributes.values.insert(list, id);
        id
    }
}
