//! A guided lesson on paper: each stop's words with its picture, and the answers at the end.

pub(super) mod screen;

use super::markup::{Element, escaped};
use crate::lessons::set::Homework;
use crate::lessons::words::{self, Block, Run};
use crate::lessons::{Checkpoint, Guard, Move, Source, Stop, Visit, Walk};
use crate::session::{Action, Session};
use crate::state::Frame;

const STYLE: &str = include_str!("../../../../static/css/handout.css");

/// The browser waits while a page is made, so a table that takes longer gets no picture.
const MOST_SLICES: usize = 40;

/// HTML in which all the teacher's text is escaped.
pub fn pages(source: &Source) -> String {
    let lesson = &source.lesson;
    let mut page = tag("h1", &line(lesson.title())) + &blocks(&lesson.introduction);
    let mut answers = String::new();
    let set = Homework::new(lesson);
    let guard = set.as_ref().map(Guard::new).unwrap_or_default();
    for (index, stop) in lesson.stops.iter().enumerate() {
        let heading = format!("{}. {}", index + 1, line(&stop.heading));
        let mut session = session_at(source, index, stop);
        // One task must not print the answer to another.
        if let Some(set) = &set
            && set.task_at(index).is_some()
        {
            guard.apply(&mut session, index, set);
        }
        let parts = screen::parts(&session);
        let mut text = tag("h2", &heading) + &blocks(&stop.words);
        text.extend(parts.words.iter().map(Element::to_string));
        if let Some(checkpoint) = &stop.checkpoint {
            text += &question(checkpoint);
            answers += &tag("div", &(tag("h3", &heading) + &answer(checkpoint)));
        }
        let class = if parts.picture.is_some() && !parts.is_wide { "beside" } else { "below" };
        let mut content = tag("div", &text);
        content.extend(parts.picture.iter().map(Element::to_string));
        if !parts.ending.is_empty() {
            content +=
                &Element::new("div").with("class", "across").children(parts.ending).to_string();
        }
        page += &format!("<section class=\"{class}\">{content}</section>");
    }
    if !answers.is_empty() {
        page += &tag("footer", &(tag("h2", "Answers") + &answers));
    }
    format!("<article class=\"handout\">{page}</article>")
}

/// The same as a file, for where the browser will not print.
pub fn document(source: &Source) -> String {
    let title = tag("title", &escaped(&words::plain(source.lesson.title())));
    let style = tag("style", &[super::worksheet::STYLE, STYLE].concat());
    let head = format!("<meta charset=\"utf-8\">\n{title}\n{style}");
    format!("<!doctype html>\n<html lang=\"en\">\n{head}\n{}\n</html>\n", pages(source))
}

/// The stop's last step, unless that would give its answer away.
fn session_at(source: &Source, index: usize, stop: &Stop) -> Session {
    let visits = vec![Visit::default(); source.lesson.stops.len()];
    let (mut walk, mut session) = Walk::new(source.clone(), index, visits, &Frame::default());
    solve(&mut session);
    walk.follow(&mut session);
    if stop.checkpoint.is_none() {
        walk.make(Move::Finish, &mut session);
    }
    session
}

fn solve(session: &mut Session) {
    for _ in 0..MOST_SLICES {
        if session.solving().is_some() {
            session.reduce(Action::Work);
        }
    }
}

fn question(checkpoint: &Checkpoint) -> String {
    let choices: String = checkpoint.choices.iter().map(|it| tag("li", &line(&it.text))).collect();
    let question = tag("h3", &line(&checkpoint.question));
    if choices.is_empty() { question } else { format!("{question}<ol type=\"a\">{choices}</ol>") }
}

fn answer(checkpoint: &Checkpoint) -> String {
    let right = checkpoint.choices.iter().filter(|choice| choice.is_right);
    let right: String = right.map(|choice| tag("p", &tag("strong", &line(&choice.text)))).collect();
    right + &blocks(&checkpoint.answer)
}

fn blocks(text: &str) -> String {
    let block = |block: &Block| match block {
        Block::Paragraph(runs) => tag("p", &inline(runs)),
        Block::List { is_numbered, items } => {
            let items: String = items.iter().map(|item| tag("li", &inline(item))).collect();
            tag(if *is_numbered { "ol" } else { "ul" }, &items)
        }
        Block::Code(code) => tag("pre", &escaped(code)),
    };
    words::blocks(text).iter().map(block).collect()
}

fn line(text: &str) -> String {
    inline(&words::runs(text))
}

fn inline(runs: &[Run]) -> String {
    let run = |run: &Run| run.style.tags().fold(escaped(&run.text), |html, name| tag(name, &html));
    runs.iter().map(run).collect()
}

/// Not an `Element`, whose line breaks would put spaces into a sentence.
fn tag(name: &str, html: &str) -> String {
    format!("<{name}>{html}</{name}>")
}
