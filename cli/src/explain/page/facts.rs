//! The facts of one function, each with its label, its spot and its explanation.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Page;
use super::calls::MOST_TARGETS_INLINE;
use super::data::{Fact, Kinds, Section, Tone};
use super::dead::{Dead, Piece};
use super::layout::Layout;
use crate::explain::by_id::{Explanation, Step};
use crate::explain::why::{advice, sentence};
use crate::ir::{BlockId, ClaimKind, FunctionId, Object, Op, Value};
use crate::solver::Context;
use crate::{AnalysisError, Claim, Error, Position, printable};

impl Page<'_> {
    /// What to show of a function, and how many facts of each kind it has.
    pub(super) fn facts(
        &self,
        layout: Layout,
        dead: &Dead,
        found: &[crate::Fact],
    ) -> Result<(Vec<Fact>, Kinds), Error> {
        let certain: Option<FxHashSet<_>> =
            self.unassumed.map(|it| it.facts_of(layout.function).into_iter().collect());
        let (mut facts, mut kinds) = (Vec::new(), Kinds::new());
        for found in found {
            let at = found.position;
            kinds.entry(found.claim.kind()).or_default()[0] += 1;
            // The pieces of dead code stand for these, as they are seen rather than block by block.
            if matches!((&found.claim, at), (Claim::Dead, Position::Floating(_, _, Context::NONE)))
            {
                continue;
            }
            let mut fact = self.claimed(layout, dead, at, &found.claim)?;
            fact.is_assumed = certain.as_ref().is_some_and(|certain| !certain.contains(found));
            facts.push((rank(at), fact));
        }
        if kinds.contains_key(ClaimKind::Liveness.name()) {
            for piece in &dead.pieces {
                facts.push((u32::MAX, self.dead_piece(layout, piece)?));
            }
        }
        for failure in self.solution.failures(layout.function)? {
            kinds.entry(failure.kind).or_default()[1] += 1;
            let mut fact = self.bare(layout, failure.position, failure.kind, failure.kind);
            self.add_explanation(&mut fact, &failure);
            facts.push((rank(failure.position), Fact { tone: Tone::Fails, ..fact }));
        }
        facts.sort_by_key(|(rank, _)| *rank);
        Ok((without_repeats(facts.into_iter().map(|(_, fact)| fact)), kinds))
    }

    fn claimed(
        &self,
        layout: Layout,
        dead: &Dead,
        at: Position,
        claim: &Claim,
    ) -> Result<Fact, Error> {
        let mut fact = self.explained(layout, at, claim.kind(), &self.names.wording(at, claim))?;
        match claim {
            Claim::Dead => fact.is_dead_code = at.context() == Context::NONE,
            &Claim::DeadEdge(to) => place_edge(&mut fact, layout, dead, at, to),
            Claim::Targets(targets) => self.add_targets(&mut fact, targets),
            Claim::Relation(_) if !fact.is_signature => fact.spot = layout.near(at),
            // That an allocation points to itself is no news.
            Claim::Objects(objects) if matches!(objects[..], [Object::Heap(function, inst)] if at == Position::floating(function, inst.into())) => {
                fact.is_minor = true
            }
            Claim::DeadStore => fact.is_minor = fact.spot.is_none(),
            Claim::Custom { .. } | Claim::FitsOnStack(_) => fact.is_minor = false,
            _ => {}
        }
        Ok(fact)
    }

    fn dead_piece(&self, layout: Layout, piece: &Piece) -> Result<Fact, Error> {
        let (own, at) = (
            Position::function(layout.function),
            Position::floating(layout.function, piece.inst.into()),
        );
        Ok(Fact {
            spot: Some(piece.spot),
            is_dead_code: true,
            is_assumed: self.unassumed.is_some_and(|it| it.values(own).is_live(piece.inst)),
            ..self.explained(layout, at, ClaimKind::Liveness.name(), &piece.text)?
        })
    }

    fn explained(
        &self,
        layout: Layout,
        at: Position,
        kind: &'static str,
        text: &str,
    ) -> Result<Fact, Error> {
        let mut fact = self.bare(layout, at, kind, text);
        match self.solution.explain(kind, at) {
            Ok(explanation) => self.add_explanation(&mut fact, &explanation),
            // A kind of fact that cannot be asked about is still worth showing.
            Err(AnalysisError::UnknownKind { .. } | AnalysisError::WrongKind { .. }) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(fact)
    }

    /// A fact that holds, with no explanation yet.
    pub(super) fn bare(
        &self,
        layout: Layout,
        at: Position,
        kind: &'static str,
        text: &str,
    ) -> Fact {
        let (names, program) = (self.names, self.names.program());
        let is_void = |value| program.ty(program.type_of(layout.function, value)).is_void();
        let is_event = ClaimKind::named(kind).is_some_and(ClaimKind::is_event)
            || matches!(at, Position::Floating(_, value, _) if is_void(value));
        let subject = match names.variable(at) {
            _ if is_event && !matches!(at, Position::Return(..)) => String::new(),
            None if !layout.is_source() => names.member(at),
            _ => names.describe(at),
        };
        let calls =
            names.calls(at).map(|it| format!(" from {}", self.place(Position::CallSite(it))));
        let is_temporary = layout.is_source() && names.variable(at).is_none_or(|it| it != subject);
        Fact {
            key: format!("{} {kind}", names.name(at)),
            kind,
            tone: Tone::Holds,
            spot: layout.spot(at),
            subject: printable((subject + &calls.collect::<String>()).trim_start()).into(),
            text: printable(text).into(),
            is_signature: rank(at) < u32::MAX,
            is_minor: matches!(at, Position::Floating(..))
                && !is_event
                && (is_temporary || kind == ClaimKind::NoUndef.name()),
            is_assumed: false,
            is_dead_code: false,
            verdict: printable(text).into(),
            sections: Vec::new(),
            remedy: None,
        }
    }

    pub(super) fn add_explanation(&self, fact: &mut Fact, explanation: &Explanation) {
        let names = self.names;
        let mut section = |heading: String, tone, steps: &[Step]| {
            let link = |step: &Step| self.link(step.place, &sentence(names, &step.phrase));
            let mut links: Vec<_> = steps.iter().map(link).collect();
            links.dedup_by(|a, b| a.place == b.place && a.text == b.text);
            fact.sections.extend((!links.is_empty()).then_some(Section { heading, tone, links }));
        };
        section("It rests on".into(), Tone::Holds, &explanation.support);
        if let Some(cause) = explanation.cause {
            let heading = if explanation.holds { "No more is known" } else { "What lost it" };
            section(format!("{heading} ({})", cause.name()), Tone::Fails, &explanation.chain);
        }
        fact.verdict = printable(&sentence(names, &explanation.verdict)).into();
        fact.remedy = explanation.remedy.map(|remedy| printable(&advice(names, remedy)).into());
    }

    fn add_targets(&self, fact: &mut Fact, targets: &[FunctionId]) {
        if targets.len() > MOST_TARGETS_INLINE {
            fact.text = format!("calls one of {} functions", targets.len());
            fact.verdict = format!("the call goes to one of {} functions", targets.len());
        }
        let link = |&it: &FunctionId| self.link(Position::function(it), self.names.demangled(it));
        let links = targets.iter().map(link).collect();
        fact.sections.insert(0, Section { heading: "It calls".into(), tone: Tone::Holds, links });
    }
}

/// Puts a branch that is never taken in the page's terms. It counts as a place with dead code unless
/// that code can be seen.
fn place_edge(fact: &mut Fact, layout: Layout, dead: &Dead, at: Position, to: BlockId) {
    let unwinds = matches!(layout.body.inst(layout.body.first(to)).op, Op::LandingPad(_));
    fact.spot = layout.near(at);
    let is_call = at
        .anchor(layout.names.program())
        .and_then(Value::as_inst)
        .is_some_and(|it| layout.body.call(it).is_some());
    if !is_call {
        fact.text = match layout.start(to) {
            Some(line) if Some(line) != fact.spot.map(|spot| spot.line) => {
                format!("the branch to line {line} is never taken")
            }
            _ => "one branch is never taken".into(),
        };
    }
    let region = dead.region(to).filter(|_| at.context() == Context::NONE);
    let mut pieces = dead.pieces.iter().filter(|it| region.is_some() && it.region == region);
    fact.is_dead_code =
        at.context() == Context::NONE && !unwinds && pieces.clone().next().is_none();
    fact.is_minor =
        unwinds || pieces.any(|it| Some(it.spot.line) == fact.spot.map(|spot| spot.line));
}

/// The function comes first, then its parameters, its result, and its instructions.
fn rank(at: Position) -> u32 {
    match at {
        Position::Function(..) => 0,
        Position::Argument(_, index, _) => 1 + index,
        Position::Return(..) => u32::MAX - 1,
        _ => u32::MAX,
    }
}

/// Leaves out what a line already says in the same words, and gives each fact a key of its own.
fn without_repeats(facts: impl Iterator<Item = Fact>) -> Vec<Fact> {
    let (mut said, mut keys) = (FxHashSet::default(), FxHashMap::<String, usize>::default());
    let is_new = |it: &Fact| {
        let place = (it.spot.map(|spot| spot.line), it.is_signature, it.is_minor, it.is_dead_code);
        it.spot.is_none() || said.insert((place, it.subject.clone(), it.text.clone()))
    };
    let mut facts: Vec<_> = facts.filter(is_new).collect();
    for fact in &mut facts {
        let count = keys.entry(fact.key.clone()).or_default();
        *count += 1;
        if *count > 1 {
            fact.key += &format!(" {count}");
        }
    }
    facts
}
