//! Problems of chance: hidden states, moves that may slip, and the score of a match.

use dp::Key;
use dp::scene::{Anchor, Point, Rect, Shape, Size};
use dp::text::counted;
use itertools::Itertools;

use super::Depiction;
use super::look::{
    self, BOX, Columns, FONT, Look, NOTE, SMALL_FONT, arch, note, rect, scenery, widest,
};
use super::named::{Named, Sequence};
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use crate::problems::common::drawing::Part;

/// Room for the name of a line.
const LEFT: f64 = 52.0;

fn line_name(y: f64, name: &str) -> Part {
    scenery([note(Point::new(LEFT - 6.0, y), name).anchored(Anchor::End).into()])
}

/// A cell's two arguments, unless one is negative.
fn pair(key: &Key) -> Option<[usize; 2]> {
    let [first, second] = key.leading().map(|it| usize::try_from(it).ok());
    Some([first?, second?])
}

/// What was seen at each step, under the state that explains it.
pub struct States {
    seen: Sequence,
    names: Sequence,
}

impl States {
    pub fn new(named: &Named) -> Option<Self> {
        let (seen, names) = (named.sequence(0)?, named.sequence(1)?);
        (named.parameter_count() == 2).then_some(Self { seen, names })
    }
}

impl Depiction for States {
    fn subject(&self) -> String {
        format!("A sequence of {}", counted(self.seen.items.len(), "observation"))
    }

    fn is_legible(&self) -> bool {
        self.seen.items.len() <= 10
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const ARROW: f64 = 20.0;
        let count = self.seen.items.len();
        let label =
            widest(self.seen.items.iter().chain(&self.names.items).map(look::text), SMALL_FONT);
        let columns =
            Columns { left: LEFT, ..Columns::new(count, room.width - LEFT, label + ARROW, 110.0) };
        let (upper, lower, across) = (BOX / 2.0 + 1.0, BOX * 1.5 + ARROW, columns.pitch - ARROW);
        let last = light.key.as_ref().and_then(pair);
        // Later entries win: a state that is only named, and then one that is chosen.
        let mut states = Vec::from_iter(last.map(|it| (it, Look::Within)));
        for choice in light.choices() {
            states.extend(pair(&choice.key).map(|it| (it, light.taken_by(choice))));
            states.extend(
                choice
                    .sources
                    .iter()
                    .filter_map(|(_, key)| Some((pair(key)?, Look::Held(light.role)))),
            );
        }

        let mut parts = vec![line_name(upper, "state"), line_name(lower, "seen")];
        for step in 0..count {
            let within = light.look(last.is_some_and(|[last, _]| step <= last));
            let state = states.iter().rfind(|([other, _], _)| *other == step);
            let (name, look) = state.map_or(("?".into(), within), |([_, state], look)| {
                (self.names.text(*state), *look)
            });
            let (above, below) =
                (Point::new(columns.x(step), upper), Point::new(columns.x(step), lower));
            let mut arrows = Shape::arrow(
                &[above.moved(0.0, BOX / 2.0), below.moved(0.0, -BOX / 2.0)],
                within.line(),
            );
            if step > 0 {
                let tip = above.moved(-across / 2.0, 0.0);
                arrows.extend(Shape::arrow(&[tip.moved(-ARROW, 0.0), tip], look.line()));
            }
            arrows.push(note(below.moved(0.0, (BOX + NOTE) / 2.0), format!("step {step}")).into());
            parts.push(scenery(arrows));
            parts.push(look.chip(Rect::round(above, Size::new(across, BOX)), &name));
            parts.push(within.chip(rect(below, across, BOX), &self.seen.text(step)));
        }
        (Size::new(columns.right(), lower + BOX / 2.0 + NOTE), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let states = route.choices.iter().filter_map(|choice| pair(&choice.key)).sorted();
        Some(Outcome::States(states.map(|[_, state]| self.names.text(state)).collect()))
    }
}

/// A corridor of states with their rewards, and where the move at hand may lead.
pub struct Moves(Sequence);

impl Moves {
    pub fn new(named: &Named) -> Option<Self> {
        named.sequence(0).filter(|_| named.parameter_count() == 2).map(Self)
    }
}

impl Depiction for Moves {
    fn subject(&self) -> String {
        format!("A corridor of {}", counted(self.0.items.len(), "state"))
    }

    fn is_legible(&self) -> bool {
        self.0.items.len() <= 12
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        const TOP: f64 = 36.0;
        let count = self.0.items.len();
        let label = widest(self.0.items.iter().map(look::text), FONT);
        let columns = Columns { left: LEFT, ..Columns::new(count, room.width - LEFT, label, 90.0) };
        let state = |key| pair(key).map(|[_, state]| state).filter(|state| *state < count);
        let needed = light.needed();
        let here = light.loud_choice().map(|it| &it.key).or(light.key.as_ref()).and_then(state);
        let y = TOP + BOX / 2.0 + 4.0;

        let mut parts =
            vec![line_name(y, "reward"), line_name(y + BOX / 2.0 + 4.0 + NOTE / 2.0, "state")];
        let targets = light.loud_choice().into_iter().flat_map(|choice| &choice.sources);
        for (from, to) in targets.filter_map(|(_, key)| here.zip(state(key))).dedup() {
            let turn = (columns.pitch / 5.0).copysign(to as f64 - from as f64);
            let ends = if from == to { [-turn / 2.0, turn / 2.0] } else { [turn * 1.3, 0.0] };
            let rise = if from == to { TOP * 0.6 } else { TOP - 4.0 };
            let points = arch(
                Point::new(columns.x(from) + ends[0], TOP - 8.0),
                Point::new(columns.x(to) + ends[1], TOP - 8.0),
                rise - 8.0,
            );
            let (stroke, start, end) =
                (Look::Held(light.role).line(), points[0], points[points.len() - 1]);
            let mut shapes = Shape::arrow(&[end.moved(0.0, -6.0), end.moved(0.0, 8.0)], stroke);
            shapes.extend([
                Shape::segment(start, start.moved(0.0, 8.0), stroke),
                Shape::Line { points, stroke },
            ]);
            parts.push(Look::Held(light.role).part(shapes));
        }
        for position in 0..count {
            let within = light.look(needed.iter().any(|key| state(key) == Some(position)));
            let look = if here == Some(position) { Look::Loud(light.role) } else { within };
            let area = rect(Point::new(columns.x(position), y), columns.side(), BOX + 8.0);
            let mut part = look.chip(area, &self.0.text(position));
            part.shapes.push(
                note(area.centre.moved(0.0, (BOX + NOTE) / 2.0 + 4.0), position.to_string()).into(),
            );
            parts.push(part.editing(
                area,
                format!("Reward of state {position}"),
                self.0.number(position),
            ));
        }
        (Size::new(columns.right(), TOP + BOX + 8.0 + NOTE), parts)
    }
}

/// The wins that each side has and needs, and something about each game, such as its venue.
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
