//! The call tree, which scrolls to follow the current call.

use web_sys::Element;
use yew::prelude::*;

use crate::scene::Theme;
use crate::scene::tree::{Drawing, Handle};
use crate::session::Action;
use crate::text::{counted, grouped};
use crate::ui::drawing::{figure, pixels};
use crate::ui::widgets::flag;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub drawing: Drawing,
    pub theme: Theme,
    pub dispatch: Callback<Action>,
}

#[derive(Default)]
pub struct Tree {
    scroller: NodeRef,
    /// The description changes with each step and not when a subtree opens, which must not move the view.
    followed: String,
}

impl Component for Tree {
    type Message = ();
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let Props { drawing, theme, dispatch } = context.props();
        let handle = |&Handle { call, rect, is_open }: &Handle| {
            let (corner, size) = (rect.top_left(), rect.size);
            let style = pixels(&[
                ("left", corner.x),
                ("top", corner.y),
                ("width", size.width),
                ("height", size.height),
            ]);
            let name = format!(
                "Call {}, with {} below it",
                grouped(call.number + 1),
                counted(call.size - 1, "call")
            );
            let onclick = dispatch.reform(move |_| Action::Toggle(call.number));
            html! {
                <button
                    key={call.number}
                    type="button"
                    aria-label={name.clone()}
                    title={name}
                    aria-expanded={flag(is_open)}
                    ~style={style}
                    {onclick}
                />
            }
        };
        let mut handles = drawing.handles.clone();
        handles.sort_unstable_by_key(|handle| handle.call.number);
        html! {
            <div class="scroller tree scrolls" ref={&self.scroller} role="region" aria-label="Call tree" tabindex="0">
                <div>{ figure(&drawing.figure, *theme) }<>{ for handles.iter().map(handle) }</></div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let drawing = &context.props().drawing;
        let Some(view) =
            self.scroller.cast::<Element>().filter(|_| self.followed != drawing.figure.description)
        else {
            return;
        };
        self.followed.clone_from(&drawing.figure.description);
        let follow = |place: f64, scroll: i32, length: i32| {
            let (scroll, length) = (f64::from(scroll), f64::from(length));
            if (scroll + 30.0..scroll + length - 30.0).contains(&place) {
                scroll
            } else {
                place - length / 2.0
            }
        };
        view.scroll_to_with_x_and_y(
            follow(drawing.current.x, view.scroll_left(), view.client_width()),
            follow(drawing.current.y, view.scroll_top(), view.client_height()),
        );
    }
}
