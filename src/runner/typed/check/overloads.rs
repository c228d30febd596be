//! Chooses among functions of one name, and works out the types of a template.

use itertools::Itertools;

use super::super::checked::{ClassId, Kind, Node, Type};
use super::super::syntax::{Generic, Start, Tried, TypeName, Variable};
use super::Checker;
use super::conversions::Distance;
use super::names::{Home, Meaning, Overload, Wanted};

/// The weight of a conversion. Anything less only tells templates apart.
pub const CONVERSION: Distance = 16;

/// A function that can take some arguments.
pub struct Fitted {
    pub overload: Overload,
    /// With its generics bound, to these.
    pub home: Home,
    pub generics: Vec<Type>,
    pub parameters: Vec<Type>,
    /// Whether the last arguments must be gathered in an array.
    pub gathers: bool,
    pub distance: Distance,
}

/// The types that are known so far, for each generic.
struct Deduction<'a> {
    generics: &'a [Generic],
    types: Vec<Option<Type>>,
    /// How many were written out, and so take conversions.
    written: usize,
    has_conflict: bool,
}

impl Checker {
    /// The first of those that need the least conversion.
    pub(super) fn best(
        &mut self,
        overloads: &[Overload],
        arguments: &[Node],
    ) -> Tried<Option<Fitted>> {
        let (mut fitting, mut complaint) = (Vec::new(), None);
        for overload in overloads {
            match self.at_home(overload.home, |this| this.fitted(overload, arguments)) {
                Ok(fitted) => fitting.extend(fitted),
                // Its types may only be some that we lack.
                Err(it) => {
                    complaint = complaint
                        .or((!overload.function.name.starts_with("operator")).then_some(it))
                }
            }
        }
        match (fitting.into_iter().min_by_key(|it| it.distance), complaint) {
            (None, Some(complaint)) => Err(complaint),
            (best, _) => Ok(best),
        }
    }

    fn fitted(&mut self, overload: &Overload, arguments: &[Node]) -> Tried<Option<Fitted>> {
        let function = &overload.function;
        let (parameters, count) = (&function.parameters, arguments.len());
        let needed = parameters.iter().filter(|it| matches!(it.start, Start::Nothing)).count();
        let takes_scalars = || match &parameters[count - 1].ty {
            TypeName::Array(item, _) => {
                matches!(&**item, TypeName::Named { name, .. } if name.starts_with(char::is_lowercase))
            }
            _ => false,
        };
        let is_array = |last: &Node| match last.ty.item() {
            Some(item) => self.is_java && !matches!(item, Type::Scalar(_)) || takes_scalars(),
            None => false,
        };
        let gathers =
            function.takes_rest && !(count == needed && arguments.last().is_some_and(is_array));
        if count + usize::from(gathers) < needed || count > parameters.len() && !gathers {
            return Ok(None);
        }
        let written = |position: usize| match &parameters[position.min(parameters.len() - 1)].ty {
            TypeName::Array(item, _) if gathers && position + 1 >= parameters.len() => &**item,
            ty => ty,
        };
        let mut types: Vec<Option<Type>> = overload.types.iter().cloned().map(Some).collect();
        types.resize(function.generics.len(), None);
        let mut deduction = Deduction {
            generics: &function.generics,
            types,
            written: overload.types.len(),
            has_conflict: false,
        };
        // Of two templates that fit, the one that says more of its parameters is chosen.
        let mut distance = Distance::from(!function.generics.is_empty())
            + if gathers { CONVERSION * 5_000 } else { 0 };
        for (position, argument) in arguments.iter().enumerate() {
            let is_reference = parameters.get(position).is_some_and(|it| it.is_reference);
            let ty =
                if is_reference { argument.ty.clone() } else { self.decayed(argument.ty.clone()) };
            distance += deduction.looseness(written(position));
            self.deduce(written(position), &ty, &mut deduction);
        }
        let Some(generics) = self.bind_deduced(deduction)? else { return Ok(None) };

        let mut types = Vec::new();
        for (position, parameter) in parameters.iter().enumerate() {
            let ty = match (&parameter.ty, arguments.get(position)) {
                (TypeName::Deduced, Some(argument)) => self.settled(argument.clone())?.ty,
                (ty, _) => self.resolve(ty)?,
            };
            let is_kept = parameter.is_reference && !matches!(parameter.ty, TypeName::Array(..));
            types.push(if is_kept { ty } else { self.decayed(ty) });
        }
        for (position, argument) in arguments.iter().enumerate() {
            let at = position.min(types.len() - 1);
            let wanted = if gathers && at + 1 == types.len() {
                types[at].item().unwrap_or(&Type::Any)
            } else {
                &types[at]
            };
            let is_null =
                !self.is_java && argument.whole() == Some(0) && matches!(wanted, Type::Pointer(_));
            let is_by_address = self.is_by_address(&parameters[at], wanted);
            let is_generic =
                !function.generics.is_empty() || matches!(parameters[at].ty, TypeName::Deduced);
            match self.distance(&argument.ty, wanted) {
                Some(1..) if is_by_address && argument.is_place() => return Ok(None),
                Some(_)
                    if is_by_address
                        && !is_generic
                        && matches!(
                            argument.kind,
                            Kind::Number(..) | Kind::Arithmetic(..) | Kind::Data(_)
                        ) =>
                {
                    return Ok(None);
                }
                Some(own) => distance += CONVERSION * own,
                None if is_null => distance += CONVERSION * 20,
                None => return Ok(None),
            }
        }
        Ok(Some(Fitted {
            overload: overload.clone(),
            home: self.here.home,
            generics,
            parameters: types,
            gathers,
            distance,
        }))
    }

    pub(super) fn is_by_address(&self, parameter: &Variable, ty: &Type) -> bool {
        parameter.is_reference && !parameter.is_const && self.is_addressed(ty)
    }

    fn bind_deduced(&mut self, deduction: Deduction) -> Tried<Option<Vec<Type>>> {
        let mut types = Vec::new();
        for ((name, default), ty) in deduction.generics.iter().zip(deduction.types) {
            let ty = match (ty, default) {
                _ if deduction.has_conflict => return Ok(None),
                (Some(ty), _) => ty,
                (None, Some(default)) => self.resolve(default)?,
                (None, None) if self.is_java => Type::Any,
                (None, None) => return Ok(None),
            };
            self.bind_type(name, ty.clone());
            types.push(ty);
        }
        Ok(Some(types))
    }

    /// Learns what it can from a parameter's type and its argument's.
    fn deduce(&mut self, written: &TypeName, given: &Type, deduction: &mut Deduction) {
        if let Some(position) = deduction.position(written) {
            let given = match given {
                Type::Scalar(scalar)
                    if self.is_java && !deduction.generics[position].0.starts_with('P') =>
                {
                    Type::Boxed(*scalar)
                }
                Type::Braces(_) | Type::Null | Type::Given | Type::Void => return,
                _ => given.clone(),
            };
            let known = deduction.types[position].get_or_insert(given.clone());
            deduction.has_conflict |=
                *known != given && !self.is_java && position >= deduction.written;
            return;
        }
        let (written, given): (&[TypeName], Vec<Type>) = match (written, given) {
            (
                TypeName::Array(item, _) | TypeName::Pointer(item),
                Type::Array(given) | Type::Pointer(given),
            ) => {
                if let (Some(position), Type::Scalar(_)) = (deduction.position(item), &**given) {
                    deduction.types[position].get_or_insert(Type::clone(given));
                }
                (std::slice::from_ref(item), vec![Type::clone(given)])
            }
            (TypeName::Named { arguments, .. }, Type::Tuple(parts)) => (arguments, parts.to_vec()),
            (TypeName::Named { arguments, .. }, Type::Braces(items)) if arguments.len() == 1 => {
                (arguments, items.to_vec())
            }
            (TypeName::Named { name, arguments, .. }, Type::Class(..)) => {
                let name = match self.lookup(name, Wanted::Type) {
                    Ok(Some(Meaning::Alias(ref alias, _)))
                        if let TypeName::Named { name, .. } = &alias.ty =>
                    {
                        name.clone()
                    }
                    _ => name.clone(),
                };
                (arguments, self.types_as(given, &name).map_or(Vec::new(), |it| it.to_vec()))
            }
            _ => return,
        };
        written
            .iter()
            .zip(&given)
            .for_each(|(written, given)| self.deduce(written, given, deduction));
    }

    /// The types that make `new ArrayList<>()` a `List<Integer>`.
    pub(super) fn types_for(&mut self, class: ClassId, wanted: &Type) -> Option<Vec<Type>> {
        let types = match wanted {
            Type::Class(_, types) | Type::Tuple(types) => types.to_vec(),
            _ => return None,
        };
        let made = self.class_type(class, types.clone()).ok()?;
        (!matches!(made, Type::Diamond(_)) && self.distance(&made, wanted).is_some())
            .then_some(types)
    }

    /// The types that a class's constructors imply, as in `vector dp(n, 0)`.
    pub(super) fn class_for_arguments(
        &mut self,
        class: ClassId,
        arguments: &[Node],
    ) -> Tried<Type> {
        let syntax = self.classes[class].syntax.clone();
        let generics = &syntax.generics;
        for maker in self.method(&Type::Class(class, [].into()), "_new").into_iter().flatten() {
            let mut deduction = Deduction {
                generics,
                types: vec![None; generics.len()],
                written: 0,
                has_conflict: false,
            };
            for (parameter, argument) in maker.function.parameters.iter().zip(arguments) {
                self.deduce(&parameter.ty, &argument.ty, &mut deduction);
            }
            let types = deduction.types.into_iter().map_while(|it| it).collect_vec();
            let needed = generics.iter().filter(|it| it.1.is_none()).count();
            if types.len() >= needed && maker.function.parameters.len() == arguments.len() {
                let ty = self.class_type(class, types)?;
                let makers = self.method(&ty, "_new").unwrap_or_default();
                if !matches!(ty, Type::Class(..)) || self.best(&makers, arguments)?.is_some() {
                    return Ok(ty);
                }
            }
        }
        self.refuse(&format!("`{}` without its types in `< >`", syntax.name))
    }
}

impl Deduction<'_> {
    /// `T` takes more than `T[]`, and that more than `T[][]`.
    fn looseness(&self, written: &TypeName) -> Distance {
        match written {
            _ if self.position(written).is_some() => 2,
            TypeName::Array(item, _) | TypeName::Pointer(item) => self.looseness(item) / 2,
            TypeName::Named { arguments, .. } => {
                arguments.first().map_or(0, |it| self.looseness(it) / 2)
            }
            _ => 0,
        }
    }
    fn position(&self, written: &TypeName) -> Option<usize> {
        let TypeName::Named { name, .. } = written else { return None };
        self.generics.iter().position(|it| it.0 == *name)
    }
}
