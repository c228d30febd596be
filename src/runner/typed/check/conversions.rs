//! Turns a value of one type into one of another, and copies what C++ copies.

use dp::Datum;
use itertools::Itertools;

use super::super::checked::{Form, Kind, Node, Type};
use super::super::syntax::{Start, Tried};
use super::names::{Meaning, Wanted};
use super::{Checker, retyped};
use crate::machine::{Scalar, Width};
use crate::trace::SiteRole;

/// How far a conversion is from none. The nearest overload is chosen.
pub type Distance = u32;

const BOXING: Distance = 100;
const BY_CALL: Distance = 1_000;

/// Orders Java's numbers from the narrowest to the widest.
fn rank(scalar: Scalar) -> Distance {
    match scalar {
        Scalar::Bool => 0,
        Scalar::Char(width) | Scalar::Whole(width) => width.bits.ilog2(),
        Scalar::Single => 8,
        Scalar::Double => 9,
    }
}

/// What arithmetic makes of a small type.
pub fn promoted(scalar: Scalar) -> Scalar {
    if rank(scalar) < rank(Scalar::Whole(Width::INT)) { Scalar::Whole(Width::INT) } else { scalar }
}

/// The type in which arithmetic on these two is done.
pub fn common(left: Scalar, right: Scalar) -> Scalar {
    let weight = |it: &Scalar| (rank(*it), matches!(it, Scalar::Whole(width) if !width.is_signed));
    std::cmp::max_by_key(promoted(left), promoted(right), weight)
}

impl Checker {
    fn scalar_distance(&self, from: Scalar, to: Scalar) -> Option<Distance> {
        match (from, to) {
            _ if from == to => Some(0),
            _ if !self.is_java => {
                Some(if promoted(from) == to || (from, to) == (Scalar::Single, Scalar::Double) {
                    4
                } else {
                    20
                })
            }
            (Scalar::Bool, _) | (_, Scalar::Bool | Scalar::Char(_)) => None,
            _ => rank(to).checked_sub(rank(from)).filter(|it| *it > 0).map(|it| 4 * it),
        }
    }

    /// `None` unless the one becomes the other with no cast.
    pub(super) fn distance(&mut self, from: &Type, to: &Type) -> Option<Distance> {
        use Type::{
            Any, Array, Boxed, Braces, Class, Closure, Function, Null, Pointer, Text, Tuple,
        };
        let is_chars = |ty: &Type| !self.is_java && ty.item() == Some(&self.char_type());
        match (from, to) {
            _ if from == to => Some(0),
            (Type::Void, _) => None,
            (Any | Type::Given, _) | (_, Any) => Some(2 * BOXING),
            (Type::Scalar(from), Type::Scalar(to)) => self.scalar_distance(*from, *to),
            (Boxed(from), Type::Scalar(to)) => Some(BOXING + self.scalar_distance(*from, *to)?),
            (Type::Scalar(from), Boxed(to)) => (from == to).then_some(BOXING),
            (Null, Pointer(_) | Function(_)) => Some(4),
            (Null, _) => (self.is_java && !matches!(to, Type::Scalar(_))).then_some(4),
            (Array(from), Pointer(to)) => (from == to).then_some(0),
            (Array(from), Array(to))
                if matches!(**from, Type::Diamond(_) | Array(_)) && self.is_java =>
            {
                self.distance(from, to).filter(|it| *it <= 4)
            }
            (Array(from), Array(to)) => {
                (**to == Any && !matches!(**from, Type::Scalar(_))).then_some(4)
            }
            (Pointer(_), &Type::BOOL) => Some(40),
            (Text, Pointer(_)) if is_chars(to) => Some(2),
            (_, Text) if is_chars(from) => Some(BY_CALL),
            (Tuple(from), Tuple(to)) => Some(4 + self.distances(from, to)?),
            (Braces(items), _) => self.distance_of_braces(items, to),
            (Closure(id), Function(types)) => self.takes(*id, types.len() - 1).then_some(4),
            (Function(from), Function(to)) => (from.len() == to.len()).then_some(BY_CALL),
            (Type::Diamond(id), _) => self.types_for(*id, to).map(|_| 4),
            (Class(..), Class(wanted, types)) if self.is_java => {
                let fits = |(own, wanted): (&Type, &Type)| own == wanted || *own == Any;
                let is_it = |it: &Type| match it {
                    Class(id, own) => id == wanted && own.iter().zip(types.iter()).all(fits),
                    _ => false,
                };
                self.ancestry(from).ok()?.iter().position(is_it).map(|it| 1 + it as Distance)
            }
            (Class(..), Function(_)) => self.method(from, self.call_name()).map(|_| BY_CALL),
            (Class(..), Type::Scalar(_)) => {
                self.method(from, "operator").filter(|_| !self.is_java).map(|_| BY_CALL)
            }
            (Type::Scalar(_), Class(id, _))
                if !self.is_java && !self.classes[*id].home.is_library =>
            {
                let takes_one = |it: &super::names::Overload| {
                    let parameters = &it.function.parameters;
                    !parameters.is_empty()
                        && parameters[1..].iter().all(|it| !matches!(it.start, Start::Nothing))
                };
                self.method(to, "new")?.iter().any(takes_one).then_some(BY_CALL)
            }
            _ => None,
        }
    }

    fn distances(&mut self, from: &[Type], to: &[Type]) -> Option<Distance> {
        let mut worst = (from.len() == to.len()).then_some(0)?;
        for (from, to) in from.iter().zip(to) {
            worst = worst.max(self.distance(from, to)?);
        }
        Some(worst)
    }

    fn distance_of_braces(&mut self, items: &[Type], to: &Type) -> Option<Distance> {
        let item = to
            .item()
            .cloned()
            .or_else(|| self.container(to).filter(|it| it.0 == Form::List).map(|it| it.1));
        match (to, item) {
            (_, Some(item)) => Some(4 + self.distances(items, &vec![item; items.len()])?),
            _ if self.is_java => None,
            _ if items.is_empty() => Some(8),
            (Type::Tuple(parts), _) => Some(4 + self.distances(items, parts)?),
            (Type::Class(..) | Type::Text, _) => Some(BY_CALL),
            _ => Some(8 + self.distances(items, std::slice::from_ref(to))?),
        }
    }

    /// Converts as an assignment does.
    pub(super) fn convert(&mut self, node: Node, to: &Type) -> Tried<Node> {
        let is_zero = !self.is_java && node.whole() == Some(0);
        let fits = |scalar| matches!((node.whole(), scalar), (Some(int), Scalar::Char(width) | Scalar::Whole(width)) if width.bits < 32 && width.holds(int));
        match (&node.ty, to) {
            (Type::Scalar(_), Type::Pointer(_)) if is_zero => Ok(retyped(self.null(), to)),
            (Type::Null, Type::Scalar(Scalar::Whole(_))) if !self.is_java => {
                Ok(self.number(0, to.clone()))
            }
            (Type::Scalar(from), _)
                if rank(*from) <= 5 && *from != Scalar::Bool && to.scalar().is_some_and(fits) =>
            {
                self.cast(node, to)
            }
            (Type::Braces(_), _) if !self.is_java || to.item().is_some() => {
                self.converted(node, to)
            }
            (from, _) if self.distance(&from.clone(), to).is_some() => self.converted(node, to),
            _ => self.mismatch(&node, to),
        }
    }

    fn mismatch<T>(&mut self, node: &Node, to: &Type) -> Tried<T> {
        let (code, from, wanted) = (self.text(node.span), self.name_of(&node.ty), self.name_of(to));
        let message = format!("`{code}` is of type `{from}`, but `{wanted}` is needed here.");
        let is_number = |ty: &Type| ty.scalar().is_some_and(|it| it != Scalar::Bool);
        let is_plain = |ty: &Type| {
            matches!(
                ty,
                Type::Scalar(_) | Type::Boxed(_) | Type::Text | Type::Array(_) | Type::Null
            )
        };
        if !self.here.home.is_library && node.span.end > 0 {
            self.here.span = node.span;
        }
        match (&node.ty, to) {
            (Type::Void, _) => self.no_value(node),
            (from, Type::Scalar(_)) if is_number(from) && is_number(to) => {
                self.error(&format!("{message} It may not fit, so it takes a cast: `({wanted})`."))
            }
            (from, to) if is_plain(from) || is_plain(to) || !self.is_java => self.error(&message),
            _ => self.refuse(&format!("Using `{from}` as `{wanted}`")),
        }
    }

    /// A method of our library may lack the result that the real one has.
    pub(super) fn no_value<T>(&self, node: &Node) -> Tried<T> {
        let code = self.text(node.span);
        match node.parts.first().map(|it| &it.kind) {
            Some(&Kind::Routine(id)) if !self.checked.routines[id].is_library => {
                self.error(&format!("`{code}` is `void`, so it gives no value."))
            }
            _ => self.refuse(&format!("Using the result of `{code}`")),
        }
    }

    pub(super) fn cast(&mut self, node: Node, to: &Type) -> Tried<Node> {
        let is_truth = |ty: &Type| ty.scalar() == Some(Scalar::Bool);
        match (node.ty.scalar(), to.scalar()) {
            _ if *to == Type::Void => Ok(self.block(vec![self.done(node)])),
            (Some(_), Some(_)) if !self.is_java || is_truth(&node.ty) == is_truth(to) => {
                self.converted(node, to)
            }
            _ if self.distance(&node.ty, to).is_some() || matches!(node.ty, Type::Braces(_)) => {
                self.converted(node, to)
            }
            _ => self.refuse(&format!(
                "A cast from `{}` to `{}`",
                self.name_of(&node.ty),
                self.name_of(to)
            )),
        }
    }

    fn converted(&mut self, node: Node, to: &Type) -> Tried<Node> {
        self.nested(|this| {
            Ok(match (&node.ty, to) {
                (from, _) if from == to => node,
                (Type::Given, _) => this.given(node, to)?,
                (Type::Braces(_), _) => this.of_braces(node, to)?,
                (Type::Diamond(id), _) => {
                    let types = this.types_for(*id, to).unwrap_or_default();
                    let class = this.class_type(*id, types)?;
                    let made = this.construct(&class, node.parts, true)?;
                    Node { span: node.span, role: node.role, ty: to.clone(), ..made }
                }
                (Type::Any | Type::Null, _) | (_, Type::Any) => retyped(node, to),
                (Type::Boxed(from), _) => {
                    let unboxed = this.node(
                        Kind::Convert { to: *from, may_overflow: false },
                        Type::Scalar(*from),
                        vec![node],
                    );
                    this.converted(unboxed, to)?
                }
                // A truth value that was made a number goes back to what it was.
                (Type::Scalar(_), &Type::BOOL)
                    if let (Kind::Convert { .. }, [inner]) = (&node.kind, &node.parts[..])
                        && inner.ty == Type::BOOL =>
                {
                    Node { role: node.role.or(inner.role), ..inner.clone() }
                }
                (Type::Scalar(from), Type::Scalar(scalar)) => {
                    this.as_scalar(node.clone(), *from, *scalar)
                }
                (Type::Scalar(from), Type::Boxed(scalar)) => {
                    let value = this.as_scalar(node.clone(), *from, *scalar);
                    this.node(Kind::Boxing, to.clone(), vec![value])
                }
                (Type::Pointer(_), &Type::BOOL) => this.comparison("!=", node, this.null())?,
                (Type::Text, Type::Pointer(_)) => this.native("_c_string", to.clone(), vec![node]),
                (_, Type::Text) => this.native("_of_c_string", Type::Text, vec![node]),
                (Type::Tuple(_), Type::Tuple(types)) => {
                    let mut statements = Vec::new();
                    let whole = this.held(node, &mut statements);
                    let part = |(position, ty)| {
                        this.part(whole.clone(), position).and_then(|it| this.owned_as(it, ty))
                    };
                    let parts = types.iter().enumerate().map(part).try_collect()?;
                    this.after(statements, this.node(Kind::Tuple, to.clone(), parts))
                }
                (_, Type::Function(types)) => this.as_function(node, types)?,
                (Type::Class(..), Type::Scalar(_)) => {
                    let value = this.call_method(node, "operator", Vec::new())?;
                    this.convert(value, to)?
                }
                (Type::Scalar(_), Type::Class(..)) => this.construct(to, vec![node], true)?,
                _ => retyped(node, to),
            })
        })
    }

    pub(super) fn as_scalar(&self, mut node: Node, from: Scalar, to: Scalar) -> Node {
        let ty = Type::Scalar(to);
        match (&node.kind, from, to) {
            _ if from == to => return node,
            (Kind::Number(number, _), ..)
                if !to.overflows_with(*number)
                    && let Some(made) = to.made(*number, self.is_java) =>
            {
                return Node { kind: Kind::Number(made, to), ty, ..node };
            }
            (_, Scalar::Whole(from), Scalar::Whole(to))
                if to.holds(from.least()) && to.holds(from.most()) =>
            {
                return retyped(node, &ty);
            }
            (_, Scalar::Single, Scalar::Double) => return retyped(node, &ty),
            _ => {}
        }
        // An operation is shown with the value that is really stored.
        let is_operation = |role: &mut SiteRole| {
            !matches!(role, SiteRole::Place | SiteRole::Call | SiteRole::Choice | SiteRole::Other)
        };
        let (span, role) = (node.span, node.role.take_if(is_operation));
        let may_overflow = matches!((from, to), (Scalar::Whole(from), Scalar::Whole(to)) if from.is_signed && from.bits > to.bits);
        Node { kind: Kind::Convert { to, may_overflow }, parts: vec![node], ty, span, role }
    }

    /// What a test takes.
    pub(super) fn truth(&mut self, node: Node) -> Tried<Node> {
        if matches!(node.ty, Type::Function(_)) && !self.is_java {
            return self.comparison("!=", node, self.null());
        }
        self.convert(node, &Type::BOOL)
    }

    /// A value that nothing else holds, as a new variable or item needs.
    pub(super) fn owned_as(&mut self, node: Node, ty: &Type) -> Tried<Node> {
        let node = self.convert(node, ty)?;
        self.owned(node)
    }

    pub(super) fn owned(&mut self, node: Node) -> Tried<Node> {
        let is_new = matches!(
            node.kind,
            Kind::Call(_) | Kind::List | Kind::Tuple | Kind::Copy | Kind::Native(_)
        );
        match self.shape(&node.ty)? {
            shape if shape == Datum::None || is_new => Ok(node),
            shape => Ok(self.copied(node, shape)),
        }
    }

    pub(super) fn copied(&self, node: Node, shape: Datum) -> Node {
        let (ty, span) = (node.ty.clone(), node.span);
        Node { span, ..self.node(Kind::Copy, ty, vec![node, self.data(shape, Type::Any)]) }
    }

    /// Which parts of a value a copy makes anew: none, each item of a list, or each of some fields.
    pub(super) fn shape(&mut self, ty: &Type) -> Tried<Datum> {
        let shapes = |this: &mut Self, types: &[Type]| {
            types.iter().map(|it| this.shape(it)).collect::<Tried<Vec<_>>>()
        };
        self.nested(|this| {
            Ok(match (ty, this.container(ty)) {
                _ if this.is_java => Datum::None,
                (_, Some((_, item, _))) => Datum::List(vec![this.shape(&item)?]),
                (Type::Tuple(parts), _) => match shapes(this, parts)? {
                    parts if parts.iter().all(|it| *it == Datum::None) => Datum::None,
                    parts => Datum::Tuple(parts),
                },
                (Type::Class(..), _) => {
                    let fields = this.field_types(ty)?;
                    Datum::Tuple(shapes(this, &fields)?)
                }
                _ => Datum::None,
            })
        })
    }

    /// An input from the app, which is checked against its type when the program runs.
    fn given(&mut self, node: Node, to: &Type) -> Tried<Node> {
        let class = if let Type::Pointer(class) = to { class } else { to };
        if let Type::Class(id, _) = class
            && let Some(builder) = self.fields(*id).iter().find_map(|it| match &*it.name {
                "left" => Some("_tree"),
                "next" => Some("_chain"),
                _ => None,
            })
        {
            return self
                .call_library(builder, vec![retyped(self.null(), to), retyped(node, &Type::Any)]);
        }
        let pattern = self.pattern(to)?;
        Ok(self.native("_given", to.clone(), vec![node, self.data(pattern, Type::Any)]))
    }

    /// A value of a type. For a whole number, its bits, which are negative if it has a sign.
    fn pattern(&mut self, ty: &Type) -> Tried<Datum> {
        Ok(match (ty, ty.scalar(), self.container(ty)) {
            (_, Some(Scalar::Bool), _) => Datum::Bool(true),
            (_, Some(Scalar::Char(_)), _) => Datum::Str("c".into()),
            (_, Some(Scalar::Whole(it)), _) => {
                Datum::Int(i64::from(it.bits) * if it.is_signed { -1 } else { 1 })
            }
            (_, Some(float), _) => Datum::Float(if float == Scalar::Single { 32.0 } else { 64.0 }),
            (Type::Text, ..) => Datum::Str(String::new()),
            (Type::Any, ..) => Datum::None,
            (Type::Tuple(parts), ..) => {
                Datum::Tuple(parts.iter().map(|it| self.pattern(it)).try_collect()?)
            }
            (Type::Pointer(item), ..) => Datum::List(vec![self.pattern(item)?]),
            (.., Some((Form::Array | Form::List, item, _))) => {
                Datum::List(vec![self.pattern(&item)?])
            }
            _ => return self.refuse(&format!("An input of type `{}`", self.name_of(ty))),
        })
    }

    /// The methods of this name that a type has.
    pub(super) fn method(&mut self, ty: &Type, name: &str) -> Option<Vec<super::names::Overload>> {
        let class = self.class_for(ty).ok()??;
        match self.member_of(&class, None, name, Wanted::Callable) {
            Ok(Some(Meaning::Functions(overloads))) => Some(overloads),
            _ => None,
        }
    }
}
