//! The part of an [`Analysis`](crate::Analysis) that deductions see.

use std::sync::Arc;

use crate::oracle::AnyOracle;
use crate::program_oracle::AnyProgramOracle;
use crate::values::{Instance, Product, Standard};

/// The choices that change what is deduced.
#[derive(Clone, Debug)]
pub(crate) struct Settings {
    pub context: usize,
    pub max_values: usize,
    /// The names that are called from outside, if the program is whole.
    pub exports: Option<Vec<Vec<u8>>>,
    /// Whether facts need only hold of the rewritten program.
    pub is_for_rewrite: bool,
    /// Whether facts must also hold of a run that has undefined behaviour later, up to that point.
    pub is_checking: bool,
    /// Whether only some functions are asked about.
    pub is_focused: bool,
    /// The instances of the value analysis, the standard one first.
    pub instances: Vec<Instance>,
    pub oracles: Vec<Arc<dyn AnyOracle>>,
    pub program_oracles: Vec<Arc<dyn AnyProgramOracle>>,
}

impl Default for Settings {
    fn default() -> Self {
        let instances = vec![Instance::new::<Standard>(Product::default())];
        Self {
            context: 0,
            max_values: 8,
            exports: None,
            is_for_rewrite: false,
            is_checking: false,
            is_focused: false,
            oracles: Vec::new(),
            program_oracles: Vec::new(),
            instances,
        }
    }
}
