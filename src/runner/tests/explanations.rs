//! The terms of each shape of body.

use dp::{CallRecording, Detail, Fragment, Recording};

use super::finished;
use crate::Run;
use crate::runtime::Repr;

fn formula(run: &Run, tokens: &[Fragment]) -> String {
    let shown = tokens.iter().map(|token| match token {
        Fragment::Text(text) => text.clone(),
        Fragment::Operand { value, .. } => value.repr(),
        Fragment::Read { entry, .. } => run.name(*entry),
        Fragment::Hole => "▢".into(),
    });
    shown.collect()
}

/// The last cell's explanation on one line.
fn summary(run: &Run) -> String {
    let explanation = run.explain(run.entry_count() - 1, Detail::Full);
    let terms = explanation.terms.iter().map(|term| {
        let label = term.label.as_ref().map(|label| format!(" #{label}")).unwrap_or_default();
        format!("{} = {}{label}", formula(run, &term.formula), term.value.repr())
    });
    let outer = explanation.outer.map(|outer| format!(" in {}", formula(run, &outer)));
    format!(
        "{:?}[{}]{}",
        explanation.combine,
        terms.collect::<Vec<_>>().join("; "),
        outer.unwrap_or_default()
    )
}

/// Explains `f(3)` with this body, where `f(n)` is `n` below 3.
#[track_caller]
fn check(body: &str, expected: &str) {
    let body = body.replace('\n', "\n ");
    let run = finished(&format!(
        "a = [5, 6, 7, 8]\n@cache\ndef f(n):\n if n < 3: return n\n {body}\nf(3)"
    ));
    assert_eq!(summary(&run), expected);
}

#[test]
fn a_base_case_and_a_single_read() {
    check("return a[n] * 2  # Twice {a[n]}", "Base[8 * 2 = 16 #Twice 8]");
    check("x = f(2) + 1\nreturn x * a[0] if n else 0", "Single[(f(2) + 1) * 5 = 15]");
    check("return f(2) * f(1) - f(0)", "Single[f(2) * f(1) - f(0) = 2]");
    check("if f(2) > 1: return 9", "Single[9 = 9]");
}

#[test]
fn arguments_are_terms_with_their_own_comments() {
    check(
        "return min(\n f(2) + 1,  # One\n f(1),  # Two {n} {oops}\n)",
        "Min[f(2) + 1 = 3 #One; f(1) = 1 #Two 3 {oops}]",
    );
    check("return max(f(2), max(f(1), 0))  # Shared", "Max[f(2) = 2; f(1) = 1; 0 = 0]");
}

#[test]
fn generators_and_lists_are_terms() {
    check(
        "return min(\n (1 + f(n - c) for c in (1, 2, 9) if c <= n),  # Pay {c}\n default=inf,\n)",
        "Min[1 + f(2) = 3 #Pay 1; 1 + f(1) = 2 #Pay 2]",
    );
    check("return sum([f(k) * a[k] for k in (1, 2)])", "Sum[f(1) * 6 = 6; f(2) * 7 = 14]");
    check(
        "o = [0]\nfor k in (1, 2):\n o.append(f(k))  # At {k}\nreturn max(o)",
        "Max[0 = 0; f(1) = 1 #At 1; f(2) = 2 #At 2]",
    );
    check("o = [f(1), f(2)]\no.pop()\nreturn max(o)", "Single[max([1]) = 1]");
}

#[test]
fn variables_are_followed() {
    check(
        "take = a[n] + f(1)  # Take\nskip = f(2)  # Skip\nreturn max(take, skip)  # Best",
        "Max[8 + f(1) = 9 #Take; f(2) = 2 #Skip]",
    );
    check("x = 1 + f(1)\ny = f(2)\nreturn x + y", "Sum[1 + f(1) = 2; f(2) = 2]");
}

#[test]
fn running_bests_and_totals_are_terms() {
    check(
        "b = 1  # Alone\nfor k in (1, 2):\n b = max(b, f(k) + 1)  # After {k}\nreturn b",
        "Max[1 = 1 #Alone; f(1) + 1 = 2 #After 1; f(2) + 1 = 3 #After 2]",
    );
    check(
        "b = inf\nfor k in (1, 2):\n x = f(k)\n if x < b: b = x\nreturn b",
        "Min[f(1) = 1; f(2) = 2]",
    );
    check(
        "t = 0\nfor k in (1, 2):\n t += 2 * f(k)  # By {k}\nreturn t",
        "Sum[2 * f(1) = 2 #By 1; 2 * f(2) = 4 #By 2]",
    );
    check(
        "t = 0\nfor k in (1, 2):\n t = (t + f(k)) % 2\nreturn t",
        "Sum[f(1) = 1; f(2) = 2] in (▢) % 2",
    );
}

#[test]
fn what_is_applied_outside_has_a_hole() {
    check("return 1 + min(f(1), f(2))", "Min[f(1) = 1; f(2) = 2] in 1 + ▢");
    check("b = max(f(1), f(2))\nb += a[n]\nreturn b", "Max[f(1) = 1; f(2) = 2] in ▢ + 8");
    check("return (f(2) + f(1)) % 7", "Sum[f(2) = 2; f(1) = 1] in (▢) % 7");
}

#[test]
fn logic_stops_where_python_does() {
    check("return f(0) or f(1) or f(2)", "Any[f(0) = 0; f(1) = 1]");
    check("return all(f(k) for k in (1, 0, 2))", "All[f(1) = 1; f(0) = 0]");
    check("for k in range(3):\n if f(k): return True\nreturn False", "Any[f(0) = 0; f(1) = 1]");
}

#[test]
fn a_hand_written_memo_is_looked_past() {
    let guards = [
        "if n in memo: return memo[n]\n memo[n] = f(n - 1) + f(n - 2)",
        "if n not in memo: memo[n] = f(n - 1) + f(n - 2)",
        "old = memo.get(n)\n if old is not None: return old\n memo[n] = f(n - 1) + f(n - 2)",
    ];
    for guard in guards {
        let run =
            finished(&format!("memo = {{0: 0, 1: 1}}\ndef f(n):\n {guard}\n return memo[n]\nf(5)"));
        assert_eq!(summary(&run), "Sum[f(4) = 3; f(3) = 2]");
        assert_eq!((run.calls().reads, run.reads(0).unwrap()), (8, vec![]));
    }
}
