//! Measures the space that the style sheet gives a picture, and draws the picture to fit.

use web_sys::Element;
use yew::prelude::*;

use crate::host::page::SizeWatch;
use crate::scene::Size;

/// Left free for a scroll bar, so that one never causes the other.
const SCROLL_BAR: f64 = 12.0;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub draw: Callback<Size, Html>,
}

#[derive(Default)]
pub struct Room {
    element: NodeRef,
    size: Option<Size>,
    watch: Option<SizeWatch>,
}

impl Component for Room {
    /// The size may have changed.
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, (): ()) -> bool {
        let inner = |length: i32| (f64::from(length) - SCROLL_BAR).max(1.0);
        let size = self
            .element
            .cast::<Element>()
            .map(|room| Size::new(inner(room.client_width()), inner(room.client_height())));
        std::mem::replace(&mut self.size, size) != size
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! { <div class="room" ref={&self.element}>{ self.size.map(|size| context.props().draw.emit(size)) }</div> }
    }

    fn rendered(&mut self, context: &Context<Self>, is_first: bool) {
        if is_first {
            self.watch = self
                .element
                .cast()
                .map(|room| SizeWatch::new(&room, context.link().callback(|()| ())));
            context.link().send_message(());
        }
    }
}
