//! The options. They come from the environment, the one way that reaches a plugin in every host.

use std::num::NonZeroUsize;
use std::str::FromStr;
use std::{env, thread};

use tarski_domains::Analysis;

const VARIABLE: &str = "TARSKI_PLUGIN_OPTIONS";
const KNOWN: &str = "--no-deep, --context K, --budget UPDATES and --threads N";

#[derive(Default)]
pub struct Options {
    is_shallow: bool,
    context: usize,
    budget: Option<u64>,
    threads: Option<NonZeroUsize>,
    /// For the test of a panic. Only a debug build has the option.
    pub panics: bool,
}

impl Options {
    pub fn from_environment() -> Result<Self, String> {
        let text = env::var_os(VARIABLE).unwrap_or_default();
        Self::parse(&text.to_string_lossy()).map_err(|cause| format!("{VARIABLE}: {cause}"))
    }

    fn parse(text: &str) -> Result<Self, String> {
        let mut options = Self::default();
        let mut words = text.split_whitespace().flat_map(|word| word.splitn(2, '='));
        while let Some(word) = words.next() {
            match word {
                "--no-deep" => options.is_shallow = true,
                "--context" => options.context = number(word, words.next())?,
                "--budget" => options.budget = Some(number(word, words.next())?),
                "--threads" => options.threads = Some(number(word, words.next())?),
                "--panic" if cfg!(debug_assertions) => options.panics = true,
                _ => return Err(format!("there is no option `{word}`; the options are {KNOWN}")),
            }
        }
        Ok(options)
    }

    pub fn analysis(&self) -> Analysis {
        let mut analysis = Analysis::standard().for_rewrite().context(self.context);
        if !self.is_shallow {
            analysis = analysis.deep();
        }
        if let Some(updates) = self.budget {
            analysis = analysis.budget(updates);
        }
        analysis
    }

    /// Threads beyond the cores would only take turns.
    pub fn threads(&self, is_parallel: bool) -> usize {
        let cores = thread::available_parallelism().map_or(1, usize::from);
        self.threads.map_or(if is_parallel { cores } else { 1 }, |most| cores.min(most.get()))
    }
}

fn number<T: FromStr>(option: &str, word: Option<&str>) -> Result<T, String> {
    let word = word.ok_or_else(|| format!("{option} needs a number"))?;
    word.parse().map_err(|_| format!("`{word}` is no value for {option}"))
}
