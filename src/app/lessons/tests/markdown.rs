use proptest::collection::vec;
use proptest::option;
use proptest::prelude::*;
use proptest::sample::select;

use super::LESSON;
use crate::export::words;
use crate::lessons::markdown::{MAX_BYTES, read, write};
use crate::lessons::{Checkpoint, Choice, Lesson, Steps, Stop, StopLink};
use crate::testing::seeded;

const STOP: &str = "# T\n## S\n#/game\n";

#[test]
fn a_file_written_by_hand_reads_the_same() {
    let by_hand = "\u{feff}# T\r\nattempts: 2\r\n## S\r\nWords\r\n<https://a.edu/#/series>\r\n\
                   * steps: ALL\r\n### Q\r\n* [X] Yes\r\n  because\r\n  of this\r\n\r\n- [ ] No";
    let written = "<!-- DP Stepper lesson, format 1 -->\n\n# T\n\n- Attempts: 2\n\n## S\n\nWords\n\n\
                   [Open this screen](https://a.edu/#/series)\n\n- Steps: all\n\n### Q\n\n\
                   - [x] Yes\n  > because of this\n- [ ] No\n";
    assert_eq!(write(&read(by_hand).unwrap()), written);
}

#[test]
fn a_bad_file_names_its_line_and_the_cause() {
    let cases = [
        (String::new(), 1, "starts with its title"),
        ("\nHello\n# T".into(), 2, "starts with its title"),
        ("<!-- DP Stepper lesson, format 2 -->\n# T".into(), 1, "newer DP Stepper"),
        ("# T\n\n## S\nWords".into(), 3, "no screen"),
        ("# T\n## S\n[x](#/game?nums=a)".into(), 3, "“nums”"),
        ("# T\n## S\n#/lesson?id=tour".into(), 3, "“lesson”"),
        ("# T\n- Hint cost: 101%".into(), 2, "0 to 100"),
        ("# T\n- Steps: 2".into(), 2, "under a stop's link"),
        (format!("{STOP}#/series"), 4, "one link"),
        (format!("{STOP}- Steps: 0"), 4, "number of steps"),
        (format!("{STOP}- Step: 2"), 4, "“- Steps:”"),
        (format!("{STOP}# Again"), 4, "one title"),
        (format!("{STOP}### Q\n- [ ] No"), 4, "No choice is right"),
        (format!("{STOP}### Q\n### R"), 5, "one question"),
        (format!("{STOP}### Q\n```\ncode"), 5, "never ends"),
        (format!("# T\n{}", "## S\n#/game\n".repeat(201)), 402, "200 stops"),
        (format!("# T\n{}", "x".repeat(MAX_BYTES)), 2, "256 KB"),
    ];
    for (text, line, cause) in cases {
        let fault = read(&text).unwrap_err();
        assert_eq!(fault.line, line, "{fault}");
        assert!(fault.message.contains(cause), "{fault}");
    }
}

/// Text made of all that the format gives a meaning to.
fn tricky() -> impl Strategy<Value = String> {
    let pieces = select(vec![
        "\n",
        "\n",
        "\n\n",
        " ",
        "  ",
        "#",
        "# ",
        "## ",
        "### ",
        "- ",
        "- [x] ",
        "- [ ] ",
        "> ",
        "```",
        "\\",
        "Steps: 2",
        "Attempts: 1",
        "#/game",
        "[a](#/game)",
        "*",
        "**",
        "_",
        "`",
        "é",
        "word",
        "1. ",
        "<b>",
        "<!-- DP Stepper lesson, format 1 -->",
    ]);
    vec(pieces, 0..12).prop_map(|pieces| pieces.concat().trim().to_string())
}

fn line() -> impl Strategy<Value = String> {
    tricky().prop_map(|text| text.replace('\n', " "))
}

fn checkpoint() -> impl Strategy<Value = Checkpoint> {
    let choice = (line(), any::<bool>(), line()).prop_map(|(text, is_right, reply)| Choice {
        text,
        is_right,
        reply,
    });
    (line(), vec(choice, 0..3), tricky()).prop_map(|(question, mut choices, answer)| {
        if let Some(last) = choices.last_mut() {
            last.is_right = true;
        }
        Checkpoint { question, choices, answer }
    })
}

fn stop() -> impl Strategy<Value = Stop> {
    let link = select(vec!["#/game", "../app.html#/series?n=3&p=3/5"]).prop_map(StopLink::from);
    let steps = option::of(prop_oneof![Just(Steps::All), (1..99u32).prop_map(Steps::Count)]);
    (line(), tricky(), link, steps, option::of(0..9u32), option::of(checkpoint())).prop_map(
        |(heading, words, link, steps, weight, checkpoint)| Stop {
            heading,
            words,
            link,
            steps,
            weight,
            checkpoint,
        },
    )
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn whatever_a_teacher_types_comes_back(
        title in line(),
        introduction in tricky(),
        hint_cost in option::of(0..=100u32),
        attempts in option::of(1..9u32),
        stops in vec(stop(), 0..3),
    ) {
        let lesson = Lesson { title, introduction, hint_cost, attempts, stops };
        prop_assert_eq!(read(&write(&lesson)), Ok(lesson));
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_at_one_of_its_lines(
        at in 0..LESSON.len(),
        damage in prop_oneof![tricky(), any::<String>()],
    ) {
        let (before, after) = LESSON.split_at(at);
        let text = format!("{before}{damage}{after}");
        words::blocks(&text);
        match read(&text) {
            Ok(lesson) => prop_assert_eq!(read(&write(&lesson)), Ok(lesson)),
            Err(fault) => prop_assert!((1..=text.lines().count()).contains(&fault.line)),
        }
    }
}
