//! The game as students code it.

use std::rc::Rc;

use dp::{Cell, Datum, Table, Value};
use num_bigint::BigInt;
use runner::Run;

use super::Solution;
use crate::listing::Written;
use crate::problems::common::{Coding, Convention, Degrees, Problem, Translation};
use crate::problems::program::{Instance, library};

/// The programs under Go deeper.
pub const PROGRAMS: Written = Written {
    python: include_str!("code/program.py.txt"),
    java: include_str!("code/program.java.txt"),
    cpp: include_str!("code/program.cpp.txt"),
    terms: ["left", "right"],
    diagonal: |cell| cell.j - cell.i,
};

/// The library's form of the game, on this row.
pub fn as_program(nums: &[i64]) -> Instance {
    let nums = Datum::List(nums.iter().copied().map(Datum::Int).collect());
    Instance::example(library::GAME.definition()).with(0, nums)
}

impl Coding for Solution {
    fn values(&self, cells: &[Cell]) -> Vec<Value> {
        let patch = self.patch(self.goal(), 0);
        cells.iter().map(|cell| Value::Int(patch.get(*cell).unwrap_or_default())).collect()
    }

    fn recurrence_run(&self) -> Option<Rc<Run>> {
        as_program(&self.nums).run()
    }

    fn conventions(&self) -> Vec<Convention> {
        vec![totals(&self.nums), first_players_leads(self.nums.len())]
    }

    fn relatives(&self) -> Vec<Rc<dyn Problem>> {
        vec![Rc::new(Self::of([3, 9, 1, 2].into()))]
    }

    fn degrees(&self) -> Option<Degrees> {
        Some(Degrees { cells: 2, reads: 0 })
    }
}

fn totals(nums: &[i64]) -> Convention {
    let mut before = vec![0];
    for number in nums {
        before.push(before[before.len() - 1] + i128::from(*number));
    }
    let before: Rc<[i128]> = before.into();
    let sum = move |cell: Cell| before[cell.j + 1] - before[cell.i];
    let same_sum = sum.clone();
    Convention {
        words: "the mover’s totals rather than leads",
        to: on_whole_numbers(move |cell, lead| (sum(cell) + lead) / 2),
        from: on_whole_numbers(move |cell, total| 2 * total - same_sum(cell)),
    }
}

/// As minimax has it: Player 2 minimises the same number.
fn first_players_leads(count: usize) -> Convention {
    let turned = on_whole_numbers(move |cell, lead| {
        let taken = count - (cell.j - cell.i + 1);
        if taken.is_multiple_of(2) { lead } else { -lead }
    });
    Convention {
        words: "Player 1’s leads rather than those of whoever moves",
        to: turned.clone(),
        from: turned,
    }
}

fn on_whole_numbers(change: impl Fn(Cell, i128) -> i128 + 'static) -> Translation {
    Rc::new(move |cell, value| match value {
        Value::Int(number) => BigInt::from(change(cell, i128::from(*number))).into(),
        other => other.clone(),
    })
}
