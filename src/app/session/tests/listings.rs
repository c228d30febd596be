//! The listings of the first two tabs, pasted into Your code, give their tab's table.

use std::collections::BTreeMap;

use dp::listing::{Stage, source};
use itertools::iproduct;

use super::paste;
use crate::listing::{Language, ProblemCode, Written};
use crate::problems::{game, series};
use crate::session::{Action, Field, Seek, Session};
use crate::testing::{finish, open, screen};

/// A tab's programs, a link to it, ways to write that input, and inputs that are wrong.
const TABS: [(Written, &str, &[&str], &[&str]); 2] = [
    (
        game::PROGRAMS,
        "#/game?nums=3,-9,1,2,7",
        &["3, -9, 1, 2, 7", "int a[] = {3; −9; 1; 2; 7};\n", "5\r\n3 -9 1 2 7\r\n"],
        &["1, x, 2", "[]"],
    ),
    (
        series::PROGRAMS,
        "#/series?n=3&p=3/5",
        &["3 3/5 0-0", "first to 3, 60 %, (0, 0)\n", "Best of 5\n0,6\n0–0"],
        &["3 0.6", "3 60 0-0", "3 0.6 -1 2"],
    ),
];

fn pasted(code: &str, stdin: &str) -> Session {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, code);
    paste(&mut session, Field::Stdin, stdin);
    finish(&mut session);
    session
}

/// Each value to nine places, by the digits in its cell's name.
fn table(mut session: Session) -> BTreeMap<String, String> {
    session.reduce(Action::Seek(Seek::Last));
    let problem = screen(&session).problem;
    let schedule = problem.schedule();
    let cells = (0..schedule.cell_count()).map(|rank| schedule.cell_at(rank));
    let digits = |cell| problem.name(cell).matches(char::is_numeric).collect();
    cells.map(|it| (digits(it), format!("{:.9}", problem.value(it).magnitude().unwrap()))).collect()
}

#[test]
fn each_listing_gives_the_table_of_its_tab_or_refuses_its_input() {
    for ((programs, link, inputs, wrong), language, stage) in
        iproduct!(&TABS, Language::ALL, Stage::ALL)
    {
        let code = source(programs.listings(language).lines(stage).unwrap());
        for stdin in *inputs {
            let session = pasted(&code, stdin);
            assert_eq!(session.program_diagnostic(), None, "{stdin}\n{code}");
            assert_eq!(session.findings(), [], "{stdin}\n{code}");
            assert_eq!(table(session), table(open(link)), "{stdin}\n{code}");
        }
        for stdin in *wrong {
            let answer = pasted(&code, stdin).printed().and_then(|it| it.answer.clone());
            assert!(answer.is_none_or(|it| it.parse::<f64>().is_err()), "{stdin}\n{code}");
        }
    }
}
