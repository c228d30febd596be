//! The choices made in the Share dialog.

use std::rc::Rc;

use app::browser::Store;
use app::export::FileKind;
use app::export::worksheet::Given;
use app::read::quoted;
use app::state::{Frame, State, View};
use dp::scene::Theme;
use yew::Reducible;

use super::saving::Outcome;
use crate::host::storage::Storage;

const PUBLISHED: &str = "published";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    Link,
    Embed,
    Export,
    Worksheet,
    Homework,
    Handout,
}

impl Section {
    pub const ALL: [Self; 5] =
        [Self::Link, Self::Embed, Self::Export, Self::Worksheet, Self::Homework];

    /// Those that a whole guided lesson has.
    pub const OF_LESSON: [Self; 4] = [Self::Link, Self::Embed, Self::Handout, Self::Homework];

    pub fn title(self) -> &'static str {
        match self {
            Self::Link => "Link",
            Self::Embed => "Embed",
            Self::Export => "Export",
            Self::Worksheet => "Worksheet",
            Self::Homework => "Homework",
            Self::Handout => "Handout",
        }
    }
}

#[derive(Clone, Default)]
pub struct Choices {
    pub section: Section,
    /// Whether to share just the screen, although a guided lesson is open.
    pub is_screen_only: bool,
    /// Whether a guided lesson's link opens in Present.
    pub opens_presenting: bool,
    /// Where the teacher says the app is on the web, for when this copy is not.
    pub published: String,
    pub is_code_large: bool,
    /// Whether the link to a practice screen holds the work on it. A lecturer's is the solution.
    pub includes_answers: bool,
    /// What became of the last file, until another choice is made.
    pub outcome: Option<Outcome>,
    pub shows_file_text: bool,
    pub embed: Frame,
    pub file: FileKind,
    pub given: Given,
    pub has_variants: bool,
    /// How many variants, as typed.
    pub variants: String,
    /// The seed of the set of variants, as typed. It is never drawn by chance, so that keys made
    /// on another day match the sheets.
    pub seed_text: String,
    /// Where this device remembers a typed seed. A link with another seed has its own.
    seed_key: String,
}

#[derive(Clone)]
pub enum Change {
    Section(Section),
    ScreenOnly(bool),
    Presenting(bool),
    Published(String),
    CodeLarge(bool),
    IncludesAnswers(bool),
    Saved(Outcome),
    ShowsFileText,
    AllTabs(bool),
    Locked(bool),
    Theme(Option<Theme>),
    /// All the views that the embed offers.
    Views(Vec<View>),
    File(FileKind),
    Given(Given),
    HasVariants(bool),
    Variants(String),
    Seed(String),
}

impl Choices {
    pub fn for_lesson(state: &State) -> Self {
        let views = vec![state.place().view];
        let link_seed = state.place().seed_or_default();
        let seed_key = format!("variants-seed:{link_seed}");
        Self {
            published: Storage::Device.get(PUBLISHED).unwrap_or_default(),
            embed: Frame { is_embedded: true, is_presenting: false, views, ..state.frame.clone() },
            variants: "30".into(),
            seed_text: Storage::Device.get(&seed_key).unwrap_or_else(|| link_seed.to_string()),
            seed_key,
            ..Self::default()
        }
    }

    /// The seed of the set of variants, or why the typed one is refused.
    pub fn seed(&self) -> Result<u64, String> {
        self.seed_text.trim().parse().map_err(|_| {
            format!(
                "The seed {} is not a whole number of up to 19 digits.",
                quoted(&self.seed_text)
            )
        })
    }

    fn apply(&mut self, change: Change) {
        if !matches!(change, Change::ShowsFileText) {
            self.outcome = None;
        }
        match change {
            Change::Section(section) => {
                self.section = section;
                self.shows_file_text = false;
            }
            Change::ScreenOnly(is_screen_only) => {
                self.is_screen_only = is_screen_only;
                self.section = Section::Link;
            }
            Change::Presenting(is_presenting) => self.opens_presenting = is_presenting,
            Change::Published(address) => {
                Storage::Device.set(PUBLISHED, &address);
                self.published = address;
            }
            Change::CodeLarge(is_large) => self.is_code_large = is_large,
            Change::IncludesAnswers(includes) => self.includes_answers = includes,
            Change::Saved(outcome) => self.outcome = Some(outcome),
            Change::ShowsFileText => self.shows_file_text = true,
            Change::AllTabs(has_all) => self.embed.has_all_tabs = has_all,
            Change::Locked(is_locked) => self.embed.is_locked = is_locked,
            Change::Theme(theme) => self.embed.theme = theme,
            Change::Views(views) => self.embed.views = views,
            Change::File(kind) => self.file = kind,
            Change::Given(given) => self.given = given,
            Change::HasVariants(has_variants) => self.has_variants = has_variants,
            Change::Variants(count) => self.variants = count,
            Change::Seed(text) => {
                self.seed_text = text;
                if let Ok(seed) = self.seed() {
                    Storage::Device.set(&self.seed_key, &seed.to_string());
                }
            }
        }
    }
}

impl Reducible for Choices {
    type Action = Change;

    fn reduce(mut self: Rc<Self>, change: Change) -> Rc<Self> {
        Rc::make_mut(&mut self).apply(change);
        self
    }
}
