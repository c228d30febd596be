use dp::{Case, Combine, Datum, GeneralTerm, Math};

use super::*;
use crate::python::syntax::parse;
use crate::runtime::Repr;
use crate::{Doc, DocField, Heading, Outline};

fn inputs(source: &str) -> Vec<String> {
    let outline = Outline::of(source).unwrap();
    outline.inputs.iter().map(|it| format!("{}={}", it.name, it.value.repr())).collect()
}

/// Each case as "condition: Combine outer [term | conditions; …]".
fn cases(body: &str) -> Option<Vec<String>> {
    let body: String = body.lines().map(|line| format!("    {line}\n")).collect();
    let outline = Outline::of(&format!("@cache\ndef f(i):\n{body}f(3)")).unwrap();
    let term = |term: &GeneralTerm| {
        let conditions: String = term.conditions.iter().map(|it| format!(" | {it}")).collect();
        format!("{}{conditions}", term.math)
    };
    let case = |case: &Case| {
        let condition = case.condition.as_ref().map_or("else".into(), Math::to_string);
        let [before, after] = &case.around;
        let outer = format!(" {before}▢{after}");
        let outer = if outer == " ▢" { "" } else { &outer };
        let terms: Vec<String> = case.terms.iter().map(term).collect();
        format!("{condition}: {:?}{outer} [{}]", case.combine, terms.join("; "))
    };
    let recurrence = outline.recurrence;
    recurrence.code.is_empty().then(|| recurrence.cases.iter().map(case).collect())
}

const TABLE: &str = "@cache\ndef f(i, j):\n    return f(i - 1, j - 1) if i and j else 0\n";

#[test]
fn inputs_are_literals_that_the_program_does_not_build_on() {
    let source = format!(
        "a, b = 'x', -2\np: Fraction = Fraction(6, 10)\nsums = [0]\nbest = 0\nn = len(a)\n{TABLE}\
         for k in a:\n    sums.append(1)\n    best += 1\nprint(f(0, 7))"
    );
    assert_eq!(inputs(&source), ["a='x'", "b=-2", "p=Fraction(3, 5)", "j=7"]);
    assert_eq!(inputs(&format!("{TABLE}print(f(0, j=7))")), ["i=0", "j=7"]);
    let guarded = format!("{TABLE}if __name__ == '__main__':\n    n = 4\n    print(f(n, n))");
    assert_eq!(inputs(&guarded), ["n=4"]);
}

#[test]
fn a_class_without_a_call_gets_one() {
    let source = "class Solution:\n    @cache\n    def go(self, i):\n        return i and self.go(i - 1)\n    \
                  def solve(self, nums: List[int], s: str, k: int) -> int:\n        return self.go(k)";
    let outline = Outline::of(source).unwrap();
    assert_eq!(
        outline.source.lines().last().unwrap(),
        "print(Solution().solve([3, 1, 4, 2, 5], \"bacb\", 2))"
    );
    assert_eq!(inputs(source), ["nums=[3, 1, 4, 2, 5]", "s='bacb'", "k=2"]);
}

#[test]
fn starting_rows_are_as_long_as_a_loop_unpacks() {
    let source = format!("{TABLE}def solve(edges):\n    for a, b in edges:\n        f(a, b)");
    let outline = Outline::of(&source).unwrap();
    assert_eq!(outline.source.lines().last().unwrap(), "solve([[0, 1], [1, 2], [1, 3], [3, 4]])");
}

#[test]
fn replacing_inputs_keeps_comments_and_maps_spans_back() {
    let source = format!("g = [  # Costs\n    [1],\n]\ns = 'é#'  # Word\n{TABLE}f(len(g), len(s))");
    let outline = Outline::of(&source).unwrap();
    let values = [literal("[[1, 2], [3, 4]]").unwrap(), Datum::Str("it's\n".into())];
    let edited = outline.with_inputs(&values);
    let after = Outline::of(&edited.text).unwrap();
    assert_eq!(after.inputs.iter().map(|it| it.value.clone()).collect::<Vec<_>>(), values);
    assert_eq!(after.inputs[0].comment.as_deref(), Some("Costs"));
    assert_eq!(after.inputs[1].comment.as_deref(), Some("Word"));
    assert_eq!(edited.original(after.definition), outline.definition);
}

#[test]
fn a_docstring_has_paragraphs_and_fields() {
    let doc = Doc::read("Title\n\n  One\n  two: three.\nTime: O(n),\n  or less\n\nLast");
    assert_eq!(doc.paragraphs, ["Title", "One two: three.", "Last"]);
    assert_eq!(
        (doc.field(DocField::Time), doc.field(DocField::Base)),
        (Some("O(n), or less"), None)
    );
}

#[test]
fn an_axis_is_headed_by_what_it_indexes() {
    let source = "def f(i, j):\n    memo[i] = a[i - 1] + sum(b[:j]) + f(i - 1, j - 1)\n    return 0\nf(1, 1)";
    let heading = |name: &str| vec![Heading { sequence: name.into(), offset: -1 }];
    assert_eq!(Outline::of(source).unwrap().headings, [heading("a"), heading("b")]);
}

#[test]
fn bodies_become_cases() {
    assert_eq!(
        cases("if i <= 0: return -inf\nreturn 1 + min(f(k) * 2 for k in range(i) if a[k] != 0)")
            .unwrap(),
        ["i ≤ 0: Base [−∞]", "else: Min 1 + ▢ [f(k) × 2 | 0 ≤ k < i | a[k] ≠ 0]"]
    );
    assert_eq!(
        cases("return (f(i - 1) + f(i - 2)) % M if i > 1 else 1").unwrap(),
        ["i > 1: Sum (▢) mod M [f(i−1); f(i−2)]", "else: Base [1]"]
    );
    assert_eq!(
        cases("best = inf\nfor c in cs:\n    if c < i:\n        best = min(best, f(i - c))\nreturn best").unwrap(),
        ["else: Min [f(i−c) | c in cs | c < i]"]
    );
    assert_eq!(
        cases("take = a[i] + f(i + 2)\nskip = f(i + 1)\nreturn max(take, skip)").unwrap(),
        ["else: Max [a[i] + f(i+2); f(i+1)]"]
    );
}

#[test]
fn what_cases_cannot_say_is_left_as_lines() {
    assert_eq!(cases("while i:\n    i -= f(i - 1)\nreturn i"), None);
    assert_eq!(cases("x = 0\nif i:\n    x = f(i - 1)\nreturn x"), None);
    assert_eq!(cases("x = 0\nfor k in range(i):\n    x += f(k)\nreturn x * x"), None);
    assert_eq!(Outline::of(&format!("{TABLE}f(1, 1)")).unwrap().body_lines.len(), 1);
}

#[test]
fn mutants_are_programs_of_every_kind() {
    let source = "@cache\ndef f(i):\n    if i < 1:\n        return 0\n    return max(\n        \
                  f(i - 1),  # Skip\n        a[i] + f(i - 2),\n    )\nf(3)";
    let all = mutants(source);
    let mut kinds: Vec<MutantKind> = all.iter().map(|mutant| mutant.kind).collect();
    kinds.dedup();
    assert_eq!(kinds.len(), 9);
    assert!(all.iter().any(|mutant| mutant.words == "used f(i−1) for f(i−2)"));
    for mutant in &all {
        assert!(
            parse(&mutant.apply(source)).is_ok() && parse(&mutant.apply_where(source, "i")).is_ok()
        );
    }
    let opposite = Outline::of(&all[0].apply(source)).unwrap().recurrence;
    assert_eq!(opposite.cases[1].combine, Combine::Min);
}

#[test]
fn tokens_cover_every_prefix_of_a_text() {
    let text =
        "@cache\ndef é(x):  # “hi”\n    return f'a\\'{x}' + \"\"\"b\n\"\"\" ** 1e-3 € 'open\nmax\\";
    for (end, _) in text.char_indices() {
        let prefix = &text[..end];
        let tokens = lexemes(prefix);
        assert_eq!(tokens.iter().map(|it| it.span.text(prefix)).collect::<String>(), prefix);
    }
    let class = |word| lexemes(text).iter().find(|it| it.text == word).map(|it| it.class);
    assert_eq!(class("é"), Some(TokenClass::Definition));
    assert_eq!(class("1e-3"), Some(TokenClass::Number));
    assert_eq!(class("'open"), Some(TokenClass::String));
    assert_eq!(class("max"), Some(TokenClass::Builtin));
}
