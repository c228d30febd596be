//! The match as students code it.

use std::rc::Rc;

use dp::{Cell, Datum, Key, Value};
use runner::Run;

use super::{Axes, Chances, Solution};
use crate::judge::Mistake;
use crate::listing::Written;
use crate::problems::common::{Coding, Convention, Degrees, Problem, Translation};
use crate::problems::program::{Instance, library};

/// The programs under Go deeper.
pub const PROGRAMS: Written = Written {
    python: include_str!("code/program.py.txt"),
    java: include_str!("code/program.java.txt"),
    cpp: include_str!("code/program.cpp.txt"),
    terms: ["win", "loss"],
    diagonal: |cell| cell.i + cell.j,
};

/// The library's form of the match, to `n` wins.
pub fn as_program(n: usize, p: Datum) -> Instance {
    Instance::example(library::SERIES.definition()).with(0, Datum::Int(n as i64)).with(1, p)
}

impl Coding for Solution {
    fn parameters(&self) -> Vec<String> {
        match self.axes {
            Axes::Won => vec!["i".into(), "j".into()],
            Axes::Needed => vec!["a".into(), "b".into()],
        }
    }

    fn indices(&self, cell: Cell) -> Key {
        let [first, second] = self.counts(cell);
        Key::whole(&[first as i64, second as i64])
    }

    fn recurrence_run(&self) -> Option<Rc<Run>> {
        as_program(self.chances.n(), Datum::Float(self.chances.p.share())).run()
    }

    fn conventions(&self) -> Vec<Convention> {
        vec![
            Convention {
                words: "B’s chances rather than A’s",
                to: on_numbers(|chance| 1.0 - chance),
                from: on_numbers(|chance| 1.0 - chance),
            },
            Convention {
                words: "percentages",
                to: on_numbers(|chance| chance * 100.0),
                from: on_numbers(|percentage| percentage / 100.0),
            },
        ]
    }

    fn mix_up(&self) -> Option<(Mistake, Rc<dyn Problem>)> {
        let chances = Rc::new(Chances::new(self.chances.n(), self.chances.p.opposite()));
        Some((Mistake::SWAPPED_CHANCES, Rc::new(Self { chances, ..self.clone() })))
    }

    fn relatives(&self) -> Vec<Rc<dyn Problem>> {
        let chances = Rc::new(Chances::new(3, self.chances.p));
        vec![Rc::new(Self { chances, score: Cell::default(), ..self.clone() })]
    }

    fn degrees(&self) -> Option<Degrees> {
        Some(Degrees { cells: 2, reads: 0 })
    }
}

fn on_numbers(change: fn(f64) -> f64) -> Translation {
    Rc::new(move |_, value| match value.magnitude() {
        Some(number) => Value::Float(change(number)),
        None => value.clone(),
    })
}
