//! The problems. Each owns its folder.
//!
//! In each, `setup`, `link`, `work` and `solving` are what the session sees. The rest knows
//! nothing of states.

pub mod game;
pub mod program;
pub mod roles;
pub mod series;
