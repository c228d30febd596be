//! Literals that are not inputs: a table's own start, a counter or a constant.

use dp::Datum;
use itertools::Itertools;

use crate::runtime::Repr;

const TABLE_NAMES: [&str; 5] = ["dp", "memo", "cache", "table", "prev"];

pub fn is_table_name(name: &str) -> bool {
    TABLE_NAMES.iter().any(|it| name.to_lowercase().starts_with(it))
}

/// Whether a literal that is overwritten is still an input: `grid = [[1, 3], [2, 5]]`, but not
/// `ways = [1, 1, 0, 0]`. One that `is_measured` says how long a loop goes on.
pub fn looks_like_data(name: &str, value: &Datum, is_measured: bool) -> bool {
    let is_data = match value {
        Datum::List(_) => leaves(value).iter().unique().count() + usize::from(is_measured) > 2,
        Datum::Int(int) => is_measured && *int > 2 && name.len() + usize::from(name == "n") > 1,
        Datum::Str(text) => text.len() > 2,
        _ => false,
    };
    is_data && !is_table_name(name)
}

fn leaves(value: &Datum) -> Vec<String> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => items.iter().flat_map(leaves).collect(),
        _ => vec![value.repr()],
    }
}

/// A modulus, a stand-in for infinity, the size of a buffer, or what a test expects.
pub fn is_constant(name: &str, value: &Datum) -> bool {
    let is_usual = |word: &str| {
        ["mod", "modulo", "modulus", "inf", "infinity", "eps", "expected"]
            .contains(&&*word.to_lowercase())
    };
    let is_bound = ["MAX", "MIN"].iter().any(|it| name.starts_with(it) || name.ends_with(it));
    let least_constant = if is_bound { 100.0 } else { 9e8 };
    name.split('_').any(is_usual)
        || value.to_f64().is_some_and(|number| number.abs() >= least_constant)
        || *value == Datum::List(Vec::new())
}
