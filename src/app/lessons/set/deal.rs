//! Which instance of a task a student gets. Teachers reproduce these, so they must never change.

use itertools::{Itertools, iterate};

use super::standing::{Sitting, Standing, Student};
use crate::lessons::StopLink;
use crate::random::{SHORT_SEEDS, hash, next_seed};
use crate::state::{State, link};
use crate::tasks::Task;

/// How many seeds are tried for an instance that differs from the last attempt's.
const MOST_DRAWS: usize = 8;

/// How many of a student's attempts a preview keeps clear of. The match has few tables to spare.
const ATTEMPTS_KEPT_FROM_PREVIEW: u32 = 5;

/// Keys that hold someone's marks, and then those that hold what was marked.
const MARK_KEYS: [&str; 8] =
    ["progress", "wrote", "checked", "at", "ran", "passed", "missed", "chose"];
const ANSWER_KEYS: [&str; 2] = ["code", "loops"];

/// A stop that is marked.
#[derive(Clone, Debug, PartialEq)]
pub struct MarkedTask {
    /// Its place among the lesson's stops, from 0.
    pub stop: usize,
    /// Its place among the tasks, from 1.
    pub number: usize,
    pub weight: u32,
    /// The teacher's, from which each student's instance is dealt.
    pub link: StopLink,
    pub(super) standing: Standing,
}

impl MarkedTask {
    pub(super) fn kind(&self) -> Task {
        self.link.state().place().task
    }
}

/// The link of `student`'s open attempt, without their work.
pub(super) fn open_instance(task: &MarkedTask, student: &Student) -> String {
    let attempt = task.standing.attempt;
    if student.sitting == Sitting::Preview {
        return preview(task, &student.id, attempt);
    }
    instance(task, task.standing.seed.unwrap_or_else(|| seed(task, &student.id, attempt)))
}

/// The seed of an `attempt`, counted from 1. Spaces around the id and its case do not matter.
pub fn seed(task: &MarkedTask, student: &str, attempt: u32) -> u64 {
    let student = student.trim().to_lowercase();
    let own_seed = task.link.query().text("seed").unwrap_or_default();
    let mut seed = hash(&format!("{student}\n{}\n{own_seed}", task.number)) % SHORT_SEEDS;
    if task.link.names_inputs() {
        return seed;
    }
    for _ in 1..attempt {
        let last = table(task, seed);
        seed = first_that(next_seed(seed), MOST_DRAWS, |seed| table(task, seed) != last);
    }
    first_that(seed, MOST_DRAWS, |seed| can_be_done(task, seed))
}

/// The first of `draws` seeds from `seed` on that suits, or else the last.
fn first_that(seed: u64, draws: usize, suits: impl Fn(u64) -> bool) -> u64 {
    let seeds = iterate(seed, |seed| next_seed(*seed));
    seeds.take(draws).find_or_last(|seed| suits(*seed)).unwrap_or(seed)
}

fn dealt(task: &MarkedTask, seed: u64) -> State {
    link::read(&instance(task, seed), &State::default()).state
}

fn table(task: &MarkedTask, seed: u64) -> String {
    dealt(task, seed).setup().table_name()
}

/// A teacher's program may draw inputs on which it fails, or has too many cells to fill.
fn can_be_done(task: &MarkedTask, seed: u64) -> bool {
    task.kind() != Task::Fill || dealt(task, seed).setup().exercise().is_some()
}

/// An instance that the student will not be marked on, even if the task names its inputs.
fn preview(task: &MarkedTask, student: &str, attempt: u32) -> String {
    let marked = |attempt| table(task, seed(task, student, attempt));
    let marked: Vec<String> = (1..=ATTEMPTS_KEPT_FROM_PREVIEW).map(marked).collect();
    let drawn = MarkedTask { link: task.link.with_drawn_inputs(), ..task.clone() };
    let suits = |seed| !marked.contains(&table(&drawn, seed)) && can_be_done(&drawn, seed);
    let start = hash(&format!("preview\n{}\n{attempt}", task.number)) % SHORT_SEEDS;
    instance(&drawn, first_that(start, 4 * MOST_DRAWS, suits))
}

/// The task's link with `seed`, which decides its inputs unless it names them. A teacher may have
/// copied it after trying the task, and their work is left out.
pub fn instance(task: &MarkedTask, seed: u64) -> String {
    let mut dropped = vec!["seed", "writes", "code.python", "code.java", "code.cpp"];
    if MARK_KEYS.iter().any(|key| task.link.query().has(key)) {
        dropped.extend(MARK_KEYS.into_iter().chain(ANSWER_KEYS));
    }
    format!("{}&seed={seed}", task.link.without_keys(&dropped))
}
