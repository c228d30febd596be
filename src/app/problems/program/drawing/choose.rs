//! Things 1 to n, of which a cell chooses as many as its second argument.

use dp::Datum;
use dp::scene::{Point, Size};
use dp::text::counted;

use super::Depiction;
use super::look::{Columns, FONT, Look, rect};
use super::named::{Index, Named, Reach, Sequence};
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use super::things::MOST_THINGS;
use crate::problems::common::drawing::Part;

pub struct Choose(usize);

impl Choose {
    const REACH: Reach = Reach::Prefix(Index { parameter: 0, offset: -1 });

    pub fn new(named: &Named) -> Option<Self> {
        named.count(0).filter(|_| named.parameter_count() == 2).map(Self)
    }

    /// Each with the place of its choice in `route`. A base case takes as many as are still wanted.
    fn taken(&self, route: &Route) -> Vec<(usize, usize)> {
        let mut taken = Vec::new();
        for (place, choice) in route.choices.iter().enumerate() {
            let left = choice.sources.first().map_or(0, |(_, key)| key.leading::<2>()[1]);
            let wanted = usize::try_from(choice.key.leading::<2>()[1] - left).unwrap_or(0);
            taken.extend(
                choice.own(Self::REACH, self.0).into_iter().take(wanted).map(|it| (it, place)),
            );
        }
        taken
    }
}

impl Depiction for Choose {
    fn subject(&self) -> String {
        format!("A row of {}", counted(self.0, "thing"))
    }

    fn is_legible(&self) -> bool {
        self.0 <= MOST_THINGS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let mut looks = light.row(Self::REACH, self.0);
        for (position, place) in light.route.iter().flat_map(|route| self.taken(route)) {
            looks[position] = light.taken_by(&light.choices()[place]);
        }
        let columns = Columns::new(self.0, room.width, FONT, 46.0);
        let side = columns.side();
        let chip = |(position, look): (usize, Look)| {
            let area = rect(Point::new(columns.x(position), columns.pitch / 2.0), side, side);
            look.chip(area, &(position + 1).to_string())
        };
        (
            Size::new(columns.right(), columns.pitch),
            looks.into_iter().enumerate().map(chip).collect(),
        )
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let things = Sequence::of("things", (1..=self.0 as i64).map(Datum::Int).collect());
        let mut chosen: Vec<usize> = self.taken(route).into_iter().map(|(it, _)| it).collect();
        chosen.sort_unstable();
        Some(Outcome::Items { sequences: vec![things], chosen })
    }
}
