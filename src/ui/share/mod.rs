//! The Share dialog: every way that a screen or a lesson leaves the app.

mod export;
mod handout;
mod homework;
mod link;
mod saving;
mod worksheet;

use std::cell::RefCell;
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

/// Where the device remembers a typed seed. A link with another seed has its own.
fn seed_key(state: &State) -> String {
    format!("variants-seed:{}", state.place().seed_or_default())
}

#[component]
pub fn Share(Props { state, screen, lesson, desk }: &Props) -> Html {
    let chosen = use_mut_ref(|| {
        let [published, seed] = [PUBLISHED_KEY, &seed_key(state)].map(|it| Storage::Device.get(it));
        Sharing::new(state, published, seed)
    });
    let saved = use_state(|| None);
    let sharing = &*chosen.borrow();
    let whole = if sharing.is_screen_only { None } else { lesson.as_ref() };
    let form = ShareForm {
        state,
        screen: screen.as_deref(),
        lesson: whole,
        sharing,
        chosen: &chosen,
        saved: &saved,
    };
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
                if let Some(saved) = &*saved {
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
    /// A change is made to these choices, which Yew may not have drawn yet.
    chosen: &'a Rc<RefCell<Sharing>>,
    /// What became of the last file, until another choice is made. Setting it draws the dialog again.
    saved: &'a UseStateHandle<Option<Saved>>,
}

impl ShareForm<'_> {
    /// For a control whose value `choose` takes in.
    fn set<T>(&self, choose: impl Fn(&mut Sharing, T) + 'static) -> Callback<T> {
        let (chosen, saved) = (self.chosen.clone(), self.saved.setter());
        Callback::from(move |value| {
            choose(&mut chosen.borrow_mut(), value);
            saved.set(None);
        })
    }

    fn save_button(
        &self,
        label: &str,
        class: &'static str,
        save: impl AsyncFn() -> Saved + 'static,
    ) -> Html {
        let saved = self.saved.setter();
        button(label, class, js::in_background(async move |_| saved.set(Some(save().await))))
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
        let (chosen, saved) = (self.chosen.clone(), self.saved.clone());
        let show = Callback::from(move |_| {
            chosen.borrow_mut().shows_file_text = true;
            // Draws the dialog again.
            saved.set((*saved).clone());
        });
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
