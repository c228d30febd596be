//! The student's table beside the right one, as tiles on the same rows and columns.

use dp::scene::{CellContent, Heat, Mark, Role, Tick, Tile};
use dp::text::{shortened, signed};
use dp::{CallRecording, Cell, Datum, Grid, Recording, Value};

use super::compare::Trial;
use super::exhibit::{Exhibit, shown};
use crate::problems::program::Instance;
use crate::problems::program::input::items;

/// Larger tables are not drawn.
const MOST_PLACES: usize = 400;

pub struct Tables {
    /// The parameters, rows first: "i \ j".
    pub corner: String,
    pub columns: Vec<Tick>,
    /// Empty if there is only one parameter.
    pub rows: Vec<Tick>,
    pub own: Vec<Vec<Tile>>,
    /// `None` if the student chose the subproblem.
    pub right: Option<Vec<Vec<Tile>>>,
}

impl Tables {
    /// Shows the student's first `filled` cells. `None` if there are none, or too many to draw.
    pub(super) fn new(exhibit: &Exhibit, filled: usize, focus: Option<usize>) -> Option<Self> {
        let Trial { student, key, .. } = &exhibit.trial;
        if student.entry_count() == 0 || student.entry_count() > MOST_PLACES {
            return None;
        }
        let (axes, key) = (&student.program.table.axes[..], exhibit.has_same_cells.then_some(key));
        let runs = [student].into_iter().chain(key.map(|key| &key.run));
        let keys = runs.flat_map(|run| (0..run.entry_count()).map(|entry| run.key(entry)));
        let grid = Grid::holding(axes.len(), keys);
        if grid.rows.len() * grid.columns.len() > MOST_PLACES {
            return None;
        }

        let tile = |cell, value: &Datum, mark| {
            let text = Value::Text(shown(value, exhibit.language()).into());
            Tile::new(cell, Some(CellContent::new(text, Heat::LEVEL).into()), mark)
        };
        let reads = focus.and_then(|focus| student.reads(focus)).unwrap_or_default();
        let own = tiles(&grid, |cell, call| {
            let index = student.entry(call).filter(|index| *index < filled)?;
            let mark = match focus {
                Some(focus) if focus == index => Mark::Current,
                _ if reads.contains(&index) => Mark::Source(Role::Muted),
                _ => Mark::Plain,
            };
            let is_wrong = exhibit.is_wrong(index);
            Some(Tile { is_wrong, ..tile(cell, &student.value(index), mark) })
        });
        let right = key.map(|key| {
            tiles(&grid, |cell, call| {
                let is_focus = focus.is_some_and(|focus| student.key(focus) == *call);
                let mark = if is_focus { Mark::Current } else { Mark::Plain };
                Some(tile(cell, &key.run.value(key.run.entry(call)?), mark))
            })
        });

        let tick = |axis, at| {
            let heading = key.and_then(|key| item(&key.instance, axis, at));
            Tick { number: Value::Int(at), heading, group: None }
        };
        let column = |&(group, at): &(i64, i64)| match axes.len() {
            3 => Tick { number: Value::Int(at), heading: None, group: Some(signed(group)) },
            count => tick(count - 1, at),
        };
        let (corner, rows) = match axes {
            [] | [_] => (axes.concat(), Vec::new()),
            [down, across @ ..] => {
                let rows = grid.rows.iter().map(|at| tick(0, *at));
                (format!("{down} \\ {}", across.join(",")), rows.collect())
            }
        };
        Some(Self { corner, columns: grid.columns.iter().map(column).collect(), rows, own, right })
    }
}

/// Row by row. A place for which `filled` gives no tile is left empty.
fn tiles(grid: &Grid, filled: impl Fn(Cell, &dp::Key) -> Option<Tile>) -> Vec<Vec<Tile>> {
    let at = |cell| grid.key(cell).and_then(|call| filled(cell, &call)).unwrap_or_default();
    let row = |i| (0..grid.columns.len()).map(|j| at(Cell::new(i, j))).collect();
    (0..grid.rows.len()).map(row).collect()
}

/// The input's item that goes with an argument, such as a coin or a letter.
fn item(instance: &Instance, axis: usize, argument: i64) -> Option<String> {
    let indexed = instance.definition.outline.headings.get(axis)?.first()?;
    let position = usize::try_from(argument + indexed.offset).ok()?;
    match items(instance.value(&indexed.sequence)?)?.get(position)? {
        Datum::List(_) | Datum::Tuple(_) => None,
        Datum::Str(text) => Some(shortened(text, 8)),
        number => Some(shown(number, instance.definition.language())),
    }
}
