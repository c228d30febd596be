//! Everything that one call worked out, with each variable tied to where its value came from.

use std::cell::Cell;
use std::collections::{HashMap, HashSet};
use std::ops::{Index, Range};

use dp::Span;
use itertools::Itertools;

use crate::trace::{Event, Site, SiteRole};
use crate::value::Value;

/// The most nodes that are visited in tracing all of a call's terms back to their reads.
const MAX_VISITS: usize = 2_000_000;

#[derive(Clone, Copy)]
pub struct Label {
    pub text: Value,
    /// Which comment it was made from.
    pub comment: u32,
}

/// One working-out of one expression.
#[derive(Clone, Default)]
pub struct Evaluation {
    pub site: u32,
    pub span: Span,
    pub role: SiteRole,
    pub value: Value,
    pub children: Vec<usize>,
    /// For a place, the node whose value was last assigned to it.
    pub origin: Option<usize>,
    /// Which of the call's reads were made during it.
    pub reads: Range<usize>,
    /// Whether its value depends on a read, perhaps through a variable.
    pub has_reads: bool,
    pub label: Option<Label>,
}

#[derive(Default)]
pub struct Tree<'a> {
    pub source: &'a str,
    /// The first stands for the call itself.
    nodes: Vec<Evaluation>,
    pub reads: Vec<usize>,
    /// Whether it is of a write, and not of a call.
    pub is_of_write: bool,
    /// For a write, the name of the item that was read at each site.
    pub item_names: HashMap<u32, String>,
    /// The node whose value each place has, by the place's text.
    places: HashMap<&'a str, usize>,
    /// A place that a contest has just dealt with, so that the assignment that follows adds nothing.
    won: Option<&'a str>,
    visits: Cell<usize>,
}

impl Index<usize> for Tree<'_> {
    type Output = Evaluation;

    fn index(&self, id: usize) -> &Evaluation {
        &self.nodes[id]
    }
}

impl<'a> Tree<'a> {
    pub fn new(source: &'a str, sites: &[Site], events: &[Event]) -> Self {
        let mut tree = Self { source, nodes: vec![Evaluation::default()], ..Self::default() };
        let (mut open, mut left) = (vec![0], 0);
        let mut last_label = None;
        for &event in events {
            let parent = open.last().copied().unwrap_or_default();
            match event {
                Event::Enter { site } => {
                    let node = tree.add(site, sites[site as usize]);
                    tree.nodes[parent].children.push(node);
                    open.push(node);
                }
                Event::Leave(value) => {
                    left = open.pop().unwrap_or_default();
                    tree.close(left, value);
                }
                Event::Assigned { back, site } => {
                    let worked_out = tree[parent].children.iter().copied();
                    let node = back.checked_sub(1).and_then(|it| worked_out.rev().nth(it.into()));
                    tree.assign(sites[site as usize].span.text(source), node);
                }
                Event::Label { text, comment } => {
                    last_label = text.map(|text| Label { text, comment }).or(last_label);
                    tree.nodes[left].label = last_label;
                }
                Event::Read { cell } => tree.reads.push(cell as usize),
            }
        }
        tree
    }

    fn add(&mut self, site: u32, Site { span, role }: Site) -> usize {
        let reads = self.reads.len()..self.reads.len();
        self.nodes.push(Evaluation { site, span, role, reads, ..Evaluation::default() });
        self.nodes.len() - 1
    }

    pub fn text(&self, node: usize) -> &'a str {
        self[node].span.text(self.source)
    }

    /// The children of a list or a comprehension, without its conditions.
    pub fn items(&self, list: usize) -> Vec<usize> {
        self[list].children.iter().copied().filter(|&it| self[it].role != SiteRole::Test).collect()
    }

    fn close(&mut self, id: usize, value: Value) {
        let origin = match self[id].role {
            SiteRole::Place => self.places.get(self.text(id)).copied(),
            SiteRole::Through => {
                self.nodes[id].role = SiteRole::Place;
                self.nodes[id].children.pop()
            }
            _ => None,
        };
        let (node, origin) = (&self[id], origin.filter(|&it| self[it].value.is_same(value)));
        // A condition chooses a value, but is no part of it.
        let mut sources = node.children.iter().chain(&origin).map(|&it| &self[it]);
        let has_reads = match node.role {
            SiteRole::Choice => sources.next_back().is_some_and(|last| last.has_reads),
            _ => node.reads.start < self.reads.len() || sources.any(|it| it.has_reads),
        };
        let node = &mut self.nodes[id];
        (node.value, node.origin, node.has_reads, node.reads.end) =
            (value, origin, has_reads, self.reads.len());
        match (node.role, &node.children[..]) {
            (SiteRole::Append, &[list, _]) => {
                self.nodes[id].value = self.nodes[list].value;
                self.places.insert(self.text(list), id);
            }
            (SiteRole::Contest { is_best_first, .. }, &[left, right]) => {
                let (best, rival) = if is_best_first { (left, right) } else { (right, left) };
                self.hold_contest(id, best, rival);
            }
            _ => {}
        }
    }

    /// Makes `best` come from a new node that chooses between it and its rival.
    fn hold_contest(&mut self, comparison: usize, best: usize, rival: usize) {
        let is_won = self[comparison].value == Value::Bool(true);
        let value = self[if is_won { rival } else { best }].value;
        let children = vec![best, rival];
        self.nodes.push(Evaluation { value, children, label: None, ..self[comparison].clone() });
        self.nodes[comparison].role = SiteRole::Operator;
        self.places.insert(self.text(best), self.nodes.len() - 1);
        self.won = is_won.then(|| self.text(best));
    }

    fn assign(&mut self, place: &'a str, node: Option<usize>) {
        if self.won.take_if(|won| *won == place).is_some() {
            return;
        }
        match node {
            Some(node) => self.places.insert(place, node),
            None => self.places.remove(place),
        };
    }

    /// The node that a node merely passes on the value of, while there is time to look.
    pub fn passed_on(&self, id: usize) -> Option<usize> {
        let node = &self[id];
        let next = match node.role {
            SiteRole::Place => node.origin?,
            SiteRole::Choice | SiteRole::Test | SiteRole::Default => *node.children.last()?,
            _ => return None,
        };
        self.visit().then_some(next)
    }

    /// Where a node's value was really worked out.
    pub fn resolve(&self, mut id: usize) -> usize {
        while let Some(next) = self.passed_on(id) {
            id = next;
        }
        id
    }

    /// Counts a step, and returns whether there is time for it.
    pub fn visit(&self) -> bool {
        self.visits.set(self.visits.get() + 1);
        self.visits.get() < MAX_VISITS
    }

    /// The cells read during a node, or for the variables in it, in order.
    pub fn reads_behind(&self, id: usize) -> Vec<usize> {
        let mut positions: Vec<usize> = self[id].reads.clone().collect();
        let (mut waiting, mut seen) = (vec![id], HashSet::new());
        while let Some(id) = waiting.pop()
            && self.visit()
        {
            let node = &self[id];
            waiting.extend(node.children.iter().filter(|&&child| self[child].has_reads));
            if let Some(origin) = node.origin.filter(|&origin| seen.insert(origin)) {
                positions.extend(self[origin].reads.clone().take_while(|_| self.visit()));
                waiting.push(origin);
            }
        }
        positions.into_iter().sorted_unstable().dedup().map(|at| self.reads[at]).collect()
    }
}
