//! Which language a text is in.

use crate::Language;

pub fn language(source: &str) -> Language {
    let starts_a_line = |word| source.lines().any(|line| line.starts_with(word));
    if starts_a_line("#include <") || starts_a_line("#include<") || starts_a_line("public:") {
        Language::Cpp
    } else if starts_a_line("import java.") || starts_a_line("class Solution {") {
        Language::Java
    } else {
        Language::Python
    }
}
