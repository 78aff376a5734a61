//! Applies edits. One that would make the module invalid is skipped. The lowering has told
//! those who plan edits of each such refusal that another edit could rest on.
//!
//! Each phase runs over the whole module before the next starts. Deleting a block or a function
//! destroys constants, so every literal is made before that.

mod attributes;
mod cleanup;
mod control;
mod functions;
mod values;

use rustc_hash::{FxHashMap, FxHashSet};
use tarski_ir::{Edit, Edits, FunctionId, InstId, Symbol};

use crate::llvm::version::{linkage, value_kind};
use crate::llvm::{Api, Block, Builder, Kinds, RawModule, Val};
use crate::tables::Tables;
use crate::{Error, Module};

impl Module {
    /// Applies edits to the program that [`lower`](Self::lower) last gave, and verifies the result.
    ///
    /// An edit is skipped if LLVM's rules forbid it or the program lacks what it names. Afterwards
    /// that program's ids no longer stand for anything.
    pub fn apply(&mut self, edits: &Edits) -> Result<(), Error> {
        self.internalize(&edits.internalized)?;
        let tables = self.tables.take().ok_or(Error::NotLowered)?;
        Editor::new(self, &tables).run(edits);
        self.verify_after("rewriting")
    }

    /// Makes functions and variables internal, so that a library which has its own copy of one
    /// keeps to that copy. The ids of the last lowering stay valid.
    pub fn internalize(&mut self, symbols: &[Symbol]) -> Result<(), Error> {
        let (api, tables) = (self.api, self.tables.as_ref().ok_or(Error::NotLowered)?);
        for value in symbols.iter().filter_map(|&symbol| tables.symbol(symbol)) {
            if matches!(api.value_kind(value), value_kind::FUNCTION | value_kind::VARIABLE)
                && !api.is_declaration(value)
                && !api.is_internal(value)
                && !api.name(value).starts_with(b"llvm.")
            {
                api.set_linkage(value, linkage::INTERNAL);
                // Otherwise the linker could drop it for another module's comdat of the same name.
                api.set_comdat(value, None);
            }
        }
        Ok(())
    }
}

struct Editor<'a> {
    api: &'static Api,
    module: RawModule,
    tables: &'a Tables,
    builder: Builder,
    kinds: Kinds,
    /// The kind of `!prof`.
    profile: u32,
    /// The addresses of erased instructions. A new instruction may have taken one of them.
    erased: FxHashSet<Val>,
    /// Instructions that may have lost their last use: a stack, and those on it that still exist.
    suspects: (Vec<Val>, FxHashSet<Val>),
    /// Instructions to delete, whatever their effects, once nothing uses them.
    doomed: FxHashSet<Val>,
    /// Functions that lost an edge, with repeats.
    reshaped: Vec<FunctionId>,
    /// Blocks that lost an edge into them.
    bereft: FxHashSet<Block>,
    /// For each function that was asked for a new stack slot, whether it can take one.
    takes_slots: FxHashMap<FunctionId, bool>,
    /// The calls that see no new stack slot.
    keeps_tail: FxHashSet<Val>,
    /// `llvm.trap`, once it is needed.
    trap: Option<Val>,
}

impl<'a> Editor<'a> {
    fn new(module: &Module, tables: &'a Tables) -> Self {
        let api = module.api;
        Self {
            api,
            module: module.raw,
            tables,
            builder: Builder::new(api, module.context),
            kinds: Kinds::new(api),
            profile: api.metadata_kind(module.context, "prof"),
            erased: FxHashSet::default(),
            suspects: Default::default(),
            doomed: FxHashSet::default(),
            reshaped: Vec::new(),
            bereft: FxHashSet::default(),
            takes_slots: FxHashMap::default(),
            keeps_tail: FxHashSet::default(),
            trap: None,
        }
    }

    fn run(mut self, edits: &Edits) {
        let (mut uses, mut later) = (Vec::new(), Vec::new());
        for within in &edits.functions {
            for edit in &within.edits {
                match edit {
                    Edit::SetAttribute(position, claim) => _ = self.set_attribute(*position, claim),
                    Edit::ReplaceUse(usage, literal) => {
                        uses.extend(self.resolve_use(within.function, *usage, *literal));
                    }
                    Edit::DropInitializes(position) => _ = self.drop_initializes(*position),
                    Edit::KeepTail(call) => {
                        self.keeps_tail.extend(self.tables.instruction(within.function, *call))
                    }
                    _ => later.push((within.function, edit)),
                }
            }
        }
        self.replace_operands(uses);
        later.sort_by_key(|&(function, edit)| (phase(edit), function, subject(edit)));
        let same_switch = |left: &(_, &Edit), right: &(_, &Edit)| match (left.1, right.1) {
            (Edit::DropCases(one, _), Edit::DropCases(other, _)) => {
                (left.0, one) == (right.0, other)
            }
            _ => false,
        };
        for group in later.chunk_by(same_switch) {
            self.edit(group);
        }
        self.repair_functions();
        self.delete_unused();
        self.delete_functions(&edits.deleted);
    }

    /// Makes one edit, or all those that drop cases of one switch.
    fn edit(&mut self, group: &[(FunctionId, &Edit)]) -> Option<()> {
        let (function, edit) = group[0];
        let it = subject(edit).and_then(|inst| self.tables.instruction(function, inst));
        let it = it.filter(|it| !self.erased.contains(it));
        match edit {
            Edit::RemoveAttribute(position, claim) => {
                return self.remove_attribute(*position, claim);
            }
            Edit::ReplaceValue(value, literal) => return self.fold(function, *value, *literal),
            Edit::SetCallee(_, callee) => return self.set_callee(it?, *callee),
            Edit::MoveToStack { size, align_log2, is_zeroed, .. } => {
                return self.move_to_stack(function, it?, *size, *align_log2, *is_zeroed);
            }
            Edit::Delete(_) => return self.doom(it?),
            Edit::Unreachable(_) => self.cut(it?)?,
            Edit::Trap => self.trap(function)?,
            Edit::DropNormalEdge(_) => self.drop_normal_edge(it?)?,
            Edit::DropUnwindEdge(_) => self.drop_unwind_edge(it?)?,
            Edit::JumpTo(_, target) => self.jump_to(it?, self.tables.block(function, *target)?)?,
            Edit::DropCases(..) => {
                let lists = group.iter().flat_map(|(_, edit)| match edit {
                    Edit::DropCases(_, targets) => &targets[..],
                    _ => &[],
                });
                let targets = lists.filter_map(|&target| self.tables.block(function, target));
                self.drop_cases(it?, &targets.collect())?;
            }
            _ => return None,
        }
        self.reshaped.push(function);
        Some(())
    }
}

/// An order with the same effect as that of [`Edit`], in which no edit needs an instruction that
/// an earlier one has rebuilt.
fn phase(edit: &Edit) -> u8 {
    match edit {
        Edit::RemoveAttribute(..) | Edit::ReplaceValue(..) => 0,
        Edit::SetCallee(..) => 1,
        Edit::Unreachable(_) | Edit::Trap => 2,
        Edit::MoveToStack { .. } | Edit::Delete(_) | Edit::DropNormalEdge(_) => 3,
        Edit::DropUnwindEdge(_) | Edit::JumpTo(..) => 4,
        _ => 5,
    }
}

/// The instruction that an edit changes.
fn subject(edit: &Edit) -> Option<InstId> {
    match *edit {
        Edit::SetCallee(inst, _)
        | Edit::MoveToStack { allocation: inst, .. }
        | Edit::Delete(inst)
        | Edit::DropUnwindEdge(inst)
        | Edit::JumpTo(inst, _)
        | Edit::DropCases(inst, _)
        | Edit::DropNormalEdge(inst)
        | Edit::Unreachable(inst) => Some(inst),
        _ => None,
    }
}

/// Lets `?` skip an edit.
fn require(condition: bool) -> Option<()> {
    condition.then_some(())
}
