mod courses;
mod embeds;
mod history;
mod lessons;
mod own_code;

use super::Timer;
use crate::session::Action;
use crate::tasks::fill::Response;
use crate::testing::visitor::Visitor;

/// Three questions, whose answers are 4, 3 and −2.
const EXERCISE: &str = "#/game?nums=1,5,2&view=practice&ask=value";

fn answer(value: i64) -> Action {
    Action::Answer(Response::Value(value.to_string()))
}

/// Waits until the address has caught up with the screen.
fn rest(visitor: &mut Visitor) {
    while visitor.wait_for(Timer::Address) {}
}
