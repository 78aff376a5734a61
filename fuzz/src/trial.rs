//! One program, one way to analyse it, and a few runs.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use tarski_domains::Analysis;
use tarski_ir::{Edits, Fact, Program, ProgramIds};
use tarski_lattice::{FloatIntervals, IntDomain};
use tarski_llvm::Module;
use tarski_solver::Contexts;

use crate::check::Runs;
use crate::choices::Choices;
use crate::generate::generate;
use crate::magnitude::Magnitude;
use crate::promise::Membership;
use crate::run::{EXPORT_PREFIX, World, initialized_range};
use crate::{Tally, Violation};

/// The domains that [`Trial::check`] runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "command", derive(clap::ValueEnum))]
#[non_exhaustive]
pub enum Domains {
    /// Only the built-in one.
    BuiltIn,
    /// Float intervals and a small domain of integers, in a product with the built-in one.
    Product,
    /// Those two, in place of the built-in one.
    Alone,
}

/// A module, with the options to analyse it under and the runs to hold the result against.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trial {
    /// The module, as LLVM text.
    pub text: String,
    /// How many call sites a context holds.
    pub context: usize,
    /// Whether it is a whole program. Its exports are then the names that start with `export`.
    pub is_whole_program: bool,
    /// The budget, if the solver is to stop early.
    pub budget: Option<u64>,
    /// The size of the largest set of values, if not the default.
    pub max_values: Option<usize>,
    /// How often the oracles are asked, if not the default.
    pub rounds: Option<usize>,
    /// The domains that [`check`](Self::check) runs.
    pub domains: Domains,
    /// Whether the analysis is [deep](Analysis::deep).
    pub is_deep: bool,
    /// Decides what the world outside does in each run.
    pub seed: u64,
    /// How many times the program is run.
    pub runs: u64,
}

pub(crate) fn parse(text: &str) -> Result<Module, Violation> {
    Module::parse("trial.ll", text.as_bytes()).map_err(|error| Violation::new("parse", error))
}

/// Turns a panic into a violation.
pub(crate) fn guarded(steps: impl FnOnce() -> Result<(), Violation>) -> Result<(), Violation> {
    catch_unwind(AssertUnwindSafe(steps)).unwrap_or_else(|payload| {
        let message = payload
            .downcast_ref::<String>()
            .map(String::as_str)
            .or_else(|| payload.downcast_ref::<&str>().copied());
        Err(Violation::new("panic", message.unwrap_or("with no message")))
    })
}

impl Trial {
    /// A trial of a given module, with default options and many runs.
    pub fn new(text: impl Into<String>) -> Self {
        Self {
            text: text.into(),
            context: 0,
            is_whole_program: false,
            budget: None,
            max_values: None,
            rounds: None,
            domains: Domains::BuiltIn,
            is_deep: false,
            seed: 0,
            runs: 64,
        }
    }

    /// This trial with and without each of: contexts, the whole program, the product, and a deep run.
    pub fn variants(&self) -> impl Iterator<Item = Self> {
        (0..16).map(|bits| Self {
            is_deep: self.is_deep || bits & 8 != 0,
            context: bits & 1,
            is_whole_program: bits & 2 != 0,
            domains: if bits & 4 == 0 { self.domains } else { Domains::Product },
            ..self.clone()
        })
    }

    /// A generated module, with options that follow from the seed too. Another release may
    /// make another of the same seed, so keep a failure by its [`text`](Self::text).
    pub fn from_seed(seed: u64) -> Self {
        Self::generated(&mut Choices::seeded(seed))
    }

    /// As [`from_seed`](Self::from_seed), with one byte for each decision, for a coverage-guided fuzzer.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        Self::generated(&mut Choices::scripted(bytes))
    }

    fn generated(choices: &mut Choices) -> Self {
        let options = Self {
            context: choices.pick(&[0, 0, 0, 1, 1, 2]),
            is_whole_program: choices.one_in(4),
            is_deep: choices.one_in(2),
            budget: choices.one_in(8).then(|| 1 << choices.below(10)),
            max_values: choices.one_in(6).then(|| choices.pick(&[1, 2, 3, 16])),
            ..match choices.below(16) {
                11 => Self { rounds: Some(0), ..Self::new("") },
                12 => Self { rounds: Some(1), ..Self::new("") },
                13 | 14 => Self { domains: Domains::Product, ..Self::new("") },
                15 => Self { domains: Domains::Alone, ..Self::new("") },
                _ => Self::new(""),
            }
        };
        let seed = choices.below(256) as u64;
        let (text, runs) = generate(choices);
        Self { text, seed, runs, ..options }
    }

    /// Analyses the module, checks every fact in every run, and checks that the rewritten module
    /// refines it. What was tested is added to `tally`.
    pub fn check(&self, tally: &mut Tally) -> Result<(), Violation> {
        self.check_analysis(&self.analysis(), tally)
    }

    pub(crate) fn analysis(&self) -> Analysis {
        let product =
            || Analysis::standard().with_integers::<Magnitude>().with_floats::<FloatIntervals>();
        let analysis = match self.domains {
            Domains::BuiltIn => Analysis::standard(),
            Domains::Product => product(),
            Domains::Alone => product().alone(true),
        };
        if self.is_deep { analysis.deep() } else { analysis }
    }

    /// As [`check`](Self::check), with a domain of your own beside the standard ones. Each integer
    /// must be [contained](IntDomain::contains) in what the domain says of it.
    pub fn check_with<D: IntDomain>(&self, tally: &mut Tally) -> Result<(), Violation> {
        self.check_analysis(&Analysis::standard().with_values::<D>(), tally)
    }

    /// Checks facts and edits that come from elsewhere. `claim` gets the module as a program, and
    /// may add contexts for its facts.
    #[doc(hidden)] // Not part of the API.
    pub fn check_claims(
        &self,
        claim: impl FnOnce(&Program, &mut Contexts<ProgramIds>) -> (Vec<Fact>, Edits),
        tally: &mut Tally,
    ) -> Result<(), Violation> {
        let mut module = parse(&self.text)?;
        let (program, mut contexts) = (module.lower(), Contexts::default());
        let (facts, edits) = claim(&program, &mut contexts);
        tally.programs += 1;
        let witnesses = self.plan(&program).check_facts(&facts, &contexts, |_| None, tally)?;
        self.plan(&program).check_rewrite(&mut module, &edits, &witnesses, tally)
    }

    pub(crate) fn plan<'a>(&self, original: &'a Program) -> Runs<'a> {
        Runs {
            seed: self.seed,
            count: self.runs,
            world: World {
                original,
                is_whole_program: self.is_whole_program,
                initialized: initialized_range(&self.text),
                is_strict: false,
                failing: None,
            },
        }
    }

    pub(crate) fn configure(&self, analysis: Analysis, program: &Program) -> Analysis {
        let mut analysis = analysis.check(true).context(self.context);
        if self.is_whole_program {
            let functions = program.functions().map(|id| &program.function(id).name);
            let names = functions.chain(program.globals().map(|id| &program.global(id).name));
            analysis = analysis.whole_program(names.filter(|name| name.starts_with(EXPORT_PREFIX)));
        }
        if let Some(budget) = self.budget {
            analysis = analysis.budget(budget);
        }
        if let Some(max_values) = self.max_values {
            analysis = analysis.max_values(max_values);
        }
        if let Some(rounds) = self.rounds {
            analysis = analysis.rounds(rounds);
        }
        analysis
    }

    /// As [`check`](Self::check), with any domains and oracles, under the trial's other options.
    ///
    /// An element of a domain must contain each integer or float that a run gives, and its
    /// [`address`](tarski_domains::PointerDomain::address) each pointer. An oracle is judged by the
    /// facts and rewrites that follow from it. A custom claim of a deduction cannot be judged, and is
    /// a violation unless [`Analysis::only`] leaves it out. The edits are checked with and without
    /// [`Analysis::for_rewrite`], so leave that off.
    pub fn check_analysis(&self, analysis: &Analysis, tally: &mut Tally) -> Result<(), Violation> {
        tally.programs += 1;
        let steps = || {
            let mut module = parse(&self.text)?;
            let program = Arc::new(module.lower());
            let solve = |analysis| {
                let solution = self.configure(analysis, &program).run(program.clone());
                solution.map_err(|error| Violation::new("analysis", error))
            };
            let solution = solve(analysis.clone())?;
            let membership = |fact: &Fact| Some(Box::new(solution.membership(fact)?) as Membership);
            let witnesses = self.plan(&program).check_facts(
                &solution.facts(),
                solution.contexts(),
                membership,
                tally,
            )?;
            let (plan, edits) = (self.plan(&program), solution.edits());
            plan.check_rewrite(&mut module, &edits, &witnesses, tally)?;
            // What `opt` applies may rest on facts that hold only of the rewritten module.
            let bolder = solve(analysis.clone().for_rewrite())?.edits();
            if bolder == edits {
                return Ok(());
            }
            let mut module = parse(&self.text)?;
            module.lower();
            plan.check_rewrite(&mut module, &bolder, &witnesses, &mut Tally::default())
        };
        guarded(steps)
    }

    /// A smaller trial for which `check` gives the same kind of violation, and that violation.
    /// `None` means that `check` passes this one.
    pub fn shrink(
        &self,
        check: impl Fn(&Self, &mut Tally) -> Result<(), Violation>,
    ) -> Option<(Self, Violation)> {
        let violation = |trial: &Self| check(trial, &mut Tally::default()).err();
        let kind = violation(self)?.kind;
        let fails = |trial: &Self| violation(trial).is_some_and(|it| it.kind == kind);
        let mut trial = self.clone();
        let plainer: [fn(&mut Self); 7] = [
            |it| it.runs = it.runs.max(16),
            |it| it.budget = None,
            |it| it.context = 0,
            |it| it.is_whole_program = false,
            |it| it.max_values = None,
            |it| it.rounds = None,
            |it| it.domains = Domains::BuiltIn,
        ];
        for change in plainer {
            let mut changed = trial.clone();
            change(&mut changed);
            if fails(&changed) {
                trial = changed;
            }
        }
        if kind != "parse" {
            trial.text = crate::shrink::shrink(&trial.text, |text| {
                fails(&Self { text: text.to_owned(), ..trial.clone() })
            });
        }
        violation(&trial).map(|violation| (trial, violation))
    }
}
