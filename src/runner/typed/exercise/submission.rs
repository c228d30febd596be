//! A student's function, and the edits that make a program which asks it for some cells.

use dp::Span;
use itertools::Itertools;

use super::setup::{Global, Setup, names};
use crate::edit::{Replacement, replacement};
use crate::text::is_among;
use crate::typed::syntax::{Member, Module, Part, TypeName, Variable, parse};
use crate::typed::table::stores::stores;
use crate::typed::table::{Def, Functions};
use crate::{Diagnostic, DiagnosticKind, Language, Unbounded, WrittenParameter};

pub struct TypedSubmission {
    module: Module,
    def: Def,
    /// The function's name where it is defined.
    pub name: Span,
    /// All but the memos that it is handed.
    pub parameters: Vec<WrittenParameter>,
    /// The position of each of those.
    pub positions: Vec<usize>,
    pub unbounded: Unbounded,
}

impl TypedSubmission {
    /// The first function `wanted` that is no helper of another. If it `may_be_renamed`, the only
    /// public one that no other calls comes first.
    pub fn read(
        language: Language,
        code: &str,
        wanted: &[&str],
        may_be_renamed: bool,
    ) -> Result<Option<Self>, Diagnostic> {
        let module = parse(language, code)?;
        let functions = Functions::of(&module);
        let defined = || functions.all.iter().filter(|it| !it.function.name.is_empty());
        let is_start = |def: &&Def| {
            let mut others =
                defined().filter(|it| it.name_span != def.name_span && &*it.name != "main");
            !def.function.is_private
                && !def.function.parameters.is_empty()
                && !is_among(&def.name, "main new")
                && def.has_result()
                && !others.any(|it| functions.leads(it, def))
        };
        let only = defined().filter(is_start).exactly_one().ok().filter(|_| may_be_renamed);
        // Of several overloads, the others are its helpers.
        let named = || defined().filter(|it| wanted.contains(&&*it.name));
        let named = named().min_by_key(|it| {
            let is_helper =
                named().any(|other| other.name != it.name && functions.leads(other, it));
            (is_helper, &*it.name != wanted[0], it.function.parameters.len())
        });
        let Some(def) = only.or(named).cloned() else { return Ok(None) };
        let is_memo = |parameter: &Variable| {
            functions.leads(&def, &def)
                && stores(def.part()).any(|it| it.is_item && it.name == &*parameter.name)
        };
        let all = &def.function.parameters;
        let positions = all.iter().positions(|it| !is_memo(it)).collect_vec();
        let parameter = |at: &usize| WrittenParameter {
            name: all[*at].name.to_string(),
            has_default: all[*at].value().is_some(),
        };
        let parameters = positions.iter().map(parameter).collect();
        let (name, unbounded) = (def.name_span, super::unbounded(&functions));
        Ok(Some(Self { module, def, name, parameters, positions, unbounded }))
    }

    /// The program's value is a list of what the function returns for each `_cell` of `asked`.
    /// `arguments` are for the first of [`Self::parameters`].
    pub fn edits(
        &self,
        globals: &[Global],
        arguments: Vec<String>,
        asked: &str,
    ) -> Result<Vec<Replacement>, Diagnostic> {
        let Self { module, def, .. } = self;
        let functions = Functions::of(module);
        let mut setup = Setup::new(&functions, def, globals);
        let arguments = self.with_memos(arguments, &functions, &mut setup)?;
        let (lines, result) = (setup.lines()?, written(module, &def.function.result));
        let (item, rest) = result.split_at(result.find('[').unwrap_or(result.len()));
        let (public, new, cell, all) = match module.language {
            Language::Java => {
                ("", "new ", "int[]", format!("{result}[] _all = new {item}[_cells.length]{rest}"))
            }
            _ => ("\npublic:", "", "auto&", format!("vector<{result}> _all(_cells.size())")),
        };
        let cells = if new.is_empty() { "vector<vector<int>>" } else { "int[][]" };
        let ask = format!(
            "\nvoid _ask() {{ {lines}\n{cells} _cells = {asked}; {all}; int _at = 0;\n\
             for ({cell} _cell : _cells) _all[_at++] = {}({arguments});\n_result(_all); }}\n",
            def.name,
        );
        let class = module.parts().flat_map(Part::all).find_map(|it| match it {
            Part::Member(Member::Class(it)) if Some(&it.name) == def.class.as_ref() => Some(it),
            _ => None,
        });
        let (mut edits, end) = (setup.declarations(), module.source.len());
        let Some(class) = class else {
            edits.push(replacement(end..end, ask + "void _main() { _ask(); }\n"));
            return Ok(edits);
        };
        // A constructor is given the names of its parameters.
        let constructors =
            functions.all.iter().filter(|it| &*it.name == "new" && it.class == def.class);
        let wanted = constructors.map(|it| &it.function.parameters).min_by_key(|it| it.len());
        let given = wanted.into_iter().flatten().map(|it| &it.name).join(", ");
        let close = module.source[..class.span.end].rfind('}').unwrap_or(end);
        let main = format!("\nvoid _main() {{ {new}{}({given})._ask(); }}\n", class.name);
        edits.extend([
            replacement(close..close, format!("{public}{ask}")),
            replacement(end..end, main),
        ]);
        Ok(edits)
    }

    /// A memo is made as it is for the student's own first call.
    fn with_memos<'a>(
        &'a self,
        given: Vec<String>,
        functions: &Functions,
        setup: &mut Setup<'a>,
    ) -> Result<String, Diagnostic> {
        let Self { module, def, .. } = self;
        let call = setup.callers.last().and_then(|it| functions.calls_of(def, it.part()).pop());
        let (mut arguments, mut given) = (Vec::new(), given.into_iter());
        for (position, Variable { name, name_span, .. }) in def.given() {
            if self.positions.contains(&position) {
                arguments.extend(given.next());
            } else if let Some(memo) = call.and_then(|call| def.argument(call, position)) {
                setup.needed.extend(names(Part::Expr(memo)));
                arguments.push(module.text(memo.span).into());
            } else {
                let message = format!("The check cannot tell what to pass as `{name}`.");
                let error =
                    Diagnostic::new(DiagnosticKind::Syntax, &module.source, *name_span, message);
                return Err(error.with_hint("Make the memo outside the function, or leave it out."));
            }
        }
        Ok(arguments.join(", "))
    }
}

fn written(module: &Module, ty: &TypeName) -> String {
    match ty {
        TypeName::Named { span, .. } => module.text(*span).into(),
        TypeName::Array(item, _) => written(module, item) + "[]",
        _ => "double".into(),
    }
}
