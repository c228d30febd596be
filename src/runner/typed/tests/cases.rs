//! The small programs in `java/` and `cpp/`, whose comments say what they do.
//!
//! `//# name` starts a case. Unless it has a `main` of its own, it is the statements of `main`, after
//! any top-level code and a line `// main`. A line `show a; b` prints those values with spaces between.
//!
//! | Comment | Says |
//! |---|---|
//! | `// < text` | A line of standard input |
//! | `// > text` | A line of output |
//! | `// error: words` | This line does not compile, and our message has these words |
//! | `// throws: class` | This line throws |
//! | `// undefined: words` | This line does what C++ leaves undefined |
//! | `// unseen: words` | The same, but no sanitizer sees it |
//! | `// refused: words` | The program is right, and we do not run it |

use std::fs;

use crate::Language;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Why {
    Error,
    Throws,
    Undefined,
    Unseen,
    Refused,
}

const WHYS: [(&str, Why); 5] = [
    ("// error:", Why::Error),
    ("// throws:", Why::Throws),
    ("// undefined:", Why::Undefined),
    ("// unseen:", Why::Unseen),
    ("// refused:", Why::Refused),
];

/// Why and where a program stops before its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    pub why: Why,
    pub line: usize,
    pub words: String,
}

#[derive(Debug, Default, PartialEq)]
pub struct Ending {
    pub output: String,
    pub stop: Option<Stop>,
}

pub struct Case {
    pub name: String,
    pub language: Language,
    pub source: String,
}

impl Case {
    pub fn new(language: Language, name: &str, text: &str) -> Self {
        let text: String = text.lines().map(|line| spelled_out(language, line) + "\n").collect();
        let (top, body) = text.split_once("// main\n").unwrap_or(("", &text));
        let source = match language {
            _ if text.contains(" main(") => text.clone(),
            Language::Java => format!(
                "import java.io.*; import java.util.*; import java.util.function.*; \
                 import java.util.stream.*;\npublic class Main {{\n{top}\
                 public static void main(String[] args) throws Exception {{\n{body}}}\n}}\n"
            ),
            _ => format!(
                "#include <bits/stdc++.h>\nusing namespace std;\n{top}int main() {{\n{body}}}\n"
            ),
        };
        Self { name: name.into(), language, source }
    }

    pub fn input(&self) -> String {
        self.comments("// <")
    }

    pub fn expected(&self) -> Ending {
        let stop = self.source.lines().zip(1..).find_map(|(text, line)| {
            let mut marks = WHYS.iter();
            marks.find_map(|&(mark, why)| {
                Some(Stop { why, line, words: text.split_once(mark)?.1.trim().into() })
            })
        });
        Ending { output: self.comments("// >"), stop }
    }

    fn comments(&self, mark: &str) -> String {
        let texts = self.source.lines().filter_map(|line| Some(line.split_once(mark)?.1));
        texts.flat_map(|text| [text.strip_prefix(' ').unwrap_or(text), "\n"]).collect()
    }
}

impl Ending {
    /// A comment cannot show the spaces at the end of a line.
    pub fn new(output: &str, stop: Option<Stop>) -> Self {
        Self { output: output.lines().flat_map(|line| [line.trim_end(), "\n"]).collect(), stop }
    }
}

fn spelled_out(language: Language, line: &str) -> String {
    let Some(rest) = line.strip_prefix("show ") else { return line.into() };
    let (values, comment) = rest.split_at(rest.find("  //").unwrap_or(rest.len()));
    match language {
        Language::Java => {
            let values = values.replace("; ", ") + \" \" + (");
            format!("System.out.println(\"\" + ({values}));{comment}")
        }
        _ => format!("cout << ({}) << endl;{comment}", values.replace("; ", ") << \" \" << (")),
    }
}

pub fn cases(language: Language) -> Vec<Case> {
    let folder = if language == Language::Java { "java" } else { "cpp" };
    let files = fs::read_dir(format!("{}/typed/tests/{folder}", env!("CARGO_MANIFEST_DIR")));
    let mut paths: Vec<_> = files.unwrap().map(|file| file.unwrap().path()).collect();
    paths.sort();
    let mut cases = Vec::new();
    for path in paths {
        for case in fs::read_to_string(&path).unwrap().split("//# ").skip(1) {
            let (name, text) = case.split_once('\n').unwrap();
            let name = format!("{}: {name}", path.file_name().unwrap().display());
            cases.push(Case::new(language, &name, text));
        }
    }
    assert!(!cases.is_empty());
    cases
}
