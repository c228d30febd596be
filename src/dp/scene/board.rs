//! What a table shows at one moment, before any geometry. It holds no cell's value, so it cannot
//! leak one.

use std::collections::BTreeSet;
use std::rc::Rc;

use super::Role;
use crate::{Cell, Derivation, Fate, Schedule, Side, Trace};

/// Which cells show their values.
#[derive(Clone, Debug, PartialEq)]
pub enum Filled {
    /// This many, in the fill order.
    Step(usize),
    /// Just these. Only small tables fill out of order.
    Cells(BTreeSet<Cell>),
}

impl Default for Filled {
    fn default() -> Self {
        Self::Step(0)
    }
}

impl Filled {
    pub fn contains(&self, schedule: &dyn Schedule, cell: Cell) -> bool {
        match self {
            Self::Step(step) => schedule.is_filled(cell, *step),
            Self::Cells(cells) => cells.contains(&cell),
        }
    }

    /// Whether a step has given the cell its last value, which is all that a heat map draws.
    pub fn is_settled(&self, schedule: &dyn Schedule, cell: Cell) -> bool {
        match self {
            Self::Step(step) => {
                schedule.settled_at(cell).is_some_and(|it| (1..=*step).contains(&it))
            }
            Self::Cells(cells) => cells.contains(&cell),
        }
    }

    pub fn count(&self) -> usize {
        match self {
            Self::Step(step) => *step,
            Self::Cells(cells) => cells.len(),
        }
    }
}

/// One read of one term.
#[derive(Clone, Debug, PartialEq)]
pub struct Arrow {
    pub source: Cell,
    pub role: Role,
    pub is_rejected: bool,
    /// "× 1/2".
    pub label: Option<String>,
}

/// The one loud cell.
#[derive(Clone, Debug, PartialEq)]
pub struct Focus {
    pub cell: Cell,
    /// Arrows to draw into it, one from each source.
    pub arrows: Vec<Arrow>,
}

impl Focus {
    pub fn without_arrows(cell: Cell) -> Self {
        Self { cell, arrows: Vec::new() }
    }

    /// `pointed` is the term that the reader points at.
    pub fn of(derivation: &Derivation, pointed: Option<usize>) -> Self {
        let mut arrows = Vec::new();
        for (index, term) in derivation.terms.iter().enumerate() {
            arrows.extend(term.reads.iter().map(|source| Arrow {
                source: *source,
                role: term_role(derivation, index, pointed),
                is_rejected: term.fate == Fate::Rejected,
                label: term.weight.as_ref().map(|weight| format!("× {}", weight.label())),
            }));
        }
        // Where terms share a source, the winner's arrow stands for them all, or a coloured one.
        arrows.sort_by_key(|arrow| (arrow.is_rejected, arrow.role == Role::Muted));
        let counting = arrows.iter().filter(|arrow| !arrow.is_rejected);
        let mut seen = BTreeSet::new();
        let shared: BTreeSet<Cell> =
            counting.map(|arrow| arrow.source).filter(|source| !seen.insert(*source)).collect();
        seen.clear();
        arrows.retain(|arrow| seen.insert(arrow.source));
        // One term's factor is not the factor of them all.
        for arrow in arrows.iter_mut().filter(|arrow| shared.contains(&arrow.source)) {
            arrow.label = None;
        }
        let term_of = |arrow: &Arrow| Role::TERMS.iter().position(|role| *role == arrow.role);
        arrows.sort_by_key(|arrow| term_of(arrow).unwrap_or(Role::TERMS.len()));
        Self { cell: derivation.cell, arrows }
    }
}

/// A term's colour, in text and picture alike. A side's term has that side's colour, and
/// a few terms have one each. Of many, only the first best one and the one pointed at are coloured.
pub fn term_role(derivation: &Derivation, index: usize, pointed: Option<usize>) -> Role {
    let terms = &derivation.terms;
    match terms[index].side {
        Some(Side::A) => return Role::Ahead,
        Some(Side::B) => return Role::Behind,
        None if terms.len() <= Role::TERMS.len() => return Role::TERMS[index],
        None => {}
    }
    let is_first_best = || !terms[..index].iter().any(|term| term.fate.is_best());
    match terms[index].fate {
        _ if pointed == Some(index) => Role::Second,
        Fate::Chosen | Fate::Tied if is_first_best() => Role::First,
        Fate::Added => Role::First,
        _ => Role::Muted,
    }
}

/// The part of a traceback, or of a game, that is shown.
#[derive(Clone, Debug, PartialEq)]
pub struct Trail {
    pub trace: Rc<Trace>,
    /// How many of its steps have been taken.
    pub moves: usize,
}

impl Trail {
    /// Each move, from the cell where it is made to a cell that it leads to.
    pub fn links(&self) -> impl Iterator<Item = (Cell, Cell)> {
        self.trace.links(self.moves)
    }

    /// The cells reached so far.
    pub fn visited(&self) -> impl Iterator<Item = Cell> {
        let root = self.trace.steps.first().map(|step| step.cell);
        root.into_iter().chain(self.links().map(|(_, reached)| reached))
    }
}

/// Which solution the drawn problem shows.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Held {
    /// None, since it may be what is asked.
    #[default]
    Hidden,
    /// The focus's, or the traceback's.
    Best,
    /// The one that this term of the focus leads to.
    Option(usize),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub filled: Filled,
    pub focus: Option<Focus>,
    pub held: Held,
    /// Whether the focus is a question put to the student.
    pub is_question: bool,
    /// The stage that this step filled.
    pub lit_stage: Option<usize>,
    pub trail: Option<Trail>,
    /// Whether the trail is what matters now, so that the cells off it are dimmed.
    pub is_traceback: bool,
    /// The answer's cell, where the view should end on it. The focus may be far away by then.
    pub answer: Option<Cell>,
    /// Cells that the student has picked as part of an answer.
    pub picked: Vec<Cell>,
    /// Cells that the student has got wrong.
    pub wrong: BTreeSet<Cell>,
    /// Cells that are beside the point.
    pub dimmed: Rc<BTreeSet<Cell>>,
    /// While One row is open, the step that it shows. Cells overwritten by then are faded.
    pub one_row_step: Option<usize>,
    /// Scale the colours to the values on show: the full scale would give away the hidden ones.
    pub hides_scale: bool,
    /// Whether the reader asks for the graph of subproblems in place of the table.
    pub is_graph: bool,
}

impl Board {
    pub fn new(filled: Filled) -> Self {
        Self { filled, ..Self::default() }
    }

    pub fn focus_cell(&self) -> Option<Cell> {
        self.focus.as_ref().map(|focus| focus.cell)
    }

    /// The cell that is kept in view.
    pub fn followed(&self) -> Option<Cell> {
        self.answer.or(self.focus_cell())
    }

    /// The cell outside whose part of the input the rest recedes. The first screen and the
    /// traceback are about the whole input, so they have none.
    pub fn subproblem(&self, schedule: &dyn Schedule) -> Option<Cell> {
        let is_opening = matches!(self.filled, Filled::Step(step) if step <= schedule.base_count());
        let is_about_all = is_opening || self.is_traceback;
        if is_about_all && self.arrows().is_empty() { None } else { self.focus_cell() }
    }

    pub fn arrows(&self) -> &[Arrow] {
        self.focus.as_ref().map_or(&[], |focus| &focus.arrows)
    }
}
