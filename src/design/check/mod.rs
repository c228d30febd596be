//! The task's state.

use crate::design;
use crate::lesson::link::{Query, Writer};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Draft {}

impl design::Draft for Draft {
    fn read_link(&mut self, _: &mut Query) {}

    fn write_link(&self, _: &mut Writer) {}

    fn is_begun(&self) -> bool {
        false
    }

    fn clear(&mut self) {}
}
