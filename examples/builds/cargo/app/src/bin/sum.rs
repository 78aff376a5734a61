//! Prints the sum of its last eight arguments.

fn main() {
    let mut ring = ring::Ring::default();
    for word in std::env::args().skip(1) {
        ring.push(word.parse().unwrap_or(0));
    }
    println!("{}", ring.sum());
}
