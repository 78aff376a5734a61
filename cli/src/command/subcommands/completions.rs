//! `tarski completions`

use crate::command::failure::Result;
use crate::command::{definition, name, output};

/// Print a script that completes this command in a shell
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  tarski completions bash > ~/.local/share/bash-completion/completions/tarski")]
pub struct Completions {
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> Result {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut definition(), name(), &mut script);
        output::to_stdout(&script)
    }
}
