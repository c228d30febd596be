//! What a judge gives a program, and how a program may end.

use dp::{Datum, Recording};

use super::agreement::assert_all_agree;
use super::{SMALL, compiled, corpus, failure, finished};
use crate::python::reads_input;
use crate::{DiagnosticKind, Limits, Run};

fn run_on(source: &str, input: &str) -> Run {
    let mut run = Run::new(&compiled(source).unwrap(), Limits::default());
    run.set_input(input);
    run.finish().unwrap();
    run
}

#[test]
fn programs_that_read_agree() {
    for source in corpus(include_str!("corpus/judges.py")) {
        assert_eq!(reads_input(&source), source.contains("#>"), "{source}");
    }
    assert_all_agree(&corpus(include_str!("corpus/judges.py")));
}

#[test]
fn every_line_ends_as_on_a_judge() {
    let run = run_on("print(sys.stdin.readlines())", "a\r\nb\rc");
    assert_eq!(run.output(), "['a\\n', 'b\\n', 'c\\n']\n");
}

#[test]
fn a_program_with_nothing_to_read_is_told_where_input_goes() {
    for source in ["input()", "int(sys.stdin.readline())", "n, *a = open(0).read().split()"] {
        assert!(failure(source, SMALL).hints[0].contains("Standard input"), "{source}");
    }
}

#[test]
fn reading_takes_work_in_step_with_the_input() {
    let readers = [
        "sum(map(int, sys.stdin.buffer.read().split()))",
        "sum(sum(map(int, line.strip().split())) for line in sys.stdin)",
        "sum(sum(map(int, input().split())) for _ in range(62_500))",
    ];
    let input = "1234567 7654321\n".repeat(62_500);
    for source in readers {
        let run = run_on(source, &input);
        assert_eq!(run.answer_value(), Some(Datum::Int(8_888_888 * 62_500)));
        assert!(run.work_done() < 100 * input.len() as u64, "{}: {source}", run.work_done());
    }
}

#[test]
fn what_is_written_last_is_the_answer() {
    let endings = [
        "sys.stdout.write('7')",
        "say = sys.stdout.write\nsay('7')",
        "print(7)\ndoctest.testmod()",
    ];
    for source in endings {
        assert_eq!(finished(source).answer_text().unwrap(), "7", "{source}");
    }
}

#[test]
fn leaving_with_words_shows_them() {
    assert_eq!(failure("sys.exit('Give n.')", SMALL).to_string(), "line 1: SystemExit: Give n.");
    assert_all_agree(&["exit('No')", "exit(1)", "raise SystemExit(0)"].map(String::from));
}

#[test]
fn nodes_are_built_and_named() {
    let tree = "root = tree_from_level_order([1, None, 2, 3, 4, None, 5], TreeNode)\n\
        root, root.left, root.right.right, root.right.left.right";
    let shown = "(TreeNode(1), None, TreeNode(4), TreeNode(5))";
    assert_eq!(finished(tree).answer_text().unwrap(), shown);
    let list = "class Node:\n def __init__(self, x): self.next, self.data = None, x\n\
        head = linked_list_from('ab', Node)\nhead, head.next, head.next.next";
    assert_eq!(finished(list).answer_text().unwrap(), "(Node('a'), Node('b'), None)");
}

#[test]
fn an_exception_that_is_raised_again_keeps_its_line() {
    for ending in ["finally: pass", "except IndexError: raise", "except KeyError: pass"] {
        let error = failure(&format!("def g():\n return [][0]\ntry: g()\n{ending}"), SMALL);
        assert_eq!(
            error.to_string(),
            "line 2: IndexError: list index 0 is out of range, as the length is 0."
        );
    }
}

#[test]
fn what_cannot_be_done_exactly_is_refused() {
    let refused = [
        "try: [][0]\nexcept IndexError as error: print(error)",
        "try: math.sin(1)\nexcept: pass",
        "@cache\ndef f(n): return 1 // n\ntry: f(0)\nexcept: pass",
        "def g():\n try: return 1\n finally: pass",
        "items = map(int, 'x1')\ntry: next(items)\nexcept ValueError: next(items)",
        "failed, tried = doctest.testmod()",
        "print(doctest.testmod())",
        "doctest.testmod(verbose=True)",
        "'{0}{}'.format(1, 2)",
        "class A(list): pass\nA()",
        "class A(Enum): B = 1\nA.B",
        "@dataclass\nclass A: x: int\nA(1) == A(1)",
        "class A:\n def __eq__(self, other): return True\nA()",
    ];
    for source in refused {
        assert_eq!(failure(source, SMALL).kind, DiagnosticKind::Unsupported, "{source}");
    }
}
