//! Effects that several components share.

use gloo::timers::callback::Timeout;
use yew::prelude::*;

/// Keeps what `make` gives, such as a listener, until `key` changes or the component goes.
#[hook]
pub fn use_held<Key, Held, Make>(key: Key, make: Make)
where
    Key: PartialEq + 'static,
    Held: 'static,
    Make: FnOnce(&Key) -> Held + 'static,
{
    use_effect_with(key, |key| {
        let held = make(key);
        move || drop(held)
    });
}

/// Unless `is_done`, does a slice of `work` once the page has had its turn, and draws again.
#[hook]
pub fn use_slices<Work: FnOnce() + 'static>(is_done: bool, wait_ms: u32, work: Work) {
    let redraw = use_force_update();
    use_effect(move || {
        let slice = move || {
            work();
            redraw.force_update();
        };
        let timer = (!is_done).then(|| Timeout::new(wait_ms, slice));
        move || drop(timer)
    });
}
