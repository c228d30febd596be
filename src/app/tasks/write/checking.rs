//! Keeps the verdict up to date with the draft, in slices.

use std::rc::Rc;

use runner::Language;

use super::draft::Status;
use super::{Brief, Checker, Draft, Level, Reference, Report, Ruling};
use crate::judge::Letters;
use crate::problems::program::Definition;

/// About 15 ms of work.
pub const SLICE: u64 = 4_000_000;

/// The task for one problem at one level, in one language.
pub struct Checking {
    pub reference: Rc<Reference>,
    pub brief: Brief,
    /// The last verdict. It stays, to be read, while the code is being mended.
    pub report: Option<Report>,
    /// With the code that it is checking.
    running: Option<(Rc<str>, Checker)>,
}

impl Checking {
    /// `None` if the program does not compile.
    pub fn new(definition: Rc<Definition>, level: Level, language: Language) -> Option<Self> {
        let reference = Reference::new(definition, level).ok()?.in_language(language);
        let brief = Brief::new(&reference);
        Some(Self { reference: reference.into(), brief, report: None, running: None })
    }

    /// What the editor shows.
    pub fn code(&self, draft: &Draft) -> Rc<str> {
        draft.code.clone().unwrap_or_else(|| self.reference.starter().into())
    }

    /// The verdict on the code as it stands, once it has been asked for and found.
    pub fn current_report(&self, draft: &Draft) -> Option<&Report> {
        let report = self.report.as_ref()?;
        (draft.status != Status::Editing && report.code == self.code(draft)).then_some(report)
    }

    /// How many inputs have passed, while a check needs more slices.
    pub fn progress(&self) -> Option<usize> {
        self.running.as_ref().map(|(_, checker)| checker.passed())
    }

    /// Starts the check that `draft` asks for, and drops one of any other code.
    pub fn follow(&mut self, draft: &mut Draft) {
        let code = self.code(draft);
        if draft.status == Status::Editing {
            self.running = None;
            if draft.code.is_none() {
                self.report = None;
            }
        } else if self.current_report(draft).is_some() {
            self.running = None;
            self.record(draft);
        } else if self.running.as_ref().is_none_or(|(checked, _)| *checked != code) {
            match Checker::new(self.reference.clone(), code.clone()) {
                Ok(checker) => self.running = Some((code, checker)),
                Err(error) => self.finish(Report::refused(code, error), draft),
            }
        }
    }

    pub fn work(&mut self, draft: &mut Draft) {
        if let Some((code, checker)) = &mut self.running
            && let Some(conclusion) = checker.work(SLICE)
        {
            let report = Report::of(code.clone(), checker, conclusion);
            self.finish(report, draft);
        }
    }

    fn finish(&mut self, report: Report, draft: &mut Draft) {
        self.running = None;
        self.report = Some(report);
        self.record(draft);
    }

    /// Only a press of Check earns anything: a link that holds a verdict does not.
    fn record(&self, draft: &mut Draft) {
        let (Some(report), Status::Submitted) = (&self.report, draft.status) else { return };
        draft.status = Status::Marked;
        if !matches!(report.ruling, Ruling::Passed | Ruling::Failed) || draft.has_passed() {
            return;
        }
        draft.attempts = draft.attempts.saturating_add(1);
        draft.notes.has_ending = report.ruling == Ruling::Passed;
        if let Some(mistake) = report.mistake {
            draft.notes.note(Letters::WRITE.letter(mistake));
        }
    }
}
