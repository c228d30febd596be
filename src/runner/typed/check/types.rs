//! From types as they are written to what they mean, and back.

use std::rc::Rc;

use itertools::Itertools;

use super::super::checked::{ClassId, Form, Type};
use super::super::syntax::{Class, Complaint, Generic, Member, Tried, TypeName, Variable};
use super::Checker;
use super::names::{Home, Meaning, Wanted};
use crate::machine::{Scalar, Width};

/// A type with more parts than this is refused.
const MOST_PARTS: usize = 200;

const fn whole(bits: u8, is_signed: bool) -> Scalar {
    Scalar::Whole(Width { bits, is_signed })
}

/// With the names of their boxes.
const JAVA_SCALARS: [(&str, &str, Scalar); 8] = [
    ("boolean", "Boolean", Scalar::Bool),
    ("char", "Character", Scalar::Char(Width::signed(16).unsigned())),
    ("byte", "Byte", whole(8, true)),
    ("short", "Short", whole(16, true)),
    ("int", "Integer", whole(32, true)),
    ("long", "Long", whole(64, true)),
    ("float", "Float", Scalar::Single),
    ("double", "Double", Scalar::Double),
];

/// With the names that messages give them. `long` and `long long` are one type here.
const CPP_SCALARS: [(&str, &str, Scalar); 13] = [
    ("bool", "bool", Scalar::Bool),
    ("char", "char", Scalar::Char(Width::signed(8))),
    ("signed char", "signed char", whole(8, true)),
    ("unsigned char", "unsigned char", Scalar::Char(Width::signed(8).unsigned())),
    ("short", "short", whole(16, true)),
    ("unsigned short", "unsigned short", whole(16, false)),
    ("int", "int", whole(32, true)),
    ("unsigned int", "unsigned", whole(32, false)),
    ("long", "long long", whole(64, true)),
    ("unsigned long", "size_t", whole(64, false)),
    ("__int128", "__int128", whole(128, true)),
    ("float", "float", Scalar::Single),
    ("double", "double", Scalar::Double),
];

pub struct ClassInfo {
    pub syntax: Rc<Class>,
    pub home: Home,
    /// The methods that are defined after it, once they have been looked for.
    pub outside: Option<Vec<Member>>,
}

impl Checker {
    fn scalars(&self) -> &'static [(&'static str, &'static str, Scalar)] {
        if self.is_java { &JAVA_SCALARS } else { &CPP_SCALARS }
    }

    pub(super) fn char_type(&self) -> Type {
        Type::Scalar(self.scalars()[1].2)
    }

    pub(super) fn resolve(&mut self, written: &TypeName) -> Tried<Type> {
        let ty = self.nested(|this| this.resolve_unchecked(written))?;
        self.check_size(&ty).map(|()| ty)
    }

    fn resolve_unchecked(&mut self, written: &TypeName) -> Tried<Type> {
        Ok(match written {
            TypeName::Named { name, arguments, span } => {
                let outer = self.here.span;
                if span.end > 0 {
                    self.here.span = *span;
                }
                let ty = self.named_type(name, arguments);
                self.here.span = outer;
                ty?
            }
            TypeName::Inner(ty, name) if **name == *"&" => match self.resolve(ty)? {
                ty if self.is_addressed(&ty) => Type::Reference(ty.into()),
                ty => ty,
            },
            TypeName::Inner(class, name) => {
                let class = self.resolve(class)?;
                let owner = self.class_for(&class)?.unwrap_or(Type::Void);
                match self.member_of(&owner, None, name, Wanted::Type)? {
                    Some(meaning) => self.applied(meaning, Vec::new())?,
                    None => return self.refuse(&format!("`{}::{name}`", self.name_of(&class))),
                }
            }
            TypeName::Array(item, _) => Type::Array(self.resolve(item)?.into()),
            TypeName::Pointer(item) => Type::Pointer(self.resolve(item)?.into()),
            TypeName::Signature(types) => {
                let types: Vec<Type> = types.iter().map(|it| self.resolve(it)).try_collect()?;
                Type::Function(types.into_iter().map(|it| self.decayed(it)).collect())
            }
            TypeName::Value(value) => match self.expression(value)?.whole() {
                Some(int) => Type::Number(int),
                None => return self.doubt("This must be a constant whole number."),
            },
            TypeName::Of(value) => self.expression(value)?.ty,
            TypeName::Deduced => return self.refuse("Leaving this type to be worked out"),
        })
    }

    fn named_type(&mut self, name: &str, arguments: &[TypeName]) -> Tried<Type> {
        if let Some((.., scalar)) = self.scalars().iter().find(|it| it.0 == name) {
            return Ok(Type::Scalar(*scalar));
        }
        let types: Vec<Type> = arguments.iter().map(|it| self.resolve(it)).try_collect()?;
        if let (Some(Type::Scalar(_)), true) = (
            types.iter().find(|it| matches!(it, Type::Scalar(_))),
            self.is_java && !self.here.home.is_library,
        ) {
            return self.error("A type in `< >` must be a class, such as `Integer` for `int`.");
        }
        if let Some(meaning) = self.lookup(name, Wanted::Type)? {
            return self.applied(meaning, types);
        }
        Ok(match (name, &types[..]) {
            ("void", _) => Type::Void,
            ("tuple" | "_tuple", _) => Type::Tuple(types.into()),
            ("function", [signature @ Type::Function(_)]) => signature.clone(),
            ("_function", _) => Type::Function(types.into()),
            ("_boxed", [Type::Scalar(scalar)]) => Type::Boxed(*scalar),
            ("_text", _) => Type::Text,
            ("_any", _) => Type::Any,
            ("long double" | "unsigned __int128", _) => return self.refuse(&format!("`{name}`")),
            (_, []) if let Some(Meaning::Value(constant)) = self.lookup(name, Wanted::Value)? => {
                match constant.whole() {
                    Some(int) => Type::Number(int),
                    None => return self.error(&format!("`{name}` is not a type or a constant.")),
                }
            }
            _ => return self.unknown(name, Wanted::Type),
        })
    }

    /// The type that a name stands for, with these in its `< >`.
    pub(super) fn applied(&mut self, meaning: Meaning, types: Vec<Type>) -> Tried<Type> {
        match meaning {
            Meaning::Type(ty) => Ok(ty),
            Meaning::Alias(alias, home) => self.at_home(home, |this| {
                this.bind_generics(&alias.generics, &types)?;
                if matches!(alias.ty, TypeName::Array(..)) {
                    this.refuse("An alias of an array")
                } else {
                    this.resolve(&alias.ty)
                }
            }),
            Meaning::Class(id) => self.class_type(id, types),
            _ => self.error("This is not a type."),
        }
    }

    pub(super) fn class_type(&mut self, id: ClassId, types: Vec<Type>) -> Tried<Type> {
        let (class, home) = (Rc::clone(&self.classes[id].syntax), self.classes[id].home);
        if types.is_empty() && class.generics.first().is_some_and(|it| it.1.is_none()) {
            return Ok(self.around(id).filter(|_| !self.is_java).unwrap_or(Type::Diamond(id)));
        }
        if types.len() > class.generics.len() {
            return self.refuse(&format!(
                "`{}` with {}",
                class.name,
                dp::text::counted(types.len(), "type")
            ));
        }
        let types = self.at_home(home, |this| this.bind_generics(&class.generics, &types))?;
        let ty = Type::Class(id, types.into());
        // A library class may only give a name and some methods to a built-in type.
        match self.base(&ty)? {
            Some(built_in) if !matches!(built_in, Type::Class(..)) => Ok(built_in),
            Some(_) if !home.is_library => Complaint::refusal(class.span, "Inheritance"),
            _ => Ok(ty),
        }
    }

    /// Returns the types with any defaults.
    pub(super) fn bind_generics(
        &mut self,
        generics: &[Generic],
        types: &[Type],
    ) -> Tried<Vec<Type>> {
        let mut all = Vec::new();
        for (position, (name, default)) in generics.iter().enumerate() {
            let ty = match (types.get(position), default) {
                (Some(ty), _) => ty.clone(),
                (None, Some(default)) => self.resolve(default)?,
                (None, None) => return self.doubt(&format!("The type for `{name}` is missing.")),
            };
            self.bind_type(name, ty.clone());
            all.push(ty);
        }
        Ok(all)
    }

    pub(super) fn bind_type(&mut self, name: &str, ty: Type) {
        match ty {
            Type::Number(int) => self.bind(name, Meaning::Value(self.number(int, Type::INT))),
            ty => self.bind(name, Meaning::Type(ty)),
        }
    }

    pub(super) fn class_id(&mut self, class: &Rc<Class>, home: Home) -> ClassId {
        let known =
            self.classes.iter().position(|it| Rc::ptr_eq(&it.syntax, class) && it.home == home);
        known.unwrap_or_else(|| {
            self.classes.push(ClassInfo { syntax: Rc::clone(class), home, outside: None });
            self.classes.len() - 1
        })
    }

    /// Where the members of a class stand.
    pub(super) fn inside(&mut self, class: &Type) -> Home {
        let Type::Class(id, types) = class else { return Home::default() };
        let (syntax, home) = (Rc::clone(&self.classes[*id].syntax), self.classes[*id].home);
        if let Some(&scope) = self.class_scopes.get(class) {
            return Home { scope, ..home };
        }
        let inside = self.at_home(home, |this| {
            for ((name, _), ty) in syntax.generics.iter().zip(types.iter()) {
                this.bind_type(name, ty.clone());
            }
            this.bind(&syntax.name, Meaning::Class(*id));
            this.bind("", Meaning::Members(class.clone(), None));
            this.here.home
        });
        self.class_scopes.insert(class.clone(), inside.scope);
        inside
    }

    fn base(&mut self, class: &Type) -> Tried<Option<Type>> {
        let Type::Class(id, types) = class else { return Ok(None) };
        let (syntax, home) = (Rc::clone(&self.classes[*id].syntax), self.classes[*id].home);
        let Some(base) = syntax.base.as_ref().filter(|_| types.len() == syntax.generics.len())
        else {
            return Ok(None);
        };
        self.at_home(home, |this| {
            this.bind_generics(&syntax.generics, types)?;
            this.resolve(base).map(Some)
        })
    }

    /// A class, and all that it extends.
    pub(super) fn ancestry(&mut self, class: &Type) -> Tried<Vec<Type>> {
        if let Some(known) = self.ancestries.get(class) {
            return Ok(known.clone());
        }
        let mut classes = vec![class.clone()];
        if let Some(base) = self.base(class)? {
            classes.extend(self.nested(|this| this.ancestry(&base))?);
        }
        self.ancestries.insert(class.clone(), classes.clone());
        Ok(classes)
    }

    /// The types of the ancestor that has this name.
    pub(super) fn types_as(&mut self, ty: &Type, name: &str) -> Option<Rc<[Type]>> {
        self.ancestry(ty).ok()?.into_iter().find_map(|it| match it {
            Type::Class(id, types) if *self.classes[id].syntax.name == *name => Some(types),
            _ => None,
        })
    }

    /// How a container's items are reached, and their type. For a map, also that of its keys.
    pub(super) fn container(&mut self, ty: &Type) -> Option<(Form, Type, Option<Type>)> {
        match ty {
            Type::Array(item) => Some((Form::Array, Type::clone(item), None)),
            Type::Class(..) => match (self.types_as(ty, "_list"), self.types_as(ty, "_map")) {
                (Some(types), _) => Some((Form::List, types.first()?.clone(), None)),
                (_, Some(types)) => {
                    Some((Form::Map, types.get(1)?.clone(), Some(types[0].clone())))
                }
                _ => None,
            },
            _ => None,
        }
    }

    /// The class that has a type's methods.
    pub(super) fn class_for(&mut self, ty: &Type) -> Tried<Option<Type>> {
        let (name, types) = match ty {
            Type::Class(..) => return Ok(Some(ty.clone())),
            Type::Text => (if self.is_java { "String" } else { "string" }, Vec::new()),
            Type::Boxed(scalar) => ("_Boxed", vec![Type::Scalar(*scalar)]),
            Type::Array(item) => ("_Array", vec![Type::clone(item)]),
            Type::Tuple(parts) => ("_Tuple", parts.to_vec()),
            Type::Function(_) | Type::Closure(_) => ("_Function", Vec::new()),
            _ => return Ok(None),
        };
        Ok(match self.in_library(name, Wanted::Type)? {
            Some(Meaning::Class(id)) => Some(Type::Class(id, types.into())),
            _ => None,
        })
    }

    pub(super) fn fields(&self, class: ClassId) -> Vec<Rc<Variable>> {
        let field = |member: &Member| match member {
            Member::Variable(it) if !it.is_static => Some(Rc::clone(it)),
            _ => None,
        };
        self.classes[class].syntax.members.iter().filter_map(field).collect()
    }

    /// Whether C++ keeps it as an object, which a reference is simply another name for.
    pub(super) fn is_object(&self, ty: &Type) -> bool {
        !self.is_java && matches!(ty, Type::Class(..) | Type::Array(_))
    }

    /// Whether a reference to it must be passed as a pointer.
    pub(super) fn is_addressed(&self, ty: &Type) -> bool {
        matches!(ty, Type::Scalar(_) | Type::Text | Type::Tuple(_) | Type::Pointer(_))
    }

    /// In C++, an array is passed as a pointer.
    pub(super) fn decayed(&self, ty: Type) -> Type {
        match ty {
            Type::Array(item) if !self.is_java => Type::Pointer(item),
            ty => ty,
        }
    }

    pub(super) fn check_size(&self, ty: &Type) -> Tried<()> {
        let mut waiting = vec![ty];
        for _ in 0..MOST_PARTS {
            match waiting.pop() {
                None => return Ok(()),
                Some(Type::Array(it) | Type::Pointer(it) | Type::Reference(it)) => waiting.push(it),
                Some(
                    Type::Tuple(all)
                    | Type::Class(_, all)
                    | Type::Function(all)
                    | Type::Braces(all),
                ) => waiting.extend(all.iter()),
                Some(_) => {}
            }
        }
        self.refuse("So large a type")
    }

    /// For a message.
    pub(super) fn name_of(&self, ty: &Type) -> String {
        let all = |types: &[Type]| types.iter().map(|it| self.name_of(it)).join(", ");
        let names = |scalar| {
            self.scalars()
                .iter()
                .find(|it| it.2 == scalar)
                .map_or(("int", "int"), |it| (it.0, it.1))
        };
        match ty {
            Type::Void => "void".into(),
            Type::Scalar(scalar) if self.is_java => names(*scalar).0.into(),
            Type::Scalar(scalar) | Type::Boxed(scalar) => names(*scalar).1.into(),
            Type::Text => if self.is_java { "String" } else { "string" }.into(),
            Type::Array(item) => self.name_of(item) + "[]",
            Type::Pointer(item) => self.name_of(item) + "*",
            Type::Reference(item) => self.name_of(item) + "&",
            Type::Tuple(parts) if self.is_java => format!("Pair<{}>", all(parts)),
            Type::Tuple(parts) => {
                format!("{}<{}>", if parts.len() == 2 { "pair" } else { "tuple" }, all(parts))
            }
            Type::Class(id, types) if !types.is_empty() => {
                let class = &self.classes[*id].syntax;
                let written = class.generics.iter().take_while(|it| it.1.is_none()).count();
                format!("{}<{}>", class.name, all(&types[..written.min(types.len())]))
            }
            Type::Class(id, _) | Type::Diamond(id) => self.classes[*id].syntax.name.to_string(),
            Type::Function(_) | Type::Closure(_) => "function".into(),
            Type::Number(int) => int.to_string(),
            Type::Null => if self.is_java { "null" } else { "nullptr" }.into(),
            Type::Braces(_) => "{…}".into(),
            Type::Any | Type::Given => "…".into(),
        }
    }
}
