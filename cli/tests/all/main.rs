//! Tests of the library and the command.

mod analyze;
mod assume;
mod cases;
mod command;
mod depths;
mod divergence;
mod embedding;
mod errors;
mod extending;
mod filecheck;
mod files;
mod flow;
mod json;
mod names;
mod producers;
mod released;
mod resources;
mod rewrite;
