//! Sets of any size.

use std::collections::BTreeSet;
use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// A set that widens to more members than this becomes top.
const MAX_WIDENED: usize = 64;

/// A set ordered by inclusion, below a top that holds everything. Widening gives up past 64 members.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Powerset<T: Ord>(Option<BTreeSet<T>>);

impl<T: Ord> Powerset<T> {
    /// The members, or `None` for top.
    pub fn members(&self) -> Option<&BTreeSet<T>> {
        self.0.as_ref()
    }

    /// Whether `value` may be a member.
    pub fn contains(&self, value: &T) -> bool {
        self.members().is_none_or(|members| members.contains(value))
    }

    /// Adds `value`, and says whether that was a change.
    pub fn insert(&mut self, value: T) -> bool {
        self.0.as_mut().is_some_and(|members| members.insert(value))
    }

    /// Takes `value` out, and says whether that was a change. Top stays as it is.
    pub fn remove(&mut self, value: &T) -> bool {
        self.0.as_mut().is_some_and(|members| members.remove(value))
    }
}

impl<T: Ord> FromIterator<T> for Powerset<T> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        Self(Some(members.into_iter().collect()))
    }
}

impl<T: Ord + Clone + Debug> Lattice for Powerset<T> {
    fn join(&mut self, other: &Self) -> bool {
        let Some(theirs) = other.members() else { return self.0.take().is_some() };
        theirs.iter().fold(false, |changed, member| self.insert(member.clone()) | changed)
    }

    fn leq(&self, other: &Self) -> bool {
        other
            .members()
            .is_none_or(|theirs| self.members().is_some_and(|ours| ours.is_subset(theirs)))
    }
}

impl<T: Ord + Clone + Debug> Meet for Powerset<T> {
    fn meet(&mut self, other: &Self) -> bool {
        let Some(ours) = &mut self.0 else { return assign(self, other.clone()) };
        ours.extract_if(.., |member| !other.contains(member)).count() > 0
    }
}

impl<T: Ord + Clone + Debug> Bounded for Powerset<T> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self::from_iter([])
    }
    fn top((): ()) -> Self {
        Self(None)
    }
    fn is_bottom(&self) -> bool {
        self.members().is_some_and(BTreeSet::is_empty)
    }
    fn is_top(&self) -> bool {
        self.0.is_none()
    }
}

impl<T: Ord + Clone + Debug> Widen for Powerset<T> {
    fn widen(&mut self, newer: &Self) -> bool {
        let changed = self.join(newer);
        self.0.take_if(|members| changed && members.len() > MAX_WIDENED);
        changed
    }
}

impl<T: Ord + Clone + Debug> Narrow for Powerset<T> {}

impl<T: Ord + fmt::Display> fmt::Display for Powerset<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.members() {
            Some(members) => crate::write_set(f, members),
            None => f.write_str("any"),
        }
    }
}

impl<T: Ord + Debug> Debug for Powerset<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(members) => members.fmt(f),
            None => f.write_str("any"),
        }
    }
}
