//! Constraints as a person would write them.

use std::fmt;

use super::{Comparison, Constraint, Linear, Var};

/// Writes `constraints` with the caller's names. Those that share a side form a chain: `0 <= i < n`.
pub fn describe(constraints: &[Constraint], name: impl Fn(Var) -> String) -> Vec<String> {
    let mut chains: Vec<_> = constraints.iter().map(|one| Chain::of(one, &name)).collect();
    // Relations are linked before bounds, so that `i < n` rather than `i <= 9` follows `0 <= i`.
    for most_numbers in 0..=2 {
        while let Some((first, second)) = linkable(&chains, most_numbers) {
            let tail = chains[second].clone();
            chains[first].text.push_str(&tail.text[tail.first.text.len()..]);
            chains[first].last = tail.last;
            chains.swap(first, first.min(second));
            chains.remove(first.max(second));
        }
    }
    chains.into_iter().map(Chain::finished).collect()
}

/// Two chains, of which the first ends as the second starts.
fn linkable(chains: &[Chain], most_numbers: usize) -> Option<(usize, usize)> {
    let mut pairs = (0..chains.len()).flat_map(|a| (0..chains.len()).map(move |b| (a, b)));
    pairs.find(|&(a, b)| {
        let (head, tail) = (&chains[a], &chains[b]);
        let numbers = [&head.first, &tail.last].iter().filter(|side| side.is_number()).count();
        let meet = !head.last.is_number() && head.last.value == tail.first.value;
        a != b && head.rises && tail.rises && meet && numbers <= most_numbers
    })
}

/// A sum whose numbers have a sign and a magnitude, so that any of them can be negated.
#[derive(Clone)]
struct Side {
    /// Compared in place of the text, since two variables may have one name.
    value: (Vec<(Var, bool, u128)>, bool, u128),
    text: String,
}

impl Side {
    fn new(
        terms: Vec<(Var, bool, u128)>,
        (negative, constant): (bool, u128),
        name: &impl Fn(Var) -> String,
    ) -> Self {
        let mut parts: Vec<_> = (terms.iter())
            .map(|&(var, negative, factor)| match factor {
                1 => (negative, name(var)),
                _ => (negative, format!("{factor}*{}", name(var))),
            })
            .collect();
        let negative = negative && constant != 0;
        if constant != 0 || parts.is_empty() {
            parts.push((negative, constant.to_string()));
        }
        let signed = parts.iter().enumerate().map(|(at, (negative, part))| match (at, negative) {
            (0, false) => part.clone(),
            (0, true) => format!("-{part}"),
            (_, false) => format!(" + {part}"),
            (_, true) => format!(" - {part}"),
        });
        Self { text: signed.collect(), value: (terms, negative, constant) }
    }

    fn is_number(&self) -> bool {
        self.value.0.is_empty()
    }
}

#[derive(Clone)]
struct Chain {
    text: String,
    first: Side,
    last: Side,
    /// Whether it is made of `<` and `<=`.
    rises: bool,
}

impl Chain {
    fn of(constraint: &Constraint, name: &impl Fn(Var) -> String) -> Self {
        let expression = constraint.expression();
        let with_sign = |sign: i128| -> Vec<_> {
            let terms = expression.terms().iter().filter(|term| term.1.signum() == sign);
            terms.map(|&(var, factor)| (var, false, factor.unsigned_abs())).collect()
        };
        let (mut left, mut right) = (with_sign(1), with_sign(-1));
        // The constant, as it reads on the right.
        let mut constant = (expression.constant() > 0, expression.constant().unsigned_abs());
        let rises = constraint.comparison() == Comparison::AtMost;
        let weight = |side: &[(Var, bool, u128)]| {
            (side.is_empty(), side.iter().any(|term| term.2 != 1), side.len())
        };
        if !rises && (weight(&right), !constant.0) < (weight(&left), constant.0) {
            (left, right, constant) = (right, left, (!constant.0, constant.1));
        }
        let mut sign = match constraint.comparison() {
            Comparison::AtMost => "<=",
            Comparison::Equal => "==",
            Comparison::Unequal => "!=",
        };
        if rises && constant == (true, 1) && !left.is_empty() && !right.is_empty() {
            (sign, constant) = ("<", (false, 0));
        }
        let (on_left, on_right) = match left.is_empty() {
            true => ((!constant.0, constant.1), (false, 0)),
            false => ((false, 0), constant),
        };
        let (first, last) = (Side::new(left, on_left, name), Side::new(right, on_right, name));
        let text = match expression.as_constant() {
            Some(value) => (value <= 0).to_string(),
            None => format!("{} {sign} {}", first.text, last.text),
        };
        Self { text, first, last, rises }
    }

    /// A lower bound that stands alone reads better as `n >= 1`.
    fn finished(self) -> String {
        let (first, last) = (&self.first.text, &self.last.text);
        let alone = self.first.is_number() && self.text == format!("{first} <= {last}");
        if alone { format!("{last} >= {first}") } else { self.text }
    }
}

impl Linear {
    /// The expression with the caller's names, such as `2*i - n + 1`.
    pub fn describe(&self, name: impl Fn(Var) -> String) -> String {
        let terms = self.terms().iter().map(|&(var, by)| (var, by < 0, by.unsigned_abs()));
        Side::new(terms.collect(), (self.constant() < 0, self.constant().unsigned_abs()), &name)
            .text
    }
}

impl Constraint {
    /// The constraint with the caller's names, such as `i < n`.
    pub fn describe(&self, name: impl Fn(Var) -> String) -> String {
        Chain::of(self, &name).finished()
    }
}

macro_rules! shown_as_described {
    ($($shown:ty),*) => {$(
        impl fmt::Display for $shown {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.describe(|var| var.to_string()))
            }
        }

        impl fmt::Debug for $shown {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }
    )*};
}

shown_as_described!(Linear, Constraint);
