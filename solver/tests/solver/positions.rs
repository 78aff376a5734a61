//! Positions and contexts.

use rustc_hash::FxHashSet;
use tarski_solver::Position::{CallSite, CallSiteArgument, CallSiteReturn};
use tarski_solver::{Calls, Context, Contexts, Site};

use crate::equations::{At, Numbers};

const MAIN: u32 = 0;
const CALLEE: u32 = 1;
const BROKER: u32 = 2;
/// Passes two operands to a callee with one parameter.
const DIRECT: Site<Numbers> = Site { caller: MAIN, call: 10 };
const INDIRECT: Site<Numbers> = Site { caller: MAIN, call: 20 };
/// Its second operand is handed on to the callee.
const BROKERED: Site<Numbers> = Site { caller: MAIN, call: 30 };

struct Program;

impl Calls<Numbers> for Program {
    fn callee(&self, site: Site<Numbers>) -> Option<u32> {
        [(DIRECT, CALLEE), (BROKERED, BROKER)].iter().find(|call| call.0 == site).map(|call| call.1)
    }
    fn operand(&self, site: Site<Numbers>, index: u32) -> Option<u32> {
        (index < 2).then_some(site.call + 1 + index)
    }
    fn result(&self, site: Site<Numbers>) -> u32 {
        site.call
    }
    fn parameter(&self, function: u32, index: u32) -> Option<u32> {
        (index < function).then_some(100 * function + index)
    }
    fn callback_parameter(&self, site: Site<Numbers>, index: u32) -> Option<(u32, u32)> {
        (site == BROKERED && index == 1).then_some((CALLEE, 0))
    }
}

fn all_kinds() -> [At; 7] {
    [
        At::function(CALLEE),
        At::returned(CALLEE),
        At::argument(CALLEE, 0),
        At::floating(CALLEE, 7),
        CallSite(DIRECT),
        CallSiteReturn(DIRECT),
        CallSiteArgument(DIRECT, 0),
    ]
}

#[test]
fn each_kind_gives_its_scope_anchor_value_and_callee() {
    let described = all_kinds().map(|at| {
        (at.scope().unwrap(), at.anchor(&Program), at.value(&Program), at.callee(&Program))
    });
    let expected = [
        (CALLEE, None, None, None),
        (CALLEE, None, None, None),
        (CALLEE, Some(100), Some(100), None),
        (CALLEE, Some(7), Some(7), None),
        (MAIN, Some(10), None, Some(CALLEE)),
        (MAIN, Some(10), Some(10), Some(CALLEE)),
        (MAIN, Some(10), Some(11), Some(CALLEE)),
    ];
    assert_eq!(described, expected);
    assert_eq!(At::global(7).scope(), None);
    assert!(size_of::<At>() <= 16);
}

#[test]
fn a_context_tells_positions_apart_except_at_call_sites() {
    let context = Contexts::default().intern(DIRECT, Context::NONE);
    for at in all_kinds() {
        let expected = if at.site().is_some() { Context::NONE } else { context };
        assert_eq!(at.under(context).context(), expected);
        assert_eq!(at.under(context) == at, at.site().is_some());
        assert_eq!(at.under(context).under(Context::NONE), at);
    }
    let distinct: FxHashSet<_> =
        all_kinds().into_iter().flat_map(|at| [at, at.under(context)]).collect();
    assert_eq!(distinct.len(), 11);
}

#[test]
fn an_operand_finds_its_parameter_through_a_callback() {
    assert_eq!(CallSiteArgument(DIRECT, 0).parameter(&Program), Some((CALLEE, 0)));
    assert_eq!(CallSiteArgument(DIRECT, 1).parameter(&Program), None);
    assert_eq!(CallSiteArgument(INDIRECT, 0).parameter(&Program), None);
    assert_eq!(CallSiteArgument(BROKERED, 0).parameter(&Program), Some((BROKER, 0)));
    assert_eq!(CallSiteArgument(BROKERED, 1).parameter(&Program), Some((CALLEE, 0)));
    assert_eq!(CallSiteArgument(BROKERED, 1).callee(&Program), Some(CALLEE));
    assert_eq!(CallSite(BROKERED).callee(&Program), Some(BROKER));
}

#[test]
fn wider_positions_subsume_narrower_ones() {
    let context = Contexts::default().intern(DIRECT, Context::NONE);
    let [function, returned, argument, floating, call, result, operand] = all_kinds();
    let cases = [
        (function, vec![]),
        (returned, vec![function]),
        (argument, vec![function]),
        (argument.under(context), vec![argument, function]),
        (floating, vec![]),
        (call, vec![function]),
        (result, vec![returned, function, call]),
        (operand, vec![argument, function, At::floating(MAIN, 11)]),
        (CallSiteArgument(DIRECT, 1), vec![function, At::floating(MAIN, 12)]),
        (CallSiteReturn(INDIRECT), vec![CallSite(INDIRECT)]),
        // What the callback does with an operand says nothing of what the broker does with it.
        (
            CallSiteArgument(BROKERED, 1),
            vec![At::argument(BROKER, 1), At::function(BROKER), At::floating(MAIN, 32)],
        ),
    ];
    for (at, expected) in cases {
        assert_eq!(at.subsuming(&Program), expected, "{at:?}");
    }
}

#[test]
fn entering_a_call_keeps_the_longest_context_that_exists() {
    let [a, b, c] = [1, 2, 3].map(|call| Site::<Numbers> { caller: call, call });
    let mut contexts = Contexts::default();
    assert_eq!(contexts.enter(a, Context::NONE), Context::NONE);

    let [in_a, in_b] = [a, b].map(|site| contexts.intern(site, Context::NONE));
    let (a_then_b, b_then_a) = (contexts.intern(b, in_a), contexts.intern(a, in_b));
    assert_eq!(contexts.intern(b, in_a), a_then_b);
    assert_eq!(contexts.sites(a_then_b).collect::<Vec<_>>(), [b, a]);
    assert_eq!(contexts.find(&[b, a]), Some(a_then_b));
    assert_eq!(contexts.leave(a_then_b), Some((b, in_a)));
    assert_eq!(contexts.leave(Context::NONE), None);

    assert_eq!(contexts.enter(b, in_a), a_then_b);
    assert_eq!(contexts.enter(a, a_then_b), b_then_a);
    assert_eq!(contexts.enter(b, in_b), in_b);
    assert_eq!(contexts.enter(c, in_a), Context::NONE);
}
