//! Corpus checks and benchmarks.

fn main() {}
