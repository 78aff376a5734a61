//! Runs intrinsics, and the functions that have a model.

use smallvec::{SmallVec, smallvec};
use tarski_ir::{Constant, FunctionId, InstId, Intrinsic};
use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, WrappedRange};

use super::conditions::Now;
use super::heap::with_block;
use super::{Scope, Walker};
use crate::Cause;
use crate::demands::{Demands, Effect};
use crate::library::{Gives, Heap, Length, Model};
use crate::state::{
    Base, Data, END, Life, Object, Origin, Pointer, Rise, State, Terminator, Undefined, Unknown,
    Val, WORD,
};

fn between(width: u32, low: i128, high: i128) -> Integers {
    match high.checked_sub(low) {
        Some(span) if span >= 0 && span >> width == 0 => Integers::from_range(WrappedRange {
            first: Int::from_signed(width, low),
            last: Int::from_signed(width, high),
        }),
        _ => Integers::full(width),
    }
}

impl Walker<'_> {
    /// The states in which the call returns, or the state as it was if no more is known of the callee
    /// than its attributes.
    pub(super) fn call_library(
        &mut self,
        scope: &Scope,
        inst: InstId,
        callee: Option<FunctionId>,
        demands: &Demands,
        mut state: State,
    ) -> Result<SmallVec<[State; 2]>, State> {
        let Some(callee) = callee.filter(|_| !demands.is_opaque) else { return Err(state) };
        let (plan, site, function) =
            (self.world.plan, scope.site(inst), scope.program.function(callee));
        if let Some(heap) = Heap::of(plan, site, callee) {
            return Ok(self.use_heap(scope, inst, callee, heap, state));
        }
        let (arguments, model) = (scope.body.arguments(inst), Model::of(plan, site, callee));
        match function.intrinsic {
            Some(Intrinsic::Lifetime) => scope.mark_lifetime(&mut state, inst, callee),
            Some(Intrinsic::Assume)
                if !scope.assume(&mut state, arguments[0], true, Now::at(inst)) =>
            {
                return Ok(SmallVec::new());
            }
            Some(Intrinsic::Assume) => {}
            Some(Intrinsic::Expect) => {
                state.registers.push(scope.get(&state, arguments[0]).into_owned())
            }
            Some(Intrinsic::MemoryCopy | Intrinsic::MemorySet) => {
                scope.take_effects(&mut state, demands)
            }
            Some(Intrinsic::ThreadLocalAddress) => {
                let Some(Constant::Opaque { symbols, .. }) =
                    arguments[0].as_const().map(|it| scope.program.constant(it))
                else {
                    return Err(state);
                };
                let &[symbol] = &symbols[..] else { return Err(state) };
                state.registers.push(self.world.address(symbol, 0));
            }
            Some(_) if function.name.starts_with(b"llvm.stackrestore") => {
                scope.restore_stack(&mut state, inst)
            }
            Some(_) if function.name.starts_with(b"llvm.stacksave") => {
                state.registers.push(scope.any(inst.into(), Undefined::NONE, Cause::Operation))
            }
            _ if let Some(model) = model => {
                return Ok(self.call_model(scope, inst, model, demands, state));
            }
            _ => return Err(state),
        }
        Ok(smallvec![state])
    }

    fn call_model(
        &mut self,
        scope: &Scope,
        inst: InstId,
        model: &Model,
        demands: &Demands,
        mut state: State,
    ) -> SmallVec<[State; 2]> {
        let cause = demands.callee.map_or(Cause::Call, Cause::Outside);
        if model.synchronizes {
            state.havoc(self.world, false);
            // Another thread may free, and a stream in memory may move its buffer.
            if state.has_callbacks() {
                state.may_free(scope.site(inst));
            } else {
                state.doubt_life(Life::Older);
            }
        }
        if demands.conversions > 0 {
            return scope.parse(state, inst, demands, cause);
        }
        // Where `fgets` gives null, the buffer may be as it was, or hold no string.
        let before = matches!(model.gives, Gives::Line(_)).then(|| state.clone());
        scope.take_effects(&mut state, demands);
        let ty = scope.type_of(inst.into());
        if ty.is_void() {
            return smallvec![state];
        }
        let (width, arguments) = (ty.int_width().unwrap_or(WORD), scope.body.arguments(inst));
        let first =
            arguments.first().map_or(Val::NOTHING, |&it| scope.get(&state, it).into_owned());
        let lengths =
            demands.accesses.iter().find_map(|it| it.scan).map_or((0, END), |scan| scan.lengths);
        let bounds = |state: &State, index| scope.lengths(state, inst, Length::Operand(index)).0;
        let null = || Pointer::to(Base::Null, 0);
        let data = match model.gives {
            Gives::Anything => scope.any(inst.into(), Undefined::NONE, cause).data,
            Gives::Between(low, high) => Data::int(between(width, low.into(), high.into())),
            Gives::UpTo(low, index) => Data::int(between(
                width,
                low.into(),
                scope.size(&state, arguments[index as usize]).unsigned_bounds().1 as i128,
            )),
            Gives::Received => {
                let is_plain = scope.get(&state, arguments[3]).is_zero();
                let most = if is_plain { bounds(&state, 2).1 } else { END };
                Data::int(between(width, -1, most.into()))
            }
            Gives::StringLength => Data::int(between(width, lengths.0.into(), lengths.1.into())),
            Gives::PrefixLength => Data::int(between(width, 0, lengths.1.into())),
            Gives::Errno => {
                Data::pointer(Pointer::unknown(Unknown::inside(4, (0, 0), Life::Forever)))
            }
            Gives::Argument => first.data.clone(),
            Gives::Within(count) => {
                let last = count.map_or(lengths.1, |it| bounds(&state, it).1.saturating_sub(1));
                let mut found = first.as_pointer().cloned().unwrap_or_default();
                found.targets.retain(|it| !it.base.is_null());
                for target in &mut found.targets {
                    target.offset = Integers::binary(
                        BinaryOp::Add,
                        Flags::empty(),
                        WORD,
                        &target.offset,
                        &between(WORD, 0, last.into()),
                    );
                    if let Base::Object(id) = target.base
                        && let Some(object) = state.object(self.world, id)
                    {
                        target.offset = object.fitting(&target.offset, 1);
                    }
                }
                found.targets.retain(|it| !it.offset.is_empty(WORD));
                found.unknown = found.unknown.map(|_| Unknown::inside(1, (0, 0), Life::Alive));
                found.join(&null(), Rise::Join);
                Data::pointer(found)
            }
            Gives::Duplicate => {
                let id = self.make_room(&mut state, Origin::Block(scope.site(inst)));
                let size = between(WORD, i128::from(lengths.0) + 1, i128::from(lengths.1) + 1);
                let mut object =
                    Object::new(size, self.world.uniform(Val::any(Undefined::NONE, first.cause)));
                object.terminator =
                    Some(Terminator { start: 0, first: lengths.0, last: lengths.1 });
                return smallvec![with_block(
                    state,
                    id,
                    Object { cause: first.cause, ..object },
                    true
                )];
            }
            Gives::Line(size) => {
                let mut failed = before.expect("it was kept");
                failed.join(self.world, &state, Rise::Join);
                failed.registers.push(Val::pointer(null()));
                let longest = size.map_or(END, |it| bounds(&state, it).1.saturating_sub(1));
                first
                    .as_pointer()
                    .into_iter()
                    .for_each(|buffer| scope.terminate(&mut state, buffer, (0, longest)));
                state.registers.push(first);
                return smallvec![failed, state];
            }
        };
        let is_derived = matches!(
            model.gives,
            Gives::Argument | Gives::Within(_) | Gives::StringLength | Gives::PrefixLength
        );
        state.registers.push(Val {
            data,
            undefined: Undefined::NONE,
            cause: if is_derived { first.cause } else { cause },
        });
        smallvec![state]
    }
}

impl Scope<'_> {
    /// The states after `scanf`. Only where all conversions match is each string known to have an end.
    fn parse(
        &self,
        state: State,
        inst: InstId,
        demands: &Demands,
        cause: Cause,
    ) -> SmallVec<[State; 2]> {
        let width = self.type_of(inst.into()).int_width().unwrap_or(WORD);
        let (all, any) = (i128::from(demands.conversions), Val::any(Undefined::NONE, cause));
        let (mut failed, mut matched) = (state.clone(), state);
        for access in demands.accesses.iter().filter(|it| !matches!(it.effect, Effect::None)) {
            if let Some(pointer) = self.address(&failed, access.pointer).into_owned().as_pointer() {
                failed.fill(self.world, pointer, access.lengths, &any);
            }
        }
        failed.registers.push(Val { cause, ..Val::int(between(width, -1, all - 1)) });
        self.take_effects(&mut matched, demands);
        matched.registers.push(Val::int(between(width, all, all)));
        smallvec![failed, matched]
    }
}
