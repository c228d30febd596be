//! Gives a drawn input the structure that its rules ask for. Seeds depend on these draws too.

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;

use super::super::Instance;
use super::super::input::{Form, Input, Kind, Rule, edges, items, length, numbers};
use super::graphs::{GraphPlan, tree};
use super::palette::chance;
use super::texts::{dictionary, grammar, paragraph, sentence, strings};
use crate::random::Dice;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Audience {
    /// Someone who looks at the input, and may work from it by hand.
    Reader,
    /// A check of code, which wants every shape.
    Checker,
}

pub(super) fn wholes(numbers: impl IntoIterator<Item = i64>) -> Datum {
    Datum::List(numbers.into_iter().map(Datum::Int).collect())
}

/// `rough` gives the size, and any numbers that are free. The inputs before this one are final.
pub(super) fn formed(
    input: &Input,
    rough: Datum,
    instance: &Instance,
    audience: Audience,
    dice: &mut Dice,
) -> Datum {
    let is_for_reader = audience == Audience::Reader;
    let count = length(&rough).unwrap_or(0);
    let earlier = || instance.inputs().take_while(|(other, _)| other.name != input.name);
    let mut value = |form: &Form| match (form, input.kind.item()) {
        (Form::Edges(name), _) => {
            let vertices = usize::try_from(*numbers(instance.value(name)?).first()?).ok()?;
            graph(input, vertices, &rough, audience, dice)
        }
        (Form::Tree, _) => Some(tree(count, audience, dice)),
        (Form::Distances, _) => Some(distances(&rough, is_for_reader, dice)),
        (Form::Rising, Some(Kind::Whole)) => {
            let step = |at: &mut i64, number: i64| {
                *at += if is_for_reader { 1 } else { number.abs() % 3 + 1 };
                Some(*at)
            };
            Some(wholes(numbers(&rough).into_iter().scan(0, step)))
        }
        (Form::Proportion, None) if is_for_reader => {
            let (top, bottom) = [(1, 2), (1, 2), (2, 3), (3, 4)][dice.index(4)];
            Some(chance(&rough, top, bottom))
        }
        (Form::Chances, _) => chances(input, &rough, instance, is_for_reader, dice),
        (Form::Words, Some(Kind::Text)) => match earlier().last() {
            Some((other, rules)) if other.form() == Some(&Form::Grammar) => {
                sentence(rules, count, audience, dice)
            }
            Some((_, Datum::Str(text))) => Some(dictionary(text, count, dice)),
            _ => Some(paragraph(count, dice)),
        },
        (Form::Names, Some(Kind::Text)) => {
            let own = items(&input.example)?;
            let name = |at| {
                own.get(at)
                    .map_or_else(|| format!("{}{at}", input.name.trim_end_matches('s')), Datum::str)
            };
            Some(strings((0..count).map(name)))
        }
        (Form::TakenFrom(name), Some(_)) => {
            let pool = items(instance.value(name)?).filter(|pool| !pool.is_empty())?;
            Some(Datum::List((0..count).map(|_| pool[dice.index(pool.len())].clone()).collect()))
        }
        (Form::Grammar, _) if is_for_reader => Some(input.example.clone()),
        (Form::Grammar, _) => Some(grammar(count, dice)),
        _ => None,
    };
    input.form().and_then(&mut value).filter(|it| input.kind.includes(it)).unwrap_or(rough)
}

fn graph(
    input: &Input,
    vertices: usize,
    rough: &Datum,
    audience: Audience,
    dice: &mut Dice,
) -> Option<Datum> {
    const MOST_VERTICES: usize = 10_000;
    let weights = |graph| edges(graph).into_iter().map(|[.., weight]| weight).collect_vec();
    let own = weights(&input.example);
    let (least, most) = (*own.iter().min()?, *own.iter().max()?);
    let may_have_cycles = !input.rules.contains(&Rule::NoCycle);
    let plan = GraphPlan { vertices, may_have_cycles, may_be_negative: least < 0 };
    let weights = match audience {
        _ if vertices > MOST_VERTICES => return None,
        Audience::Checker => weights(rough),
        Audience::Reader => {
            let (least, most) = if may_have_cycles { (1, 5) } else { (least, most) };
            (0..vertices * 3 / 2).map(|_| dice.between(least, most)).collect()
        }
    };
    Some(plan.edges(&weights, audience, dice))
}

/// Nothing on the diagonal. For a reader, a distance is the same both ways.
fn distances(rough: &Datum, is_for_reader: bool, dice: &mut Dice) -> Datum {
    let mut rows = items(rough).iter().flatten().map(numbers).collect_vec();
    let count = rows.len();
    for (city, row) in rows.iter_mut().enumerate() {
        row.resize(count, 1);
        row[city] = 0;
    }
    if is_for_reader {
        for (from, to) in (0..count).flat_map(|from| (0..from).map(move |to| (from, to))) {
            let distance = dice.between(1, 9);
            (rows[from][to], rows[to][from]) = (distance, distance);
        }
    }
    Datum::List(rows.into_iter().map(wholes).collect())
}

/// A list that adds up to 1, or a grid of such rows.
fn chances(
    input: &Input,
    rough: &Datum,
    instance: &Instance,
    is_for_reader: bool,
    dice: &mut Dice,
) -> Option<Datum> {
    let parts = items(rough)?;
    let first = items(parts.first()?);
    let own = first.as_ref().map_or(parts.first(), |row| row.first())?;
    let mut row = |count: usize| {
        // A reader's chances are never 0 or even, and have small denominators.
        let mut shares = vec![i64::from(is_for_reader); count];
        for _ in 0..if is_for_reader { 1 } else { 3 } {
            shares[dice.index(count)] += dice.between(1, 2);
        }
        let total = shares.iter().sum();
        Datum::List(shares.into_iter().map(|share| chance(own, share, total)).collect())
    };
    let Some(first) = &first else { return Some(row(parts.len())) };
    let width = input.rules.iter().find_map(|rule| match rule {
        Rule::Square => Some(parts.len()),
        Rule::AsWideAs(name) => length(instance.value(name)?),
        _ => None,
    });
    let width = width.unwrap_or(first.len()).max(1);
    Some(Datum::List(parts.iter().map(|_| row(width)).collect()))
}
