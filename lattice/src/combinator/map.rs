//! A lattice for each key.

use std::collections::BTreeMap;
use std::fmt::{self, Debug};

use serde::{Deserialize, Serialize};

use crate::{Bounded, Lattice, Meet, Narrow, Widen, assign};

/// A value for each key, ordered key by key, below a top in which every key is top.
///
/// A key with no entry is bottom. Widening goes key by key, so it ends if the keys are finite.
#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub struct Map<K, L>(Option<BTreeMap<K, L>>);

impl<K: Ord + Clone + Debug, L: Bounded> Map<K, L> {
    /// The entries that are above bottom, or `None` for top.
    pub fn entries(&self) -> Option<&BTreeMap<K, L>> {
        self.0.as_ref()
    }

    /// The value of `key`.
    pub fn get(&self, key: &K, shape: L::Shape) -> L {
        let Some(entries) = self.entries() else { return L::top(shape) };
        entries.get(key).cloned().unwrap_or_else(|| L::bottom(shape))
    }

    /// Replaces the value of `key`. Top stays as it is.
    pub fn set(&mut self, key: K, value: L) {
        match &mut self.0 {
            Some(entries) if value.is_bottom() => entries.remove(&key),
            Some(entries) => entries.insert(key, value),
            None => None,
        };
    }

    fn raise(&mut self, other: &Self, each: impl Fn(&mut L, &L) -> bool) -> bool {
        let (Some(ours), Some(theirs)) = (&mut self.0, &other.0) else {
            return self.0.take().is_some();
        };
        let mut changed = false;
        for (key, value) in theirs {
            changed |= match ours.get_mut(key) {
                Some(entry) => each(entry, value),
                None => ours.insert(key.clone(), value.clone()).is_none(),
            };
        }
        changed
    }

    fn lower(&mut self, other: &Self, each: impl Fn(&mut L, &L) -> bool) -> bool {
        let Some(theirs) = &other.0 else { return false };
        let Some(ours) = &mut self.0 else { return assign(self, other.clone()) };
        let mut changed = false;
        ours.retain(|key, entry| {
            let value = theirs.get(key);
            changed |= value.is_none_or(|value| each(entry, value));
            value.is_some() && !entry.is_bottom()
        });
        changed
    }
}

/// Of two values for one key, the later counts.
impl<K: Ord + Clone + Debug, L: Bounded> FromIterator<(K, L)> for Map<K, L> {
    fn from_iter<I: IntoIterator<Item = (K, L)>>(entries: I) -> Self {
        let mut map = Self::bottom(());
        entries.into_iter().for_each(|(key, value)| map.set(key, value));
        map
    }
}

impl<K: Ord + Clone + Debug, L: Bounded> Lattice for Map<K, L> {
    fn join(&mut self, other: &Self) -> bool {
        self.raise(other, L::join)
    }

    fn leq(&self, other: &Self) -> bool {
        let Some(theirs) = other.entries() else { return true };
        let covered = |(key, ours): (&K, &L)| theirs.get(key).is_some_and(|value| ours.leq(value));
        self.entries().is_some_and(|ours| ours.iter().all(covered))
    }
}

impl<K: Ord + Clone + Debug, L: Bounded + Meet> Meet for Map<K, L> {
    fn meet(&mut self, other: &Self) -> bool {
        self.lower(other, L::meet)
    }
}

impl<K: Ord + Clone + Debug, L: Bounded + Widen> Widen for Map<K, L> {
    fn widen(&mut self, newer: &Self) -> bool {
        self.raise(newer, L::widen)
    }
}

impl<K: Ord + Clone + Debug, L: Bounded + Narrow> Narrow for Map<K, L> {
    fn narrow(&mut self, newer: &Self) -> bool {
        self.lower(newer, L::narrow)
    }
}

impl<K: Ord + Clone + Debug, L: Bounded> Bounded for Map<K, L> {
    type Shape = ();

    fn bottom((): ()) -> Self {
        Self(Some(BTreeMap::new()))
    }
    fn top((): ()) -> Self {
        Self(None)
    }
    fn is_bottom(&self) -> bool {
        self.entries().is_some_and(BTreeMap::is_empty)
    }
    fn is_top(&self) -> bool {
        self.0.is_none()
    }
}

impl<K: fmt::Display, L: fmt::Display> fmt::Display for Map<K, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(entries) = &self.0 else { return f.write_str("any") };
        crate::write_set(f, entries.iter().map(|(key, value)| format!("{key}: {value}")))
    }
}

impl<K: Debug, L: Debug> Debug for Map<K, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            Some(entries) => entries.fmt(f),
            None => f.write_str("any"),
        }
    }
}

impl<'de, K, L> Deserialize<'de> for Map<K, L>
where
    K: Deserialize<'de> + Ord + Clone + Debug,
    L: Deserialize<'de> + Bounded,
{
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let entries = Option::<BTreeMap<K, L>>::deserialize(deserializer)?;
        Ok(entries.map_or(Self::top(()), Self::from_iter))
    }
}
