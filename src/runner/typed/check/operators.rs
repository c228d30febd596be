//! Arithmetic and choices.

use super::super::checked::{Kind, Node, Type};
use super::super::syntax::{Sign, Tried};
use super::comparisons::predicate;
use super::conversions::{common, promoted};
use super::names::{Meaning, Wanted};
use super::{Checker, retyped};
use crate::machine::{Number, Scalar};
use crate::operator::Operator;

pub fn operator(sign: &str) -> Option<Operator> {
    use Operator::{Add, BitAnd, BitOr, BitXor, Div, LShift, Mod, Mult, RShift, Sub};
    [Add, Sub, Mult, Div, Mod, LShift, RShift, BitAnd, BitOr, BitXor]
        .into_iter()
        .find(|it| it.to_string() == sign)
}

impl Checker {
    pub(super) fn binary(&mut self, sign: Sign, left: Node, right: Node) -> Tried<Node> {
        let is_class = |it: &Node| matches!(it.ty, Type::Class(..));
        match (sign, &left.ty, &right.ty) {
            (",", ..) => Ok(self.after(vec![self.done(left)], right)),
            ("&&" | "||", ..) => {
                let parts = vec![self.truth(left)?, self.truth(right)?];
                Ok(self.node(Kind::Logic { is_or: sign == "||" }, Type::BOOL, parts))
            }
            _ if !self.is_java
                && (is_class(&left) || is_class(&right))
                && !self.are_comparable(sign, &left, &right) =>
            {
                self.overloaded(sign, vec![left, right])
            }
            _ if predicate(sign).is_some() => self.comparison(sign, left, right),
            ("+", Type::Text, _) | ("+", _, Type::Text) => {
                let parts = vec![self.as_text(left)?, self.as_text(right)?];
                Ok(self.node(Kind::Join, Type::Text, parts))
            }
            (_, first, second) => match (first.scalar(), second.scalar()) {
                (Some(first), Some(second)) => {
                    let result = self.arithmetic(sign, [(left, first), (right, second)])?;
                    let is_promoted = !self.is_java && result.ty == Type::BOOL;
                    if is_promoted { self.cast(result, &Type::INT) } else { Ok(result) }
                }
                _ if self.is_java => self.misfit(sign, &[left, right]),
                _ => self.on_pointers(sign, left, right),
            },
        }
    }

    pub(super) fn misfit<T>(&self, sign: &str, operands: &[Node]) -> Tried<T> {
        let types: Vec<String> =
            operands.iter().map(|it| format!("`{}`", self.name_of(&it.ty))).collect();
        let is_sure = self.is_java || operands.iter().all(|it| it.ty.scalar().is_some());
        match is_sure {
            true => self.error(&format!("`{sign}` does not work on {}.", types.join(" and "))),
            false => self.doubt(&format!("The app knows no `{sign}` for {}.", types.join(" and "))),
        }
    }

    fn arithmetic(
        &mut self,
        sign: Sign,
        [(left, first), (right, second)]: [(Node, Scalar); 2],
    ) -> Tried<Node> {
        let (is_shift, is_bitwise) =
            (matches!(sign, "<<" | ">>" | ">>>"), matches!(sign, "&" | "|" | "^"));
        let is_float = |it: Scalar| matches!(it, Scalar::Single | Scalar::Double);
        let scalar = match (first, second) {
            (Scalar::Bool, Scalar::Bool) if is_bitwise => Scalar::Bool,
            (Scalar::Bool, _) | (_, Scalar::Bool) if self.is_java => {
                return self.misfit(sign, &[left, right]);
            }
            _ if (is_float(first) || is_float(second))
                && (is_shift || is_bitwise || sign == "%" && !self.is_java) =>
            {
                return self.misfit(sign, &[left, right]);
            }
            _ if is_shift => promoted(first),
            _ => common(first, second),
        };
        let ty = Type::Scalar(scalar);
        let (left, right) = (
            self.cast(left, &ty)?,
            self.cast(right, &if is_shift { Type::Scalar(promoted(second)) } else { ty.clone() })?,
        );
        if let (">>>", Scalar::Whole(width)) = (sign, scalar) {
            let unsigned = Scalar::Whole(width.unsigned());
            let left = self.node(
                Kind::Convert { to: unsigned, may_overflow: false },
                Type::Scalar(unsigned),
                vec![left],
            );
            let shifted = self.node(
                Kind::Arithmetic(Operator::RShift, unsigned),
                left.ty.clone(),
                vec![left, right],
            );
            return Ok(self.as_scalar(shifted, unsigned, scalar));
        }
        let op = operator(sign).expect("the other signs are dealt with");
        Ok(match (&left.kind, &right.kind) {
            (&Kind::Number(a, _), &Kind::Number(b, _))
                if let Ok(exact) = scalar.calculated(op, a, b, self.is_java)
                    && !scalar.overflows_with(exact)
                    && let Some(made) = scalar.made(exact, self.is_java) =>
            {
                self.constant(made, scalar)
            }
            _ => self.node(Kind::Arithmetic(op, scalar), ty, vec![left, right]),
        })
    }

    fn on_pointers(&mut self, sign: Sign, left: Node, right: Node) -> Tried<Node> {
        let (first, second) = (self.decayed(left.ty.clone()), self.decayed(right.ty.clone()));
        match (sign, &first, &second) {
            ("-", Type::Pointer(_), Type::Pointer(_)) => {
                Ok(self.native("_distance", Type::LONG, vec![right, left]))
            }
            ("+", Type::Scalar(_), Type::Pointer(_)) => self.on_pointers(sign, right, left),
            ("+" | "-", Type::Pointer(_), Type::Scalar(_)) => {
                let count = self.convert(right, &Type::LONG)?;
                let count = if sign == "-" { self.unary("-", count)? } else { count };
                Ok(self.native("_advance", first, vec![left, count]))
            }
            _ => self.overloaded(sign, vec![left, right]),
        }
    }

    /// An operand of a `+` that joins strings.
    pub(super) fn as_text(&mut self, node: Node) -> Tried<Node> {
        let is_single = node.ty.scalar() == Some(Scalar::Single);
        match &node.ty {
            Type::Scalar(Scalar::Char(_)) => Ok(retyped(node, &Type::Text)),
            Type::Text
                if !self.is_java
                    || matches!(node.kind, Kind::Data(dp::Datum::Str(_)) | Kind::Join) =>
            {
                Ok(node)
            }
            Type::Scalar(_) if !self.is_java => self.refuse("Adding a number to a string"),
            _ if !self.is_java => self.convert(node, &Type::Text),
            Type::Scalar(_) | Type::Boxed(_) | Type::Text | Type::Null => Ok(self.native(
                if is_single { "_float_text" } else { "_java_text" },
                Type::Text,
                vec![node],
            )),
            Type::Void => self.no_value(&node),
            Type::Diamond(_) => {
                let made = self.settled(node)?;
                self.as_text(made)
            }
            ty if *ty != Type::Any && self.method(&ty.clone(), "toString").is_none() => {
                self.refuse(&format!("Printing a `{}`, which has no `toString`,", self.name_of(ty)))
            }
            _ => self.call_library("_object_text", vec![node]),
        }
    }

    pub(super) fn unary(&mut self, sign: Sign, operand: Node) -> Tried<Node> {
        match (sign, operand.ty.scalar()) {
            ("&", _) => self.address(operand),
            // Nothing is freed while the program can still reach it.
            ("delete", _) => Ok(self.block(vec![self.done(operand)])),
            _ if !self.is_java
                && self.method(&operand.ty, &format!("operator{sign}")).is_some() =>
            {
                self.overloaded(sign, vec![operand])
            }
            ("*", _) => self.target(operand),
            ("!", _) => {
                let truth = self.truth(operand)?;
                Ok(self.node(Kind::Not, Type::BOOL, vec![truth]))
            }
            (_, Some(Scalar::Bool)) if self.is_java => self.misfit(sign, &[operand]),
            (_, None) => self.overloaded(sign, vec![operand]),
            (_, Some(scalar)) => {
                let ty = Type::Scalar(promoted(scalar));
                let value = self.cast(operand, &ty)?;
                match (sign, &value.kind, promoted(scalar)) {
                    ("+", ..) => Ok(value),
                    ("-", &Kind::Number(Number::Float(float), _), scalar) => {
                        Ok(self.constant(Number::Float(-float), scalar))
                    }
                    ("-", _, Scalar::Single | Scalar::Double) => {
                        Ok(self.node(Kind::Negation, ty, vec![value]))
                    }
                    ("-", ..) => self.binary("-", self.number(0, ty), value),
                    (_, _, Scalar::Whole(width)) => {
                        self.binary("^", value, self.number(width.wrapped(-1), ty))
                    }
                    _ => self.misfit(sign, &[value]),
                }
            }
        }
    }

    /// An operator that is a function: a method of the first operand, or one outside any class.
    pub(super) fn overloaded(&mut self, sign: &str, operands: Vec<Node>) -> Tried<Node> {
        let name = format!("operator{sign}");
        let mut free = match self.at_top(&name, Wanted::Callable)? {
            Some(Meaning::Functions(overloads)) => overloads,
            _ => Vec::new(),
        };
        for operand in &operands {
            free.extend(
                self.method(&operand.ty, &name)
                    .into_iter()
                    .flatten()
                    .filter(|it| it.function.is_static),
            );
        }
        let mut methods = self.method(&operands[0].ty, &name).unwrap_or_default();
        methods.retain(|it| !it.function.is_static);
        methods.iter_mut().for_each(|it| it.this = Some(operands[0].clone()));
        match (self.best(&methods, &operands[1..])?, self.best(&free, &operands)?) {
            (Some(method), other)
                if other.as_ref().is_none_or(|it| method.distance <= it.distance) =>
            {
                self.call_fitted(sign, method, operands.into_iter().skip(1).collect())
            }
            (_, Some(function)) => self.call_fitted(sign, function, operands),
            _ if let Some(numbers) = self.as_numbers(&operands)?
                && let [left, right] = &numbers[..]
                && let Some(sign) = super::super::syntax::sign_of(sign) =>
            {
                self.binary(sign, left.clone(), right.clone())
            }
            _ => self.misfit(sign, &operands),
        }
    }

    /// The operands, if some are objects of the program's that turn into numbers.
    fn as_numbers(&mut self, operands: &[Node]) -> Tried<Option<Vec<Node>>> {
        let mut numbers = Vec::new();
        for operand in operands {
            numbers.push(match &operand.ty {
                Type::Scalar(_) => operand.clone(),
                &Type::Class(id, _)
                    if !self.classes[id].home.is_library
                        && self.method(&operand.ty, "operator").is_some() =>
                {
                    self.call_method(operand.clone(), "operator", Vec::new())?
                }
                _ => return Ok(None),
            });
        }
        Ok(numbers.iter().all(|it| it.ty.scalar().is_some()).then_some(numbers))
    }

    /// `test ? then : otherwise`
    pub(super) fn choice(&mut self, test: Node, then: Node, otherwise: Node) -> Tried<Node> {
        // In Java, `c ? 'a' : 0` is a `char`.
        let fits = |small: Scalar, other: &Node| match (small, other.whole()) {
            (Scalar::Char(width) | Scalar::Whole(width), Some(int)) => {
                self.is_java && other.ty == Type::INT && width.bits < 32 && width.holds(int)
            }
            _ => false,
        };
        let ty = match (then.ty.scalar(), otherwise.ty.scalar()) {
            _ if then.ty == otherwise.ty => then.ty.clone(),
            (Some(a), Some(b)) if a == b || fits(a, &otherwise) => Type::Scalar(a),
            (Some(_), Some(b)) if fits(b, &then) => Type::Scalar(b),
            (Some(Scalar::Whole(a)), Some(Scalar::Whole(b)))
                if self.is_java && a.bits.max(b.bits) == 16 =>
            {
                Type::whole(crate::machine::Width::signed(16))
            }
            (Some(a), Some(b)) => Type::Scalar(common(a, b)),
            (Some(only), None) | (None, Some(only))
                if self.is_java && (then.ty == Type::Null || otherwise.ty == Type::Null) =>
            {
                Type::Boxed(only)
            }
            // Such a choice is only ever printed.
            (Some(_), None) | (None, Some(_))
                if self.is_java && (then.ty == Type::Text || otherwise.ty == Type::Text) =>
            {
                let (then, otherwise) = (self.as_text(then)?, self.as_text(otherwise)?);
                return self.choice(test, then, otherwise);
            }
            _ if self.distance(&otherwise.ty, &then.ty).is_some() && then.ty != Type::Any
                || otherwise.whole() == Some(0) =>
            {
                then.ty.clone()
            }
            _ => otherwise.ty.clone(),
        };
        let branch = |this: &mut Self, it: Node| {
            if it.ty.scalar().and(ty.scalar()).is_some() {
                this.cast(it, &ty)
            } else {
                this.convert(it, &ty)
            }
        };
        let mut parts = vec![self.truth(test)?, branch(self, then)?, branch(self, otherwise)?];
        Ok(match parts[0].whole() {
            Some(truth) => parts.remove(if truth == 0 { 2 } else { 1 }),
            None => self.node(Kind::Choice, ty, parts),
        })
    }
}
