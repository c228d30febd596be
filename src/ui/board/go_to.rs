//! A field that jumps to one cell of a large table.

use yew::prelude::*;

use crate::dp::Cell;
use crate::problem::Problem;
use crate::scene::Axis;
use crate::text::typed::{pair, quoted};
use crate::ui::Same;
use crate::ui::inputs::alert;
use crate::ui::widgets::{div, line_input, maybe};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub problem: Same<dyn Problem>,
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
fn find(problem: &dyn Problem, text: &str) -> Result<Cell, String> {
    let extent = problem.schedule().extent();
    let number = |axis, index| problem.tick(axis, index).number;
    let index = |axis, len, wanted: usize| {
        let wanted = wanted.to_string();
        (0..len).find(|index| number(axis, *index) == wanted)
    };
    let arguments = text.trim().trim_start_matches(|c: char| c.is_ascii_alphabetic() || c == '_');
    let place = pair(arguments).and_then(|[row, column]| {
        let i = index(Axis::Rows, extent.rows, row)?;
        Some(Cell::new(i, index(Axis::Columns, extent.columns, column)?))
    });
    let advice = match place {
        Some(cell) if problem.schedule().contains(cell) => return Ok(cell),
        Some(place) => problem.why_no_cell(place),
        None => {
            let last = crate::text::grouped(extent.longer_side() - 1);
            format!("Give a row and a column from 0 to {last}, such as 0, 5.")
        }
    };
    Err(format!("There is no cell {}. {advice}", quoted(text)))
}
