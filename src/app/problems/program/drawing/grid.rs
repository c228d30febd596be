//! A walk over a grid, from its corner or from its top row.

use dp::scene::{Point, Rect, Role, Shape, Size};
use dp::{Combine, Datum, Key};
use itertools::Itertools;

use super::super::input;
use super::Depiction;
use super::look::{self, Columns, FONT, Look, rect, widest};
use super::named::Named;
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::{Grip, Number, Part};

const MOST_ACROSS: usize = 10;

type Square = (usize, usize);

pub struct Grid {
    rows: Vec<Vec<Datum>>,
    /// Each square's number in the inputs, while the grid is small enough to draw.
    numbers: Vec<Vec<Option<Number>>>,
    /// Whether walks are counted, and 1 blocks a square.
    is_maze: bool,
    is_seam: bool,
}

impl Grid {
    pub fn new(named: &Named) -> Option<Self> {
        let rows = named.sequence(0).filter(|_| named.parameter_count() > 1)?.items;
        let rows: Vec<Vec<Datum>> = rows.iter().map(input::items).collect::<Option<_>>()?;
        let row = |i| (0..MOST_ACROSS).map(|j| named.number_within(0, &[i, j])).collect();
        let mut cases = named.solution.definition().outline.recurrence.cases.iter();
        let is_maze = cases.any(|case| case.combine == Combine::Sum)
            && rows.iter().flatten().all(|item| matches!(item, Datum::Int(0 | 1)));
        let numbers = (0..MOST_ACROSS).map(row).collect();
        Some(Self { rows, numbers, is_maze, is_seam: named.kind == "seam" })
    }

    fn column_count(&self) -> usize {
        self.rows.iter().map(Vec::len).max().unwrap_or(0)
    }

    fn square(&self, key: &Key) -> Option<Square> {
        let [i, j] = key.leading().map(|it| usize::try_from(it).ok());
        self.rows.get(i?)?.get(j?).and(i.zip(j))
    }

    /// A wall is solid, whatever the selected cell.
    fn wall(area: Rect, look: Look) -> Part {
        let role = if look == Look::Outside { Role::Receded } else { Role::Muted };
        Part { is_lit: look.is_lit(), ..Look::Loud(role).chip(area, "×") }
    }
}

impl Depiction for Grid {
    fn subject(&self) -> String {
        format!("A grid of {} by {}", self.rows.len(), self.column_count())
    }

    fn is_legible(&self) -> bool {
        self.rows.len().max(self.column_count()) <= MOST_ACROSS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let label = widest(self.rows.iter().flatten().map(look::text), FONT);
        let down = (room.height / self.rows.len().max(1) as f64).clamp(FONT + 10.0, 58.0);
        let columns = Columns::new(self.column_count(), room.width, label + 8.0, down.max(40.0));
        let down = down.min(columns.pitch);
        let gap = down / 5.0;
        let centre = |(i, j): Square| Point::new(columns.x(j), (i as f64 + 0.5) * down);

        let needed = light.needed().iter().filter_map(|key| self.square(key)).collect_vec();
        let (mut parts, mut walked) = (Vec::new(), Vec::new());
        for choice in light.choices() {
            let Some(square) = self.square(&choice.key) else { continue };
            let look = light.taken_by(choice);
            walked.push((square, look));
            for source in choice.sources.iter().filter_map(|(_, key)| self.square(key)) {
                walked.push((source, Look::Held(light.role)));
                let (from, to) = (centre(square), centre(source));

                parts.push(look.part([Shape::segment(from, to, Look::Loud(light.role).line())]));
            }
        }
        for (i, row) in self.rows.iter().enumerate() {
            for (j, item) in row.iter().enumerate() {
                let taken = walked.iter().rfind(|(square, _)| *square == (i, j));
                let look = taken.map_or(light.look(needed.contains(&(i, j))), |(_, look)| *look);
                let area = rect(centre((i, j)), columns.pitch - gap, down - gap);
                let part = match item {
                    Datum::Int(1) if self.is_maze => Self::wall(area, look),
                    _ if self.is_maze => look.opaque_chip(area, ""),
                    _ => look.opaque_chip(area, &look::text(item)),
                };
                let what = if self.is_maze { "Obstacle" } else { "Number" };
                let mut part = part.editing(
                    area,
                    format!("{what} in row {i}, column {j}"),
                    self.numbers[i][j].clone(),
                );
                if let (Some(handle), true) = (&mut part.handle, self.is_maze) {
                    (handle.grip, handle.typed) = (Grip::Switch, Vec::new());
                }
                parts.push(part);
            }
        }
        (Size::new(columns.right(), self.rows.len().max(1) as f64 * down), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let squares = route.choices.iter().filter_map(|choice| self.square(&choice.key));
        let squares = squares.sorted().dedup().collect_vec();
        if self.is_seam {
            return Some(Outcome::Seam(squares.into_iter().map(|(_, column)| column).collect()));
        }
        Some(Outcome::Path { grid: self.rows.clone(), squares })
    }
}
