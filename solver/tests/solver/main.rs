//! The solver, tested on equation systems against a sequential reference solver.

mod divergence;
mod equations;
mod explanations;
mod faults;
mod fixpoints;
mod generate;
mod incremental;
mod positions;
mod scenarios;
