//! The built-in kinds of obligation, one to a file.

mod assertion;
mod bounds;
mod division;
mod freed;
mod null;
mod overflow;
mod shift;
mod uninitialized;
mod words;

use std::sync::Arc;

use crate::Check;

pub(crate) fn built_in() -> Vec<Arc<dyn Check>> {
    vec![
        Arc::new(assertion::Assertion),
        Arc::new(bounds::Bounds),
        Arc::new(null::Null),
        Arc::new(freed::Freed),
        Arc::new(uninitialized::Uninitialized),
        Arc::new(division::Division),
        Arc::new(overflow::Overflow),
        Arc::new(shift::Shift),
    ]
}
