//! The card that holds the editor. On a phone it folds with each step, and opens at a tap.

use app::editor::Shape;
use app::link::Word;
use app::listing::Language;
use app::session::{Action, Field, LineRun, Setting};
use dp::Span;
use gloo::utils::document;
use yew::prelude::*;

use crate::host::page;
use crate::ui::dispatch;
use crate::ui::editor::{Editor, Following};
use crate::ui::widgets::{MENU_ICON, closest, icon_button, select};

const FIELD: &str = ".source textarea";
const CONTROLS: &str = ".source :is(textarea, select)";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub text: AttrValue,
    pub language: Language,
    pub marked: Option<Span>,
    pub lit: Option<LineRun>,
    /// Where Edit opens the text.
    pub start: Option<Span>,
    /// It differs from step to step. `None` without a table.
    pub step: Option<AttrValue>,
    pub is_playing: bool,
    /// While keys are coming or the program runs, the card keeps its height.
    pub is_changing: bool,
    /// Whether the table would gain if the explanation stood under the code.
    pub can_share_column: bool,
    pub inputs: Html,
    pub way_back: Html,
    pub may_edit: bool,
    /// What is said under the code.
    pub children: Html,
}

#[component]
pub fn Source(props: &Props) -> Html {
    let is_blank = props.text.trim().is_empty();
    let is_open = use_state_eq(|| false);
    let (folder, is_arriving) = (is_open.setter(), props.start.is_some());
    use_effect_with(props.step.clone(), move |_| folder.set(is_arriving || has_focus(CONTROLS)));
    use_effect_with(is_blank, |is_blank| {
        if *is_blank && is_focus_free() {
            page::focus(FIELD);
        }
    });
    let shape = use_mut_ref(Shape::default);
    let mut shape = shape.borrow_mut();
    shape.follow(&props.text, props.language, has_focus(FIELD));
    if !props.is_changing {
        shape.share_column(props.can_share_column);
    }

    let is_folded = props.step.is_some() && !*is_open;
    let following =
        Following { step: props.step.clone(), is_playing: props.is_playing, start: props.start };
    let changed = dispatch::with(|text| Action::Type(Field::Program, text));
    let titles = Language::ALL.map(|language| (language, language.title()));
    let menu = select("Language", titles, props.language, dispatch::set(Setting::Language));
    let (on_focus, on_tap) = (is_open.setter(), is_open.setter());
    let onfocusin = move |event: FocusEvent| {
        if closest(&event, FIELD).is_some() {
            on_focus.set(true);
        }
    };
    html! {
        <section
            class={classes!("card", "source", is_folded.then_some("folded"), shape.is_short.then_some("short"))}
            aria-label="Editor"
            data-language={props.language.word()}
            ~style={format!("--letters:{};--lines:{}", shape.letters, shape.lines)}
            {onfocusin}
        >
            <Editor
                label="Program"
                text={&props.text}
                language={props.language}
                marked={props.marked.map(|span| span.start..span.end)}
                lit={props.lit.clone()}
                {following}
                placeholder="Paste or type your code here"
                {menu}
                changed={props.may_edit.then_some(changed)}
            />
            { icon_button("Unfold the code", "unfold", MENU_ICON, Callback::from(move |_| on_tap.set(true))) }
            <>{ props.inputs.clone() }</>
            <div aria-live="polite">{ props.way_back.clone() }</div>
            <div class="stack notes" role="group" aria-label="Remarks" tabindex="0">{ props.children.clone() }</div>
        </section>
    }
}

fn has_focus(selector: &str) -> bool {
    document().active_element().is_some_and(|active| active.matches(selector).unwrap_or(false))
}

/// Not while the arrow keys walk the tabs, nor while the page around an embed has it.
fn is_focus_free() -> bool {
    let is_hosts = page::parent().is_some() && document().has_focus() != Ok(true);
    !is_hosts && !has_focus("[role=tab]:focus-visible")
}
