//! Jobs as bars on a time line.

use dp::scene::{Anchor, Paint, Point, Rect, Role, Shape, Size, Stroke};
use dp::text::{counted, signed};

use super::Depiction;
use super::look::{FONT, Look, NOTE, SMALL_FONT, note, rect, scenery, width};
use super::named::Named;
use super::outcome::Outcome;
use super::route::Route;
use super::spotlight::Spotlight;
use super::things::Things;
use crate::problems::common::drawing::{Grip, Handle, Part};

const MOST_JOBS: usize = 14;

/// Where the time line starts, after the jobs' names.
const LEFT: f64 = 56.0;

pub struct Timeline {
    /// Starts, ends and values.
    jobs: Things,
    starts: Vec<f64>,
    ends: Vec<f64>,
}

impl Timeline {
    pub fn new(named: &Named) -> Option<Self> {
        let sequences = named.sequences(0)?;
        let [starts, ends, _] = &sequences[..] else { return None };
        let (starts, ends) = (starts.magnitudes()?, ends.magnitudes()?);
        Some(Self { starts, ends, jobs: Things::of(named, sequences) })
    }

    /// The first and last time on the axis, and the distance between two of its numbers.
    fn axis(&self, room: f64) -> [f64; 3] {
        let times = || self.starts.iter().chain(&self.ends).copied();
        let last = times().reduce(f64::max).unwrap_or(0.0);
        let first = times().reduce(f64::min).unwrap_or(0.0);
        let first = if first <= last / 2.0 { first.min(0.0) } else { first };
        let most_ticks = room / (width(&signed(last.ceil()), SMALL_FONT) + 14.0);
        let strides = (0..19).flat_map(|power| [1.0, 2.0, 5.0].map(|it| it * 10_f64.powi(power)));
        let mut strides = strides.filter(|stride| (last - first) / stride + 1.0 <= most_ticks);
        let stride = strides.next().unwrap_or((last - first).max(1.0));
        [(first / stride).floor() * stride, ((last / stride).floor() + 1.0) * stride, stride]
    }

    /// The job as a whole, and then its two ends.
    fn handles(&self, job: usize, bar: Rect, unit: f64) -> Option<[Handle; 3]> {
        let [start, end, value] = [0, 1, 2].map(|it| self.jobs.sequences[it].number(job));
        let (start, end) = (start?, end?);
        let name = format!("job {}", self.jobs.reach.numbering(job).unwrap_or(job as i64 + 1));
        let (grip, unit) = (Grip::Slider, Some(Point::new(unit, 0.0)));
        let tip = |side: f64, word: &str, number| {
            let area =
                rect(bar.centre.moved(side * bar.size.width / 2.0, 0.0), 14.0, bar.size.height);
            Handle { grip, unit, ..Handle::number(area, format!("{word} of {name}"), number) }
        };
        let moved = vec![start.clone(), end.clone()];
        let whole = Handle {
            area: bar,
            name: format!("Time of {name}"),
            grip,
            moved,
            typed: Vec::from_iter(value),
            unit,
        };
        Some([whole, tip(-1.0, "Start", start), tip(1.0, "End", end)])
    }
}

impl Depiction for Timeline {
    fn subject(&self) -> String {
        format!("A time line of {}", counted(self.jobs.count(), "job"))
    }

    fn is_legible(&self) -> bool {
        self.jobs.count() <= MOST_JOBS
    }

    fn draw(&self, light: &Spotlight, room: Size) -> (Size, Vec<Part>) {
        let (count, looks) = (self.jobs.count(), self.jobs.looks(light));
        let length = (room.width - LEFT - 20.0).max(120.0);
        let [first, last, stride] = self.axis(length);
        let unit = length / (last - first).max(1.0);
        let x = |time: f64| LEFT + (time - first) * unit;
        let pitch = ((room.height - NOTE) / count.max(1) as f64).clamp(FONT + 4.0, 38.0);
        let bottom = count as f64 * pitch;

        let mut axis = Vec::new();
        for tick in 0..=((last - first) / stride).round() as usize {
            let time = first + tick as f64 * stride;
            let foot = Point::new(x(time), bottom);
            axis.push(Shape::segment(
                Point::new(foot.x, 0.0),
                foot,
                Stroke::solid(Role::Faint, 0.5),
            ));
            axis.push(note(foot.moved(0.0, NOTE / 2.0), signed(time)).into());
        }
        let mut parts = vec![scenery(axis)];
        let band = |job: usize, y: f64, height: f64| {
            let (from, to) = (x(self.starts[job]), x(self.ends[job]));
            rect(Point::new(from.midpoint(to), y), to - from, height)
        };
        // The time that the job at hand takes up shows which others it rules out.
        if let Some(job) = looks.iter().position(|it| matches!(it, Look::Loud(_)))
            && light.loud_choice().is_some()
        {
            let fill = Some(Paint::Tint(light.role));
            parts.push(scenery([Shape::Box {
                rect: band(job, bottom / 2.0, bottom),
                fill,
                stroke: None,
            }]));
        }
        let worth = |job| format!("worth {}", self.jobs.sequences[2].text(job));
        let has_room =
            (0..count).all(|job| width(&worth(job), FONT) < band(job, 0.0, 0.0).size.width);
        for (job, look) in looks.into_iter().enumerate() {
            let bar = band(job, (job as f64 + 0.5) * pitch, pitch * 0.84);
            let value = self.jobs.sequences[2].text(job);

            let mut part = look.chip(bar, &if has_room { worth(job) } else { value.clone() });
            let number = self.jobs.numbering(job);
            let name = note(Point::new(LEFT - 10.0, bar.centre.y), format!("job {number}"));
            part.shapes.push(name.anchored(Anchor::End).into());
            if width(&value, SMALL_FONT) > bar.size.width {
                let after = bar.centre.moved(bar.size.width / 2.0 + 3.0, 0.0);
                part.shapes
                    .push(look.text(after, value, SMALL_FONT).anchored(Anchor::Start).into());
            }
            parts.push(part);
            let handles = self.handles(job, bar, unit).into_iter().flatten();
            parts.extend(handles.map(|handle| Part { handle: Some(handle), ..Part::default() }));
        }
        (Size::new(LEFT + length + 20.0, bottom + NOTE), parts)
    }

    fn outcome(&self, route: &Route) -> Option<Outcome> {
        let sequences = self.jobs.sequences.clone();
        Some(Outcome::Timeline { chosen: route.chosen(&sequences), sequences })
    }
}
