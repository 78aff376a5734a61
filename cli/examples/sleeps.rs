//! A check of your own: no call of `usleep` asks for a second or more, which POSIX lets it refuse.
//!
//! `cargo run --example sleeps -- check app.bc --only sleep --unknown`

use std::process::ExitCode;

use tarski::Analysis;
use tarski::check::{Check, Checks, Judgement, Point};

struct ShortSleeps;

impl Check for ShortSleeps {
    fn kind(&self) -> &'static str {
        "sleep"
    }

    fn description(&self) -> &'static str {
        "`usleep` is asked for less than a second."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        if point.callee().is_some_and(|callee| *callee.name == *b"usleep")
            && let &[time, _] = point.operands()
            && let Some(micros) = point.integers(time)
        {
            let judgement = match micros.unsigned_bounds() {
                (_, ..1_000_000) => Judgement::proved(),
                (1_000_000.., _) => Judgement::fails("this sleep", "too long"),
                _ => Judgement::unknown("this sleep", "too long").cause(point.cause(time)),
            };
            judgements.push(judgement.label(format!("it is for {micros} microseconds")));
        }
    }
}

fn main() -> ExitCode {
    tarski::main_with_checks(Analysis::standard(), Checks::standard().with(ShortSleeps))
}

#[test]
fn each_verdict_is_given() {
    use tarski::check::Verdict::*;
    let text = "declare void @usleep(i32)
        define void @f(i32 noundef %any) {
          call void @usleep(i32 5)
          call void @usleep(i32 %any)
          call void @usleep(i32 1000000)
          ret void
        dead:
          call void @usleep(i32 5)
          ret void
        }";
    let mut module = tarski::Module::parse("f.ll", text.as_bytes()).unwrap();
    let checks = Checks::standard().with(ShortSleeps).retain(|kind| kind == "sleep");
    let checked = tarski::check::run(&mut module, &Analysis::standard(), &checks).unwrap();
    let verdicts: Vec<_> = checked.obligations.iter().map(|it| it.verdict).collect();
    assert_eq!(verdicts, [Proved, Unknown, Fails, Unreachable]);
    let text = checked.findings(Fails).text(&checked.names, &[], false);
    assert!(text.starts_with("error[sleep]: this sleep is too long"), "{text}");
}
