//! The standard libraries, each written in its own language.
//!
//! - A name that starts with `_` is private, a built-in of the checker's, or a native function.
//! - In a method, `self` is the object.
//! - A function that is `inline` or has one expression is expanded where it is called. What changes a
//!   container must be, and must use `_changing`, `_swap`, `_add` or an assignment: the journal sees those.
//! - `_giving_put` stands for `put` where the call's value is used.
//! - Java here has the comma, and a lambda can be called. A generic is checked anew for each type, and one
//!   whose name starts with `P` may be primitive.

use std::rc::Rc;

use super::syntax::{Module, is_among, parse_library};
use crate::Language;

const JAVA: &str = concat!(
    include_str!("numbers.java"),
    include_str!("strings.java"),
    include_str!("functions.java"),
    include_str!("lists.java"),
    include_str!("maps.java"),
    include_str!("arrays.java"),
    include_str!("streams.java"),
    include_str!("io.java"),
    include_str!("nodes.java"),
);
const CPP: &str = concat!(
    include_str!("numbers.hpp"),
    include_str!("containers.hpp"),
    include_str!("maps.hpp"),
    include_str!("strings.hpp"),
    include_str!("algorithms.hpp"),
    include_str!("sorting.hpp"),
    include_str!("streams.hpp"),
    include_str!("scanning.hpp"),
    include_str!("nodes.hpp"),
);

thread_local! {
    static PARSED_JAVA: Rc<Module> = parse_library(Language::Java, JAVA).into();
    static PARSED_CPP: Rc<Module> = parse_library(Language::Cpp, CPP).into();
}

pub fn of(language: Language) -> Rc<Module> {
    if language == Language::Java { &PARSED_JAVA } else { &PARSED_CPP }.with(Rc::clone)
}

/// Names of the real libraries that ours lack. Any other unknown name may be a slip.
const ABSENT_JAVA: &str = "AtomicInteger AtomicLong BigDecimal BitSet ByteArrayInputStream Comparable \
    ConcurrentHashMap DecimalFormat DoubleStream File FileInputStream FileOutputStream FileReader \
    FileWriter Hashtable Instant ListIterator Locale Matcher NavigableSet Number \
    NumberFormat Object OptionalInt Pattern Point Random SimpleEntry SortedMap SortedSet StringJoiner \
    super";
const ABSENT_CPP: &str = "acos adjacent_difference asin atan atan2 atof back_inserter bind bit_cast \
    bit_ceil bit_floor calloc cbrt ceill chrono clock complex copy_if cos countl_zero dec equal_range \
    fclose fflush fgets floorl fopen fprintf fputs fread free freopen fscanf fstream fwrite generate \
    getc gets hash hex hypot ifstream inner_product inserter is_sorted isblank iter_swap \
    lexicographical_compare list log2l logl make_heap make_shared make_unique malloc memcmp memmove \
    merge minmax_element minus mt19937 mt19937_64 multimap nth_element nullopt oct ofstream optional \
    partial_sort partition pop_heap powl prev_permutation push_heap putc qsort rand ref regex \
    remove_if reverse_copy roundl set_intersection set_union setiosflags shared_ptr showpoint \
    shuffle sin snprintf span sprintf sqrtl srand sscanf stderr stdin stdout stof stold stoul strcat \
    strchr string_view strncmp strncpy strstr strtok swap_ranges tan tgamma time unique_ptr \
    unordered_multiset valarray variant views";

pub fn is_absent(language: Language, name: &str) -> bool {
    is_among(name, if language == Language::Java { ABSENT_JAVA } else { ABSENT_CPP })
}

/// The exceptions of Java that a program can meet here, each after the class that it extends.
const EXCEPTIONS: [(&str, &str); 21] = [
    ("Throwable", "Exception"),
    ("Throwable", "Error"),
    ("Error", "AssertionError"),
    ("Exception", "IOException"),
    ("Exception", "RuntimeException"),
    ("RuntimeException", "ArithmeticException"),
    ("RuntimeException", "ConcurrentModificationException"),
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
