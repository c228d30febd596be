//! The optimal moves as a list. A long one draws only the rows in view.

use app::problems::game::{Line, Move};
use app::session::{Action, Seek};
use dp::text::{length, signed};
use web_sys::Element;
use yew::prelude::*;

use crate::ui::memo::memo;
use crate::ui::widgets::named_button;
use crate::ui::{Same, dispatch};

/// Games up to this long are listed whole.
const WHOLE: usize = 100;

/// Rows drawn of a longer list: more than its box can show.
const IN_VIEW: usize = 16;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub line: Same<Line>,
    /// How many of the line's moves have been made.
    pub shown: usize,
}

#[component]
pub fn MoveList(&Props { ref line, shown }: &Props) -> Html {
    let shape = use_memo(line.clone(), |line| RowShape::of(line));
    // At which move the reader scrolled, and to which row. The next move takes the list to its end.
    let scrolled = use_state_eq(|| None);
    let is_whole = line.moves.len() <= WHOLE || shown <= IN_VIEW;
    let drawn = if is_whole {
        0..shown
    } else {
        let first_row = match *scrolled {
            Some((scrolled_at, row)) if scrolled_at == shown => row,
            _ => shown,
        };
        let first = first_row.saturating_sub(1).min(shown - IN_VIEW);
        first..first + IN_VIEW
    };
    use_effect_with(shown, {
        let scrolled = scrolled.setter();
        move |_| scrolled.set(None)
    });
    let onscroll = move |event: Event| {
        if !is_whole {
            scrolled.set(Some((shown, first_row(&event.target_unchecked_into(), shown))));
        }
    };
    let ems = |rows: usize| length(rows as f64 * shape.height());
    let style = format!(
        "margin:{}em 0 {}em;--row:{}em;--characters:{}",
        ems(drawn.start),
        ems(shown - drawn.end),
        ems(1),
        shape.characters,
    );
    html! {
        <>
            <div
                class={classes!("moves", "scrolls", shape.has_two_lines.then_some("long"))}
                role="region"
                aria-label="Optimal moves"
                tabindex="0"
                {onscroll}
            >
                <table ~style={style}>
                    <thead>
                        <tr>
                            <th>{ "#" }</th>
                            <th>{ "Player" }</th>
                            <th>{ "Takes" }</th>
                            <th class="totals">{ "Totals" }</th>
                            <th>{ "Other end" }</th>
                        </tr>
                    </thead>
                    <tbody>
                        for index in drawn {
                            <key={index}>{ memo((index + 1, line.moves[index], index + 1 == shown), row) }</>
                        }
                    </tbody>
                </table>
            </div>
            if shown > IN_VIEW {
                { dispatch::button("Back to move 1", "link first-move", Action::Seek(Seek::FirstMove)) }
            }
        </>
    }
}

/// The list is laid out bottom up, so it scrolls into the negative.
fn first_row(list: &Element, shown: usize) -> usize {
    let above = list.scroll_height() - list.client_height() + list.scroll_top();
    let share = f64::from(above) / f64::from(list.scroll_height().max(1));
    (share * (shown + 1) as f64) as usize
}

/// How the rows are set so that no number is cut. The style sheet fits the type to `characters`.
struct RowShape {
    /// Whether the totals go on a line of their own.
    has_two_lines: bool,
    /// The length of the longest line.
    characters: usize,
}

impl RowShape {
    /// More than this on one line would be too small to read on a phone.
    const LONGEST_LINE: usize = 56;

    fn of(line: &Line) -> Self {
        let widest = |number: fn(&Move) -> i64| {
            let numbers = line.moves.iter().map(number);
            let ends = [numbers.clone().min(), numbers.max()];
            ends.into_iter().flatten().map(|end| signed(end).chars().count()).max().unwrap_or(0)
        };
        let number = line.moves.len().to_string().len();
        let takes = "right ".len() + widest(Move::number);
        let worse = widest(|played| other_end_loss(played).unwrap_or(0)) + " worse".len();
        let other_end = worse.max("tie: switch".len());
        let totals = widest(|it| it.totals[0]) + " : ".len() + widest(|it| it.totals[1]);
        let padding = 6;
        let without_totals = number + "Player".len() + takes + other_end + padding;
        if without_totals + totals <= Self::LONGEST_LINE {
            return Self { has_two_lines: false, characters: without_totals + totals };
        }
        Self { has_two_lines: true, characters: without_totals.max(totals + padding) }
    }

    /// In ems.
    fn height(&self) -> f64 {
        if self.has_two_lines { 2.75 } else { 1.75 }
    }
}

/// What taking the other end would have cost, if there was one.
fn other_end_loss(played: &Move) -> Option<i64> {
    (!played.choice.is_forced()).then(|| played.choice.loss(played.end.other()))
}

/// `number` is counted from 1.
fn row(&(number, played, is_current): &(usize, Move, bool)) -> Html {
    let Move { player, choice, end, totals: [first, second] } = played;
    let side = if choice.is_forced() { "last" } else { end.name() };
    let switch = format!("tie: switch to the other line at move {number}");
    let detour = dispatch::on(Action::Detour(number));
    html! {
        <tr
            class={is_current.then_some("now")}
            data-move={number.to_string()}
            data-player={(player + 1).to_string()}
            data-index={played.index().to_string()}
        >
            <td>{ number }</td>
            <td class={if player == 0 { "side one" } else { "side two" }}>
                { format!("P{}", player + 1) }
            </td>
            <td>{ side }{ " " }<strong>{ signed(played.number()) }</strong></td>
            <td class="totals">{ format!("{} : {}", signed(first), signed(second)) }</td>
            <td class="quiet">
                if choice.is_tie() {
                    { named_button(&switch, "link", "tie: switch".into(), detour) }
                } else if let Some(loss) = other_end_loss(&played) {
                    { format!("{} worse", signed(loss)) }
                }
            </td>
        </tr>
    }
}
