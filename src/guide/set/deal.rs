//! Which instance of a task a student gets. Teachers reproduce these, so they must never change.

use super::Task;
use crate::design;
use crate::lesson::{Lesson, Tab, View, link};
use crate::random::{SHORT_SEEDS, next_seed};
use crate::text::joined;

/// How many seeds are tried for an instance that differs from the last attempt's.
const MOST_DRAWS: usize = 8;

fn read(link: &str) -> Lesson {
    link::read(link, &Lesson::default()).lesson
}

/// Whether `link` opens a task that has a score.
pub fn is_marked(link: &str) -> bool {
    let lesson = read(link);
    lesson.place().view == View::Practice && lesson.place().task != design::Task::Check
}

/// FNV-1a, in 64 bits.
pub(super) fn hash(text: &str) -> u64 {
    let mix = |hash: u64, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, mix)
}

/// The seed of an `attempt`, counted from 1. Spaces around the id and its case do not matter.
pub fn seed(task: &Task, student: &str, attempt: u32) -> u64 {
    let student = student.trim().to_lowercase();
    let own_seed = link::split(&task.link).1.text("seed").unwrap_or_default().to_owned();
    let mut seed = hash(&format!("{student}\n{}\n{own_seed}", task.number)) % SHORT_SEEDS;
    if attempt <= 1 || names_inputs(&task.link) {
        return seed;
    }
    let table = |seed| read(&instance(task, seed)).setup().table_name();
    let mut last = table(seed);
    for _ in 1..attempt {
        for _ in 0..MOST_DRAWS {
            seed = next_seed(seed);
            if std::mem::replace(&mut last, table(seed)) != last {
                break;
            }
        }
    }
    seed
}

/// The task's link with `seed`, which decides its inputs unless it names them.
pub fn instance(task: &Task, seed: u64) -> String {
    format!("{}&seed={seed}", without_keys(&task.link, &["seed".into()]))
}

/// Whether every student gets the same inputs.
pub fn names_inputs(link: &str) -> bool {
    let (_, query) = link::split(link);
    input_keys(link).iter().any(|key| query.has(key))
}

/// The same task, with inputs that each student draws.
pub fn with_drawn_inputs(link: &str) -> String {
    let drawn = without_keys(link, &input_keys(link));
    if link::split(link).1.has("seed") { drawn } else { format!("{drawn}&seed=1") }
}

/// The same task, on the inputs that it opens on now.
pub fn with_named_inputs(link: &str) -> String {
    let mut lesson = read(link);
    // Only beside a seed does a program's link name inputs that are its own example's.
    lesson.place_mut().seed.get_or_insert(1);
    link::write(&lesson)
}

fn input_keys(link: &str) -> Vec<String> {
    let lesson = read(link);
    match lesson.tab {
        Tab::Game => vec!["nums".into()],
        Tab::Series => vec!["n".into(), "p".into(), "score".into()],
        Tab::Program => {
            let inputs = lesson.program.to_solve().into_iter().flat_map(|it| it.inputs());
            inputs.map(|(input, _)| input.link_key()).collect()
        }
    }
}

fn without_keys(link: &str, keys: &[String]) -> String {
    let Some((route, pairs)) = link.rsplit_once('?') else { return link.into() };
    let stays = |pair: &&str| !keys.iter().any(|key| pair.split('=').next() == Some(key.as_str()));
    format!("{route}?{}", joined(pairs.split('&').filter(stays), "&"))
}
