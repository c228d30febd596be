mod code;
mod doubts;
mod findings;
mod inputs;
mod languages;
mod listings;
mod meant;
mod pasted;
mod plan;
mod programs;
mod properties;
mod stepping;
mod work;

use crate::session::{Action, Field, Session};
use crate::testing::{finish, open};

fn act(session: &mut Session, actions: impl IntoIterator<Item = Action>) {
    for action in actions {
        session.reduce(action);
    }
}

/// Replaces a field's text in one go, and waits.
fn paste(session: &mut Session, field: Field, text: &str) {
    act(session, [Action::Type(field, text.into()), Action::Settle]);
}

/// Your code, once it has run this program.
fn pasted(text: &str) -> Session {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, text);
    finish(&mut session);
    session
}

/// Replaces a field's text key by key, and waits.
fn type_keys(session: &mut Session, field: Field, text: &str) {
    let mut typed = String::new();
    for key in text.chars() {
        typed.push(key);
        session.reduce(Action::Type(field, typed.clone()));
    }
    session.reduce(Action::Settle);
}
