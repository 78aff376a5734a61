//! What the command needs of a module to put it into a build.

use rustc_hash::FxHashSet;
use tarski_ir::FunctionId;

use crate::llvm::{Builder, Holder, Kinds, Slot};
use crate::{Error, Module};

#[doc(hidden)] // Not part of the API.
impl Module {
    /// Whether this is the module into which a linker merges its inputs for full LTO.
    pub fn is_merged_by_linker(&self) -> bool {
        self.api.source_name(self.raw) == b"ld-temp.o"
    }

    /// Declares each symbol that the module lacks, so that a linker looks for it.
    pub fn mention<'a>(&mut self, symbols: impl IntoIterator<Item = &'a [u8]>) {
        let api = self.api;
        let all = api.functions(self.raw).chain(api.globals(self.raw));
        let known: FxHashSet<_> = all.map(|it| api.name(it)).collect();
        let ty = Builder::new(api, self.context).function_type(api.void_type(self.context), &[]);
        for symbol in symbols.into_iter().filter(|symbol| !known.contains(symbol)) {
            let function = api.add_function(self.raw, c"", ty);
            // SAFETY: the pointer and length are those of `symbol`.
            unsafe { api.raw_set_name(function, symbol.as_ptr(), symbol.len()) };
        }
        self.tables = None;
    }

    /// Inlines the calls of some functions of the last lowering. The module must be lowered anew.
    pub fn inline(&mut self, functions: &[FunctionId]) -> Result<(), Error> {
        let (api, kinds) = (self.api, Kinds::new(self.api));
        let tables = self.tables.take().ok_or(Error::NotLowered)?;
        let always = api.create_attribute(self.context, kinds.alwaysinline, 0);
        for function in functions.iter().filter_map(|&function| tables.function(function)) {
            api.remove_attribute(Holder::Function(function), Slot::FUNCTION, kinds.noinline);
            api.add_attribute(Holder::Function(function), Slot::FUNCTION, always);
        }
        self.lift_and_run(c"always-inline")?;
        self.verify_after("inlining")
    }
}
