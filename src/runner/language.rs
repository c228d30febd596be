//! The languages that a program may be written in.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    Python,
    Java,
    Cpp,
}
