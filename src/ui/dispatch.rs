//! The way up to the page, and the controls that do nothing but send it an action.
//!
//! There is one page, so a control only names its action, and no view has to pass a callback down.

use std::cell::OnceCell;

use app::page::{Overlay, PageEvent};
use app::session::{Action, Draw, Setting};
use yew::prelude::*;

use super::widgets;
use crate::host::page::entropy;

thread_local! {
    static PAGE: OnceCell<Callback<PageEvent>> = const { OnceCell::new() };
}

/// The root does this once, before anything is drawn.
pub fn connect(page: Callback<PageEvent>) {
    PAGE.with(|cell| _ = cell.set(page));
}

pub fn page() -> Callback<PageEvent> {
    PAGE.with(|cell| cell.get().cloned()).unwrap_or_default()
}

pub fn send(action: Action) {
    page().emit(PageEvent::Act(action));
}

/// For a control whose value decides the action.
pub fn with<T>(action: impl Fn(T) -> Action + 'static) -> Callback<T> {
    Callback::from(move |value| send(action(value)))
}

pub fn on<Event>(action: Action) -> Callback<Event> {
    with(move |_| action.clone())
}

/// For a control that gives the value of a setting.
pub fn set<T: 'static>(setting: fn(T) -> Setting) -> Callback<T> {
    with(move |value| Action::Set(setting(value)))
}

pub fn show(overlay: Overlay) -> Callback<MouseEvent> {
    page().reform(move |_| PageEvent::Show(Some(overlay)))
}

pub fn button(label: &str, class: &'static str, action: Action) -> Html {
    widgets::button(label, class, on(action))
}

/// A button for something new by chance, which takes its entropy at the click.
pub fn draw_button(label: &str, draw: Draw) -> Html {
    widgets::button(label, "", with(move |_| Action::Draw(draw, entropy())))
}

pub fn switch(label: &str, is_on: bool, setting: fn(bool) -> Setting) -> Html {
    widgets::checkbox(label, is_on, set(setting))
}
