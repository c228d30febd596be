//! A value inside the machine.

/// An object's place in its arena of the heap.
pub type Id = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stream {
    Input,
    /// Standard input again, as `open(0)` and as `stdin.buffer` give it.
    Opened,
    Bytes,
    Output,
    Errors,
}

/// Values are copied freely: those that do not fit name an object, which the collector frees.
/// `==` is identity, not Python's equality.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
// A whole word for the tag lets a value be copied straight after it was written, without a stall.
#[repr(u64)]
pub enum Value {
    /// What a variable holds before it is assigned. A program never sees it.
    #[default]
    Unbound,
    Int(i64),
    Bool(bool),
    Float(f64),
    None,
    /// Every string of one character.
    Char(char),
    Str(Id),
    /// They are kept among the strings.
    Bytes(Id),
    /// Every whole number that does not fit `Int`.
    Big(Id),
    Fraction(Id),
    List(Id),
    Tuple(Id),
    Deque(Id),
    Range(Id),
    Dict(Id),
    Set(Id),
    Frozen(Id),
    Keys(Id),
    Values(Id),
    Items(Id),
    Function(Id),
    Native(Id),
    /// A sequence of a function and its first argument.
    Method(Id),
    Generator(Id),
    Class(Id),
    Instance(Id),
    /// A sequence of an exception's class, its message (in a tuple, if the wording is ours), and
    /// then the address after the instruction that raised it.
    Error(Id),
    Stream(Stream),
    /// A sequence of a container, a key in it and a direction.
    Pointer(Id),
    /// A row of a huge array that has not been reached, by its model. A program never sees it.
    Unmade(Id),
    /// A variable that a nested function shares. A program never sees it.
    Variable(Id),
}

impl Value {
    /// This value as a machine integer, if it is one or a bool.
    #[inline]
    pub fn small(self) -> Option<i64> {
        match self {
            Self::Int(int) => Some(int),
            Self::Bool(flag) => Some(flag.into()),
            _ => None,
        }
    }

    pub fn count(count: usize) -> Self {
        Self::Int(count as i64)
    }

    #[inline]
    pub fn is_unbound(self) -> bool {
        matches!(self, Self::Unbound)
    }

    /// Identity, in which a float is the same only as one with the same bits.
    pub fn is_same(self, other: Self) -> bool {
        match (self, other) {
            (Self::Float(a), Self::Float(b)) => a.to_bits() == b.to_bits(),
            _ => self == other,
        }
    }

    /// A `frozenset` as a set, or a row's model as that row, to be read and not changed.
    pub fn thawed(self) -> Self {
        match self {
            Self::Frozen(id) => Self::Set(id),
            Self::Unmade(id) => Self::List(id),
            _ => self,
        }
    }

    pub fn is_int(self) -> bool {
        matches!(self, Self::Int(_) | Self::Bool(_) | Self::Big(_))
    }

    pub fn is_number(self) -> bool {
        self.is_int() || matches!(self, Self::Float(_) | Self::Fraction(_))
    }

    pub fn is_str(self) -> bool {
        matches!(self, Self::Char(_) | Self::Str(_))
    }

    /// Whether we know every operator of this type, so that any other is a `TypeError`.
    pub fn is_plain(self) -> bool {
        self.is_number()
            || self.is_str()
            || matches!(self, Self::None | Self::List(_) | Self::Tuple(_) | Self::Function(_))
    }

    pub fn type_name(self) -> &'static str {
        match self {
            Self::Int(_) | Self::Big(_) => "int",
            Self::Bool(_) => "bool",
            Self::Float(_) => "float",
            Self::None => "NoneType",
            Self::Char(_) | Self::Str(_) => "str",
            Self::Fraction(_) => "Fraction",
            Self::List(_) | Self::Unmade(_) => "list",
            Self::Pointer(_) => "pointer",
            Self::Tuple(_) => "tuple",
            Self::Deque(_) => "deque",
            Self::Range(_) => "range",
            Self::Dict(_) => "dict",
            Self::Set(_) => "set",
            Self::Frozen(_) => "frozenset",
            Self::Bytes(_) => "bytes",
            Self::Error(_) => "exception",
            Self::Stream(Stream::Output | Stream::Errors) => "stdout",
            Self::Stream(_) => "stdin",
            Self::Keys(_) => "dict_keys",
            Self::Values(_) => "dict_values",
            Self::Items(_) => "dict_items",
            Self::Function(_) | Self::Native(_) => "function",
            Self::Method(_) => "method",
            Self::Generator(_) => "iterator",
            Self::Class(_) => "type",
            Self::Instance(_) | Self::Variable(_) | Self::Unbound => "object",
        }
    }
}
