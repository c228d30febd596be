use dp::Cell;
use proptest::prelude::*;

use crate::session::{Action, Session};
use crate::testing::{link_of, open, screen, seeded};

#[test]
fn absent_keys_take_their_defaults() {
    for (link, written) in [
        ("", "#/game?nums=3,9,1,2"),
        ("#/series", "#/series?n=4&p=1/2&score=3-1"),
        ("#/series?n=5", "#/series?n=5&p=1/2&score=0-0"),
        ("#/game?nums=1,5,2&step=end&colour=red", "#/game?nums=1,5,2&step=end"),
        ("#/game?nums=1,5,2&step=6", "#/game?nums=1,5,2&step=6"),
        ("#/game?nums=1,5,2&step=end&move=1", "#/game?nums=1,5,2&step=6&move=1"),
    ] {
        assert_eq!(link_of(&open(link)), written);
    }
    let explained = |link| screen(&open(link)).derivation.unwrap().cell;
    assert_eq!(explained("#/game?nums=1,5,2&step=4"), Cell::new(0, 1));
    assert_eq!(explained("#/series?score=2-1"), Cell::new(2, 1));
    assert_eq!(explained("#/series?score=2-1&step=end"), Cell::new(0, 0));
}

#[test]
fn links_survive_what_hosts_do_to_them() {
    for link in [
        "#/game?nums=1%2C100%2C2&step=4",
        "#/game?nums=1%252C100%252C2&step=4",
        "#%2Fgame%3Fnums%3D1%2C100%2C2%26step%3D4",
        "#/game?nums=%5B1,%20100,%202%5D&amp;step=4",
        "https://example.edu/dp/#/game/?nums=1,+100,+2&step=0&step=4",
    ] {
        assert_eq!(link_of(&open(link)), "#/game?nums=1,100,2&step=4");
    }
    assert_eq!(link_of(&open("#/series?p=60%")), "#/series?n=4&p=3/5&score=0-0");
}

#[test]
fn a_bad_value_names_its_key_and_keeps_the_screen() {
    let game = "nums=1,x nums= step=11 step=-1 move=5 by=row cell=2,1 view=simulate ask=why seed=-1 embed=yes played=LLL \
                progress=9. progress=1.9_9. more=sum call=0 zoom=99 side=3 other=9 theme=blue";
    let series = "n=1000000000 n=0 p=2 score=4-4 axes=x cell=4,4 ask=move games=AAAAA runs=5 stake=0 show=odds";
    for (tab, pairs) in [("game", game), ("series", series)] {
        for pair in pairs.split_whitespace() {
            let mut session = open("#/game?nums=7,8");
            session.reduce(Action::Open(format!("#/{tab}?{pair}")));
            let key = format!("“{}”", pair.split('=').next().unwrap());
            assert!(
                session.link_faults.iter().any(|fault| fault.contains(&key)),
                "{pair}: {:?}",
                session.link_faults
            );
            assert_eq!(link_of(&session), "#/game?nums=7,8");
        }
    }
    assert!(Session::new("#/chess").link_faults[0].contains("“chess”"));
    assert!(Session::new("#/series?n=1000000000").link_faults[0].contains("1 to 1,000"));
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn any_link_opens_on_some_screen(link in prop_oneof![
        any::<String>(),
        "#/(game|series)\\?((nums|n|p|score|step|move|cell|other|call|open|played|games|progress|zoom|seed|runs|side)=([0-9]|end|[0-4][-,/][0-4]|[0-9]{20}|[LRAB]{1,4}|1[._a-z0-3]{0,6})&|view=(recursion|challenge|simulate|practice)&|(asking|memo|table)=1&){0,7}",
    ]) {
        let session = Session::new(&link);
        prop_assert!(!screen(&session).status.is_empty());
        prop_assert!(Session::new(&link_of(&session)).link_faults.is_empty());
    }
}
