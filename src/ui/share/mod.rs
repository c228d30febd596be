//! The Share dialog: every way that a lesson leaves the app.

mod export;
mod homework;
mod lesson;
mod link;
mod saving;
mod set;
mod state;
mod worksheet;

use app::lessons::Source;
use app::session::Screen;
use app::state::State;
use saving::{Job, Outcome};
use state::{Change, Choices, Section};
use yew::prelude::*;

use super::Same;
use super::copy_button::CopyButton;
use super::lessons::Desk;
use super::widgets::{alert, button, checkbox, segments};

/// Text up to this many bytes gets a low box.
const SHORT_TEXT: usize = 90;
/// Wrapping text longer than this would take the browser too long.
const LONG_TEXT: usize = 4_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    /// `None` while the row is being solved.
    pub screen: Option<Same<Screen>>,
    /// The guided lesson that is open, or being made.
    pub lesson: Option<Source>,
    pub desk: Desk,
}

#[component]
pub fn Share(Props { state, screen, lesson, desk }: &Props) -> Html {
    let choices = use_reducer(|| Choices::for_lesson(state));
    let change = {
        let choices = choices.dispatcher();
        Callback::from(move |change| choices.dispatch(change))
    };
    let whole = lesson.as_ref().filter(|_| !choices.is_screen_only);
    let form = Form { state, screen: screen.as_deref(), lesson: whole, choices: &choices, change };
    let offered: &'static [Section] =
        if whole.is_some() { &Section::OF_LESSON } else { &Section::ALL };
    let sections = offered.iter().map(|section| (*section, section.title()));
    let sections =
        segments("What to share", sections, choices.section, form.change.reform(Change::Section));
    let subjects = segments(
        "How much to share",
        [(false, "Whole lesson"), (true, "This screen")],
        choices.is_screen_only,
        form.change.reform(Change::ScreenOnly),
    );
    let body = match (choices.section, whole) {
        (Section::Link, Some(source)) => lesson::link(&form, source),
        (Section::Embed, Some(source)) => lesson::embed(&form, source),
        (Section::Handout, Some(source)) => lesson::handout(&form, source),
        (Section::Link | Section::Handout, None) => link::link(&form, desk),
        (Section::Embed, None) => link::embed(&form),
        (Section::Export, _) => export::section(&form),
        (Section::Worksheet, _) => worksheet::section(&form),
        (Section::Homework, Some(source)) => set::section(&form, source),
        (Section::Homework, None) => homework::section(&form),
    };
    html! {
        <div class="stack share">
            if lesson.is_some() {
                <div class="row spread">{ sections }{ subjects }</div>
            } else {
                { sections }
            }
            { body }
            <div role="status">
                if let Some(outcome) = &choices.outcome {
                    { form.outcome(outcome) }
                }
            </div>
        </div>
    }
}

/// What each section is drawn from.
struct Form<'a> {
    state: &'a State,
    screen: Option<&'a Screen>,
    /// The guided lesson, if it is that which is being shared.
    lesson: Option<&'a Source>,
    choices: &'a Choices,
    change: Callback<Change>,
}

impl Form<'_> {
    fn on<Input: 'static>(&self, change: Change) -> Callback<Input> {
        self.change.reform(move |_| change.clone())
    }

    fn typed(&self, change: fn(String) -> Change) -> Callback<String> {
        self.change.reform(change)
    }

    fn switch(&self, label: &str, is_on: bool, change: Change) -> Html {
        checkbox(label, is_on, self.on(change))
    }

    fn save_button(&self, label: &str, class: &'static str, job: Job) -> Html {
        let saved = self.change.reform(Change::Saved);
        button(label, class, Callback::from(move |_| job.clone().start(saved.clone())))
    }

    /// A download may be dropped without a word, so a file of text is offered as text as well.
    fn outcome(&self, outcome: &Outcome) -> Html {
        let (name, text) = match outcome {
            Outcome::Failed(reason) => return alert(reason),
            Outcome::Offered { name, text } => (name, text),
        };
        let saving = format!("Saving {name}. If nothing arrives, this page blocks downloads");
        let Some(text) = text else {
            return html! {
                <p class="quiet">{ saving }{ ": open the app in a tab of its own." }</p>
            };
        };
        html! {
            <div class="stack">
                <p class="quiet">{ saving }{ "." }</p>
                if self.choices.shows_file_text {
                    { selectable("File contents", "#file-text", text, "Copy contents") }
                } else {
                    { button("Show it as text", "link", self.on(Change::ShowsFileText)) }
                }
            </div>
        }
    }
}

/// Text that can always be selected by hand, with a button that tries to copy it. `selector` is
/// `#` and the id to give it.
fn selectable(
    label: &'static str,
    selector: &'static str,
    content: &str,
    copy_label: &'static str,
) -> Html {
    let id = selector.trim_start_matches('#');
    let text = AttrValue::from(content.to_owned());
    html! {
        <div class="selectable">
            <label for={id}>{ label }</label>
            <textarea
                {id}
                readonly=true
                rows={if text.len() > SHORT_TEXT { "4" } else { "2" }}
                wrap={(text.len() > LONG_TEXT).then_some("off")}
                spellcheck="false"
                value={text.clone()}
            />
            <CopyButton label={copy_label} {text} source={selector} />
        </div>
    }
}

fn note(content: Option<&str>) -> Html {
    html! {
        if let Some(content) = content {
            <p class="notice">{ content }</p>
        }
    }
}
