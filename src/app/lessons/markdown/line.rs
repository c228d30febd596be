//! What one line of a lesson's file is for.

pub const HINT_COST: &str = "Hint cost";
pub const ATTEMPTS: &str = "Attempts";
pub const STEPS: &str = "Steps";
pub const WEIGHT: &str = "Weight";
const KEYS: [&str; 4] = [HINT_COST, ATTEMPTS, STEPS, WEIGHT];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineRole<'a> {
    /// `<!-- DP Stepper lesson, format 1 -->`, as its number.
    Format(&'a str),
    /// `# …`
    Title(&'a str),
    /// `## …`
    Heading(&'a str),
    /// `### …`
    Question(&'a str),
    /// `[…](#/game?…)`, or the link alone.
    Link(&'a str),
    /// `- Steps: 3`, with one of [`KEYS`].
    Setting { key: &'static str, value: &'a str },
    /// `- [x] …`
    Choice { text: &'a str, is_right: bool },
    /// Three backticks, which open or close a block of code.
    Fence,
    /// The teacher's words, or a blank.
    Text,
}

impl<'a> LineRole<'a> {
    pub fn of(line: &'a str) -> Self {
        let line = line.trim_end();
        if is_fence(line) {
            return Self::Fence;
        }
        format(line)
            .or_else(|| heading(line))
            .or_else(|| choice(line))
            .or_else(|| setting(line))
            .or_else(|| link(line))
            .unwrap_or(Self::Text)
    }
}

pub fn is_fence(line: &str) -> bool {
    line.starts_with("```")
}

/// Whether a line of words needs a backslash in front to be read back as itself.
pub fn needs_escape(line: &str) -> bool {
    LineRole::of(line.trim_start_matches('\\')) != LineRole::Text
}

pub fn unescaped(line: &str) -> &str {
    match line.strip_prefix('\\') {
        Some(rest) if needs_escape(rest) => rest,
        _ => line,
    }
}

fn format(line: &str) -> Option<LineRole<'_>> {
    let number = line.strip_prefix("<!-- DP Stepper lesson, format")?.strip_suffix("-->")?;
    Some(LineRole::Format(number.trim()))
}

fn heading(line: &str) -> Option<LineRole<'_>> {
    let (marks, text) = line.split_once(' ').unwrap_or((line, ""));
    match marks {
        "#" => Some(LineRole::Title(text.trim())),
        "##" => Some(LineRole::Heading(text.trim())),
        "###" => Some(LineRole::Question(text.trim())),
        _ => None,
    }
}

fn item(line: &str) -> Option<&str> {
    line.strip_prefix("- ").or_else(|| line.strip_prefix("* "))
}

fn choice(line: &str) -> Option<LineRole<'_>> {
    let (mark, text) = item(line)?.split_at_checked(3)?;
    let is_right = match mark {
        "[ ]" => false,
        "[x]" | "[X]" => true,
        _ => return None,
    };
    Some(LineRole::Choice { text: text.trim(), is_right })
}

fn setting(line: &str) -> Option<LineRole<'_>> {
    let (name, value) = item(line).unwrap_or(line).split_once(':')?;
    let key = KEYS.into_iter().find(|key| key.eq_ignore_ascii_case(name))?;
    Some(LineRole::Setting { key, value: value.trim() })
}

fn link(line: &str) -> Option<LineRole<'_>> {
    let target = match line.strip_prefix('[') {
        Some(rest) => rest.strip_suffix(')')?.split_once("](")?.1,
        None => line.trim_start_matches('<').trim_end_matches('>'),
    };
    let is_screen = target.contains("#/") && !target.contains(char::is_whitespace);
    // A backslash marks a line of words.
    (is_screen && !line.starts_with('\\')).then_some(LineRole::Link(target))
}
