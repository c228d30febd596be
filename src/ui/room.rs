//! Measures the space that the style sheet gives a picture, and draws the picture to fit.

use dp::scene::Size;
use web_sys::Element;
use yew::prelude::*;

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
    use_effect_with(element.clone(), move |element| {
        let watch = element.cast::<Element>().map(|room| {
            let measured = room.clone();
            let measure = Callback::from(move |()| set_size.set(Some(inner_size(&measured))));
            measure.emit(());
            SizeWatch::new(&room, measure)
        });
        move || drop(watch)
    });
    html! {
        <div class="room" ref={element}>
            if let Some(size) = *size {
                { props.draw.emit(size) }
            }
        </div>
    }
}

fn inner_size(room: &Element) -> Size {
    let inner = |length: i32| (f64::from(length) - SCROLL_BAR).max(1.0);
    Size::new(inner(room.client_width()), inner(room.client_height()))
}
