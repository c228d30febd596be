//! The bugs of a memo. Each program of the corpus starts with its finding, if it has one.

use dp::{Finding, Recording};

use super::{corpus, ended, under_cpython};

#[test]
fn each_bug_is_found_and_the_program_ends_as_under_cpython() {
    let programs = corpus(include_str!("corpus/bugs.py"));
    let mut wrong = Vec::new();
    for (source, (output, error)) in programs.iter().zip(under_cpython(&programs)) {
        let run = ended(source);
        assert_eq!((run.output(), run.failure.is_some()), (output, !error.is_empty()), "{source}");
        let told = |Finding { kind, account, span, entry, .. }: Finding| {
            let call = entry.map_or("no cell".into(), |entry| run.name(entry));
            format!(
                "# {} at {call}, in {}\n# {}\n",
                kind.word(),
                span.text(source),
                account.plain()
            )
        };
        let found: String = run.findings().into_iter().map(told).collect();
        let comments = source.split_inclusive('\n').take_while(|line| line.starts_with('#'));
        if found != comments.collect::<String>() {
            wrong.push(format!("{found}{source}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}
