//! Format 2 of stored progress, which is a set's. `docs/homework.md` describes it.

use itertools::Itertools;

use super::help::{FULL_MARK, Helps};
use super::standing::{Best, Standing, Student};
use super::{Homework, MarkedTask};
use crate::link::{RecordReader, Storable, Stored, packing, record};
use crate::random::hash;
use crate::session::Work;

const VERSION: u32 = 2;

/// Far more attempts than anyone makes. Each is dealt from the one before, which takes time.
const MOST_ATTEMPTS: u32 = 1_000;

/// The keys of a written recurrence's text. Its mark and its hints have a key of their own.
const TEXT_KEYS: [&str; 3] = ["code=", "checked=", "at="];

impl Homework {
    /// The whole set as one piece of work, to be resumed at `stop`. Its mistakes are those of the
    /// open task.
    pub(crate) fn coursework(&self, stop: usize) -> Work {
        let open = self.open.as_ref().map(|open| (&self.tasks[open.number - 1], &open.work));
        let part =
            open.map(|(task, _)| format!("task{}-attempt{}", task.number, task.standing.attempt));
        let done = |task: &MarkedTask| format!("{} {}", task.standing.attempt, task.standing.keys);
        let whole_state = self.stored(stop, &self.tasks);
        Work {
            exercise: self.tasks.iter().map(fingerprint).join(" "),
            progress: format!("{} {}", self.is_complete(), self.tasks.iter().map(done).join(" ")),
            state: fitted(self, stop, &whole_state),
            whole_state,
            score: self.grade(),
            has_answers: self.is_handed_in || self.unanswered() < self.tasks.len(),
            is_complete: self.is_complete(),
            part: part.unwrap_or_default(),
            hints: open.map_or(0, |(_, work)| work.hints),
            mistakes: open.map(|(_, work)| work.mistakes.clone()).unwrap_or_default(),
            is_being_typed: open.is_some_and(|(_, work)| work.is_being_typed),
        }
    }

    /// With as much as `tasks` hold. Its link is the value of a lesson's `done`.
    pub(crate) fn stored(&self, stop: usize, tasks: &[MarkedTask]) -> Stored {
        let mut heading: Vec<&dyn Storable> = vec![&stop, &self.is_handed_in];
        if self.student.is_alias {
            heading.push(&self.student.id);
        }
        let mut lines = vec![record(" ", &heading)];
        lines.extend(tasks.iter().filter(|task| task.standing != Standing::default()).map(line));
        Stored { version: VERSION, link: packing::pack(&lines.join("\n")) }
    }

    /// Takes up stored progress, and gives the stop at which it was stored. `Err` finishes "Your
    /// saved progress…".
    pub(crate) fn resume(&mut self, state: &Stored) -> Result<usize, &'static str> {
        match state.version {
            VERSION => self.resume_packed(&state.link),
            Stored::VERSION => Err(Stored::FOREIGN),
            _ => Err(Stored::UNKNOWN),
        }
    }

    /// Work that is here already stays on tasks for which none was stored, or that the teacher has
    /// changed since.
    pub(crate) fn resume_packed(&mut self, packed: &str) -> Result<usize, &'static str> {
        let text = packing::unpack(packed).map_err(|_| Stored::DAMAGED)?;
        let mut lines = text.lines();
        let mut heading = RecordReader::new(" ", lines.next().ok_or(Stored::DAMAGED)?);
        let (stop, is_handed_in): (_, bool) =
            heading.read().zip(heading.read()).ok_or(Stored::DAMAGED)?;
        let begun: Vec<_> = lines.map(read_line).collect::<Option<_>>().ok_or(Stored::DAMAGED)?;
        let standing_of = |task: &MarkedTask| {
            let own = fingerprint(task);
            begun.iter().find(|(name, _)| *name == own).map(|(_, standing)| standing)
        };
        if !begun.is_empty() && self.tasks.iter().all(|task| standing_of(task).is_none()) {
            return Err(Stored::FOREIGN);
        }
        self.is_handed_in |= is_handed_in;
        match heading.read::<String>() {
            Some(id) => self.student = Student { id, is_alias: true, ..Student::default() },
            // Work that was begun under no name goes on so, or no grader would see the same tasks.
            None if self.student.is_alias => self.student = Student::default(),
            None => {}
        }
        for task in &mut self.tasks {
            if let Some(standing) = standing_of(task)
                && !task.standing.goes_on_from(standing)
            {
                task.standing = standing.clone();
            }
        }
        Ok(stop)
    }
}

/// Tells a task from one that the teacher has put in its place.
pub fn fingerprint(task: &MarkedTask) -> String {
    format!("{}-{:x}", task.number, hash(task.link.fragment()) >> 48)
}

fn line(task: &MarkedTask) -> String {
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
fn fitted(homework: &Homework, stop: usize, whole: &Stored) -> Stored {
    let mut tasks = homework.tasks.clone();
    let order = (0..tasks.len()).sorted_by_key(|index| {
        let standing = &tasks[*index].standing;
        std::cmp::Reverse((standing.is_finished, standing.keys.len()))
    });
    let cuts: [fn(&mut Standing); 4] = [
        |it| drop_keys(it, &["code."]),
        |it| drop_keys(it, &TEXT_KEYS),
        |it| it.keys.clear(),
        |it| it.helps = Helps::default(),
    ];
    let mut state = whole.clone();
    for cut in cuts {
        for index in order.clone() {
            if state.link.len() <= Stored::MOST_LINK_BYTES {
                return state;
            }
            let uncut = tasks[index].standing.clone();
            cut(&mut tasks[index].standing);
            if tasks[index].standing != uncut {
                state = homework.stored(stop, &tasks);
            }
        }
    }
    state
}

fn drop_keys(standing: &mut Standing, keys: &[&str]) {
    let stays = |pair: &&str| !keys.iter().any(|key| pair.starts_with(key));
    standing.keys = standing.keys.split('&').filter(stays).join("&");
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
