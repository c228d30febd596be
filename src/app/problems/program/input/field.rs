//! An input in its text field.

use dp::Datum;
use dp::text::shortened;
use itertools::Itertools;
use num_rational::BigRational;
use num_traits::ToPrimitive;
use runner::python::{Repr, python_literal};
use runner::{KindSource, Language};

use super::{Form, Input, Kind, Rule, leaves, numbers};
use crate::read::{self, Choices, LINE_MARK, ListLimits, Reading, quoted};

const LIMITS: ListLimits =
    ListLimits { may_be_empty: true, most: 250_000, magnitude: 1_000_000_000_000_000_000 };

impl Input {
    /// `value` as a person would type it. [`Self::read_field`] reads it back.
    pub fn to_field(&self, value: &Datum) -> String {
        match (&self.kind, value) {
            _ if !self.kind.includes(value) => self.written(value),
            (Kind::Text, Datum::Str(text)) => {
                let reading = self.read_field(text, &Choices::default());
                let reads_back = reading.is_ok_and(|reading| reading.value == *value);
                let is_bare = reads_back && !text.contains(char::is_control);
                if is_bare { text.clone() } else { self.written(value) }
            }
            (Kind::List(_), Datum::List(items))
                if !items.is_empty() && items.iter().all(is_small) =>
            {
                items.iter().map(Datum::str).join(", ")
            }
            (Kind::List(_), Datum::List(words)) if self.form() == Some(&Form::Words) => {
                let text = words.iter().map(Datum::str).join(" ");
                let reading = self.read_field(&text, &Choices::default());
                if reading.is_ok_and(|it| it.value == *value) { text } else { self.written(value) }
            }
            (Kind::List(_), _) if matches!(leaves(value)[..], [Datum::Fraction(_), ..]) => {
                with_slashes(value)
            }
            // A tree, in a judge's level order.
            (Kind::Literal, Datum::List(items))
                if items.iter().all(|it| is_small(it) || *it == Datum::None) =>
            {
                value.repr().replace("None", "null").replace(' ', "")
            }
            (Kind::Fraction | Kind::Float, _) => value.str(),
            _ => self.written(value),
        }
    }

    fn written(&self, value: &Datum) -> String {
        match self.language {
            Language::Python => python_literal(value),
            language => (language.dialect().literal)(value),
        }
    }

    /// Reads a literal of the program's language, JSON, or whatever else people paste. Its rules are not checked.
    pub fn read_field(&self, text: &str, choices: &Choices) -> Result<Reading<Datum>, String> {
        if let Some((name, list)) = self.named_list(text) {
            let mut reading = self.read_field(list, choices)?;
            let is_own = name.rsplit([' ', '&']).next() == Some(&self.name);
            reading.skipped.extend((!is_own).then(|| quoted(&format!("{name} ="))));
            return Ok(reading);
        }
        let text = text.trim_start_matches('\u{feff}');
        if let Some(refusal) = self.why_not_numbers(text) {
            return Err(refusal);
        }
        let text = &self.with_commas(text);
        let read_as = |kind: &Kind| self.read_as(kind, text, choices);
        if !self.takes_any_kind() {
            return read_as(&self.kind);
        }
        // Brackets and quotes settle the kind. Bare text is of the expected kind if it can be.
        if let Some(value) = self.plain_literal(text) {
            return Ok(Reading::plain(self.kind.fit(value.clone()).unwrap_or(value)));
        }
        let is_guess = self.kind_source == KindSource::Guess;
        // The reader of numbers would skip the letters of "AB1".
        if is_guess && self.kind.height() > 0 && is_one_word(text) {
            return read_as(&Kind::Text);
        }
        let own = read_as(&self.kind);
        if own.is_ok() || !is_guess {
            return own;
        }
        likely_kinds(text).iter().map(read_as).find(Result::is_ok).unwrap_or(own)
    }

    /// For a graph with named vertices or an infinity, which the reader of numbers would skip or misname.
    fn why_not_numbers(&self, text: &str) -> Option<String> {
        let list = text.rsplit('=').next()?;
        if matches!(self.form(), Some(Form::Edges(_))) && list.contains(char::is_alphabetic) {
            return Some("Vertices are numbered from 0. Write each edge like [0, 1, 6].".into());
        }
        let has_infinity = list.contains('∞') || list.to_lowercase().contains("inf");
        let description = self.description.as_ref()?.to_lowercase();
        (has_infinity && self.rules.contains(&Rule::Square) && !numbers(&self.example).is_empty())
            .then(|| format!("{} takes no infinity. It holds {description}.", self.name))
    }

    /// Chances and names may be parted by spaces alone, and a grammar's rules by semicolons.
    fn with_commas(&self, text: &str) -> String {
        let Some(form) = self.form() else { return text.into() };
        let lines = text.replace(LINE_MARK, "\n");
        let is_bare = !text.contains([',', '"', '\'', '=']);
        let parted = |line: &str| line.split_whitespace().join(", ").replace(", /, ", "/");
        match form {
            Form::Chances if is_bare && self.kind.height() > 1 => {
                lines.replace('[', "").split([']', ';', '\n']).map(parted).join(";")
            }
            Form::Chances | Form::Names | Form::TakenFrom(_) if is_bare => {
                parted(&lines.replace(['[', ']'], ""))
            }
            Form::Grammar if !text.trim_start().starts_with('[') => lines.replace(';', "\n"),
            Form::Chances | Form::Words => lines,
            _ => text.into(),
        }
    }

    /// The name and the list of `root = [3,null,2]`, as a judge writes it. The readers of numbers and of
    /// strings skip a name themselves.
    fn named_list<'a>(&self, text: &'a str) -> Option<(&'a str, &'a str)> {
        let (name, list) = text.split_once('=')?;
        let has_own_reader =
            self.kind == Kind::Text || leaves(&self.example).into_iter().all(is_small);
        let is_list = matches!(self.language.literal(list), Some(Datum::List(_)));
        let is_named = !name.replace("[]", "").contains(['[', '"', '\''])
            && (is_list || list.trim().starts_with('['));
        (is_named && !has_own_reader).then_some((name.trim(), list))
    }

    /// The value of a text that can only be a literal. To a string, "()" and "[]" are letters.
    fn plain_literal(&self, text: &str) -> Option<Datum> {
        let value = self.language.literal(text)?;
        let is_plain = match (&self.kind, &value) {
            (Kind::Text, Datum::List(items)) => {
                self.kind_source == KindSource::Guess && !items.is_empty()
            }
            (Kind::Text, _) => false,
            (_, Datum::Tuple(_)) => text.trim_start().starts_with('('),
            (_, Datum::List(_) | Datum::Str(_)) => true,
            _ => false,
        };
        is_plain.then_some(value)
    }

    fn read_as(
        &self,
        kind: &Kind,
        text: &str,
        choices: &Choices,
    ) -> Result<Reading<Datum>, String> {
        // Without brackets, Python would take the commas of "1,000, 2,000" for a tuple's.
        let has_brackets = text.trim_start().starts_with(['[', '(', '{'])
            || (self.language != Language::Python
                && text.trim_start().starts_with(char::is_alphabetic));
        let is_bare_list = kind.item().is_some() && !has_brackets;
        if !is_bare_list
            && *kind != Kind::Text
            && let Some(value) = self.language.literal(text).and_then(|value| kind.fit(value))
        {
            return Ok(Reading::plain(value));
        }
        let wholes = |row: Vec<i64>| Datum::List(row.into_iter().map(Datum::Int).collect());
        let rows = |rows: Vec<Vec<i64>>| Datum::List(rows.into_iter().map(wholes).collect());
        let reading = match (kind, kind.item()) {
            (Kind::Text, _) => read::word(text, LIMITS.most)?.map(Datum::Str),
            (Kind::Whole, _) => {
                let range = -LIMITS.magnitude..=LIMITS.magnitude;
                Reading::plain(Datum::Int(read::whole(text, &self.name, range)?))
            }
            (_, Some(Kind::Whole)) => read::numbers(text, LIMITS, choices)?.map(wholes),
            (_, Some(row)) if row.item() == Some(&Kind::Whole) => {
                read::grid(text, LIMITS, choices)?.map(rows)
            }
            (_, Some(Kind::Text)) if self.form() == Some(&Form::Words) && is_sentence(text) => {
                Reading::plain(Datum::List(words(text)))
            }
            (_, Some(item)) if item.height() == 0 => Reading::plain(self.parted(item, text)?),
            (_, Some(row)) if row.item() == Some(&Kind::Fraction) => {
                let rows = text.split([']', ';', '\n']);
                let rows = rows.map(|row| row.trim_start_matches([',', '[', ' ']));
                let rows = rows.filter(|row| !row.trim().is_empty());
                let rows = rows.map(|row| self.parted(&Kind::Fraction, row));
                Reading::plain(Datum::List(rows.collect::<Result<_, _>>()?))
            }
            _ => Reading::plain(self.single(kind, text)?),
        };
        let value = kind.fit(reading.value).ok_or_else(|| self.misfit(text))?;
        Ok(Reading { value, ..reading })
    }

    /// A list that is no literal, and whose items are not whole numbers.
    fn parted(&self, item: &Kind, text: &str) -> Result<Datum, String> {
        let inside = text.trim().trim_start_matches('[').trim_end_matches(']');
        let parts = inside.split([',', '\t', '\n']).map(str::trim).filter(|it| !it.is_empty());
        let is_doubtful = match item {
            // The `null` of `["a", null]` is not a word.
            Kind::Text => {
                !parts.clone().map(|it| it.starts_with(['"', '\'', '“', '‘'])).all_equal()
            }
            // The first comma of "1,000.5, 2" parts nothing.
            _ => !inside
                .trim_end_matches(',')
                .split(',')
                .skip(1)
                .map(|it| it.starts_with(char::is_whitespace))
                .all_equal(),
        };
        if is_doubtful {
            return Err(self.misfit(text));
        }
        parts.map(|part| self.single(item, part)).collect::<Result<_, _>>().map(Datum::List)
    }

    fn single(&self, kind: &Kind, text: &str) -> Result<Datum, String> {
        let ratio =
            || read::fraction(text).map(|it| BigRational::new(it.numerator, it.denominator));
        match kind {
            Kind::Text => Ok(Datum::Str(read::word(text, LIMITS.most)?.value)),
            Kind::Fraction => Ok(Datum::Fraction(ratio()?)),
            Kind::Float => match text.trim().parse::<f64>() {
                Ok(float) if !float.is_nan() => Ok(Datum::Float(float)),
                _ => ratio()?.to_f64().map(Datum::Float).ok_or_else(|| self.misfit(text)),
            },
            Kind::Bool => {
                text.trim().to_lowercase().parse().map(Datum::Bool).map_err(|_| self.misfit(text))
            }
            _ => Err(self.misfit(text)),
        }
    }

    fn misfit(&self, text: &str) -> String {
        let has_chances = self.form() == Some(&Form::Chances);
        let example =
            if has_chances { with_slashes(&self.example) } else { self.written(&self.example) };
        let example = shortened(&example, 40);
        format!("{} cannot be read as {}. Write it like {example}.", quoted(text), self.name)
    }
}

/// `[1/2, 1/2]`.
pub fn with_slashes(value: &Datum) -> String {
    match value {
        Datum::List(items) => format!("[{}]", items.iter().map(with_slashes).join(", ")),
        _ => value.str(),
    }
}

/// Whether spaces part its words, and not commas.
fn is_sentence(text: &str) -> bool {
    let has_bare_space = text.split_whitespace().rev().skip(1).any(|word| !word.ends_with(','));
    has_bare_space && !text.trim_start().starts_with(['[', '"', '\''])
}

fn words(sentence: &str) -> Vec<Datum> {
    sentence.split_whitespace().map(|word| Datum::Str(word.into())).collect()
}

fn is_small(item: &Datum) -> bool {
    matches!(item, Datum::Int(int) if int.unsigned_abs() <= LIMITS.magnitude.unsigned_abs())
}

fn is_one_word(text: &str) -> bool {
    let word = text.trim();
    word.starts_with(char::is_alphabetic) && word.chars().all(char::is_alphanumeric)
}

/// What bare text may be, the likeliest first.
fn likely_kinds(text: &str) -> Vec<Kind> {
    let list = |item: Kind| Kind::List(item.into());
    let has_letters = text.contains(char::is_alphabetic);
    match (has_letters, text.contains(',')) {
        (true, true) => vec![list(Kind::Bool), list(Kind::Text)],
        (true, false) => vec![Kind::Bool, Kind::Float, Kind::Text],
        _ if text.trim().contains(['\n', ';']) => vec![list(list(Kind::Whole))],
        (false, true) => vec![list(Kind::Whole), list(Kind::Float)],
        (false, false) if text.contains(['.', '/']) => vec![Kind::Float],
        (false, false) if text.contains(|it: char| it.is_ascii_digit()) => vec![list(Kind::Whole)],
        (false, false) => Vec::new(),
    }
}
