//! The functions that no library could declare, and those that the libraries are built on.

use dp::Datum;
use itertools::Itertools;

use super::super::checked::{Form, Kind, Node, Type};
use super::super::syntax::{Expr, ExprKind, Tried, TypeName};
use super::conversions::common;
use super::names::{Meaning, Wanted, declares};
use super::overloads::CONVERSION;
use super::{Checker, retyped};
use crate::builtins;
use crate::machine::{Number, Scalar, Width};

impl Checker {
    /// A call of one of them, if this is one.
    pub(super) fn built_in(&mut self, callee: &Expr, arguments: &[Expr]) -> Tried<Option<Node>> {
        let (name, owner) = match &callee.kind {
            ExprKind::Member { of, name, .. } if matches!(of.name(), Some("std" | "Math")) => {
                (&**name, of.name())
            }
            ExprKind::Member { of, name, .. } if of.name() == Some("") => (&**name, None),
            // Of several values, the `max` of `ranges` is the plain one.
            ExprKind::Member { of, name, .. }
                if of.last_name() == Some("ranges")
                    && matches!(arguments, [Expr { kind: ExprKind::Braces(_), .. }])
                    && matches!(&**name, "max" | "min") =>
            {
                (&**name, Some("std"))
            }
            ExprKind::Member { .. } => return Ok(None),
            _ => (callee.last_name().unwrap_or_default(), None),
        };
        let is_for_library = name.starts_with('_') && self.here.home.is_library
            || matches!(name, "_answer" | "_result");
        if matches!(name, "fill" | "fill_n")
            && !self.is_java
            && !self.here.home.is_library
            && !self.module.members.iter().any(|it| declares(it, name))
            && let Some(filling) = self.fill_across(name, arguments)?
        {
            return Ok(Some(filling));
        }
        let is_standard = match self.is_java {
            true => name == "this" || owner == Some("Math") && matches!(name, "max" | "min"),
            false => matches!(
                name,
                "max" | "min" | "make_pair" | "make_tuple" | "tie" | "get" | "scanf" | "memset"
            ),
        };
        if !is_for_library && !is_standard {
            return Ok(None);
        }
        let own = match (owner, self.lookup(name, Wanted::Callable)?) {
            (None, Some(Meaning::Functions(found)))
                if is_for_library || found.iter().any(|it| it.class.is_some()) =>
            {
                return Ok(None);
            }
            (None, Some(Meaning::Functions(found))) => {
                found.into_iter().filter(|it| !it.home.is_library).collect_vec()
            }
            (None, Some(_)) => return Ok(None),
            _ => Vec::new(),
        };
        if name == "scanf" {
            return self.scanf(arguments).map(Some);
        }
        let types = match &callee.kind {
            ExprKind::Type(TypeName::Named { arguments, .. }) => {
                arguments.iter().map(|it| self.resolve(it)).try_collect()?
            }
            _ => Vec::new(),
        };
        let arguments = self.expressions(arguments)?;
        // The program's own function is chosen unless it needs a conversion that the template does not.
        if let Some(fitted) = self.best(&own, &arguments)?
            && (fitted.distance < CONVERSION
                || !arguments.iter().map(|it| &it.ty).all_equal()
                || arguments.len() != 2)
        {
            return self.call_fitted(name, fitted, arguments).map(Some);
        }
        let node = if is_for_library {
            self.primitive(name, arguments)
        } else {
            self.standard(name, &types, arguments)
        };
        node.map(Some)
    }

    fn standard(&mut self, name: &str, types: &[Type], mut arguments: Vec<Node>) -> Tried<Node> {
        match (name, types, &arguments[..]) {
            ("max" | "min", ..) => self.extreme(name, types.first(), arguments),
            ("get", [Type::Number(position)], [_]) => {
                self.part(arguments.remove(0), *position as usize)
            }
            ("make_pair" | "make_tuple" | "tie", ..) => {
                if name != "tie" {
                    arguments = arguments.into_iter().map(|it| self.owned(it)).try_collect()?;
                }
                let ty = Type::Tuple(arguments.iter().map(|it| it.ty.clone()).collect());
                Ok(self.node(if name == "tie" { Kind::Tie } else { Kind::Tuple }, ty, arguments))
            }
            ("memset", _, [_, _, _]) => self.memset(arguments),
            ("this", ..) if let Some(made) = self.here.returning.made.clone() => {
                let other = self.construct(&made.ty, arguments, true)?;
                self.assign(made, other)
            }
            _ => self.refuse(&format!("This use of `{name}`")),
        }
    }

    /// `max(a, b)` or `max({a, b, c})`
    fn extreme(
        &mut self,
        name: &str,
        written: Option<&Type>,
        mut values: Vec<Node>,
    ) -> Tried<Node> {
        match &values[..] {
            [Node { ty: Type::Braces(items), .. }] if !items.is_empty() => {
                values = values.remove(0).parts
            }
            [_, _] => {}
            _ if self.is_java => return self.error(&format!("`Math.{name}` takes two numbers.")),
            [a, _, c] if a.ty == c.ty => {
                return self.error(&format!(
                    "`{name}` takes two values, or several in braces: `{name}({{a, b, c}})`."
                ));
            }
            _ => return self.call_library(name, values),
        }
        let types = values
            .iter()
            .map(|it| it.ty.clone())
            .filter(|it| !matches!(it, Type::Braces(_)))
            .unique()
            .collect_vec();
        let scalars: Option<Vec<Scalar>> =
            types.iter().map(|it| it.scalar().filter(|it| *it != Scalar::Bool)).collect();
        let ty = match (written, &types[..], scalars) {
            (Some(ty), ..) => ty.clone(),
            (_, _, Some(scalars)) if self.is_java => {
                Type::Scalar(scalars.into_iter().fold(Scalar::Whole(Width::INT), common))
            }
            (_, [only], _) if !self.is_java => only.clone(),
            _ => {
                let types = types.iter().map(|it| format!("`{}`", self.name_of(it))).join(" and ");
                let wanted = if self.is_java { "numbers" } else { "values of one type" };
                return self.error(&format!("`{name}` takes {wanted}, but is given {types}."));
            }
        };
        let values: Vec<Node> = values.into_iter().map(|it| self.convert(it, &ty)).try_collect()?;
        // The machine would order letters by their codes, and a `char` may be negative.
        if !self.is_ordered(&ty) || matches!(ty.scalar(), Some(Scalar::Char(_))) {
            return values
                .into_iter()
                .map(Ok)
                .reduce(|best, next| self.call_library(name, vec![best?, next?]))
                .expect("there is one");
        }
        let is_float = matches!(ty.scalar(), Some(Scalar::Single | Scalar::Double));
        Ok(self.node(Kind::Extreme { is_max: name == "max", is_float }, ty, values))
    }

    /// Each `%` becomes an assignment of its own, so that a table sees its cells being read in.
    fn scanf(&mut self, arguments: &[Expr]) -> Tried<Node> {
        let [Expr { kind: ExprKind::Text(format), .. }, targets @ ..] = arguments else {
            return self.refuse("`scanf` with a format that is not written out");
        };
        let (mut rest, mut count) = (&**format, self.call_library("_scan_begin", Vec::new())?);
        for target in targets {
            let Some(end) = rest
                .find('%')
                .and_then(|at| Some(at + rest[at..].find(['d', 'i', 'u', 'f', 'g', 'c', 's'])?))
                .filter(|end| !rest[..*end].contains(['[', '*']))
            else {
                return self.refuse("This format of `scanf`");
            };
            let (name, target) = match &target.kind {
                ExprKind::Unary { sign: "&", operand } => ("_scan", self.expression(operand)?),
                _ => ("_scan_to", self.expression(target)?),
            };
            let one = self.call_library(name, vec![self.string(&rest[..=end]), target])?;
            (count, rest) = (self.binary("+", count, one)?, &rest[end + 1..]);
        }
        self.call_library("_scan_end", vec![count, self.string(rest)])
    }

    fn memset(&mut self, mut arguments: Vec<Node>) -> Tried<Node> {
        let leaf = std::iter::successors(arguments[0].ty.item(), |it| {
            if let Type::Array(item) = it { Some(&**item) } else { None }
        })
        .last();
        let Some(leaf @ (Type::Scalar(_) | Type::Pointer(_))) = leaf.cloned() else {
            return self.refuse("`memset` of anything but an array of numbers");
        };
        let (size, byte) = (arguments.remove(2), arguments.remove(1));
        let is_signed =
            !matches!(leaf, Type::Scalar(Scalar::Whole(Width { is_signed: false, .. })));
        let (width, zero) = (self.layout(&leaf)?.0, self.zero(&leaf)?);
        arguments.extend([
            self.convert(byte, &Type::INT)?,
            self.convert(size, &Type::LONG)?,
            zero,
            self.int(width),
            self.number(is_signed.into(), Type::BOOL),
        ]);
        Ok(self.native("_memset", Type::Void, arguments))
    }

    /// An array's is worked out from its lengths, as they may be variables.
    pub(super) fn size_of(&mut self, written: &TypeName) -> Tried<Node> {
        let ty = self.resolve(written)?;
        let leaf = std::iter::successors(Some(&ty), |it| {
            if let Type::Array(item) = it { Some(&**item) } else { None }
        })
        .enumerate()
        .last();
        let (levels, leaf) = leaf.expect("it starts with one");
        let bytes = self.layout(leaf)?.0;
        let size = self.number(bytes as i128, Type::whole(Width::SIZE));
        match written {
            TypeName::Of(array) if levels > 0 => {
                let array = Node { role: None, ..self.expression(array)? };
                Ok(self.native("_size_of", size.ty.clone(), vec![array, self.int(levels), size]))
            }
            TypeName::Of(text) if let ExprKind::Text(text) = &text.kind => {
                Ok(self.number(text.chars().count() as i128 + 1, size.ty))
            }

            _ => Ok(size),
        }
    }

    /// The size and the alignment that g++ gives a type.
    fn layout(&mut self, ty: &Type) -> Tried<(usize, usize)> {
        let fields = match ty {
            Type::Scalar(Scalar::Bool) => return Ok((1, 1)),
            Type::Scalar(Scalar::Char(width) | Scalar::Whole(width)) => {
                return Ok((usize::from(width.bits) / 8, usize::from(width.bits) / 8));
            }
            Type::Scalar(Scalar::Single) => return Ok((4, 4)),
            Type::Scalar(Scalar::Double) | Type::Pointer(_) => return Ok((8, 8)),
            Type::Text => return Ok((32, 8)),
            Type::Class(..) if self.types_as(ty, "vector").is_some() => return Ok((24, 8)),
            Type::Class(..)
                if let Some([item, Type::Number(count)]) =
                    self.types_as(ty, "array").as_deref() =>
            {
                return self
                    .layout(item)
                    .map(|(size, alignment)| (size.saturating_mul(*count as usize), alignment));
            }
            Type::Tuple(parts) if parts.len() == 2 => parts.to_vec(),
            &Type::Class(id, _) if !self.classes[id].home.is_library => self.field_types(ty)?,
            _ => return self.refuse(&format!("The size of `{}`", self.name_of(ty))),
        };
        let (mut size, mut alignment) = (0_usize, 1);
        for field in &fields {
            let own = self.nested(|this| this.layout(field))?;
            (size, alignment) = (size.next_multiple_of(own.1) + own.0, alignment.max(own.1));
        }
        Ok((size.max(1).next_multiple_of(alignment), alignment))
    }

    /// What only a library calls. Any other name is a native function's.
    fn primitive(&mut self, name: &str, mut arguments: Vec<Node>) -> Tried<Node> {
        let first = arguments.first().map_or(Type::Void, |it| it.ty.clone());
        let (_, item, key) = self.container(&first).unwrap_or((Form::List, Type::Any, None));
        Ok(match (name, arguments.len()) {
            ("_answer", 1) => self.call_library("_print_answer", arguments)?,
            ("_cast", 1) => retyped(arguments.remove(0), &Type::Any),
            // An entry that a `for` gives is the map's own. Any other is a copy.
            ("_tied", 1) if matches!(arguments[0].kind, Kind::Tie) => arguments.remove(0),
            ("_tied", 1) => return self.refuse("Changing an entry outside a `for` over its map"),
            ("_like", 1) => retyped(self.null(), &first),
            ("_length", 1) => self.node(Kind::Length, Type::Any, arguments),
            ("_text", 1) => self.as_text(arguments.remove(0))?,
            ("_own", 1) => self.owned(arguments.remove(0))?,
            ("_shape", 1) => self.shape(&first).map(|it| self.data(it, Type::Any))?,
            ("_clone", 1) => retyped(
                self.copied(arguments.remove(0), Datum::List(vec![Datum::None])),
                &Type::Any,
            ),
            ("_is_ordered", 1) => {
                let is_ordered = self.is_ordered(&first) || matches!(first, Type::Boxed(_));
                self.number(is_ordered.into(), Type::BOOL)
            }
            ("_least" | "_most", 1) => {
                let number = match (first.scalar(), name == "_most") {
                    (Some(Scalar::Char(it) | Scalar::Whole(it)), is_most) => {
                        Number::Whole(if is_most { it.most() } else { it.least() })
                    }
                    (Some(Scalar::Double), is_most) => {
                        Number::Float(if is_most { f64::MAX } else { f64::MIN })
                    }
                    (Some(Scalar::Single), is_most) => {
                        Number::Float(if is_most { f32::MAX } else { f32::MIN }.into())
                    }
                    _ => return self.doubt(""),
                };
                self.constant(number, first.scalar().unwrap_or(Scalar::Double))
            }
            ("_key", 2) => self.index(arguments.remove(1), key.as_ref())?,
            ("_has", 2) => {
                let index = self.index(arguments.remove(1), key.as_ref())?;
                self.node(Kind::Contains, Type::BOOL, vec![arguments.remove(0), index])
            }
            ("_lookup", 3) => {
                let (default, index) = (arguments.remove(2), arguments.remove(1));
                arguments.extend([self.index(index, key.as_ref())?, self.convert(default, &item)?]);
                self.node(Kind::Item(Form::Lookup), item, arguments)
            }
            ("_add", 2) => {
                let value = arguments.remove(1);
                arguments.push(if key.is_some() {
                    self.index(value, key.as_ref())?
                } else {
                    self.owned_as(value, &item)?
                });
                self.node(Kind::Add, Type::BOOL, arguments)
            }
            ("_changing", 2 | 3) => self.node(Kind::Changing, arguments[1].ty.clone(), arguments),
            ("_swap", 2) if self.is_object(&first) || self.is_java => {
                self.node(Kind::Swap, Type::Void, arguments)
            }
            ("_swap", 2) => {
                let (a, b) = (arguments.remove(0), arguments.remove(0));
                let ty = Type::Tuple([first.clone(), first].into());
                let values = self.node(Kind::Tuple, ty.clone(), vec![b.clone(), a.clone()]);
                self.assign(self.node(Kind::Tie, ty, vec![a, b]), values)?
            }
            _ if builtins::named(name).is_some() => self.native(name, Type::Any, arguments),
            _ => unreachable!("the library calls only what exists, and not {name}"),
        })
    }
}
