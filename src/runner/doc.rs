//! Docstrings: paragraphs, and lines such as `Time: O(n)`.

/// A line of a docstring that starts with this name and a colon.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DocField {
    /// What to notice about the program's own inputs.
    Example,
    Group,
    Keywords,
    Picture,
    /// A sentence about one cell and its value.
    Headline,
    /// The headline of a cell that is `False` or infinite.
    Impossible,
    Base,
    Time,
    Memory,
    /// A symbol for some code.
    Write,
    /// Names for a parameter's numbers.
    Show,
    /// A question about a cell's recurrence, and its answer.
    Why,
    /// The cells of which the `Why` before it is true.
    When,
    /// A name that the function once had, by which a student may still write it.
    Formerly,
}

impl DocField {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "Example" => Self::Example,
            "Group" => Self::Group,
            "Keywords" => Self::Keywords,
            "Picture" => Self::Picture,
            "Headline" => Self::Headline,
            "Impossible" => Self::Impossible,
            "Base" => Self::Base,
            "Time" => Self::Time,
            "Memory" => Self::Memory,
            "Write" => Self::Write,
            "Show" => Self::Show,
            "Why" => Self::Why,
            "When" => Self::When,
            "Formerly" => Self::Formerly,
            _ => return None,
        })
    }
}

/// A docstring, with each paragraph and field on one line. It is empty if there is none.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Doc {
    pub paragraphs: Vec<String>,
    fields: Vec<(DocField, String)>,
}

impl Doc {
    /// Reads the text between a docstring's quotes.
    pub fn read(text: &str) -> Self {
        let mut doc = Self::default();
        // The paragraph or field that the next line would go on with.
        let mut open: Option<&mut String> = None;
        for line in text.lines().map(str::trim) {
            let field = line.split_once(':').and_then(|it| Some((DocField::named(it.0)?, it.1)));
            match (field, &mut open) {
                _ if line.is_empty() => open = None,
                (Some((field, rest)), _) => {
                    open = Some(&mut doc.fields.push_mut((field, rest.into())).1)
                }
                (None, Some(part)) => **part += &format!(" {line}"),
                (None, None) => open = Some(doc.paragraphs.push_mut(line.into())),
            }
        }
        doc
    }

    pub fn field(&self, wanted: DocField) -> Option<&str> {
        self.fields(wanted).next()
    }

    pub fn fields(&self, wanted: DocField) -> impl Iterator<Item = &str> {
        self.fields.iter().filter(move |(field, _)| *field == wanted).map(|(_, text)| text.trim())
    }

    /// Each `Why`, and its `When` if it has one.
    pub fn whys(&self) -> impl Iterator<Item = (&str, Option<&str>)> {
        let text = |at: usize, wanted| {
            self.fields.get(at).filter(|(field, _)| *field == wanted).map(|(_, text)| text.trim())
        };
        (0..self.fields.len())
            .filter_map(move |at| Some((text(at, DocField::Why)?, text(at + 1, DocField::When))))
    }
}
