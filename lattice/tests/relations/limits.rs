//! Large elements: what is kept past a limit is still true, and boxes stay small.

use tarski_lattice::relational::*;

use crate::text::for_each;

const WORD: Bounds = Bounds::between(0, u64::MAX as i128);

#[test]
fn many_bounded_variables_do_not_blow_up_a_join() {
    for_each!(Zones, Octagons, Polyhedra, WithEqualities<Zones> => {
        for most in [100, u64::MAX.into()] {
            let [mut first, second] = [0, 1].map(|round| {
                let mut element = D::from_constraints(&[]);
                (2..30).for_each(|var| element.assume_within(Var(var), Bounds::between(round, most)));
                element.assign_all(&[(Var(0), round.into()), (Var(1), round.into())]);
                element
            });
            tarski_lattice::Lattice::join(&mut first, &second);
            assert_eq!(first.bounds(&Var(29).into()), Bounds::between(0, most));
            assert_eq!(first.bounds(&(Var(0) - Var(1))), Bounds::exactly(0));
            assert_eq!(first.bounds(&(Var(0) - Var(29))).upper, Some(0));
        }
    });
}

#[test]
fn a_long_chain_loses_relations_but_keeps_bounds() {
    for_each!(Zones, Polyhedra => {
        let mut element = D::from_constraints(&[]);
        (0..70).for_each(|var| element.assume_within(Var(var), WORD));
        let links: Vec<_> = (1..70).flat_map(|var| Constraint::less(Var(var - 1), Var(var))).collect();
        element.assume_all(&links);
        assert!(element.entails(&Constraint::less(Var(0), Var(40)).unwrap()));
        assert!(!element.entails(&Constraint::less(Var(0), Var(69)).unwrap()));
        assert!(element.bounds(&Var(69).into()).is_within(WORD));
        let point = |var: Var| i128::from(var.0);
        assert!(element.constraints().iter().all(|one| one.holds(point) == Some(true)));
    });
}

#[test]
fn overflow_loses_a_constraint() {
    for_each!(Zones, Octagons, Equalities, Polyhedra, WithEqualities<Zones> => {
        let mut element = D::from_constraints(&[]);
        element.assign(Var(0), &(i128::MAX - 1).into());
        element.assign(Var(0), &(Var(0) + 5));
        let bounds = element.bounds(&Var(0).into());
        assert!(!bounds.is_empty() && bounds.upper.is_none(), "{bounds}");
    });
}

#[test]
fn equalities_stop_at_their_limit() {
    let mut element = Equalities::from_constraints(&[]);
    (0..300).for_each(|var| element.assign(Var(var), &7.into()));
    assert_eq!(element.constraints().len(), limits::EQUALITIES);
}
