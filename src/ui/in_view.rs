//! Keeps whatever is current in view. Only the app's own boxes scroll: `scrollIntoView` would also
//! move the page around an embed.

use app::page::Wanted;
use dp::scene::shift;
use gloo::utils::document;
use wasm_bindgen::JsCast;
use web_sys::Element;

use crate::host::{js, page};

/// The current move, line of code and slot, and anything else that says it is current.
const CURRENT: &str = ".stage :is(.now, .slots .current, [aria-current])";

/// The lists of moves. They matter less than the answer and the explanation above them.
const MOVES: &str = ".moves, .traceback";

/// What a step or a chosen cell says.
const EXPLANATION: &str = ".panel :is(.verdict, .headline, .branches, .story)";

/// How much of its surroundings a current element brings with it, in pixels.
const MARGIN: f64 = 8.0;

/// Follows the current elements as they change, and leaves the reader's scrolling alone between.
#[derive(Default)]
pub struct Follower {
    /// Each with its text, since Yew may reuse an element for the next one.
    followed: Vec<(Option<String>, Element)>,
}

impl Follower {
    pub fn follow(&mut self) {
        let with_text = |element: Element| (element.text_content(), element);
        let current: Vec<_> = find_all(CURRENT).into_iter().map(with_text).collect();
        for (_, element) in current.iter().filter(|found| !self.followed.contains(found)) {
            reveal(element);
        }
        self.followed = current;
    }
}

/// The page itself may scroll only if it is the app's own.
pub fn show(wanted: Wanted) {
    let selector = match wanted {
        Wanted::Cell => {
            page::find(".panel .derivation").iter().for_each(reveal);
            return lift_explanation();
        }
        Wanted::Step => return lift_explanation(),
        Wanted::Reply => ".panel :is([data-feedback], [data-notice], [role=alert])",
        Wanted::Hint => ".write-hints > :last-child",
        Wanted::Verdict => ".verdict-now",
        Wanted::Runs => "[data-runs]",
        Wanted::Aside => ".aside",
        Wanted::Homework => ".homework",
    };
    if page::parent().is_none() {
        page::reveal(selector);
    } else {
        page::find(selector).iter().for_each(reveal);
    }
}

/// On a phone, scrolls the explanation out from under the player, but not the picture out of sight.
fn lift_explanation() {
    let (Some(stage), Some(player)) = (page::find(".stage"), page::find(".player")) else { return };
    let (Some(last), None) = (find_all(EXPLANATION).pop(), page::parent()) else { return };
    let bottom = last.get_bounding_client_rect().bottom() + MARGIN;
    let hidden = bottom - player.get_bounding_client_rect().top();
    let down = hidden.min(stage.get_bounding_client_rect().top() - MARGIN);
    if down > 0.0 {
        js::window().scroll_by_with_x_and_y(0.0, down);
    }
}

/// Scrolls each box around `element`, from the innermost out, no further than it must.
fn reveal(element: &Element) {
    let ancestors = std::iter::successors(element.parent_element(), |it| it.parent_element());
    let is_move = element.closest(MOVES).is_ok_and(|list| list.is_some());
    let scrollers = if is_move { MOVES } else { ".scrolls, .panel" };
    for scroller in ancestors.filter(|it| it.matches(scrollers).unwrap_or(false)) {
        let target = element.get_bounding_client_rect();
        if target.height() == 0.0 {
            return;
        }
        let view = scroller.get_bounding_client_rect();
        let right = view.left() + f64::from(scroller.client_width());
        // The recurrence card may be stuck over the top of the panel.
        let card = scroller.query_selector(":scope > .plan").ok().flatten();
        let top =
            card.map_or(view.top(), |it| it.get_bounding_client_rect().bottom().max(view.top()));
        let bottom = view.top() + f64::from(scroller.client_height());
        // A whole line, such as one of code, stays wherever the reader has slid it.
        let across = if target.width() < right - view.left() - 2.0 * MARGIN {
            shift(target.left() - MARGIN..target.right() + MARGIN, view.left()..right)
        } else {
            0.0
        };
        let down = shift(target.top() - MARGIN..target.bottom() + MARGIN, top..bottom);
        scroller.scroll_by_with_x_and_y(across, down);
    }
}

fn find_all(selector: &str) -> Vec<Element> {
    let Ok(list) = document().query_selector_all(selector) else { return Vec::new() };
    (0..list.length()).filter_map(|index| list.get(index)?.dyn_into().ok()).collect()
}
