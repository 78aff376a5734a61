//! The result of an operation fits its type where a flag says so, and a value keeps its `range`.

use tarski_domains::Goal;
use tarski_ir::{Op, Value};
use tarski_lattice::{BinaryOp, Flags, Int, IntDomain, Integers, Predicate, UnaryOp, WrappedRange};

use super::words::{is_bounded, span};
use crate::{Cause, Check, Judgement, Point};

pub(super) struct Overflow;

impl Check for Overflow {
    fn kind(&self) -> &'static str {
        "overflow"
    }

    fn description(&self) -> &'static str {
        "The result of an operation that must not wrap fits its type."
    }

    fn judge(&self, point: &Point, judgements: &mut Vec<Judgement>) {
        match (point.op(), point.operands()) {
            (Op::Binary(op, flags), &[left, right]) => {
                judgements.extend(binary(point, op, flags, left, right))
            }
            (Op::Unary(op, flags), &[operand]) if !flags.is_empty() => {
                judgements.push(unary(point, op, operand))
            }
            _ => {}
        }
        judgements.extend(
            point
                .demands
                .ranges
                .iter()
                .map(|&(value, role, range)| in_range(point, value, role, range)),
        );
    }
}

/// `breaks` says whether an initialised value does, if that is known.
fn verdict(
    point: &Point,
    breaks: Option<bool>,
    operands: &[Value],
    subject: String,
    fault: &str,
) -> Judgement {
    let is_certain = breaks == Some(true) && point.is_decisive(operands);
    let cause = operands.iter().map(|&it| point.cause(it)).max().unwrap_or(Cause::Paths);
    Judgement::broken(is_certain, subject, fault).cause(cause).evidence(breaks == Some(true))
}

fn least(width: u32) -> Int {
    Int::new(width, 1 << (width - 1))
}

fn binary(
    point: &Point,
    op: BinaryOp,
    flags: Flags,
    left: Value,
    right: Value,
) -> Option<Judgement> {
    let flags = flags & (Flags::NSW | Flags::NUW);
    let (noun, sign) = match op {
        BinaryOp::SDiv => ("quotient", "/"),
        BinaryOp::SRem => ("quotient", "%"),
        _ if flags.is_empty() => return None,
        BinaryOp::Add => ("sum", "+"),
        BinaryOp::Sub => ("difference", "-"),
        BinaryOp::Mul => ("product", "*"),
        _ => ("shifted value", "<<"),
    };
    let subject = || format!("this {noun}");
    let Some((a, mut b)) = point.integers(left).zip(point.integers(right)) else {
        return Some(Judgement::unknown(subject(), "outside its type").cause(Cause::Operation));
    };
    let width = a.width();
    if op == BinaryOp::Shl {
        b = b.refine(
            Predicate::Ule,
            width,
            &Integers::constant(Int::new(width, u128::from(width) - 1)),
        );
    }
    let (lowest, minus_one) = (least(width), Int::from_signed(width, -1));
    let breaks = match op {
        _ if a.is_empty(width) || b.is_empty(width) => {
            let is_garbage = !point.is_initialized(left) || !point.is_initialized(right);
            return Some(if is_garbage { Judgement::proved() } else { Judgement::unreachable() });
        }
        BinaryOp::SDiv | BinaryOp::SRem if !a.contains(lowest) || !b.contains(minus_one) => {
            Some(false)
        }
        BinaryOp::SDiv | BinaryOp::SRem => a.as_constant().and(b.as_constant()).map(|_| true),
        _ => Integers::overflows(op, flags, width, &a, &b),
    };
    if breaks == Some(false) {
        return Some(Judgement::proved());
    }
    let part = |it: &Integers| {
        if it.as_constant().is_some() { span(it) } else { format!("({})", span(it)) }
    };
    let label = format!("it is {} {sign} {}, in {width} bits", part(&a), part(&b));
    let judgement = verdict(point, breaks, &[left, right], subject(), "outside its type");
    let is_decisive = point.is_decisive(&[left, right]);
    let judgement =
        if flags.is_empty() { judgement } else { judgement.asking(Goal::NoWrap, is_decisive) };
    Some(judgement.label(label).evidence(is_bounded(&a) && is_bounded(&b)))
}

fn unary(point: &Point, op: UnaryOp, operand: Value) -> Judgement {
    let (subject, fault) = match op {
        UnaryOp::Abs => ("this absolute value", "outside its type"),
        _ => ("this count of zero bits", "of zero, which has none defined"),
    };
    let Some(members) = point.integers(operand) else {
        return Judgement::unknown(subject, fault).cause(Cause::Operation);
    };
    let edge =
        if op == UnaryOp::Abs { least(members.width()) } else { Int::new(members.width(), 0) };
    if !members.contains(edge) {
        return Judgement::proved();
    }
    let judgement =
        verdict(point, members.as_constant().map(|_| true), &[operand], subject.into(), fault);
    judgement.label(format!("the operand is {}", span(&members)))
}

fn in_range(point: &Point, value: Value, role: &str, range: WrappedRange) -> Judgement {
    let width = range.first.width();
    let members = point.integers(value).unwrap_or(Integers::full(width));
    let past_first = Integers::binary(
        BinaryOp::Sub,
        Flags::empty(),
        width,
        &members,
        &Integers::constant(range.first),
    );
    let last = Integers::constant(Int::new(
        width,
        range.last.unsigned().wrapping_sub(range.first.unsigned()),
    ));
    let breaks = Integers::compare(Predicate::Ugt, Flags::empty(), width, &past_first, &last);
    if breaks == Some(false) || members.is_empty(width) {
        return Judgement { is_trivial: value.as_const().is_some(), ..Judgement::proved() };
    }
    let label = format!("it is {}, and must be {}..={}", span(&members), range.first, range.last);
    verdict(point, breaks, &[value], format!("this {role}"), "outside its declared range")
        .label(label)
}
