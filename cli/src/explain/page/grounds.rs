//! What lies behind a verdict: the way to its cause, and the values, objects and invariants there.

use super::Page;
use super::data::{Link, Section, Tone};
use super::findings::tone;
use super::layout::Layout;
use crate::check::Obligation;
use crate::explain::why::sentence;
use crate::ir::{ClaimKind, InstId, Object, Op, Symbol, Use, Value};
use crate::lattice::IntDomain;
use crate::{Claim, Error, Offsets, Position, Values};

/// How far an operand is followed back through offsets, conversions and comparisons.
const DEEPEST: usize = 4;
/// The most objects that are listed for one pointer.
const MOST_OBJECTS: usize = 8;

pub struct Grounds<'a> {
    page: &'a Page<'a>,
    layout: Layout<'a>,
    values: Values<'a>,
    /// The function's relations.
    relations: &'a [&'a crate::Fact],
}

impl<'a> Grounds<'a> {
    pub fn new(page: &'a Page<'a>, layout: Layout<'a>, relations: &'a [&'a crate::Fact]) -> Self {
        Self {
            page,
            layout,
            values: page.solution.values(Position::function(layout.function)),
            relations,
        }
    }

    /// The explanation of some obligations that have one verdict.
    pub fn sections(&self, group: &[&Obligation]) -> Result<Vec<Section>, Error> {
        let mut insts: Vec<_> = group.iter().map(|it| it.site.call).collect();
        insts.sort();
        insts.dedup();
        let (live, dead): (Vec<_>, Vec<_>) =
            insts.iter().copied().partition(|&it| self.values.is_live(it));
        let uses: Vec<_> =
            live.iter().flat_map(|&inst| self.uses(self.decider(inst), DEEPEST)).collect();
        let barriers =
            dead.iter().map(|&inst| self.barriers(inst)).collect::<Result<Vec<_>, _>>()?;
        let own = tone(group[0].verdict);
        let sections: [(_, _, Vec<_>); 7] = [
            ("What is judged", own, insts.iter().map(|&it| self.judged(it, group)).collect()),
            ("It leads back to", own, group.iter().flat_map(|it| self.notes(it)).collect()),
            ("Under these calls", Tone::Holds, self.calls(group[0])),
            ("It rests on", Tone::Holds, barriers.into_iter().flatten().collect()),
            ("Values", Tone::Holds, uses.iter().filter_map(|&at| self.value(at)).collect()),
            ("Objects", Tone::Holds, live.iter().flat_map(|&it| self.objects(it)).collect()),
            (
                "Invariants",
                Tone::Holds,
                live.iter().flat_map(|&it| self.invariants(it, &uses)).collect(),
            ),
        ];
        let section = |(heading, tone, all): (&str, _, Vec<Link>)| {
            let mut links = Vec::new();
            for link in all {
                if !links.contains(&link) {
                    links.push(link);
                }
            }
            (!links.is_empty()).then(|| Section { heading: heading.into(), tone, links })
        };
        Ok(sections.into_iter().filter_map(section).collect())
    }

    /// The obligations of one instruction, and the values that the check found to matter.
    fn judged(&self, inst: InstId, group: &[&Obligation]) -> Link {
        let own = || group.iter().filter(|it| it.site.call == inst);
        let mut kinds: Vec<_> = own().map(|it| it.kind).collect();
        kinds.dedup();
        let subject = self.subject(inst).map_or("this operation".into(), |it| format!("`{it}`"));
        let mut text = format!("{subject}, for {}", kinds.join(", "));
        let labels = own().filter_map(|it| Some(&it.details.as_ref()?.label));
        text.extend(labels.filter(|it| !it.is_empty()).take(1).map(|it| format!(": {it}")));
        self.page.link(self.at(inst.into()), &text)
    }

    /// Which operation of its line an instruction is, if that can be said in the source's words.
    fn subject(&self, inst: InstId) -> Option<String> {
        let names = self.layout.names;
        let text = match self.layout.body.inst(inst).op {
            Op::Store(_) => names.describe_store(self.layout.function, inst),
            Op::Branch | Op::Switch => {
                Some(names.describe(self.at(self.layout.body.operands(inst)[0])))
            }
            _ => Some(names.describe(self.at(inst.into()))),
        };
        text.filter(|it| !it.starts_with(['<', '#']) && !it.starts_with("const#"))
    }

    fn notes(&self, obligation: &Obligation) -> Vec<Link> {
        let notes = obligation.details.iter().flat_map(|details| &details.notes);
        notes
            .map(|(site, text)| {
                self.page.link(Position::floating(site.caller, site.call.into()), text)
            })
            .collect()
    }

    /// The calls under which an obligation was found to be in doubt, the innermost first.
    fn calls(&self, obligation: &Obligation) -> Vec<Link> {
        let names = self.layout.names;
        let calls = || obligation.details.iter().flat_map(|it| it.calls.iter().rev().copied());
        let callees = std::iter::once(obligation.site).chain(calls()).map(|it| it.caller);
        let link = |(call, callee): (crate::ir::Site, _)| {
            let text =
                format!("{} calls {}", names.short_name(call.caller), names.short_name(callee));
            self.page.link(Position::CallSite(call), &text)
        };
        calls().zip(callees).map(link).collect()
    }

    /// Why an instruction is dead.
    fn barriers(&self, inst: InstId) -> Result<Vec<Link>, Error> {
        let why = self.page.solution.explain(ClaimKind::Liveness.name(), self.at(inst.into()))?;
        let steps = why.support.iter();
        Ok(steps
            .map(|it| self.page.link(it.place, &sentence(self.layout.names, &it.phrase)))
            .collect())
    }

    /// For a call that reports a failure, what matters is the branch that leads to it.
    fn decider(&self, inst: InstId) -> InstId {
        let (body, block) = (self.layout.body, self.layout.body.inst(inst).block);
        let never_returns = body.call(inst).is_some()
            && self.values.live_successors(block).next().is_none()
            && body.inst(body.terminator(block)).op == Op::Unreachable;
        match body.cfg().predecessors(block) {
            &[(from, _)] if never_returns => body.terminator(from),
            _ => inst,
        }
    }

    /// The operands of an instruction, and those of the temporaries among them.
    fn uses(&self, user: InstId, depth: usize) -> Vec<Use> {
        let body = self.layout.body;
        let mut uses = Vec::new();
        for (operand, &value) in
            (0..).zip(body.operands(user)).filter(|it| it.1.as_const().is_none())
        {
            let is_step = |&inst: &InstId| {
                matches!(body.inst(inst).op, Op::Gep(_) | Op::Cast(..) | Op::Compare(..))
                    && self.layout.names.variable(self.at(value)).is_none()
            };
            match value.as_inst().filter(|it| depth > 0 && is_step(it)) {
                Some(inst) => uses.extend(self.uses(inst, depth - 1)),
                None => uses.push(Use { user, operand }),
            }
        }
        uses
    }

    fn value(&self, at: Use) -> Option<Link> {
        let operand = self.layout.body.operands(at.user)[at.operand as usize];
        let value = self.at(operand);
        let known = match self.values.pointer_at(at) {
            Some(pointer) => pointer.is_nonnull().then(|| "not null".into())?,
            None => {
                let program = self.layout.names.program();
                let width =
                    program.ty(program.type_of(self.layout.function, operand)).int_width()?;
                self.values.integers_at(at).filter(|it| !it.is_full(width))?.to_string()
            }
        };
        let line = self.layout.nearest(self.at(at.user.into())).line;
        let name = self.layout.names.describe(value);
        Some(self.page.link(value, &format!("`{name}` is {known} at line {line}")))
    }

    /// What the pointers of an access or a call point into.
    fn objects(&self, user: InstId) -> Vec<Link> {
        let (body, heap) = (self.layout.body, self.page.solution.env().heap());
        let operands = match body.inst(user).op {
            Op::Store(_) => 1..2,
            Op::Load(..) | Op::AtomicUpdate(_) => 0..1,
            _ => 0..body.arguments(user).len(),
        };
        let mut links = Vec::new();
        for operand in operands {
            let Some(pointer) = self.values.pointer_at(Use { user, operand: operand as u32 })
            else {
                continue;
            };
            let value = body.operands(user)[operand];
            // The heap's offsets assume that no access is out of bounds, so they are not shown.
            let targets: Vec<_> = match (pointer.targets(), heap) {
                (Some(targets), _) => {
                    targets.iter().map(|it| (it.object, Some(it.offsets))).collect()
                }
                (None, Some(heap)) => heap
                    .points_to(self.layout.function, value, None)
                    .objects()
                    .map(|it| (it.0, None))
                    .collect(),
                (None, None) => Vec::new(),
            };
            let shown = targets.iter().take(MOST_OBJECTS);
            links.extend(shown.map(|&(object, offsets)| self.object(user, object, offsets)));
            if let Some(more @ 1..) = targets.len().checked_sub(MOST_OBJECTS) {
                links.push(
                    self.page.link(
                        self.at(user.into()),
                        &format!("or into one of {more} other objects"),
                    ),
                );
            }
        }
        links
    }

    fn object(&self, user: InstId, object: Object, offsets: Option<Offsets>) -> Link {
        let names = self.layout.names;
        let here = self.at(user.into());
        let made = |function, inst: InstId| Position::floating(function, inst.into());
        let (at, what) = match object {
            Object::Null => return self.page.link(here, "it may be null"),
            Object::Stack(function, inst) => (
                made(function, inst),
                format!("the local `{}`", names.describe(made(function, inst))),
            ),
            Object::Heap(function, inst) => {
                (made(function, inst), "a block that is allocated here".into())
            }
            Object::Symbol(Symbol::Function(function)) => {
                (Position::function(function), names.demangled(function).into())
            }
            Object::Symbol(symbol) => {
                (here, format!("the global `{}`", names.describe_symbol(symbol)))
            }
            _ => (here, "another object".into()),
        };
        let bytes = match offsets.and_then(|it| it.low().zip(it.high())) {
            Some((low, high)) if low == high => format!(", at offset {low}"),
            Some((low, high)) => format!(", at an offset from {low} to {high}"),
            None => String::new(),
        };
        self.page.link(at, &format!("it may point into {what}{bytes}"))
    }

    /// What the function's precondition, and the loops that every way to an instruction enters, say
    /// of some operands.
    fn invariants(&self, inst: InstId, uses: &[Use]) -> Vec<Link> {
        let (body, names) = (self.layout.body, self.layout.names);
        let holds_before = |at: Position| match at {
            Position::Floating(_, value, _) => value
                .as_inst()
                .is_some_and(|it| body.cfg().dominates(body.inst(it).block, body.inst(inst).block)),
            _ => matches!(at, Position::Function(..)),
        };
        let is_used =
            |value| uses.iter().any(|it| body.operands(it.user)[it.operand as usize] == value);
        let matters = |claim: &Claim| matches!(claim, Claim::Relation(it) if it.readings().iter().any(|it| it.value.is_some_and(is_used)));
        let relations =
            self.relations.iter().filter(|it| holds_before(it.position) && matters(&it.claim));
        relations
            .map(|it| self.page.link(it.position, &names.wording(it.position, &it.claim)))
            .collect()
    }

    fn at(&self, value: Value) -> Position {
        let function = self.layout.function;
        value
            .as_argument()
            .map_or(Position::floating(function, value), |it| Position::argument(function, it))
    }
}
