//! What sort of data a written type holds.

use dp::Datum;

use crate::Language;
use crate::text::is_among;
use crate::typed::syntax::{Member, Module, Part, TypeName};

const LISTS: &str = "vector array deque list set unordered_set multiset List ArrayList LinkedList \
    Vector Set HashSet TreeSet";
const WHOLES: &str = "int long short byte Integer Long size_t int32_t int64_t uint32_t uint64_t";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Leaf {
    Whole,
    Float,
    Bool,
    Letter,
    Text,
    /// Of whole numbers.
    Pair,
    Tree,
    Chain,
}

/// A leaf within this many lists.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Shape(pub usize, pub Leaf);

impl Shape {
    pub fn of(module: &Module, ty: &TypeName) -> Option<Self> {
        Self::within(module, ty, 0, 12)
    }

    /// An alias may stand for itself, so only so many `steps` are taken.
    fn within(module: &Module, ty: &TypeName, depth: usize, steps: usize) -> Option<Self> {
        let inner = |ty, depth| Self::within(module, ty, depth, steps.checked_sub(1)?);
        let (name, arguments) = match ty {
            TypeName::Array(item, _) | TypeName::Pointer(item) => {
                return Some(match inner(item, depth + 1)? {
                    Self(depth, Leaf::Letter)
                        if module.language == Language::Cpp && item.name() == Some("char") =>
                    {
                        Self(depth - 1, Leaf::Text)
                    }
                    Self(depth, node @ (Leaf::Tree | Leaf::Chain)) if ty.name().is_some() => {
                        Self(depth - 1, node)
                    }
                    shape => shape,
                });
            }
            TypeName::Named { name, arguments, .. } => {
                (name.trim_start_matches("unsigned "), arguments)
            }
            _ => return None,
        };
        let mut leaf = match name {
            _ if is_among(name, LISTS) => return inner(arguments.first()?, depth + 1),
            _ if is_among(name, WHOLES) => Some(Leaf::Whole),
            "double" | "float" | "Double" => Some(Leaf::Float),
            "bool" | "boolean" | "Boolean" => Some(Leaf::Bool),
            "char" | "Character" => Some(Leaf::Letter),
            "string" | "String" => Some(Leaf::Text),
            "pair"
                if arguments.iter().all(|it| it.name().is_some_and(|it| is_among(it, WHOLES))) =>
            {
                Some(Leaf::Pair)
            }
            "TreeNode" => Some(Leaf::Tree),
            "ListNode" => Some(Leaf::Chain),
            _ => None,
        };
        for part in module.parts() {
            match part {
                Part::Member(Member::Alias(it)) if *it.name == *name => {
                    return inner(&it.ty, depth);
                }
                Part::Member(Member::Class(it))
                    if *it.name == *name && part.variables().any(|it| &*it.name == "left") =>
                {
                    leaf = Some(Leaf::Tree)
                }
                _ => {}
            }
        }
        Some(Self(depth, leaf?))
    }

    /// Whether a literal's value is plainly of this shape, as the `'a'` of an `int` is not.
    pub fn holds(self, value: &Datum) -> bool {
        match (self, value) {
            (Self(depth @ 1.., leaf), Datum::List(items)) => {
                items.iter().all(|it| Self(depth - 1, leaf).holds(it))
            }
            (Self(0, Leaf::Pair), _) => Self(1, Leaf::Whole).holds(value),
            (Self(0, Leaf::Whole), Datum::Int(_))
            | (Self(0, Leaf::Float), Datum::Int(_) | Datum::Float(_))
            | (Self(0, Leaf::Bool), Datum::Bool(_))
            | (Self(0, Leaf::Letter | Leaf::Text), Datum::Str(_)) => true,
            _ => false,
        }
    }
}
