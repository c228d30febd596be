//! A program whose names and types are settled. It no longer tells which language it was in.

use std::rc::Rc;

use dp::{Datum, Span};

use super::syntax::{Function, Name};
use crate::machine::{Number, Scalar, Width};
use crate::operator::{Operator, Predicate};
use crate::trace::SiteRole;

pub type VariableId = usize;
pub type RoutineId = usize;
pub type ClassId = usize;
pub type Label = usize;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Void,
    Scalar(Scalar),
    /// Java's `Integer` and the like.
    Boxed(Scalar),
    Text,
    Array(Rc<Type>),
    /// An iterator is one too.
    Pointer(Rc<Type>),
    Tuple(Rc<[Type]>),
    Class(ClassId, Rc<[Type]>),
    /// The result, and then the parameters.
    Function(Rc<[Type]>),
    /// A parameter of those that is passed by its address.
    Reference(Rc<Type>),
    /// A lambda, by its place among the closures.
    Closure(usize),
    /// An argument of a template.
    Number(i128),
    /// What a native function takes and gives. Only a library can name it.
    Any,
    /// These four become whatever their place asks for.
    Null,
    Braces(Rc<[Type]>),
    /// `new ArrayList<>(…)`
    Diamond(ClassId),
    /// An input from the app.
    Given,
}

impl Type {
    pub const BOOL: Self = Self::Scalar(Scalar::Bool);
    pub const INT: Self = Self::whole(Width::INT);
    pub const LONG: Self = Self::whole(Width::LONG);

    pub const fn whole(width: Width) -> Self {
        Self::Scalar(Scalar::Whole(width))
    }

    pub fn scalar(&self) -> Option<Scalar> {
        if let Self::Scalar(scalar) | Self::Boxed(scalar) = self { Some(*scalar) } else { None }
    }

    /// What an array holds, or a pointer points to.
    pub fn item(&self) -> Option<&Self> {
        if let Self::Array(item) | Self::Pointer(item) = self { Some(item) } else { None }
    }
}

#[derive(Clone, Default)]
pub struct Variable {
    /// Empty for one that the checker made up.
    pub name: Name,
    /// `None` for a global.
    pub owner: Option<RoutineId>,
    /// Where the function that declares it starts.
    pub function: Option<u32>,
    pub is_const: bool,
    pub may_be_unset: bool,
    /// Whether it gets a value after its first.
    pub is_assigned: bool,
    pub is_captured: bool,
    pub has_address: bool,
    /// Whether a loop counts with it, so that its changes are no steps.
    pub is_counter: bool,
}

impl Variable {
    /// Whether it is the one item of a list, so that others can change it or see it change.
    pub fn is_boxed(&self) -> bool {
        self.has_address || self.is_captured && self.is_assigned
    }
}

/// A function with one choice of types. The first is the program itself.
pub struct Routine {
    pub function: Rc<Function>,
    pub is_library: bool,
    /// With any `this` first.
    pub parameters: Vec<VariableId>,
    pub body: Option<Rc<Node>>,
}

/// An expression or a statement.
#[derive(Clone)]
pub struct Node {
    pub kind: Kind,
    pub parts: Vec<Node>,
    pub ty: Type,
    pub span: Span,
    /// `None` if it is not in the text, and so in no explanation.
    pub role: Option<SiteRole>,
}

/// How an item is reached.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Array,
    List,
    Pointer,
    /// `*p`, whose index is 0.
    Target,
    /// A key that is missing gets the value of a third part, if there is one.
    Map,
    /// A key that is missing only gives that value.
    Lookup,
    /// Of a pair or a string. These never change, so to assign it is to replace the whole.
    Part,
}

/// Each comment lists the node's parts. What a node does is all here, so its type can be changed.
#[derive(Clone)]
pub enum Kind {
    Number(Number, Scalar),
    Data(Datum),
    Unset,
    /// A global that the app fills.
    Input(Name),
    /// The key of a field.
    Key(Name),
    Routine(RoutineId),
    Closure(usize),
    Variable(VariableId),
    /// A variable that keeps what this node came to.
    Held(VariableId, Rc<Node>),
    /// A pointer to a variable.
    Address(VariableId),
    /// The object.
    Field(u8, Name),
    /// The container and the index.
    Item(Form),
    /// Places that are read and assigned as one tuple.
    Tie,

    /// The target and its value.
    Assign,
    /// The same, where the value is made from `Current`, the one before.
    Update {
        gives_old: bool,
    },
    Current,
    /// A container or an object, and a new one whose contents it takes.
    Replace,
    /// Two that exchange their contents.
    Swap,
    /// A list or a set, and its new item.
    Add,
    /// A container, what moves its items about or takes some out, and perhaps their key.
    Changing,

    /// Two numbers of this type. A shift's count may have any.
    Arithmetic(Operator, Scalar),
    /// Two strings.
    Join,
    Negation,
    Compare(Predicate),
    /// The key and the map.
    Contains,
    Not,
    Logic {
        is_or: bool,
    },
    /// The test and the two values.
    Choice,
    Extreme {
        is_max: bool,
        is_float: bool,
    },
    /// A container, the first and the end of a stretch of it, and what is worked out from all of that.
    Fold,
    /// With `may_overflow`, a number that does not fit is noted.
    Convert {
        to: Scalar,
        may_overflow: bool,
    },
    Boxing,
    Length,
    List,
    Tuple,
    /// The class's name, and those of its fields, which are unset.
    Record(Name, Rc<[Name]>),
    /// The original, and its shape.
    Copy,
    /// The function and its arguments. The name is the one that it is called by.
    Call(Name),
    Native(Name),

    /// Statements. Unless it is void, its value or its place is the last part's.
    Block,
    /// Any first value.
    Let(VariableId),
    /// An expression.
    Do {
        prints: bool,
    },
    /// The test and one or two statements.
    If,
    /// The test, what binds a turn's variables, the body, and the step.
    Loop {
        counter: Option<Name>,
        tests_first: bool,
        end: Label,
    },
    /// It only goes forward.
    Goto(Label),
    Label(Label),
    Return,
    /// The body, and a statement for each list of exceptions, which the variable then holds.
    Try(Vec<(Vec<&'static str>, VariableId)>),
}

impl Kind {
    pub fn assigns(&self) -> bool {
        matches!(self, Self::Assign | Self::Update { .. })
    }
}

impl Node {
    /// This and all that is within it.
    pub fn all(&self) -> impl Iterator<Item = &Self> {
        let mut waiting = vec![self];
        std::iter::from_fn(move || {
            waiting.pop().inspect(|it| waiting.extend(it.parts.iter().rev()))
        })
    }

    pub fn has(&self, test: fn(&Kind) -> bool) -> bool {
        self.all().any(|it| test(&it.kind))
    }

    pub fn whole(&self) -> Option<i128> {
        if let Kind::Number(Number::Whole(int), _) = self.kind { Some(int) } else { None }
    }

    /// A conversion or a copy has no text of its own. This is what stands for it in the text.
    pub fn written(&self) -> &Self {
        match (&self.kind, &self.parts[..], self.role) {
            (Kind::Convert { .. } | Kind::Boxing | Kind::Copy, [inner, ..], None) => {
                inner.written()
            }
            (Kind::Native(name), [inner], None) if **name == *"_as_key" => inner.written(),
            _ => self,
        }
    }

    /// Whether some of it is in the program's text.
    pub fn has_text(&self) -> bool {
        self.all().any(|it| it.role.is_some())
    }

    /// Whether working it out a second time does nothing new.
    pub fn is_repeatable(&self) -> bool {
        use Kind::{Add, Call, Changing, Copy, Let, List, Native, Record, Replace, Swap};
        !self.has(|kind| match kind {
            Native(name) => !matches!(
                &**name,
                "_pointer" | "_part_pointer" | "_advance" | "_within" | "_distance"
            ),
            Add | Call(_) | Changing | Copy | Let(_) | List | Record(..) | Replace | Swap => true,
            _ => kind.assigns(),
        })
    }

    /// Whether it names where a value is kept.
    pub fn is_place(&self) -> bool {
        match &self.kind {
            Kind::Variable(_) | Kind::Held(..) | Kind::Field(..) | Kind::Tie => true,
            Kind::Item(Form::Part) => self.parts[0].is_place(),
            Kind::Item(form) => *form != Form::Lookup,
            Kind::Block => self.parts.last().is_some_and(Self::is_place),
            _ => false,
        }
    }
}

#[derive(Default)]
pub struct Checked {
    pub variables: Vec<Variable>,
    pub routines: Vec<Routine>,
    /// The routine of each lambda, unless it is never called.
    pub closures: Vec<Option<RoutineId>>,
    /// Whether `==` meets two `Integer`s, so that each must be an object of its own.
    pub compares_boxes: bool,
}
