//! The recursion view: the call tree, and the table as the calls return.

use std::rc::Rc;

use dp::Cell;
use dp::calls::{Call, CallTree};
use dp::scene::{Board, Filled, Focus, Size, tree};
use dp::text::{counted, grouped};

use super::{Content, Screen};
use crate::problems::common::Problem;
use crate::state::TabState;

impl Screen {
    pub fn recursion(problem: Rc<dyn Problem>, place: &TabState) -> Self {
        let Some(tree) = CallTree::new(&*problem, place.is_memoised) else {
            return Self::unfit(problem, "This call tree is too large to draw.".into());
        };
        let call = tree.find(place.later_calls);
        let made = call.number + 1;
        let returned = tree.distinct_calls().filter(|first| first.number + first.size <= made);
        let mut board = Board::new(Filled::Cells(returned.map(|first| first.cell).collect()));
        board.focus = Some(Focus::without_arrows(call.cell));
        let (name, event) = (problem.name(call.cell), event(&*problem, &tree, call));
        let status = format!("Call {}: {name} {event}.", grouped(made));
        Self::new(problem, board, status, Content::Recursion { tree: Rc::new(tree), made })
    }

    /// The call tree, in the recursion view.
    pub fn tree(&self, toggled: &[u64], room: Size) -> Option<tree::DrawnTree> {
        let Content::Recursion { tree, made } = &self.content else { return None };
        let label = |cell: Cell| self.problem.short_name(cell);
        let value = |cell: Cell| self.problem.content(cell).label.clone();
        let focus = &Focus::of(&self.problem.derive(self.board.focus_cell()?), None);
        let request =
            tree::Request { tree, made: *made, toggled, focus, label: &label, value: &value };
        let fits = |drawing: &tree::DrawnTree| drawing.figure.size.width <= room.width;
        let whole = request.draw(room);
        if fits(&whole) {
            return Some(whole);
        }
        // Every box names the same function, so that name gives way first.
        let label = |cell: Cell| without_function(&label(cell), &self.problem.name(cell));
        let brief = tree::Request { label: &label, ..request }.draw(room);
        Some(if fits(&brief) { brief } else { whole })
    }
}

/// "(5, 2)" for "ways(5, 2)". A label that is a piece of the input, and not the cell's `name`, stays.
fn without_function(label: &str, name: &str) -> String {
    let start = label.find('(').filter(|start| name.starts_with(&label[..=*start]));
    label[start.unwrap_or(0)..].into()
}

/// What happens at `call`, to follow its name.
fn event(problem: &dyn Problem, tree: &CallTree, call: Call) -> String {
    let value = &problem.content(call.cell).label;
    let callees: Vec<String> = tree.children(call).iter().map(|it| problem.name(it.cell)).collect();
    match &callees[..] {
        [] if call.is_repeat && tree.is_memoised => {
            format!("is in the table already, so it returns {value} at once")
        }
        [] if call.is_repeat => format!("is a base case, met before, and returns {value} again"),
        [] => format!("is a base case and returns {value}"),
        _ if call.is_repeat => {
            format!("was solved before, but is solved again with {}", counted(call.size, "call"))
        }
        [only] => format!("is new, and calls {only}"),
        [first, second] => format!("is new, and calls {first} and then {second}"),
        [first, second, third] => format!("is new, and calls {first}, {second} and then {third}"),
        [first, ..] => format!("is new, and makes {} calls, starting with {first}", callees.len()),
    }
}
