//! The programs under Go deeper.

use crate::listing::Written;

pub const PROGRAMS: Written = Written {
    python: include_str!("program.py.txt"),
    java: include_str!("program.java.txt"),
    cpp: include_str!("program.cpp.txt"),
    terms: ["left", "right"],
    diagonal: |cell| cell.j - cell.i,
};
