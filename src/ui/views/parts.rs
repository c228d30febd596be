//! Lays out each view, and hands each of its parts the values that it draws.

use app::problems::game::Line;
use app::problems::series::simulate::walk_chart;
use app::session::{Action, Content, Field, Screen, Session};
use app::state::{Aside, GameTab, Tab, TabState, View};
use app::tasks::Task;
use app::tasks::check::Verdict;
use dp::Cell;
use dp::calls::CallTree;
use dp::scene::{Role, Theme, Zoom};
use dp::text::{counted, length};
use yew::prelude::*;

use super::program::LastRun;
use super::tasks::{check, order, write};
use super::your_code::history;
use super::{
    arena, aside, challenge, code, derivation, game, opening, plan, practice, recursion, series,
    simulate, sum,
};
use crate::ui::drawing::figure;
use crate::ui::widgets::{keyed, paragraph};
use crate::ui::{Same, board, dispatch, drawn, inputs};

/// A picture, and the blocks of the panel beside it.
type Parts = (Html, Vec<Html>);

/// While the table is being solved, or if a program gave none.
pub fn without_screen(session: &Session) -> Parts {
    let Some(done) = session.solving().map(length) else {
        return (waiting("There is no table.", None), vec![last_run(session).without_table()]);
    };
    let filling = match session.state.setup().schedule() {
        Some(schedule) => format!("Filling {}", counted(schedule.cell_count(), "cell")),
        None => format!("{} so far", counted(session.cells_so_far().unwrap_or(0), "cell")),
    };
    let picture =
        html! { <div class="waiting"><progress aria-label="Solving" value={done} /></div> };
    let panel = vec![
        html! { <h2>{ "Solving…" }</h2> },
        html! { <p class="quiet">{ format!("{filling}. You can keep typing.") }</p> },
    ];
    (picture, panel)
}

/// What stands in for a picture.
fn waiting(reason: &str, offer: Option<Html>) -> Html {
    html! { <div class="waiting"><p>{ reason }</p>{ offer }</div> }
}

fn last_run(session: &Session) -> LastRun<'_> {
    let is_behind = session.is_table_behind();
    let is_answer_withheld = session.state.tab == Tab::Code && session.withheld().answer;
    let is_refused = |field| session.fields.is_refused(field);
    let has_refusal =
        session.unfinished_field().is_none() && session.state.fields().into_iter().any(is_refused);
    let (solved, printed) = (session.program(), session.printed());
    LastRun { solved, printed, is_behind, has_refusal, is_answer_withheld }
}

/// A session that has a screen.
#[derive(Clone, Copy)]
pub struct Showing<'a> {
    pub session: &'a Session,
    pub screen: &'a Screen,
    pub theme: Theme,
}

impl<'a> Showing<'a> {
    fn place(self) -> &'a TabState {
        self.session.state.place()
    }

    fn is_locked(self) -> bool {
        self.session.state.frame.is_locked
    }

    pub fn introduction(self) -> Option<Html> {
        let Self { session, screen, .. } = self;
        let prompt = session.start_prompt(screen.problem.schedule())?;
        let is_passed = session.has_picked && self.place().cell.is_some();
        let opening = screen.problem.opening();
        Some(opening::introduction(opening, &prompt, is_passed, &session.state.frame))
    }

    /// The recurrence card. The games are played without it, and code on screen stands in for it.
    pub fn card(self) -> Option<Html> {
        let (session, withheld) = (self.session, self.session.withheld());
        let is_game = matches!(self.place().view, View::Challenge | View::Simulate);
        let is_in_code = session.state.shows_editor() && session.revealed_lines().is_none();
        if is_game || is_in_code || withheld.whole_card {
            return None;
        }
        // Not the screen's problem, which a task may wrap anew for each screen.
        let problem = Same(session.problem()?);
        Some(html! {
            <plan::Card
                {problem}
                {withheld}
                sample_reads={session.sample_reads()}
                lines={session.revealed_lines().unwrap_or(usize::MAX)}
                is_presenting={session.state.frame.is_presenting}
                chosen={self.screen.derivation.as_ref().and_then(plan::chosen_role).unwrap_or(Role::First)}
                split={self.screen.derivation.as_ref().and_then(plan::split_roles).unwrap_or([Role::First, Role::Second])}
            />
        })
    }

    pub fn parts(self) -> Parts {
        let Self { session, screen, .. } = self;
        match &screen.content {
            Content::Table => self.table_view(),
            Content::Recursion { tree, made } => self.recursion(tree, *made),
            Content::Challenge(line) => self.challenge(line),
            Content::Simulate(scores) => self.simulation(scores),
            Content::Practice(quiz) => {
                let (place, feedback) = (self.place(), session.feedback.as_ref());
                let panel = practice::panel(screen, quiz, place, feedback, self.is_locked());
                (self.table_with_legend(), panel)
            }
            Content::Task(Task::Write) => self.writing(),
            Content::Task(Task::Order) => self.ordering(),
            Content::Task(Task::Check) => self.checking(),
            Content::Task(Task::Fill) => Parts::default(),
            Content::Trial => self.trial(),
            Content::Unfit(need) => self.unfit(need),
        }
    }

    /// Unless `is_interactive`, its cells cannot be selected.
    fn table(self, is_interactive: bool) -> Html {
        let place = is_interactive.then(|| self.place());
        let is_presenting = self.session.state.frame.is_presenting;
        board::table(self.screen, place, is_presenting, self.session.may_adjust(), self.theme)
    }

    fn table_with_legend(self) -> Html {
        let (problem, table) = (&self.screen.problem, self.table(true));
        // Numbers that can be read say all that their colours do.
        let is_mapped =
            !problem.style().is_small || matches!(self.place().zoom, Some(Zoom::Map(_)));
        let table = board::with_legend(table, is_mapped.then(|| problem.labels().legend));
        drawn::beside(self.session, self.screen, self.theme, table)
    }

    fn table_alone(self, is_interactive: bool) -> Html {
        html! { <div class="board">{ self.table(is_interactive) }</div> }
    }

    fn table_view(self) -> Parts {
        let Self { session, screen, theme } = self;
        let (place, is_next_taken) = (self.place(), session.is_next_taken);
        let step =
            derivation::step(screen, &session.state, session.pointed, history(session, screen));
        let blocks = match session.state.tab {
            Tab::Game => match session.game() {
                Some(game) if session.state.game.is_full() => {
                    game::panel(game, screen, place.moves, step, is_next_taken)
                }
                _ => vec![step],
            },
            Tab::Series => vec![step, self.match_answer()],
            Tab::Program | Tab::Code => last_run(session).panel(screen, place, step, is_next_taken),
        };
        let picture = html! {
            <div class="board">{ self.table_with_legend() }{ board::slots(screen, theme) }</div>
        };
        // In a block of their own, so that the aside stays put as they come and go.
        let explanation = html! { <div class="stack">{ for keyed(blocks) }</div> };
        (picture, vec![explanation, self.go_deeper()])
    }

    /// Nothing until the fill reaches the chosen score.
    fn match_answer(self) -> Html {
        let Self { session, screen: Screen { problem, board, .. }, theme } = self;
        if !board.filled.contains(problem.schedule(), problem.goal()) {
            return Html::default();
        }
        let field = (!self.is_locked()).then(|| inputs::field(session, Field::Stake));
        let has_chart = self.place().aside.is_none();
        series::answer(&session.series, session.state.series.stake, field, has_chart, theme)
    }

    fn go_deeper(self) -> Html {
        // Loops have no other stages to show.
        if self.session.code().is_none() {
            return Html::default();
        }
        let (offer, frame) = (self.session.state.tab.offer(), &self.session.state.frame);
        let is_table = self.place().view == View::Table;
        let asides = self.session.asides();
        let open = self.place().aside.filter(|aside| asides.contains(aside));
        let open = open.map(|aside| (aside, self.aside(aside).unwrap_or_default()));
        // Homework shows only what the stop's own link opens.
        if self.session.secrets.is_homework {
            let alone = |(_, content)| html! { <div class="stack aside">{ content }</div> };
            return open.map(alone).unwrap_or_default();
        }
        let may_leave = match self.session.state.tab {
            // An embed without tabs would have no way back from a variant.
            Tab::Game | Tab::Series => is_table && frame.offers_tabs(),
            Tab::Program => true,
            Tab::Code => false,
        };
        let variants = (may_leave && !frame.is_locked).then_some(offer.variants);
        aside::go_deeper(asides, open, variants)
    }

    fn aside(self, aside: Aside) -> Option<Html> {
        let (Self { session, screen, .. }, place) = (self, self.place());
        Some(match aside {
            Aside::OneRow => aside::one_row_story(screen, place.step)?,
            Aside::Code => code::code(&*session.code()?, screen, place),
            Aside::Sum => {
                let is_asking = session.state.frame.asks_first || place.is_asking;
                sum::sum(&session.series, screen, is_asking)
            }
        })
    }

    fn recursion(self, tree: &CallTree, made: u64) -> Parts {
        let Self { screen, theme, .. } = self;
        let step = html! {
            <>
                <p class="story">{ &screen.status }</p>
                if tree.is_memoised {
                    <div class="memo">{ self.table(false) }</div>
                }
            </>
        };
        let mut panel = self.call_counts(step);
        panel.extend([self.go_deeper(), recursion::growth(&screen.problem, theme)]);
        (recursion::picture(screen, self.place(), made, theme), panel)
    }

    /// `step` stands under the numbers.
    fn call_counts(self, step: Html) -> Vec<Html> {
        let may_change = !self.is_locked() && !self.session.state.fields().is_empty();
        let is_memoised = self.place().is_memoised;
        recursion::counts(&self.screen.problem, is_memoised, may_change, step)
    }

    fn challenge(self, line: &Line) -> Parts {
        let Self { session, screen, .. } = self;
        let Some(game) = session.game() else { return Parts::default() };
        let GameTab { nums, challenge, .. } = &session.state.game;
        let picture = if challenge.shows_table {
            self.table_with_legend()
        } else {
            arena::arena(nums, challenge, line)
        };
        let (inspected, shows_hint) = (screen.derivation.as_ref(), session.shows_hint);
        let panel = challenge::panel(
            challenge,
            line,
            &game.solution,
            inspected,
            shows_hint,
            self.is_locked(),
        );
        (picture, vec![panel])
    }

    fn simulation(self, scores: &[Cell]) -> Parts {
        let Self { session, screen, theme } = self;
        let (tab, solution) = (&session.state.series, &session.series.chances);
        let panel = vec![
            html! { <h2>{ screen.status.trim_end_matches('.') }</h2> },
            simulate::next_game(tab, solution, scores, session.is_next_taken),
            figure(&walk_chart(solution, scores, tab.setting.longest()), theme),
            simulate::many_matches(tab, solution, self.place().seed_or_default(), theme),
        ];
        (self.table_with_legend(), panel)
    }

    fn writing(self) -> Parts {
        let Some(checking) = self.session.writing() else {
            let need = "This task needs a program that runs. Mend it in the table view.";
            return (waiting(need, None), Vec::new());
        };
        let (draft, verdict) = (&self.place().drafts.write, self.session.verdict());
        let desk = write::desk(checking, draft, verdict, self.is_locked());
        (desk, write::panel(checking, draft))
    }

    fn ordering(self) -> Parts {
        let (problem, draft) = (&*self.screen.problem, &self.place().drafts.order);
        let verdict = self.session.filling().and_then(|filling| filling.verdict(problem));
        (self.table_alone(false), order::panel(problem, draft, verdict))
    }

    fn checking(self) -> Parts {
        let (problem, draft) = (self.session.problem(), &self.place().drafts.check);
        let outcome = self.session.checked_table().map(|checked| &checked.outcome);
        let can_zoom = matches!(outcome, Some(Ok(Verdict { taken: Some(_), .. })));
        let panel = check::panel(problem.as_deref(), draft, outcome);
        (self.table_alone(can_zoom), panel)
    }

    /// The table view, while a lecturer tries loops of their own.
    fn trial(self) -> Parts {
        let Some(filling) = self.session.filling() else { return Parts::default() };
        let verdict = filling.verdict(&*self.screen.problem);
        let panel = order::trial_panel(self.screen, &filling.fill.order, verdict);
        (self.table_alone(false), panel)
    }

    fn unfit(self, need: &str) -> Parts {
        let (state, view, problem) = (&self.session.state, self.place().view, &self.screen.problem);
        // On the other tabs, only the tree is ever too large.
        let are_calls_known =
            !state.tab.has_program() || state.setup().unmet_need(View::Recursion).is_none();
        let offer = (are_calls_known && !self.is_locked() && state.tab != Tab::Code)
            .then(|| dispatch::button("Use a small example", "primary", Action::Example(0)));
        let panel = if view == View::Recursion && are_calls_known {
            [self.call_counts(Html::default()), vec![recursion::growth(problem, self.theme)]]
                .concat()
        } else {
            vec![html! { <h2>{ view.title() }</h2> }, paragraph("quiet", &problem.rules())]
        };
        (waiting(need, offer), panel)
    }
}
