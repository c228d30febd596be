//! What every dynamic program has: cells, the order they fill in, and how one is made from others.
//!
//! ```text
//! CallRecording → Placement → RecordedTable ─┐
//! WriteRecording → WrittenTable → Snapshot ──┼→ Table → Derivation → Scene
//!                          a native solver ──┘
//! ```

pub mod calls;
mod cell;
pub mod chance;
mod counting;
mod datum;
mod derivation;
mod finding;
mod formula;
pub mod listing;
mod math;
mod numeral;
mod order;
mod placement;
mod recorded;
mod recording;
mod recurrence;
pub mod scene;
mod schedule;
mod table;
pub mod text;
mod trace;
mod value;
mod worded;
pub mod written;

pub use cell::{Cell, Extent, Window};
pub use counting::{CallCounter, Cost};
pub use datum::Datum;
pub use derivation::{Combine, Derivation, Fate, Reveal, Side, Term};
pub use finding::{Finding, FindingKind};
pub use formula::{Formula, Token};
pub use math::{Math, Piece};
pub use numeral::{Notation, Numeral, Relation};
pub use order::{Counter, Loop, Order};
pub use placement::{Grid, Placement, Placer};
pub use recorded::RecordedTable;
pub use recording::reads_in;
pub use recording::{Answer, CallCounts, Detail, Dialect, EntryId, Explanation, Fragment, Key};
pub use recording::{CallRecording, Origin, Parameter, RecordedTerm, Recording, Span};
pub use recording::{Condition, WriteRecording, writes};
pub use recurrence::{Case, GeneralTerm, IndexedItem, Recurrence};
pub use schedule::Schedule;
pub use table::Table;
pub use trace::{Step, Sums, Trace, Way};
pub use value::Value;
