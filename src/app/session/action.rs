//! Everything that can happen to a session.

use dp::listing::Stage;
use dp::scene::{Theme, Zoom};
use dp::{Cell, EntryId, Side};

use super::{Field, Seek};
use crate::link::Stored;
use crate::listing::Language;
use crate::problems::common::drawing::Adjustment;
use crate::problems::game::End;
use crate::problems::game::challenge::Opponent;
use crate::problems::program::library::Entry;
use crate::problems::series::{Axes, Format};
use crate::read::ReadingChoice;
use crate::state::{Aside, By, Draw, Speed, Tab, View};
use crate::tasks::fill::{Ask, Response};
use crate::tasks::order::Order;
use crate::tasks::{self, Task};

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
    /// One of the tasks of Practice.
    OpenTask(Task),
    /// Fill the table view in these loops, or else in its own order.
    Try(Option<Order>),
    /// Something that only one of those tasks knows.
    Task(tasks::Action),
    /// A problem of the library, on its own tab.
    OpenProblem(Entry),
    /// The open problem as a program on the same inputs, in Your code.
    EditRecurrence,
    Type(Field, String),
    /// Change an input in the drawn problem.
    Adjust(Adjustment),
    /// The keys have paused, so the text may be judged.
    Settle,
    /// Text that was too long to be let into a field.
    Overflow(Field),
    /// Take another reading of a field's text.
    Choose(Field, ReadingChoice),
    /// Bring back the work that was lost last, with its input.
    Undo,
    /// Turn down the offer to do so.
    DismissUndo,
    /// One of [`LostWork::earlier_programs`](super::LostWork), offered or not.
    BringBack(usize),
    /// One of the open tab's examples, by its place in the list.
    Example(usize),
    /// Something new by chance. The number is fresh entropy, used unless the state has a seed.
    Draw(Draw, u64),
    Seek(Seek),
    /// Go to the step that made this write or call, and explain it.
    ShowEntry(EntryId),
    /// Take the smallest input on which the program fails what it is meant to solve.
    ShowSmallest,
    /// Go to its first wrong cell.
    ShowFirstWrong,
    Play(bool),
    /// The time for one step has passed while playing.
    Tick,
    /// Move the selection, as the arrow keys do.
    Select(Cell),
    /// Click a cell, or press Enter on it. On the selected cell it lets go.
    Pick(Cell),
    /// Let go of the selected cell, as Escape does.
    Deselect,
    /// Point at one of the explained cell's terms, or at none.
    Point(Option<usize>),
    /// Follow another line at this tied move, counted from 1.
    Detour(usize),
    /// Open or close the subtree of this call.
    Toggle(u64),
    /// A move in the challenge.
    Take(End),
    /// Show the challenge's table at this cell.
    Inspect(Cell),
    /// A game of the simulated match, decided by hand.
    Win(Side),
    Answer(Response),
    Hint,
    /// Start the exercise again.
    Retry,
    Set(Setting),
}

/// The choice of a menu, a switch or a row of buttons.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Setting {
    By(By),
    Speed(Speed),
    Theme(Option<Theme>),
    Presenting(bool),
    AsksFirst(bool),
    /// Whether Next reveals the recurrence card a line at a time.
    LineByLine(bool),
    ShowsGraph(bool),
    Zoom(Zoom),
    Aside(Option<Aside>),
    Language(Language),
    Stage(Stage),
    Memoised(bool),
    Format(Format),
    Axes(Axes),
    Runs(u32),
    Opponent(Opponent),
    Side(usize),
    ShowsTable(bool),
    Asks(Ask, bool),
    /// Meant to solve.
    Solves(Option<Entry>),
    /// Which of a run's tables to show, by its place among them.
    Table(usize),
}
