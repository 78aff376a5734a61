//! Loads and stores of typed values.

use tarski_ir::{InstId, Intrinsic, Op, TypeId, Value};
use tarski_lattice::{BinaryOp, Flags, IntDomain, Integers};

use super::Scope;
use crate::Cause;
use crate::plan::fields_of;
use crate::state::{Data, END, Lost, Pointer, State, Target, Undefined, Val, WORD, word};

/// How many instructions may lie between a load and what refines the cell that it read.
const MAX_DISTANCE: usize = 48;

fn moved(pointer: &Pointer, by: u64) -> Pointer {
    let target = |it: &Target| Target {
        base: it.base,
        offset: Integers::binary(BinaryOp::Add, Flags::empty(), WORD, &it.offset, &word(by.into())),
    };
    Pointer { targets: pointer.targets.iter().map(target).collect(), unknown: pointer.unknown }
}

impl Scope<'_> {
    /// A load that is not `simple` may see what something else has written.
    pub(super) fn load(
        &self,
        state: &mut State,
        address: Value,
        ty: TypeId,
        is_simple: bool,
    ) -> Val {
        let mut lost = Lost::new();
        let mut val = self.read(state, &self.address(state, address), ty, &mut lost);
        if !is_simple && !val.is_impossible() {
            val.lose(&mut lost);
            let others = self.address(state, address).as_pointer().is_some_and(|it| {
                it.objects()
                    .any(|(id, _)| state.object(self.world, id).is_some_and(|it| it.is_escaped))
            });
            let undefined =
                val.undefined.uncertain().and(Undefined::maybe_if(others && state.is_tainted()));
            val = Val::any(undefined, Cause::Memory).typed(self.program.ty(ty), &mut lost);
        }
        state.escape(self.world, lost);
        val
    }

    fn read(&self, state: &State, address: &Val, id: TypeId, lost: &mut Lost) -> Val {
        let ty = self.program.ty(id);
        let val = match (address.as_pointer(), ty.size, fields_of(self.program, id)) {
            (Some(pointer), _, Some(fields)) => {
                let field = |&(ty, offset)| {
                    let address = Val { data: Data::pointer(moved(pointer, offset)), ..*address };
                    self.read(state, &address, ty, lost)
                };
                return Val::fields(fields.iter().map(field).collect());
            }
            (_, Some(0), _) => Val::any(Undefined::NONE, Cause::Paths),
            (Some(pointer), None, _) => {
                let byte = state.load_bytes(self.world, pointer, (1, END), lost);
                Val::any(byte.undefined.uncertain(), Cause::Operation)
            }
            (_, size, _) => state.load(self.world, address, size.unwrap_or(0).min(END), lost),
        };
        // Which cell is read may be all that is unknown.
        Val { cause: val.cause.max(address.cause), ..val }.typed(ty, lost)
    }

    pub(super) fn store(&self, state: &mut State, address: Value, value: Value) {
        let (address, val) =
            (self.address(state, address).into_owned(), self.get(state, value).into_owned());
        if let Some(pointer) = address.as_pointer() {
            self.write(state, pointer, self.program.type_of(self.function, value), &val);
        }
    }

    fn write(&self, state: &mut State, pointer: &Pointer, ty: TypeId, val: &Val) {
        match (self.program.ty(ty).size, fields_of(self.program, ty)) {
            (Some(0), _) => {}
            (Some(size), Some(fields)) => {
                let mut end = 0;
                for (index, (ty, offset)) in fields.into_iter().enumerate() {
                    self.pad(state, pointer, end..offset);
                    self.write(state, &moved(pointer, offset), ty, &val.field(index));
                    end = offset + self.program.ty(ty).size.unwrap_or(0);
                }
                self.pad(state, pointer, end..size);
            }
            (Some(size), None) => state.store(self.world, pointer, size.min(END), val),
            (None, _) => {
                state.hand_out(self.world, val);
                state.fill(
                    self.world,
                    pointer,
                    (1, END),
                    &Val::any(val.undefined.uncertain(), Cause::Operation),
                );
            }
        }
    }

    /// The store of a struct leaves its padding undefined.
    fn pad(&self, state: &mut State, pointer: &Pointer, bytes: std::ops::Range<u64>) {
        if !bytes.is_empty() {
            let size = bytes.end - bytes.start;
            state.fill(
                self.world,
                &moved(pointer, bytes.start),
                (size, size),
                &Val::any(Undefined::MAYBE, Cause::Paths),
            );
        }
    }

    /// `atomicrmw` and `cmpxchg`, whose operation is not known.
    pub(super) fn update(&self, state: &mut State, inst: InstId) -> bool {
        let operands = self.body.operands(inst);
        let (ty, new) =
            (self.program.type_of(self.function, operands[1]), operands[operands.len() - 1]);
        let (old, new) =
            (self.load(state, operands[0], ty, false), self.get(state, new).into_owned());
        let mut lost = Lost::new();
        new.lose(&mut lost);
        state.escape(self.world, lost);
        if let Some(pointer) = self.address(state, operands[0]).into_owned().as_pointer() {
            self.write(
                state,
                pointer,
                ty,
                &Val::any(old.undefined.and(new.undefined).uncertain(), Cause::Memory),
            );
        }
        self.define(
            state,
            inst.into(),
            self.any(inst.into(), old.undefined.uncertain(), Cause::Memory),
        )
    }

    /// Sets a register to what is now known of it, and with it the cell that it was just loaded from.
    pub(super) fn refine(&self, state: &mut State, value: Value, val: Val, now: InstId) {
        if let Some((id, at, size)) = self.cell_of(state, value, now)
            && let Some(object) = state.object_mut(self.world, id)
        {
            let mut lost = Lost::new();
            object.contents.fill(at, at + size, size, val.clone(), &mut lost);
            state.escape(self.world, lost);
        }
        self.set(state, value, val);
    }

    fn cell_of(
        &self,
        state: &State,
        value: Value,
        now: InstId,
    ) -> Option<(crate::state::ObjectId, u64, u64)> {
        let load = value
            .as_inst()
            .filter(|&it| matches!(self.body.inst(it).op, Op::Load(how, _) if how.is_simple()))?;
        let (address, ty) = (self.address(state, self.body.operands(load)[0]), self.type_of(value));
        let (id, offset) = address.as_pointer()?.sole_object()?;
        let size = ty
            .size
            .filter(|&size| ty.is_pointer() || ty.int_width().map(u64::from) == Some(8 * size))?;
        let at =
            u64::try_from(offset.as_constant()?.unsigned()).ok().filter(|&it| it < END - size)?;
        // Until the load itself is passed, the pointer may yet be null.
        (load != now && self.is_unwritten_since(load, now)).then_some((id, at, size))
    }

    /// Whether control comes straight from a load to an instruction, with no write on the way.
    fn is_unwritten_since(&self, load: InstId, mut inst: InstId) -> bool {
        for _ in 0..MAX_DISTANCE {
            let block = self.body.inst(inst).block;
            inst = match self.body.cfg().predecessors(block) {
                _ if inst != self.body.first(block) => InstId::new(inst.index() - 1),
                &[(from, _)] => self.body.terminator(from),
                _ => return false,
            };
            match self.body.inst(inst).op {
                _ if inst == load => return true,
                Op::Load(how, _) if how.is_simple() => {}
                Op::Call(_)
                    if matches!(
                        self.intrinsic(inst),
                        Some(Intrinsic::Expect | Intrinsic::Assume)
                    ) => {}
                Op::Load(..) | Op::Store(_) | Op::AtomicUpdate(_) | Op::Fence(_) | Op::VaArg => {
                    return false;
                }
                Op::Call(_) | Op::Invoke(_) | Op::Unknown | Op::UnknownTerminator => return false,
                _ => {}
            }
        }
        false
    }
}
