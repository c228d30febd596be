//! Which instance of a task a student gets. Teachers reproduce these, so they must never change.

use dp::text::joined;

use super::{Sitting, Student, Task};
use crate::link::split;
use crate::random::{SHORT_SEEDS, next_seed};
use crate::state::{State, Tab, View, link};
use crate::tasks;

/// How many seeds are tried for an instance that differs from the last attempt's.
const MOST_DRAWS: usize = 8;

/// How many of a student's attempts a preview keeps clear of. The match has few tables to spare.
const ATTEMPTS_KEPT_FROM_PREVIEW: u32 = 5;

/// Keys that hold someone's marks, and then those that hold what was marked.
const MARK_KEYS: [&str; 8] =
    ["progress", "wrote", "checked", "at", "ran", "passed", "missed", "chose"];
const ANSWER_KEYS: [&str; 2] = ["code", "loops"];

fn read(link: &str) -> State {
    link::read(link, &State::default()).state
}

/// Whether `link` opens a task that has a score.
pub fn is_marked(link: &str) -> bool {
    let state = read(link);
    state.place().view == View::Practice && state.place().task != tasks::Task::Check
}

pub(super) fn kind(link: &str) -> tasks::Task {
    read(link).place().task
}

/// Whether every attempt at `link` asks the same questions.
pub(super) fn is_repeated(link: &str) -> bool {
    kind(link) == tasks::Task::Write || names_inputs(link)
}

/// FNV-1a, in 64 bits.
pub fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The link of `student`'s open attempt, without their work.
pub(super) fn open_instance(task: &Task, student: &Student) -> String {
    let attempt = task.standing.attempt;
    if student.sitting == Sitting::Preview {
        return preview(task, &student.id, attempt);
    }
    instance(task, task.standing.seed.unwrap_or_else(|| seed(task, &student.id, attempt)))
}

/// The seed of an `attempt`, counted from 1. Spaces around the id and its case do not matter.
pub fn seed(task: &Task, student: &str, attempt: u32) -> u64 {
    let student = student.trim().to_lowercase();
    let own_seed = split(&task.link).1.text("seed").unwrap_or_default().to_owned();
    let mut seed = hash(&format!("{student}\n{}\n{own_seed}", task.number)) % SHORT_SEEDS;
    if names_inputs(&task.link) {
        return seed;
    }
    for _ in 1..attempt {
        let last = table(task, seed);
        seed = first_that(next_seed(seed), MOST_DRAWS, |seed| table(task, seed) != last);
    }
    first_that(seed, MOST_DRAWS, |seed| can_be_done(task, seed))
}

/// The first of `draws` seeds from `seed` on that suits, or else the last.
fn first_that(mut seed: u64, draws: usize, suits: impl Fn(u64) -> bool) -> u64 {
    for _ in 1..draws {
        if suits(seed) {
            break;
        }
        seed = next_seed(seed);
    }
    seed
}

fn table(task: &Task, seed: u64) -> String {
    read(&instance(task, seed)).setup().table_name()
}

/// A teacher's program may draw inputs on which it fails, or has too many cells to fill.
fn can_be_done(task: &Task, seed: u64) -> bool {
    task.kind != tasks::Task::Fill || read(&instance(task, seed)).setup().exercise().is_some()
}

/// An instance that the student will not be marked on, even if the task names its inputs.
fn preview(task: &Task, student: &str, attempt: u32) -> String {
    let marked = |attempt| table(task, seed(task, student, attempt));
    let marked: Vec<String> = (1..=ATTEMPTS_KEPT_FROM_PREVIEW).map(marked).collect();
    let drawn = Task { link: with_drawn_inputs(&task.link), ..task.clone() };
    let suits = |seed| !marked.contains(&table(&drawn, seed)) && can_be_done(&drawn, seed);
    let start = hash(&format!("preview\n{}\n{attempt}", task.number)) % SHORT_SEEDS;
    instance(&drawn, first_that(start, 4 * MOST_DRAWS, suits))
}

/// The task's link with `seed`, which decides its inputs unless it names them. A teacher may have
/// copied it after trying the task, and their work is left out.
pub fn instance(task: &Task, seed: u64) -> String {
    let (_, query) = split(&task.link);
    let mut dropped = vec!["seed".to_owned()];
    if MARK_KEYS.iter().any(|key| query.has(key)) {
        dropped.extend(MARK_KEYS.into_iter().chain(ANSWER_KEYS).map(String::from));
    }
    format!("{}&seed={seed}", without_keys(&task.link, &dropped))
}

/// Whether every student gets the same inputs.
pub fn names_inputs(link: &str) -> bool {
    let (_, query) = split(link);
    input_keys(link).iter().any(|key| query.has(key))
}

/// The same task, with inputs that each student draws.
pub fn with_drawn_inputs(link: &str) -> String {
    let drawn = without_keys(link, &input_keys(link));
    if split(link).1.has("seed") { drawn } else { format!("{drawn}&seed=1") }
}

/// The same task, on the inputs that it opens on now.
pub fn with_named_inputs(link: &str) -> String {
    let mut state = read(link);
    // Only beside a seed does a program's link name inputs that are its own example's.
    state.place_mut().seed.get_or_insert(1);
    link::write(&state)
}

fn input_keys(link: &str) -> Vec<String> {
    let state = read(link);
    match state.tab {
        Tab::Game => vec!["nums".into()],
        Tab::Series => vec!["n".into(), "p".into(), "score".into()],
        Tab::Program => {
            let inputs = state.program.to_solve().into_iter().flat_map(|it| it.inputs());
            inputs.map(|(input, _)| input.link_key()).collect()
        }
    }
}

fn without_keys(link: &str, keys: &[String]) -> String {
    let Some((route, pairs)) = link.rsplit_once('?') else { return link.into() };
    let stays = |pair: &&str| !keys.iter().any(|key| pair.split('=').next() == Some(key.as_str()));
    format!("{route}?{}", joined(pairs.split('&').filter(stays), "&"))
}
