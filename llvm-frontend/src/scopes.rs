//! Finds whether a stack slot may be accessed outside its lifetime markers.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::llvm::{Api, Block, Val};

/// The order of the instructions of one function.
pub(crate) struct Scopes {
    api: &'static Api,
    numbers: FxHashMap<Val, usize>,
    predecessors: FxHashMap<Block, Vec<Block>>,
}

impl Scopes {
    pub fn new(api: &'static Api, function: Val) -> Self {
        let mut predecessors = FxHashMap::<_, Vec<_>>::default();
        for block in api.blocks(function) {
            api.successors(api.terminator(block))
                .for_each(|to| predecessors.entry(to).or_default().push(block));
        }
        Self { api, numbers: api.body(function).zip(0..).collect(), predecessors }
    }

    /// Whether each way back from each other use of a slot meets the start of its lifetime first.
    pub fn is_used_alive(&self, slot: Val) -> bool {
        let api = self.api;
        let (markers, uses): (Vec<_>, Vec<_>) =
            api.users(slot).partition(|&it| marker(api, it).is_some());
        let is_alive_at_first = markers.iter().all(|&it| marker(api, it) == Some(false));
        let mut pending: Vec<_> =
            uses.iter().map(|it| (api.block_of(*it), self.numbers[it])).collect();
        let mut seen = FxHashSet::default();
        while let Some((block, before)) = pending.pop() {
            let earlier = markers
                .iter()
                .filter(|it| api.block_of(**it) == block && self.numbers[it] < before);
            let is_alive =
                match (earlier.max_by_key(|it| self.numbers[it]), self.predecessors.get(&block)) {
                    (Some(&last), _) => marker(api, last) == Some(true),
                    (None, None) => is_alive_at_first || block != api.block_of(slot),
                    (None, Some(all)) => {
                        pending.extend(
                            all.iter().filter(|&&it| seen.insert(it)).map(|&it| (it, usize::MAX)),
                        );
                        true
                    }
                };
            if !is_alive {
                return false;
            }
        }
        true
    }
}

/// Whether an instruction starts a lifetime, if it is a marker.
pub(crate) fn marker(api: &Api, instruction: Val) -> Option<bool> {
    let is_plain = api.opcode(instruction) == crate::llvm::version::opcode::CALL;
    let name = is_plain.then(|| api.called_intrinsic(instruction))??;
    name.strip_prefix(b"lifetime.").map(|rest| rest.starts_with(b"start"))
}
