//! The ways to give a problem's inputs to a student's program.

use dp::Datum;
use dp::text::listed;
use itertools::Itertools;

use super::conventions::{HUGE, hint, implied_length};
use super::format::Format;
use super::pairing::{Grounds, Source, fitted, sources, transposed};
use crate::problems::program::input::{Kind, items, length, numbers};
use crate::problems::program::library::Entry;
use crate::problems::program::{Definition, Instance};
use crate::tasks::write::exhibit::each_input_in_words;

/// How many matchings are kept while they are built, one input at a time.
const MOST_PARTIAL: usize = 300;
const MOST_MATCHINGS: usize = 24;

#[derive(Clone)]
pub struct Matching {
    /// The program, with the values that it keeps.
    pub own: Instance,
    /// One for each of its inputs.
    sources: Vec<Source>,
    /// For a program that reads standard input.
    pub format: Option<Format>,
    /// The weakest among those of its sources.
    pub grounds: Grounds,
    /// A number that the program does not take, and the list that it must be the length of.
    implied: Option<(usize, usize)>,
    /// Lower is likelier.
    cost: usize,
}

impl Matching {
    /// Each that uses all the inputs of `example`, the likeliest first.
    pub fn all(own: &Instance, problem: Entry, example: &Instance) -> Vec<Self> {
        let definition = &example.definition;
        if own.definition.outline.reads_input {
            return Self::of_standard_input(own, problem, example);
        }
        let mut all = vec![Self::new(own)];
        for position in 0..own.values.len() {
            let options = sources(own, position, definition);
            let grown = all.iter().cartesian_product(&options);
            all = grown.filter_map(|(it, option)| it.with(option, definition)).collect();
            all.sort_by_key(|it| it.cost);
            all.truncate(MOST_PARTIAL);
        }
        let implied = implied_length(problem.id);
        all.retain_mut(|it| {
            it.implied = implied.filter(|(number, _)| !it.uses(*number));
            let is_given = |at| it.uses(at) || it.implied.is_some_and(|(number, _)| number == at);
            (0..example.values.len()).all(is_given)
                && (it.implied.is_some() || it.pass(example).is_some())
        });
        for matching in all.iter_mut().filter(|it| !it.explains_its_example(example)) {
            matching.grounds = matching.grounds.max(Grounds::Slight);
        }
        all.sort_by_key(|it| it.grounds.max(Grounds::Kind));
        all.truncate(MOST_MATCHINGS);
        all
    }

    fn new(own: &Instance) -> Self {
        let (own, grounds) = (own.clone(), Grounds::Name);
        Self { own, sources: Vec::new(), format: None, grounds, implied: None, cost: 0 }
    }

    /// The formats that the student's own standard input is in. If there is none, all are guesses.
    fn of_standard_input(own: &Instance, problem: Entry, example: &Instance) -> Vec<Self> {
        let mut all = Vec::new();
        for implied in [implied_length(problem.id), None].into_iter().dedup() {
            let is_given = |at: &usize| implied.is_none_or(|(number, _)| number != *at);
            let inputs = (0..example.values.len()).filter(is_given).collect_vec();
            for format in Format::all(&example.definition, problem.id, &inputs, &own.stdin) {
                let fits = format.read(&own.stdin, example).is_some();
                let grounds = if fits { Grounds::Slight } else { Grounds::None };
                all.push(Self { format: Some(format), grounds, implied, ..Self::new(own) });
            }
        }
        all.into_iter().min_set_by_key(|it| it.grounds)
    }

    pub fn is_guessed_format(&self) -> bool {
        self.format.is_some() && self.grounds == Grounds::None
    }

    fn uses(&self, input: usize) -> bool {
        self.sources.iter().any(|source| source.inputs().contains(&input))
    }

    /// With a source for one more input, unless that is taken.
    fn with(&self, (source, grounds): &(Source, Grounds), problem: &Definition) -> Option<Self> {
        let is_repeated = matches!(source, Source::Measured(..)) && self.sources.contains(source);
        if is_repeated || source.inputs().iter().any(|input| self.uses(*input)) {
            return None;
        }
        let name = &self.own.definition.inputs[self.sources.len()].name;
        let has_initial = source.inputs().iter().any(|at| starts_alike(name, problem, *at));
        let is_later = |earlier: &&Source| match (earlier, source) {
            (Source::Measured(a, how), Source::Measured(b, other)) => (a, how) > (b, other),
            _ => !source.inputs().is_empty() && earlier.inputs() > source.inputs(),
        };
        let disorder = self.sources.iter().filter(is_later).count();
        let mut grown = self.clone();
        grown.cost += 100 * *grounds as usize + 10 * usize::from(!has_initial) + disorder;
        grown.grounds = self.grounds.max(*grounds);
        grown.sources.push(source.clone());
        Some(grown)
    }

    /// An example that breaks the problem's rules, or holds an infinity, follows another convention.
    fn explains_its_example(&self, like: &Instance) -> bool {
        let own = Instance::example(self.own.definition.clone());
        let is_plain = |it: Instance| {
            let grids = it.inputs().filter(|(input, _)| input.kind.height() == 2);
            grids.flat_map(|(_, grid)| numbers(grid)).all(|number| (number as f64) < HUGE)
        };
        own.definition.inputs.iter().any(|it| it.takes_any_kind())
            || self.read(&own, like).is_some_and(is_plain)
    }

    /// The program with this input of the problem. `None` if it cannot take that one.
    pub fn pass(&self, theirs: &Instance) -> Option<Instance> {
        let given = &theirs.values;
        if let Some((number, list)) = self.implied
            && given[number] != Datum::Int(length(&given[list])? as i64)
        {
            return None;
        }
        if let Some(format) = &self.format {
            return Some(Instance { stdin: format.write(given)?.into(), ..self.own.clone() });
        }
        let mut values = self.own.values.to_vec();
        for (position, source) in self.sources.iter().enumerate() {
            let value = match source {
                Source::Input(at) => given[*at].clone(),
                Source::Padded(at) => {
                    Datum::List([vec![Datum::Int(0)], items(&given[*at])?].concat())
                }
                Source::Zipped(lists) => transposed(lists.iter().map(|at| &given[*at]))?,
                Source::Measured(..) | Source::Kept => continue,
            };
            values[position] = fitted(&self.own.definition.inputs[position], value)?;
        }
        for (position, source) in self.sources.iter().enumerate() {
            if let Source::Measured(other, measure) = source {
                values[position] = measure.of(&values[*other])?;
            }
        }
        Some(Instance { values: values.into(), ..self.own.clone() })
    }

    /// The reverse of [`Self::pass`], for the problem of `like`. `None` if it has no such input.
    pub fn read(&self, own: &Instance, like: &Instance) -> Option<Instance> {
        let mut values = match &self.format {
            Some(format) => format.read(&own.stdin, like)?,
            None => like.values.to_vec(),
        };
        for (source, value) in self.sources.iter().zip(own.values.iter()) {
            let parts = match source {
                Source::Padded(_) => vec![Datum::List(items(value)?.get(1..)?.into())],
                Source::Zipped(_) => items(&transposed(&items(value)?)?)?,
                _ => vec![value.clone()],
            };
            for (at, part) in source.inputs().iter().zip(parts) {
                values[*at] = match (&like.definition.inputs[*at].kind, part) {
                    (Kind::Fraction, float @ Datum::Float(_)) => float,
                    (kind, part) => kind.fit(part)?,
                };
            }
        }
        if let Some((number, list)) = self.implied {
            values[number] = Datum::Int(length(&values[list])? as i64);
        }
        let theirs = Instance { values: values.into(), ..like.clone() };
        (theirs.check().is_ok() && self.pass(&theirs)?.has_inputs_of(own)).then_some(theirs)
    }

    /// The positions of the program's inputs that it leaves alone.
    pub fn kept(&self) -> impl Iterator<Item = usize> {
        self.sources.iter().positions(|source| *source == Source::Kept)
    }

    /// `w = [2], cap = 3`: an input of the problem, under the program's names if it has any.
    pub fn in_words(&self, theirs: &Instance) -> String {
        let Some(own) = self.pass(theirs).filter(|_| self.format.is_none()) else {
            return each_input_in_words(theirs).join(", ");
        };
        let each = each_input_in_words(&own).into_iter().zip(&self.sources);
        each.filter(|(_, source)| **source != Source::Kept).map(|(words, _)| words).join(", ")
    }

    /// Markup that says what was taken for what, where the names leave a doubt.
    pub fn remark(&self, problem: &Definition) -> Option<String> {
        let name = |at: &usize| &problem.inputs[*at].name;
        let is_in_doubt = |own: &str, at: usize| {
            let kind = &problem.inputs[at].kind;
            let has_twin = problem.inputs.iter().filter(|it| it.kind == *kind).count() > 1;
            let is_named = starts_alike(own, problem, at) || hint(own, name(&at)).is_some();
            has_twin && *kind != Kind::Text && !is_named
        };
        let mut parts = Vec::new();
        for (input, source) in self.own.definition.inputs.iter().zip(&self.sources) {
            let own = &input.name;
            parts.push(match source {
                Source::Input(at) if is_in_doubt(own, *at) => format!("`{own}` as `{}`", name(at)),
                Source::Padded(at) => format!("`{own}` as 0 and then `{}`", name(at)),
                Source::Zipped(lists) => {
                    format!("`{own}` as rows of `{}`", lists.iter().map(name).join(", "))
                }
                _ => continue,
            });
        }
        if let Some((number, list)) = &self.implied {
            parts.push(format!("the {} as the number of {}", name(number), name(list)));
        }
        let taken = (!parts.is_empty()).then(|| format!("The check takes {}.", listed(&parts)));
        let format =
            self.format.as_ref().map(|it| format!("Standard input is taken as {}.", it.in_words()));
        format.into_iter().chain(taken).reduce(|first, second| format!("{first} {second}"))
    }
}

fn starts_alike(own: &str, problem: &Definition, input: usize) -> bool {
    own.to_lowercase().starts_with(&problem.inputs[input].name[..1])
}
