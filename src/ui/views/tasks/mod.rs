//! The switch between Practice's tasks, and the views of those that ask for a design.

mod check;
mod givens;
mod order;
mod write;
mod write_verdict;

use app::session::{Action, Screen};
use app::state::View;
use app::tasks::Task;
pub use givens::givens;
pub use order::{trial_menu, trial_parts};
use yew::prelude::*;

use super::Parts;
use crate::ui::Ui;
use crate::ui::widgets::segments;

/// Nothing outside Practice, or where a teacher has fixed the task.
pub fn switch(ui: &Ui) -> Html {
    let state = &ui.session.state;
    if state.place().view != View::Practice || state.frame.is_locked {
        return Html::default();
    }
    let open = Task::ALL.iter().position(|task| *task == state.place().task);
    let choose = ui.one_of(Task::ALL.map(Action::OpenTask).into());
    html! { <div class="tasks">{ segments("Task", &Task::ALL.map(Task::title), open, choose) }</div> }
}

pub fn parts(ui: &Ui, screen: &Screen, task: Task) -> Parts {
    match task {
        Task::Write => write::parts(ui),
        Task::Order => order::parts(ui, screen),
        Task::Check => check::parts(ui, screen),
        Task::Fill => (Html::default(), vec![html! { <h2>{ task.title() }</h2> }]),
    }
}
