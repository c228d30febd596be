//! The names that every program has, and the modules that it may import. As on a judge, their
//! members need no import.
//!
//! Functions that call back into Python, are lazy or take keywords are written in Python, in
//! `prelude`, so that they can pause like any other code. The rest are [`builtins`].
//!
//! Each definition there is compiled only if a program names it. Two blank lines separate them. A
//! default must be `None`, a bool, a small number, one character or `_absent`.

use std::f64::consts::{E, PI};
use std::sync::LazyLock;

use ruff_python_ast::{Expr, ExprCall};

use super::syntax::walk::{Search, last_name, named_values};
use super::syntax::{Module, parse_with_inputs};
use super::text::is_among;
use crate::builtins;
use crate::code::Constant;
use crate::heap::DATACLASS;
use crate::value::{Stream, Value};

const PRELUDE: [&str; 5] = [
    include_str!("prelude/builtins.py"),
    include_str!("prelude/containers.py"),
    include_str!("prelude/judge.py"),
    include_str!("prelude/modules.py"),
    include_str!("prelude/strings.py"),
];

/// The types that have methods, as [`Value::type_name`] names them, and then the built-ins that do.
pub const TYPES_WITH_METHODS: &str = "\
    list str dict set deque tuple int bool float bytes frozenset iterator stdin stdout \
    dict_type chain_type";

/// Each module, and those of its members that we have.
const MODULES: [(&str, &str); 16] = [
    ("bisect", "bisect bisect_left bisect_right insort insort_left insort_right"),
    ("collections", "Counter OrderedDict defaultdict deque"),
    ("copy", "copy deepcopy"),
    ("doctest", "testmod"),
    ("fractions", "Fraction"),
    ("functools", "cache cmp_to_key lru_cache partial reduce wraps"),
    ("heapq", "heapify heappop heappush heappushpop heapreplace nlargest nsmallest"),
    ("io", "BytesIO"),
    (
        "itertools",
        "accumulate chain combinations combinations_with_replacement compress count cycle dropwhile \
         groupby islice pairwise permutations product repeat starmap takewhile zip_longest",
    ),
    (
        "math",
        "ceil comb e exp fabs factorial floor gcd inf isclose isfinite isinf isnan isqrt lcm log \
         log10 log2 nan perm pi pow prod sqrt trunc",
    ),
    ("operator", "add and_ eq floordiv ge gt itemgetter le lt mul ne neg or_ sub truediv xor"),
    ("os", "fstat read"),
    ("string", "ascii_letters ascii_lowercase ascii_uppercase digits"),
    ("sys", "exit maxsize setrecursionlimit stderr stdin stdout"),
    ("threading", "Thread stack_size"),
    ("typing", "TypeVar"),
];

/// Members that need an import, as they would clash with a built-in or hide a misspelt variable.
const HIDDEN: &str = "pow e digits read fstat stack_size";

/// Python's own modules. Any may be imported: only using what we lack is refused.
pub const STANDARD: &str = "\
    __future__ abc aifc argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb \
    binascii bisect builtins bz2 cProfile calendar cgi cgitb chunk cmath cmd code codecs codeop \
    collections colorsys compileall concurrent configparser contextlib contextvars copy copyreg \
    crypt csv ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email \
    encodings enum errno faulthandler fcntl filecmp fileinput fnmatch fractions ftplib functools \
    gc getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http imaplib imghdr \
    imp importlib inspect io ipaddress itertools json keyword linecache locale logging lzma \
    mailbox mailcap marshal math mimetypes mmap modulefinder multiprocessing netrc nntplib \
    ntpath numbers opcode operator optparse os pathlib pdb pickle pickletools pipes pkgutil \
    platform plistlib poplib posix posixpath pprint profile pstats pty pwd py_compile pyclbr \
    pydoc pyexpat queue quopri random re readline reprlib resource rlcompleter runpy sched \
    secrets select selectors shelve shlex shutil signal site smtpd smtplib sndhdr socket \
    socketserver sqlite3 ssl stat statistics string stringprep struct subprocess sunau symtable \
    sys sysconfig syslog tabnanny tarfile telnetlib tempfile termios textwrap threading time \
    timeit tkinter token tokenize tomllib trace traceback tracemalloc tty turtle types typing \
    unicodedata unittest urllib uu uuid venv warnings wave weakref webbrowser wsgiref xdrlib xml \
    xmlrpc zipapp zipfile zipimport zlib zoneinfo";

/// Names that Python or a judge has and we lack. They are refused, not a `NameError`.
pub const ABSENT: &str = "\
    Any Callable ChainMap Decimal Dict Ellipsis Generic List NamedTuple NotImplemented Optional \
    Sequence Set SortedDict SortedList SortedSet Tuple Union __builtins__ __debug__ \
    __doc__ __file__ __import__ acos aiter anext argv ascii asin atan atan2 attrgetter breakpoint \
    bytearray bytes cached_property callable cbrt classmethod compile complex copysign cos \
    dataclass degrees delattr dir dist exec filterfalse float_info fmod fsum getattr \
    getrecursionlimit globals hasattr hash help hypot iadd id ior issubclass ixor locals log1p \
    memoryview merge modf namedtuple not_ object property radians randint random re setattr sin \
    slice staticmethod super tan tau tee total_ordering vars";

pub const EXCEPTIONS: &str = "\
    ArithmeticError AssertionError AttributeError BaseException EOFError Exception \
    FileNotFoundError IOError ImportError IndexError KeyError KeyboardInterrupt LookupError \
    MemoryError NameError NotImplementedError OSError OverflowError RecursionError RuntimeError \
    StopIteration SystemExit TypeError UnboundLocalError ValueError ZeroDivisionError";

/// A class of exceptions, and all that derive from it.
pub fn exceptions_under(base: &str) -> Vec<&'static str> {
    let derives = |class: &&str| match base {
        "BaseException" => true,
        "Exception" => !is_among(class, "BaseException KeyboardInterrupt SystemExit"),
        "ArithmeticError" => is_among(class, "ArithmeticError OverflowError ZeroDivisionError"),
        "LookupError" => is_among(class, "LookupError IndexError KeyError"),
        "NameError" => is_among(class, "NameError UnboundLocalError"),
        "RuntimeError" => is_among(class, "RuntimeError NotImplementedError RecursionError"),
        "OSError" | "IOError" => is_among(class, "OSError IOError FileNotFoundError"),
        _ => *class == base,
    };
    EXCEPTIONS.split(' ').filter(derives).collect()
}

/// Whether a program may read standard input.
pub fn reads_input(source: &str) -> bool {
    let Ok(Module { body, .. }) = parse_with_inputs(source) else { return false };
    let is_reader =
        |call: &&ExprCall| matches!(last_name(&call.func), Some("input" | "open" | "fstat"));
    body.has(|it| last_name(it) == Some("stdin"))
        || body.calls().iter().any(is_reader)
        || body
            .statements()
            .into_iter()
            .flat_map(named_values)
            .any(|(_, it)| last_name(it) == Some("input"))
}

/// Whether the expression that ends a program is there for its value. `stdout.write(…)` is not.
pub fn shows_value(module: &Module, last: &Expr) -> bool {
    let Expr::Call(call) = last else { return !last.is_string_literal_expr() };
    let mut aliases = module.body.statements().into_iter().flat_map(named_values);
    let called = aliases.find(|(name, _)| last_name(&call.func) == Some(name));
    let is_routine = |it: &Expr| matches!(last_name(it), Some("write" | "testmod"));
    !is_routine(&call.func) && !called.is_some_and(|(_, value)| is_routine(value))
}

/// The names to which `from module import *` gives a new meaning. A `*` stands for unknown ones.
pub fn starred(module: &str) -> Vec<(String, String)> {
    let hidden = HIDDEN.split(' ').filter(|name| member(module, name).is_some());
    let mut meanings: Vec<_> = hidden.map(|it| (it.into(), format!("{module}.{it}"))).collect();
    if !is_module(module) || is_among(module, "io os threading") {
        meanings.push(("*".into(), module.into()));
    }
    meanings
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
    Some(if is_among(name, HIDDEN) { format!("_{name}") } else { name.into() })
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
        "_DATACLASS" => Constant::Value(DATACLASS),
        "ascii_letters" => Constant::Str(('a'..='z').chain('A'..='Z').collect()),
        "stdin" => Constant::Value(Value::Stream(Stream::Input)),
        "stdout" => Constant::Value(Value::Stream(Stream::Output)),
        "stderr" => Constant::Value(Value::Stream(Stream::Errors)),
        "_digits" => Constant::Str(('0'..='9').collect()),
        _ => Constant::Value(builtins::named(name)?),
    })
}

/// The source of one function or class of the prelude.
pub fn definition(name: &str) -> Option<&'static str> {
    static DEFINITIONS: LazyLock<Vec<(&str, &str)>> = LazyLock::new(|| {
        let named = |source: &'static str| {
            let rest = source.strip_prefix("def ").or(source.strip_prefix("class "))?;
            Some((rest.split_once(['(', ':'])?.0, source))
        };
        PRELUDE.iter().flat_map(|file| file.split("\n\n\n")).filter_map(named).collect()
    });
    DEFINITIONS.iter().find(|(defined, _)| *defined == name).map(|(_, source)| *source)
}
