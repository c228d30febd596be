mod fairness;
mod sweep;

use dp::text::joined;
use dp::{Cell, Extent, Window};
use num_bigint::BigInt;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::export::{FileKind, export, svg};
use crate::judge::Slip;
use crate::link::Stored;
use crate::problems::game::End;
use crate::problems::game::marking::{ADDED, GAVE_TOTAL, TOOK_LARGER_END, TOOK_MINIMUM};
use crate::problems::series::marking::{FORGOT_WEIGHTS, SWAPPED_CHANCES, TOOK_MAXIMUM};
use crate::session::{Action, Session};
use crate::tasks::fill::{Ask, Feedback, Response};
use crate::testing::oracles::{fermat, fused_lead};
use crate::testing::{link_of, odds, open, screen, seeded};

fn diagnose(link: &str, (i, j): (usize, usize), answer: &str) -> Option<Slip> {
    screen(&open(link)).problem.mark_value(Cell::new(i, j), answer).unwrap()
}

fn answer(session: &mut Session, answer: Response) -> Feedback {
    session.reduce(Action::Answer(answer));
    session.feedback.clone().unwrap()
}

#[test]
fn each_known_mistake_is_named() {
    // dp[0][3] = max(4 − 4, 9 − (−1)) = 10.
    let game = |answer| diagnose("#/game?nums=4,7,2,9", (0, 3), answer);
    assert_eq!([game("10"), game("+10.0"), game("20/2")], [None, None, None]);
    assert_eq!(game("0"), Some(TOOK_MINIMUM));
    assert_eq!(game("8"), Some(ADDED));
    assert_eq!(game("16"), Some(GAVE_TOTAL));
    assert_eq!(game("5"), Some(Slip::WRONG_POSITION));
    assert_eq!(game("100"), Some(Slip::OTHER));
    assert_eq!(diagnose("#/game?nums=3,9,1,2", (0, 3), "−5"), Some(TOOK_LARGER_END));

    // P(0, 0) = 2/3 × 8/9 + 1/3 × 4/9.
    let series = |answer| diagnose("#/series?n=2&p=2/3", (0, 0), answer);
    assert_eq!(
        [series("20/27"), series("40/54"), series("0.74"), series("74.1%"), series("0,7407")],
        [const { None }; 5]
    );
    assert_eq!(series("16/27"), Some(SWAPPED_CHANCES));
    assert_eq!([series("4/3"), series("2/3")], [const { Some(FORGOT_WEIGHTS) }; 2]);
    assert_eq!(series("8/9"), Some(TOOK_MAXIMUM));
    assert_eq!(
        [series("0.740"), series("0.75"), series("1"), series("74/100")],
        [const { Some(Slip::OTHER) }; 4]
    );
}

#[test]
fn text_that_is_no_answer_costs_nothing() {
    let mut session = open("#/game?view=practice&ask=value");
    assert!(
        matches!(answer(&mut session, Response::Value("six".into())), Feedback::Unreadable(message) if message.contains("“six”"))
    );
    assert!(session.state.place().drafts.fill == super::QuizProgress::default());
}

#[test]
fn no_export_holds_a_hidden_value() {
    // dp[0][1] = 444 and dp[1][2] = 777.
    for link in [
        "#/game?nums=1000,1444,667&view=practice&ask=value&progress=1.xx",
        "#/game?nums=1000,1444,667&asking=1",
    ] {
        for kind in FileKind::ALL {
            let exported = export(&screen(&open(link)), &Default::default(), kind);
            // A PNG is drawn from the figure, so what its shapes say is what it shows.
            let text = exported.text.unwrap_or_else(|| svg::document(&exported.figure.unwrap()));
            let numbers: Vec<&str> =
                text.split(|c: char| !c.is_ascii_digit() && c != '.').collect();
            assert!(numbers.contains(&"1444"), "{kind:?} should show the base cases");
            assert!(!numbers.contains(&"444") && !numbers.contains(&"777"), "{kind:?}");
        }
    }
}

#[test]
fn the_worst_progress_fits_scorm() {
    for start in [
        format!("#/game?nums={}", joined([-999_999_999_999_i64; 12], ",")),
        "#/series?n=6&p=333333333/1000000000".into(),
    ] {
        for ask in ["next,reads,value,move", "next,reads"] {
            let mut session = open(&format!("{start}&view=practice&ask={ask}"));
            while session.quiz().unwrap().question.is_some() {
                let open = &mut session.state.place_mut().drafts.fill.open.notes;
                (open.mistakes, open.hints) = (('a'..='l').collect(), 2);
                answer(&mut session, Response::GiveUp);
            }
            assert!(session.coursework().unwrap().state.to_line().len() <= 4_096);
        }
    }
}

#[test]
fn stored_progress_is_checked_like_any_input() {
    let state = "#/game?nums=1,5,2&view=practice&ask=value";
    let resume = |line: &str| {
        let mut session = open(&format!("{state}&lock=1"));
        session.reduce(Action::Resume(Stored::from_line(line)));
        (session.state.place().drafts.fill.done.len(), session.link_faults.join(""))
    };
    assert_eq!(resume(&format!("1:{state}&progress=1.c..")), (2, String::new()));
    for (line, cause) in [
        (format!("2:{state}&progress=1.."), "format"),
        ("nonsense".into(), "format"),
        (format!("1:{state}&progress=1......."), "damaged"),
        (format!("1:{state}&progress=1.?."), "damaged"),
        ("1:#/game?nums=1,5,3&view=practice&ask=value&progress=1..".into(), "another exercise"),
    ] {
        let (done, fault) = resume(&line);
        assert!(done == 0 && fault.contains(cause), "{line}: {fault}");
    }
}

#[test]
fn late_progress_never_undoes_answers() {
    let mut session = open("#/game?nums=1,5,2&view=practice&ask=value");
    let fresh = session.coursework().unwrap().state;
    answer(&mut session, Response::Value("4".into()));
    session.reduce(Action::Resume(fresh));
    assert_eq!(session.state.place().drafts.fill.done.len(), 1);
}

proptest! {
    #![proptest_config(seeded(150))]

    /// Answers every question rightly, choosing freely among ready cells and tied moves, and reloads after each.
    #[test]
    fn no_right_answer_to_the_game_is_rejected(nums in vec(-3_i64..=4, 2..=7), asks in 1_usize..16, picks in vec(any::<usize>(), 100)) {
        let kinds = ["next", "reads", "value", "move"].into_iter().enumerate().filter(|(bit, _)| asks >> bit & 1 == 1);
        let mut session = open(&format!("#/game?nums={}&view=practice&ask={}", joined(&nums, ","), joined(kinds.map(|(_, kind)| kind), ",")));
        let mut picks = picks.into_iter();
        while let (quiz, Some(pick)) = (session.quiz().unwrap(), picks.next()) && let Some(question) = quiz.question {
            let sources = |Cell { i, j }| vec![Cell::new(i, j - 1), Cell::new(i + 1, j)];
            let Cell { i, j } = question.cell;
            let options: Vec<Response> = match question.kind {
                Ask::Next => (Window::whole(Extent::square(nums.len())).cells())
                    .filter(|cell| cell.i < cell.j && !quiz.filled.contains(cell) && sources(*cell).iter().all(|it| quiz.filled.contains(it)))
                    .map(|cell| Response::Cells(vec![cell]))
                    .collect(),
                Ask::Reads => vec![Response::Cells(sources(question.cell))],
                Ask::Value => vec![Response::Value(fused_lead(&nums[i..=j]).to_string())],
                Ask::Move => [(End::Left, nums[i] - fused_lead(&nums[i + 1..=j])), (End::Right, nums[j] - fused_lead(&nums[i..j]))]
                    .into_iter()
                    .filter(|(_, lead)| *lead == fused_lead(&nums[i..=j]))
                    .map(|(end, _)| Response::Move(end.term()))
                    .collect(),
            };
            prop_assert!(matches!(answer(&mut session, options[pick % options.len()].clone()), Feedback::Right(_)));
            session = open(&link_of(&session));
        }
        prop_assert_eq!(session.coursework().unwrap().score, 1.0);
    }

    #[test]
    fn every_equal_fraction_and_rounded_decimal_is_right(n in 1_usize..=6, wins in 0_u32..=20, (i, j) in (0_usize..6, 0_usize..6), factor in 1_u32..50, places in 1_u32..9) {
        let (i, j) = (i % n, j % n);
        let exact = fermat(odds(wins, 20), [n - i, n - j]);
        let mark = |text: &str| diagnose(&format!("#/series?n={n}&p={wins}/20"), (i, j), text);
        prop_assert_eq!(mark(&format!("{}/{}", exact.numer() * factor, exact.denom() * factor)), None);
        let unit = 10_u64.pow(places);
        let units = u64::try_from((exact * BigInt::from(unit)).round().to_integer()).unwrap();
        let decimal = |units: u64| format!("{}.{:02$}", units / unit, units % unit, places as usize);
        let subject = screen(&open(&format!("#/series?n={n}&p={wins}/20"))).problem;
        let is_false_certainty = units.is_multiple_of(unit) && !wins.is_multiple_of(20);
        prop_assert_eq!(subject.mark_value(Cell::new(i, j), &decimal(units)).ok(), (!is_false_certainty).then_some(None));
        // Working from cells shown to three places can move a result by less than 0.003.
        prop_assert!(mark(&decimal(units + 2 + unit * 3 / 1_000)).is_some());
    }
}
