//! The keys of a set of sheets as CSV, for a marker's spreadsheet or script.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;

use super::Sheet;
use crate::export::csv;

/// What one sheet has for some of the columns: each one's name and text, in order.
type Columns = Vec<(String, String)>;

/// One record for each sheet: its answers, then every cell in the fill order. If any cell is a
/// fraction, they all follow again, exactly. A sheet that lacks a question or a cell has a blank.
pub fn keys(sheets: &[Sheet]) -> String {
    let (mut answers, mut values, mut exact_values) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_fractions = false;
    for sheet in sheets {
        answers.push(answers_of(sheet));
        let cells = sheet.problem.schedule().cells();
        let (mut computable, mut exact) = (Columns::new(), Columns::new());
        for (cell, content) in cells.iter().zip(sheet.problem.contents(&cells)) {
            let name = sheet.problem.name(*cell);
            has_fractions |= csv::is_fraction(&content.value);
            exact.push((format!("{name} exactly"), content.machine.clone()));
            computable.push((name, csv::computable(&content.value)));
        }
        values.push(computable);
        exact_values.push(exact);
    }

    let mut records = vec![Vec::new(); sheets.len() + 1];
    add_columns(&mut records, answers);
    add_columns(&mut records, values);
    if has_fractions {
        add_columns(&mut records, exact_values);
    }
    csv::file(records)
}

fn answers_of(sheet: &Sheet) -> Columns {
    let (number, seed) = match sheet.variant {
        Some((number, seed)) => (number, seed.to_string()),
        None => (1, String::new()),
    };
    let mut fields = vec![
        ("variant".into(), number.to_string()),
        ("seed".into(), seed),
        ("problem".into(), ascii_signs(&sheet.problem.givens().full_title())),
    ];
    fields.extend(sheet.tasks.iter().map(|task| (task.topic.into(), ascii_signs(&task.answer))));
    fields
}

/// Adds a column for each name that any sheet has, in the order of the sheet that has most.
/// The first of `records` is the head.
fn add_columns(records: &mut [Vec<String>], sheets: Vec<Columns>) {
    let fullest_first = sheets.iter().sorted_by_key(|fields| Reverse(fields.len()));
    let names = fullest_first.flatten().map(|(name, _)| name).unique().cloned().collect_vec();

    for (record, fields) in records[1..].iter_mut().zip(sheets) {
        let mut texts = BTreeMap::from_iter(fields);
        record.extend(names.iter().map(|name| texts.remove(name).unwrap_or_default()));
    }
    records[0].extend(names);
}

/// For a marker's script, which expects a hyphen before a negative number.
fn ascii_signs(text: &str) -> String {
    text.replace('−', "-").replace('≈', "~")
}
