//! Small sets of anything, with a flag for undef.

use std::fmt::{self, Debug, Display};

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// A set that becomes top past `MAX` members, and whether the value may also be undef.
///
/// An undef may be taken as any member, so `{1, undef}` reads as `{1}`. Joins keep the flag all the
/// same: dropping it would not be monotone. Top may be undef.
///
/// ```
/// use tarski_lattice::{Lattice, PotentialValues};
///
/// let mut values: PotentialValues<u8> = [0, 1].into_iter().collect();
/// values.join(&PotentialValues::undef());
/// assert_eq!(values.to_string(), "{0, 1, undef}");
/// assert_eq!(values.refined_by(&[0, 7].into_iter().collect()).to_string(), "{0, 7}");
/// ```
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct PotentialValues<T, const MAX: usize = 8> {
    /// In rising order, or none for top.
    members: Option<Vec<T>>,
    undef: bool,
}

impl<T: Ord + Clone + Debug, const MAX: usize> PotentialValues<T, MAX> {
    fn new(members: impl IntoIterator<Item = T>, undef: bool) -> Self {
        let mut members = Vec::from_iter(members);
        members.sort();
        members.dedup();
        if members.len() > MAX { Self::top(()) } else { Self { members: Some(members), undef } }
    }

    /// Undef and nothing else.
    pub fn undef() -> Self {
        Self::new([], true)
    }

    /// The members in rising order, or `None` for top.
    pub fn values(&self) -> Option<&[T]> {
        self.members.as_deref()
    }

    /// Whether the value may be undef.
    pub fn has_undef(&self) -> bool {
        self.undef
    }

    /// Gives a lone undef the member `choice`, and says whether it was one.
    pub fn resolve_undef(&mut self, choice: T) -> bool {
        *self == Self::undef() && self.join(&Self::new([choice], true))
    }

    /// Becomes top if there are more than `max_values` members.
    pub fn limit(&mut self, max_values: usize) {
        if self.values().is_some_and(|members| members.len() > max_values) {
            *self = Self::top(());
        }
    }

    /// What is left once the value is known to be in `other` too, where an undef on one side may be
    /// any member of the other. [`Meet`] goes part by part instead.
    pub fn refined_by(&self, other: &Self) -> Self {
        let (ours, theirs) = match (self.values(), other.values()) {
            (Some(ours), Some(theirs)) => (ours, theirs),
            (None, _) => return other.clone(),
            (_, None) => return self.clone(),
        };
        let from_ours = ours.iter().filter(|member| other.undef || theirs.contains(member));
        let from_theirs = theirs.iter().filter(|_| self.undef);
        Self::new(from_ours.chain(from_theirs).cloned(), self.undef && other.undef)
    }
}

impl<T: Ord + Clone + Debug, const MAX: usize> FromIterator<T> for PotentialValues<T, MAX> {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        Self::new(members, false)
    }
}

impl<T: Ord + Clone + Debug, const MAX: usize> Lattice for PotentialValues<T, MAX> {
    fn join(&mut self, other: &Self) -> bool {
        if other.leq(self) {
            return false;
        }
        *self = match (self.values(), other.values()) {
            (Some(a), Some(b)) => Self::new(a.iter().chain(b).cloned(), self.undef || other.undef),
            _ => Self::top(()),
        };
        true
    }

    fn leq(&self, other: &Self) -> bool {
        let Some(theirs) = other.values() else { return true };
        let within = |ours: &[T]| ours.iter().all(|member| theirs.binary_search(member).is_ok());
        self.undef <= other.undef && self.values().is_some_and(within)
    }
}

impl<T: Ord + Clone + Debug, const MAX: usize> Meet for PotentialValues<T, MAX> {
    fn meet(&mut self, other: &Self) -> bool {
        let Some(theirs) = other.values() else { return false };
        let common = self.values().unwrap_or(theirs).iter().filter(|x| theirs.contains(x));
        assign(self, Self::new(common.cloned(), self.undef && other.undef))
    }
}

impl<T: Ord + Clone + Debug, const MAX: usize> Bounded for PotentialValues<T, MAX> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self::new([], false)
    }
    fn top((): ()) -> Self {
        Self { members: None, undef: true }
    }
    fn is_bottom(&self) -> bool {
        !self.undef && self.values().is_some_and(<[T]>::is_empty)
    }
    fn is_top(&self) -> bool {
        self.members.is_none()
    }
}

impl<T: Ord + Clone + Debug, const MAX: usize> Widen for PotentialValues<T, MAX> {}
impl<T: Ord + Clone + Debug, const MAX: usize> Narrow for PotentialValues<T, MAX> {}

impl<T: Display, const MAX: usize> Display for PotentialValues<T, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(members) = &self.members else { return f.write_str("any") };
        let undef = self.undef.then_some(&"undef" as &dyn Display);
        crate::write_set(f, members.iter().map(|member| member as &dyn Display).chain(undef))
    }
}

impl<T: Debug, const MAX: usize> Debug for PotentialValues<T, MAX> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(members) = &self.members else { return f.write_str("any") };
        f.debug_set().entries(members).entries(self.undef.then_some(format_args!("undef"))).finish()
    }
}

impl<'de, T, const MAX: usize> Deserialize<'de> for PotentialValues<T, MAX>
where
    T: Deserialize<'de> + Ord + Clone + Debug,
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        #[derive(Deserialize)]
        struct Unsorted<T> {
            members: Option<Vec<T>>,
            undef: bool,
        }
        let Unsorted { members, undef } = Unsorted::<T>::deserialize(deserializer)?;
        Ok(members.map_or(Self::top(()), |members| Self::new(members, undef)))
    }
}
