//! The parser's place among the tokens, and what it says of one that does not fit.

use std::collections::HashSet;

use dp::Span;

use super::tokens::{Class, Token};
use super::{Complaint, MAX_DEPTH, Name, Tried, covering};
use crate::Language;

const KEYWORDS: &str = "break case catch class const continue default do else enum false for goto \
    if new private protected public return static switch throw true try while";
const JAVA_KEYWORDS: &str = "abstract assert extends final finally implements import instanceof \
    interface null package throws";
const CPP_KEYWORDS: &str = "and constexpr delete namespace not nullptr operator or sizeof struct \
    template typedef typename union using xor";

/// Going back to read tokens in another way may multiply the work by this much.
const MOST_READINGS: usize = 40;

pub fn is_among(word: &str, words: &str) -> bool {
    words.split(' ').any(|it| it == word)
}

pub struct Parser {
    pub(super) tokens: Vec<Token>,
    pub at: usize,
    pub is_java: bool,
    pub is_library: bool,
    pub type_names: HashSet<Name>,
    /// Their members are taken as if they stood outside.
    pub(super) namespaces: HashSet<Name>,
    depth: usize,
    steps: usize,
}

impl Parser {
    pub fn new(tokens: Vec<Token>, language: Language, type_names: HashSet<Name>) -> Self {
        let (is_java, namespaces) = (language == Language::Java, HashSet::new());
        let (at, depth, steps) = (0, 0, 0);
        Self { tokens, at, is_java, is_library: false, type_names, namespaces, depth, steps }
    }

    pub(super) fn ahead(&self, count: usize) -> &Token {
        &self.tokens[(self.at + count).min(self.tokens.len() - 1)]
    }

    pub(super) fn peek(&self) -> &Token {
        self.ahead(0)
    }

    pub(super) fn last(&self) -> &Token {
        &self.tokens[self.at.saturating_sub(1)]
    }

    pub(super) fn sees(&self, text: &str) -> bool {
        self.peek().is(text)
    }

    pub(super) fn sees_any(&self, texts: &str) -> bool {
        is_among(&self.peek().text, texts)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.peek().class == Class::End
    }

    pub(super) fn advance(&mut self) -> Token {
        let token = self.peek().clone();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        self.steps += 1;
        token
    }

    pub(super) fn eat(&mut self, text: &str) -> bool {
        self.sees(text) && self.advance().class != Class::End
    }

    pub(super) fn expect(&mut self, text: &str) -> Tried<()> {
        if self.eat(text) {
            return Ok(());
        }
        if self.peek().class == Class::Stray || self.is_at_end() && text != ";" {
            return self.unexpected(&format!("`{text}`"));
        }
        let last = self.last();
        Complaint::error(last.span, &format!("A `{text}` is missing after `{}`.", last.text))
    }

    /// Complains of the next token.
    pub(super) fn unexpected<T>(&self, wanted: &str) -> Tried<T> {
        let Token { class, text, span, .. } = self.peek();
        let message = match (class, &**text) {
            (Class::End, _) => "The program ends too soon. Is a bracket still open?".into(),
            (Class::Stray, "\"" | "'") => "This quote is never closed.".into(),
            (Class::Stray, _) if text.starts_with("/*") => "This comment is never closed.".into(),
            (Class::Stray, "`") => "A backtick cannot stand in code. Delete it.".into(),
            (Class::Stray, _) => format!("The character `{text}` cannot stand in code."),
            _ => format!("Expected {wanted}, but found `{text:.40}`."),
        };
        Complaint::error(*span, &message)
    }

    pub(super) fn refuse<T>(&self, what: &str) -> Tried<T> {
        Complaint::refusal(self.peek().span, what)
    }

    pub(super) fn is_name(&self, token: &Token) -> bool {
        let own = if self.is_java { JAVA_KEYWORDS } else { CPP_KEYWORDS };
        let is_keyword = [KEYWORDS, own].iter().any(|words| is_among(&token.text, words));
        token.class == Class::Word && !is_keyword && !self.is_basic_type(token)
    }

    pub(super) fn sees_name(&self) -> bool {
        self.is_name(self.peek())
    }

    pub(super) fn name(&mut self) -> Tried<Name> {
        if self.sees_name() { Ok(self.advance().text) } else { self.unexpected("a name") }
    }

    /// From the token at `start` to the last one read.
    pub(super) fn since(&self, start: usize) -> Span {
        covering(self.tokens[start].span, self.last().span)
    }

    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Tried<T>) -> Tried<T> {
        // An expression in a statement in a function counts too.
        if self.depth > MAX_DEPTH + 4 || self.steps > MOST_READINGS * self.tokens.len() {
            return Complaint::too_deep(self.peek().span);
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    /// Goes back if the tokens cannot be read so.
    pub(super) fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let result = parse(self);
        if result.is_none() {
            self.at = start;
        }
        result
    }

    /// Items between commas, up to and with the closing bracket.
    pub(super) fn listed<T>(
        &mut self,
        close: &str,
        item: fn(&mut Self) -> Tried<T>,
    ) -> Tried<Vec<T>> {
        let mut items = Vec::new();
        while !self.sees(close) || close != "}" && self.last().is(",") {
            items.push(item(self)?);
            if !self.eat(",") {
                break;
            }
        }
        self.expect(close).map(|()| items)
    }

    /// Passes a token, or else a bracket and all that is in it.
    pub(super) fn skip(&mut self) {
        let mut open = 0_usize;
        loop {
            match &*self.advance().text {
                "(" | "[" | "{" => open += 1,
                ")" | "]" | "}" => open = open.saturating_sub(1),
                _ => {}
            }
            if open == 0 || self.is_at_end() {
                return;
            }
        }
    }
}
