//! Each picture shows a real solution: of every cell and every option, and whichever way ties go.

use dp::{Cell, Datum, Detail, Schedule, Sums, Table, Trace};
use itertools::Itertools;
use runner::python::Repr;

use super::super::drawing::outcome::Outcome;
use super::super::input::{edges, items};
use super::{Solution, every_entry, samples, solved};

/// These count things, and their pictures show one.
const COUNTING: [&str; 3] = ["coin-ways", "grid-paths", "binomial"];

/// A cell of a library problem, which judges an outcome by that problem's own rules.
struct Referee<'a> {
    id: &'a str,
    solution: &'a Solution,
    arguments: [usize; 3],
}

fn whole(value: &Datum) -> i64 {
    value.to_f64().unwrap() as i64
}

fn sum_at(items: &[Datum], positions: &[usize]) -> i64 {
    positions.iter().map(|position| whole(&items[*position])).sum()
}

impl Referee<'_> {
    fn list(&self, name: &str) -> Vec<Datum> {
        items(&self.solution.run.evaluate(name, None).unwrap()).unwrap()
    }

    fn real(&self, expression: &str) -> f64 {
        self.solution.run.evaluate(expression, None).unwrap().to_f64().unwrap()
    }

    fn number(&self, expression: &str) -> i64 {
        self.real(expression) as i64
    }

    fn worth(&self, outcome: &Outcome) -> f64 {
        match outcome {
            Outcome::States(states) => self.chance_of(states),
            Outcome::Segments(runs) => self.cost_of_lines(runs),
            _ => self.whole_worth(outcome) as f64,
        }
    }

    fn whole_worth(&self, outcome: &Outcome) -> i64 {
        let (id, [i, j, _]) = (self.id, self.arguments);
        match outcome {
            Outcome::Aligned(columns) | Outcome::Common(columns) => {
                for (side, (name, length)) in [("a", i), ("b", j)].into_iter().enumerate() {
                    let letters = columns.iter().filter_map(|it| it[side].clone()).collect_vec();
                    assert_eq!(letters, self.list(name)[..length]);
                }
                let score = |[a, b]: &[Option<Datum>; 2]| match id {
                    "edit-distance" => i64::from(a != b),
                    "lcs" => i64::from(a == b),
                    _ if a.is_none() || b.is_none() => self.number("gap"),
                    _ => self.number(if a == b { "match" } else { "mismatch" }),
                };
                columns.iter().map(score).sum()
            }
            Outcome::Items { sequences, chosen } => {
                self.worth_of_items(&sequences[0].items, chosen)
            }
            Outcome::Timeline { sequences, chosen } => {
                let time = |side: usize, job: usize| whole(&sequences[side].items[job]);
                assert!(chosen.windows(2).all(|pair| time(1, pair[0]) <= time(0, pair[1])));
                assert!(chosen.iter().all(|job| *job < i));
                sum_at(&sequences[2].items, chosen)
            }
            Outcome::Turns { sequence, taken } => {
                assert!(taken.iter().copied().sorted().eq(i..=j));
                let score = |turn: usize| match id {
                    "game" => whole(&sequence.items[taken[turn]]),
                    _ => sum_at(&sequence.items, &taken[turn + 1..]),
                };
                (0..taken.len())
                    .map(|turn| if turn % 2 == 0 { score(turn) } else { -score(turn) })
                    .sum()
            }
            Outcome::Pieces(sizes) if id == "rod-cutting" => {
                assert_eq!(sizes.iter().sum::<i64>(), i as i64);
                sizes.iter().map(|size| self.number(&format!("prices[{size} - 1]"))).sum()
            }
            Outcome::Pieces(sizes) => {
                let coins = self.list("coins");
                let (coins, amount) =
                    if id == "coin-ways" { (&coins[..i], j) } else { (&coins[..], i) };
                assert_eq!(sizes.iter().sum::<i64>(), amount as i64);
                assert!(sizes.iter().all(|size| coins.contains(&Datum::Int(*size))));
                if id == "coin-ways" { 0 } else { sizes.len() as i64 }
            }
            Outcome::Path { grid, squares } => {
                assert_eq!((squares.len(), squares[i + j]), (i + j + 1, (i, j)));
                squares.iter().map(|(i, j)| whole(&grid[*i][*j])).sum()
            }
            Outcome::Seam(columns) => {
                assert_eq!(columns[i..], [j]);
                assert!(columns.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 1));
                columns
                    .iter()
                    .enumerate()
                    .map(|(i, j)| self.number(&format!("grid[{i}][{j}]")))
                    .sum()
            }
            Outcome::Route(stops) => self.length_of(stops),
            Outcome::Brackets(factors) => steps_to_multiply(factors, &self.list("dims")[i..]),
            Outcome::Tree(parents) => {
                assert!(parents.iter().map(|(key, _)| *key).eq(i..j.wrapping_add(1)));
                let above = |key: &usize| parents[key - i].1;
                let depth = |key| std::iter::successors(Some(key), above).count() as i64;
                parents
                    .iter()
                    .map(|(key, _)| depth(*key) * self.number(&format!("freq[{key}]")))
                    .sum()
            }
            Outcome::Arcs { sequence, pairs } => {
                for (a, b) in pairs {
                    assert!("AU UA CG GC".contains(&(sequence.text(*a) + &sequence.text(*b))));
                    assert!(i <= *a && *b <= j && (b - a) as i64 > self.number("loop"));
                    assert!(!pairs.iter().any(|(c, d)| a < c && c <= b && b <= d));
                }
                pairs.len() as i64
            }
            Outcome::Runs(words) if id == "word-break" => {
                assert_eq!(words.concat(), self.list("s")[..i].iter().map(Repr::str).join(""));
                i64::from(
                    words.iter().all(|word| self.list("words").contains(&Datum::Str(word.clone()))),
                )
            }
            Outcome::Runs(lines) => {
                assert_eq!(
                    lines.join(" "),
                    self.list("words")[i..].iter().map(Repr::str).join(" ")
                );
                let unused = |line: &String| self.number("width") - line.chars().count() as i64;
                assert!(lines.iter().all(|line| unused(line) >= 0));
                lines.iter().rev().skip(1).map(|line| unused(line).pow(3)).sum()
            }
            Outcome::Vertices { weights, chosen } => {
                let parent = |vertex: &usize| {
                    usize::try_from(self.number(&format!("parents[{vertex}]"))).ok()
                };
                assert_eq!(chosen.contains(&i), j == 1);
                for vertex in chosen {
                    assert!(parent(vertex).is_none_or(|parent| !chosen.contains(&parent)));
                    assert!(std::iter::successors(Some(*vertex), parent).contains(&i));
                }
                sum_at(&weights.items, chosen)
            }
            Outcome::Parse(words) => i64::from(self.is_grammatical(words)),
            _ => unreachable!("{outcome:?} is no whole number"),
        }
    }

    fn worth_of_items(&self, items: &[Datum], chosen: &[usize]) -> i64 {
        let (id, [i, j, _]) = (self.id, self.arguments);
        let each_pair = |test: &dyn Fn(usize, usize) -> bool| {
            assert!(chosen.windows(2).all(|it| test(it[0], it[1])))
        };
        match id {
            "lis" | "max-subarray" => assert_eq!(chosen.last(), Some(&i)),
            "palindrome" | "game-totals" | "game-greedy" => {
                assert!(chosen.iter().all(|it| (i..=j).contains(it)))
            }
            _ => assert!(chosen.iter().all(|it| *it < i)),
        }
        match id {
            "house-robber" => each_pair(&|a, b| b > a + 1),
            "max-subarray" => each_pair(&|a, b| b == a + 1),
            "lis" => each_pair(&|a, b| whole(&items[a]) < whole(&items[b])),
            "palindrome" => {
                assert!(chosen.iter().zip(chosen.iter().rev()).all(|(a, b)| items[*a] == items[*b]))
            }
            "knapsack" => assert!(sum_at(items, chosen) <= j as i64),
            "subset-sum" => return i64::from(sum_at(items, chosen) == j as i64),
            "binomial" => return chosen.len().abs_diff(j) as i64,
            _ => assert_eq!(chosen.len(), (j + 1 - i).div_ceil(2)),
        }
        match id {
            "lis" | "palindrome" => chosen.len() as i64,
            "knapsack" => sum_at(&self.list("values"), chosen),
            _ => sum_at(items, chosen),
        }
    }

    fn length_of(&self, stops: &[usize]) -> i64 {
        let ([i, j, k], ends) = (self.arguments, [stops[0], stops[stops.len() - 1]]);
        let in_grid = |name| {
            stops
                .windows(2)
                .map(|leg| self.number(&format!("{name}[{}][{}]", leg[0], leg[1])))
                .sum()
        };
        match self.id {
            "floyd-warshall" => {
                assert_eq!(ends, [i, j]);
                assert!(stops.iter().all(|stop| *stop < k || ends.contains(stop)));
                in_grid("roads")
            }
            "tsp" => {
                assert_eq!(ends, [j, 0]);
                assert_eq!(stops[1..].iter().map(|stop| (1 << stop) & !1).sum::<usize>(), i);
                in_grid("dist")
            }
            _ => {
                assert_eq!(ends[1], if self.id == "dag-path" { i } else { j });
                assert!(
                    self.id == "dag-path"
                        || (ends[0] as i64 == self.number("start") && stops.len() <= i + 1)
                );
                let edges = edges(self.solution.instance.value("edges").unwrap());
                let weight = |leg: &[usize]| {
                    edges.iter().find(|it| it[..2] == [leg[0] as i64, leg[1] as i64]).unwrap()[2]
                };
                stops.windows(2).map(weight).sum()
            }
        }
    }

    fn chance_of(&self, states: &[String]) -> f64 {
        assert_eq!(states.len(), self.arguments[0] + 1);
        let state = |step: usize| format!("states.index('{}')", states[step]);
        let factor = |step: usize| {
            let arrival = match step {
                0 => format!("start[{}]", state(0)),
                _ => format!("move[{}][{}]", state(step - 1), state(step)),
            };
            self.real(&format!("{arrival} * emit[{}][signs.index(seen[{step}])]", state(step)))
        };
        (0..states.len()).map(factor).product()
    }

    fn cost_of_lines(&self, runs: &[(usize, usize)]) -> f64 {
        assert!(runs.iter().flat_map(|(first, last)| *first..=*last).eq(1..=self.arguments[0]));
        runs.iter().map(|(first, last)| self.real(&format!("e[{first}][{last}] + C"))).sum()
    }

    /// Reduces the bracketed words by the grammar's own text.
    fn is_grammatical(&self, words: &[String]) -> bool {
        let has_rule = |left: &str, right: &str| {
            self.list("grammar").iter().map(Repr::str).any(|rule| {
                let (head, options) = rule.split_once("->").unwrap();
                head.trim() == left && options.split('|').any(|option| option.trim() == right)
            })
        };
        let mut open: Vec<Vec<String>> = vec![Vec::new()];
        for token in words.join(" ").replace('[', "[ ").replace(']', " ]").split(' ') {
            match token {
                "[" => open.push(Vec::new()),
                "]" => {
                    let phrase = open.pop().unwrap();
                    assert!(has_rule(&phrase[0], &phrase[1..].join(" ")), "{phrase:?}");
                    open.last_mut().unwrap().push(phrase[0].clone());
                }
                _ => open.last_mut().unwrap().push(token.into()),
            }
        }
        open == [[self.list("symbols")[self.arguments[2]].str()]]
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

/// Gives whether `trace` has an outcome, which must be worth `value`.
fn check(id: &str, solution: &Solution, trace: &Trace, value: &Datum) -> bool {
    let Some(outcome) = solution.outcome(trace) else { return false };
    let arguments = solution.key(trace.steps[0].cell).leading().map(|it: i64| it as usize);
    let context = format!("{id} at {arguments:?} on {:?}: {outcome:?}", solution.instance.values);
    println!("{context}");
    let expected = if COUNTING.contains(&id) { 0.0 } else { value.to_f64().unwrap() };
    let worth = Referee { id, solution, arguments }.worth(&outcome);
    assert!((worth - expected).abs() < 1e-9, "{context} is worth {worth}, not {expected}");
    true
}

/// The cell's own solution, and then the one that each of its possible options leads to.
fn choices(solution: &Solution, cell: Cell) -> Vec<(Trace, Datum)> {
    let explanation = solution.recording().explain(solution.table.entry(cell), Detail::Brief);
    // A part of a tree's sum is no solution of its cell.
    let are_parts = solution.sums() == Sums::TakeAll;
    let options = explanation
        .terms
        .into_iter()
        .filter(|_| !are_parts)
        .enumerate()
        .map(|(place, term)| (Some(place), term.value));
    let follow = |(term, value)| {
        Some((solution.choices_from(cell, term, &|it| solution.has_solution(it))?, value))
    };
    let all = [(None, explanation.value)].into_iter().chain(options).filter_map(follow);
    all.filter(|(trace, _)| trace.steps.iter().all(|step| solution.has_solution(step.cell)))
        .collect()
}

#[test]
fn every_cell_and_option_shows_a_solution_worth_its_value() {
    let mut without_outcome = Vec::new();
    for entry in every_entry() {
        let mut checked = 0;
        for instance in samples(entry).into_iter().take(4) {
            let solution = instance.solve().unwrap();
            let schedule: &dyn Schedule = solution.schedule();
            let cells = (0..schedule.cell_count()).map(|rank| schedule.cell_at(rank));
            for (trace, value) in cells.flat_map(|cell| choices(&solution, cell)) {
                checked += usize::from(check(entry.id, &solution, &trace, &value));
            }
        }
        without_outcome.extend((checked == 0).then_some(entry.id));
    }
    without_outcome.sort_unstable();
    assert_eq!(
        without_outcome,
        ["fibonacci", "series", "series-by-two", "series-home", "value-iteration"]
    );
}

#[test]
fn every_traceback_is_worth_its_cell_whichever_way_its_ties_go() {
    for entry in every_entry() {
        for instance in samples(entry) {
            let solution = instance.solve().unwrap();
            let Some(first) = solution.trace(&[]) else { continue };
            let value = solution.table.datum(first.steps[0].cell);
            for (place, _) in
                first.steps.iter().enumerate().filter(|(place, step)| *place == 0 || step.is_tie)
            {
                check(entry.id, &solution, &solution.trace(&[place + 1]).unwrap(), &value);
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
