//! Generates a program from the input, and holds its facts and its rewrite against runs.
#![no_main]

use tarski_fuzz::{Tally, Trial};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let trial = Trial::from_bytes(bytes);
    if let Err(violation) = trial.check(&mut Tally::default()) {
        panic!("{violation}\n{}", trial.text);
    }
});
