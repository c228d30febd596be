//! What a program's cells stand for, as far as the shape of its table tells.

use dp::text::abridged;
use dp::{Cell, Datum, Extent, Key, Placement, Schedule};

use super::{Instance, input};
use crate::problems::common::scale::{LONGEST_ITEM, label};

#[derive(Clone)]
pub enum Subject {
    /// The items of an input from the first argument to the second.
    Stretch { items: Vec<String>, separator: &'static str },
    /// A square of an input grid. `squares` are row by row.
    Square { name: String, squares: Vec<Vec<String>> },
    /// Nothing more than the call itself.
    Call,
}

impl Subject {
    /// `goal` is the key of the cell with the answer.
    pub fn of(instance: &Instance, placement: &Placement, goal: &Key) -> Self {
        if !placement.grid.is_even() {
            return Self::Call;
        }
        let extent = placement.extent();
        let is_triangle = !placement.contains(Cell::new(extent.rows - 1, 0));
        let labels = |items: &[Datum]| {
            items.iter().map(|it| label(it, LONGEST_ITEM, instance.dialect())).collect()
        };
        for (input, value) in instance.inputs() {
            let Some(items) = input::items(value) else { continue };
            if input.kind.height() == 2 {
                let row = |row| labels(&input::items(row).unwrap_or_default());
                let squares: Vec<Vec<String>> = items.iter().map(row).collect();
                let size = |row: &Vec<String>| Extent { rows: items.len(), columns: row.len() };
                let starts_at_zero =
                    placement.grid.key(Cell::default()) == Some(Key::whole(&[0, 0]));
                if starts_at_zero && squares.iter().all(|row| size(row) == extent) {
                    return Self::Square { name: input.name.clone(), squares };
                }
            } else if is_triangle && goal.numbers() == [0, items.len() as i64 - 1] {
                let separator = if matches!(value, Datum::Str(_)) { "" } else { " " };
                return Self::Stretch { items: labels(&items), separator };
            }
        }
        Self::Call
    }

    /// The least room in which a caption is of use. `None` for a bare call.
    pub fn least_room(&self) -> Option<usize> {
        let widest = |items: &[String]| items.iter().map(|it| it.chars().count()).max();
        match self {
            Self::Stretch { items, .. } => Some((2 * widest(items)? + 1).max(5)),
            Self::Square { name, squares } => {
                let square = squares.iter().filter_map(|row| widest(row)).max()?;
                // The colon and its space are as wide as one letter.
                Some(name.chars().count() + 1 + square)
            }
            Self::Call => None,
        }
    }

    /// The part of the input that a call is about, in about `room` characters.
    pub fn of_call(&self, key: &Key, room: usize) -> Option<String> {
        let [i, j] = key.leading();
        let place = || usize::try_from(i).ok().zip(usize::try_from(j).ok());
        match self {
            Self::Stretch { .. } if i > j => Some("none".into()),
            Self::Stretch { items, separator } => {
                let (first, last) = place().filter(|(_, last)| *last < items.len())?;
                // Capitals are a third wider than the rest.
                let room =
                    if items[first].starts_with(char::is_uppercase) { room * 3 / 4 } else { room };
                Some(abridged([first, last], |index| items[index].clone(), separator, room))
            }
            Self::Square { name, squares } => {
                let (row, column) = place()?;
                Some(format!("{name}: {}", squares.get(row)?.get(column)?))
            }
            Self::Call => None,
        }
    }
}
