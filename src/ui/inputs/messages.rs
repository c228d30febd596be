//! What the app has to say under the bar: refusals, doubts, and the way back to lost work.

use app::session::{Action, Session};
use app::state::{Field, Remarks};
use dp::text::counted;
use web_sys::HtmlElement;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::{CROSS_ICON, alert, icon_button, note};

pub fn messages(session: &Session) -> Html {
    let mut faults = session.link_faults.clone();
    let fields = session.state.fields();
    // The stake's field is not in the bar, and has its refusal beside it.
    let in_bar = fields.iter().filter(|field| **field != Field::Stake);
    faults.extend(in_bar.filter_map(|field| refusal(session, *field)));
    if session.unfinished_field().is_none() {
        faults.extend(session.failure());
    }
    let remarks = |field| Some(remarks(field, session.fields.remarks(field)?));
    html! {
        <Steady is_held={session.is_typing()}>
            <div>
                if !faults.is_empty() {
                    { alert(&faults.join(" ")) }
                }
            </div>
            <div role="status">
                { for fields.into_iter().map(|field| remarks(field).unwrap_or_default()) }
            </div>
            <div aria-live="polite">{ (!session.state.shows_editor()).then(|| undo(session)) }</div>
            <div>{ running(session) }</div>
        </Steady>
    }
}

/// The last table stays on screen while a program runs, so this says that it is not the new one.
fn running(session: &Session) -> Html {
    let (Some(cells), Some(_)) = (session.cells_so_far(), session.problem()) else {
        return Html::default();
    };
    html! {
        <p class="running">
            <progress aria-label="Running" />
            { format!("Running: {} so far. This is still the last table.", counted(cells, "cell")) }
        </p>
    }
}

/// Why a field's text was refused, and what is on screen instead. It waits for a pause in typing.
pub fn refusal(session: &Session, field: Field) -> Option<String> {
    let reason = session.fields.refusal(field)?;
    // An edit to one field can make a later one wrong on its way.
    let fields = session.state.fields();
    let mut from_the_edit = fields.iter().skip_while(|it| Some(**it) != session.unfinished_field());
    if from_the_edit.any(|other| *other == field) {
        return None;
    }
    Some(format!("{reason} Showing {} for now.", session.state.field_summary(field)))
}

fn remarks(field: Field, remarks: &Remarks) -> Html {
    let notices = remarks.notices.iter().map(|notice| {
        let offers = notice
            .offers
            .iter()
            .map(|offer| dispatch::button(&offer.label, "", Action::Choose(field, offer.choice)));
        html! { <p>{ &notice.taken }{ for offers }</p> }
    });
    html! {
        <>
            if !remarks.notices.is_empty() {
                <div class="notice" data-notice="">{ for notices }</div>
            }
            { note("skipped", remarks.skipped.as_ref()) }
        </>
    }
}

/// Beside the editor it stands under the code.
pub fn undo(session: &Session) -> Html {
    let Some(offer) = session.undo_offer() else { return Html::default() };
    html! {
        <p class="undo">
            { dispatch::button(&offer, "link", Action::Undo) }
            if let Some(program) = session.lost_work.offered_program(&session.state) {
                <span class="quiet">{ program.name() }</span>
            }
            { icon_button("Dismiss", "link", CROSS_ICON, dispatch::on(Action::DismissUndo)) }
        </p>
    }
}

#[derive(PartialEq, Properties)]
struct SteadyProps {
    is_held: bool,
    children: Html,
}

/// While it is held it keeps the height that it had, and anything more hangs over the picture.
/// So nothing that is said about half a text can move the page.
#[component]
fn Steady(props: &SteadyProps) -> Html {
    let element = use_node_ref();
    let held_height = use_memo(props.is_held, |is_held| {
        // The page has not been updated yet, so this is the height before the first key.
        let element = element.cast::<HtmlElement>()?;
        is_held.then(|| element.get_bounding_client_rect().height())
    });
    let style = held_height.map(|height| format!("height:{height}px")).unwrap_or_default();
    let class = classes!("bar", "messages", props.is_held.then_some("held"));
    html! { <div id="messages" {class} ~style={style} ref={element}>{ props.children.clone() }</div> }
}
