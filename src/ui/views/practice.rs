//! The open question, the reply to the last answer, and the summary at the end.

use app::problems::roles::Problem;
use app::session::{Action, Draw, Screen, Session, Setting};
use app::tasks::fill::{Answer, Feedback, HINTS, Kind, Question, Quiz};
use dp::scene::Role;
use dp::text::{Prose, counted};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::tasks::givens;
use crate::ui::Ui;
use crate::ui::inputs::alert;
use crate::ui::widgets::{button, on_enter, paragraph};

/// Each kind of question, as the settings name it.
const KINDS: [(Kind, &str); 4] = [
    (Kind::Next, "Which cell is ready"),
    (Kind::Reads, "What it reads"),
    (Kind::Value, "Its value"),
    (Kind::Move, "The best move"),
];

/// A selector for where the next answer is given.
pub fn answer_control(session: &Session) -> &'static str {
    match session.quiz().and_then(|quiz| quiz.question).map(|question| question.kind) {
        Some(Kind::Next | Kind::Reads) => ".picture .scroller",
        Some(Kind::Value) => ".reply input",
        Some(Kind::Move) => ".reply:not(:focus-within) button",
        None => ".panel",
    }
}

pub fn panel(ui: &Ui, screen: &Screen, quiz: &Quiz) -> Vec<Html> {
    let problem = &*screen.problem;
    let (lead, help) = match quiz.question {
        Some(question) => (asking(ui, screen, question), help(ui, problem, question)),
        None => (summary(ui, problem, quiz), Html::default()),
    };
    let feedback = ui.session.feedback.as_ref().map(feedback).unwrap_or_default();
    vec![lead, feedback, help, settings(ui, problem)]
}

fn asking(ui: &Ui, screen: &Screen, question: Question) -> Html {
    let problem = &*screen.problem;
    let meaning = match question.kind {
        Kind::Next => Prose::verbatim(&problem.cell_meaning()),
        Kind::Reads | Kind::Move | Kind::Value => problem.derive(question.cell).meaning,
    };
    let control = match question.kind {
        Kind::Next | Kind::Reads => html! {
            <p aria-live="polite">{ question.instruction(problem, &screen.board.picked) }</p>
        },
        Kind::Move => moves(ui, &problem.moves(question.cell)),
        Kind::Value => html! { <ValueField {question} dispatch={ui.dispatch} /> },
    };
    html! {
        <div class="stack">
            <h2>{ question.prompt(problem) }</h2>
            { paragraph("quiet meaning", &meaning) }
            <>{ givens(problem) }</>
            if let (Kind::Value, Some(given)) = (question.kind, problem.given()) {
                { paragraph("quiet", &given) }
            }
            <div class="reply">{ control }</div>
        </div>
    }
}

/// A button for each term. They take their arrows' colours if there are enough for all.
fn moves(ui: &Ui, labels: &[String]) -> Html {
    let has_colours = labels.len() <= Role::TERMS.len();
    let take = |(term, label): (usize, &String)| {
        let class = classes!("take", has_colours.then(|| Role::TERMS[term].name()));
        let onclick = ui.on(Action::Answer(Answer::Move(term)));
        html! { <button key={term} type="button" {class} {onclick}>{ label }</button> }
    };
    html! { <div class="row">{ for labels.iter().enumerate().map(take) }</div> }
}

fn feedback(feedback: &Feedback) -> Html {
    let verdict = match feedback {
        Feedback::Unreadable(message) => return alert(message),
        Feedback::Right(_) => Some("right"),
        Feedback::Wrong(_) => Some("wrong"),
        Feedback::Shown(_) => None,
    };
    html! { <p class="feedback" data-feedback={verdict}>{ feedback.message() }</p> }
}

fn help(ui: &Ui, problem: &dyn Problem, question: Question) -> Html {
    let taken = ui.session.state.place().progress.open.hints;
    let more = match taken {
        0 => ui.button("Hint", "", Action::Hint),
        HINTS => ui.button("Show the answer", "", Action::Answer(Answer::GiveUp)),
        _ => ui.button("Another hint", "", Action::Hint),
    };
    html! {
        <div class="stack">
            <div class="stack" role="status">
                for (index, hint) in question.hints(problem).iter().take(taken).enumerate() {
                    <key={index}>{ paragraph("hint", hint) }</>
                }
            </div>
            <div class="row">{ more }</div>
        </div>
    }
}

fn summary(ui: &Ui, problem: &dyn Problem, quiz: &Quiz) -> Html {
    let progress = &ui.session.state.place().progress;
    let tally = progress.tally(problem);
    let mut lapses: Vec<_> =
        tally.iter().map(|(mistake, count)| (mistake.name(), *count)).collect();
    let shown = progress.done.iter().filter(|record| record.was_shown).count();
    if shown > 0 {
        lapses.push(("Had the answer shown", shown));
    }
    let hints = counted(progress.done.iter().map(|record| record.hints).sum::<usize>(), "hint");
    html! {
        <div class="stack summary">
            <h2>{ quiz.summary(progress) }</h2>
            if lapses.is_empty() {
                <p>{ format!("No mistakes, with {hints}.") }</p>
            } else {
                <p>{ format!("You took {hints}. Worth another look:") }</p>
                <ul>
                    for (name, count) in lapses {
                        <li>{ format!("{name}: {}", counted(count, "question")) }</li>
                    }
                </ul>
            }
        </div>
    }
}

/// The rules stay open until the first question is done.
fn settings(ui: &Ui, problem: &dyn Problem) -> Html {
    let (place, is_free) = (ui.session.state.place(), !ui.session.state.frame.is_locked);
    let switch = |(kind, label): (Kind, &str)| {
        let is_asked = place.ask.contains(&kind);
        ui.switch(label, is_asked, Setting::Asks(kind, !is_asked))
    };
    let kinds = KINDS.into_iter().filter(|(kind, _)| kind.suits(problem));
    html! {
        <div class="stack aside">
            <details open={place.progress.done.is_empty()}>
                <summary>{ "The rules" }</summary>
                { paragraph("quiet", &problem.rules()) }
            </details>
            if is_free {
                <details>
                    <summary>{ "Kinds of question (changing them starts again)" }</summary>
                    <div class="row">{ for kinds.map(switch) }</div>
                </details>
            }
            <div class="row">
                { ui.button("Start again", "", Action::Retry) }
                if is_free {
                    { ui.draw_button("New exercise", Draw::Exercise) }
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ValueFieldProps {
    question: Question,
    dispatch: Callback<Action>,
}

/// Keeps a wrong answer for mending, and clears for each new question. The element holds the text,
/// so what is checked is what was typed, however far rendering lags behind the keys.
#[function_component]
fn ValueField(ValueFieldProps { question, dispatch }: &ValueFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with((*question, field.clone()), |(_, field)| {
        if let Some(input) = field.cast::<HtmlInputElement>()
            && !is_being_typed_in(&input)
        {
            input.set_value("");
        }
    });
    let check = dispatch.reform({
        let field = field.clone();
        move |()| {
            let mut text = String::new();
            if let Some(input) = field.cast::<HtmlInputElement>() {
                text = input.value();
                // Whatever is typed next replaces this answer, even before the field is cleared.
                input.select();
            }
            Action::Answer(Answer::Value(text))
        }
    });
    html! {
        <div class="row">
            <label class="field">
                <span>{ "Your answer" }</span>
                <input
                    ref={field}
                    type="text"
                    maxlength="500"
                    autocomplete="off"
                    autocapitalize="off"
                    spellcheck="false"
                    onkeydown={on_enter(check.clone())}
                />
            </label>
            { button("Check", "primary", check.reform(|_| ())) }
        </div>
    }
}

/// Whether keys have replaced the answer that was sent. On a slow device they outrun rendering.
fn is_being_typed_in(input: &HtmlInputElement) -> bool {
    input.matches(":focus") == Ok(true) && input.selection_start() == input.selection_end()
}
