//! Writes a lesson as blocks with blank lines between them.

use itertools::Itertools;

use super::FORMAT;
use super::line::{self, ATTEMPTS, HINT_COST, STEPS, WEIGHT, is_fence};
use crate::lessons::{Choice, Lesson, Steps, Stop};

pub fn write(lesson: &Lesson) -> String {
    let opening = text(&[
        format!("<!-- DP Stepper lesson, format {FORMAT} -->"),
        marked("#", &lesson.title),
        words(&lesson.introduction),
        settings([
            (HINT_COST, lesson.hint_cost.map(|cost| format!("{cost}%"))),
            (ATTEMPTS, lesson.attempts.map(|attempts| attempts.to_string())),
        ]),
    ]);
    lesson.stops.iter().fold(opening, |text, stop| text + "\n" + &write_stop(stop))
}

pub fn write_stop(stop: &Stop) -> String {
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
    if let Some(asked) = &stop.checkpoint {
        let choices = asked.choices.iter().map(choice).join("\n");
        blocks.extend([marked("###", &asked.question), choices, words(&asked.answer)]);
    }
    text(&blocks)
}

fn text(blocks: &[String]) -> String {
    blocks.iter().filter(|block| !block.is_empty()).join("\n\n") + "\n"
}

fn choice(choice: &Choice) -> String {
    let line = marked(if choice.is_right { "- [x]" } else { "- [ ]" }, &choice.text);
    if choice.reply.trim().is_empty() {
        return line;
    }
    format!("{line}\n{}", marked("  >", &choice.reply))
}

fn settings(settings: [(&str, Option<String>); 2]) -> String {
    settings.into_iter().filter_map(|(key, value)| Some(format!("- {key}: {}", value?))).join("\n")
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
