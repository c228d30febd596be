//! Finds what a name means.

use std::rc::Rc;

use super::super::checked::{ClassId, Node, Type};
use super::super::library::is_absent;
use super::super::syntax::{Alias, Body, Complaint, Function, Member, Name, Tried};
use super::Checker;

/// The innermost of the bindings in sight.
pub type Scope = Option<usize>;

/// Where some code stands.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Home {
    pub scope: Scope,
    pub is_library: bool,
}

const LIBRARY: Home = Home { scope: None, is_library: true };

pub struct Binding {
    name: Name,
    meaning: Meaning,
    outer: Scope,
}

#[derive(Clone)]
pub enum Meaning {
    Value(Node),
    Type(Type),
    Class(ClassId),
    Alias(Rc<Alias>, Home),
    Functions(Vec<Overload>),
    /// Brings a class's members into sight, and perhaps those of an object.
    Members(Type, Option<Node>),
}

#[derive(Clone)]
pub struct Overload {
    pub function: Rc<Function>,
    pub home: Home,
    pub class: Option<Type>,
    pub this: Option<Node>,
    /// The `long` of `max<long>`.
    pub types: Vec<Type>,
}

/// Java keeps the three kinds of name apart.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Value,
    Type,
    Callable,
}

pub fn declares(member: &Member, name: &str) -> bool {
    match member {
        Member::Variable(it) => *it.name == *name,
        Member::Function(it) => *it.name == *name && it.owner.is_none(),
        Member::Class(it) => *it.name == *name,
        Member::Alias(it) => *it.name == *name,
        Member::Block { .. } | Member::Unread { .. } => false,
    }
}

impl Checker {
    pub(super) fn bind(&mut self, name: &str, meaning: Meaning) {
        self.bindings.push(Binding { name: name.into(), meaning, outer: self.here.home.scope });
        self.here.home.scope = Some(self.bindings.len() - 1);
    }

    fn in_sight(&self) -> impl Iterator<Item = usize> {
        std::iter::successors(self.here.home.scope, |it| self.bindings[*it].outer)
    }

    pub(super) fn is_declared_here(&self, name: &str) -> bool {
        let mut own = self.in_sight().take_while(|it| Some(*it) != self.here.wall);
        !name.is_empty() && own.any(|it| *self.bindings[it].name == *name)
    }

    /// The local variable or reference of this name.
    pub(super) fn local(&self, name: &str) -> Option<&Node> {
        let found = self.in_sight().find(|it| *self.bindings[*it].name == *name)?;
        if let Meaning::Value(node) = &self.bindings[found].meaning { Some(node) } else { None }
    }

    /// The object whose method is being checked.
    pub(super) fn this(&self) -> Option<Node> {
        self.in_sight().find_map(|it| match &self.bindings[it].meaning {
            Meaning::Members(_, this) => Some(this.clone()),
            _ => None,
        })?
    }

    /// A class with its types, if the code at hand is within it.
    pub(super) fn around(&self, class: ClassId) -> Option<Type> {
        self.in_sight().find_map(|it| match &self.bindings[it].meaning {
            Meaning::Members(ty @ Type::Class(id, _), _) if *id == class => Some(ty.clone()),
            _ => None,
        })
    }

    fn accepts(&self, wanted: Wanted, kind: Wanted) -> bool {
        match (wanted, kind) {
            _ if wanted == kind => true,
            (Wanted::Type, _) => false,
            (Wanted::Callable, Wanted::Value) => !self.is_java || self.here.home.is_library,
            (Wanted::Value, Wanted::Type) => false,
            _ => !self.is_java,
        }
    }

    pub(super) fn lookup(&mut self, name: &str, wanted: Wanted) -> Tried<Option<Meaning>> {
        let (mut scope, mut own_class) = (self.here.home.scope, None);
        while let Some(Binding { name: bound, meaning, outer }) = scope.map(|it| &self.bindings[it])
        {
            scope = *outer;
            let kind =
                if matches!(meaning, Meaning::Value(_)) { Wanted::Value } else { Wanted::Type };
            if let Meaning::Members(class, this) = meaning {
                let (class, this) = (class.clone(), this.clone());
                let is_outer = *own_class.get_or_insert(class.clone()) != class;
                match self.member_of(&class, this, name, wanted) {
                    Ok(None) => {}
                    Err(_) if is_outer => {
                        return self.refuse(&format!("Reaching `{name}` from an inner class"));
                    }
                    found => return found,
                }
            } else if **bound == *name && self.accepts(wanted, kind) {
                return Ok(Some(meaning.clone()));
            }
        }
        self.at_top(name, wanted)
    }

    /// Outside every class. The functions of the program and of the library stand side by side.
    pub(super) fn at_top(&mut self, name: &str, wanted: Wanted) -> Tried<Option<Meaning>> {
        let module = Rc::clone(&self.module);
        let is_seen = !self.here.home.is_library || name.starts_with("operator");
        let own = if is_seen {
            self.among(&module.members, name, wanted, Home::default())?
        } else {
            None
        };
        match own {
            Some(Meaning::Functions(mut own)) => {
                if let Some(Meaning::Functions(others)) = self.in_library(name, wanted)? {
                    own.extend(others);
                }
                Ok(Some(Meaning::Functions(own)))
            }
            None => match self.in_library(name, wanted)? {
                None if self.is_java => self.imported(name, wanted),
                found => Ok(found),
            },
            own => Ok(own),
        }
    }

    pub(super) fn in_library(&mut self, name: &str, wanted: Wanted) -> Tried<Option<Meaning>> {
        let library = Rc::clone(&self.library);
        self.among(&library.members, name, wanted, LIBRARY)
    }

    /// A class within another, or what an `import static` may bring.
    fn imported(&mut self, name: &str, wanted: Wanted) -> Tried<Option<Meaning>> {
        let module = Rc::clone(&self.module);
        let mut classes = Vec::new();
        for member in &module.members {
            if let (Member::Class(class), Wanted::Type) = (member, wanted) {
                classes.push(self.class_id(class, Home::default()));
            }
        }
        for line in module.source.lines().filter(|it| it.trim_start().starts_with("import static"))
        {
            if let Some(Meaning::Class(id)) =
                self.in_library(line.rsplit('.').nth(1).unwrap_or_default(), Wanted::Type)?
            {
                classes.push(id);
            }
        }
        for id in classes {
            if let Some(found) = self.member_of(&Type::Class(id, [].into()), None, name, wanted)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    fn among(
        &mut self,
        members: &[Member],
        name: &str,
        wanted: Wanted,
        home: Home,
    ) -> Tried<Option<Meaning>> {
        let named: Vec<&Member> = members.iter().filter(|it| declares(it, name)).collect();
        let mut overloads = Vec::new();
        for member in &named {
            return Ok(Some(match member {
                Member::Variable(it) if self.accepts(wanted, Wanted::Value) => {
                    Meaning::Value(self.global(it, home)?)
                }
                Member::Class(it) if self.accepts(wanted, Wanted::Type) => {
                    Meaning::Class(self.class_id(it, home))
                }
                Member::Alias(it) if self.accepts(wanted, Wanted::Type) => {
                    Meaning::Alias(Rc::clone(it), home)
                }
                Member::Function(it)
                    if self.accepts(wanted, Wanted::Callable)
                        && !matches!(it.body, Body::Absent) =>
                {
                    let function = with_defaults(it, &named);
                    overloads.push(Overload {
                        function,
                        home,
                        class: None,
                        this: None,
                        types: Vec::new(),
                    });
                    continue;
                }
                _ => continue,
            }));
        }
        Ok((!overloads.is_empty()).then_some(Meaning::Functions(overloads)))
    }

    /// A member of a class or of what it extends. Without `this`, it must be static.
    pub(super) fn member_of(
        &mut self,
        class: &Type,
        this: Option<Node>,
        name: &str,
        wanted: Wanted,
    ) -> Tried<Option<Meaning>> {
        let mut overloads = Vec::new();
        for class in self.ancestry(class)? {
            let Type::Class(id, _) = class else { break };
            let (syntax, home) = (Rc::clone(&self.classes[id].syntax), self.inside(&class));
            if self.accepts(wanted, Wanted::Value)
                && let Some(position) = self.fields(id).iter().position(|it| *it.name == *name)
                && !(wanted == Wanted::Callable && self.is_java && !home.is_library)
            {
                let Some(this) = this else { return self.needs_object(name) };
                return self.field(this, &class, position).map(|it| Some(Meaning::Value(it)));
            }
            let mut members: Vec<Member> =
                syntax.members.iter().filter(|it| declares(it, name)).cloned().collect();
            members.retain(|it| !matches!(it, Member::Variable(field) if !field.is_static));
            members.extend(self.defined_outside(id, name));
            match self.among(&members, name, wanted, home)? {
                Some(Meaning::Functions(found)) => overloads.extend(found.into_iter().map(|it| {
                    let this = if it.function.is_static { None } else { this.clone() };
                    Overload { class: Some(class.clone()), this, ..it }
                })),
                Some(found) => return Ok(Some(found)),
                None => {}
            }
        }
        Ok((!overloads.is_empty()).then_some(Meaning::Functions(overloads)))
    }

    /// The methods that C++ defines after their class.
    fn defined_outside(&mut self, class: ClassId, name: &str) -> Vec<Member> {
        if self.classes[class].outside.is_none() {
            let owner = &self.classes[class].syntax.name;
            let method = |member: &Member| match member {
                Member::Function(it) if it.owner.as_ref() == Some(owner) => {
                    let name = if it.name == *owner { "new".into() } else { it.name.clone() };
                    Some(Member::Function(
                        Function { name, owner: None, ..Function::clone(it) }.into(),
                    ))
                }
                _ => None,
            };
            self.classes[class].outside =
                Some(self.module.members.iter().filter_map(method).collect());
        }
        self.classes[class]
            .outside
            .iter()
            .flatten()
            .filter(|it| declares(it, name))
            .cloned()
            .collect()
    }

    pub(super) fn needs_object<T>(&self, name: &str) -> Tried<T> {
        self.error(&format!(
            "`{name}` belongs to an object, and there is none here. Should it be `static`?"
        ))
    }

    /// Complains of a name that means nothing here.
    pub(super) fn unknown<T>(&self, name: &str, wanted: Wanted) -> Tried<T> {
        self.check_unread(name)?;
        if is_absent(self.module.language, name) {
            return self.refuse(&format!("`{name}`"));
        }
        // Java's own names are those of classes. Those of C++ have no capitals, and few are values.
        let is_lower_case = name.starts_with(char::is_lowercase);
        let is_own = match self.is_java {
            true => is_lower_case && !self.module.source.contains("import static"),
            false => {
                is_lower_case
                    && (name.contains(char::is_uppercase)
                        || wanted == Wanted::Value && !name.contains('_'))
            }
        };
        if is_own {
            return self.error(&format!("`{name}` is not declared here."));
        }
        self.doubt(&format!(
            "`{name}` is not declared here, and is not a library name that the app knows."
        ))
    }

    /// Complains if a declaration that could not be read may have had this name.
    pub(super) fn check_unread(&self, name: &str) -> Tried<()> {
        let classes = self.classes.iter().filter(|it| !it.home.is_library);
        for member in classes.flat_map(|it| &it.syntax.members).chain(&self.module.members) {
            if let Member::Unread { words, complaint } = member
                && words.iter().any(|it| **it == *name)
            {
                return Err(Box::new(Complaint::clone(complaint)));
            }
        }
        Ok(())
    }
}

/// C++ may give a parameter's default only where it first declares the function.
fn with_defaults(function: &Rc<Function>, namesakes: &[&Member]) -> Rc<Function> {
    use super::super::syntax::Start;
    let declared = namesakes.iter().find_map(|it| match it {
        Member::Function(it)
            if matches!(it.body, Body::Absent)
                && it.parameters.len() == function.parameters.len() =>
        {
            Some(it)
        }
        _ => None,
    });
    let Some(declared) = declared else { return Rc::clone(function) };
    let mut whole = Function { is_static: declared.is_static, ..Function::clone(function) };
    for (own, first) in whole.parameters.iter_mut().zip(&declared.parameters) {
        if matches!(own.start, Start::Nothing) {
            own.start = first.start.clone();
        }
    }
    Function {
        name_span: function.name_span,
        span: super::super::syntax::covering(declared.span, function.span),
        ..whole
    }
    .into()
}
