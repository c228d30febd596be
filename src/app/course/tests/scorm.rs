use super::LESSON;
use super::desk::{CHECK, typing};
use crate::course::CourseNotice;
use crate::course::scorm::{SCORE, STATE, STATUS};
use crate::page::{PageEvent, Timer};
use crate::session::Action;
use crate::testing::lms::{Course, Failure, Platform, Values};
use crate::testing::visitor::Visitor;

/// The last question is missed at first, so the score stays at 67 as the attempt completes.
const ANSWERS: [i64; 4] = [4, 3, 9, -2];

fn launch(lms: &Course) -> Option<Visitor> {
    Visitor::launch(LESSON, lms)
}

fn record_after(values: &[i64]) -> Values {
    let lms = Course::new(Values::new(), None);
    let mut student = launch(&lms).unwrap();
    student.answer(values);
    student.page.leave();
    lms.record()
}

/// The first call of each kind of failure, for as many calls as a clean run makes.
fn failing_in_turn(failure: Failure, length: usize) -> impl Iterator<Item = Course> {
    let clean = Course::new(Values::new(), None);
    launch(&clean).unwrap().answer(&ANSWERS);
    let calls = clean.0.borrow().calls;
    (0..calls).map(move |first| {
        let lms = Course::new(Values::new(), None);
        lms.0.borrow_mut().failing = first..first + length;
        lms.0.borrow_mut().failure = failure;
        lms
    })
}

#[test]
fn a_whole_attempt_leaves_this_record() {
    let record = record_after(&ANSWERS);
    assert_eq!(record[SCORE], "67");
    assert_eq!(record[STATUS], "completed");
    assert_eq!(record["cmi.core.exit"], "suspend");
    assert_eq!(record["cmi.core.session_time"], "0001:02:05");
    assert!(!record_after(&[]).contains_key(SCORE));
    assert_eq!(record_after(&[])[STATUS], "incomplete");
}

#[test]
fn refused_calls_are_made_good_and_the_student_knows_until_then() {
    for answers in [&ANSWERS[..0], &ANSWERS[..3], &ANSWERS] {
        let mut right = record_after(answers);
        right.remove("cmi.core.session_time");
        for lms in [1, 2, 7, 30].into_iter().flat_map(|n| failing_in_turn(Failure::Refused, n)) {
            let failing = lms.0.borrow().failing.clone();
            let Some(mut student) = launch(&lms) else {
                assert_eq!(lms.record(), Values::new());
                continue;
            };
            student.answer(answers);
            while student.is_waiting_for(Timer::Course) {
                assert_eq!(student.page.notice(), Some(CourseNotice::Behind));
                student.wait_for(Timer::Course);
            }
            assert_eq!(student.page.notice(), None);
            for name in [SCORE, STATUS, STATE] {
                assert_eq!(lms.record().get(name), right.get(name), "{name}, {failing:?}");
            }
        }
    }
}

#[test]
fn a_request_lost_in_silence_costs_no_mark_and_the_next_launch_mends_the_rest() {
    for lms in failing_in_turn(Failure::Lost, 1) {
        let mut student = launch(&lms).unwrap();
        student.answer(&ANSWERS);
        student.page.leave();
        assert_eq!(lms.held(SCORE).parse::<f64>().unwrap().round(), 67.0);

        let later = Course::new(lms.record(), None);
        launch(&later).unwrap();
        assert_eq!([later.held(SCORE), later.held(STATUS)], ["67", "completed"]);
    }
}

#[test]
fn an_attempt_that_the_lms_never_took_is_not_left_completed() {
    for lms in failing_in_turn(Failure::Refused, 1_000) {
        let Some(mut student) = launch(&lms) else { continue };
        student.answer(&ANSWERS);
        student.page.leave();
        assert!(lms.held(STATUS) != "completed" || lms.held(SCORE) == "67");
    }
}

#[test]
fn answers_given_offline_are_sent_again() {
    let lms = Course::new(Values::new(), None);
    let mut student = launch(&lms).unwrap();
    lms.0.borrow_mut().is_offline = true;
    student.answer(&ANSWERS);
    assert_eq!(student.page.notice(), Some(CourseNotice::Offline));
    lms.0.borrow_mut().is_offline = false;
    student.wait_for(Timer::Course);
    assert_eq!(student.page.notice(), None);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["67", "completed"]);
}

#[test]
fn nothing_is_written_without_credit() {
    let modes = [
        ("review", CourseNotice::Review),
        ("browse", CourseNotice::Preview),
        ("", CourseNotice::NoCredit),
    ];
    for (mode, notice) in modes {
        let lms = Course::new(record_after(&[4, 3, -2]), Some(mode));
        let mut student = launch(&lms).unwrap();
        student.act(Action::Retry);
        student.answer(&[9]);
        assert_eq!(student.page.notice(), Some(notice));
        student.page.leave();
        assert_eq!((lms.0.borrow().writes, lms.held(SCORE).as_str()), (0, "100"));
    }
}

#[test]
fn starting_again_warns_and_has_a_way_back() {
    let graded = record_after(&[4, 3, -2]);
    let lms = Course::new(graded.clone(), Some("normal"));
    let mut student = launch(&lms).unwrap();
    student.act(Action::Retry);
    student.act(Action::Hint);
    assert_eq!(lms.record(), graded);
    assert_eq!(student.page.notice(), Some(CourseNotice::WillReplace { percent: 100 }));
    student.act(Action::Undo);
    assert_eq!((student.page.notice(), lms.record()), (None, graded));

    student.act(Action::Retry);
    student.answer(&[4]);
    assert_eq!([lms.held(SCORE), lms.held(STATUS)], ["33", "incomplete"]);
    assert_eq!(student.page.notice(), None);
}

#[test]
fn code_typed_after_a_failed_check_and_a_fresh_start_is_kept() {
    let link = "#/game?view=practice&task=write&lock=1";
    let lms = Course::new(Values::new(), None);
    let mut student = Visitor::launch(link, &lms).unwrap();
    let wrong = typing("def dp(i, j): return 0");
    for action in [wrong, CHECK, Action::Retry, typing("def dp(i, j):"), Action::Settle] {
        student.act(action);
    }
    let later = Visitor::launch(link, &lms.reopened()).unwrap();
    assert_eq!(lms.held(SCORE), "0");
    assert_eq!(later.code(), Some("def dp(i, j):"));
}

#[test]
fn a_grade_whose_answers_are_damaged_is_not_replaced_without_warning() {
    let mut record = record_after(&[4, 3]);
    record.insert(STATE.into(), "9:?".into());
    let student = launch(&Course::new(record, None)).unwrap();
    assert_eq!(student.page.notice(), Some(CourseNotice::WillReplace { percent: 67 }));
}

#[test]
fn a_hint_is_kept_but_is_no_score() {
    for platform in [Platform::Moodle, Platform::OpenEdx] {
        let lms = Course::on(platform, Values::new());
        launch(&lms).unwrap().act(Action::Hint);
        assert_eq!(lms.held(SCORE), "");
        let student = launch(&lms.reopened()).unwrap();
        assert_eq!(student.session.state.place().drafts.fill.open.notes.hints, 1);
    }
}

#[test]
fn save_and_exit_says_that_work_is_saved_only_once_it_is() {
    for platform in [Platform::Moodle, Platform::OpenEdx, Platform::Brightspace] {
        for refused in 0..6 {
            let lms = Course::on(platform, Values::new());
            let mut student = launch(&lms).unwrap();
            student.answer(&[4, 3]);
            let call = lms.0.borrow().calls + refused;
            lms.0.borrow_mut().failing = call..call + 1;
            student.send(PageEvent::Confirm);
            if student.page.can_exit() {
                assert_eq!(student.page.notice(), Some(CourseNotice::Behind));
                student.send(PageEvent::Confirm);
            }
            assert_eq!(student.page.notice(), Some(CourseNotice::Exited));
            student.page.leave();
            let later = launch(&lms.reopened()).unwrap();
            assert_eq!(later.session.coursework().unwrap().percent(), 67, "{platform:?} {refused}");
        }
    }
}

#[test]
fn after_leaving_nothing_is_written_and_the_student_is_told() {
    let lms = Course::new(Values::new(), None);
    let mut student = launch(&lms).unwrap();
    student.page.leave();
    student.answer(&[4]);
    student.page.leave();
    assert_eq!((student.page.notice(), lms.held(SCORE).as_str()), (Some(CourseNotice::Closed), ""));
}

#[test]
fn a_tab_that_has_fallen_behind_writes_nothing() {
    for platform in [Platform::Moodle, Platform::OpenEdx, Platform::Brightspace] {
        let old = Course::on(platform, record_after(&[4]));
        let mut in_old = launch(&old).unwrap();
        let new = old.reopened();
        let mut in_new = launch(&new).unwrap();
        assert_eq!(in_old.page.notice(), None, "to open a tab is no work");

        in_new.answer(&[3]);
        in_new.page.leave();
        assert_eq!(new.held(SCORE), "67");
        old.0.borrow_mut().browser = new.0.borrow().browser.clone();
        let calls = old.0.borrow().calls;
        assert_eq!(in_old.page.notice(), Some(CourseNotice::Overtaken));
        in_old.answer(&[9]);
        in_old.send(PageEvent::Confirm);
        in_old.page.leave();
        assert_eq!(old.0.borrow().calls, calls, "{platform:?}");

        let later = new.reopened();
        let mut student = launch(&later).unwrap();
        student.answer(&[-2]);
        student.page.leave();
        assert_eq!(later.held(SCORE), "100");
    }
}

#[test]
fn a_mistake_is_reported_though_its_question_is_never_finished() {
    // 1 + 5, where the lead is 5 − 1.
    let record = record_after(&[6]);
    assert_eq!(record["cmi.interactions.0.result"], "wrong");
}
