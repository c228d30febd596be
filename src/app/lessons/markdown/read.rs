//! Reads a lesson's file, or names the first line that is wrong.

use std::ops::RangeInclusive;

use super::line::{self, ATTEMPTS, HINT_COST, LineRole, STEPS, WEIGHT};
use super::{FORMAT, LessonFault, MAX_BYTES};
use crate::lessons::{Checkpoint, Choice, Lesson, Steps, Stop};
use crate::link::out_of_range;
use crate::read::quoted;

/// A line of the file.
#[derive(Clone, Copy)]
struct FileLine<'a> {
    number: usize,
    line: LineRole<'a>,
    /// As it goes into the teacher's words.
    text: &'a str,
}

impl FileLine<'_> {
    fn fault(&self, message: impl Into<String>) -> LessonFault {
        LessonFault { line: self.number, message: message.into() }
    }

    fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }
}

pub fn read(text: &str) -> Result<Lesson, LessonFault> {
    if text.len() > MAX_BYTES {
        let line = text.bytes().take(MAX_BYTES).filter(|byte| *byte == b'\n').count() + 1;
        let message = format!("It passes the limit of {} KB there.", MAX_BYTES / 1024);
        return Err(LessonFault { line, message });
    }
    let rows = rows(text.trim_start_matches('\u{feff}'))?;
    let mut sections = rows.chunk_by(|_, next| !matches!(next.line, LineRole::Heading(_)));
    let mut lesson = opening(sections.next().unwrap_or_default())?;
    for section in sections {
        if lesson.stops.len() == Lesson::MAX_STOPS {
            return Err(section[0].fault(format!("The limit is {} stops.", Lesson::MAX_STOPS)));
        }
        lesson.stops.push(stop(section)?);
    }
    Ok(lesson)
}

/// The title and the number of stops, quickly, and even of a file that has a fault.
pub fn glance(text: &str) -> (&str, usize) {
    let lines = || text.trim_start_matches('\u{feff}').lines().map(LineRole::of);
    let title = lines().find_map(|line| match line {
        LineRole::Title(title) if !title.is_empty() => Some(title),
        _ => None,
    });
    let rows = rows(text).unwrap_or_default();
    let headings = rows.iter().filter(|row| matches!(row.line, LineRole::Heading(_)));
    (title.unwrap_or(Lesson::UNTITLED), headings.count())
}

/// Inside a block of code, every line is text.
fn rows(text: &str) -> Result<Vec<FileLine<'_>>, LessonFault> {
    let mut rows = Vec::new();
    let mut open_fence = None;
    for (text, number) in text.lines().zip(1..) {
        let as_it_is = FileLine { number, line: LineRole::Text, text };
        rows.push(match (LineRole::of(text), open_fence) {
            (LineRole::Fence, None) => *open_fence.insert(as_it_is),
            (LineRole::Fence, Some(_)) => {
                open_fence = None;
                as_it_is
            }
            (_, Some(_)) => as_it_is,
            (line, None) => FileLine { number, line, text: line::unescaped(text) },
        });
    }
    match open_fence {
        Some(row) => Err(row.fault("This block of code never ends. Close it with ```.")),
        None => Ok(rows),
    }
}

/// All that comes before the first stop.
fn opening(rows: &[FileLine]) -> Result<Lesson, LessonFault> {
    const NO_TITLE: &str = "A lesson starts with its title, such as “# Knapsack”.";
    let mut lesson = Lesson::default();
    let mut has_title = false;
    let mut words = Vec::new();
    for row in rows {
        match row.line {
            LineRole::Format(number) if number == FORMAT.to_string() => {}
            LineRole::Format(number) => {
                let number = quoted(number);
                return Err(row.fault(format!("Format {number} needs a newer DP Stepper.")));
            }
            LineRole::Title(title) if !has_title => {
                lesson.title = title.into();
                has_title = true;
            }
            _ if !has_title && !row.is_blank() => return Err(row.fault(NO_TITLE)),
            LineRole::Setting { key: HINT_COST, value } => {
                lesson.hint_cost = Some(number(row, value.trim_end_matches(['%', ' ']), 0..=100)?);
            }
            LineRole::Setting { key: ATTEMPTS, value } => {
                lesson.attempts = Some(number(row, value, 1..=99)?);
            }
            LineRole::Text => words.push(row.text),
            _ => return Err(misplaced(row)),
        }
    }
    if !has_title {
        return Err(LessonFault { line: 1, message: NO_TITLE.into() });
    }
    lesson.introduction = joined(&words);
    Ok(lesson)
}

/// `section` starts with the stop's heading.
fn stop(section: &[FileLine]) -> Result<Stop, LessonFault> {
    let mut parts = section.chunk_by(|_, next| !matches!(next.line, LineRole::Question(_)));
    let mut stop = Stop::default();
    let mut words = Vec::new();
    for row in parts.next().unwrap_or_default() {
        match row.line {
            LineRole::Heading(heading) => stop.heading = heading.into(),
            LineRole::Link(link) if stop.link.text().is_empty() => {
                stop.link = link.into();
                if let Some(fault) = stop.link.fault() {
                    return Err(row.fault(fault));
                }
            }
            LineRole::Setting { key: STEPS, value } => stop.steps = Some(steps(row, value)?),
            LineRole::Setting { key: WEIGHT, value } => {
                stop.weight = Some(number(row, value, 0..=1_000)?);
            }
            LineRole::Text if stop.link.text().is_empty() || row.is_blank() => words.push(row.text),
            LineRole::Text => {
                return Err(row.fault(
                    "Only “- Steps:”, “- Weight:” and a “### question” may follow a stop's link. \
                     Words go above it.",
                ));
            }
            _ => return Err(misplaced(row)),
        }
    }
    stop.words = joined(&words);
    stop.checkpoint = parts.next().map(checkpoint).transpose()?;
    if let Some(second) = parts.next() {
        return Err(second[0].fault("A stop asks one question. Start a new stop for this one."));
    }
    if stop.link.text().is_empty() {
        return Err(section[0].fault(
            "This stop has no screen. Give its link a line of its own, such as \
             “[Open this screen](#/game?nums=3,9,1,2)”.",
        ));
    }
    Ok(stop)
}

/// `rows` starts with the question.
fn checkpoint(rows: &[FileLine]) -> Result<Checkpoint, LessonFault> {
    let mut checkpoint = Checkpoint::default();
    let mut answer = Vec::new();
    for row in rows {
        // An indented line that touches a choice is its reply.
        let is_reply = answer.is_empty() && row.text.starts_with("  ") && !row.is_blank();
        match (row.line, checkpoint.choices.last_mut()) {
            (LineRole::Question(question), _) => checkpoint.question = question.into(),
            (LineRole::Choice { text, is_right }, _) if joined(&answer).is_empty() => {
                answer.clear();
                let reply = String::new();
                checkpoint.choices.push(Choice { text: text.into(), is_right, reply });
            }
            (LineRole::Text, Some(choice)) if is_reply => {
                let more = row.text.trim_start();
                let more = more.strip_prefix('>').unwrap_or(more).trim();
                choice.reply = format!("{} {more}", choice.reply).trim().into();
            }
            (LineRole::Text, _) => answer.push(row.text),
            _ => return Err(misplaced(row)),
        }
    }
    let choices = &checkpoint.choices;
    if !choices.is_empty() && !choices.iter().any(|choice| choice.is_right) {
        return Err(rows[0].fault("No choice is right. Mark one as “- [x]”."));
    }
    checkpoint.answer = joined(&answer);
    Ok(checkpoint)
}

fn misplaced(row: &FileLine) -> LessonFault {
    row.fault(match row.line {
        LineRole::Title(_) => "A lesson has one title. A stop starts with “##”.".into(),
        LineRole::Link(_) => "A stop has one link, under its “## heading” and its words.".into(),
        LineRole::Question(_) => "A question belongs in a stop, under its link.".into(),
        LineRole::Choice { .. } => "Choices go right under a “### question”.".into(),
        LineRole::Setting { key: key @ (STEPS | WEIGHT), .. } => {
            format!("“{key}” goes right under a stop's link.")
        }
        LineRole::Setting { key, .. } => format!("“{key}” goes under the lesson's title."),
        LineRole::Format(_) | LineRole::Heading(_) | LineRole::Fence | LineRole::Text => {
            "This line belongs at the top.".into()
        }
    })
}

fn steps(row: &FileLine, value: &str) -> Result<Steps, LessonFault> {
    if value.eq_ignore_ascii_case("all") {
        return Ok(Steps::All);
    }
    match value.parse() {
        Ok(count @ 1..) => Ok(Steps::Count(count)),
        _ => Err(row.fault(format!("{} is not a number of steps, nor “all”.", quoted(value)))),
    }
}

fn number(row: &FileLine, value: &str, range: RangeInclusive<u64>) -> Result<u32, LessonFault> {
    match value.parse() {
        Ok(number) if range.contains(&number) => Ok(number as u32),
        _ => Err(row.fault(out_of_range(value, range))),
    }
}

fn joined(lines: &[&str]) -> String {
    lines.join("\n").trim().into()
}
