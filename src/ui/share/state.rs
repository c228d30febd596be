//! The choices made in the Share dialog.

use crate::export::FileKind;
use crate::export::worksheet::Given;
use crate::host::page;
use crate::host::storage::Storage;
use crate::lesson::{Frame, Lesson, View};
use crate::scene::Theme;

const PUBLISHED: &str = "published";

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Section {
    #[default]
    Link,
    Embed,
    Export,
    Worksheet,
    Homework,
}

impl Section {
    pub const ALL: [Self; 5] =
        [Self::Link, Self::Embed, Self::Export, Self::Worksheet, Self::Homework];
}

#[derive(Default)]
pub struct Choices {
    pub section: Section,
    /// Where the teacher says the app is on the web, for when this copy is not.
    pub published: String,
    pub is_code_large: bool,
    pub shows_file_text: bool,
    pub embed: Frame,
    pub file: FileKind,
    pub given: Given,
    pub has_variants: bool,
    pub variants: String,
    /// Fixes the variants for as long as the dialog is open, so that sheets and keys match.
    pub seed: u64,
}

#[derive(Clone)]
pub enum Change {
    Section(Section),
    Published(String),
    CodeLarge(bool),
    ShowsFileText,
    BothTabs(bool),
    Locked(bool),
    Theme(Option<Theme>),
    /// All the views that the embed offers.
    Views(Vec<View>),
    File(FileKind),
    Given(Given),
    HasVariants(bool),
    Variants(String),
}

impl Choices {
    pub fn for_lesson(lesson: &Lesson) -> Self {
        let views = vec![lesson.place().view];
        Self {
            published: Storage::Device.get(PUBLISHED).unwrap_or_default(),
            embed: Frame { is_embedded: true, is_presenting: false, views, ..lesson.frame.clone() },
            variants: "30".into(),
            seed: lesson.place().seed.unwrap_or_else(page::entropy),
            ..Self::default()
        }
    }

    pub fn apply(&mut self, change: Change) {
        match change {
            Change::Section(section) => (self.section, self.shows_file_text) = (section, false),
            Change::Published(address) => {
                Storage::Device.set(PUBLISHED, &address);
                self.published = address;
            }
            Change::CodeLarge(is_large) => self.is_code_large = is_large,
            Change::ShowsFileText => self.shows_file_text = true,
            Change::BothTabs(has_both) => self.embed.has_both_tabs = has_both,
            Change::Locked(is_locked) => self.embed.is_locked = is_locked,
            Change::Theme(theme) => self.embed.theme = theme,
            Change::Views(views) => self.embed.views = views,
            Change::File(kind) => self.file = kind,
            Change::Given(given) => self.given = given,
            Change::HasVariants(has_variants) => self.has_variants = has_variants,
            Change::Variants(count) => self.variants = count,
        }
    }
}
