//! The verdict on a pasted table.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::alignment::{self, Alignment};
use super::causes::Inquiry;
use super::comparison::Comparison;
use super::key::Key;
use super::rework::Reworker;
use super::rows;
use crate::dp::{Cell, Value};
use crate::problem::Problem;
use crate::text::{counted, grouped, listed};

/// The wrong cells after this many are not worked out again.
const MOST_REWORKED: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    /// What the student has in each cell that they gave.
    pub values: Rc<BTreeMap<Cell, Value>>,
    pub headline: String,
    /// How the student's convention differs from this table's, if it does.
    pub convention: Option<String>,
    /// How the paste was read.
    pub notes: Vec<String>,
    pub fault: Option<Fault>,
}

/// Where a table goes wrong.
#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    /// All that it reads is right.
    pub first: Cell,
    /// What would explain it, a sentence each.
    pub causes: Vec<String>,
    /// The later cells that are wrong even given the student's own values.
    pub others: BTreeSet<Cell>,
    /// The cells that are wrong only because what they read is.
    pub following: BTreeSet<Cell>,
    /// The first wrong cell's standing among the rest, in words.
    pub extent: String,
}

impl Report {
    /// `Err` says why the text cannot be taken for this problem's table.
    pub fn new(problem: &dyn Problem, text: &str) -> Result<Self, String> {
        let (rows, key) = (rows::read(text)?, Key::new(problem));
        let (alignment, rival) = alignment::best(problem, &key, &rows);
        let comparison = Comparison::new(problem, &key, &rows, &alignment)?;
        let values =
            comparison.given().filter_map(|(pair, it)| Some((pair.key.cell, it.value.clone()?)));
        Ok(Self {
            values: Rc::new(values.collect()),
            headline: headline(problem, &comparison),
            convention: convention(problem, &alignment, rival.as_ref()),
            notes: notes(problem, &key, &comparison, &alignment),
            fault: fault(problem, &comparison, &alignment),
        })
    }
}

fn headline(problem: &dyn Problem, comparison: &Comparison) -> String {
    let Some((pair, entry)) = comparison.wrong().next() else {
        return match comparison.given().count() {
            1 => "Your one cell is right.".into(),
            count => format!("All {} cells are right.", grouped(count)),
        };
    };
    let theirs = entry.value.as_ref().map_or("nothing".into(), in_full);
    format!(
        "The first wrong cell is {}: you have {theirs}, and it should be {}.",
        problem.name(pair.key.cell),
        in_full(&pair.right)
    )
}

/// Two values that differ must not be rounded to look alike.
fn in_full(value: &Value) -> String {
    const LONGEST: usize = 40;
    let full = value.in_full().map(|numeral| numeral.to_string());
    full.filter(|digits| digits.len() <= LONGEST).unwrap_or_else(|| value.text())
}

fn convention(
    problem: &dyn Problem,
    best: &Alignment,
    rival: Option<&Alignment>,
) -> Option<String> {
    let differences = best.differences(problem);
    if differences.is_empty() {
        return None;
    }
    let mut words = format!("Yours is in another convention. It {}.", listed(&differences));
    if let Some(rival) = rival {
        words += &format!(" Or, as fits just as well, it {}.", listed(&rival.differences(problem)));
    }
    Some(words)
}

fn notes(
    problem: &dyn Problem,
    key: &Key,
    comparison: &Comparison,
    alignment: &Alignment,
) -> Vec<String> {
    let mut notes = vec![alignment.description(problem)];
    let absent = comparison.pairs.len() - comparison.given().count();
    if comparison.is_one_layer {
        notes
            .push("That is only the end of the fill, so the earlier cells are not checked.".into());
    } else if absent > 0 {
        notes.push(format!("It leaves out {} that it need not hold.", counted(absent, "cell")));
    }
    if let Some((pair, entry)) =
        comparison.given().find(|(it, entry)| key.is_sentinel(entry, &it.right))
    {
        let sentinel = entry.value.as_ref().map_or("A blank".into(), Value::text);
        notes.push(format!("{sentinel} stands for {}.", pair.right.text()));
    }
    notes
}

fn fault(problem: &dyn Problem, comparison: &Comparison, alignment: &Alignment) -> Option<Fault> {
    let mut wrong = comparison.wrong();
    let (first, entry) = wrong.next()?;
    // Without the cells that it read, nothing can be said of how a value came about.
    let reworker = if comparison.is_one_layer {
        None
    } else {
        Reworker::new(problem, comparison, alignment.convention.as_ref())
    };
    let reworker = reworker.as_ref();

    let (mut others, mut following) = (BTreeSet::new(), BTreeSet::new());
    for (pair, _) in wrong.by_ref().take(MOST_REWORKED) {
        if reworker.is_some_and(|it| it.explains(&it.right_method, pair)) {
            following.insert(pair.key.cell);
        } else {
            others.insert(pair.key.cell);
        }
    }
    let mut extent = vec![match (comparison.is_one_layer, problem.is_base(first.key.cell)) {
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
    if !others.is_empty() {
        extent.push(format!("Dashed: {} that went wrong anew.", counted(others.len(), "cell")));
    }
    if let unsorted @ 1.. = wrong.count() {
        extent.push(format!("Not marked: {} later on.", counted(unsorted, "more wrong cell")));
    }
    let causes = Inquiry { problem, comparison, reworker, first, entry }.causes();
    Some(Fault { first: first.key.cell, causes, others, following, extent: extent.join(" ") })
}
