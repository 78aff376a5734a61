//! Reads the metadata of loads and calls as attributes of their results.

use rustc_hash::FxHashMap;
use tarski_ir::{TypeId, ValueAttributes, ValueAttributesId, ValueFlags};
use tarski_lattice::{Int, WrappedRange};

use super::Lowering;
use super::attributes::half_open;
use crate::llvm::{Api, Context, Metadata, Val};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Promise {
    Range,
    NonNull,
    NoUndef,
    Align,
    Dereferenceable,
    DereferenceableOrNull,
    /// One that may make poison, and says nothing that is modelled.
    Poisoning,
}

const PROMISES: [(&str, Promise); 7] = [
    ("range", Promise::Range),
    ("nonnull", Promise::NonNull),
    ("noundef", Promise::NoUndef),
    ("align", Promise::Align),
    ("dereferenceable", Promise::Dereferenceable),
    ("dereferenceable_or_null", Promise::DereferenceableOrNull),
    ("nofpclass", Promise::Poisoning),
];

pub(super) struct Cache {
    pub(super) callback: u32,
    pub(super) absolute_symbol: u32,
    promises: [(u32, Promise); PROMISES.len()],
    /// What attributes become with one more promise, on a value of some type.
    amended: FxHashMap<(ValueAttributesId, Promise, Metadata, TypeId), ValueAttributesId>,
}

impl Cache {
    pub(super) fn new(api: &Api, context: Context) -> Self {
        Self {
            callback: api.metadata_kind(context, "callback"),
            absolute_symbol: api.metadata_kind(context, "absolute_symbol"),
            promises: PROMISES.map(|(name, promise)| (api.metadata_kind(context, name), promise)),
            amended: FxHashMap::default(),
        }
    }
}

impl Lowering {
    /// Adds to `attributes` what the metadata of a load or call promises.
    pub(super) fn with_metadata(
        &mut self,
        instruction: Val,
        ty: TypeId,
        mut attributes: ValueAttributesId,
        is_load: bool,
    ) -> ValueAttributesId {
        for (kind, node) in self.api.attachments(instruction) {
            let promise = match self.metadata.promises.iter().find(|known| known.0 == kind) {
                Some(&(_, promise)) if is_load || promise == Promise::Range => promise,
                // The language reference gives the others a meaning only on loads.
                Some((_, Promise::NoUndef)) | None => continue,
                Some(_) => Promise::Poisoning,
            };
            let key = (attributes, promise, node, ty);
            attributes = self.metadata.amended.get(&key).copied().unwrap_or_else(|| {
                let operands = self.api.node_operands(self.context, node);
                let numbers: Option<Vec<_>> =
                    operands.into_iter().map(|it| self.api.int_value(it?)).collect();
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
