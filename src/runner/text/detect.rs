//! Which language a text is in. Each sign counts as a vote, so that one half-typed line changes nothing.

use itertools::Itertools;

use super::is_among;
use super::tokens::{Lexeme, TokenClass};
use crate::Language::{self, Cpp, Java, Python};
use crate::Tidied;

/// Words that a name may follow in a declaration.
const DECLARING: &str = "auto bool boolean char const double final float int ll long new package \
    private public static string String struct typedef unsigned using void";

const OF_JAVA: &str = "ArrayList Arrays HashMap Integer Math String System boolean charAt extends \
    final import null package throws";

const OF_CPP: &str = "INT_MAX INT_MIN NULL auto bool cin const cout memset nullptr push_back \
    scanf sizeof std struct template typedef unordered_map unsigned using";

pub fn language(source: &str, in_doubt: Language) -> Language {
    // The sentences around a fence are no signs.
    let tidied = Tidied::of(source, Python);
    let text = tidied.text();
    // Each side's signs are looked for outside the other side's comments and strings.
    let (as_python, as_cpp) = (Python.code_lexemes(text), Cpp.code_lexemes(text));
    let for_python = lines(&as_cpp, text).filter(|line| is_python(line)).count();
    let against_python = lines(&as_python, text).filter(|line| is_never_python(line)).count()
        + usize::from(Cpp.comment_length(text.trim_start()).is_some());
    let has_header = as_cpp.iter().tuple_windows().any(|(first, second)| {
        first.class == TokenClass::Decorator
            && first.text.ends_with("include")
            && second.class == TokenClass::String
    });
    match has_header {
        true if for_python == 0 || against_python > for_python => Cpp,
        false if against_python > for_python => java_or_cpp(&as_cpp, source, in_doubt),
        false if for_python == 0 => in_doubt,
        _ => Python,
    }
}

fn lines<'a>(tokens: &'a [Lexeme], text: &str) -> impl Iterator<Item = &'a [Lexeme<'a>]> {
    tokens.chunk_by(|first, second| !text[first.span.end..second.span.start].contains('\n'))
}

fn is_python(line: &[Lexeme]) -> bool {
    let [first, second, ..] = line else { return false };
    match first.text {
        _ if line[line.len() - 1].text == ";" => false,
        "for" | "if" | "while" => second.text != "(" && is_word(second),
        "class" => line[line.len() - 1].text == ":",
        word => is_among(word, "def elif from print"),
    }
}

/// No program that runs as Python has such a line.
fn is_never_python(line: &[Lexeme]) -> bool {
    let has_pair = line.iter().tuple_windows().any(|(first, second)| match second.text {
        "{" => first.text == ")" || first.class == TokenClass::Definition,
        "&" | "|" => first.text == second.text,
        _ => is_among(first.text, DECLARING) && is_word(second),
    });
    let has_triple = line.iter().tuple_windows().any(|(first, second, third)| {
        match [first.text, second.text, third.text] {
            ["import", "java", "."] | ["+", "+", ")" | ";"] => true,
            ["vector", "<", item] => item == "vector" || is_among(item, DECLARING),
            [item, "[", "]"] => is_among(item, DECLARING),
            _ => false,
        }
    });
    has_pair || has_triple
}

fn is_word(token: &Lexeme) -> bool {
    matches!(token.class, TokenClass::Name | TokenClass::Builtin)
}

fn java_or_cpp(tokens: &[Lexeme], source: &str, in_doubt: Language) -> Language {
    let sign = |(first, second): (&Lexeme, &Lexeme)| match [first.text, second.text] {
        ["public" | "private", ":"] | ["long", "long"] | ["int", "main"] => Some(Cpp),
        ["vector" | "map" | "pair", "<"] => Some(Cpp),
        ["string", _] if is_word(second) || second.text == "&" => Some(Cpp),
        ["public" | "private", next] if next == "static" || next == "class" => Some(Java),
        ["public" | "private", _] if is_word(second) => Some(Java),
        ["int" | "long" | "char" | "double", "["] | ["List" | "Map", "<"] => Some(Java),
        [word, _] if is_among(word, OF_CPP) || word == "#define" => Some(Cpp),
        [word, _] => is_among(word, OF_JAVA).then_some(Java),
    };
    let signs = tokens.iter().tuple_windows().filter_map(sign);
    let lead_of_java: isize = signs.map(|it| if it == Java { 1 } else { -1 }).sum();
    let is_field = |(dot, name, next): (&Lexeme, &Lexeme, &Lexeme)| {
        [dot.text, name.text] == [".", "length"] && next.text != "("
    };
    let lead_of_java = lead_of_java + isize::from(tokens.iter().tuple_windows().any(is_field));
    let has_class = tokens.iter().any(|it| it.text == "class");
    match lead_of_java {
        1.. => Java,
        0 if in_doubt != Python => in_doubt,
        0 if source.contains("```java") || (has_class && !source.contains("```c")) => Java,
        _ => Cpp,
    }
}
