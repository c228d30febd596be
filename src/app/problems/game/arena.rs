//! Where the challenge's coins lie: in the row, or in a player's pile. Lengths are CSS pixels.

use dp::scene::{Point, Rect, Size, Text};

/// The least that a finger can hit, and the most that still looks like a coin.
const SMALLEST_COIN: f64 = 30.0;
const LARGEST_COIN: f64 = 220.0;

/// A coin's digits, as a share of its height.
const DIGITS: f64 = 0.44;

/// A coin's share of the distance between two.
const FILL: f64 = 0.88;

/// From top to bottom: whose turn it is, the row, and the two seats side by side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoinLayout {
    /// Higher than the room if the coins cannot otherwise be read.
    pub size: Size,
    /// The size of the words.
    pub font: f64,
    /// A coin in the row.
    pub coin: Size,
    /// A coin in a pile, as a share of that.
    pub pile_scale: f64,
    row: Shelf,
    pile: Shelf,
}

/// Places for coins, in centred lines.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Shelf {
    count: usize,
    across: usize,
    pitch: Size,
    height: f64,
}

impl Shelf {
    /// The largest coins, up to `largest` high, of which `count` fit `room`.
    fn new(count: usize, aspect: f64, room: Size, largest: f64) -> Self {
        let height = |across: usize| {
            let lines = count.div_ceil(across) as f64;
            (room.width / across as f64 / aspect).min(room.height / lines).min(largest / FILL)
        };
        let least = SMALLEST_COIN / FILL;
        let most_across = ((room.width / (least * aspect)) as usize).clamp(1, count);
        // A row reads best on one line, so it wraps only if it must.
        let across = count.div_ceil(count.div_ceil(most_across));
        let pitch = height(across).max(least);
        let lines = count.div_ceil(across) as f64;
        Self {
            count,
            across,
            pitch: Size::new(pitch * aspect, pitch),
            height: room.height.max(lines * pitch),
        }
    }

    /// Measured from the middle of the shelf.
    fn place(&self, index: usize) -> Point {
        let from_middle = |at: usize, count: usize| at as f64 - (count as f64 - 1.0) / 2.0;
        Point::new(
            from_middle(index % self.across, self.across) * self.pitch.width,
            from_middle(index / self.across, self.count.div_ceil(self.across)) * self.pitch.height,
        )
    }
}

impl CoinLayout {
    /// For `count` coins, of which there must be some, with at most `widest` characters each.
    pub fn new(count: usize, widest: usize, room: Size) -> Self {
        let font = (room.height / 22.0).min(room.width / 26.0).max(14.0).floor();
        let aspect = ((widest as f64 * Text::DIGIT_WIDTH + 0.8) * DIGITS).max(1.0);
        let spare = room.height - font * (Self::BANNER + Self::SEAT_HEAD + 3.0);
        let row_room = Size::new(room.width - font * 2.5, spare * 0.58);
        let row = Shelf::new(count, aspect, row_room, LARGEST_COIN.min(row_room.height * 0.78));
        let coin = Size::new(row.pitch.width * FILL, row.pitch.height * FILL);
        let pile_room = Size::new(room.width / 2.0 - font * 2.0, spare - row.height);
        let pile = Shelf::new(count.div_ceil(2), aspect, pile_room, coin.height * 0.8);
        let size = Size::new(room.width, room.height - spare + row.height + pile.height);
        Self { size, font, coin, pile_scale: pile.pitch.height / row.pitch.height, row, pile }
    }

    /// The heights, in fonts, of the line that says whose turn it is, and of a name with its total.
    pub const BANNER: f64 = 2.6;
    const SEAT_HEAD: f64 = 2.6;

    pub fn coin_font(&self) -> f64 {
        self.coin.height * DIGITS
    }

    /// What the row lies on.
    pub fn mat(&self) -> Rect {
        let size = Size::new(self.size.width - self.font * 1.5, self.row.height + self.font);
        let centre =
            Point::new(self.size.width / 2.0, self.font * Self::BANNER + size.height / 2.0);
        Rect { centre, size, radius: self.font }
    }

    /// A player's name, total and pile, with 0 for Player 1.
    pub fn seat(&self, player: usize) -> Rect {
        let width = (self.size.width - self.font * 2.25) / 2.0;
        let size = Size::new(width, self.font * (Self::SEAT_HEAD + 0.5) + self.pile.height);
        let x = self.font * 0.75 + width / 2.0 + player as f64 * (width + self.font * 0.75);
        let y = self.size.height - self.font * 0.75 - size.height / 2.0;
        Rect { centre: Point::new(x, y), size, radius: self.font }
    }

    pub fn in_row(&self, index: usize) -> Point {
        let place = self.row.place(index);
        self.mat().centre.moved(place.x, place.y)
    }

    /// Where the coin of a move goes. `made` moves came before it.
    pub fn in_pile(&self, made: usize) -> Point {
        let place = self.pile.place(made / 2);
        self.seat(made % 2)
            .centre
            .moved(place.x, place.y + self.font * (Self::SEAT_HEAD - 0.5) / 2.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holds(area: Rect, centre: Point, size: Size) -> bool {
        (centre.x - area.centre.x).abs() * 2.0 + size.width <= area.size.width
            && (centre.y - area.centre.y).abs() * 2.0 + size.height <= area.size.height
    }

    #[test]
    fn every_coin_lies_on_the_mat_and_then_in_its_players_seat() {
        for room in [Size::new(350.0, 280.0), Size::new(750.0, 540.0), Size::new(1_020.0, 980.0)] {
            for (count, widest) in (2..=40).flat_map(|count| [(count, 1), (count, 4), (count, 11)])
            {
                let arena = CoinLayout::new(count, widest, room);
                let CoinLayout { coin, pile_scale, .. } = arena;
                let piled = Size::new(coin.width * pile_scale, coin.height * pile_scale);
                assert!(arena.coin_font() * pile_scale >= 12.0);
                for index in 0..count {
                    assert!(holds(arena.mat(), arena.in_row(index), coin), "{arena:?}");
                    assert!(holds(arena.seat(index % 2), arena.in_pile(index), piled), "{arena:?}");
                }
            }
        }
    }
}
