//! The tests of the relational domains.

mod faults;
mod laws;
mod limits;
mod loops;
mod operations;
mod text;
mod vocabulary;
