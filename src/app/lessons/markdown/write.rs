//! Writes a lesson as blocks with blank lines between them.

use dp::text::joined;

use super::FORMAT;
use super::line::{self, ATTEMPTS, HINT_COST, STEPS, WEIGHT};
use crate::lessons::words::is_fence;
use crate::lessons::{Checkpoint, Choice, Lesson, Steps, Stop};

pub fn write(lesson: &Lesson) -> String {
    let mut blocks = vec![
        format!("<!-- DP Stepper lesson, format {FORMAT} -->"),
        marked("#", &lesson.title),
        words(&lesson.introduction),
        settings([
            (HINT_COST, lesson.hint_cost.map(|cost| format!("{cost}%"))),
            (ATTEMPTS, lesson.attempts.map(|attempts| attempts.to_string())),
        ]),
    ];
    blocks.extend(lesson.stops.iter().flat_map(stop));
    text(blocks)
}

/// One stop, to go at the end of a file.
pub fn write_stop(added: &Stop) -> String {
    text(stop(added))
}

fn text(mut blocks: Vec<String>) -> String {
    blocks.retain(|block| !block.is_empty());
    blocks.join("\n\n") + "\n"
}

fn stop(stop: &Stop) -> Vec<String> {
    let steps = stop.steps.map(|steps| match steps {
        Steps::Count(count) => count.to_string(),
        Steps::All => "all".into(),
    });
    let mut blocks = vec![
        marked("##", &stop.heading),
        words(&stop.words),
        format!("[Open this screen]({})", stop.link.text()),
        settings([(STEPS, steps), (WEIGHT, stop.weight.map(|weight| weight.to_string()))]),
    ];
    blocks.extend(stop.checkpoint.iter().flat_map(checkpoint));
    blocks
}

fn checkpoint(checkpoint: &Checkpoint) -> [String; 3] {
    [
        marked("###", &checkpoint.question),
        joined(checkpoint.choices.iter().map(choice), "\n"),
        words(&checkpoint.answer),
    ]
}

fn choice(choice: &Choice) -> String {
    let line = marked(if choice.is_right { "- [x]" } else { "- [ ]" }, &choice.text);
    if choice.reply.trim().is_empty() {
        return line;
    }
    format!("{line}\n{}", marked("  >", &choice.reply))
}

fn settings<const N: usize>(settings: [(&str, Option<String>); N]) -> String {
    let lines =
        settings.into_iter().filter_map(|(key, value)| Some(format!("- {key}: {}", value?)));
    joined(lines, "\n")
}

/// One line, whatever `text` holds.
fn marked(mark: &str, text: &str) -> String {
    format!("{mark} {}", text.trim().replace(['\r', '\n'], " ")).trim_end().into()
}

/// A line that would be read as part of the lesson's structure gets a backslash.
fn words(text: &str) -> String {
    let mut fences_left = text.trim().lines().filter(|line| is_fence(line)).count();
    let mut is_code = false;
    let mut lines = Vec::new();
    for line in text.trim().lines() {
        let is_paired_fence = is_fence(line) && (is_code || fences_left > 1);
        if is_paired_fence {
            is_code = !is_code;
            fences_left -= 1;
        }
        let is_safe = is_code || is_paired_fence || !line::needs_escape(line);
        lines.push(if is_safe { line.into() } else { format!("\\{line}") });
    }
    lines.join("\n")
}
