//! The page as a whole, and whichever dialog is in front of it.

use yew::prelude::*;

use super::record;
use crate::course::Notice;
use crate::lesson::Tab;
use crate::lesson::link::Word;
use crate::ui::dialog::Dialog;
use crate::ui::printing::PagePrintout;
use crate::ui::share::Share;
use crate::ui::{Overlay, Same, Ui, header, inputs, keys, player, views};

pub fn shell(ui: &Ui, notice: Option<&Notice>, overlay: Option<Overlay>) -> Html {
    let lesson = &ui.session.lesson;
    let screen = ui.session.screen();
    let step = screen.as_ref().map_or(0, |screen| screen.board.filled.count());
    let has_tabs = header::has_tabs(ui);
    let class = classes!(
        "app",
        lesson.frame.is_embedded.then_some("embedded"),
        lesson.frame.is_presenting.then_some("presenting")
    );
    html! {
        <div {class} data-theme={ui.theme.word()}>
            { header::header(ui) }
            <main data-step={step.to_string()}>
                <div
                    id="lesson"
                    role={has_tabs.then_some("tabpanel")}
                    aria-labelledby={has_tabs.then(|| lesson.tab.word())}
                >
                    if !lesson.frame.is_presenting {
                        { inputs::toolbar(ui) }
                    }
                    if let Some(notice) = notice {
                        { record::notice(ui, notice) }
                    }
                    { inputs::messages(ui) }
                    if lesson.tab == Tab::Game {
                        { inputs::row_as_read(ui) }
                    }
                    { views::stage(ui, screen.as_ref()) }
                    { player::player(ui, ui.session.timeline().as_ref()) }
                    <p class="unseen" id="status" aria-live="polite" aria-atomic="true">
                        { screen.as_ref().map(|screen| screen.status.as_str()) }
                    </p>
                </div>
            </main>
            <PagePrintout screen={screen.map(|it| Same(it.into()))} place={lesson.place().clone()} />
            if let Some(overlay) = overlay {
                { dialog(ui, overlay) }
            }
        </div>
    }
}

fn dialog(ui: &Ui, overlay: Overlay) -> Html {
    let closed = ui.show.reform(|()| None);
    match overlay {
        Overlay::Keys => html! { <Dialog title="Keys" {closed}>{ keys::list() }</Dialog> },
        Overlay::Share => {
            let screen = ui.session.screen().map(|screen| Same(screen.into()));
            html! {
                <Dialog title="Share" {closed}>
                    <Share lesson={ui.session.lesson.clone()} {screen} />
                </Dialog>
            }
        }
    }
}
