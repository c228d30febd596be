//! An author's sentences: `{expressions}` to fill in, backticks for code, and "coin(s)".

use dp::text::{Emphasis, Prose};

/// Replaces each pair of braces by the value of what is in it. "(s)" agrees with the value before it.
pub fn filled(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let mut sentence = String::new();
    let (mut start, mut depth, mut ending) = (0, 0, "s");
    for (index, letter) in template.char_indices() {
        match (letter, depth) {
            ('{', 0) => {
                sentence += &template[start..index].replace("(s)", ending);
                (start, depth) = (index, 1);
            }
            ('}', 1) => {
                let value = value_of(&template[start + 1..index]);
                ending = if value == "1" { "" } else { "s" };
                sentence += &value;
                (start, depth) = (index + 1, 0);
            }
            ('{', _) => depth += 1,
            ('}', 2..) => depth -= 1,
            _ => {}
        }
    }
    sentence + &template[start..].replace("(s)", ending)
}

/// Sets what is between backticks as code. `fill` gives each run's text, which is never markup.
pub fn prose(template: &str, fill: impl Fn(&str) -> String) -> Prose {
    let runs = [Emphasis::Plain, Emphasis::Code].into_iter().cycle().zip(template.split('`'));
    runs.fold(Prose::default(), |prose, (emphasis, run)| prose.then(emphasis, &fill(run)))
}
