//! The handles of a drawing, under the pointer and the keys. Together they are one tab stop.

use std::cell::RefCell;
use std::rc::Rc;

use app::problems::common::drawing::{Adjustment, Grip, Handle};
use app::session::Action;
use dp::scene::{Point, Rect, Size};
use dp::text::joined;
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::press::{Press, follow_pointer};
use crate::host::page;
use crate::ui::dispatch;
use crate::ui::drawing::placed;
use crate::ui::hooks::use_held;
use crate::ui::widgets::{flag, value_of};

const FIELD: &str = ".handles input";
const FIELD_SIZE: Size = Size::new(64.0, 34.0);

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handles: Rc<[Handle]>,
    pub scale: f64,
    /// Of the drawing, on the page.
    pub width: f64,
}

/// A handle whose number is being typed.
struct Typing {
    handle: Handle,
    text: String,
    /// Whether the field opened on the old number, which the first key replaces.
    is_selected: bool,
    is_by_key: bool,
}

#[derive(Clone)]
struct Hand {
    press: Rc<RefCell<Option<Press>>>,
    typing: Rc<RefCell<Option<Typing>>>,
    /// The identity of the handle that Tab leads to.
    current: UseStateHandle<String>,
    redraw: UseForceUpdateHandle,
}

#[component]
pub fn Handles(Props { handles, scale, width }: &Props) -> Html {
    let hand = Hand {
        press: use_mut_ref(|| None),
        typing: use_mut_ref(|| None),
        current: use_state_eq(String::new),
        redraw: use_force_update(),
    };
    let press = hand.press.clone();
    use_held((), move |()| follow_pointer(&press));
    let opened = hand.typing.borrow().as_ref().map(|it| (identity(&it.handle), it.is_selected));
    use_effect_with(opened, |opened| {
        if let Some(((_, is_selected), field)) = opened.as_ref().zip(page::find(FIELD)) {
            page::focus(FIELD);
            if *is_selected {
                field.unchecked_ref::<HtmlInputElement>().select();
            }
        }
    });

    let current = handles.iter().position(|it| identity(it) == *hand.current).unwrap_or(0);
    // Jobs change places as they are moved, and an element that did so too would lose the focus.
    let mut order: Vec<usize> = (0..handles.len()).collect();
    order.sort_by_key(|index| identity(&handles[*index]));
    let control = |index| hand.control(handles, index, index == current, *scale);
    html! {
        <div class="handles" role="group" aria-label="Inputs in the drawing">
            <>{ for order.into_iter().map(control) }</>
            <>{ hand.field(*scale, *width) }</>
        </div>
    }
}

/// The same while only values change. A job sorts before its ends, which lie over it.
fn identity(handle: &Handle) -> String {
    let number = &handle.moved[0];
    let size = if handle.moved.len() > 1 { "group" } else { "one" };
    format!("{size}-{}-{}", number.input, joined(&number.path, "-"))
}

fn scaled(area: Rect, scale: f64) -> Rect {
    let centre = Point::new(area.centre.x * scale, area.centre.y * scale);
    Rect { centre, size: Size::new(area.size.width * scale, area.size.height * scale), ..area }
}

fn focus(handle: &Handle) {
    page::focus(&format!("[data-handle=\"{}\"]", identity(handle)));
}

impl Hand {
    fn control(&self, handles: &Rc<[Handle]>, index: usize, is_current: bool, scale: f64) -> Html {
        let handle = &handles[index];
        let (hand, pressed) = (self.clone(), handle.clone());
        let onpointerdown = move |event: PointerEvent| {
            hand.press.replace(Some(Press::new(pressed.clone(), &event, scale)));
        };
        // The pointer takes no focus, so that the arrow keys go on stepping.
        let onmousedown = |event: MouseEvent| event.prevent_default();
        let (hand, clicked) = (self.clone(), handle.clone());
        let onclick = move |event: MouseEvent| {
            let was_dragged = hand.press.take().is_some_and(|press| press.has_moved);
            if !was_dragged && event.detail() <= 1 {
                hand.open(&clicked, None, false);
            }
        };
        let (hand, all) = (self.clone(), handles.clone());
        let onkeydown = move |event: KeyboardEvent| {
            let is_plain = !(event.ctrl_key() || event.meta_key() || event.alt_key());
            if is_plain && hand.press_key(&all, index, &event.key()) {
                event.prevent_default();
            }
        };
        let value = handle.moved[0].value;
        let (role, is_on) = match handle.grip {
            Grip::Number => ("spinbutton", None),
            Grip::Slider => ("slider", None),
            Grip::Switch => ("checkbox", Some(flag(value != 0))),
        };
        let class = match handle.unit {
            Some(unit) if unit.x == 0.0 => "upright",
            Some(_) if handle.moved.len() > 1 => "whole",
            Some(_) => "level",
            None => "",
        };
        let in_words = joined(handle.moved.iter().map(|number| number.value), " to ");
        html! {
            <div
                key={identity(handle)}
                data-handle={identity(handle)}
                {class}
                {role}
                tabindex={if is_current { "0" } else { "-1" }}
                aria-label={handle.name.clone()}
                aria-checked={is_on}
                aria-valuenow={is_on.is_none().then(|| value.to_string())}
                aria-valuetext={(handle.grip == Grip::Slider).then_some(in_words)}
                ~style={placed(&scaled(handle.area, scale))}
                {onpointerdown}
                {onmousedown}
                {onclick}
                {onkeydown}
            />
        }
    }

    /// Whether the key was used. The arrows that do not change a handle lead to its neighbours.
    fn press_key(&self, handles: &[Handle], index: usize, key: &str) -> bool {
        let handle = &handles[index];
        let (is_level, sign) = match key {
            "ArrowRight" => (true, 1),
            "ArrowLeft" => (true, -1),
            "ArrowUp" => (false, 1),
            "ArrowDown" => (false, -1),
            // The field may not have the focus yet.
            "Enter" if self.close(true).is_some() => return true,
            "Enter" | " " => return self.open(handle, None, true),
            _ if key == "-" || key.parse::<u8>().is_ok() => {
                return self.open(handle, Some(key), true);
            }
            _ => return false,
        };
        if let (Grip::Slider, true) | (Grip::Number, false) = (handle.grip, is_level) {
            self.current.set(identity(handle));
            dispatch::send(Action::Adjust(Adjustment::Stepped(handle.moved.clone(), sign)));
            return true;
        }
        let (before, after) = (&handles[..index], &handles[index + 1..]);
        let is_in_line = |it: &&Handle| {
            is_level || it.grip != Grip::Switch || it.area.centre.x == handle.area.centre.x
        };
        let is_onwards = is_level == (sign > 0);
        let next = if is_onwards {
            after.iter().find(is_in_line)
        } else {
            before.iter().rfind(is_in_line)
        };
        if let Some(next) = next {
            self.current.set(identity(next));
            focus(next);
        }
        true
    }

    /// Flips a switch, or opens a field that starts with `text`. Gives whether it did either.
    fn open(&self, handle: &Handle, text: Option<&str>, is_by_key: bool) -> bool {
        if let Some((typing, more)) = self.typing.borrow_mut().as_mut().zip(text) {
            typing.text += more;
            self.redraw.force_update();
            return true;
        }
        self.close(true);
        match handle.typed.first() {
            Some(number) => {
                let is_selected = text.is_none();
                let text = text.map_or(number.value.to_string(), String::from);
                self.typing.replace(Some(Typing {
                    handle: handle.clone(),
                    text,
                    is_selected,
                    is_by_key,
                }));
                self.redraw.force_update();
            }
            None if text.is_none() && handle.grip == Grip::Switch => {
                dispatch::send(Action::Adjust(Adjustment::Flipped(handle.moved.clone())))
            }
            None => return false,
        }
        true
    }

    fn close(&self, applies: bool) -> Option<Typing> {
        let typing = self.typing.take()?;
        self.redraw.force_update();
        if applies && !typing.text.trim().is_empty() {
            let typed = Adjustment::Typed(typing.handle.typed.clone(), typing.text.clone());
            dispatch::send(Action::Adjust(typed));
        }
        Some(typing)
    }

    fn field(&self, scale: f64, width: f64) -> Option<Html> {
        let typing = self.typing.borrow();
        let Typing { handle, text, .. } = typing.as_ref()?;
        let hand = self.clone();
        let oninput = move |event: InputEvent| {
            if let Some(typing) = hand.typing.borrow_mut().as_mut() {
                typing.text = value_of(&event);
            }
        };
        let hand = self.clone();
        let onkeydown = move |event: KeyboardEvent| {
            let key = event.key();
            if key == "Enter" || key == "Escape" {
                event.prevent_default();
                match hand.close(key == "Enter") {
                    Some(typing) if typing.is_by_key => focus(&typing.handle),
                    _ => {}
                }
            }
        };
        let hand = self.clone();
        let mut area = Rect { size: FIELD_SIZE, ..scaled(handle.area, scale) };
        area.centre.x =
            area.centre.x.min(width - FIELD_SIZE.width / 2.0).max(FIELD_SIZE.width / 2.0);
        Some(html! {
            <input
                key={identity(handle)}
                type="text"
                value={text.clone()}
                maxlength="20"
                autocomplete="off"
                enterkeyhint="done"
                aria-label={if handle.typed == handle.moved { handle.name.clone() } else { "Worth".into() }}
                ~style={placed(&area)}
                {oninput}
                {onkeydown}
                onblur={move |_| _ = hand.close(true)}
            />
        })
    }
}
