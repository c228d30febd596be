//! A program's fields. Those of the inputs that its drawing edits wait behind a button.

use app::session::Session;
use app::state::Field;
use yew::prelude::*;

use crate::host::page;
use crate::ui::widgets::{button, keyed};

pub fn program_fields(session: &Session) -> Html {
    let (state, foldable) = (&session.state, session.foldable_fields());
    let field = |field: Field| {
        let text_field = super::text_field(session, field, "messages".into());
        let text_field = if state.is_outdated(field) { Html::default() } else { text_field };
        (text_field, foldable.contains(&field))
    };
    let fields = state.fields().into_iter();
    let fields = fields.filter(|it| matches!(it, Field::Input(_) | Field::Stdin)).map(field);
    let fields: Vec<_> = fields.collect();
    let hint = session.problem().filter(|_| !foldable.is_empty()).and_then(|it| it.edit_hint());
    // Each problem starts folded.
    let problem = state.program.entry().map_or("", |entry| entry.id);
    html! { <Folded key={problem} {fields} {hint} /> }
}

#[derive(PartialEq, Properties)]
struct Props {
    /// Each with whether it may be folded.
    fields: Vec<(Html, bool)>,
    /// What to do in the drawing instead.
    hint: Option<&'static str>,
}

#[component]
fn Folded(Props { fields, hint }: &Props) -> Html {
    let is_open = use_state_eq(|| false);
    let first = fields.iter().position(|(_, is_foldable)| *is_foldable);
    // The button goes as it is pressed, so the first field that it hid takes the focus.
    let focused = use_state_eq(|| None::<usize>);
    use_effect_with(*focused, |focused| {
        if let Some(position) = focused {
            page::focus(&format!("#{}", Field::Input(*position).id()));
        }
    });
    let (opener, keeper, focuser) = (is_open.setter(), is_open.setter(), focused.setter());
    let open = Callback::from(move |_| {
        opener.set(true);
        focuser.set(first);
    });
    // What is typed may bring the drawing back, and the field must not go from under the caret.
    let has_all = first.is_none();
    let keep = Callback::from(move |()| {
        if has_all {
            keeper.set(true);
        }
    });
    let shown = |(field, is_foldable): &(Html, bool)| {
        if *is_foldable && !*is_open { Html::default() } else { field.clone() }
    };
    html! {
        <div class="row program-inputs" oninput={keep.reform(drop)}>
            <>{ for keyed(fields.iter().map(shown).collect()) }</>
            if !has_all && !*is_open {
                <div class="row to-type">
                    if let Some(hint) = hint {
                        <span class="quiet">{ format!("{hint}, or") }</span>
                    }
                    { button("Type the inputs", "", open) }
                </div>
            }
        </div>
    }
}
