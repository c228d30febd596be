//! What is on screen, as a pure function of the session. The page and the exporters both start here.

mod code;
mod recursion;
mod source;
mod start;
mod table;

use std::rc::Rc;

use dp::calls::CallTree;
use dp::scene::{Board, Filled, Focus, Held, Trail};
use dp::{Cell, Derivation, Trace};

pub use source::{LineRun, PastWrite};

use super::Session;
use crate::problems::common::Problem;
use crate::problems::game::Line;
use crate::problems::series;
use crate::state::View;
use crate::tasks::Task;
use crate::tasks::fill::{Feedback, Quiz, QuizProgress};

#[derive(Clone)]
pub struct Screen {
    pub problem: Rc<dyn Problem>,
    pub board: Board,
    /// The cell that is explained.
    pub derivation: Option<Derivation>,
    /// This step in one spoken sentence.
    pub status: String,
    pub content: Content,
}

/// What each view adds.
#[derive(Clone)]
pub enum Content {
    Table,
    Recursion {
        tree: Rc<CallTree>,
        made: u64,
    },
    Challenge(Line),
    /// The scores of the simulated match so far.
    Simulate(Rc<[Cell]>),
    Practice(Quiz),
    /// Any other task of Practice.
    Task(Task),
    /// The table view, filled in loops that the reader chose.
    Trial,
    /// The view cannot show this input. The text says what it needs.
    Unfit(String),
}

impl Screen {
    pub(super) fn new(
        problem: Rc<dyn Problem>,
        board: Board,
        status: String,
        content: Content,
    ) -> Self {
        Self { problem, board, derivation: None, status, content }
    }

    pub(super) fn unfit(problem: Rc<dyn Problem>, need: String) -> Self {
        Self::new(problem, Board::new(Filled::Step(0)), need.clone(), Content::Unfit(need))
    }

    /// The open question of `quiz`, after the reply to the last answer.
    pub fn practice(
        problem: Rc<dyn Problem>,
        quiz: Quiz,
        progress: &QuizProgress,
        picked: &[Cell],
        feedback: Option<&Feedback>,
    ) -> Self {
        let board = quiz.board(&*problem, progress, picked);
        let next = match quiz.question {
            Some(question) => question.prompt(&*problem),
            None => quiz.summary(progress),
        };
        let status = match feedback {
            Some(reply @ (Feedback::Right(_) | Feedback::Shown(_))) => {
                format!("{} {next}", reply.message())
            }
            Some(reply @ Feedback::Wrong(_)) => reply.message(),
            Some(Feedback::Unreadable(_)) | None => next,
        };
        Self::new(problem, board, status, Content::Practice(quiz))
    }
}

impl Session {
    /// `None` while the row is being solved, or if homework has closed the screen.
    pub fn screen(&self) -> Option<Screen> {
        if self.closed_by().is_some() {
            return None;
        }
        Some(self.whole_screen()?.keeping(self.secrets))
    }

    fn whole_screen(&self) -> Option<Screen> {
        let (problem, place) = (self.problem()?, self.state.place());
        if let Some(need) = self.state.unmet_need(place.view) {
            return Some(Screen::unfit(problem, need));
        }
        if let Some(task) = place.drafted_task() {
            return Some(self.task_screen(task, problem));
        }
        if let Some(filling) = self.filling() {
            return Some(filling.screen(problem, Content::Trial));
        }
        Some(match place.view {
            View::Table => {
                let mut screen = Screen::table(problem, place, self.trail());
                if let Some(solved) = self.program()
                    && self.state.has_only_table()
                    && self.explained_step() > place.step
                {
                    screen = screen.asking_of(&*solved.at(self.explained_step(), place));
                }
                let is_over = place.step == screen.problem.schedule().cell_count()
                    && place.moves == self.state.setup().move_count();
                if self.state.tab.has_program() && is_over && place.cell.is_none() {
                    screen.board.answer = Some(screen.problem.goal());
                }
                screen = screen.pointing_at(self.pointed);
                screen.board.held = self.held(&screen);
                if self.is_table_behind() {
                    screen.status = "This is still the last table.".into();
                }
                screen
            }
            View::Recursion => Screen::recursion(problem, place),
            View::Challenge => self.challenge(problem)?,
            View::Simulate => self.simulation(problem),
            View::Practice => {
                let (picked, feedback) = (self.picked.as_slice(), self.feedback.as_ref());
                Screen::practice(problem, self.quiz()?, &place.drafts.fill, picked, feedback)
            }
        })
    }

    /// The drawing keeps a solution back from a class that is about to be asked for it.
    fn held(&self, screen: &Screen) -> Held {
        let (place, schedule) = (self.state.place(), screen.problem.schedule());
        let is_move_due =
            place.step == schedule.cell_count() && place.moves < self.state.setup().move_count();
        let is_asked = place.is_asking
            || self.secrets.is_asking
            || (self.state.frame.asks_first && is_move_due && !screen.board.is_traceback);
        match self.pointed {
            _ if is_asked || self.secrets.recurrence.is_some() || place.is_opening(schedule) => {
                Held::Hidden
            }
            Some(term) if screen.derivation.is_some() => Held::Option(term),
            _ => Held::Best,
        }
    }

    /// The calls that the recursion view steps through.
    pub(super) fn call_tree(&self) -> Option<CallTree> {
        CallTree::new(&*self.problem()?, self.state.place().is_memoised)
    }

    /// The open exercise, in the practice view.
    pub fn quiz(&self) -> Option<Quiz> {
        let place = self.state.place();
        let is_open = place.view == View::Practice && place.task == Task::Fill;
        if !is_open || self.state.unmet_need(View::Practice).is_some() {
            return None;
        }
        Quiz::new(&*self.problem()?, &place.ask, &place.drafts.fill)
    }

    fn challenge(&self, problem: Rc<dyn Problem>) -> Option<Screen> {
        let challenge = &self.state.game.challenge;
        let line = challenge.line(&self.game()?.solution);
        let mut board = Board::new(Filled::Step(0));
        let mut derivation = None;
        if challenge.shows_table {
            board.filled = Filled::Step(problem.schedule().cell_count());
            derivation = self.state.place().cell.map(|cell| problem.derive(cell));
        }
        board.trail = Some(line.trail(line.moves.len()));
        let status;
        if let Some(derivation) = &derivation {
            board.focus = Some(Focus::of(derivation, None));
            status = derivation.spoken.clone();
        } else {
            board.focus = line.pending.map(|choice| Focus::without_arrows(choice.cell));
            status = challenge.spoken(&line);
        }
        Some(Screen { derivation, ..Screen::new(problem, board, status, Content::Challenge(line)) })
    }

    fn simulation(&self, problem: Rc<dyn Problem>) -> Screen {
        let state = &self.state.series;
        let scores: Rc<[Cell]> = state.setting.walk(&state.games).into();
        let games = scores.len() - 1;
        let mut board = Board::new(Filled::Step(problem.schedule().cell_count()));
        board.focus = Some(Focus::without_arrows(scores[games]));
        board.trail = Some(Trail { trace: Trace::chain(&scores).into(), moves: games });
        let status = series::explain::standing(&self.series, scores[games]);
        Screen::new(problem, board, status, Content::Simulate(scores))
    }
}
