//! Values as text, and as data for the rest of the app.

use std::cmp::Reverse;

use dp::Datum;
use num_traits::ToPrimitive;

use super::repr::{Repr, joined};
use super::words;
use crate::builtins::name;
use crate::fault::{Outcome, raise, refuse};
use crate::heap::{DictKind, Heap};
use crate::value::{Id, Value};

type Copier<'a> = &'a dyn Fn(Value) -> Outcome<Datum>;

/// Python will not convert between text and a whole number of more digits.
const MAX_DIGITS: usize = 4300;

impl Heap {
    pub fn check_digits(digits: usize) -> Outcome<()> {
        if digits > MAX_DIGITS {
            raise!(ValueError, "exceeds the limit (4300 digits) for integer string conversion");
        }
        Ok(())
    }

    pub fn repr(&self, value: Value) -> Outcome<String> {
        Ok(self.copy(value, 0, true)?.repr())
    }

    pub fn str(&self, value: Value) -> Outcome<String> {
        if let Value::Error(id) = value {
            let message = self.sequences[id][1];
            if !message.is_str() {
                let language = self.language.title();
                refuse!(
                    "Showing this exception is not supported, as {language} words it differently."
                );
            }
            return self.str(message);
        }
        Ok(self.copy(value, 0, true)?.str())
    }

    /// A copy to show. It is `…` once the work of one instruction is used up.
    pub fn datum(&self, value: Value) -> Datum {
        match value {
            Value::Int(int) => Datum::Int(int),
            Value::Bool(flag) => Datum::Bool(flag),
            Value::Float(float) => Datum::Float(float),
            _ => self.copy(value, 0, false).unwrap_or_else(|_| Datum::Other("…".into())),
        }
    }

    /// The reverse of [`Self::datum`], for what a literal can be.
    pub fn value_of(&mut self, datum: &Datum) -> Value {
        match datum {
            Datum::None | Datum::Other(_) => Value::None,
            Datum::Bool(flag) => Value::Bool(*flag),
            Datum::Int(int) => Value::Int(*int),
            Datum::Big(int) => Value::Big(self.add(int.clone())),
            Datum::Float(float) => Value::Float(*float),
            Datum::Fraction(ratio) => Value::Fraction(self.add(ratio.clone())),
            Datum::Str(text) => self.text(text),
            Datum::List(items) | Datum::Tuple(items) => {
                let items = items.iter().map(|item| self.value_of(item)).collect();
                if matches!(datum, Datum::List(_)) { self.list(items) } else { self.tuple(items) }
            }
        }
    }

    fn copy(&self, value: Value, depth: usize, is_printed: bool) -> Outcome<Datum> {
        self.descend(depth)?;
        self.spend(20)?;
        let copy = |item: Value| self.copy(item, depth + 1, is_printed);
        let copies = |items: &[Value]| items.iter().copied().map(copy).collect::<Outcome<Vec<_>>>();
        let digits = |int: &num_bigint::BigInt| {
            self.spend(words(int))?;
            if is_printed {
                self.spend(words(int).pow(2))?;
                if words(int) > 200 {
                    Self::check_digits(int.magnitude().to_string().len())?;
                }
            }
            Outcome::Ok(())
        };
        Ok(match value {
            Value::None => Datum::None,
            Value::Bool(flag) => Datum::Bool(flag),
            Value::Int(int) => Datum::Int(int),
            Value::Float(float) => self.spend(200).map(|()| Datum::Float(float))?,
            Value::Char(only) => Datum::Str(only.into()),
            Value::Str(id) => {
                self.spend_on(self.strings[id].len())?;
                Datum::Str(self.strings[id].iter().collect())
            }
            Value::Big(id) => {
                digits(&self.bigs[id])?;
                // A boxed number of Java's may be small.
                self.bigs[id].to_i64().map_or_else(|| Datum::Big(self.bigs[id].clone()), Datum::Int)
            }
            Value::Fraction(id) => {
                digits(self.fractions[id].numer())?;
                digits(self.fractions[id].denom())?;
                Datum::Fraction(self.fractions[id].clone())
            }
            Value::List(id) | Value::Unmade(id) => Datum::List(copies(&self.sequences[id])?),
            Value::Tuple(id) => Datum::Tuple(copies(&self.sequences[id])?),
            Value::Deque(id) => {
                Datum::Other(format!("deque({})", Datum::List(copies(&self.sequences[id])?).repr()))
            }
            Value::Range(id) => {
                let range = self.ranges[id];
                let step =
                    if range.step == 1 { String::new() } else { format!(", {}", range.step) };
                Datum::Other(format!("range({}, {}{step})", range.start, range.stop))
            }
            Value::Bytes(id) => Datum::Other(format!("b{}", copy(Value::Str(id))?.repr())),
            Value::Dict(id) => Datum::Other(self.dict_text(id, is_printed, &copy)?),
            Value::Keys(id) | Value::Values(id) | Value::Items(id)
                if self.dicts[id].kind != DictKind::Ordered =>
            {
                let items = self.dicts[id].pairs().map(|(key, item)| match value {
                    Value::Keys(_) => copy(key),
                    Value::Values(_) => copy(item),
                    _ => copies(&[key, item]).map(Datum::Tuple),
                });
                let items: Vec<Datum> = items.collect::<Outcome<_>>()?;
                Datum::Other(format!("{}([{}])", value.type_name(), joined(&items)))
            }
            Value::Set(id) | Value::Frozen(id) => {
                if is_printed {
                    self.note_set_order(id);
                }
                let items = joined(&copies(&self.set_items(id)?)?);
                Datum::Other(match value {
                    _ if items.is_empty() => format!("{}()", value.type_name()),
                    Value::Frozen(_) => format!("frozenset({{{items}}})"),
                    _ => format!("{{{items}}}"),
                })
            }
            Value::Instance(id) if !is_printed => Datum::Other(self.label(id, &copy)?),
            _ => refuse!("Printing this {} is not supported.", value.type_name()),
        })
    }

    fn dict_text(&self, id: Id, is_printed: bool, copy: Copier) -> Outcome<String> {
        let kind = if is_printed { self.dicts[id].kind } else { DictKind::Plain };
        let mut pairs: Vec<_> = self.dicts[id].pairs().collect();
        if kind == DictKind::Counter {
            pairs.sort_by_key(|(_, count)| Reverse(count.small()));
        }
        let literal = self.language.dialect().literal;
        let pair = |&(key, value)| match self.dicts[id].kind {
            DictKind::Typed { is_set: true, .. } => Ok(literal(&copy(key)?)),
            _ => Ok(format!("{}: {}", literal(&copy(key)?), literal(&copy(value)?))),
        };
        let text =
            format!("{{{}}}", pairs.iter().map(pair).collect::<Outcome<Vec<_>>>()?.join(", "));
        Ok(match kind {
            DictKind::Plain => text,
            DictKind::Counter if pairs.is_empty() => "Counter()".into(),
            DictKind::Counter if pairs.iter().all(|it| it.1.small().is_some()) => {
                format!("Counter({text})")
            }
            DictKind::Default(Value::Native(native))
                if matches!(name(native), "int" | "float" | "bool" | "str" | "list" | "set") =>
            {
                format!("defaultdict(<class '{}'>, {text})", name(native))
            }
            _ => refuse!("Printing this `{}` is not supported. Use `dict(…)`.", kind.name()),
        })
    }

    /// Names an instance, as `TreeNode(3)`.
    fn label(&self, id: Id, copy: Copier) -> Outcome<String> {
        let DictKind::Instance(class) = self.dicts[id].kind else { return Ok("…".into()) };
        let class = copy(self.lookup(class, Value::None)?.unwrap_or_default())?.str();
        let is_naming = |&(key, value): &(Value, Value)| {
            self.naming_attributes.contains(&key) && (value.is_number() || value.is_str())
        };
        let pairs = self.dicts[id].pairs();
        let shown: Vec<_> = match self.as_dataclass(Value::Instance(id)) {
            Some(_) => pairs.collect(),
            None => pairs.filter(is_naming).take(1).collect(),
        };
        let shown: Vec<Datum> = shown.iter().map(|it| copy(it.1)).collect::<Outcome<_>>()?;
        Ok(format!("{class}({})", if shown.is_empty() { "…".into() } else { joined(&shown) }))
    }
}
