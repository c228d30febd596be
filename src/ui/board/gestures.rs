//! Reads the mouse, touch and keys on a table as what the reader means by them.

use std::cell::RefCell;
use std::rc::Rc;

use app::read::pair;
use dp::Cell;
use dp::scene::Point;
use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, TouchEvent, WheelEvent};
use yew::Callback;

use crate::host::page;

/// A press that moves less than this many pixels is a click.
const CLICK_SLACK: f64 = 4.0;

/// Wheel travel for one zoom level, in pixels.
const WHEEL_LEVEL: f64 = 30.0;

/// Fingers that spread or close by this factor zoom one level.
const PINCH_LEVEL: f64 = 1.3;

const EVENTS: [&str; 8] =
    ["click", "dblclick", "keydown", "mousedown", "mousemove", "touchmove", "touchend", "wheel"];

/// Points are measured from the corner of the window.
pub enum Gesture {
    /// A click on a numbered cell.
    Cell(Cell),
    /// A click anywhere else.
    Click(Point),
    /// Enter on a cell, or a double click on a heat map.
    Dive,
    /// Rows down and columns right.
    Walk(isize, isize),
    Pan(f64, f64),
    /// Levels closer, around a point if a pointer asked.
    Zoom(i8, Option<Point>),
}

pub fn listen(scroller: &Element, heard: &Callback<Gesture>) -> [EventListener; 8] {
    let gestures = Rc::new(RefCell::new(Gestures::default()));
    EVENTS.map(|name| {
        let (gestures, heard, table) = (gestures.clone(), heard.clone(), scroller.clone());
        page::on_cancelable(scroller, name, move |event| {
            let gesture = gestures.borrow_mut().read(event, &table);
            if let Some(gesture) = gesture {
                heard.emit(gesture);
            }
        })
    })
}

/// What must be remembered between the events of one gesture.
#[derive(Default)]
struct Gestures {
    /// Where the mouse was while its button is down.
    grip: Option<Point>,
    has_dragged: bool,
    /// The distance between two fingers at the last zoom.
    spread: Option<f64>,
    /// Wheel travel since the last zoom, in pixels.
    wheel: f64,
}

impl Gestures {
    /// Zooming gestures are left to the browser unless the table can zoom.
    fn read(&mut self, event: &Event, table: &Element) -> Option<Gesture> {
        let can_zoom = table.has_attribute("data-zooms");
        match event.type_().as_str() {
            "keydown" => {
                let gesture = key(event.dyn_ref()?, can_zoom)?;
                event.prevent_default();
                Some(gesture)
            }
            "mousedown" => {
                self.grip = Some(pointer(event.dyn_ref()?));
                self.has_dragged = false;
                None
            }
            "mousemove" if can_zoom => self.drag(event.dyn_ref()?),
            "click" => self.click(event.dyn_ref()?),
            // Among numbered cells a dive would pick one, which the first click has done.
            "dblclick" if can_zoom && !is_numbered(table) => Some(Gesture::Dive),
            "wheel" if can_zoom => self.turn_wheel(event.dyn_ref()?),
            // Desktop browsers may have no `TouchEvent` to check against.
            "touchmove" if can_zoom => self.pinch(event.unchecked_ref()),
            "touchend" => {
                self.spread = None;
                None
            }
            _ => None,
        }
    }

    fn drag(&mut self, event: &MouseEvent) -> Option<Gesture> {
        if event.buttons() != 1 {
            self.grip = None;
        }
        let (from, to) = (self.grip?, pointer(event));
        let (dx, dy) = (from.x - to.x, from.y - to.y);
        self.has_dragged |= dx.abs() + dy.abs() > CLICK_SLACK;
        if !self.has_dragged {
            return None;
        }
        self.grip = Some(to);
        Some(Gesture::Pan(dx, dy))
    }

    fn click(&mut self, event: &MouseEvent) -> Option<Gesture> {
        if std::mem::take(&mut self.has_dragged) {
            return None;
        }
        Some(clicked_cell(event).map_or(Gesture::Click(pointer(event)), Gesture::Cell))
    }

    /// A plain wheel scrolls. A trackpad's pinch arrives as a wheel with Ctrl.
    fn turn_wheel(&mut self, event: &WheelEvent) -> Option<Gesture> {
        if !event.ctrl_key() && !event.meta_key() {
            return None;
        }
        event.prevent_default();
        self.wheel -= event.delta_y();
        if self.wheel.abs() < WHEEL_LEVEL {
            return None;
        }
        let levels = if self.wheel > 0.0 { 1 } else { -1 };
        self.wheel = 0.0;
        Some(Gesture::Zoom(levels, Some(pointer(event))))
    }

    fn pinch(&mut self, event: &TouchEvent) -> Option<Gesture> {
        let finger = |index| {
            let touch = event.touches().get(index)?;
            Some(Point::new(touch.client_x().into(), touch.client_y().into()))
        };
        let (a, b) = (finger(0)?, finger(1)?);
        event.prevent_default();
        let spread = (a.x - b.x).hypot(a.y - b.y).max(1.0);
        let growth = spread / *self.spread.get_or_insert(spread);
        let levels = if growth > PINCH_LEVEL {
            1
        } else if growth < 1.0 / PINCH_LEVEL {
            -1
        } else {
            return None;
        };
        self.spread = Some(spread);
        Some(Gesture::Zoom(levels, Some(Point::new(a.x.midpoint(b.x), a.y.midpoint(b.y)))))
    }
}

fn pointer(event: &MouseEvent) -> Point {
    Point::new(event.client_x().into(), event.client_y().into())
}

fn is_numbered(table: &Element) -> bool {
    table.get_attribute("role").is_some_and(|role| role == "grid")
}

fn key(event: &KeyboardEvent, can_zoom: bool) -> Option<Gesture> {
    let stride = if event.shift_key() { 10 } else { 1 };
    Some(match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() || event.alt_key() => return None,
        "ArrowUp" => Gesture::Walk(-stride, 0),
        "ArrowDown" => Gesture::Walk(stride, 0),
        "ArrowLeft" => Gesture::Walk(0, -stride),
        "ArrowRight" => Gesture::Walk(0, stride),
        "Home" => Gesture::Walk(0, isize::MIN),
        "End" => Gesture::Walk(0, isize::MAX),
        "Enter" | " " => Gesture::Dive,
        "+" | "=" if can_zoom => Gesture::Zoom(1, None),
        "-" if can_zoom => Gesture::Zoom(-1, None),
        _ => return None,
    })
}

fn clicked_cell(event: &Event) -> Option<Cell> {
    let name = event.target()?.unchecked_into::<Element>().get_attribute("data-cell")?;
    pair(&name, "a cell").ok().map(|[i, j]| Cell::new(i, j))
}
