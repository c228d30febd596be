//! A drawing as elements, at the size that its card allows.

use std::rc::Rc;

use app::problems::common::drawing::{Drawing, Handle};
use app::problems::common::{Fitted, Problem};
use dp::scene::{Board, Size, Theme};
use dp::text::length;
use web_sys::Element;
use yew::prelude::*;

use super::handles::Handles;
use crate::host::page::SizeWatch;
use crate::ui::Same;
use crate::ui::drawing::{nodes, pixels};
use crate::ui::hooks::use_held;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Problem>,
    pub board: Board,
    pub is_editable: bool,
    pub theme: Theme,
}

/// It measures the card around it, of which it takes a part.
#[component]
pub fn DrawnProblem(Props { problem, board, is_editable, theme }: &Props) -> Html {
    let element = use_node_ref();
    let card = use_state_eq(|| None);
    let set_card = card.setter();
    use_held(element.clone(), move |element| {
        let around = element.cast::<Element>()?.parent_element()?;
        let measured = around.clone();
        let measure = Callback::from(move |()| {
            let (width, height) = (measured.client_width(), measured.client_height());
            set_card.set(Some(Size::new(width.into(), height.into())));
        });
        measure.emit(());
        Some(SizeWatch::new(&around, measure))
    });
    let fitted = card.and_then(|card| Fitted::of(&**problem, board, card));
    let has_drawing = fitted.is_some();
    let fitted = fitted.filter(|fitted| !fitted.is_crowded_out);
    let is_beside = fitted.as_ref().is_some_and(|fitted| fitted.is_beside);
    html! {
        <div class={classes!("problem", has_drawing.then_some("with-drawing"), is_beside.then_some("beside"))} ref={element}>
            { fitted.map(|it| view(&it.drawing, it.scale, *is_editable, *theme)) }
        </div>
    }
}

/// `drawing` at `scale` times its own size.
pub fn view(drawing: &Drawing, scale: f64, is_editable: bool, theme: Theme) -> Html {
    let Size { width, height } = drawing.size;
    let handles: Rc<[Handle]> = drawing.handles().filter(|_| is_editable).cloned().collect();
    let size = pixels(&[("width", width * scale), ("height", height * scale)]);
    html! {
        <div class="drawing" data-drawing="" ~style={size}>
            <svg
                viewBox={format!("0 0 {} {}", length(width), length(height))}
                role="img"
                aria-label={drawing.description.clone()}
            >
                for (index, part) in drawing.parts.iter().enumerate() {
                    <g key={index} data-lit={part.is_lit.then_some("")}>
                        { for nodes(&part.shapes, theme) }
                    </g>
                }
            </svg>
            if !handles.is_empty() {
                <Handles {handles} {scale} width={width * scale} />
            }
        </div>
    }
}
