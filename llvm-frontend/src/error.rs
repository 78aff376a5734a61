//! What can go wrong, and what to do about it.

use std::io;
use std::path::PathBuf;

use crate::llvm::version::{NEWEST, OLDEST};

/// Why a module could not be read, changed or written. It prints the cause; [`help`](Self::help)
/// gives the remedy. Names and messages quote the input as it is, control characters included.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`name` is the input, and the other fields appear in the message")]
pub enum Error {
    /// No libLLVM of the right version could be loaded.
    #[error("no usable libLLVM {}: {reason}", wanted(need.as_ref()))]
    #[non_exhaustive]
    NoLibrary {
        reason: String,
        /// The one version that would do, and what needs it.
        #[doc(hidden)]
        need: Option<(u32, String)>,
    },
    /// The list of inputs is empty.
    #[error("no input was given")]
    NoInput,
    /// A file could not be read.
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    /// A file could not be written. What was there before is unchanged.
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    /// An input holds nothing.
    #[error("{name} is empty")]
    #[non_exhaustive]
    Empty { name: String },
    /// An input is beyond a limit of size or nesting.
    #[error("{name} is beyond the limit of {limit}")]
    #[non_exhaustive]
    TooLarge { name: String, limit: String },
    /// An input is text in another language.
    #[error("{name} is source code or other text, not LLVM IR")]
    #[non_exhaustive]
    SourceCode { name: String },
    /// An input is of no known kind.
    #[error("{name} is not LLVM IR, bitcode, an object file or an archive")]
    #[non_exhaustive]
    UnknownFormat { name: String },
    /// An object file or archive holds only machine code.
    #[error("{name} is {kind} with no LLVM bitcode in it")]
    #[non_exhaustive]
    NoBitcode { name: String, kind: &'static str },
    /// An archive only names its members.
    #[error("{name} is a thin archive, which does not hold its members")]
    #[non_exhaustive]
    ThinArchive { name: String },
    /// Bitcode, an object file or an archive cannot be decoded.
    #[error("{name} is cut off or corrupt: {reason}")]
    #[non_exhaustive]
    Corrupt { name: String, reason: String },
    /// Bitcode uses something that only a later LLVM knows.
    #[error("{name} is bitcode from LLVM {version}, which is newer than LLVM {}", before(*version))]
    #[non_exhaustive]
    NewerBitcode { name: String, version: u32 },
    /// Textual IR does not parse. The message starts with the name, line and column.
    #[error("invalid IR: {message}")]
    #[non_exhaustive]
    Syntax { message: String },
    /// An input breaks the rules of LLVM's verifier.
    #[error("{name} is invalid IR: {message}")]
    #[non_exhaustive]
    Invalid { name: String, message: String },
    /// An input does not go together with those before it.
    #[error("cannot link {name}: {message}")]
    #[non_exhaustive]
    Link { name: String, message: String },
    /// Edits or facts were given for a module that was not lowered since it last changed.
    #[error("the module has not been lowered since it last changed")]
    NotLowered,
    /// A change left the module invalid. It must not be used further.
    #[error("{action} left the module invalid: {message}")]
    #[non_exhaustive]
    Broken { action: &'static str, message: String },
    /// Textual IR that names a later LLVM as its producer does not parse or verify.
    #[error("{name} is IR from LLVM {version}, which is newer than LLVM {}: {message}", before(*version))]
    #[non_exhaustive]
    NewerText { name: String, version: u32, message: String },
}

fn wanted(need: Option<&(u32, String)>) -> String {
    match need {
        Some((major, user)) => format!("{major}, which {user} needs"),
        None => format!("{OLDEST} or {NEWEST}"),
    }
}

/// The latest supported version that is older than `version`.
fn before(version: u32) -> u32 {
    version.saturating_sub(1).min(NEWEST)
}

impl Error {
    /// What the user can do about it.
    pub fn help(&self) -> Option<String> {
        let help = match self {
            Self::NoLibrary { reason, .. } if reason.contains("failed to map segment") => {
                "libLLVM was found, but there was no memory to load it in: allow the process more"
            }
            Self::NoLibrary { need: Some((major, _)), .. } if *major > OLDEST => {
                return Some(format!(
                    "install LLVM {major}, and put its clang on the path; \
                     TARSKI_LIBLLVM can name the library's file"
                ));
            }
            Self::NoLibrary { .. } => {
                return Some(format!(
                    "run `rustup toolchain install {}`, which ships libLLVM {OLDEST}, or install that; \
                     TARSKI_LIBLLVM can name the library's file",
                    env!("CARGO_PKG_RUST_VERSION")
                ));
            }
            Self::NewerBitcode { version, .. } | Self::NewerText { version, .. }
                if *version <= NEWEST =>
            {
                return Some(format!("read it with libLLVM {version}"));
            }
            Self::NewerBitcode { .. } | Self::NewerText { .. } => {
                return Some(format!("compile with a compiler built on LLVM {NEWEST} or older"));
            }
            Self::Syntax { .. } | Self::Invalid { .. } => {
                return Some(format!(
                    "the input must be whole, valid IR of LLVM {OLDEST}, or of {NEWEST} if that is installed; \
                     from an older LLVM, give bitcode"
                ));
            }
            Self::NoInput => "name at least one .ll or .bc file",
            Self::Read { .. } => "check that the path names a file that you may read",
            Self::Write { .. } => "check that the folder exists, may be written to, and has room",
            Self::Empty { .. } | Self::Corrupt { .. } => {
                "make the file again, and check that the compiler or the copy finished"
            }
            Self::TooLarge { .. } => "split the program, or flatten its types and constants",
            Self::SourceCode { .. } | Self::UnknownFormat { .. } => {
                "compile to bitcode first: `clang -O1 -g -c -emit-llvm`, or `rustc --emit=llvm-bc`"
            }
            Self::NoBitcode { .. } => "compile with -flto or -emit-llvm",
            Self::ThinArchive { .. } => "give the members as inputs; `ar t` lists them",
            Self::Link { .. } => "give each input once, and only inputs of one program",
            Self::NotLowered => "call `Module::lower`, and analyse the program that it gives",
            Self::Broken { .. } => "this is a bug in Tarski; please report it with the input",
        };
        Some(help.to_owned())
    }
}

/// The start of a message from LLVM, which may quote any amount of the input.
pub(crate) fn excerpt(message: &str) -> String {
    const LINES: usize = 4;
    const COLUMNS: usize = 300;
    let shorten = |line: &str| match line.char_indices().nth(COLUMNS) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.to_owned(),
    };
    message.trim_end().lines().take(LINES).map(shorten).collect::<Vec<_>>().join("\n")
}
