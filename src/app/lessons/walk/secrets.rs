//! Homework gives nothing away: what its tasks ask for, and so what each stop must keep back.

use crate::lessons::set::{Homework, Sitting};
use crate::problems::program::Definition;
use crate::session::Session;
use crate::state::{Aside, State, Tab, View, link};
use crate::tasks::Task;

#[derive(Default)]
pub struct Guard {
    /// The [`function`] of each task's problem.
    functions: Vec<Vec<String>>,
}

impl Guard {
    pub fn new(homework: &Homework) -> Self {
        Self { functions: homework.tasks.iter().map(|task| function(&read(&task.link))).collect() }
    }

    /// Closes every way from the screen of the stop at `index` to the answer of another stop's
    /// task. A task whose mark is final needs no guarding.
    pub fn apply(&self, session: &mut Session, index: usize, homework: &Homework) {
        let Session { state, secrets, .. } = session;
        secrets.is_homework = true;
        state.frame.views = vec![state.place().view];
        state.frame.has_all_tabs = false;
        let function = function(state);
        // The attempt that counts may be still to come after a preview.
        let is_preview = homework.student.sitting == Sitting::Preview;
        for (task, asked) in homework.tasks.iter().zip(&self.functions) {
            let is_final = homework.is_settled(task) && !is_preview;
            if task.stop == index || *asked != function || is_final {
                continue;
            }
            lock(state, task.kind);
            let secret = match task.kind {
                Task::Write => &mut secrets.recurrence,
                Task::Order => &mut secrets.order,
                Task::Fill if shows_table_of(state, homework.link(task.stop)) => {
                    &mut secrets.values
                }
                Task::Fill | Task::Check => continue,
            };
            secret.get_or_insert(task.number);
        }
    }
}

/// The fields would take a task's inputs, and the code is every task's answer.
fn lock(state: &mut State, kind: Task) {
    state.frame.is_locked = true;
    let place = state.place_mut();
    if kind != Task::Fill || place.aside == Some(Aside::Code) {
        place.aside = None;
    }
}

fn shows_table_of(state: &State, link: Option<String>) -> bool {
    // These have no values but the student's own, and dealing a task takes time.
    let place = state.place();
    if place.view == View::Practice && matches!(place.task, Task::Fill | Task::Write) {
        return false;
    }
    let Some(task) = link.as_deref().map(read) else { return false };
    match (task.tab, state.tab) {
        // Two copies of one program have different names.
        (Tab::Program, Tab::Program) => inputs(&task) == inputs(state),
        _ => task.setup().table_name() == state.setup().table_name(),
    }
}

fn inputs(state: &State) -> Vec<String> {
    let inputs = state.program.to_solve().into_iter().flat_map(|instance| instance.inputs());
    inputs.map(|(input, value)| input.to_link(value)).collect()
}

/// The lines of the recurrence. A copy of a program with other inputs or words has the same.
fn function(state: &State) -> Vec<String> {
    match Definition::new(state.source()) {
        Ok(definition) => definition.outline.body_lines.clone(),
        Err(_) => vec![state.source().into()],
    }
}

fn read(link: &str) -> State {
    link::read(link, &State::default()).state
}
