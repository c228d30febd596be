//! Programs in Java and C++.

use itertools::Itertools;

use super::*;

/// Each follows a line `// ? problem | ruling | mistake | first wrong cell | standard input`.
const PROGRAMS: &str = include_str!("programs.txt");

#[test]
fn each_program_gets_its_verdict() {
    let mut faults = PROGRAMS.split("// ? ").skip(1).filter_map(|case| {
        let (head, code) = case.split_once('\n').unwrap();
        let wanted = head.split(" | ").collect_vec();
        let stdin = wanted.get(4).unwrap_or(&"").replace("\\n", "\n").into();
        let Verdict { report, first_wrong, .. } =
            verdict(library::find(wanted[0]).unwrap(), Instance { stdin, ..pasted(code) });
        let found = [
            format!("{:?}", report.ruling),
            report.mistake.map_or("-", |it| it.name()).into(),
            first_wrong.map_or("-".into(), |it| it.name),
        ];
        let is_met =
            found.iter().zip(&wanted[1..]).all(|(it, part)| *part == "*" || it.contains(part));
        (!is_met).then(|| format!("{head}: {found:?} {} {:?}", report.spoken(), report.error))
    });
    assert_eq!(faults.join("\n"), "");
}
