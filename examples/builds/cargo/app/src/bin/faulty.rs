//! Has two faults for `cargo tarski check` to find.

fn main() {
    match std::env::args().count() {
        1 => println!("{}", ring::mean(10, 0)),
        _ => println!("{}", 200_u8.checked_mul(2).expect("it fits")),
    }
}
