//! The open question, the reply to the last answer, and the summary at the end.

use app::problems::common::Problem;
use app::session::{Action, Draw, Screen, Setting};
use app::state::TabState;
use app::tasks::fill::{Ask, Feedback, HINTS, Question, Quiz, QuizProgress, Response};
use dp::scene::Role;
use dp::text::{Prose, counted};
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::tasks::givens::givens;
use crate::ui::dispatch;
use crate::ui::widgets::{alert, button, checkbox, on_enter, paragraph};

/// Each kind of question, as the settings name it.
const KINDS: [(Ask, &str); 4] = [
    (Ask::Next, "Which cell is ready"),
    (Ask::Reads, "What it reads"),
    (Ask::Value, "Its value"),
    (Ask::Move, "The best move"),
];

/// A selector for where the next answer is given.
pub fn answer_control(quiz: Option<Quiz>) -> &'static str {
    match quiz.and_then(|quiz| quiz.question).map(|question| question.kind) {
        Some(Ask::Next | Ask::Reads) => ".picture .scroller",
        Some(Ask::Value) => ".reply input",
        Some(Ask::Move) => ".reply:not(:focus-within) button",
        None => ".panel",
    }
}

pub fn panel(
    screen: &Screen,
    quiz: &Quiz,
    place: &TabState,
    reply: Option<&Feedback>,
    is_locked: bool,
) -> Vec<Html> {
    let problem = &*screen.problem;
    let (lead, help) = match quiz.question {
        Some(question) => {
            (asking(screen, question), help(problem, question, place.drafts.fill.open.notes.hints))
        }
        None => (summary(problem, quiz, &place.drafts.fill), Html::default()),
    };
    let feedback = reply.map(feedback).unwrap_or_default();
    vec![lead, feedback, help, settings(problem, place, !is_locked)]
}

fn asking(screen: &Screen, question: Question) -> Html {
    let problem = &*screen.problem;
    let meaning = match question.kind {
        Ask::Next => Prose::verbatim(&problem.plan().meaning.plain()),
        Ask::Reads | Ask::Move | Ask::Value => problem.derive(question.cell).meaning,
    };
    let control = match question.kind {
        Ask::Next | Ask::Reads => html! {
            <p aria-live="polite">{ question.instruction(problem, &screen.board.picked) }</p>
        },
        Ask::Move => moves(&problem.moves(question.cell)),
        Ask::Value => html! { <ValueField {question} /> },
    };
    html! {
        <div class="stack">
            <h2>{ question.prompt(problem) }</h2>
            { paragraph("quiet meaning", &meaning) }
            <>{ givens(problem, false) }</>
            if let (Ask::Value, Some(given)) = (question.kind, problem.coaching().given) {
                { paragraph("quiet", &given) }
            }
            <div class="reply">{ control }</div>
        </div>
    }
}

/// A button for each term. They take their arrows' colours if there are enough for all.
fn moves(labels: &[String]) -> Html {
    let has_colours = labels.len() <= Role::TERMS.len();
    let take = |(term, label): (usize, &String)| {
        let class = classes!("take", has_colours.then(|| Role::TERMS[term].name()));
        let onclick = dispatch::on(Action::Answer(Response::Move(term)));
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

fn help(problem: &dyn Problem, question: Question, taken: usize) -> Html {
    let more = match taken {
        0 => dispatch::button("Hint", "", Action::Hint),
        HINTS => dispatch::button("Show the answer", "", Action::Answer(Response::GiveUp)),
        _ => dispatch::button("Another hint", "", Action::Hint),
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

fn summary(problem: &dyn Problem, quiz: &Quiz, progress: &QuizProgress) -> Html {
    let tally = progress.tally(problem);
    let mut lapses: Vec<_> =
        tally.iter().map(|(mistake, count)| (mistake.name(), *count)).collect();
    let shown = progress.done.iter().filter(|record| record.was_shown()).count();
    if shown > 0 {
        lapses.push(("Had the answer shown", shown));
    }
    let hints =
        counted(progress.done.iter().map(|record| record.notes.hints).sum::<usize>(), "hint");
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
fn settings(problem: &dyn Problem, place: &TabState, is_free: bool) -> Html {
    let switch = |(kind, label): (Ask, &str)| {
        let change = dispatch::with(move |is_asked| Action::Set(Setting::Asks(kind, is_asked)));
        checkbox(label, place.ask.contains(&kind), change)
    };
    let kinds = KINDS.into_iter().filter(|(kind, _)| kind.suits(problem));
    html! {
        <div class="stack aside">
            <details open={place.drafts.fill.done.is_empty()}>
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
                { dispatch::button("Start again", "", Action::Retry) }
                if is_free {
                    { dispatch::draw_button("New exercise", Draw::Exercise) }
                }
            </div>
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ValueFieldProps {
    question: Question,
}

/// Keeps a wrong answer for mending, and clears for each new question. The element holds the text,
/// so what is checked is what was typed, however far rendering lags behind the keys.
#[component]
fn ValueField(ValueFieldProps { question }: &ValueFieldProps) -> Html {
    let field = use_node_ref();
    use_effect_with((*question, field.clone()), |(_, field)| {
        if let Some(input) = field.cast::<HtmlInputElement>()
            && !is_being_typed_in(&input)
        {
            input.set_value("");
        }
    });
    let node = field.clone();
    let check = Callback::from(move |()| {
        let Some(input) = node.cast::<HtmlInputElement>() else { return };
        // Whatever is typed next replaces this answer, even before the field is cleared.
        input.select();
        dispatch::send(Action::Answer(Response::Value(input.value())));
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
