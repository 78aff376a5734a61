//! The laws, in groups.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Laws;
use super::runner::{after, joined};
use super::{chains, float_samples, samples};
use crate::{
    Bounded, Float, FloatDomain, FloatType, Int, IntDomain, Lattice, Meet, Narrow, State, Widen,
    met,
};

/// Whether `change` says truly if it changed `value`.
fn reports<T: Clone + PartialEq>(value: &T, change: impl Fn(&mut T) -> bool) -> bool {
    let mut changed = value.clone();
    change(&mut changed) == (changed != *value)
}

impl<L: Lattice + 'static> Laws<L> {
    /// `leq` is a partial order.
    pub fn order(self) -> Self {
        self.law("order is reflexive", |[a]| Some(a.leq(a)))
            .law("order is antisymmetric", |[a, b]| (a != b && a.leq(b)).then(|| !b.leq(a)))
            .law("order is transitive", |[a, b, c]| {
                (a != c && a.leq(b) && b.leq(c)).then(|| a.leq(c))
            })
    }

    /// Join gives an upper bound, agrees with the order, and reports change truly.
    pub fn join(self) -> Self {
        self.law("join is idempotent", |[a]| Some(joined(a, a) == *a))
            .law("join is commutative", |[a, b]| (a != b).then(|| joined(a, b) == joined(b, a)))
            .law("join covers both sides", |[a, b]| {
                Some(a.leq(&joined(a, b)) && b.leq(&joined(a, b)))
            })
            .law("order agrees with join", |[a, b]| Some(a.leq(b) == (joined(b, a) == *b)))
            .law("join reports change", |[a, b]| Some(reports(a, |a| a.join(b))))
    }

    /// Join gives the least upper bound. Leave this out for a domain such as wrapped ranges.
    pub fn least_join(self) -> Self {
        self.law("join is associative", |[a, b, c]| {
            Some(joined(&joined(a, b), c) == joined(a, &joined(b, c)))
        })
        .law("join is least", |[a, b, c]| {
            (a != b && a.leq(c) && b.leq(c)).then(|| joined(a, b).leq(c))
        })
    }

    /// Meet only lowers, keeps all that is below both sides, and reports change truly.
    pub fn meet(self) -> Self
    where
        L: Meet,
    {
        self.law("meet lowers", |[a, b]| Some(met(a, b).leq(a)))
            .law("meet keeps what is below both sides", |[a, b, c]| {
                (a != b && c.leq(a) && c.leq(b)).then(|| c.leq(&met(a, b)))
            })
            .law("meet absorbs join", |[a, b]| Some(met(a, &joined(a, b)) == *a))
            .law("join absorbs meet", |[a, b]| Some(joined(a, &met(a, b)) == *a))
            .law("meet reports change", |[a, b]| Some(reports(a, |a| a.meet(b))))
    }

    /// With [`meet`](Self::meet): meet gives the greatest lower bound.
    pub fn greatest_meet(self) -> Self
    where
        L: Meet,
    {
        self.law("meet is commutative", |[a, b]| (a != b).then(|| met(a, b) == met(b, a)))
            .law("meet is associative", |[a, b, c]| Some(met(&met(a, b), c) == met(a, &met(b, c))))
            .law("order agrees with meet", |[a, b]| Some(a.leq(b) == (met(a, b) == *a)))
    }

    /// Bottom and top are the extremes, and are recognised.
    pub fn bounds(self, shape: L::Shape) -> Self
    where
        L: Bounded,
    {
        let recognised = move |a: &L| {
            a.is_bottom() == (*a == L::bottom(shape)) && a.is_top() == (*a == L::top(shape))
        };
        self.law("bottom is least", move |[a]| Some(L::bottom(shape).leq(a)))
            .law("top is greatest", move |[a]| Some(a.leq(&L::top(shape))))
            .law("bounds are recognised", move |[a]| {
                Some([a, &L::bottom(shape), &L::top(shape)].into_iter().all(recognised))
            })
    }

    /// Equal values hash alike.
    pub fn hashing(self) -> Self
    where
        L: Eq + Hash,
    {
        let hash = |value: &L| {
            let mut hasher = DefaultHasher::new();
            value.hash(&mut hasher);
            hasher.finish()
        };
        self.law("equal values hash alike", move |[a, b]| (a == b).then(|| hash(a) == hash(b)))
    }

    /// Widening covers both sides, reports change truly, and ends.
    pub fn widening(self) -> Self
    where
        L: Widen,
    {
        self.widening_by(L::widen)
    }

    pub(super) fn widening_by(self, widen: impl Fn(&mut L, &L) -> bool + Copy + 'static) -> Self {
        self.law("widening covers both sides", move |[a, b]| {
            let widened = after(a, b, widen);
            Some(a.leq(&widened) && b.leq(&widened))
        })
        .law("widening rests when covered", move |[a, b]| {
            b.leq(a).then(|| after(a, b, widen) == *a)
        })
        .law("widening reports change", move |[a, b]| Some(reports(a, |a| widen(a, b))))
        .ends(widen)
    }

    /// Narrowing stays between the meet and where it began, and reports change truly.
    pub fn narrowing(self) -> Self
    where
        L: Narrow,
    {
        self.law("narrowing lowers", |[a, b]| Some(after(a, b, L::narrow).leq(a)))
            .law("narrowing stays above the meet", |[a, b]| {
                Some(met(a, b).leq(&after(a, b, L::narrow)))
            })
            .law("narrowing reports change", |[a, b]| Some(reports(a, |a| a.narrow(b))))
    }

    /// A [`State`] over the lattice keeps the rules of known and assumed.
    pub fn states(self, shape: L::Shape) -> Self
    where
        L: Bounded + Meet,
    {
        // Each law is of a state that knows a and was asked to assume b, and is then told of c.
        let start = move |a: &L, b: &L| {
            let mut state = State::optimistic(shape);
            state.lower_known(a);
            state.raise_assumed(b);
            state
        };
        let steps = move |[a, b, c]: [&L; 3]| {
            let [before, mut raised, mut lowered] = [(); 3].map(|()| start(a, b));
            raised.raise_assumed(c);
            lowered.lower_known(c);
            [before, raised, lowered]
        };
        self.law("assumed stays within known", move |values| {
            Some(steps(values).iter().all(|state| state.assumed().leq(state.known())))
        })
        .law("assumed only rises", move |values| {
            let [before, raised, _] = steps(values);
            Some(before.assumed().leq(raised.assumed()) && before.known() == raised.known())
        })
        .law("known only falls", move |values| {
            let [before, _, lowered] = steps(values);
            Some(lowered.known().leq(before.known()))
        })
        .law("a fixed state stays fixed", move |[a, b]| {
            let mut state = State::fixed(a.clone());
            Some(!state.raise_assumed(b) && state.is_fixed())
        })
    }
}

impl<D: IntDomain> Laws<D> {
    /// Samples a domain of integers, from its constants, joins, ranges and operations.
    pub fn of_width(width: u32) -> Self {
        Self::sampled(samples::elements(width)).with_chains(chains::of_integers(width))
    }

    /// The bounds, intersection, limit and widening of a domain of integers.
    pub fn domain(self, width: u32) -> Self {
        let recognised = move |a: &D| {
            a.is_empty(width) == (*a == D::empty(width))
                && a.is_full(width) == (*a == D::full(width))
        };
        self.law("empty is least", move |[a]| Some(D::empty(width).leq(a)))
            .law("full is greatest", move |[a]| Some(a.leq(&D::full(width))))
            .law("empty and full are recognised", move |[a]| {
                Some([a, &D::empty(width), &D::full(width)].into_iter().all(recognised))
            })
            .law("intersection lowers", |[a, b]| Some(a.intersect(b).leq(a)))
            .law("a limit raises", |[a]| {
                let mut limited = a.clone();
                limited.limit(2);
                Some(a.leq(&limited))
            })
            .widening_by(move |a, b| {
                a.widen_towards(b, width, &[3, -100].map(|stop| Int::from_signed(width, stop)))
            })
            .ends(move |a, b| a.widen_towards(b, width, &[]))
            .with_chains(chains::of_integers(width))
    }
}

impl<D: FloatDomain> Laws<D> {
    /// Samples a domain of floats, from its constants, joins, bounds, classes and operations.
    pub fn of_floats(ty: FloatType) -> Self {
        Self::sampled(float_samples::elements(ty)).with_chains(chains::of_floats(ty))
    }

    /// The bounds, intersection and widening of a domain of floats.
    pub(super) fn float_domain(self, ty: FloatType) -> Self {
        let recognised = move |a: &D| {
            a.is_empty(ty) == (*a == D::empty(ty)) && a.is_full(ty) == (*a == D::full(ty))
        };
        self.law("empty is least", move |[a]| Some(D::empty(ty).leq(a)))
            .law("full is greatest", move |[a]| Some(a.leq(&D::full(ty))))
            .law("empty and full are recognised", move |[a]| {
                Some([a, &D::empty(ty), &D::full(ty)].into_iter().all(recognised))
            })
            .law("intersection lowers", |[a, b]| Some(a.intersect(b).leq(a)))
            .widening_by(move |a, b| {
                a.widen_towards(b, ty, &[3.0, -100.0, f64::NAN].map(|stop| Float::new(ty, stop)))
            })
            .ends(move |a, b| a.widen_towards(b, ty, &[]))
    }
}
