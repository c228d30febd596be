//! What the code editor decides: its colours, its indentation, and how much text it takes.

pub mod colours;
pub mod indent;
mod shape;

use dp::text::grouped;
/// What the editor says under code that gave no table.
pub use runner::{Diagnostic, DiagnosticKind, NamedCall};
use runner::{Language, Program};
pub use shape::Shape;

/// Several times a program's limit, so that one which is too long can be trimmed in the editor.
const MOST_PASTED_BYTES: usize = 5 * Program::MAX_LENGTH;

const MOST_COLOURED_BYTES: usize = 3 * Program::MAX_LENGTH / 2;

pub fn can_be_coloured(text: &str) -> bool {
    text.len() <= MOST_COLOURED_BYTES
}

/// A line without the comment and the spaces at its end.
fn code_of(line: &str, language: Language) -> &str {
    &line[..language.code_lexemes(line).last().map_or(0, |last| last.span.end)]
}

/// Why `text` is kept out of the editor. A browser needs many seconds to put megabytes in a field.
pub fn refusal_of_paste(text: &str) -> Option<String> {
    let (size, limit) = (grouped(text.len().div_ceil(1024)), Program::MAX_LENGTH / 1024);
    (text.len() > MOST_PASTED_BYTES).then(|| {
        format!("Not pasted: that text is {size} KB, and the limit for a program is {limit} KB.")
    })
}
