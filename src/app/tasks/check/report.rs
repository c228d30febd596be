//! What is said of a pasted table, in one reading of it.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use dp::text::{counted, grouped, listed};
use dp::{Cell, Value};

use super::causes::Inquiry;
use super::comparison::Comparison;
use super::entry::Pasted;
use super::readings::{Exam, TableReading};
use super::rework::Reworker;
use crate::judge::Slip;
use crate::problems::common::Problem;
use crate::read::quoted;

/// A longer value is rounded, or cut short.
const LONGEST_VALUE: usize = 40;

/// The wrong cells after this many are not worked out again.
const MOST_REWORKED: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Findings {
    /// The reading's name in a link.
    pub number: usize,
    /// What the reading takes for granted, to follow "If".
    pub premise: String,
    /// What the student has in each cell that they gave.
    pub values: Rc<BTreeMap<Cell, Value>>,
    pub headline: String,
    /// How the student's convention differs from this table's, if it does.
    pub convention: Option<String>,
    /// How the paste was read.
    pub notes: Vec<String>,
    pub fault: Option<WrongCells>,
}

/// Where a table goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct WrongCells {
    /// All that it reads is right.
    pub first: Cell,
    pub cause: Option<Slip>,
    /// The later cells that are wrong even given the student's own values.
    pub others: BTreeSet<Cell>,
    /// The cells that are wrong only because what they read is.
    pub following: BTreeSet<Cell>,
    /// The first wrong cell's standing among the rest, in words.
    pub extent: String,
}

impl Findings {
    pub fn new(exam: &Exam, reading: &TableReading) -> Self {
        let comparison = exam.compare(reading);
        let values =
            comparison.given().filter_map(|(pair, it)| Some((pair.key.cell, it.value()?.clone())));
        let differences = listed(&reading.differences);
        Self {
            number: reading.number,
            premise: premise(exam, reading),
            values: Rc::new(values.collect()),
            headline: headline(exam.problem, &comparison),
            convention: (!differences.is_empty())
                .then(|| format!("Yours is in another convention. It {differences}.")),
            notes: notes(exam, reading, &comparison),
            fault: fault(exam, reading, &comparison),
        }
    }

    /// "If it is transposed, all 9 cells are right."
    pub fn supposition(&self) -> String {
        let (first, rest) = self.headline.split_at(1);
        let cause = self.fault.as_ref().and_then(|fault| fault.cause.as_ref());
        let cause = cause.map_or(String::new(), |cause| format!(" {}", cause.diagnosis));
        format!("If {}, {}{rest}{cause}", self.premise, first.to_lowercase())
    }
}

fn as_pasted(entry: &Pasted) -> String {
    match entry.text.trim() {
        "" => "nothing".into(),
        text if text.len() > LONGEST_VALUE || entry.is_word() => quoted(text),
        text => text.into(),
    }
}

fn headline(problem: &dyn Problem, comparison: &Comparison) -> String {
    let Some((pair, entry)) = comparison.wrong().next() else {
        return match comparison.given().count() {
            1 => "Your one cell is right.".into(),
            count => format!("All {} cells are right.", grouped(count)),
        };
    };
    let theirs = as_pasted(entry);
    format!(
        "The first wrong cell is {}: you have {theirs}, and it should be {}.",
        problem.name(pair.key.cell),
        in_full(&pair.right)
    )
}

/// Two values that differ must not be rounded to look alike.
fn in_full(value: &Value) -> String {
    let full = value.in_full().map(|numeral| numeral.to_string());
    full.filter(|digits| digits.len() <= LONGEST_VALUE).unwrap_or_else(|| value.text())
}

/// The entries that a reading takes for no cell, to follow "It".
fn asides(reading: &TableReading) -> Vec<String> {
    let mut asides = Vec::new();
    let surround = &reading.surround;
    if surround.skipped > 0 {
        asides.push(format!("has {} of headings or padding", counted(surround.skipped, "number")));
    }
    if let Some(first) = surround.first_stray {
        let which = match surround.strays {
            1 => "a number".into(),
            count => format!("{} numbers", grouped(count)),
        };
        let from = if surround.strays == 1 { "" } else { "from " };
        let (text, line) = (as_pasted(first), first.line);
        asides.push(format!("has {which} outside the table ({from}{text} on line {line})"));
    }
    if reading.is_memo {
        asides.push("is a memo, with −1 where nothing was stored".into());
    }
    asides
}

fn premise(exam: &Exam, reading: &TableReading) -> String {
    let mut clauses = [reading.differences.clone(), asides(reading)].concat();
    let is_absent = |cell: &&_| reading.alignment.entry(&exam.paste.rows, cell).is_none();
    if let Some(first) = exam.key.cells.iter().find(is_absent) {
        let others = match reading.fit.absent - 1 {
            0 => String::new(),
            more => format!(" and {}", counted(more, "more cell")),
        };
        clauses.push(format!("leaves out {}{others}", exam.problem.name(first.cell)));
    }
    if clauses.is_empty() {
        return "yours is meant to match this table".into();
    }
    format!("yours {}", listed(&clauses))
}

fn notes(exam: &Exam, reading: &TableReading, comparison: &Comparison) -> Vec<String> {
    let mut notes = vec![reading.alignment.description(exam.problem)];
    let asides = asides(reading);
    if !asides.is_empty() {
        notes.push(format!("It {}.", listed(&asides)));
    }
    let absent = comparison.pairs.len() - comparison.given().count();
    if reading.fit.is_one_layer {
        notes
            .push("That is only the end of the fill, so the earlier cells are not checked.".into());
    } else if absent > 0 {
        notes.push(format!("It leaves out {} that it need not hold.", counted(absent, "cell")));
    }
    if reading.surround.unused > 0 {
        let count = counted(reading.surround.unused, "number");
        notes.push(format!("Not checked: {count} where this table has no cell."));
    }
    let mut lines = exam.paste.remarks.clone();
    lines.extend(exam.paste.loose.iter().map(|entry| entry.line));
    lines.dedup();
    match &lines[..] {
        [] => {}
        [only] => notes.push(format!("Not checked: line {only}, which is no part of the table.")),
        [first, rest @ ..] => {
            notes.push(format!(
                "Not checked: line {first} and {} more, which are no part of the table.",
                grouped(rest.len())
            ));
        }
    }
    let mut right = comparison.given().filter(|(pair, _)| !pair.is_wrong);
    if let Some((pair, entry)) = right.find(|(it, entry)| exam.key.is_stand_in(entry, &it.right)) {
        let stand_in = if entry.given.is_some() { as_pasted(entry) } else { "A blank".into() };
        notes.push(format!("{stand_in} stands for {}.", pair.right.text()));
    }
    notes
}

fn fault(exam: &Exam, reading: &TableReading, comparison: &Comparison) -> Option<WrongCells> {
    let (problem, convention) = (exam.problem, &reading.convention);
    let mut wrong = comparison.wrong();
    let (first, entry) = wrong.next()?;
    // Without the cells that it read, nothing can be said of how a value came about.
    let is_one_layer = reading.fit.is_one_layer;
    let reworker = if is_one_layer { None } else { Reworker::new(problem, comparison, convention) };
    let reworker = reworker.as_ref();

    let (mut others, mut following) = (BTreeSet::new(), BTreeSet::new());
    for (pair, _) in wrong.by_ref().take(MOST_REWORKED) {
        if reworker.is_some_and(|it| it.follows(pair)) {
            following.insert(pair.key.cell);
        } else {
            others.insert(pair.key.cell);
        }
    }
    let mut extent = vec![match (is_one_layer, first.key.is_base) {
        (_, true) => "It is a base case, so it reads no other cell.".into(),
        (true, _) => "The slip may be in an earlier cell: print them all to find it.".into(),
        (false, _) => "Every cell that it reads is right.".to_string(),
    }];
    if !following.is_empty() {
        extent.push(format!(
            "Dimmed: {} spoiled only by a wrong read.",
            counted(following.len(), "cell")
        ));
    }
    if !others.is_empty() && reworker.is_none() {
        extent.push(format!("Dashed: {}.", counted(others.len(), "more wrong cell")));
    } else if !others.is_empty() {
        extent.push(format!("Dashed: {} that went wrong anew.", counted(others.len(), "cell")));
    }
    if let unsorted @ 1.. = wrong.count() {
        extent.push(format!("Not marked: {} later on.", counted(unsorted, "more wrong cell")));
    }
    let rows = &exam.paste.rows;
    let cause = Inquiry { problem, rows, reading, comparison, reworker, first, entry }.cause();
    Some(WrongCells { first: first.key.cell, cause, others, following, extent: extent.join(" ") })
}
