//! Which of two runs knows more of a value.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tarski_ir::{FloatFormat, FunctionId, Literal, Position, Program, TypeKind, Value};

use crate::values::{Abs, Product, ValueSet, is_within};
use crate::{Analysis, Error, Solution, Values};

/// How the members that two runs allow of a value are related.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Precision {
    /// The first run allows only some of those that the second does.
    First,
    /// The other way round.
    Second,
    /// They allow the same.
    Equal,
    /// Each allows one that the other does not.
    Incomparable,
    /// Their domains do not say enough of their elements to tell.
    Unknown,
}

/// Two runs on one program.
#[derive(Debug)]
pub struct Runs {
    solutions: [Solution; 2],
    times: [Duration; 2],
    domains: Product,
}

impl Runs {
    /// Runs one analysis and then the other.
    ///
    /// The domains of [`Analysis::with_values`] run in the product here, so that they are measured as
    /// any other. Do not rewrite by these solutions unless you trust those domains.
    pub fn new(program: Arc<Program>, analyses: [&Analysis; 2]) -> Result<Self, Error> {
        // The first run would otherwise pay for what the program works out on demand.
        for body in program.functions().filter_map(|function| program.function(function).body()) {
            body.cfg();
            body.users(body.first(tarski_ir::BlockId::ENTRY).into());
        }
        let mut times = [Duration::ZERO; 2];
        let mut run = |side: usize| {
            let analysis = analyses[side].clone().with_all_in_product().report_contexts(false);
            let start = Instant::now();
            let solution = analysis.run(program.clone());
            times[side] = start.elapsed();
            solution
        };
        let solutions = [run(0)?, run(1)?];
        let factors = solutions.iter().flat_map(|it| it.env.standard().product.factors.clone());
        let domains = Product { factors: factors.collect(), is_alone: false };
        Ok(Self { solutions, times, domains })
    }

    /// The solution of each.
    pub fn solutions(&self) -> &[Solution; 2] {
        &self.solutions
    }

    /// The wall time that each took.
    pub fn times(&self) -> [Duration; 2] {
        self.times
    }

    /// The functions that both solved.
    pub fn functions(&self) -> Vec<FunctionId> {
        let [first, second] = self.solutions.each_ref().map(|it| &it.functions);
        first.iter().copied().filter(|function| second.binary_search(function).is_ok()).collect()
    }

    /// What each knows of one of those [functions](Self::functions), for all its callers.
    pub fn values(&self, function: FunctionId) -> [Values<'_>; 2] {
        self.solutions.each_ref().map(|solution| solution.values(Position::function(function)))
    }

    /// Compares an integer, a float or a pointer where it is defined. Whether it may be undef or
    /// poison is left out.
    pub fn compare(&self, values: &[Values; 2], value: Value) -> Precision {
        let [first, second] = values.each_ref().map(|values| members(values, value));
        let ty = self.solutions[0].program().type_of(values[0].function(), value);
        let is_within = |side: usize, inner, outer| {
            is_within(&self.solutions[side].env, &self.domains, ty, inner, outer)
        };
        match (is_within(0, &first, &second), is_within(1, &second, &first)) {
            (Some(true), Some(true)) => Precision::Equal,
            (Some(true), Some(false)) => Precision::First,
            (Some(false), Some(true)) => Precision::Second,
            (Some(false), Some(false)) => Precision::Incomparable,
            _ => Precision::Unknown,
        }
    }

    /// What each allows of a value, for people.
    pub fn describe(&self, values: &[Values; 2], value: Value) -> [String; 2] {
        let program = self.solutions[0].program();
        let ty = &program.ty(program.type_of(values[0].function(), value)).kind;
        values.each_ref().map(|values| members(values, value)).map(|it| match (it.literal(), ty) {
            (Some(Literal::Float(bits)), TypeKind::Float(FloatFormat::Single)) => {
                format!("{:?}", f32::from_bits(bits as u32))
            }
            (Some(Literal::Float(bits)), _) => format!("{:?}", f64::from_bits(bits)),
            _ => it.to_string(),
        })
    }
}

/// What holds of a value for every choice of what an undef is, without its marks.
fn members(values: &Values, value: Value) -> Abs {
    let value = values.value(value);
    Abs::defined(value.certain().cloned().unwrap_or(ValueSet::Any)).with(value.components.clone())
}
