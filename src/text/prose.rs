//! The app's own sentences, with light emphasis. Text that a user typed never goes through here.

use std::rc::Rc;

/// Text in which `*stars*` mark strong words and backticks mark code.
#[derive(Clone, Debug, PartialEq)]
pub struct Prose(Rc<str>);

/// How one run of a sentence is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Plain,
    Strong,
    Code,
}

impl Prose {
    /// The sentence as runs of equal emphasis.
    pub fn runs(&self) -> Vec<(Emphasis, &str)> {
        let mut runs = Vec::new();
        for (index, part) in self.0.split('`').enumerate() {
            if index % 2 == 1 {
                runs.push((Emphasis::Code, part));
            } else {
                runs.extend(
                    [Emphasis::Plain, Emphasis::Strong].into_iter().cycle().zip(part.split('*')),
                );
            }
        }
        runs
    }

    /// The words alone, for a screen reader or alt text.
    pub fn plain(&self) -> String {
        self.runs().into_iter().map(|(_, text)| text).collect()
    }
}

impl From<String> for Prose {
    fn from(text: String) -> Self {
        Self(text.into())
    }
}

impl From<&str> for Prose {
    fn from(text: &str) -> Self {
        Self(text.into())
    }
}
