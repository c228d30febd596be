//! Runs a program and finds its table, in slices of work that can be paused or dropped.
//!
//! A run records either one function's calls or all that loops write. So a program with both may
//! be run twice: first for its likeliest function, and then, if that leaves a doubt, for its loops.

mod calls;
mod ran;
#[cfg(test)]
mod tests;
mod verdict;
mod writes;

use dp::FindingKind;
use dp::text::listed;
use runner::{Diagnostic, DiagnosticKind, Limits};

use self::calls::CallSolver;
pub use self::ran::{Ran, Shown};
use self::verdict::{better, doubt};
use self::writes::WriteSolver;
use super::Instance;

/// The candidate that stands for all that loops write, until a run has named it.
const LOOPS: &str = "the loops";

/// Why a program is not run, or [`Instance::solve_within`] gives no table.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    /// An input breaks a rule. The sentence starts with its name.
    Input(String),
    /// Its span and line are in the author's text, whatever the inputs are.
    Program(Diagnostic),
}

enum Attempt {
    /// The function's place among the candidates, and its run.
    Calls(usize, Box<CallSolver>),
    Writes(Box<WriteSolver>),
}

pub struct Solver {
    pub instance: Instance,
    limits: Limits,
    attempt: Attempt,
    /// The functions' names as candidates. One that gave no table has none.
    functions: Vec<Option<String>>,
    /// The best that a function has given so far, and that function's place.
    called: Option<(usize, Ran)>,
}

impl Solver {
    pub fn new(instance: Instance, limits: Limits) -> Result<Self, Refusal> {
        instance.check().map_err(Refusal::Input)?;
        let functions = function_names(&instance);
        let first = match instance.table.as_deref() {
            Some(wanted) => functions.iter().position(|name| name == wanted),
            None => Some(0),
        };
        let attempt = attempt(&instance, first, limits).map_err(Refusal::Program)?;
        let functions = functions.into_iter().map(Some).collect();
        Ok(Self { instance, limits, attempt, functions, called: None })
    }

    /// How many cells are filled, or writes made. Nobody knows how many there will be.
    pub fn cells(&self) -> usize {
        match &self.attempt {
            Attempt::Calls(_, solver) => dp::Recording::entry_count(&*solver.run),
            Attempt::Writes(solver) => solver.writes,
        }
    }

    /// Does about `budget` units of work, each a few nanoseconds.
    pub fn advance(&mut self, budget: u64) -> Option<Ran> {
        loop {
            let (result, spent) = match &mut self.attempt {
                Attempt::Calls(place, solver) => {
                    let (place, ran, spent) =
                        (*place, solver.work(budget)?, solver.run.work_done());
                    (self.after_calls(place, ran, spent), spent)
                }
                Attempt::Writes(solver) => {
                    let ran = solver.work(budget)?;
                    (self.after_writes(ran), self.cells() as u64 * 64)
                }
            };
            // A small program is finished in one slice, however often it is run.
            if result.is_some() || spent > budget / 8 {
                return result;
            }
        }
    }

    /// Ends, or begins the next attempt.
    fn after_calls(&mut self, place: usize, ran: Ran, spent: u64) -> Option<Ran> {
        let is_chosen = self.functions[place].as_deref() == self.instance.table.as_deref();
        let has_other_writes = self.instance.definition.outline.candidates.has_other_writes;
        let doubt = doubt(&ran, place, spent, self.limits);
        let Some(limits) = doubt.filter(|_| !is_chosen) else {
            let has_loops = has_other_writes || is_chosen && doubt.is_some();
            let loops = has_loops.then(|| LOOPS.to_owned());
            return Some(self.finished(ran, Some(place), Vec::from_iter(loops)));
        };
        let is_uncalled = ran.table.is_none() && verdict::is_complete(&ran);
        if is_uncalled {
            self.functions[place] = None;
        }
        if self.called.is_none() || !is_uncalled {
            self.called = Some((place, ran));
        }
        match attempt(&self.instance, is_uncalled.then_some(place + 1), limits) {
            Ok(attempt) => {
                self.attempt = attempt;
                None
            }
            Err(_) => self.called.take().map(|(it, ran)| self.finished(ran, Some(it), Vec::new())),
        }
    }

    fn after_writes(&mut self, mut written: Ran) -> Option<Ran> {
        let loops = std::mem::take(&mut written.candidates);
        let wanted = self.instance.table.as_deref();
        let is_stale =
            wanted.is_some_and(|name| name != LOOPS && !loops.iter().any(|it| it == name));
        if (is_stale || loops.is_empty())
            && self.called.is_none()
            && !self.functions.is_empty()
            && let Ok(first @ Attempt::Calls(..)) = attempt(&self.instance, Some(0), self.limits)
        {
            self.attempt = first;
            return None;
        }
        Some(match self.called.take() {
            Some((place, called)) => {
                let (ran, is_written) = better(called, written, place);
                self.finished(ran, (!is_written).then_some(place), loops)
            }
            None => self.finished(written, None, loops),
        })
    }

    /// `function` is the place of the one whose run `ran` is.
    fn finished(&self, mut ran: Ran, function: Option<usize>, loops: Vec<String>) -> Ran {
        let before = &self.functions[..function.unwrap_or(self.functions.len())];
        ran.chosen += before.iter().flatten().count();
        ran.candidates = self.functions.iter().flatten().cloned().chain(loops).collect();
        ran.chosen = ran.chosen.min(ran.candidates.len().saturating_sub(1));
        ran.instance = self.instance.clone();
        allow_for_inputs(&mut ran);
        ran
    }
}

/// A run for the first function from `place` on that can be a table, or else one for the loops.
fn attempt(
    instance: &Instance,
    place: Option<usize>,
    limits: Limits,
) -> Result<Attempt, Diagnostic> {
    let count = instance.definition.outline.candidates.functions.len();
    for place in place.unwrap_or(count)..count {
        let Some(definition) = instance.definition.of_function(place) else { continue };
        match CallSolver::new(Instance { definition, ..instance.clone() }, limits) {
            Err(refusal) if refusal.kind == DiagnosticKind::NoTable => {}
            solver => return Ok(Attempt::Calls(place, solver?.into())),
        }
    }
    Ok(Attempt::Writes(WriteSolver::new(instance.clone(), limits)?.into()))
}

/// `best()`, and `best() #2` for another of that name.
fn function_names(instance: &Instance) -> Vec<String> {
    let functions = &instance.definition.outline.candidates.functions;
    let name = |place: usize| {
        let name = &functions[place].name;
        match functions[..place].iter().filter(|it| it.name == *name).count() {
            0 => format!("{name}()"),
            others => format!("{name}() #{}", others + 1),
        }
    };
    (0..functions.len()).map(name).collect()
}

/// A sound program fails too, if its input is empty or is only what the app made up.
fn allow_for_inputs(ran: &mut Ran) {
    use DiagnosticKind::{Exception, NoTable, Syntax, Unsupported};
    let (instance, Some(failure)) = (&ran.instance, &mut ran.failure) else { return };
    let lacks_input = instance.definition.outline.reads_input && instance.stdin.trim().is_empty();
    let guessed =
        instance.inputs().filter(|(it, value)| it.takes_any_kind() && it.example == **value);
    let guessed: Vec<String> = guessed.map(|(input, _)| format!("`{}`", input.name)).collect();
    match failure.kind {
        Exception { .. } | NoTable if lacks_input => {
            failure.message =
                "This program reads standard input. Fill in the field Standard input.".into();
            (failure.kind, failure.hints) = (NoTable, Vec::new());
        }
        Syntax | Unsupported => return,
        _ if guessed.is_empty() => return,
        _ => {
            let names = listed(&guessed);
            let hint =
                format!("The app had to guess {names}. Type an example that suits the problem.");
            failure.hints.insert(0, hint);
        }
    }
    // Only rows that are one list are a bug on any input.
    ran.findings.retain(|finding| finding.kind == FindingKind::SharedRows);
}
