//! Measures the space that the style sheet gives a picture, and draws the picture to fit.

use dp::scene::Size;
use web_sys::Element;
use yew::prelude::*;

use super::hooks::use_held;
use crate::host::page::SizeWatch;

/// Left free for a scroll bar, so that one never causes the other.
const SCROLL_BAR: f64 = 12.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draw: Callback<Size, Html>,
}

#[component]
pub fn Room(props: &Props) -> Html {
    let element = use_node_ref();
    let size = use_state_eq(|| None);
    let set_size = size.setter();
    use_held(element.clone(), move |element| {
        let room = element.cast::<Element>()?;
        let measured = room.clone();
        let measure = Callback::from(move |()| set_size.set(Some(inner_size(&measured))));
        measure.emit(());
        Some(SizeWatch::new(&room, measure))
    });
    html! { <div class="room" ref={element}>{ size.map(|size| props.draw.emit(size)) }</div> }
}

fn inner_size(room: &Element) -> Size {
    let inner = |length: i32| (f64::from(length) - SCROLL_BAR).max(1.0);
    Size::new(inner(room.client_width()), inner(room.client_height()))
}
