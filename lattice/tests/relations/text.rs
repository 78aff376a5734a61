//! Constraints as text, with a letter for each variable.

use tarski_lattice::relational::*;

pub fn var(letter: char) -> Var {
    Var(letter.into())
}

pub fn name(var: Var) -> String {
    char::from_u32(var.0).unwrap().into()
}

/// Reads `2*i - n + 1`.
pub fn sum(text: &str) -> Linear {
    text.replace(" - ", " + -").split(" + ").fold(Linear::from(0), |sum, term| {
        let Some(letter) = term.chars().last().filter(char::is_ascii_alphabetic) else {
            return sum + term.parse::<i128>().unwrap();
        };
        let factor = match term.trim_end_matches([letter, '*']) {
            "" => 1,
            "-" => -1,
            number => number.parse().unwrap(),
        };
        sum + factor * var(letter)
    })
}

/// Reads `0 <= i < n, p == 4*i`.
pub fn constraints(text: &str) -> Vec<Constraint> {
    let is_sign = |word: &&str| word.contains(['<', '>', '=']);
    let mut all = Vec::new();
    for chain in text.split(", ") {
        let words: Vec<_> = chain.split(' ').collect();
        let sides: Vec<_> = words.split(is_sign).map(|side| sum(&side.join(" "))).collect();
        for (sign, pair) in words.into_iter().filter(is_sign).zip(sides.windows(2)) {
            let (left, right) = (&pair[0], &pair[1]);
            all.push(match sign {
                "<=" => Constraint::at_most(left, right),
                ">=" => Constraint::at_most(right, left),
                "<" => Constraint::less(left, right),
                ">" => Constraint::less(right, left),
                "==" => Constraint::equal(left, right),
                "!=" => Constraint::unequal(left, right),
                _ => None,
            });
        }
    }
    all.into_iter().map(Option::unwrap).collect()
}

/// Runs `i < n; i := i + 1; j := ?`.
pub fn after<D: RelationalDomain>(start: &D, statements: &str) -> D {
    let mut element = start.clone();
    for statement in statements.split("; ") {
        match statement.split_once(" := ") {
            Some((target, "?")) => element.forget(var(target.parse().unwrap())),
            Some((target, value)) => element.assign(var(target.parse().unwrap()), &sum(value)),
            None => constraints(statement).iter().for_each(|one| element.assume(one)),
        }
    }
    element
}

pub fn element<D: RelationalDomain>(statements: &str) -> D {
    after(&D::top(()), statements)
}

pub fn joined<D: RelationalDomain>(first: &str, second: &str) -> D {
    let mut both: D = element(first);
    both.join(&element(second));
    both
}

#[track_caller]
pub fn assert_entails<D: RelationalDomain>(element: &D, claims: &str) {
    let domain = std::any::type_name::<D>();
    assert!(!element.is_bottom(), "{domain} gives bottom");
    for claim in constraints(claims) {
        let (known, wanted) = (element.describe(name), claim.describe(name));
        assert!(element.entails(&claim), "in {domain}, {known} does not give {wanted}");
    }
}

/// Runs a block once for each domain, as `D`.
macro_rules! for_each {
    ($($domain:ty),* => $body:block) => {$({
        type D = $domain;
        $body
    })*};
}

pub(crate) use for_each;
