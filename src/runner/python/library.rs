//! The names that every program has, and the modules that it may import. As on a judge, their
//! members need no import.
//!
//! Functions that call back into Python, are lazy or take keywords are written in `prelude.py`. The
//! rest are [`builtins`].

use std::f64::consts::{E, PI};
use std::sync::LazyLock;

use super::syntax::parse;
use super::syntax::walk::{Search, last_name};
use super::text::is_among;
use crate::builtins;
use crate::code::Constant;
use crate::value::Value;

const PRELUDE: &str = include_str!("prelude.py");

/// The types that have methods, as [`Value::type_name`] names them.
pub const TYPES_WITH_METHODS: [&str; 9] =
    ["list", "str", "dict", "set", "deque", "tuple", "int", "bool", "float"];

/// Each module, and those of its members that we have.
const MODULES: [(&str, &str); 14] = [
    ("__future__", ""),
    ("bisect", "bisect bisect_left bisect_right insort insort_left insort_right"),
    ("collections", "Counter defaultdict deque"),
    ("copy", "deepcopy"),
    ("fractions", "Fraction"),
    ("functools", "cache lru_cache reduce"),
    ("heapq", "heapify heappop heappush heappushpop heapreplace nlargest nsmallest"),
    (
        "itertools",
        "accumulate chain combinations count groupby islice pairwise permutations product repeat \
         zip_longest",
    ),
    (
        "math",
        "ceil comb e exp fabs factorial floor gcd inf isclose isfinite isinf isnan isqrt lcm log \
         log10 log2 nan perm pi pow prod sqrt trunc",
    ),
    ("operator", "add and_ itemgetter mul or_ sub xor"),
    ("string", "ascii_lowercase ascii_uppercase digits"),
    ("sys", "maxsize setrecursionlimit"),
    ("typing", ""),
    ("collections.abc", ""),
];

/// Modules that we lack, and that solutions import out of habit. Only using one is refused.
pub const HABITUAL: &str = "\
    array dataclasses datetime decimal enum io json os pprint queue random re sortedcontainers \
    statistics time unittest";

/// Names that Python or a judge has and we lack. They are refused, not a `NameError`.
pub const ABSENT: &str = "\
    ArithmeticError Decimal Ellipsis OrderedDict SortedDict SortedList SortedSet List Dict Tuple \
    Optional __file__ __import__ __doc__ aiter anext ascii breakpoint bytearray bytes callable \
    classmethod combinations_with_replacement compile complex compress cos cycle dataclass delattr \
    dir dist eval exec exit frozenset fsum getattr globals hasattr hash help hypot id input \
    issubclass locals memoryview namedtuple object open partial property quit randint random re \
    setattr sin slice starmap staticmethod super takewhile type vars wraps cmp_to_key Exception ValueError";

/// Whether a program may read standard input.
pub fn reads_input(source: &str) -> bool {
    parse(source).is_ok_and(|module| {
        let is_call_of_reader = |call: &&ruff_python_ast::ExprCall| {
            matches!(last_name(&call.func), Some("input" | "open"))
        };
        module.body.has(|it| last_name(it) == Some("stdin"))
            || module.body.calls().iter().any(is_call_of_reader)
    })
}

pub fn is_module(name: &str) -> bool {
    MODULES.iter().any(|(module, _)| *module == name)
}

/// The module from which a judge supplies a name.
pub fn home_of(name: &str) -> Option<&'static str> {
    let mut modules = MODULES.iter().map(|(module, _)| *module);
    modules.find(|module| member(module, name).as_deref() == Some(name))
}

/// The built-in name of a module's member.
pub fn member(module: &str, name: &str) -> Option<String> {
    MODULES.iter().find(|(known, members)| *known == module && is_among(name, members))?;
    // These few would clash with a built-in, or hide a misspelt variable.
    let is_hidden = matches!(name, "pow" | "e" | "digits");
    Some(if is_hidden { format!("_{name}") } else { name.into() })
}

/// A built-in name that needs no compiling.
pub fn constant(name: &str) -> Option<Constant> {
    Some(match name {
        "inf" => Constant::Value(Value::Float(f64::INFINITY)),
        "nan" => Constant::Value(Value::Float(f64::NAN)),
        "pi" => Constant::Value(Value::Float(PI)),
        "_e" => Constant::Value(Value::Float(E)),
        "maxsize" => Constant::Value(Value::Int(i64::MAX)),
        "__name__" => Constant::Str("__main__".into()),
        "ascii_lowercase" => Constant::Str(('a'..='z').collect()),
        "ascii_uppercase" => Constant::Str(('A'..='Z').collect()),
        "_digits" => Constant::Str(('0'..='9').collect()),
        _ => Constant::Value(builtins::named(name)?),
    })
}

/// The source of one function of the prelude.
pub fn definition(name: &str) -> Option<&'static str> {
    static DEFINITIONS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        let named =
            |source: &'static str| Some((source.strip_prefix("def ")?.split_once('(')?.0, source));
        PRELUDE.split("\n\n\n").filter_map(named).collect()
    });
    DEFINITIONS.iter().find(|(defined, _)| *defined == name).map(|(_, source)| *source)
}
