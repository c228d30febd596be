//! What is on screen, as a pure function of the session. The page and the exporters both start here.

use std::rc::Rc;

use super::Session;
use crate::dp::calls::CallTree;
use crate::dp::{Cell, Derivation, Reveal, Schedule};
use crate::lesson::{Aside, By, Lesson, Tab, View};
use crate::practice::{Feedback, Quiz, Subject};
use crate::problems::game::{Line, SMALL_ROW, explain};
use crate::problems::series::{self, SMALL_MATCH};
use crate::scene::{Board, Filled, Focus, Size, Trail, tree};
use crate::text::{counted, grouped};

/// Beyond these, call numbers would not fit in 64 bits.
const MAX_TREE: [usize; 2] = [60, SMALL_MATCH];

/// Beyond these, an exercise is too long to do by hand or for SCORM to hold.
const MAX_PRACTICE: [usize; 2] = [12, 6];

#[derive(Clone)]
pub struct Screen {
    pub problem: Rc<dyn Subject>,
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
    /// The view cannot show this input. The text says what it needs.
    Unfit(String),
}

impl Screen {
    fn new(problem: Rc<dyn Subject>, board: Board, status: String, content: Content) -> Self {
        Self { problem, board, derivation: None, status, content }
    }

    /// The call tree, in the recursion view.
    pub fn tree(&self, toggled: &[u64], room: Size) -> Option<tree::Drawing> {
        let Content::Recursion { tree, made } = &self.content else { return None };
        let problem = &self.problem;
        let label = |cell: Cell| problem.short_name(cell);
        let value = |cell: Cell| problem.face(cell).label.clone();
        Some(tree::Request { tree, made: *made, toggled, label: &label, value: &value }.draw(room))
    }
}

/// What `view` needs that the lesson's input does not meet.
pub fn unmet_need(lesson: &Lesson, view: View) -> Option<String> {
    let tab = lesson.tab as usize;
    let (size, unit) = [(lesson.game.nums.len(), "number"), (lesson.series.setting.n, "win")][tab];
    let (what, least, most) = match view {
        View::Recursion => ("The call tree", 1, MAX_TREE[tab]),
        View::Challenge => ("The challenge", 2, SMALL_ROW),
        View::Practice => ("Practice", [2, 1][tab], MAX_PRACTICE[tab]),
        View::Table | View::Simulate => return None,
    };
    let needs = if size < least { format!("at least {least}") } else { format!("at most {most}") };
    let input = ["a row of", "a match to"][tab];
    (!(least..=most).contains(&size))
        .then(|| format!("{what} needs {input} {needs} {unit}s. This one has {}.", grouped(size)))
}

impl Session {
    /// `None` while the row is being solved.
    pub fn screen(&self) -> Option<Screen> {
        let (problem, view) = (self.problem()?, self.lesson.place().view);
        if let Some(need) = unmet_need(&self.lesson, view) {
            return Some(Screen::new(
                problem,
                Board::new(Filled::Step(0)),
                need.clone(),
                Content::Unfit(need),
            ));
        }
        match view {
            View::Table => Some(self.table(problem)),
            View::Recursion => Some(self.recursion(problem)),
            View::Challenge => self.challenge(problem),
            View::Simulate => Some(self.simulation(problem)),
            View::Practice => self.practice(problem),
        }
    }

    /// The calls that the recursion view steps through.
    pub(super) fn call_tree(&self) -> Option<CallTree> {
        let problem = self.problem()?;
        Some(CallTree::new(problem.schedule(), problem.goal(), self.lesson.place().is_memoised))
    }

    /// The open exercise, in the practice view.
    pub fn quiz(&self) -> Option<Quiz> {
        let place = self.lesson.place();
        let is_open =
            place.view == View::Practice && unmet_need(&self.lesson, View::Practice).is_none();
        Quiz::new(&*self.problem().filter(|_| is_open)?, &place.ask, &place.progress)
    }

    fn table(&self, problem: Rc<dyn Subject>) -> Screen {
        let (place, order) = (self.lesson.place(), problem.schedule());
        let is_full = place.step == order.cell_count();
        let game = self.game().filter(|_| self.lesson.tab == Tab::Game && is_full);
        let moves = game.map_or(0, |_| self.lesson.game.moves);
        let asked = match game {
            _ if !place.is_asking => None,
            Some(game) => game.line.moves.get(moves).map(|next| next.choice.cell),
            None if is_full => None,
            None if place.by == By::Cell => Some(order.cell_at(place.step)),
            None => order.filled_last(order.stage_start(order.full_stages(place.step) + 1)),
        };
        let played = game
            .and_then(|game| game.line.moves.get(moves.wrapping_sub(1)))
            .filter(|_| asked.or(place.cell).is_none());
        let explained =
            asked.or(place.cell).or(order.filled_last(place.step)).filter(|_| played.is_none());
        let mut derivation = explained.map(|cell| {
            problem.derive(cell).showing(if asked.is_some() {
                Reveal::Numbers
            } else {
                reveal(order, cell, place.step)
            })
        });

        if let Some(derivation) = derivation.as_mut().filter(|_| asked.is_some() && is_full) {
            // The cell's value is in plain sight by now, so what is asked is the move.
            derivation.value = problem.derive(derivation.cell).value;
            derivation.spoken = format!(
                "Move {}: which end should Player {} take?",
                grouped(moves + 1),
                moves % 2 + 1
            );
            derivation.meaning = format!("*{}*", derivation.spoken).into();
        }

        let mut board = Board::new(Filled::Step(place.step));
        board.focus = derivation
            .as_ref()
            .map(Focus::from)
            .or(played.map(|played| Focus::without_arrows(played.choice.cell)));
        board.is_question =
            derivation.as_ref().is_some_and(|derivation| derivation.value.is_none());
        board.trail = game.filter(|_| moves > 0).map(|game| game.line.trail(moves));
        board.fade_overwritten = place.aside == Some(Aside::OneRow);
        if place.by == By::Stage && place.cell.is_none() && moves == 0 {
            board.lit_stage =
                explained.and_then(|cell| order.place(cell)).map(|(diagonal, _)| diagonal);
        }

        let mut status = match (&derivation, game.zip(played)) {
            (Some(derivation), _) => derivation.spoken.clone(),
            (None, Some((game, played))) => {
                explain::best_move(game.solution.nums(), moves - 1, played).plain()
            }
            (None, None) => "The table is empty.".into(),
        };
        if let Some(diagonal) = board.lit_stage.filter(|_| asked.is_none()) {
            status = format!(
                "Diagonal {} of {}: {status}",
                grouped(diagonal + 1),
                grouped(order.stages())
            );
        }
        if let Some(game) = game.filter(|game| {
            asked.or(place.cell).is_none() && [0, game.line.moves.len()].contains(&moves)
        }) {
            status = format!("{}; {}.", status.trim_end_matches('.'), explain::verdict(&game.line));
        }
        Screen { derivation, ..Screen::new(problem, board, status, Content::Table) }
    }

    fn recursion(&self, problem: Rc<dyn Subject>) -> Screen {
        let place = self.lesson.place();
        let tree = CallTree::new(problem.schedule(), problem.goal(), place.is_memoised);
        let call = tree.find(place.later_calls);
        let made = call.number + 1;
        let returned = tree
            .distinct_calls()
            .filter(|first| first.number + first.size <= made)
            .map(|first| first.cell);
        let board = Board {
            focus: Some(Focus::without_arrows(call.cell)),
            ..Board::new(Filled::Cells(returned.collect()))
        };
        let value = || problem.face(call.cell).label.clone();
        let event = match tree.children(call) {
            None if call.is_repeat && place.is_memoised => {
                format!("is in the table already, so it returns {} at once", value())
            }
            None if call.is_repeat => {
                format!("is a base case, met before, and returns {} again", value())
            }
            None => format!("is a base case and returns {}", value()),
            Some(_) if call.is_repeat => {
                format!(
                    "was solved before, but is solved again with {}",
                    counted(call.size, "call")
                )
            }
            Some([first, second]) => {
                format!(
                    "is new, and calls {} and then {}",
                    problem.name(first.cell),
                    problem.name(second.cell)
                )
            }
        };
        let status = format!("Call {}: {} {event}.", grouped(made), problem.name(call.cell));
        Screen::new(problem, board, status, Content::Recursion { tree: Rc::new(tree), made })
    }

    fn challenge(&self, problem: Rc<dyn Subject>) -> Option<Screen> {
        let (challenge, place) = (&self.lesson.game.challenge, self.lesson.place());
        let line = challenge.line(&self.game()?.solution);
        let derivation =
            place.cell.filter(|_| challenge.shows_table).map(|cell| problem.derive(cell));
        let mut board = Board::new(Filled::Step(if challenge.shows_table {
            problem.schedule().cell_count()
        } else {
            0
        }));
        board.focus = derivation
            .as_ref()
            .map(Focus::from)
            .or(line.pending.map(|choice| Focus::without_arrows(choice.cell)));
        board.trail = Some(line.trail(line.moves.len()));
        let status = derivation
            .as_ref()
            .map_or_else(|| challenge.spoken(&line), |derivation| derivation.spoken.clone());
        Some(Screen { derivation, ..Screen::new(problem, board, status, Content::Challenge(line)) })
    }

    fn simulation(&self, problem: Rc<dyn Subject>) -> Screen {
        let lesson = &self.lesson.series;
        let scores: Rc<[Cell]> = lesson.setting.walk(&lesson.games).into();
        let now = scores[scores.len() - 1];
        let mut board = Board::new(Filled::Step(problem.schedule().cell_count()));
        board.focus = Some(Focus::without_arrows(now));
        board.trail = Some(Trail { cells: scores.clone(), moves: scores.len() - 1 });
        let status = series::explain::standing(&self.series, now);
        Screen::new(problem, board, status, Content::Simulate(scores))
    }

    fn practice(&self, problem: Rc<dyn Subject>) -> Option<Screen> {
        let (quiz, progress) = (self.quiz()?, &self.lesson.place().progress);
        let board = quiz.board(&*problem, progress, self.picked);
        let next = quiz
            .question
            .map_or_else(|| quiz.summary(progress), |question| question.prompt(&*problem));
        let status = match &self.feedback {
            Some(feedback @ (Feedback::Right(_) | Feedback::Shown(_))) => {
                format!("{} {next}", feedback.message())
            }
            Some(Feedback::Wrong(mistake)) => mistake.diagnosis().into(),
            _ => next,
        };
        Some(Screen::new(problem, board, status, Content::Practice(quiz)))
    }
}

/// A cell that is not filled yet shows its formula, with numbers only once both its sources are filled.
fn reveal(order: &dyn Schedule, cell: Cell, step: usize) -> Reveal {
    if order.is_filled(cell, step) {
        Reveal::Everything
    } else if order.sources(cell).into_iter().flatten().all(|source| order.is_filled(source, step))
    {
        Reveal::Numbers
    } else {
        Reveal::Symbols
    }
}
