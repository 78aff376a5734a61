//! Values and liveness, in one sparse pass over each function.
//!
//! Each module uses only those before it:
//!
//! 1. `abs` is the lattice, and `product` puts users' domains beside the built-in one.
//! 2. `initializers`, `stored` and `load` say what memory holds, `outcome` how a function ends, and
//!    `advice` what oracles have proved. `arithmetic` lends the operations to those.
//! 3. `graph` gives a value a new name wherever a condition says more about it.
//! 4. `table` holds the value of each node, and `pass` fills it in.
//! 5. `instance` finds the table of any function, and `entry` the calls that enter one.
//! 6. `facts` ties the passes of all functions together, and `recurrences` finds their cycles.

mod abs;
mod advice;
mod arithmetic;
mod entry;
mod facts;
mod graph;
mod initializers;
mod instance;
mod load;
mod outcome;
mod pass;
mod product;
mod recurrences;
mod stored;
mod table;

pub(crate) use abs::attributes::covers;
pub(crate) use abs::{Abs, ValueSet};
pub use abs::{Marks, Pointer, Target};
pub(crate) use advice::{Advice, Answer};
pub(crate) use arithmetic::{arithmetic, bits_of};
pub use entry::Entry;
pub(crate) use entry::{Reach, entries, listed_callers};
pub(crate) use facts::Outcomes;
pub(crate) use graph::Graph;
pub(crate) use initializers::TableCache;
pub(crate) use instance::{Instance, Recurrence, Standard};
pub(crate) use load::{Memory, Part, Write, kept};
pub(crate) use outcome::Same;
pub use product::PointerDomain;
pub(crate) use product::{Factor, Floats, Ints, Operation, Pointers, Product, is_within};
pub(crate) use recurrences::recurrences;
pub(crate) use stored::initial_value;
pub use table::Values;
