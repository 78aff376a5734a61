//! Lattices made from other lattices and from plain values.

mod dual;
mod flat;
mod lifted;
mod map;
mod powerset;
mod product;
mod reduced;

pub use dual::Dual;
pub use flat::{Flat, FlatIntDomain};
pub use lifted::Lifted;
pub use map::Map;
pub use powerset::Powerset;
pub use product::Product;
pub use reduced::{ReducedProduct, Reduction};
