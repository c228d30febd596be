use super::{LIMITS, assert_refused, press};
use crate::read::{Choices, Reading, grid};

fn read(text: &str) -> Result<Reading<Vec<Vec<i64>>>, String> {
    grid(text, LIMITS, &Choices::default())
}

#[test]
fn a_grid_is_read_in_any_spelling() {
    for text in [
        "[[1,3,-1],[4,5,100]]",
        "grid = [\n  [1, 3, -1],\n  [4, 5, 100],\n]",
        "[1,3,-1],[4,5,100]",
        "((1, 3, -1), (4, 5, 100))",
        "int g[2][3] = {{1, 3, -1}, {4, 5, 100}};",
        "[[  1   3  -1]\n [  4   5 100]]",
        "array([[1, 3, -1],\n       [4, 5, 100]])",
        "[1 3 -1; 4 5 100]",
        "1,3,-1;4,5,100",
        "1 3 -1\n4 5 100",
        "a,b,c\r\n1,3,-1\r\n4,5,100\r\n",
        "top\t1\t3\t-1\nlow\t4\t5\t100",
        "| a | b | c |\n|---|---|---|\n| 1 | 3 | -1 |\n| 4 | 5 | 100 |",
        "     [,1] [,2] [,3]\n[1,]    1    3   -1\n[2,]    4    5  100",
        "Input: grid = [[1,3,-1],[4,5,100]]\nOutput: 7",
    ] {
        let reading = read(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        assert_eq!(reading.value, [[1, 3, -1], [4, 5, 100]], "{text}");
        assert_eq!(reading.notices, [], "{text}");
    }
    assert_eq!(read("[[7]]").unwrap().value, [[7]]);
    assert_eq!(read("[[7], [8]]").unwrap().value, [[7], [8]]);
    assert_eq!(read("1,300\n2,900").unwrap().value, [[1, 300], [2, 900]]);
}

#[test]
fn sizes_numbering_and_marks_come_with_a_notice() {
    for (text, words) in [
        ("2 3\n0 1 0\n0 0 1", "size"),
        ("   0  1  2\n0  0  1  0\n1  0  0  1", "numbering"),
        (",a,b,c\n0,0,1,0\n1,0,0,1", "numbering"),
        ("010\n001", "a digit each"),
        ("2 3\n.#.\n..#", "dot"),
    ] {
        let reading = read(text).unwrap_or_else(|refusal| panic!("{text}: {refusal}"));
        assert_eq!(reading.value, [[0, 1, 0], [0, 0, 1]], "{text}");
        assert!(reading.notices[0].taken.contains(words), "{reading:?}");
    }
    let square = "2 2\n5 6\n7 8";
    let choices = press(&read(square).unwrap(), "Read it as the size").unwrap();
    assert_eq!(grid(square, LIMITS, &choices).unwrap().value, [[5, 6], [7, 8]]);
}

#[test]
fn a_bad_grid_names_the_place() {
    assert_refused(read("[[1, 2], [3]]"), &["second row", "1 item,", "first has 2"]);
    assert_refused(read("1 2\n3 x"), &["“x”", "second item of the second row"]);
    assert_refused(read("[[1, 2], 5, [3, 4]]"), &["outside"]);
    assert_refused(read("[[0] * 3 for _ in range(2)]"), &["code"]);
    assert_refused(read(""), &["at least one"]);
}

#[test]
fn a_numbered_row_with_no_cells_is_refused() {
    assert_refused(read("i a b\n0\n1 9 2"), &["second row", "first has 0"]);
}
