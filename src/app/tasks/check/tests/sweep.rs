//! Every problem's table, as right and wrong programs print it.

use std::cell::RefCell;
use std::collections::HashMap;

use dp::{CallRecording, Datum, Key, Order, Recording, Value};
use runner::TableChoice;
use runner::python::{compile_with_inputs, mutants};
use runner::{Limits, Run};

use super::*;
use crate::judge::{Given, value_of};
use crate::testing::every_problem;

/// A place in an array of three dimensions.
type Indices = [i64; 3];

/// What a program holds for each cell.
type Held = HashMap<Cell, Value>;

fn right_table(problem: &dyn Problem) -> Held {
    problem.schedule().cells().into_iter().map(|cell| (cell, problem.value(cell))).collect()
}

/// The rows of the usual array, whose unused places hold `unused`.
fn array(problem: &dyn Problem, held: &Held, unused: &str) -> Vec<Vec<String>> {
    let at: HashMap<Indices, String> = held
        .iter()
        .map(|(cell, value)| (problem.indices(*cell).leading(), value.machine()))
        .collect();
    let range = |axis: usize| {
        let indices = || at.keys().map(|indices| indices[axis]);
        indices().min().unwrap().min(0)..=indices().max().unwrap()
    };
    let entry = |indices: Indices| at.get(&indices).map_or(unused.into(), String::clone);
    if problem.parameters().len() == 1 {
        return vec![range(0).map(|i| entry([i, 0, 0])).collect()];
    }
    let rows = range(2).flat_map(|k| range(0).map(move |i| (i, k)));
    rows.map(|(i, k)| range(1).map(|j| entry([i, j, k])).collect()).collect()
}

fn as_lists(rows: &[Vec<String>]) -> String {
    format!("[{}]", joined(rows.iter().map(|row| format!("[{}]", row.join(", "))), ", "))
}

fn as_lines(rows: &[Vec<String>], separator: &str) -> String {
    joined(rows.iter().map(|row| row.join(separator)), "\n")
}

#[test]
fn a_right_table_passes_at_once_in_every_style() {
    for link in every_problem() {
        let problem = open(&link).problem().unwrap();
        let mut held = right_table(&*problem);
        let rows = array(&*problem, &held, "0");
        let answer = problem.value(problem.goal()).machine();
        let header: Vec<String> = (0..rows[0].len()).map(|index| index.to_string()).collect();
        let labelled = rows.iter().enumerate().map(|(i, row)| format!("{i} {}", row.join(" ")));
        let padded = rows.iter().map(|row| [&row[..], &["0".into(), "0".into()]].concat());
        let mut texts = vec![
            as_lists(&rows),
            as_lists(&array(&*problem, &held, "None")),
            as_lists(&array(&*problem, &held, "-7")),
            as_lists(&padded.collect::<Vec<_>>()),
            format!("dp = {}\n{answer}\n", as_lists(&rows)),
            format!("Table 1\n{}\n\nAnswer: 3\n", as_lines(&rows, "\t")),
            as_lines(&array(&*problem, &held, ""), ","),
            format!("  {}\n{}", header.join(" "), joined(labelled, "\n")),
        ];
        for value in held.values_mut().filter(|value| !matches!(value, Value::Bool(..))) {
            *value = Value::Text(format!("{:.4}", value.magnitude().unwrap()).into());
        }
        let decimals = as_lines(&array(&*problem, &held, "0"), " ");
        texts.extend([decimals.replace('.', ","), decimals.replace("inf", "999999")]);
        for text in texts {
            let verdict = Verdict::new(&*problem, &text, None);
            let report = verdict.as_ref().ok().and_then(|verdict| verdict.taken.as_ref());
            let is_right = report.is_some_and(|it| it.fault.is_none() && it.convention.is_none());
            assert!(is_right, "{link}\n{text}\n{:?}", verdict.map(|it| summary(&it)));
        }
    }
}

/// How wrong tables have fared.
#[derive(Debug, Default)]
struct Tally {
    tried: usize,
    named: usize,
    asked: usize,
    faults: Vec<String>,
}

impl Tally {
    fn check(&mut self, problem: &dyn Problem, held: &Held, planted: Option<Mistake>) {
        self.check_printed(problem, held, &as_lists(&array(problem, held, "0")), planted);
    }

    fn check_printed(
        &mut self,
        problem: &dyn Problem,
        held: &Held,
        text: &str,
        planted: Option<Mistake>,
    ) {
        let is_wrong = |cell: &Cell| !Given::exact(held[cell].clone()).is(&problem.value(*cell));
        let Some(first) = problem.schedule().cells().into_iter().find(is_wrong) else { return };
        self.tried += 1;
        let verdict = Verdict::new(problem, text, None).unwrap_or_else(|it| panic!("{text}: {it}"));
        self.asked += usize::from(verdict.taken.is_none());
        let report = verdict.taken.as_ref().unwrap_or_else(|| &verdict.offered[0]);
        let named = report.fault.as_ref().and_then(|fault| Some(fault.cause.as_ref()?.mistake));
        self.named += usize::from(named.is_some());
        let is_zero_for_impossible =
            problem.value(first) == Value::Float(f64::INFINITY) && held[&first] == Value::Int(0);
        // These two are true of the table, whichever slip led to them.
        let is_fair = named.is_none()
            || named == planted
            || (named == Some(Mistake::WRONG_BASE) && problem.is_base(first))
            || (named == Some(Mistake::ZERO_FOR_IMPOSSIBLE) && is_zero_for_impossible);
        let quote = format!("you have {},", held[&first].machine());
        let is_found = report.fault.as_ref().is_some_and(|fault| fault.first == first);
        if !is_fair || !is_found || !report.headline.contains(&quote) {
            let (title, said) = (problem.title(), summary(&verdict));
            self.faults.push(format!("{title}: {planted:?} at {first}\n  {text}\n  {said}"));
        }
    }

    /// At least `percent` of the tables have their cause named, and few need a question.
    fn assert_sound(&self, least_tried: usize, percent: usize) {
        println!("{} tried, {} named, {} asked about", self.tried, self.named, self.asked);
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
        assert!(self.tried >= least_tried && 100 * self.named >= percent * self.tried, "{self:?}");
        assert!(20 * self.asked <= self.tried, "{self:?}");
    }
}

#[test]
fn any_one_changed_value_is_found_and_given_no_cause() {
    let mut tally = Tally::default();
    for link in every_problem() {
        let problem = open(&link).problem().unwrap();
        let cells = problem.schedule().cells();
        for cell in cells.iter().rev().step_by(cells.len().div_ceil(9)).chain(&cells[..1]) {
            let mut held = right_table(&*problem);
            let changed = match &held[cell] {
                Value::Bool(flag, _) => value_of(dp::Datum::Bool(!flag)),
                Value::Int(number) if cell.j % 2 == 0 => Value::Int(number + 1),
                Value::Float(_) => Value::Int(2),
                _ => Value::Int(999),
            };
            let is_empty = changed.magnitude() == Some(0.0);
            held.insert(*cell, changed);
            tally.check(&*problem, &held, is_empty.then_some(Mistake::NEVER_FILLED));
        }
    }
    tally.assert_sound(200, 0);
}

#[test]
fn a_mutated_program_never_passes_and_is_blamed_for_no_other_slip() {
    let mut tally = Tally::default();
    for link in every_problem() {
        let problem = open(&link).problem().unwrap();
        let source = problem.recurrence_run().unwrap().program.source.to_string();
        for mutant in mutants(&source) {
            let Ok(program) = compile_with_inputs(&mutant.apply(&source), TableChoice::Found)
            else {
                continue;
            };
            let mut run = Run::new(&program, Limits { cells: 500, memory: 8 << 20, work: 100_000 });
            // A program that fails has no table to print.
            let _ = run.finish();
            let held = |cell| Some((cell, value_of(run.value(run.entry(&problem.call(cell))?))));
            if let Some(held) = problem.schedule().cells().into_iter().map(held).collect() {
                tally.check(&*problem, &held, Some(mutant.kind.into()));
            }
        }
    }
    tally.assert_sound(250, 50);
}

/// Really fills an array of zeros in the order of `cells`. `slot` says where a call is kept, and
/// `stored` what is kept for a result.
fn filled(
    problem: &dyn Problem,
    cells: &[Cell],
    slot: fn(Indices) -> Indices,
    stored: &dyn Fn(Cell, Datum) -> Datum,
) -> Held {
    let run = problem.recurrence_run().unwrap();
    let variant = run.variant(&run.program.source).unwrap();
    let array: Rc<RefCell<HashMap<Indices, Datum>>> = Rc::default();
    let shared = array.clone();
    let read = move |call: &Key| {
        shared.borrow().get(&slot(call.leading())).cloned().unwrap_or(Datum::Int(0))
    };
    for cell in cells {
        let value = run.rework(variant, &problem.call(*cell), Box::new(read.clone())).unwrap();
        array.borrow_mut().insert(slot(problem.call(*cell).leading()), stored(*cell, value));
    }
    cells.iter().map(|cell| (*cell, value_of(read(&problem.call(*cell))))).collect()
}

#[test]
fn the_usual_wrong_programs_never_pass_and_are_blamed_for_no_other_slip() {
    let mut tally = Tally::default();
    for link in every_problem().into_iter().chain([COINS.into()]) {
        let problem = &*open(&link).problem().unwrap();
        let cells = problem.schedule().cells();
        let in_place: fn(Indices) -> Indices = |call| call;
        for order in Order::all(problem.parameters().len())
            .iter()
            .step_by(problem.parameters().len().pow(2) | 1)
        {
            let mut cells = cells.clone();
            cells.sort_by(|a, b| order.compare(&problem.indices(*a), &problem.indices(*b)));
            cells.sort_by_key(|cell| !problem.is_base(*cell));
            let held = filled(problem, &cells, in_place, &|_, value| value);
            tally.check(problem, &held, Some(Mistake::EARLY_READ));
        }

        let shifted = filled(problem, &cells, in_place, &|cell, value| match value {
            Datum::Int(number) if problem.is_base(cell) => Datum::Int(number + 1),
            other => other,
        });
        tally.check(problem, &shifted, Some(Mistake::WRONG_BASE));

        let zeroed = filled(problem, &cells, in_place, &|_, value| match value {
            Datum::Float(number) if number.is_infinite() => Datum::Int(0),
            other => other,
        });
        tally.check(problem, &zeroed, Some(Mistake::ZERO_FOR_IMPOSSIBLE));

        if problem.parameters().len() == 2 {
            let shared = filled(problem, &cells, |[_, j, _]| [0, j, 0], &|_, value| value);
            let rows = array(problem, &shared, "");
            let column = |j: usize| rows.iter().map(|row| row[j].clone()).max().unwrap();
            let row: Vec<String> = (0..rows[0].len()).map(column).collect();
            let text = as_lists(&vec![row; rows.len()]);
            tally.check_printed(problem, &shared, &text, Some(Mistake::SHARED_ROWS));
        }
    }
    tally.assert_sound(100, 50);
}
