//! Choose the order, and the same loops as a trial in the table view.

use app::problems::common::Problem;
use app::session::{Action, Screen};
use app::tasks;
use app::tasks::order::{self, CostQuestion, Draft, Loop, Order, Reply, TrialFill};
use dp::text::signed;
use yew::prelude::*;

use super::givens::givens;
use crate::ui::dispatch;
use crate::ui::widgets::{segments, select};

fn action(action: order::Action) -> Action {
    Action::Task(tasks::Action::Order(action))
}

pub fn panel(problem: &dyn Problem, draft: &Draft, verdict: Option<Reply>) -> Vec<Html> {
    let is_filling = draft.step.is_some() && verdict.is_none();
    // The questions would give the verdict away before the first fill reaches it.
    let answered = draft.answered().filter(|answered| *answered > 0 || !is_filling);
    let is_latest = answered.is_none_or(|answered| answered == 0 && draft.wrong_choice.is_none());
    let loops = html! {
        <div class="stack">
            { chooser(problem, draft) }
            <>{ verdict.map(|verdict| reply(&verdict, is_latest)).unwrap_or_default() }</>
        </div>
    };
    vec![
        html! { <h2 class="unseen">{ "Choose the order" }</h2> },
        // Once the questions are under way, they need the room.
        html! {
            if is_latest {
                { loops }
            } else {
                <details><summary>{ "Your loops" }</summary>{ loops }</details>
            }
        },
        answered.map(|answered| cost(problem, draft, answered)).unwrap_or_default(),
        givens(problem, true),
        html! {
            if draft.grade().attempts > 0 {
                <div class="row aside">{ dispatch::button("Start again", "", Action::Retry) }</div>
            }
        },
    ]
}

fn chooser(problem: &dyn Problem, draft: &Draft) -> Html {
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
            <div key="nesting" class="row">{ nesting_menu(problem, order) }</div>
            if let Some(order) = order {
                <div class="row directions">
                    for (depth, each) in order.loops().iter().enumerate() {
                        <div key={depth} class="field">
                            { direction(problem, order, depth, *each) }
                        </div>
                    }
                </div>
                <div class="row program">
                    { code(problem, order) }
                    { dispatch::button("Run", run_class, action(order::Action::Run)) }
                </div>
            }
        </div>
    }
}

fn nesting_menu(problem: &dyn Problem, chosen: Option<&Order>) -> Html {
    let names = problem.parameters();
    let mut nestings = Order::nestings(names.len());
    nestings.push(Order::RECURSION);
    let nested = chosen.and_then(|chosen| nestings.iter().find(|it| it.is_nested_like(chosen)));
    let prompt = nested.is_none().then(|| (None, "Choose…".into()));
    let choices = nestings.iter().map(|it| (Some(it.clone()), it.nesting_words(&names)));
    let chosen = chosen.cloned();
    let choose = dispatch::with(move |nesting| {
        let Some(nesting) = nesting else { return Action::Play(false) };
        let kept = chosen.as_ref().map(|chosen| chosen.nested_like(&nesting));
        action(order::Action::Choose(kept.unwrap_or(nesting)))
    });
    select("Loops", prompt.into_iter().chain(choices), nested.cloned(), choose)
}

fn direction(problem: &dyn Problem, order: &Order, depth: usize, each: Loop) -> Html {
    let (least, most) = order::range(problem, each.counter);
    let (least, most) = (signed(least), signed(most));
    let ways = [(true, format!("{least} to {most}")), (false, format!("{most} to {least}"))];
    let choose = dispatch::with({
        let order = order.clone();
        move |is_rising| action(order::Action::Choose(order.directed(depth, is_rising)))
    });
    let group = match depth {
        0 => "Outer loop",
        _ if depth + 1 == order.loops().len() => "Inner loop",
        _ => "Middle loop",
    };
    html! {
        <>
            <span>{ each.counter.name(&problem.parameters()) }</span>
            { segments(group, ways, each.is_rising, choose) }
        </>
    }
}

fn code(problem: &dyn Problem, order: &Order) -> Html {
    html! { <pre class="snippet" data-order={order.to_string()}>{ order::code(problem, order) }</pre> }
}

/// Only the latest reply on screen has `data-feedback`.
fn reply(Reply { is_right, message }: &Reply, is_latest: bool) -> Html {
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
fn cost(problem: &dyn Problem, draft: &Draft, answered: usize) -> Html {
    let questions = order::questions(problem);
    let answer = |(index, question): (usize, &CostQuestion)| {
        let verdict = Reply { is_right: true, message: question.reason.clone() };
        let is_latest = index + 1 == answered && draft.wrong_choice.is_none();
        html! { <key={index}>{ reply(&verdict, is_latest) }</> }
    };
    html! {
        <div class="stack cost" aria-live="polite">
            <div class="stack">{ for questions.iter().take(answered).enumerate().map(answer) }</div>
            if let Some(question) = questions.get(answered) {
                { asking(question, draft.wrong_choice) }
            } else {
                <h3 aria-current="step">{ draft.summary() }</h3>
            }
        </div>
    }
}

fn asking(question: &CostQuestion, wrong_choice: Option<usize>) -> Html {
    let class = |index| if wrong_choice == Some(index) { "spent" } else { "" };
    html! {
        <div class="stack" aria-current="step">
            <h3>{ question.prompt }</h3>
            <div class="row" role="group" aria-label={question.prompt}>
                for (index, label) in question.choices.iter().enumerate() {
                    <key={index}>{ dispatch::button(label, class(index), action(order::Action::Answer(index))) }</>
                }
            </div>
            if wrong_choice.is_some() {
                { reply(&Reply { is_right: false, message: question.nudge.clone() }, true) }
            }
        </div>
    }
}

/// For the table view, while a lecturer tries loops of their own.
pub fn trial_panel(screen: &Screen, order: &Order, verdict: Option<Reply>) -> Vec<Html> {
    let step = match verdict {
        Some(verdict) => reply(&verdict, true),
        None => html! { <p>{ &screen.status }</p> },
    };
    vec![
        html! { <h2>{ "Does this order work?" }</h2> },
        code(&*screen.problem, order),
        step,
        html! { <div class="row aside">{ dispatch::button("Back to the usual order", "", Action::Try(None)) }</div> },
    ]
}

/// For the table view's options.
pub fn trial_menu(problem: &dyn Problem, trial: Option<&TrialFill>) -> Html {
    if !order::fits(problem) {
        return Html::default();
    }
    let names = problem.parameters();
    let orders = Order::all(names.len()).into_iter().map(|it| (Some(it.clone()), it.words(&names)));
    let orders = [(None, "The usual".into())].into_iter().chain(orders);
    let tried = trial.map(|trial| trial.order.clone());
    let menu = select("Fill order", orders, tried, dispatch::with(Action::Try));
    html! { <div class="trial-menu">{ menu }</div> }
}
