//! The match in words.

use super::{Axes, Chance, Format, SolvedMatch};
use crate::dp::{Branch, Cell, Derivation, Fate, Schedule};
use crate::text::{counted, grouped};

const WHY_ADD: &str =
    "*Why add?* Chance picks the next game, not a player, so each outcome counts by its weight.";

/// "3–1".
pub fn score(Cell { i, j }: Cell) -> String {
    format!("{i}–{j}")
}

pub fn name(series: &SolvedMatch, cell: Cell) -> String {
    let [first, second] = match series.axes {
        Axes::Won => [cell.i, cell.j],
        Axes::Needed => series.solution.lattice.needs(cell),
    };
    format!("P({first}, {second})")
}

pub fn derive(series: &SolvedMatch, cell: Cell) -> Derivation {
    let (solution, format) = (&series.solution, series.format);
    let (name, chance) = (name(series, cell), solution.chance(cell));
    let [a, b] = solution.lattice.needs(cell);
    let question = format!(
        "A’s chance of being first to {} from a score of *{}*.",
        counted(solution.n(), "win"),
        score(cell)
    );
    let branches = solution
        .lattice
        .sources(cell)
        .map(|sources| [0, 1].map(|winner| branch(series, winner, sources[winner])));
    let winner = if a == 0 { 'A' } else { 'B' };
    let (meaning, reason, because) = match &branches {
        None => (
            question,
            format!(
                "*A base case.* {winner} has {} and the match is over. No other cell is needed.",
                counted(solution.n(), "win")
            ),
            format!("because {winner} has won the match"),
        ),
        Some([first, second]) => {
            let [win, loss] =
                [first, second].map(|branch| branch.result.clone().unwrap_or_default());
            let needs = format!("{question} A needs {a} more, B needs {b}.");
            (
                needs,
                WHY_ADD.into(),
                format!("made of {win} if A wins the next game, plus {loss} if B does"),
            )
        }
    };
    let text = chance.text(format);
    let in_full = (text.starts_with(['≈', '<', '>']) && text != chance.in_full()).then(|| {
        let label = if chance.is_exact() { "Exactly" } else { "More closely," };
        format!("{label} {}", chance.in_full())
    });
    Derivation {
        cell,
        spoken: format!("{name} {}, {because}.", chance.statement(format)),
        name,
        value: Some(both_ways(&chance, format)),
        meaning: meaning.into(),
        branches,
        reason: Some(reason.into()),
        in_full,
    }
}

/// The chosen format, then a second one that helps to read it: "= 7/8 = 0.875".
pub fn both_ways(chance: &Chance, format: Format) -> String {
    let first = chance.statement(format);
    let second = chance.statement(if first.contains('/') || format == Format::Percent {
        Format::Decimal
    } else {
        Format::Percent
    });
    if chance.is_settled()
        || first.contains('×')
        || second.contains('×')
        || !first.starts_with(['=', '≈'])
    {
        first
    } else {
        format!("{first} {second}")
    }
}

/// The branch on which `winner`, 0 for A, takes the next game.
fn branch(series: &SolvedMatch, winner: usize, source: Cell) -> Branch {
    let (solution, format) = (&series.solution, series.format);
    let odds = [solution.p, solution.p.opposite()][winner];
    let (weight, read) = (odds.chance().text(format), solution.chance(source));
    let factor = read.text(format);
    let product = if factor.starts_with(['<', '>']) {
        format!("{weight} × ({factor})")
    } else {
        format!("{weight} × {factor}")
    };
    Branch {
        source,
        title: format!("{} wins the next game", ["A", "B"][winner]),
        symbols: format!("{} × {}", ["p", "(1 − p)"][winner], name(series, source)),
        numbers: Some(if product.contains('≈') {
            format!("≈ {}", product.replace('≈', ""))
        } else {
            format!("= {product}")
        }),
        result: Some(read.times(odds).text(format)),
        weight: Some(format!("× {}", odds.chance().label(format))),
        fate: Fate::Added,
    }
}

pub fn percent(chance: &Chance) -> String {
    chance.text(Format::Percent)
}

/// Each player's part of `stake`, in proportion to their chance, marked up as prose.
pub fn fair_split(chance: &Chance, stake: u64) -> String {
    let [a, b] = [chance.clone(), chance.opposite()].map(|chance| {
        let (amount, is_exact) = chance.of(stake, 2);
        let digits = amount.trim_start_matches(['<', '>']);
        let (whole, part) = digits.split_at(digits.find('.').unwrap_or(digits.len()));
        let hedge = match amount.chars().next() {
            Some('<') => "under ",
            Some('>') => "over ",
            _ if is_exact => "",
            _ => "about ",
        };
        format!("{hedge}*{}{part}*", grouped(whole))
    });
    format!("{a} to A, {b} to B.")
}

/// Where a simulated match stands.
pub fn standing(series: &SolvedMatch, now: Cell) -> String {
    match series.solution.lattice.needs(now) {
        [0, _] => format!("A wins the match, {}.", score(now)),
        [_, 0] => format!("B wins the match, {}.", score(now)),
        _ => format!(
            "At {}, A’s chance is {}.",
            score(now),
            series.solution.chance(now).text(series.format)
        ),
    }
}
