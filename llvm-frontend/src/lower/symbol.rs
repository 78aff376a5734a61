//! Functions and globals, apart from their code.

use tarski_ir::{
    Callback, Constant, Function, FunctionFlags, FunctionId, Global, GlobalId, Linkage, Symbol,
};

use super::{Lowering, intrinsic};
use crate::llvm::version::{linkage, misc, value_kind};
use crate::llvm::{Api, Holder, Metadata, RawModule, Slot, Val};

/// Whether a function's handlers also catch hardware faults.
pub(crate) fn catches_asynchronously(api: &Api, module: RawModule, function: Val) -> bool {
    const PERSONALITIES: [&[u8]; 3] =
        [b"__C_specific_handler", b"_except_handler3", b"_except_handler4"];
    api.has_personality(function)
        && (PERSONALITIES.contains(&api.name(api.personality(function)))
            || api.has_flag(module, "eh-asynch"))
}

impl Lowering {
    /// Adds every symbol, without the constants that it refers to.
    pub(super) fn declare_symbols(&mut self) {
        let (api, module) = (self.api, self.module);
        let interposes = api.has_flag(module, "SemanticInterposition");
        // LLVM marks these as coroutines itself, unless they are of the switched kind.
        let coroutines: rustc_hash::FxHashSet<_> = (api.functions(module))
            .filter(|&it| api.name(it).starts_with(b"llvm.coro.id."))
            .flat_map(|it| api.users(it))
            .filter(|&it| api.as_instruction(it).is_some())
            .map(|it| api.function_of(it))
            .collect();
        for value in api.functions(module) {
            let linkage = linkage_of(api, value, interposes);
            let function = self.function(value, linkage, coroutines.contains(&value));
            self.symbols.insert(value, Symbol::Function(self.program.add_function(function)));
            self.tables.functions.push(value);
        }
        for value in api.globals(module) {
            let global = self.global(value, linkage_of(api, value, interposes));
            self.symbols.insert(value, Symbol::Global(self.program.add_global(global)));
            self.tables.globals.push(value);
        }
    }

    fn function(&mut self, value: Val, linkage: Linkage, is_coroutine: bool) -> Function {
        let (api, holder) = (self.api, Holder::Function(value));
        let (name, ty) = (api.name(value), api.value_type(value));
        let parameters: Vec<_> = api.parameters(value).map(|it| self.type_of(it)).collect();
        let mut function = Function::new(name, self.ty(api.return_type(ty)).id, &parameters);
        function.linkage = linkage;
        function.is_variadic = api.is_variadic(ty);
        function.signature = self.signature(ty, api.function_convention(value));
        function.catches_asynchronously = catches_asynchronously(api, self.module, value);
        for (index, parameter) in (0..).zip(&mut function.parameters) {
            parameter.attributes =
                self.value_attributes(holder, Slot::parameter(index), |_| parameter.ty);
        }
        function.result_attributes =
            self.value_attributes(holder, Slot::RESULT, |_| function.result);
        let declared = self.function_attributes(holder);
        function.attributes = declared.id;
        function.is_implicitly_exported = declared.is_entry;
        let mut attributes = *self.program.program().function_attributes(declared.id);
        intrinsic::correct(name, &mut attributes);
        // The C library's own leaves call no code of the program, in whatever module.
        if attributes.flags.contains(FunctionFlags::NO_CALLBACK)
            && api.is_declaration(value)
            && !attributes.flags.contains(FunctionFlags::NO_BUILTIN)
            && super::known_names::is_in_c_library(name)
        {
            attributes.flags |= FunctionFlags::NO_RECURSE;
        }
        if is_coroutine {
            attributes.flags |= FunctionFlags::COROUTINE;
        }
        if attributes != *self.program.program().function_attributes(declared.id) {
            function.attributes = self.program.intern_function_attributes(attributes);
        }
        if attributes.flags.contains(FunctionFlags::LOADER_REPLACEABLE)
            && linkage != Linkage::Optional
        {
            function.linkage = Linkage::Replaceable;
        }
        if let Some(name) = name.strip_prefix(b"llvm.") {
            function.intrinsic = Some(intrinsic::classify(name));
            self.operations.extend(intrinsic::operation(name).map(|operation| (value, operation)));
        }
        for (kind, node) in api.symbol_attachments(value) {
            if kind == self.metadata.callback {
                function.callbacks = self.callbacks(node).unwrap_or_default();
            } else if kind == self.metadata.absolute_symbol {
                function.linkage = Linkage::Optional;
            }
        }
        function
    }

    /// Reads `!callback`: lists of the callee, its arguments with -1 for unknown, and a flag.
    fn callbacks(&self, node: Metadata) -> Option<Vec<Callback>> {
        let api = self.api;
        let callback = |encoding: Option<Val>| {
            let encoding = encoding.filter(|&it| api.as_node(it).is_some())?;
            let operands = api.node_operands(self.context, api.value_metadata(encoding));
            let numbers = operands.into_iter().map(|it| Some(api.int_value(it?)?.signed()));
            let [callee, arguments @ .., variadic] = &numbers.collect::<Option<Vec<_>>>()?[..]
            else {
                return None;
            };
            Some(Callback::new(
                u32::try_from(*callee).ok()?,
                arguments.iter().map(|&index| index.try_into().ok()).collect(),
                *variadic != 0,
            ))
        };
        api.node_operands(self.context, node).into_iter().map(callback).collect()
    }

    fn global(&mut self, value: Val, linkage: Linkage) -> Global {
        let api = self.api;
        let mut global = Global::new(api.name(value));
        global.linkage = linkage;
        global.is_pinned = api.is_thread_local(value);
        global.may_be_null =
            linkage == Linkage::Optional || api.address_space(api.type_of(value)) != 0;
        global.is_alias = api.value_kind(value) != value_kind::VARIABLE;
        global.is_plain_alias = api.value_kind(value) == value_kind::ALIAS;
        if global.is_alias {
            // Its target may be any expression, or be chosen when the program is loaded.
            global.may_be_null = true;
            return global;
        }
        global.is_constant = api.is_read_only(value);
        let is_filled = api.is_externally_initialized(value) || !api.section_name(value).is_empty();
        global.is_per_thread = global.is_pinned && !is_filled;
        global.is_pinned |= is_filled;
        global.size = self.ty(api.value_type(value)).stride;
        global.align_log2 = api.alignment(value).max(1).trailing_zeros() as u8;
        let attachments = api.symbol_attachments(value);
        if attachments.iter().any(|&(kind, _)| kind == self.metadata.absolute_symbol) {
            (global.may_be_null, global.size) = (true, None);
        }
        global
    }

    /// Lowers initialisers, aliases' targets, and what functions refer to outside their bodies.
    pub(super) fn define_symbols(&mut self) {
        let api = self.api;
        for index in 0..self.tables.globals.len() {
            let (id, value) = (GlobalId::new(index), self.tables.globals[index]);
            let is_alias = self.program.program().global(id).is_alias;
            let initializer =
                if is_alias { Some(api.operand(value, 0)) } else { api.initializer(value) };
            self.program.global_mut(id).initializer = initializer.map(|it| self.constant(it));
        }
        for index in 0..self.tables.functions.len() {
            let value = self.tables.functions[index];
            let personality = api.has_personality(value).then(|| api.personality(value));
            let prefix = api.has_prefix(value).then(|| api.prefix(value));
            let prologue = api.has_prologue(value).then(|| api.prologue(value));
            let attachments: Vec<_> = [personality, prefix, prologue]
                .iter()
                .flatten()
                .map(|&it| self.constant(it))
                .collect();
            if personality.is_some()
                && let Constant::Address(symbol, _) =
                    *self.program.program().constant(attachments[0])
            {
                self.pin(symbol);
            }
            self.program.function_mut(FunctionId::new(index)).attachments = attachments;
        }
    }
}

fn linkage_of(api: &Api, symbol: Val, interposes: bool) -> Linkage {
    // The C API cannot say whether a symbol is `dso_local`.
    let is_interposable = interposes
        && !api.is_declaration(symbol)
        && api.visibility(symbol) == misc::DEFAULT_VISIBILITY;
    match api.linkage(symbol) {
        linkage::INTERNAL | linkage::PRIVATE => Linkage::Internal,
        linkage::EXTERNAL_WEAK => Linkage::Optional,
        _ if is_interposable => Linkage::Replaceable,
        linkage::EXTERNAL => Linkage::External,
        linkage::LINK_ONCE_ODR | linkage::WEAK_ODR => Linkage::Equivalent,
        linkage::AVAILABLE_EXTERNALLY => Linkage::Copy,
        _ => Linkage::Replaceable,
    }
}
