//! Java and C++ in Your code.

use dp::listing::Stage;
use dp::scene::Axis;
use dp::{Cell, Order, Schedule, Value};
use itertools::iproduct;
use runner::Language::{Cpp, Java, Python};

use super::{paste, pasted, type_keys};
use crate::link::{Word, packing};
use crate::session::{Action, Content, Field, Seek, Session, Setting};
use crate::tasks::{Task, order};
use crate::testing::written::sketch::sketch;
use crate::testing::{finish, link_of, open, screen};

const REACH: &str = "\
class Solution {
    public boolean canReach(int[][] jumps, int end) {
        boolean[] dp = new boolean[end + 1];
        dp[0] = true;
        for (int x = 1; x <= end; x++)
            for (int jump : jumps[0])
                dp[x] = dp[x] || jump <= x && dp[x - jump];
        return dp[end];
    }
}";

/// It is both Java and C++.
const EITHER: &str = "int f(int n) {\n    return n < 2 ? n : f(n - 1) + f(n - 2);\n}\n";

const PYTHON: &str = "dp = [1] * 5\nfor i in range(2, 5):\n    dp[i] = dp[i - 1] + dp[i - 2]\n";

#[test]
fn the_menu_overrides_detection_until_another_program_is_pasted() {
    let mut session = pasted(EITHER);
    assert_eq!(session.state.code.language(), Cpp);
    assert!(!link_of(&session).contains("lang="));

    session.reduce(Action::Set(Setting::Language(Java)));
    paste(&mut session, Field::Program, &EITHER.replace("n < 2", "n < 3"));
    let link = link_of(&session);
    assert!(link.contains("&lang=java"), "{link}");
    assert_eq!(open(&link).state.code.language(), Java);

    paste(&mut session, Field::Program, PYTHON);
    assert_eq!(session.state.code.language(), Python);
    session.reduce(Action::Undo);
    assert_eq!(session.state.code.language(), Java);
}

#[test]
fn a_language_that_is_chosen_in_the_empty_tab_holds_while_typing() {
    let mut session = open("#/code?lang=java");
    assert_eq!(link_of(&session), "#/code?lang=java");
    type_keys(&mut session, Field::Program, EITHER);
    assert_eq!(session.state.code.language(), Java);
}

#[test]
fn a_wrong_choice_of_language_is_pointed_out() {
    let session = open(&format!("#/code?src={}&lang=cpp", packing::pack(PYTHON)));
    let hints = session.program_diagnostic().unwrap().hints;
    assert_eq!(hints.last().unwrap(), "This looks like Python, but Language is set to C++.");
    let library = open("#/code?problem=lcs&lang=java");
    assert_eq!((library.state.code.language(), library.program_diagnostic()), (Python, None));
}

fn answer(session: &Session) -> &str {
    session.printed().and_then(|it| it.answer.as_deref()).unwrap_or_default()
}

/// The table of loops, as it ends.
fn drawn(session: &Session) -> String {
    let table = session.current_table().and_then(|it| it.writes()).unwrap();
    sketch(table, table.cell_count())
}

#[test]
fn fields_take_the_literals_of_the_language_and_truths_are_in_its_words() {
    let mut session = pasted(REACH);
    for literal in ["new int[][]{{2, 3}}", "{{2, 3}}", "[[2,3]]", "int[][] jumps = {{2, 3}};"] {
        paste(&mut session, Field::Input(0), "[[1]]");
        paste(&mut session, Field::Input(0), literal);
        paste(&mut session, Field::Input(1), "5L");
        finish(&mut session);
        assert_eq!(answer(&session), "true", "{literal}");
    }
    assert_eq!(open(&link_of(&session)).fields.text(Field::Input(0)).as_ref(), "{{2, 3}}");
    assert!(drawn(&session).ends_with("true false true true true true"), "{}", drawn(&session));
    session.reduce(Action::Seek(Seek::Next));
    let screen = screen(&session);
    assert_eq!(screen.problem.labels().legend.ends, ["false", "true"]);
    assert!(!screen.status.contains("True") && !screen.status.contains("False"));
}

#[test]
fn only_the_used_part_of_an_array_is_drawn_and_a_cell_that_was_never_set_is_blank() {
    let session = pasted(
        "int main() {\n int dp[1005];\n dp[0] = 1;\n \
         for (int i = 2; i <= 4; i += 2) dp[i] = dp[i - 2] * 3;\n cout << dp[4];\n}",
    );
    assert_eq!(drawn(&session), "dp; i: 0 1 2 3 4\n: 1 - 3 - 9");
}

#[test]
fn the_letters_of_a_string_head_the_cells_that_read_them() {
    let mut session = pasted(
        "class Solution { public int count(String s) {\n int[] dp = new int[s.length() + 1];\n \
         for (int i = 1; i <= s.length(); i++) dp[i] = dp[i - 1] + (s.charAt(i - 1) - 'a');\n \
         return dp[s.length()]; } }",
    );
    paste(&mut session, Field::Input(0), "\"bcd\"");
    finish(&mut session);
    let problem = session.problem().unwrap();
    let letters = (1..=3).map(|index| problem.tick(Axis::Columns, index).heading.unwrap());
    assert_eq!((letters.collect::<String>().as_str(), answer(&session)), ("bcd", "6"));
}

#[test]
fn what_needs_python_is_absent_and_every_other_view_opens() {
    let link = link_of(&pasted(EITHER));
    assert!(open(&link).code().is_none());
    for task in Task::ALL {
        let session = open(&format!("{link}&view=practice&task={}", task.word()));
        let is_unfit = matches!(screen(&session).content, Content::Unfit(_));
        assert_eq!(
            (is_unfit, session.state.tasks().contains(&task)),
            (task == Task::Write, !is_unfit)
        );
    }
    let session = open(&format!("{link}&view=recursion&more=code"));
    assert!(matches!(screen(&session).content, Content::Recursion { .. }));
    let loops = order::code(&*session.problem().unwrap(), &Order::parse("-i").unwrap());
    assert!(loops.starts_with("for (int n = ") && loops.ends_with("n--)\n    fill(n);"), "{loops}");
}

#[test]
fn each_listing_opens_with_the_input_of_its_tab_and_gives_its_table() {
    let tabs = ["game?nums=3,-9,1,2,7", "series?n=3&p=3/5&score=1-0"];
    for (tab, language, stage) in iproduct!(tabs, [Java, Cpp], Stage::ALL) {
        let link = format!("#/{tab}&more=code&lang={}&stage={}", language.word(), stage.word());
        let mut session = open(&link);
        let own = session.problem().unwrap();
        session.reduce(Action::EditRecurrence);
        finish(&mut session);
        assert_eq!((session.state.code.language(), session.program_diagnostic()), (language, None));
        let copy = session.program().unwrap().shown.problem();
        for cell in copy.schedule().cells() {
            let [Value::Int(i), Value::Int(j)] = copy.arguments(cell).unwrap()[..] else {
                panic!()
            };
            let values = [own.value(Cell::new(i as usize, j as usize)), copy.value(cell)];
            let [own, copied] = values.map(|it| it.magnitude().unwrap());
            assert!((own - copied).abs() < 1e-12, "{link}: {cell}");
        }
        assert!(copy.schedule().cell_count() >= 11, "{link}");
    }
}

#[test]
fn a_value_is_written_into_the_code_unless_it_may_not_fit_its_type() {
    let mut session =
        pasted(&format!("{EITHER}int main() {{\n    int n = 5;\n    cout << f(n);\n}}"));
    paste(&mut session, Field::Input(0), "6");
    finish(&mut session);
    assert!(session.state.code.text.contains("int n = 6;") && answer(&session) == "8");
    paste(&mut session, Field::Input(0), "5000000000");
    finish(&mut session);
    assert!(!session.state.code.text.contains('$') && session.program_diagnostic().is_some());
}

#[test]
fn the_examples_give_their_answers() {
    for (index, language, right) in [(5, Java, "3"), (6, Cpp, "4")] {
        let mut session = open("#/code");
        session.reduce(Action::Example(index));
        paste(&mut session, Field::Input(0), "1, 2, 5");
        paste(&mut session, Field::Input(1), "11");
        finish(&mut session);
        assert_eq!((session.state.code.language(), answer(&session)), (language, right));
    }
}
