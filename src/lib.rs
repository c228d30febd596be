//! DP Stepper teaches dynamic programming one cell at a time.

mod random;
mod text;
mod dp;
mod scene;
mod problem;
mod game;
mod series;
mod practice;
mod listing;
mod lesson;
mod session;
mod export;

pub fn run() {}
