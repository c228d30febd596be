//! Builds inputs in the shape of a program's own.

use std::rc::Rc;

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;

use super::super::input::{Rule, holding, items, length, numbers};
use super::super::{Definition, Instance};
use super::domain::{Domain, Sizing};
use super::forms::{Audience, formed};
use crate::random::{Dice, Purpose, hash};

/// How long a new sequence is, and those inside it.
#[derive(Clone, Copy)]
pub(super) enum Lengths<'a> {
    /// From the outermost inwards. Any deeper ones are as long as the example's.
    Exactly(&'a [usize]),
    /// Tuples are records, and keep their length.
    AtMost(usize),
}

impl Lengths<'_> {
    /// A value in the shape of `own`. `pick` gives each number, letter or chance, from the one that
    /// `own` has in that place.
    pub fn shape(self, own: &Datum, pick: &mut dyn FnMut(&Datum) -> Datum) -> Datum {
        let Some(mut parts) = items(own) else { return pick(own) };
        let count = match (self, own) {
            (Self::Exactly([]), _) | (Self::AtMost(_), Datum::Tuple(_)) => parts.len(),
            (Self::Exactly([count, ..]), _) => *count,
            (Self::AtMost(most), _) => parts.len().min(most),
        };
        let is_text = matches!(own, Datum::Str(_));
        if parts.is_empty() {
            parts.push(if is_text { own.clone() } else { Datum::Int(1) });
        }
        let new = |part: &Datum| match self {
            _ if is_text => pick(part),
            Self::Exactly([_, inner @ ..]) => Self::Exactly(inner).shape(part, pick),
            _ => self.shape(part, pick),
        };
        holding(own, parts.iter().cycle().take(count).map(new))
    }
}

/// Gives the next number, letter or chance. The argument is the example's own in that place.
type Pick<'a> = dyn FnMut(&Domain, &Datum) -> Datum + 'a;

pub struct InputGenerator {
    pub(super) example: Instance,
    pub(super) domains: Vec<Domain>,
}

impl InputGenerator {
    pub(super) fn new(definition: &Rc<Definition>) -> Self {
        let domains = (0..definition.inputs.len()).map(|at| Domain::new(definition, at)).collect();
        Self { example: Instance::example(definition.clone()), domains }
    }

    /// Takes each input in turn from `value`, which sees those before it.
    pub(super) fn build(&self, value: &mut dyn FnMut(&Domain, &Instance) -> Datum) -> Instance {
        let mut instance = self.example.clone();
        for domain in &self.domains {
            instance = instance.with(domain.position, value(domain, &instance));
        }
        instance
    }

    /// `sizes` are those of all the inputs, one after another. `None` if the result breaks a rule.
    pub(super) fn sized(&self, mut sizes: &[usize], pick: &mut Pick) -> Option<Instance> {
        let mut drawn = String::new();
        self.completed(self.build(&mut |domain, instance| {
            let (own, rest) = sizes.split_at(domain.least_sizes().len());
            sizes = rest;
            let rough = sized(domain, own, instance, &mut |place| pick(domain, place));
            if !self.example.definition.has_forms() {
                return rough;
            }
            // Other picks give another structure.
            drawn += &rough.repr();
            let mut dice = Dice::new(hash(&drawn), Purpose::Exercise);
            formed(&domain.input, rough, instance, Audience::Checker, &mut dice)
        }))
    }

    /// Sets each count to the length of its list. `None` if the result breaks a rule.
    fn completed(&self, mut instance: Instance) -> Option<Instance> {
        for domain in &self.domains {
            if let Sizing::LengthOf(list) = domain.sizing {
                let length = length(&instance.values[list])?;
                instance = instance.with(domain.position, Datum::Int(length as i64));
            }
        }
        instance.check().is_ok().then_some(instance)
    }

    /// The same as [`Self::completed`], for an input that was not built from its domains.
    pub(super) fn allowed(&self, instance: Instance) -> Option<Instance> {
        let is_allowed = self.domains.iter().all(|it| it.allows(&instance.values[it.position]));
        if is_allowed { self.completed(instance) } else { None }
    }
}

/// One input at these sizes. Those before it in `instance` are built already.
fn sized(
    domain: &Domain,
    sizes: &[usize],
    instance: &Instance,
    pick: &mut dyn FnMut(&Datum) -> Datum,
) -> Datum {
    let example = &domain.input.example;
    let lengths = match domain.sizing {
        Sizing::Fixed | Sizing::LengthOf(_) => return example.clone(),
        Sizing::Scalar => return pick(example),
        Sizing::Number => {
            let size = sizes[0] as i64;
            let may_be_negative = domain.least < 0 && size > 0;
            let is_negative = may_be_negative && pick(&Datum::Bool(false)) == Datum::Bool(true);
            return within_rules(domain, if is_negative { -size } else { size }, instance);
        }
        Sizing::Sequence | Sizing::Rectangle => sizes,
        Sizing::AsManyAs(leader) => &[length(&instance.values[leader]).unwrap_or(0)],
        Sizing::Square => &[sizes[0]; 2],
    };
    let built = items(&Lengths::Exactly(lengths).shape(example, pick)).unwrap_or_default();
    holding(example, mended(domain, built, instance))
}

fn within_rules(domain: &Domain, number: i64, instance: &Instance) -> Datum {
    Datum::Int(domain.input.rules.iter().fold(number, |number, rule| match rule {
        Rule::AtLeast(bound) => number.max(instance.bound(bound).unwrap_or(number)),
        Rule::AtMost(bound) => number.min(instance.bound(bound).unwrap_or(number)),
        _ => number,
    }))
}

/// The items, changed to keep the rules that chance would seldom keep.
fn mended(domain: &Domain, mut built: Vec<Datum>, instance: &Instance) -> Vec<Datum> {
    for rule in &domain.input.rules {
        match rule {
            Rule::Above(name) => {
                let floors = instance.value(name).map(numbers).unwrap_or_default();
                for (item, floor) in built.iter_mut().zip(floors) {
                    if let Datum::Int(number) = item {
                        *number = floor.saturating_add(number.abs().max(1));
                    }
                }
            }
            Rule::NoRepeats if domain.input.form().is_none() => {
                built = built.into_iter().unique_by(Datum::repr).collect()
            }
            _ => {}
        }
    }
    if domain.has_empty_diagonal {
        for (index, row) in built.iter_mut().enumerate() {
            if let Datum::List(row) | Datum::Tuple(row) = row {
                row[index] = Datum::Int(0);
            }
        }
    }
    if domain.is_sorted {
        built.sort_by_key(numbers);
    }
    built
}
