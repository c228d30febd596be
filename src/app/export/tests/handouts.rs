//! Every shipped lesson as a handout.

use super::reading::{all_between, words};
use crate::export::handout::{self, screen};
use crate::lessons::{NamedLesson, unit};
use crate::testing::every_loop;

fn handout_of(link: &str) -> String {
    handout::pages(&NamedLesson::own(&format!("# T\n## S\n{link}\n")).unwrap())
}

fn assert_can_be_read(page: &str) {
    for section in all_between(page, "<section class=\"", "</section>") {
        let Some(view) = all_between(section, "viewBox=\"0 0 ", "\"").pop() else { continue };
        let room = if section.starts_with("beside") { screen::BESIDE } else { screen::BELOW };
        let [width, height] = [0, 1].map(|at| view.split(' ').nth(at).unwrap().parse::<f64>());
        let shrinking = (room.width / width.unwrap()).min(room.height / height.unwrap()).min(1.0);
        for size in all_between(section, "font-size=\"", "\"") {
            let points = size.parse::<f64>().unwrap() * shrinking * 5.0 / 6.0 * 0.75;
            assert!(points >= 6.5, "{points} pt in {}", all_between(section, "<h2>", "<")[0]);
        }
    }
}

#[test]
fn no_label_on_a_handout_is_too_small_to_read() {
    for (_, text) in unit::LESSONS {
        assert_can_be_read(&handout::pages(&NamedLesson::own(text).unwrap()));
    }
    for link in [
        "#/dp?problem=floyd-warshall&step=end",
        "#/dp?problem=knapsack&in.capacity=38&step=end",
        "#/dp?problem=matrix-chain&view=recursion&call=end",
        "#/game?nums=1,2,3,4,5,6&view=recursion&call=end",
        "#/series?n=30",
    ] {
        let page = handout_of(link);
        assert!(page.contains("<svg"), "{link}");
        assert_can_be_read(&page);
    }
}

#[test]
fn a_loops_table_is_on_a_handout_at_its_step() {
    for (name, link) in every_loop() {
        let page = handout_of(&format!("{link}step=2"));
        assert!(page.contains("the table after 2 of"), "{name}: {page}");
        assert_can_be_read(&page);
    }
}

#[test]
fn a_task_on_paper_has_what_its_screen_has() {
    let fill = words(&handout_of("#/dp?problem=fewest-coins&view=practice&ask=value"));
    assert!(fill.contains("coins = 1, 3, 4") && !fill.contains("min("), "{fill}");

    let order = words(&handout_of("#/dp?problem=knapsack&view=practice&task=order"));
    assert!(order.contains("max(K(i−1, w)") && order.contains("Write loops"), "{order}");

    let write = handout_of("#/dp?problem=knapsack&view=practice&task=write");
    assert!(write.contains("def K(i, w):") && write.contains("weights: What each item"));
    assert!(!write.contains("<svg") && !write.contains("max("), "{write}");
    let hard = handout_of("#/dp?problem=knapsack&view=practice&task=write&hard=1");
    assert!(hard.contains("def solve(") && !hard.contains("K("), "{hard}");
}

#[test]
fn a_challenge_is_its_row_of_coins() {
    let page = handout_of("#/game?nums=3,-9,1,2&view=challenge");
    assert!(words(&page).contains("3 −9 1 2") && !page.contains("<svg"), "{page}");
}
