//! The problems on graphs, trees, text and chance, against searches that try everything.

use std::collections::BTreeSet;

use dp::Datum;
use itertools::Itertools;
use runner::python::Repr;
use serde_json::{from_value, json};

use super::super::generate::Cases;
use super::super::input::length;
use super::{Instance, instance, library, python, samples};
use crate::random::{Dice, Purpose};
use crate::read::Choices;
use crate::session::Action;
use crate::state::Field;

const PROBLEMS: [&str; 11] = [
    "bellman-ford",
    "dag-path",
    "tree-independent-set",
    "tsp",
    "word-break",
    "line-breaking",
    "seam-carving",
    "least-squares",
    "viterbi",
    "cyk",
    "value-iteration",
];

const HOPCROFT_ULLMAN: &str = "S -> AB | BC; A → BA | a\nB ::= CC | b, C->AB|a";

/// Gives the answers, once the searches have agreed with them.
fn searched(id: &str, instances: &[Instance]) -> Vec<String> {
    let inputs = instances.iter().map(|it| Datum::List(it.values.to_vec()).repr()).collect_vec();
    let jobs = inputs.iter().map(|inputs| json!([id, inputs])).collect();
    let expected: Vec<String> = from_value(python(include_str!("exhaustive.py"), &jobs)).unwrap();
    let answers = instances.iter().map(|it| it.solve().unwrap().answer()).collect_vec();
    for ((answer, expected), inputs) in answers.iter().zip_eq(&expected).zip(&inputs) {
        assert_eq!(answer, expected, "{id} on {inputs}");
    }
    answers
}

fn can_be_searched(instance: &Instance) -> bool {
    let is_short = |name| instance.value(name).and_then(length).is_none_or(|length| length < 8);
    !matches!(instance.value("moves"), Some(Datum::Int(4..))) && is_short("seen") && is_short("xs")
}

#[test]
fn each_answer_is_the_best_of_all_candidates() {
    for entry in PROBLEMS.map(|id| library::find(id).unwrap()) {
        let small = Cases::new(&entry.definition()).take(20);
        let drawn = Cases::drawn(&entry.definition()).take(120);
        let all = samples(entry).into_iter().chain(small).chain(drawn);
        let answers = searched(entry.id, &all.filter(can_be_searched).collect_vec());
        let commonest = answers.iter().counts().into_values().max().unwrap();
        assert!(answers.len() > 50 && 4 * commonest < 3 * answers.len(), "{}", entry.id);
    }
}

#[test]
fn a_negative_cycle_counts_only_if_it_lies_on_the_way() {
    let mut dice = Dice::new(1, Purpose::Row);
    let mut graph = || {
        let n = dice.between(1, 5);
        let count = dice.between(0, 8);
        let edges = (0..count)
            .map(|_| [dice.between(0, n - 1), dice.between(0, n - 1), dice.between(-3, 6)]);
        let edges = format!("{:?}", edges.collect_vec());
        let [n, start, end] = [n, dice.between(0, n - 1), n - 1].map(|it| it.to_string());
        instance("bellman-ford", &[("n", &n), ("edges", &edges), ("start", &start), ("end", &end)])
    };
    let answers = searched("bellman-ford", &(0..300).map(|_| graph()).collect_vec());
    let answers: BTreeSet<&str> = answers.iter().map(String::as_str).collect();
    assert!(["negative cycle", "inf", "-1", "0"].iter().all(|it| answers.contains(it)));
}

/// Each field's name and text.
type Texts<'a> = [(&'a str, &'a str)];

/// A problem with some inputs typed in their fields, or what it says to them.
fn typed(id: &str, fields: &Texts) -> Result<Instance, String> {
    let mut instance = instance(id, &[]);
    for (name, text) in fields {
        let position = instance.definition.position(name).unwrap();
        let input = instance.definition.inputs[position].clone();
        let value = input.read_field(text, &Choices::default())?.value;
        let shown = input.read_field(&input.to_field(&value), &Choices::default())?.value;
        assert_eq!(
            (&shown, input.read_link(&input.to_link(&value))),
            (&value, Some(value.clone()))
        );
        if text.starts_with('[') {
            assert_eq!(input.read_link(text).as_ref(), Some(&value));
        }
        instance = instance.with(position, instance.as_meant(&input, value));
    }
    instance.check().map(|()| instance)
}

#[test]
fn odd_inputs_are_typed_linked_and_solved() {
    let cases: [(&str, &Texts, &str); 15] = [
        ("bellman-ford", &[("edges", "[]")], "inf"),
        ("bellman-ford", &[("edges", "0 4 7\n0 4 -2")], "-2"),
        ("dag-path", &[("n", "1"), ("edges", "[]")], "0"),
        ("tree-independent-set", &[("parents", "[2,2,-1]"), ("weights", "-1, -2, -3")], "0"),
        ("tsp", &[("dist", "[[0,1,9],[9,0,1],[1,9,0]]")], "3"),
        ("word-break", &[("s", "catdog"), ("words", r#"["","cat","dog"]"#)], "True"),
        ("word-break", &[("s", ""), ("words", "[]")], "True"),
        ("word-break", &[("s", "catdog"), ("words", "cat, dog")], "True"),
        ("line-breaking", &[("words", "well, it is so"), ("width", "6")], "2"),
        ("line-breaking", &[("words", r#"["a","enormous"]"#)], "inf"),
        ("viterbi", &[("move", "[[0.5,0.5],[0.5,0.5]]"), ("emit", "1, 0; 0, 1")], "3/32"),
        ("viterbi", &[("move", "0.5 0.5\n1/2 1/2"), ("emit", "1 0; 0 1")], "3/32"),
        ("viterbi", &[("signs", "1 3"), ("seen", "1 1 3 3")], "1/54"),
        ("cyk", &[("grammar", HOPCROFT_ULLMAN), ("words", "baaba")], "True"),
        ("cyk", &[("grammar", HOPCROFT_ULLMAN), ("words", "a a")], "False"),
    ];
    for (id, fields, answer) in cases {
        assert_eq!(searched(id, &[typed(id, fields).unwrap()]), [answer]);
    }
}

#[test]
fn a_broken_structure_is_named() {
    for (id, name, text, words) in [
        ("dag-path", "edges", "[[0,1,1],[1,2,1],[2,3,1],[3,1,1]]", "has 1 → 2 → 3 → 1."),
        ("dag-path", "edges", "[[0,1,1],[2,2,1]]", "has 2 → 2."),
        ("dag-path", "edges", "[[0,6,1]]", "has a vertex 6, but n allows only 0 to 5"),
        ("bellman-ford", "edges", "[[0,1]]", "must each be [from, to, weight]"),
        ("bellman-ford", "end", "5", "at most n − 1 (4), not 5"),
        ("tree-independent-set", "parents", "-1, -1", "has 2 roots"),
        ("tree-independent-set", "parents", "-1, 2, 1", "circle: 1 → 2 → 1"),
        ("tree-independent-set", "parents", "-1, 2", "the vertices are 0 to 1"),
        ("least-squares", "xs", "1, 2, 2, 3, 4, 5", "has 2 after 2"),
        ("viterbi", "move", "1/2, 1/2; 1/2, 1/3", "adds up to 5/6 in row 1"),
        ("viterbi", "emit", "1; 1", "a column for each item of signs"),
        ("viterbi", "seen", "hat, scarf", "“scarf”, which is not in signs"),
        ("cyk", "grammar", "S -> S A | a", "no rule for A"),
        ("cyk", "grammar", "S -> S S S", "two symbols or one word"),
        ("cyk", "grammar", "S -> aSb | c", "two symbols or one word"),
        ("cyk", "grammar", "S -> AB | c", "give each a rule"),
        ("cyk", "words", "police help cat", "“cat”, which no rule of grammar gives"),
        ("rna-folding", "s", "ACg", "only the capitals A, C, G, U"),
        ("floyd-warshall", "roads", "0 inf; 1 0", "or 0 for none"),
        ("floyd-warshall", "roads", "0 -1; 1 0", "not −1. For negative weights see Bellman-Ford."),
        ("cyk", "grammar", "S = a", "needs rules like"),
    ] {
        let refusal = typed(id, &[(name, text)]).unwrap_err();
        assert!(refusal.starts_with(name) && refusal.contains(words), "{refusal}");
    }
}

#[test]
fn named_vertices_are_refused_and_no_rule_is_blamed_on_a_refused_field() {
    assert!(typed("dag-path", &[("edges", "s t 6")]).unwrap_err().contains("numbered from 0"));

    let mut session = crate::testing::open("#/dp?problem=least-squares");
    let mut type_in = |position, text: &str| {
        session.reduce(Action::Type(Field::Input(position), text.into()));
        session.reduce(Action::Settle);
        session.failure()
    };
    assert!(type_in(0, "1, 2, 3").unwrap().contains("ys has 6 items"));
    assert_eq!(type_in(1, "1, 2.5, 3"), None);
}
