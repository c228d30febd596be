//! The problem drawn beside its table. A program names its picture with a line such as
//! `Picture: items(weights, values)`.
//!
//! ```text
//! Picture: line → Named → Subject ─┬─ + Spotlight of a board → Drawing
//!                                  └─ + Route of a traceback → Outcome
//! ```

mod arcs;
mod budget;
mod choose;
mod graph;
mod grid;
mod lines;
pub mod look;
mod moves;
pub mod named;
mod nesting;
pub mod outcome;
mod points;
pub mod route;
mod runs;
mod score;
mod search_tree;
mod split;
pub mod spotlight;
mod squares;
mod states;
mod strings;
mod things;
mod timeline;

use dp::scene::{Board, Point, Size};
use dp::{Sums, Trace};
use look::{NOTE, note, scenery};
use named::Named;
use outcome::Outcome;
use route::Route;
use spotlight::Spotlight;

use super::Solution;
use super::plots::Form;
use crate::problems::common::drawing::{Drawing, Part};

/// One kind of picture, with the inputs that it shows.
pub(super) trait Depiction {
    /// "6 jobs on a time line".
    fn subject(&self) -> String;

    /// Whether a reader could make it out.
    fn is_legible(&self) -> bool;

    /// It fills `room` if it gains by that, and runs over it only if it must.
    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>);

    /// The real thing that a route stands for.
    fn outcome(&self, _route: &Route) -> Option<Outcome> {
        None
    }

    /// What the full table shows of the problem, besides its answer.
    fn remark(&self, _solution: &Solution) -> Option<String> {
        None
    }
}

/// `None` if the program names a picture that does not suit its table.
fn depiction(named: &Named) -> Option<Box<dyn Depiction>> {
    use things::Style;
    Some(match named.kind {
        "items" => Box::new(things::Things::new(named, Style::Items)?),
        "bars" => Box::new(things::Things::new(named, Style::Bars)?),
        "turns" => Box::new(things::Things::new(named, Style::Turns)?),
        "choose" => Box::new(choose::Choose::new(named)?),
        "pieces" | "rod" | "bag" => Box::new(budget::Budget::new(named)?),
        "timeline" => Box::new(timeline::Timeline::new(named)?),
        "aligned" | "common" => Box::new(strings::Strings::new(named)?),
        "path" | "seam" => Box::new(grid::Grid::new(named)?),
        "route" | "graph" | "tour" => Box::new(graph::Graph::new(named)?),
        "brackets" | "parse" => Box::new(nesting::Nesting::new(named)?),
        "tree" => Box::new(search_tree::SearchTree::new(named)?),
        "arcs" => Box::new(arcs::Arcs::new(named)?),
        "split" => Box::new(split::Split::new(named)?),
        "lines" => Box::new(lines::Lines::new(named)?),
        "points" => Box::new(points::Points::new(named)?),
        "states" => Box::new(states::States::new(named)?),
        "moves" => Box::new(moves::Moves::new(named)?),
        "score" => Box::new(score::Score::new(named)?),
        "squares" => Box::new(squares::Squares::new(named)?),
        _ => return None,
    })
}

/// A larger table makes each step too slow to follow a cell's choices.
const MOST_CELLS: usize = 20_000;

impl Solution {
    fn depiction(&self) -> Option<&dyn Depiction> {
        self.depiction.get_or_init(|| depiction(&self.named_picture()?)).as_deref()
    }

    fn legible_depiction(&self) -> Option<&dyn Depiction> {
        self.depiction()
            .filter(|it| it.is_legible() && self.recording().entry_count() <= MOST_CELLS)
    }

    pub(super) fn is_drawn(&self) -> bool {
        self.legible_depiction().is_some()
    }

    pub(super) fn draw_problem(&self, board: &Board, room: Size) -> Option<Drawing> {
        let depiction = self.legible_depiction().filter(|_| !board.is_graph)?;
        let light = self.spotlight(board);
        let caption = if self.shows_one_of_many() { NOTE } else { 0.0 };
        let (mut size, mut parts) =
            depiction.draw(&light, Size::new(room.width, room.height - caption));
        if caption > 0.0 && !light.choices().is_empty() {
            let at = Point::new(size.width / 2.0, size.height + NOTE / 2.0);
            parts.push(scenery([note(at, "One way to do it").into()]));
        }
        size.height += caption;
        let whole = light.route.as_ref().filter(|route| route.is_whole());
        let outcome = whole.and_then(|route| depiction.outcome(route));
        let held = outcome.map_or(String::new(), |it| format!(" {}", it.sentence()));
        Some(Drawing { size, parts, description: format!("{}.{held}", depiction.subject()) })
    }

    pub(super) fn why_not_drawn(&self) -> Option<String> {
        let subject = match self.form() {
            Form::TooLarge(subject) => subject.clone(),
            _ if self.legible_depiction().is_some() => return None,
            _ => self.depiction()?.subject(),
        };
        Some(format!("{subject}: too much to draw."))
    }

    /// What the choices of `trace` add up to.
    pub fn outcome(&self, trace: &Trace) -> Option<Outcome> {
        let route = Some(Route::new(self, trace, &|_, _| true)).filter(Route::is_whole)?;
        match self.form() {
            Form::Rooted(tree) => tree.outcome(&route),
            Form::Dag(dag) => dag.outcome(&route),
            _ => self.depiction()?.outcome(&route),
        }
    }

    pub(super) fn remark_on_drawing(&self) -> Option<String> {
        self.depiction().filter(|_| self.recording().entry_count() <= MOST_CELLS)?.remark(self)
    }

    /// What a sum means to the picture.
    pub(super) fn sums(&self) -> Sums {
        match self.named_picture().map(|named| named.kind) {
            None | Some("squares" | "score") => Sums::End,
            Some("rooted") => Sums::TakeAll,
            Some(_) => Sums::PickOne,
        }
    }
}
