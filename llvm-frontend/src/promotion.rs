//! Puts variables in SSA form without erasing a fault.
//!
//! `sroa` deletes an access outside its slot, and it and `mem2reg` fold what an unwritten slot holds.
//! So only `mem2reg` runs, and only on slots that are loaded and stored whole, within their
//! lifetime. Each is first given a
//! value that LLVM cannot see through, which then becomes a load from a slot that nothing writes.

use std::cell::LazyCell;

use rustc_hash::FxHashMap;

use crate::freeing::{allow_freeing, may_free};
use crate::llvm::version::{misc, opcode, record_kind, tail, type_kind};
use crate::llvm::{Api, Builder, Metadata, Ty, Val};
use crate::module::PREPARING;
use crate::scopes::{Scopes, marker};
use crate::wrappers::mark_wrappers;
use crate::{Error, Module};

impl Module {
    /// As [`prepare`](Self::prepare), but every fault of the module stays: an access outside a slot
    /// or its scope, or the use of a variable that was never written. A function that
    /// only wraps an allocator gets `allocsize`.
    pub fn prepare_for_checking(&mut self) -> Result<(), Error> {
        let (api, builder) = (self.api, Builder::new(self.api, self.context));
        let (functions, freeing): (Vec<_>, _) = (api.functions(self.raw).collect(), may_free(self));
        let mut promotion = Promotion {
            module: self,
            builder,
            stand_ins: FxHashMap::default(),
            unwritten: Vec::new(),
            pins: Vec::new(),
        };
        functions.into_iter().for_each(|function| promotion.mark(function));
        let Promotion { builder, stand_ins, unwritten, pins, .. } = promotion;
        let has_work = !pins.is_empty() || !unwritten.is_empty();
        self.lift_and_run(if has_work { c"function(mem2reg),inferattrs" } else { c"inferattrs" })?;

        pins.into_iter().for_each(|pin| api.erase(pin));
        for call in unwritten {
            if api.first_use(call).is_some() {
                let entry = api.first_block(api.function_of(call)).expect("it has a body");
                let first = api.first_instruction(entry).expect("a block has a terminator");
                let slot = api.build_alloca(builder.before(first), api.type_of(call), c"");
                api.set_location(slot, api.location(call));
                let load = api.build_load(builder.before(call), api.type_of(call), slot, c"");
                api.replace_uses(call, load);
            }
            api.erase(call);
        }
        stand_ins.into_values().for_each(|function| api.delete_function(function));
        allow_freeing(self, &freeing);
        mark_wrappers(self);
        if has_work { self.verify_after(PREPARING) } else { Ok(()) }
    }

    /// Whether some of the code has been through LLVM's optimiser, by marks that no front end makes.
    pub fn is_optimized(&self) -> bool {
        let api = self.api;
        let is_tail_call = |it| api.opcode(it) == opcode::CALL && api.tail_kind(it) == tail::MAY;
        // Clang's thunks do end in a tail call.
        let mut functions = api.functions(self.raw).filter(|&it| !api.name(it).starts_with(b"_ZT"));
        functions.any(|function| {
            api.unnamed_address(function) == misc::LOCALLY_UNNAMED_ADDRESS
                || api.body(function).any(is_tail_call)
        })
    }
}

struct Promotion<'m> {
    module: &'m Module,
    builder: Builder,
    /// A function that is only declared, for each type of function.
    stand_ins: FxHashMap<Ty, Val>,
    /// The calls that stand for what a slot holds before it is written.
    unwritten: Vec<Val>,
    /// The calls that keep the other slots from being promoted once these are.
    pins: Vec<Val>,
}

impl Promotion<'_> {
    fn mark(&mut self, function: Val) {
        let (api, context) = (self.module.api, self.module.context);
        let Some(entry) = api.first_block(function) else { return };
        let slots = api.instructions(entry).filter(|&it| api.opcode(it) == opcode::ALLOCA);
        let scopes = LazyCell::new(|| Scopes::new(api, function));
        // A call with a `ptrauth` bundle must not become a direct one.
        let is_signed = |it| {
            api.is_call(it) && api.bundle_count(it) > 0 && api.as_function(api.callee(it)).is_none()
        };
        let has_signed_call = LazyCell::new(|| api.body(function).any(is_signed));
        // A second return sees the stores that came after the first, and `mem2reg` has no edge for it.
        let returns_twice = LazyCell::new(|| api.body(function).any(|it| sets_jump(api, it)));
        // `mem2reg` would drop this with the load, and so its obligation.
        let range = api.metadata_kind(context, "range");
        let (whole, others): (Vec<_>, Vec<_>) = slots.partition(|&slot| {
            is_used_whole(api, slot)
                && api.users(slot).all(|user| api.metadata(user, range).is_none())
                && !*returns_twice
                && (api.type_kind(api.allocated_type(slot)) != type_kind::POINTER
                    || !*has_signed_call)
                && (!api.users(slot).any(|user| is_marker(api, user)) || scopes.is_used_alive(slot))
        });
        let declarations =
            if whole.is_empty() { Default::default() } else { declared(api, function) };
        for slot in others {
            let next = api.next_instruction(slot).expect("a slot is no terminator");
            // A `swifterror` slot may be passed only as that, and is never promoted.
            if !api.users(slot).any(|user| api.is_call(user) && !is_marker(api, user)) {
                self.builder.before(next);
                let pin = self.call(api.void_type(context), &[slot]);
                self.pins.push(pin);
            }
        }
        let nonnull = api.metadata_kind(context, "nonnull");
        for slot in whole {
            let users: Vec<_> = api.users(slot).collect();
            // `mem2reg` would turn this into an assumption.
            users.iter().for_each(|&user| api.set_metadata(user, nonnull, None));
            let markers = users.into_iter().filter(|&user| is_marker(api, user));
            for reset in markers.chain([slot]) {
                let next = api.next_instruction(reset).expect("a marker is no terminator");
                let raw = self.builder.before(next);
                api.set_builder_location(raw, declarations.get(&slot).copied());
                let value = self.call(api.allocated_type(slot), &[]);
                api.build_store(raw, value, slot);
                self.unwritten.push(value);
            }
        }
    }

    fn call(&mut self, result: Ty, arguments: &[Val]) -> Val {
        let (api, module) = (self.module.api, self.module.raw);
        let parameters: Vec<_> = arguments.iter().map(|&it| api.type_of(it)).collect();
        let ty = self.builder.function_type(result, &parameters);
        let callee = *self.stand_ins.entry(ty).or_insert_with(|| api.add_function(module, c"", ty));
        self.builder.call(ty, callee, arguments, &[])
    }
}

/// Where the variable of each slot is declared.
fn declared(api: &Api, function: Val) -> FxHashMap<Val, Metadata> {
    let records = api.body(function).flat_map(|instruction| api.records(instruction));
    records
        .filter(|&record| api.record_kind(record) == record_kind::DECLARE)
        .filter_map(|record| Some((api.record_value(record, 0)?, api.record_location(record))))
        .collect()
}

fn is_marker(api: &Api, user: Val) -> bool {
    marker(api, user).is_some()
}

/// Whether a slot has one element, and is only loaded and stored as that.
fn is_used_whole(api: &Api, slot: Val) -> bool {
    let ty = api.allocated_type(slot);
    api.int_value(api.operand(slot, 0)).is_some_and(|count| count.unsigned() == 1)
        && api.users(slot).all(|user| match api.opcode(user) {
            opcode::LOAD => !api.is_volatile(user) && api.type_of(user) == ty,
            opcode::STORE => {
                let stored = api.operand(user, 0);
                !api.is_volatile(user) && stored != slot && api.type_of(stored) == ty
            }
            _ => is_marker(api, user),
        })
}

fn sets_jump(api: &Api, instruction: Val) -> bool {
    let callee = api.is_call(instruction).then(|| api.name(api.callee(instruction)));
    callee.is_some_and(|name| name.ends_with(b"setjmp") || name == b"getcontext")
}
