//! The recurrence card: what a cell means, the recurrence in its arrows' colours, and its costs.

use app::export;
use app::problems::common::Problem;
use app::problems::common::plan::Plan;
use app::session::Withheld;
use dp::scene::{Role, term_role};
use dp::{Case, Derivation, GeneralTerm, Math, Recurrence};
use yew::prelude::*;

use super::math::{brace, sentence, typeset};
use crate::ui::Same;
use crate::ui::copy_button::CopyButton;
use crate::ui::widgets::{MENU_ICON, flag, icon};

/// An equation of more characters than this has its left side on a line of its own.
const LONGEST_LINE: usize = 56;

/// The same in Present, where that buys larger type.
const LONGEST_PRESENTED: usize = 32;

/// A sum of more characters than this takes several lines.
const LONGEST_SUM: usize = 40;

/// The colour of the best term of the cell on screen.
pub fn chosen_role(derivation: &Derivation) -> Option<Role> {
    let best = derivation.terms.iter().position(|term| term.fate.is_best())?;
    Some(term_role(derivation, best, None))
}

/// The colours of that cell's first term, and of the best or else the first of its others.
pub fn split_roles(derivation: &Derivation) -> Option<[Role; 2]> {
    let best = derivation.terms.get(1..)?.iter().position(|term| term.fate.is_best());
    let other = 1 + best.unwrap_or(0);
    derivation.terms.get(other)?;
    Some([0, other].map(|index| term_role(derivation, index, None)))
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Problem>,
    pub withheld: Withheld,
    pub sample_reads: Option<String>,
    /// How many lines are revealed.
    pub lines: usize,
    pub chosen: Role,
    /// For a case of one term and then a loop.
    pub split: [Role; 2],
    pub is_presenting: bool,
}

impl Props {
    /// The class of a line that is still to come. It keeps its room, so that nothing moves.
    fn veil(&self, line: usize) -> Option<&'static str> {
        (line >= self.lines).then_some("veiled")
    }
}

#[component]
pub fn Card(props: &Props) -> Html {
    let plan = use_memo(props.problem.clone(), |problem| problem.plan());
    let is_open = use_state(|| false);
    let (set_open, toggled) = (is_open.setter(), !*is_open);
    let toggle = move |_| set_open.set(toggled);
    let is_whole = props.withheld == Withheld::default() && props.lines >= plan.line_count();
    let is_spelt_out = is_spelt_out(&plan, props);
    let first_fact = 1 + plan.recurrence.line_count();
    html! {
        <figure
            class={classes!("plan", is_open.then_some("open"), is_spelt_out.then_some("spelt-out"))}
            aria-label="The recurrence"
            data-plan=""
        >
            <p class={classes!("cell-meaning", props.veil(0))}>{ sentence(&plan.meaning) }</p>
            if is_spelt_out && !plan.recurrence.opening_cases().is_empty() {
                <p class={classes!("opening", "math", props.veil(first_fact))}>{ opening(&plan.recurrence) }</p>
            }
            <div class={classes!("recurrence", props.veil(1))}>{ recurrence(&plan, props) }</div>
            if !props.withheld.recurrence && !plan.recurrence.glossary.is_empty() {
                <p class={classes!("glossary", props.veil(first_fact - 1))}>{ glossary(&plan) }</p>
            }
            <div class="facts">
                { facts(&plan, props, first_fact) }
                <button type="button" class="more" aria-expanded={flag(*is_open)} onclick={toggle}>
                    { if *is_open { "Less" } else { "More" } }{ icon(MENU_ICON) }
                </button>
            </div>
            <div class={classes!("bases", "math", props.veil(first_fact))}>
                if !props.withheld.base_cases && !is_spelt_out {
                    { for plan.recurrence.opening_cases().iter().map(|case| base_case(&plan.recurrence.head, case)) }
                }
            </div>
            if *is_open && is_whole {
                { latex(&plan) }
            }
        </figure>
    }
}

/// Whether the folded card has every case.
fn is_spelt_out(plan: &Plan, props: &Props) -> bool {
    plan.shows_bases && !props.withheld.recurrence
}

/// The base cases on one line, to be followed by the rest.
fn opening(recurrence: &Recurrence) -> Html {
    let bases = recurrence.opening_cases();
    let case = |(index, case): (usize, &Case)| {
        let stop = if index + 1 < bases.len() { ";" } else { "." };
        html! {
            <>
                <span>
                    { for case.terms.iter().map(|term| typeset(&term.math)) }
                    <span class="scope">{ " if " }{ case.condition.as_ref().map(typeset) }{ stop }</span>
                </span>
                { " " }
            </>
        }
    };
    html! {
        <>
            { typeset(&recurrence.head) }{ " = " }{ for bases.iter().enumerate().map(case) }
            <span class="scope">{ "Otherwise:" }</span>
        </>
    }
}

fn glossary(plan: &Plan) -> Html {
    let entry = |(symbol, words)| {
        html! { <><span class="math">{ typeset(symbol) }</span>{ sentence(&words) }{ " " }</> }
    };
    plan.glossary().map(entry).collect()
}

fn recurrence(plan: &Plan, props: &Props) -> Html {
    if props.withheld.recurrence {
        return html! {
            <div class="equation math">
                <span>{ typeset(&plan.recurrence.head) }{ " = ? " }</span>
                <span class="scope">
                    { props.sample_reads.as_deref().unwrap_or("Yours to work out") }
                </span>
            </div>
        };
    }
    if plan.recurrence.cases.is_empty() {
        return html! {
            <code class="body">
                for (index, line) in plan.recurrence.code.iter().enumerate() {
                    <span class={props.veil(1 + index)}>{ format!("{line}\n") }</span>
                }
            </code>
        };
    }
    let cases = plan.recurrence.general_cases();
    let has_several = cases.len() > 1;
    let mut rows = Vec::new();
    let mut line = 1;
    for it in cases {
        rows.push(case(it, has_several, line, props));
        line += it.terms.len();
    }
    let right = cases.iter().map(width).max().unwrap_or(0);
    let whole = length(&plan.recurrence.head) + 3 + right + if has_several { 10 } else { 0 };
    let is_stacked = whole > if props.is_presenting { LONGEST_PRESENTED } else { LONGEST_LINE };
    let across = if is_stacked { right + if has_several { 3 } else { 1 } } else { whole };
    html! {
        <div
            class={classes!("equation", "math", is_stacked.then_some("stacked"))}
            ~style={format!("--across:{across}")}
        >
            <span class="head">{ typeset(&plan.recurrence.head) }{ " = " }</span>
            <div class={classes!("lines", has_several.then_some("braced"))}>
                if has_several {
                    { brace() }
                }
                { for rows }
            </div>
            for definition in &plan.recurrence.definitions {
                <span class={classes!("scope", "where", props.veil(line - 1))}>
                    { " where " }{ typeset(definition) }
                </span>
            }
        </div>
    }
}

/// `line` is the place of its first term among the card's lines. Text of the class `spoken` says
/// what the layout shows, for a screen reader and for the card folded to one line.
fn case(case: &Case, is_one_of_several: bool, line: usize, props: &Props) -> Html {
    let operator = case.operator();
    let [before, after] = &case.around;
    let term = |(index, term): (usize, &GeneralTerm)| {
        let role = match &case.terms[..] {
            [first, rest] if first.conditions.is_empty() && rest.repeats => props.split[index],
            _ => term.role.unwrap_or(props.chosen),
        };
        let connective = if index > 0 { case.connective() } else { None };
        html! {
            <div class={classes!("term", props.veil(line + index))}>
                if index > 0 && operator.is_some() {
                    <span class="spoken">{ ", " }</span>
                }
                <span>
                    { connective.map(|it| typeset(&Math(vec![it]))) }
                    <span class={role.name()}>
                        { typeset(&term.math) }
                    </span>
                </span>
                if let Some(scope) = &case.scope(term) {
                    <span class="scope">{ " " }{ typeset(scope) }</span>
                }
            </div>
        }
    };
    let terms: Html = case.terms.iter().enumerate().map(term).collect();
    html! {
        <div class={classes!("case", props.veil(line))}>
            if let Some((operator, term)) = operator.zip(case.looped_term()) {
                { looped(case, operator, term, props.chosen) }
            } else if let Some(operator) = operator {
                <div class="combined">
                    <span>{ typeset(before) }{ operator }<span class="spoken">{ "(" }</span></span>
                    <div class="lines braced">{ brace() }{ terms }</div>
                    <span><span class="spoken">{ ")" }</span>{ typeset(after) }</span>
                </div>
            } else {
                <div class="joined">{ terms }</div>
            }
            if let Some(condition) = &case.condition {
                <span class="scope">
                    { " if " }{ typeset(condition) }<span class="spoken">{ "; " }</span>
                </span>
            } else if is_one_of_several {
                <span class="scope">{ " otherwise" }</span>
            }
        </div>
    }
}

/// An operator with its loop beneath it, then the term.
fn looped(case: &Case, operator: &'static str, term: &GeneralTerm, chosen: Role) -> Html {
    let [before, after] = &case.around;
    let [open, close] = case.brackets(term);
    html! {
        <>
            <div class="looped">
                <span>{ typeset(before) }</span>
                <div class="operator">
                    { operator }
                    for (index, condition) in term.conditions.iter().enumerate() {
                        <span class="scope">
                            <span class="spoken">{ if index == 0 { " over " } else { " and " } }</span>
                            { typeset(condition) }
                        </span>
                    }
                </div>
                <span class="term">
                    <span>
                        <span class="spoken">{ " of " }</span>{ open }
                        <span class={term.role.unwrap_or(chosen).name()}>{ typeset(&term.math) }</span>
                        { close }{ typeset(after) }
                    </span>
                </span>
            </div>
            if let Some(default) = case.terms.get(1) {
                <span class="scope">{ " or " }{ typeset(&default.math) }{ " if there is none" }</span>
            }
        </>
    }
}

fn base_case(head: &Math, case: &Case) -> Html {
    html! {
        <p>
            { typeset(head) }{ " = " }{ for case.terms.iter().map(|term| typeset(&term.math)) }
            <span class="scope">
                if let Some(condition) = &case.condition {
                    { " if " }{ typeset(condition) }
                } else {
                    { " otherwise" }
                }
            </span>
        </p>
    }
}

/// The characters across a case, without its conditions, which may wrap.
fn width(case: &Case) -> usize {
    let lengths = case.terms.iter().map(|term| length(&term.math));
    let longest = lengths.clone().max().unwrap_or(0);
    match case.operator() {
        Some(operator) => {
            // A loop is set in smaller type.
            let loops = case.looped_term().into_iter().flat_map(|term| &term.conditions);
            loops.map(|it| length(it) * 2 / 3).fold(operator.len(), usize::max)
                + 3
                + longest
                + case.around.iter().map(length).sum::<usize>()
        }
        None => lengths.map(|length| length + 2).sum::<usize>().min(LONGEST_SUM).max(longest),
    }
}

fn length(math: &Math) -> usize {
    math.to_string().chars().count()
}

/// Those of the class `extra` wait behind More.
fn facts(plan: &Plan, props: &Props, first_line: usize) -> Html {
    let fact = |name: &'static str, line: usize, extra: Option<&'static str>, value: Html| {
        html! {
            <p class={classes!(extra, props.veil(first_line + line))}>
                <b>{ name }</b>{ " " }{ value }
            </p>
        }
    };
    let has_order = !props.withheld.order;
    html! {
        <>
            if !props.withheld.base_cases {
                { fact("Base", 0, is_spelt_out(plan, props).then_some("extra"), plan.base.as_str().into()) }
            }
            if has_order {
                { fact("Order", 1, None, plan.order.as_str().into()) }
            }
            if !props.withheld.answer {
                { fact("Answer", 1, Some("extra"), sentence(&plan.answer)) }
            }
            if has_order {
                { fact("Time", 2, None, plan.time.as_str().into()) }
                { fact("Memory", 2, Some("extra"), plan.memory.as_str().into()) }
            }
        </>
    }
}

fn latex(plan: &Plan) -> Html {
    let text = AttrValue::from(export::plan::latex(plan));
    html! {
        <div class="row latex">
            <textarea id="plan-latex" aria-label="LaTeX" rows="1" readonly=true value={&text} />
            <CopyButton label="Copy LaTeX" {text} source="#plan-latex" />
        </div>
    }
}
