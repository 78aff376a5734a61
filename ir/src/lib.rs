//! The immutable SSA program that Tarski analyses, with facts and edits as plain data.
