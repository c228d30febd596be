//! Splits any text into Python's tokens. It never fails, since an editor's text is often broken.

use dp::Span;
use dp::text::{end_of_line, is_in_name};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenClass {
    Keyword,
    /// A name that Python or the judge supplies, such as `max`.
    Builtin,
    /// The name after `def` or `class`.
    Definition,
    Decorator,
    Name,
    /// `True`, `False` and `None` too.
    Number,
    String,
    Comment,
    /// Brackets and other punctuation too.
    Operator,
    Space,
}

const KEYWORDS: [&str; 32] = [
    "and", "as", "assert", "async", "await", "break", "class", "continue", "def", "del", "elif",
    "else", "except", "finally", "for", "from", "global", "if", "import", "in", "is", "lambda",
    "nonlocal", "not", "or", "pass", "raise", "return", "try", "while", "with", "yield",
];
const BUILTINS: [&str; 27] = [
    "abs",
    "all",
    "any",
    "bool",
    "dict",
    "divmod",
    "enumerate",
    "float",
    "inf",
    "int",
    "len",
    "list",
    "map",
    "max",
    "min",
    "ord",
    "pow",
    "print",
    "range",
    "reversed",
    "set",
    "sorted",
    "str",
    "sum",
    "tuple",
    "zip",
    "Fraction",
];
const PAIRS: [&str; 9] = ["**", "//", "==", "!=", "<=", ">=", "<<", ">>", ":="];

#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    pub text: &'a str,
    pub span: Span,
    pub class: TokenClass,
}

/// They follow one another, and cover all of `source`.
pub fn lexemes(source: &str) -> Vec<Lexeme<'_>> {
    let mut found = Vec::new();
    let (mut start, mut previous, mut starts_line) = (0, "", true);
    while start < source.len() {
        let (length, class) = next_token(&source[start..], previous, starts_line);
        let span = Span { start, end: start + length };
        let text = span.text(source);
        if class == TokenClass::Space {
            starts_line |= text.contains('\n');
        } else {
            (previous, starts_line) = (text, false);
        }
        found.push(Lexeme { text, span, class });
        start = span.end;
    }
    found
}

/// Without spaces and comments.
pub fn code_lexemes(source: &str) -> Vec<Lexeme<'_>> {
    let mut all = lexemes(source);
    all.retain(|it| !matches!(it.class, TokenClass::Space | TokenClass::Comment));
    all
}

fn next_token(rest: &str, previous: &str, starts_line: bool) -> (usize, TokenClass) {
    let first = rest.chars().next().unwrap_or_default();
    if first.is_whitespace() {
        return (run_of(rest, char::is_whitespace), TokenClass::Space);
    }
    if first == '#' {
        return (end_of_line(rest, 0), TokenClass::Comment);
    }
    if first == '@' && starts_line {
        let name = run_of(&rest[1..], |letter| is_in_name(letter) || letter == '.');
        return (1 + name, TokenClass::Decorator);
    }
    if rest.strip_prefix('.').unwrap_or(rest).starts_with(|letter: char| letter.is_ascii_digit()) {
        return (number_length(rest), TokenClass::Number);
    }
    let word = &rest[..run_of(rest, is_in_name)];
    let is_prefix = word.len() <= 2 && word.chars().all(|letter| "rRbBfFuU".contains(letter));
    if is_prefix && rest[word.len()..].starts_with(['"', '\'']) {
        return (word.len() + string_length(&rest[word.len()..]), TokenClass::String);
    }
    if word.is_empty() {
        let is_pair = PAIRS.iter().any(|pair| rest.starts_with(pair));
        return (if is_pair { 2 } else { first.len_utf8() }, TokenClass::Operator);
    }
    (word.len(), word_class(word, previous))
}

fn word_class(word: &str, previous: &str) -> TokenClass {
    match previous {
        _ if KEYWORDS.contains(&word) => TokenClass::Keyword,
        _ if matches!(word, "True" | "False" | "None") => TokenClass::Number,
        "def" | "class" => TokenClass::Definition,
        _ if BUILTINS.contains(&word) => TokenClass::Builtin,
        _ => TokenClass::Name,
    }
}

fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

fn number_length(text: &str) -> usize {
    let digits = |text| run_of(text, |it| it.is_ascii_alphanumeric() || matches!(it, '_' | '.'));
    let length = digits(text);
    let (number, rest) = text.split_at(length);
    if number.ends_with(['e', 'E']) && !number.starts_with("0x") && rest.starts_with(['+', '-']) {
        return length + 1 + digits(&rest[1..]);
    }
    length
}

/// A string that is left open ends with its line, or with the text if it has three quotes.
pub fn string_length(text: &str) -> usize {
    let is_long = text.starts_with("\"\"\"") || text.starts_with("'''");
    let quote = &text[..if is_long { 3 } else { 1 }];
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((index, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if text[index..].starts_with(quote) {
            return index + quote.len();
        } else if letter == '\n' && !is_long {
            return index;
        }
    }
    text.len()
}
