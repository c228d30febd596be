//! Write the recurrence: the problem above the editor, and the hints.

use app::link::Word;
use app::listing::Language;
use app::session;
use app::tasks;
use app::tasks::write::{Action, Brief, Checking, Draft, Level, Report};
use yew::prelude::*;

use super::write_verdict;
use crate::ui::dispatch;
use crate::ui::editor::{Editor, listing};
use crate::ui::widgets::{button, checkbox, on_ctrl_enter, paragraph, select};

fn actions() -> Callback<Action> {
    dispatch::with(|action| session::Action::Task(tasks::Action::Write(action)))
}

/// For a teacher, among the options.
pub fn fixing(draft: &Draft) -> Html {
    let label = format!("Allow only {}", draft.language.title());
    checkbox(&label, draft.is_fixed, actions().reform(Action::Fix))
}

pub fn panel(checking: &Checking, draft: &Draft) -> Vec<Html> {
    vec![write_verdict::verdict(checking, draft, &actions()), hints(&checking.brief, draft)]
}

pub fn desk(checking: &Checking, draft: &Draft, verdict: Option<&Report>, is_locked: bool) -> Html {
    let act = actions();
    let marked = verdict.and_then(|report| match draft.step {
        Some(step) => report.step(step)?.marked,
        None => report.marked,
    });
    let onkeydown = on_ctrl_enter(act.reform(|()| Action::Check));
    html! {
        <div
            class={classes!("writing", draft.step.map(|_| "stepping"))}
            data-language={draft.language.word()}
            {onkeydown}
        >
            { brief(&checking.brief, draft) }
            <Editor
                label="Your recurrence"
                text={AttrValue::from(checking.code(draft))}
                language={draft.language}
                marked={marked.map(|span| span.start..span.end)}
                changed={act.reform(Action::Type)}
            />
            { buttons(checking, draft, is_locked) }
        </div>
    }
}

fn brief(brief: &Brief, draft: &Draft) -> Html {
    let languages = Language::ALL.into_iter().filter(|it| !draft.is_fixed || *it == draft.language);
    let languages = languages.map(|language| (language, language.title()));
    let input = |(name, description): &(String, Option<String>)| {
        html! { <li><code>{ name }</code>{ " " }{ description.as_deref() }</li> }
    };
    html! {
        <div class="brief stack">
            <div class="row">
                <h2>{ "Write the recurrence" }</h2>
                { select("Language", languages, draft.language, actions().reform(Action::Language)) }
            </div>
            if let Some(problem) = &brief.problem {
                { paragraph("", problem) }
            }
            { paragraph("goal", &brief.goal) }
            <ul class="givens" aria-label="Inputs">{ for brief.inputs.iter().map(input) }</ul>
            { brief.example.as_ref().map(|example| paragraph("quiet", example)) }
            if let Some((words, prepared)) = &brief.prepared {
                <details>
                    <summary>{ words }</summary>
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
fn buttons(checking: &Checking, draft: &Draft, is_locked: bool) -> Html {
    let act = actions();
    let spent = |is_spent: bool| if is_spent { "spent" } else { "" };
    let taken = draft.notes.hints;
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
            { dispatch::button("Start again", spent(!draft.is_begun()), session::Action::Retry) }
            if !is_locked {
                { checkbox("Choose the subproblem too", draft.level == Level::Answers, level) }
            }
        </div>
    }
}

fn hints(brief: &Brief, draft: &Draft) -> Html {
    let taken = brief.hints.iter().take(draft.notes.hints).enumerate();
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
