//! One of the lesson's inputs, applied as one types.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use js_sys::JsString;
use yew::prelude::*;

use crate::host::{js, page};
use crate::session::{Action, Field};
use crate::text::typed::{MAX_TEXT_BYTES, on_one_line};
use crate::ui::Same;
use crate::ui::widgets::{flag, value_of};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub field: Field,
    pub text: Same<str>,
    pub is_refused: bool,
    pub dispatch: Callback<Action>,
}

#[derive(Default)]
pub struct TextField {
    label: NodeRef,
    guards: Vec<EventListener>,
}

impl Component for TextField {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { field, ref text, is_refused, ref dispatch } = *context.props();
        let oninput =
            dispatch.reform(move |event: InputEvent| Action::Type(field, value_of(&event)));
        let (value, id, invalid) = (
            AttrValue::from(text.0.clone()),
            format!("field-{}", field as usize),
            flag(is_refused),
        );
        let kind = ["numbers", "wins", "chance", "score", "stake"][field as usize];
        let class = classes!("field", kind, text.trim_end().contains('\n').then_some("lines"));
        html! {
            <div {class} ref={&self.label}>
                <label for={id.clone()}>{ field.label() }</label>
                // An <input> would drop the line breaks that tell a judge's count from its numbers.
                if field == Field::Numbers {
                    <textarea
                        {id}
                        rows="1"
                        wrap="off"
                        spellcheck="false"
                        autocapitalize="off"
                        aria-invalid={invalid}
                        aria-describedby="messages"
                        {value}
                        {oninput}
                    />
                } else {
                    <input
                        {id}
                        type="text"
                        autocomplete="off"
                        spellcheck="false"
                        aria-invalid={invalid}
                        aria-describedby="messages"
                        {value}
                        {oninput}
                    />
                }
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(element) = self.label.get().filter(|_| is_first) else { return };
        let guard = |name: &'static str| {
            let (field, dispatch) = (context.props().field, context.props().dispatch.clone());
            let send = move |event: &Event| _ = intercept(event, field, dispatch.clone());
            page::on_cancelable(&element, name, send)
        };
        self.guards = vec![guard("paste"), guard("beforeinput")];
    }
}

/// Takes over from the browser for long text, which it would freeze the page to insert.
fn intercept(event: &Event, field: Field, dispatch: Callback<Action>) -> Option<()> {
    const LONG: usize = 4_000;
    let incoming = js::call(event, "clipboardData.getData", &["text".into()])
        .or_else(|| js::get(event, "data"))?;
    let length = JsString::from(incoming.clone()).length() as usize;
    if length < LONG {
        return None;
    }
    event.prevent_default();
    if length > MAX_TEXT_BYTES {
        dispatch.emit(Action::Overflow(field));
        return None;
    }
    let target = event.target()?;
    let [start, end] =
        ["selectionStart", "selectionEnd"].map(|edge| js::get(&target, edge).unwrap_or(0.into()));
    js::call(
        &target,
        "setRangeText",
        &[on_one_line(&incoming.as_string()?).into(), start, end, "end".into()],
    )?;
    // Showing the text and reading it are each a long task, so they get one apiece.
    Timeout::new(0, move || {
        dispatch.emit(Action::Type(field, js::text(&target, "value").unwrap_or_default()))
    })
    .forget();
    Some(())
}
