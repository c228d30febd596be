//! What one input may be in a check, and how to build it at a given size.
//!
//! An input with rules in its comment may be whatever keeps them. One without is taken to be
//! like its example: it is not empty, is negative only if that is, and stays sorted if that is.

use num_rational::BigRational;
use runner::Datum;

use super::drawing::between;
use crate::problems::program::input::{Bound, Input, Kind, Rule, items};
use crate::problems::program::{Definition, Instance, library};
use crate::random::Dice;

/// A larger number is a setting, such as a modulus, and stays as it is.
const LARGEST_VARIED: i64 = 1_000_000;

/// From the plainest to read.
const NUMBERS: [i64; 10] = [1, 2, 0, 3, -1, 4, -2, 5, -3, 9];
const CHANCES: [(i64, i64); 8] = [(1, 2), (1, 3), (2, 3), (0, 1), (1, 1), (1, 4), (3, 4), (2, 5)];

#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Fixed,
    /// A chance or a flag, which has no size.
    Scalar,
    /// A whole number, whose size is its magnitude.
    Number,
    /// An `n` that is the length of the input at this position.
    LengthOf(usize),
    /// A list or a string, whose size is its length.
    Sequence,
    /// One as long as the input at this position.
    AsManyAs(usize),
    Square,
    /// It has two sizes: rows, then columns.
    Rectangle,
}

pub struct Domain {
    pub input: Input,
    pub form: Form,
    /// For a number, or for each number of a list.
    least: i64,
    most: i64,
    pub fewest_items: usize,
    letters: Vec<char>,
    is_sorted: bool,
    /// Whether it is a grid of distances, as far as its example shows.
    has_empty_diagonal: bool,
}

/// Gives the next number, letter or chance. The argument is the example's own in that place.
pub type Pick<'a> = dyn FnMut(&Domain, &Datum) -> Datum + 'a;

fn leaves(value: &Datum) -> Vec<Datum> {
    match value {
        Datum::List(items) | Datum::Tuple(items) => items.iter().flat_map(leaves).collect(),
        Datum::Str(_) => items(value).unwrap_or_default(),
        _ => vec![value.clone()],
    }
}

pub fn numbers(value: &Datum) -> Vec<i64> {
    let number = |leaf| if let Datum::Int(number) = leaf { Some(number) } else { None };
    leaves(value).into_iter().filter_map(number).collect()
}

fn length(value: &Datum) -> usize {
    items(value).map_or(0, |items| items.len())
}

fn has_empty_diagonal(grid: &Datum) -> bool {
    let rows = items(grid).unwrap_or_default();
    let is_fit = |(index, row): (usize, &Datum)| {
        length(row) == rows.len() && numbers(row).get(index) == Some(&0)
    };
    rows.len() > 2 && rows.iter().enumerate().all(is_fit) && numbers(grid).iter().any(|it| *it > 1)
}

fn form(input: &Input, definition: &Definition) -> Form {
    let earlier = |name: &str| {
        definition.position(name).filter(|other| Some(*other) < definition.position(&input.name))
    };
    let named = input.rules.iter().find_map(|rule| match rule {
        Rule::AsManyAs(name) => earlier(name),
        _ => None,
    });
    // Lists that one axis indexes go together, as weights and values do.
    let parallel = || {
        let mut axes = definition.outline.headings.iter();
        let axis = axes.find(|axis| axis.iter().any(|heading| heading.sequence == input.name))?;
        let is_as_long =
            |other: &usize| length(&definition.inputs[*other].example) == length(&input.example);
        axis.iter().filter_map(|heading| earlier(&heading.sequence)).filter(is_as_long).min()
    };
    let leader = named.or_else(parallel);
    match (&input.kind, &input.example) {
        (Kind::Whole, Datum::Int(own)) if own.unsigned_abs() <= LARGEST_VARIED as u64 => {
            let is_counted =
                |it: &Input| it.kind.height() > 0 && length(&it.example) as i64 == *own;
            match definition.inputs.iter().position(is_counted) {
                Some(list) if input.name.eq_ignore_ascii_case("n") => Form::LengthOf(list),
                _ => Form::Number,
            }
        }
        (Kind::Whole | Kind::Literal, _) => Form::Fixed,
        (Kind::Float | Kind::Fraction | Kind::Bool, _) => Form::Scalar,
        _ if input.rules.contains(&Rule::Square) => Form::Square,
        _ if input.rules.is_empty() && has_empty_diagonal(&input.example) => Form::Square,
        _ if input.rules.contains(&Rule::Rectangular) => Form::Rectangle,
        _ => leader.map_or(Form::Sequence, Form::AsManyAs),
    }
}

impl Domain {
    pub fn new(input: &Input, definition: &Definition) -> Self {
        let own = numbers(&input.example);
        let has_rules =
            !input.rules.is_empty() || library::with_source(&definition.source).is_some();
        let least = match own.iter().min() {
            _ if has_rules => -LARGEST_VARIED,
            Some(..0) => -LARGEST_VARIED,
            Some(0) => 0,
            _ => 1,
        };
        let is_flags = own.len() > 3 && own.iter().all(|number| matches!(number, 0 | 1));
        let texts = definition.inputs.iter().flat_map(|other| leaves(&other.example));
        let mut domain = Self {
            input: input.clone(),
            form: form(input, definition),
            least,
            most: if is_flags && !has_rules { 1 } else { LARGEST_VARIED },
            fewest_items: usize::from(!has_rules),
            letters: texts
                .filter(|it| matches!(it, Datum::Str(_)))
                .flat_map(|it| it.str().pop())
                .collect(),
            is_sorted: !has_rules && input.kind.height() == 1 && own.len() > 2 && own.is_sorted(),
            has_empty_diagonal: !has_rules && has_empty_diagonal(&input.example),
        };
        domain.letters.sort_unstable();
        domain.letters.dedup();
        if domain.letters.is_empty()
            || (has_rules && domain.letters.iter().all(char::is_ascii_lowercase))
        {
            domain.letters = ('a'..='f').collect();
        }
        for rule in &input.rules {
            match rule {
                Rule::AtLeast(Bound::Number(least)) => {
                    domain.least = (*least).clamp(-LARGEST_VARIED, LARGEST_VARIED)
                }
                Rule::AtMost(Bound::Number(most)) => {
                    domain.most = (*most).clamp(-LARGEST_VARIED, LARGEST_VARIED)
                }
                Rule::FewestItems(fewest) => domain.fewest_items = (*fewest).min(100),
                Rule::Letters(letters) => domain.letters = letters.chars().collect(),
                _ => {}
            }
        }
        domain.most = domain.most.max(domain.least);
        domain
    }

    /// The least that each of its sizes may be.
    pub fn least_sizes(&self) -> Vec<usize> {
        match self.form {
            Form::Fixed | Form::Scalar | Form::LengthOf(_) | Form::AsManyAs(_) => Vec::new(),
            Form::Number => vec![self.least.max(-self.most).max(0) as usize],
            Form::Sequence | Form::Square => vec![self.fewest_items],
            Form::Rectangle => vec![self.fewest_items.max(1); 2],
        }
    }

    /// The input at these sizes. Those before it in `instance` are built already.
    pub fn build(&self, sizes: &[usize], instance: &Instance, pick: &mut Pick) -> Datum {
        let example = &self.input.example;
        let (rows, columns) = match self.form {
            Form::Fixed | Form::LengthOf(_) => return example.clone(),
            Form::Scalar => return pick(self, example),
            Form::Number => return self.number(sizes[0] as i64, instance, pick),
            Form::Sequence => (sizes[0], None),
            Form::AsManyAs(leader) => (length(&instance.values[leader]), None),
            Form::Square => (sizes[0], Some(sizes[0])),
            Form::Rectangle => (sizes[0], Some(sizes[1])),
        };
        let mut built = items(&self.like(example, Some(rows), columns, pick)).unwrap_or_default();
        self.keep_rules(&mut built, instance);
        holding(example, built)
    }

    fn number(&self, size: i64, instance: &Instance, pick: &mut Pick) -> Datum {
        let may_be_negative = self.least < 0 && size > 0;
        let is_negative = may_be_negative && pick(self, &Datum::Bool(false)) == Datum::Bool(true);
        let mut number = if is_negative { -size } else { size };
        for rule in &self.input.rules {
            match rule {
                Rule::AtLeast(bound) => {
                    number = number.max(bound.value(instance).unwrap_or(number))
                }
                Rule::AtMost(bound) => number = number.min(bound.value(instance).unwrap_or(number)),
                _ => {}
            }
        }
        Datum::Int(number)
    }

    /// A value of the shape of `own`, but for the lengths that are given.
    fn like(
        &self,
        own: &Datum,
        length: Option<usize>,
        inner: Option<usize>,
        pick: &mut Pick,
    ) -> Datum {
        let Some(mut parts) = items(own) else { return pick(self, own) };
        let length = length.unwrap_or(parts.len());
        if let Datum::Str(_) = own {
            return Datum::Str((0..length).map(|_| pick(self, own).str()).collect());
        }
        if parts.is_empty() {
            parts.push(Datum::Int(1));
        }
        let built =
            parts.iter().cycle().take(length).map(|part| self.like(part, inner, None, pick));
        holding(own, built.collect())
    }

    fn keep_rules(&self, built: &mut Vec<Datum>, instance: &Instance) {
        for rule in &self.input.rules {
            match rule {
                Rule::Above(name) => {
                    let floors = instance.value(name).map(numbers).unwrap_or_default();
                    for (item, floor) in built.iter_mut().zip(floors) {
                        if let Datum::Int(number) = item {
                            *number = floor.saturating_add(number.abs().max(1));
                        }
                    }
                }
                Rule::NoRepeats => {
                    for item in std::mem::take(built) {
                        if !built.contains(&item) {
                            built.push(item);
                        }
                    }
                }
                _ => {}
            }
        }
        if self.has_empty_diagonal {
            for (index, row) in built.iter_mut().enumerate() {
                if let Datum::List(row) | Datum::Tuple(row) = row {
                    row[index] = Datum::Int(0);
                }
            }
        }
        if self.is_sorted {
            built.sort_by_key(numbers);
        }
    }

    /// The plainest values that could stand where the example has `own`. There is at least one.
    pub fn plainest(&self, own: &Datum) -> Vec<Datum> {
        match own {
            Datum::Int(_) => {
                let near_least = (0..4).map(|step| self.least + step).filter(|_| self.least > 3);
                let all =
                    near_least.chain(NUMBERS).filter(|it| (self.least..=self.most).contains(it));
                let plainest: Vec<Datum> = all.map(Datum::Int).collect();
                if plainest.is_empty() { vec![Datum::Int(self.most)] } else { plainest }
            }
            Datum::Bool(_) => vec![Datum::Bool(false), Datum::Bool(true)],
            Datum::Str(_) => self.letters.iter().map(|it| Datum::Str(it.to_string())).collect(),
            _ if is_chance(own) => CHANCES.map(|(top, bottom)| chance(own, top, bottom)).into(),
            _ => vec![own.clone()],
        }
    }

    /// A value by chance. A small `spread` makes many ties.
    pub fn drawn(&self, own: &Datum, spread: i64, dice: &mut Dice) -> Datum {
        let mut between = |least, most| between(dice, least, most);
        match own {
            Datum::Int(_) => {
                let least = self.least.max(self.most.min(0) - spread);
                let most = self.most.min(self.least.max(0) + spread);
                // Zeros are obstacles and missing roads, so a grid of them has nothing to find.
                let number = between(least, most);
                Datum::Int(if (least, most) == (0, 1) { number * between(0, 1) } else { number })
            }
            _ if is_chance(own) => {
                let bottom = between(2, spread.clamp(2, 12));
                chance(own, between(0, bottom), bottom)
            }
            _ => {
                let mut choices = self.plainest(own);
                let count = (choices.len() as i64).min(spread.max(2));
                choices.swap_remove(between(0, count - 1) as usize)
            }
        }
    }

    /// The number that it may hold that is nearest to `number`.
    pub fn nearest(&self, number: i64) -> Datum {
        Datum::Int(number.clamp(self.least, self.most))
    }

    pub fn has_room_for(&self, number: i64) -> bool {
        (self.least..=self.most).contains(&number)
    }

    /// What it may be that neither its rules nor a glance at the example would suggest.
    pub fn surprises(&self) -> Vec<&'static str> {
        let is_bounded = self.input.rules.iter().any(|rule| matches!(rule, Rule::AtLeast(_)));
        let is_varied = !matches!(self.form, Form::Fixed | Form::LengthOf(_));
        let has_numbers = !numbers(&self.input.example).is_empty();
        let facts = [
            ("may be negative", is_varied && has_numbers && !is_bounded && self.least < 0),
            ("may be empty", self.form == Form::Sequence && self.fewest_items == 0),
        ];
        facts.into_iter().filter(|(_, holds)| *holds).map(|(words, _)| words).collect()
    }

    /// The largest magnitude in the example.
    pub fn own_spread(&self) -> i64 {
        let own = numbers(&self.input.example).into_iter().map(i64::saturating_abs);
        own.max().unwrap_or(0).min(LARGEST_VARIED)
    }

    /// Whether `value` is within what no rule says, but the example suggests.
    pub fn allows(&self, value: &Datum) -> bool {
        let numbers = numbers(value);
        self.form == Form::Fixed
            || (numbers.iter().all(|number| *number >= self.least)
                && (!self.is_sorted || numbers.is_sorted())
                && items(value).is_none_or(|items| items.len() >= self.fewest_items))
    }
}

/// `items` as the kind of sequence that `own` is.
pub fn holding(own: &Datum, items: Vec<Datum>) -> Datum {
    match own {
        Datum::Str(_) => Datum::Str(items.iter().map(Datum::str).collect()),
        Datum::Tuple(_) => Datum::Tuple(items),
        _ => Datum::List(items),
    }
}

fn is_chance(own: &Datum) -> bool {
    matches!(own, Datum::Float(_) | Datum::Fraction(_))
        && own.to_f64().is_some_and(|number| (0.0..=1.0).contains(&number))
}

fn chance(own: &Datum, top: i64, bottom: i64) -> Datum {
    match own {
        Datum::Float(_) => Datum::Float(top as f64 / bottom as f64),
        _ => Datum::Fraction(BigRational::new(top.into(), bottom.into())),
    }
}
