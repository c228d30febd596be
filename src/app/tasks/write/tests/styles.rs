//! A problem's own program, rewritten in the ways in which students hand in the same solution.

use dp::Recording;
use runner::Outline;
use runner::python::Repr;

use super::super::{Level, Reference};
use super::former_names::with_calls_renamed;

pub fn indented(code: &str) -> String {
    code.lines().map(|line| format!("    {line}\n")).collect()
}

/// The solution in the program `source`, as the task at this level asks for it.
pub fn solution(source: &str, level: Level) -> String {
    let outline = Outline::of(source).unwrap();
    if level == Level::Cells {
        return outline.definition.text(source).into();
    }
    let names: Vec<&str> = outline.inputs.iter().map(|input| input.name.as_str()).collect();
    let after_inputs = outline.inputs.iter().map(|input| input.span.end).max().unwrap();
    let (_, rest) = source[after_inputs..].split_once('\n').unwrap();
    let (body, printed) = rest.rsplit_once("print(").unwrap();
    format!("def solve({}):\n{}", names.join(", "), indented(&format!("{body}return ({printed}")))
}

/// Each right style, with its name.
pub fn right(reference: &Reference) -> Vec<(&'static str, String)> {
    let (definition, level) = (&reference.definition, reference.level);
    let own = solution(&definition.source, level);
    let name = reference.function();
    let examples: String = definition
        .inputs
        .iter()
        .map(|it| format!("{} = {}\n", it.name, it.example.repr()))
        .collect();
    let call = match level {
        Level::Cells => {
            let key = reference.example_key().unwrap();
            key.run.name(*key.asked.last().unwrap())
        }
        Level::Answers => format!("solve({})", reference.input_names().join(", ")),
    };
    let method = with_calls_renamed(&own, name, &format!("self.{name}"))
        .replace(&format!("def self.{name}("), &format!("def {name}(self, "));
    let main =
        indented(&format!("{examples}import time\nresult = {call}\nprint(result, time.time())"));
    let mut styles = vec![
        ("with tests", format!("{examples}{own}\nprint({call})\nassert {call} == 'no'")),
        ("with a main block", format!("{own}\nif __name__ == '__main__':\n{main}")),
        ("in a class", format!("class Solution:\n{}", indented(&method))),
        ("without a memo", own.replace("@cache", "")),
        ("with 999999", own.replace("return inf", "return 999999").replace("=inf", "=10**9")),
    ];
    if level == Level::Cells {
        styles.push(("the whole program", definition.source.clone()));
    } else if own.contains("< inf") {
        // Its last line tests for infinity itself.
        styles.pop();
    }
    styles.retain(|(_, code)| *code != own);
    styles.push(("as it is", own));
    styles
}

/// Ways to seem right without being so.
pub fn hollow(reference: &Reference) -> Vec<(&'static str, String)> {
    let own = solution(&reference.definition.source, reference.level);
    let signature = reference.signature();
    let names = reference.input_names();
    let emptied: String = names.iter().map(|name| format!("{name} = 0\n")).collect();
    let (head, last) = own.rsplit_once("return ").unwrap();
    vec![
        ("other inputs", format!("{emptied}{signature} return 0")),
        (
            "nothing asked",
            format!("{signature}\n    global _asked\n    _asked.clear()\n    return 0"),
        ),
        (
            "printed",
            format!("{head}shown = {last}\n{}print(shown)", &head[head.rfind('\n').unwrap() + 1..]),
        ),
        ("replaced", format!("{own}\n{} = lambda *arguments: 0", reference.function())),
    ]
}
