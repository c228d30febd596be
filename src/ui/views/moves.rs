//! The optimal moves as a list. A long one draws only the rows in view.

use web_sys::Element;
use yew::prelude::*;

use crate::problems::game::{Line, Move};
use crate::session::Action;
use crate::text::{length, signed};
use crate::ui::Same;
use crate::ui::widgets::{named_button, tag, text};

/// Games up to this long are listed whole.
const WHOLE: usize = 100;

/// Rows drawn of a longer list: more than its box can show.
const IN_VIEW: usize = 16;

/// As in `static/css/panel.css`.
const ROW_EMS: f64 = 1.75;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub line: Same<Line>,
    pub shown: usize,
    pub dispatch: Callback<Action>,
}

impl Props {
    fn is_whole(&self) -> bool {
        self.line.moves.len() <= WHOLE || self.shown <= IN_VIEW
    }
}

#[derive(Default)]
pub struct MoveList {
    /// The first row in view once the reader has scrolled. Until then the list shows its end.
    first: Option<usize>,
    scroller: NodeRef,
}

impl Component for MoveList {
    /// The list was scrolled.
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &Props) -> bool {
        self.first.take_if(|_| context.props().shown != old.shown);
        true
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        let (shown, Some(list)) = (context.props().shown, self.scroller.cast::<Element>()) else {
            return false;
        };
        // The box is laid out bottom up, so that it keeps to its end for free; it scrolls into the negative.
        let above = list.scroll_height() - list.client_height() + list.scroll_top();
        let first = (f64::from(above) / f64::from(list.scroll_height().max(1)) * (shown + 1) as f64)
            as usize;
        !context.props().is_whole() && self.first.replace(first) != Some(first)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { line, shown, dispatch } = context.props();
        let drawn = if context.props().is_whole() {
            0..*shown
        } else {
            let first = self.first.unwrap_or(*shown).saturating_sub(1).min(shown - IN_VIEW);
            first..first + IN_VIEW
        };
        let ems = |rows: usize| length(rows as f64 * ROW_EMS);
        let margins = format!("margin:{}em 0 {}em", ems(drawn.start), ems(shown - drawn.end));
        let is_wide = line.totals()[0].abs() > 99_999;
        let head =
            ["#", "Player", "Takes", "Totals", "Other end"].map(|title| text("th", "", title));
        let row = |index: usize| {
            html! {
                <Row
                    key={index}
                    number={index + 1}
                    played={line.moves[index]}
                    is_last={index + 1 == *shown}
                    {dispatch}
                />
            }
        };
        html! {
            <div
                class={classes!("moves", "scrolls", is_wide.then_some("long"))}
                ref={&self.scroller}
                role="region"
                aria-label="Optimal moves"
                tabindex="0"
                onscroll={context.link().callback(|_| ())}
            >
                <table ~style={margins}>
                    { tag("thead", "", vec![tag("tr", "", head.into())]) }
                    <tbody>{ for drawn.map(row) }</tbody>
                </table>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if let Some(list) = self
            .scroller
            .cast::<Element>()
            .filter(|_| self.first.is_none() && context.props().shown > 3)
        {
            list.set_scroll_top(0);
        }
    }
}

#[derive(PartialEq, Properties)]
struct RowProps {
    number: usize,
    played: Move,
    is_last: bool,
    dispatch: Callback<Action>,
}

#[component]
fn Row(&RowProps { number, played, is_last, ref dispatch }: &RowProps) -> Html {
    let Move { player, choice, end, totals } = played;
    let other_end = if choice.is_tie() {
        let name = format!("tie: switch to the other line at move {number}");
        named_button(
            &name,
            "link",
            vec!["tie: switch".into()],
            dispatch.reform(move |_| Action::Detour(number)),
        )
    } else if choice.is_forced() {
        Html::default()
    } else {
        format!("{} worse", signed(choice.loss(end.other()))).into()
    };
    let side = if choice.is_forced() { "last" } else { end.name() };
    html! {
        <tr
            class={is_last.then_some("now")}
            data-move={number.to_string()}
            data-player={(player + 1).to_string()}
            data-index={played.index().to_string()}
        >
            { text("td", "", &number.to_string()) }
            { text("td", ["side one", "side two"][player], ["P1", "P2"][player]) }
            { tag("td", "", vec![side.into(), " ".into(), text("strong", "", &signed(played.number()))]) }
            { text("td", "", &format!("{} : {}", signed(totals[0]), signed(totals[1]))) }
            { tag("td", "quiet", vec![other_end]) }
        </tr>
    }
}
