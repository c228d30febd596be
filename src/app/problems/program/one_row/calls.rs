//! The reads that a recurrence spells out, as the card writes them.

use dp::{Case, Key, Math, Order, Piece};

use super::super::Definition;
use super::slot_parameter;

/// Stands for a distance that depends on the inputs.
const FAR: i64 = 1 << 20;

pub struct Call {
    /// `K(i−1, w−wᵢ)`.
    pub text: String,
    /// One for each axis.
    pub arguments: [String; 2],
    /// How far each is from its parameter. `None` if not even the direction is plain.
    offsets: [Option<i64>; 2],
}

impl Call {
    pub fn is_exact(&self) -> bool {
        self.offsets.iter().all(|offset| offset.is_some_and(|it| it.abs() < FAR))
    }

    /// `None` if it may be in any stage. A slot that is not plain is left to the cells' own reads.
    pub fn step(&self, order: &Order) -> Option<Key> {
        let ([outer, inner], mut offsets) = (order.loops().first_chunk()?, self.offsets);
        if let Some(stage) = outer.counter.parameter() {
            let behind = if inner.is_rising { -1 } else { 1 };
            let harmless = if offsets[stage]? == 0 { behind } else { 0 };
            offsets[slot_parameter(order)].get_or_insert(harmless);
        }
        Some(Key::whole(&[offsets[0]?, offsets[1]?]))
    }
}

/// Empty if the recurrence is not a list of cases, or if some call is not written like its head.
pub fn all(definition: &Definition) -> Vec<Call> {
    let (recurrence, axes) = (definition.recurrence(), &definition.outline.axes);
    let name = Piece::Name(definition.outline.name.clone());
    let written = |math: &Math| {
        let starts = (0..math.0.len()).filter(|at| math.0[*at] == name);
        starts.map(|at| parts(&math.0[at..])).collect::<Vec<_>>()
    };
    let parameters = parts(&recurrence.head.0).map(|head| head.1).unwrap_or_default();
    let call = |parts: Option<(String, Vec<String>)>| {
        let (text, given) = parts.filter(|it| it.1.len() == parameters.len())?;
        let argument = |axis| Some(given[parameters.iter().position(|it| it == axis)?].clone());
        let arguments = [argument(&axes[0])?, argument(&axes[1])?];
        let offsets = [0, 1].map(|at| offset(&arguments[at], &axes[at]));
        Some(Call { text, arguments, offsets })
    };
    let shown = recurrence.cases.iter().flat_map(Case::parts).chain(&recurrence.definitions);
    shown.flat_map(written).map(call).collect::<Option<_>>().unwrap_or_default()
}

/// The call that `pieces` start with, and its arguments.
fn parts(pieces: &[Piece]) -> Option<(String, Vec<String>)> {
    let text = |pieces: &[Piece]| Math(pieces.to_vec()).to_string();
    let (mut arguments, mut start, mut depth) = (Vec::new(), 2, 0);
    for (at, piece) in pieces.iter().enumerate().skip(1) {
        let sign = if let Piece::Sign(sign) = piece { sign.trim() } else { "" };
        match (sign, depth) {
            ("(" | "[" | "{", _) => depth += 1,
            (_, 0) => return None,
            ("," | ")", 1) => {
                arguments.push(text(&pieces[start..at]));
                start = at + 1;
                if sign == ")" {
                    return Some((text(&pieces[..start]), arguments));
                }
            }
            (")" | "]" | "}", _) => depth -= 1,
            _ => {}
        }
    }
    None
}

fn offset(argument: &str, parameter: &str) -> Option<i64> {
    let mut rest = argument.strip_prefix(parameter)?.chars();
    let sign = match rest.next() {
        None => return Some(0),
        Some('+') => 1,
        Some('−') => -1,
        Some(_) => return None,
    };
    Some(sign * rest.as_str().parse::<u16>().map_or(FAR, i64::from))
}
