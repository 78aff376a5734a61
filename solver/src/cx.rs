//! What an update sees of the solver.

use std::fmt;

use crate::culprits::Suspect;
use crate::delta::Input;
use crate::rule::{Cell, Deduced, Rule, Viewed};
use crate::store::Phase;
use crate::worker::Worker;
use crate::{At, Deduction, Event, Position, Reason, Record, Remark, Role, View, World};

/// An update's way to other facts. It makes them on demand, and records who read what.
pub struct Cx<'a, 's, W: World> {
    worker: &'a mut Worker<'s, W>,
    /// The fact being updated, or none if the update is only being checked or inspected.
    reader: Option<u32>,
    phase: Phase,
    is_provisional: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Need {
    Optional,
    Required,
    /// The fact is to be solved, but its value is not used.
    Existence,
}

impl<W: World> fmt::Debug for Cx<'_, '_, W> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cx").finish_non_exhaustive()
    }
}

impl<'a, 's, W: World> Cx<'a, 's, W> {
    pub(crate) fn new(worker: &'a mut Worker<'s, W>, reader: Option<u32>, phase: Phase) -> Self {
        Self { worker, reader, phase, is_provisional: false }
    }

    /// Whether the update read something that may still change.
    pub(crate) fn is_provisional(&self) -> bool {
        self.is_provisional
    }

    /// The program.
    #[inline]
    pub fn world(&self) -> &'s W {
        self.worker.world
    }

    /// What is assumed of another fact. The update runs again when that changes.
    #[inline]
    pub fn get<D: Deduction<W>>(&mut self, at: Position<W::Ids>) -> D::Value {
        self.read::<Deduced<D>>(at, Need::Optional)
    }

    /// As [`get`](Self::get), where top would leave the reader with nothing but what is known.
    /// It then falls there without being run.
    #[inline]
    pub fn require<D: Deduction<W>>(&mut self, at: Position<W::Ids>) -> D::Value {
        self.read::<Deduced<D>>(at, Need::Required)
    }

    /// The current result of a view. The update runs again when that changes.
    #[inline]
    pub fn view<V: View<W>>(&mut self, at: Position<W::Ids>) -> V::Value {
        self.read::<Viewed<V>>(at, Need::Optional)
    }

    /// Has a fact solved, without depending on it.
    #[inline]
    pub fn demand<D: Deduction<W>>(&mut self, at: Position<W::Ids>) {
        self.read::<Deduced<D>>(at, Need::Existence);
    }

    /// Another fact, once the reader is being narrowed. Until then it is `None`, and the reader
    /// must make do without. This keeps a long chain of facts from coming to light one at a time.
    #[doc(hidden)]
    pub fn later<D: Deduction<W>>(&mut self, at: Position<W::Ids>) -> Option<D::Value> {
        if self.phase != Phase::Rising {
            return Some(self.get::<D>(at));
        }
        self.demand::<D>(at);
        self.retry_when_narrowing();
        None
    }

    /// Whether the run was cancelled, or has failed. An update with a long loop of its own should ask.
    ///
    /// Once this is true the update may return anything, since its result is thrown away.
    #[inline]
    pub fn is_cancelled(&mut self) -> bool {
        self.worker.poll_cancellation()
    }

    /// How often an update's own iteration may widen one value before it [`diverges`](Self::diverges).
    #[inline]
    pub fn max_widenings(&self) -> u32 {
        self.worker.options.max_widenings
    }

    /// Fails the run with [`Error::Diverged`](crate::Error::Diverged), because the widening of
    /// `domain` does not end. From then on, [`is_cancelled`](Self::is_cancelled) is true.
    pub fn diverges(&mut self, domain: &'static str) {
        self.worker.diverge(domain);
    }

    /// Keeps the fact from being fixed before the last round, though all that it read is.
    #[doc(hidden)]
    pub fn stay_open(&mut self) {
        self.is_provisional = true;
    }

    /// Whether the update is being inspected, so that [`visit`](Self::visit) and
    /// [`blame`](Self::blame) have an effect.
    #[inline]
    pub fn is_inspected(&self) -> bool {
        self.worker.events.is_some()
    }

    /// Tells an explanation that the reads which follow are made for `what` happens at `place`.
    #[inline]
    pub fn visit(&mut self, place: Position<W::Ids>, what: &'static str) {
        if let Some(events) = &mut self.worker.events {
            events.push(Record::new(Event::Visit { place, what }, None));
        }
    }

    /// Tells an explanation that `what` happens at `place`, and that it weakens the result.
    #[inline]
    pub fn blame(&mut self, place: Position<W::Ids>, what: &'static str) {
        if let Some(events) = &mut self.worker.events {
            events.push(Record::new(Event::Blame { place, what }, None));
        }
    }

    /// As [`visit`](Self::visit), with a reason that an explanation can act on.
    #[inline]
    pub fn visit_with(&mut self, place: Position<W::Ids>, what: &'static str, reason: impl Reason) {
        if self.is_inspected() {
            self.remark(Event::Visit { place, what }, what, reason, false);
        }
    }

    /// As [`blame`](Self::blame), with a reason that an explanation can act on.
    #[inline]
    pub fn blame_with(&mut self, place: Position<W::Ids>, what: &'static str, reason: impl Reason) {
        if self.is_inspected() {
            self.remark(Event::Blame { place, what }, what, reason, false);
        }
    }

    /// As [`blame_with`](Self::blame_with), for a helper that cannot tell whether its caller minds.
    /// An explanation finds that out by making this `false`, and the helper then gives its best answer.
    #[doc(hidden)]
    #[inline]
    #[must_use]
    pub fn is_obstacle(
        &mut self,
        place: Position<W::Ids>,
        what: &'static str,
        reason: impl Reason,
    ) -> bool {
        if self.is_inspected() {
            let experiment = self.worker.experiment.as_ref();
            if experiment.is_some_and(|it| !it.kept.contains(&Suspect::Obstacle(place, what))) {
                return false;
            }
            self.remark(Event::Blame { place, what }, what, reason, true);
        }
        true
    }

    #[cold]
    fn remark(
        &mut self,
        event: Event<W::Ids>,
        what: &'static str,
        reason: impl Reason,
        is_obstacle: bool,
    ) {
        let record = Record { event, remark: Some(Remark::new(what, reason)), is_obstacle };
        self.worker.events.get_or_insert_default().push(record);
    }

    /// Records a read of an inspected update, and gives the value that an experiment puts in its place.
    #[cold]
    fn inspected_read<R: Rule<W>>(&mut self, at: At<W>, required: bool) -> Option<R::Value> {
        let (kind, column) = self.worker.store.column::<R>();
        let fact = self.worker.store.key(kind, at);
        self.worker.events.as_mut()?.push(Record::new(Event::Read { fact, required }, None));
        let experiment = self.worker.experiment.as_ref().filter(|_| R::ROLE == Role::Fact)?;
        match &experiment.replaced {
            Some((input, value)) if *input == fact => value.downcast_ref().cloned(),
            _ if experiment.kept.contains(&Suspect::Input(fact)) => None,
            _ => R::bottom().or_else(|| Some(column.rule.start(self.worker.world, at).assumed)),
        }
    }

    fn retry_when_narrowing(&mut self) {
        self.is_provisional = true;
        if let Some(reader) = self.reader {
            let status = &mut self.worker.delta.locals[reader as usize].status;
            (status.stale, status.postponed) = (true, true);
        }
    }

    fn read<R: Rule<W>>(&mut self, at: At<W>, need: Need) -> R::Value {
        let (store, world) = (self.worker.store, self.worker.world);
        let (kind, column) = store.column::<R>();
        let stored = store.find(world, kind, at).map(|id| (id, &store.facts[id as usize]));

        let Some(reader) = self.reader else {
            if self.is_inspected()
                && need != Need::Existence
                && let Some(value) = self.inspected_read::<R>(at, need == Need::Required)
            {
                return value;
            }
            return match stored {
                None => column.rule.start(world, at).known,
                Some((_, fact)) if self.worker.rewind.hides(fact.tick, R::IS_VIEW) => {
                    column.rule.start(world, at).assumed
                }
                Some((_, fact)) => column.cells[fact.cell as usize].assumed.clone(),
            };
        };

        let local = match stored {
            Some((id, fact)) if fact.status.phase == Phase::Fixed || !self.worker.owns(at) => {
                let usable = self.depend(Input::Stored(id), fact.status.phase, reader, need);
                return pick(&column.cells[fact.cell as usize], usable);
            }
            Some((id, _)) => self.worker.adopt(id),
            None => match self.worker.find(kind, at) {
                Some(local) => local,
                None => {
                    self.worker.stack.push((kind, at));
                    let first = column.rule.start(world, at);
                    self.worker.stack.pop();
                    let is_fixed = R::is_saturated(&first);
                    if is_fixed && !store.keeps_edges {
                        return first.known;
                    }
                    self.worker.create(kind, at, first, is_fixed)
                }
            },
        };
        self.worker.settle(local);
        let phase = self.worker.delta.locals[local as usize].status.phase;
        let usable = self.depend(Input::Local(local), phase, reader, need);
        pick(self.worker.cell(local), usable)
    }

    /// Records a read, and says whether the reader may use what the input assumes.
    #[inline]
    fn depend(&mut self, input: Input, phase: Phase, reader: u32, need: Need) -> bool {
        if need == Need::Existence {
            return true;
        }
        if phase == Phase::Rising && self.phase != Phase::Rising {
            // What is proved must not come to rest on an assumption.
            self.retry_when_narrowing();
            if self.worker.store.keeps_edges {
                self.worker.record(input, reader, false);
            }
            return false;
        }
        self.is_provisional |= phase != Phase::Fixed;
        if phase != Phase::Fixed || self.worker.store.keeps_edges {
            self.worker.record(input, reader, need == Need::Required);
        }
        true
    }
}

#[inline]
fn pick<V: Clone>(cell: &Cell<V>, assumed: bool) -> V {
    if assumed { cell.assumed.clone() } else { cell.known.clone() }
}
