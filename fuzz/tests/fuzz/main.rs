//! The checker refuses what is false, and the analysis gives it nothing to refuse.

mod constructs;
mod extensions;
mod false_facts;
mod false_rewrites;
mod generated;
mod regressions;
mod verdicts;
