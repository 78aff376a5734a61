//! Reads the metadata of loads and calls as attributes of their results.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{TypeId, ValueAttributes, ValueAttributesId, ValueFlags};
use tarski_lattice::{Int, WrappedRange};

use super::Lowering;
use super::attributes::half_open;
use crate::llvm::{Api, Context, Val};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Promise {
    Range,
    NonNull,
    NoUndef,
    Align,
    Dereferenceable,
    DereferenceableOrNull,
    Invariant,
    /// One that may make poison, and says nothing that is modelled.
    Poisoning,
}

pub(super) struct Cache {
    pub(super) callback: u32,
    pub(super) absolute_symbol: u32,
    pub(super) fpmath: u32,
    /// The kinds that may be on a pointer, and on any other value. Each list ends with those of loads.
    of_pointers: [(u32, Promise); 6],
    of_others: [(u32, Promise); 4],
    /// What attributes become with one more promise, on a value of some type.
    amended: FxHashMap<(ValueAttributesId, Promise, Val, TypeId), ValueAttributesId>,
}

impl Cache {
    pub(super) fn new(api: &Api, context: Context) -> Self {
        let kind = |name| api.metadata_kind(context, name);
        let noundef = (kind("noundef"), Promise::NoUndef);
        let invariant = (kind("invariant.load"), Promise::Invariant);
        Self {
            callback: kind("callback"),
            absolute_symbol: kind("absolute_symbol"),
            fpmath: kind("fpmath"),
            of_pointers: [
                (kind("nonnull"), Promise::NonNull),
                (kind("align"), Promise::Align),
                (kind("dereferenceable"), Promise::Dereferenceable),
                (kind("dereferenceable_or_null"), Promise::DereferenceableOrNull),
                noundef,
                invariant,
            ],
            of_others: [
                (kind("range"), Promise::Range),
                (kind("nofpclass"), Promise::Poisoning),
                noundef,
                invariant,
            ],
            amended: FxHashMap::default(),
        }
    }
}

impl Lowering {
    /// Adds to `attributes` what the metadata of a load or call promises.
    #[inline]
    pub(super) fn with_metadata(
        &mut self,
        instruction: Val,
        ty: TypeId,
        mut attributes: ValueAttributesId,
        is_load: bool,
    ) -> ValueAttributesId {
        let (api, cache) = (self.api, &self.metadata);
        if !api.has_metadata(instruction) {
            return attributes;
        }
        // The verifier keeps those of pointers off calls, and `!noundef` means nothing there.
        let kinds = match (self.program.program().ty(ty).is_pointer(), is_load) {
            (true, true) => &cache.of_pointers[..],
            (true, false) => &[],
            (false, true) => &cache.of_others,
            (false, false) => &cache.of_others[..2],
        };
        let found: SmallVec<[_; 6]> = (kinds.iter())
            .filter_map(|&(kind, promise)| Some((promise, api.metadata(instruction, kind)?)))
            .collect();
        for (promise, node) in found {
            let key = (attributes, promise, node, ty);
            attributes = self.metadata.amended.get(&key).copied().unwrap_or_else(|| {
                let operands = api.node_operands(self.context, api.value_metadata(node));
                let numbers: Option<Vec<_>> =
                    operands.into_iter().map(|it| api.int_value(it?)).collect();
                let numbers = numbers.unwrap_or_default();
                let amended = self.amend(attributes, ty, |it| keep(promise, &numbers, it));
                self.metadata.amended.insert(key, amended);
                amended
            });
        }
        attributes
    }
}

fn keep(promise: Promise, numbers: &[Int], attributes: &mut ValueAttributes) {
    let number = numbers.first().map_or(0, |number| number.unsigned() as u64);
    match promise {
        Promise::Range => {
            let cover = cover(numbers);
            let is_exact =
                numbers.len() == 2 && attributes.range.is_none_or(|it| Some(it) == cover);
            attributes.may_poison_otherwise |= !is_exact;
            attributes.range = attributes.range.or(cover);
        }
        Promise::NonNull => attributes.flags |= ValueFlags::NON_NULL,
        Promise::NoUndef => attributes.flags |= ValueFlags::NO_UNDEF,
        Promise::Invariant => attributes.flags |= ValueFlags::INVARIANT,
        Promise::Align => attributes.align_log2 = number.max(1).trailing_zeros() as u8,
        Promise::Dereferenceable => attributes.dereferenceable = number,
        Promise::DereferenceableOrNull => attributes.dereferenceable_or_null = number,
        Promise::Poisoning => attributes.may_poison_otherwise = true,
    }
}

/// The least range around half-open pairs that are in order: all but the widest gap between them.
fn cover(bounds: &[Int]) -> Option<WrappedRange> {
    let gaps =
        (1..bounds.len()).step_by(2).map(|end| (bounds[end], bounds[(end + 1) % bounds.len()]));
    let (end, first) = gaps.max_by_key(|(end, first)| {
        Int::new(end.width(), first.unsigned().wrapping_sub(end.unsigned())).unsigned()
    })?;
    half_open(first, end)
}
