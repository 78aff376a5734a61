use tarski_ir::{Edit, Object};
use tarski_solver::{Solver, View};

use super::prelude::*;
use crate::Analysis;
use crate::memory::{AccessKind, Footprint, object_at, object_position, root_of};

/// Nothing reads what a store writes, once loads of known values are replaced by those.
#[derive(Debug)]
pub struct DeadStore;

fn object_of(env: &Env, at: Position) -> Option<(Object, u8)> {
    let Position::Floating(Some(function), value, _) = at else { return None };
    let (body, inst) = (env.body(function), value.as_inst()?);
    let Op::Store(_) = body.inst(inst).op else { return None };
    let (object, _) = root_of(env, function, body.operands(inst)[1])?;
    let accesses = &Footprint::of(env, object)?.accesses;
    let access = accesses
        .get(accesses.partition_point(|access| access.via < (function, inst)))
        .filter(|access| access.via == (function, inst))?;
    Some((object, access.group))
}

/// Whether a deep run finds no read of the store's cells at all.
fn is_unread(env: &Env, at: Position) -> bool {
    let (Position::Floating(Some(function), value, _), Some(heap)) = (at, env.heap()) else {
        return false;
    };
    value.as_inst().is_some_and(|store| {
        matches!(env.body(function).inst(store).op, Op::Store(how) if how.is_simple())
            && heap.is_unread(function, store)
    })
}

impl Deduction<Env> for DeadStore {
    type Value = Boolean;
    const NAME: &'static str = Self::DESCRIPTOR.kind.name();

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        if object_of(env, at).is_some() || is_unread(env, at) {
            State::optimistic(())
        } else {
            State::fixed(Boolean::FAILS)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        if is_unread(cx.world(), at) {
            return Boolean::HOLDS;
        }
        let Some((object, group)) = object_of(cx.world(), at) else { return Boolean::FAILS };
        let is_read = cx.view::<ReadGroups>(object_position(cx.world(), object)) >> group & 1 == 1;
        if is_read {
            cx.blame(at, "what it stores may be read");
        }
        Boolean::new(!is_read)
    }

    fn why_given(&self, _: &Env, _: Position) -> Option<Remark> {
        Some(Remark::new("it writes memory whose readers are not all known", Cause::Escape))
    }
}

/// The groups of an object's writes that some read may see.
struct ReadGroups {
    replaces_loads: bool,
    /// The only functions that are rewritten, in order.
    focus: Option<Vec<FunctionId>>,
}

impl ReadGroups {
    fn new(analysis: &Analysis) -> Self {
        let mut focus = analysis.focus.clone();
        focus.iter_mut().for_each(|focus| focus.sort_unstable());
        Self { replaces_loads: analysis.reports("constant"), focus }
    }
}

impl View<Env> for ReadGroups {
    type Value = u64;
    const NAME: &'static str = "reads";
    const ROLE: Role = Role::Table;

    fn initial(&self, _: &Env, _: Position) -> u64 {
        0
    }

    fn fallback(&self, _: &Env, _: Position) -> u64 {
        u64::MAX
    }

    fn compute(&self, cx: &mut Cx, at: Position) -> u64 {
        let env = cx.world();
        let Some(footprint) = object_at(env, at).and_then(|object| Footprint::of(env, object))
        else {
            return u64::MAX;
        };
        let mut read = 0;
        for access in footprint.accesses.iter().filter(|access| access.kind.reads()) {
            let mut seen = (0..)
                .zip(&footprint.groups)
                .filter(|(_, group)| group.overlaps(access))
                .fold(0, |seen, (index, _)| seen | 1u64 << index);
            if seen & !read == 0 {
                continue;
            }
            let values = cx.values(Position::function(access.function));
            let is_replaced = self.replaces_loads
                && self
                    .focus
                    .as_ref()
                    .is_none_or(|all| all.binary_search(&access.function).is_ok())
                && matches!(access.kind, AccessKind::Load(_))
                && crate::rewrite::replacement(env, &values, access.inst.into()).is_some();
            if is_replaced || !values.is_live(access.inst) {
                seen = 0;
            }
            read |= seen;
        }
        read
    }
}

impl BuiltIn for DeadStore {
    const DESCRIPTOR: Descriptor = Descriptor {
        kind: ClaimKind::DeadStore,
        about: About::Store,
        fails: "stores what may be read",
        is_expected: false,
    };
    const BASIS: &str = "no load that stays in the program reads it";
    const STAGE: Stage = Stage::Uses;
    const REWRITE: Rewrite = Rewrite::Edits(delete);

    fn register_helpers(analysis: &Analysis, solver: &mut Solver<Env>) {
        solver.register_view(ReadGroups::new(analysis));
    }
}

impl Report for DeadStore {
    fn positions(env: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        let body = env.body(function);
        let stores = body
            .insts()
            .filter(|&inst| matches!(body.inst(inst).op, Op::Store(_)))
            .map(move |inst| place(function, inst));
        stores.filter(|&at| object_of(env, at).is_some() || is_unread(env, at))
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then_some(Claim::DeadStore)
    }
}

fn delete(_: &Env, stores: &[Position], edits: &mut Vec<Edit>) {
    edits.extend(stores.iter().filter_map(|at| match at {
        Position::Floating(_, store, _) => store.as_inst().map(Edit::Delete),
        _ => None,
    }));
}
