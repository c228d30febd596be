//! A small Python editor: a real `<textarea>`, transparent, over coloured and numbered lines.
//! Selection, undo, input methods and screen readers are all the browser's own.

mod area;
mod colours;
mod indent;
mod size;

use std::cell::Cell;
use std::collections::VecDeque;
use std::ops::Range;

use area::Area;
use colours::Line;
pub use colours::class_name;
use indent::Change;
use yew::prelude::*;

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

    use_effect_with((), {
        let (node, refusal) = (node.clone(), refusal.setter());
        move |()| {
            let refused = move |message| refusal.set(Some(message));
            let guard = node.get().map(|field| size::guard(&field, refused));
            move || drop(guard)
        }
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
    let onkeydown = {
        let is_tab_free = is_tab_free.clone();
        move |event: KeyboardEvent| press(&event, &is_tab_free)
    };
    let free_tab = |is_free: bool| {
        let is_tab_free = is_tab_free.clone();
        Callback::from(move |()| is_tab_free.set(is_free))
    };
    let tool = |label: &'static str, act: fn(&Area)| {
        let node = node.clone();
        let onclick = move |_| node.cast().map(Area).iter().for_each(act);
        html! { <button type="button" {onclick}>{ label }</button> }
    };

    let is_coloured = size::can_be_coloured(&props.text);
    let coloured = if is_coloured { props.text.as_str() } else { "" };

    html! {
        <div class={classes!("editor", (!is_coloured).then_some("uncoloured"))}>
            <div class="editor-scroller">
                <div class="editor-text">
                    <div class="code-lines" aria-hidden="true">{ listing(coloured, props.marked.as_ref()) }</div>
                    <textarea
                        ref={&node}
                        aria-label={&props.label}
                        aria-describedby="editor-keys"
                        aria-invalid={props.marked.is_some().to_string()}
                        wrap="off"
                        spellcheck="false"
                        autocapitalize="off"
                        autocomplete="off"
                        autocorrect="off"
                        {oninput}
                        {onkeydown}
                        onpointerdown={free_tab(false).reform(|_| ())}
                        onblur={free_tab(true).reform(|_| ())}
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
                <p class="alert" role="alert">{ message }</p>
            }
        </div>
    }
}

/// Python that is only read, in the editor's colours. `marked` is in bytes.
pub fn listing(source: &str, marked: Option<&Range<usize>>) -> Html {
    let line_of = |at: usize| source.bytes().take(at).filter(|byte| *byte == b'\n').count();
    let marked_lines = marked.map(|it| line_of(it.start)..=line_of(it.end.max(it.start + 1) - 1));
    let line = |(index, runs)| {
        let is_marked = marked_lines.as_ref().is_some_and(|lines| lines.contains(&index));
        html! { <Line key={index} {runs} {is_marked} /> }
    };
    colours::lines(source, marked).into_iter().enumerate().map(line).collect()
}

fn press(event: &KeyboardEvent, is_tab_free: &Cell<bool>) {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return;
    }
    let area = Area(event.target_unchecked_into());
    let (text, selection) = (area.text(), area.selection());
    let change: Option<Change> = match event.key().as_str() {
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
