//! The details of a call.

use std::ops::Range;

use crate::{ArgumentAttributes, FunctionAttributesId, FunctionId, ValueAttributesId};

/// A call's marker.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum TailCall {
    /// None, or `notail`.
    #[default]
    No,
    /// `tail`: the callee does not touch the caller's stack slots.
    May,
    /// `musttail`
    Must,
}

/// What an operand bundle means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BundleKind {
    /// `"nonnull"(pointer)` on `llvm.assume`.
    NonNull,
    /// `"align"(pointer, alignment)` on `llvm.assume`, with no offset.
    Align,
    /// It adds no effect: `funclet`, `kcfi`, `convergencectrl`, or any other on `llvm.assume`.
    Inert,
    /// Any other: the call may do anything, and its result must keep its uses.
    Unknown,
}

/// An operand bundle of a call.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bundle {
    /// What it means.
    pub kind: BundleKind,
    /// Which of the call's operands are its own.
    pub operands: Range<u32>,
}

impl Bundle {
    /// A bundle of these of the call's operands.
    pub fn new(kind: BundleKind, operands: Range<u32>) -> Self {
        Self { kind, operands }
    }
}

/// The details of a call or invoke. Its attributes are those written at the call, not the callee's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Call {
    /// What is declared about each argument. There is one for each, so this also counts them.
    pub arguments: ArgumentAttributes,
    /// What is declared about the result, by attributes or metadata.
    pub result_attributes: ValueAttributesId,
    /// What is declared about the call.
    pub attributes: FunctionAttributesId,
    /// The [`signature`](crate::Function::signature) that it expects of its callee.
    pub signature: u32,
    /// Its marker.
    pub tail: TailCall,
    /// Its operand bundles.
    pub bundles: Box<[Bundle]>,
    /// The function that it names, if that has its signature. Defining the caller fills it in.
    pub(crate) callee: Option<FunctionId>,
}

impl Call {
    /// A call with no attributes.
    pub fn new(argument_count: usize, signature: u32) -> Self {
        Self {
            arguments: ArgumentAttributes(
                smallvec::smallvec![ValueAttributesId::NONE; argument_count],
            ),
            result_attributes: ValueAttributesId::NONE,
            attributes: FunctionAttributesId::NONE,
            signature,
            tail: TailCall::No,
            bundles: Box::default(),
            callee: None,
        }
    }

    /// Whether a bundle lets the call do more than its callee does.
    #[inline]
    pub fn has_unknown_bundle(&self) -> bool {
        self.bundles.iter().any(|bundle| bundle.kind == BundleKind::Unknown)
    }
}
