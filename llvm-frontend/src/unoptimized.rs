//! Tells code that was not optimised, and so gives few facts until it is prepared.

use crate::Module;
use crate::llvm::version::opcode;
use crate::llvm::{Holder, Kinds, Slot, Val};
use crate::source::Nodes;

/// In a debug build, at least one function in so many keeps a plain variable in a stack slot.
/// LLVM's optimiser leaves next to none.
const FUNCTIONS_TO_A_SLOT: usize = 10;

/// The ways in which a module may be unoptimised.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unoptimized {
    /// It is `optnone`, as after `clang -O0`.
    Optnone,
    /// It is a debug build of rustc, which has no `optnone`.
    DebugBuild,
    /// So many of its functions are `optnone`, and others are not.
    Partly(usize),
}

impl Module {
    /// Whether the module comes from `clang -O0` or from a debug build of rustc, and so should be
    /// [prepared](Self::prepare).
    pub fn is_unoptimized(&self) -> bool {
        matches!(self.unoptimized(), Some(Unoptimized::Optnone | Unoptimized::DebugBuild))
    }

    /// How the module is unoptimised, if it is.
    #[doc(hidden)] // Not part of the API.
    pub fn unoptimized(&self) -> Option<Unoptimized> {
        let (api, kinds) = (self.api, Kinds::new(self.api));
        let has = |it, kind| api.has_attribute(Holder::Function(it), Slot::FUNCTION, kind);
        let defined = || api.functions(self.raw).filter(|&it| !api.is_declaration(it));
        // At -O0, clang's own helpers and `minsize` functions are only `noinline`. A name with a
        // dot is that of a sanitizer's constructor or the like.
        let may_be_from_o0 = |it| {
            has(it, kinds.noinline) || has(it, kinds.alwaysinline) || api.name(it).contains(&b'.')
        };
        match defined().filter(|&it| has(it, kinds.optnone)).count() {
            0 if self.is_from_rustc() => {
                let with_slots = defined().filter(|&it| self.has_plain_slot(it)).count();
                (with_slots > 0 && with_slots * FUNCTIONS_TO_A_SLOT >= defined().count())
                    .then_some(Unoptimized::DebugBuild)
            }
            0 => None,
            _ if defined().all(may_be_from_o0) => Some(Unoptimized::Optnone),
            count => Some(Unoptimized::Partly(count)),
        }
    }

    fn is_from_rustc(&self) -> bool {
        let nodes = Nodes { api: self.api, context: self.context };
        let producers = self.api.named_nodes(self.raw, c"llvm.ident");
        producers.into_iter().filter_map(|it| nodes.text(it, 0)).any(|it| it.starts_with("rustc"))
    }

    /// Whether a function has a slot that is only loaded and stored, which `sroa` would remove.
    fn has_plain_slot(&self, function: Val) -> bool {
        let api = self.api;
        let is_access = |slot, user| match api.opcode(user) {
            opcode::LOAD => !api.is_volatile(user),
            opcode::STORE => !api.is_volatile(user) && api.operand(user, 0) != slot,
            _ => false,
        };
        let entry = api.blocks(function).take(1).flat_map(|block| api.instructions(block));
        let mut slots = entry.filter(|&it| api.opcode(it) == opcode::ALLOCA);
        slots.any(|slot| {
            api.first_use(slot).is_some() && api.users(slot).all(|user| is_access(slot, user))
        })
    }
}
