//! What people type and paste.

mod grids;
mod lists;
mod properties;
mod singles;

use super::{Choices, Diagnostic, Limits, Reading, numbers};

const LIMITS: Limits = Limits { fewest: 1, most: 10_000, magnitude: 1_000_000_000_000 };

fn list(text: &str) -> Result<Reading<Vec<i64>>, Diagnostic> {
    numbers(text, LIMITS, &Choices::default())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, Diagnostic>, cause: &[&str]) {
    let message = outcome.unwrap_err().to_string();
    assert!(cause.iter().all(|words| message.contains(words)), "{message}");
}

/// The choices after a press on the button with this label.
fn press<T>(reading: &Reading<T>, label: &str) -> Option<Choices> {
    let mut offers = reading.notices.iter().flat_map(|notice| &notice.offers);
    let offer = offers.find(|offer| offer.label == label)?;
    let mut choices = Choices::default();
    choices.choose(offer.choice);
    Some(choices)
}
