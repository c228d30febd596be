//! Who is doing a set, and whether it counts.

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Student {
    /// What their instances are dealt from. Empty where there is no course.
    pub id: String,
    /// Whether the course gave no id, so that this one was drawn and is stored with their work.
    pub is_alias: bool,
    pub sitting: Sitting,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Sitting {
    #[default]
    Marked,
    /// Nothing is recorded, and the marked sitting may be still to come.
    Preview,
    /// The course has closed the attempt.
    Review,
}

impl Student {
    pub fn named(id: &str) -> Self {
        Self { id: id.into(), ..Self::default() }
    }

    pub fn with_alias(alias: impl ToString) -> Self {
        Self { id: alias.to_string(), is_alias: true, ..Self::default() }
    }
}
