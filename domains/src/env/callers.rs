//! Finds every call that may reach a function, by following its address through the program.

use rustc_hash::FxHashSet;
use tarski_ir::{FunctionId, GlobalId, Object, Op, Site, Symbol, Use, Value};
use tarski_solver::Calls;

use super::{Env, Mention};
use crate::memory::{AccessKind, Footprint, root_of};

/// One place from which a function may be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Caller {
    /// A call that names it.
    Direct(Site),
    /// A call through a pointer that may be its address.
    Indirect(Site),
    /// A call to a broker, with the index of the `!callback` by which that may call it.
    Callback(Site, usize),
}

impl Caller {
    /// The call.
    #[inline]
    pub fn site(self) -> Site {
        let (Self::Direct(site) | Self::Indirect(site) | Self::Callback(site, _)) = self;
        site
    }
}

/// How many uses of one function's address are followed before it is taken to escape.
const MAX_STEPS: usize = 512;

struct AddressWalk<'e> {
    env: &'e Env,
    callers: Vec<Caller>,
    pending: Vec<(FunctionId, Use)>,
    seen: FxHashSet<(FunctionId, Value)>,
    holders: FxHashSet<GlobalId>,
    steps: usize,
}

pub(super) fn find_callers(env: &Env, id: FunctionId) -> Option<Vec<Caller>> {
    env.may_know_callers(id).then_some(())?;
    let mut walk = AddressWalk {
        env,
        callers: Vec::new(),
        pending: Vec::new(),
        seen: FxHashSet::default(),
        holders: FxHashSet::default(),
        steps: 0,
    };
    for mention in env.uses.mentions(Symbol::Function(id)) {
        match *mention {
            Mention::Operand(function, at, _) => walk.pending.push((function, at)),
            Mention::Initializer(global) => walk.held_by(global)?,
            Mention::Hidden => return None,
        }
    }
    while let Some((function, at)) = walk.pending.pop() {
        walk.spend(1)?;
        walk.used(function, at)?;
    }
    walk.callers.extend(env.uses.calls(id).iter().map(|&site| Caller::Direct(site)));
    walk.callers.sort_unstable();
    walk.callers.dedup();
    Some(walk.callers)
}

impl AddressWalk<'_> {
    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps += steps;
        (self.steps <= MAX_STEPS).then_some(())
    }

    fn follow(&mut self, function: FunctionId, value: Value) {
        if self.seen.insert((function, value)) {
            self.pending
                .extend(self.env.body(function).users(value).iter().map(|&at| (function, at)));
        }
    }

    fn used(&mut self, function: FunctionId, Use { user, operand }: Use) -> Option<()> {
        let (program, body) = (self.env.program(), self.env.body(function));
        let site = Site { caller: function, call: user };
        match body.inst(user).op {
            _ if !self.env.is_analyzed(function) => return None,
            Op::Compare(..) => {}
            Op::Phi(_) | Op::Select(_) => self.follow(function, user.into()),
            Op::Store(_) if operand == 0 => {
                match root_of(self.env, function, body.operands(user)[1])? {
                    (Object::Symbol(Symbol::Global(global)), _) => self.held_by(global)?,
                    _ => return None,
                }
            }
            Op::Call(_) | Op::Invoke(_) if operand as usize + 1 == body.operands(user).len() => {
                self.callers.push(Caller::Indirect(site))
            }
            Op::Call(_) | Op::Invoke(_) if (operand as usize) < body.arguments(user).len() => {
                let callee = program.callee(site)?;
                if self.env.is_exact(callee) {
                    self.follow(callee, program.parameter(callee, operand)?);
                } else {
                    let callbacks = &program.function(callee).callbacks;
                    let calls_it = |&index: &usize| callbacks[index].callee == operand;
                    let indices = || (0..callbacks.len()).filter(calls_it);
                    if indices().next().is_none()
                        || callbacks
                            .iter()
                            .any(|callback| callback.arguments.contains(&Some(operand)))
                    {
                        return None;
                    }
                    self.callers.extend(indices().map(|index| Caller::Callback(site, index)));
                }
            }
            _ => return None,
        }
        Some(())
    }

    /// Whatever is loaded from the global may be the address.
    fn held_by(&mut self, global: GlobalId) -> Option<()> {
        if !self.holders.insert(global) {
            return Some(());
        }
        let accesses = &Footprint::of(self.env, Object::Symbol(Symbol::Global(global)))?.accesses;
        self.spend(accesses.len())?;
        for access in accesses {
            match access.kind {
                AccessKind::Load(ty) if self.env.program().ty(ty).is_pointer() => {
                    self.follow(access.function, access.inst.into())
                }
                AccessKind::Load(_) | AccessKind::Read => return None,
                _ => {}
            }
        }
        Some(())
    }
}
