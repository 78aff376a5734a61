//! What each function may read or write, with all that it calls.

use petgraph::graph::{DiGraph, NodeIndex};
use smallvec::SmallVec;
use tarski_ir::{
    Access, FunctionFlags, FunctionId, InstId, Location, Object, Op, Ordering, Site, Symbol,
};
use tarski_solver::Calls;

use super::points_to::{self, Graph};
use super::region::{Region, Rest};
use crate::Env;

/// Either the reads or the writes.
#[derive(Debug)]
pub(super) struct Effects {
    access: Access,
    /// What code that is not seen may get at: shared objects only if it can enter the module.
    unseen: Rest,
    /// By function: its cycle of the call graph.
    cycles: Vec<u32>,
    /// By cycle, with and without the stack slots of its own functions.
    regions: Vec<(Region, Region)>,
    recurses: Vec<bool>,
}

/// The functions that a call goes to, and whether it may go elsewhere.
fn callees(env: &Env, graph: &Graph, site: Site) -> (SmallVec<[FunctionId; 2]>, bool) {
    match (env.program().callee(site), graph.calls.get(&site)) {
        (Some(callee), _) => (smallvec::smallvec![callee], false),
        (None, Some(known)) => (known.functions.clone(), known.is_unknown),
        (None, None) => Default::default(),
    }
}

/// Whether outside code can enter the module only once, at `main`.
pub(super) fn has_one_entry(env: &Env, graph: &Graph) -> bool {
    let is_entry = |it: &&points_to::Allocation| it.escape.is_some() || it.is_lent;
    graph.objects.iter().filter(is_entry).all(|object| match object.origin {
        Object::Symbol(Symbol::Function(function)) => {
            env.program().function(function).body().is_none() || env.runs_once(function)
        }
        _ => true,
    })
}

impl Effects {
    pub fn new(env: &Env, graph: &Graph, access: Access) -> Self {
        let program = env.program();
        let is_called = |function: &FunctionId| !graph.instances_of[function.index()].is_empty();
        let mut calls = DiGraph::<(), ()>::default();
        program.functions().for_each(|_| _ = calls.add_node(()));
        for caller in program.functions().filter(is_called) {
            for &call in env.body(caller).calls() {
                for callee in
                    callees(env, graph, Site { caller, call }).0.into_iter().filter(is_called)
                {
                    calls.add_edge(
                        NodeIndex::new(caller.index()),
                        NodeIndex::new(callee.index()),
                        (),
                    );
                }
            }
        }
        let unseen = if has_one_entry(env, graph) { Rest::Outside } else { Rest::Shared };
        let mut effects = Self {
            access,
            unseen,
            cycles: vec![u32::MAX; calls.node_count()],
            regions: Vec::new(),
            recurses: Vec::new(),
        };
        for (number, members) in (0..).zip(petgraph::algo::kosaraju_scc(&calls)) {
            members.iter().for_each(|member| effects.cycles[member.index()] = number);
            let mut all = Region::default();
            for function in members.iter().map(|it| FunctionId::new(it.index())).filter(is_called) {
                for own in graph.accesses_in(function) {
                    effects.add_access(graph, own, &mut all);
                    all.limit();
                }
                for inst in env.body(function).insts() {
                    if all.rest != Rest::Everything {
                        effects.add_others(
                            env,
                            graph,
                            Site { caller: function, call: inst },
                            &mut all,
                        );
                        all.limit();
                    }
                }
            }
            // A caller can only reach such a slot if it is shared, and another thread's.
            let mut outer = all.clone();
            outer.drop_private(|object| matches!(object, Object::Stack(owner, _) if effects.cycles[owner.index()] == number));
            let is_open = all.rest == Rest::Everything;
            effects
                .recurses
                .push(is_open || members.len() > 1 || calls.contains_edge(members[0], members[0]));
            effects.regions.push((all, outer));
        }
        effects
    }

    /// It may if it calls a library that calls back, which gives it all effects.
    pub fn may_recurse(&self, function: FunctionId) -> bool {
        self.recurses[self.cycles[function.index()] as usize]
    }

    pub fn of(&self, env: &Env, graph: &Graph, function: FunctionId, inst: InstId) -> Region {
        let mut region = Region::default();
        graph
            .accesses_at(function, inst)
            .iter()
            .for_each(|it| self.add_access(graph, it, &mut region));
        self.add_others(env, graph, Site { caller: function, call: inst }, &mut region);
        region
    }

    fn add_access(&self, graph: &Graph, access: &points_to::Access, region: &mut Region) {
        if access.action.writes() == (self.access == Access::WRITE) {
            region.add(graph, access.pointer, access.length);
        }
    }

    /// Adds what callees and other threads do.
    fn add_others(&self, env: &Env, graph: &Graph, site: Site, region: &mut Region) {
        let body = env.body(site.caller);
        match body.inst(site.call).op {
            Op::Load(how, _) | Op::Store(how) | Op::AtomicUpdate(how)
                if how.is_volatile || how.ordering > Ordering::Unordered =>
            {
                region.widen(self.unseen)
            }
            Op::Fence(_) | Op::Unknown | Op::UnknownTerminator => region.widen(self.unseen),
            Op::Call(_) | Op::Invoke(_) => {
                let (callees, is_unknown) = callees(env, graph, site);
                if graph.calls.get(&site).is_some_and(|it| it.calls_back) {
                    region.widen(Rest::Everything);
                }
                let has_bundle = body.call(site.call).is_some_and(|it| it.has_unknown_bundle());
                if is_unknown || has_bundle || env.is_volatile_transfer(site) {
                    region.widen(self.unseen);
                }
                callees.into_iter().for_each(|callee| self.add_callee(env, site, callee, region));
            }
            _ => {}
        }
    }

    fn add_callee(&self, env: &Env, site: Site, callee: FunctionId, region: &mut Region) {
        let function = env.program().function(callee);
        let fits = env
            .body(site.caller)
            .call(site.call)
            .is_some_and(|it| it.signature == function.signature);
        if env.is_exact(callee) {
            let [own, theirs] = [site.caller, callee].map(|it| self.cycles[it.index()] as usize);
            if let Some((all, outer)) = self.regions.get(theirs) {
                region.include(if own == theirs { all } else { outer });
            }
            if fits {
                return;
            }
        }
        let [at_call, declared] = [env.call_attributes(site), env.function_attributes(callee)];
        let (memory, flags) = (at_call.memory & declared.memory, at_call.flags | declared.flags);
        let is_quiet = flags.contains(FunctionFlags::NO_SYNC)
            || memory.anywhere().is_empty() && !flags.contains(FunctionFlags::CONVERGENT)
            || env.heap_attributes(site).is_some() && function.body().is_none();
        let reaches = |location| memory.at(location).contains(self.access);
        if !fits
            || !is_quiet
            || reaches(Location::Other) && !flags.contains(FunctionFlags::NO_CALLBACK)
        {
            region.widen(self.unseen);
        } else if reaches(Location::Other)
            || reaches(Location::Errno)
            || reaches(Location::Argument)
                && !matches!(
                    function.intrinsic,
                    Some(
                        tarski_ir::Intrinsic::Lifetime
                            | tarski_ir::Intrinsic::MemoryCopy
                            | tarski_ir::Intrinsic::MemorySet
                    )
                )
        {
            region.widen(Rest::Outside);
        }
    }
}
