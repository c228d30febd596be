//! Writes a value in an input's place.

use dp::Datum;
use itertools::Itertools;

use crate::text::dialects::quoted;
use crate::{InputLiteral, KindSource, Language, TokenClass};

/// In the author's own style, if that is sure to mean the value. Else as data, whose fit is checked.
pub fn written(language: Language, input: &InputLiteral, source: &str, value: &Datum) -> String {
    let before = source[..input.span.start].trim_end();
    let declaration = before.rsplit([';', '\n', '(']).next().unwrap_or_default();
    let has_length = declaration.replace("[]", "").contains('[') || declaration.contains("array<");
    let is_real = input.kind_source == KindSource::Literal
        && (!has_length || lengths(value) == lengths(&input.value));
    let old = input.span.text(source);
    let real =
        is_real.then(|| styled(language, old, declaration.contains("long"), value)).flatten();
    // As in `vector<int> a{1, 2}`.
    let follows_name = before.ends_with(|it: char| it.is_alphanumeric() || "_]".contains(it));
    real.unwrap_or_else(|| format!("{}{}", if follows_name { " = " } else { "" }, data(value)))
}

/// `$[1, 2]` or `$(1)`, which becomes whatever type its place has.
pub fn data(value: &Datum) -> String {
    let text = spelt(value, "[]", &|leaf| match leaf {
        Datum::Str(text) => Some(quoted(text, '"')),
        _ => Some((Language::Java.dialect().literal)(leaf)),
    });
    match text.unwrap_or_default() {
        list if list.starts_with('[') => format!("${list}"),
        single => format!("$({single})"),
    }
}

fn styled(language: Language, old: &str, is_long: bool, value: &Datum) -> Option<String> {
    let tokens = language.code_lexemes(old);
    let has =
        |class, test: fn(&str) -> bool| tokens.iter().any(|it| it.class == class && test(it.text));
    let has_letters = has(TokenClass::String, |it| it.starts_with('\''));
    let is_long = is_long || has(TokenClass::Number, |it| it.ends_with(['L', 'l']));
    let is_single = has(TokenClass::Number, |it| it.contains('.') && it.ends_with(['F', 'f']));
    let leaf = |leaf: &Datum| match leaf {
        Datum::Int(int) if i32::try_from(*int).is_ok() && !old.contains('(') => {
            Some(int.to_string())
        }
        Datum::Int(int) if is_long => Some(format!("{int}L")),
        Datum::Int(int) => Some(i32::try_from(*int).ok()?.to_string()),
        Datum::Float(it) if it.is_finite() => {
            Some(format!("{it:?}{}", if is_single { "f" } else { "" }))
        }
        Datum::Bool(flag) => Some(flag.to_string()),
        Datum::Str(text) if has_letters => (text.len() == 1).then(|| quoted(text, '\'')),
        Datum::Str(text) => Some(quoted(text, '"')),
        _ => None,
    };
    let text = spelt(value, "{}", &leaf)?;
    let first = tokens.iter().find(|it| it.text == "{").map_or(0, |it| it.span.start);
    match (tokens.iter().rfind(|it| it.text == "("), lengths(value).len()) {
        _ if old.starts_with('$') => None,
        (None, _) => Some(format!("{}{text}", &old[..first])),
        // As in `new ArrayList<>(List.of(1, 2))`.
        (Some(open), 1) if lengths(&language.literal(old)?).len() == 1 && first == 0 => {
            let close = tokens.iter().find(|it| it.text == ")")?.span.start;
            Some(format!("{}{}{}", &old[..open.span.end], &text[1..text.len() - 1], &old[close..]))
        }
        _ => None,
    }
}

fn spelt(value: &Datum, brackets: &str, leaf: &dyn Fn(&Datum) -> Option<String>) -> Option<String> {
    let (Datum::List(items) | Datum::Tuple(items)) = value else { return leaf(value) };
    let items: Vec<String> =
        items.iter().map(|it| spelt(it, brackets, leaf)).collect::<Option<_>>()?;
    Some(format!("{}{}{}", &brackets[..1], items.join(", "), &brackets[1..]))
}

/// Of a list, and of each list within it.
fn lengths(value: &Datum) -> Vec<usize> {
    let Datum::List(items) = value else { return Vec::new() };
    [items.len()].into_iter().chain(items.iter().flat_map(lengths)).collect_vec()
}
