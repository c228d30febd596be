//! The format of links and of stored work: keys with values, words for choices, records and packed
//! text. It knows no key. It is written by hand, so that no rename can break a slide.

pub mod packing;
mod query;
mod record;
mod stored;
mod word;
mod writer;

pub use query::{Query, split};
pub(crate) use query::{number, out_of_range};
pub use record::Notes;
pub(crate) use record::{RecordReader, Storable, record};
pub use stored::Stored;
pub use word::Word;
pub(crate) use word::{word, words};
pub use writer::Writer;
