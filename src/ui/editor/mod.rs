//! A small editor: a real `<textarea>`, transparent, over coloured and numbered lines.
//! Selection, undo, input methods and screen readers are all the browser's own.

mod area;
mod follow;
mod lines;

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;

use app::editor::colours::{Colouring, Marks};
use app::editor::{can_be_coloured, indent, refusal_of_paste};
use app::listing::Language;
use app::session::LineRun;
use area::Area;
use dp::Span;
pub use follow::Following;
pub use lines::listing;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::hooks::use_held;
use super::widgets::{alert, button, flag};
use crate::host::page;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The field's accessible name.
    pub label: AttrValue,
    pub text: AttrValue,
    #[prop_or_default]
    pub language: Language,
    /// The bytes of `text` to underline, whose lines are tinted too.
    #[prop_or_default]
    pub marked: Option<Range<usize>>,
    /// The statement that ran, and its terms.
    #[prop_or_default]
    pub lit: Option<LineRun>,
    #[prop_or_default]
    pub following: Following,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    /// Without it the text is only read.
    #[prop_or_default]
    pub changed: Option<Callback<String>>,
    /// What stands at the end of its tools.
    #[prop_or_default]
    pub menu: Html,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let is_coloured = can_be_coloured(&props.text);
    let colouring = use_memo((props.text.clone(), props.language), |(text, language)| {
        Colouring::new(if is_coloured { text } else { "" }, *language)
    });
    let marks = Marks {
        marked: props.marked.clone().map(Span::from),
        lit: props.lit.as_ref().map(|lit| lit.statement),
        terms: props.lit.as_ref().map(|lit| lit.terms.clone()).unwrap_or_default(),
    };
    let wanted = props.following.start.or(marks.lit).or(marks.marked);
    let wanted = wanted.map(|span| colouring.lines_of(span));
    let view = follow::use_view(wanted.clone(), &props.following, colouring.line_count());
    let (field, tools) = use_field(props);
    let is_read_only = props.changed.is_none();
    let class = classes!(
        "editor",
        (!is_coloured).then_some("uncoloured"),
        is_read_only.then_some("read-only")
    );
    html! {
        <div {class}>
            <div
                class="editor-scroller"
                ref={view.scroller}
                role={is_read_only.then_some("region")}
                aria-label={is_read_only.then(|| props.label.clone())}
                tabindex={is_read_only.then_some("0")}
                onscroll={view.scrolled}
            >
                <div class="editor-text">
                    <div class="code-lines" aria-hidden={flag(!is_read_only)}>
                        { lines::in_blocks(&colouring, &marks, view.top_block, wanted) }
                    </div>
                    { field }
                </div>
            </div>
            { tools }
        </div>
    }
}

/// The `<textarea>`, and what stands under it.
#[hook]
fn use_field(props: &Props) -> (Html, Html) {
    let node = use_node_ref();
    // What was typed and has not come back as a property yet. Yew may render behind the keys.
    let unanswered = use_mut_ref(VecDeque::<String>::new);
    // Tab indents, unless Escape came just before it or the focus has only just arrived.
    let is_tab_free = use_ref(|| Cell::new(true));
    let refusal = use_state_eq(|| None);

    let refuse = refusal.setter();
    let is_editable = props.changed.is_some();
    use_held((node.clone(), is_editable), move |(node, _)| {
        Some(page::on_cancelable(&*node.get()?, "beforeinput", move |event| {
            let text = event.dyn_ref().and_then(InputEvent::data).unwrap_or_default();
            let reason = refusal_of_paste(&text);
            if reason.is_some() {
                event.prevent_default();
            }
            refuse.set(reason);
        }))
    });
    use_effect_with((props.text.clone(), is_editable), {
        let (node, unanswered) = (node.clone(), unanswered.clone());
        let refusal = refusal.setter();
        move |(text, _)| {
            refusal.set(None);
            let mut unanswered = unanswered.borrow_mut();
            if let Some(index) = unanswered.iter().rposition(|typed| typed == text.as_str()) {
                unanswered.drain(..=index);
            } else if let Some(area) = node.cast().map(Area) {
                unanswered.clear();
                area.0.set_value(text);
            }
        }
    });

    let Some(changed) = props.changed.clone() else { return Default::default() };
    let oninput = {
        let (is_tab_free, answered) = (is_tab_free.clone(), props.text.clone());
        move |event: InputEvent| {
            let text = Area(event.target_unchecked_into()).text();
            // Text that is inserted whole may still be announced once for each of its lines.
            if unanswered.borrow().back().map_or(answered.as_str(), String::as_str) == text {
                return;
            }
            unanswered.borrow_mut().push_back(text.clone());
            is_tab_free.set(false);
            changed.emit(text);
        }
    };
    let (on_key, on_pointer) = (is_tab_free.clone(), is_tab_free.clone());
    let language = props.language;
    let tool = |label: &'static str, act: fn(&Area)| {
        let node = node.clone();
        button(label, "", Callback::from(move |_| node.cast().map(Area).iter().for_each(act)))
    };

    let field = html! {
        <textarea
            ref={&node}
            aria-label={&props.label}
            aria-describedby="editor-keys"
            aria-invalid={flag(props.marked.is_some())}
            placeholder={&props.placeholder}
            wrap="off"
            spellcheck="false"
            autocapitalize="off"
            autocomplete="off"
            autocorrect="off"
            {oninput}
            onkeydown={move |event| press(&event, &on_key, language)}
            onpointerdown={move |_| on_pointer.set(false)}
            onblur={move |_| is_tab_free.set(true)}
        />
    };
    let tools = html! {
        <>
            <div class="editor-tools">
                <span id="editor-keys">{ "Tab indents. To leave, press Escape and then Tab." }</span>
                { tool("Outdent", |area| area.apply(&indent::outdent(&area.text(), area.selection()))) }
                { tool("Indent", |area| area.apply(&indent::indent(&area.text(), area.selection()))) }
                { tool("Undo", Area::undo) }
                <>{ props.menu.clone() }</>
            </div>
            if let Some(message) = &*refusal {
                { alert(message) }
            }
        </>
    };
    (field, tools)
}

fn press(event: &KeyboardEvent, is_tab_free: &Cell<bool>, language: Language) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return;
    }
    let area = Area(event.target_unchecked_into());
    let change = match event.key().as_str() {
        "Tab" if is_tab_free.get() => return,
        "Tab" if event.shift_key() => Some(indent::outdent(&area.text(), area.selection())),
        "Tab" => Some(indent::indent(&area.text(), area.selection())),
        "Enter" => Some(indent::new_line(&area.text(), area.selection(), language)),
        "}" => indent::closing_brace(&area.text(), area.selection(), language),
        "Backspace" => indent::backspace(&area.text(), area.selection()),
        "Shift" => return,
        _ => None,
    };
    is_tab_free.set(event.key() == "Escape");
    if let Some(change) = change {
        event.prevent_default();
        area.apply(&change);
    }
}
