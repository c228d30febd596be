//! What to pass to the student's function, which need not take just what the starter does.

use dp::Span;
use itertools::Itertools;
use runner::python::code_lexemes;
use runner::{Diagnostic, DiagnosticKind, WrittenParameter};

use super::reference::slot;
use super::{Level, Reference};
use crate::problems::program::input::Kind;

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    /// The cell's next argument.
    Axis,
    /// The input at this position.
    Input(usize),
    /// An input or a given name, as the student's own top-level lines left it.
    Name(String),
}

/// One for each of the function's first parameters. Any others keep their defaults.
pub fn arguments(
    reference: &Reference,
    code: &str,
    name_span: Span,
    parameters: Option<&[WrittenParameter]>,
) -> Result<Vec<Argument>, Diagnostic> {
    let name = name_span.text(code);
    let starters: Vec<Argument> = match reference.level {
        Level::Cells => vec![Argument::Axis; reference.definition.outline.axes.len()],
        Level::Answers => (0..reference.definition.inputs.len()).map(Argument::Input).collect(),
    };
    let Some(parameters) = parameters else { return Ok(starters) };
    let required = parameters.iter().filter(|parameter| !parameter.has_default).count();
    let fits = (required..=parameters.len()).contains(&starters.len());
    let found = match reference.level {
        Level::Cells if fits => Some(starters),
        Level::Cells => axes_among(reference, &parameters[..required]),
        Level::Answers => {
            // A method of another name follows some other statement's order.
            let are_alike = reference.definition.inputs.iter().map(|it| &it.kind).all_equal();
            // Types refuse another order, if no two inputs are of one kind.
            let mut pairs = reference.definition.inputs.iter().array_combinations::<2>();
            let are_told_apart = reference.typing.is_some() && pairs.all(|[a, b]| a.kind != b.kind);
            // So do names, if all but one are in their places.
            let names = parameters.iter().zip(reference.input_names());
            let is_renamed = |(own, name): &(&WrittenParameter, &str)| own.name != *name;
            let has_one_new_name = names.filter(is_renamed).count() == 1;
            let is_in_order =
                name == reference.function() || are_alike || are_told_apart || has_one_new_name;
            inputs_by_name(reference, parameters).or((fits && is_in_order).then_some(starters))
        }
    };
    found.ok_or_else(|| {
        let message = format!("The check cannot tell what to pass to `{name}`.");
        let signature = reference.signature();
        Diagnostic::new(DiagnosticKind::Syntax, code, name_span, message)
            .with_hint(format!("Start it with `{signature}` Any other parameter needs a default."))
    })
}

impl Argument {
    /// Each in code, where `axis` gives that of the cell's argument at a position.
    pub fn written(all: &[Self], axis: impl Fn(usize) -> String) -> Vec<String> {
        let mut axes = (0..).map(axis);
        let one = |argument: &Self| match argument {
            Self::Input(position) => slot(*position),
            Self::Name(name) => name.clone(),
            Self::Axis => axes.next().unwrap_or_default(),
        };
        all.iter().map(one).collect()
    }
}

/// `None` unless each parameter that needs an argument is named after an input.
fn inputs_by_name(reference: &Reference, parameters: &[WrittenParameter]) -> Option<Vec<Argument>> {
    let input = |parameter: &WrittenParameter| reference.definition.position(&parameter.name);
    let named: Vec<Argument> = parameters.iter().map_while(input).map(Argument::Input).collect();
    let rest = &parameters[named.len()..];
    let is_short = !rest.is_empty() && named.len() < reference.definition.inputs.len();
    (rest.iter().all(|parameter| parameter.has_default) && !is_short).then_some(named)
}

/// For a function that takes some inputs as well as its axes, as in `best(weights, values, i, w)`.
fn axes_among(reference: &Reference, parameters: &[WrittenParameter]) -> Option<Vec<Argument>> {
    let definition = &reference.definition;
    let given = code_lexemes(&reference.given);
    let is_known = |name: &str| {
        definition.position(name).is_some() || given.iter().any(|token| token.text == name)
    };
    let is_whole = |name: &str| {
        definition.position(name).is_some_and(|it| definition.inputs[it].kind == Kind::Whole)
    };
    let is_own_axis = |name: &str| definition.outline.axes.iter().any(|axis| axis == name);
    // An axis may share an input's name, as `amount` does in `fewest(coins, amount)`.
    let readings: [&dyn Fn(&str) -> bool; 2] =
        [&|name| is_own_axis(name) || !is_known(name), &|name| {
            is_own_axis(name) || !is_known(name) || is_whole(name)
        }];
    readings.into_iter().find_map(|is_axis| {
        let argument = |it: &WrittenParameter| match is_axis(&it.name) {
            true => Argument::Axis,
            false => Argument::Name(it.name.clone()),
        };
        let arguments: Vec<Argument> = parameters.iter().map(argument).collect();
        let axes = arguments.iter().filter(|argument| **argument == Argument::Axis);
        (axes.count() == definition.outline.axes.len()).then_some(arguments)
    })
}
