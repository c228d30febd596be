//! The lessons that ship with the app. A released id never changes.

/// Each id with its Markdown, in the order of teaching.
pub const LESSONS: &[(&str, &str)] = &[("tour", include_str!("tour.md"))];
