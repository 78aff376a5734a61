//! Which symbols code outside the module may use.

use tarski_ir::{FunctionFlags, Linkage, Symbol};

use super::Env;

impl Env {
    /// Whether nothing outside the module uses a symbol by its name.
    pub(crate) fn is_private(&self, symbol: Symbol) -> bool {
        let (name, linkage, is_exported, may_hide) = match symbol {
            Symbol::Function(id) => {
                let it = self.program.function(id);
                let is_replaceable =
                    self.function_attributes(id).flags.contains(FunctionFlags::LOADER_REPLACEABLE);
                let may_hide = it.body().is_some() && !it.is_pinned && !is_replaceable;
                (&*it.name, it.linkage, it.is_implicitly_exported, may_hide)
            }
            Symbol::Global(id) => {
                let it = self.program.global(id);
                let may_hide = it.initializer.is_some() && !it.is_pinned && !it.is_alias;
                (&*it.name, it.linkage, it.is_implicitly_exported, may_hide)
            }
        };
        // A first byte of 1 only asks for the rest to be used as it is.
        let bare = name.strip_prefix(b"\x01").unwrap_or(name);
        let is_hidden = |exports: &Vec<Vec<u8>>| {
            may_hide
                && self.is_final(linkage)
                && name != b"main"
                && !name.starts_with(b"llvm.")
                && exports.iter().all(|export| export != name && export != bare)
        };
        !is_exported
            && (linkage == Linkage::Internal
                || self.settings.exports.as_ref().is_some_and(is_hidden))
    }

    /// The visible definitions that count as private because the program is whole.
    ///
    /// Their facts hold for this module's uses alone. A library may have a copy of one, and bind to
    /// the program's instead, so a module that relies on those facts must make them internal.
    pub fn hidden_symbols(&self) -> Vec<Symbol> {
        let program = self.program();
        let functions =
            program.functions().filter(|&id| program.function(id).linkage != Linkage::Internal);
        let globals =
            program.globals().filter(|&id| program.global(id).linkage != Linkage::Internal);
        let visible = functions.map(Symbol::Function).chain(globals.map(Symbol::Global));
        visible.filter(|&symbol| self.is_private(symbol)).collect()
    }
}
