//! Times the operations of `Integers` on the operands that programs mostly have.

use std::hint::black_box;
use std::time::Instant;

use tarski_lattice::BinaryOp::*;
use tarski_lattice::{CastOp, Flags, Int, IntDomain, Integers, Lattice, Predicate, WrappedRange};

const WIDTH: u32 = 32;
const REPEATS: u32 = 2000;

/// Nanoseconds for one call, in the fastest of several rounds.
fn time<T>(operation: impl Fn() -> T) -> u128 {
    let round = |_| {
        let start = Instant::now();
        (0..REPEATS).for_each(|_| drop(black_box(operation())));
        (start.elapsed() / REPEATS).as_nanos()
    };
    (0..20).map(round).min().unwrap_or_default()
}

fn main() {
    let int = |value| Int::new(WIDTH, value);
    let constant = |value| Integers::constant(int(value));
    let mut set = constant(1);
    set.join(&constant(4));
    set.join(&constant(9));
    let range = Integers::from_range(WrappedRange { first: int(0), last: int(99_999) });
    let operands = [constant(7), set, range, Integers::full(WIDTH)];
    let row = |name: &str, operation: &dyn Fn(&Integers, &Integers) -> Option<Integers>| {
        let right = constant(12);
        let times = operands.each_ref().map(|left| time(|| operation(black_box(left), &right)));
        println!("| `{name}` | {} |", times.map(|time| time.to_string()).join(" | "));
    };
    println!("An element takes {} bytes. Nanoseconds for `x op 12`:\n", size_of::<Integers>());
    println!("| Operation | Constant | Set of 3 | Range | Any |\n|---|--:|--:|--:|--:|");
    let (none, nsw) = (Flags::empty(), Flags::NSW);
    for (name, op, flags) in [
        ("add", Add, none),
        ("add nsw", Add, nsw),
        ("mul nsw", Mul, nsw),
        ("and", And, none),
        ("shl", Shl, none),
        ("lshr", LShr, none),
        ("urem", URem, none),
    ] {
        row(name, &|a, b| Some(Integers::binary(black_box(op), flags, WIDTH, a, b)));
    }
    row("sext", &|a, _| Some(Integers::cast(CastOp::SExt, none, WIDTH, 64, a)));
    for (name, test) in [("eq", Predicate::Eq), ("slt", Predicate::Slt)] {
        let compare = |a: &_, b: &_| black_box(Integers::compare(test, none, WIDTH, a, b));
        row(&format!("icmp {name}"), &|a, b| compare(a, b).and(None));
        row(&format!("refine not {name}"), &|a, b| Some(a.refine(test.negated(), WIDTH, b)));
    }
    row("join", &|a, b| {
        let mut joined = a.clone();
        joined.join(b);
        Some(joined)
    });
}
