//! Adds attributes that a user vouches for to a declared function.

use rustc_hash::FxHashSet;

use crate::{
    Claim, FunctionAttributesId, FunctionFlags, FunctionId, Program, TypeId, TypeKind,
    ValueAttributes, ValueAttributesId, ValueFlags,
};

/// The flags that promise something, rather than change what a call means.
fn function_promises() -> FunctionFlags {
    Claim::FUNCTION_FLAGS.iter().fold(FunctionFlags::NO_CALLBACK, |all, &(flag, _)| all | flag)
}

const VALUE_PROMISES: ValueFlags = ValueFlags::NON_NULL
    .union(ValueFlags::NO_UNDEF)
    .union(ValueFlags::NO_ALIAS)
    .union(ValueFlags::NO_FREE)
    .union(ValueFlags::RETURNED)
    .union(ValueFlags::ALLOC_POINTER)
    .union(ValueFlags::ALLOC_ALIGN);

impl Program {
    /// Adds to `function` what the attributes of `model`, a function of `other`, promise.
    ///
    /// Gives `false`, and changes nothing, if the two differ in type.
    #[doc(hidden)] // Not part of the API.
    #[must_use]
    pub fn assume(&mut self, function: FunctionId, other: &Self, model: FunctionId) -> bool {
        let (ours, model) = (self.function(function), other.function(model));
        let parameters = || ours.parameters.iter().zip(&model.parameters);
        if (ours.is_variadic, ours.parameters.len()) != (model.is_variadic, model.parameters.len())
            || !self.is_same_type(ours.result, other, model.result)
            || !parameters().all(|(a, b)| self.is_same_type(a.ty, other, b.ty))
        {
            return false;
        }
        let mut attributes = *self.function_attributes(ours.attributes);
        let promised = other.function_attributes(model.attributes);
        attributes.flags |= promised.flags & function_promises();
        attributes.memory = attributes.memory & promised.memory;
        // A union could be a kind that LLVM forbids, such as "alloc,free".
        if promised.alloc_kind.contains(attributes.alloc_kind) {
            attributes.alloc_kind = promised.alloc_kind;
        }
        attributes.alloc_size = attributes.alloc_size.or(promised.alloc_size);
        // Each program numbers its families for itself.
        attributes.alloc_family = attributes.alloc_family.or_else(|| {
            let mut families = other.alloc_families.iter();
            let (name, _) = families.find(|&(_, &id)| Some(id) == promised.alloc_family)?;
            Some(self.intern_alloc_family(name))
        });

        let ours = &mut self.functions[function.index()];
        ours.attributes = FunctionAttributesId::new(self.function_attributes.len());
        self.function_attributes.push(attributes);
        let parameters = ours.parameters.iter_mut().zip(&model.parameters);
        let parameters = parameters.map(|(ours, model)| (&mut ours.attributes, model.attributes));
        for (id, promised) in
            parameters.chain([(&mut ours.result_attributes, model.result_attributes)])
        {
            let both = both(self.value_attributes[id.index()], other.value_attributes(promised));
            *id = ValueAttributesId::new(self.value_attributes.len());
            self.value_attributes.push(both);
        }
        true
    }

    /// Types share their parts, so each pair is compared once.
    fn is_same_type(&self, ours: TypeId, other: &Self, theirs: TypeId) -> bool {
        let (mut pending, mut seen) = (vec![(ours, theirs)], FxHashSet::default());
        while let Some((ours, theirs)) = pending.pop() {
            match (&self.ty(ours).kind, &other.ty(theirs).kind) {
                _ if !seen.insert((ours, theirs)) => {}
                (TypeKind::Struct(a), TypeKind::Struct(b)) if a.len() == b.len() => {
                    pending.extend(a.iter().zip(b).map(|(a, b)| (a.0, b.0)))
                }
                (
                    TypeKind::Array { element: a, count: m, .. },
                    TypeKind::Array { element: b, count: n, .. },
                ) if m == n => pending.push((*a, *b)),
                (TypeKind::Vector { element: a }, TypeKind::Vector { element: b }) => {
                    pending.push((*a, *b))
                }
                (a, b) if a == b => {}
                _ => return false,
            }
        }
        true
    }
}

fn both(declared: ValueAttributes, promised: &ValueAttributes) -> ValueAttributes {
    ValueAttributes {
        flags: declared.flags | promised.flags & VALUE_PROMISES,
        align_log2: declared.align_log2.max(promised.align_log2),
        dereferenceable: declared.dereferenceable.max(promised.dereferenceable),
        dereferenceable_or_null: (declared.dereferenceable_or_null)
            .max(promised.dereferenceable_or_null),
        access: declared.access & promised.access,
        captures: declared.captures & promised.captures,
        range: declared.range.into_iter().chain(promised.range).min_by_key(|range| range.span()),
        excluded_classes: declared.excluded_classes | promised.excluded_classes,
        ..declared
    }
}
