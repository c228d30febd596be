//! Text for LaTeX, in plain ASCII, so that it compiles with no package and whatever the input encoding.

pub fn escaped(text: &str) -> String {
    let mut latex = String::new();
    for c in text.chars() {
        match c {
            '#' | '$' | '%' | '&' | '_' | '{' | '}' => latex.extend(['\\', c]),
            '[' | ']' => latex.extend(['{', c, '}']),
            '<' | '>' | '|' => latex.extend(['$', c, '$']),
            '\\' => latex.push_str("\\textbackslash{}"),
            '^' => latex.push_str("\\textasciicircum{}"),
            '~' => latex.push_str("\\textasciitilde{}"),
            '−' => latex.push_str("$-$"),
            '×' => latex.push_str("$\\times$"),
            '≈' => latex.push_str("$\\approx$"),
            '→' => latex.push_str("$\\rightarrow$"),
            '←' => latex.push_str("$\\leftarrow$"),
            '…' => latex.push_str("\\dots{}"),
            '–' => latex.push_str("--"),
            '’' => latex.push('\''),
            ' '..='}' => latex.push(c),
            _ => match "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
                .chars()
                .zip("0123456789-".chars())
                .find(|(raised, _)| *raised == c)
            {
                Some((_, plain)) => latex.extend("${}^{".chars().chain([plain, '}', '$'])),
                None => latex.push(' '),
            },
        }
    }
    latex
}

/// `text` as one line of comment.
pub fn comment(text: &str) -> String {
    format!("% {}\n", escaped(text).replace(['{', '}', '$'], ""))
}
