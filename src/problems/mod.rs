//! The problems. Each owns its folder, and none knows another.

pub mod game;
pub mod series;
