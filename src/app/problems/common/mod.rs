//! What every solved problem offers, to the views and tasks that serve them all alike.

mod coding;
mod costs;
pub mod drawing;
mod fitted;
mod marking;
mod one_row;
mod picture;
mod placed;
pub mod plan;
pub mod scale;
pub mod subproblems;
pub mod tally;
mod wording;

pub use coding::{Coding, Convention, Degrees, Translation};
pub use costs::{CostNotes, Growth, running_time};
pub use fitted::Fitted;
pub use marking::{Coaching, Marking};
pub use one_row::OneRow;
pub use picture::{Address, Labels, Legend, Picture};
pub use placed::{Placed, Plot};
pub use wording::{Givens, PaperQuestion, StatedInput, TIE, Wording, numbered_move};

/// A solved table that can be worded, drawn, costed, practised and compared with a student’s code.
pub trait Problem: Wording + Picture + Marking + Coding {}

impl<T: Wording + Picture + Marking + Coding> Problem for T {}
