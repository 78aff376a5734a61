//! An exact simplex method over the rationals, with Bland's rule against cycling.
//!
//! The unknowns are the variables, which are free, and a slack for each inequality, which may not be
//! negative. Each row gives one unknown in terms of those of the columns. Setting the columns to zero
//! gives a point that meets every inequality, and a slack's row never mentions a free column.

use std::cmp::Ordering::{self, Greater, Less};

use super::convex_set::Empty;
use super::limits::PIVOTS;
use super::number::Number;
use super::{Linear, Var};

/// A row is its positive denominator, its constant, and then a coefficient for each column.
const DENOMINATOR: usize = 0;
const CONSTANT: usize = 1;
const COLUMNS: usize = 2;

#[derive(Clone, Copy)]
enum Place {
    Row(usize),
    Column(usize),
}

#[derive(Clone)]
struct Unknown {
    place: Place,
    restricted: bool,
}

#[derive(Clone)]
pub(super) struct Tableau {
    /// The first unknowns, in rising order. The slacks follow.
    variables: Vec<Var>,
    unknowns: Vec<Unknown>,
    rows: Vec<usize>,
    columns: Vec<usize>,
    cells: Vec<Number>,
}

/// How an attempt to raise a row ended.
enum Climb {
    Peak,
    Enough,
    /// Nothing stops this column from raising it.
    Unbounded(usize),
    OutOfPivots,
}

impl Tableau {
    /// The points where each of `inequalities` is at most zero.
    pub fn new(inequalities: &[Linear]) -> Result<Self, Empty> {
        let variables = super::domain::sorted(inequalities.iter().flat_map(Linear::variables));
        let count = variables.len();
        let free = |column| Unknown { place: Place::Column(column), restricted: false };
        let mut tableau = Self {
            variables,
            unknowns: (0..count).map(free).collect(),
            rows: Vec::with_capacity(inequalities.len() + 1),
            columns: (0..count).collect(),
            cells: Vec::with_capacity((inequalities.len() + 1) * (count + COLUMNS)),
        };
        inequalities.iter().try_for_each(|inequality| tableau.restrict(inequality))?;
        Ok(tableau)
    }

    /// The greatest value of `sign * terms`, rounded down.
    pub fn maximum(&mut self, terms: &[(Var, i128)], sign: i128) -> Option<i128> {
        let row = self.push(terms, 0, sign)?;
        let bounded =
            self.free_column(row).is_none() && matches!(self.climb(row, |_| false), Climb::Peak);
        let cells = self.row(row);
        let peak = bounded.then(|| cells[CONSTANT].floor(&cells[DENOMINATOR]).small());
        self.pop();
        peak?
    }

    /// Whether the inequality at `index` holds with equality at every integer point.
    pub fn is_tight(&mut self, index: usize, inequality: &Linear) -> bool {
        let has_room = |row: &[Number]| row[CONSTANT].floor(&row[DENOMINATOR]).sign() == Greater;
        if let Place::Row(row) = self.unknowns[self.variables.len() + index].place
            && has_room(self.row(row))
        {
            return false;
        }
        let Some(row) = self.push(inequality.terms(), inequality.constant(), -1) else {
            return false;
        };
        let tight =
            self.free_column(row).is_none() && matches!(self.climb(row, has_room), Climb::Peak);
        self.pop();
        tight
    }

    /// Gives up the inequality at `index` if the others imply it, and says whether they do.
    pub fn drop_if_redundant(&mut self, index: usize) -> bool {
        let slack = self.variables.len() + index;
        if let Place::Column(column) = self.unknowns[slack].place {
            match self.blocking_row(column, Greater, usize::MAX) {
                Some(row) if self.row(row)[CONSTANT].is_zero() => self.pivot(row, column),
                _ => return false,
            }
        }
        let Place::Row(row) = self.unknowns[slack].place else { return false };
        for _ in 0..PIVOTS {
            let Some(column) = self.entering_column(row, Less) else {
                self.unknowns[slack].restricted = false;
                return true;
            };
            match self.blocking_row(column, Less, row) {
                Some(other) if self.compare_steps(other, row, column, Less).is_le() => {
                    self.pivot(other, column);
                }
                _ => return false,
            }
        }
        false
    }

    fn restrict(&mut self, inequality: &Linear) -> Result<(), Empty> {
        let slack = self.unknowns.len();
        let Some(row) = self.push(inequality.terms(), inequality.constant(), -1) else {
            unreachable!("the tableau has a column for every variable of its inequalities")
        };
        let outcome = match self.free_column(row) {
            Some(column) => Climb::Unbounded(column),
            None => self.climb(row, |cells| cells[CONSTANT].sign() != Less),
        };
        match outcome {
            Climb::Peak => return Err(Empty),
            Climb::OutOfPivots => return Ok(()),
            Climb::Unbounded(column) => self.pivot(row, column),
            Climb::Enough => {}
        }
        self.unknowns[slack].restricted = true;
        Ok(())
    }

    fn climb(&mut self, row: usize, enough: impl Fn(&[Number]) -> bool) -> Climb {
        for _ in 0..PIVOTS {
            if enough(self.row(row)) {
                return Climb::Enough;
            }
            let Some(column) = self.entering_column(row, Greater) else { return Climb::Peak };
            let Some(other) = self.blocking_row(column, Less, row) else {
                return Climb::Unbounded(column);
            };
            self.pivot(other, column);
        }
        Climb::OutOfPivots
    }

    fn width(&self) -> usize {
        COLUMNS + self.columns.len()
    }

    fn row(&self, row: usize) -> &[Number] {
        &self.cells[row * self.width()..][..self.width()]
    }

    /// Adds a free row for `sign * (terms + constant)`, unless a variable is not in the tableau.
    fn push(&mut self, terms: &[(Var, i128)], constant: i128, sign: i128) -> Option<usize> {
        let (start, width, sign) = (self.cells.len(), self.width(), Number::from(sign));
        self.cells.resize(start + width, Number::ZERO);
        let (old, new) = self.cells.split_at_mut(start);
        (new[DENOMINATOR], new[CONSTANT]) = (Number::ONE, sign.times(&constant.into()));
        for (var, factor) in terms {
            let Ok(unknown) = self.variables.binary_search(var) else {
                self.cells.truncate(start);
                return None;
            };
            let factor = sign.times(&(*factor).into()).times(&new[DENOMINATOR]);
            match self.unknowns[unknown].place {
                Place::Column(at) => new[COLUMNS + at] = new[COLUMNS + at].plus(&factor),
                Place::Row(row) => add_multiple(new, &factor, &old[row * width..][..width]),
            }
        }
        let row = self.rows.len();
        self.rows.push(self.unknowns.len());
        self.unknowns.push(Unknown { place: Place::Row(row), restricted: false });
        Some(row)
    }

    fn pop(&mut self) {
        self.rows.pop();
        self.unknowns.pop();
        self.cells.truncate(self.rows.len() * self.width());
    }

    fn free_column(&self, row: usize) -> Option<usize> {
        let mut cells = self.row(row)[COLUMNS..].iter().zip(&self.columns);
        cells.position(|(cell, &unknown)| !cell.is_zero() && !self.unknowns[unknown].restricted)
    }

    fn entering_column(&self, row: usize, sign: Ordering) -> Option<usize> {
        let cells = &self.row(row)[COLUMNS..];
        (0..cells.len()).filter(|&at| cells[at].sign() == sign).min_by_key(|&at| self.columns[at])
    }

    /// Of the slacks whose coefficient in `column` has `sign`, the first to reach zero as it moves.
    fn blocking_row(&self, column: usize, sign: Ordering, except: usize) -> Option<usize> {
        let blocks = |&row: &usize| {
            self.row(row)[COLUMNS + column].sign() == sign
                && self.unknowns[self.rows[row]].restricted
                && row != except
        };
        (0..self.rows.len()).filter(blocks).min_by(|&a, &b| {
            self.compare_steps(a, b, column, sign).then(self.rows[a].cmp(&self.rows[b]))
        })
    }

    /// Compares how far `column` moves until each of two rows reaches zero.
    fn compare_steps(&self, a: usize, b: usize, column: usize, sign: Ordering) -> Ordering {
        let (a, b, at) = (self.row(a), self.row(b), COLUMNS + column);
        let order = Number::cross(&a[CONSTANT], &b[at], &b[CONSTANT], &a[at].negated()).sign();
        if sign == Less { order.reverse() } else { order }
    }

    /// Swaps the unknowns of `row` and `column`.
    fn pivot(&mut self, row: usize, column: usize) {
        let (width, at) = (self.width(), COLUMNS + column);
        let (before, rest) = self.cells.split_at_mut(row * width);
        let (solved, after) = rest.split_at_mut(width);
        solved.swap(DENOMINATOR, at);
        let rising = solved[DENOMINATOR].sign() == Greater;
        for (index, cell) in solved.iter_mut().enumerate() {
            if (index == DENOMINATOR || index == at) != rising && !cell.is_zero() {
                *cell = cell.negated();
            }
        }
        for other in before.chunks_exact_mut(width).chain(after.chunks_exact_mut(width)) {
            if !other[at].is_zero() {
                let factor = std::mem::replace(&mut other[at], Number::ZERO);
                add_multiple(other, &factor, solved);
            }
        }
        std::mem::swap(&mut self.rows[row], &mut self.columns[column]);
        self.unknowns[self.rows[row]].place = Place::Row(row);
        self.unknowns[self.columns[column]].place = Place::Column(column);
    }
}

/// Adds `factor` times the row `source` to the numerators of `target`.
fn add_multiple(target: &mut [Number], factor: &Number, source: &[Number]) {
    let scale = &source[DENOMINATOR];
    let whole = scale.is_one();
    for (cell, added) in target[CONSTANT..].iter_mut().zip(&source[CONSTANT..]) {
        if !added.is_zero() || !whole && !cell.is_zero() {
            *cell = Number::cross(cell, scale, factor, added);
        }
    }
    target[DENOMINATOR] = target[DENOMINATOR].times(scale);
    if !target[DENOMINATOR].is_one() {
        Number::reduce(target);
    }
}
