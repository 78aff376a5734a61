//! A user's deduction and a user's domain are explained with no code for that.

use tarski::ir::{FunctionId, Op};
use tarski::lattice::{Boolean, Congruence, State};
use tarski::{Analysis, Claim, Cx, Deduction, Env, Position, Queries, Report, Solution};

use crate::{CAUSES, analyze_text};

/// No store is run. It calls neither `visit` nor `blame`.
#[derive(Clone)]
struct NoStores;

impl Deduction<Env> for NoStores {
    type Value = Boolean;
    const NAME: &'static str = "no-stores";

    fn initialize(&self, env: &Env, at: Position) -> State<Boolean> {
        if env.is_exact(at.scope().unwrap()) {
            State::optimistic(())
        } else {
            State::fixed(Boolean::FAILS)
        }
    }

    fn update(&self, cx: &mut Cx, at: Position) -> Boolean {
        Boolean::new(cx.all_instructions(
            at,
            |cx, values, call| match values.body().inst(call).op {
                Op::Call(_) => {
                    let site =
                        Position::CallSite(tarski::ir::Site { caller: values.function(), call });
                    cx.join_over_callees::<Self>(values, site).is_some_and(Boolean::holds)
                }
                op => !matches!(op, Op::Store(_)),
            },
        ))
    }
}

impl Report for NoStores {
    fn positions(_: &Env, function: FunctionId) -> impl Iterator<Item = Position> {
        std::iter::once(Position::function(function))
    }

    fn claim(_: &Solution, _: Position, _: &Boolean) -> Option<Claim> {
        Some(Claim::custom(Self::NAME, "holds"))
    }
}

#[test]
fn a_users_deduction_is_explained_through_recursion() {
    let mut analyzed = analyze_text(CAUSES, &Analysis::standard().with(NoStores));
    let mut text = |position| analyzed.why(position, "no-stores").unwrap().to_string();
    insta::assert_snapshot!(["serve", "declared", "callers"].map(&mut text).concat());
}

#[test]
fn a_users_domain_is_explained() {
    let mut analyzed = analyze_text(CAUSES, &Analysis::standard().with_values::<Congruence>());
    let kind = <Congruence as tarski::lattice::IntDomain>::NAME;
    let held = analyzed.why("twice:x", kind).unwrap();
    assert_eq!((held.holds, held.support.len()), (true, 3), "{held}");
    assert_eq!(analyzed.why("declared:return", kind).unwrap().cause, Some("declaration"));
}
