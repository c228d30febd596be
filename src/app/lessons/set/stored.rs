//! Format 2 of stored progress, which is a set's. `docs/homework.md` describes it.

use dp::text::joined;

use super::help::Helps;
use super::{Best, FULL_MARK, Homework, Standing, Task, deal};
use crate::link::{RecordReader, Storable, Stored, packing, record};

pub const VERSION: u32 = 2;

/// Far more attempts than anyone makes. Each is dealt from the one before, which takes time.
const MOST_ATTEMPTS: u32 = 1_000;

/// The keys of a written recurrence's text. Its mark and its hints have a key of their own.
const TEXT_KEYS: [&str; 3] = ["code=", "checked=", "at="];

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
    let mut fields: Vec<&dyn Storable> = vec![&stop, &homework.is_handed_in];
    if homework.student.is_alias {
        fields.push(&homework.student.id);
    }
    record(" ", &fields)
}

fn packed(heading: &str, tasks: &[Task]) -> Stored {
    let begun = tasks.iter().filter(|task| task.standing != Standing::default());
    let mut lines = vec![heading.to_owned()];
    lines.extend(begun.map(line));
    Stored { version: VERSION, link: packing::pack(&lines.join("\n")) }
}

fn line(task: &Task) -> String {
    let Standing { attempt, seed, keys, is_finished, best, helps } = &task.standing;
    let name = fingerprint(task);
    let mut fields: Vec<&dyn Storable> = vec![&name, attempt, seed, is_finished, best, keys];
    if helps.latest().is_some() {
        fields.push(helps);
    }
    record(" ", &fields)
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
        Stored::VERSION => return Err(Stored::FOREIGN),
        _ => return Err(Stored::UNKNOWN),
    }
    let text = packing::unpack(&state.link).map_err(|_| Stored::DAMAGED)?;
    let mut lines = text.lines();
    let mut heading = RecordReader::new(" ", lines.next().ok_or(Stored::DAMAGED)?);
    let (stop, is_handed_in) = heading.read().zip(heading.read()).ok_or(Stored::DAMAGED)?;
    let begun: Vec<_> = lines.map(read_line).collect::<Option<_>>().ok_or(Stored::DAMAGED)?;
    let standing_of = |task: &Task| {
        let own = fingerprint(task);
        begun.iter().find(|(name, _)| *name == own).map(|(_, standing)| standing.clone())
    };
    let standings: Vec<_> = tasks.iter().map(standing_of).collect();
    if !begun.is_empty() && standings.iter().all(Option::is_none) {
        return Err(Stored::FOREIGN);
    }
    Ok(Held { stop, is_handed_in, alias: heading.read(), standings })
}

fn read_line(line: &str) -> Option<(String, Standing)> {
    let mut fields = RecordReader::new(" ", line);
    let fingerprint = fields.read()?;
    let standing = Standing {
        attempt: fields.read().filter(|attempt| (1..=MOST_ATTEMPTS).contains(attempt))?,
        seed: fields.read()?,
        is_finished: fields.read()?,
        best: fields.read()?,
        keys: fields.read()?,
        helps: fields.read_or_default()?,
    };
    Some((fingerprint, standing))
}

impl Storable for Best {
    fn write(&self) -> String {
        record(":", &[&self.attempt, &self.mark])
    }

    fn read(text: &str) -> Option<Self> {
        let mut fields = RecordReader::new(":", text);
        let best = Self { attempt: fields.read()?, mark: fields.read()? };
        fields.end()?;
        (best.mark <= FULL_MARK).then_some(best)
    }
}
