//! Runs more code beside a finished run, for what its recording cannot tell.

use dp::{Datum, Key};

use crate::Run;
use crate::machine::Lookup;

/// A version of the table's function, for the run that compiled it.
#[derive(Clone, Copy, Debug)]
pub struct Variant(u32);

/// Code runs in the scope of the table's function, may read the table, and changes nothing.
pub trait Rerun {
    /// The text that ran.
    fn source(&self) -> &str;

    /// The parameters have the values in `key`, which need not have an entry. Without a key they
    /// are not in scope.
    fn evaluate(&self, expression: &str, key: Option<&Key>) -> Option<Datum>;

    /// The table's function as `source` has it: this program, or a mutant of it.
    fn variant(&self, source: &str) -> Option<Variant>;

    /// What one call of `variant` returns if the calls that it makes get their values from `table`.
    fn rework(&self, variant: Variant, key: &Key, table: Lookup) -> Option<Datum>;
}

impl Rerun for Run {
    fn source(&self) -> &str {
        self.program().source()
    }

    fn evaluate(&self, expression: &str, key: Option<&Key>) -> Option<Datum> {
        self.inspector().evaluate(expression, key)
    }

    fn variant(&self, source: &str) -> Option<Variant> {
        self.inspector().variant(source).map(Variant)
    }

    fn rework(&self, variant: Variant, key: &Key, table: Lookup) -> Option<Datum> {
        self.inspector().rework(variant.0, key, table)
    }
}
