//! Tests of the library and the command.

mod analyze;
mod assume;
mod cases;
mod command;
mod embedding;
mod errors;
mod filecheck;
mod json;
mod names;
mod rewrite;
