//! A field that jumps to one cell of a large table.

use yew::prelude::*;

use crate::dp::Cell;
use crate::practice::Subject;
use crate::text::grouped;
use crate::text::typed::{pair, quoted};
use crate::ui::Same;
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
            Message::Enter => match find(&*context.props().problem, &self.text) {
                Some(cell) => context.props().go.emit(cell),
                None => {
                    let last = grouped(context.props().problem.order().side() - 1);
                    self.fault = Some(format!(
                        "There is no cell {}. Give a row and a column from 0 to {last}, such as 0, 5.",
                        quoted(&self.text)
                    ));
                }
            },
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let field =
            line_input("Go to cell", &self.text, link.callback(Message::Type), link.callback(|()| Message::Enter));
        div("go-to", vec![field, maybe(self.fault.as_deref().map(crate::ui::inputs::alert))])
    }
}

/// Reads "3, 7" or "dp[3][7]" by the numbers on the axes, whichever way they count.
fn find(problem: &dyn Subject, text: &str) -> Option<Cell> {
    let labels = pair(text.trim().trim_start_matches(|c: char| c.is_ascii_alphabetic()))?;
    let [i, j] = labels.map(|label| (0..problem.order().side()).find(|index| problem.axis_label(*index) == label));
    Some(Cell::new(i?, j?)).filter(|cell| problem.order().contains(*cell))
}
