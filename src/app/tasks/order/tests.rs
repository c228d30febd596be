use std::collections::BTreeMap;
use std::rc::Rc;

use dp::Cell;

use super::*;
use crate::problems::common::Degrees;
use crate::problems::program::{Definition, Instance, library};
use crate::session::{self, Seek, Session};
use crate::tasks;
use crate::testing::{every_problem, link_of, open, screen};

fn problem(link: &str) -> Rc<dyn Problem> {
    open(link).problem().unwrap()
}

fn program(source: &str) -> Rc<dyn Problem> {
    Rc::new(Instance::example(Definition::new(source).unwrap()).solve().unwrap())
}

fn verdict(problem: &dyn Problem, order: &str) -> Reply {
    Reply::new(problem, &Fill::new(problem, &Order::parse(order).unwrap()))
}

/// Really runs the loops that a link names, over a box that is larger than the table, and gives
/// the first cell that reads an empty one.
fn brute_force(problem: &dyn Problem, order: &str) -> Option<Cell> {
    fn visits(words: &[&str], set: BTreeMap<char, i64>, found: &mut Vec<[i64; 3]>) {
        let Some((word, inner)) = words.split_first() else {
            let get = |letter| set.get(&letter).copied();
            let i = set[&'i'];
            let j = get('j').or(get('d').map(|d| i + d)).or(get('s').map(|s| s - i));
            return found.push([i, j.unwrap_or(0), get('k').unwrap_or(0)]);
        };
        let reach = if words.len() + set.len() == 3 { 8 } else { 16 };
        let mut values: Vec<i64> = (-reach..=reach).collect();
        if word.starts_with('-') {
            values.reverse();
        }
        for value in values {
            let mut set = set.clone();
            set.insert(word.chars().last().unwrap(), value);
            visits(inner, set, found);
        }
    }
    let cells = problem.schedule().cells();
    let at: BTreeMap<_, _> =
        cells.iter().map(|cell| (problem.indices(*cell).leading(), *cell)).collect();
    let mut known: Vec<Cell> =
        cells.into_iter().filter(|it| problem.reads(*it).is_empty()).collect();
    let mut places = Vec::new();
    visits(&order.split(',').collect::<Vec<_>>(), BTreeMap::new(), &mut places);
    let reached: Vec<Cell> = places.iter().filter_map(|place| at.get(place).copied()).collect();
    assert_eq!(reached.len(), at.len());
    reached.into_iter().find(|cell| {
        known.push(*cell);
        !problem.reads(*cell).iter().all(|source| known.contains(source))
    })
}

#[test]
fn every_order_of_every_problem_stops_where_real_loops_do() {
    for link in &every_problem() {
        let problem = problem(link);
        let mut valid = 0;
        for order in Order::all(problem.parameters().len()) {
            let stuck = Fill::new(&*problem, &order).stuck.map(|stuck| stuck.cell);
            assert_eq!(stuck, brute_force(&*problem, &order.to_string()), "{link} {order}");
            valid += usize::from(stuck.is_none());
        }
        assert!(valid > 0 || link.contains("dag-path"), "{link}");
    }
}

#[test]
fn the_game_has_the_textbook_orders_and_no_others() {
    let game = problem("#/game?nums=4,7,2,9,5");
    let orders = Order::all(2).into_iter().map(|order| order.to_string());
    let valid: Vec<String> = orders.filter(|order| verdict(&*game, order).is_right).collect();
    assert_eq!(valid, ["-i,j", "j,-i", "d,i", "d,-i"]);
    assert_eq!(
        verdict(&*game, "i,j").message,
        "dp[0][2] reads dp[1][2], which is still empty. The loop over i counts up, so it reaches \
         i = 1 only after i = 0."
    );
    assert_eq!(
        code(&*game, &Order::parse("d,-i").unwrap()),
        "for diagonal in range(5):\n    for i in range(4, -1, -1):\n        j = i + diagonal\n        fill(i, j)"
    );
}

#[test]
fn an_order_that_works_by_luck_gets_no_point_and_is_told_why() {
    for (link, order) in
        [("#/game?nums=1,2", "i,j"), ("#/dp?problem=lcs&in.a=aaa&in.b=aaa", "i,-j")]
    {
        let Reply { is_right, message } = verdict(&*problem(link), order);
        assert!(!is_right && message.contains("luck"), "{message}");
    }
    assert!(!verdict(&*problem("#/dp?problem=knapsack"), "i,-j").message.contains("luck"));
}

const COLLATZ: &str = "from functools import cache\nn = 6\n@cache\ndef steps(x):\n    if x == 1:\n        \
    return 0\n    return 1 + steps(3 * x + 1 if x % 2 else x // 2)\nprint(steps(n))\n";

#[test]
fn recursion_is_right_only_where_no_loops_are() {
    let collatz = program(COLLATZ);
    assert!(!verdict(&*collatz, "i").is_right && !verdict(&*collatz, "-i").is_right);
    assert!(verdict(&*collatz, "none").is_right);
    assert!(!verdict(&*problem("#/game"), "none").is_right);

    let [cells, ..] = questions(&*collatz);
    assert_eq!(cells.choices[cells.right], "9");
}

#[test]
fn no_loops_fill_every_tree_or_graph_and_parsing_needs_short_spans_first() {
    for id in ["tree-independent-set", "dag-path"] {
        assert!(verdict(&*problem(&format!("#/dp?problem={id}")), "none").is_right, "{id}");
    }
    let cyk = problem("#/dp?problem=cyk");
    assert!(verdict(&*cyk, "d,i,k").is_right && !verdict(&*cyk, "-k,d,i").is_right);
}

#[test]
fn the_measured_growth_is_the_textbook_one() {
    for entry in library::ALL {
        let (cells, reads) = match entry.id {
            "fibonacci" | "house-robber" | "max-subarray" | "interval-scheduling" => (1, 0),
            "lis" | "rod-cutting" | "fewest-coins" | "least-squares" => (1, 1),
            // No one power of n is true of these, so their questions are about the table shown.
            "bellman-ford"
            | "dag-path"
            | "tree-independent-set"
            | "tsp"
            | "word-break"
            | "line-breaking"
            | "viterbi"
            | "cyk" => {
                assert_eq!(program(entry.source).degrees(), None);
                continue;
            }
            "matrix-chain" | "optimal-bst" | "rna-folding" => (2, 1),
            "floyd-warshall" => (3, 0),
            _ => (2, 0),
        };
        assert_eq!(program(entry.source).degrees(), Some(Degrees { cells, reads }), "{}", entry.id);
    }
}

fn act(session: &mut Session, action: Action) {
    session.reduce(session::Action::Task(tasks::Action::Order(action)));
}

#[test]
fn every_problem_can_be_done_for_full_marks() {
    for link in every_problem() {
        let mut session = open(&format!("{link}&view=practice&task=order&lock=1"));
        let problem = session.problem().unwrap();
        let mut orders =
            Order::all(problem.parameters().len()).into_iter().chain([Order::RECURSION]);
        let order = orders.find(|order| verdict(&*problem, &order.to_string()).is_right).unwrap();
        act(&mut session, Action::Choose(order));
        act(&mut session, Action::Run);
        for question in questions(&*problem) {
            act(&mut session, Action::Answer(question.right));
        }
        assert_eq!(session.coursework().unwrap().score, 1.0, "{link}");
    }
}

#[test]
fn an_order_gets_the_point_only_if_it_fills_other_inputs_too() {
    for entry in library::ALL {
        let definition = entry.definition();
        let drawn = (100..112).map(|seed| Instance::random(&definition, seed).solve().unwrap());
        let tables: Vec<_> = drawn.collect();
        let smallest =
            tables.iter().min_by_key(|it| dp::Table::schedule(*it).cell_count()).unwrap();
        for order in Order::all(definition.outline.axes.len()) {
            if Reply::new(smallest, &Fill::new(smallest, &order)).is_right {
                let fills = tables.iter().all(|table| Fill::new(table, &order).stuck.is_none());
                assert!(fills, "{} {order}", entry.id);
            }
        }
    }
}

#[test]
fn first_tries_are_scored_and_survive_a_reload() {
    let mut session = open("#/game?view=practice&task=order");
    for order in ["i,j", "-i,j"] {
        act(&mut session, Action::Choose(Order::parse(order).unwrap()));
        act(&mut session, Action::Run);
        act(&mut session, Action::Run);
    }
    for choice in [2, 1, 1, 0, 2] {
        act(&mut session, Action::Answer(choice));
        session = open(&link_of(&session));
    }
    let work = session.coursework().unwrap();
    assert_eq!((work.score, work.is_complete), (0.5, true));
    assert_eq!(work.mistakes, ["Chose the wrong order", "Miscounted the reads"]);
}

#[test]
fn a_lecturer_steps_up_to_the_stuck_cell_and_no_further() {
    let mut session = open("#/game?nums=3,9,1,2&order=i,j");
    for _ in 0..5 {
        session.reduce(session::Action::Seek(Seek::Next));
    }
    assert!(link_of(&session).ends_with("order=i,j&filled=2"));
    let board = screen(&open(&link_of(&session))).board;
    assert_eq!((board.focus_cell(), board.filled.count()), (Some(Cell::new(0, 2)), 5));
    assert_eq!(board.arrows()[0].source, Cell::new(1, 2));
}
