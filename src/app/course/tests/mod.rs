mod desk;
mod help;
mod overflow;
mod scorm;
mod sets;
mod splice;
mod sweeps;
mod wording;

use crate::session::Action;
use crate::tasks::fill::Response;

/// Three questions, whose answers are 4, 3 and −2.
const LESSON: &str = "#/game?nums=1,5,2&view=practice&ask=value&embed=1&lock=1";

fn answer(value: i64) -> Action {
    Action::Answer(Response::Value(value.to_string()))
}
