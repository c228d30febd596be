//! Finds the answer in what a program printed, and says whether it is right.

use dp::{Datum, Recording};
use runner::python::literal;
use runner::{DocField, Run};

use super::conventions::HUGE;
use crate::judge::{Sort, Typed, value_of};
use crate::problems::program::library::{self, Entry};
use crate::tasks::write::compare::MarkingKey;
use crate::tasks::write::entrant::Mark;

const DENIALS: [&str; 7] = ["no", "not", "none", "cannot", "can't", "impossible", "unreachable"];

/// What Bellman-Ford prints in place of a distance.
const NEGATIVE_CYCLE: &str = "negative cycle";

/// Which value is the answer, among the lines that have any.
#[derive(Clone, Copy, PartialEq)]
pub struct Reading {
    is_first_line: bool,
    is_first_value: bool,
    /// Whether 1 and 0 say who wins the game, as they do when C++ prints a `bool`.
    has_flags: bool,
}

/// What a program gave as its answer.
pub struct Said {
    pub line: String,
    word: String,
    pub value: Datum,
    /// Whether the line says in words that there is no way.
    is_denial: bool,
    /// Whether nothing else can be meant as the answer.
    pub is_plain: bool,
}

impl Reading {
    /// The likeliest first.
    pub const ALL: [Self; 5] = [
        Self { is_first_line: false, is_first_value: false, has_flags: false },
        Self { is_first_line: false, is_first_value: true, has_flags: false },
        Self { is_first_line: true, is_first_value: false, has_flags: false },
        Self { is_first_line: true, is_first_value: true, has_flags: false },
        Self { is_first_line: false, is_first_value: false, has_flags: true },
    ];

    /// `None` for the reading that goes without saying.
    pub fn remark(self) -> Option<&'static str> {
        match (self.is_first_line, self.is_first_value) {
            _ if self.has_flags => {
                Some("1 is read as a win for the first player, and 0 as a loss.")
            }
            (true, _) => Some("The answer is read from the first line that has a value."),
            (false, true) => Some("The answer is read as the first value of the last line."),
            (false, false) => None,
        }
    }

    /// `None` if the run gave nothing that could be an answer to `problem`.
    pub fn of(self, run: &Run, key: &MarkingKey, problem: Entry) -> Option<Said> {
        let (output, last_line) = (run.output(), run.answer_text()?);
        let is_truth = matches!(key.answer(), Datum::Bool(_));
        let read = |line: &str| self.in_line(line.trim(), is_truth, problem == library::GAME);
        let lines = || output.lines().chain([last_line.as_str()]);
        let (first, last) = (lines().find_map(read)?, lines().rev().find_map(read)?);
        let ends_bare = last.word == last_line.trim() && last.value != Datum::None;
        let is_plain =
            last.is_plain && (first.line == last.line || (ends_bare && !self.is_first_line));
        Some(Said { is_plain, ..if self.is_first_line { first } else { last } })
    }

    fn in_line(self, line: &str, is_truth: bool, may_be_truth: bool) -> Option<Said> {
        // What is in a list is a table or a choice of items.
        let outside = line.split('[').next()?.trim_end();
        let words = outside.split([' ', '\t', ':', '=', ',']);
        let words = words.map(|it| it.trim_matches(['(', ')', '!', '$']).trim_end_matches('.'));
        let is_wanted = |value: &Datum| match value {
            Datum::Bool(_) => is_truth || may_be_truth,
            _ => !is_truth || !line.contains(' '),
        };
        let is_denial = words.clone().any(|word| DENIALS.contains(&&*word.to_lowercase()));
        if !is_denial && NEGATIVE_CYCLE.split(' ').all(|word| line.to_lowercase().contains(word)) {
            let (line, word, value) = (line.into(), line.into(), Datum::Str(NEGATIVE_CYCLE.into()));
            return Some(Said { line, word, value, is_denial, is_plain: true });
        }
        let value = |word| match word {
            "0" | "1" if self.has_flags && may_be_truth => Some(Datum::Bool(word == "1")),
            _ => value(word).filter(|_| !self.has_flags),
        };
        let values = words.filter_map(|word| Some((word, value(word).filter(is_wanted)?)));
        let mut values: Vec<(&str, Datum)> = values.collect();
        let is_alone = values.len() <= 1;
        if self.is_first_value {
            values.truncate(1);
        }
        let (word, value) = values.pop().or(is_denial.then_some((line, Datum::None)))?;
        let label = line.trim_end_matches('.').strip_suffix(word).map(str::trim_end);
        let is_label = |it: &str| it.is_empty() || it.ends_with([':', '=']) || it.ends_with(" is");
        let is_plain = is_alone && label.is_some_and(is_label);
        Some(Said { line: line.into(), word: word.into(), value, is_denial, is_plain })
    }
}

fn value(word: &str) -> Option<Datum> {
    match &*word.to_lowercase() {
        "true" | "yes" => Some(Datum::Bool(true)),
        "false" | "no" => Some(Datum::Bool(false)),
        infinity @ ("inf" | "-inf" | "infinity" | "-infinity") => {
            infinity.parse().ok().map(Datum::Float)
        }
        _ if !word.starts_with(|it: char| it.is_ascii_digit() || it == '-') => None,
        _ => match (word.split_once('/'), word.strip_suffix('%')) {
            (Some((top, bottom)), _) => literal(&format!("Fraction({top}, {bottom})")),
            (_, Some(percent)) => Some(Datum::Float(percent.parse::<f64>().ok()? / 100.0)),
            _ => word.parse().ok().map(Datum::Int).or_else(|| literal(word)),
        },
    }
}

/// Whether the right answer says that there is no way.
pub fn is_impossible(key: &MarkingKey) -> bool {
    key.instance.definition.field(DocField::Impossible).is_some()
        && [Datum::Int(-1), Datum::Float(f64::INFINITY), Datum::Bool(false)].contains(&key.answer())
}

impl Said {
    pub fn is_bare(&self) -> bool {
        self.word == self.line
    }

    /// Whether it is any of the usual ways to say that there is no way.
    pub fn is_no_way(&self) -> bool {
        self.is_denial || self.value.to_f64().is_some_and(|it| it == -1.0 || it >= HUGE)
    }

    /// A value of the problem's, in the form of this answer: the game's lead may be told as a win.
    pub fn in_its_form(&self, value: Datum, problem: Entry) -> Datum {
        match self.value {
            Datum::Bool(_) if problem == library::GAME => Datum::Bool(value.to_f64() >= Some(0.0)),
            _ => value,
        }
    }

    pub fn mark(&self, key: &MarkingKey, problem: Entry) -> Mark {
        let right = self.in_its_form(key.answer(), problem);
        let is_rounded_chance = || {
            let typed = Typed::read(&self.word, Sort::Chance { is_shown_as_percent: false });
            matches!(right, Datum::Fraction(_) | Datum::Float(0.0..=1.0))
                && typed.is_ok_and(|it| it.is(&value_of(right.clone())))
        };
        match is_impossible(key) {
            _ if key.accepts(&self.value, &right) || is_rounded_chance() => Mark::Right,
            true if self.is_denial => Mark::Right,
            // Many books leave the infinity, where our problem asks for −1.
            true if self.value.to_f64() >= Some(HUGE) => Mark::Excused,
            _ if matches!(right, Datum::Str(_)) && self.is_no_way() => Mark::Excused,
            _ => Mark::Wrong,
        }
    }
}
