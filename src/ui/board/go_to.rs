//! A field that jumps to one cell of a large table.

use yew::prelude::*;

use crate::dp::Cell;
use crate::practice::Subject;
use crate::text::grouped;
use crate::text::typed::{pair, quoted};
use crate::ui::Same;
use crate::ui::inputs::alert;
use crate::ui::widgets::{div, line_input, maybe};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Subject>,
    pub go: Callback<Cell>,
}

pub enum Message {
    Type(String),
    Enter,
}

#[derive(Default)]
pub struct GoTo {
    text: String,
    fault: Option<String>,
}

impl Component for GoTo {
    type Message = Message;
    type Properties = Props;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        self.fault = None;
        match message {
            Message::Type(text) => self.text = text,
            Message::Enter => {
                self.fault = find(&*context.props().problem, &self.text)
                    .map(|cell| context.props().go.emit(cell))
                    .err()
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let field = line_input(
            "Go to cell",
            &self.text,
            link.callback(Message::Type),
            link.callback(|()| Message::Enter),
        );
        div("go-to", vec![field, maybe(self.fault.as_deref().map(alert))])
    }
}

/// Reads "3, 7" or "dp[3][7]" by the numbers on the axes, whichever way they count.
fn find(problem: &dyn Subject, text: &str) -> Result<Cell, String> {
    let (order, missing) = (problem.schedule(), format!("There is no cell {}.", quoted(text)));
    let index = |label| (0..order.side()).find(|index| problem.axis_label(*index) == label);
    match pair(text.trim().trim_start_matches(|c: char| c.is_ascii_alphabetic()))
        .map(|labels| labels.map(index))
    {
        Some([Some(i), Some(j)]) if order.contains(Cell::new(i, j)) => Ok(Cell::new(i, j)),
        Some([Some(i), Some(j)]) if i != j => {
            Err(format!("{missing} The row cannot be after the column: try {j}, {i}."))
        }
        Some([Some(_), Some(_)]) => Err(format!("{missing} The match ends before it.")),
        _ => Err(format!(
            "{missing} Give a row and a column from 0 to {}, such as 0, 5.",
            grouped(order.side() - 1)
        )),
    }
}
