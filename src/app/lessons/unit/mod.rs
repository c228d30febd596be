//! The lessons that ship with the app. A released id never changes.

/// Each id with its Markdown, in the order of teaching.
pub const LESSONS: &[(&str, &str)] = &[
    ("tour", include_str!("tour.md")),
    ("two-problems", include_str!("two-problems.md")),
    ("sequences", include_str!("sequences.md")),
    ("knapsack", include_str!("knapsack.md")),
    ("two-strings", include_str!("two-strings.md")),
    ("intervals", include_str!("intervals.md")),
    ("problem-set", include_str!("problem-set.md")),
];
