//! Parts that cost too much to draw on each step, and depend on only one shared value.

use std::rc::Rc;

use dp::scene::Theme;
use yew::prelude::*;

/// Calls `draw` again only when `value` is replaced or the theme changes.
pub fn memo<T: ?Sized + 'static>(value: &Rc<T>, theme: Theme, draw: fn(&T, Theme) -> Html) -> Html {
    // The callback keeps the value alive, so no other can take its address.
    let (address, value) = (Rc::as_ptr(value).addr(), value.clone());
    html! { <Memo {address} {theme} draw={Callback::from(move |theme| draw(&value, theme))} /> }
}

#[derive(Properties)]
struct Props {
    address: usize,
    theme: Theme,
    draw: Callback<Theme, Html>,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        (self.address, self.theme) == (other.address, other.theme)
    }
}

#[component]
fn Memo(props: &Props) -> Html {
    let drawn = props.draw.emit(props.theme);
    if drawn == Html::default() { super::widgets::nothing() } else { drawn }
}
