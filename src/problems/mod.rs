//! The problems. Each owns its folder, and none knows another.
//!
//! In each, `setup`, `link`, `work` and `solving` are what the session sees. The rest knows
//! nothing of lessons.

pub mod game;
#[allow(dead_code, unused_imports)]
pub mod program;
pub mod series;
