//! What a user's domain or deduction gets for free.

use std::sync::Arc;

use tarski::ir::FunctionId;
use tarski::lattice::{Boolean, Flat, FlatIntDomain, Int, State};
use tarski::{
    Analysis, AnalysisError, Claim, Cx, Deduction, Env, Error, Module, Position, Report, Results,
    Solution, solver,
};

/// It has no operations, so all that it learns comes from the framework.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Digit(u128);

impl FlatIntDomain for Digit {
    const NAME: &'static str = "digit";

    fn of(value: Int) -> Self {
        Self(value.unsigned() % 10)
    }
}

fn module() -> Module {
    let text = "
        define internal i8 @agreed(i8 %x) { ret i8 %x }
        define internal i8 @mixed(i1 %which, i8 %x, i8 %y) {
          %either = select i1 %which, i8 %x, i8 %y
          ret i8 %either
        }
        define i8 @calls(i1 noundef %which) {
          %a = call i8 @agreed(i8 13)
          %b = call i8 @agreed(i8 23)
          %c = call i8 @mixed(i1 %which, i8 14, i8 24)
          %d = call i8 @mixed(i1 %which, i8 15, i8 25)
          ret i8 %a
        }
        define i8 @branches(i8 noundef %x) {
          %is = icmp eq i8 %x, 17
          br i1 %is, label %yes, label %no
        yes:
          ret i8 %x
        no:
          ret i8 27
        }";
    Module::parse("digits.ll", text.as_bytes()).unwrap()
}

fn digits(context: usize) -> Results {
    let analysis = Analysis::standard().with_values::<Flat<Digit>>().only(["digit"]);
    tarski::analyze(&mut module(), &analysis.context(context).check(true)).unwrap().results()
}

fn digit<'r>(results: &'r Results, position: &'r str) -> Option<&'r str> {
    results.at(position).find_map(|fact| fact.text.strip_prefix("digit: "))
}

#[test]
fn a_domain_crosses_calls_and_returns() {
    let results = digits(0);
    assert_eq!(digit(&results, "agreed:return"), Some("Digit(3)"), "{results}");
    assert_eq!(digit(&results, "calls:return"), Some("Digit(3)"), "{results}");
    assert_eq!(digit(&results, "mixed:return"), None);
    assert!(results.to_string().contains("digit: Digit(3)"));
    assert!(serde_json::to_string(&results).unwrap().contains(r#""value":"Digit(3)""#));
}

#[test]
fn a_domain_learns_from_branches() {
    let results = digits(0);
    assert_eq!(digit(&results, "branches:return"), Some("Digit(7)"), "{results}");
    assert_eq!(digit(&results, "branches:%is"), None);
}

#[test]
fn a_domain_tells_calls_apart_under_contexts() {
    assert_eq!(digit(&digits(0), "calls:%c"), None);
    let results = digits(1);
    assert_eq!(digit(&results, "calls:%c"), Some("Digit(4)"), "{results}");
    assert_eq!(digit(&results, "mixed:return@calls:%d"), Some("Digit(5)"), "{results}");
    assert_eq!(digit(&results, "mixed:return"), None);
}

#[derive(Clone)]
struct FailsAt(Position);

impl Deduction<Env> for FailsAt {
    type Value = Boolean;
    const NAME: &'static str = "fragile";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, _: &mut Cx, at: Position) -> Boolean {
        assert!(at != self.0, "told to");
        Boolean::HOLDS
    }
}

impl Report for FailsAt {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        [Position::function(function), Position::returned(function)].into_iter()
    }

    fn claim(_: &Solution, _: Position, _: &Boolean) -> Option<Claim> {
        None
    }
}

#[test]
fn a_panic_gives_the_deduction_and_its_position() {
    let mut module = module();
    let at = Position::returned(module.lower().function_named("mixed").unwrap());
    let error =
        tarski::analyze(&mut module, &Analysis::standard().with(FailsAt(at))).err().unwrap();
    let message = error.to_string();
    assert!(["fragile", "told to", "mixed"].iter().all(|it| message.contains(it)), "{message}");
    let Error::Analysis(AnalysisError::Deduction {
        source: solver::Error::Panicked { fact, .. },
        ..
    }) = error
    else {
        panic!("{message}")
    };
    assert_eq!((fact.deduction, fact.position), ("fragile", at));
}

#[test]
fn a_focus_gives_the_same_facts_for_a_fraction_of_the_updates() {
    let pair = |n| {
        format!(
            "define internal i8 @low{n}(i8 %x) {{ %y = and i8 %x, {n}\n ret i8 %y }}
             define i8 @top{n}(i8 noundef %x) {{ %y = call i8 @low{n}(i8 %x)\n ret i8 %y }}\n"
        )
    };
    let text: String = (1..=50).map(pair).collect();
    let program = Arc::new(Module::parse("pairs.ll", text.as_bytes()).unwrap().lower());
    let function = program.function_named("top7").unwrap();
    for analysis in [Analysis::standard(), Analysis::standard().only(["range"])] {
        let whole = analysis.run(program.clone()).unwrap();
        let focused = analysis.focus([function]).run(program.clone()).unwrap();
        assert!(focused.facts().iter().any(|fact| matches!(fact.claim, Claim::Range(_))));
        assert_eq!(focused.facts(), whole.facts_of(function));
        let (few, all) = (focused.stats().updates, whole.stats().updates);
        assert!(few * 20 < all, "{few} of {all}");
    }
}
