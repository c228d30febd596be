//! Fill the table, for every problem.

use dp::Value;

use super::answer;
use crate::problems::program::{Instance, library};
use crate::tasks::fill::{Ask, Feedback, Response};
use crate::testing::{every_problem, open};

/// Ways in which a student might type `value`.
fn spellings(value: &Value) -> Vec<String> {
    let (machine, number) = (value.machine(), value.magnitude().unwrap());
    match value {
        Value::Bool(flag, _) => vec![machine.to_lowercase(), machine, u8::from(*flag).to_string()],
        _ if number.is_infinite() => vec![machine, "∞".into(), "Infinity".into(), "-1".into()],
        _ if number.fract() == 0.0 => {
            vec![value.text(), format!(" {machine} "), format!("{machine}.0")]
        }
        _ => vec![
            machine,
            format!("{number:.3}"),
            format!("{number:.4}").replace('.', ","),
            format!("{:.1}%", number * 100.0),
        ],
    }
}

#[test]
fn right_answers_get_full_marks_however_they_are_typed() {
    for link in every_problem() {
        let mut session = open(&format!("{link}&view=practice&lock=1"));
        let problem = session.problem().unwrap();
        while let Some(question) = session.quiz().unwrap().question {
            let cell = question.cell;
            let reply = match question.kind {
                Ask::Next => Response::Cells(vec![cell]),
                Ask::Reads => Response::Cells(problem.sources(cell).into_iter().rev().collect()),
                Ask::Move => Response::Move(*problem.derive(cell).best_terms().last().unwrap()),
                Ask::Value => {
                    for text in spellings(&problem.value(cell)) {
                        assert_eq!(
                            problem.mark_value(cell, &text),
                            Ok(None),
                            "{link} {cell} {text}"
                        );
                    }
                    Response::Value(problem.value(cell).machine())
                }
            };
            assert!(matches!(answer(&mut session, reply), Feedback::Right(_)), "{link} {cell}");
        }
        assert_eq!(session.coursework().unwrap().score, 1.0, "{link}");
    }
}

#[test]
fn a_near_miss_is_wrong() {
    for link in every_problem() {
        let problem = open(&link).problem().unwrap();
        let miss = match problem.value(problem.goal()) {
            Value::Bool(flag, _) => (!flag).to_string(),
            Value::Int(number) => (number + 1).to_string(),
            other => format!("{:.3}", other.magnitude().unwrap() + 0.003),
        };
        assert!(problem.mark_value(problem.goal(), &miss).unwrap().is_some(), "{link} {miss}");
    }
}

#[test]
fn a_task_states_every_input_whole() {
    for entry in library::ALL {
        let definition = entry.definition();
        for instance in [Instance::example(definition.clone()), Instance::exercise(&definition, 7)]
        {
            let stated =
                crate::problems::common::Wording::givens(&instance.solve().unwrap()).inputs;
            for (input, value) in instance.inputs() {
                let given = stated.iter().find(|given| given.name == input.name).unwrap();
                let read = input.read_field(&given.text, &Default::default()).unwrap();
                assert_eq!(&read.value, value, "{} {}", entry.id, input.name);
            }
        }
    }
}

#[test]
fn a_program_of_floats_may_be_worked_from_the_rounded_cells() {
    let source = "from functools import cache\n@cache\ndef f(i):\n    if i == 0:\n        return 1 / 3\n    \
                  return 30 * f(i - 1) + 1\nprint(f(1))\n";
    let link = format!("#/dp?src={}", crate::link::packing::pack(source));
    let problem = open(&link).problem().unwrap();
    let is_right = |text| problem.mark_value(problem.goal(), text).unwrap().is_none();
    assert_eq!(["11", "10.999", "10.998", "11.05"].map(is_right), [true, true, false, false]);
}
