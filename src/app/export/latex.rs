//! Text for LaTeX, in plain ASCII, so that it compiles with no package and in any input encoding.

/// Each accent's command, the letters that bear it, and the same letters bare.
const ACCENTS: [(&str, &str, &str); 11] = [
    ("`", "àèìòùÀÈÌÒÙ", "aeiouAEIOU"),
    ("'", "áéíóúýćńśźÁÉÍÓÚÝĆŃŚŹ", "aeiouycnszAEIOUYCNSZ"),
    ("^", "âêîôûÂÊÎÔÛ", "aeiouAEIOU"),
    ("\"", "äëïöüÿÄËÏÖÜ", "aeiouyAEIOU"),
    ("~", "ãñõÃÑÕ", "anoANO"),
    ("=", "āēīōūĀĒĪŌŪ", "aeiouAEIOU"),
    (".", "żėŻĖİ", "zeZEI"),
    ("c", "çşÇŞ", "csCS"),
    ("v", "čěňřšžČĚŇŘŠŽ", "cenrszCENRSZ"),
    ("r", "åůÅŮ", "auAU"),
    ("H", "őűŐŰ", "ouOU"),
];

/// Characters, each followed by the name of its command in text mode.
const TEXT_COMMANDS: &str = "\\textbackslash ^textasciicircum ~textasciitilde `textasciigrave \
    …dots ßss æae ÆAE œoe ŒOE øo ØO łl ŁL ıi £pounds §S —textemdash ‘textquoteleft \
    “textquotedblleft ”textquotedblright";

/// The same in math mode.
const MATH_COMMANDS: &str = "×times ≈approx →rightarrow ←leftarrow ↑uparrow ↓downarrow ∞infty \
    ≤leq ≥geq ≠neq ±pm ·cdot ÷div ∅emptyset ∈in ∑Sigma αalpha βbeta γgamma δdelta εvarepsilon \
    ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma ςvarsigma τtau υupsilon \
    φphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega";

/// `text` as LaTeX. A character that plain LaTeX cannot set is spelled by its code: [U+4E2D].
pub fn escaped(text: &str) -> String {
    let spell = |c: char| known(c).unwrap_or_else(|| format!("{{[}}U+{:04X}{{]}}", c as u32));
    // Two hyphens in a row would join into a dash.
    let mut latex = String::new();
    for c in text.chars() {
        if c == '-' && latex.ends_with('-') {
            latex.push_str("{}");
        }
        latex.push_str(&spell(c));
    }
    latex
}

/// `text` as one line of comment.
pub fn comment(text: &str) -> String {
    format!("% {}\n", escaped(text).replace(['{', '}', '$'], ""))
}

fn known(c: char) -> Option<String> {
    Some(match c {
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        // At the start of a row, these would belong to the line break before them.
        '[' | ']' | '*' => format!("{{{c}}}"),
        '<' | '>' | '|' => format!("${c}$"),
        '"' => "\\texttt{\\char34}".into(),
        '−' => "$-$".into(),
        '–' => "--".into(),
        '’' => "'".into(),
        _ if c.is_whitespace() => " ".into(),
        _ if c.is_ascii_graphic() && !"\\^~`".contains(c) => c.into(),
        _ => return command(c).or_else(|| accented(c)).or_else(|| raised_or_lowered(c)),
    })
}

fn command(c: char) -> Option<String> {
    let name_in = |list: &'static str| list.split(' ').find_map(|entry| entry.strip_prefix(c));
    if let Some(name) = name_in(TEXT_COMMANDS) {
        return Some(format!("\\{name}{{}}"));
    }
    name_in(MATH_COMMANDS).map(|name| format!("$\\{name}$"))
}

fn accented(c: char) -> Option<String> {
    ACCENTS.iter().find_map(|(accent, letters, bare)| {
        counterpart(c, letters, bare).map(|letter| format!("\\{accent}{{{letter}}}"))
    })
}

fn raised_or_lowered(c: char) -> Option<String> {
    if let Some(plain) = counterpart(c, "⁰¹²³⁴⁵⁶⁷⁸⁹⁻ⁿ", "0123456789-n") {
        return Some(format!("${{}}^{{{plain}}}$"));
    }
    counterpart(c, "₀₁₂₃₄₅₆₇₈₉", "0123456789").map(|plain| format!("${{}}_{{{plain}}}$"))
}

/// The character of `to` that stands where `c` does in `from`.
fn counterpart(c: char, from: &str, to: &str) -> Option<char> {
    from.chars().zip(to.chars()).find(|(it, _)| *it == c).map(|(_, plain)| plain)
}
