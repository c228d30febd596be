//! The way to send actions, and the controls that do nothing but send one.

use std::ops::Deref;

use app::session::{Action, Draw, Setting};
use yew::html::ImplicitClone;
use yew::prelude::*;

use super::widgets::{button, checkbox};
use crate::host::page;

#[derive(Clone, PartialEq)]
pub struct Dispatch(pub Callback<Action>);

impl ImplicitClone for Dispatch {}

impl Deref for Dispatch {
    type Target = Callback<Action>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl Dispatch {
    pub fn on<Event>(&self, action: Action) -> Callback<Event> {
        self.reform(move |_| action.clone())
    }

    /// For a control that gives the value of a setting.
    pub fn set<T: 'static>(&self, setting: fn(T) -> Setting) -> Callback<T> {
        self.reform(move |value| Action::Set(setting(value)))
    }

    pub fn button(&self, label: &str, class: &'static str, action: Action) -> Html {
        button(label, class, self.on(action))
    }

    /// A button for something new by chance, which takes its entropy at the click.
    pub fn draw_button(&self, label: &str, draw: Draw) -> Html {
        button(label, "", self.reform(move |_| Action::Draw(draw, page::entropy())))
    }

    pub fn switch(&self, label: &str, is_on: bool, setting: fn(bool) -> Setting) -> Html {
        checkbox(label, is_on, self.set(setting))
    }
}
