//! A program's questions on paper.

use super::Solution;
use crate::dp::Table;
use crate::problem::Task;
use crate::text::joined;

pub fn tasks(solution: &Solution) -> Vec<Task> {
    let goal = solution.name(solution.goal());
    let mut tasks = vec![Task {
        topic: "answer",
        question: "What is the answer, and which cell does it come from?".into(),
        answer: format!("{}, from {goal}", solution.answer()),
    }];
    if let Some(trace) = solution.trace(&[]) {
        let cells = || joined(trace.steps.iter().map(|step| solution.name(step.cell)), ", ");
        let has_ties = trace.steps.iter().any(|step| step.is_tie);
        let (question, found) = match solution.outcome(&trace) {
            Some(outcome) => {
                ("Trace back from that cell. What solution do you find?", outcome.sentence())
            }
            None => {
                ("Trace back from that cell. Which cells do you pass?", format!("{}.", cells()))
            }
        };
        let caveat = if has_ties { " There are ties, so others may be right too." } else { "" };
        tasks.push(Task {
            topic: "traceback",
            question: question.into(),
            answer: format!("{found}{caveat}"),
        });
    }
    tasks.push(Task {
        topic: "order",
        question: "Give an order of filling in which no cell reads an empty one.".into(),
        answer: format!("For example, {}.", solution.order()),
    });
    tasks
}
