//! The programs that Your code offers, written as a student would.

pub struct Example {
    /// The form that it shows.
    pub point: &'static str,
    pub problem: &'static str,
    pub text: &'static str,
    pub stdin: &'static str,
    /// The library's problem that it is checked against, if any.
    pub solves: &'static str,
}

impl Example {
    const fn new(point: &'static str, problem: &'static str, text: &'static str) -> Self {
        Self { point, problem, text, stdin: "", solves: "" }
    }
}

pub const EXAMPLES: [Example; 7] = [
    Example::new(
        "A table filled by loops",
        "longest common subsequence",
        include_str!("common-subsequence.py"),
    ),
    Example::new("One row, used again", "ways to make change", include_str!("coin-ways.py")),
    Example::new("A memo written by hand", "house robber", include_str!("house-robber.py")),
    Example {
        stdin: "6\n20 50 30 70 40 60\n",
        ..Example::new("A judge’s program", "a frog’s cheapest jumps", include_str!("frog.py"))
    },
    Example {
        solves: "knapsack",
        ..Example::new("Find the bug", "0/1 knapsack", include_str!("knapsack.py"))
    },
    Example::new("A class in Java", "fewest coins", include_str!("fewest-coins.java")),
    Example {
        stdin: "3 4\n....\n.#..\n....\n",
        ..Example::new(
            "A contest program in C++",
            "paths in a grid",
            include_str!("grid-paths.cpp"),
        )
    },
];
