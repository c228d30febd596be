//! One of the lesson's inputs, applied as one types.

use gloo::events::{EventListener, EventListenerOptions};
use yew::prelude::*;

use crate::host::js;
use crate::session::{Action, Field};
use crate::text::typed::MAX_TEXT_BYTES;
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
    /// Too much text was about to go in.
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        context.props().dispatch.emit(Action::Overflow(context.props().field));
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { field, ref text, is_refused, ref dispatch } = *context.props();
        let oninput = dispatch.reform(move |event: InputEvent| Action::Type(field, value_of(&event)));
        let (value, id, invalid) =
            (AttrValue::from(text.0.clone()), format!("field-{}", field as usize), flag(is_refused));
        let kind = ["numbers", "wins", "chance", "score", "stake"][field as usize];
        let class = classes!("field", kind, text.trim_end().contains('\n').then_some("lines"));
        html! {
            <div {class} ref={&self.label}>
                <label for={id.clone()}>{ field.label() }</label>
                // An <input> would drop the line breaks that tell a judge's count from its numbers.
                if field == Field::Numbers {
                    <textarea {id} rows="1" wrap="off" spellcheck="false" autocapitalize="off" aria-invalid={invalid} aria-describedby="messages" {value} {oninput} />
                } else {
                    <input {id} type="text" autocomplete="off" spellcheck="false" aria-invalid={invalid} aria-describedby="messages" {value} {oninput} />
                }
            </div>
        }
    }

    /// Laying out a huge paste would freeze the page before any check on `input` could run.
    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        let Some(element) = self.label.get().filter(|_| is_first) else { return };
        let guard = |name: &'static str| {
            let link = context.link().clone();
            EventListener::new_with_options(
                &element,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    let incoming =
                        js::call(event, "clipboardData.getData", &["text".into()]).or_else(|| js::get(event, "data"));
                    if incoming.is_some_and(|text| js_sys::JsString::from(text).length() as usize > MAX_TEXT_BYTES) {
                        event.prevent_default();
                        link.send_message(());
                    }
                },
            )
        };
        self.guards = vec![guard("paste"), guard("beforeinput")];
    }
}
