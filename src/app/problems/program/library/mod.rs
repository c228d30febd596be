//! The programs that ship with the app. Their ids, inputs and tables are part of the link format.

use std::rc::Rc;

use dp::scene::Figure;
use runner::{Doc, DocField, Limits};

use super::{Definition, Instance};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    /// Its name in links.
    pub id: &'static str,
    pub source: &'static str,
}

macro_rules! entry {
    ($id:literal) => {
        Entry { id: $id, source: include_str!(concat!($id, ".py")) }
    };
}

/// In teaching order, with each group's problems together.
pub const ALL: [Entry; 37] = [
    entry!("fibonacci"),
    entry!("house-robber"),
    entry!("max-subarray"),
    entry!("lis"),
    entry!("interval-scheduling"),
    entry!("least-squares"),
    entry!("rod-cutting"),
    entry!("fewest-coins"),
    entry!("coin-ways"),
    entry!("knapsack"),
    entry!("subset-sum"),
    entry!("edit-distance"),
    entry!("lcs"),
    entry!("alignment"),
    entry!("word-break"),
    entry!("line-breaking"),
    entry!("binomial"),
    entry!("min-path"),
    entry!("grid-paths"),
    entry!("seam-carving"),
    entry!("palindrome"),
    entry!("matrix-chain"),
    entry!("optimal-bst"),
    entry!("rna-folding"),
    entry!("cyk"),
    entry!("tree-independent-set"),
    entry!("dag-path"),
    entry!("bellman-ford"),
    entry!("floyd-warshall"),
    entry!("tsp"),
    entry!("stone-game-7"),
    entry!("game-totals"),
    entry!("game-greedy"),
    entry!("series-home"),
    entry!("series-by-two"),
    entry!("viterbi"),
    entry!("value-iteration"),
];

/// The first two tabs as programs, for "Edit this recurrence". The picker does not list them.
pub const GAME: Entry = entry!("game");
pub const SERIES: Entry = entry!("series");

pub fn find(id: &str) -> Option<Entry> {
    ALL.into_iter().chain([GAME, SERIES]).find(|entry| entry.id == id)
}

/// The entry whose text this is, to the letter.
pub fn with_source(source: &str) -> Option<Entry> {
    ALL.into_iter().chain([GAME, SERIES]).find(|entry| entry.source == source)
}

/// The entries that match every word of `query`, under the names of their groups.
pub fn search(query: &str) -> Vec<(String, Vec<Entry>)> {
    let found: Vec<Entry> = ALL.into_iter().filter(|entry| entry.matches(query)).collect();
    let groups = found.chunk_by(|a, b| a.group() == b.group());
    groups.map(|entries| (entries[0].group(), entries.to_vec())).collect()
}

impl Entry {
    pub fn definition(self) -> Rc<Definition> {
        Definition::new(self.source).expect("a test reads every program of the library")
    }

    pub fn title(self) -> String {
        self.doc().paragraphs.first().cloned().unwrap_or_default()
    }

    /// The problem in a sentence or two, as plain text.
    pub fn statement(self) -> String {
        self.doc().paragraphs.get(1).map(|text| text.replace('`', "")).unwrap_or_default()
    }

    pub fn group(self) -> String {
        self.doc().field(DocField::Group).unwrap_or_default().into()
    }

    /// The solved example in miniature.
    pub fn thumbnail(self) -> Option<Figure> {
        Some(Instance::example(self.definition()).solve_within(Limits::default()).ok()?.thumbnail())
    }

    fn matches(self, query: &str) -> bool {
        let keywords = self.doc().field(DocField::Keywords).unwrap_or_default().to_string();
        let about = [self.id.into(), self.title(), self.group(), keywords, self.statement()];
        let known = words(&about.join(" "));
        words(query).iter().all(|word| known.iter().any(|other| other.starts_with(word)))
    }

    /// Every program here starts with its docstring, so listing them needs no parser.
    fn doc(self) -> Doc {
        Doc::read(self.source.split("\"\"\"").nth(1).unwrap_or_default())
    }
}

fn words(text: &str) -> Vec<String> {
    text.split(|letter: char| !letter.is_alphanumeric()).map(str::to_lowercase).collect()
}
