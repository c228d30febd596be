//! What sort of value an input takes, judged by the program's own.

use dp::Datum;
use num_bigint::BigInt;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Whole,
    Float,
    Fraction,
    Bool,
    Text,
    List(Box<Kind>),
    Tuple(Box<Kind>),
    /// Any literal. This is the kind of mixed lists, and of those nested more than three deep.
    Literal,
}

impl Kind {
    pub fn of(value: &Datum) -> Self {
        let of_items = |items: &[Datum], wrap: fn(Box<Self>) -> Self| {
            let mut kinds = items.iter().map(Self::of);
            let first = kinds.next().unwrap_or(Self::Whole);
            let is_plain = first != Self::Literal && first.height() < 3;
            if is_plain && kinds.all(|kind| kind == first) {
                wrap(first.into())
            } else {
                Self::Literal
            }
        };
        match value {
            Datum::Int(_) | Datum::Big(_) => Self::Whole,
            Datum::Float(_) => Self::Float,
            Datum::Fraction(_) => Self::Fraction,
            Datum::Bool(_) => Self::Bool,
            Datum::Str(_) => Self::Text,
            Datum::List(items) => of_items(items, Self::List),
            Datum::Tuple(items) => of_items(items, Self::Tuple),
            Datum::None | Datum::Other(_) => Self::Literal,
        }
    }

    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::List(item) | Self::Tuple(item) => Some(item),
            _ => None,
        }
    }

    /// 0 for a number or a string, 1 for a list of them, 2 for a grid.
    pub fn height(&self) -> usize {
        self.item().map_or(0, |item| item.height() + 1)
    }

    /// `items` as a tuple if this kind is one, or else as a list.
    pub fn holding(&self, items: Vec<Datum>) -> Datum {
        if matches!(self, Self::Tuple(_)) { Datum::Tuple(items) } else { Datum::List(items) }
    }

    /// Whether `value` is of this kind as it stands.
    pub fn includes(&self, value: &Datum) -> bool {
        match (self, value) {
            (Self::List(item), Datum::List(items)) | (Self::Tuple(item), Datum::Tuple(items)) => {
                items.iter().all(|it| item.includes(it))
            }
            (Self::Literal, _) => true,
            _ => Self::of(value) == *self,
        }
    }

    /// `value` as this kind, if nothing is lost: 1 can be a fraction, and a tuple a list.
    pub fn fit(&self, value: Datum) -> Option<Datum> {
        match (self, value) {
            (Self::List(item) | Self::Tuple(item), Datum::List(items) | Datum::Tuple(items)) => {
                Some(self.holding(items.into_iter().map(|it| item.fit(it)).collect::<Option<_>>()?))
            }
            (Self::Float, whole @ Datum::Int(_)) => whole.to_f64().map(Datum::Float),
            (Self::Fraction, Datum::Int(int)) => Some(Datum::Fraction(BigInt::from(int).into())),
            (Self::Literal, value) => Some(value),
            (_, value) => (Self::of(&value) == *self).then_some(value),
        }
    }
}
