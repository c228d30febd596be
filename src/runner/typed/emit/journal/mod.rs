//! Adds the notes with which a program's writes are recorded. Unless that was asked for, the methods
//! here add none.

mod chains;
mod control;
mod reads;
mod writes;

use std::collections::{HashMap, HashSet};

use chains::Chain;
use dp::Span;

use super::Emitter;
use crate::code::{Op, Reg};
use crate::journal::plan::{Note, PlacedSite};
use crate::trace::{Site, SiteRole};
use crate::typed::checked::{Checked, Kind};

pub struct Journaling {
    /// For each name, the most subscripts that follow it anywhere. Its cells are at that depth.
    depths: HashMap<String, usize>,
    /// The names that are written into or assigned.
    changing: HashSet<String>,
    frame: Frame,
}

/// Where the notes are within a routine.
#[derive(Default)]
pub struct Frame {
    /// The register that marks the start of its call.
    call: Option<Reg>,
    statement: Span,
    /// How many expressions, and how many workings, are around the code at hand.
    pub expressions: usize,
    pub workings: usize,
    guards: Vec<Guard>,
    /// The register for the next test's mark, if it must outlast its `if`.
    lasting_test: Option<Reg>,
    /// The loops around the code at hand, and whether each may never end.
    pub loops: Vec<(usize, bool)>,
    is_in_opening: bool,
}

/// A test that the code at hand stands under.
#[derive(Clone, Copy)]
struct Guard {
    test: Reg,
    is_met: bool,
    /// How many loops are around it. `None` if it has a subscript, and so matters in inner ones too.
    loops: Option<usize>,
}

impl Journaling {
    pub fn new(checked: &Checked, source: &str) -> Self {
        let (mut depths, mut changing) = (HashMap::<String, usize>::new(), HashSet::new());
        let bodies = checked.routines.iter().filter(|it| !it.is_library).flat_map(|it| &it.body);
        for node in bodies.flat_map(|it| it.all()) {
            let (subject, extra) = match node.kind {
                Kind::Item(_) => (node, 0),
                Kind::Add | Kind::Contains | Kind::Fold => (&node.parts[0], 1),
                Kind::Assign | Kind::Update { .. } | Kind::Replace | Kind::Swap => {
                    (&node.parts[0], 0)
                }
                _ => continue,
            };
            let Some(Chain { name, indices, parts, .. }) = Chain::of(subject, checked, source)
            else {
                continue;
            };
            let depth = depths.entry(name.text.clone()).or_default();
            *depth = (indices.len() - parts + extra).max(*depth);
            if !matches!(node.kind, Kind::Item(_) | Kind::Contains | Kind::Fold) {
                changing.insert(name.text);
            }
        }
        Self { depths, changing, frame: Frame::default() }
    }
}

impl Emitter<'_> {
    pub(super) fn journal_frame(&mut self, change: impl FnOnce(&mut Frame)) {
        if let Some(journaling) = &mut self.journaling {
            change(&mut journaling.frame);
        }
    }

    fn noting(&self) -> Option<&Frame> {
        self.journaling.as_ref().map(|it| &it.frame)
    }

    pub(super) fn note(&mut self, note: Note) {
        if self.journaling.is_some() {
            self.emit(Op::Note { note: self.code.plan.notes.len() as u32 });
            self.code.plan.notes.push(note);
        }
    }

    pub(super) fn tape_site(&mut self, span: Span, role: SiteRole) -> u32 {
        self.code.plan.add_site(PlacedSite {
            site: Site { span, role },
            name: None,
            level: 0,
            index: span,
        })
    }
}
