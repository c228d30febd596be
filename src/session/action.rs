//! Everything that can happen to a session.

use super::{Field, Seek, Stored};
use crate::dp::Cell;
use crate::lesson::{Aside, By, Speed, Tab, View};
use crate::listing::Language;
use crate::practice::{Answer, Kind};
use crate::problems::game::End;
use crate::problems::game::challenge::Opponent;
use crate::problems::game::read::Doubt;
use crate::problems::series::simulate::Winner;
use crate::problems::series::{Axes, Format};
use crate::scene::{Theme, Zoom};

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// A link from the address bar. A bad one changes nothing but the message.
    Open(String),
    /// A link from the page around an embed, which stays embedded as it was.
    Load(String),
    /// Progress that was kept for this student.
    Resume(Stored),
    /// One more slice of solving.
    Work,
    Tab(Tab),
    View(View),
    Type(Field, String),
    /// Text that was too long to be let into a field.
    Overflow(Field),
    /// Take the other reading of the numbers.
    Overrule(Doubt),
    /// Bring back the long row, or the practice progress, that a fresh start discarded.
    Undo,
    /// One of the open tab's examples, by its place in the list.
    Example(usize),
    /// Something new by chance. The number is fresh entropy, used unless the lesson has a seed.
    Draw(Draw, u64),
    Seek(Seek),
    Play(bool),
    /// The time for one step has passed while playing.
    Tick,
    /// Move the selection, as the arrow keys do.
    Select(Cell),
    /// Click a cell, or press Enter on it.
    Pick(Cell),
    /// Follow the other line at this tied move, counted from 1.
    Detour(usize),
    /// Open or close the subtree of this call.
    Toggle(u64),
    /// A move in the challenge.
    Take(End),
    /// Show the challenge's table at this cell.
    Inspect(Cell),
    /// A game of the simulated match, decided by hand.
    Win(Winner),
    Answer(Answer),
    Hint,
    /// Start the exercise again.
    Retry,
    Set(Setting),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Draw {
    Row,
    GreedyTrap,
    Exercise,
    /// New luck for the simulation.
    Seed,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    By(By),
    Speed(Speed),
    Theme(Option<Theme>),
    Presenting(bool),
    AsksFirst(bool),
    Zoom(Zoom),
    Aside(Option<Aside>),
    Language(Language),
    Memoised(bool),
    Format(Format),
    Axes(Axes),
    Runs(u32),
    Opponent(Opponent),
    Side(usize),
    ShowsTable(bool),
    Asks(Kind, bool),
}
