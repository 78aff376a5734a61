//! Flow-sensitive analyses, as a user writes them.

use tarski::ir::InstId;
use tarski::lattice::{Bounded, Growing};
use tarski::{Analysis, Before, Cx, Flow, Module, Values};

/// One more than the most that `@pay` is given in all, since the entry or until an exit.
#[derive(Clone)]
struct Paid<const IS_BACKWARD: bool>;

impl<const IS_BACKWARD: bool> Flow for Paid<IS_BACKWARD> {
    type State = Growing;
    const NAME: &'static str = "paid";
    const IS_BACKWARD: bool = IS_BACKWARD;

    fn boundary(&self, _: &mut Cx, _: &Values) -> Growing {
        Growing::new(1)
    }

    fn transfer(&self, cx: &mut Cx, values: &Values, inst: InstId, paid: &mut Growing) {
        assert!(values.is_live(inst));
        let (program, body) = (cx.world().program(), values.body());
        if let [amount, callee] = *body.operands(inst)
            && program.as_function(callee).is_some_and(|it| *program.function(it).name == *b"pay")
            && !paid.is_bottom()
        {
            let amount = program.as_int(amount).unwrap().unsigned() as u64;
            *paid = Growing::new(paid.get().saturating_add(amount));
        }
    }
}

const MODULE: &str = "
declare i8 @pay(i8) nounwind
declare i8 @throws()
declare i8 @setjmp() returns_twice
declare void @exit() noreturn nounwind

define void @diamond(i1 %c) {
  %first = call i8 @pay(i8 1)
  %second = call i8 @pay(i8 2)
  br i1 %c, label %left, label %right
left:
  %cheap = call i8 @pay(i8 10)
  br label %end
right:
  %dear = call i8 @pay(i8 20)
  br label %end
end:
  %last = call i8 @pay(i8 4)
  ret void
}

define void @dead_edge(i1 %c) {
  %first = call i8 @pay(i8 1)
  br i1 %c, label %aside, label %end
aside:
  %dear = call i8 @pay(i8 20)
  br i1 false, label %end, label %stop
stop:
  call void @exit()
  %dead = call i8 @pay(i8 100)
  br label %end
end:
  %last = call i8 @pay(i8 4)
  ret void
}

define void @loops(ptr %p) {
  %first = call i8 @pay(i8 1)
  br label %idle
idle:
  %c = load volatile i1, ptr %p
  br i1 %c, label %idle, label %busy
busy:
  %each = call i8 @pay(i8 2)
  %d = load volatile i1, ptr %p
  br i1 %d, label %busy, label %end
end:
  %last = call i8 @pay(i8 4)
  ret void
}

define void @forever() {
  %first = call i8 @pay(i8 1)
  %risky = call i8 @throws()
  %last = call i8 @pay(i8 4)
  br label %spin
spin:
  br label %spin
}

define void @jumps() {
  %first = call i8 @setjmp()
  %last = call i8 @pay(i8 4)
  ret void
}";

const NO_PATH: u64 = 0;
const UNBOUNDED: u64 = u64::MAX;

fn before<const IS_BACKWARD: bool, const N: usize>(function: &str, insts: [&str; N]) -> [u64; N] {
    let mut module = Module::parse("flow.ll", MODULE.as_bytes()).unwrap();
    let analysis = Analysis::standard().check(true).with_helper(Before(Paid::<IS_BACKWARD>));
    let mut analyzed = tarski::analyze(&mut module, &analysis).unwrap();
    insts.map(|inst| {
        let at = analyzed.names.position(&format!("{function}:%{inst}")).unwrap();
        analyzed.solution.ask::<Before<Paid<IS_BACKWARD>>>(at).unwrap().get()
    })
}

#[test]
fn paths_are_joined_in_both_directions() {
    let insts = ["first", "second", "cheap", "last"];
    assert_eq!(before::<false, _>("diamond", insts), [1, 2, 4, 24]);
    assert_eq!(before::<true, _>("diamond", insts), [28, 27, 15, 5]);
}

#[test]
fn dead_edges_and_dead_code_are_skipped() {
    let insts = ["first", "dear", "dead", "last"];
    assert_eq!(before::<false, _>("dead_edge", insts), [1, 2, NO_PATH, 2]);
    assert_eq!(before::<true, _>("dead_edge", insts), [22, 21, NO_PATH, 5]);
}

#[test]
fn only_loops_that_keep_rising_are_widened() {
    let insts = ["first", "c", "each", "last"];
    assert_eq!(before::<false, _>("loops", insts), [1, 2, UNBOUNDED, UNBOUNDED]);
    assert_eq!(before::<true, _>("loops", insts), [UNBOUNDED, UNBOUNDED, UNBOUNDED, 5]);
}

#[test]
fn unwinding_is_an_exit() {
    assert_eq!(before::<true, _>("forever", ["first", "last"]), [2, NO_PATH]);
}

#[test]
fn nothing_is_known_where_a_call_returns_twice() {
    assert_eq!(before::<false, _>("jumps", ["last"]), [UNBOUNDED]);
    assert_eq!(before::<true, _>("jumps", ["last"]), [UNBOUNDED]);
}
