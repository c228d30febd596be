//! Everything that DP Stepper decides. It knows nothing of Yew or the browser.

// From the most general to the most particular. A module imports only from those above it.
mod random;

pub mod browser;

pub mod read;

pub mod link;

pub mod judge;

pub mod listing;

pub mod editor;

pub mod problems;

pub mod tasks;

pub mod state;

pub mod session;

pub mod lessons;

pub mod course;

pub mod export;

pub mod page;

#[cfg(test)]
mod testing;
