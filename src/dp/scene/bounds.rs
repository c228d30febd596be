//! What shapes cover, and where lines meet them.

use super::{Anchor, Point, Rect, Size, Text};

impl Text {
    /// About what the line covers, unless it is upright.
    pub fn bounds(&self) -> Rect {
        let width = self.content.chars().count() as f64 * self.size * Self::LETTER_WIDTH;
        let shift = match self.anchor {
            Anchor::Start => width / 2.0,
            Anchor::End => -width / 2.0,
            Anchor::Middle | Anchor::Upright => 0.0,
        };
        Rect { centre: self.at.moved(shift, 0.0), size: Size::new(width, self.size), radius: 0.0 }
    }
}

impl Rect {
    /// The whole of a picture.
    pub fn filling(size: Size) -> Self {
        Self { centre: Point::new(size.width / 2.0, size.height / 2.0), size, radius: 0.0 }
    }

    /// Larger by `margin` on every side.
    pub fn grown(&self, margin: f64) -> Self {
        let size = Size::new(self.size.width + 2.0 * margin, self.size.height + 2.0 * margin);
        Self { size, ..*self }
    }

    /// The least rectangle that holds both.
    pub fn joined(&self, other: &Self) -> Self {
        let ([a, .., b], [c, .., d]) = (self.corners(), other.corners());
        let first = Point::new(a.x.min(c.x), a.y.min(c.y));
        let last = Point::new(b.x.max(d.x), b.y.max(d.y));
        let size = Size::new(last.x - first.x, last.y - first.y);
        Self { centre: first.halfway_to(last), size, radius: 0.0 }
    }

    /// From the top left to the bottom right.
    pub fn corners(&self) -> [Point; 4] {
        let (corner, Size { width, height }) = (self.top_left(), self.size);
        [(0.0, 0.0), (width, 0.0), (0.0, height), (width, height)].map(|(x, y)| corner.moved(x, y))
    }

    pub fn contains(&self, point: Point) -> bool {
        self.overlaps(&Self { centre: point, size: Size::default(), radius: 0.0 })
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        2.0 * (self.centre.x - other.centre.x).abs() < self.size.width + other.size.width
            && 2.0 * (self.centre.y - other.centre.y).abs() < self.size.height + other.size.height
    }

    /// The share of the way from `from` to `to` at which that line enters, if it does.
    pub fn entry(&self, from: Point, to: Point) -> Option<f64> {
        let within = |start: f64, end: f64, middle: f64, length: f64| {
            let share = |side: f64| (middle + side * length - start) / (end - start);
            let (near, far) = (share(-0.5), share(0.5));
            (near.min(far), near.max(far))
        };
        let across = within(from.x, to.x, self.centre.x, self.size.width);
        let down = within(from.y, to.y, self.centre.y, self.size.height);
        let (enters, leaves) = (across.0.max(down.0).max(0.0), across.1.min(down.1).min(1.0));
        (enters < leaves).then_some(enters)
    }

    /// Where the line from its centre to `point` leaves it.
    pub(super) fn edge_towards(&self, point: Point) -> Point {
        point.towards(self.centre, self.grown(-1.0).entry(point, self.centre).unwrap_or(0.0))
    }
}
