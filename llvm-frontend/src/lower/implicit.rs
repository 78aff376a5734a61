//! Finds the uses of symbols that no constant in the module shows.

use rustc_hash::FxHashMap;
use tarski_ir::{GlobalId, Symbol};

use super::{Lowering, known_names};
use crate::llvm::Val;
use crate::llvm::version::{ENTRY_CONVENTIONS, linkage, misc, value_kind};

impl Lowering {
    /// Pins symbols, and marks those that count as exported. Bodies must be lowered first.
    pub(super) fn find_implicit_uses(&mut self) {
        let api = self.api;
        self.assembly.add_module(api, self.module);
        if let Some(guard) = api.flag(self.module, "stack-protector-guard-symbol") {
            self.assembly.add(api.metadata_string(api.metadata_value(self.context, guard)));
        }
        for options in api.named_nodes(self.module, c"llvm.linker.options") {
            for option in api.node_operands(self.context, options).into_iter().flatten() {
                self.assembly.add(api.metadata_string(option));
            }
        }
        let all: Vec<_> =
            self.tables.functions.iter().chain(&self.tables.globals).copied().collect();
        let named = all.iter().copied().filter(|&it| self.assembly.contains(api.name(it)));
        let pinned: Vec<_> =
            named.chain(self.in_shared_comdats(&all)).chain(self.spelt_twice(&all)).collect();
        pinned.into_iter().for_each(|value| self.pin(self.symbols[&value]));

        let defined = all.iter().filter(|&&it| !api.is_declaration(it));
        let used = defined.filter(|&&it| self.is_used_by_name(it)).map(|it| self.symbols[it]);
        for symbol in used.chain(self.kept_visible()).collect::<Vec<_>>() {
            match symbol {
                Symbol::Function(id) => self.program.function_mut(id).is_implicitly_exported = true,
                Symbol::Global(id) => self.program.global_mut(id).is_implicitly_exported = true,
            }
        }
    }

    pub(super) fn pin(&mut self, symbol: Symbol) {
        match symbol {
            Symbol::Function(function) => self.program.function_mut(function).is_pinned = true,
            Symbol::Global(global) => {
                let global = self.program.global_mut(global);
                (global.is_pinned, global.is_per_thread) = (true, false);
            }
        }
    }

    /// The linker keeps or drops the members of a comdat together.
    fn in_shared_comdats(&self, all: &[Val]) -> Vec<Val> {
        let api = self.api;
        let (mut members, mut found) = (FxHashMap::default(), Vec::new());
        for &value in all {
            if matches!(api.value_kind(value), value_kind::FUNCTION | value_kind::VARIABLE)
                && let Some(comdat) = api.comdat(value)
                && let Some(other) = members.insert(comdat, value)
            {
                found.extend([value, other]);
            }
        }
        found
    }

    /// The symbols that may be one in the object file with another, though their names differ.
    fn spelt_twice(&self, all: &[Val]) -> Vec<Val> {
        let api = self.api;
        let (mut owners, mut found) = (FxHashMap::default(), Vec::new());
        for &value in all {
            for spelling in known_names::other_spellings(api.name(value)) {
                let other = owners.insert(spelling, value).filter(|&other| other != value);
                found.extend(other.into_iter().flat_map(|other| [value, other]));
            }
        }
        if !owners.is_empty() {
            for &value in all {
                let other = owners.get(api.name(value)).filter(|&&other| other != value);
                found.extend(other.into_iter().flat_map(|&other| [value, other]));
            }
        }
        found
    }

    /// Whether the code generator, the linker or a library may use a definition.
    fn is_used_by_name(&self, value: Val) -> bool {
        let api = self.api;
        let name = api.name(value);
        let is_any = |is_known: &dyn Fn(&[u8]) -> bool| {
            is_known(name) || known_names::other_spellings(name).into_iter().any(is_known)
        };
        // Code in a section of its own is found by the section's bounds.
        let is_entry = api.as_function(value).is_some() && {
            let section = api.section_name(value);
            ENTRY_CONVENTIONS.contains(&api.function_convention(value))
                || !(section.is_empty()
                    || section.starts_with(b".text")
                    || section.starts_with(b"__TEXT,"))
        };
        // A call that the code generator adds binds to a local definition too.
        if is_entry || is_any(&known_names::is_used_by_compiler) {
            return true;
        }
        let is_template = matches!(api.linkage(value), linkage::LINK_ONCE_ODR | linkage::WEAK_ODR);
        !api.is_internal(value)
            && (api.storage_class(value) == misc::DLL_EXPORT
                || self.must_stay_single(value)
                || is_any(&known_names::is_used_by_c_library)
                || !is_template && is_any(&known_names::is_used_by_language_runtime))
    }

    /// Whether a library may have a copy of a definition, and it would show if each used its own.
    fn must_stay_single(&self, value: Val) -> bool {
        use linkage::*;
        let api = self.api;
        if !matches!(api.linkage(value), LINK_ONCE | LINK_ONCE_ODR | WEAK | WEAK_ODR) {
            return false;
        }
        let has_identity = api.unnamed_address(value) == misc::NAMED_ADDRESS;
        let only_calls = |user| {
            api.is_call(user)
                && api.operands(user).filter(|&it| it == value).count() == 1
                && api.callee(user) == value
        };
        // Even the address of a vtable counts: `dynamic_cast` to a final class compares it.
        api.as_function(value).is_none() || has_identity && !api.users(value).all(only_calls)
    }

    /// The visible symbols that an alias or a list such as `llvm.used` names.
    fn kept_visible(&self) -> impl Iterator<Item = Symbol> {
        let (api, program) = (self.api, self.program.program());
        let is_holder = |&id: &GlobalId| {
            let global = program.global(id);
            global.initializer.is_some() && (global.is_alias || global.name.starts_with(b"llvm."))
        };
        let holders = program.globals().filter(is_holder).map(|id| self.tables.globals[id.index()]);
        holders
            .flat_map(|holder| self.mentioned_symbols(api.operand(holder, 0)))
            .filter(|&symbol| self.tables.symbol(symbol).is_some_and(|it| !api.is_internal(it)))
    }
}
