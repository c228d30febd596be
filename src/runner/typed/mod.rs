//! The front end for Java and C++.
#![allow(dead_code)]

mod answer;
pub mod exercise;
mod library;
pub mod outline;
mod syntax;
mod table;
