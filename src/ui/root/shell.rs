//! The page as a whole, and whichever dialog is in front of it.

use app::course::Notice;
use app::export::Writing;
use app::lessons::{Source, Stop};
use app::link::Word;
use app::state::Tab;
use yew::prelude::*;

use super::{App, record, walking};
use crate::ui::dialog::Dialog;
use crate::ui::lessons::{Desk, Guiding, Lessons, controls, homework, talk};
use crate::ui::printing::PagePrintout;
use crate::ui::share::Share;
use crate::ui::{Overlay, Same, Ui, header, inputs, keys, player, views};

pub fn shell(app: &App, ui: &Ui) -> Html {
    let state = &ui.session.state;
    let screen = ui.session.screen();
    let step = screen.as_ref().map_or(0, |screen| screen.board.filled.count());
    let notice = app.record.borrow().notice(app.coursework());
    if notice == Some(Notice::Exited) {
        return html! { <div class="app" data-theme={ui.theme.word()}>{ record::farewell() }</div> };
    }
    let exit = app.exit_button();
    let (band_exit, bar_exit) = if app.is_homework() { (exit, None) } else { (None, exit) };
    let guiding = app.walk.as_ref().map(|walk| Guiding { walk, moved: &app.moved });
    // The lesson whose own controls stand in for the app's.
    let leading = guiding.as_ref().filter(|guiding| !guiding.walk.is_exploring);
    let has_tabs = header::has_tabs(ui) && guiding.is_none();
    let has_toolbar =
        !state.frame.is_presenting && leading.is_none_or(|guiding| guiding.walk.is_open_ended());
    let input_as_read = match state.tab {
        Tab::Game => inputs::row_as_read(ui),
        Tab::Series | Tab::Program => Html::default(),
    };
    let class = classes!(
        "app",
        state.frame.is_embedded.then_some("embedded"),
        state.frame.is_presenting.then_some("presenting")
    );
    html! {
        <div {class} data-theme={ui.theme.word()}>
            { header::header(ui, guiding.as_ref()) }
            <main data-step={step.to_string()} data-running={ui.session.solving().map(|_| "")}>
                <div
                    id="lesson"
                    role={has_tabs.then_some("tabpanel")}
                    aria-labelledby={has_tabs.then(|| state.tab.word())}
                >
                    if let Some(guiding) = &guiding {
                        { homework::band(guiding, band_exit) }
                        { talk::talk(guiding) }
                        if guiding.walk.is_exploring {
                            { controls::way_back(guiding) }
                        }
                    }
                    if has_toolbar {
                        { inputs::toolbar(ui) }
                    }
                    { record::bar(notice.as_ref(), bar_exit, &app.chosen) }
                    { inputs::messages(ui) }
                    if let Some(closed) = guiding.as_ref().and_then(talk::closed) {
                        { closed }
                    } else {
                        { input_as_read }
                        { views::stage(ui, screen.as_ref()) }
                    }
                    <p class="unseen" id="status" aria-live="polite" aria-atomic="true">
                        { screen.as_ref().map(|screen| screen.status.as_str()) }
                    </p>
                    if let Some(guiding) = leading {
                        { controls::footer(ui, guiding) }
                    } else {
                        { player::player(ui, ui.session.timeline().as_ref()) }
                    }
                </div>
            </main>
            <PagePrintout
                screen={screen.map(|it| Same(it.into()))}
                place={state.place().clone()}
                writing={Writing::of(ui.session)}
            />
            if let Some(overlay) = app.overlay {
                { dialog(app, ui, overlay) }
            }
        </div>
    }
}

fn dialog(app: &App, ui: &Ui, overlay: Overlay) -> Html {
    let closed = ui.show.reform(|()| None);
    let state = &ui.session.state;
    let desk = Desk {
        draft: Same(app.draft.clone()),
        is_kept: walking::is_kept(&app.draft),
        screen: Stop::showing(state),
        frame: state.frame.clone(),
        edit: app.edit.clone(),
        show: app.show.clone(),
    };
    let lesson = match overlay {
        Overlay::Keys => {
            return html! { <Dialog key="keys" title="Keys" {closed}>{ keys::list() }</Dialog> };
        }
        Overlay::Lessons(page) => {
            return html! {
                <Dialog key="lessons" title="Lessons" {closed}><Lessons {page} {desk} /></Dialog>
            };
        }
        Overlay::Share => app.walk.as_ref().map(|walk| walk.source.clone()),
        Overlay::ShareDraft => Source::own(app.draft.text()).ok(),
    };
    let screen = ui.session.screen().map(|screen| Same(screen.into()));
    html! {
        <Dialog key="share" title="Share" {closed}>
            <Share state={state.clone()} {screen} {lesson} {desk} />
        </Dialog>
    }
}
