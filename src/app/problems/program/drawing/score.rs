//! The wins that each side has and needs, and something about each game, such as its venue.

use dp::scene::{Point, Size};

use super::Depiction;
use super::look::{BOX, Columns, LEFT, Look, SMALL_FONT, line_name, rect};
use super::named::{Named, Sequence, pair};
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

pub struct Score {
    wins: usize,
    games: Option<Sequence>,
}

impl Score {
    pub fn new(named: &Named) -> Option<Self> {
        let games = named.sequence(1).filter(|games| !games.items.is_empty());
        Some(Self { wins: named.count(0).filter(|_| named.parameter_count() == 2)?, games })
    }
}

impl Depiction for Score {
    fn subject(&self) -> String {
        format!("A race between A and B to {}", self.wins)
    }

    fn is_legible(&self) -> bool {
        self.wins <= 10
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const LINE: f64 = BOX + 2.0;
        let games = (2 * self.wins).saturating_sub(1);
        let count = if self.games.is_some() { games } else { self.wins };
        let columns = Columns {
            left: LEFT,
            ..Columns::new(count, room.width - LEFT, SMALL_FONT, LINE + 4.0)
        };
        let centre = |line: usize, place| Point::new(columns.x(place), (line as f64 + 0.5) * LINE);
        let side = columns.side().min(BOX - 2.0);
        let score = light.key.as_ref().and_then(pair);
        let next = light.loud_choice().and_then(|choice| pair(&choice.sources.first()?.1));

        let mut parts = Vec::new();
        for (line, name) in ["A has", "B has"].into_iter().enumerate() {
            parts.push(line_name(centre(line, 0).y, name));
            for win in 0..self.wins {
                let look = match (score, next) {
                    (Some(score), _) if win < score[line] => Look::Within,
                    (_, Some(next)) if win < next[line] => Look::Loud(light.role),
                    _ => Look::Outside,
                };
                parts.push(look.coin(
                    centre(line, win),
                    Size::new(side, side),
                    &(win + 1).to_string(),
                ));
            }
        }
        let Some(venues) = &self.games else {
            return (Size::new(columns.right(), 2.0 * LINE), parts);
        };
        parts.push(line_name(centre(2, 0).y + 4.0, "games"));
        let played = score.map(|[a, b]| a + b);
        for game in 0..games {
            let is_next = played == Some(game) && score.is_some_and(|it| !it.contains(&self.wins));
            let look =
                if is_next { Look::Held(light.role) } else { light.look(Some(game) < played) };
            let area = rect(centre(2, game).moved(0.0, 4.0), side, side);
            parts.push(look.chip(area, &venues.text(game % venues.items.len())));
        }
        (Size::new(columns.right(), 3.0 * LINE + 4.0), parts)
    }
}
