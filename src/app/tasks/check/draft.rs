//! The pasted text, and how much of it a link holds.

use std::rc::Rc;

use miniz_oxide::mz_adler32_oxide as checksum;

use crate::link::packing::{pack, unpack};
use crate::link::{Query, Writer};

/// A longer text is not even tried, since packing it would be felt at each key.
const LONGEST_PACKED: usize = 50_000;

/// The most characters of a link that a paste may take.
const ROOM_IN_LINK: usize = 6_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Type(Rc<str>),
    /// The field's text comes with it, as the last keys may not have been heard yet.
    Check(Rc<str>),
    /// The student says which reading of their table is meant, by its number.
    Read(usize),
    /// A long text that the browser kept. It counts only if it is the one that the link names.
    Restore(Rc<str>),
}

#[derive(Clone, Debug, Default, PartialEq)]
enum InLink {
    #[default]
    Nothing,
    Packed(Rc<str>),
    /// The text is too long, so the link only names it.
    Checksum(u32),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {
    text: Rc<str>,
    in_link: InLink,
    is_checked: bool,
    pub reading: Option<usize>,
}

impl Draft {
    pub fn pasted(&self) -> &Rc<str> {
        &self.text
    }

    pub fn is_checked(&self) -> bool {
        self.is_checked && !self.is_missing()
    }

    pub fn is_too_long_for_link(&self) -> bool {
        matches!(self.in_link, InLink::Checksum(_))
    }

    /// Whether the link names a text that it does not hold.
    pub fn is_missing(&self) -> bool {
        self.is_too_long_for_link() && self.text.is_empty()
    }

    pub fn act(&mut self, action: Action) {
        match action {
            Action::Type(text) if text == self.text => {}
            Action::Type(text) => *self = Self::holding(text, false),
            Action::Check(text) if text == self.text && !self.is_missing() => {
                self.is_checked = true
            }
            Action::Read(number) => self.reading = Some(number),
            Action::Check(text) => *self = Self::holding(text, true),
            Action::Restore(text) => {
                if self.in_link == InLink::Checksum(checksum(1, text.as_bytes())) {
                    self.text = text;
                }
            }
        }
    }

    fn holding(text: Rc<str>, is_checked: bool) -> Self {
        let packed = (text.len() <= LONGEST_PACKED).then(|| pack(&text));
        let in_link = match packed {
            _ if text.is_empty() => InLink::Nothing,
            Some(packed) if packed.len() <= ROOM_IN_LINK => InLink::Packed(packed.into()),
            _ => InLink::Checksum(checksum(1, text.as_bytes())),
        };
        Self { text, in_link, is_checked, reading: None }
    }

    pub(crate) fn read_link(&mut self, query: &mut Query) {
        let is_checked = query.word("marked");
        let read =
            |packed: &str| unpack(packed).map_err(|_| "The table in it is damaged or cut short.");
        *self = Self::holding(query.get("paste", read).unwrap_or_default().into(), is_checked);
        if let Some(sum) = query.number("kept", 0..=u32::MAX.into()) {
            (self.text, self.in_link) = ("".into(), InLink::Checksum(sum as u32));
        }
        self.reading = query.number("reading", 0..=u32::MAX.into()).map(|number| number as usize);
    }

    pub(crate) fn write_link(&self, link: &mut Writer) {
        match &self.in_link {
            InLink::Nothing => {}
            InLink::Packed(packed) => link.put("paste", packed),
            InLink::Checksum(sum) => link.put("kept", sum),
        }
        link.word("marked", self.is_checked);
        link.optional("reading", self.reading);
    }

    pub fn is_begun(&self) -> bool {
        self.in_link != InLink::Nothing
    }
}
