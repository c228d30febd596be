//! Truths about named things, as in CYK: one matrix, whose boxes name the things that hold there.

use dp::Table;
use dp::scene::{Anchor, Places, Point, Rect, Role, Size, Text};

use super::super::Solution;
use super::rounds::Rounds;
use super::{frame, labelled};
use crate::problems::common::Plot;

/// Between two cells of a box, and what a box adds to that.
const SPACE: f64 = 5.0;
const GAP: f64 = 6.0;

/// The room for the labels beside the boxes, and above them.
const EDGE: Size = Size::new(40.0, 38.0);

pub fn plot(rounds: &Rounds, solution: &Solution, room: Size) -> Plot {
    let ([thing, row, column], axes) = (rounds.parameters, &solution.definition().outline.axes);
    let names: Vec<_> =
        rounds.rounds.iter().map(|it| solution.shown_argument(thing, *it)).collect();
    let longest = names.iter().map(|name| name.chars().count()).fold(1, usize::max);
    let (least, side) = (Places::least_tile(longest, 0), rounds.lines.len() as f64);
    // From one box to the next, with so many cells side by side in each.
    let pitch = |across: usize| {
        let down = names.len().div_ceil(across) as f64;
        Size::new(across as f64 * (least.width + SPACE) + GAP, down * (least.height + SPACE) + GAP)
    };
    let spare = |across: &usize| {
        let (width, height) = (room.width - EDGE.width, room.height - EDGE.height);
        (width / pitch(*across).width).min(height / pitch(*across).height) / side
    };
    let across = (1..=names.len()).rev().max_by_key(|it| (spare(it) * 100.0) as u32).unwrap_or(1);
    let scale = spare(&across).clamp(1.0, 2.0);
    let pitch = Size::new(pitch(across).width * scale, pitch(across).height * scale);
    let centre = |row: usize, column: usize| {
        let (x, y) = ((column as f64 + 0.5) * pitch.width, (row as f64 + 0.5) * pitch.height);
        Point::new(EDGE.width + x, EDGE.height + y)
    };

    let mut places = Places {
        size: Size::new(EDGE.width + pitch.width * side, EDGE.height + pitch.height * side),
        tile: Size::new((least.width * scale).floor(), (least.height * scale).floor()),
        ..Places::default()
    };
    let size = Size::new(pitch.width - GAP * scale + 2.0, pitch.height - GAP * scale + 2.0);
    let mut frames = Vec::new();
    for cell in solution.schedule().cells() {
        let [thing, row, column] = rounds.place(solution, cell);
        let rect = Rect { centre: centre(row, column), size, radius: 6.0 };
        let along =
            |place: usize, length: f64| (place as f64 + 0.5) * (length + SPACE) * scale + 1.0;
        let (x, y) = (along(thing % across, least.width), along(thing / across, least.height));
        places.centres.insert(cell, rect.top_left().moved(x, y));
        places.truths.insert(cell, names[thing].clone());
        if !frames.contains(&frame(rect)) {
            frames.push(frame(rect));
        }
    }

    let key = format!("In each box: {}", names.join(", "));
    let quiet = |x, y, words| Text::new(Point::new(x, y), words, 13.0, Role::Muted);
    let key = quiet(2.0, 9.0, key).anchored(Anchor::Start);
    places.size.width = places.size.width.max(key.bounds().size.width + 4.0);
    let description = format!("{}. Those that hold are named.", key.content);
    let mut labels = vec![key.into()];
    for (index, line) in rounds.lines.iter().enumerate() {
        let name = |at: usize| format!("{} = {}", axes[at], solution.shown_argument(at, *line));
        let Point { x, y } = centre(index, index);
        labels.push(quiet(x, EDGE.height - 9.0, name(column)).into());
        labels.push(quiet(EDGE.width - 2.0, y, name(row)).anchored(Anchor::End).into());
    }
    let mut plot = labelled(places, labels, description);
    plot.backdrop.parts[0].shapes.extend(frames);
    plot
}
