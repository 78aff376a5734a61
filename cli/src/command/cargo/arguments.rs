//! The command line of `cargo tarski`. What Tarski does not know is Cargo's.

use std::ffi::{OsStr, OsString};

use clap::{Arg, ArgAction, ArgMatches, Command};

use crate::command::definition;

const EXAMPLES: &str = "\
Examples:
  cargo tarski run --bin app -- input.txt
  cargo tarski check --workspace --unknown
  cargo tarski analyze --lib --function 'parse*'";
const OTHERS: &str =
    "All other options are Cargo's, such as -p, --bin, --lib, --features and --profile.";

#[derive(Clone, Copy, PartialEq)]
pub enum Verb {
    Build,
    Run,
    Check,
    Analyze,
    Report,
}

/// Each with its name, the subcommand of `tarski` whose options it takes, and what it does.
const VERBS: [(Verb, &str, &str, &str); 5] = [
    (
        Verb::Build,
        "build",
        "link",
        "Build in release mode, and rewrite each whole program as it is linked",
    ),
    (Verb::Run, "run", "link", "Build in the same way, and run a program"),
    (Verb::Check, "check", "check", "Prove that your crates cannot fail, or show where they do"),
    (Verb::Analyze, "analyze", "analyze", "Print the facts about your crates"),
    (Verb::Report, "report", "report", "Write a page for each program, with its code and facts"),
];

pub struct Arguments {
    pub verb: Verb,
    /// The subcommand of `tarski` that does the work.
    pub subcommand: &'static str,
    /// Tarski's options.
    pub matches: ArgMatches,
    pub cargo: Vec<OsString>,
    /// `--` and what follows it, for the program that is run.
    pub trailing: Vec<OsString>,
    /// The same options, each as its id and one word.
    own: Vec<(String, OsString)>,
}

impl Arguments {
    /// Ends the process on a mistake, or after `--help`.
    pub fn parse(words: &[OsString]) -> Self {
        let mut command = command();
        let Some(&(verb, name, subcommand, _)) =
            words.first().and_then(|word| VERBS.iter().find(|it| word == it.1))
        else {
            command.get_matches_from(words);
            unreachable!("a subcommand is required");
        };
        let end = words.iter().position(|word| word == "--").unwrap_or(words.len());
        command.build();
        let known = command.find_subcommand(name).expect("each verb is a subcommand");
        let (own, cargo) = split(known, &words[1..end]);
        let given = [name.into()].into_iter().chain(own.iter().map(|it| it.1.clone()));
        let (_, matches) =
            command.get_matches_from(given).remove_subcommand().expect("it was given");
        Self { verb, subcommand, matches, cargo, trailing: words[end..].to_vec(), own }
    }

    /// Whether an option of Tarski's is given, by its id.
    pub fn has(&self, id: &str) -> bool {
        self.own.iter().any(|it| it.0 == id)
    }

    /// Tarski's options, without the ones with these ids.
    pub fn own_except(&self, ids: &[&str]) -> Vec<OsString> {
        self.own.iter().filter(|it| !ids.contains(&&*it.0)).map(|it| it.1.clone()).collect()
    }

    /// The values of one of Cargo's options.
    pub fn cargo_values(&self, option: &str) -> Vec<&OsStr> {
        let value = |(at, word): (usize, &'_ OsString)| match word.to_str()?.strip_prefix(option)? {
            "" => self.cargo.get(at + 1).map(OsString::as_os_str),
            _ => Some(self.cargo[at].to_str()?[option.len()..].strip_prefix('=')?.as_ref()),
        };
        self.cargo.iter().enumerate().filter_map(value).collect()
    }

    /// Cargo's options, without one that has a value.
    pub fn cargo_except(&self, option: &str) -> impl Iterator<Item = &OsString> {
        let is_kept = move |&(at, word): &(usize, &OsString)| {
            word.to_string_lossy().split('=').next() != Some(option)
                && (at == 0 || self.cargo[at - 1] != option)
        };
        self.cargo.iter().enumerate().filter(is_kept).map(|(_, word)| word)
    }

    /// The profile that Cargo's options choose, if they do.
    pub fn profile(&self) -> Option<String> {
        // Short flags may be joined, as in `-vr`.
        let is_release = |word: &str| {
            let flags = word.strip_prefix('-').unwrap_or_default();
            word == "--release" || flags.trim_start_matches(['v', 'q']).starts_with('r')
        };
        let named =
            self.cargo_values("--profile").pop().map(|it| it.to_string_lossy().into_owned());
        named.or_else(|| {
            self.cargo.iter().any(|it| is_release(&it.to_string_lossy())).then(|| "release".into())
        })
    }
}

fn command() -> Command {
    let tarski = definition();
    let subcommand = |&(verb, name, like, about): &(Verb, &'static str, &str, &'static str)| {
        let like = tarski.find_subcommand(like).expect("it is one of tarski's");
        // Cargo's `-p` takes the place of the database, as its crates take that of the inputs.
        let options =
            like.get_arguments().filter(|it| !it.is_positional() && it.get_id() != "database");
        let command = Command::new(name).about(about).after_help(OTHERS).args(options);
        let no_deep =
            Arg::new("no_deep").long("no-deep").action(ArgAction::SetTrue).conflicts_with("deep");
        let no_deep = no_deep.help("Leave out relations and the heap, which takes less time");
        let command = command.mut_arg("deep", |deep| deep.hide(true));
        match verb {
            Verb::Analyze => command.arg(no_deep),
            Verb::Report => command.arg(no_deep.conflicts_with("check")).mut_arg("output", |it| {
                it.required(false)
                    .help("The file to write [default: target/tarski/report/NAME.html]")
            }),
            _ => command,
        }
    };
    Command::new("cargo-tarski")
        .bin_name("cargo tarski")
        .no_binary_name(true)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Checks, analyses and optimises a Cargo project with Tarski")
        .after_help(EXAMPLES)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .subcommands(VERBS.iter().map(subcommand))
}

/// The options that `known` has, and the other words.
fn split(known: &Command, words: &[OsString]) -> (Vec<(String, OsString)>, Vec<OsString>) {
    let (mut own, mut others, mut words) = (Vec::new(), Vec::new(), words.iter());
    while let Some(word) = words.next() {
        let text = word.to_string_lossy();
        let found = known.get_arguments().find_map(|it| {
            let long = it.get_long().and_then(|long| text.strip_prefix("--")?.strip_prefix(long));
            let long = long.filter(|rest| rest.is_empty() || rest.starts_with('='));
            let short =
                it.get_short().and_then(|short| text.strip_prefix('-')?.strip_prefix(short));
            Some((it, long.or(short)?))
        });
        let Some((option, rest)) = found else {
            others.push(word.clone());
            continue;
        };
        let mut word = word.clone();
        if rest.is_empty()
            && option.get_action().takes_values()
            && let Some(value) = words.next()
        {
            word.extend(["=".as_ref(), &**value]);
        }
        own.push((option.get_id().to_string(), word));
    }
    (own, others)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(line: &str) -> Arguments {
        Arguments::parse(&line.split(' ').map(Into::into).collect::<Vec<_>>())
    }

    #[test]
    fn each_option_goes_to_the_program_that_knows_it() {
        let check = parse(
            "check -p app --only bounds --all-targets --unknown --format=json --target-dir t",
        );
        assert_eq!(check.own_except(&["unknown"]), ["--only=bounds", "--format=json"]);
        assert_eq!(
            check.cargo_except("--target-dir").collect::<Vec<_>>(),
            ["-p", "app", "--all-targets"]
        );
        assert_eq!(check.cargo_values("--target-dir"), ["t"]);
        assert!(check.cargo_values("--target").is_empty());

        let run = parse("run --stats -- --stats");
        assert_eq!(
            (run.own_except(&[]), run.trailing),
            (vec!["--stats".into()], vec!["--".into(), "--stats".into()])
        );
        assert_eq!(parse("report -o a.html").own_except(&[]), ["-o=a.html"]);
    }

    #[test]
    fn the_profile_is_read_in_each_spelling() {
        for (line, profile) in [
            ("build -pr", None),
            ("build -vr", Some("release")),
            ("build --release", Some("release")),
            ("build --profile=dist", Some("dist")),
            ("build --profile dev", Some("dev")),
        ] {
            assert_eq!(parse(line).profile().as_deref(), profile, "{line}");
        }
    }
}
