//! Every built-in kind of fact.

use tarski_ir::ClaimKind;

use crate::deductions::*;
use crate::kinds::{About, BuiltIn, Descriptor, Kind, Registration, registrations};

/// The kinds that are deductions, in the order of their facts.
pub(crate) const DEDUCED: &[Registration] = registrations![
    NoReturn,
    NoUnwind,
    NoSync,
    NoFree,
    NoRecurse,
    Memory,
    WillReturn,
    MustProgress,
    Returned,
    PointerCaptures,
    PointerAccess,
    PointerNoFree,
    NoUndef,
    DeadStore,
    HeapToStack,
    NonNull,
    Align,
    Dereferenceable,
    NoAlias,
];

/// The kinds that are read off a function's table of values.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum TableKind {
    Liveness,
    UndefinedBehaviour,
    Constant,
    Range,
    Values,
    KnownBits,
    Congruence,
    NoFloatClass,
    Objects,
    Targets,
    Relation,
}

impl TableKind {
    pub fn names() -> impl Iterator<Item = &'static str> {
        TABLED.iter().map(|(_, it)| it.kind.name())
    }

    pub fn named(name: &str) -> Option<Self> {
        TABLED.iter().find(|(_, it)| it.kind.name() == name).map(|&(kind, _)| kind)
    }
}

#[rustfmt::skip]
const TABLED: &[(TableKind, Descriptor)] = &[
    (TableKind::Liveness, entry(ClaimKind::Liveness, About::Place, "may be reached", RARE)),
    (TableKind::UndefinedBehaviour, entry(ClaimKind::UndefinedBehaviour, About::Instruction, "is not known to be undefined behaviour", RARE)),
    (TableKind::Constant, entry(ClaimKind::Constant, About::Value, "is not a known constant", RARE)),
    (TableKind::Range, entry(ClaimKind::Range, About::Integer, "has no known range", EXPECTED)),
    (TableKind::Values, entry(ClaimKind::Values, About::Integer, "is not one of a few known values", RARE)),
    (TableKind::KnownBits, entry(ClaimKind::KnownBits, About::Integer, "has no known bits", RARE)),
    (TableKind::Congruence, entry(ClaimKind::Congruence, About::Integer, "leaves no known remainder", RARE)),
    (TableKind::NoFloatClass, entry(ClaimKind::NoFloatClass, About::Float, "may be any floating-point number", RARE)),
    (TableKind::Objects, entry(ClaimKind::Objects, About::Pointer, "may point into any object", RARE)),
    (TableKind::Targets, entry(ClaimKind::Targets, About::IndirectCall, "may go to any function", EXPECTED)),
    (TableKind::Relation, entry(ClaimKind::Relation, About::Passage, "has no known relation between its values", RARE)),
];

const EXPECTED: bool = true;
const RARE: bool = false;

const fn entry(
    kind: ClaimKind,
    about: About,
    fails: &'static str,
    is_expected: bool,
) -> Descriptor {
    Descriptor { kind, about, fails, is_expected }
}

// A kind that is in neither list does not compile.
const _: () = {
    let mut is_listed = [false; ClaimKind::ALL.len()];
    let mut index = 0;
    while index < DEDUCED.len() + TABLED.len() {
        let descriptor = match index.checked_sub(DEDUCED.len()) {
            Some(index) => &TABLED[index].1,
            None => &DEDUCED[index].descriptor,
        };
        is_listed[descriptor.kind as usize] = true;
        index += 1;
    }
    index = 0;
    while index < is_listed.len() {
        assert!(is_listed[index], "a `ClaimKind` is missing from the catalogue");
        index += 1;
    }
};

/// Of two deductions with one name, this finds the first.
pub(crate) fn find(kind: &str) -> Option<&'static Descriptor> {
    let mut all = DEDUCED.iter().map(|it| &it.descriptor).chain(TABLED.iter().map(|(_, it)| it));
    all.find(|it| it.kind.name() == kind)
}

/// What a fact of a deduction rests on, apart from other facts.
pub(crate) fn basis(kind: &str) -> &'static str {
    let built_in = DEDUCED.iter().find(|it| it.descriptor.kind.name() == kind);
    built_in.map_or("its own rule gives that", |it| it.basis)
}
