//! A row that is split in two again and again: matrices to multiply, or words to parse.

use dp::Key;
use dp::scene::{Point, Rect, Shape, Size};
use dp::text::counted;
use itertools::Itertools;

use super::Depiction;
use super::look::{
    self, BOX, Columns, FONT, Look, NOTE, SMALL_FONT, headroom, note, rect, scenery, widest,
};
use super::named::{Named, Sequence};
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

const MOST_LEAVES: usize = 10;

/// The longest side of a matrix.
const MATRIX: f64 = 40.0;

/// Room for a “×”.
const TIMES: f64 = 12.0;

pub struct Nesting {
    leaves: Vec<String>,
    /// The first leaf's number in the recurrence.
    first: i64,
    /// The sizes along a chain of matrices.
    sizes: Option<Sequence>,
    /// The names of the third parameter, in a parse.
    symbols: Option<Sequence>,
}

impl Nesting {
    pub fn new(named: &Named) -> Option<Self> {
        if named.kind == "parse" {
            let leaves = named.sequence(0)?.items.iter().map(look::text).collect();
            let symbols = Some(named.sequence(1)?);
            return (named.parameter_count() == 3).then_some(Self {
                leaves,
                first: 0,
                sizes: None,
                symbols,
            });
        }
        let (letter, grid) = (look::text(&named.value(0)?), named.solution.grid());
        let first = *grid.rows.first().filter(|_| named.parameter_count() == 2)?;
        let leaves = grid.rows.iter().map(|number| format!("{letter}{number}")).collect_vec();
        let sizes = named.sequence(1).filter(|it| it.items.len() == leaves.len() + 1);
        Some(Self { leaves, first, sizes, symbols: None })
    }

    /// The first and last leaf.
    fn span(&self, key: &Key) -> Option<[usize; 2]> {
        let leaf = |number: i64| usize::try_from(number.checked_sub(self.first)?).ok();
        let [i, j] = key.leading().map(|it| leaf(it).filter(|it| *it < self.leaves.len()));
        Some([i?, j?]).filter(|[i, j]| i <= j)
    }

    fn symbol(&self, key: &Key) -> Option<String> {
        Some(self.symbols.as_ref()?.text(usize::try_from(key.leading::<3>()[2]).ok()?))
    }

    /// The tree of the splits. A node stands higher the more leaves it spans.
    fn tree(&self, light: &Spotlight, columns: Columns, top: f64) -> Vec<Part> {
        const NODE: f64 = 20.0;
        let lowest = if self.symbols.is_some() { top - NODE / 2.0 - 4.0 } else { top };
        let level = (lowest - NODE / 2.0 - 1.0) / (self.leaves.len().max(2) - 1) as f64;
        let centre = |key| {
            let [i, j] = self.span(key)?;
            Some(Point::new(columns.x(i).midpoint(columns.x(j)), lowest - (j - i) as f64 * level))
        };
        let node = |key, look: Look| {
            let is_product = self.span(key).is_some_and(|[i, j]| i < j);
            let label = self.symbol(key).or(is_product.then(|| "×".into()))?;
            let area = rect(centre(key)?, (look::width(&label, FONT) + 6.0).max(NODE), NODE);
            Some(look.opaque_chip(area, &label))
        };
        let (mut parts, mut nodes) = (Vec::new(), Vec::new());
        nodes.extend(
            light
                .key
                .iter()
                .filter(|_| self.symbols.is_some())
                .filter_map(|key| node(key, Look::Within)),
        );
        for choice in light.choices() {
            let look = light.taken_by(choice);
            for (_, source) in &choice.sources {
                let Some((from, to)) = centre(&choice.key).zip(centre(source)) else { continue };
                parts.push(look.part([Shape::segment(from, to, look.line())]));
                nodes.extend(node(source, Look::Within));
            }
            nodes.extend(node(&choice.key, look));
        }
        parts.extend(nodes);
        parts
    }
}

impl Depiction for Nesting {
    fn subject(&self) -> String {
        let noun = if self.symbols.is_some() { "word" } else { "factor" };
        format!("A row of {}", counted(self.leaves.len(), noun))
    }

    fn is_legible(&self) -> bool {
        self.leaves.len() <= MOST_LEAVES
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let sizes = self.sizes.iter().flat_map(|it| it.items.iter().map(look::text));
        let label = widest(self.leaves.iter().cloned(), SMALL_FONT).max(
            self.sizes.as_ref().map_or(0.0, |_| (2.0 * widest(sizes, FONT) + TIMES).max(MATRIX)),
        );
        let columns = Columns::new(self.leaves.len(), room.width, label, 96.0);
        let row = if self.sizes.is_some() { MATRIX + NOTE + 6.0 } else { BOX };
        let top = headroom(room, row, 34.0 * self.leaves.len() as f64);
        let span = light.key.as_ref().and_then(|key| self.span(key));

        let mut parts = self.tree(light, columns, top);
        for (position, leaf) in self.leaves.iter().enumerate() {
            let look = light.look(span.is_some_and(|[i, j]| (i..=j).contains(&position)));
            let at = Point::new(columns.x(position), top);
            match &self.sizes {
                Some(sizes) => parts.extend(matrix(sizes, position, leaf, at, look)),
                None => parts.push(
                    look.chip(rect(at.moved(0.0, BOX / 2.0), columns.side(), BOX - 2.0), leaf),
                ),
            }
        }
        (Size::new(columns.right(), top + row), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let [first, last] = self.span(&route.choices.first()?.key)?;
        let mut leaves = self.leaves.clone();
        for choice in route.choices.iter().rev() {
            let [i, j] = self.span(&choice.key)?;
            let (open, close) = match self.symbol(&choice.key) {
                Some(symbol) => (format!("[{symbol} "), ']'),
                None if i < j && choice.place > 0 => ("(".into(), ')'),
                None => continue,
            };
            leaves[i].insert_str(0, &open);
            leaves[j].push(close);
        }
        let leaves = leaves[first..=last].to_vec();
        Some(if self.symbols.is_some() {
            Outcome::Parse(leaves)
        } else {
            Outcome::Brackets(leaves)
        })
    }
}

/// A matrix in its own shape, which hangs from `top`, above its rows and columns.
fn matrix(sizes: &Sequence, position: usize, name: &str, top: Point, look: Look) -> Vec<Part> {
    const LEAST: f64 = 22.0;
    let all = sizes.magnitudes().unwrap_or_default();
    let largest = all.iter().copied().fold(1.0, f64::max);
    let side =
        |at: usize| LEAST + (MATRIX - LEAST) * all.get(at).map_or(0.0, |it| it.max(0.0) / largest);
    let body = rect(top.moved(0.0, side(position) / 2.0), side(position + 1), side(position));
    let times = top.moved(0.0, MATRIX + 3.0 + NOTE / 2.0);
    let mut parts =
        vec![look.chip(Rect { radius: 2.0, ..body }, name), scenery([note(times, "×").into()])];
    for (at, direction) in [(position, -1.0), (position + 1, 1.0)] {
        let across = look::width(&sizes.text(at), FONT) + TIMES;
        let area = rect(times.moved(direction * across / 2.0, 0.0), across, NOTE + 6.0);
        // Neighbours share a size, and one handle changes it for both.
        let number = sizes.number(at).filter(|_| at == position || at + 1 == sizes.items.len());
        let size = scenery([look.text(area.centre, sizes.text(at), FONT).into()]);
        parts.push(size.editing(area, format!("Item {at} of {}", sizes.name), number));
    }
    parts
}
