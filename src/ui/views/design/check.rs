//! Check my table: the field to paste into, and the verdict.

use std::rc::Rc;

use yew::prelude::*;

use crate::design;
use crate::design::check::{self, Draft, Report};
use crate::host::js;
use crate::host::storage::Storage;
use crate::listing::Language;
use crate::session::{Action, Screen};
use crate::ui::copy_button::CopyButton;
use crate::ui::inputs::alert;
use crate::ui::views::Parts;
use crate::ui::widgets::{button, value_of};
use crate::ui::{Ui, board};

/// Where the browser keeps a paste that is too long for the link.
const STORAGE_KEY: &str = "table";

pub fn parts(ui: &Ui, screen: &Screen) -> Parts {
    let draft = &ui.session.lesson.place().drafts.check;
    let dispatch = ui.dispatch.reform(|action| Action::Design(design::Action::Check(action)));
    let outcome = ui.session.checked_table().map(|checked| &checked.outcome);
    let panel = vec![
        html! { <h2 class="unseen">{ "Check my table" }</h2> },
        html! { <PasteField draft={draft.clone()} {dispatch} /> },
        match outcome {
            Some(Ok(report)) => verdict(report),
            Some(Err(message)) => alert(message),
            None => html! {
                <p class="quiet">
                    { "Run your own program on the input above, and paste the table that it \
                       prints. Lists, rows of text or CSV will do, with or without headings." }
                </p>
            },
        },
        link_note(draft),
        printing(ui),
    ];
    let can_zoom = matches!(outcome, Some(Ok(_)));
    (html! { <div class="board">{ board::table(ui, screen, can_zoom) }</div> }, panel)
}

fn verdict(report: &Report) -> Html {
    let fault = report.fault.as_ref();
    let word = if fault.is_some() { "wrong" } else { "right" };
    let first = fault.map(|fault| fault.first.to_string());
    html! {
        <div class="stack">
            <div class="feedback stack" data-feedback={word} data-first-wrong={first} aria-current="step">
                <p><strong>{ &report.headline }</strong></p>
                if let Some(convention) = &report.convention {
                    <p>{ convention }</p>
                }
                for cause in fault.iter().flat_map(|fault| &fault.causes) {
                    <p>{ cause }</p>
                }
            </div>
            if let Some(fault) = fault {
                <p>{ &fault.extent }</p>
            }
            <p class="quiet">{ report.notes.join(" ") }</p>
        </div>
    }
}

fn link_note(draft: &Draft) -> Html {
    html! {
        if draft.is_missing() {
            <p class="quiet">{ "This link’s table was too long to go in it. Paste it again." }</p>
        } else if draft.is_too_long_for_link() {
            <p class="quiet">{ "This is too long for the link. Only this browser tab keeps it." }</p>
        }
    }
}

fn printing(ui: &Ui) -> Html {
    let parameters = ui.session.problem().map_or(2, |problem| problem.parameters().len());
    let languages = [
        (Language::Python, "Copy Python", "#print-python"),
        (Language::Java, "Copy Java", "#print-java"),
        (Language::Cpp, "Copy C++", "#print-cpp"),
    ];
    let offer = |(language, label, source): (Language, &'static str, &'static str)| {
        let text = check::printing_line(language, parameters);
        html! {
            <div key={label} class="row program">
                <pre class="snippet" id={source.trim_start_matches('#')}>{ text }</pre>
                <CopyButton {label} {text} {source} />
            </div>
        }
    };
    html! {
        <details class="aside printing">
            <summary>{ "How do I print my table?" }</summary>
            <div class="stack">{ for languages.map(offer) }</div>
        </details>
    }
}

#[derive(PartialEq, Properties)]
struct Props {
    draft: Draft,
    dispatch: Callback<check::Action>,
}

#[component]
fn PasteField(Props { draft, dispatch }: &Props) -> Html {
    let field = use_node_ref();
    use_effect_with(draft.clone(), {
        let dispatch = dispatch.clone();
        move |draft| keep_long_text(draft, &dispatch)
    });
    let check = dispatch.reform({
        let field = field.clone();
        move |()| {
            let text = field.get().and_then(|field| js::text(&field, "value"));
            check::Action::Check(text.unwrap_or_default().into())
        }
    });
    let oninput = dispatch.reform(|event: InputEvent| check::Action::Type(value_of(&event).into()));
    let onkeydown = {
        let check = check.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                check.emit(());
            }
        }
    };
    html! {
        <div class="stack paste">
            <textarea
                ref={field}
                aria-label="Your table"
                placeholder="Paste your table here"
                value={AttrValue::from(Rc::clone(draft.pasted()))}
                rows="4"
                wrap="off"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                {oninput}
                {onkeydown}
            />
            <div class="row">{ button("Check", "primary", check.reform(|_| ())) }</div>
        </div>
    }
}

fn keep_long_text(draft: &Draft, dispatch: &Callback<check::Action>) {
    if draft.is_missing() {
        if let Some(text) = Storage::Tab.get(STORAGE_KEY) {
            dispatch.emit(check::Action::Restore(text.into()));
        }
    } else if draft.is_too_long_for_link() {
        Storage::Tab.set(STORAGE_KEY, draft.pasted());
    }
}
