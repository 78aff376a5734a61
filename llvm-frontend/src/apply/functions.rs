//! Deletes functions, or their code.

use rustc_hash::FxHashSet;
use tarski_ir::{FunctionId, InstId};

use super::Editor;
use crate::llvm::Val;
use crate::llvm::version::{self, linkage, value_kind};

/// LLVM goes through a whole table for each entry that becomes poison. Once it has gone through
/// this many entries of tables that are not small, the functions in such tables stay.
const TABLE_BUDGET: u32 = 1 << 24;
const SMALL_TABLE: u32 = 64;

impl Editor<'_> {
    /// With nothing but `unreachable`, a function would have no code, and so the address of the next.
    pub(super) fn trap(&mut self, function: FunctionId) -> Option<()> {
        let (api, first) = (self.api, self.tables.instruction(function, InstId::new(0))?);
        let entry = api.block_of(first);
        self.cut(first)?;
        let ty = self.builder.function_type(api.void_type(self.builder.context), &[]);
        let trap = *self.trap.get_or_insert_with(|| {
            let declared = api.functions(self.module).find(|&it| api.name(it) == b"llvm.trap");
            declared.unwrap_or_else(|| api.add_function(self.module, c"llvm.trap", ty))
        });
        self.builder.before(api.terminator(entry));
        self.builder.call(ty, trap, &[], &[]);
        Some(())
    }

    pub(super) fn delete_functions(&self, functions: &[FunctionId]) {
        if functions.is_empty() {
            return;
        }
        let api = self.api;
        let mut settled = self.named_by_metadata();
        let mut budget = TABLE_BUDGET;
        let functions = functions.iter().filter_map(|&function| self.tables.function(function));
        for function in functions {
            if settled.insert(function)
                && api.is_internal(function)
                && self.users_accept_poison(function, &mut budget)
            {
                self.poison_uses(function);
                api.delete_function(function);
            }
        }
        if version::has_inline_history(api.major) {
            self.mend_inline_histories();
        }
    }

    /// Metadata such as `!callees` may lose a function, but LLVM crashes on poison in its place.
    fn poison_uses(&self, function: Val) {
        let (api, poison) = (self.api, self.api.poison(self.api.type_of(function)));
        let users = api.users(function).filter(|&user| api.as_instruction(user).is_some());
        for user in users.collect::<FxHashSet<_>>() {
            for index in
                (0..api.operand_count(user)).filter(|&it| api.operand(user, it) == function)
            {
                api.set_operand(user, index, poison);
            }
        }
        if api.first_use(function).is_some() {
            api.replace_uses(function, poison);
        }
    }

    /// Takes out what deleted functions left in `!inline_history`.
    fn mend_inline_histories(&self) {
        let (api, context) = (self.api, self.builder.context);
        let kind = api.metadata_kind(context, "inline_history");
        for call in api.functions(self.module).flat_map(|function| api.body(function)) {
            let Some(history) = api.metadata(call, kind) else { continue };
            let named = api.node_operands(context, api.value_metadata(history));
            let is_poison = |&it: &Val| api.value_kind(it) == value_kind::POISON;
            if named.iter().any(|it| it.as_ref().is_none_or(is_poison)) {
                let kept = named.into_iter().flatten().filter(|it| !is_poison(it));
                api.set_metadata(call, kind, Some(self.builder.node(kept)));
            }
        }
    }

    /// The values in metadata that LLVM requires to be symbols.
    fn named_by_metadata(&self) -> FxHashSet<Val> {
        let (api, context) = (self.api, self.builder.context);
        let operands = |node| api.node_operands(context, node).into_iter().flatten();
        let profile = api.flag(self.module, "CG Profile").into_iter().flat_map(operands);
        let edges = profile.map(|edge| api.value_metadata(edge));
        let kinds = ["implicit.ref", "associated"].map(|name| api.metadata_kind(context, name));
        let symbols = api.functions(self.module).chain(api.variables(self.module));
        let attached = symbols.flat_map(|symbol| api.symbol_attachments(symbol));
        let references = attached.filter_map(|(kind, node)| kinds.contains(&kind).then_some(node));
        edges.chain(references).flat_map(operands).collect()
    }

    /// An alias, `llvm.used`, some intrinsics and some constants need a true function.
    fn users_accept_poison(&self, function: Val, budget: &mut u32) -> bool {
        let api = self.api;
        let (mut stack, mut seen) = (vec![function], FxHashSet::default());
        while let Some(value) = stack.pop() {
            for user in api.users(value) {
                if api.as_instruction(user).is_some() {
                    if api.called_intrinsic(user).is_some() && api.function_of(user) != function {
                        return false;
                    }
                    continue;
                }
                match api.value_kind(user) {
                    value_kind::VARIABLE if api.linkage(user) != linkage::APPENDING => continue,
                    value_kind::EXPRESSION
                    | value_kind::ARRAY
                    | value_kind::STRUCT
                    | value_kind::VECTOR => {}
                    _ => return false,
                }
                if seen.insert(user) {
                    let size = api.operand_count(user);
                    if size > SMALL_TABLE {
                        let Some(left) = budget.checked_sub(size) else { return false };
                        *budget = left;
                    }
                    stack.push(user);
                }
            }
        }
        true
    }
}
