//! The student's table beside the right one, laid out on the same rows and columns.

use std::collections::BTreeSet;

use dp::text::joined;
use runner::python::math_of;
use runner::{Combine, Datum, Explanation, Run, Token};

use super::compare::Key;
use crate::problems::program::Instance;
use crate::problems::program::input::items;
use crate::problems::program::template::shortened;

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

/// "dp(0, 1)".
pub fn call(run: &Run, index: usize) -> String {
    run.call(index).text
}

/// How a cell came about, in symbols and then in numbers: "max(nums[i] + dp(1, 1), …)".
pub fn working(run: &Run, explanation: &Explanation) -> Vec<String> {
    let side = |in_numbers: bool| {
        let formula = |tokens: &[Token], hole: &str| -> String {
            let piece = |token: &Token| match token {
                Token::Text(text) => text.replace('-', "−").replace(" * ", " × "),
                Token::Hole => hole.into(),
                Token::Operand { value, .. } | Token::Read { value, .. } if in_numbers => {
                    let text = shown(value);
                    let needs_brackets = text.starts_with('−') && tokens.len() > 1;
                    if needs_brackets { format!("({text})") } else { text }
                }
                Token::Operand { source, .. } => math_of(source).to_string(),
                Token::Read { entry: cell, .. } => call(run, *cell),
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

/// A call's row, and its column with the column's group first.
fn place(run: &Run, index: usize) -> (i64, (i64, i64)) {
    match (run.program().axes().len(), run.args(index)) {
        (1, [column, ..]) => (0, (0, column)),
        (_, [row, column, group]) => (row, (group, column)),
    }
}

impl Tables {
    /// Shows the student's first `filled` cells. `None` if there are none, or too many to draw.
    pub fn new(
        student: &Run,
        key: Option<&Key>,
        filled: usize,
        focus: Option<usize>,
    ) -> Option<Self> {
        if student.cell_count() == 0 || student.cell_count() > MOST_PLACES {
            return None;
        }
        let runs = [Some(student), key.map(|key| &key.run)].into_iter().flatten();
        let places = runs.flat_map(|run| (0..run.cell_count()).map(|index| place(run, index)));
        let (rows, columns): (BTreeSet<_>, BTreeSet<_>) = places.unzip();
        if rows.len() * columns.len() > MOST_PLACES {
            return None;
        }
        let instance = key.map(|key| &key.instance);
        let layout = Layout { axes: student.program().axes(), instance, rows, columns };
        let reads = focus.map(|focus| student.reads(focus)).unwrap_or_default();
        let own = layout.grid(&|args| {
            let index = student.index_of(args).filter(|index| *index < filled)?;
            Some(Entry {
                text: shown(&student.value(index)),
                is_focus: focus == Some(index),
                is_read: reads.contains(&index),
                differs: key.is_some_and(|key| key.differs(student, index)),
            })
        });
        let right = key.map(|key| {
            layout.grid(&|args| {
                let text = shown(&key.run.value(key.run.index_of(args)?));
                let is_focus = focus.is_some_and(|focus| student.args(focus) == args);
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
    rows: BTreeSet<i64>,
    columns: BTreeSet<(i64, i64)>,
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

    fn grid(&self, entry: &dyn Fn([i64; 3]) -> Option<Entry>) -> Grid {
        let number = |number: i64| shown(&Datum::Int(number));
        let is_one_row = self.axes.len() == 1;
        let along = |axis, at| Heading { argument: number(at), item: self.item(axis, at) };
        let heading = |&(group, column): &(i64, i64)| match self.axes.len() {
            3 => Heading { argument: format!("{},{}", number(column), number(group)), item: None },
            count => along(count - 1, column),
        };
        let row = |&row: &i64| {
            let args = |&(group, column): &(i64, i64)| {
                if is_one_row { [column, 0, 0] } else { [row, column, group] }
            };
            let entries = self.columns.iter().map(|it| entry(args(it)).unwrap_or_default());
            (if is_one_row { Heading::default() } else { along(0, row) }, entries.collect())
        };
        Grid {
            corner: match self.axes {
                [rows, across @ ..] if !is_one_row => format!("{rows} \\ {}", across.join(",")),
                _ => self.axes.concat(),
            },
            columns: self.columns.iter().map(heading).collect(),
            rows: self.rows.iter().map(row).collect(),
        }
    }
}
