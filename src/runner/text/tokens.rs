//! Splits any text into a language's tokens. It never fails, since an editor's text is often broken.

use dp::Span;
use dp::text::{end_of_line, is_in_name};

use super::words::{Words, is_among};
use crate::Language::{self, Cpp, Python};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenClass {
    Keyword,
    /// A name that the language or the judge supplies, such as `max`.
    Builtin,
    /// The name of a function or a class, where it is defined.
    Definition,
    /// An annotation or a directive too.
    Decorator,
    Name,
    /// Constants such as `True` and `null` too.
    Number,
    String,
    Comment,
    /// Brackets and other punctuation too.
    Operator,
    Space,
}

#[derive(Clone, Copy)]
pub struct Lexeme<'a> {
    pub text: &'a str,
    pub span: Span,
    pub class: TokenClass,
}

impl Language {
    /// They follow one another, and cover all of `source`.
    pub fn lexemes(self, source: &str) -> Vec<Lexeme<'_>> {
        let mut found = Vec::new();
        let (mut start, mut previous, mut starts_line) = (0, "", true);
        while start < source.len() {
            let (length, class) = self.next_token(&source[start..], previous, starts_line);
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
        if self != Python {
            mark_functions(&mut found);
        }
        found
    }

    /// Without spaces and comments.
    pub fn code_lexemes(self, source: &str) -> Vec<Lexeme<'_>> {
        let mut all = self.lexemes(source);
        all.retain(Lexeme::is_code);
        all
    }

    /// What starts a comment that ends with its line.
    pub fn comment_sign(self) -> &'static str {
        if self == Python { "#" } else { "//" }
    }

    /// That of the comment that a text starts with.
    pub(super) fn comment_length(self, text: &str) -> Option<usize> {
        match text.strip_prefix("/*").filter(|_| self != Python) {
            Some(rest) => Some(rest.find("*/").map_or(text.len(), |end| end + "/**/".len())),
            None => text.starts_with(self.comment_sign()).then(|| end_of_line(text, 0)),
        }
    }

    fn next_token(self, rest: &str, previous: &str, starts_line: bool) -> (usize, TokenClass) {
        let first = rest.chars().next().unwrap_or_default();
        if first.is_whitespace() {
            return (run_of(rest, char::is_whitespace), TokenClass::Space);
        }
        if let Some(length) = self.comment_length(rest) {
            return (length, TokenClass::Comment);
        }
        if starts_line && first == if self == Cpp { '#' } else { '@' } {
            let name = run_of(&rest[1..], |letter| is_in_name(letter) || letter == '.');
            return (1 + name, TokenClass::Decorator);
        }
        if first == '<' && previous == "#include" {
            let name = run_of(rest, |letter| letter != '>' && letter != '\n');
            return (name + usize::from(rest[name..].starts_with('>')), TokenClass::String);
        }
        if rest
            .strip_prefix('.')
            .unwrap_or(rest)
            .starts_with(|letter: char| letter.is_ascii_digit())
        {
            return (number_length(rest, self), TokenClass::Number);
        }
        let word = &rest[..run_of(rest, is_in_name)];
        let is_prefix = word.len() <= 2 && word.chars().all(|letter| "rRbBfFuU".contains(letter));
        if is_prefix && rest[word.len()..].starts_with(['"', '\'']) {
            return (word.len() + string_length(&rest[word.len()..]), TokenClass::String);
        }
        if word.is_empty() {
            let may_be_long = !"()[]{},;".contains(first);
            let mut operators = Words::of(self).operators.split(' ').take_while(|_| may_be_long);
            let long = operators.find(|it| rest.starts_with(it));
            return (long.map_or(first.len_utf8(), str::len), TokenClass::Operator);
        }
        (word.len(), self.word_class(word, previous))
    }

    fn word_class(self, word: &str, previous: &str) -> TokenClass {
        let words = Words::of(self);
        match (previous, self) {
            _ if is_among(word, words.keywords) => TokenClass::Keyword,
            _ if is_among(word, words.constants) => TokenClass::Number,
            ("class", _) | ("def", Python) | ("struct", Cpp) => TokenClass::Definition,
            _ if is_among(word, words.builtins) => TokenClass::Builtin,
            _ => TokenClass::Name,
        }
    }
}

impl Lexeme<'_> {
    pub fn is_code(&self) -> bool {
        !matches!(self.class, TokenClass::Space | TokenClass::Comment)
    }
}

/// A function of Java or C++ is defined where a type, a name and brackets come before a body.
fn mark_functions(tokens: &mut [Lexeme]) {
    let code: Vec<usize> = (0..tokens.len()).filter(|&at| tokens[at].is_code()).collect();
    let mut open = Vec::new();
    for (place, pair) in code.windows(2).enumerate() {
        if tokens[pair[0]].text == "(" {
            open.push(place);
        } else if tokens[pair[0]].text == ")"
            && let Some(opening @ 2..) = open.pop()
            && is_among(tokens[pair[1]].text, "{ const throws")
        {
            let (result, name) = (tokens[code[opening - 2]], &mut tokens[code[opening - 1]]);
            let is_type = matches!(result.class, TokenClass::Name | TokenClass::Builtin)
                || is_among(result.text, "> >> >>> ] & *");
            if is_type && name.class == TokenClass::Name {
                name.class = TokenClass::Definition;
            }
        }
    }
}

fn run_of(text: &str, belongs: impl Fn(char) -> bool) -> usize {
    text.find(|letter| !belongs(letter)).unwrap_or(text.len())
}

fn number_length(text: &str, language: Language) -> usize {
    let separator = if language == Cpp { '\'' } else { '_' };
    let digits =
        |text| run_of(text, |it| it.is_ascii_alphanumeric() || it == '.' || it == separator);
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
