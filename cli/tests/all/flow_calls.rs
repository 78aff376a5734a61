//! Flows that follow calls, and the cursor.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use tarski::ir::InstId;
use tarski::lattice::{Boolean, Bounded, Growing, State};
use tarski::{
    Analysis, Before, Cx, Deduction, Env, Flow, FlowCall, Module, Position, Queries, Values,
};

/// One more than the most that `@pay` is given in all. A call that is not followed costs 1000.
#[derive(Clone)]
struct Paid<const IS_BACKWARD: bool>(&'static AtomicUsize);

impl<const IS_BACKWARD: bool> Flow for Paid<IS_BACKWARD> {
    type State = Growing;
    const NAME: &'static str = "paid";
    const IS_BACKWARD: bool = IS_BACKWARD;
    const FOLLOWS_CALLS: bool = true;

    fn boundary(&self, _: &mut Cx, _: &Values) -> Growing {
        Growing::new(1)
    }

    fn transfer(&self, cx: &mut Cx, values: &Values, inst: InstId, paid: &mut Growing) {
        self.0.fetch_add(1, Relaxed);
        if values.body().call(inst).is_some() && !paid.is_bottom() {
            let amount = values.body().arguments(inst).first();
            let amount = amount.and_then(|&amount| cx.world().program().as_int(amount));
            *paid = Growing::new(
                paid.get().saturating_add(amount.map_or(1000, |it| it.unsigned() as u64)),
            );
        }
    }

    fn enter(&self, _: &mut Cx, _: &FlowCall, paid: &Growing) -> Growing {
        Growing::new(paid.get())
    }

    fn combine(&self, _: &mut Cx, _: &FlowCall, _: InstId, inner: &Growing, paid: &mut Growing) {
        *paid = Growing::new(inner.get());
    }

    fn describe(&self, paid: &Growing) -> String {
        format!("{} coins", paid.get())
    }
}

const MODULE: &str = "
declare i8 @pay(i8) nounwind
declare i8 @throws()
declare i32 @personality(...)

define internal i8 @shared(i8 %unused) {
  %inner = call i8 @pay(i8 2)
  ret i8 %inner
}
define void @cheap() {
  %first = call i8 @pay(i8 10)
  %call = call i8 @shared(i8 0)
  %last = call i8 @pay(i8 4)
  ret void
}
define void @dear() {
  %first = call i8 @pay(i8 20)
  %call = call i8 @shared(i8 0)
  %last = call i8 @pay(i8 40)
  ret void
}

define i8 @exported() {
  %inner = call i8 @pay(i8 2)
  ret i8 %inner
}
define weak i8 @replaceable() {
  ret i8 0
}
define void @outer() {
  %first = call i8 @pay(i8 10)
  %call = call i8 @exported()
  %weak = call i8 @replaceable()
  %last = call i8 @pay(i8 4)
  ret void
}

define internal i8 @risky(i8 %unused) {
  %inner = call i8 @throws()
  ret i8 %inner
}
define void @catches() personality ptr @personality {
  %call = invoke i8 @risky(i8 50) to label %fine unwind label %caught
fine:
  %last = call i8 @pay(i8 4)
  ret void
caught:
  %pad = landingpad {ptr, i32} cleanup
  ret void
}";

static UNCOUNTED: AtomicUsize = AtomicUsize::new(0);

fn before<const IS_BACKWARD: bool, const N: usize>(context: usize, names: [&str; N]) -> [u64; N] {
    let mut module = Module::parse("flow.ll", MODULE.as_bytes()).unwrap();
    let flow = Before(Paid::<IS_BACKWARD>(&UNCOUNTED));
    let analysis = Analysis::standard().context(context).check(true).with_helper(flow);
    let mut analyzed = tarski::analyze(&mut module, &analysis).unwrap();
    names.map(|name| {
        let at = analyzed.names.position(name).unwrap();
        analyzed.solution.ask::<Before<Paid<IS_BACKWARD>>>(at).unwrap().get()
    })
}

#[test]
fn callers_are_joined_unless_contexts_keep_them_apart() {
    let names = ["shared:%inner", "cheap:%last", "dear:%last"];
    assert_eq!(before::<false, _>(0, names), [21, 23, 23]);
    assert_eq!(before::<false, _>(1, names), [21, 13, 23]);
    let names = ["shared:%inner", "cheap:%call", "dear:%call"];
    assert_eq!(before::<true, _>(0, names), [43, 43, 43]);
    assert_eq!(before::<true, _>(1, names), [43, 7, 43]);
}

#[test]
fn an_export_is_followed_but_a_replaceable_body_is_not() {
    let names = ["exported:%inner", "outer:%weak", "outer:%last"];
    assert_eq!(before::<false, _>(0, names), [11, 13, 1013]);
    assert_eq!(before::<true, _>(0, names), [1007, 1005, 5]);
}

#[test]
fn unwinding_goes_by_the_transfer() {
    assert_eq!(before::<false, _>(0, ["catches:%last", "catches:%pad"]), [1001, 51]);
    assert_eq!(before::<true, _>(0, ["risky:%inner", "catches:%call"]), [1005, 1005]);
}

#[test]
fn a_state_is_described_by_its_flow() {
    assert_eq!(Before(Paid::<false>(&UNCOUNTED)).describe(&Growing::new(3)), "3 coins");
}

const LENGTH: u64 = 300;

/// A cursor gives the right state at each instruction of a block of payments of 1.
#[derive(Clone)]
struct Reads<const IS_BACKWARD: bool>(Before<Paid<IS_BACKWARD>>);

impl<const IS_BACKWARD: bool> Deduction<Env> for Reads<IS_BACKWARD> {
    type Value = Boolean;
    const NAME: &'static str = "reads";

    fn initialize(&self, _: &Env, _: Position) -> State<Boolean> {
        State::optimistic(())
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        let values = cx.values(at);
        let mut cursor = self.0.cursor(&values, tarski::ir::BlockId::ENTRY);
        let mut seen = Vec::new();
        while let Some((inst, paid)) = cursor.advance(cx) {
            seen.push((inst.index() as u64, paid.get()));
        }
        let index = |step| if IS_BACKWARD { LENGTH - step } else { step };
        let expected: Vec<_> = (0..=LENGTH).map(|step| (index(step), step + 1)).collect();
        // The flow may not be solved yet, which is no ground to fail.
        Boolean::new(seen == expected || seen.first().is_some_and(|&(_, paid)| paid == 0))
    }
}

fn reads_in_one_walk<const IS_BACKWARD: bool>(transfers: &'static AtomicUsize) {
    let calls = "call void @pay(i8 1)\n".repeat(LENGTH as usize);
    let text =
        format!("declare void @pay(i8) nounwind\ndefine void @long() {{ {calls} ret void }}");
    let mut module = Module::parse("long.ll", text.as_bytes()).unwrap();
    let flow = Before(Paid::<IS_BACKWARD>(transfers));
    let analysis = Analysis::standard().with_helper(flow.clone()).with_helper(Reads(flow));
    let mut analyzed = tarski::analyze(&mut module, &analysis).unwrap();
    let at = analyzed.names.position("long").unwrap();
    assert!(analyzed.solution.ask::<Reads<IS_BACKWARD>>(at).unwrap().holds());
    let count = transfers.load(Relaxed) as u64;
    assert!((LENGTH..6 * LENGTH).contains(&count), "{count} transfers");
}

#[test]
fn a_cursor_reads_a_block_in_one_walk() {
    static TRANSFERS: [AtomicUsize; 2] = [AtomicUsize::new(0), AtomicUsize::new(0)];
    reads_in_one_walk::<false>(&TRANSFERS[0]);
    reads_in_one_walk::<true>(&TRANSFERS[1]);
}
