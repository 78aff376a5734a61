//! Times the relational domains on the state of a loop over variables of 64 bits.

use std::hint::black_box;
use std::time::Instant;

use tarski_lattice::relational::*;

const REPEATS: u32 = 20;

/// Microseconds for one call on a copy of `element`, in the fastest of several rounds.
fn time<D: Clone, T>(element: &D, operation: impl Fn(&mut D) -> T) -> String {
    let round = |_| {
        let start = Instant::now();
        (0..REPEATS).for_each(|_| drop(black_box(operation(&mut element.clone()))));
        start.elapsed() / REPEATS
    };
    format!("{:.1}", (0..10).map(round).min().unwrap_or_default().as_secs_f64() * 1e6)
}

/// Each six variables have `i < n` and `p == 4*i`, and all the `n` are at most the first.
fn state<D: RelationalDomain>(size: u32) -> D {
    let mut element = D::top(());
    (0..size).for_each(|var| element.assume_within(Var(var), Bounds::between(0, u64::MAX.into())));
    for first in (0..size).step_by(6) {
        let [i, n, p] = [0, 1, 2].map(|offset| Var(first + offset));
        let relations =
            [Constraint::less(i, n), Constraint::equal(p, 4 * i), Constraint::at_most(n, Var(1))];
        relations.iter().flatten().for_each(|relation| element.assume(relation));
    }
    element
}

fn rows<D: RelationalDomain>(name: &str) {
    let [i, n, p, other] = [0, 1, 2, 3].map(Var);
    for size in [4, 12, 30] {
        let old: D = state(size);
        let mut new = old.clone();
        new.assign_all(&[(i, i + 1), (p, p + 4)]);
        let mut both = old.clone();
        both.join(&new);
        let test = Constraint::less(other, i).expect("the numbers are small");
        let times = [
            time(&old, |element| element.assign(Var(size), &(n - i))),
            time(&old, |element| element.assume(&test)),
            time(&old, |element| element.forget(i)),
            time(&old, |element| element.bounds(&(p - 4 * n))),
            time(&old, |element| element.leq(&both)),
            time(&old, |element| element.join(&new)),
            time(&old, |element| element.widen(&both)),
        ];
        println!("| {name} | {size} | {} |", times.join(" | "));
    }
}

fn main() {
    println!("Microseconds for one operation:\n");
    println!("| Domain | Variables | assign | assume | forget | bounds | leq | join | widen |");
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    rows::<Zones>("Zones");
    rows::<Octagons>("Octagons");
    rows::<Equalities>("Equalities");
    rows::<WithEqualities<Zones>>("Zones with equalities");
    rows::<Polyhedra>("Polyhedra");
}
