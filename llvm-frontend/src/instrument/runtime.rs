//! The function that checks call. It needs only the C library's `write` and `abort`.

use std::ffi::CStr;

use tarski_lattice::Int;

use crate::Module;
use crate::llvm::version::linkage;
use crate::llvm::{Api, Builder, Holder, Kinds, RawModule, Slot, Ty, Val};

/// A function `(i1 holds, ptr message, size length)` that reports and aborts unless `holds`.
pub(super) struct Runtime {
    api: &'static Api,
    module: RawModule,
    check: Val,
    size: Ty,
}

impl Runtime {
    pub(super) fn add(&Module { api, context, raw: module, .. }: &Module) -> Self {
        let builder = Builder::new(api, context);
        let (void, pointer) = (api.void_type(context), api.pointer_type(context, 0));
        let size = api.pointer_sized_type(context, api.layout(module));
        let ty = builder.function_type(void, &[api.int_type(context, 1), pointer, size]);
        let check = api.add_function(module, c"tarski.check", ty);
        api.set_linkage(check, linkage::INTERNAL);
        let kinds = Kinds::new(api);
        for kind in [kinds.noinline, kinds.nounwind] {
            api.add_attribute(
                Holder::Function(check),
                Slot::FUNCTION,
                api.create_attribute(context, kind, 0),
            );
        }

        let call = |name: &'static CStr, result, arguments: &[Val]| {
            let parameters: Vec<_> = arguments.iter().map(|&it| api.type_of(it)).collect();
            let ty = builder.function_type(result, &parameters);
            let mut symbols = api.functions(module).chain(api.globals(module));
            let mut existing = symbols.find(|&symbol| api.name(symbol) == name.to_bytes());
            // The module's own symbol of that name is not the library's, and can take another.
            if let Some(own) = existing.take_if(|symbol| api.is_internal(*symbol)) {
                builder.set_name(own, &[name.to_bytes(), b".own"].concat());
            }
            let callee = existing.unwrap_or_else(|| api.add_function(module, name, ty));
            builder.call(ty, callee, arguments, &[]);
        };
        let [entry, failed, passed] =
            [c"", c"failed", c"passed"].map(|name| api.append_block(context, check, name));
        let [holds, message, length] = [0, 1, 2].map(|index| api.parameter(check, index));
        api.build_branch(builder.at_end(entry, None), holds, passed, failed);
        api.build_return(builder.at_end(passed, None));
        builder.at_end(failed, None);
        let is_windows = api.target(module).split(|&byte| byte == b'-').any(|it| it == b"windows");
        let standard_error = builder.int(Int::new(32, 2));
        call(
            if is_windows { c"_write" } else { c"write" },
            size,
            &[standard_error, message, length],
        );
        call(c"abort", void, &[]);
        api.build_unreachable(builder.raw);
        Self { api, module, check, size }
    }

    /// The address and length of a new constant that holds `text`.
    pub(super) fn message(&self, builder: &Builder, text: &str) -> [Val; 2] {
        let (api, bytes) = (self.api, builder.bytes(text.as_bytes()));
        let variable = api.add_variable(self.module, api.type_of(bytes), c"tarski.fact", 0);
        api.set_initializer(variable, bytes);
        api.set_read_only(variable, true);
        api.set_linkage(variable, linkage::PRIVATE);
        api.set_alignment(variable, 1);
        [variable, api.small_int(self.size, text.len() as u64, false)]
    }

    pub(super) fn check(&self, builder: &Builder, holds: Val, [message, length]: [Val; 2]) {
        builder.call(self.api.value_type(self.check), self.check, &[holds, message, length], &[]);
    }

    /// Drops the promises that a check breaks, from all code that might reach one.
    pub(super) fn drop_broken_attributes(&self, functions: &[Val]) {
        let (api, kinds) = (self.api, Kinds::new(self.api));
        let broken =
            [kinds.memory, kinds.willreturn, kinds.nosync, kinds.nofree, kinds.speculatable];
        let is_outside = |callee| api.as_function(callee).is_some_and(|it| api.is_declaration(it));
        for &function in functions.iter().filter(|&&it| !api.is_declaration(it)) {
            let calls =
                api.body(function).filter(|&it| api.is_call(it) && !is_outside(api.callee(it)));
            for holder in calls.map(Holder::Call).chain([Holder::Function(function)]) {
                broken.iter().for_each(|&kind| api.remove_attribute(holder, Slot::FUNCTION, kind));
            }
        }
    }
}
