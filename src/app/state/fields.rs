//! What is written in each field and around it, and how that is read.

use dp::text::{counted, grouped, joined};

use super::program::EXAMPLES;
use super::{Field, Remarks, State, Tab, score_text};
use crate::problems::series::examples::Match;
use crate::problems::series::{Axes, read};
use crate::problems::{game, series};
use crate::read::{Choices, quoted};

impl State {
    /// The open tab's fields. One may depend on those before it, and is read again when they change.
    pub fn fields(&self) -> Vec<Field> {
        match self.tab {
            Tab::Game => vec![Field::Numbers],
            Tab::Series => vec![Field::Wins, Field::Chance, Field::Score, Field::Stake],
            _ if self.program_tab().is_empty() => Vec::new(),
            Tab::Program | Tab::Code => {
                let program = self.program_tab();
                let inputs = (0..program.inputs().count()).map(Field::Input);
                inputs.chain(program.reads_input().then_some(Field::Stdin)).collect()
            }
        }
    }

    /// Whether the line that gave a field has since been changed into one that cannot be read.
    pub fn is_outdated(&self, field: Field) -> bool {
        let program = self.program_tab();
        let (Field::Input(position), Some(instance), Some(_)) =
            (field, &program.instance, &program.misreading)
        else {
            return false;
        };
        let start = format!("{} =", instance.definition.inputs[position].name);
        let is_gone = |old: &str| program.text.lines().all(|line| line.trim() != old.trim());
        instance.program().text.lines().rfind(|line| line.starts_with(&start)).is_some_and(is_gone)
    }

    /// Takes a field's value from its text. A refusal changes nothing.
    pub(crate) fn read_field(
        &mut self,
        field: Field,
        text: &str,
        chosen: &Choices,
    ) -> Result<Remarks, String> {
        let (setting, tab) = (self.series.setting, &mut self.series);
        match field {
            Field::Numbers => return self.game.read_row(text, chosen),
            Field::Input(position) => {
                return self.program_tab_mut().read_input(position, text, chosen);
            }
            Field::Wins => tab.set_wins(read::wins(text)?),
            Field::Chance => tab.set_match(Match { p: read::chance(text)?, ..setting }),
            Field::Score => {
                tab.set_match(Match { score: read::score(text, setting.n)?, ..setting })
            }
            Field::Stake => tab.stake = read::stake(text)?,
            Field::Stdin => self.program_tab_mut().read_stdin(text)?,
            Field::Program => {}
        }
        Ok(Remarks::default())
    }

    /// The Examples menu: the point that each makes, and its input in a few words.
    pub fn examples(&self) -> Vec<(&'static str, String)> {
        let row = |(point, nums)| (point, game::explain::listed(nums));
        let setting = |(point, Match { n, p, score })| {
            (point, format!("first to {n}, p = {p}, at {}", series::explain::score(score)))
        };
        match self.tab {
            Tab::Game => game::examples::EXAMPLES.map(row).into(),
            Tab::Series => series::examples::EXAMPLES.map(setting).into(),
            Tab::Program => Vec::new(),
            Tab::Code => EXAMPLES.map(|example| (example.point, example.problem.into())).into(),
        }
    }

    pub fn label(&self, field: Field) -> String {
        let label = match field {
            Field::Numbers => "Numbers",
            Field::Wins => "Wins needed",
            Field::Chance => "Chance A wins a game",
            Field::Score => "Score",
            Field::Stake => "Stake",
            Field::Program => "",
            Field::Stdin => "Standard input",
            Field::Input(position) => {
                self.program_tab().input(position).map_or("", |input| &input.name)
            }
        };
        label.into()
    }

    /// Whether line breaks mean something in a field, as they do in a judge's input.
    pub fn has_lines(&self, field: Field) -> bool {
        match field {
            Field::Input(position) => {
                self.program_tab().input(position).is_some_and(|input| input.kind.height() > 0)
            }
            _ => matches!(field, Field::Numbers | Field::Stdin),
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
            Field::Stdin => self.program_tab().stdin.text.to_string(),
            Field::Program => self.program_tab().text.to_string(),
            Field::Input(position) => self.program_tab().input_text(position),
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
            Field::Program | Field::Stdin | Field::Input(_) => {
                format!("{} = {}", self.label(field), quoted(&self.field_text(field)))
            }
        }
    }
}
