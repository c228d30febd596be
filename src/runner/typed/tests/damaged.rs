//! No text causes a panic, a hang or a full stack.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::thread;

use dp::{Detail, Recording};

use super::cases::{Case, cases};
use super::{LANGUAGES, assert_none, started};
use crate::tests::{Dice, SMALL};
use crate::typed::parse;
use crate::{Diagnostic, Language, Limits, Program, TableChoice};

const CHOICES: [TableChoice; 3] =
    [TableChoice::None, TableChoice::Writes, TableChoice::Candidate(0)];

/// Each is a start, what opens a level, the middle, what closes a level, and an end.
const NESTS: [&str; 24] = [
    "int x = ~(~1~)~;",
    "int x = ~- ~1~~;",
    "int x = ~(int) ~1~~;",
    "int x = ~~1~ + 1~;",
    "int x; ~x = ~1~~;",
    "int x = ~1 > 2 ? 1 : ~1~~;",
    "int x = ~1 < 2 ? ~1~ : 2~;",
    "if (~~1 < 2~ && 1 < 2~) {}",
    "int x = ~f(~1~)~;",
    "int x = ~a[~0~]~;",
    "int x = ~~a~[0]~;",
    "int x = ~~a~.b~;",
    "int x = ~~f~(1)~;",
    "int x = ~{~1~}~;",
    "int x = ~a < ~1~~;",
    "~{~~}~",
    "~if (f(1) > 0) ~f(1);~~",
    "~if (f(1) > 1) f(1); else ~f(1);~~",
    "~for (; f(0) > 0;) ~f(1);~~",
    "~do ~f(1);~ while (f(0) > 0);~",
    "~switch (1) { case 1: ~~}~",
    "~try {~~} finally {}~",
    "~class A {~~};~",
    "~a: ~;~~",
];
const JAVA_NESTS: [&str; 7] = [
    "~List<~Integer~>~ x = null;",
    "int~~~[]~ x = null;",
    "var x = new int~~~[1]~;",
    "Object x = ~y -> ~1~~;",
    "Object x = ~new Object() { Object y = ~1~; }~;",
    "String x = ~~\"a\"~ + 1~;",
    "~~new StringBuilder()~.append(1)~;",
];
const CPP_NESTS: [&str; 14] = [
    "~vector<~int~>~ x;",
    "int ~*~x~~;",
    "int x~~~[1]~;",
    "int ~(~x~)~;",
    "int x = ~[&] { return ~1~; }()~;",
    "int x = ~sizeof ~1~~;",
    "~decltype(~1~)~ x;",
    "~std::~~~x;",
    "~~cout~ << 1~;",
    "~~f(1)~, f(1)~;",
    "#define F(x) x\nint x = ~F(~1~)~;",
    "~#if 1\n~~#endif\n~",
    "#if ~(~1~)~\n#endif",
    "#if ~!~1~ + 1~\n#endif",
];

/// Each is a first link, a link from `@` to `$` before it, and a `main` that uses the last, `@`.
const JAVA_CHAINS: [&str; 3] = [
    "static int f0() { return 1; }~static int f@() { return f$(); }~f@();",
    "static final int K0 = 1;~static final int K@ = K$ + 1;~int x = K@;",
    "static class C0 {}~static class C@ { C$ c = new C$(); }~new C@();",
];
const CPP_CHAINS: [&str; 14] = [
    "int f0() { return 1; }~int f@() { return f$(); }~f@();",
    "auto f0() { return 1; }~auto f@() { return f$(); }~f@();",
    "const int K0 = 1;~const int K@ = K$ + K$ - 1;~int a[K@];",
    "using T0 = int;~using T@ = T$;~T@ x = 1;",
    "using T0 = int;~using T@ = vector<T$>;~T@ x, y = x;",
    "using T0 = int;~using T@ = pair<T$, T$>;~T@ x; int y = x;",
    "struct S0 {};~struct S@ { S$ a, b; };~S@ x, y = x;",
    "auto p0 = 1;~auto p@ = make_pair(p$, p$);~p@ < p@;",
    "void f0(int) {}~template <class T> void f@(T x) { f$(x); }~f@(1);",
    "auto f0 = [](auto x) { return x; };~auto f@ = [](auto x) { return f$(x); };~f@(1);",
    "#define M0 1~#define M@ M$~int x = M@;",
    "#define M0~#define M@ M$ M$~M@",
    "#define M0(x) x~#define M@(x) M$(M$(x))~int x = M@(1);",
    "#define M0(x) x~#define J(a) a##a\n#define M@(x) M$(J(x) #x)~int M@(x);",
];

/// WebAssembly has this much.
fn on_a_small_stack(test: fn()) {
    let thread = thread::Builder::new().stack_size(1 << 20).spawn(test).unwrap();
    thread.join().unwrap_or_else(|panic| resume_unwind(panic));
}

fn run_and_explain(case: &Case, choice: TableChoice) -> Result<(), Diagnostic> {
    let mut run = started(case, choice, Limits { work: 200_000, ..SMALL })?;
    let ending = run.finish();
    (0..run.entry_count()).rev().take(3).for_each(|entry| drop(run.explain(entry, Detail::Full)));
    if let Some(writes) = run.into_writes() {
        let last = (0..writes.entry_count()).rev().take(3);
        last.for_each(|entry| drop(writes.explain(entry, Detail::Full)));
    }
    ending
}

/// Whether the program runs to its end, or else that it caused a panic.
fn survival(case: &Case, choice: TableChoice) -> Result<bool, String> {
    let attempt = || {
        drop(case.language.outline(&case.source));
        let error = run_and_explain(case, choice).err();
        error.inspect(|it| assert!(case.source.get(it.span.start..it.span.end).is_some())).is_none()
    };
    catch_unwind(AssertUnwindSafe(attempt)).map_err(|_| case.name.clone())
}

fn words(text: &str) -> Vec<&str> {
    let words = text.split_inclusive(|letter: char| !letter.is_alphanumeric());
    words
        .flat_map(|word| <[&str; 2]>::from(word.split_at(word.floor_char_boundary(word.len() - 1))))
        .filter(|word| !word.is_empty())
        .collect()
}

fn damage(dice: &mut Dice, source: &str, spare: &[&str]) -> String {
    let mut words = words(source);
    // The first words are the same in every case.
    let at = words.len() - 1 - dice.below(words.len()).min(dice.below(words.len()));
    let word = spare[dice.below(spare.len())];
    match dice.below(6) {
        0 => drop(words.remove(at)),
        1 => words.insert(at, word),
        2 => words.truncate(at),
        3 => words[at] = word,
        _ => {
            let is_like = |it: &&str| {
                it.starts_with(char::is_alphanumeric)
                    == words[at].starts_with(char::is_alphanumeric)
            };
            let like: Vec<&str> = words.iter().copied().filter(is_like).collect();
            words[at] = like[dice.below(like.len())];
        }
    }
    words.concat()
}

#[test]
fn damaged_programs_do_not_panic() {
    on_a_small_stack(|| {
        let odd =
            "é😀\r\t\\\0#'\"$ _input_0 _answer 0x 1e 99999999999999999999 \\u12 /* ".repeat(40);
        let mut dice = Dice::new(19);
        for language in LANGUAGES {
            let cases = cases(language);
            let spare: Vec<&str> =
                cases.iter().map(|it| &it.source).chain([&odd]).flat_map(|it| words(it)).collect();
            let damaged = |round: usize| {
                let source = damage(&mut dice, &cases[round % cases.len()].source, &spare);
                let case = Case { name: source.clone(), language, source };
                survival(&case, CHOICES[dice.below(3)].clone())
            };
            let survivals: Vec<_> = (0..3000).map(damaged).collect();
            let finished = survivals.iter().filter(|it| **it == Ok(true)).count();
            assert_none(survivals.into_iter().filter_map(Result::err));
            assert!(finished > 100, "only {finished} damaged programs ran");
        }
    });
}

#[test]
fn a_program_that_is_half_typed_does_not_panic() {
    for case in LANGUAGES.into_iter().flat_map(cases).step_by(2) {
        for (end, _) in case.source.match_indices([' ', '(', ';']) {
            let error = parse(case.language, &case.source[..end]).err();
            assert!(error.is_none_or(|it| it.span.end <= end), "{}", &case.source[..end]);
        }
    }
}

/// Tries each size at which the text is not too long.
fn assert_survives(language: Language, name: &str, text: impl Fn(usize) -> String) {
    for size in [3, 24, 48, 96, 400, 1000, 2500, 6000, 15_000, 30_000] {
        let case = Case::new(language, &format!("{size} of {name}"), &text(size));
        if case.source.len() <= Program::MAX_LENGTH {
            println!("{}", case.name);
            assert_none(CHOICES.into_iter().filter_map(|choice| survival(&case, choice).err()));
        }
    }
}

#[test]
fn deep_nesting_does_not_fill_the_stack() {
    on_a_small_stack(|| {
        let own = [(&JAVA_NESTS[..], "static int[] a = {0};"), (&CPP_NESTS, "int a[1];")];
        for (language, (own, array)) in LANGUAGES.into_iter().zip(own) {
            for nest in NESTS.iter().chain(own) {
                assert_survives(language, nest, |depth| {
                    let parts = nest.split('~').zip([1, depth, 1, depth, 1]);
                    let body: String = parts.map(|(part, count)| part.repeat(count)).collect();
                    format!("{array} static int f(int n) {{ return n; }}\n// main\n{body}")
                });
            }
        }
    });
}

#[test]
fn long_chains_of_definitions_end() {
    on_a_small_stack(|| {
        for (language, chains) in LANGUAGES.into_iter().zip([&JAVA_CHAINS[..], &CPP_CHAINS]) {
            for chain in chains {
                let [first, link, last] = chain.split('~').collect::<Vec<_>>()[..] else {
                    panic!()
                };
                let at = |text: &str, at: usize| {
                    text.replace('@', &at.to_string()).replace('$', &(at - 1).to_string()) + "\n"
                };
                assert_survives(language, chain, |length| {
                    let links: String = (1..=length).map(|index| at(link, index)).collect();
                    format!("{first}\n{links}// main\n{}", at(last, length))
                });
            }
        }
    });
}

#[test]
fn what_expands_without_end_is_refused() {
    on_a_small_stack(|| {
        let doubling =
            format!("#define D(x) x + x\nint x = {}1{};", "D(".repeat(60), ")".repeat(60));
        let texts = [
            &doubling,
            "#define F(x) F(x) + 1\nint x = F(1);",
            "#define A B\n#define B A\nint x = A;",
            "#define F(x) x(x)\nint x = F(F);",
            "#define OPEN F(\n#define F(x) OPEN x))\nint x = F(1);",
            "template <class T> void f(T x) { f(vector<T>{x}); }\n// main\nf(1);",
            "template <class T> void f(T x) { f(make_pair(x, x)); f(vector<T>()); }\n// main\nf(1);",
            "template <int N> int f() { return f<N + 1>(); }\n// main\nf<0>();",
            "template <class T> struct S { S<S<T>> inner; };\n// main\nS<int> s;",
            "struct S { S inner; };\n// main\nS s;",
            "auto f = [](auto f) { return f(f); }; f(f);",
        ];
        for text in texts {
            let case = Case::new(Language::Cpp, text, text);
            assert_eq!(survival(&case, TableChoice::None), Ok(false), "{text}");
        }
    });
}
