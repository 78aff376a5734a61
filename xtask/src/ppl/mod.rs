//! Holds the relational domains against the Parma Polyhedra Library, one operation at a time.
//!
//! The library computes over the rationals, and the domains round to integers. So a result is sound
//! if it loses no integer point of the library's, and best if it is no larger than the library's in
//! any direction that the domain can state.

mod library;
mod oracle;

use anyhow::{Context, Result};
use fastrand::Rng;
use tarski_lattice::relational::{
    Bounds, Comparison, Constraint, Equalities, Linear, Octagons, Polyhedra, RelationalDomain, Var,
    WithEqualities, Zones,
};

use self::library::Ppl;
use self::oracle::{Exact, Form};
use crate::process::tally;

const VARIABLES: u32 = 4;
/// Holds the old value of a variable that is assigned or forgotten.
const OLD: Var = Var(VARIABLES);
const STEPS: usize = 12;

pub fn run(count: u64) -> Result<()> {
    let ppl = Ppl::load(VARIABLES as usize + 1)?;
    let mut results = Vec::new();
    for seed in 0..count {
        results.extend([
            program::<Zones>(&ppl, seed, Form::Differences),
            program::<Octagons>(&ppl, seed, Form::Sums),
            program::<Equalities>(&ppl, seed, Form::Equalities),
            program::<Polyhedra>(&ppl, seed, Form::Any),
            program::<WithEqualities<Zones>>(&ppl, seed, Form::Product),
            program::<WithEqualities<Octagons>>(&ppl, seed, Form::Product),
        ]);
    }
    tally("programs over relations", results)
}

fn program<D: RelationalDomain>(ppl: &Ppl, seed: u64, form: Form) -> Result<()> {
    let mut rng = Rng::with_seed(seed);
    let [mut current, mut other] = [start::<D>(&mut rng), start(&mut rng)];
    for _ in 0..STEPS {
        if rng.u32(0..4) == 0 {
            std::mem::swap(&mut current, &mut other);
        }
        if current.is_bottom() {
            current = start(&mut rng);
        }
        let before = current.clone();
        let (name, exact) = step(&mut rng, &mut current, &other, form);
        let probes = [(); 3].map(|()| linear(&mut rng));
        let outcome = exact.check(ppl, &current, form);
        outcome.and_then(|()| oracle::check_answers(ppl, &current, &other, &probes)).with_context(|| {
            let domain = std::any::type_name::<D>();
            format!("{domain}, seed {seed}: {name} on {before:?} gives {current:?} (the other is {other:?})")
        })?;
    }
    Ok(())
}

/// Applies a random operation, and gives its name and what it should give.
fn step<D: RelationalDomain>(
    rng: &mut Rng,
    current: &mut D,
    other: &D,
    form: Form,
) -> (String, Exact) {
    let (own, var) = (current.constraints(), Var(rng.u32(0..VARIABLES)));
    let to_old = |read| if read == var { OLD } else { read };
    let moved = own.iter().filter_map(|constraint| constraint.renamed(to_old));
    let (name, pieces, best) = match rng.u32(0..12) {
        0..3 => {
            let value = linear(rng);
            current.assign(var, &value);
            let defined = value.renamed(to_old).and_then(|value| Constraint::equal(var, value));
            (format!("{var} := {value}"), vec![moved.chain(defined).collect()], true)
        }
        3..7 => {
            let constraint = constraint(rng);
            current.assume(&constraint);
            let (name, best) = (format!("assume {constraint}"), form.states(&constraint));
            (name, vec![[own, vec![constraint]].concat()], best)
        }
        7 => {
            current.forget(var);
            (format!("forget {var}"), vec![moved.collect()], true)
        }
        8 => {
            current.meet(other);
            ("meet".into(), vec![[own, other.constraints()].concat()], true)
        }
        9 => {
            current.widen(other);
            ("widen".into(), vec![own, other.constraints()], false)
        }
        _ => {
            current.join(other);
            ("join".into(), vec![own, other.constraints()], true)
        }
    };
    (name, Exact { pieces, best })
}

fn start<D: RelationalDomain>(rng: &mut Rng) -> D {
    let mut element = D::top(());
    for var in (0..VARIABLES).map(Var) {
        let lower = rng.i128(-4..=3);
        let upper = lower + [0, 0, 1, 3, 6][rng.usize(0..5)];
        let bounds = Bounds {
            lower: (rng.u32(0..6) != 0).then_some(lower),
            upper: (rng.u32(0..4) != 0).then_some(upper),
        };
        element.assume_within(var, bounds);
    }
    element
}

fn linear(rng: &mut Rng) -> Linear {
    let mut variables: Vec<_> = (0..VARIABLES).map(Var).collect();
    rng.shuffle(&mut variables);
    variables.truncate([1, 2, 2, 2, 3, 4][rng.usize(0..6)]);
    let constant = Linear::from(rng.i128(-5..=5));
    let factors = [1, -1, 1, -1, 1, -1, 2, -3];
    variables.into_iter().fold(constant, |sum, var| sum + factors[rng.usize(0..8)] * var)
}

fn constraint(rng: &mut Rng) -> Constraint {
    let comparison = if rng.u32(0..5) == 0 { Comparison::Equal } else { Comparison::AtMost };
    Constraint::new(linear(rng), comparison)
}
