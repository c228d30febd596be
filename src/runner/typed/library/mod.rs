//! The standard libraries, each written in its own language.

use std::rc::Rc;

use super::syntax::{Module, parse_library};
use crate::Language;

const JAVA: [&str; 3] =
    [include_str!("lang.java"), include_str!("util.java"), include_str!("io.java")];
const CPP: [&str; 4] = [
    include_str!("numbers.hpp"),
    include_str!("containers.hpp"),
    include_str!("algorithms.hpp"),
    include_str!("streams.hpp"),
];

thread_local! {
    static PARSED_JAVA: Rc<Module> = parse_library(Language::Java, &JAVA.concat()).into();
    static PARSED_CPP: Rc<Module> = parse_library(Language::Cpp, &CPP.concat()).into();
}

pub fn of(language: Language) -> Rc<Module> {
    if language == Language::Java { &PARSED_JAVA } else { &PARSED_CPP }.with(Rc::clone)
}
