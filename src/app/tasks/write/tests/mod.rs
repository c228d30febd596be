mod former_names;
mod isolation;
mod library;
mod limits;
mod mistakes;
mod session;
mod styles;
mod typed;

use std::rc::Rc;

use super::{Checker, Level, Reference, Report, Ruling};
use crate::problems::program::{self, Definition};

fn problem(id: &str) -> Rc<Definition> {
    program::library::find(id).unwrap().definition()
}

fn teachers(source: &str) -> Rc<Definition> {
    Definition::new(source).unwrap()
}

fn reference(problem: &Rc<Definition>, level: Level) -> Rc<Reference> {
    Reference::new(problem.clone(), level).unwrap().into()
}

fn check_at(problem: &Rc<Definition>, level: Level, code: &str) -> Report {
    check_against(reference(problem, level), code)
}

fn check_against(reference: Rc<Reference>, code: &str) -> Report {
    let mut checker = match Checker::new(reference, code.into()) {
        Ok(checker) => checker,
        Err(error) => return Report::refused(code.into(), error),
    };
    loop {
        if let Some(verdict) = checker.work(1_000_000) {
            return Report::of(code.into(), &checker, verdict);
        }
    }
}

/// Why the code does not pass the first inputs, small and drawn. It is quicker than a whole check.
fn early_fault(problem: &Rc<Definition>, level: Level, code: &str) -> Option<String> {
    early_fault_against(reference(problem, level), code)
}

fn early_fault_against(reference: Rc<Reference>, code: &str) -> Option<String> {
    let report = match Checker::new(reference, code.into()) {
        Err(error) => Report::refused(code.into(), error),
        Ok(mut checker) => loop {
            checker.inputs.is_drawing |= checker.passed() > 40;
            match checker.work(100_000) {
                Some(verdict) => break Report::of(code.into(), &checker, verdict),
                None if checker.passed() > 80 => return None,
                None => {}
            }
        },
    };
    (report.ruling != Ruling::Passed).then(|| format!("{} {:?}", report.spoken(), report.error))
}

#[track_caller]
fn assert_right(problem: &Rc<Definition>, level: Level, code: &str) {
    assert_eq!(early_fault(problem, level, code), None, "{code}");
}

fn check(id: &str, code: &str) -> Report {
    check_at(&problem(id), Level::Cells, code)
}
