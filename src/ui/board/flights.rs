//! The values that travel into a cell as it is filled. They are for the eye alone.

use dp::scene::Flight;
use yew::prelude::*;

use crate::host::page;
use crate::ui::drawing::pixels;

/// Motion explains a step. A drag of a slider is no step, however short it is.
pub fn is_motion_wanted() -> bool {
    !page::matches(page::PREFERS_STILLNESS) && page::find("input[type=range]:active").is_none()
}

/// A new `step` makes new elements, which cancels the last step's animation and starts its own.
pub fn flights(flights: &[Flight], step: usize) -> Html {
    html! {
        <div key={step} class="flights" aria-hidden="true">
            for Flight { label, role, from, to } in flights {
                <span
                    class={role.name()}
                    data-label={label.clone()}
                    ~style={pixels(&[
                        ("left", to.x),
                        ("top", to.y),
                        ("--from-x", from.x - to.x),
                        ("--from-y", from.y - to.y),
                    ])}
                />
            }
        </div>
    }
}
