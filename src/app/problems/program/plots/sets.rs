//! A parameter that is a set: a layer for each size, and in it each set with its cells.

use std::collections::BTreeMap;

use dp::scene::{Anchor, Places, Point, Rect, Role, Size, Text};
use dp::{Cell, Table};

use super::super::{Definition, Solution};
use super::{frame, labelled};
use crate::problems::common::Plot;

const MOST_CELLS: usize = 100;

/// Between two cells of a set, and around them.
const SPACE: f64 = 6.0;

/// The least gap between two layers, for arrows.
const GAP: f64 = 18.0;

/// One set, by name, with its cells.
type Group = (String, Vec<Cell>);

pub struct Sets {
    /// The parameter that is the set, and the other one if there are two.
    set: usize,
    other: Option<usize>,
    /// Each size with its sets, in the order in which they fill.
    layers: Vec<(u32, Vec<Group>)>,
}

impl Definition {
    /// The first parameter that is shown as a set.
    pub fn set_parameter(&self) -> Option<usize> {
        (0..self.outline.axes.len().min(2)).find(|parameter| self.is_set(*parameter))
    }
}

impl Sets {
    pub fn of(solution: &Solution) -> Option<Self> {
        let (set, schedule) = (solution.definition().set_parameter()?, solution.schedule());
        let parameters = solution.grid().parameters;
        if parameters > 2 || solution.has_labels() || schedule.cell_count() > MOST_CELLS {
            return None;
        }
        let mask = |cell| solution.key(cell).numbers().get(set).copied().filter(|it| *it >= 0);
        let mut cells = schedule.cells();
        let is_shrinking = mask(cells[0])?.count_ones() > mask(solution.goal())?.count_ones();
        cells.sort();
        let mut groups: BTreeMap<(u32, i64), Vec<Cell>> = BTreeMap::new();
        for cell in cells {
            groups.entry((mask(cell)?.count_ones(), mask(cell)?)).or_default().push(cell);
        }
        let mut layers: Vec<(u32, Vec<Group>)> = Vec::new();
        for ((size, mask), cells) in groups {
            if layers.last().is_none_or(|(last, _)| *last != size) {
                layers.push((size, Vec::new()));
            }
            layers.last_mut()?.1.push((solution.shown_argument(set, mask), cells));
        }
        if is_shrinking {
            layers.reverse();
        }
        Some(Self { set, other: (parameters == 2).then(|| 1 - set), layers })
    }

    pub fn plot(&self, solution: &Solution, room: Size, widest: usize) -> Plot {
        let names = &solution.definition().outline.axes;
        let mut places = Places::default();
        for cell in solution.schedule().cells() {
            let argument =
                |at: usize| solution.shown_argument(at, solution.key(cell).numbers()[at]);
            places
                .captions
                .extend(self.other.map(|at| (cell, format!("{}={}", names[at], argument(at)))));
        }
        let least = Places::least_tile(widest, places.longest_caption());
        let font = |scale: f64| (12.0 * scale).floor();
        let name_width =
            |name: &str, scale| (name.chars().count() as f64 * 0.5 + 0.9) * font(scale);
        let breadth = |(name, cells): &Group, scale: f64| {
            name_width(name, scale) + (least.width + SPACE) * scale * cells.len() as f64
        };
        // A phone has no room to say the sizes, which the sets show anyway.
        let band = if room.width >= 500.0 { 52.0 } else { 0.0 };
        let line = |groups: &[Group]| groups.iter().map(|it| breadth(it, 1.0) + SPACE).sum::<f64>();
        let longest = self.layers.iter().map(|(_, groups)| line(groups)).fold(0.0, f64::max);
        let row = least.height + SPACE + GAP;
        let spare =
            (room.width / (band + longest)).min(room.height / (row * self.layers.len() as f64));
        let scale = spare.max(1.0).powf(0.9).min(room.width.max(760.0) / 440.0);
        places.tile = Size::new((least.width * scale).floor(), (least.height * scale).floor());

        // A layer that is too long for the room takes several lines.
        let (band, all) = (band * scale, self.layers.iter().flat_map(|(_, groups)| groups));
        let inner = all.map(|it| breadth(it, scale) + SPACE).fold(room.width - band, f64::max);
        let per_line = |groups: &[Group]| {
            let each = groups.iter().map(|it| breadth(it, scale) + SPACE).fold(1.0, f64::max);
            groups.len().div_ceil(groups.len().div_ceil(((inner / each) as usize).max(1)))
        };
        let lines: usize = self.layers.iter().map(|(_, it)| it.len().div_ceil(per_line(it))).sum();
        let height = places.tile.height + SPACE * scale;
        let pitch = (room.height / lines as f64).min(height * 2.0).max(height + GAP * 0.7);
        places.size = Size::new(band + inner, pitch * lines as f64);

        let (mut frames, mut words, mut y) = (Vec::new(), Vec::new(), pitch / 2.0);
        for (size, groups) in &self.layers {
            if band > 0.0 {
                let title = format!("|{}| = {size}", names[self.set]);
                let title = Text::new(Point::new(4.0, y), title, font(scale), Role::Muted);
                words.push(title.anchored(Anchor::Start).into());
            }
            for line in groups.chunks(per_line(groups)) {
                let taken: f64 = line.iter().map(|group| breadth(group, scale)).sum();
                let between = (inner - taken) / line.len() as f64;
                let mut x = band + between / 2.0;
                for group @ (name, cells) in line {
                    let (width, before) = (breadth(group, scale), name_width(name, scale));
                    let (centre, size) = (Point::new(x + width / 2.0, y), Size::new(width, height));
                    frames.push(frame(Rect { centre, size, radius: 8.0 }));
                    let at = Point::new(x + before / 2.0 + 1.0, y);
                    words.push(Text::new(at, name, font(scale), Role::Ink).bold().into());
                    for (index, cell) in cells.iter().enumerate() {
                        let along = (index as f64 + 0.5) * (least.width + SPACE) * scale;
                        places.centres.insert(*cell, Point::new(x + before + along, y));
                    }
                    x += width + between;
                }
                y += pitch;
            }
        }
        let description = format!("The sets {}, in a layer for each size.", names[self.set]);
        let mut plot = labelled(places, words, description);
        plot.backdrop.parts[0].shapes.extend(frames);
        plot
    }
}
