//! What a built-in kind of fact says of itself, in its own file.

use tarski_ir::{ClaimKind, Edit, Position};
use tarski_solver::Solver;

use super::{About, Kind, Stage};
use crate::{Analysis, Env, Report};

/// How a built-in kind is asked about.
pub(crate) struct Descriptor {
    pub kind: ClaimKind,
    pub about: About,
    /// What is said of a position where nothing is known.
    pub fails: &'static str,
    /// Whether its failures are ranked. They are not if it holds of few positions even in theory,
    /// or fails whenever another kind does.
    pub is_expected: bool,
}

/// What a rewrite makes of the facts of a kind.
#[derive(Clone, Copy)]
pub(crate) enum Rewrite {
    /// It states their claims.
    Attribute,
    /// It adds the edits for all the positions of one function at which they hold.
    Edits(fn(&Env, &[Position], &mut Vec<Edit>)),
}

/// A reported deduction that is part of [`Analysis::standard`].
pub(crate) trait BuiltIn: Report {
    const DESCRIPTOR: Descriptor;
    /// What a fact rests on, apart from other facts.
    const BASIS: &str;
    const STAGE: Stage;
    const REWRITE: Rewrite;

    /// Registers the deductions and views that are its own.
    fn register_helpers(_: &Analysis, _: &mut Solver<Env>) {}
}

/// A [`BuiltIn`], without its type.
pub(crate) struct Registration {
    pub descriptor: Descriptor,
    pub basis: &'static str,
    pub rewrite: Rewrite,
    pub register_helpers: fn(&Analysis, &mut Solver<Env>),
    pub kind: fn() -> Kind,
}

/// The [`Registration`]s of deductions that are unit structs.
macro_rules! registrations {
    ($($deduction:ident,)*) => {
        &[$(Registration {
            descriptor: $deduction::DESCRIPTOR,
            basis: $deduction::BASIS,
            rewrite: $deduction::REWRITE,
            register_helpers: $deduction::register_helpers,
            kind: || Kind::new($deduction::STAGE, || $deduction),
        },)*]
    };
}
pub(crate) use registrations;
