//! Three parameters, of which two run over the same numbers: a matrix for each value of the third.

use dp::scene::{Anchor, Board, Places, Point, Rect, Role, Shape, Size, Text};
use dp::{Cell, Datum, Table};

use super::super::Solution;
use super::{boxes, labelled};
use crate::problems::common::Plot;

const MOST_SIDE: usize = 8;
const MOST_MATRICES: usize = 12;

/// The least gap between two cells, for arrows.
const GAP: f64 = 6.0;

/// Rounds are all in view only if a row can then have this share of the room's width.
const ROOMY_ROW: f64 = 0.055;

pub struct Rounds {
    /// The parameters that pick the matrix, its row and its column.
    pub parameters: [usize; 3],
    pub rounds: Vec<i64>,
    /// The numbers of the rows, and of the columns.
    pub lines: Vec<i64>,
    /// Whether each matrix is finished before the next, so that two at a time will do.
    are_in_turn: bool,
}

impl Rounds {
    pub fn of(solution: &Solution) -> Option<Self> {
        let is_small = solution.schedule().cell_count() <= MOST_MATRICES * MOST_SIDE * MOST_SIDE;
        if solution.grid().parameters != 3 || solution.has_labels() || !is_small {
            return None;
        }
        let values = [0, 1, 2].map(|parameter| solution.recording().axis_values(parameter));
        let is_square = |[_, row, column]: &[usize; 3]| values[*row] == values[*column];
        let parameters = [[2, 0, 1], [0, 1, 2]].into_iter().find(is_square)?;
        let (rounds, lines) = (values[parameters[0]].clone(), values[parameters[1]].clone());
        let is_readable = (2..=MOST_SIDE).contains(&lines.len()) && rounds.len() <= MOST_MATRICES;
        let outermost = solution.table.placement.order.loops().first();
        let are_in_turn = outermost.is_some_and(|it| it.counter.parameter() == Some(parameters[0]));
        is_readable.then_some(Self { parameters, rounds, lines, are_in_turn })
    }

    /// A cell's matrix, row and column.
    pub fn place(&self, solution: &Solution, cell: Cell) -> [usize; 3] {
        let numbers: [i64; 3] = solution.key(cell).leading();
        [(0, &self.rounds), (1, &self.lines), (2, &self.lines)]
            .map(|(at, values)| values.partition_point(|it| *it < numbers[self.parameters[at]]))
    }

    /// How many matrices stand side by side, and the pitch of their cells. Unless all have room,
    /// they are in one line that scrolls, of which two are in view.
    fn arrangement(&self, room: Size, edge: Size, least: Size) -> (usize, Size) {
        let (count, side) = (self.rounds.len(), self.lines.len() as f64);
        let pitch = |across: f64, down: usize| {
            let width = (room.width / across - edge.width) / side;
            let height = (room.height / down as f64 - edge.height) / side;
            let height = height.min(width * 1.1).min(room.width.max(760.0) / 10.0);
            Size::new(width.min((height * 1.5).max(least.width * 1.3)).floor(), height.floor())
        };
        let whole =
            (1..=count).map(|across| (across, pitch(across as f64, count.div_ceil(across))));
        let roomy = if self.are_in_turn { room.width * ROOMY_ROW } else { 0.0 };
        let readable =
            whole.filter(|(_, it)| it.width >= least.width && it.height >= roomy.max(least.height));
        readable.max_by_key(|(_, it)| it.height as u32).unwrap_or_else(|| {
            let pair = pitch(2.1, 1);
            (count, Size::new(pair.width.max(least.width), pair.height.max(least.height)))
        })
    }

    pub fn plot(&self, solution: &Solution, board: &Board, room: Size, widest: usize) -> Plot {
        let [round, row, column] = self.parameters;
        let is_truth = matches!(solution.table.datum(solution.goal()), Datum::Bool(_));
        if is_truth && solution.argument_name(round, self.rounds[0]).is_some() {
            return boxes::plot(self, solution, room);
        }
        let font = (room.width / 50.0).clamp(12.0, 24.0).floor();
        let names = &solution.definition().outline.axes;
        let corner = format!("{}\\{}", names[row], names[column]);
        let heads = self.lines.iter().map(|it| solution.shown_argument(row, *it).chars().count());
        let head = heads.fold(0, usize::max);
        // What a matrix has beside and above its cells.
        let band = (head as f64 * Text::DIGIT_WIDTH + 0.5).max(1.7) * font;
        let edge = Size::new(band + font, font * 3.4);
        let smallest = Places::least_tile(widest.max(head), 0);
        let least = Size::new(smallest.width + GAP, smallest.height + GAP);
        let (across, pitch) = self.arrangement(room, edge, least);

        let side = self.lines.len() as f64;
        let own = pitch.width * side + edge.width;
        // Two fill the view, with the room of its scroll bar, so that no sliver of a third shows.
        let scrolls = own * across as f64 > room.width;
        let width = if scrolls { own.max(room.width / 2.0 + 5.0) } else { own };
        let block = Size::new(width, pitch.height * side + edge.height);
        let band = band + (width - own + font) / 2.0;
        let origin = |matrix: usize| {
            let (row, column) = (matrix / across, matrix % across);
            Point::new(column as f64 * block.width, row as f64 * block.height)
        };
        let centre = |matrix, row: f64, column: f64| {
            let (x, y) = ((column + 0.5) * pitch.width, (row + 0.5) * pitch.height);
            origin(matrix).moved(band + x, edge.height + y)
        };
        let gap = (pitch.height * 0.26).min(pitch.width - smallest.width).max(GAP);
        let lines = self.rounds.len().div_ceil(across) as f64;
        let mut places = Places {
            size: Size::new(block.width * across as f64, block.height * lines),
            tile: Size::new((pitch.width - gap).floor(), (pitch.height - gap).floor()),
            ..Places::default()
        };
        for cell in solution.schedule().cells() {
            let [matrix, row, column] = self.place(solution, cell);
            places.centres.insert(cell, centre(matrix, row as f64, column as f64));
        }

        let current = board.followed().map(|cell| self.place(solution, cell)[0]);
        let mut shapes = Vec::new();
        for (matrix, number) in self.rounds.iter().enumerate() {
            let title = format!("{} = {}", names[round], solution.shown_argument(round, *number));
            let at = origin(matrix).moved(band + pitch.width * side / 2.0, font * 1.1);
            let role = if current == Some(matrix) { Role::Ink } else { Role::Muted };
            shapes.push(Text::new(at, title, font * 1.15, role).bold());
            let Point { x, y } = origin(matrix).moved(band - 2.0, edge.height - font * 0.85);
            let quiet = |x, y, words| Text::new(Point::new(x, y), words, font, Role::Muted);
            if corner.len() == 3 {
                shapes.push(quiet(x + 2.0, y, corner.clone()).anchored(Anchor::End));
            }
            for (index, line) in self.lines.iter().enumerate() {
                let at = centre(matrix, index as f64, index as f64);
                shapes.push(quiet(at.x, y, solution.shown_argument(column, *line)));
                shapes.push(
                    quiet(x, at.y, solution.shown_argument(row, *line)).anchored(Anchor::End),
                );
            }
        }
        let area = |matrix: usize| {
            let centre = origin(matrix).moved(block.width / 2.0, block.height / 2.0);
            Rect { centre, size: block, radius: 0.0 }
        };
        // A base case reads no matrix, but the view should not jump for that.
        let read = board.arrows().first().map(|arrow| self.place(solution, arrow.source)[0]);
        places.in_view = current.map(|matrix| {
            let neighbour = read.filter(|it| it.abs_diff(matrix) == 1);
            area(matrix).joined(&area(neighbour.unwrap_or(matrix.saturating_sub(1))))
        });
        let description = format!(
            "A matrix for each {}, with a row for each {} and a column for each {}.",
            names[round], names[row], names[column]
        );
        labelled(places, shapes.into_iter().map(Shape::from).collect(), description)
    }
}
