//! Affine equalities in reduced echelon form (Karr, "Affine relationships among variables of a
//! program", 1976).

use super::convex_set::{ConvexSet, Empty};
use super::domain::sorted;
use super::limits::{EQUALITIES, EQUALITY_TERMS};
use super::number::gcd;
use super::{Bounds, Comparison, Constraint, Linear, Var};

/// Expressions that are zero. Each is solved for its pivot, which no other mentions.
#[derive(Clone, Default, PartialEq)]
pub(super) struct Echelon {
    /// Sorted by pivot.
    rows: Vec<(Var, Linear)>,
}

/// The factors, of which the first is positive, that make `own` and `theirs` cancel.
fn cancelling(own: i128, theirs: i128) -> Option<(i128, i128)> {
    let divisor = gcd(own, theirs)?;
    let (own, theirs) =
        if divisor == 1 { (own, theirs) } else { (own / divisor, theirs / divisor) };
    Some((theirs.checked_abs()?, own.checked_mul(-theirs.signum())?))
}

impl Linear {
    /// A positive multiple of `self`, plus the multiple of `other` that removes `var`.
    pub(super) fn eliminate(&self, var: Var, other: &Self) -> Option<Self> {
        let (own, theirs) = cancelling(self.coefficient(var), other.coefficient(var))?;
        self.combined(own, other, theirs)
    }

    /// A positive multiple of `self`, in terms of what `var` holds once it is given `value`.
    /// Both mention `var`.
    pub(super) fn after_assigning(&self, var: Var, value: &Self) -> Option<Self> {
        let (own, theirs) = cancelling(self.coefficient(var), value.coefficient(var))?;
        self.combined(own, value, theirs)?.combined(1, &var.into(), theirs.checked_neg()?)
    }
}

/// `row == 0` in lowest terms, or `None` if it says nothing.
fn normal(row: Option<Linear>) -> Result<Option<Linear>, Empty> {
    let Some(row) = row else { return Ok(None) };
    let row = Constraint::new(row, Comparison::Equal).into_expression();
    match row.as_constant() {
        Some(1..) => Err(Empty),
        Some(_) => Ok(None),
        None => Ok((row.terms().len() <= EQUALITY_TERMS).then_some(row)),
    }
}

impl Echelon {
    pub fn rows(&self) -> impl Iterator<Item = &Linear> {
        self.rows.iter().map(|row| &row.1)
    }

    pub fn is_pivot(&self, var: Var) -> bool {
        self.position(var).is_ok()
    }

    /// Takes in the rows of `other`, which shares no variable.
    pub fn append(&mut self, other: &Self) {
        self.rows.extend_from_slice(&other.rows);
        self.rows.sort_by_key(|row| row.0);
    }

    /// The rows whose pivot is among `variables`.
    pub fn part(&self, variables: &[Var]) -> Self {
        Self { rows: self.rows.iter().filter(|row| variables.contains(&row.0)).cloned().collect() }
    }

    /// A form with no pivot that equals a multiple of `expression`, and that positive factor.
    pub fn reduce(&self, expression: &Linear) -> Option<(Linear, i128)> {
        let (mut reduced, mut scale) = (expression.clone(), 1i128);
        for at in expression.variables().filter_map(|var| self.position(var).ok()) {
            let (pivot, row) = &self.rows[at];
            let (own, theirs) = cancelling(reduced.coefficient(*pivot), row.coefficient(*pivot))?;
            (reduced, scale) = (reduced.combined(own, row, theirs)?, scale.checked_mul(own)?);
        }
        Some((reduced, scale))
    }

    /// Adds `expression == 0`.
    pub fn insert(&mut self, expression: &Linear) -> Result<(), Empty> {
        let row = normal(self.reduce(expression).map(|reduced| reduced.0))?;
        let Some(row) = row.filter(|_| self.rows.len() < EQUALITIES) else { return Ok(()) };
        // With `p == 4*i` solved for `p`, rounding can use that `p` is a multiple of four.
        let least = row.terms().iter().rev().min_by_key(|term| term.1.unsigned_abs());
        let Some(&(pivot, _)) = least else { return Ok(()) };
        self.substitute(pivot, &row)?;
        let (Ok(at) | Err(at)) = self.position(pivot);
        self.rows.insert(at, (pivot, row));
        Ok(())
    }

    /// Projects `var` away, and gives the row that was spent on it.
    pub fn remove(&mut self, var: Var) -> Result<Option<Linear>, Empty> {
        let uses = self.rows().map(|row| (row.coefficient(var).unsigned_abs(), row.terms().len()));
        let simplest = uses.zip(0..).filter(|((factor, _), _)| *factor != 0).min();
        let Some((_, at)) = simplest else { return Ok(None) };
        let (_, row) = self.rows.remove(at);
        self.substitute(var, &row)?;
        Ok(Some(row))
    }

    fn position(&self, pivot: Var) -> Result<usize, usize> {
        self.rows.binary_search_by_key(&pivot, |row| row.0)
    }

    fn substitute(&mut self, var: Var, solved: &Linear) -> Result<(), Empty> {
        for (_, row) in self.rows.iter_mut().filter(|row| row.1.coefficient(var) != 0) {
            *row = normal(row.eliminate(var, solved))?.unwrap_or_default();
        }
        self.rows.retain(|row| !row.1.terms().is_empty());
        Ok(())
    }
}

impl ConvexSet for Echelon {
    const FINITE_HEIGHT: bool = true;

    fn bounds(&self, expression: &Linear) -> Bounds {
        let Some((reduced, scale)) = self.reduce(expression) else { return Bounds::ALL };
        reduced.as_constant().map_or(Bounds::ALL, |value| Bounds::exactly(value).divided(scale))
    }

    fn entails(&self, constraint: &Constraint) -> bool {
        self.reduce(constraint.expression()).is_some_and(|(reduced, _)| {
            Constraint::new(reduced, constraint.comparison()) == Constraint::truth(true)
        })
    }

    fn assume(&mut self, constraints: &[Constraint]) -> Result<(), Empty> {
        let with = |comparison| {
            let chosen = constraints.iter().filter(move |one| one.comparison() == comparison);
            chosen.map(Constraint::expression)
        };
        with(Comparison::Equal).try_for_each(|row| self.insert(row))?;
        let reduced = with(Comparison::AtMost).filter_map(|one| Some(self.reduce(one)?.0));
        let mut halves = super::convex::at_most_zero(reduced);
        halves.sort_unstable();
        for half in halves.iter().map(Constraint::expression) {
            let opposite =
                half.checked_neg().map(|other| Constraint::new(other, Comparison::AtMost));
            let is_met = opposite.is_some_and(|other| halves.binary_search(&other).is_ok());
            if is_met || half.terms().is_empty() {
                self.insert(half)?;
            }
        }
        Ok(())
    }

    fn assign(&mut self, var: Var, value: &Linear) -> Result<(), Empty> {
        if value.coefficient(var) == 0 {
            self.remove(var)?;
            return value.checked_sub(&var.into()).map_or(Ok(()), |row| self.insert(&row));
        }
        let old: Vec<_> = self.rows.extract_if(.., |row| row.1.coefficient(var) != 0).collect();
        let mut rows = old.iter().filter_map(|row| row.1.after_assigning(var, value));
        rows.try_for_each(|row| self.insert(&row))
    }

    fn project(&mut self, keep: &impl Fn(Var) -> bool) -> Result<(), Empty> {
        self.rows.retain(|row| keep(row.0));
        let dropped = sorted(self.rows().flat_map(Linear::variables).filter(|&var| !keep(var)));
        dropped.into_iter().try_for_each(|var| self.remove(var).map(drop))
    }

    fn rename(&mut self, name: &impl Fn(Var) -> Var) {
        let rows = self.rows.iter();
        self.rows =
            rows.filter_map(|(pivot, row)| Some((name(*pivot), row.renamed(name)?))).collect();
        self.rows.sort_by_key(|row| row.0);
    }

    /// Finds the combinations of these rows that `other` reduces to zero, by elimination on what it
    /// leaves of each. The constant is a column like any other.
    fn join(&self, other: &Self) -> Result<Self, Empty> {
        let entry = |residue: &Linear, column: Option<Var>| {
            column.map_or(residue.constant(), |var| residue.coefficient(var))
        };
        let mut spent: Vec<(Option<Var>, Linear, Linear)> = Vec::new();
        let mut common = Self::default();
        for row in self.rows() {
            let eliminated = other.reduce(row).and_then(|(mut residue, scale)| {
                let mut row = row.checked_mul(scale)?;
                for (column, their_residue, their_row) in &spent {
                    if entry(&residue, *column) != 0 {
                        let (own, theirs) =
                            cancelling(entry(&residue, *column), entry(their_residue, *column))?;
                        residue = residue.combined(own, their_residue, theirs)?;
                        row = row.combined(own, their_row, theirs)?;
                        divide_together([&mut residue, &mut row]);
                    }
                }
                Some((residue, row))
            });
            match eliminated {
                Some((residue, row)) if residue.as_constant() == Some(0) => common.insert(&row)?,
                Some((residue, row)) => {
                    let column = residue.variables().next();
                    spent.push((column, residue, row));
                }
                None => {}
            }
        }
        Ok(common)
    }

    fn is_within(&self, other: &Self) -> bool {
        let holds = |row| self.reduce(row).is_some_and(|(rest, _)| rest.as_constant() == Some(0));
        self == other || other.rows.len() <= self.rows.len() && other.rows().all(holds)
    }

    fn mentions(&self, var: Var) -> bool {
        self.rows().any(|row| row.coefficient(var) != 0)
    }

    fn variables(&self) -> Vec<Var> {
        sorted(self.rows().flat_map(Linear::variables))
    }

    fn constraints(&self) -> Vec<Constraint> {
        self.rows().map(|row| Constraint::new(row.clone(), Comparison::Equal)).collect()
    }

    fn inequalities(&self) -> Vec<Linear> {
        self.rows().flat_map(|row| [Some(row.clone()), row.checked_neg()]).flatten().collect()
    }
}

/// Divides two expressions by the greatest divisor of all their numbers.
fn divide_together(pair: [&mut Linear; 2]) {
    let numbers =
        pair.iter().flat_map(|one| one.terms.iter().map(|term| term.1).chain([one.constant]));
    let divisor = numbers.fold(0, |a, b| gcd(a, b).unwrap_or(1));
    for one in pair.into_iter().filter(|_| divisor > 1) {
        one.terms.iter_mut().for_each(|term| term.1 /= divisor);
        one.constant /= divisor;
    }
}
