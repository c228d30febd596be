//! Write the recurrence: the problem above the editor, and the hints.

use app::session;
use app::tasks::write::{Action, Brief, Checking, Draft, Level};
use app::tasks::{self, Draft as _};
use yew::prelude::*;

use super::super::Parts;
use super::write_verdict;
use crate::ui::Ui;
use crate::ui::editor::{Editor, listing};
use crate::ui::widgets::{button, checkbox, paragraph};

pub(super) fn dispatch(ui: &Ui) -> Callback<Action> {
    ui.dispatch.reform(|action| session::Action::Task(tasks::Action::Write(action)))
}

pub fn parts(ui: &Ui) -> Parts {
    let Some(checking) = ui.session.writing() else {
        let need = "This task needs a program that runs. Mend it in the table view.";
        return (html! { <div class="waiting"><p>{ need }</p></div> }, Vec::new());
    };
    let draft = &ui.session.state.place().drafts.write;
    let panel = vec![write_verdict::verdict(ui, checking, draft), hints(&checking.brief, draft)];
    (desk(ui, checking, draft), panel)
}

fn desk(ui: &Ui, checking: &Checking, draft: &Draft) -> Html {
    let act = dispatch(ui);
    let marked = ui.session.verdict().and_then(|report| match draft.step {
        Some(step) => report.step(step)?.marked,
        None => report.marked,
    });
    let onkeydown = {
        let act = act.clone();
        move |event: KeyboardEvent| {
            if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) {
                act.emit(Action::Check);
            }
        }
    };
    html! {
        <div class={classes!("writing", draft.step.map(|_| "stepping"))} {onkeydown}>
            { brief(&checking.brief) }
            <Editor
                label="Your recurrence"
                text={AttrValue::from(checking.code(draft))}
                marked={marked.map(|span| span.start..span.end)}
                changed={act.reform(Action::Type)}
            />
            { buttons(ui, checking, draft) }
        </div>
    }
}

fn brief(brief: &Brief) -> Html {
    let input = |(name, description): &(String, Option<String>)| {
        html! { <li><code>{ name }</code>{ " " }{ description.as_deref() }</li> }
    };
    html! {
        <div class="brief stack">
            <h2>{ "Write the recurrence" }</h2>
            if let Some(problem) = &brief.problem {
                { paragraph("", problem) }
            }
            { paragraph("goal", &brief.goal) }
            <ul class="givens" aria-label="Inputs">{ for brief.inputs.iter().map(input) }</ul>
            { brief.example.as_ref().map(|example| paragraph("quiet", example)) }
            if let Some(prepared) = &brief.prepared {
                <details>
                    <summary>{ "These lines have run, and you may use their names" }</summary>
                    { sample(prepared) }
                </details>
            }
        </div>
    }
}

fn sample(code: &str) -> Html {
    html! { <div class="code-lines sample" tabindex="0">{ listing(code, None) }</div> }
}

/// A button that is used up fades but stays, so that it keeps the focus.
fn buttons(ui: &Ui, checking: &Checking, draft: &Draft) -> Html {
    let act = dispatch(ui);
    let spent = |is_spent: bool| if is_spent { "spent" } else { "" };
    let taken = draft.record.hints;
    let hint = if taken == 0 { "Hint" } else { "Another hint" };
    let level =
        act.reform(|is_hard| Action::Level(if is_hard { Level::Answers } else { Level::Cells }));
    html! {
        <div class="row">
            <button
                type="button"
                class="primary"
                title="Ctrl+Enter"
                onclick={act.reform(|_| Action::Check)}
            >
                { "Check" }
            </button>
            { button(hint, spent(taken >= checking.brief.hints.len()), act.reform(|_| Action::Hint)) }
            { ui.button("Start again", spent(!draft.is_begun()), session::Action::Retry) }
            if !ui.session.state.frame.is_locked {
                { checkbox("Choose the subproblem too", draft.level == Level::Answers, level) }
            }
        </div>
    }
}

fn hints(brief: &Brief, draft: &Draft) -> Html {
    let taken = brief.hints.iter().take(draft.record.hints).enumerate();
    html! {
        <div class="stack write-hints" role="status">
            for (index, hint) in taken {
                <div key={index} class="hint stack">
                    { paragraph("", &hint.words) }
                    { hint.code.as_deref().map(sample) }
                </div>
            }
        </div>
    }
}
