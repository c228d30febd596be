//! A press on a handle, which becomes a drag once it strays.

use std::cell::RefCell;
use std::rc::Rc;

use app::problems::common::drawing::{Adjustment, Handle};
use app::session::Action;
use dp::scene::Point;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::MouseEvent;

use crate::host::js;
use crate::ui::dispatch;

/// A press that strays less than this many pixels is a click.
const SLIP: f64 = 5.0;

/// It keeps the handle as it was when pressed, since the drawing may rescale under it.
pub struct Press {
    handle: Handle,
    from: Point,
    scale: f64,
    amount: i64,
    is_down: bool,
    pub has_moved: bool,
}

/// The pointer soon leaves the handle that it drags, so the window listens.
pub fn follow_pointer(press: &Rc<RefCell<Option<Press>>>) -> [EventListener; 3] {
    ["pointermove", "pointerup", "pointercancel"].map(|name| {
        let press = press.clone();
        EventListener::new(&js::window(), name, move |event| {
            let adjustment = press.borrow_mut().as_mut().and_then(|press| {
                press.is_down &= name == "pointermove";
                press.drag_to(place_of(event.unchecked_ref()))
            });
            if let Some(adjustment) = adjustment {
                dispatch::send(Action::Adjust(adjustment));
            }
        })
    })
}

impl Press {
    pub fn new(handle: Handle, event: &MouseEvent, scale: f64) -> Self {
        let (from, is_down) = (place_of(event), event.button() == 0);
        Self { handle, from, scale, amount: 0, is_down, has_moved: false }
    }

    fn drag_to(&mut self, to: Point) -> Option<Adjustment> {
        self.handle.unit.filter(|_| self.is_down)?;
        self.has_moved |= self.from.distance_to(to) > SLIP;
        let offset =
            Point::new((to.x - self.from.x) / self.scale, (to.y - self.from.y) / self.scale);
        let amount = self.handle.amount_of(offset);
        let is_new = self.has_moved && std::mem::replace(&mut self.amount, amount) != amount;
        is_new.then(|| Adjustment::Dragged(self.handle.moved.clone(), amount))
    }
}

fn place_of(event: &MouseEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}
