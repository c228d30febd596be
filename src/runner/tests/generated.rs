//! Seeded programs agree with CPython, and no text causes a panic.

use dp::{Detail, Recording};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::agreement::{SOLUTIONS, STATEMENTS};
use super::{SMALL, compare, compiled, corpus, failure, under_cpython};
use crate::{DiagnosticKind, Run};

/// A grammar. Each capital letter in a rule stands for another rule of that letter. The first
/// `LEAVES` rules of a letter lead to nothing deeper than themselves.
const GRAMMAR: [(char, &str); 5] = [
    (
        'N',
        "a;b;i;C;C;(N + N);(N - N);(N * N);(N // N);(N % N);(N / 4);(N ** 2);(-N);abs(N);min(N, N);\
         max(N, N, N);(N if B else N);len(L);L[-1];sum(L);int(N);round(N);(N or N);(N and N);B;\
         (int(N) & int(N));(int(N) ^ 5 | 8);(int(N) << 3);(int(N) >> 2);(b := N);\
         min((N for i in L), default=N);sum(N for i in range(3) if B);(lambda a: N)(N)",
    ),
    ('C', "0;1;2;3;7;-1;-3;0.5;-2.5;2**63;(1 - 2**63);10**20;(1 < 2);4;5;2147483648"),
    (
        'B',
        "(a < b);(i == 1);(a > 0);(b != 2);(i <= a);(N < N);(N >= N);(N == N);(N < N <= N);(not N);\
         (B and B);(B or B);(N in L);(L < L);any(B for i in L);all(B for i in L)",
    ),
    (
        'L',
        "xs;xs;[1, 2];[a, b];[i];[N, N];(L + L);L[1:];L[::-1];L[-2:5];sorted(L);(L * 2);\
         [N for i in L if B];list(accumulate(L));list(map(abs, L));list({N: 1, N: 2})",
    ),
    (
        'S',
        "a = N;b += N;print(N);a, b = b, N;xs[0] = N;xs = L + [0];xs[-1] -= N;print(L, B);\
         if B:>S;if B:>S<else:>S;for i in L[:3]:>S~S;for i in range(3):>if B: continue~S;\
         for a in (1, 2):>S~if B: break<else:>S",
    ),
];
const LEAVES: usize = 5;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// In a statement's rule, `>` starts a block, `~` continues it and `<` goes back out.
    fn expand(&mut self, letter: char, depth: usize, indent: usize) -> String {
        let Some((_, rules)) = GRAMMAR.iter().find(|(name, _)| *name == letter) else {
            return letter.into();
        };
        let rules: Vec<&str> = rules.split(';').collect();
        let rule = rules[self.below(if depth > 0 || letter == 'C' { rules.len() } else { LEAVES })];
        let line = |indent: usize| format!("\n{}", " ".repeat(indent));
        let expand = |part| match part {
            '>' | '~' if letter == 'S' => line(indent + 1),
            '<' if letter == 'S' => line(indent),
            _ => self.expand(part, depth.saturating_sub(1), indent + 1),
        };
        rule.chars().map(expand).collect()
    }

    /// The same statements go at the top level, in a function, or in a table's function.
    fn program(&mut self) -> String {
        let shape = self.below(4);
        let indent = usize::from(shape > 0);
        let mut lines = vec!["a, b, i, xs = 3, -2, 1, [4, 1, 2]".to_string()];
        lines.extend((0..4).map(|_| self.expand('S', 4, indent)));
        let body = lines.join(if shape > 0 { "\n " } else { "\n" });
        let table =
            format!("def f(n):\n if n < 1: return n\n {body}\n return max(f(n - 1) + a, f(n - 2))");
        match shape {
            0 => format!("{body}\nprint(a, b, i, xs)"),
            1 => format!("def g():\n {body}\n return a, b, i, xs\nprint(g())"),
            2 => format!("@cache\n{table}\nprint(f(4))"),
            _ => format!("{table}\nprint(f(4))"),
        }
    }
}

/// The grammar may put `:=` where Python forbids it. Nothing else is refused.
#[test]
fn generated_programs_agree() {
    let mut dice = Dice::new(11);
    let (valid, invalid): (Vec<String>, Vec<String>) =
        (0..2000).map(|_| dice.program()).partition(|it| compiled(it).is_ok());
    assert_eq!(compare(&valid, SMALL), [""; 0]);
    for (program, (_, class)) in invalid.iter().zip(under_cpython(&invalid)) {
        let error = failure(program, SMALL);
        assert_eq!(
            (error.kind, class.as_str()),
            (DiagnosticKind::Syntax, "SyntaxError"),
            "{program}"
        );
        assert_eq!(error.message, "`:=` cannot be used in what a comprehension goes over.");
    }
}

fn run_and_explain(source: &str) -> bool {
    let Ok(program) = compiled(source) else { return false };
    let mut run = Run::new(&program, crate::Limits { work: 100_000, ..SMALL });
    let is_done = run.finish().is_ok();
    for cell in (0..run.entry_count()).rev().take(3) {
        assert!(!run.explain(cell, Detail::Full).terms.is_empty());
    }
    is_done
}

#[test]
fn damaged_programs_do_not_panic() {
    let mut dice = Dice::new(13);
    let mut programs = corpus(SOLUTIONS);
    programs.extend(corpus(STATEMENTS));
    let words = |text: &'_ str| -> Vec<String> {
        text.split_inclusive(|letter: char| !letter.is_alphanumeric()).map(String::from).collect()
    };
    let spare = words(&format!("{SOLUTIONS}{STATEMENTS} é😀\r\t\\\0# {{i}} {{"));
    let mut finished = 0;
    for _ in 0..6000 {
        let mut damaged = words(&programs[dice.below(programs.len())]);
        let (at, word) = (dice.below(damaged.len()), spare[dice.below(spare.len())].clone());
        match dice.below(4) {
            0 => drop(damaged.remove(at)),
            1 => damaged.insert(at, word),
            2 => damaged[at] = damaged[dice.below(damaged.len())].clone(),
            _ => damaged[at] = word,
        }
        finished += usize::from(run_and_explain(&damaged.concat()));
    }
    assert!(finished > 300, "only {finished} damaged programs ran");
    for _ in 0..2000 {
        run_and_explain(
            &(0..12).map(|_| spare[dice.below(spare.len())].as_str()).collect::<String>(),
        );
    }
}
