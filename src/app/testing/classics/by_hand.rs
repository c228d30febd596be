//! Three classics, written straight against the core's traits. No shared code knows of them.

use std::collections::BTreeMap;
use std::rc::Rc;

use dp::scene::{Axis, AxisName, CellContent, Heat, Raster, Stride, TableStyle, Tick};
use dp::text::Prose;
use dp::{
    Cell, Combine, Derivation, Extent, Fate, Formula, Schedule, Table, Term, Token, Value, Window,
};
use runner::python::math_of;

use crate::judge::{Letters, Slip};
use crate::problems::common::plan::Plan;
use crate::problems::common::{Coaching, Coding, Labels, Legend, Marking, Picture, Wording};

/// An option of a minimum: its label, what it costs, and the cells whose values it adds to that.
type Choice = (String, i64, Vec<Cell>);

/// A table in which every cell is a base case or the cheapest of its choices.
pub struct Cheapest {
    stage_name: &'static str,
    stages: Vec<Vec<Cell>>,
    places: BTreeMap<Cell, (usize, usize)>,
    values: BTreeMap<Cell, i64>,
    choices: Box<dyn Fn(Cell) -> Vec<Choice>>,
    /// The letters along the rows and along the columns, from index 1.
    words: Option<[Vec<char>; 2]>,
}

/// Rectangular, row by row, with three terms.
pub fn edit_distance(a: &str, b: &str) -> Cheapest {
    let [a, b]: [Vec<char>; 2] = [a, b].map(|word| word.chars().collect());
    let row = |i| (0..=b.len()).map(|j| Cell::new(i, j)).collect();
    let rows = (0..=a.len()).map(row).collect();
    let words = Some([a.clone(), b.clone()]);
    let choices = move |Cell { i, j }| match i.min(j) {
        0 => Vec::new(),
        _ => vec![
            ("Delete".into(), 1, vec![Cell::new(i - 1, j)]),
            ("Insert".into(), 1, vec![Cell::new(i, j - 1)]),
            ("Match".into(), i64::from(a[i - 1] != b[j - 1]), vec![Cell::new(i - 1, j - 1)]),
        ],
    };
    Cheapest { words, ..Cheapest::new("Row", rows, |cell| (cell.i + cell.j) as i64, choices) }
}

/// Triangular, by diagonals, with a term for each split and two distant reads in each term.
pub fn matrix_chain(dims: &'static [i64]) -> Cheapest {
    let n = dims.len() - 1;
    let diagonal = |length| (0..n - length).map(|i| Cell::new(i, i + length)).collect();
    let choices = |Cell { i, j }| {
        let split = |k: usize| {
            let halves = vec![Cell::new(i, k), Cell::new(k + 1, j)];
            (format!("Split after {k}"), dims[i] * dims[k + 1] * dims[j + 1], halves)
        };
        (i..j).map(split).collect()
    };
    Cheapest::new("Diagonal", (0..n).map(diagonal).collect(), |_| 0, choices)
}

/// One row, a cell at a time, with a term for each coin. `coins` must include 1.
pub fn fewest_coins(coins: &'static [usize], amount: usize) -> Cheapest {
    let choices = |cell: Cell| {
        let pay = |coin: &usize| (format!("Pay {coin}"), 1, vec![Cell::new(0, cell.j - coin)]);
        coins.iter().filter(|coin| **coin <= cell.j).map(pay).collect()
    };
    Cheapest::new("Cell", (0..=amount).map(|j| vec![Cell::new(0, j)]).collect(), |_| 0, choices)
}

impl Cheapest {
    fn new(
        stage_name: &'static str,
        stages: Vec<Vec<Cell>>,
        base: fn(Cell) -> i64,
        choices: impl Fn(Cell) -> Vec<Choice> + 'static,
    ) -> Self {
        let (mut places, mut values) = (BTreeMap::new(), BTreeMap::new());
        for (stage, cells) in stages.iter().enumerate() {
            for (offset, cell) in cells.iter().enumerate() {
                let least = choices(*cell).iter().map(|choice| total(choice, &values)).min();
                values.insert(*cell, least.unwrap_or(base(*cell)));
                places.insert(*cell, (stage, offset));
            }
        }
        Self { stage_name, stages, places, values, choices: Box::new(choices), words: None }
    }

    fn term(&self, choice: &Choice, fate: Fate) -> Term {
        let (label, cost, reads) = choice.clone();
        let mut tokens = Vec::new();
        for source in &reads {
            tokens.extend([
                Token::operand(math_of(&self.name(*source)), self.value(*source)),
                Token::text(" + "),
            ]);
        }
        tokens.push(Token::operand(math_of("cost"), Value::Int(cost)));
        let value = Some(Value::Int(total(choice, &self.values)));
        Term { label, reads, formula: Formula(tokens), value, weight: None, fate, side: None }
    }
}

fn total((_, cost, reads): &Choice, values: &BTreeMap<Cell, i64>) -> i64 {
    cost + reads.iter().map(|source| values[source]).sum::<i64>()
}

impl Schedule for Cheapest {
    fn extent(&self) -> Extent {
        let last = self.places.keys().next_back().unwrap();
        Extent { rows: last.i + 1, columns: last.j + 1 }
    }

    fn stage_name(&self) -> &'static str {
        self.stage_name
    }

    fn stages(&self) -> usize {
        self.stages.len()
    }

    fn stage_start(&self, stage: usize) -> usize {
        self.stages[..stage].iter().map(Vec::len).sum()
    }

    fn place(&self, cell: Cell) -> Option<(usize, usize)> {
        self.places.get(&cell).copied()
    }

    fn cell_on(&self, stage: usize, offset: usize) -> Cell {
        self.stages[stage][offset]
    }
}

impl Table for Cheapest {
    fn schedule(&self) -> &dyn Schedule {
        self
    }

    fn goal(&self) -> Cell {
        *self.stages.last().unwrap().last().unwrap()
    }

    fn name(&self, cell: Cell) -> String {
        format!("f({}, {})", cell.i, cell.j)
    }

    fn value(&self, cell: Cell) -> Value {
        Value::Int(self.values[&cell])
    }

    fn reads(&self, cell: Cell) -> Vec<Cell> {
        (self.choices)(cell).into_iter().flat_map(|(_, _, reads)| reads).collect()
    }

    fn derive(&self, cell: Cell) -> Derivation {
        let choices = (self.choices)(cell);
        let is_best = |choice: &Choice| total(choice, &self.values) == self.values[&cell];
        let is_tie = choices.iter().filter(|choice| is_best(choice)).count() > 1;
        let fate = |choice: &Choice| match (is_best(choice), is_tie) {
            (true, true) => Fate::Tied,
            (true, false) => Fate::Chosen,
            (false, _) => Fate::Rejected,
        };
        Derivation {
            cell,
            name: self.name(cell),
            value: Some(self.value(cell)),
            headline: None,
            meaning: "The least cost.".into(),
            combine: if choices.is_empty() { Combine::Base } else { Combine::Min },
            terms: choices.iter().map(|choice| self.term(choice, fate(choice))).collect(),
            finish: None,
            reason: None,
            is_reason_telling: false,
            spoken: format!("{} is {}.", self.name(cell), self.values[&cell]),
        }
    }
}

impl Wording for Cheapest {
    fn title(&self) -> String {
        "A classic".into()
    }

    fn rules(&self) -> Prose {
        "Find the least cost.".into()
    }

    fn plan(&self) -> Plan {
        Plan {
            meaning: "`f(i, j)` is the least cost.".into(),
            recurrence: dp::Recurrence {
                head: math_of("f(i, j)"),
                code: vec!["return the cheapest choice".into()],
                ..Default::default()
            },
            base: "no choice".into(),
            shows_bases: false,
            order: "as given".into(),
            answer: "the last cell".into(),
            time: "unknown".into(),
            memory: "unknown".into(),
        }
    }
}

impl Picture for Cheapest {
    fn style(&self) -> TableStyle {
        let widest = self.values.values().map(|value| value.to_string().len()).fold(2, usize::max);
        TableStyle {
            has_column_headings: self.words.is_some(),
            row_heading: usize::from(self.words.is_some()),
            ..TableStyle::new(self.extent(), widest)
        }
    }

    fn labels(&self) -> Labels {
        Labels {
            legend: Legend {
                table: "Table of costs",
                title: "Cost",
                ends: ["low", "high"],
                is_signed: false,
            },
            axes: ["i", "j"].map(|name| AxisName { parameter: name.into(), word: None }),
            headings: [(); 2].map(|()| self.words.is_some().then(|| "word".into())),
            answer_cell: Some(self.goal()),
        }
    }

    fn tick(&self, axis: Axis, index: usize) -> Tick {
        let word = self.words.as_ref().map(|[a, b]| if axis == Axis::Rows { a } else { b });
        let letter = word.and_then(|word| word.get(index.checked_sub(1)?));
        Tick { heading: letter.map(char::to_string), ..Tick::number(index) }
    }

    fn contents(&self, cells: &[Cell]) -> Vec<Rc<CellContent>> {
        cells.iter().map(|cell| CellContent::new(self.value(*cell), Heat(40)).into()).collect()
    }

    fn raster(&self, window: &Window, stride: Stride) -> Raster {
        Raster::sampled(window, stride, |_| Heat(40))
    }
}

impl Coding for Cheapest {}

impl Marking for Cheapest {
    fn mark_value(&self, cell: Cell, text: &str) -> Result<Option<Slip>, String> {
        let answer: i64 = text.parse().map_err(|_| "Give a whole number.")?;
        Ok((answer != self.values[&cell]).then_some(Slip::OTHER))
    }

    fn coaching(&self) -> Coaching {
        Coaching {
            letters: Letters::FILL_PROGRAM,
            misread: Slip::WRONG_NEIGHBOUR,
            reads_hint: "What is left after each choice?".into(),
            value_hint: "Take the cheapest.",
            given: None,
            move_noun: "option",
            reversed: None,
        }
    }
}
