//! What code outside the module does with pointers: by its attributes, or by a table of the C library.

use tarski_ir::{
    Access, AllocKind, Components, FunctionFlags, FunctionId, Intrinsic, Location, Object, Site,
    Symbol, Use, ValueFlags,
};
use tarski_lattice::IntDomain;

use super::graph::{Action, Length, Source, WHOLE, Why};
use super::instructions::At;
use super::solver::{Rule, Solver};
use crate::env::thread_local;
use crate::memory::Offsets;

/// What a function does with one argument. Those past the end of its list escape.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It keeps nothing of it, and does not access memory through it.
    Ignores,
    Keeps,
    /// It compares or measures the bytes.
    Reads,
    /// It hands on the bytes, as many as an argument says.
    Sends(Option<u32>),
    /// It writes numbers, as many bytes as an argument says.
    Fills(Option<u32>),
    /// It reads and writes at most so many bytes, which hold no pointer of the module's.
    Updates(u64),
}

/// What else it does.
#[derive(Clone, Copy, PartialEq)]
enum Effect {
    Nothing,
    /// It returns null, or a pointer into its first argument.
    Finds,
    Allocates,
    /// It stores a new block through its first argument.
    AllocatesInto,
    Resizes,
    Copies,
    Clears,
    Sorts,
    Spawns,
}

use Effect::*;
use Role::*;

#[rustfmt::skip]
const LIBRARY: &[(&str, &[Role], Effect)] = &[
    ("strlen strnlen atoi atol atof", &[Reads], Nothing),
    ("strcmp strncmp strcasecmp strncasecmp strcoll strspn strcspn memcmp bcmp", &[Reads, Reads], Nothing),
    ("strchr strrchr memchr memrchr", &[Reads], Finds),
    ("strstr strpbrk", &[Reads, Reads], Finds),
    ("strcpy strcat stpcpy strncat", &[Fills(None), Sends(None)], Finds),
    ("strncpy", &[Fills(Some(2)), Sends(Some(2))], Finds),
    ("strdup strndup", &[Sends(None)], Allocates),
    ("fgets", &[Fills(Some(1))], Finds),
    ("snprintf vsnprintf", &[Fills(Some(1)), Keeps, Reads], Nothing),
    ("read pread pread64 recv", &[Keeps, Fills(Some(2))], Nothing),
    ("write pwrite pwrite64 send", &[Keeps, Sends(Some(2))], Nothing),
    ("fread", &[Fills(None)], Nothing),
    ("fwrite puts fputs", &[Sends(None)], Nothing),
    ("pthread_mutex_lock pthread_mutex_trylock pthread_mutex_unlock pthread_mutex_destroy", &[Updates(64)], Nothing),
    ("memcpy memmove", &[Ignores, Ignores], Copies),
    ("memset", &[Ignores], Clears),
    ("malloc calloc aligned_alloc _Znwm _Znam _ZnwmSt11align_val_t _ZnamSt11align_val_t", &[], Allocates),
    ("posix_memalign", &[Ignores], AllocatesInto),
    ("realloc", &[Ignores], Resizes),
    ("free malloc_usable_size _ZdlPv _ZdaPv _ZdlPvm _ZdaPvm _ZdlPvmSt11align_val_t", &[Ignores], Nothing),
    ("qsort", &[Ignores, Keeps, Keeps, Ignores], Sorts),
    ("pthread_create", &[Updates(8), Keeps, Ignores, Ignores], Spawns),
];

/// Intrinsics that only give hints about their pointers.
const HINTS: &[&str] = &["llvm.prefetch", "llvm.objectsize", "llvm.is.constant"];

fn listed(name: &[u8]) -> Option<(&'static [Role], Effect)> {
    let has = |names: &str| names.split(' ').any(|it| it.as_bytes() == name);
    LIBRARY.iter().find(|row| has(row.0)).map(|row| (row.1, row.2))
}

/// Whether a library function gives a block that it may just have allocated.
pub(super) fn allocates(name: &[u8]) -> bool {
    matches!(listed(name), Some((_, Allocates | AllocatesInto | Resizes)))
}

impl Solver<'_> {
    /// A call to a function whose body is not relied on, or to unknown code.
    pub fn call_outside(&mut self, at: At, callee: Option<FunctionId>) {
        let (body, site) = (at.values.body(), Site { caller: at.values.function(), call: at.inst });
        let (arguments, outside) = (body.arguments(at.inst), at.reason(Why::Outside));
        let (result, ty) = (self.source(at, at.inst.into()), body.inst(at.inst).ty);
        for (index, &argument) in (0..).zip(arguments) {
            let source = self.source_unless_local(at, argument);
            self.note_attributes(at, source, self.env.operand_flags(site, index));
        }
        let Some((roles, effect)) = callee.and_then(|callee| self.model(at, callee)) else {
            let is_delicate = self.env.intrinsic(site) == Some(Intrinsic::Delicate);
            let trusts =
                !is_delicate && body.call(at.inst).is_some_and(|it| !it.has_unknown_bundle());
            for index in 0..arguments.len() as u32 {
                self.pass_as_declared(at, index, trusts);
            }
            return self.lose_all(result, ty, outside);
        };
        for (index, &argument) in arguments.iter().enumerate() {
            let role = roles.get(index).copied().unwrap_or(Keeps);
            let pointer = if matches!(role, Keeps | Ignores) {
                Source::Nothing
            } else {
                self.address_in(at, argument)
            };
            let length = |by: Option<u32>| {
                by.map_or(Length::ANY, |by| Length { least: 0, ..length(at, by) })
            };
            match role {
                Keeps => self.expose_value(at, argument, Why::Outside),
                Ignores => {}
                Reads => self.record(at, pointer, Length::ANY, Action::Read),
                Sends(by) => self.send(at, pointer, length(by)),
                Fills(by) => {
                    self.record(at, pointer, length(by), Action::Read);
                    self.overwrite(at, pointer, length(by));
                }
                Updates(size) => {
                    let length = Length { least: 0, ..Length::exactly(Some(size)) };
                    self.record(at, pointer, length, Action::Read);
                    self.overwrite(at, pointer, length);
                }
            }
        }
        let returned = self.play(at, effect);
        if !self.env.program().ty(ty).is_void() {
            self.flow(returned, result, ty, outside);
        }
    }

    /// The operand of `llvm.threadlocal.address` names a variable, but is not its address.
    fn source_unless_local(&mut self, at: At, value: tarski_ir::Value) -> Source {
        match thread_local(self.env.program(), at.values.function(), at.inst) {
            Some(_) => Source::Nothing,
            None => self.source(at, value),
        }
    }

    fn model(&self, at: At, callee: FunctionId) -> Option<(&'static [Role], Effect)> {
        let (program, site) =
            (self.env.program(), Site { caller: at.values.function(), call: at.inst });
        let (function, arguments) = (program.function(callee), at.values.body().arguments(at.inst));
        let is_pointer = |index: usize| {
            arguments.get(index).is_some_and(|&it| program.ty(self.type_of(at, it)).is_pointer())
        };
        match function.intrinsic {
            Some(Intrinsic::Assume) => return Some((&[], Nothing)),
            Some(Intrinsic::Lifetime) => return Some((&[Ignores, Ignores], Clears)),
            Some(Intrinsic::ThreadLocalAddress) => {
                return thread_local(program, site.caller, site.call)
                    .map(|_| (&[Ignores][..], Finds));
            }
            Some(Intrinsic::MemoryCopy | Intrinsic::MemorySet)
                if self.env.is_volatile_transfer(site) =>
            {
                return Some((&[], Nothing));
            }
            Some(Intrinsic::MemoryCopy) => return Some((&[Ignores, Ignores], Copies)),
            Some(Intrinsic::MemorySet) => return Some((&[Ignores], Clears)),
            Some(_) => {
                let is_hint = HINTS.iter().any(|hint| function.name.starts_with(hint.as_bytes()));
                return is_hint.then_some((&[Ignores], Nothing));
            }
            None if function.body().is_some() || function.is_pinned => return None,
            None => {}
        }
        let flags = self.env.call_flags(site) | self.env.function_attributes(callee).flags;
        let is_builtin =
            flags.contains(FunctionFlags::BUILTIN) || !flags.contains(FunctionFlags::NO_BUILTIN);
        let (roles, effect) = listed(&function.name).filter(|_| is_builtin).or_else(|| {
            let kind = self.env.heap_attributes(site)?.alloc_kind;
            let frees = kind.contains(AllocKind::FREE)
                && is_pointer(0)
                && self.env.operand_flags(site, 0).contains(ValueFlags::ALLOC_POINTER);
            let allocates = self.env.allocation(site).map(|_| (&[][..], Allocates));
            allocates.or(frees.then_some((&[Ignores], Nothing)))
        })?;
        let count = match effect {
            Copies | Clears => 3,
            _ => roles.len(),
        };
        let lengths = roles
            .iter()
            .filter_map(|role| if let Sends(by) | Fills(by) = role { *by } else { None });
        (arguments.len() >= count
            && lengths.into_iter().all(|by| (by as usize) < arguments.len())
            && roles.iter().enumerate().all(|(index, &role)| role == Keeps || is_pointer(index)))
        .then_some((roles, effect))
    }

    fn send(&mut self, at: At, pointer: Source, length: Length) {
        self.record(at, pointer, length, Action::Read);
        self.expose_contents(pointer, length.most, at.reason(Why::Outside));
    }

    fn overwrite(&mut self, at: At, pointer: Source, length: Length) {
        self.record(at, pointer, length, Action::Overwrite);
        self.write(pointer, length.most, Source::Unknown, at.reason(Why::Outside));
    }

    /// A pointer that is not captured stays put, though what lies behind it may be read and written.
    fn pass_as_declared(&mut self, at: At, index: u32, trusts_attributes: bool) {
        let (site, argument) =
            (Site { caller: at.values.function(), call: at.inst }, at.operands()[index as usize]);
        let declared = self.env.operand_attributes(site, index);
        let is_kept = |it: &&tarski_ir::ValueAttributes| {
            it.captures.by_return().intersects(Components::PROVENANCE)
        };
        let is_pointer = self.env.program().ty(self.type_of(at, argument)).is_pointer();
        // An address that is captured may be turned back into a pointer by code that is not seen.
        let is_seen = |it: &&tarski_ir::ValueAttributes| {
            it.captures.by_return().contains(Components::ADDRESS)
        };
        let is_returned = self.env.operand_flags(site, index).contains(ValueFlags::RETURNED);
        if !trusts_attributes
            || !is_pointer
            || is_returned
            || declared.iter().all(|it| is_kept(it) || is_seen(it))
        {
            return self.expose_value(at, argument, Why::Outside);
        }
        let callee = tarski_solver::Calls::callee(self.env.program(), site);
        let memory = callee.map(|it| self.env.function_attributes(it).memory);
        let memory =
            memory.into_iter().fold(self.env.call_attributes(site).memory, |all, it| all & it);
        let mut access = declared[0].access & declared[1].access & memory.at(Location::Argument);
        if self.env.operand_flags(site, index).contains(ValueFlags::BY_VALUE) {
            access |= Access::READ;
        }
        let whole = self.address_in(at, argument).moved(Offsets::ANY);
        let is_foreign = callee
            .map(|it| self.env.program().function(it))
            .is_some_and(|it| it.body().is_none() && !it.is_pinned);
        if !is_foreign || !self.env.call_flags(site).contains(FunctionFlags::NO_CALLBACK) {
            self.add(whole, Rule::Show(at.reason(Why::Outside)), at.reason(Why::Outside));
        }
        if access.contains(Access::READ) {
            self.send(at, whole, Length::ANY);
        }
        if access.contains(Access::WRITE) {
            self.overwrite(at, whole, Length::ANY);
        }
    }

    fn new_block(&mut self, at: At) -> Source {
        let object =
            self.object(Object::Heap(at.values.function(), at.inst), Some(at.instance), None);
        Source::Node(self.pointer_to(object), Offsets::ZERO)
    }

    /// Plays an effect, and gives the result.
    fn play(&mut self, at: At, effect: Effect) -> Source {
        let (site, outside) =
            (Site { caller: at.values.function(), call: at.inst }, at.reason(Why::Outside));
        let arguments = at.values.body().arguments(at.inst);
        let mut pointer = |index: usize| self.address_in(at, arguments[index]);
        let onwards = Offsets::ZERO.widen(Offsets::exactly(1));
        match effect {
            Nothing => Source::Unknown,
            Finds => match thread_local(at.values.env().program(), site.caller, site.call) {
                Some(global) => self.address(Symbol::Global(global), 0),
                None => pointer(0).moved(onwards),
            },
            Allocates => {
                let block = self.new_block(at);
                let kind = self.env.heap_attributes(site).map(|it| it.alloc_kind);
                let is_blank = kind
                    .is_some_and(|it| it.intersects(AllocKind::ZEROED | AllocKind::UNINITIALIZED));
                let is_pointer = |&it: &_| self.env.program().ty(self.type_of(at, it)).is_pointer();
                if !is_blank && (kind.is_some() || arguments.iter().any(is_pointer)) {
                    self.overwrite(at, block, Length::ANY);
                }
                block
            }
            AllocatesInto => {
                let (slot, size) = (pointer(0), self.env.program().index_width() / 8);
                let block = self.new_block(at);
                self.record(at, slot, Length::exactly(Some(size.into())), Action::Overwrite);
                self.write(slot, size, block, outside);
                Source::Unknown
            }
            // The new block counts as the old one too, so nothing needs copying.
            Resizes => {
                let old = pointer(0);
                let block = self.new_block(at);
                self.record(at, old, Length::ANY, Action::Resize);
                let both = self.node_of(block, outside);
                self.add(old, Rule::Include(both), outside);
                Source::Node(both, Offsets::ZERO)
            }
            Copies => {
                let (to, from, length) = (pointer(0), pointer(1), length(at, 2));
                self.record(at, from, length, Action::Read);
                self.record(at, to, length, Action::Copy(from));
                self.copy(to, from, length.most, outside);
                to
            }
            Clears if at.values.env().intrinsic(site) == Some(Intrinsic::Lifetime) => {
                let slot = pointer(arguments.len() - 1);
                self.record(at, slot, Length::ANY, Action::Poison);
                Source::Nothing
            }
            Clears => {
                let (to, length) = (pointer(0), length(at, 2));
                self.record(at, to, length, Action::Fill);
                let byte = self.source(at, arguments[1]);
                self.write(to, length.most, byte, at.reason(Why::Number));
                to
            }
            Sorts => {
                let (array, compare) = (pointer(0), pointer(3));
                let size = length(at, 2);
                let stride = if size.least == size.most { size.most } else { 1 };
                let element = array.moved(Offsets::ZERO.widen(Offsets::exactly(stride.into())));
                self.record(at, array, Length::ANY, Action::Read);
                self.record(at, element, size, Action::Copy(element));
                self.copy(element, element, size.most, outside);
                let element = Some(self.node_of(element, outside));
                self.add(compare, Rule::Lend([element; 2]), outside);
                self.graph.calls.entry(site).or_default().calls_back = true;
                Source::Unknown
            }
            Spawns => {
                let routine = pointer(2);
                let argument = self.source(at, arguments[3]);
                let passed = self.node_of(argument, outside);
                self.add(routine, Rule::Lend([Some(passed), None]), outside);
                self.add(argument, Rule::Lend([None; 2]), outside);
                self.graph.calls.entry(site).or_default().calls_back = true;
                Source::Unknown
            }
        }
    }
}

/// How many bytes an argument stands for.
fn length(at: At, operand: u32) -> Length {
    let known = at.values.integers_at(Use { user: at.inst, operand });
    known.filter(|it| !it.is_empty(it.width())).map_or(Length::ANY, |known| {
        let (least, most) = known.unsigned_bounds();
        Length {
            least: least.try_into().unwrap_or(0),
            most: most.try_into().ok().filter(|&most| most < 1 << 30).unwrap_or(WHOLE),
            granule_log2: known.known_bits().zeros().trailing_ones() as u8,
        }
    })
}
