//! A field that jumps to one cell of a large table.

use app::problems::common::Problem;
use app::problems::lookup::find;
use dp::Cell;
use yew::prelude::*;

use crate::ui::Same;
use crate::ui::widgets::{alert, line_input};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Problem>,
    pub go: Callback<Cell>,
}

#[component]
pub fn GoTo(props: &Props) -> Html {
    // Not state: Enter may come before the render that follows the last key.
    let text = use_mut_ref(String::new);
    let fault = use_state(|| None::<String>);
    let change = Callback::from({
        let (text, fault) = (text.clone(), fault.clone());
        move |typed| {
            text.replace(typed);
            fault.set(None);
        }
    });
    let enter = Callback::from({
        let (text, fault) = (text.clone(), fault.clone());
        let (problem, go) = (props.problem.clone(), props.go.clone());
        move |()| {
            let found = find(&*problem, &text.borrow());
            match found {
                Ok(cell) => go.emit(cell),
                Err(message) => fault.set(Some(message)),
            }
        }
    });
    let field = line_input("Go to cell", &text.borrow(), change, enter);
    html! {
        <div class="go-to">
            { field }
            if let Some(fault) = &*fault {
                { alert(fault) }
            }
        </div>
    }
}
