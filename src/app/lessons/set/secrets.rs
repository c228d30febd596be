//! Homework gives nothing away: what its tasks ask for, and so what each stop must keep back.

use super::{Homework, Sitting};
use crate::lessons::stop_link::recurrence_of;
use crate::session::Session;
use crate::state::{Aside, State, View, link};
use crate::tasks::Task;

impl Homework {
    /// Closes every way from the screen of the stop at `index` to the answer of another stop's
    /// task. A task whose mark is final needs no guarding.
    pub(crate) fn guard(&self, session: &mut Session, index: usize) {
        let Session { state, secrets, .. } = session;
        secrets.is_homework = true;
        state.frame.views = vec![state.place().view];
        state.frame.has_all_tabs = false;
        let recurrence = recurrence_of(state);
        // The attempt that counts may be still to come after a preview.
        let is_preview = self.student.sitting == Sitting::Preview;
        for task in &self.tasks {
            let is_final = self.is_settled(task) && !is_preview;
            if task.stop == index || task.link.recurrence() != recurrence || is_final {
                continue;
            }
            lock(state, task.kind());
            let secret = match task.kind() {
                Task::Write => &mut secrets.recurrence,
                Task::Order => &mut secrets.order,
                Task::Fill if shows_table_of(state, self.link(task.stop)) => &mut secrets.values,
                Task::Fill | Task::Check => continue,
            };
            secret.get_or_insert(task.number);
        }
    }
}

/// The fields would take a task's inputs, and the code is every task's answer.
fn lock(state: &mut State, kind: Task) {
    state.frame.is_locked = true;
    state.frame.hides_code = true;
    let place = state.place_mut();
    if kind != Task::Fill || place.aside == Some(Aside::Code) {
        place.aside = None;
    }
}

fn shows_table_of(state: &State, instance: Option<String>) -> bool {
    // These have no values but the student's own, and dealing a task takes time.
    let place = state.place();
    if place.view == View::Practice && matches!(place.task, Task::Fill | Task::Write) {
        return false;
    }
    let Some(instance) = instance else { return false };
    let task = link::read(&instance, &State::default()).state;
    // Two copies of one program have different names.
    if task.tab.has_program() && state.tab.has_program() {
        return inputs(&task) == inputs(state);
    }
    task.setup().table_name() == state.setup().table_name()
}

fn inputs(state: &State) -> Vec<String> {
    let inputs = state.program_tab().to_solve().into_iter().flat_map(|it| it.inputs());
    inputs.map(|(input, value)| input.to_link(value)).collect()
}
