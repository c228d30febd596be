//! Reads the mouse, touch and keys on a table as what the reader means by them.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, TouchEvent, WheelEvent};
use yew::Callback;

use crate::dp::Cell;
use crate::host::page;
use crate::scene::Point;
use crate::text::typed::pair;

/// A press that moves less than this many pixels is a click.
const CLICK_SLACK: f64 = 4.0;

/// Wheel travel for one zoom level, in pixels.
const WHEEL_LEVEL: f64 = 30.0;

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
    ["click", "dblclick", "keydown", "mousedown", "mousemove", "touchmove", "touchend", "wheel"]
        .map(|name| {
            let (gestures, heard, element) = (gestures.clone(), heard.clone(), scroller.clone());
            page::on_cancelable(scroller, name, move |event| {
                let gesture =
                    gestures.borrow_mut().read(event, element.has_attribute("data-zooms"));
                gesture.into_iter().for_each(|gesture| heard.emit(gesture));
            })
        })
}

#[derive(Default)]
struct Gestures {
    /// Where the mouse was while its button is down.
    grip: Option<Point>,
    has_dragged: bool,
    /// The distance between two fingers at the last zoom.
    spread: Option<f64>,
    wheel: f64,
}

impl Gestures {
    /// Zooming gestures are left to the browser unless `can_zoom`.
    fn read(&mut self, event: &Event, can_zoom: bool) -> Option<Gesture> {
        let mouse: &MouseEvent = event.unchecked_ref();
        let point = || Point::new(mouse.client_x().into(), mouse.client_y().into());
        match event.type_().as_str() {
            "keydown" => key(event.unchecked_ref(), can_zoom).inspect(|_| event.prevent_default()),
            "mousedown" => {
                (self.grip, self.has_dragged) = (Some(point()), false);
                None
            }
            "mousemove" => {
                self.grip.take_if(|_| mouse.buttons() != 1 || !can_zoom);
                let (dx, dy) = self.grip.map(|grip| (grip.x - point().x, grip.y - point().y))?;
                self.has_dragged |= dx.abs() + dy.abs() > CLICK_SLACK;
                self.has_dragged.then(|| self.grip = Some(point())).map(|()| Gesture::Pan(dx, dy))
            }
            "click" => (!std::mem::take(&mut self.has_dragged))
                .then(|| clicked_cell(event).map_or(Gesture::Click(point()), Gesture::Cell)),
            "dblclick" if can_zoom => Some(Gesture::Dive),
            // A plain wheel scrolls, and passes on to the page at the edge. A trackpad's pinch arrives with Ctrl.
            "wheel" if can_zoom && (mouse.ctrl_key() || mouse.meta_key()) => {
                event.prevent_default();
                self.wheel -= event.unchecked_ref::<WheelEvent>().delta_y();
                let is_enough = self.wheel.abs() >= WHEEL_LEVEL;
                is_enough.then(|| {
                    Gesture::Zoom(std::mem::take(&mut self.wheel).signum() as i8, Some(point()))
                })
            }
            "touchmove" if can_zoom => self.pinch(event.unchecked_ref()),
            "touchend" => self.spread.take().and(None),
            _ => None,
        }
    }

    fn pinch(&mut self, event: &TouchEvent) -> Option<Gesture> {
        let finger = |index| {
            event
                .touches()
                .get(index)
                .map(|touch| Point::new(touch.client_x().into(), touch.client_y().into()))
        };
        let (a, b) = (finger(0)?, finger(1)?);
        event.prevent_default();
        let spread = ((a.x - b.x).powi(2) + (a.y - b.y).powi(2)).sqrt().max(1.0);
        let growth = spread / *self.spread.get_or_insert(spread);
        let levels = i8::from(growth > 1.3) - i8::from(growth < 1.0 / 1.3);
        (levels != 0).then(|| {
            self.spread = Some(spread);
            Gesture::Zoom(levels, Some(Point::new(a.x.midpoint(b.x), a.y.midpoint(b.y))))
        })
    }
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
    pair(&name).map(|[i, j]| Cell::new(i, j))
}
