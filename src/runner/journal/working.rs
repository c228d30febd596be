//! Reads one expression back from the tape, as the events that [`crate::explain`] takes.

use std::collections::{HashMap, HashSet};

use dp::{EntryId, Span, WriteRecording};

use super::NONE;
use super::recording::Writes;
use super::tape::{Mark, Word};
use crate::explain::Tree;
use crate::trace::{Event, Site, SiteRole};
use crate::value::Value;

/// A value from a store that is not shown is followed back this many steps, whatever its age.
const SURE_STEPS: usize = 4;

/// Beyond those, it is followed if it is among so many of the latest entries, and only so deep.
const RECENT_ENTRIES: usize = 1_200;
const MOST_DEPTH: usize = 900;

/// Nothing more is followed back after this many events, and an expression of ten times as many is
/// not read at all.
const MOST_EVENTS: usize = 12_000;

/// The site at which a cell was reached, and the row if that is not its own.
pub type Reached = (u32, Option<u32>);

pub struct Working<'a> {
    writes: &'a Writes,
    events: Vec<Event>,
    /// What the events' sites are.
    sites: Vec<Site>,
    pub reads: Vec<EntryId>,
    pub read_sites: HashMap<(EntryId, Span), Reached>,
    /// The reads of stores that are not shown, each after its event's site.
    pub items: Vec<(u32, EntryId, Span, Reached)>,
    /// Marks that are known to lead to no shown entry.
    barren: HashSet<Mark>,
    oldest: usize,
    steps_back: usize,
    depth: usize,
    words_read: usize,
}

/// The tests that the expression at a mark stands under, outermost first.
pub fn tests(writes: &Writes, mut at: Mark) -> Vec<(Mark, bool)> {
    let mut tests = Vec::new();
    while let Some((Word::Under { test, is_met }, next)) = writes.journal().tape.word(at) {
        tests.push((test, is_met));
        at = next;
    }
    tests
}

impl<'a> Working<'a> {
    /// The expression at a mark, as the value of a `statement` at this moment.
    pub fn read(
        writes: &'a Writes,
        at: Mark,
        statement: Span,
        moment: EntryId,
    ) -> Option<(Self, Value)> {
        let mut working = Self {
            writes,
            events: Vec::new(),
            sites: Vec::new(),
            reads: Vec::new(),
            read_sites: HashMap::new(),
            items: Vec::new(),
            barren: HashSet::new(),
            oldest: moment.saturating_sub(RECENT_ENTRIES),
            steps_back: 0,
            depth: 0,
            words_read: 0,
        };
        working.enter(statement, SiteRole::Return);
        let (_, value) = working.expression(at)?;
        working.events.push(Event::Leave(value));
        Some((working, value))
    }

    pub fn tree(&self, item_names: HashMap<u32, String>) -> Tree<'a> {
        let mut tree = Tree::new(self.writes.source(), &self.sites, &self.events);
        (tree.is_of_write, tree.item_names) = (true, item_names);
        tree
    }

    /// Where the expression is, within its statement.
    pub fn span(&self) -> Span {
        self.sites[1].span
    }

    fn word(&mut self, at: Mark) -> Option<(Word, Mark)> {
        self.words_read += 1;
        self.writes.journal().tape.word(at).filter(|_| self.words_read < 10 * MOST_EVENTS)
    }

    fn site(&self, site: u32) -> Site {
        self.writes.plan().sites[site as usize].site
    }

    fn enter(&mut self, span: Span, role: SiteRole) {
        self.events.push(Event::Enter { site: self.sites.len() as u32 });
        self.sites.push(Site { span, role });
    }

    /// Returns the mark after it, and its value.
    fn expression(&mut self, mut at: Mark) -> Option<(Mark, Value)> {
        let journal = self.writes.journal();
        let (mut on_the_way, mut by_row) = (None, None);
        loop {
            let (word, next) = self.word(at)?;
            at = next;
            let (site, source, value) = match word {
                Word::Enter { site } => return self.parts(site, next),
                Word::Operand { site, value } => (site, on_the_way, value),
                Word::Read { site, entry } => {
                    (site, Some((site, entry)), journal.entries[entry as usize].value)
                }
                Word::OnTheWay { site, entry } => {
                    on_the_way = Some((site, entry));
                    continue;
                }
                Word::Call { end, .. } => {
                    at = end;
                    continue;
                }
                Word::ByRow(row) => {
                    by_row = Some(row);
                    continue;
                }
                Word::Under { .. } => continue,
                Word::Leave(_) => return None,
            };
            let (Site { span, role }, value) = (self.site(site), journal.values.get(value));
            match source {
                Some((site, entry)) => self.read_entry(span, (site, by_row), entry as usize),
                None => self.enter(span, role),
            }
            self.events.push(Event::Leave(value));
            return Some((next, value));
        }
    }

    /// Enters an operand whose value is an entry's, or a part of it.
    fn read_entry(&mut self, span: Span, reached: Reached, entry: EntryId) {
        if self.writes.is_shown(entry) {
            self.enter(span, SiteRole::Read);
            self.read_sites.insert((entry, span), reached);
            return self.note_read(entry);
        }
        self.items.push((self.sites.len() as u32, entry, span, reached));
        self.enter(span, SiteRole::Through);
        if self.steps_back < SURE_STEPS || entry >= self.oldest {
            self.follow(self.writes.journal().entries[entry].working);
        }
    }

    fn note_read(&mut self, entry: EntryId) {
        self.events.push(Event::Read { cell: entry as u32 });
        self.reads.push(entry);
    }

    /// Adds the expression at a mark if it leads to a shown entry, or is only a starting value such
    /// as the 0 of `total = 0`. Returns its value in the first case.
    fn follow(&mut self, at: Mark) -> Option<Value> {
        let has_room = self.depth < MOST_DEPTH && self.words_read < MOST_EVENTS;
        if at == NONE || !has_room || self.barren.contains(&at) {
            return None;
        }
        let (events, reads) = (self.events.len(), self.reads.len());
        self.steps_back += 1;
        let found = self.expression(at);
        self.steps_back -= 1;
        let is_one_operand = self.events.len() == events + 2
            && self.sites.last().is_some_and(|site| site.role == SiteRole::Other);
        match found {
            Some((_, value)) if self.reads.len() > reads => return Some(value),
            Some(_) if is_one_operand => return None,
            _ => drop(self.barren.insert(at)),
        }
        self.events.truncate(events);
        self.reads.truncate(reads);
        None
    }

    /// An expression that was entered at `site`, whose parts start at a mark.
    fn parts(&mut self, site: u32, mut at: Mark) -> Option<(Mark, Value)> {
        let Site { span, role } = self.site(site);
        let own_site = self.sites.len();
        self.enter(span, role);
        let first_part = self.events.len();
        self.depth += 1;
        let mut returned = None;
        let end = loop {
            let Some((word, next)) = self.word(at) else { break None };
            match word {
                Word::Leave(value) => break Some((next, self.writes.journal().values.get(value))),
                Word::Call { end, result } => {
                    // Only its reads stay, unless it turns out to be what this call returned.
                    let start = self.events.len();
                    let value = self.follow(result);
                    let events = self.events.split_off(start);
                    self.events.extend(events.iter().filter(|it| matches!(it, Event::Read { .. })));
                    (returned, at) = (value.map(|value| (events, value)), end);
                }
                Word::OnTheWay { entry, .. }
                    if matches!(self.word(next), Some((Word::Leave(_), _))) =>
                {
                    if self.writes.is_shown(entry as usize) {
                        self.note_read(entry as usize);
                    }
                    at = next;
                }
                _ => match self.expression(at) {
                    Some((next, _)) => at = next,
                    None => break None,
                },
            }
        };
        self.depth -= 1;
        let (next, value) = end?;
        let has_only_its_reads = |events: &[Event]| {
            let reads = |events: &[Event]| {
                events.iter().filter(|it| matches!(it, Event::Read { .. })).count()
            };
            reads(events) == reads(&self.events[first_part..])
        };
        if let Some((events, result)) = returned
            && role == SiteRole::Call
            && result.is_same(value)
            && has_only_its_reads(&events)
        {
            self.sites[own_site].role = SiteRole::Through;
            self.events.splice(first_part.., events);
        }
        self.events.push(Event::Leave(value));
        Some((next, value))
    }
}
