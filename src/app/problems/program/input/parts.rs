//! Takes an input's value apart, and puts it together again.

use dp::Datum;
use runner::python::Repr;

/// The items of a list or tuple, or the letters of a string.
pub fn items(value: &Datum) -> Option<Vec<Datum>> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => Some(items.clone()),
        Datum::Str(text) => Some(letters(text)),
        _ => None,
    }
}

pub fn letters(text: &str) -> Vec<Datum> {
    text.chars().map(|letter| Datum::Str(letter.into())).collect()
}

pub fn length(value: &Datum) -> Option<usize> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => Some(items.len()),
        Datum::Str(text) => Some(text.chars().count()),
        _ => None,
    }
}

/// Everything in `value` that is not a list or a tuple, at any depth.
pub fn leaves(value: &Datum) -> Vec<&Datum> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => items.iter().flat_map(leaves).collect(),
        _ => vec![value],
    }
}

/// The leaves that are whole numbers.
pub fn numbers(value: &Datum) -> Vec<i64> {
    let number = |leaf: &Datum| if let Datum::Int(number) = leaf { Some(*number) } else { None };
    leaves(value).into_iter().filter_map(number).collect()
}

/// `items` as the kind of sequence that `own` is.
pub fn holding(own: &Datum, items: impl IntoIterator<Item = Datum>) -> Datum {
    let items = items.into_iter();
    match own {
        Datum::Str(_) => Datum::Str(items.map(|item| item.str()).collect()),
        Datum::Tuple(_) => Datum::Tuple(items.collect()),
        _ => Datum::List(items.collect()),
    }
}

/// What `value` holds at `path`, which has an index for each depth.
pub fn part<'a>(value: &'a Datum, path: &[usize]) -> Option<&'a Datum> {
    match (value, path) {
        (_, []) => Some(value),
        (Datum::List(items) | Datum::Tuple(items), [index, rest @ ..]) => {
            part(items.get(*index)?, rest)
        }
        _ => None,
    }
}

/// Does nothing if `value` has no such part.
pub fn replace(value: &mut Datum, path: &[usize], new: Datum) {
    match (value, path) {
        (value, []) => *value = new,
        (Datum::List(items) | Datum::Tuple(items), [index, rest @ ..]) if *index < items.len() => {
            replace(&mut items[*index], rest, new);
        }
        _ => {}
    }
}
