//! The words that stand out in each language. Each list has spaces between its words.

use crate::Language;

pub struct Words {
    pub keywords: &'static str,
    pub builtins: &'static str,
    pub constants: &'static str,
    /// The operators of more than one character, the longer first.
    pub operators: &'static str,
}

const PYTHON: Words = Words {
    keywords: "and as assert async await break class continue def del elif else except finally \
        for from global if import in is lambda nonlocal not or pass raise return try while with \
        yield",
    builtins: "abs all any bool dict divmod enumerate float inf int len list map max min ord pow \
        print range reversed set sorted str sum tuple zip Fraction",
    constants: "True False None",
    operators: "** // == != <= >= << >> :=",
};

const JAVA: Words = Words {
    keywords: "assert break case catch class continue default do else enum extends final finally \
        for if implements import instanceof interface new package private protected public return \
        static switch throw throws try while",
    builtins: "boolean byte char double float int long short var void ArrayList Arrays Boolean \
        Character Double HashMap HashSet Integer List Long Map Math Scanner Set String \
        StringBuilder System abs max min",
    constants: "true false null",
    operators: ">>> == != <= >= << >> && || ++ -- -> ::",
};

const CPP: Words = Words {
    keywords: "and break case catch class const constexpr continue default delete do else enum \
        for if inline namespace new not operator or private protected public return static struct \
        switch template throw try typedef typename using while",
    builtins: "auto bool char double float int long short signed size_t unsigned void abs array \
        cin cout endl map max memset min pair set sizeof std string unordered_map unordered_set \
        vector",
    constants: "true false nullptr NULL",
    operators: "== != <= >= << >> && || ++ -- -> ::",
};

impl Words {
    pub fn of(language: Language) -> &'static Self {
        match language {
            Language::Python => &PYTHON,
            Language::Java => &JAVA,
            Language::Cpp => &CPP,
        }
    }
}

/// Whether `word` is in a list that has spaces between its words.
pub fn is_among(word: &str, words: &str) -> bool {
    words.as_bytes().split(|letter| *letter == b' ').any(|known| known == word.as_bytes())
}
