//! Reads the table's function as a list of cases, of which the first that applies is used.

use dp::{Case, Combine, Math};
use itertools::Itertools;

use super::shape::{Leaf, Shape};
use super::terms::TermReader;
use crate::text::is_among;
use crate::typed::syntax::{Expr, ExprKind, Member, Part, Stmt, StmtKind};
use crate::typed::table::stores::{container, lookup, method_call, stores};
use crate::typed::table::{Functions, Memo, TableDef};

const MOST_CASES: usize = 8;
const MOST_STATEMENTS: usize = 60;

/// The cases, and an equation for each local name that they use. `None` if they cannot say it all.
pub fn of(functions: &Functions, table: &TableDef) -> Option<(Vec<Case>, Vec<Math>)> {
    let (body, memo) = (table.part(), Memo::among(functions, table));
    let is_read =
        |it: &Expr| functions.called(it).is_some_and(|it| it.name_span == table.name_span);
    let writes = |def| stores(Part::Function(def)).any(|it| it.is_item);
    let helpers = functions
        .all
        .iter()
        .filter(|it| functions.leads(table, it) && it.name_span != table.name_span);
    // A call that leaves out an axis, or a helper that changes things, says more than would be shown.
    let lacks_axis = |call: &Expr| table.axes.iter().any(|&it| table.argument(call, it).is_none());
    if memo.is_seeded()
        || may_round(functions, table)
        || is_among(&table.name, "max min")
        || body.statements().count() > MOST_STATEMENTS
        || helpers.into_iter().any(|it| writes(&it.function))
        || body.expressions().any(|it| is_read(it) && lacks_axis(it))
    {
        return None;
    }
    let reader = TermReader { functions, table, locals: Vec::new() };
    let mut builder = CaseBuilder { memo, cases: Vec::new(), definitions: Vec::new() };
    builder.follow(
        &table.function.statements().iter().collect_vec(),
        Way { reader: reader.clone(), tests: Vec::new(), stored: Vec::new() },
    )?;
    let CaseBuilder { cases, definitions, .. } = builder;
    let definitions = definitions.into_iter().sorted_by_key(|it| it.1.span.start);
    let equations =
        definitions.map(|(name, value)| reader.math(&format!("{name} = {}", reader.text(value))));
    let has = |combine| cases.iter().any(|it| it.combine == combine);
    let adds_truths = has(Combine::Sum) && table.function.result.name() == Some("bool");
    (has(Combine::Base) && !adds_truths).then(|| (cases, equations.collect()))
}

/// One way through the function, so far.
#[derive(Clone)]
struct Way<'a> {
    reader: TermReader<'a>,
    /// The tests that held. Those that failed have had their cases.
    tests: Vec<&'a Expr>,
    /// Each place in the memo, and what was put there.
    stored: Vec<(String, &'a Expr)>,
}

/// Each method gives `None` on meeting something that a list of cases cannot say.
struct CaseBuilder<'a> {
    memo: Memo,
    cases: Vec<Case>,
    definitions: Vec<(&'a str, &'a Expr)>,
}

impl<'a> CaseBuilder<'a> {
    fn follow(&mut self, statements: &[&'a Stmt], mut way: Way<'a>) -> Option<()> {
        let (first, rest) = statements.split_first()?;
        let then_rest = |block: &'a [Stmt]| block.iter().chain(rest.iter().copied()).collect_vec();
        match &first.kind {
            StmtKind::Return(value) => return self.returned(value.as_ref()?, way),
            StmtKind::Block(block) => return self.follow(&then_rest(block), way),
            StmtKind::If { test, then, otherwise } => {
                let otherwise = then_rest(otherwise.as_deref().map_or(&[], Stmt::block));
                if let Some(works) = self.memo.guard(test) {
                    let taken = if works { then_rest(then.block()) } else { otherwise };
                    return self
                        .is_only_memo(test, works, &way)
                        .then(|| self.follow(&taken, way))?;
                }
                let inner = self.under(test, &way)?;
                self.follow(&then_rest(then.block()), inner)?;
                return self.follow(&otherwise, way);
            }
            StmtKind::Declare(members) => {
                for member in members {
                    let Member::Variable(it) = member else { return None };
                    let is_plain = !it.is_static
                        && it.parts.is_empty()
                        && Part::Variable(it).parts().len() == it.value().iter().len();
                    is_plain.then_some(())?;
                    it.value().map_or(Some(()), |value| set(&mut way, &it.name, value))?;
                }
            }
            StmtKind::Expr(it) => _ = self.assigned(it, &mut way)?,
            _ => return None,
        }
        self.follow(rest, way)
    }

    /// Whether a test asks only about the memo, and by all the axes.
    fn is_only_memo(&self, test: &Expr, works: bool, way: &Way) -> bool {
        let TermReader { table, locals, .. } = &way.reader;
        let parts = || locals.iter().map(|it| it.1).chain([test]).map(Part::Expr);
        let has_axes =
            table.axis_names().iter().all(|axis| parts().any(|it| it.mentions(axis) > 0));
        has_axes && test.operands(if works { "&&" } else { "||" }).len() == 1
    }

    /// The value of `dp[i] = value`, `memo.put(i, value)` or `name = value`.
    fn assigned(&self, store: &'a Expr, way: &mut Way<'a>) -> Option<&'a Expr> {
        let (place, target, value) = match (&store.kind, method_call(store, &["put", "set"])) {
            (ExprKind::Assign { sign: None, target, value }, _) => {
                (place(target, way), &**target, &**value)
            }
            (_, Some((of, [key, value]))) => {
                (format!("{}[{}]", place(of, way), place(key, way)), of, value)
            }
            _ => return None,
        };
        let (name, table) = (container(target)?, way.reader.table);
        if !self.memo.includes(name)
            || way.reader.local(target).is_some_and(|_| {
                !table.part().variables().any(|it| *it.name == *name && it.is_reference)
            })
        {
            let mut own =
                table.function.statements().iter().flat_map(|it| Part::Stmt(it).variables());
            own.find(|it| target.name() == Some(&it.name) && !it.is_reference)?;
            return set(way, name, value).map(|()| value);
        }
        // A flag only says that another container has the result.
        let mut returns =
            table.part().statements().filter(|it| matches!(it.kind, StmtKind::Return(_)));
        let is_flag = target.name().is_none()
            && is_among(&way.reader.text(value), "true 1")
            && returns.all(|it| Part::Stmt(it).mentions(name) == 0)
            && stores(table.part()).any(|it| it.name != name && self.memo.includes(it.name));
        way.stored.extend((!is_flag).then_some((place, value)));
        Some(value)
    }

    fn returned(&mut self, mut value: &'a Expr, mut way: Way<'a>) -> Option<()> {
        if matches!(value.kind, ExprKind::Assign { .. }) {
            value = self.assigned(value, &mut way)?;
        }
        value = way.stored.iter().rfind(|it| it.0 == place(value, &way)).map_or(value, |it| it.1);
        // The memo can be left out only if it keeps just what is returned.
        let text = |it| way.reader.text(way.reader.spelt_out(it));
        way.stored.iter().all(|it| text(it.1) == text(value)).then_some(())?;
        self.add_case(way.reader.spelt_out(value), &way)
    }

    fn add_case(&mut self, value: &'a Expr, way: &Way<'a>) -> Option<()> {
        if let ExprKind::Choice { test, then, otherwise } = &value.kind
            && way.reader.has_reads(value)
            && value.is_written
        {
            let inner = self.under(test, way)?;
            self.add_case(then, &inner)?;
            return self.add_case(otherwise, way);
        }
        let beside = if way.tests.len() > 1 { Combine::All } else { Combine::Single };
        let tests = way.tests.iter().map(|it| way.reader.operand(it, beside)).join(" && ");
        let condition = (!tests.is_empty()).then(|| way.reader.math(&tests));
        let (case, shown) = way.reader.case(condition, value);
        self.cases.push(case);
        (self.cases.len() <= MOST_CASES && self.is_faithful(value)).then_some(())?;
        shown.into_iter().try_for_each(|it| self.show(it, way))
    }

    fn under(&mut self, test: &'a Expr, way: &Way<'a>) -> Option<Way<'a>> {
        // A test of what was read is how a best is kept, which is clearer as code.
        (!way.reader.has_reads(test)).then(|| self.show(test, way))??;
        let mut inner = way.clone();
        inner.tests.push(test);
        Some(inner)
    }

    /// Notes the local names in something that is shown. Each must mean one thing in all cases.
    fn show(&mut self, shown: &'a Expr, way: &Way<'a>) -> Option<()> {
        self.is_faithful(shown).then_some(())?;
        for part in Part::Expr(shown).expressions() {
            let (Some(name), Some(value)) = (part.name(), way.reader.local(part)) else { continue };
            match self.definitions.iter().find(|it| it.0 == name) {
                Some(known) => (known.1.span == value.span).then_some(())?,
                None => {
                    self.definitions.push((name, value));
                    self.show(value, way)?;
                }
            }
        }
        Some(())
    }

    /// Whether a textbook would mean by it what the code does. Its `/` keeps the fraction, its `^` is
    /// a power, its `mod` is never negative, and it does not round what it names.
    fn is_faithful(&self, value: &Expr) -> bool {
        let is_odd = |it: &Expr| match &it.kind {
            ExprKind::Binary { sign: "%", left, .. } => subtracts(left),
            ExprKind::Binary { sign, .. } => is_among(sign, "/ ^ ,"),
            ExprKind::Float(value, _) => value.fract() != 0.0,
            ExprKind::Assign { .. } | ExprKind::Step { .. } | ExprKind::Lambda(_) => true,
            _ => it.last_name().is_some_and(|name| is_among(name, "sqrt pow log log2 log10 exp")),
        };
        let whole = Part::Expr(value);
        !whole.expressions().any(is_odd)
            && stores(whole).next().is_none()
            && self.memo.reads(whole).is_empty()
    }
}

/// Whether it uses fractions, and has a result or a variable that cannot hold one.
fn may_round(functions: &Functions, table: &TableDef) -> bool {
    let is_float = |ty| matches!(Shape::of(functions.module, ty), Some(Shape(_, Leaf::Float)));
    let mut used = table.part().expressions().filter_map(|it| functions.variable(it.name()?));
    let locals = table.function.statements().iter().flat_map(|it| Part::Stmt(it).variables());
    used.any(|it| is_float(&it.ty))
        && !locals.map(|it| &it.ty).chain([&table.function.result]).all(is_float)
}

fn subtracts(value: &Expr) -> bool {
    match &value.kind {
        ExprKind::Binary { sign, left, right } => {
            *sign == "-" || subtracts(left) || subtracts(right)
        }
        other => matches!(other, ExprKind::Unary { sign: "-", .. }),
    }
}

/// Gives a local name a value, unless something already depends on the one that it has.
fn set<'a>(way: &mut Way<'a>, name: &'a str, value: &'a Expr) -> Option<()> {
    let locals = &mut way.reader.locals;
    let values = locals.iter().map(|it| it.1).chain(way.stored.iter().map(|it| it.1));
    let is_free = values.chain([value]).all(|it| Part::Expr(it).mentions(name) == 0);
    locals.retain(|it| it.0 != name);
    locals.push((name, value));
    (is_free && stores(Part::Expr(value)).next().is_none()).then_some(())
}

/// One text for `memo[i]` and `memo.get(i)`.
fn place(item: &Expr, way: &Way) -> String {
    match lookup(item) {
        Some((of, index)) => format!("{}[{}]", place(of, way), place(index, way)),
        None => way.reader.text(item).replace(' ', ""),
    }
}
