//! Every cell of every library program, against CPython.

use dp::Table;
use serde_json::{from_value, json};

use super::{Solution, every_entry, python, samples};
use crate::problems::common::Picture;

/// For each program: what it prints, how many calls it cached, and the value of each call asked for.
const SCRIPT: &str = r#"
import contextlib, io, json, sys
results = []
for source, name, calls in json.load(sys.stdin):
    scope, printed = {}, io.StringIO()
    with contextlib.redirect_stdout(printed):
        exec(source, scope)
    head = [printed.getvalue().strip(), str(scope[name].cache_info().currsize)]
    results.append(head + [str(eval(f"{name}({call})", scope)) for call in calls])
json.dump(results, sys.stdout)
"#;

#[test]
fn every_cell_is_what_cpython_gives() {
    let solutions: Vec<Solution> =
        every_entry().flat_map(samples).map(|it| it.solve().unwrap()).collect();
    let job = |solution: &Solution| {
        let call = |cell| {
            let arguments = solution.arguments(cell).unwrap();
            dp::text::joined(arguments.iter().map(dp::Value::machine), ",")
        };
        let calls: Vec<_> = solution.schedule().cells().into_iter().map(call).collect();
        json!([solution.instance.program().text, solution.definition().outline.name, calls])
    };
    let jobs = solutions.iter().map(job).collect();
    let results: Vec<Vec<String>> = from_value(python(SCRIPT, &jobs)).unwrap();

    assert_eq!(results.len(), solutions.len());
    for (solution, expected) in solutions.iter().zip(results) {
        let cells = solution.schedule().cells();
        let mut ours = vec![solution.answer(), cells.len().to_string()];
        ours.extend(solution.contents(&cells).iter().map(|content| content.machine.clone()));
        assert_eq!(ours, expected, "{}", solution.instance.program().text);
    }
}
