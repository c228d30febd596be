//! What every dynamic program has: cells, the order they fill in, and how one is made from others.

pub mod calls;
mod cell;
pub mod chance;
mod counting;
mod derivation;
mod formula;
pub mod listing;
mod math;
mod numeral;
pub mod scene;
mod schedule;
mod table;
pub mod text;
mod trace;
mod value;

pub use cell::{Cell, Extent, Window};
pub use counting::{CallCounter, Cost};
pub use derivation::{Combine, Derivation, Fate, Reveal, Side, Term};
pub use formula::{Formula, Token};
pub use math::{Math, Piece};
pub use numeral::{Notation, Numeral, Relation};
pub use schedule::Schedule;
pub use table::Table;
pub use trace::{Step, Trace};
pub use value::Value;
