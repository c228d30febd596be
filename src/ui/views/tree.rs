//! The call tree, which scrolls to follow the current call.

use app::session::Action;
use dp::calls::Call;
use dp::scene::tree::{CallHandle, DrawnTree};
use dp::scene::{Rect, Theme};
use dp::text::{counted, grouped};
use web_sys::Element;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::drawing::{figure, placed};
use crate::ui::widgets::flag;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawing: DrawnTree,
    /// How many calls have been made.
    pub made: u64,
    pub theme: Theme,
}

#[component]
pub fn Tree(Props { drawing, made, theme }: &Props) -> Html {
    let scroller = use_node_ref();
    // The description changes with each step, but not when a subtree opens, which must not scroll.
    use_effect_with(drawing.figure.description.clone(), {
        let (scroller, current) = (scroller.clone(), drawing.current);
        move |_| {
            if let Some(view) = scroller.cast::<Element>() {
                view.scroll_to_with_x_and_y(
                    scroll_for(current.x, view.scroll_left(), view.client_width()),
                    scroll_for(current.y, view.scroll_top(), view.client_height()),
                );
            }
        }
    });
    let folds = drawing.folds.iter();
    let current_fold = folds.clone().find(|(call, _)| call.number + 1 == *made);
    let mut handles = drawing.handles.clone();
    handles.sort_unstable_by_key(|handle| handle.call.number);
    html! {
        <div ref={scroller} class="scroller tree scrolls" role="region" aria-label="Call tree" tabindex="0">
            <div>
                // Each folds as it appears, and again when its call is made.
                <div class="folds">{ for folds.map(fold) }</div>
                <div class="folds">{ for current_fold.into_iter().map(fold) }</div>
                { figure(&drawing.figure, *theme) }
                <>{ for handles.iter().map(toggle) }</>
            </div>
        </div>
    }
}

fn fold((call, rect): &(Call, Rect)) -> Html {
    html! { <span key={call.number} ~style={placed(rect)} /> }
}

/// A clear button over a call, which opens or closes it.
fn toggle(handle: &CallHandle) -> Html {
    let CallHandle { call, rect, is_open } = *handle;
    let below = counted(call.size - 1, "call");
    let name = format!("Call {}, with {below} below it", grouped(call.number + 1));
    html! {
        <button
            key={call.number}
            type="button"
            aria-label={name.clone()}
            title={name}
            aria-expanded={flag(is_open)}
            ~style={placed(&rect)}
            onclick={dispatch::with(move |_| Action::Toggle(call.number))}
        />
    }
}

/// Along one axis: the scroll as it is if `place` is well in view, or else one that centres it.
fn scroll_for(place: f64, scroll: i32, view_length: i32) -> f64 {
    const MARGIN: f64 = 30.0;
    let (scroll, length) = (f64::from(scroll), f64::from(view_length));
    let is_in_view = (scroll + MARGIN..scroll + length - MARGIN).contains(&place);
    if is_in_view { scroll } else { place - length / 2.0 }
}
