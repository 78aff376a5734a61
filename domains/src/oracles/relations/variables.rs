//! Picks the values that get a variable, backwards from the branches that single values left open.

use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId, Intrinsic, Op, Site, Value};
use tarski_lattice::relational::{Bounds, Var};
use tarski_lattice::{BinaryOp, IntDomain};

use super::terms::{Sign, Terms};
use crate::values::Marks;
use crate::{Env, Values};

/// How deep sums and conditions are taken apart.
pub(super) const MAX_DEPTH: u32 = 4;
/// How many variables a block keeps at its start.
const MAX_LIVE: usize = 20;
/// Through how many blocks a variable is kept.
const MAX_SPAN: usize = 256;

pub(super) struct Variable {
    pub value: Value,
    pub width: u32,
    pub sign: Sign,
    /// What the built-in domain knows of its reading, unless it is poison.
    pub bounds: Bounds,
    pub marks: Marks,
}

pub(super) struct Variables<'v, 'e> {
    pub terms: Terms<'v, 'e>,
    all: Vec<Variable>,
    indices: FxHashMap<Value, Var>,
    /// By block: the variables that it or a later block reads, apart from its own phis.
    live: Vec<SmallVec<[Var; 4]>>,
}

/// The values that one test or definition relates, and the block that reads them.
struct Group {
    members: SmallVec<[usize; 4]>,
    block: BlockId,
    /// For signed readings if positive.
    votes: i32,
}

struct Slicer<'v, 'e> {
    terms: Terms<'v, 'e>,
    values: Vec<Value>,
    indices: FxHashMap<Value, usize>,
    groups: Vec<Group>,
    /// Pairs that belong to one pack, and that no block reads together.
    links: Vec<(usize, usize)>,
    first_phis: FxHashMap<BlockId, usize>,
}

impl<'v, 'e> Variables<'v, 'e> {
    pub fn new(env: &'e Env, values: &'v Values<'e>) -> Self {
        let (terms, body) = (Terms { env, values }, values.body());
        let mut slicer = Slicer {
            terms,
            values: Vec::new(),
            indices: FxHashMap::default(),
            groups: Vec::new(),
            links: Vec::new(),
            first_phis: FxHashMap::default(),
        };
        for inst in body.insts().filter(|&inst| values.is_live(inst)) {
            if let Some(condition) = condition_of(terms, inst) {
                slicer.test(condition, body.inst(inst).block, 0);
            }
        }
        let mut next = 0;
        while let Some(&value) = slicer.values.get(next) {
            slicer.definition(value, next);
            next += 1;
        }
        let mut packs = UnionFind::new(slicer.values.len());
        for pair in slicer.groups.iter().flat_map(|group| group.members.windows(2)) {
            packs.union(pair[0], pair[1]);
        }
        slicer.links.iter().for_each(|&(phi, operand)| _ = packs.union(phi, operand));
        let (packs, count) = (packs.into_labeling(), slicer.values.len());
        let (mut sizes, mut votes) = (vec![0; count], vec![0; count]);
        packs.iter().for_each(|&pack| sizes[pack] += 1);
        for group in &slicer.groups {
            group.members.iter().for_each(|&member| votes[packs[member]] += group.votes);
        }
        let mut variables = Self {
            terms,
            all: Vec::new(),
            indices: FxHashMap::default(),
            live: vec![SmallVec::new(); body.blocks().len()],
        };
        let mut readers = vec![SmallVec::<[BlockId; 2]>::new(); count];
        for group in &slicer.groups {
            group.members.iter().for_each(|&member| readers[member].push(group.block));
        }
        // A value that is related to no other is left to the built-in domain.
        for (index, &value) in
            slicer.values.iter().enumerate().filter(|&(index, _)| sizes[packs[index]] > 1)
        {
            let is_signed = votes[packs[index]] > 0 && !terms.is_pointer(value);
            variables.add(
                value,
                if is_signed { Sign::Signed } else { Sign::Unsigned },
                &readers[index],
            );
        }
        variables
    }

    fn add(&mut self, value: Value, sign: Sign, readers: &[BlockId]) {
        let (values, var) = (self.terms.values, Var(self.all.len() as u32));
        let width = self.terms.width(value).expect("only numbers are picked");
        let (bounds, marks) = (known_bounds(self.terms, value, sign), values.value(value).marks);
        self.all.push(Variable { value, width, sign, bounds, marks });
        self.indices.insert(value, var);
        let home = value.as_inst().map_or(BlockId::ENTRY, |inst| values.body().inst(inst).block);
        let (mut pending, mut span) = (readers.to_vec(), 0);
        while let Some(block) = pending.pop().filter(|_| span < MAX_SPAN) {
            let live = &mut self.live[block.index()];
            if block != home && live.len() < MAX_LIVE && live.last() != Some(&var) {
                live.push(var);
                span += 1;
                let before = values.body().cfg().predecessors(block).iter().take(MAX_SPAN);
                pending.extend(before.map(|&(from, _)| from));
            }
        }
    }

    pub fn count(&self) -> usize {
        self.all.len()
    }

    pub fn of(&self, value: Value) -> Option<Var> {
        self.indices.get(&value).copied()
    }

    pub fn get(&self, var: Var) -> &Variable {
        &self.all[var.0 as usize]
    }

    pub fn live_at(&self, block: BlockId) -> &[Var] {
        &self.live[block.index()]
    }
}

/// Bounds that are never empty on a reading of a value that is not poison.
pub(super) fn known_bounds(terms: Terms, value: Value, sign: Sign) -> Bounds {
    let width = terms.width(value).expect("it is a number");
    match terms.values.integers(value).filter(|members| !members.is_empty(width)) {
        Some(members) if sign == Sign::Signed => {
            let (least, greatest) = members.signed_bounds();
            Bounds::between(least, greatest)
        }
        Some(members) => {
            let (least, greatest) = members.unsigned_bounds();
            Bounds::between(least as i128, greatest as i128)
        }
        None => sign.all(width),
    }
}

/// What a branch or an assumption tests.
pub(super) fn condition_of(terms: Terms, inst: InstId) -> Option<Value> {
    let (body, site) = (terms.values.body(), Site { caller: terms.values.function(), call: inst });
    let is_test = match body.inst(inst).op {
        Op::Branch => true,
        Op::Call(_) => terms.env.intrinsic(site) == Some(Intrinsic::Assume),
        _ => false,
    };
    is_test.then(|| body.operands(inst)[0]).filter(|&condition| terms.constant(condition).is_none())
}

fn vote(sign: Sign) -> i32 {
    if sign == Sign::Signed { 1 } else { -1 }
}

impl Slicer<'_, '_> {
    fn test(&mut self, condition: Value, block: BlockId, depth: u32) {
        let terms = self.terms;
        let Some((inst, (op, operands))) = condition.as_inst().zip(terms.operation(condition))
        else {
            return;
        };
        match (op, terms.checked(inst)) {
            (Op::Compare(predicate, _), _) => {
                self.relate(None, operands, block, Sign::of(predicate).map_or(0, vote))
            }
            (Op::ExtractValue(1), Some((_, sign, operands))) => {
                self.relate(None, operands, block, vote(sign))
            }
            (Op::Binary(BinaryOp::And | BinaryOp::Or | BinaryOp::Xor, _) | Op::Select(_), _)
                if depth < MAX_DEPTH =>
            {
                operands.iter().for_each(|&operand| self.test(operand, block, depth + 1))
            }
            _ => {}
        }
    }

    fn definition(&mut self, value: Value, index: usize) {
        let (terms, body) = (self.terms, self.terms.values.body());
        let Some((inst, (op, operands))) = value.as_inst().zip(terms.operation(value)) else {
            return;
        };
        let block = body.inst(inst).block;
        match op {
            Op::Phi(_) => {
                // Counters of one loop move in step, though no instruction relates them.
                self.links.push((index, *self.first_phis.entry(block).or_insert(index)));
                for (&operand, &from) in operands.iter().zip(body.incoming_blocks(inst)) {
                    // The phi joins the pack, but is not read on the edge.
                    let first = self.groups.len();
                    self.relate(None, &[operand], from, 0);
                    if let Some(&member) = self.groups[first].members.first() {
                        self.links.push((index, member));
                    }
                }
            }
            Op::Select(_) => {
                self.test(operands[0], block, MAX_DEPTH);
                self.relate(Some(index), &operands[1..], block, 0);
            }
            Op::Binary(op, _) if super::definitions::has_rule(op) => {
                self.relate(Some(index), operands, block, 0)
            }
            _ if terms.sum(value).is_some() => self.relate(Some(index), operands, block, 0),
            _ => {}
        }
    }

    fn relate(&mut self, own: Option<usize>, operands: &[Value], block: BlockId, votes: i32) {
        let mut group = Group { members: own.into_iter().collect(), block, votes };
        operands.iter().for_each(|&operand| self.gather(operand, &mut group, 0));
        self.groups.push(group);
    }

    /// Adds the variables that a reading of a value may mention. An exact sum needs none of its own.
    fn gather(&mut self, value: Value, group: &mut Group, depth: u32) {
        if value.as_const().is_some()
            || self.terms.width(value).is_none()
            || self.terms.constant(value).is_some()
        {
            return;
        }
        let sum = self.terms.sum(value).filter(|_| depth < MAX_DEPTH);
        for &(part, ..) in sum.iter().flat_map(|sum| &sum.parts) {
            self.gather(part, group, depth + 1);
        }
        match sum.as_ref().map(|sum| &sum.exact[..]) {
            Some(&[sign]) if !self.terms.is_pointer(value) => group.votes += vote(sign),
            Some([_, ..]) => {}
            _ => group.members.push(*self.indices.entry(value).or_insert_with(|| {
                self.values.push(value);
                self.values.len() - 1
            })),
        }
    }
}
