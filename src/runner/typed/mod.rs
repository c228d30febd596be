//! The front end for Java and C++.
#![allow(dead_code)]

mod library;
mod syntax;
mod table;
