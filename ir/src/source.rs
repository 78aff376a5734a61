//! What a program's parts are called, and where they were written. No deduction reads this.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::declared::{SourceType, Variable};
use crate::{FunctionId, Position, Value, ValueKind};

/// Names and source lines for a [`Program`](crate::Program), by its ids.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SourceMap {
    /// The files that lines refer to.
    pub files: Vec<SourceFile>,
    /// One for each function.
    pub functions: Vec<FunctionSource>,
    /// The declarations of the globals, by their ids. Those at the end may be left out.
    #[doc(hidden)] // Not part of the API.
    pub globals: Vec<Option<Variable>>,
    /// The types that declarations refer to.
    #[doc(hidden)] // Not part of the API.
    pub types: Vec<SourceType>,
}

/// A file, as its compiler named it. Two are equal if their names and directories are.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct SourceFile {
    /// Its path, which may be relative.
    pub name: String,
    /// What a relative path starts from.
    pub directory: String,
    /// The MD5, SHA-1 or SHA-256 of what was compiled, in hexadecimal digits. There are several if
    /// linked modules differ in it, and none if the compiler gave none.
    #[doc(hidden)] // Not part of the API.
    pub checksums: Vec<String>,
}

impl PartialEq for SourceFile {
    fn eq(&self, other: &Self) -> bool {
        (&self.name, &self.directory) == (&other.name, &other.directory)
    }
}

impl Hash for SourceFile {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.name, &self.directory).hash(state);
    }
}

impl SourceFile {
    /// The file `name`, as seen from `directory`.
    pub fn new(name: impl Into<String>, directory: impl Into<String>) -> Self {
        Self { name: name.into(), directory: directory.into(), checksums: Vec::new() }
    }

    /// The directory and the name together.
    pub fn path(&self) -> PathBuf {
        Path::new(&self.directory).join(&self.name)
    }
}

/// A line of a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct SourceLine {
    /// An index into [`SourceMap::files`].
    pub file: u32,
    /// The line, counted from one.
    pub line: u32,
}

impl SourceLine {
    /// A line of the file with this index.
    pub fn new(file: u32, line: u32) -> Self {
        Self { file, line }
    }
}

/// What textual IR calls a value or block. It prints without the `%`, and without quotes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum IrName {
    /// Its name.
    Named(Box<str>),
    /// The number that the printer gives it for lack of a name.
    Numbered(u32),
}

impl fmt::Display for IrName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Named(name) => name.fmt(f),
            Self::Numbered(number) => number.fmt(f),
        }
    }
}

/// The names and lines of one function.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct FunctionSource {
    /// Where it is defined.
    pub line: Option<SourceLine>,
    /// One for each parameter.
    pub parameters: Vec<ValueSource>,
    /// One for each block.
    pub blocks: Vec<IrName>,
    /// One for each instruction.
    pub instructions: Vec<ValueSource>,
    /// The parameter that points to where the result is written, if there is one.
    #[doc(hidden)] // Not part of the API.
    pub result_parameter: Option<u32>,
}

/// The names and line of a parameter or instruction.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ValueSource {
    /// Its name in the IR. An instruction with no result has none.
    pub name: Option<IrName>,
    /// The source variable that it is the whole value of, or for a stack slot the home of.
    pub variable: Option<Arc<str>>,
    /// Where it was written. For inlined code that is in another function.
    pub line: Option<SourceLine>,
    /// For inlined code, the line of this function whose call it came from.
    pub inlined_at: Option<SourceLine>,
    /// Where on [`line`](Self::line) an instruction was written, in bytes and counted from one.
    pub column: Option<u32>,
    /// The same for [`inlined_at`](Self::inlined_at).
    pub inlined_at_column: Option<u32>,
    /// The variable that it is all of, a part of, or the address of.
    #[doc(hidden)] // Not part of the API.
    pub declared: Option<Box<Variable>>,
}

impl SourceMap {
    /// The names and lines of a function.
    pub fn function(&self, function: FunctionId) -> Option<&FunctionSource> {
        self.functions.get(function.index())
    }

    /// The names and line of a parameter or instruction. A constant has none.
    pub fn value(&self, function: FunctionId, value: Value) -> Option<&ValueSource> {
        let function = self.function(function)?;
        match value.kind() {
            ValueKind::Argument(index) => function.parameters.get(index as usize),
            ValueKind::Inst(inst) => function.instructions.get(inst.index()),
            ValueKind::Const(_) => None,
        }
    }

    /// The line of a position's instruction, or of its function if it is no instruction.
    pub fn line(&self, position: Position) -> Option<SourceLine> {
        let function = position.scope()?;
        match position {
            Position::Floating(_, value, _) => self.value(function, value)?.line,
            _ => match position.site() {
                Some(site) => self.value(function, site.call.into())?.line,
                None => self.function(function)?.line,
            },
        }
    }

    /// The file that a line of this map is in.
    pub fn file(&self, line: SourceLine) -> &SourceFile {
        &self.files[line.file as usize]
    }
}
