//! Check my table: the field to paste into, and the verdict.

use app::browser::Store;
use app::listing::Language;
use app::problems::common::Problem;
use app::read::TOO_MUCH_TEXT;
use app::session::Action;
use app::tasks;
use app::tasks::check::{self, Draft, Findings, Verdict};
use yew::prelude::*;

use super::givens::givens;
use crate::host::js;
use crate::host::storage::Storage;
use crate::ui::copy_button::CopyButton;
use crate::ui::dispatch;
use crate::ui::hooks::use_held;
use crate::ui::inputs::long_paste;
use crate::ui::widgets::{alert, button, note, on_ctrl_enter, value_of};

/// Where the browser keeps a paste that is too long for the link.
const STORAGE_KEY: &str = "table";

fn actions() -> Callback<check::Action> {
    dispatch::with(|action| Action::Task(tasks::Action::Check(action)))
}

pub fn panel(
    problem: Option<&dyn Problem>,
    draft: &Draft,
    outcome: Option<&Result<Verdict, String>>,
) -> Vec<Html> {
    vec![
        html! { <h2 class="unseen">{ "Check my table" }</h2> },
        problem.map(|problem| givens(problem, true)).unwrap_or_default(),
        html! { <PasteField draft={draft.clone()} /> },
        match outcome {
            Some(Ok(verdict)) => readings(verdict),
            Some(Err(message)) => alert(message),
            None => html! {
                <p class="quiet">
                    { "Run your own program on the input above, and paste the table that it \
                       prints. Lists, rows of text or CSV will do, with or without headings." }
                </p>
            },
        },
        link_note(draft),
        printing(problem.map_or(2, |problem| problem.parameters().len())),
    ]
}

fn readings(verdict: &Verdict) -> Html {
    let offer = |(label, report): (&'static str, &Findings)| {
        let number = report.number;
        let choose = actions().reform(move |_| check::Action::Read(number));
        html! { <p key={number}>{ report.supposition() }{ button(label, "", choose) }</p> }
    };
    let labels: &[&str] = match (&verdict.taken, verdict.offered.len()) {
        (None, 2) => &["Read it the first way", "Read it the second way"],
        _ => &["Read it that way"],
    };
    let is_asking = verdict.taken.is_none();
    html! {
        <div class="stack">
            <key="taken">{ verdict.taken.as_ref().map(taken).unwrap_or_default() }</>
            if !verdict.offered.is_empty() {
                <div key="offered" class="notice stack" data-notice="" aria-current={is_asking.then_some("step")}>
                    if is_asking {
                        <p><strong>{ verdict.headline() }</strong></p>
                    }
                    <div class="stack">{ for labels.iter().copied().zip(&verdict.offered).map(offer) }</div>
                </div>
            }
        </div>
    }
}

fn taken(report: &Findings) -> Html {
    let fault = report.fault.as_ref();
    let word = if fault.is_some() { "wrong" } else { "right" };
    let first = fault.map(|fault| fault.first.to_string());
    html! {
        <div class="stack">
            <div class="feedback stack" data-feedback={word} data-first-wrong={first} aria-current="step">
                <p><strong>{ &report.headline }</strong></p>
                { note("", report.convention.as_ref()) }
                { note("", fault.and_then(|fault| fault.cause.as_ref()).map(|cause| &*cause.diagnosis)) }
            </div>
            { note("", fault.map(|fault| &fault.extent)) }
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

fn printing(parameters: usize) -> Html {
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
}

#[component]
fn PasteField(Props { draft }: &Props) -> Html {
    let field = use_node_ref();
    use_effect_with(draft.clone(), keep_long_text);
    let was_too_long = use_state(|| false);
    let (on_edit, on_overflow) = (was_too_long.setter(), was_too_long.setter());
    use_effect_with(draft.pasted().clone(), move |_| on_edit.set(false));
    let typed = actions().reform(|text: String| check::Action::Type(text.into()));
    let oninput = typed.reform(|event: InputEvent| value_of(&event));
    use_held(field.clone(), move |field| {
        let overflow = Callback::from(move |()| on_overflow.set(true));
        Some(long_paste::listen(&*field.get()?, typed, overflow))
    });
    let check = actions().reform({
        let field = field.clone();
        move |()| {
            let text = field.get().and_then(|field| js::text(&field, "value"));
            check::Action::Check(text.unwrap_or_default().into())
        }
    });
    let onkeydown = on_ctrl_enter(check.clone());
    html! {
        <div class="stack paste">
            <textarea
                ref={field}
                aria-label="Your table"
                placeholder="Paste your table here"
                value={draft.pasted().clone()}
                rows="4"
                wrap="off"
                autocomplete="off"
                autocapitalize="off"
                spellcheck="false"
                {oninput}
                {onkeydown}
            />
            <div class="row">{ button("Check", "primary", check.reform(|_| ())) }</div>
            <>{ if *was_too_long { alert(TOO_MUCH_TEXT) } else { Html::default() } }</>
        </div>
    }
}

fn keep_long_text(draft: &Draft) {
    if draft.is_missing() {
        if let Some(text) = Storage::Tab.get(STORAGE_KEY) {
            actions().emit(check::Action::Restore(text.into()));
        }
    } else if draft.is_too_long_for_link() {
        Storage::Tab.set(STORAGE_KEY, draft.pasted());
    }
}
