//! What is written in each field, and around it.

use dp::text::{counted, grouped, joined};

use super::{Field, State, score_text};
use crate::problems::series::Axes;
use crate::problems::{game, series};
use crate::read::quoted;

impl State {
    pub fn label(&self, field: Field) -> String {
        let label = match field {
            Field::Numbers => "Numbers",
            Field::Wins => "Wins needed",
            Field::Chance => "Chance A wins a game",
            Field::Score => "Score",
            Field::Stake => "Stake",
            Field::Program => "",
            Field::Input(position) => self.program.input(position).map_or("", |input| &input.name),
        };
        label.into()
    }

    /// Whether line breaks mean something in a field, as they do in a judge's input.
    pub fn has_lines(&self, field: Field) -> bool {
        match field {
            Field::Input(position) => {
                self.program.input(position).is_some_and(|input| input.kind.height() > 0)
            }
            _ => field == Field::Numbers,
        }
    }

    /// What a field counts, where the screen could suggest something else.
    pub fn unit(&self, field: Field) -> Option<&'static str> {
        (field == Field::Score && self.series.axes == Axes::Needed).then_some("games won")
    }

    /// The text that would give the field its present value.
    pub fn field_text(&self, field: Field) -> String {
        let setting = self.series.setting;
        match field {
            Field::Numbers => joined(self.game.nums.iter(), ", "),
            Field::Wins => setting.n.to_string(),
            Field::Chance => setting.p.to_string(),
            Field::Score => score_text(setting.score),
            Field::Stake => self.series.stake.to_string(),
            Field::Program => self.program.text.to_string(),
            Field::Input(position) => self.program.input_text(position),
        }
    }

    /// The same value in a few words, for a sentence.
    pub fn field_summary(&self, field: Field) -> String {
        let setting = self.series.setting;
        match field {
            Field::Numbers => game::explain::listed(&self.game.nums),
            Field::Wins => format!("a match to {}", counted(setting.n, "win")),
            Field::Chance => format!("p = {}", setting.p),
            Field::Score => series::explain::score(setting.score),
            Field::Stake => format!("a stake of {}", grouped(self.series.stake)),
            Field::Program | Field::Input(_) => {
                format!("{} = {}", self.label(field), quoted(&self.field_text(field)))
            }
        }
    }
}
