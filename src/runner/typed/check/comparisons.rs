//! Comparisons of numbers, objects, pointers and containers.

use super::super::checked::{Kind, Node, Type};
use super::super::syntax::{Sign, Tried};
use super::Checker;
use super::conversions::common;
use crate::machine::Scalar;
use crate::operator::Predicate;

pub fn predicate(sign: &str) -> Option<Predicate> {
    use Predicate::{Eq, Gt, GtE, Lt, LtE, NotEq};
    let position = ["==", "!=", "<", "<=", ">", ">="].iter().position(|it| *it == sign)?;
    Some([Eq, NotEq, Lt, LtE, Gt, GtE][position])
}

impl Checker {
    /// Two containers of one type are compared item by item.
    pub(super) fn are_comparable(&mut self, sign: Sign, left: &Node, right: &Node) -> bool {
        predicate(sign).is_some()
            && left.ty == right.ty
            && self.container(&left.ty).is_some()
            && self.is_ordered(&left.ty)
    }

    /// Whether the machine compares it as C++ does.
    pub(super) fn is_ordered(&mut self, ty: &Type) -> bool {
        match (ty, self.container(ty)) {
            (Type::Class(..), Some((_, item, None))) => self.is_ordered(&item),
            (Type::Tuple(parts), _) => parts.iter().all(|it| self.is_ordered(it)),
            _ => matches!(ty, Type::Scalar(_) | Type::Text),
        }
    }

    pub(super) fn comparison(&mut self, sign: Sign, left: Node, right: Node) -> Tried<Node> {
        use Type::{Any, Boxed, Null, Pointer, Text};
        let op = predicate(sign).expect("it is a comparison");
        let is_equality = matches!(op, Predicate::Eq | Predicate::NotEq);
        let (first, second) = (self.decayed(left.ty.clone()), self.decayed(right.ty.clone()));
        let compared = |this: &Self, op, left, right| {
            Ok(this.node(Kind::Compare(op), Type::BOOL, vec![left, right]))
        };
        let by_native = |this: &Self, name, left, right| {
            let same = this.native(name, Type::BOOL, vec![left, right]);
            Ok(if op == Predicate::Eq {
                same
            } else {
                this.node(Kind::Not, Type::BOOL, vec![same])
            })
        };
        let identity = if op == Predicate::Eq { Predicate::Is } else { Predicate::IsNot };
        match (&first, &second, first.scalar().zip(second.scalar())) {
            (Boxed(a), Boxed(b), _) if is_equality && a == b => {
                self.checked.compares_boxes = true;
                by_native(self, "_is_same", left, right)
            }
            (.., Some((a, b))) => {
                let truths = usize::from(a == Scalar::Bool) + usize::from(b == Scalar::Bool);
                if self.is_java && (truths == 1 || truths == 2 && !is_equality) {
                    return self.misfit(sign, &[left, right]);
                }
                // Letters are compared as they are, so that they are shown as letters.
                let is_as_it_is = a == b && is_equality;
                let ty = Type::Scalar(if is_as_it_is { a } else { common(a, b) });
                let (left, right) = (self.cast(left, &ty)?, self.cast(right, &ty)?);
                compared(self, op, left, right)
            }
            (Type::Scalar(_), Pointer(_) | Null, _) | (Pointer(_) | Null, Type::Scalar(_), _)
                if !self.is_java =>
            {
                let ty = if first.scalar().is_some() == (second == Null || first == Null) {
                    first
                } else {
                    second
                };
                let (left, right) = (self.convert(left, &ty)?, self.convert(right, &ty)?);
                self.comparison(sign, left, right)
            }
            (Type::Scalar(_), ..) | (_, Type::Scalar(_), _) => self.misfit(sign, &[left, right]),
            (Null, ..) | (_, Null, _) if is_equality => compared(self, identity, left, right),
            (Text, Text, _) if self.is_java && is_equality => {
                by_native(self, "_is_same", left, right)
            }
            (Any, Any, _) => compared(self, op, left, right),
            // Ours is a bare number, which has no identity.
            _ if self.is_java && self.name_of(&first) == "BigInteger" => {
                self.refuse(&format!("`{sign}` on two `BigInteger`s"))
            }
            _ if self.is_java && is_equality => compared(self, identity, left, right),
            _ if self.is_java => self.misfit(sign, &[left, right]),
            (Pointer(_), Pointer(_), _) if is_equality => {
                by_native(self, "_is_same_place", left, right)
            }
            (Pointer(_), Pointer(_), _) => compared(
                self,
                op,
                self.int(0),
                self.native("_distance", Type::LONG, vec![left, right]),
            ),
            _ => {
                let ty = if self.distance(&second, &first).is_some() && !matches!(first, Pointer(_))
                {
                    first
                } else {
                    second
                };
                let is_plain_tuple = is_equality
                    && matches!(ty, Type::Tuple(_))
                    && self.shape(&ty)? == dp::Datum::None;
                if !is_plain_tuple && !self.is_ordered(&ty) {
                    return self.overloaded(sign, vec![left, right]);
                }
                let (left, right) = (self.convert(left, &ty)?, self.convert(right, &ty)?);
                compared(self, op, left, right)
            }
        }
    }
}
