//! Reads and writes the attributes of functions and calls alike.

use super::{Api, Attribute, Val};

/// What has attributes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Holder {
    Function(Val),
    Call(Val),
}

/// Which of a holder's sets of attributes is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Slot(u32);

impl Slot {
    pub(crate) const FUNCTION: Self = Self(u32::MAX);
    pub(crate) const RESULT: Self = Self(0);

    pub(crate) fn parameter(index: u32) -> Self {
        Self(index + 1)
    }
}

macro_rules! kinds {
    ($($name:ident)*) => {
        /// The numbers of the attributes that are written or looked for by name. One that this
        /// LLVM lacks is zero, which no attribute is.
        pub(crate) struct Kinds { $(pub(crate) $name: u32,)* }

        impl Kinds {
            pub(crate) fn new(api: &Api) -> Self {
                Self { $($name: api.attribute_named(stringify!($name)),)* }
            }
        }
    };
}

kinds! {
    align allockind allocsize alwaysinline byref byval captures denormal_fpenv dereferenceable
    dereferenceable_or_null immarg inalloca initializes memory mustprogress noalias nofpclass nofree noinline nonnull
    norecurse noreturn nosync noundef nounwind optnone preallocated range readnone readonly returned
    sanitize_memory speculatable swifterror willreturn writable writeonly
}

impl Api {
    pub(crate) fn attribute_named(&self, name: &str) -> u32 {
        // SAFETY: the pointer and length are those of `name`.
        unsafe { self.raw_attribute_kind(name.as_ptr(), name.len()) }
    }

    /// Fills `list` with the attributes in a slot.
    #[inline]
    pub(crate) fn list_attributes(&self, holder: Holder, slot: Slot, list: &mut Vec<Attribute>) {
        let count = match holder {
            Holder::Function(function) => self.function_attribute_count(function, slot.0),
            Holder::Call(call) => self.call_attribute_count(call, slot.0),
        } as usize;
        list.clear();
        if count == 0 {
            return;
        }
        list.reserve(count);
        // SAFETY: there is room for `count` attributes, and that many are written.
        unsafe {
            match holder {
                Holder::Function(function) => {
                    self.raw_function_attributes(function, slot.0, list.as_mut_ptr());
                }
                Holder::Call(call) => self.raw_call_attributes(call, slot.0, list.as_mut_ptr()),
            }
            list.set_len(count);
        }
    }

    pub(crate) fn attribute(&self, holder: Holder, slot: Slot, kind: u32) -> Option<Attribute> {
        match holder {
            Holder::Function(function) => self.function_attribute(function, slot.0, kind),
            Holder::Call(call) => self.call_attribute(call, slot.0, kind),
        }
    }

    pub(crate) fn has_attribute(&self, holder: Holder, slot: Slot, kind: u32) -> bool {
        self.attribute(holder, slot, kind).is_some()
    }

    /// Adds an attribute, in place of any of its kind.
    pub(crate) fn add_attribute(&self, holder: Holder, slot: Slot, attribute: Attribute) {
        match holder {
            Holder::Function(function) => self.add_function_attribute(function, slot.0, attribute),
            Holder::Call(call) => self.add_call_attribute(call, slot.0, attribute),
        }
    }

    pub(crate) fn remove_attribute(&self, holder: Holder, slot: Slot, kind: u32) {
        match holder {
            Holder::Function(function) => self.remove_function_attribute(function, slot.0, kind),
            Holder::Call(call) => self.remove_call_attribute(call, slot.0, kind),
        }
    }

    /// A call, and then the function that it names, if any.
    pub(crate) fn call_and_callee(&self, call: Val) -> impl Iterator<Item = Holder> + use<> {
        let callee = self.as_function(self.callee(call)).map(Holder::Function);
        [Holder::Call(call)].into_iter().chain(callee)
    }

    /// The slots of a holder's parameters or arguments.
    pub(crate) fn parameter_slots(&self, holder: Holder) -> impl Iterator<Item = Slot> + use<> {
        let count = match holder {
            Holder::Function(function) => self.parameter_count(function),
            Holder::Call(call) => self.argument_count(call),
        };
        (0..count).map(Slot::parameter)
    }
}
