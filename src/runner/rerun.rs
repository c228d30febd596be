//! Runs more code beside a finished run, for what its recording cannot tell.

use std::rc::Rc;

use dp::{Datum, EntryId, Key};

use crate::Run;
use crate::value::Value;

/// A version of the table's function, for the run that compiled it.
#[derive(Clone, Copy, Debug)]
pub struct Variant(u32);

/// Gives the value for any key, in place of the table. It must not use the run.
pub type Lookup = Box<dyn Fn(&Key) -> Datum>;

/// Code runs in the scope of the table's function, may read the table, and changes nothing.
pub trait Rerun {
    /// The text that ran.
    fn source(&self) -> &str;

    /// The parameters have the values in `key`, which need not have an entry. Without a key they
    /// are not in scope.
    fn evaluate(&self, expression: &str, key: Option<&Key>) -> Option<Datum>;

    /// Fills in a template's `{expressions}` as an f-string would, with an entry's arguments. One
    /// that cannot be worked out stays as it was written.
    fn fill_in(&self, template: &str, entry: EntryId) -> String;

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
        let along_axes = key.map(|key| self.along_axes(key));
        self.inspector().evaluate(expression, along_axes)
    }

    fn fill_in(&self, template: &str, entry: EntryId) -> String {
        let id = self.id(entry);
        self.inspector().fill_in(template, id)
    }

    fn variant(&self, source: &str) -> Option<Variant> {
        self.inspector().variant(source).map(Variant)
    }

    fn rework(&self, variant: Variant, key: &Key, table: Lookup) -> Option<Datum> {
        let (along_axes, arity) = (self.along_axes(key), self.machine().recorder.arity);
        let stand_in = Rc::new(move |key: crate::recorder::Key| table(&Key::whole(&key[..arity])));
        self.inspector().rework(variant.0, along_axes, stand_in)
    }
}

impl Run {
    fn along_axes(&self, key: &Key) -> [Value; 3] {
        let mut values = key.leading().map(Value::Int);
        for (value, is_bool) in values.iter_mut().zip(self.machine().recorder.bool_axes()) {
            if is_bool {
                *value = Value::Bool(*value != Value::Int(0));
            }
        }
        values
    }
}
