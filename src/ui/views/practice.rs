//! The open question, the reply to the last answer, and the summary at the end.

use yew::prelude::*;

use crate::practice::{Answer, Feedback, HINTS, Kind, Question, Quiz};
use crate::scene::Role;
use crate::session::{Action, Draw, Screen, Session, Setting};
use crate::text::{Prose, counted};
use crate::ui::Ui;
use crate::ui::inputs::alert;
use crate::ui::widgets::{button, div, keyed, line_input, maybe, paragraph, tag, text};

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
    let feedback = ui.session.feedback.as_ref().map(|feedback| {
        let verdict = match feedback {
            Feedback::Unreadable(message) => return alert(message),
            Feedback::Right(_) => Some("right"),
            Feedback::Wrong(_) => Some("wrong"),
            Feedback::Shown(_) => None,
        };
        html! { <p class="feedback" data-feedback={verdict}>{ feedback.message() }</p> }
    });
    match quiz.question {
        Some(question) => vec![
            asking(ui, screen, question),
            maybe(feedback),
            help(ui, screen, question),
            settings(ui),
        ],
        None => vec![summary(ui, screen, quiz), maybe(feedback), Html::default(), settings(ui)],
    }
}

fn asking(ui: &Ui, screen: &Screen, question: Question) -> Html {
    let problem = &*screen.problem;
    let meaning = match question.kind {
        Kind::Next => Prose::verbatim(&problem.cell_meaning()),
        _ => problem.derive(question.cell).meaning,
    };
    let take = |(term, label): (usize, &String)| {
        let class = classes!("take", Role::TERMS.get(term).map(|role| role.name()));
        let onclick = ui.on(Action::Answer(Answer::Move(term)));
        html! { <button type="button" {class} {onclick}>{ label }</button> }
    };
    let control = match (question.kind, ui.session.picked.first().copied()) {
        (Kind::Next, _) => text("p", "", "Pick an empty cell in the table."),
        (Kind::Reads, None) => text("p", "", "Pick both in the table."),
        (Kind::Reads, Some(first)) => {
            text("p", "", &format!("You picked {}. Now the other one.", problem.name(first)))
        }
        (Kind::Move, _) => {
            div("row", problem.moves(question.cell).iter().enumerate().map(take).collect())
        }
        (Kind::Value, _) => html! { <ValueField {question} dispatch={ui.dispatch} /> },
    };
    let given = if question.kind == Kind::Value { problem.given() } else { None };
    let odds = given.map(|given| paragraph("quiet", &given));
    div(
        "stack",
        vec![
            text("h2", "", &question.prompt(problem)),
            paragraph("quiet meaning", &meaning),
            maybe(odds),
            div("reply", vec![control]),
        ],
    )
}

fn help(ui: &Ui, screen: &Screen, question: Question) -> Html {
    let taken = ui.session.lesson.place().progress.open.hints;
    let hints = question.hints(&*screen.problem);
    let more = match taken {
        0 => ui.button("Hint", "", Action::Hint),
        HINTS => ui.button("Show the answer", "", Action::Answer(Answer::GiveUp)),
        _ => ui.button("Another hint", "", Action::Hint),
    };
    let given = keyed(hints[..taken].iter().map(|hint| paragraph("hint", hint)).collect());
    div(
        "stack",
        vec![
            html! { <div class="stack" role="status">{ for given }</div> },
            div("row", vec![more]),
        ],
    )
}

fn summary(ui: &Ui, screen: &Screen, quiz: &Quiz) -> Html {
    let progress = &ui.session.lesson.place().progress;
    let mut lines: Vec<String> = progress
        .tally(&*screen.problem)
        .into_iter()
        .map(|(mistake, count)| format!("{}: {}", mistake.name, counted(count, "question")))
        .collect();
    let shown = progress.done.iter().filter(|record| record.was_shown).count();
    lines.extend(
        (shown > 0).then(|| format!("Had the answer shown: {}", counted(shown, "question"))),
    );
    let hints = counted(progress.done.iter().map(|record| record.hints).sum::<usize>(), "hint");
    let remark = if lines.is_empty() {
        format!("No mistakes, with {hints}.")
    } else {
        format!("You took {hints}. Worth another look:")
    };
    let list = tag("ul", "", lines.iter().map(|line| text("li", "", line)).collect());
    div(
        "stack summary",
        vec![
            text("h2", "", &quiz.summary(progress)),
            text("p", "", &remark),
            maybe((!lines.is_empty()).then_some(list)),
        ],
    )
}

fn settings(ui: &Ui) -> Html {
    let lesson = &ui.session.lesson;
    let kinds = [
        (Kind::Next, "Which cell is ready"),
        (Kind::Reads, "What it reads"),
        (Kind::Value, "Its value"),
        (Kind::Move, "The best move"),
    ];
    let switch = |&(kind, label): &(Kind, &str)| {
        let is_asked = lesson.place().ask.contains(&kind);
        ui.switch(label, is_asked, Setting::Asks(kind, !is_asked))
    };
    let switches = kinds[..[4, 3][lesson.tab as usize]].iter().map(switch).collect();
    let choice = tag(
        "details",
        "",
        vec![
            text("summary", "", "Kinds of question (changing them starts again)"),
            div("row", switches),
        ],
    );
    let is_free = !lesson.frame.is_locked;
    let buttons = vec![
        ui.button("Start again", "", Action::Retry),
        maybe(is_free.then(|| ui.draw_button("New exercise", Draw::Exercise))),
    ];
    div("stack aside", vec![div("row", buttons), maybe(is_free.then_some(choice))])
}

#[derive(PartialEq, Properties)]
struct Props {
    question: Question,
    dispatch: Callback<Action>,
}

/// Keeps a wrong answer for mending, and clears for each new question.
struct ValueField(String);

impl Component for ValueField {
    type Message = String;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self(String::new())
    }

    fn changed(&mut self, _: &Context<Self>, _: &Props) -> bool {
        self.0.clear();
        true
    }

    fn update(&mut self, _: &Context<Self>, text: String) -> bool {
        self.0 = text;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let answer = Action::Answer(Answer::Value(self.0.clone()));
        let check = context.props().dispatch.reform(move |()| answer.clone());
        let field =
            line_input("Your answer", &self.0, context.link().callback(|text| text), check.clone());
        div("row", vec![field, button("Check", "primary", check.reform(|_| ()))])
    }
}
