//! Tries each way to run a program on a few inputs, and then checks those that may be right.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::rc::Rc;

use dp::text::listed;
use itertools::Itertools;
use runner::WholeProgram;
use runner::python::Repr;

use super::cause::Cause;
use super::conventions::is_unusual;
use super::matching::Matching;
use super::pairing::Grounds;
use super::reading::Reading;
use super::student::{Compiled, Student};
use crate::problems::program::Instance;
use crate::problems::program::generate::Cases;
use crate::problems::program::input::Input;
use crate::problems::program::library::Entry;
use crate::tasks::write::compare::{MarkingKey, Trial};
use crate::tasks::write::entrant::{Entrant, Mark};
use crate::tasks::write::evidence::{SAMPLE_WORK, SAMPLES};
use crate::tasks::write::reference::{MOST_WORK, key_of};
use crate::tasks::write::{Checker, Conclusion, Level, Reference, Report, SLICE};

/// How many inputs are drawn to find the samples among.
const MOST_DRAWS: usize = 20 * SAMPLES;

/// A few inputs that a student's program can take.
type Samples = Rc<[Rc<MarkingKey>]>;

/// What a whole check found, whatever input is on screen.
pub struct Outcome {
    pub reference: Rc<Reference>,
    pub student: Student,
    pub samples: Samples,
    pub conclusion: Conclusion,
    pub excused: Option<Trial>,
    pub outgrown: Option<Trial>,
    pub passed: usize,
    cause: OnceCell<Option<Cause>>,
}

impl Outcome {
    /// Whether it is also the outcome for the same program with these inputs.
    pub fn holds_for(&self, instance: &Instance) -> bool {
        let matching = &self.student.matching;
        matching.own.stdin == instance.stdin
            && matching.kept().all(|at| matching.own.values[at] == instance.values[at])
    }

    pub fn cause(&self, smallest: &Trial) -> Option<&Cause> {
        self.cause.get_or_init(|| Cause::find(self, smallest)).as_ref()
    }

    /// Higher is better for the student. What is right in one way is right.
    fn merit(&self) -> u8 {
        match self.conclusion {
            Conclusion::Failed(_) => 0,
            Conclusion::Undecided(_) => 1,
            Conclusion::Passed { .. } if self.excused.is_some() => 2,
            Conclusion::Passed { .. } => u8::MAX,
        }
    }
}

/// How a student did on the samples.
struct Sounding {
    student: Student,
    samples: Samples,
    right: usize,
    is_refuted: bool,
}

pub struct Search {
    reference: Rc<Reference>,
    /// In both, the next is the last.
    unsounded: Vec<Student>,
    sounded: Vec<Sounding>,
    running: Option<(Checker<Student>, Samples)>,
    best: Option<Outcome>,
}

impl Search {
    pub fn new(problem: Entry, own: &Instance) -> Result<Self, Box<Report>> {
        let refused = |error| Report::refused("".into(), error);
        let reference = Reference::new(problem.definition(), Level::Answers).map_err(refused)?;
        let example = Instance::example(reference.definition.clone());
        let matchings = Matching::all(own, problem, &example);
        if matchings.is_empty() {
            return Err(unmatched(own, &example).into());
        }
        let whole = Rc::new(WholeProgram::of(&own.definition.outline));
        let compiled =
            Compiled::new(&own.definition, whole.without_asserts.clone()).map_err(refused)?;
        let student = |matching| Student {
            problem,
            compiled: compiled.clone(),
            whole: whole.clone(),
            matching,
            reading: Reading::ALL[0],
            is_borne_out: false,
        };
        let unsounded = matchings.into_iter().rev().map(student).collect();
        let reference = reference.into();
        Ok(Self { reference, unsounded, sounded: Vec::new(), running: None, best: None })
    }

    pub fn passed(&self) -> usize {
        self.running.as_ref().map_or(0, |(checker, _)| checker.passed())
    }

    /// One slice. It must not be called again once it has an outcome.
    pub fn work(&mut self) -> Option<Outcome> {
        if let Some(student) = self.unsounded.pop() {
            if self.sounded.is_empty() || !self.is_bad_guess(&student) {
                self.sound(student);
            }
            return None;
        }
        let Some((checker, _)) = &mut self.running else {
            let next = self.sounded.pop().filter(|it| !it.is_refuted || self.best.is_none());
            let Some(Sounding { student, samples, .. }) = next else { return self.best.take() };
            self.running = Some((Checker::of(self.reference.clone(), student), samples));
            return None;
        };
        // Reading what a program printed is work that the checker does not count.
        let conclusion = checker.work(SLICE / 2)?;
        let (checker, samples) = self.running.take()?;
        let outcome = Outcome {
            reference: self.reference.clone(),
            passed: checker.passed(),
            student: checker.student,
            excused: checker.excused,
            outgrown: checker.outgrown.map(|(trial, _)| trial),
            cause: OnceCell::new(),
            samples,
            conclusion,
        };
        if self.best.as_ref().is_none_or(|best| outcome.merit() > best.merit()) {
            self.best = Some(outcome);
        }
        self.best.take_if(|best| best.merit() == u8::MAX)
    }

    /// There are too many formats to sound, so one that is a guess must first pass the example.
    fn is_bad_guess(&self, student: &Student) -> bool {
        let example = Instance::example(self.reference.definition.clone());
        if !student.matching.is_guessed_format() || !student.takes(&example) {
            return false;
        }
        let Some(key) = key_of(&self.reference.program, example, MOST_WORK) else { return true };
        let trial = student.trial(&key.into(), MOST_WORK);
        let mark = |reading| Student { reading, ..student.clone() }.mark(&trial);
        !Reading::ALL.map(mark).contains(&Mark::Right)
    }

    /// Gives the student the reading that does best, and a place in the queue.
    fn sound(&mut self, student: Student) {
        let is_usual = |it: &Instance| student.takes(it) && !is_unusual(student.problem.id, it);
        let inputs = Cases::drawn(&self.reference.definition).take(MOST_DRAWS).filter(is_usual);
        let keys = inputs.filter_map(|it| key_of(&self.reference.program, it, SAMPLE_WORK));
        let samples: Samples = keys.take(SAMPLES).map(Rc::new).collect();
        let trials = samples.iter().map(|key| student.trial(key, SAMPLE_WORK)).collect_vec();
        let sounding = |reading| {
            let mut student = Student { reading, ..student.clone() };
            let marks = trials.iter().map(|trial| student.mark(trial)).collect_vec();
            let right = marks.iter().positions(|mark| *mark == Mark::Right).collect_vec();
            let answers = right.iter().map(|at| samples[*at].answer().repr()).unique().count();
            student.is_borne_out = 2 * right.len() >= SAMPLES && answers > 2;
            let is_refuted = marks.iter().any(|mark| matches!(mark, Mark::Wrong | Mark::Unknown));
            // Names say more than a few right answers do, but a format has none.
            let counts = student.is_borne_out || student.matching.format.is_some();
            let right = if counts { right.len() } else { 0 };
            Sounding { student, samples: samples.clone(), right, is_refuted }
        };
        let rank = |it: &Sounding| {
            (it.is_refuted, it.student.matching.grounds > Grounds::Kind, Reverse(it.right))
        };
        self.sounded.splice(0..0, Reading::ALL.into_iter().map(sounding).min_by_key(rank));
        self.sounded.sort_by_key(|it| Reverse(rank(it)));
    }
}

/// For a program whose inputs cannot be told to be those of `example`.
pub fn unmatched(own: &Instance, example: &Instance) -> Report {
    let described = |input: &Input| match &input.description {
        // The capital of "A’s chance" is a name.
        Some(words) if words.starts_with("A’") => format!("`{}` ({words})", input.name),
        Some(words) => format!("`{}` ({})", input.name, words.to_lowercase()),
        None => format!("`{}`", input.name),
    };
    let names = example.definition.inputs.iter().map(described).collect_vec();
    let names = listed(&names);
    let in_code = format!("set {names} in the code, in place of the lines that read input");
    Report::unknown(&match (own.definition.outline.reads_input, own.stdin.trim()) {
        (true, "") => format!("Put a small sample in Standard input. Or {in_code}."),
        (true, _) => {
            format!(
                "The check cannot be sure how your program reads its input. For a mark, {in_code}."
            )
        }
        (false, _) => format!(
            "The check cannot match your program’s inputs to the problem’s. \
             It needs a function, or literals, for {names}."
        ),
    })
}
