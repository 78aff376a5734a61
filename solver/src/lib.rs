//! A parallel, deterministic fixpoint solver for any IR.
