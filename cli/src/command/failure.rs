//! What ends a command with status 1.

use crate::command::output;

/// The result of a step of a command.
pub type Result<T = ()> = std::result::Result<T, Failure>;

/// A cause and its remedy.
#[derive(Debug)]
pub struct Failure {
    cause: String,
    help: Option<String>,
}

impl Failure {
    pub fn new(cause: impl Into<String>, help: impl Into<String>) -> Self {
        Self { cause: cause.into(), help: Some(help.into()) }
    }

    /// The lines for standard error.
    pub fn message(&self) -> String {
        let help = self.help.iter().map(|help| output::labelled("  help", help));
        output::labelled("error", &self.cause) + &help.collect::<String>()
    }

    pub fn print(&self) {
        output::to_stderr(&self.message());
    }
}

impl<E: Into<crate::Error>> From<E> for Failure {
    fn from(error: E) -> Self {
        let error = error.into();
        Self { cause: error.to_string(), help: error.help() }
    }
}
