//! Loops: the first rounds are run one by one, and the rest are covered by an invariant.

use std::ops::Range;

use super::blocks::Flow;
use super::{Scope, Turn, Walker};
use crate::state::{Rise, State, merge};

/// How many rounds are run one by one, if each is certain not to be the last.
const MAX_ROUNDS: usize = 1100;
/// After so many tries at an invariant, no threshold is used. After twice as many, what moves is given up.
const PATIENCE: usize = 10;

/// What one round of a loop leads to.
struct Round {
    again: Option<State>,
    exits: Vec<(usize, State)>,
}

impl Walker<'_> {
    /// Whether the nest of loops that is running has done less than this share of its work.
    fn has_effort(&self, share: usize) -> bool {
        self.nest_start.is_some_and(|start| self.steps - start < self.effort.per_loop / share)
    }

    pub(super) fn run_loop(&mut self, scope: &Scope, flow: &mut Flow, places: Range<usize>) {
        let mut entry = flow.waiting[places.start].pop();
        // An irreducible loop is also entered past its head.
        let waiting = places.clone().flat_map(|place| {
            std::mem::take(&mut flow.waiting[place]).into_iter().map(move |it| (place, it))
        });
        let sides: Vec<_> = waiting.collect();
        if entry.is_none() && sides.is_empty() {
            return;
        }
        let (outer, context) = (self.nest_start, self.context);
        if outer.is_none() {
            self.nest_start = Some(self.steps);
            self.thresholds.clear();
        }
        if sides.is_empty() {
            entry = self.unroll(scope, flow, places.clone(), entry);
        }
        if entry.is_some() || !sides.is_empty() {
            let exits = self.cover(scope, flow, places, entry, &sides);
            exits.into_iter().for_each(|(place, state)| self.deliver(scope, flow, place, state));
        }
        (self.nest_start, self.context) = (outer, context);
    }

    /// Gives the state at the head after the rounds that it has run.
    fn unroll(
        &mut self,
        scope: &Scope,
        flow: &mut Flow,
        places: Range<usize>,
        mut head: Option<State>,
    ) -> Option<State> {
        let (block, context) = (scope.layout.order[places.start], self.context);
        let successors =
            scope.body.successors(block).iter().map(|to| scope.layout.places[to.index()]);
        let own_exit = successors.into_iter().find(|place| !places.contains(place));
        for number in 0..MAX_ROUNDS {
            if head.is_none() || !self.has_effort(2) {
                break;
            }
            self.context =
                self.context_below(Turn::Round(block, number), true).expect("it is wanted");
            let Round { again, exits } = self.round(scope, flow, places.clone(), head, &[]);
            (head, self.context) = (again, context);
            // A loop that counts is followed on, even if it may also be left early.
            let may_end = exits.iter().any(|(place, _)| own_exit.is_none_or(|own| own == *place));
            exits.into_iter().for_each(|(place, state)| self.deliver(scope, flow, place, state));
            if may_end {
                break;
            }
        }
        head
    }

    /// Finds an invariant, judges the loop by it, and gives the states that leave.
    fn cover(
        &mut self,
        scope: &Scope,
        flow: &mut Flow,
        places: Range<usize>,
        entry: Option<State>,
        sides: &[(usize, State)],
    ) -> Vec<(usize, State)> {
        let key = (self.context, scope.layout.order[places.start]);
        let mut head = entry.clone();
        // Starting from the last one keeps a deep nest from taking exponential time.
        if let Some(known) = self.invariants.get(&key).filter(|_| !self.has_effort(1)) {
            merge(self.world, &mut head, known.clone());
        }
        let is_judging = std::mem::replace(&mut self.is_judging, false);
        let (mut tries, mut has_widened) = (0, false);
        let last = loop {
            let round = self.round(scope, flow, places.clone(), head.clone(), sides);
            let rise = match tries {
                0 if self.has_effort(1) => Rise::Join,
                _ if tries >= 2 * PATIENCE => Rise::GiveUp,
                _ if tries < if self.has_effort(1) { PATIENCE } else { 2 } => {
                    Rise::Widen(&self.thresholds)
                }
                _ => Rise::Widen(&[]),
            };
            let has_risen = match (&mut head, &round.again) {
                (Some(head), Some(again)) => head.join(self.world, again, rise),
                (head, again) => {
                    again.is_some() && std::mem::replace(head, again.clone()).is_none()
                }
            };
            if !has_risen || self.has_given_up() {
                break round;
            }
            (tries, has_widened) = (tries + 1, has_widened || rise.widens());
        };
        self.invariants.extend(head.map(|head| (key, head)));
        self.is_judging = is_judging;
        if !(is_judging || has_widened && self.has_effort(1)) {
            return last.exits;
        }
        // What one more round gives from an invariant is an invariant too, and a tighter one.
        let mut narrowed = entry;
        last.again.into_iter().for_each(|again| merge(self.world, &mut narrowed, again));
        self.round(scope, flow, places, narrowed, sides).exits
    }

    fn round(
        &mut self,
        scope: &Scope,
        flow: &mut Flow,
        places: Range<usize>,
        head: Option<State>,
        sides: &[(usize, State)],
    ) -> Round {
        let inside = std::mem::replace(&mut flow.inside, places.start + 1..places.end);
        let leaving = std::mem::take(&mut flow.leaving);
        sides.iter().for_each(|(place, state)| self.deliver(scope, flow, *place, state.clone()));
        if let Some(head) = head {
            self.run_from(scope, flow, scope.body.first(scope.layout.order[places.start]), head);
        }
        self.run_places(scope, flow, places.start + 1..places.end);
        flow.inside = inside;
        let mut exits = std::mem::replace(&mut flow.leaving, leaving);
        let again =
            exits.iter().position(|&(place, _)| place == places.start).map(|it| exits.remove(it).1);
        Round { again, exits }
    }
}
