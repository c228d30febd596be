//! The run that a verdict shows, and the sentences about its values.

use std::rc::Rc;

use dp::text::{Emphasis, Prose};
use dp::{Detail, Recording};
use runner::{Datum, DiagnosticKind};

use super::compare::{Key, Trial, returned};
use super::harness::Harness;
use super::reference::MOST_WORK;
use super::tables::{shown, working};
use super::{Checker, Level, Tables};

pub struct Exhibit {
    pub trial: Trial,
    pub harness: Harness,
    /// Whether the student's cells are meant to be the reference's.
    pub has_same_cells: bool,
    pub culprit: Option<usize>,
}

impl Exhibit {
    pub fn tables(&self, filled: usize, focus: Option<usize>) -> Option<Tables> {
        let key = self.has_same_cells.then_some(&*self.trial.key);
        Tables::new(&self.trial.student, key, filled, focus)
    }
}

/// "Your `dp(0, 1)` is `nums[i] + dp(1, 1)` = `1 + 2` = 3. It should be 1."
pub fn comparison(trial: &Trial, index: usize, has_same_cells: bool) -> Prose {
    let Trial { student, key, .. } = trial;
    let mut sides = working(student, &student.explain(index, Detail::Full));
    let value = sides.pop().unwrap_or_default();
    let mut prose = Prose::verbatim("Your ").then(Emphasis::Code, &student.name(index));
    prose = prose.then(Emphasis::Plain, " is ");
    for side in sides {
        prose = prose.then(Emphasis::Code, &side).then(Emphasis::Plain, " = ");
    }
    prose = prose.then(Emphasis::Strong, &value).then(Emphasis::Plain, ".");
    let is_wrong = has_same_cells && key.differs(student, index);
    match key.run.twin(student, index) {
        Some(twin) if is_wrong => should_be(prose, &key.run.value(twin)),
        _ => prose,
    }
}

fn should_be(prose: Prose, right: &Datum) -> Prose {
    prose
        .then(Emphasis::Plain, " It should be\u{a0}")
        .then(Emphasis::Strong, &shown(right))
        .then(Emphasis::Plain, ".")
}

/// What the function returned that is wrong, where no cell of a table shows it.
pub fn wrong_return(trial: &Trial, level: Level) -> (Datum, Prose) {
    let (key, returned) = (&trial.key, returned(&trial.student));
    let (opening, own, right) = match key.first_wrong_return(&returned) {
        Some((cell, own)) if level == Level::Cells => {
            let opening = Prose::verbatim("Your ").then(Emphasis::Code, &key.run.name(cell));
            (opening, own.clone(), key.run.value(cell))
        }
        _ => {
            let own = returned.first().cloned().unwrap_or(Datum::None);
            (Prose::verbatim("Your answer"), own, key.answer())
        }
    };
    let said = opening.then(Emphasis::Plain, " is ").then(Emphasis::Strong, &shown(&own));
    (own, should_be(said.then(Emphasis::Plain, "."), &right))
}

/// A run of `solve` with its own recursion watched, if it has one that fits a table.
pub fn watched(checker: &Checker, key: &Rc<Key>) -> Option<(Harness, Trial)> {
    let harness = Harness::build(&checker.reference, checker.level, &checker.code, true).ok()?;
    let mut student = harness.start(key, MOST_WORK);
    let failure = student.finish().err();
    Some((harness, Trial { key: key.clone(), student, failure }))
}

/// Whether watching a run did no more than explain it.
pub fn ends_alike(watched: &Trial, plain: &Trial) -> bool {
    use DiagnosticKind::{Cycle, Exception, Limit, Runaway};
    match [watched, plain].map(|trial| trial.failure.as_ref().map(|failure| &failure.kind)) {
        [None, None] => returned(&watched.student) == returned(&plain.student),
        [Some(Cycle(_) | Runaway { .. }), Some(Limit(_) | Runaway { .. })] => true,
        [Some(Exception { class, .. }), Some(Exception { class: other, .. })] => class == other,
        _ => false,
    }
}
