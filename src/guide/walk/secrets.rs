//! Homework gives nothing away: what its tasks ask for, and so what each stop must keep back.

use crate::design::Task;
use crate::guide::set::{Homework, Sitting};
use crate::lesson::{Aside, Lesson, Tab, View, link};
use crate::problems::program::Definition;
use crate::session::Session;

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
        let Session { lesson, secrets, .. } = session;
        secrets.is_homework = true;
        lesson.frame.views = vec![lesson.place().view];
        lesson.frame.has_all_tabs = false;
        let function = function(lesson);
        // The attempt that counts may be still to come after a preview.
        let is_preview = homework.student.sitting == Sitting::Preview;
        for (task, asked) in homework.tasks.iter().zip(&self.functions) {
            let is_final = homework.is_settled(task) && !is_preview;
            if task.stop == index || *asked != function || is_final {
                continue;
            }
            lock(lesson, task.kind);
            let secret = match task.kind {
                Task::Write => &mut secrets.recurrence,
                Task::Order => &mut secrets.order,
                Task::Fill if shows_table_of(lesson, homework.link(task.stop)) => {
                    &mut secrets.values
                }
                Task::Fill | Task::Check => continue,
            };
            secret.get_or_insert(task.number);
        }
    }
}

/// The fields would take a task's inputs, and the code is every task's answer.
fn lock(lesson: &mut Lesson, kind: Task) {
    lesson.frame.is_locked = true;
    let place = lesson.place_mut();
    if kind != Task::Fill || place.aside == Some(Aside::Code) {
        place.aside = None;
    }
}

fn shows_table_of(lesson: &Lesson, link: Option<String>) -> bool {
    // These have no values but the student's own, and dealing a task takes time.
    let place = lesson.place();
    if place.view == View::Practice && matches!(place.task, Task::Fill | Task::Write) {
        return false;
    }
    let Some(task) = link.as_deref().map(read) else { return false };
    match (task.tab, lesson.tab) {
        // Two copies of one program have different names.
        (Tab::Program, Tab::Program) => inputs(&task) == inputs(lesson),
        _ => task.setup().table_name() == lesson.setup().table_name(),
    }
}

fn inputs(lesson: &Lesson) -> Vec<String> {
    let inputs = lesson.program.to_solve().into_iter().flat_map(|instance| instance.inputs());
    inputs.map(|(input, value)| input.to_link(value)).collect()
}

/// The lines of the recurrence. A copy of a program with other inputs or words has the same.
fn function(lesson: &Lesson) -> Vec<String> {
    match Definition::new(lesson.source()) {
        Ok(definition) => definition.outline.body_lines.clone(),
        Err(_) => vec![lesson.source().into()],
    }
}

fn read(link: &str) -> Lesson {
    link::read(link, &Lesson::default()).lesson
}
