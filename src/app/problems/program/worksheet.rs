//! A program's questions on paper.

use dp::text::joined;
use dp::{Table, Trace};

use super::Solution;
use crate::problems::common::PaperQuestion;

pub fn tasks(solution: &Solution) -> Vec<PaperQuestion> {
    let mut tasks = vec![answer(solution)];
    tasks.extend(solution.trace(&[]).map(|trace| traceback(solution, &trace)));
    tasks.push(PaperQuestion {
        topic: "order",
        question: "Give an order of filling in which no cell reads an empty one.".into(),
        answer: format!("For example, {}.", solution.table.placement.words()),
    });
    tasks
}

fn answer(solution: &Solution) -> PaperQuestion {
    if !solution.has_answer() {
        let goal = solution.goal();
        let question = format!("What is {}?", solution.name(goal));
        return PaperQuestion { topic: "answer", question, answer: solution.value(goal).text() };
    }
    let sources = solution.table.equal_sources().into_iter().map(|cell| solution.name(cell));
    let (question, answer) = match solution.table.source_cell() {
        Some(_) => (
            "What is the answer, and which cell does it come from?".into(),
            format!("{}, from {}", solution.answer(), joined(sources, " or ")),
        ),
        None => ("What is the answer?".into(), solution.answer()),
    };
    PaperQuestion { topic: "answer", question, answer }
}

fn traceback(solution: &Solution, trace: &Trace) -> PaperQuestion {
    let (question, found) = match solution.outcome(trace) {
        Some(outcome) => (outcome.question(), outcome.sentence()),
        None => {
            let cells = trace.steps.iter().map(|step| solution.name(step.cell));
            ("Which cells do you pass?", format!("{}.", joined(cells, ", ")))
        }
    };
    let start = if solution.shows_one_of_many() {
        "Trace back from that cell to find one of the ways that it counts."
    } else {
        "Trace back from that cell."
    };
    let has_ties =
        trace.steps.iter().any(|step| step.is_tie) || solution.table.equal_sources().len() > 1;
    let caveat = if has_ties { " There are ties, so others may be right too." } else { "" };
    PaperQuestion {
        topic: "traceback",
        question: format!("{start} {question}"),
        answer: format!("{found}{caveat}"),
    }
}
