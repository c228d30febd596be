//! An author's sentences: `{expressions}` to fill in, backticks for code, and "coin(s)".

use dp::text::{Emphasis, Prose, shortened};

/// Longer values lose their middle.
const LONGEST_VALUE: usize = 24;

enum Segment<'a> {
    Words(&'a str),
    /// What is between a pair of braces.
    Expression(&'a str),
}

fn parts(template: &str) -> Vec<Segment<'_>> {
    let mut parts = Vec::new();
    let (mut start, mut depth) = (0, 0);
    for (index, letter) in template.char_indices() {
        match (letter, depth) {
            ('{', 0) => {
                parts.push(Segment::Words(&template[start..index]));
                (start, depth) = (index, 1);
            }
            ('}', 1) => {
                parts.push(Segment::Expression(&template[start + 1..index]));
                (start, depth) = (index + 1, 0);
            }
            ('{', _) => depth += 1,
            ('}', 2..) => depth -= 1,
            _ => {}
        }
    }
    parts.push(Segment::Words(&template[start..]));
    parts
}

/// The sentence for any cell, with each expression as code.
pub fn general(template: &str) -> String {
    let text = |part| match part {
        Segment::Words(words) => words.replace("(s)", "s"),
        Segment::Expression(expression) => format!("`{expression}`"),
    };
    parts(template).into_iter().map(text).collect()
}

/// The sentence for one cell. "(s)" agrees with the value before it.
pub fn filled(template: &str, value_of: &dyn Fn(&str) -> String) -> String {
    let mut sentence = String::new();
    let mut ending = "s";
    for part in parts(template) {
        match part {
            Segment::Words(words) => sentence += &words.replace("(s)", ending),
            Segment::Expression(expression) => {
                let value = value_of(expression);
                ending = if value == "1" { "" } else { "s" };
                sentence += &shortened(&value, LONGEST_VALUE);
            }
        }
    }
    sentence
}

/// Sets what is between backticks as code. `fill` gives each run's text, which is never markup.
pub fn prose(template: &str, fill: &dyn Fn(&str) -> String) -> Prose {
    let runs = [Emphasis::Plain, Emphasis::Code].into_iter().cycle().zip(template.split('`'));
    runs.fold(Prose::default(), |prose, (emphasis, run)| prose.then(emphasis, &fill(run)))
}
