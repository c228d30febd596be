//! The band above a homework set: its tasks, the grade, and how the open task stands.

use app::lessons::Move;
use app::lessons::set::{Decision, FULL_MARK, Homework, Task};
use app::session::Action;
use app::tasks::{self, Action as TaskAction, order, write};
use dp::text::counted;
use yew::prelude::*;

use super::Guiding;
use crate::ui::widgets::button;

/// Nothing, unless the lesson is homework. Hand in keeps its place while it is being confirmed, so
/// a double click cannot reach the confirmation.
pub fn band(guiding: &Guiding, exit: Option<Html>) -> Html {
    let Some(homework) = &guiding.walk.homework else { return Html::default() };
    let open = homework.task_at(guiding.walk.index);
    let grade = (homework.grade() * 100.0).round();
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
                        { button("Hand in", "", guiding.on(Move::Propose(Some(Decision::HandIn)))) }
                    }
                </>
                <key="exit">{ exit }</>
            </div>
            <div class="row standing">
                <p role="status">{ standing(homework, open) }</p>
                { decisions(guiding, homework, open) }
            </div>
        </section>
    }
}

fn percent(part: u32, whole: u32) -> String {
    format!("{}%", (100.0 * f64::from(part) / f64::from(whole.max(1))).round())
}

fn task_button(guiding: &Guiding, task: &Task) -> Html {
    html! {
        <button
            key={task.number}
            type="button"
            aria-current={(task.stop == guiding.walk.index).then_some("step")}
            onclick={guiding.on(Move::Go(task.stop))}
        >
            { format!("Task {}", task.number) }
            if let Some(best) = task.standing.best {
                <span class="quiet">{ format!(" {}", percent(best.mark, FULL_MARK)) }</span>
            }
        </button>
    }
}

fn standing(homework: &Homework, open: Option<&Task>) -> String {
    match (homework.pending, open) {
        _ if homework.is_handed_in => "Handed in. Further answers do not count.".into(),
        _ if homework.is_closed() => "This attempt is closed. Further answers do not count.".into(),
        (Some(Decision::HandIn), _) => before_handing_in(homework),
        (Some(Decision::Retry), Some(task)) => before_retry(homework, task),
        (_, Some(task)) => on_task(homework, task),
        (_, None) if homework.is_complete() => "All done. This is your final grade.".into(),
        (_, None) => {
            let tasks = counted(homework.tasks.len(), "task");
            format!("{tasks}. Your best attempt at each counts. Hand in when you have finished.")
        }
    }
}

fn before_handing_in(homework: &Homework) -> String {
    let gap = match homework.unanswered() {
        0 => String::new(),
        1 => "1 task has no answer, and gets 0. ".into(),
        count => format!("{count} tasks have no answer, and get 0. "),
    };
    format!("{gap}Hand in this grade? You cannot improve it afterwards.")
}

fn before_retry(homework: &Homework, task: &Task) -> String {
    let ceiling = homework.next_ceiling(task);
    if homework.may_retry(task) && ceiling < FULL_MARK {
        let most = percent(ceiling, FULL_MARK);
        format!("The help that you have had still counts, so a new attempt earns at most {most}.")
    } else if homework.may_retry(task) {
        "Starting again ends this attempt. Your best one counts, so your grade cannot fall.".into()
    } else if task.standing.is_begun() {
        "You have no attempts left at this task.".into()
    } else {
        "You have not begun this attempt yet.".into()
    }
}

fn on_task(homework: &Homework, task: &Task) -> String {
    let (kind, standing) = (task.kind, &task.standing);
    let left = match homework.attempts_left(task) {
        None => String::new(),
        Some(0) => ", your last".into(),
        Some(left) => format!(", with {left} more to come"),
    };
    let mut sentences = vec![
        format!("Worth {} of the grade.", percent(task.weight, homework.total_weight())),
        format!("Attempt {}{left}.", standing.attempt),
    ];
    if let Some(best) = standing.best.filter(|_| standing.attempt > 1) {
        let mark = percent(best.mark, FULL_MARK);
        sentences.push(format!("Your best counts: attempt {}, at {mark}.", best.attempt));
    }
    if standing.attempt > 1 && !standing.is_finished && homework.open_ceiling() < FULL_MARK {
        let most = percent(homework.open_ceiling(), FULL_MARK);
        sentences.push(format!("After the help so far, it earns at most {most}."));
    }
    if !standing.is_finished && kind != tasks::Task::Write {
        sentences.push("Only first tries score.".into());
    }
    if let Some(withheld) = withheld(homework, kind) {
        sentences.push(withheld.into());
    } else if standing.is_finished && standing.keys.is_empty() {
        sentences.push("It is marked, but the course had no room for its answers.".into());
    } else if !standing.is_finished && homework.hint_cost > 0 && kind != tasks::Task::Order {
        sentences.push(format!("A new hint costs {}% of its question.", homework.hint_cost));
    }
    sentences.join(" ")
}

/// What a preview leaves out of a task of this `kind`.
fn withheld(homework: &Homework, kind: tasks::Task) -> Option<&'static str> {
    let (action, sentence) = match kind {
        tasks::Task::Write => {
            (TaskAction::Write(write::Action::Hint), "A preview gives no hints here.")
        }
        tasks::Task::Order => {
            (TaskAction::Order(order::Action::Run), "A preview does not run loops.")
        }
        tasks::Task::Fill | tasks::Task::Check => return None,
    };
    homework.withholds(&Action::Task(action)).then_some(sentence)
}

/// What would give something up is asked for first, and then confirmed.
fn decisions(guiding: &Guiding, homework: &Homework, open: Option<&Task>) -> Html {
    let propose = |decision| guiding.on(Move::Propose(decision));
    let confirm = |decision| guiding.on(Move::Decide(decision));
    let retried = open.filter(|task| homework.may_retry(task));
    let next_attempt = |task: &Task| format!("Start attempt {}", task.standing.attempt + 1);
    let can_improve = |task: &&Task| task.standing.is_finished && homework.is_worth_retrying(task);
    match (homework.pending, retried) {
        (Some(Decision::HandIn), _) => html! {
            <>
                { button("Hand it in", "primary", confirm(Decision::HandIn)) }
                { button("Not yet", "", propose(None)) }
            </>
        },
        (Some(Decision::Retry), Some(task)) => html! {
            <>
                { button(&next_attempt(task), "primary", confirm(Decision::Retry)) }
                { button("Not yet", "", propose(None)) }
            </>
        },
        (Some(Decision::Retry), None) => button("OK", "", propose(None)),
        (None, _) => html! {
            <>
                if let Some(task) = retried.filter(can_improve) {
                    { button(&next_attempt(task), "", confirm(Decision::Retry)) }
                }
            </>
        },
    }
}
