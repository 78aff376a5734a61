//! Takes back the `nofree` that `inferattrs` gives to library functions which may free: `qsort` does by
//! its callback, `fclose` frees its stream, and a write may move the buffer of a stream in memory.

use crate::Module;
use crate::llvm::version::type_kind;
use crate::llvm::{Holder, Kinds, Slot, Val};

/// The starts of the names of those that take a pointer, but no stream and no function.
const HARMLESS: &[&str] = &[
    "access",
    "ato",
    "bcmp",
    "bcopy",
    "bzero",
    "frexp",
    "fstat",
    "getenv",
    "gettimeofday",
    "lstat",
    "mem",
    "modf",
    "open",
    "snprintf",
    "sprintf",
    "sscanf",
    "stat",
    "stp",
    "str",
    "vsnprintf",
    "vsprintf",
    "vsscanf",
    "wcs",
];

/// The declarations that may free, and are not yet said not to.
pub(crate) fn may_free(module: &Module) -> Vec<Val> {
    let (api, nofree) = (module.api, Kinds::new(module.api).nofree);
    let is_open = |&it: &Val| {
        api.is_declaration(it)
            && !api.has_attribute(Holder::Function(it), Slot::FUNCTION, nofree)
            && api.parameters(it).any(|parameter| api.kind_of_type(parameter) == type_kind::POINTER)
            && !HARMLESS.iter().any(|start| api.name(it).starts_with(start.as_bytes()))
    };
    api.functions(module.raw).filter(is_open).collect()
}

pub(crate) fn allow_freeing(module: &Module, functions: &[Val]) {
    let (api, nofree) = (module.api, Kinds::new(module.api).nofree);
    functions
        .iter()
        .for_each(|&it| api.remove_attribute(Holder::Function(it), Slot::FUNCTION, nofree));
}
