//! Tests of the library and the command.

mod analyze;
mod assume;
mod cases;
mod check;
mod command;
mod compare;
mod deep;
mod depths;
mod divergence;
mod embedding;
mod errors;
mod extending;
mod filecheck;
mod files;
mod floats;
mod flow;
mod flow_calls;
mod json;
mod names;
mod oracles;
mod pointers;
mod producers;
mod product;
mod released;
mod resources;
mod rewrite;
