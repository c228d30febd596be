//! The clocks that drive playback, solving and the pause after typing.

use app::session::{Action, Session};
use gloo::timers::callback::Timeout;
use yew::Callback;

/// After this long without a key, a field's text is taken as finished.
const PAUSE_MS: u32 = 1_000;

/// Dropping them cancels them.
#[derive(Default)]
pub struct Timers {
    _tick: Option<Timeout>,
    _work: Option<Timeout>,
    _pause: Option<Timeout>,
}

impl Timers {
    /// Those that `session` needs next.
    pub fn start(session: &Session, dispatch: &Callback<Action>) -> Self {
        let later = |milliseconds, action| {
            let dispatch = dispatch.clone();
            Timeout::new(milliseconds, move || dispatch.emit(action))
        };
        let is_typing = session.unfinished_field().is_some() || session.is_drafting;
        Self {
            _tick: session.is_playing.then(|| later(session.step_milliseconds(), Action::Tick)),
            _work: session.solving().is_some().then(|| later(0, Action::Work)),
            _pause: is_typing.then(|| later(PAUSE_MS, Action::Settle)),
        }
    }
}
