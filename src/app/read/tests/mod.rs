//! What people type and paste.

mod grids;
mod lists;
mod properties;
mod singles;

use super::{Choices, ListLimits, Reading, numbers};

const LIMITS: ListLimits =
    ListLimits { may_be_empty: false, most: 10_000, magnitude: 1_000_000_000_000 };

fn list(text: &str) -> Result<Reading<Vec<i64>>, String> {
    numbers(text, LIMITS, &Choices::default())
}

#[track_caller]
fn assert_refused<T: std::fmt::Debug>(outcome: Result<T, String>, cause: &[&str]) {
    let message = outcome.unwrap_err();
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
