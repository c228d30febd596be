//! The types that a task has in Java or C++, as far as its values tell.

use dp::{Datum, Recording};
use itertools::Itertools;
use runner::python::compile;
use runner::{Global, Language, Program, TableChoice};

use super::effort::GROWTH_WORK;
use super::harness::opening;
use super::reference::{key_of, slot, start};
use super::{Level, Reference};
use crate::problems::program::Instance;
use crate::problems::program::generate::Cases;
use crate::problems::program::input::{holding, items};

/// A whole number is a `long` if it passes 32 bits at one of these sizes. No input that is
/// compared cell by cell is as large as the last.
const SIZES: [usize; 4] = [8, 16, 32, 64];

pub struct Typing {
    /// The inputs, and then what the given lines make of them.
    pub globals: Vec<Global>,
    /// The types of a cell and of the answer.
    pub cell: String,
    pub answer: String,
    /// The given lines, and then a list of the names that they make.
    preparing: Program,
}

impl Typing {
    /// `None` if some value has no plain type.
    pub fn of(reference: &Reference, language: Language) -> Option<Self> {
        let definition = &reference.definition;
        let cases = Cases::new(definition);
        let scaled = SIZES.into_iter().filter_map(|size| cases.scaled(size));
        let keys = scaled.map_while(|it| key_of(&reference.program, it, GROWTH_WORK));
        let keys = reference.example_key().into_iter().chain(keys).collect_vec();
        let prepared = prepared_names(reference);
        let text = format!("{}[{}]", opening(reference), prepared.join(", "));
        let preparing = compile(&text, TableChoice::None).ok()?;
        let values = keys.iter().map(|key| values(&preparing, &key.instance)).collect_vec();
        let names = reference.input_names().into_iter().chain(prepared);
        let global = |(position, name): (usize, &str)| {
            let ty = type_of(values.iter().filter_map(|it| it.get(position).cloned()), language)?;
            let is_input = position < definition.inputs.len();
            Some(Global { name: name.into(), ty, slot: slot(position), is_input })
        };
        let cells = keys.iter().flat_map(|it| (0..it.run.entry_count()).map(|at| it.run.value(at)));
        let cell = type_of(cells, language)?;
        // A sentence holds the answer's one number.
        let answers = keys.iter().map(|it| it.answer()).filter(|it| !matches!(it, Datum::Str(_)));
        let is_narrower = |it: &String| it == "int" && cell.starts_with("long");
        Some(Self {
            globals: names.enumerate().map(global).collect::<Option<_>>()?,
            answer: type_of(answers, language)
                .filter(|it| !is_narrower(it))
                .unwrap_or(cell.clone()),
            cell,
            preparing,
        })
    }

    /// With a value for each of the globals.
    pub fn given(&self, instance: &Instance) -> Instance {
        Instance { values: values(&self.preparing, instance).into(), ..instance.clone() }
    }
}

/// `int[] nums`
pub fn declared(global: &Global) -> String {
    format!("{} {}", global.ty, global.name)
}

fn prepared_names(reference: &Reference) -> Vec<&str> {
    let given = if reference.level == Level::Cells { &reference.given } else { "" };
    let given = Language::Python.code_lexemes(given);
    let names = reference.definition.outline.surroundings.names.iter();
    let names = names.map(|name| name.trim_start_matches("self."));
    // A function cannot be handed over, so the student does without it.
    let is_called = |name: &str| given.windows(2).any(|it| it[0].text == name && it[1].text == "(");
    let is_made = |name: &&str| given.iter().any(|it| it.text == *name) && !is_called(name);
    names.filter(is_made).filter(|name| reference.definition.position(name).is_none()).collect()
}

fn values(preparing: &Program, instance: &Instance) -> Vec<Datum> {
    let mut run = start(preparing, instance, GROWTH_WORK);
    let prepared = run.finish().ok().and_then(|()| items(&run.answer_value()?));
    instance.values.iter().chain(&prepared.unwrap_or_default()).map(without_fractions).collect()
}

fn without_fractions(value: &Datum) -> Datum {
    match value {
        Datum::Fraction(_) => value.to_f64().map_or(Datum::None, Datum::Float),
        Datum::List(all) | Datum::Tuple(all) => holding(value, all.iter().map(without_fractions)),
        _ => value.clone(),
    }
}

/// The narrowest that holds all the values. An infinity needs a stand-in, and so says nothing.
fn type_of(values: impl Iterator<Item = Datum>, language: Language) -> Option<String> {
    let is_java = language == Language::Java;
    let (mut widest, mut parts, mut has_lists) = (None, Vec::new(), false);
    for value in values {
        let rank = match value {
            Datum::Float(float) if float.is_infinite() => continue,
            Datum::List(all) | Datum::Tuple(all) => {
                has_lists = true;
                parts.extend(all);
                continue;
            }
            Datum::Bool(_) => 0,
            Datum::Int(whole) if i32::try_from(whole).is_ok() => 1,
            Datum::Int(_) | Datum::Big(_) => 2,
            Datum::Float(_) | Datum::Fraction(_) => 3,
            Datum::Str(_) => 4,
            Datum::None | Datum::Other(_) => return None,
        };
        if widest.is_some_and(|widest| (widest == 4) != (rank == 4)) {
            return None;
        }
        widest = widest.max(Some(rank));
    }
    let names = match is_java {
        true => ["boolean", "int", "long", "double", "String"],
        false => ["bool", "int", "long long", "double", "string"],
    };
    if !has_lists {
        return Some(names[widest?].into());
    }
    let item = if parts.is_empty() { "int".into() } else { type_of(parts.into_iter(), language)? };
    widest.is_none().then(|| if is_java { format!("{item}[]") } else { format!("vector<{item}>") })
}
