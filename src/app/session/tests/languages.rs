//! Java and C++ in Your code.

use runner::Language::{Cpp, Java, Python};

use super::{paste, type_keys};
use crate::link::packing;
use crate::session::{Action, Field, Session, Setting};
use crate::testing::{finish, link_of, open};

/// It is both Java and C++.
const EITHER: &str = "int f(int n) {\n    return n < 2 ? n : f(n - 1) + f(n - 2);\n}\n";

const PYTHON: &str = "dp = [1] * 5\nfor i in range(2, 5):\n    dp[i] = dp[i - 1] + dp[i - 2]\n";

fn pasted(text: &str) -> Session {
    let mut session = open("#/code");
    paste(&mut session, Field::Program, text);
    finish(&mut session);
    session
}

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
