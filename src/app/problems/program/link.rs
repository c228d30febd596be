//! A program and its inputs as keys of a link.

use super::{Instance, library};
use crate::link::{Writer, packing};

impl Instance {
    pub(crate) fn write_link(&self, link: &mut Writer) {
        let source = &self.definition.source;
        match library::with_source(source) {
            Some(entry) => link.put("problem", entry.id),
            None => link.put("src", packing::pack(source)),
        }
        self.write_inputs(link);
    }

    /// Each input that is not the program's own.
    pub(crate) fn write_inputs(&self, link: &mut Writer) {
        for (input, value) in self.inputs().filter(|(input, value)| input.example != **value) {
            link.put_even_if_empty(&input.link_key(), input.to_link(value));
        }
    }
}
