//! Turns a function's table of values into facts.

use std::borrow::Cow;

use tarski_ir::{Claim, Fact, InstId, Object, Op, Position, Site, Use, ValueAttributes};
use tarski_lattice::{Int, IntDomain, Integers, WrappedRange};
use tarski_solver::{Calls, Context};

use crate::kinds::signature;
use crate::values::{self, Abs, Factor, Instance, Marks, ValueSet};
use crate::{Env, Solution, Values};

/// A user's domain, and the instance of the value analysis that it runs in.
#[derive(Clone, Copy)]
pub(crate) struct Domain<'e> {
    pub factor: &'e dyn Factor,
    pub instance: &'e Instance,
}

pub(crate) fn domains(env: &Env) -> impl Iterator<Item = Domain<'_>> {
    env.settings.instances.iter().flat_map(|instance| {
        instance.product.factors.iter().map(move |factor| Domain { factor: &**factor, instance })
    })
}

/// The domain whose facts are of this kind.
pub(crate) fn domain<'e>(env: &'e Env, kind: &str) -> Option<Domain<'e>> {
    domains(env).find(|domain| domain.factor.name() == kind)
}

/// The value at a position of the function that `values` are of.
pub(crate) fn value_at<'v, D: IntDomain>(
    env: &Env,
    values: &'v Values<D>,
    at: Position,
) -> Option<Cow<'v, Abs>> {
    Some(match at {
        Position::Return(..) => Cow::Owned(values.outcome().value.clone()),
        Position::CallSiteArgument(site, operand) => {
            values.operand(Use { user: site.call, operand })
        }
        _ => values.value(at.value(env.program())?),
    })
}

/// The parameters and the result, where callers may rely on them, and the live results of instructions.
fn valued(env: &Env, values: &Values, with_instructions: bool) -> impl Iterator<Item = Position> {
    let (function, body) = (values.function(), values.body());
    let insts = body.insts().filter(move |&inst| {
        values.is_live(inst) && !env.program().ty(body.inst(inst).ty).is_void()
    });
    let own = signature(env, function).filter(move |_| env.is_exact(function));
    let insts = with_instructions
        .then_some(insts)
        .into_iter()
        .flatten()
        .map(move |inst| Position::floating(function, inst.into()));
    own.chain(insts).map(|at| at.under(values.context()))
}

pub(crate) fn collect_domain(
    solution: &Solution,
    domain: Domain,
    body: Position,
    facts: &mut Vec<Fact>,
) {
    let (env, name) = (solution.env(), domain.factor.name());
    let values: Values = domain.instance.values(solution.solver(), env, body);
    for position in valued(env, &values, true) {
        let text =
            value_at(env, &values, position).and_then(|value| value.components.text_of(name));
        facts.extend(text.map(|text| Fact { position, claim: Claim::custom(name, text) }));
    }
}

pub(crate) fn collect(env: &Env, values: &Values, with_instructions: bool, facts: &mut Vec<Fact>) {
    if !values.is_entered() {
        return facts.push(Fact {
            position: Position::Function(values.function(), values.context()),
            claim: Claim::Dead,
        });
    }
    for position in valued(env, values, with_instructions) {
        let inst =
            if let Position::Floating(_, value, _) = position { value.as_inst() } else { None };
        if inst.is_none_or(|inst| !matches!(values.body().inst(inst).op, Op::Alloca { .. }))
            && let Some(value) = value_at(env, values, position)
        {
            describe(env, &value, env.value_attributes(position), inst.is_some(), &mut |claim| {
                facts.push(Fact { position, claim })
            });
        }
    }
    if with_instructions {
        collect_liveness(env, values, facts);
    }
    if with_instructions && values.context() == Context::NONE {
        collect_deep(env, values, facts);
    }
}

/// The relations, and the objects of the pointers that the table knows nothing of.
fn collect_deep(env: &Env, values: &Values, facts: &mut Vec<Fact>) {
    let is_live =
        |at: Position| crate::kinds::instruction(at).is_none_or(|inst| values.is_live(inst));
    let relations = env.relations(values.function()).iter().filter(|it| is_live(it.position));
    facts.extend(
        relations
            .map(|it| Fact { position: it.position, claim: Claim::Relation(it.relation.clone()) }),
    );
    for position in
        valued(env, values, true).filter(|&at| env.heap().is_some() && env.is_pointer(at))
    {
        let objects = heap_objects(env, values, position);
        facts.extend(objects.map(|objects| Fact { position, claim: Claim::Objects(objects) }));
    }
}

pub(crate) fn heap_objects(env: &Env, values: &Values, at: Position) -> Option<Vec<Object>> {
    let is_open = value_at(env, values, at)?.certain_pointer().targets().is_none();
    let mut objects = env.heap().filter(|_| is_open)?.objects(at)?;
    objects.insert(0, Object::Null);
    (2..=env.settings.max_values).contains(&objects.len()).then_some(objects)
}

fn collect_liveness(env: &Env, values: &Values, facts: &mut Vec<Fact>) {
    let (function, body) = (values.function(), values.body());
    let mut state = |inst: InstId, claim| {
        facts.push(Fact {
            position: Position::Floating(Some(function), inst.into(), values.context()),
            claim,
        })
    };
    for block in body.blocks() {
        let dead = body.insts_in(block).find(|&inst| !values.is_live(inst));
        let last = body.insts_in(block).take_while(|&inst| Some(inst) != dead).last();
        if let Some((last, Some(reason))) =
            last.and_then(|last| Some((last, values.halt_at(last)?)))
        {
            state(last, Claim::UndefinedBehaviour(reason));
        }
        match dead {
            Some(dead) if body.inst(dead).op != Op::Unreachable => state(dead, Claim::Dead),
            Some(_) => {}
            None => {
                let mut untaken = body.successors(block).to_vec();
                let mut taken: Vec<_> = values.live_successors(block).collect();
                taken.sort_unstable();
                untaken.sort_unstable();
                untaken.dedup();
                // An edge to `unreachable` says as much itself.
                untaken.retain(|to| {
                    taken.binary_search(to).is_err()
                        && body.inst(body.first(*to)).op != Op::Unreachable
                });
                untaken
                    .into_iter()
                    .for_each(|to| state(body.terminator(block), Claim::DeadEdge(to)));
            }
        }
    }
    for site @ Site { call, .. } in values
        .live_calls()
        .filter(|&site| env.program().callee(site).is_none() && values.context() == Context::NONE)
    {
        let callees = values.callees(call).filter(|callees| !callees.is_empty());
        facts.extend(callees.map(|callees| Fact {
            position: Position::CallSite(site),
            claim: Claim::Targets(callees.to_vec()),
        }));
    }
}

/// States what a value set adds to what is `declared`. For parameters and results, `nonnull`
/// and `noundef` come from their own deductions.
fn describe(
    env: &Env,
    value: &Abs,
    declared: &ValueAttributes,
    is_instruction: bool,
    state: &mut impl FnMut(Claim),
) {
    let literal = value.literal();
    let Some(set) = value.certain() else {
        return literal.map(Claim::FoldsTo).into_iter().for_each(state);
    };
    literal.map(Claim::Constant).into_iter().for_each(&mut *state);
    if is_instruction
        && !value.marks.intersects(Marks::UNKNOWN)
        && !matches!(set, ValueSet::Nothing)
    {
        state(Claim::NoUndef);
    }
    if is_instruction && literal.is_some() {
        return;
    }
    match set {
        &ValueSet::Small(width, _) | &ValueSet::Int(width, _) => {
            describe_integers(env, &set.ints(width.into()), width.into(), declared, state)
        }
        ValueSet::Float(float) if !declared.excluded_classes.contains(!float.classes) => {
            state(Claim::NoFloatClass(!float.classes | declared.excluded_classes))
        }
        ValueSet::Pointer(pointer) => {
            if is_instruction && pointer.is_nonnull {
                state(Claim::NonNull);
            }
            let objects = pointer
                .targets()
                .filter(|_| literal.is_none())
                .map(|targets| targets.iter().map(|target| target.object).collect::<Vec<Object>>());
            objects.map(Claim::Objects).into_iter().for_each(state);
        }
        _ => {}
    }
}

fn describe_integers(
    env: &Env,
    values: &Integers,
    width: u32,
    declared: &ValueAttributes,
    state: &mut impl FnMut(Claim),
) {
    let range = values.to_range();
    let is_tighter = |range: &WrappedRange| {
        declared.range.is_none_or(|old| *range != old && values::covers(old, *range))
    };
    range.filter(is_tighter).map(Claim::Range).into_iter().for_each(&mut *state);
    if let Some(members) =
        values.potential_values().filter(|members| members.len() <= env.settings.max_values)
    {
        let span = range.map_or(u128::MAX >> (128 - width), WrappedRange::span);
        if span >= members.len() as u128 {
            state(Claim::Values(members));
        }
        return;
    }
    let (bits, implied) = (
        values.known_bits(),
        range.map_or_else(|| Integers::full(width), Integers::from_range).known_bits(),
    );
    if bits != implied {
        state(Claim::KnownBits {
            zeros: Int::new(width, bits.zeros()),
            ones: Int::new(width, bits.ones()),
        });
    }
    if let Some((modulus, remainder)) = values.congruence() {
        state(Claim::Congruence {
            modulus: Int::new(width, modulus),
            remainder: Int::new(width, remainder),
        });
    }
}
