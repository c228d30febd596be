//! A row that is cut into runs: a string into words, words into lines, or points into segments.

use std::ops::Range;

use dp::scene::{Anchor, Point, Rect, Role, Shape, Size, Stroke};
use dp::text::{counted, joined, signed};
use runner::python::Repr;

use super::Depiction;
use super::look::{BOX, Columns, FONT, Look, NOTE, SMALL_FONT, note, rect, scenery, widest, width};
use super::named::{Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::{Choice, Route};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::{Number, Part};

/// The row, and how the one parameter cuts it.
struct Row {
    sequence: Sequence,
    reach: Reach,
}

impl Row {
    fn new(named: &Named, place: usize) -> Option<Self> {
        let sequence = named.sequence(place).filter(|_| named.parameter_count() == 1)?;
        Some(Self { sequence, reach: named.reach_of_cut(0) })
    }

    fn count(&self) -> usize {
        self.sequence.items.len()
    }

    /// From left to right.
    fn runs<'a>(&self, choices: &'a [Choice]) -> Vec<(Range<usize>, &'a Choice)> {
        let run = |choice: &'a Choice| Some((choice.own_range(self.reach, self.count())?, choice));
        let mut runs: Vec<_> = choices.iter().filter_map(run).collect();
        if let Reach::Prefix(_) = self.reach {
            runs.reverse();
        }
        runs
    }

    fn looks(&self, light: &Spotlight) -> Vec<Look> {
        let mut looks = light.row(self.reach, self.count());
        for (run, choice) in self.runs(light.choices()) {
            looks[run].fill(light.taken_by(choice));
        }
        looks
    }

    fn text(&self, run: Range<usize>, separator: &str) -> String {
        joined(self.sequence.items[run].iter().map(Repr::str), separator)
    }

    fn outcome(&self, route: &Route, separator: &str) -> Outcome {
        Outcome::Runs(
            self.runs(&route.choices)
                .into_iter()
                .map(|(run, _)| self.text(run, separator))
                .collect(),
        )
    }
}

/// Words in boxes, on as many lines as they need in `room`, from `top` down.
fn flowed(words: impl Iterator<Item = (String, Look)>, top: f64, room: f64) -> (Size, Vec<Part>) {
    const LINE: f64 = 27.0;
    let (mut at, mut right, mut parts) = (Point::new(0.0, top + LINE / 2.0), 0.0_f64, Vec::new());
    for (word, look) in words {
        let across = width(&word, FONT) + 8.0;
        if at.x > 0.0 && at.x + across > room {
            at = Point::new(0.0, at.y + LINE);
        }
        parts.push(look.chip(rect(at.moved(across / 2.0 + 1.0, 0.0), across, LINE - 3.0), &word));
        at.x += across + 4.0;
        right = right.max(at.x);
    }
    (Size::new(right, at.y + LINE / 2.0), parts)
}

/// Sets the narrower of two blocks under the middle of the wider.
fn centred(blocks: [(f64, Vec<Part>); 2]) -> (f64, Vec<Part>) {
    let whole = blocks[0].0.max(blocks[1].0);
    let mut all = Vec::new();
    for (across, mut parts) in blocks {
        parts.iter_mut().for_each(|part| part.shift((whole - across) / 2.0, 0.0));
        all.extend(parts);
    }
    (whole, all)
}

pub struct Split {
    letters: Row,
    words: Vec<String>,
}

impl Split {
    pub fn new(named: &Named) -> Option<Self> {
        let words = named.sequence(1)?.items.iter().map(Repr::str).collect();
        Some(Self { letters: Row::new(named, 0)?, words })
    }
}

impl Depiction for Split {
    fn subject(&self) -> String {
        let (letters, words) =
            (counted(self.letters.count(), "letter"), counted(self.words.len(), "word"));
        format!("A string of {letters}, and a list of {words}")
    }

    fn is_legible(&self) -> bool {
        self.letters.count() <= 24
            && self.words.iter().map(|word| word.chars().count() + 1).sum::<usize>() <= 90
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let (looks, runs) = (self.letters.looks(light), self.letters.runs(light.choices()));
        let columns = Columns::new(looks.len(), room.width, 8.0, 44.0);
        let at = |position| Point::new(columns.x(position), BOX / 2.0 + 2.0);
        let mut parts = Vec::new();
        for (run, choice) in &runs {
            let across = run.len() as f64 * columns.pitch - (columns.pitch - columns.side());
            let area = rect(at(run.start).halfway_to(at(run.end - 1)), across, BOX + 2.0);
            parts.push(light.taken_by(choice).chip(area, ""));
        }
        for (position, look) in looks.into_iter().enumerate() {
            let letter = self.letters.sequence.text(position);
            let mut part = match look {
                _ if look.is_taken() => look.part([look.label(at(position), &letter, FONT).into()]),
                _ => look.chip(rect(at(position), columns.side(), BOX + 2.0), &letter),
            };
            if columns.pitch > 18.0 {
                let number = self.letters.reach.numbering(position).map(signed).unwrap_or_default();
                part.shapes
                    .push(note(at(position).moved(0.0, (BOX + NOTE) / 2.0 + 2.0), number).into());
            }
            parts.push(part);
        }
        let word = |word: &String| {
            let uses = runs.iter().filter(|(run, _)| self.letters.text(run.clone(), "") == *word);
            let first = uses.min_by_key(|(_, choice)| choice.place);
            (word.clone(), first.map_or(Look::Plain, |(_, choice)| light.taken_by(choice)))
        };
        let (list, words) = flowed(self.words.iter().map(word), BOX + NOTE + 14.0, room.width);
        let (whole, parts) = centred([(columns.right(), parts), (list.width, words)]);
        (Size::new(whole, list.height), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        Some(self.letters.outcome(route, ""))
    }
}

pub struct Lines {
    words: Row,
    width: usize,
    number: Option<Number>,
}

impl Lines {
    pub fn new(named: &Named) -> Option<Self> {
        Some(Self { words: Row::new(named, 0)?, width: named.count(1)?, number: named.number(1) })
    }

    fn length(&self, run: Range<usize>) -> usize {
        self.words.text(run, " ").chars().count()
    }

    /// As many as filling each in turn takes, and one to spare.
    fn line_count(&self) -> usize {
        let (mut count, mut start) = (2, 0);
        for word in 1..self.words.count() {
            if self.length(start..word + 1) > self.width {
                (count, start) = (count + 1, word);
            }
        }
        count.min(self.words.count()).max(1)
    }
}

impl Depiction for Lines {
    fn subject(&self) -> String {
        format!("{} for lines {} wide", counted(self.words.count(), "word"), self.width)
    }

    fn is_legible(&self) -> bool {
        self.words.count() <= 16
            && self.width <= 40
            && self.length(0..self.words.count()) <= 100
            && self.line_count() <= 9
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const MARGIN: f64 = 64.0;
        let words = self.words.sequence.items.iter().map(Repr::str).zip(self.words.looks(light));
        let (ribbon, words) = flowed(words, 0.0, room.width);
        let (top, runs) = (ribbon.height + 8.0, self.words.runs(light.choices()));
        let usual = ((room.height - top - NOTE) / self.line_count() as f64).clamp(FONT, 26.0);
        let height = usual * self.line_count() as f64;
        let pitch = usual.min(height / runs.len().max(1) as f64);
        let letters = Columns {
            left: MARGIN,
            ..Columns::new(self.width, room.width - 2.0 * MARGIN, 3.0, 20.0)
        };
        let (left, right) = (letters.left, letters.right());
        let font = if letters.pitch.min(pitch - 4.0) < 13.0 { SMALL_FONT } else { FONT };

        let page = rect(
            Point::new(left.midpoint(right), top + height / 2.0),
            right - left + 4.0,
            height + 2.0,
        );
        let mut parts = vec![Look::Outside.chip(page, "")];
        for (line, (run, choice)) in runs.into_iter().enumerate() {
            let (y, look) = (top + (line as f64 + 0.5) * pitch, light.taken_by(choice));
            let is_last = run.end == self.words.count();
            let text: Vec<char> = self.words.text(run, " ").chars().take(self.width).collect();
            let used = text.len() as f64 * letters.pitch;
            let mut part = look.chip(rect(Point::new(left + used / 2.0, y), used, pitch - 3.0), "");
            for (place, letter) in text.iter().enumerate() {
                part.shapes.push(
                    look.label(Point::new(letters.x(place), y), &letter.to_string(), font).into(),
                );
            }
            let unused = if is_last {
                "last line".into()
            } else {
                format!("{} unused", self.width - text.len())
            };
            part.shapes
                .push(note(Point::new(right + 7.0, y), unused).anchored(Anchor::Start).into());
            parts.push(part);
        }
        let area = rect(
            Point::new(left.midpoint(right), top + height + NOTE / 2.0 + 2.0),
            MARGIN,
            NOTE + 2.0,
        );
        let measure = scenery([note(area.centre, format!("width {}", self.width)).into()]);
        parts.push(measure.editing(area, "The width of a line".into(), self.number.clone()));
        let (whole, parts) = centred([(ribbon.width, words), (right + MARGIN + 6.0, parts)]);
        (Size::new(whole, top + height + NOTE + 3.0), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        Some(self.words.outcome(route, " "))
    }
}

pub struct Points {
    row: Row,
    labels: Sequence,
    xs: Vec<f64>,
    ys: Vec<f64>,
}

impl Points {
    pub fn new(named: &Named) -> Option<Self> {
        let (labels, row) = (named.sequence(0)?, Row::new(named, 1)?);
        let (xs, ys) = (labels.magnitudes()?, row.sequence.magnitudes()?);
        (xs.len() == ys.len()).then_some(Self { row, labels, xs, ys })
    }

    /// The height at `x` of the line of least squares through `run`.
    fn fitted(&self, run: &Range<usize>, x: f64) -> f64 {
        let mean = |values: &[f64]| values[run.clone()].iter().sum::<f64>() / run.len() as f64;
        let (mean_x, mean_y) = (mean(&self.xs), mean(&self.ys));
        let moment = |values: &[f64], mean: f64| {
            run.clone().map(|at| (self.xs[at] - mean_x) * (values[at] - mean)).sum::<f64>()
        };
        let spread = moment(&self.xs, mean_x);
        if spread == 0.0 {
            mean_y
        } else {
            mean_y + moment(&self.ys, mean_y) / spread * (x - mean_x)
        }
    }
}

/// Maps `values` onto a length, and gives the length of one unit too.
fn scale(values: &[f64], length: f64) -> (impl Fn(f64) -> f64 + use<>, f64) {
    let low = values.iter().copied().reduce(f64::min).unwrap_or(0.0);
    let unit = length / (values.iter().copied().fold(low, f64::max) - low).max(1.0);
    (move |value| (value - low) * unit, unit)
}

impl Depiction for Points {
    fn subject(&self) -> String {
        format!("A chart of {}", counted(self.xs.len(), "point"))
    }

    fn is_legible(&self) -> bool {
        self.xs.len() <= 20
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const DOT: f64 = 20.0;
        let margin = widest(
            (0..self.xs.len()).flat_map(|at| [self.labels.text(at), self.row.sequence.text(at)]),
            SMALL_FONT,
        ) / 2.0
            + 18.0;
        let size = Size::new(room.width.clamp(200.0, 520.0), room.height.clamp(110.0, 240.0));
        let ground = size.height - NOTE;
        let (across, _) = scale(&self.xs, size.width - 2.0 * margin);
        let (up, unit) = scale(&self.ys, ground - 40.0);
        let at = |x, y| Point::new(margin + across(x), (ground - 20.0 - up(y)).clamp(2.0, ground));

        let axis = Shape::segment(
            Point::new(0.0, ground),
            Point::new(size.width, ground),
            Stroke::solid(Role::Faint, 1.0),
        );
        let mut parts = vec![scenery([axis])];
        for (run, choice) in self.row.runs(light.choices()) {
            let (look, on_line) = (light.taken_by(choice), |x| at(x, self.fitted(&run, x)));
            let errors = run.clone().map(|it| {
                Shape::segment(
                    at(self.xs[it], self.ys[it]),
                    on_line(self.xs[it]),
                    Stroke::dashed(light.role, 1.2),
                )
            });
            let line = Shape::segment(
                on_line(self.xs[run.start]),
                on_line(self.xs[run.end - 1]),
                look.line(),
            );
            parts.push(look.part(errors.chain([line])));
        }
        let mut taken = f64::NEG_INFINITY;
        for (position, look) in self.row.looks(light).into_iter().enumerate() {
            let centre = at(self.xs[position], self.ys[position]);
            let height = self.row.sequence.text(position);
            let dot =
                Rect::round(centre, Size::new((width(&height, SMALL_FONT) + 6.0).max(DOT), DOT));
            let mut part = look.opaque_chip(dot, &height);
            let label = self.labels.text(position);
            if centre.x - width(&label, SMALL_FONT) / 2.0 > taken {
                taken = centre.x + width(&label, SMALL_FONT) / 2.0 + 3.0;
                part.shapes.push(note(Point::new(centre.x, ground + NOTE / 2.0), label).into());
            }
            let name = format!("Height of point {}", position + 1);
            let part =
                part.editing(rect(centre, 26.0, 30.0), name, self.row.sequence.number(position));
            parts.push(part.dragged_by(Point::new(0.0, -unit)));
        }
        (size, parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let runs = self.row.runs(&route.choices).into_iter();
        Some(Outcome::Segments(runs.map(|(run, _)| (run.start + 1, run.end)).collect()))
    }
}
