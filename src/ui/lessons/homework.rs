//! The band above a homework set: its tasks, the grade, and how the open task stands.

use app::lessons::set::{Decision, Homework, MarkedTask};
use app::lessons::{LessonMove, Walk};
use yew::prelude::*;

use super::make;
use crate::ui::widgets::button;

/// Nothing, unless the lesson is homework. Hand in keeps its place while it is being confirmed, so
/// a double click cannot reach the confirmation.
pub fn band(walk: &Walk, exit: Option<Html>) -> Html {
    let Some(homework) = &walk.homework else { return Html::default() };
    let grade = homework.percent();
    html! {
        <section class="bar homework" aria-label="Homework">
            <div class="row task-list">
                for task in &homework.tasks {
                    { task_button(walk, task) }
                }
            </div>
            <div class="row grade">
                <strong key="grade" data-grade={grade.to_string()}>{ format!("Grade {grade}%") }</strong>
                <key="hand-in">
                    if homework.may_hand_in() {
                        { button("Hand in", "", make(LessonMove::Propose(Some(Decision::HandIn)))) }
                    }
                </>
                <key="exit">{ exit }</>
            </div>
            <div class="row standing">
                <p role="status">{ homework.status(walk.index) }</p>
                { decisions(walk, homework) }
            </div>
        </section>
    }
}

fn task_button(walk: &Walk, task: &MarkedTask) -> Html {
    html! {
        <button
            key={task.number}
            type="button"
            aria-current={(task.stop == walk.index).then_some("step")}
            onclick={make(LessonMove::Go(task.stop))}
        >
            { format!("Task {}", task.number) }
            if let Some(mark) = task.mark() {
                <span class="quiet">{ format!(" {mark}") }</span>
            }
        </button>
    }
}

fn decisions(walk: &Walk, homework: &Homework) -> Html {
    let offer = |class| {
        let (decision, label) = homework.offer(walk.index)?;
        Some(button(&label, class, make(LessonMove::Decide(decision))))
    };
    let cancel = |label| button(label, "", make(LessonMove::Propose(None)));
    match (homework.pending, offer("primary")) {
        (Some(_), Some(confirm)) => html! { <>{ confirm }{ cancel("Not yet") }</> },
        (Some(_), None) => cancel("OK"),
        (None, _) => html! { <>{ offer("") }</> },
    }
}
