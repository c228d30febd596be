//! The preprocessor of C++.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;

use dp::Span;

use super::parser::Parser;
use super::tokens::{self, Class, Token};
use super::{Complaint, Expr, ExprKind, MAX_DEPTH, Name, Tried, covering};
use crate::Language;

/// Macros may handle so many tokens in all.
const MOST_TOKENS: usize = 400_000;

/// As on a judge.
const PREDEFINED: &str = "#define ONLINE_JUDGE 1
#define __GNUC__ 12
#define __cplusplus 202002
#define __has_include(header) 0";

struct Macro {
    parameters: Option<Vec<Name>>,
    /// Whether the last parameter takes all further arguments.
    takes_rest: bool,
    body: Vec<Token>,
}

#[derive(Clone)]
enum Waiting {
    Token(Token),
    /// A macro's name within its own expansion, which is never expanded.
    Spent(Token),
    EndOf(Name),
}

impl Waiting {
    fn token(&self) -> Option<&Token> {
        if let Self::Token(token) | Self::Spent(token) = self { Some(token) } else { None }
    }
}

/// An `#if` that is open.
struct Condition {
    span: Span,
    is_met: bool,
    /// Whether no later branch may be taken.
    is_settled: bool,
}

#[derive(Default)]
struct Preprocessor {
    macros: HashMap<Name, Rc<Macro>>,
    expanding: HashSet<Name>,
    conditions: Vec<Condition>,
    handled: usize,
}

pub fn expanded(program: Vec<Token>) -> Tried<Vec<Token>> {
    let mut all = tokens::of(PREDEFINED, Language::Cpp).0;
    all.pop();
    all.extend(program);
    let end = all.pop();
    let mut this = Preprocessor::default();
    let (mut output, mut code) = (Vec::new(), Vec::new());
    for line in all.chunk_by(|_, next| !next.starts_line) {
        if line[0].is("#") {
            output.extend(this.expand_all(&std::mem::take(&mut code))?);
            this.obey(line)?;
        } else if this.is_active() {
            code.extend_from_slice(line);
        }
    }
    if let Some(open) = this.conditions.last() {
        return Complaint::error(open.span, "This has no `#endif`.");
    }
    output.extend(this.expand_all(&code)?.into_iter().chain(end));
    Ok(output)
}

impl Preprocessor {
    fn is_active(&self) -> bool {
        self.conditions.last().is_none_or(|it| it.is_met)
    }

    fn obey(&mut self, line: &[Token]) -> Tried<()> {
        let [_, word, rest @ ..] = line else { return Ok(()) };
        let span = covering(line[0].span, line[line.len() - 1].span);
        match &*word.text {
            "if" | "ifdef" | "ifndef" => {
                let is_met = self.is_active() && self.holds(word, rest, span)?;
                let is_settled = is_met || !self.is_active();
                self.conditions.push(Condition { span, is_met, is_settled });
            }
            "elif" | "else" | "endif" => {
                let Some(Condition { span: start, is_settled, .. }) = self.conditions.pop() else {
                    return Complaint::error(span, "This has no `#if` before it.");
                };
                if !word.is("endif") {
                    let is_met =
                        !is_settled && (word.is("else") || self.holds(word, rest, span)?);
                    let is_settled = is_settled || is_met;
                    self.conditions.push(Condition { span: start, is_met, is_settled });
                }
            }
            _ if !self.is_active() => {}
            "define" => self.define(rest, span)?,
            "undef" => drop(rest.first().map(|name| self.macros.remove(&name.text))),
            // Whatever a header declares is either in our library or refused where it is used.
            "include" | "import" | "pragma" | "warning" => {}
            other => return Complaint::refusal(span, &format!("`#{other}`")),
        }
        Ok(())
    }

    fn define(&mut self, rest: &[Token], span: Span) -> Tried<()> {
        let [name @ Token { class: Class::Word, .. }, body @ ..] = rest else {
            return Complaint::error(span, "`#define` needs a name.");
        };
        let mut defined = Macro { parameters: None, takes_rest: false, body: body.into() };
        if body.first().is_some_and(|it| it.is("(") && !it.is_spaced) {
            let Some(end) = body.iter().position(|it| it.is(")")) else {
                return Complaint::error(span, "The macro’s parameters have no `)`.");
            };
            let parameters = body[1..end].split(|it| it.is(",")).filter_map(<[Token]>::first);
            let named =
                |it: &Token| if it.is("...") { "__VA_ARGS__".into() } else { it.text.clone() };
            defined = Macro {
                parameters: Some(parameters.map(named).collect()),
                takes_rest: body[end - 1].is("..."),
                body: body[end + 1..].into(),
            };
        }
        self.macros.insert(name.text.clone(), defined.into());
        Ok(())
    }

    fn holds(&mut self, word: &Token, test: &[Token], span: Span) -> Tried<bool> {
        let is_defined = |name: &Token| self.macros.contains_key(&name.text);
        if word.is("ifdef") || word.is("ifndef") {
            return Ok(test.first().is_some_and(is_defined) == word.is("ifdef"));
        }
        let (mut plain, mut is_asked) = (Vec::new(), false);
        for token in test {
            if token.is("defined") {
                is_asked = true;
            } else if token.class == Class::Word && std::mem::take(&mut is_asked) {
                let text = if is_defined(token) { "1" } else { "0" }.into();
                plain.push(Token { class: Class::Number, text, ..token.clone() });
            } else {
                plain.push(token.clone());
            }
        }
        let mut plain = self.expand_all(&plain)?;
        plain.push(Token { class: Class::End, text: "".into(), ..word.clone() });
        let test = Parser::new(plain, Language::Cpp, HashSet::new()).whole_expression();
        match test.ok().as_ref().and_then(value_of) {
            Some(value) => Ok(value != 0),
            None => Complaint::refusal(span, "This condition"),
        }
    }

    fn expand_all(&mut self, code: &[Token]) -> Tried<Vec<Token>> {
        let done = self.expand(code.iter().cloned().map(Waiting::Token).collect(), 0)?;
        Ok(done.iter().filter_map(Waiting::token).cloned().collect())
    }

    fn expand(&mut self, mut waiting: Vec<Waiting>, depth: usize) -> Tried<Vec<Waiting>> {
        let mut done = Vec::new();
        waiting.reverse();
        while let Some(next) = self.next(&mut waiting) {
            let known = match &next {
                Waiting::Token(name) => self.macros.get(&name.text).cloned().zip(Some(name)),
                _ => None,
            };
            let is_call =
                || waiting.iter().rev().find_map(Waiting::token).is_some_and(|it| it.is("("));
            let Some((known, name)) = known.filter(|it| it.0.parameters.is_none() || is_call())
            else {
                done.push(next);
                continue;
            };
            if depth > MAX_DEPTH {
                return Complaint::too_deep(name.span);
            }
            let (arguments, span) = self.arguments(name, &known, &mut waiting)?;
            let body = self.filled(&known, &arguments, span, depth)?;
            self.expanding.insert(name.text.clone());
            waiting.push(Waiting::EndOf(name.text.clone()));
            waiting.extend(body.into_iter().rev());
        }
        Ok(done)
    }

    fn next(&mut self, waiting: &mut Vec<Waiting>) -> Option<Waiting> {
        loop {
            match waiting.pop()? {
                Waiting::EndOf(name) => drop(self.expanding.remove(&name)),
                Waiting::Token(it) if self.expanding.contains(&it.text) => {
                    return Some(Waiting::Spent(it));
                }
                other => return Some(other),
            }
        }
    }

    fn spend(&mut self, tokens: usize, span: Span) -> Tried<()> {
        self.handled += 1 + tokens;
        if self.handled > MOST_TOKENS {
            return Complaint::doubt(span, "This macro expands to too much code.");
        }
        Ok(())
    }

    /// Takes a macro's arguments. Returns them, and the span of the whole use.
    fn arguments(
        &mut self,
        name: &Token,
        known: &Macro,
        waiting: &mut Vec<Waiting>,
    ) -> Tried<(Vec<Vec<Waiting>>, Span)> {
        let Some(parameters) = &known.parameters else { return Ok((Vec::new(), name.span)) };
        let (mut arguments, mut open) = (vec![Vec::new()], 0);
        self.next(waiting);
        let span = loop {
            self.spend(0, name.span)?;
            let next = self.next(waiting);
            let Some(token) = next.as_ref().and_then(Waiting::token) else {
                return Complaint::error(name.span, "This macro’s `(` is never closed.");
            };
            let is_rest = known.takes_rest && arguments.len() == parameters.len();
            match &*token.text {
                ")" if open == 0 => break covering(name.span, token.span),
                "," if open == 0 && !is_rest => arguments.push(Vec::new()),
                text => {
                    open = open + usize::from(text == "(") - usize::from(text == ")");
                    arguments.last_mut().into_iter().for_each(|it| it.extend(next.clone()));
                }
            }
        };
        if known.takes_rest && arguments.len() + 1 == parameters.len() {
            arguments.push(Vec::new());
        }
        arguments.pop_if(|only| parameters.is_empty() && only.is_empty());
        if arguments.len() != parameters.len() {
            let (name, wanted) = (&name.text, dp::text::counted(parameters.len(), "argument"));
            return Complaint::error(span, &format!("The macro `{name}` takes {wanted}."));
        }
        Ok((arguments, span))
    }

    /// A macro's body with its arguments in place.
    fn filled(
        &mut self,
        known: &Macro,
        arguments: &[Vec<Waiting>],
        span: Span,
        depth: usize,
    ) -> Tried<Vec<Waiting>> {
        let argument = |token: &Token| {
            Some(&arguments[known.parameters.as_ref()?.iter().position(|it| token.is(it))?])
        };
        let made = |token: Token| Waiting::Token(Token { span, is_expanded: true, ..token });
        let (mut body, mut was_empty) = (Vec::<Waiting>::new(), false);
        self.spend(0, span)?;
        for (at, token) in known.body.iter().enumerate() {
            let is_beside = |offset, sign| {
                known.body.get(at.wrapping_add_signed(offset)).is_some_and(|it: &Token| it.is(sign))
            };
            let mut part = match argument(token) {
                None if token.is("##") || token.is("#") => continue,
                None => vec![made(token.clone())],
                Some(given) if is_beside(-1, "#") => {
                    vec![made(Token { class: Class::Text, text: quoted(given), ..token.clone() })]
                }
                Some(given) if is_beside(-1, "##") || is_beside(1, "##") => given.clone(),
                Some(given) => self.expand(given.clone(), depth + 1)?,
            };
            let is_empty = part.is_empty();
            if is_beside(-1, "##")
                && !was_empty
                && let Some(left) = body.last().and_then(Waiting::token).filter(|it| !it.is(","))
                && let Some(right) = part.first().and_then(Waiting::token)
            {
                let mut joined =
                    tokens::of(&format!("{}{}", left.text, right.text), Language::Cpp).0;
                joined.pop();
                body.pop();
                part.splice(..1, joined.into_iter().map(made));
            }
            let size = part.iter().filter_map(Waiting::token).map(|it| 1 + it.text.len() / 16);
            self.spend(size.sum(), span)?;
            body.append(&mut part);
            was_empty = is_empty;
        }
        Ok(body)
    }
}

/// What `#` makes of an argument.
fn quoted(argument: &[Waiting]) -> Name {
    let spaced = |it: &Token| format!("{}{}", if it.is_spaced { " " } else { "" }, it.text);
    let text: String = argument.iter().filter_map(Waiting::token).map(spaced).collect();
    format!("\"{}\"", text.trim().replace('\\', "\\\\").replace('"', "\\\"")).into()
}

/// Of an `#if`, in which a name that is no macro is 0.
fn value_of(test: &Expr) -> Option<i64> {
    Some(match &test.kind {
        ExprKind::Name(_) => 0,
        ExprKind::Bool(flag) => (*flag).into(),
        ExprKind::Whole(int, _) => (*int).try_into().ok()?,
        ExprKind::Unary { sign: "!", operand } => (value_of(operand)? == 0).into(),
        ExprKind::Binary { sign, left, right } => {
            let (left, right) = (value_of(left)?, value_of(right)?);
            i64::from(match *sign {
                "&&" => left != 0 && right != 0,
                "||" => left != 0 || right != 0,
                "==" => left == right,
                "!=" => left != right,
                "<" => left < right,
                "<=" => left <= right,
                ">" => left > right,
                ">=" => left >= right,
                _ => return None,
            })
        }
        _ => return None,
    })
}
