//! The editor's fields for homework. The Markdown takes values that these menus lack.

use app::lessons::set::deal;
use app::lessons::{Lesson, Stop};
use yew::prelude::*;

use super::form::Part;
use crate::ui::widgets::{checkbox, select};

const HINT_COSTS: [u32; 6] = [5, 10, 20, 25, 50, 100];
const ATTEMPTS: [u32; 6] = [1, 2, 3, 4, 5, 10];
const WEIGHTS: [u32; 7] = [0, 2, 3, 4, 5, 10, 20];

/// Nothing, unless the lesson has a task.
pub fn rules(lesson: &Lesson, part: &Part<Lesson>) -> Html {
    if !lesson.stops.iter().any(|stop| deal::is_marked(&stop.link)) {
        return Html::default();
    }
    let cost = part.change("hint cost", |lesson, cost| lesson.hint_cost = cost);
    let attempts = part.change("attempts", |lesson, attempts| lesson.attempts = attempts);
    let costs = Menu { label: "Hint cost", unset: "Free", unit: "%", offered: &HINT_COSTS };
    let limits = Menu { label: "Attempts", unset: "No limit", unit: "", offered: &ATTEMPTS };
    html! {
        <div class="row">
            <span class="quiet">{ "As homework" }</span>
            { costs.show(lesson.hint_cost, cost) }
            { limits.show(lesson.attempts, attempts) }
        </div>
    }
}

/// Nothing, unless the stop is a task.
pub fn task(stop: &Stop, part: &Part<Stop>) -> Html {
    if !deal::is_marked(&stop.link) {
        return Html::default();
    }
    let weigh = part.change("weight", |stop, weight| stop.weight = weight);
    let draw = part.change("drawn", |stop, is_drawn: bool| {
        let relink = if is_drawn { deal::with_drawn_inputs } else { deal::with_named_inputs };
        stop.link = relink(stop.fragment());
    });
    let weights = Menu { label: "Weight", unset: "1", unit: "", offered: &WEIGHTS };
    html! {
        <div class="row">
            { weights.show(stop.weight.filter(|weight| *weight != 1), weigh) }
            { checkbox("Each student gets their own inputs", !deal::names_inputs(&stop.link), draw) }
        </div>
    }
}

/// A menu of numbers, of which none need be set.
struct Menu {
    label: &'static str,
    /// What it means to set none.
    unset: &'static str,
    unit: &'static str,
    offered: &'static [u32],
}

impl Menu {
    fn show(&self, value: Option<u32>, change: Callback<Option<u32>>) -> Html {
        let mut values = vec![None];
        values.extend(self.offered.iter().copied().map(Some));
        if !values.contains(&value) {
            values.push(value);
        }
        let name = |value: &Option<u32>| match value {
            Some(number) => format!("{number}{}", self.unit),
            None => self.unset.into(),
        };
        select(self.label, values.iter().map(|it| (*it, name(it))), value, change)
    }
}
