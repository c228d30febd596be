//! What a solved problem offers to the views that serve every problem alike: one trait a role.

mod coding;
mod costs;
mod marking;
mod picture;
pub mod plan;
pub mod tally;
mod wording;

pub use coding::{Coding, Convention, Degrees, Translation};
pub use costs::{CostNotes, Costs, Growth, running_time};
pub use marking::{Coaching, Marking};
pub use picture::{Labels, Legend, Picture};
pub use wording::{Givens, IDEA, Input, Task, Wording};

/// A solved table in all its roles.
pub trait Problem: Wording + Picture + Costs + Marking + Coding {}

impl<T: Wording + Picture + Costs + Marking + Coding> Problem for T {}
