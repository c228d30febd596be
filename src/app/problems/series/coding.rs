//! The match as students code it.

use std::rc::Rc;

use dp::{Cell, Key, Value};
use runner::{Datum, Run};

use super::{Axes, Chances, Solution};
use crate::judge::Mistake;
use crate::problems::common::{Coding, Convention, Degrees, Problem, Translation};
use crate::problems::program::{Instance, library};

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
        Instance::example(library::SERIES.definition())
            .with(0, Datum::Int(self.chances.n() as i64))
            .with(1, Datum::Float(self.chances.p.share()))
            .run()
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

    fn reversed_meaning(&self) -> &'static str {
        match self.axes {
            Axes::Won => "is indexed by games needed rather than games won",
            Axes::Needed => "is indexed by games won rather than games needed",
        }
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
