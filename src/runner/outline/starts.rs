//! Starting values for the arguments of a call that is added.

const WEIGHTED_EDGES: &str = "[[0, 1, 4], [1, 2, 1], [1, 3, 5], [3, 4, 2]]";

/// How many items each row of a parameter seems to have.
type RowLength<'a> = &'a dyn Fn(&str) -> Option<usize>;

/// The function that is called.
pub struct Entry<'a> {
    pub name: &'a str,
    /// The strings and letters that it spells out.
    pub texts: Vec<&'a str>,
    pub parameters: usize,
    pub takes_a_list: bool,
    /// A link leaves out a starting value, so those for Python's tables of calls can never change.
    pub is_for_loops: bool,
}

impl Entry<'_> {
    /// A small literal of Python that suits a parameter, whose `kind` is such as `list[int]`.
    pub fn start(&self, name: &str, kind: &str, position: usize, rows: RowLength) -> &'static str {
        self.usual(name, kind, rows).unwrap_or_else(|| match rows(name) {
            Some(2) => "[[0, 1], [1, 2], [1, 3], [3, 4]]",
            Some(3) => WEIGHTED_EDGES,
            _ => value_of_type(name, kind, position),
        })
    }

    /// What well-known problems mean by a name.
    fn usual(&self, name: &str, kind: &str, rows: RowLength) -> Option<&'static str> {
        let is_tested_for = |letters: &[&str]| letters.iter().any(|it| self.texts.contains(it));
        let name = name.to_lowercase();
        Some(match (kind.matches("list").count(), kind.contains("str"), &*name) {
            // With the plain values, these two end before they make a table.
            (0, true, "s3") => "\"abbaccabb\"",
            (1, false, _) if self.name == "canPartition" => "[3, 1, 4, 2]",
            _ if !self.is_for_loops => return None,
            (0, true, "binary") => "\"10110\"",
            (0, true, "p" | "pattern") if is_tested_for(&["*"]) => "\"a*bc*ab\"",
            (0, true, _) if is_tested_for(&["(", ")"]) => "\"(()())(\"",
            (0, true, _) if is_tested_for(&["0", "1", "26"]) => "\"110211\"",
            (0, false, "n") if self.takes_a_list => "5",
            (0, false, "n") if self.parameters == 1 => "7",
            (0, false, "w" | "cap" | "sum" | "total" | "val") => "7",
            (0, false, "fee" | "diff" | "difference") => "1",
            (1, false, "coins") => "[1, 3, 4]",
            (1, false, "days") => "[1, 4, 6, 7, 8]",
            (1, false, "primes") => "[2, 3, 5]",
            (2, false, "triangle") => "[[2], [3, 1], [6, 5, 2], [4, 1, 7, 3]]",
            (2, false, "obstaclegrid") => "[[0, 0, 0, 0], [0, 1, 0, 0], [0, 0, 0, 0]]",
            (2, false, "intervals" | "pairs" | "envelopes" | "questions") => {
                "[[1, 3], [2, 4], [3, 5], [5, 6], [4, 7]]"
            }
            (2, false, "edges" | "flights") if rows(&name).is_none() => WEIGHTED_EDGES,
            _ => return None,
        })
    }
}

/// Neighbours differ, and their lists are equally long.
fn value_of_type(name: &str, kind: &str, position: usize) -> &'static str {
    let by_turns = |first, second| if position.is_multiple_of(2) { first } else { second };
    match (kind.matches("list").count(), kind.contains("str")) {
        (0, true) => by_turns("\"abcab\"", "\"bacb\""),
        (1, true) => "[\"ab\", \"c\", \"abc\"]",
        (_, true) => "[[\"1\", \"0\", \"1\"], [\"1\", \"1\", \"1\"], [\"0\", \"1\", \"1\"]]",
        (1, false) => by_turns("[3, 1, 4, 2, 5]", "[2, 5, 1, 3, 4]"),
        (2.., false) => "[[1, 3, 1], [2, 5, 1], [4, 2, 1]]",
        (0, false) if kind == "bool" => "True",
        (0, false) if kind == "float" => "0.5",
        (0, false) if matches!(name, "k" | "d") => "2",
        (0, false) if matches!(name, "target" | "amount" | "capacity") => "7",
        (0, false) => by_turns("5", "3"),
    }
}
