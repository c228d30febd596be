//! Stands in for the table of Unicode names, which would add 400 KB to the download.

/// Knows no name, so the parser rejects every `"\N{…}"`.
pub fn character(_name: &str) -> Option<char> {
    None
}
