//! Bounds on nesting. Parsing, walking and dropping a tree all recurse, on a stack of 1 MB.

use dp::Span;
use ruff_python_ast::Stmt;
use ruff_python_ast::token::TokenKind;
use ruff_python_parser::{Mode, lexer};
use ruff_text_size::Ranged;

use super::walk::{Search, Syntax};

const MAX_DEPTH: usize = 100;

/// Counting tokens overestimates depth, so that count has a looser limit.
const MAX_ESTIMATE: usize = 250;

/// What has been seen inside one pair of brackets, or on one line outside any.
#[derive(Default)]
struct Bracketed {
    closer: Option<TokenKind>,
    /// Operators and brackets since the last comma. Each may add a level to the tree.
    operators: usize,
    /// Keywords such as `lambda`, whose reach a comma does not end.
    prefixes: usize,
    /// The deepest closed bracket since the last comma.
    inner: usize,
    /// The deepest item before the last comma.
    earlier: usize,
}

impl Bracketed {
    fn depth(&self) -> usize {
        self.prefixes + self.earlier.max(self.operators + self.inner)
    }
}

/// The line on which the tokens could make too deep a tree.
pub fn too_deep_to_parse(source: &str) -> Option<Span> {
    if !tokens_are_too_deep(source) {
        return None;
    }
    // The lexer tells no positions, so find the first line that is too much.
    let ends: Vec<usize> = source.match_indices('\n').map(|(at, _)| at).collect();
    let line = ends.partition_point(|&end| !tokens_are_too_deep(&source[..end]));
    let start = if line == 0 { 0 } else { ends[line - 1] + 1 };
    Some(Span { start, end: ends.get(line).copied().unwrap_or(source.len()) })
}

fn tokens_are_too_deep(source: &str) -> bool {
    let mut lexer = lexer::lex(source, Mode::Module);
    let mut outer: Vec<Bracketed> = Vec::new();
    let mut level = Bracketed::default();
    let mut indents = 0_usize;
    loop {
        let token = lexer.next_token();
        match token {
            TokenKind::EndOfFile => return false,
            TokenKind::Indent => indents += 1,
            TokenKind::Dedent => indents = indents.saturating_sub(1),
            TokenKind::Newline | TokenKind::Semi if outer.is_empty() => {
                level = Bracketed::default()
            }
            TokenKind::Comma => {
                level.earlier = level.earlier.max(level.operators + level.inner);
                (level.operators, level.inner) = (0, 0);
            }
            TokenKind::Lambda | TokenKind::Yield | TokenKind::Async => level.prefixes += 1,
            _ if level.closer == Some(token) => {
                let depth = level.depth();
                level = outer.pop().unwrap_or_default();
                level.inner = level.inner.max(depth);
            }
            TokenKind::True | TokenKind::False | TokenKind::None => {}
            _ if token.is_operator() || token.is_keyword() => level.operators += 1,
            _ => {}
        }
        if let Some(closer) = closer_of(token) {
            outer.push(level);
            level = Bracketed { closer: Some(closer), ..Bracketed::default() };
        }
        let open: usize = outer.iter().map(|level| level.operators + level.prefixes).sum();
        if indents + outer.len() > MAX_DEPTH || indents + open + level.depth() > MAX_ESTIMATE {
            return true;
        }
    }
}

fn closer_of(token: TokenKind) -> Option<TokenKind> {
    match token {
        TokenKind::Lpar => Some(TokenKind::Rpar),
        TokenKind::Lsqb => Some(TokenKind::Rsqb),
        TokenKind::Lbrace => Some(TokenKind::Rbrace),
        _ => None,
    }
}

/// The first node that is too deep.
pub fn too_deep_to_walk(block: &[Stmt]) -> Option<Span> {
    let mut found = None;
    block.walk_with_depth(&mut |node, depth| {
        // The statement and the innermost operand are not nesting.
        if depth > MAX_DEPTH + 1 {
            found.get_or_insert(match node {
                Syntax::Stmt(statement) => statement.range().into(),
                Syntax::Expr(expression) => expression.range().into(),
            });
        }
        found.is_none()
    });
    found
}
