//! The tests of the crate, in one binary.

mod arithmetic;
mod broken_domains;
mod broken_floats;
mod broken_intervals;
mod broken_lattices;
mod combinators;
mod domains;
mod floats;
mod integers;
mod parity;
mod states;
