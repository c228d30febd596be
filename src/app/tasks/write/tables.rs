//! The student's table beside the right one, laid out on the same rows and columns.

use dp::text::{joined, shortened};
use dp::{Combine, Explanation, Fragment, Recording};
use runner::python::Repr;
use runner::python::math_of;
use runner::{Datum, Run};

use super::compare::Key;
use crate::problems::program::Instance;
use crate::problems::program::input::items;

/// Larger tables are not drawn.
const MOST_PLACES: usize = 400;

/// A sentence spells out no more terms than this.
const MOST_TERMS: usize = 4;

/// One place of a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    /// Empty where there is no cell, or none yet.
    pub text: String,
    pub is_focus: bool,
    /// Whether the cell in focus reads it.
    pub is_read: bool,
    pub differs: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Heading {
    pub argument: String,
    /// The input's item that goes with it, such as a coin or a letter.
    pub item: Option<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// The parameters, rows first: "i \ j".
    pub corner: String,
    pub columns: Vec<Heading>,
    /// Each with its heading, which is empty in a table of one row.
    pub rows: Vec<(Heading, Vec<Entry>)>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Tables {
    pub own: Grid,
    /// `None` if the student chose the subproblem.
    pub right: Option<Grid>,
}

/// A value as a table or a sentence shows it.
pub fn shown(value: &Datum) -> String {
    let text = match value {
        Datum::Float(float) if float.is_infinite() => value.str().replace("inf", "∞"),
        Datum::Float(float) if value.str().len() > 8 && (1e-4..1e4).contains(&float.abs()) => {
            format!("≈{float:.4}")
        }
        Datum::Str(_) => return shortened(&value.repr(), 24),
        _ => value.str(),
    };
    shortened(&text, 24).replace('-', "−")
}

/// How a cell came about, in symbols and then in numbers: "max(nums[i] + dp(1, 1), …)".
pub fn working(run: &Run, explanation: &Explanation) -> Vec<String> {
    let side = |in_numbers: bool| {
        let formula = |tokens: &[Fragment], hole: &str| -> String {
            let piece = |token: &Fragment| match token {
                Fragment::Text(text) => text.replace('-', "−").replace(" * ", " × "),
                Fragment::Hole => hole.into(),
                Fragment::Operand { value, .. } | Fragment::Read { value, .. } if in_numbers => {
                    let text = shown(value);
                    let needs_brackets = text.starts_with('−') && tokens.len() > 1;
                    if needs_brackets { format!("({text})") } else { text }
                }
                Fragment::Operand { source, .. } => math_of(source).to_string(),
                Fragment::Read { entry, .. } => run.name(*entry),
            };
            tokens.iter().map(piece).collect()
        };
        let terms = explanation.terms.iter().take(MOST_TERMS).map(|it| formula(&it.formula, ""));
        let terms = terms.chain((explanation.terms.len() > MOST_TERMS).then(|| "…".into()));
        let combined = match explanation.combine {
            Combine::Max => format!("max({})", joined(terms, ", ")),
            Combine::Min => format!("min({})", joined(terms, ", ")),
            Combine::Any => joined(terms, " or "),
            Combine::All => joined(terms, " and "),
            Combine::Sum | Combine::Base | Combine::Single => joined(terms, " + "),
        };
        explanation.outer.as_ref().map_or(combined.clone(), |outer| formula(outer, &combined))
    };
    let mut sides = vec![side(false), side(true), shown(&explanation.value)];
    sides.dedup();
    sides
}

impl Tables {
    /// Shows the student's first `filled` cells. `None` if there are none, or too many to draw.
    pub fn new(
        student: &Run,
        key: Option<&Key>,
        filled: usize,
        focus: Option<usize>,
    ) -> Option<Self> {
        if student.entry_count() == 0 || student.entry_count() > MOST_PLACES {
            return None;
        }
        let runs = [Some(student), key.map(|key| &key.run)].into_iter().flatten();
        let keys = runs.flat_map(|run| (0..run.entry_count()).map(|entry| run.key(entry)));
        let places = dp::Grid::holding(student.program.table.axes.len(), keys);
        if places.rows.len() * places.columns.len() > MOST_PLACES {
            return None;
        }
        let instance = key.map(|key| &key.instance);
        let layout = Layout { axes: &student.program.table.axes, instance, places };
        let reads = focus.and_then(|focus| student.reads(focus)).unwrap_or_default();
        let own = layout.grid(&|args| {
            let index = student.entry(args).filter(|index| *index < filled)?;
            Some(Entry {
                text: shown(&student.value(index)),
                is_focus: focus == Some(index),
                is_read: reads.contains(&index),
                differs: key.is_some_and(|key| key.differs(student, index)),
            })
        });
        let right = key.map(|key| {
            layout.grid(&|args| {
                let text = shown(&key.run.value(key.run.entry(args)?));
                let is_focus = focus.is_some_and(|focus| student.key(focus) == *args);
                Some(Entry { text, is_focus, ..Entry::default() })
            })
        });
        Some(Self { own, right })
    }
}

struct Layout<'a> {
    axes: &'a [String],
    /// `None` if the axes are the student's own.
    instance: Option<&'a Instance>,
    places: dp::Grid,
}

impl Layout<'_> {
    fn item(&self, axis: usize, argument: i64) -> Option<String> {
        let instance = self.instance?;
        let indexed = instance.definition.outline.headings.get(axis)?.first()?;
        let position = usize::try_from(argument + indexed.offset).ok()?;
        match items(instance.value(&indexed.sequence)?)?.get(position)? {
            Datum::List(_) | Datum::Tuple(_) => None,
            Datum::Str(text) => Some(shortened(text, 8)),
            number => Some(shown(number)),
        }
    }

    fn grid(&self, entry: &dyn Fn(&dp::Key) -> Option<Entry>) -> Grid {
        let number = |number: i64| shown(&Datum::Int(number));
        let is_one_row = self.axes.len() == 1;
        let along = |axis, at| Heading { argument: number(at), item: self.item(axis, at) };
        let heading = |&(group, column): &(i64, i64)| match self.axes.len() {
            3 => Heading { argument: format!("{},{}", number(column), number(group)), item: None },
            count => along(count - 1, column),
        };
        let row = |(i, &row): (usize, &i64)| {
            let keys =
                (0..self.places.columns.len()).filter_map(|j| self.places.key(dp::Cell::new(i, j)));
            let entries = keys.map(|key| entry(&key).unwrap_or_default());
            (if is_one_row { Heading::default() } else { along(0, row) }, entries.collect())
        };
        Grid {
            corner: match self.axes {
                [rows, across @ ..] if !is_one_row => format!("{rows} \\ {}", across.join(",")),
                _ => self.axes.concat(),
            },
            columns: self.places.columns.iter().map(heading).collect(),
            rows: self.places.rows.iter().enumerate().map(row).collect(),
        }
    }
}
