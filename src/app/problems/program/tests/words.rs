//! What is said about a program, its cells and a student's answers.

use dp::{Cell, Derivation, Fate, Table};
use runner::DocField;

use super::super::worksheet::tasks;
use super::{every_entry, library, pasted, samples, solved};
use crate::problems::common::{Marking, Wording};

#[test]
fn every_library_cell_is_explained_in_its_authors_words() {
    for entry in every_entry() {
        let solution = solved(entry.id, &[]);
        for field in [DocField::Base, DocField::Time, DocField::Memory] {
            assert!(solution.definition().field(field).is_some(), "{} lacks {field:?}", entry.id);
        }
        for cell in solution.schedule().cells() {
            let derivation = solution.derive(cell);
            let labels: Vec<&str> =
                derivation.terms.iter().map(|term| term.label.as_str()).collect();
            let words = format!(
                "{} {} {} {labels:?}",
                solution.headline(cell).unwrap(),
                derivation.meaning.plain(),
                derivation.spoken
            );
            for unfinished in ["{i", "{j", "(s)", "Option ", "Part ", "only way", "Line "] {
                assert!(!words.contains(unfinished), "{}: {words}", entry.id);
            }
            let terms =
                solution.recording().explain(solution.table.entry(cell), dp::Detail::Full).terms;
            // What is added to a sum stands before its Σ, and is not one of the card's terms.
            let is_on_the_card = |term: &dp::RecordedTerm| {
                solution.general_term(term.span).is_some()
                    || (derivation.combine == dp::Combine::Sum && term.reads.is_empty())
            };
            assert!(terms.iter().all(is_on_the_card), "{}: {words}", entry.id);
            let reads: Vec<Cell> =
                derivation.terms.iter().flat_map(|term| term.reads.clone()).collect();
            assert_eq!(reads, solution.reads(cell), "{}: {words}", entry.id);
        }
    }
}

#[test]
fn one_thing_is_never_plural() {
    const NOT_NOUNS: [&str; 9] =
        ["is", "has", "takes", "costs", "sells", "sums", "earns", "becomes", "ends"];
    let mut faults = std::collections::BTreeSet::new();
    for solution in every_entry().flat_map(|entry| samples(entry).into_iter().take(3)) {
        let solution = solution.solve().unwrap();
        for cell in solution.schedule().cells() {
            let Derivation { headline, meaning, spoken, .. } = solution.derive(cell);
            let said = format!("{}. {} {spoken}", headline.unwrap(), meaning.plain());
            let words: Vec<&str> = said.split([' ', ',', '.', ')']).collect();
            let is_wrong = |pair: &&[&str]| {
                pair[0] == "1" && pair[1].ends_with('s') && !NOT_NOUNS.contains(&pair[1])
            };
            let wrong = words.windows(2).filter(is_wrong).map(|pair| pair.join(" "));
            faults.extend(wrong.map(|pair| format!("{}: {pair}", solution.definition().title())));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_cell_of_edit_distance() {
    let solution = solved("edit-distance", &[]);
    let cell = Cell::new(4, 4);
    assert_eq!(solution.headline(cell).unwrap(), "“kitt” becomes “sitt” in 1 edit");
    let terms = solution.derive(cell).terms;
    let labels: Vec<_> = terms.iter().map(|term| (term.label.as_str(), term.fate)).collect();
    assert_eq!(
        labels,
        [("Delete t", Fate::Rejected), ("Insert t", Fate::Rejected), ("Keep t", Fate::Chosen)]
    );
    assert_eq!(terms[0].working(), "E(3, 4) + 1 = 2 + 1");
    assert_eq!(
        solution.plan().recurrence.text().lines().map(str::trim).collect::<Vec<_>>(),
        [
            "E(i, j) = j,  if i = 0",
            "= i,  if j = 0",
            "= min(E(i−1, j) + 1, E(i, j−1) + 1, E(i−1, j−1) + diff(i, j)),  otherwise",
        ]
    );
    assert_eq!(tasks(&solution)[1].answer, "“kitten–” lines up with “sitting”.");
}

#[test]
fn a_headline_fills_in_formats_and_leaves_what_it_cannot() {
    let program = "word = 'ab'\n@cache\ndef f(n, on):\n    \
        'Headline: {word[:n]!r} {on!s} {{x}} {n / 3:.1f} {nope} {(}'\n    \
        return n and f(n - 1, not on)\nprint(f(1, False))";
    let solution = super::pasted(program).solve().unwrap();
    assert_eq!(solution.headline(solution.goal()).unwrap(), "'a' False {x} 0.3 {nope} {(}");
}

#[test]
fn a_factor_is_written_on_its_arrow() {
    let weights = |solution: super::Solution| -> Vec<Option<String>> {
        let terms = solution.derive(solution.goal()).terms;
        terms.into_iter().map(|term| Some(term.weight?.text())).collect()
    };
    assert_eq!(weights(solved("series-home", &[])), [Some("2/3".into()), Some("1/3".into())]);
    let no_product = pasted("def f(i):\n    return max(1 + 2 * f(i - 1), 0) if i else 0\nf(2)");
    assert_eq!(weights(no_product.solve().unwrap()), [None, None]);
}

#[test]
fn a_users_text_is_never_markup() {
    let solution = solved("lcs", &[("a", "'*`{i}(s)'"), ("b", "'*'")]);
    assert_eq!(
        solution.headline(solution.goal()).unwrap(),
        "“*`{i}(s)” and “*” share 1 letter in order"
    );
}

#[test]
fn a_pasted_class_is_a_problem_too() {
    let source = "class Solution:\n    def rob(self, nums: List[int]) -> int:\n        @cache\n        \
                  def dfs(i):\n            if i >= len(nums):\n                return 0\n            \
                  return max(nums[i] + dfs(i + 2), dfs(i + 1))\n        return dfs(0)";
    let solution = pasted(source).solve().unwrap();
    assert_eq!(
        (solution.title(), solution.answer()),
        ("dfs(i) with nums = 3, 1, 4, 2, 5".into(), "12".into())
    );
    assert_eq!(
        solution.derive(solution.goal()).spoken,
        "dfs(0) = 12, the largest of 12 (Option 1) and 9 (Option 2)."
    );
    let slip = solution.mark_value(solution.goal(), "9").unwrap().unwrap();
    assert_eq!(solution.coaching().letters.letter(slip.mistake), 'c');
}

#[test]
fn a_wrong_value_is_named_by_the_change_that_gives_it() {
    // Leaving the item gives 9, and taking it gives 7 + 5.
    let knapsack = solved("knapsack", &[("values", "[4, 5, 7, 9]")]);
    let said = |text| {
        knapsack.mark_value(Cell::new(3, 7), text).unwrap().map(|it| it.diagnosis.into_owned())
    };
    assert_eq!(said("12"), None);
    assert_eq!(
        said("9").unwrap(),
        "It looks as if you took the smallest option, where the largest is best."
    );
    assert_eq!(
        said("21").unwrap(),
        "It looks as if you added the options, where only the best one counts."
    );
    assert_eq!(said("16").unwrap(), "It looks as if you used K(i−1, w−wᵢ+1) for K(i−1, w−wᵢ).");
    assert!(said("1000").unwrap().starts_with("That is not it."));
    assert!(knapsack.mark_value(Cell::new(3, 7), "twelve").is_err());
}

#[test]
fn each_sort_of_value_can_be_typed() {
    let is_right = |id, inputs: &[_], text| {
        let solution = solved(id, inputs);
        solution.mark_value(solution.goal(), text).unwrap().is_none()
    };
    assert!(is_right("subset-sum", &[], "yes") && !is_right("subset-sum", &[], "False"));
    assert!(
        is_right("fewest-coins", &[("coins", "[4]")], "∞") && !is_right("fewest-coins", &[], "inf")
    );
    assert!(["208/243", "416/486", "0.856", "85.6%"].into_iter().all(|text| is_right(
        "series-by-two",
        &[],
        text
    )));
    assert!(!is_right("series-by-two", &[], "0.858") && !is_right("fibonacci", &[], "21.01"));
}

#[test]
fn the_library_is_grouped_and_searchable() {
    let ids = |query| {
        library::search(query)
            .into_iter()
            .flat_map(|(_, entries)| entries)
            .map(|it| it.id)
            .collect::<Vec<_>>()
    };
    assert_eq!((library::search("").len(), ids("").len()), (8, 37));
    assert_eq!(ids("Levensh"), ["edit-distance"]);
    assert_eq!(ids("coin change"), ["fewest-coins", "coin-ways"]);
    for entry in library::ALL {
        assert_eq!(entry.title(), entry.definition().title());
        assert!(
            entry.definition().field(DocField::Example).is_some() && entry.thumbnail().is_some()
        );
    }
}

#[test]
fn the_manuals_program_runs() {
    let manual = include_str!("../../../../../docs/programs.md");
    let source = manual.split("```").nth(1).unwrap().strip_prefix("python\n").unwrap();
    let solution = pasted(source).solve().unwrap();
    assert_eq!(solution.outcome(&solution.trace(&[]).unwrap()).unwrap().sentence(), "6 = 3 + 3.");
}

#[test]
fn a_traceback_does_not_end_at_a_cell_that_needs_all_its_parts() {
    let solution =
        pasted("def f(i):\n    return f(i - 1) and 5 if i else 3\nf(1)").solve().unwrap();
    let trace = solution.trace(&[]).unwrap();
    assert_eq!(
        [0, 1].map(|index| solution.explain_move(&trace, index).plain()),
        ["Move 1: At f(1) = 5: every part counts."; 2]
    );
}

#[test]
fn a_traceback_names_each_choice_as_its_cell_does() {
    let mut moves = 0;
    for entry in every_entry() {
        let solution = solved(entry.id, &[]);
        for step in solution.trace(&[]).iter().flat_map(|trace| &trace.steps) {
            let derivation = solution.derive(step.cell);
            let expected = match step.term {
                Some(term) => &derivation.terms[term].label,
                None if derivation.is_base() => "A base case",
                None => derivation.headline.as_deref().unwrap_or("Every part counts"),
            };
            assert_eq!(solution.choice(step), expected, "{}", entry.id);
            moves += 1;
        }
    }
    assert!(moves > 50, "{moves}");
}

#[test]
fn an_answer_is_headed_as_a_reader_would_write_it() {
    for (link, heading) in [
        ("series-home&in.n=1&in.home=189/12500", "The answer is 189/12500 ≈ 0.01512"),
        ("series-home&in.n=1&in.home=2/3", "The answer is 2/3"),
        ("bellman-ford&in.edges=0,1,1", "The answer is ∞"),
    ] {
        let session = crate::testing::open(&format!("#/dp?problem={link}"));
        assert_eq!(session.printed().unwrap().heading().unwrap(), heading);
    }
}
