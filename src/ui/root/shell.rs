//! The page as a whole, and whichever dialog is in front of it.

use app::course::CourseNotice;
use app::export;
use app::lessons::{NamedLesson, Stop};
use app::link::Word;
use app::page::{Overlay, Page, PageEvent};
use app::state::Tab;
use dp::scene::Theme;
use yew::prelude::*;

use super::record;
use crate::ui::dialog::Dialog;
use crate::ui::lessons::{Desk, controls, homework, shelf, talk};
use crate::ui::share::Share;
use crate::ui::{Same, dispatch, header, inputs, keys, player, printing, views};

pub fn shell(page: &Page, theme: Theme) -> Html {
    let (session, walk) = (&page.activity.session, page.activity.walk.as_ref());
    let state = &session.state;
    let screen = session.screen();
    let step = screen.as_ref().map_or(0, |screen| screen.board.filled.count());
    let notice = page.notice();
    if notice == Some(CourseNotice::Exited) {
        return html! { <div class="app" data-theme={theme.word()}>{ record::farewell() }</div> };
    }
    let exit = page.can_exit().then(|| record::confirm("Save and exit", ""));
    let (band_exit, bar_exit) =
        if page.activity.homework().is_some() { (exit, None) } else { (None, exit) };
    // The lesson whose own controls stand in for the app's.
    let leading = walk.filter(|walk| !walk.is_exploring);
    let has_tabs = header::has_tabs(&state.frame) && walk.is_none();
    let has_toolbar = !state.frame.is_presenting && leading.is_none_or(|walk| walk.is_open_ended());
    let input_as_read = match state.tab {
        Tab::Game => inputs::row_as_read(&state.game.nums),
        Tab::Series | Tab::Program | Tab::Code => Html::default(),
    };
    let class = classes!(
        "app",
        state.frame.is_embedded.then_some("embedded"),
        state.frame.is_presenting.then_some("presenting")
    );
    html! {
        <div {class} data-theme={theme.word()}>
            { header::header(state, walk.map(controls::title)) }
            <main data-step={step.to_string()} data-running={session.is_running().then_some("")}>
                <div
                    id="lesson"
                    role={has_tabs.then_some("tabpanel")}
                    aria-labelledby={has_tabs.then(|| state.tab.word())}
                >
                    if let Some(walk) = walk {
                        { homework::band(walk, band_exit) }
                        { talk::talk(walk) }
                        if walk.is_exploring {
                            { controls::way_back() }
                        }
                    }
                    if has_toolbar {
                        { inputs::toolbar(session, theme, leading.is_some()) }
                    }
                    { record::bar(notice, bar_exit) }
                    <div role="status">{ page.is_loading().then(loading) }</div>
                    { inputs::messages(session) }
                    if let Some(closed) = walk.and_then(talk::closed) {
                        { closed }
                    } else {
                        { input_as_read }
                        { views::stage(session, screen.as_ref(), theme, has_toolbar) }
                    }
                    <p class="unseen" id="status" aria-live="polite" aria-atomic="true">
                        { screen.as_ref().map(|screen| screen.status.as_str()) }
                    </p>
                    if let Some(walk) = leading {
                        { controls::footer(walk, session) }
                    } else {
                        { player::player(session) }
                    }
                </div>
            </main>
            { printing::whole_page(screen, state.place().clone(), export::writing(session)) }
            if let Some(overlay) = page.overlay {
                { dialog(page, overlay) }
            }
        </div>
    }
}

/// While this is on the page, `boot.js` tries again a download that has failed.
fn loading() -> Html {
    html! {
        <p class="running" data-loading="">
            <progress aria-label="Loading" />
            { "Loading that part of DP Stepper. If this stays, check your connection." }
        </p>
    }
}

fn dialog(page: &Page, overlay: Overlay) -> Html {
    let session = &page.activity.session;
    let closed = dispatch::page().reform(|()| PageEvent::Show(None));
    let state = &session.state;
    let desk = Desk {
        draft: Same(page.draft.clone()),
        is_kept: page.is_draft_kept(),
        screen: Stop::showing(state),
    };
    let lesson = match overlay {
        Overlay::Keys => {
            return html! { <Dialog key="keys" title="Keys" {closed}>{ keys::list() }</Dialog> };
        }
        Overlay::Shelf | Overlay::Editor => {
            let pages = shelf::pages(overlay, desk);
            return html! { <Dialog key="lessons" title="Lessons" {closed}>{ pages }</Dialog> };
        }
        Overlay::Share => page.activity.walk.as_ref().map(|walk| walk.source.clone()),
        Overlay::ShareDraft => NamedLesson::own(&page.draft.text).ok(),
    };
    let screen = session.screen().map(|screen| Same(screen.into()));
    html! {
        <Dialog key="share" title="Share" {closed}>
            <Share state={state.clone()} {screen} {lesson} {desk} />
        </Dialog>
    }
}
