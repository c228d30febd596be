//! This step as a picture or a table.

use std::rc::Rc;

use yew::Html;

use super::saving::Job;
use super::state::Change;
use super::{Form, note, selectable};
use crate::export::{Exported, FileKind, export};
use crate::lesson::link::Word;
use crate::scene::Theme;
use crate::ui::drawing::figure;
use crate::ui::widgets::{div, maybe, segments};

pub fn section(form: &Form) -> Html {
    let Some(screen) = form.screen else { return note(Some("The table is still being solved.")) };
    let kind = form.choices.file;
    let Exported { figure: picture, text, caveat } = export(screen, form.lesson.place(), kind);
    let name = kind.file_name(&format!(
        "dp-stepper-{}-step-{}",
        form.lesson.tab.word(),
        screen.board.filled.count()
    ));
    let job = match (text.clone(), picture.clone()) {
        (None, Some(picture)) => Job::Png { name, figure: Rc::new(picture) },
        (text, _) => Job::Text { name, make: Rc::new(move || text.clone().unwrap_or_default()) },
    };
    let details = vec![
        note(caveat.as_deref()),
        div("row", vec![form.save_button(&format!("Download {}", kind.title()), "primary", job)]),
        maybe(text.map(|text| selectable("Source", "#source", &text, "Copy source"))),
        maybe(picture.as_ref().map(|picture| {
            selectable("Alt text", "#alt-text", &picture.description, "Copy alt text")
        })),
    ];
    let kinds = segments(
        "Format",
        &FileKind::ALL.map(FileKind::title),
        Some(kind as usize),
        form.pick(|index| Change::File(FileKind::ALL[index])),
    );
    let preview = picture.map(|picture| div("preview", vec![figure(&picture, Theme::Light)]));
    div("stack", vec![kinds, div("columns", vec![div("stack", details), maybe(preview)])])
}
