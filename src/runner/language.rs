//! The languages that a program may be written in, and the way to each one's front end.

use dp::Dialect;

use crate::text::{detect, dialects};
use crate::{Diagnostic, Outline, Program, TableChoice, python, typed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    Python,
    Java,
    Cpp,
}

impl Language {
    pub const ALL: [Self; 3] = [Self::Python, Self::Java, Self::Cpp];

    /// The one that a text seems to be in, even if it is unfinished. In doubt it is Python.
    pub fn detect(source: &str) -> Self {
        Self::Python.unless_other(source)
    }

    /// The same, but in doubt it is this one.
    pub fn unless_other(self, source: &str) -> Self {
        detect::language(source, self)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Python => "Python",
            Self::Java => "Java",
            Self::Cpp => "C++",
        }
    }

    pub fn dialect(self) -> &'static Dialect {
        match self {
            Self::Python => &dialects::PYTHON,
            Self::Java => &dialects::JAVA,
            Self::Cpp => &dialects::CPP,
        }
    }

    pub fn outline(self, source: &str) -> Result<Outline, Diagnostic> {
        match self {
            Self::Python => python::outline::of(source),
            Self::Java | Self::Cpp => typed::outline::of(self, source),
        }
    }

    pub fn compile(self, source: &str, table: TableChoice) -> Result<Program, Diagnostic> {
        match self {
            Self::Python => python::compile(source, table),
            Self::Java | Self::Cpp => typed::compile(typed::parse(self, source)?, &table),
        }
    }

    /// Like [`Self::compile`], but allows 4 MB. The caller has checked the length of the text that
    /// the author wrote, and has only replaced literals in it.
    pub fn compile_with_inputs(
        self,
        source: &str,
        table: TableChoice,
    ) -> Result<Program, Diagnostic> {
        match self {
            Self::Python => python::compile_with_inputs(source, table),
            Self::Java | Self::Cpp => {
                typed::compile(typed::parse_with_inputs(self, source)?, &table)
            }
        }
    }
}
