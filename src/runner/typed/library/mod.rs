//! The standard libraries, each written in its own language.

use std::rc::Rc;

use super::syntax::{Module, is_among, parse_library};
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

/// Names of the real libraries that ours lack. Any other unknown name may be a slip.
const ABSENT_JAVA: &str = "BigInteger BigDecimal BitSet DecimalFormat File FileReader FileWriter \
    FileInputStream DataInputStream StreamTokenizer Object Pattern Matcher Random Thread super";
const ABSENT_CPP: &str = "acos asin atan atan2 bind chrono clock complex cos fread fstream \
    ifstream list mt19937 mt19937_64 multimap ofstream optional rand regex shared_ptr sin srand \
    string_view tan time unique_ptr valarray variant";

pub fn is_absent(language: Language, name: &str) -> bool {
    is_among(name, if language == Language::Java { ABSENT_JAVA } else { ABSENT_CPP })
}

/// The exceptions of Java that a program can meet here, each after the class that it extends.
const EXCEPTIONS: [(&str, &str); 20] = [
    ("Throwable", "Exception"),
    ("Throwable", "Error"),
    ("Error", "AssertionError"),
    ("Exception", "IOException"),
    ("Exception", "RuntimeException"),
    ("RuntimeException", "ArithmeticException"),
    ("RuntimeException", "EmptyStackException"),
    ("RuntimeException", "IllegalArgumentException"),
    ("RuntimeException", "IllegalStateException"),
    ("RuntimeException", "IndexOutOfBoundsException"),
    ("RuntimeException", "NegativeArraySizeException"),
    ("RuntimeException", "NoSuchElementException"),
    ("RuntimeException", "NullPointerException"),
    ("RuntimeException", "UnsupportedOperationException"),
    ("IllegalArgumentException", "IllegalFormatConversionException"),
    ("IllegalArgumentException", "MissingFormatArgumentException"),
    ("IllegalArgumentException", "NumberFormatException"),
    ("IndexOutOfBoundsException", "ArrayIndexOutOfBoundsException"),
    ("IndexOutOfBoundsException", "StringIndexOutOfBoundsException"),
    ("NoSuchElementException", "InputMismatchException"),
];

/// A class of exception, and all that extend it.
pub fn exceptions_within(class: &str) -> Vec<&'static str> {
    let mut found = Vec::new();
    for (base, own) in EXCEPTIONS {
        if own == class || base == class || found.contains(&base) {
            found.push(own);
        }
    }
    found
}
