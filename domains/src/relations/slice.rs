//! Picks the items that get a variable, backwards from some questions, and splits them into packs that
//! no instruction relates. Each pack is solved apart, on just the blocks where its variables live.

use std::collections::{BTreeMap, VecDeque};

use petgraph::unionfind::UnionFind;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use tarski_ir::{BlockId, InstId, Op, Value};
use tarski_lattice::relational::Var;

use super::definitions::has_rule;
use super::driver::Function;
use super::items::{Item, Place};
use super::layout::Members;
use super::pack::{Block, Pack, Step};
use super::places::Event;

/// How many variables of one pack a block keeps at its start.
const MAX_LIVE: usize = 20;
/// Through how many blocks a variable is kept.
const MAX_SPAN: u32 = 192;
/// A phi with more edges says nothing.
const MAX_EDGES: usize = 48;
/// How many definitions away from a question a variable may be: in a large and a small function, for its
/// own questions and for others'.
const REACH: [[u32; 2]; 2] = [[9, 4], [40, 12]];
/// How many of those a test counts for.
const TEST_DISTANCE: u32 = 3;

pub(super) struct Slicer<'f> {
    function: &'f Function<'f>,
    reach: u32,
    items: Vec<Item>,
    indices: FxHashMap<Item, usize>,
    spans: Vec<u32>,
    links: Vec<(usize, usize)>,
    /// A variable that is read before the instruction with this index, in a block, at a distance.
    needs: VecDeque<(usize, BlockId, usize, u32)>,
    seen: FxHashSet<(usize, BlockId, usize)>,
    live: Vec<(usize, BlockId)>,
    /// The blocks that a variable's pack runs, for whatever reason.
    blocks: Vec<(usize, BlockId)>,
    tests: FxHashMap<InstId, usize>,
    calls: FxHashMap<InstId, usize>,
    probes: Vec<(usize, InstId)>,
    /// The loads that take their values from a place, and those that only give it one.
    loads: FxHashMap<InstId, bool>,
}

impl<'f> Slicer<'f> {
    /// A slice for a summary or a precondition looks less far.
    pub fn new(function: &'f Function<'f>, is_for_others: bool) -> Self {
        Self {
            function,
            reach: REACH[usize::from(function.is_small())][usize::from(is_for_others)],
            items: Vec::new(),
            indices: FxHashMap::default(),
            spans: Vec::new(),
            links: Vec::new(),
            needs: VecDeque::new(),
            seen: FxHashSet::default(),
            live: Vec::new(),
            blocks: Vec::new(),
            tests: FxHashMap::default(),
            calls: FxHashMap::default(),
            probes: Vec::new(),
            loads: FxHashMap::default(),
        }
    }

    /// Asks where a test may go.
    pub fn test(&mut self, test: InstId) {
        self.add_test(test, 0);
    }

    /// Asks for the state of some items, in one pack, before an instruction.
    pub fn probe(&mut self, inst: InstId, members: &[Item]) {
        let first = self.relate(None, members, inst, 0);
        self.probes.extend(first.map(|first| (first, inst)));
    }

    /// Asks about an item where it is defined.
    pub fn include(&mut self, item: Item) {
        self.variable(item, 0);
    }

    fn add_test(&mut self, test: InstId, distance: u32) {
        if distance <= self.reach && !self.tests.contains_key(&test) {
            let first = self.relate(None, self.function.layout.members(test), test, distance);
            self.tests.extend(first.map(|first| (test, first)));
        }
    }

    fn variable(&mut self, item: Item, distance: u32) -> usize {
        *self.indices.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.spans.push(0);
            self.needs.push_back((self.items.len() - 1, BlockId::ENTRY, DEFINITION, distance));
            self.items.len() - 1
        })
    }

    /// Puts items into one pack, as read before an instruction. Gives a variable of that pack.
    fn relate(
        &mut self,
        mut first: Option<usize>,
        members: &[Item],
        at: InstId,
        distance: u32,
    ) -> Option<usize> {
        let block = self.function.terms.body().inst(at).block;
        for &member in members {
            if distance <= self.reach || self.indices.contains_key(&member) {
                let var = self.variable(member, distance);
                self.links.push((*first.get_or_insert(var), var));
                self.needs.push_back((var, block, at.index(), distance));
            }
        }
        first
    }

    fn relate_readings(&mut self, var: usize, items: &[Item], at: InstId, distance: u32) {
        let mut members = Members::new();
        items.iter().for_each(|&item| self.function.terms.gather(item, &mut members, 0));
        self.relate(Some(var), &members, at, distance);
    }

    fn define(&mut self, var: usize, distance: u32) {
        let (function, item) = (self.function, self.items[var]);
        let (terms, body) = (&function.terms, function.terms.body());
        // A later test of it may say something of what an earlier one related it to.
        for &test in
            function.layout.tests_of(item).iter().take(if function.is_small() { 4 } else { 0 })
        {
            self.add_test(test, distance + TEST_DISTANCE);
        }
        if let Item::Initial(place) = item {
            self.relate(Some(var), &[Item::Place(place)], body.first(BlockId::ENTRY), distance);
        }
        let Some(inst) = terms.definition(item) else {
            if !matches!(item, Item::Place(_)) {
                self.blocks.push((var, BlockId::ENTRY));
            }
            // A precondition relates the inputs, though no instruction does.
            let inputs = function
                .inputs()
                .iter()
                .filter(|_| function.inputs().iter().any(|it| it.item == item));
            let others: SmallVec<[_; 4]> =
                inputs.filter_map(|it| self.indices.get(&it.item).copied()).collect();
            return self.links.extend(others.into_iter().map(|other| (var, other)));
        };
        let (block, further) = (body.inst(inst).block, distance + 1);
        self.blocks.push((var, block));
        let sum = terms.term(item).and_then(|term| {
            Some(term.sum.as_ref()?.parts.iter().map(|it| it.0).collect::<Members>())
        });
        match (item, terms.operation(item)) {
            (Item::Turns(_), _) => self.enter(var, block, None, distance),
            (_, Some((Op::Phi(_), operands))) => self.enter(var, block, Some(&operands), distance),
            _ if let Some(parts) = sum => self.relate_readings(var, &parts, inst, further),
            (_, Some((Op::Select(_), operands))) => {
                self.relate_condition(var, operands[0], inst, further);
                self.relate_readings(var, &operands[1..], inst, further);
            }
            (_, Some((Op::Compare(..), _))) => self.relate_condition(var, item, inst, further),
            (_, Some((Op::Binary(op, _), operands))) if has_rule(op) => {
                self.relate_readings(var, &operands, inst, further)
            }
            (_, Some((Op::Load(..), _))) => {
                if let Some((place, _)) = terms
                    .access(inst)
                    .filter(|it| further <= self.reach && function.is_informed(it.0, inst))
                {
                    self.loads.insert(inst, true);
                    self.relate(Some(var), &[Item::Place(place)], inst, distance);
                } else if let Some((array, pointer)) =
                    terms.element(inst).filter(|_| function.is_small())
                    && function.fills(array)
                {
                    self.relate(Some(var), &[Item::Place(array)], inst, distance);
                    self.relate_index(var, array, pointer, inst, distance);
                }
            }
            (Item::Room(_), _) => {}
            _ => self.add_call(var, inst, further),
        }
    }

    fn relate_index(
        &mut self,
        var: usize,
        array: Place,
        pointer: Value,
        at: InstId,
        distance: u32,
    ) {
        let mut members = smallvec::smallvec![Item::Index(array)];
        self.function.gather_offset(Item::Value(pointer), array.base, &mut members);
        self.relate(Some(var), &members, at, distance);
    }

    fn relate_condition(&mut self, var: usize, condition: Item, at: InstId, distance: u32) {
        let mut members = Members::new();
        self.function.terms.gather_condition(condition, &mut members, 0);
        members.retain(|member| *member != self.items[var]);
        self.relate(Some(var), &members, at, distance);
    }

    /// A phi, or the count of turns, which gets its value on each edge into a block.
    fn enter(&mut self, var: usize, head: BlockId, operands: Option<&[Item]>, distance: u32) {
        let (function, item) = (self.function, self.items[var]);
        let (terms, layout) = (&function.terms, function.layout);
        let (body, edges) = (terms.body(), terms.body().cfg().predecessors(head));
        let phi = terms.definition(item).expect("it is defined");
        let mut is_loop = false;
        for &(from, edge) in edges.iter().filter(|_| edges.len() <= MAX_EDGES) {
            if terms.values.is_edge_number_live(edge as usize) {
                is_loop |= body.cfg().dominates(head, from);
                let index = operands
                    .and_then(|_| body.incoming_blocks(phi).iter().position(|&it| it == from));
                let operand = operands
                    .zip(index)
                    .map(|(all, index)| all[index])
                    .or(Some(item).filter(|_| body.cfg().dominates(head, from)));
                let mut members = Members::new();
                operand.into_iter().for_each(|it| terms.gather(it, &mut members, 0));
                self.blocks.push((var, from));
                for member in members {
                    if distance < self.reach || self.indices.contains_key(&member) {
                        let other = self.variable(member, distance + 1);
                        self.links.push((var, other));
                        self.needs.push_back((other, from, usize::MAX, distance + 1));
                    }
                }
            }
        }
        // Counters of one loop move in step, though no instruction relates them.
        let phis = body
            .insts_in(head)
            .take_while(|&inst| is_loop && matches!(body.inst(inst).op, Op::Phi(_)));
        for phi in phis.take(if distance + TEST_DISTANCE <= self.reach { MAX_LIVE } else { 0 }) {
            let mut members = Members::new();
            terms.gather(Item::Value(phi.into()), &mut members, 0);
            let is_own =
                |it: &Item| terms.definition(*it).is_some_and(|it| body.inst(it).block == head);
            // A rotated loop tests what the counter will be, which may be a phi too.
            let is_tested = |&counter: &Item| {
                let incoming = body.incoming_blocks(phi).iter().zip(body.operands(phi));
                let next = incoming.filter(|it| body.cfg().dominates(head, *it.0));
                let mut all = next.map(|it| terms.item(*it.1)).chain([counter]);
                all.any(|it| !layout.tests_of(it).is_empty())
            };
            for counter in members.into_iter().filter(is_own).filter(is_tested) {
                let other = self.variable(counter, distance + TEST_DISTANCE);
                self.links.push((var, other));
                let tests = layout.tests_of(counter).iter().take(4);
                tests.for_each(|&test| self.add_test(test, distance + TEST_DISTANCE));
            }
        }
    }

    fn add_call(&mut self, var: usize, inst: InstId, distance: u32) {
        if let Some(&other) = self.calls.get(&inst) {
            return self.links.push((var, other));
        }
        if let Some(call) = self.function.call(inst).filter(|_| distance <= self.reach) {
            self.calls.insert(inst, var);
            let inputs = call.inputs().filter(
                |it| !matches!(it, Item::Place(place) if !self.function.is_informed(*place, inst)),
            );
            self.relate_readings(var, &inputs.collect::<Members>(), inst, distance);
        }
    }

    /// Keeps a variable from where it is defined to just before the instruction with an index.
    fn need(&mut self, var: usize, block: BlockId, end: usize, distance: u32) {
        let (function, item) = (self.function, self.items[var]);
        let (terms, body) = (&function.terms, function.terms.body());
        self.blocks.push((var, block));
        let is_defined_here = match item {
            Item::Place(place) => self.need_place(var, place, block, end, distance),
            _ => {
                let tests = function.layout.tests_of(item);
                let tests = &tests[tests.partition_point(|&test| test < body.first(block))..];
                for &test in
                    tests.iter().take_while(|it| it.index() < end && body.inst(**it).block == block)
                {
                    self.add_test(test, distance + TEST_DISTANCE);
                }
                terms.definition(item).is_some_and(|inst| body.inst(inst).block == block)
            }
        };
        if is_defined_here
            || self.spans[var] >= MAX_SPAN
            || !self.seen.insert((var, block, DEFINITION))
        {
            return;
        }
        self.spans[var] += 1;
        self.live.push((var, block));
        let edges = body.cfg().predecessors(block).iter().take(MAX_SPAN as usize);
        let edges = edges.filter(|edge| terms.values.is_edge_number_live(edge.1 as usize));
        self.needs.extend(edges.map(|&(from, _)| (var, from, usize::MAX, distance)));
    }

    /// Says whether the place gets a new value in the block, before that point.
    fn need_place(
        &mut self,
        var: usize,
        place: Place,
        block: BlockId,
        end: usize,
        distance: u32,
    ) -> bool {
        let function = self.function;
        for &(inst, event) in
            function.events(place, block).iter().rev().filter(|it| it.0.index() < end)
        {
            match event {
                Event::Load => {
                    let loaded = Item::Value(inst.into());
                    if function.terms.constant(loaded).is_none() {
                        let other = self.variable(loaded, distance + 1);
                        self.links.push((var, other));
                        let tests = function.layout.tests_of(loaded).iter().take(4);
                        tests.for_each(|&test| self.add_test(test, distance + 1));
                    }
                    if *self.loads.entry(inst).or_insert_with(|| function.is_informed(place, inst))
                    {
                        continue;
                    }
                }
                Event::Store(stored) => self.relate_readings(var, &[stored], inst, distance + 1),
                Event::LoadElement => continue,
                Event::StoreElement => {
                    let &[stored, pointer] = function.terms.body().operands(inst) else {
                        unreachable!("it is a store")
                    };
                    self.relate_readings(var, &[function.terms.item(stored)], inst, distance + 1);
                    self.relate_index(var, place, pointer, inst, distance);
                    continue;
                }
                Event::Summed => self.add_call(var, inst, distance + 1),
                Event::Clobber => {}
            }
            return true;
        }
        false
    }

    pub fn finish(mut self) -> Vec<Pack<'f>> {
        while let Some((var, block, end, distance)) = self.needs.pop_front() {
            if end == DEFINITION {
                self.define(var, distance);
            } else if self.seen.insert((var, block, end)) {
                self.need(var, block, end, distance);
            }
        }
        let mut classes = UnionFind::new(self.items.len());
        self.links.iter().for_each(|&(a, b)| _ = classes.union(a, b));
        let (mut packs, mut numbers) = (Vec::new(), FxHashMap::default());
        let places: Vec<_> = (classes.into_labeling().into_iter().zip(&self.items))
            .map(|(class, &item)| {
                let number = *numbers.entry(class).or_insert_with(|| {
                    packs.push(Pack::new(self.function));
                    packs.len() - 1
                });
                (number, packs[number].add(item))
            })
            .collect();
        self.schedule(&mut packs, &places);
        packs
    }

    /// Gives each pack its blocks, and the steps in them.
    fn schedule(&mut self, packs: &mut [Pack], places: &[(usize, Var)]) {
        let (function, body) = (self.function, self.function.terms.body());
        fn block<'p>(pack: &'p mut Pack, block: BlockId) -> &'p mut Block {
            let rank = pack.function.terms.body().cfg().rank(block);
            pack.blocks.entry(rank).or_insert_with(|| Block {
                id: block,
                live: SmallVec::new(),
                phis: SmallVec::new(),
                steps: BTreeMap::new(),
            })
        }
        fn step<'p>(pack: &'p mut Pack, inst: InstId) -> &'p mut Step {
            let id = pack.function.terms.body().inst(inst).block;
            block(pack, id).steps.entry(inst).or_default()
        }
        self.blocks.sort_unstable();
        self.blocks.dedup();
        for &(var, id) in &self.blocks {
            let (pack, own) = (&mut packs[places[var].0], places[var].1);
            block(pack, id);
            let Item::Place(place) = self.items[var] else { continue };
            for (inst, event) in function.events(place, id) {
                let step = step(pack, inst);
                step.events.push((own, event));
                step.is_informed = self.loads.get(&inst) == Some(&true);
            }
        }
        for &(var, id) in &self.live {
            let live = &mut block(&mut packs[places[var].0], id).live;
            live.extend((live.len() < MAX_LIVE).then_some(places[var].1));
        }
        for (&item, &(pack, var)) in self.items.iter().zip(places) {
            match function.terms.definition(item) {
                Some(inst)
                    if matches!(item, Item::Turns(_))
                        || matches!(body.inst(inst).op, Op::Phi(_)) =>
                {
                    block(&mut packs[pack], body.inst(inst).block).phis.push(var)
                }
                Some(inst) => step(&mut packs[pack], inst).defined.push(var),
                None => {}
            }
        }
        self.tests
            .iter()
            .for_each(|(&inst, &var)| step(&mut packs[places[var].0], inst).is_test = true);
        self.calls
            .iter()
            .for_each(|(&inst, &var)| step(&mut packs[places[var].0], inst).is_summed = true);
        self.probes
            .iter()
            .for_each(|&(var, inst)| step(&mut packs[places[var].0], inst).is_probe = true);
    }
}

/// Stands in a need for the definition of its variable.
const DEFINITION: usize = usize::MAX - 1;
