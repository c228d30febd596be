//! All that someone needs, besides the recurrence, to work a program's table out by hand.

use dp::text::{joined, words};
use dp::{Datum, Dialect};
use runner::Outline;

use super::{Instance, Solution, input};
use crate::problems::common::StatedInput;

impl Instance {
    /// Its inputs, as they were typed.
    pub fn stated(&self) -> impl Iterator<Item = StatedInput> {
        self.inputs().map(|(input, value)| StatedInput {
            name: input.name.clone(),
            description: input.description.clone(),
            text: input.to_field(value),
            grid: grid(value, self.dialect()),
            is_prepared: false,
        })
    }
}

/// The program's inputs, then the values that it prepares from them for its recurrence.
pub fn inputs(solution: &Solution) -> Vec<StatedInput> {
    let typed = solution.instance.stated();
    let names = &solution.definition().outline.surroundings.names;
    typed.chain(names.iter().filter_map(|name| prepared(solution, name))).collect()
}

/// The code of each function that the recurrence calls, but for those that a symbol stands for.
pub fn helpers(outline: &Outline) -> Vec<String> {
    let mut hidden = joined(outline.symbols.0.iter().map(|symbol| &symbol.code), " ");
    let mut helpers = outline.surroundings.helpers.clone();
    // A helper comes after one that calls it.
    helpers.retain(|code| {
        let name = words(code).skip_while(|word| *word != "def").nth(1);
        let is_hidden = words(&hidden).any(|word| Some(word) == name);
        hidden.extend(is_hidden.then(|| format!(" {code}")));
        !is_hidden
    });
    helpers
}

/// `None` for an input that is read as it was typed, and for a name that is no data.
fn prepared(solution: &Solution, name: &str) -> Option<StatedInput> {
    let value = solution.run.evaluate(name, None)?;
    let typed = solution.instance.value(name);
    let dialect = solution.instance.dialect();
    let grid = grid(&value, dialect);
    let text = match &value {
        Datum::Other(text) if !text.contains('{') => return None,
        Datum::List(items) if !items.is_empty() && grid.is_none() => {
            joined(items.iter().map(dialect.printed), ", ")
        }
        _ => (dialect.printed)(&value),
    };
    if typed == Some(&value) || text == name {
        return None;
    }
    let description = match typed {
        Some(_) => "As the program changes it, before the table is filled",
        None => "Worked out from the inputs",
    };
    let (name, description) = (name.into(), Some(description.into()));
    Some(StatedInput { name, description, text, grid, is_prepared: true })
}

/// The rows of a list of lists.
fn grid(value: &Datum, dialect: &Dialect) -> Option<Vec<Vec<String>>> {
    let row = |row: &Datum| match row {
        Datum::List(items) => Some(items.iter().map(dialect.printed).collect()),
        _ => None,
    };
    input::items(value).filter(|rows| !rows.is_empty())?.iter().map(row).collect()
}
