//! Sentences with light emphasis.

/// How one run of a sentence is set.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Emphasis {
    Plain,
    Strong,
    Code,
}

/// Runs of text. `From` reads the app's own markup, in which `*stars*` mark strong words and
/// backticks mark code. Text that a user wrote must come in by [`Prose::verbatim`] or
/// [`Prose::then`] instead.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose(Vec<(Emphasis, String)>);

impl Prose {
    pub fn verbatim(text: &str) -> Self {
        Self::default().text(text)
    }

    /// Adds `text` as it is.
    pub fn then(mut self, emphasis: Emphasis, text: &str) -> Self {
        self.0.push((emphasis, text.into()));
        self
    }

    pub fn text(self, text: &str) -> Self {
        self.then(Emphasis::Plain, text)
    }

    pub fn code(self, text: &str) -> Self {
        self.then(Emphasis::Code, text)
    }

    pub fn strong(self, text: &str) -> Self {
        self.then(Emphasis::Strong, text)
    }

    pub fn and(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    pub fn runs(&self) -> Vec<(Emphasis, &str)> {
        self.0.iter().map(|(emphasis, text)| (*emphasis, text.as_str())).collect()
    }

    /// The words alone, for a screen reader or alt text.
    pub fn plain(&self) -> String {
        self.0.iter().map(|(_, text)| text.as_str()).collect()
    }
}

impl From<&str> for Prose {
    fn from(markup: &str) -> Self {
        let mut prose = Self::default();
        for (index, part) in markup.split('`').enumerate() {
            if index % 2 == 1 {
                prose = prose.code(part);
                continue;
            }
            let emphases = [Emphasis::Plain, Emphasis::Strong].into_iter().cycle();
            for (emphasis, words) in emphases.zip(part.split('*')) {
                prose = prose.then(emphasis, words);
            }
        }
        prose
    }
}

impl From<String> for Prose {
    fn from(markup: String) -> Self {
        markup.as_str().into()
    }
}
