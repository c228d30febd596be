//! One cell, explained: what it says, then each term as symbols, numbers and a result.

use app::problems::common::plan::math_of;
use app::session::{Action, Screen};
use app::state::State;
use dp::scene::{Role, term_role};
use dp::text::grouped;
use dp::{Cell, Derivation, Fate, Formula, Term};
use yew::prelude::*;

use super::math::typeset;
use crate::host::page;
use crate::ui::dispatch;
use crate::ui::widgets::{button, closest, note, paragraph};

/// Of more terms than this, one page is listed at a time.
const PAGE: usize = 5;

/// A row that is narrower than this, in ems, has room for its symbols beside its numbers.
const SHORT_ROW: f64 = 23.0;

/// The cell on screen, unless the introduction stands in for it. `aside` goes beside its heading.
pub fn step(screen: &Screen, state: &State, pointed: Option<usize>, aside: Html) -> Html {
    let place = state.place();
    let schedule = screen.problem.schedule();
    let is_opening = place.is_opening(schedule);
    match &screen.derivation {
        None if is_opening => Html::default(),
        None => html! { <h2>{ "An empty table" }</h2> },
        Some(_) if is_opening && place.step == schedule.base_count() => Html::default(),
        Some(_) if is_opening => html! { <p class="quiet">{ &screen.status }</p> },
        Some(derivation) if derivation.terms.len() <= Role::TERMS.len() => {
            // Only on More problems and Your code is there a drawing to show a choice.
            around(derivation, cards(derivation, state.tab.has_program()), aside)
        }
        Some(derivation) => {
            let terms = html! { <ManyTerms derivation={derivation.clone()} {pointed} /> };
            around(derivation, terms, aside)
        }
    }
}

/// With a card for every term, so for a cell that has few.
pub fn explanation(derivation: &Derivation) -> Html {
    around(derivation, cards(derivation, false), Html::default())
}

fn cards(derivation: &Derivation, can_point: bool) -> Html {
    let card = |(index, term): (usize, &Term)| {
        let class = branch_class(term, term_role(derivation, index, None));
        let content = branch(derivation, index, working(&term.formula, numbers(term)));
        if can_point {
            return pointable(index, index == 0, class, content);
        }
        html! { <div key={index} {class} role="listitem">{ content }</div> }
    };
    let one_line = derivation.terms.iter().map(width_on_one_line).fold(0.0, f64::max);
    html! {
        if !derivation.terms.is_empty() {
            <div class="branches" role="list" ~style={format!("--one-line:{one_line:.1}em")}>
                { for derivation.terms.iter().enumerate().map(card) }
            </div>
        }
    }
}

/// Roughly, in ems. With less room than the widest needs, every card takes two lines alike.
fn width_on_one_line(term: &Term) -> f64 {
    const LETTER: f64 = 0.44;
    const BADGE: f64 = 2.8;
    let letters = term.label.chars().count() + term.working().chars().count();
    letters as f64 * LETTER + BADGE
}

fn around(derivation: &Derivation, terms: Html, aside: Html) -> Html {
    let equation = html! {
        <span class="math">
            { typeset(&math_of(&derivation.name)) }{ " " }{ derivation.statement() }
        </span>
    };
    // "3 is in sums" opens as the name "3 in sums" does.
    let subject = derivation.name.split(" in ").next().unwrap_or_default();
    let says_it_all = |headline: &&String| headline.starts_with(subject);
    html! {
        <div class="stack derivation">
            <div class="headline">
                if let Some(headline) = derivation.headline.as_ref().filter(says_it_all) {
                    <h2>{ headline }</h2>
                } else if let Some(headline) = &derivation.headline {
                    <h2><span class="says">{ headline }</span>{ " " }{ equation }</h2>
                } else {
                    <h2>{ equation }{ " " }</h2>
                    { paragraph("quiet meaning", &derivation.meaning) }
                }
            </div>
            <>{ aside }</>
            <>{ terms }</>
            if let Some(finish) = &derivation.finish {
                <p class="finish">
                    { "Then " }{ working(finish, finish.numbers()) }
                    if finish.numbers().is_some() {
                        { " " }<span class="math">{ derivation.statement() }</span>
                    }
                </p>
            }
            { note("in-full", derivation.in_full()) }
            if let Some(reason) = &derivation.reason {
                { paragraph("reason", reason) }
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct ManyTermsProps {
    derivation: Derivation,
    pointed: Option<usize>,
}

/// Compact rows. Pointing at one colours it and its arrows.
#[component]
fn ManyTerms(ManyTermsProps { derivation, pointed }: &ManyTermsProps) -> Html {
    let turned = use_state(|| None::<(Cell, usize)>);
    let (cell, count) = (derivation.cell, derivation.terms.len());
    let pages = count.div_ceil(PAGE);
    let best = derivation.best_terms().first().copied();
    let page = match *turned {
        Some((turned_at, page)) if turned_at == cell && page < pages => page,
        _ => best.unwrap_or(0) / PAGE,
    };
    let listed = page * PAGE..count.min((page + 1) * PAGE);
    let turn = |label, page: usize| {
        let turned = turned.clone();
        let onclick = Callback::from(move |_| turned.set(Some((cell, page % pages))));
        button(label, "link repeats", onclick)
    };
    // A test is nothing without its symbols, so it has them however long it is.
    let is_test = |term: &Term| term.fate == Fate::Tested;
    let fits = |term: &Term| is_test(term) || width_on_one_line(term) < SHORT_ROW;
    let is_short = derivation.terms[listed.clone()].iter().all(fits);
    let row = |index: usize| {
        let term = &derivation.terms[index];
        let working = match numbers(term) {
            Some(numbers) if best != Some(index) && !is_short && !is_test(term) => html! {
                <span class="math working">
                    <span class="unseen">{ typeset(&term.formula.math()) }{ " " }</span>{ numbers }
                </span>
            },
            _ => working(&term.formula, numbers(term)),
        };
        let class = branch_class(term, term_role(derivation, index, *pointed));
        pointable(index, index == listed.start, class, branch(derivation, index, working))
    };
    let (first, last) = (grouped(listed.start + 1), grouped(listed.end));
    html! {
        <>
            <div class="branches many" role="list">{ for listed.clone().map(row) }</div>
            if pages > 1 {
                <p class="row quiet pages">
                    { format!("Terms {first} to {last} of {}", grouped(count)) }
                    { turn("Earlier", page + pages - 1) }
                    { turn("Later", page + 1) }
                </p>
            }
        </>
    }
}

/// A card that is pointed at by mouse, tap or focus. Only the first is a tab stop.
fn pointable(index: usize, is_first: bool, class: Classes, content: Html) -> Html {
    html! {
        <div
            key={index}
            {class}
            role="listitem"
            tabindex={if is_first { "0" } else { "-1" }}
            onmouseenter={dispatch::on(Action::Point(Some(index)))}
            onmouseleave={dispatch::on(Action::Point(None))}
            onfocus={dispatch::on(Action::Point(Some(index)))}
            onblur={dispatch::on(Action::Point(None))}
            onkeydown={focus_neighbour}
        >
            { content }
        </div>
    }
}

/// In Present these keys step, even after a click on a card.
fn focus_neighbour(event: KeyboardEvent) {
    let neighbour = match event.key().as_str() {
        _ if closest(&event, ".presenting").is_some() => return,
        "ArrowDown" => ".branch:focus + .branch",
        "ArrowUp" => ".branch:has(+ :focus)",
        _ => return,
    };
    event.prevent_default();
    page::focus(neighbour);
}

fn branch_class(term: &Term, role: Role) -> Classes {
    classes!("branch", role.name(), (term.fate == Fate::Rejected).then_some("rejected"))
}

/// What a term's card holds.
fn branch(derivation: &Derivation, index: usize, working: Html) -> Html {
    let term = &derivation.terms[index];
    let is_impossible =
        term.value.as_ref().and_then(|it| it.magnitude()).is_some_and(f64::is_infinite);
    let badge = match term.fate {
        _ if is_impossible => None,
        Fate::Chosen => derivation.combine.is_choice().then_some("best"),
        Fate::Tied => Some("tie"),
        Fate::Rejected | Fate::Added | Fate::Tested | Fate::Hidden => None,
    };
    // After a lone cell, “+ 8” would read as more of its formula.
    let is_lone_cell = term.formula.0.len() == 1 && !term.reads.is_empty();
    let joiner = match derivation.combine.joiner() {
        Some(joiner) if index > 0 && term.fate == Fate::Added && !is_lone_cell => {
            format!("{joiner}\u{a0}")
        }
        _ => String::new(),
    };
    let result = term.result();
    html! {
        <>
            <div>
                <strong>
                    { &term.label }{ " " }
                    <span class={classes!("badge", badge.is_none().then_some("veiled"))}>
                        { badge.unwrap_or_default() }
                    </span>
                </strong>
                { working }
            </div>
            <span class={classes!("result", (result.chars().count() > 8).then_some("long"))}>
                { joiner }{ result }
            </span>
        </>
    }
}

/// `None` for a bare read, whose one number is its result.
fn numbers(term: &Term) -> Option<String> {
    term.formula.numbers().filter(|numbers| *numbers != format!("= {}", term.result()))
}

fn working(formula: &Formula, numbers: Option<String>) -> Html {
    html! {
        <span class="math working">
            <span>{ typeset(&formula.math()) }</span>{ " " }<span>{ numbers }</span>
        </span>
    }
}
