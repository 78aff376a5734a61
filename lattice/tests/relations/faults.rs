//! The kit finds a fault planted in each operation of zones.

use tarski_lattice::laws::{Relations, check_relations};
use tarski_lattice::relational::*;
use tarski_lattice::{Bounded, Lattice, Meet, Narrow, Widen};

const NONE: u8 = 0;
const ASSIGN_READS_THE_NEW_VALUE: u8 = 1;
const UNEQUAL_MEANS_LESS: u8 = 2;
const FORGET_KEEPS_BOUNDS: u8 = 3;
const BOUNDS_WRAP: u8 = 4;
const JOIN_DROPS_A_SIDE: u8 = 5;
const JOIN_HIDES_CHANGE: u8 = 6;
const ORDER_IGNORES_RELATIONS: u8 = 7;
const WIDENING_JOINS: u8 = 8;
const WIDENING_CLOSES: u8 = 9;
const MEET_IS_STRICT: u8 = 10;
const ASSIGNMENTS_TAKE_TURNS: u8 = 11;
const ENTAILS_IS_OFF_BY_ONE: u8 = 12;
const NARROWING_REPLACES: u8 = 13;

/// Has only the required methods, but for two that have a fault of their own.
#[derive(Clone, Debug, PartialEq)]
struct Faulty<const FAULT: u8>(Zones);

impl<const FAULT: u8> RelationalDomain for Faulty<FAULT> {
    fn assign(&mut self, var: Var, value: &Linear) {
        if FAULT == ASSIGN_READS_THE_NEW_VALUE {
            self.0.forget(var);
            return self.0.assume_all(Constraint::equal(var, value).as_slice());
        }
        self.0.assign(var, value);
    }

    fn assume(&mut self, constraint: &Constraint) {
        if FAULT == UNEQUAL_MEANS_LESS && constraint.comparison() == Comparison::Unequal {
            return self.0.assume_all(Constraint::less(constraint.expression(), 0).as_slice());
        }
        self.0.assume(constraint);
    }

    fn forget(&mut self, var: Var) {
        let bounds = self.0.bounds(&var.into());
        self.0.forget(var);
        if FAULT == FORGET_KEEPS_BOUNDS {
            self.0.assume_within(var, bounds);
        }
    }

    fn bounds(&self, expression: &Linear) -> Bounds {
        let bounds = self.0.bounds(expression);
        let wrapped = Bounds { upper: bounds.upper.map(|end| (end as i64).into()), ..bounds };
        if FAULT == BOUNDS_WRAP { wrapped } else { bounds }
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.0.constraints()
    }

    fn assign_all(&mut self, assignments: &[(Var, Linear)]) {
        match FAULT {
            ASSIGNMENTS_TAKE_TURNS => {
                assignments.iter().for_each(|(var, by)| self.assign(*var, by))
            }
            _ => self.0.assign_all(assignments),
        }
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        let slack = Bounds::exactly(-i128::from(FAULT == ENTAILS_IS_OFF_BY_ONE));
        constraint.follows_from(self.0.bounds(constraint.expression()).plus(slack))
    }
}

impl<const FAULT: u8> Lattice for Faulty<FAULT> {
    fn join(&mut self, other: &Self) -> bool {
        match FAULT {
            JOIN_DROPS_A_SIDE if !self.is_bottom() => false,
            _ => self.0.join(&other.0) && FAULT != JOIN_HIDES_CHANGE,
        }
    }

    fn leq(&self, other: &Self) -> bool {
        if FAULT != ORDER_IGNORES_RELATIONS || other.is_bottom() {
            return self.0.leq(&other.0);
        }
        let is_within = |var: Var| self.bounds(&var.into()).is_within(other.bounds(&var.into()));
        other.variables().into_iter().all(is_within)
    }
}

impl<const FAULT: u8> Meet for Faulty<FAULT> {
    fn meet(&mut self, other: &Self) -> bool {
        let before = self.clone();
        self.0.meet(&other.0);
        for constraint in other.constraints().iter().filter(|_| FAULT == MEET_IS_STRICT) {
            self.0.assume_all(Constraint::less(constraint.expression(), 0).as_slice());
        }
        *self != before
    }
}

impl<const FAULT: u8> Widen for Faulty<FAULT> {
    fn widen(&mut self, newer: &Self) -> bool {
        if FAULT == WIDENING_CLOSES {
            self.0 = Zones::from_constraints(&self.0.constraints());
        }
        if FAULT == WIDENING_JOINS { self.0.join(&newer.0) } else { self.0.widen(&newer.0) }
    }
}

impl<const FAULT: u8> Narrow for Faulty<FAULT> {
    fn narrow(&mut self, newer: &Self) -> bool {
        match FAULT {
            NARROWING_REPLACES => std::mem::replace(self, newer.clone()) != *newer,
            _ => self.0.narrow(&newer.0),
        }
    }
}

impl<const FAULT: u8> Bounded for Faulty<FAULT> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self(Zones::bottom(()))
    }

    fn top((): ()) -> Self {
        Self(Zones::top(()))
    }

    fn is_bottom(&self) -> bool {
        self.0.is_bottom()
    }

    fn is_top(&self) -> bool {
        self.0.is_top()
    }
}

#[test]
fn the_default_methods_keep_the_laws() {
    check_relations::<Faulty<NONE>>();
}

macro_rules! found {
    ($($name:ident: $fault:ident => $law:literal,)*) => {$(
        #[test]
        fn $name() {
            let failure = Relations::<Faulty<$fault>>::new().run().unwrap_err();
            assert!(failure.law.contains($law), "{failure}");
        }
    )*};
}

found! {
    an_assignment_that_reads_its_result: ASSIGN_READS_THE_NEW_VALUE => "assign keeps every point",
    unequal_taken_as_less: UNEQUAL_MEANS_LESS => "assume",
    a_forgotten_variable_with_bounds: FORGET_KEEPS_BOUNDS => "keeps every point",
    bounds_that_wrap: BOUNDS_WRAP => "keeps every point",
    a_join_that_drops_a_side: JOIN_DROPS_A_SIDE => "join",
    a_join_that_hides_change: JOIN_HIDES_CHANGE => "join reports change",
    an_order_that_ignores_relations: ORDER_IGNORES_RELATIONS => "a greater element has every point",
    a_widening_that_only_joins: WIDENING_JOINS => "widening ends",
    a_widening_that_closes_its_result: WIDENING_CLOSES => "widening ends",
    a_meet_that_loses_a_face: MEET_IS_STRICT => "meet keeps every point",
    assignments_that_take_turns: ASSIGNMENTS_TAKE_TURNS => "keeps every point",
    entailment_that_is_off_by_one: ENTAILS_IS_OFF_BY_ONE => "keeps every point",
    a_narrowing_that_can_rise: NARROWING_REPLACES => "narrowing lowers",
}
