//! Parts that cost too much to draw on each step.

use yew::prelude::*;

/// Calls `draw` again only when `inputs` change. It can capture nothing, so it sees only them.
pub fn memo<T: PartialEq + 'static>(inputs: T, draw: fn(&T) -> Html) -> Html {
    html! { <Memo<T> {inputs} {draw} /> }
}

#[derive(Properties)]
struct Props<T: PartialEq> {
    inputs: T,
    draw: fn(&T) -> Html,
}

impl<T: PartialEq> PartialEq for Props<T> {
    fn eq(&self, other: &Self) -> bool {
        self.inputs == other.inputs && std::ptr::fn_addr_eq(self.draw, other.draw)
    }
}

#[component]
fn Memo<T: PartialEq>(props: &Props<T>) -> Html {
    let drawn = (props.draw)(&props.inputs);
    if drawn == Html::default() { super::widgets::nothing() } else { drawn }
}
