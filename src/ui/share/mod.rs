//! The Share dialog: every way that a screen or a lesson leaves the app.

mod export;
mod handout;
mod homework;
mod link;
mod saving;
mod worksheet;

use std::rc::Rc;

use app::browser::Store;
use app::export::share::{Section, Sharing};
use app::lessons::NamedLesson;
use app::session::Screen;
use app::state::State;
use saving::Saved;
use yew::prelude::*;

use super::Same;
use super::copy_button::CopyButton;
use super::lessons::Desk;
use super::widgets::{alert, button, note, segments};
use crate::host::js;
use crate::host::storage::Storage;

/// Where the device remembers the address at which the app is published.
const PUBLISHED_KEY: &str = "published";

/// Text up to this many bytes gets a low box.
const SHORT_TEXT: usize = 90;
/// Wrapping text longer than this would take the browser too long.
const LONG_TEXT: usize = 4_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub state: State,
    /// `None` while the row is being solved.
    pub screen: Option<Same<Screen>>,
    /// The lesson that is open, or being made.
    pub lesson: Option<NamedLesson>,
    pub desk: Desk,
}

/// A change to the choices. It waits for its turn, since Yew may render behind the keys.
type Amend = Box<dyn FnOnce(&mut Chosen)>;

#[derive(Clone)]
struct Chosen {
    sharing: Sharing,
    /// What became of the last file, until another choice is made.
    saved: Option<Saved>,
}

impl Reducible for Chosen {
    type Action = Amend;

    fn reduce(mut self: Rc<Self>, amend: Amend) -> Rc<Self> {
        amend(Rc::make_mut(&mut self));
        self
    }
}

/// Where the device remembers a typed seed. A link with another seed has its own.
fn seed_key(state: &State) -> String {
    format!("variants-seed:{}", state.place().seed_or_default())
}

#[component]
pub fn Share(Props { state, screen, lesson, desk }: &Props) -> Html {
    let chosen = use_reducer(|| {
        let [published, seed] = [PUBLISHED_KEY, &seed_key(state)].map(|it| Storage::Device.get(it));
        Chosen { sharing: Sharing::new(state, published, seed), saved: None }
    });
    let (sharing, amend) = (&chosen.sharing, chosen.dispatcher().into());
    let whole = if sharing.is_screen_only { None } else { lesson.as_ref() };
    let form = ShareForm { state, screen: screen.as_deref(), lesson: whole, sharing, amend };
    let offered: &[Section] = if whole.is_some() { &Section::OF_LESSON } else { &Section::ALL };
    let sections = segments(
        "What to share",
        offered.iter().map(|section| (*section, section.title())),
        sharing.section,
        form.set(|it, section| (it.section, it.shows_file_text) = (section, false)),
    );
    let subjects = segments(
        "How much to share",
        [(false, "Whole lesson"), (true, "This screen")],
        sharing.is_screen_only,
        form.set(|it, is_only| (it.is_screen_only, it.section) = (is_only, Section::Link)),
    );
    let body = match (sharing.section, whole) {
        (Section::Handout, Some(source)) => handout::section(&form, source),
        (Section::Link | Section::Handout, _) => link::link(&form, desk),
        (Section::Embed, _) => link::embed(&form),
        (Section::Export, _) => export::section(&form),
        (Section::Worksheet, _) => worksheet::section(&form),
        (Section::Homework, _) => homework::section(&form),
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
                if let Some(saved) = &chosen.saved {
                    { form.outcome(saved) }
                }
            </div>
        </div>
    }
}

/// What each section is drawn from.
struct ShareForm<'a> {
    state: &'a State,
    screen: Option<&'a Screen>,
    /// The lesson, if it is that which is being shared.
    lesson: Option<&'a NamedLesson>,
    sharing: &'a Sharing,
    amend: Callback<Amend>,
}

impl ShareForm<'_> {
    /// For a control whose value `choose` takes in.
    fn set<T: 'static>(&self, choose: impl Fn(&mut Sharing, T) + Clone + 'static) -> Callback<T> {
        self.amend.reform(move |value| {
            let choose = choose.clone();
            Box::new(move |chosen| {
                chosen.saved = None;
                choose(&mut chosen.sharing, value);
            })
        })
    }

    fn saved(&self) -> Callback<Saved> {
        self.amend.reform(|saved| Box::new(|chosen| chosen.saved = Some(saved)))
    }

    fn save_button(
        &self,
        label: &str,
        class: &'static str,
        save: impl AsyncFn() -> Saved + 'static,
    ) -> Html {
        let saved = self.saved();
        button(label, class, js::in_background(async move |_| saved.emit(save().await)))
    }

    /// A download may be dropped without a word, so a file of text is offered as text as well.
    fn outcome(&self, outcome: &Saved) -> Html {
        let (name, text) = match outcome {
            Err(reason) => return alert(reason),
            Ok(file) => file,
        };
        let saving = format!("Saving {name}. If nothing arrives, this page blocks downloads");
        let Some(text) = text else {
            return html! {
                <p class="quiet">{ saving }{ ": open the app in a tab of its own." }</p>
            };
        };
        let show = self.amend.reform(|_| Box::new(|it| it.sharing.shows_file_text = true));
        html! {
            <div class="stack">
                <p class="quiet">{ saving }{ "." }</p>
                if self.sharing.shows_file_text {
                    { selectable("File contents", "#file-text", text, "Copy contents") }
                } else {
                    { button("Show it as text", "link", show) }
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

fn notice(text: Option<&str>) -> Html {
    note("notice", text)
}
