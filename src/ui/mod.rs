//! The page. Data comes down from [`App`], and actions go back up through [`dispatch`].
//!
//! A part with state of its own is a Yew component. The rest are plain functions.
//! Each takes the values that it draws. Only what lays out the page sees the session.

mod board;
mod copy_button;
mod dialog;
mod dispatch;
mod drawing;
mod drawn;
mod editor;
mod focus;
mod header;
mod hooks;
mod in_view;
mod inputs;
mod keys;
mod lessons;
mod memo;
mod picker;
mod player;
mod presses;
mod printing;
mod room;
mod root;
mod share;
mod views;
mod widgets;

use std::ops::Deref;
use std::rc::Rc;

use app::page::Overlay;
pub use presses::count_presses_once;
pub use root::App;

/// A large value as a property: equal only to itself, so comparing costs nothing.
pub struct Same<T: ?Sized>(Rc<T>);

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T: ?Sized> Deref for Same<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}
