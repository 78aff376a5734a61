//! What explanations are made of: phrases, steps, and the ends of chains.

mod answer;
mod end;
mod phrase;
mod step;

pub(super) use answer::{Answer, Loss};
pub(super) use end::End;
pub use end::Remedy;
pub use phrase::{Name, Phrase};
pub(super) use phrase::{object, phrase, shown, subject};
pub use step::Step;
