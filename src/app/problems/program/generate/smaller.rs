//! The ways to cut down an input that fails a test.

use dp::Datum;

use super::super::Instance;
use super::super::input::{Bound, Form, holding, items, length};
use super::domain::{Domain, Sizing};
use super::generator::InputGenerator;
use super::graphs::without_vertex;
use super::planting::LARGEST_TARGET;

impl InputGenerator {
    /// Inputs that are one step smaller: with an item fewer, or else with a number nearer to 0.
    pub fn smaller(&self, instance: &Instance) -> Vec<Instance> {
        let (mut shorter, mut lower) = (Vec::new(), Vec::new());
        for (domain, value) in self.domains.iter().zip(instance.values.iter()) {
            let &Domain { position, sizing, .. } = domain;
            let with = |value| instance.with(position, value);
            let rows = items(value).unwrap_or_default();
            if matches!(sizing, Sizing::Sequence | Sizing::Square | Sizing::Rectangle) {
                shorter.extend((0..rows.len()).map(|at| self.without_row(instance, position, at)));
            }
            if sizing == Sizing::Rectangle {
                let columns = rows.first().and_then(length).unwrap_or(0);
                shorter.extend((0..columns).map(|column| with(without_column(value, column))));
            }
            // Whether a target fails says nothing of its neighbours, so each lower one is tried.
            if let (Sizing::Number, Datum::Int(number)) = (sizing, value) {
                lower.extend((1..LARGEST_TARGET.min(*number)).map(Datum::Int).map(with));
            }
            if domain.is_varied() {
                lower.extend(plainer(value).into_iter().map(with));
            }
        }
        shorter.into_iter().chain(lower).filter_map(|it| self.allowed(it)).collect()
    }

    fn without_row(&self, instance: &Instance, position: usize, row: usize) -> Instance {
        self.build(&mut |domain, _| {
            let value = &instance.values[domain.position];
            let is_cut = domain.position == position || domain.sizing == Sizing::AsManyAs(position);
            match (domain.varying_bound(), value) {
                _ if is_cut && domain.input.form() == Some(&Form::Tree) => {
                    without_vertex(value, row)
                }
                _ if is_cut && domain.sizing == Sizing::Square => {
                    without_column(&without(value, row), row)
                }
                _ if is_cut => without(value, row),
                (Some(Bound::LastPosition(list)), &Datum::Int(index))
                    if instance.definition.position(list) == Some(position) =>
                {
                    Datum::Int(index - i64::from(index > row as i64))
                }
                _ => value.clone(),
            }
        })
    }
}

fn without(value: &Datum, index: usize) -> Datum {
    let kept = items(value).into_iter().flatten().enumerate().filter(|(other, _)| *other != index);
    holding(value, kept.map(|(_, item)| item))
}

fn without_column(grid: &Datum, column: usize) -> Datum {
    holding(grid, items(grid).iter().flatten().map(|row| without(row, column)))
}

/// `value` with one of its numbers made plainer, in each way.
fn plainer(value: &Datum) -> Vec<Datum> {
    match value {
        Datum::Int(number @ ..0) => [0, number / 2, number + 1].map(Datum::Int).into(),
        Datum::Int(number @ 2..) => [1, number / 2, number - 1].map(Datum::Int).into(),
        Datum::List(parts) | Datum::Tuple(parts) => {
            let mut all = Vec::new();
            for (index, part) in parts.iter().enumerate() {
                for new in plainer(part) {
                    let mut parts = parts.clone();
                    parts[index] = new;
                    all.push(holding(value, parts));
                }
            }
            all
        }
        _ => Vec::new(),
    }
}
