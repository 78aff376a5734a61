//! What the parts of a program are called.

mod describe;
mod expression;
mod lookup;
mod place;
mod spelling;
mod wording;

use std::fmt;
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use self::spelling::{demangle, escape};
use crate::ir::{
    ConstId, Constant, FunctionId, IrName, ProgramIds, Site, SourceLine, SourceMap, Symbol, Value,
    ValueKind, ValueSource,
};
use crate::solver::Contexts;
use crate::{Position, Program};

pub(crate) use lookup::unknown;
pub(crate) use spelling::demangle_within;
pub use spelling::printable;

/// Names the positions of a program, finds them by name, and words claims about them.
///
/// | Name | Position |
/// |---|---|
/// | `entry` | the function |
/// | `entry:return` | what it returns |
/// | `entry:keep` | a parameter or value, by its source variable |
/// | `entry:%5` | the same, by its name in the IR |
/// | `entry:arg#0`, `entry:#12` | a parameter or instruction, counted from zero |
/// | `entry:%5/call`, `entry:%5/return`, `entry:%5/0` | a call, its result, an operand |
/// | `clamp:x@entry:%5` | a position under a context, with the innermost call first |
/// | `@saved` | a global |
///
/// A name depends only on the functions that it mentions. Bytes other than letters, digits and
/// `_.$-` are written `\XX`. A function may also be given by its demangled name.
///
/// Methods that take a position or id panic if it is not of this program.
pub struct Names {
    program: Arc<Program>,
    sources: SourceMap,
    contexts: Contexts<ProgramIds>,
    functions: Vec<FunctionNames>,
}

impl fmt::Debug for Names {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Names").finish_non_exhaustive()
    }
}

/// What is worked out for a function when it is first named.
#[derive(Default)]
struct FunctionNames {
    demangled: OnceLock<String>,
    short: OnceLock<String>,
    /// What follows the colon, for each parameter and then each instruction.
    values: OnceLock<Vec<String>>,
}

/// A line of source. It prints as `file:line`.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct SourceLocation {
    /// The file, as its compiler named it.
    pub file: String,
    /// The line, counted from one.
    pub line: u32,
}

impl fmt::Display for SourceLocation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.line)
    }
}

impl Names {
    /// The names of a program, given its module's [source map](crate::Module::source_map).
    pub fn new(program: Arc<Program>, sources: SourceMap) -> Self {
        let functions = program.functions().map(|_| FunctionNames::default()).collect();
        Self { program, sources, contexts: Contexts::default(), functions }
    }

    /// Adds the [contexts](crate::Solution::contexts) of a run, so that positions may carry them.
    pub fn with_contexts(self, contexts: &Contexts<ProgramIds>) -> Self {
        Self { contexts: contexts.clone(), ..self }
    }

    /// The program.
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Its source map.
    pub fn source_map(&self) -> &SourceMap {
        &self.sources
    }

    /// The stable name of a position, which [`position`](Self::position) reads back.
    pub fn name(&self, position: Position) -> String {
        let mut name = match position {
            Position::Function(function, _) => self.symbol_name(Symbol::Function(function)),
            Position::Floating(None, ..) => self.member(position),
            _ => {
                let scope = position.scope().map(|it| self.symbol_name(Symbol::Function(it)));
                format!("{}:{}", scope.unwrap_or_default(), self.member(position))
            }
        };
        for site in self.calls(position) {
            name.push('@');
            name += &self.name(Position::floating(site.caller, site.call.into()));
        }
        name
    }

    /// The part of a position's name that tells it from others of its function, such as `keep`.
    pub(crate) fn member(&self, position: Position) -> String {
        let call = |site: Site| self.value_name(Some(site.caller), site.call.into());
        match position {
            Position::Function(..) => String::new(),
            Position::Return(..) => "return".into(),
            Position::Argument(function, index, _) => {
                self.value_name(Some(function), Value::argument(index))
            }
            Position::Floating(scope, value, _) if value.as_argument().is_some() => {
                self.value_name(scope, value) + "/value"
            }
            Position::Floating(None, value, _) => format!("@{}", self.global_name(value)),
            Position::Floating(scope, value, _) => self.value_name(scope, value),
            Position::CallSite(site) => call(site) + "/call",
            Position::CallSiteReturn(site) => call(site) + "/return",
            Position::CallSiteArgument(site, index) => format!("{}/{index}", call(site)),
        }
    }

    /// A function's name as its source spells it.
    pub fn demangled(&self, function: FunctionId) -> &str {
        self.functions[function.index()].demangled.get_or_init(|| {
            match &*self.program.function(function).name {
                [] => self.symbol_name(Symbol::Function(function)),
                name => demangle(name),
            }
        })
    }

    /// The source variable that holds the value at a position.
    pub fn variable(&self, position: Position) -> Option<&str> {
        let value = position.value(self.program())?;
        self.sources.value(position.scope()?, value)?.variable.as_deref()
    }

    /// Where a position's instruction was written, or its function if it is no instruction.
    pub fn location(&self, position: Position) -> Option<SourceLocation> {
        self.sources.line(position).map(|line| self.locate(line))
    }

    /// The calls of a position's context, innermost first.
    pub(crate) fn calls(&self, position: Position) -> impl Iterator<Item = Site> {
        self.contexts.sites(position.context())
    }

    fn locate(&self, line: SourceLine) -> SourceLocation {
        SourceLocation { file: self.sources.file(line).name.clone(), line: line.line }
    }

    fn symbol_name(&self, symbol: Symbol) -> String {
        let (name, unnamed, index) = match symbol {
            Symbol::Function(it) => (&self.program.function(it).name, "function", it.index()),
            Symbol::Global(it) => (&self.program.global(it).name, "global", it.index()),
        };
        if name.is_empty() { format!("{unnamed}#{index}") } else { escape(name) }
    }

    fn global_name(&self, value: Value) -> String {
        match value.as_const().map(|constant| self.program.constant(constant)) {
            Some(&Constant::Address(symbol, 0)) => self.symbol_name(symbol),
            _ => self.value_name(None, value),
        }
    }

    fn value_name(&self, scope: Option<FunctionId>, value: Value) -> String {
        let index = match (scope, value.kind()) {
            (Some(_), ValueKind::Argument(index)) => index as usize,
            (Some(function), ValueKind::Inst(inst)) => {
                self.program.function(function).parameters.len() + inst.index()
            }
            _ => return numbered(value),
        };
        scope.map(|function| self.value_names(function)[index].clone()).unwrap_or_default()
    }

    /// The parameters of a function, and then its instructions.
    fn values(&self, function: FunctionId) -> impl Iterator<Item = Value> {
        let function = self.program.function(function);
        let insts = function.body().into_iter().flat_map(|body| body.insts().map(Value::from));
        (0..function.parameters.len() as u32).map(Value::argument).chain(insts)
    }

    /// Every way to name a value, the most readable first. Only the last is sure to be its alone.
    fn spellings(&self, function: FunctionId, value: Value) -> impl Iterator<Item = String> {
        let source = self.sources.value(function, value);
        let variable = source.and_then(|source| source.variable.as_deref());
        let variable = variable.filter(|&name| !name.is_empty() && name != "return");
        let variable = variable.map(|name| escape(name.as_bytes()));
        variable.into_iter().chain(source.and_then(ir_name)).chain([numbered(value)])
    }

    /// A parameter keeps its variable's name when later values are assigned to that variable.
    fn value_names(&self, function: FunctionId) -> &[String] {
        self.functions[function.index()].values.get_or_init(|| {
            let mut claimants = FxHashMap::<String, [u32; 2]>::default();
            for value in self.values(function) {
                for spelling in self.spellings(function, value) {
                    claimants.entry(spelling).or_default()[value.as_inst().is_some() as usize] += 1;
                }
            }
            let choose = |value: Value| {
                let is_own = |spelling: &String| match claimants[spelling] {
                    [parameters, _] if value.as_inst().is_none() => parameters == 1,
                    counts => counts == [0, 1],
                };
                self.spellings(function, value).find(is_own).unwrap_or_default()
            };
            self.values(function).map(choose).collect()
        })
    }

    fn constants(&self) -> impl Iterator<Item = Value> {
        self.program.constants().map(<Value as From<ConstId>>::from)
    }
}

fn ir_name(source: &ValueSource) -> Option<String> {
    Some(match source.name.as_ref()? {
        IrName::Named(name) => format!("%{}", escape(name.as_bytes())),
        IrName::Numbered(number) => format!("%{number}"),
    })
}

fn numbered(value: Value) -> String {
    match value.kind() {
        ValueKind::Argument(index) => format!("arg#{index}"),
        ValueKind::Inst(inst) => format!("#{}", inst.index()),
        ValueKind::Const(constant) => format!("const#{}", constant.index()),
    }
}
