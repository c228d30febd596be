//! Decides which neighbouring items are one number: "− 9", "1 200", "1,200" and "7,00".

use std::ops::Range;

use super::digits::{CURRENCIES, bare, is_digits, is_grouped};
use super::items::{Item, ItemKind, count_numbers, extent, gap};
use super::reader::{Candidate, Doubt, Rank, Reader, Sense};

/// Indexes of neighbouring items.
type Neighbours = Range<usize>;

/// Where the items stand, which bears on what a comma means.
#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    Text,
    /// In brackets.
    Code,
    /// In rows that are expected to have several cells.
    Grid,
}

pub fn join(reader: &mut Reader, items: &mut Vec<Item>, context: Placing) -> Result<(), String> {
    join_signs(reader, items);
    join_at_spaces(reader, items, context);
    join_at_commas(reader, items, context)
}

/// The longest stretches of two or more numbers that have only a `joiner` between neighbours.
fn runs(text: &str, items: &[Item], is_joiner: impl Fn(&str) -> bool) -> Vec<Neighbours> {
    let mut start = 0;
    let mut runs = Vec::new();
    for chunk in items.chunk_by(|a, b| a.is_number() && b.is_number() && is_joiner(gap(text, a, b)))
    {
        if chunk.len() > 1 {
            runs.push(start..start + chunk.len());
        }
        start += chunk.len();
    }
    runs
}

/// Makes one number of each run. They must be in order.
fn merge(items: &mut Vec<Item>, runs: &[Neighbours], has_decimal_comma: bool) {
    for run in runs {
        let span = extent(&items[run.clone()]);
        items[run.start] =
            Item { span, kind: ItemKind::Number, has_decimal_comma, ..items[run.start].clone() };
    }
    items.dedup_by(|later, earlier| later.span.end <= earlier.span.end);
}

fn gap_before<'a>(text: &'a str, items: &[Item], index: usize) -> &'a str {
    match index.checked_sub(1) {
        Some(before) if index < items.len() => gap(text, &items[before], &items[index]),
        _ => "\n",
    }
}

/// The items that follow the first of their run.
fn later_items<'a>(items: &'a [Item], runs: &[Neighbours]) -> impl Iterator<Item = &'a Item> {
    runs.iter().flat_map(|run| &items[run.start + 1..run.end])
}

/// A group such as the 050 of 1,050, which nobody writes as a number of its own.
fn is_padded_group(group: &str) -> bool {
    let digits = group.split('.').next().unwrap_or_default();
    digits.len() > 1 && digits.starts_with('0')
}

/// A sign set apart from its digits belongs to them, unless it may be a subtraction or a bullet.
fn join_signs(reader: &mut Reader, items: &mut Vec<Item>) {
    let text = reader.text;
    let is_sign = |index: &usize| {
        let (sign, number) = (&items[*index], &items[index + 1]);
        sign.kind == ItemKind::Word
            && matches!(sign.text(text).trim_matches(CURRENCIES), "-" | "+")
            && number.is_number()
            && gap(text, sign, number).chars().all(|c| matches!(c, ' ' | '\u{a0}'))
            && gap_before(text, items, *index).contains([',', ';', '\t', '\n', '|'])
    };
    let signs: Vec<Neighbours> =
        (0..items.len().saturating_sub(1)).filter(is_sign).map(|at| at..at + 2).collect();
    let is_bullet = |run: &Neighbours| {
        items[run.start].text(text) == "-" && gap_before(text, items, run.start).contains('\n')
    };
    if signs.len() > 1 && signs.len() == count_numbers(items) && signs.iter().all(is_bullet) {
        let taken = |meaning| format!("The dash that starts each line was read as {meaning}.");
        let candidates = vec![
            Candidate::new(Sense::Positive, Rank::Plain, "Read as bullets", taken("a bullet")),
            Candidate::new(Sense::Negative, Rank::Possible, "Read as negative", taken("a minus")),
        ];
        if reader.settle(Doubt::Dash, candidates).sense == Sense::Positive {
            items.retain(|item| item.text(text) != "-");
            return;
        }
    }
    merge(items, &signs, false);
}

fn thousands(example: &str, rank: Rank) -> Candidate {
    let taken = format!("{example} was read as one number, with a thousands separator.");
    Candidate::new(Sense::Thousands, rank, "Read as thousands", taken)
}

fn separate(example: &str, caveat: &str) -> Candidate {
    let taken = format!("{example} was read as separate numbers{caveat}.");
    Candidate::new(Sense::Separate, Rank::Plain, "Read as separate numbers", taken)
}

fn join_at_spaces(reader: &mut Reader, items: &mut Vec<Item>, context: Placing) {
    let text = reader.text;
    // Spreadsheets group thousands with a space that does not break.
    let mut found = runs(text, items, |gap| gap == "\u{a0}");
    let is_unbreakable = !found.is_empty();
    if !is_unbreakable {
        found = runs(text, items, |gap| gap == " ");
    }
    let is_one_number = |run: &Neighbours| {
        let digits = bare(&text[extent(&items[run.clone()])]);
        let is_counted = run.start > 0
            && items[run.start - 1].text(text).parse() == Ok(run.len())
            && gap_before(text, items, run.start).contains('\n');
        is_grouped(digits, if is_unbreakable { '\u{a0}' } else { ' ' })
            && (is_unbreakable || !is_counted)
    };
    if found.is_empty() || !found.iter().all(is_one_number) {
        if let Some(zeros) = later_items(items, &found).find(|item| item.text(text) == "000") {
            let doubt = " was read as 0, though it may be the thousands of a number.";
            reader.warn(reader.quote(&zeros.span) + doubt);
        }
        return;
    }
    let is_padded = later_items(items, &found).any(|item| is_padded_group(item.text(text)));
    let has_lone_number = found.iter().map(Neighbours::len).sum::<usize>() < count_numbers(items);
    if !is_unbreakable && !is_padded && !has_lone_number && found.len() == 1 {
        return;
    }
    let is_delimiter = |at| gap_before(text, items, at).contains([';', '\t', ',']);
    let is_delimited = |run: &Neighbours| is_delimiter(run.start) || is_delimiter(run.end);
    let is_in_column =
        |run: &Neighbours| run.len() == 2 && gap_before(text, items, run.end).contains('\n');
    let is_likely = is_unbreakable
        || is_padded
        || found.iter().all(is_delimited)
        || (has_lone_number && context == Placing::Text && found.iter().all(is_in_column));
    let example = reader.quote(&extent(&items[found[0].clone()]));
    let candidates = vec![separate(&example, ""), thousands(&example, Rank::likely_if(is_likely))];
    if reader.settle(Doubt::Space, candidates).sense == Sense::Thousands {
        merge(items, &found, false);
    }
}

fn join_at_commas(
    reader: &mut Reader,
    items: &mut Vec<Item>,
    context: Placing,
) -> Result<(), String> {
    let text = reader.text;
    let all = runs(text, items, |gap| gap == ",");
    // In CSV only a quoted cell can hold a comma.
    let is_csv = all.iter().any(|run| items[run.start].is_quoted)
        || items.windows(2).any(|pair| {
            pair[0].is_number() != pair[1].is_number() && gap(text, &pair[0], &pair[1]) == ","
        });
    let found: Vec<Neighbours> =
        all.iter().filter(|run| !is_csv || items[run.start].is_quoted).cloned().collect();
    let candidates = comma_readings(reader, items, &found, context);
    if !candidates.is_empty() {
        let taken = reader.settle(Doubt::Comma, candidates);
        merge(items, &taken.value, taken.sense == Sense::Decimal);
        return Ok(());
    }
    let stray = later_items(items, &all).find(|item| is_stray_group(item.text(text)));
    let rest = " looks like the thousands of the number before it. Leave out thousands separators.";
    stray.map_or(Ok(()), |stray| reader.refuse(&stray.span, rest))
}

/// What the commas within `found` may mean, each with the runs to join. Empty if there is no doubt.
fn comma_readings(
    reader: &Reader,
    items: &[Item],
    found: &[Neighbours],
    context: Placing,
) -> Vec<Candidate<Vec<Neighbours>>> {
    let text = reader.text;
    let Some(first) = found.first() else { return Vec::new() };
    let quote = |run: &Neighbours| reader.quote(&extent(&items[run.clone()]));
    let is_padded = later_items(items, found).any(|item| is_padded_group(item.text(text)));
    let is_quoted = items[first.start].is_quoted;
    let is_lone = first.len() == items.len();
    let has_header = !is_quoted && has_csv_header(text, &items[..first.start]);
    let has_other_separator = text[extent(items)].contains([';', '\t']);
    let parts_cells =
        has_header || (context == Placing::Grid && !has_other_separator && !is_quoted);

    let grouped: Vec<Neighbours> = (found.iter())
        .filter(|run| is_grouped(bare(&text[extent(&items[(*run).clone()])]), ','))
        .cloned()
        .collect();
    if let Some(example) = grouped.first() {
        // A judge's "3⏎100,200,300" is a plain list, as are "100,200,300" and "[1,100]".
        let is_counted = items[0].text(text).parse() == Ok(items.len() - 1) && first.start == 1;
        let is_even = items[first.start].span.len() == 3 && first.len() > 2;
        let is_plain = (is_counted && first.len() > 2 && found.len() == 1)
            || (is_lone && (is_even || context == Placing::Code));
        if is_plain && !is_padded {
            return Vec::new();
        }
        let is_likely = grouped.len() == found.len()
            && (is_padded || (!is_lone && !parts_cells && context != Placing::Code));
        let example = quote(example);
        return vec![
            separate(&example, "").giving(Vec::new()),
            thousands(&example, Rank::likely_if(is_likely)).giving(grouped),
        ];
    }

    let fraction = |run: &Neighbours| {
        let last = items[run.end - 1].text(text);
        last.trim_end_matches(')').trim_end_matches(CURRENCIES)
    };
    let is_decimal =
        |run: &Neighbours| run.len() == 2 && is_digits(fraction(run)) && fraction(run).len() <= 2;
    let is_unremarkable = context == Placing::Code || parts_cells || (is_lone && !is_padded);
    if is_unremarkable || !found.iter().all(is_decimal) {
        return Vec::new();
    }
    let are_whole = found.iter().all(|run| fraction(run).bytes().all(|digit| digit == b'0'));
    let rank = Rank::likely_if(are_whole || is_padded || has_other_separator || is_quoted);
    let example = quote(first);
    let taken = format!("The comma in {example} was read as a decimal point.");
    vec![
        separate(&example, ", though it may have a decimal comma").giving(Vec::new()),
        Candidate::new(Sense::Decimal, rank, "Read as decimals", taken).giving(found.to_vec()),
    ]
}

/// Whether the items above the numbers are like "id,value", or pandas's ",value".
fn has_csv_header(text: &str, above: &[Item]) -> bool {
    above.iter().any(|item| {
        !item.is_number() && text[..item.span.start].trim_end_matches('"').ends_with(',')
    })
}

/// Whether it is like the 000 of "9,000", which in a plain list would silently become 0.
fn is_stray_group(digits: &str) -> bool {
    digits.len() == 3 && digits.starts_with('0') && is_digits(digits)
}
