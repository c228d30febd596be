//! Format 2 of stored progress, which is a set's. `docs/homework.md` describes it.

use dp::text::joined;

use super::help::Helps;
use super::{Best, FULL_MARK, Homework, Standing, Task, deal};
use crate::link::packing;
use crate::session::Stored;

pub const VERSION: u32 = 2;

/// Far more attempts than anyone makes. Each is dealt from the one before, which takes time.
const MOST_ATTEMPTS: u32 = 1_000;

/// The keys of a written recurrence's text. Its mark and its hints have a key of their own.
const TEXT_KEYS: [&str; 3] = ["code=", "checked=", "at="];

const DAMAGED: &str = "is damaged";
const FOREIGN: &str = "belongs to another exercise";

/// What was stored.
pub struct Held {
    pub stop: usize,
    pub is_handed_in: bool,
    /// The id that was drawn for a student whom the course did not name.
    pub alias: Option<String>,
    /// One for each task. `None` if it was not begun, or the teacher has changed it since.
    pub standings: Vec<Option<Standing>>,
}

/// Tells a task from one that the teacher has put in its place.
pub fn fingerprint(task: &Task) -> String {
    format!("{}-{:x}", task.number, deal::hash(&task.link) >> 48)
}

/// All that the student has done, wherever they are now.
pub fn progress(homework: &Homework) -> String {
    let done = |task: &Task| format!("{} {}", task.standing.attempt, task.standing.keys);
    format!("{} {}", homework.is_complete(), joined(homework.tasks.iter().map(done), " "))
}

/// With nothing left out.
pub fn whole(homework: &Homework, stop: usize) -> Stored {
    packed(&heading(homework, stop), &homework.tasks)
}

fn heading(homework: &Homework, stop: usize) -> String {
    let mut fields = vec![stop.to_string(), u8::from(homework.is_handed_in).to_string()];
    if homework.student.is_alias {
        fields.push(homework.student.id.clone());
    }
    fields.join(" ")
}

fn packed(heading: &str, tasks: &[Task]) -> Stored {
    let begun = tasks.iter().filter(|task| task.standing != Standing::default());
    let mut lines = vec![heading.to_owned()];
    lines.extend(begun.map(line));
    Stored { version: VERSION, link: packing::pack(&lines.join("\n")) }
}

fn line(task: &Task) -> String {
    let Standing { attempt, seed, keys, is_finished, best, helps } = &task.standing;
    let mut fields = vec![
        fingerprint(task),
        attempt.to_string(),
        joined(*seed, ""),
        u8::from(*is_finished).to_string(),
        joined(best.map(|best| format!("{}:{}", best.attempt, best.mark)), ""),
        keys.clone(),
    ];
    if helps.latest().is_some() {
        fields.push(helps.text());
    }
    fields.join(" ")
}

/// As much of `whole` as SCORM has room for. Written text goes first, then answers, then the notes
/// of help: each time from finished attempts before open ones, and the longest first. Marks and
/// attempts always stay.
pub fn fitted(homework: &Homework, stop: usize, whole: &Stored) -> Stored {
    let (heading, mut tasks) = (heading(homework, stop), homework.tasks.clone());
    let mut order: Vec<usize> = (0..tasks.len()).collect();
    order.sort_by_key(|index| {
        let standing = &tasks[*index].standing;
        std::cmp::Reverse((standing.is_finished, standing.keys.len()))
    });
    let cuts: [fn(&mut Standing); 3] =
        [drop_text, |it| it.keys.clear(), |it| it.helps = Helps::default()];
    let mut state = whole.clone();
    for cut in cuts {
        for index in order.iter().copied() {
            if state.link.len() <= Stored::MOST_LINK_BYTES {
                return state;
            }
            let uncut = tasks[index].standing.clone();
            cut(&mut tasks[index].standing);
            if tasks[index].standing != uncut {
                state = packed(&heading, &tasks);
            }
        }
    }
    state
}

fn drop_text(standing: &mut Standing) {
    let stays = |pair: &&str| !TEXT_KEYS.iter().any(|key| pair.starts_with(key));
    standing.keys = joined(standing.keys.split('&').filter(stays), "&");
}

/// `Err` finishes "Your saved progress…".
pub fn read(state: &Stored, tasks: &[Task]) -> Result<Held, &'static str> {
    match state.version {
        VERSION => {}
        Stored::VERSION => return Err(FOREIGN),
        _ => return Err("is in a format that this version of DP Stepper does not know"),
    }
    let text = packing::unpack(&state.link).map_err(|_| DAMAGED)?;
    let mut lines = text.lines();
    let heading: Vec<&str> = lines.next().ok_or(DAMAGED)?.split(' ').collect();
    let [stop, handed_in, ref alias @ ..] = heading[..] else { return Err(DAMAGED) };
    let begun: Vec<_> = lines.map(read_line).collect::<Option<_>>().ok_or(DAMAGED)?;
    let standing_of = |task: &Task| {
        let own = fingerprint(task);
        begun.iter().find(|(name, _)| *name == own).map(|(_, standing)| standing.clone())
    };
    let standings: Vec<_> = tasks.iter().map(standing_of).collect();
    if !begun.is_empty() && standings.iter().all(Option::is_none) {
        return Err(FOREIGN);
    }
    Ok(Held {
        stop: stop.parse().map_err(|_| DAMAGED)?,
        is_handed_in: handed_in == "1",
        alias: alias.first().map(ToString::to_string),
        standings,
    })
}

fn read_line(line: &str) -> Option<(&str, Standing)> {
    let fields: Vec<&str> = line.split(' ').collect();
    let [fingerprint, attempt, seed, finished, best, keys, ref helps @ ..] = fields[..] else {
        return None;
    };
    let standing = Standing {
        attempt: attempt.parse().ok().filter(|attempt| (1..=MOST_ATTEMPTS).contains(attempt))?,
        seed: if seed.is_empty() { None } else { Some(seed.parse().ok()?) },
        keys: keys.into(),
        is_finished: finished == "1",
        best: if best.is_empty() { None } else { Some(read_best(best)?) },
        helps: helps.first().map_or(Some(Helps::default()), |text| Helps::parse(text))?,
    };
    Some((fingerprint, standing))
}

fn read_best(text: &str) -> Option<Best> {
    let (attempt, mark) = text.split_once(':')?;
    let mark = mark.parse().ok().filter(|mark| *mark <= FULL_MARK)?;
    Some(Best { attempt: attempt.parse().ok()?, mark })
}
