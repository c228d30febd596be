//! The Share dialog: every way that a lesson leaves the app.

mod export;
mod homework;
mod link;
mod saving;
mod state;
mod worksheet;

use yew::prelude::*;

use super::Same;
use super::copy_button::CopyButton;
use super::inputs::alert;
use super::widgets::{button, checkbox, div, maybe, segments, text};
use crate::lesson::Lesson;
use crate::session::Screen;
use saving::{Job, Outcome};
use state::{Change, Choices, Section};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub lesson: Lesson,
    /// `None` while the row is being solved.
    pub screen: Option<Same<Screen>>,
}

pub enum Message {
    Change(Change),
    Save(Job),
    Saved(Outcome),
}

pub struct Share {
    choices: Choices,
    outcome: Option<Outcome>,
}

/// What each section is drawn from.
struct Form<'a> {
    lesson: &'a Lesson,
    screen: Option<&'a Screen>,
    choices: &'a Choices,
    send: Callback<Message>,
}

impl Component for Share {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        Self { choices: Choices::for_lesson(&context.props().lesson), outcome: None }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Change(change) => {
                self.outcome.take_if(|_| !matches!(change, Change::ShowsFileText));
                self.choices.apply(change);
            }
            Message::Save(job) => job.start(context.link().callback(Message::Saved)),
            Message::Saved(outcome) => self.outcome = Some(outcome),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { lesson, screen } = context.props();
        let form = Form {
            lesson,
            screen: screen.as_deref(),
            choices: &self.choices,
            send: context.link().callback(|message| message),
        };
        let section = self.choices.section;
        let body = match section {
            Section::Link => link::link(&form),
            Section::Embed => link::embed(&form),
            Section::Export => export::section(&form),
            Section::Worksheet => worksheet::section(&form),
            Section::Homework => homework::section(&form),
        };
        let titles = ["Link", "Embed", "Export", "Worksheet", "Homework"];
        let sections = segments(
            "What to share",
            &titles,
            Some(section as usize),
            form.pick(|index| Change::Section(Section::ALL[index])),
        );
        div(
            "stack share",
            vec![
                sections,
                body,
                html! { <div role="status">{ self.outcome.as_ref().map(|outcome| form.outcome(outcome)) }</div> },
            ],
        )
    }
}

impl Form<'_> {
    fn pick(&self, change: fn(usize) -> Change) -> Callback<usize> {
        self.send.reform(move |index| Message::Change(change(index)))
    }

    fn typed(&self, change: fn(String) -> Change) -> Callback<String> {
        self.send.reform(move |text| Message::Change(change(text)))
    }

    fn switch(&self, label: &str, is_on: bool, change: Change) -> Html {
        checkbox(label, is_on, self.send.reform(move |_| Message::Change(change.clone())))
    }

    fn save_button(&self, label: &str, class: &'static str, job: Job) -> Html {
        button(label, class, self.send.reform(move |_| Message::Save(job.clone())))
    }

    /// A download may be dropped without a word, so text that is not on show already is offered as well.
    fn outcome(&self, outcome: &Outcome) -> Html {
        match outcome {
            Outcome::Failed(reason) => alert(reason),
            Outcome::Offered { name, text: None } => text(
                "p",
                "quiet",
                &format!(
                    "Saving {name}. If nothing arrives, this page blocks downloads: open the app in a tab of its own."
                ),
            ),
            Outcome::Offered { name, text: Some(content) } => {
                let show = button(
                    "Show it as text",
                    "link",
                    self.send.reform(|_| Message::Change(Change::ShowsFileText)),
                );
                div(
                    "stack",
                    vec![
                        text(
                            "p",
                            "quiet",
                            &format!(
                                "Saving {name}. If nothing arrives, this page blocks downloads."
                            ),
                        ),
                        if self.choices.shows_file_text {
                            selectable("File contents", "#file-text", content, "Copy contents")
                        } else {
                            show
                        },
                    ],
                )
            }
        }
    }
}

/// Text that can always be selected by hand, with a button that tries to copy it. `id` starts with `#`.
fn selectable(label: &'static str, id: &'static str, content: &str, copy: &'static str) -> Html {
    let rows = if content.len() > 90 { "4" } else { "2" };
    html! {
        <div class="selectable">
            <label for={&id[1..]}>{ label }</label>
            <textarea
                id={&id[1..]}
                readonly=true
                {rows}
                wrap={(content.len() > 4_000).then_some("off")}
                spellcheck="false"
                value={content.to_owned()}
            />
            <CopyButton label={copy} text={content.to_owned()} source={id} />
        </div>
    }
}

fn note(content: Option<&str>) -> Html {
    maybe(content.map(|content| text("p", "notice", content)))
}
