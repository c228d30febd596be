//! A lesson on paper: each stop's words with its picture, and the answers at the end.

pub(super) mod screen;

use super::markup::{self, Element, Node};
use super::words::{blocks, line, plain};
use crate::lessons::set::Homework;
use crate::lessons::{Checkpoint, LessonMove, NamedLesson, Stop, Walk};
use crate::session::{Action, Session};
use crate::state::Frame;

const STYLE: &str = include_str!("../../../../static/css/handout.css");

/// The browser waits while a page is made, so a table that takes longer gets no picture.
const MOST_SLICES: usize = 40;

/// HTML in which all the teacher's text is escaped.
pub fn pages(source: &NamedLesson) -> String {
    article(source).to_string()
}

/// The same as a file.
pub fn document(source: &NamedLesson) -> String {
    let style = [super::worksheet::STYLE, STYLE].concat();
    markup::document(&plain(source.lesson.title()), &style, &article(source))
}

fn article(source: &NamedLesson) -> Element {
    let lesson = &source.lesson;
    let mut page = vec![line("h1", lesson.title())];
    page.extend(blocks(&lesson.introduction));
    let mut answers = Vec::new();
    let set = Homework::new(lesson);
    for (index, stop) in lesson.stops.iter().enumerate() {
        let heading = |tag| {
            let mut heading = line(tag, &stop.heading);
            heading.children.insert(0, Node::Text(format!("{}. ", index + 1)));
            heading
        };
        let mut session = session_at(source, index, stop);
        // One task must not print the answer to another.
        if let Some(set) = &set
            && set.task_at(index).is_some()
        {
            set.guard(&mut session, index);
        }
        let parts = screen::on_paper(&session);
        let mut text = [vec![heading("h2")], blocks(&stop.words), parts.words].concat();
        if let Some(checkpoint) = &stop.checkpoint {
            text.extend(question(checkpoint));
            answers.push(Element::around("div", [heading("h3")]).children(answer(checkpoint)));
        }
        let class = if parts.is_beside { "beside" } else { "below" };
        let section = Element::around("section", [Element::around("div", text)]).class(class);
        page.push(section.children(parts.picture).children(parts.ending));
    }
    if !answers.is_empty() {
        page.push(Element::around("footer", [Element::of("h2", "Answers")]).children(answers));
    }
    Element::around("article", page).class("handout")
}

/// The stop's last step, unless that would give its answer away.
fn session_at(source: &NamedLesson, index: usize, stop: &Stop) -> Session {
    let mut walk = Walk::new(source.clone(), index);
    let mut session = walk.start(&Frame::default());
    for _ in 0..MOST_SLICES {
        if session.solving().is_some() {
            session.reduce(Action::Work);
        }
    }
    walk.follow(&mut session);
    if stop.checkpoint.is_none() {
        walk.make(LessonMove::Finish, &mut session);
    }
    session
}

fn question(checkpoint: &Checkpoint) -> Vec<Element> {
    let mut question = vec![line("h3", &checkpoint.question)];
    if !checkpoint.choices.is_empty() {
        let choices = checkpoint.choices.iter().map(|choice| line("li", &choice.text));
        question.push(Element::around("ol", choices).with("type", "a"));
    }
    question
}

fn answer(checkpoint: &Checkpoint) -> impl Iterator<Item = Element> {
    let right = checkpoint.choices.iter().filter(|choice| choice.is_right);
    let right = right.map(|choice| Element::around("p", [line("strong", &choice.text)]));
    right.chain(blocks(&checkpoint.answer))
}
