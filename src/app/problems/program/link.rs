//! A program and its inputs as keys of a link.

use runner::Language;

use super::{Instance, library};
use crate::link::{Word, Writer, packing};

/// The language is named only if the text would be taken for another.
pub(crate) fn write_source(source: &str, language: Language, link: &mut Writer) {
    link.put("src", packing::pack(source));
    link.optional("lang", (language != Language::detect(source)).then(|| language.word()));
}

impl Instance {
    pub(crate) fn write_link(&self, link: &mut Writer) {
        let source = &self.definition.source;
        match library::with_source(source) {
            Some(entry) => link.put("problem", entry.id),
            None => write_source(source, self.definition.language(), link),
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
