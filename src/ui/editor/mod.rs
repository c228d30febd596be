//! A small Python editor: a real `<textarea>`, transparent, over coloured and numbered lines.
//! Selection, undo, input methods and screen readers are all the browser's own.

mod area;

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;

use app::editor::colours::{self, ColouredLine, Stretch};
use app::editor::{can_be_coloured, indent, refusal_of_paste};
use area::Area;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::hooks::use_held;
use super::memo::memo;
use super::widgets::{alert, button, flag};
use crate::host::page;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The field's accessible name.
    pub label: AttrValue,
    pub text: AttrValue,
    /// The bytes of `text` to underline, whose lines are tinted too.
    #[prop_or_default]
    pub marked: Option<Range<usize>>,
    pub changed: Callback<String>,
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let node = use_node_ref();
    // What was typed and has not come back as a property yet. Yew may render behind the keys.
    let unanswered = use_mut_ref(VecDeque::<String>::new);
    // Tab indents, unless Escape came just before it or the focus has only just arrived.
    let is_tab_free = use_ref(|| Cell::new(true));
    let refusal = use_state_eq(|| None);

    let refuse = refusal.setter();
    use_held(node.clone(), move |node| {
        Some(page::on_cancelable(&*node.get()?, "beforeinput", move |event| {
            let text = event.dyn_ref().and_then(InputEvent::data).unwrap_or_default();
            if let Some(reason) = refusal_of_paste(&text) {
                event.prevent_default();
                refuse.set(Some(reason));
            }
        }))
    });
    use_effect_with(props.text.clone(), {
        let (node, unanswered) = (node.clone(), unanswered.clone());
        let refusal = refusal.setter();
        move |text| {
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

    let oninput = {
        let (changed, is_tab_free) = (props.changed.clone(), is_tab_free.clone());
        move |event: InputEvent| {
            let text = Area(event.target_unchecked_into()).text();
            unanswered.borrow_mut().push_back(text.clone());
            is_tab_free.set(false);
            changed.emit(text);
        }
    };
    let (on_key, on_pointer) = (is_tab_free.clone(), is_tab_free.clone());
    let tool = |label: &'static str, act: fn(&Area)| {
        let node = node.clone();
        button(label, "", Callback::from(move |_| node.cast().map(Area).iter().for_each(act)))
    };

    let is_coloured = can_be_coloured(&props.text);
    let coloured = listing(if is_coloured { &props.text } else { "" }, props.marked.clone());

    html! {
        <div class={classes!("editor", (!is_coloured).then_some("uncoloured"))}>
            <div class="editor-scroller">
                <div class="editor-text">
                    <div class="code-lines" aria-hidden="true">{ coloured }</div>
                    <textarea
                        ref={&node}
                        aria-label={&props.label}
                        aria-describedby="editor-keys"
                        aria-invalid={flag(props.marked.is_some())}
                        wrap="off"
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        autocorrect="off"
                        {oninput}
                        onkeydown={move |event| press(&event, &on_key)}
                        onpointerdown={move |_| on_pointer.set(false)}
                        onblur={move |_| is_tab_free.set(true)}
                    />
                </div>
            </div>
            <div class="editor-tools">
                <span id="editor-keys">{ "Tab indents. To leave, press Escape and then Tab." }</span>
                { tool("Outdent", |area| area.apply(&indent::outdent(&area.text(), area.selection()))) }
                { tool("Indent", |area| area.apply(&indent::indent(&area.text(), area.selection()))) }
                { tool("Undo", Area::undo) }
            </div>
            if let Some(message) = &*refusal {
                { alert(message) }
            }
        </div>
    }
}

/// Python that is only read, in the editor's colours. `marked` is in bytes.
pub fn listing(source: &str, marked: Option<Range<usize>>) -> Html {
    // So that a key redraws only its own line.
    let keyed = |(index, coloured)| html! { <key={index}>{ memo(coloured, line) }</> };
    colours::lines(source, marked).into_iter().enumerate().map(keyed).collect()
}

fn line(line: &ColouredLine) -> Html {
    html! {
        <div class={classes!("code-line", line.is_marked.then_some("marked"))}>
            for (index, Stretch { text, class, is_marked }) in line.stretches.iter().enumerate() {
                <span key={index} class={classes!(*class, is_marked.then_some("py-fault"))}>
                    { text }
                </span>
            }
        </div>
    }
}

fn press(event: &KeyboardEvent, is_tab_free: &Cell<bool>) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return;
    }
    let area = Area(event.target_unchecked_into());
    let (text, selection) = (area.text(), area.selection());
    let change = match event.key().as_str() {
        "Tab" if is_tab_free.get() => return,
        "Tab" if event.shift_key() => Some(indent::outdent(&text, selection)),
        "Tab" => Some(indent::indent(&text, selection)),
        "Enter" => Some(indent::new_line(&text, selection)),
        "Backspace" => indent::backspace(&text, selection),
        "Shift" => return,
        _ => None,
    };
    is_tab_free.set(event.key() == "Escape");
    if let Some(change) = change {
        event.prevent_default();
        area.apply(&change);
    }
}
