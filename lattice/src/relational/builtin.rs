//! The built-in convex domains, each a [`Convex`] of its own shape.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::convex::Convex;
use super::convex_set::{ConvexSet, Empty};
use super::echelon::Echelon;
use super::graph::Graph;
use super::polyhedra::Blocks;
use super::{Bounds, Constraint, Linear, RelationalDomain, Var};
use crate::{Bounded, Lattice, Meet, Narrow, Widen};

macro_rules! convex_domains {
    ($($(#[$doc:meta])* $name:ident($shape:ty);)*) => {$(
        $(#[$doc])*
        #[derive(Clone)]
        pub struct $name(Convex<$shape>);

        impl RelationalDomain for $name {
            fn assign(&mut self, var: Var, value: &Linear) {
                self.0.update(|shape| shape.assign(var, value));
            }

            fn assume(&mut self, constraint: &Constraint) {
                self.0.assume_all(std::slice::from_ref(constraint));
            }

            fn assume_all(&mut self, constraints: &[Constraint]) {
                self.0.assume_all(constraints);
            }

            fn forget(&mut self, var: Var) {
                self.0.forget(var);
            }

            fn bounds(&self, expression: &Linear) -> Bounds {
                self.0.bounds(expression)
            }

            fn constraints(&self) -> Vec<Constraint> {
                self.0.constraints()
            }

            fn entails(&self, constraint: &Constraint) -> bool {
                self.0.entails(constraint)
            }

            fn variables(&self) -> Vec<Var> {
                self.0.variables()
            }

            fn rename(&mut self, pairs: &[(Var, Var)]) {
                self.0.rename(pairs);
            }

            fn project(&mut self, keep: impl Fn(Var) -> bool) {
                self.0.project(keep);
            }

            fn widen_with_thresholds(&mut self, newer: &Self, thresholds: &[Constraint]) -> bool {
                self.0.widen(&newer.0, thresholds)
            }
        }

        impl Lattice for $name {
            fn join(&mut self, other: &Self) -> bool {
                self.0.join(&other.0)
            }

            fn leq(&self, other: &Self) -> bool {
                self.0.leq(&other.0)
            }
        }

        impl Meet for $name {
            fn meet(&mut self, other: &Self) -> bool {
                self.0.meet(&other.0)
            }
        }

        impl Widen for $name {
            fn widen(&mut self, newer: &Self) -> bool {
                self.0.widen(&newer.0, &[])
            }
        }

        impl Narrow for $name {
            fn narrow(&mut self, newer: &Self) -> bool {
                self.0.narrow(&newer.0)
            }
        }

        impl Bounded for $name {
            type Shape = ();

            fn bottom((): ()) -> Self {
                Self(Convex::new(Err(Empty)))
            }

            fn top((): ()) -> Self {
                Self(Convex::new(Ok(<$shape>::default())))
            }

            fn is_bottom(&self) -> bool {
                self.0.shape().is_none()
            }

            fn is_top(&self) -> bool {
                !self.is_bottom() && self.variables().is_empty()
            }
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                self.leq(other) && other.leq(self)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(&self.describe(|var| var.to_string()))
            }
        }

        impl fmt::Debug for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                fmt::Display::fmt(self, f)
            }
        }

        impl Serialize for $name {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                self.constraints().serialize(serializer)
            }
        }

        impl<'de> Deserialize<'de> for $name {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                Ok(Self::from_constraints(&Vec::deserialize(deserializer)?))
            }
        }
    )*};
}

convex_domains! {
    /// Bounds of variables and of their differences: `x - y <= c`.
    Zones(Graph<false>);
    /// Bounds of variables, and of their differences and sums: `±x ± y <= c`.
    Octagons(Graph<true>);
    /// Affine equalities, such as `x + y == 3*i`.
    Equalities(Echelon);
    /// Any linear equalities and inequalities, such as `i <= k <= 2*i`.
    Polyhedra(Blocks);
}
