//! The library, as a host uses it.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use tarski::ir::FunctionId;
use tarski::lattice::{Boolean, Flat, FlatIntDomain, Int, State};
use tarski::results::Stopped;
use tarski::{
    Analysis, Cancellation, Claim, Cx, Deduction, Env, Module, Position, Queries, Report, Results,
    Solution,
};

use crate::command::{DEMO, fixture, path};

fn demo() -> Module {
    let mut module = tarski::load(path(DEMO)).unwrap();
    module.prepare().unwrap();
    module
}

fn results(analysis: &Analysis) -> Results {
    tarski::analyze(&mut demo(), analysis).unwrap().results()
}

#[test]
fn results_outlive_the_solver_and_cross_threads() {
    let results = Arc::new(results(&Analysis::standard()));
    let shared = results.clone();
    let json = std::thread::spawn(move || serde_json::to_string(&*shared).unwrap()).join().unwrap();
    assert_eq!(serde_json::from_str::<Results>(&json).unwrap(), *results);
    assert!(results.at("entry:off").any(|fact| fact.text == "10..=17"));
}

#[test]
fn work_runs_on_the_callers_pool_and_reports_progress() {
    let pool = rayon::ThreadPoolBuilder::new().thread_name(|_| "host".into()).build().unwrap();
    let updates = Arc::new(AtomicU64::new(0));
    let seen = updates.clone();
    let analysis = Analysis::standard().progress(move |stats| {
        assert_eq!(std::thread::current().name(), Some("host"));
        seen.store(stats.updates, Ordering::Relaxed);
    });
    let mut module = demo();
    let analyzed = pool.install(|| tarski::analyze(&mut module, &analysis)).unwrap();
    assert_eq!(updates.load(Ordering::Relaxed), analyzed.solution.stats().updates);
}

#[test]
fn a_cancelled_run_says_so() {
    let cancellation = Cancellation::default();
    let analysis = Analysis::standard().cancellation(cancellation.clone());
    let cut = results(&analysis.progress(move |_| cancellation.cancel()));
    assert_eq!(cut.stopped, Stopped::Cancelled);
    assert!(cut.facts().count() < results(&Analysis::standard()).facts().count());
}

#[test]
fn a_query_gives_the_same_facts_for_less_work() {
    let analysis = Analysis::standard().context(1);
    let whole = results(&analysis);
    for position in ["entry", "entry:off", "stash:q", "clamp:low@entry:%call"] {
        let facts = tarski::query(&mut demo(), &analysis, position).unwrap();
        assert!(!facts.is_empty());
        assert_eq!(facts, whole.at(position).cloned().collect::<Vec<_>>());
    }

    let updates = Arc::new(AtomicU64::new(0));
    let seen = updates.clone();
    let counted = analysis.progress(move |stats| seen.store(stats.updates, Ordering::Relaxed));
    let mut module = tarski::load(path(&fixture("claims.ll"))).unwrap();
    let all = tarski::analyze(&mut module, &counted).unwrap().solution.stats().updates;
    tarski::query(&mut module, &counted, "wide:return").unwrap();
    assert!(updates.load(Ordering::Relaxed) < all / 2);
}

/// The function makes no live call.
#[derive(Clone)]
struct Leaf {
    panics: bool,
}

impl Deduction<Env> for Leaf {
    type Value = Boolean;
    const NAME: &'static str = "leaf";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        assert!(!self.panics, "told to");
        Boolean::new(cx.values(at).live_calls().next().is_none())
    }
}

impl Report for Leaf {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        [Position::function(function)].into_iter()
    }

    fn claim(_: &Solution, _: Position, value: &Boolean) -> Option<Claim> {
        value.holds().then(|| Claim::custom(Self::NAME, "yes"))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct IsZero(bool);

impl FlatIntDomain for IsZero {
    const NAME: &'static str = "zeroness";

    fn of(value: Int) -> Self {
        Self(value.unsigned() == 0)
    }
}

#[test]
fn users_deductions_and_domains_show_in_text_and_json() {
    let analysis = Analysis::standard().with(Leaf { panics: false }).with_values::<Flat<IsZero>>();
    let results = results(&analysis.only(["leaf", "zeroness"]));
    let text = results.to_string();
    assert!(text.contains("stash  demo.c:7  leaf: yes") && !text.contains("relay"), "{text}");
    assert!(text.contains("zeroness: IsZero(false)"), "{text}");
    let json = serde_json::to_value(&results).unwrap();
    assert_eq!(crate::json::validate(&json), Ok(()));
    assert!(json.to_string().contains(r#"{"type":"custom","value":"yes"}"#));
}

#[test]
fn a_panic_in_a_deduction_is_an_error_that_names_it() {
    let outcome = tarski::analyze(&mut demo(), &Analysis::standard().with(Leaf { panics: true }));
    let message = outcome.err().unwrap().to_string();
    assert!(
        message.contains("`leaf` panicked") && message.contains("in the function"),
        "{message}"
    );
}
