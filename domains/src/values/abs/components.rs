//! What users' domains know of one value, without their types.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::sync::Arc;

use tarski_lattice::Int;

/// How two values are put together.
#[derive(Clone, Copy)]
pub(in crate::values) enum Rise<'a> {
    Join,
    Widen(&'a [Int]),
}

/// An element of a user's domain, with whatever its operations need to know of the value's type.
pub(crate) trait Element:
    Clone + PartialEq + Debug + Display + Send + Sync + 'static
{
    const NAME: &'static str;

    fn is_full(&self) -> bool;
    fn join(&mut self, other: &Self);
    /// A float's thresholds are its bits.
    fn widen(&mut self, newer: &Self, thresholds: &[Int]);
    fn intersect(&self, other: &Self) -> Self;
}

/// The methods take a component of their own type.
trait Component: Any + Debug + Display + Send + Sync {
    fn name(&self) -> &'static str;
    fn equals(&self, other: &dyn Any) -> bool;
    /// `None` is top.
    fn rise(&self, other: &dyn Any, how: Rise) -> Option<Arc<dyn Component>>;
    fn meet(&self, other: &dyn Any) -> Arc<dyn Component>;
}

fn same<E: Element>(other: &dyn Any) -> &E {
    other.downcast_ref().expect("components are paired by their type")
}

impl<E: Element> Component for E {
    fn name(&self) -> &'static str {
        E::NAME
    }

    fn equals(&self, other: &dyn Any) -> bool {
        self == same(other)
    }

    fn rise(&self, other: &dyn Any, how: Rise) -> Option<Arc<dyn Component>> {
        let mut raised = self.clone();
        match how {
            Rise::Join => raised.join(same(other)),
            Rise::Widen(thresholds) => raised.widen(same(other), thresholds),
        }
        (!raised.is_full()).then(|| Arc::new(raised) as _)
    }

    fn meet(&self, other: &dyn Any) -> Arc<dyn Component> {
        Arc::new(self.intersect(same(other)))
    }
}

/// One element for each domain that knows something, sorted by name. A missing one is top.
#[derive(Clone, Debug)]
pub(crate) struct Components(Option<Arc<Vec<Arc<dyn Component>>>>);

impl Components {
    pub const NONE: Self = Self(None);

    pub fn of<E: Element>(element: E) -> Self {
        Self::collect((!element.is_full()).then(|| Arc::new(element) as _))
    }

    fn collect(all: impl IntoIterator<Item = Arc<dyn Component>>) -> Self {
        let mut all: Vec<_> = all.into_iter().collect();
        all.sort_by_key(|component| component.name());
        Self((!all.is_empty()).then(|| Arc::new(all)))
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    fn all(&self) -> &[Arc<dyn Component>] {
        self.0.as_ref().map_or(&[], |all| all)
    }

    fn like(&self, component: &dyn Any) -> Option<&dyn Any> {
        let all = self.all().iter().map(|own| &**own as &dyn Any);
        all.into_iter().find(|own| (**own).type_id() == component.type_id())
    }

    pub fn get<E: Element>(&self) -> Option<&E> {
        self.all().iter().find_map(|component| (&**component as &dyn Any).downcast_ref())
    }

    /// These, with `element` in place of the one of its domain.
    pub fn replacing<E: Element>(&self, element: E) -> Self {
        if self.get::<E>().map_or_else(|| element.is_full(), |old| *old == element) {
            return self.clone();
        }
        let others = self.all().iter().filter(|&own| !(&**own as &dyn Any).is::<E>()).cloned();
        Self::collect(others.chain(Self::of(element).all().iter().cloned()))
    }

    /// What the domain of this name knows, as it prints.
    pub fn text_of(&self, name: &str) -> Option<String> {
        self.all().iter().find(|component| component.name() == name).map(ToString::to_string)
    }

    /// The name of a domain in which the two differ.
    pub fn difference(&self, other: &Self) -> Option<&'static str> {
        let differs =
            |own: &&Arc<dyn Component>| other.like(&***own).is_none_or(|other| !own.equals(other));
        self.all().iter().find(differs).map(|component| component.name())
    }

    pub(super) fn rise(&self, other: &Self, how: Rise) -> Self {
        Self::collect(self.all().iter().filter_map(|own| own.rise(other.like(&**own)?, how)))
    }

    #[inline]
    pub fn meet(&self, other: &Self) -> Self {
        if self.is_empty() || other.is_empty() {
            return if self.is_empty() { other } else { self }.clone();
        }
        let met = |own: &Arc<dyn Component>| {
            other.like(&**own).map_or_else(|| own.clone(), |other| own.meet(other))
        };
        let others = other.all().iter().filter(|&other| self.like(&**other).is_none()).cloned();
        Self::collect(self.all().iter().map(met).chain(others))
    }
}

impl PartialEq for Components {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.is_empty() && other.is_empty()
            || self.all().len() == other.all().len() && self.difference(other).is_none()
    }
}

impl Display for Components {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts: Vec<_> = self.all().iter().map(|it| format!("{}: {it}", it.name())).collect();
        f.write_str(&texts.join(", "))
    }
}
