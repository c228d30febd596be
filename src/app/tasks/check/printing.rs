//! The line that prints a table called `dp`.

use crate::listing::Language;

/// For a table with so many parameters.
pub fn printing_line(language: Language, parameters: usize) -> &'static str {
    match (language, parameters) {
        (Language::Python, _) => "print(dp)",
        (Language::Java, 1) => "System.out.println(java.util.Arrays.toString(dp));",
        (Language::Java, _) => "System.out.println(java.util.Arrays.deepToString(dp));",
        (Language::Cpp, 1) => "for (auto x : dp) std::cout << x << ' ';",
        (Language::Cpp, 2) => {
            "for (auto& row : dp) { for (auto x : row) std::cout << x << ' '; std::cout << '\\n'; }"
        }
        (Language::Cpp, _) => {
            "for (auto& block : dp) for (auto& row : block) { for (auto x : row) \
             std::cout << x << ' '; std::cout << '\\n'; }"
        }
    }
}
