//! Sets give their items in CPython's order, or say that they may not.

use dp::Recording;
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::agreement::assert_all_agree;
use super::finished;

/// `A` and `B` are sets, `X` is an item and `L` is some items.
const STEPS: &str = "A.add(X);A.discard(X);A |= B;A &= B;A -= B;A ^= B;A = A | B;A = A & B;\
    A = A - B;A = A ^ B;A = {L};A = {X, X};A = {n, L};A = set([L]);A = B.copy();A = set(B);\
    A.update([L], B);A.update(x for x in [L]);A.update({x: 0 for x in [L]});A = A.union([L]);\
    A = A.intersection([L, *B]);A = A.difference([L]);A = A.difference({x: 0 for x in B});\
    A.difference_update([L]);A = A.symmetric_difference([L]);A = {X, *B, X};A and print(A.pop());\
    A = {x for x in B};print([x for x in {L}], list(x for x in {X, X}));A.clear();\
    A |= set(range(-9, 300, 7));print(A <= B, A == B, A > B, X in A, A.isdisjoint(B));\
    for x in list(A)[::2]: A.remove(x);print(A.issubset(B), A.issuperset([X]))";

fn below(dice: &mut Pcg32, bound: usize) -> usize {
    dice.next_u32() as usize % bound
}

fn item(dice: &mut Pcg32) -> String {
    let number = below(dice, 90) as i64 - 10;
    match below(dice, 12) {
        0 => format!("({number}, {})", below(dice, 3)),
        1 => format!("{number} * 10**{}", below(dice, 16) + 4),
        2 => format!("{}", number * 64),
        _ => number.to_string(),
    }
}

fn step(dice: &mut Pcg32) -> String {
    let steps: Vec<&str> = STEPS.split(';').collect();
    let (a, b) = (["s", "t"][below(dice, 2)], ["s", "t"][below(dice, 2)]);
    let chosen = steps[below(dice, steps.len())];
    let expand = |letter| match letter {
        'A' => a.into(),
        'B' => b.into(),
        'X' => item(dice),
        'L' => (0..3 + below(dice, 12)).map(|_| item(dice)).collect::<Vec<_>>().join(", "),
        _ => String::from(letter),
    };
    chosen.chars().map(expand).collect()
}

#[test]
fn sets_of_whole_numbers_and_tuples_have_cpythons_order() {
    let mut dice = Pcg32::new(1, 1);
    let program = |_| {
        let steps: String = (0..25).map(|_| step(&mut dice) + "\nprint(s, t)\n").collect();
        format!("s, t, n = set(), set(), 5\n{steps}")
    };
    assert_all_agree(&(0..300).map(program).collect::<Vec<_>>());
}

#[test]
fn a_large_set_of_sums_has_cpythons_order() {
    let sums = "sums = {0}\nfor k in range(17): sums |= {s + 3**k for s in sums}";
    assert_all_agree(&[format!("{sums}\nprint(list(sums)[::999])")]);
}

#[test]
fn a_run_tells_whether_it_saw_an_order_of_our_own() {
    let saw = |code: &str| finished(&format!("s = {{'ab', 'c'}}\n{code}"));
    for code in ["for x in s: pass", "print(s)", "s.pop()", "list(s | {1})", "[*{0.5, 2}]"] {
        assert!(saw(code).used_own_set_order(), "{code}");
    }
    for code in ["sorted(s), max(s), len(s), 'c' in s", "list({3, 1})", "list(s - {'c'})"] {
        assert!(!saw(code).used_own_set_order(), "{code}");
    }
}
