//! Each picture shows a real solution, worth the answer, whichever way its ties go.

use dp::Datum;
use runner::DocField;
use runner::python::Repr;

use super::super::drawing::outcome::Outcome;
use super::super::input::items;

use super::{Solution, every_entry, samples, solved};

fn whole(value: &Datum) -> i64 {
    value.to_f64().unwrap() as i64
}

fn list(solution: &Solution, name: &str) -> Vec<Datum> {
    items(solution.instance.value(name).unwrap()).unwrap()
}

fn sum_at(items: &[Datum], positions: &[usize]) -> i64 {
    positions.iter().map(|position| whole(&items[*position])).sum()
}

/// What `outcome` is worth by the problem's own rules, which it must keep.
fn worth(id: &str, solution: &Solution, outcome: &Outcome) -> i64 {
    let number = |name| whole(solution.instance.value(name).unwrap());
    match outcome {
        Outcome::Aligned(columns) | Outcome::Common(columns) => {
            for (side, name) in ["a", "b"].into_iter().enumerate() {
                let letters: Vec<Datum> =
                    columns.iter().filter_map(|column| column[side].clone()).collect();
                assert_eq!(letters, list(solution, name));
            }
            let score = |[a, b]: &[Option<Datum>; 2]| match id {
                "edit-distance" => i64::from(a != b),
                "lcs" => i64::from(a == b),
                _ if a.is_none() || b.is_none() => number("gap"),
                _ => number(if a == b { "match" } else { "mismatch" }),
            };
            columns.iter().map(score).sum()
        }
        Outcome::Items { sequences, chosen } => {
            worth_of_items(id, solution, &sequences[0].items, chosen)
        }
        Outcome::Timeline { sequences, chosen } => {
            let time = |side: usize, job: usize| whole(&sequences[side].items[job]);
            assert!(chosen.windows(2).all(|pair| time(1, pair[0]) <= time(0, pair[1])));
            sum_at(&sequences[2].items, chosen)
        }
        Outcome::Turns { sequence, taken } => {
            assert_eq!(taken.len(), sequence.items.len());
            let score = |turn: usize| match id {
                "game" => whole(&sequence.items[taken[turn]]),
                _ => sum_at(&sequence.items, &taken[turn + 1..]),
            };
            (0..taken.len())
                .map(|turn| if turn % 2 == 0 { score(turn) } else { -score(turn) })
                .sum()
        }
        Outcome::Pieces(sizes) if id == "rod-cutting" => {
            assert_eq!(sizes.iter().sum::<i64>(), number("length"));
            sizes.iter().map(|size| whole(&list(solution, "prices")[*size as usize - 1])).sum()
        }
        Outcome::Pieces(sizes) => {
            assert_eq!(sizes.iter().sum::<i64>(), number("amount"));
            assert!(sizes.iter().all(|size| list(solution, "coins").contains(&Datum::Int(*size))));
            sizes.len() as i64
        }
        Outcome::Path { grid, squares } => {
            assert_eq!(squares.len(), grid.len() + grid[0].len() - 1);
            squares.iter().map(|(i, j)| whole(&grid[*i][*j])).sum()
        }
        Outcome::Route(stops) => {
            assert_eq!(
                [stops[0], stops[stops.len() - 1]].map(|it| it as i64),
                [number("start"), number("end")]
            );
            let road =
                |leg: &[usize]| whole(&items(&list(solution, "roads")[leg[0]]).unwrap()[leg[1]]);
            stops.windows(2).map(road).sum()
        }
        Outcome::Vertices { weights, chosen } => {
            let parents = list(solution, "parents");
            assert!(chosen.iter().all(|it| !chosen.contains(&(whole(&parents[*it]) as usize))));
            sum_at(&weights.items, chosen)
        }
        Outcome::Brackets(factors) => steps_to_multiply(factors, &list(solution, "dims")),
        Outcome::Parse(_)
        | Outcome::Seam(_)
        | Outcome::Runs(_)
        | Outcome::Segments(_)
        | Outcome::States(_) => 0,
        Outcome::Tree(parents) => {
            assert_eq!(parents.iter().filter(|it| it.1.is_none()).count(), 1);
            let depth =
                |key| std::iter::successors(Some(key), |it: &usize| parents[*it].1).count() as i64;
            list(solution, "freq")
                .iter()
                .enumerate()
                .map(|(key, freq)| depth(key) * whole(freq))
                .sum()
        }
        Outcome::Arcs { sequence, pairs } => {
            for (a, b) in pairs {
                assert!(
                    "AU UA CG GC".contains(&(sequence.items[*a].str() + &sequence.items[*b].str()))
                );
                assert!((b - a) as i64 > number("loop"));
                assert!(!pairs.iter().any(|(c, d)| a < c && c <= b && b <= d));
            }
            pairs.len() as i64
        }
    }
}

fn worth_of_items(id: &str, solution: &Solution, items: &[Datum], chosen: &[usize]) -> i64 {
    let number = |name| whole(solution.instance.value(name).unwrap());
    let each_pair = |test: &dyn Fn(usize, usize) -> bool| {
        assert!(chosen.windows(2).all(|it| test(it[0], it[1])))
    };
    match id {
        "house-robber" => each_pair(&|a, b| b > a + 1),
        "max-subarray" => each_pair(&|a, b| b == a + 1),
        "lis" => each_pair(&|a, b| whole(&items[a]) < whole(&items[b])),
        "palindrome" => {
            assert!(chosen.iter().zip(chosen.iter().rev()).all(|(a, b)| items[*a] == items[*b]))
        }
        "knapsack" => assert!(sum_at(items, chosen) <= number("capacity")),
        "subset-sum" => return i64::from(sum_at(items, chosen) == number("target")),
        _ => assert_eq!(chosen.len(), items.len().div_ceil(2)),
    }
    match id {
        "lis" | "palindrome" => chosen.len() as i64,
        "knapsack" => sum_at(&list(solution, "values"), chosen),
        _ => sum_at(items, chosen),
    }
}

fn steps_to_multiply(factors: &[String], dims: &[Datum]) -> i64 {
    let mut shapes: Vec<(i64, i64)> = Vec::new();
    let mut steps = 0;
    for (index, factor) in factors.iter().enumerate() {
        shapes.push((whole(&dims[index]), whole(&dims[index + 1])));
        // The whole product has no brackets of its own.
        let is_last = index > 0 && index + 1 == factors.len();
        for _ in 0..factor.matches(')').count() + usize::from(is_last) {
            let ((inner, columns), (rows, _)) = (shapes.pop().unwrap(), shapes.pop().unwrap());
            steps += rows * inner * columns;
            shapes.push((rows, columns));
        }
    }
    assert_eq!(shapes.len(), 1);
    steps
}

#[test]
fn every_picture_is_a_solution_worth_the_answer() {
    for entry in every_entry().filter(|entry| entry.definition().field(DocField::Picture).is_some())
    {
        for instance in samples(entry) {
            let solution = instance.solve().unwrap();
            let context = format!("{} on {:?}", entry.id, instance.values);
            let Some(first) = solution.trace(&[]) else {
                assert!(["0", "-1", "False", "inf"].contains(&&*solution.answer()), "{context}");
                continue;
            };
            // Step 0 does not exist, so that detour changes nothing.
            for detour in 0..=first.steps.len() {
                let outcome = solution.outcome(&solution.trace(&[detour]).unwrap()).unwrap();
                let worth = worth(entry.id, &solution, &outcome);
                match entry.id {
                    "coin-ways" => assert!(worth > 0, "{context}"),
                    "grid-paths" => assert_eq!(worth, 0, "{context} meets an obstacle"),
                    _ => assert_eq!(
                        worth.to_string(),
                        solution.answer().replace("True", "1"),
                        "{context}"
                    ),
                }
            }
        }
    }
}

#[test]
fn a_picture_follows_a_tie_switch() {
    let solution = solved("lis", &[]);
    let trace = solution.trace(&[]).unwrap();
    let tie = trace.steps.iter().position(|step| step.is_tie).unwrap() + 1;
    let sentence =
        |detours| solution.outcome(&solution.trace(detours).unwrap()).unwrap().sentence();
    assert_eq!(sentence(&[]), "Chosen: 3, 4, 6, 7.");
    assert_eq!(sentence(&[tie]), "Chosen: 1, 4, 6, 7.");
}

#[test]
fn what_cannot_be_done_has_no_traceback() {
    for id in ["fewest-coins", "coin-ways"] {
        assert_eq!(solved(id, &[("coins", "[2]"), ("amount", "3")]).trace(&[]), None);
    }
    assert_eq!(solved("subset-sum", &[("target", "1")]).trace(&[]), None);
}

#[test]
fn a_picture_that_does_not_suit_its_program_does_no_harm() {
    let pictures = "aligned(a,a) items(a) items() timeline(a,a,a) turns(a) pieces() path(a) route() \
                    brackets('A') tree(a) arcs(a) common(a,a) items(nothing) unknown(a) (";
    for picture in pictures.split(' ') {
        for a in ["[]", "'xy'", "[[1], []]", "[5, -2, 7]"] {
            let source = format!(
                "\"\"\"T\nPicture: {picture}\"\"\"\na = {a}\n@cache\ndef f(i, j):\n    \
                 return max(f(i - 2, j + 3), f(i - 1, j - 5) + f(i - 3, j)) if i > -2 else 1\nf(4, 1)"
            );
            let solution = super::pasted(&source).solve().unwrap();
            if let Some(outcome) = solution.outcome(&solution.trace(&[]).unwrap()) {
                assert!(outcome.sentence().ends_with('.'));
            }
        }
    }
}
