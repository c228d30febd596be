use std::collections::BTreeSet;

use dp::text::joined;

use super::standing::Best;
use super::{Decision, FULL_MARK, Homework, Standing, deal, stored};
use crate::lessons::{Lesson, Stop, StopLink};
use crate::link::Stored;
use crate::link::packing;
use crate::random::{Dice, Purpose, hash};
use crate::session::Action;
use crate::testing::{link_of, open};

const DRAWN: [&str; 3] = [
    "#/game?view=practice&seed=1",
    "#/series?view=practice",
    "#/dp?problem=lcs&view=practice&seed=5",
];
const FIXED: &str = "#/game?nums=1,5,2&view=practice&ask=value";
const WRITE: &str = "#/game?view=practice&task=write";

fn set_of(links: &[&str]) -> Homework {
    let stop = |link: &&str| Stop { link: (*link).into(), ..Stop::default() };
    Homework::new(&Lesson { stops: links.iter().map(stop).collect(), ..Lesson::default() }).unwrap()
}

fn table(link: &str) -> String {
    open(link).state.setup().table_name()
}

fn dealt(link: &str, student: &str, attempt: u32) -> String {
    let task = &set_of(&[link]).tasks[0];
    deal::instance(task, deal::seed(task, student, attempt))
}

#[test]
fn the_hash_is_fnv_1a() {
    assert_eq!(hash("foobar"), 0x8594_4171_f739_67e8);
}

#[test]
fn students_differ_and_a_retry_never_repeats_the_last_table() {
    for link in DRAWN {
        let class: BTreeSet<_> =
            (0..12).map(|id| table(&dealt(link, &id.to_string(), 1))).collect();
        assert!(class.len() >= 6, "{link}");
        let tables: Vec<_> = (1..=6).map(|attempt| table(&dealt(link, "ada", attempt))).collect();
        assert!(tables.windows(2).all(|pair| pair[0] != pair[1]), "{link}");
        assert_eq!(dealt(link, " Ada ", 2), dealt(link, "ada", 2));
    }
}

#[test]
fn named_inputs_stay_and_the_teacher_can_switch_either_way() {
    for link in DRAWN {
        let named = StopLink::from(link).with_named_inputs();
        assert!(named.names_inputs() && !StopLink::from(link).names_inputs());
        assert_eq!(table(&dealt(named.text(), "ada", 2)), table(link));
        let drawn = named.with_drawn_inputs();
        assert!(!drawn.names_inputs());
        assert_ne!(table(&dealt(drawn.text(), "ada", 1)), table(&dealt(drawn.text(), "ada", 2)));
    }
}

#[test]
fn only_practice_with_a_score_is_a_task() {
    let set = set_of(&["#/game", FIXED, "#/game?view=practice&task=check", WRITE]);
    let places: Vec<_> = set.tasks.iter().map(|task| (task.stop, task.number)).collect();
    assert_eq!(places, [(1, 1), (3, 2)]);
}

#[test]
fn a_hint_costs_a_share_of_its_own_question() {
    for (cost, hints, mark) in [
        (0, "xx.xx.xx", 10_000),
        (25, "xx.xx.xx", 5_000),
        (60, "xx..", 6_667),
        (30, "x.cx.", 5_667),
    ] {
        let mut set = set_of(&[FIXED]);
        set.hint_cost = cost;
        set.note(0, &open(&format!("{}&progress=1.{hints}.", set.link(0).unwrap())));
        assert_eq!(set.tasks[0].standing.best_mark(), mark, "{hints}");
    }
    let mut set = set_of(&[WRITE]);
    set.hint_cost = 10;
    set.note(0, &open(&format!("{}&wrote=1.2.xxxz", set.link(0).unwrap())));
    assert_eq!(set.grade(), 0.7);
}

#[test]
fn a_blank_attempt_cannot_be_swapped_but_a_hint_begins_one() {
    let mut set = set_of(&[DRAWN[0]]);
    set.decide(Decision::Retry, 0);
    assert_eq!(set.tasks[0].standing.attempt, 1);
    let mut session = open(&set.link(0).unwrap());
    session.reduce(Action::Hint);
    set.note(0, &session);
    set.decide(Decision::Retry, 0);
    assert_eq!((set.tasks[0].standing.attempt, set.coursework(0).has_answers), (2, false));
}

/// Ten written recurrences, each of `length` letters that do not compress. Half have passed.
fn ten_written(length: usize) -> Homework {
    let mut set = set_of(&[WRITE; 10]);
    let mut dice = Dice::new(1, Purpose::Row);
    for task in &mut set.tasks {
        let code: String = (0..length).map(|_| char::from(b'a' + dice.below(26) as u8)).collect();
        let is_finished = task.number % 2 == 0;
        let record = if is_finished { "1.3.xz" } else { "1.3.x" };
        task.standing = Standing {
            attempt: 2,
            seed: Some(999_999),
            keys: format!("code={}&wrote={record}", packing::pack(&code)),
            is_finished,
            best: Some(Best { attempt: 1, mark: FULL_MARK / 2 + task.number as u32 }),
            ..Standing::default()
        };
    }
    set
}

fn stored_and_resumed(set: &Homework, mut fresh: Homework) -> Homework {
    let line = set.coursework(0).state.to_line();
    assert!(line.len() < 4_096, "{} characters", line.len());
    fresh.resume(&Stored::from_line(&line)).unwrap();
    assert_eq!(fresh.grade(), set.grade());
    fresh
}

#[test]
fn ten_written_recurrences_fit_or_lose_only_text_and_finished_text_first() {
    let set = ten_written(300);
    assert_eq!(stored_and_resumed(&set, set_of(&[WRITE; 10])).tasks, set.tasks);

    for (length, keeps_open_text) in [(700, true), (9_000, false)] {
        for task in stored_and_resumed(&ten_written(length), set_of(&[WRITE; 10])).tasks {
            let Standing { keys, is_finished, attempt, .. } = task.standing;
            assert!(keys.contains("wrote=1.3.x") && attempt == 2);
            assert!(is_finished || keys.contains("code=") == keeps_open_text);
        }
    }
}

#[test]
fn the_most_tasks_keep_their_marks_and_a_finished_attempt_stays_closed() {
    let links = [FIXED; Lesson::MAX_STOPS];
    let mut set = set_of(&links);
    let mut dice = Dice::new(1, Purpose::Row);
    for task in &mut set.tasks {
        task.standing = Standing {
            attempt: 1,
            seed: Some(dice.below(1_000_000).into()),
            keys: format!("progress={}", joined((0..9).map(|_| dice.below(1_000)), ".")),
            is_finished: true,
            best: Some(Best { attempt: 1, mark: dice.below(FULL_MARK) }),
            ..Standing::default()
        };
    }
    let mut resumed = stored_and_resumed(&set, set_of(&links));
    let emptied = resumed.tasks.iter().position(|task| task.standing.keys.is_empty()).unwrap();
    resumed.note(emptied, &open(&format!("{FIXED}&progress=1....")));
    assert_eq!(resumed.grade(), set.grade());
}

#[test]
fn hints_in_progress_from_an_earlier_release_count_in_the_next_attempt() {
    let mut set = set_of(&[WRITE]);
    set.hint_cost = 10;
    let line = format!("{} 1 9 1 1:8000 wrote=1.1.xxz", stored::fingerprint(&set.tasks[0]));
    set.resume_packed(&packing::pack(&format!("0 0\n{line}"))).unwrap();
    set.note(0, &open(&set.link(0).unwrap()));
    set.decide(Decision::Retry, 0);
    set.note(0, &open(&format!("{}&wrote=1.1.z", set.link(0).unwrap())));
    assert_eq!((set.tasks[0].standing.attempt, set.grade()), (2, 0.8));
}

#[test]
fn only_a_task_that_the_teacher_changed_starts_afresh() {
    let mut set = set_of(&[FIXED, FIXED]);
    for stop in [0, 1] {
        set.note(stop, &open(&format!("{}&progress=1....", set.link(stop).unwrap())));
    }
    let state = set.coursework(1).state;
    let mut edited = set_of(&[FIXED, WRITE]);
    assert_eq!((edited.resume(&state), edited.grade()), (Ok(1), 0.5));
    assert_eq!(set_of(&[WRITE]).resume(&state), Err("belongs to another exercise"));
    for line in ["2:", "2:1abc", "3:x", "1:#/game?view=practice", "?"] {
        assert!(edited.resume(&Stored::from_line(line)).is_err(), "{line}");
    }
    assert_eq!(edited.grade(), 0.5);
}

/// Add lines to the fixture; never change one.
#[test]
fn released_instances_and_progress_stay_the_same() {
    let fixture = include_str!("../../../../tests/fixtures/sets.txt");
    let mut found = String::new();
    for line in fixture.lines() {
        let (input, _) = line.split_once(" => ").unwrap();
        let outcome = match input.split(' ').collect::<Vec<_>>()[..] {
            ["deal", link, student, attempt] => {
                link_of(&open(&dealt(link, student, attempt.parse().unwrap())))
            }
            ["resume", stored] => {
                let mut set = set_of(&[FIXED, DRAWN[0], WRITE]);
                let stop = set.resume(&Stored::from_line(stored)).unwrap();
                let links = (0..3).map(|stop| link_of(&open(&set.link(stop).unwrap())));
                let attempts = joined(set.tasks.iter().map(|task| task.standing.attempt), ",");
                let percent = set.coursework(stop).percent();
                format!("stop {stop} grade {percent} attempts {attempts} {}", joined(links, " "))
            }
            _ => panic!("cannot read {line}"),
        };
        found += &format!("{input} => {outcome}\n");
    }
    assert!(found == fixture, "Now:\n{found}");
}
