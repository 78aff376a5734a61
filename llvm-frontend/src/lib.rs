//! Reads, lowers, edits and writes LLVM modules for Tarski.
