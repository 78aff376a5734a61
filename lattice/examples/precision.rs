//! Prints how often each operation of the built-in domains gives the best result at 4 bits.
//!
//! An argument sets the most pairs of elements to try for each operation.

use tarski_lattice::laws::{Operations, Precision};
use tarski_lattice::{Congruence, Int, IntDomain, Integers, KnownBits, PotentialValues, Range};

fn measure<D: IntDomain>(max_pairs: usize) -> (&'static str, Precision) {
    (D::NAME, Operations::<D>::new(4).max_pairs(max_pairs).without_monotonicity().check())
}

fn main() -> Result<(), std::num::ParseIntError> {
    let max_pairs = std::env::args().nth(1).map_or(Ok(20_000), |count| count.parse())?;
    let columns = [
        measure::<Range>(max_pairs),
        measure::<KnownBits>(max_pairs),
        measure::<Congruence>(max_pairs),
        measure::<PotentialValues<Int>>(max_pairs),
        measure::<Integers>(max_pairs),
    ];
    let heading = |(name, precision): &(&str, Precision)| {
        format!("{name} ({})", if precision.is_exhaustive { "all" } else { "sampled" })
    };
    println!("| Operation | {} |", columns.each_ref().map(heading).join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len()));
    for (row, score) in columns[0].1.scores.iter().enumerate() {
        let cells = columns.each_ref().map(|(_, precision)| precision.scores[row].to_string());
        println!("| `{}` | {} |", score.operation, cells.join(" | "));
    }
    Ok(())
}
