//! Choose the order, and the same loops as a trial in the table view.

use app::problems::roles::Problem;
use app::session::{Action, Screen};
use app::state::View;
use app::tasks::order::{self, Draft, Loop, Order, Question, Verdict};
use app::tasks::{self, Draft as _};
use dp::text::signed;
use yew::prelude::*;

use super::givens::givens_without_fields;
use crate::ui::views::Parts;
use crate::ui::widgets::{segments, select};
use crate::ui::{Ui, board};

fn action(action: order::Action) -> Action {
    Action::Task(tasks::Action::Order(action))
}

pub fn parts(ui: &Ui, screen: &Screen) -> Parts {
    let (problem, draft) = (&*screen.problem, &ui.session.state.place().drafts.order);
    let verdict = ui.session.filling().and_then(|filling| filling.verdict(problem));
    let is_filling = draft.step.is_some() && verdict.is_none();
    // The questions would give the verdict away before the first fill reaches it.
    let answered = draft.answered().filter(|answered| *answered > 0 || !is_filling);
    let is_latest = answered.is_none_or(|answered| answered == 0 && draft.wrong_choice.is_none());
    let loops = html! {
        <div class="stack">
            { chooser(ui, problem, draft) }
            <>{ verdict.map(|verdict| reply(&verdict, is_latest)).unwrap_or_default() }</>
        </div>
    };
    let panel = vec![
        html! { <h2 class="unseen">{ "Choose the order" }</h2> },
        // Once the questions are under way, they need the room.
        html! {
            if is_latest {
                { loops }
            } else {
                <details><summary>{ "Your loops" }</summary>{ loops }</details>
            }
        },
        answered.map(|answered| cost(ui, problem, draft, answered)).unwrap_or_default(),
        givens_without_fields(problem),
        html! {
            if draft.mark().is_some_and(|mark| mark.attempts > 0) {
                <div class="row aside">{ ui.button("Start again", "", Action::Retry) }</div>
            }
        },
    ];
    (picture(ui, screen), panel)
}

fn picture(ui: &Ui, screen: &Screen) -> Html {
    html! { <div class="board">{ board::table(ui, screen, false) }</div> }
}

fn chooser(ui: &Ui, problem: &dyn Problem, draft: &Draft) -> Html {
    let order = draft.order_for(problem);
    let run_class = if draft.step.is_none() { "primary" } else { "" };
    html! {
        <div class="stack">
            if order.is_none() {
                <p>
                    { "The base cases are filled in. Set the loops so that every other cell finds \
                       what it reads already there." }
                </p>
            }
            <div key="nesting" class="row">{ nesting_menu(ui, problem, order) }</div>
            if let Some(order) = order {
                <div class="row directions">
                    for (depth, each) in order.loops().iter().enumerate() {
                        <div key={depth} class="field">{ direction(ui, problem, order, depth, *each) }</div>
                    }
                </div>
                <div class="row program">
                    { code(problem, order) }
                    { ui.button("Run", run_class, action(order::Action::Run)) }
                </div>
            }
        </div>
    }
}

fn nesting_menu(ui: &Ui, problem: &dyn Problem, chosen: Option<&Order>) -> Html {
    let names = problem.parameters();
    let mut nestings = Order::nestings(names.len());
    nestings.push(Order::RECURSION);
    let place = chosen.and_then(|chosen| nestings.iter().position(|it| it.is_nested_like(chosen)));
    let mut labels: Vec<String> = nestings.iter().map(|it| it.nesting_words(&names)).collect();
    let choose = |nesting: &Order| {
        let order = chosen.map_or(nesting.clone(), |chosen| chosen.nested_like(nesting));
        action(order::Action::Choose(order))
    };
    let mut actions: Vec<Action> = nestings.iter().map(choose).collect();
    if place.is_none() {
        labels.insert(0, "Choose…".into());
        actions.insert(0, Action::Play(false));
    }
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    select("Loops", &labels, place.unwrap_or(0), ui.one_of(actions))
}

fn direction(ui: &Ui, problem: &dyn Problem, order: &Order, depth: usize, each: Loop) -> Html {
    let (least, most) = order::range(problem, each.counter);
    let (least, most) = (signed(least), signed(most));
    let labels = [format!("{least} to {most}"), format!("{most} to {least}")];
    let choose = |is_rising| action(order::Action::Choose(order.directed(depth, is_rising)));
    let group = match depth {
        0 => "Outer loop",
        _ if depth + 1 == order.loops().len() => "Inner loop",
        _ => "Middle loop",
    };
    let pressed = if each.is_rising { 0 } else { 1 };
    html! {
        <>
            <span>{ each.counter.name(&problem.parameters()) }</span>
            { segments(group, &[&labels[0], &labels[1]], Some(pressed), ui.one_of([true, false].map(choose).into())) }
        </>
    }
}

fn code(problem: &dyn Problem, order: &Order) -> Html {
    html! { <pre class="snippet" data-order={order.to_string()}>{ order::python(problem, order) }</pre> }
}

/// Only the latest reply on screen has `data-feedback`.
fn reply(Verdict { is_right, message }: &Verdict, is_latest: bool) -> Html {
    let word = if *is_right { "right" } else { "wrong" };
    html! {
        if is_latest {
            <p class="feedback" data-feedback={word} aria-current="step">{ message }</p>
        } else {
            <p class={classes!("earlier", word)}>{ message }</p>
        }
    }
}

/// The answers so far, and then the open question or the score.
fn cost(ui: &Ui, problem: &dyn Problem, draft: &Draft, answered: usize) -> Html {
    let questions = order::questions(problem);
    let answer = |(index, question): (usize, &Question)| {
        let verdict = Verdict { is_right: true, message: question.reason.clone() };
        let is_latest = index + 1 == answered && draft.wrong_choice.is_none();
        html! { <key={index}>{ reply(&verdict, is_latest) }</> }
    };
    html! {
        <div class="stack cost" aria-live="polite">
            <div class="stack">{ for questions.iter().take(answered).enumerate().map(answer) }</div>
            if let Some(question) = questions.get(answered) {
                { asking(ui, question, draft.wrong_choice) }
            } else {
                <h3 aria-current="step">{ draft.summary() }</h3>
            }
        </div>
    }
}

fn asking(ui: &Ui, question: &Question, wrong_choice: Option<usize>) -> Html {
    let choice = |(index, label): (usize, &String)| {
        let class = classes!((wrong_choice == Some(index)).then_some("spent"));
        let onclick = ui.on(action(order::Action::Answer(index)));
        html! { <button key={index} type="button" {class} {onclick}>{ label }</button> }
    };
    html! {
        <div class="stack" aria-current="step">
            <h3>{ question.prompt }</h3>
            <div class="row" role="group" aria-label={question.prompt}>
                { for question.choices.iter().enumerate().map(choice) }
            </div>
            if wrong_choice.is_some() {
                { reply(&Verdict { is_right: false, message: question.nudge.clone() }, true) }
            }
        </div>
    }
}

/// The table view, while a lecturer tries loops of their own.
pub fn trial_parts(ui: &Ui, screen: &Screen) -> Parts {
    let Some(filling) = ui.session.filling() else { return Parts::default() };
    let problem = &*screen.problem;
    let step = match filling.verdict(problem) {
        Some(verdict) => reply(&verdict, true),
        None => html! { <p>{ &screen.status }</p> },
    };
    let panel = vec![
        html! { <h2>{ "Does this order work?" }</h2> },
        code(problem, &filling.fill.order),
        step,
        html! {
            <div class="row aside">{ ui.button("Back to the usual order", "", Action::Try(None)) }</div>
        },
    ];
    (picture(ui, screen), panel)
}

/// For the table view's options.
pub fn trial_menu(ui: &Ui) -> Html {
    let place = ui.session.state.place();
    let problem = ui.session.problem().filter(|problem| order::fits(&**problem));
    let (Some(problem), View::Table) = (problem, place.view) else { return Html::default() };
    let names = problem.parameters();
    let orders: Vec<Option<Order>> =
        [None].into_iter().chain(Order::all(names.len()).into_iter().map(Some)).collect();
    let words =
        |order: &Option<Order>| order.as_ref().map_or("The usual".into(), |it| it.words(&names));
    let labels: Vec<String> = orders.iter().map(words).collect();
    let labels: Vec<&str> = labels.iter().map(String::as_str).collect();
    let tried = place.trial.as_ref().map(|trial| &trial.order);
    let chosen = orders.iter().position(|order| order.as_ref() == tried).unwrap_or(0);
    let choose = ui.one_of(orders.into_iter().map(Action::Try).collect());
    html! { <div class="trial-menu">{ select("Fill order", &labels, chosen, choose) }</div> }
}
