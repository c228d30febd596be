//! The few pictures that every program shares.

use std::f64::consts::PI;

use dp::Datum;
use dp::scene::{Figure, Point, Role, Shape, Size, Stroke, Text};

use super::row::{self, Chip, FONT, Look, PITCH, SMALL_FONT, WIDTH, box_size, lines};
use super::{Outcome, Sequence, text};

/// The most things in a picture that wraps.
const MOST_WRAPPED: usize = 60;

/// The most things along a picture that cannot wrap.
const MOST_ACROSS: usize = 20;

type Drawing = (Size, Vec<Shape>);

impl Outcome {
    /// `None` if there is too much to draw, or nothing. [`Self::sentence`] serves then.
    pub fn figure(&self) -> Option<Figure> {
        let wraps = |count: usize| (1..=MOST_WRAPPED).contains(&count);
        let fits = |count: usize| (1..=MOST_ACROSS).contains(&count);
        let (size, shapes) = match self {
            Self::Aligned(columns) | Self::Common(columns) if wraps(columns.len()) => {
                aligned(columns)
            }
            Self::Items { sequences, chosen } if wraps(sequences[0].items.len()) => {
                items(sequences, chosen)
            }
            Self::Timeline { sequences, chosen } if fits(sequences[0].items.len()) => {
                timeline(sequences, chosen)?
            }
            Self::Turns { sequence, taken } if wraps(sequence.items.len()) => {
                turns(sequence, taken)
            }
            Self::Pieces(sizes) if wraps(sizes.len()) => pieces(sizes),
            Self::Path { grid, squares }
                if fits(grid.len()) && grid.iter().all(|row| fits(row.len())) =>
            {
                path(grid, squares)
            }
            Self::Route(stops) if fits(stops.len()) => route(stops),
            Self::Brackets(factors) if wraps(factors.len()) => brackets(factors),
            Self::Tree { sequence, parents } if fits(parents.len()) => tree(sequence, parents),
            Self::Arcs { sequence, pairs } if fits(sequence.items.len()) => arcs(sequence, pairs),
            _ => return None,
        };
        Some(Figure { size, shapes, description: self.sentence() })
    }
}

fn chosen_if(is_chosen: bool) -> Look {
    if is_chosen { Look::Chosen } else { Look::Faded }
}

fn aligned(columns: &[[Option<Datum>; 2]]) -> Drawing {
    let line = |side: usize| {
        let chip = |column: &[Option<Datum>; 2]| match &column[side] {
            Some(letter) if column[0] == column[1] => Chip::new(text(letter), Look::Chosen),
            Some(letter) => Chip::new(text(letter), Look::Plain),
            None => Chip::new("–", Look::Faded),
        };
        ("", columns.iter().map(chip).collect())
    };
    lines(&[line(0), line(1)], &[])
}

fn items(sequences: &[Sequence], chosen: &[usize]) -> Drawing {
    let mut rows = Vec::new();
    for sequence in sequences {
        let chip = |(position, item)| Chip::new(text(item), chosen_if(chosen.contains(&position)));
        let chips = sequence.items.iter().take(MOST_WRAPPED).enumerate().map(chip).collect();
        rows.push((if sequences.len() > 1 { sequence.name.as_str() } else { "" }, chips));
    }
    lines(&rows, &[])
}

/// Each thing has its taker's colour, and under it the number of that move.
fn turns(sequence: &Sequence, taken: &[usize]) -> Drawing {
    let (mut chips, mut notes) = (Vec::new(), Vec::new());
    for (position, item) in sequence.items.iter().enumerate() {
        let turn = taken.iter().position(|it| *it == position);
        chips.push(Chip::new(text(item), turn.map_or(Look::Faded, |turn| Look::Taken(turn % 2))));
        notes.push(turn.map_or(String::new(), |turn| format!("#{}", turn + 1)));
    }
    lines(&[("", chips)], &notes)
}

/// One bar for each job, with the time at its two ends.
fn timeline(sequences: &[Sequence], chosen: &[usize]) -> Option<Drawing> {
    const MARGIN: f64 = 28.0;
    let [starts, ends, values] = sequences else { return None };
    let times =
        |sequence: &Sequence| sequence.items.iter().map(Datum::to_f64).collect::<Option<Vec<_>>>();
    let jobs: Vec<(f64, f64)> = times(starts)?.into_iter().zip(times(ends)?).collect();
    let first = jobs.iter().map(|job| job.0).fold(f64::INFINITY, f64::min);
    let last = jobs.iter().map(|job| job.1).fold(f64::NEG_INFINITY, f64::max);
    if !(last - first).is_normal() {
        return None;
    }
    let x = |time: f64| MARGIN + (time - first) / (last - first) * (WIDTH - 2.0 * MARGIN);
    let mut shapes = Vec::new();
    for (position, (start, end)) in jobs.iter().enumerate() {
        let y = (position as f64 + 0.5) * (PITCH - 4.0);
        let centre = Point::new(x(*start).midpoint(x(*end)), y);
        let size = Size::new((x(*end) - x(*start)).max(4.0), PITCH - 8.0);
        let chip = Chip::new(values.text(position), chosen_if(chosen.contains(&position)));
        shapes.extend(chip.shapes(centre, size));
        for (time, side) in [(starts.text(position), -1.0), (ends.text(position), 1.0)] {
            let away = (size.width + row::text_width(&time, SMALL_FONT)) / 2.0 + 4.0;
            let at = centre.moved(side * away, 0.0);
            shapes.push(Text::new(at, time, SMALL_FONT, Role::Muted).into());
        }
    }
    Some((Size::new(WIDTH, jobs.len() as f64 * (PITCH - 4.0)), shapes))
}

/// One bar, cut to scale. If a piece would be too short for its number, they are equal boxes.
fn pieces(sizes: &[i64]) -> Drawing {
    let chips: Vec<Chip> = sizes.iter().map(|size| Chip::new(size, Look::Chosen)).collect();
    let unit = (WIDTH / sizes.iter().map(|size| *size as f64).sum::<f64>()).min(48.0);
    if sizes.iter().any(|size| *size as f64 * unit < row::pitch(&chips)) {
        return lines(&[("", chips)], &[]);
    }
    let mut shapes = Vec::new();
    let mut left = 0.0;
    for (size, chip) in sizes.iter().zip(&chips) {
        let width = *size as f64 * unit;
        shapes.extend(chip.shapes(Point::new(left + width / 2.0, PITCH / 2.0), box_size(width)));
        left += width;
    }
    (Size::new(left, PITCH), shapes)
}

fn path(grid: &[Vec<Datum>], squares: &[(usize, usize)]) -> Drawing {
    const GAP: f64 = 6.0;
    let is_open = |(i, j): &(usize, usize)| grid[*i][*j] == Datum::Int(0);
    let is_maze = squares.iter().all(is_open)
        && grid.iter().flatten().all(|item| matches!(item, Datum::Int(0 | 1)));
    let label = |item: &Datum| match item {
        Datum::Int(0) if is_maze => String::new(),
        _ if is_maze => "×".into(),
        _ => text(item),
    };
    let mut chips = Vec::new();
    for (i, row) in grid.iter().enumerate() {
        for (j, item) in row.iter().enumerate() {
            chips.push(((i, j), Chip::new(label(item), chosen_if(squares.contains(&(i, j))))));
        }
    }
    let pitch = row::pitch(chips.iter().map(|(_, chip)| chip));
    let step = Size::new(pitch + GAP, PITCH + GAP);
    let centre = |(i, j): (usize, usize)| {
        Point::new((j as f64 + 0.5) * step.width, (i as f64 + 0.5) * step.height)
    };
    let points = squares.iter().copied().map(centre).collect();
    let mut shapes = vec![Shape::Line { points, stroke: Stroke::solid(Role::Ahead, 4.0) }];
    shapes.extend(chips.iter().flat_map(|(at, chip)| chip.shapes(centre(*at), box_size(pitch))));
    let columns = grid.iter().map(Vec::len).max().unwrap_or(0);
    (Size::new(columns as f64 * step.width, grid.len() as f64 * step.height), shapes)
}

fn route(stops: &[i64]) -> Drawing {
    const ARROW: f64 = 24.0;
    let chips: Vec<Chip> = stops.iter().map(|stop| Chip::new(stop, Look::Chosen)).collect();
    let pitch = row::pitch(&chips);
    let mut shapes = Vec::new();
    for (position, chip) in chips.iter().enumerate() {
        let left = Point::new(position as f64 * (pitch + ARROW), PITCH / 2.0);
        shapes.extend(chip.shapes(left.moved(pitch / 2.0, 0.0), box_size(pitch)));
        if position > 0 {
            let ends = [left.moved(-ARROW, 0.0), left];
            shapes.extend(Shape::arrow(&ends, Stroke::solid(Role::Path, 2.0)));
        }
    }
    (Size::new(chips.len() as f64 * (pitch + ARROW) - ARROW, PITCH), shapes)
}

fn brackets(factors: &[String]) -> Drawing {
    const LARGE_FONT: f64 = FONT + 4.0;
    let mut rows: Vec<String> = Vec::new();
    for factor in factors {
        match rows.last_mut() {
            Some(row) if row::text_width(&format!("{row} {factor}"), LARGE_FONT) <= WIDTH => {
                *row += &format!(" {factor}");
            }
            _ => rows.push(factor.clone()),
        }
    }
    let width = rows.iter().map(|row| row::text_width(row, LARGE_FONT)).fold(0.0, f64::max);
    let line = |(position, row): (usize, &String)| {
        let at = Point::new(width / 2.0, (position as f64 + 0.5) * PITCH);
        Text::new(at, row, LARGE_FONT, Role::Ink).bold().into()
    };
    (Size::new(width, rows.len() as f64 * PITCH), rows.iter().enumerate().map(line).collect())
}

/// Keys stand in their order, each above its number from the input.
fn tree(sequence: &Sequence, parents: &[Option<usize>]) -> Drawing {
    const LEVEL: f64 = PITCH + 12.0;
    let depth = |key: usize| {
        std::iter::successors(parents[key], |it| parents[*it]).take(parents.len()).count()
    };
    let notes: Vec<String> =
        (0..parents.len()).map(|key| format!("×{}", sequence.text(key))).collect();
    let widths = notes.iter().map(|note| row::text_width(note, SMALL_FONT) + 6.0);
    let pitch = widths.fold(PITCH + 8.0, f64::max);
    let centre = |key: usize| {
        Point::new((key as f64 + 0.5) * pitch, depth(key) as f64 * LEVEL + PITCH / 2.0)
    };
    let bottom = (0..parents.len()).map(depth).max().unwrap_or(0) as f64 * LEVEL + PITCH;
    let edge = |(key, parent): (usize, &Option<usize>)| {
        Some(Shape::segment(centre(key), centre((*parent)?), Stroke::solid(Role::Path, 2.0)))
    };
    let mut shapes: Vec<Shape> = parents.iter().enumerate().filter_map(edge).collect();
    for (key, note) in notes.iter().enumerate() {
        shapes.extend(Chip::new(key, Look::Chosen).shapes(centre(key), box_size(PITCH)));
        let at = Point::new(centre(key).x, bottom + SMALL_FONT);
        shapes.push(Text::new(at, note, SMALL_FONT, Role::Muted).into());
    }
    (Size::new(parents.len() as f64 * pitch, bottom + 2.0 * SMALL_FONT), shapes)
}

fn arcs(sequence: &Sequence, pairs: &[(usize, usize)]) -> Drawing {
    const SEGMENTS: u8 = 24;
    /// An arc's height, as a share of its width.
    const RISE: f64 = 0.3;
    let x = |position: usize| (position as f64 + 0.5) * PITCH;
    let top = pairs.iter().map(|(a, b)| (x(*b) - x(*a)) * RISE).fold(0.0, f64::max) + 2.0;
    let mut shapes = Vec::new();
    for (a, b) in pairs {
        let width = x(*b) - x(*a);
        let point = |step: u8| {
            let angle = PI * f64::from(step) / f64::from(SEGMENTS);
            let across = width * (1.0 - angle.cos()) / 2.0;
            Point::new(x(*a) + across, top + 2.0 - width * RISE * angle.sin())
        };
        let points = (0..=SEGMENTS).map(point).collect();
        shapes.push(Shape::Line { points, stroke: Stroke::solid(Role::Ahead, 2.0) });
    }
    for (position, item) in sequence.items.iter().enumerate() {
        let look = chosen_if(pairs.iter().any(|(a, b)| position == *a || position == *b));
        let centre = Point::new(x(position), top + PITCH / 2.0);
        shapes.extend(Chip::new(text(item), look).shapes(centre, box_size(PITCH)));
    }
    (Size::new(sequence.items.len() as f64 * PITCH, top + PITCH), shapes)
}
