//! The browser. It decides nothing.
//!
//! Any of these APIs may be missing or may throw, so nothing here panics and each failure is a plain value.

pub mod address;
pub mod browser;
pub mod canvas;
pub mod clipboard;
pub mod files;
pub mod js;
pub mod page;
pub mod storage;
