//! The band above a homework set: its tasks, the grade, and how the open task stands.

use app::lessons::LessonMove;
use app::lessons::set::{Decision, Homework, MarkedTask};
use yew::prelude::*;

use super::Guiding;
use crate::ui::widgets::button;

/// Nothing, unless the lesson is homework. Hand in keeps its place while it is being confirmed, so
/// a double click cannot reach the confirmation.
pub fn band(guiding: &Guiding, exit: Option<Html>) -> Html {
    let Some(homework) = &guiding.walk.homework else { return Html::default() };
    let grade = homework.percent();
    html! {
        <section class="bar homework" aria-label="Homework">
            <div class="row task-list">
                for task in &homework.tasks {
                    { task_button(guiding, task) }
                }
            </div>
            <div class="row grade">
                <strong key="grade" data-grade={grade.to_string()}>{ format!("Grade {grade}%") }</strong>
                <key="hand-in">
                    if homework.may_hand_in() {
                        { button("Hand in", "", guiding.on(LessonMove::Propose(Some(Decision::HandIn)))) }
                    }
                </>
                <key="exit">{ exit }</>
            </div>
            <div class="row standing">
                <p role="status">{ homework.status(guiding.walk.index) }</p>
                { decisions(guiding, homework) }
            </div>
        </section>
    }
}

fn task_button(guiding: &Guiding, task: &MarkedTask) -> Html {
    html! {
        <button
            key={task.number}
            type="button"
            aria-current={(task.stop == guiding.walk.index).then_some("step")}
            onclick={guiding.on(LessonMove::Go(task.stop))}
        >
            { format!("Task {}", task.number) }
            if let Some(mark) = task.mark() {
                <span class="quiet">{ format!(" {mark}") }</span>
            }
        </button>
    }
}

fn decisions(guiding: &Guiding, homework: &Homework) -> Html {
    let offer = |class| {
        let (decision, label) = homework.offer(guiding.walk.index)?;
        Some(button(&label, class, guiding.on(LessonMove::Decide(decision))))
    };
    let cancel = |label| button(label, "", guiding.on(LessonMove::Propose(None)));
    match (homework.pending, offer("primary")) {
        (Some(_), Some(confirm)) => html! { <>{ confirm }{ cancel("Not yet") }</> },
        (Some(_), None) => cancel("OK"),
        (None, _) => html! {
            <>
                if let Some(retry) = offer("") {
                    { retry }
                }
            </>
        },
    }
}
