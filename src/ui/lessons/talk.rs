//! The band above the stage: the stop's heading, its words and its checkpoint.

use app::lessons::{Checkpoint, Choice, LessonMove, Walk};
use yew::prelude::*;

use super::{make, words};
use crate::ui::widgets::{CROSS_ICON, button, flag, icon};

const RIGHT_ICON: &str = "M3 8.5l3.5 3.5L13 4.5";

pub fn talk(walk: &Walk) -> Html {
    let (lesson, stop) = (walk.lesson(), walk.stop());
    html! {
        <section
            class="talk"
            aria-label="Lesson"
            tabindex="0"
            data-stop={(walk.index + 1).to_string()}
            data-stops={lesson.stops.len().to_string()}
        >
            <div class="words" aria-live="polite" aria-atomic="true">
                if walk.index == 0 && !lesson.introduction.is_empty() {
                    <div class="introduction">{ words::blocks(&lesson.introduction) }</div>
                }
                <h2>{ words::line(&lesson.heading(walk.index)) }</h2>
                if walk.closed_by().is_none() {
                    { words::blocks(&stop.words) }
                }
            </div>
            if let Some(asked) = walk.checkpoint() {
                { checkpoint(walk, asked) }
            }
        </section>
    }
}

/// Stands in for the stage, at a stop that would give a task of the homework away.
pub fn closed(walk: &Walk) -> Option<Html> {
    let task = walk.closed_by()?;
    let name = format!("Task {}", task.number);
    Some(html! {
        <div class="card closed-stop">
            <p>{ format!("This stop would give {name} away. It opens once that mark is final.") }</p>
            { button(&format!("Go to {name}"), "", make(LessonMove::Go(task.stop))) }
        </div>
    })
}

fn checkpoint(walk: &Walk, checkpoint: &Checkpoint) -> Html {
    let visit = walk.visit();
    let picked = visit.choice.and_then(|index| checkpoint.choices.get(index));
    html! {
        <div class="checkpoint" data-revealed={flag(visit.is_revealed)}>
            <h3>{ words::line(&checkpoint.question) }</h3>
            if !checkpoint.choices.is_empty() {
                <div class="row" role="group" aria-label="Choices">
                    for (index, offered) in checkpoint.choices.iter().enumerate() {
                        { choice(walk, index, offered) }
                    }
                </div>
            }
            <div class="words reply" aria-live="polite">
                { reply(picked, visit.is_revealed) }
                if visit.is_revealed {
                    { words::blocks(&checkpoint.answer) }
                }
            </div>
        </div>
    }
}

fn choice(walk: &Walk, index: usize, choice: &Choice) -> Html {
    let visit = walk.visit();
    let is_picked = visit.choice == Some(index);
    let mark = match choice.is_right {
        true if visit.is_revealed => Some(("is-right", RIGHT_ICON)),
        false if is_picked => Some(("is-wrong", CROSS_ICON)),
        _ => None,
    };
    html! {
        <button
            key={index}
            type="button"
            class={mark.map(|(class, _)| class)}
            aria-pressed={flag(is_picked)}
            onclick={make(LessonMove::Choose(index))}
        >
            if let Some((_, path)) = mark {
                { icon(path) }
            }
            <span>{ words::line(&choice.text) }</span>
        </button>
    }
}

fn reply(picked: Option<&Choice>, is_revealed: bool) -> Html {
    match picked {
        // Once the answer is out, it speaks for itself.
        Some(choice) if choice.is_right || !is_revealed => html! {
            <p>
                <strong>{ if choice.is_right { "Right. " } else { "Not quite. " } }</strong>
                { words::line(&choice.reply) }
            </p>
        },
        None if !is_revealed => html! { <p class="quiet">{ "Decide before you go on." }</p> },
        _ => Html::default(),
    }
}
