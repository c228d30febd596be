mod library;
mod mistakes;
mod session;

use std::rc::Rc;

use super::{Checker, Level, Reference, Report};
use crate::problems::program::{self, Definition};

fn reference(id: &str) -> Rc<Reference> {
    Reference::new(program::library::find(id).unwrap().definition()).unwrap().into()
}

fn teachers(source: &str) -> Rc<Reference> {
    Reference::new(Definition::new(source).unwrap()).unwrap().into()
}

fn check_at(reference: &Rc<Reference>, level: Level, code: &str) -> Report {
    let mut checker = match Checker::new(reference.clone(), level, code.into()) {
        Ok(checker) => checker,
        Err(error) => return Report::refused(code.into(), error),
    };
    loop {
        if let Some(verdict) = checker.work(1_000_000) {
            return Report::of(&checker, verdict);
        }
    }
}

fn check(id: &str, code: &str) -> Report {
    check_at(&reference(id), Level::Cells, code)
}
