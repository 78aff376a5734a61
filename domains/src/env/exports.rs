//! Which symbols code outside the module may use.

use tarski_ir::{FunctionFlags, Linkage, Symbol};

use super::Env;

/// Whether nothing outside the module uses a symbol by its name.
pub(crate) fn is_private(env: &Env, symbol: Symbol) -> bool {
    let (name, linkage, is_exported, may_hide) = match symbol {
        Symbol::Function(id) => {
            let it = env.program.function(id);
            let is_replaceable =
                env.function_attributes(id).flags.contains(FunctionFlags::LOADER_REPLACEABLE);
            let may_hide = it.body().is_some() && !it.is_pinned && !is_replaceable;
            (&*it.name, it.linkage, it.is_implicitly_exported, may_hide)
        }
        Symbol::Global(id) => {
            let it = env.program.global(id);
            let may_hide = it.initializer.is_some() && !it.is_pinned && !it.is_alias;
            (&*it.name, it.linkage, it.is_implicitly_exported, may_hide)
        }
    };
    // A first byte of 1 only asks for the rest to be used as it is.
    let bare = name.strip_prefix(b"\x01").unwrap_or(name);
    let is_hidden = |exports: &Vec<Vec<u8>>| {
        may_hide
            && env.is_final(linkage)
            && name != b"main"
            && !name.starts_with(b"llvm.")
            && exports.iter().all(|export| export != name && export != bare)
    };
    !is_exported
        && (linkage == Linkage::Internal || env.settings.exports.as_ref().is_some_and(is_hidden))
}
