//! Strings, and reading and writing them.

use std::ops::RangeInclusive;

use itertools::Itertools;
use num_bigint::BigInt;

use super::super::{Native, native};
use super::{NOTHING, letters, list, stretch, string};
use crate::fault::{Outcome, refuse};
use crate::heap::Heap;
use crate::value::{Stream, Value};

pub static NATIVES: &[Native] = &[
    native("_substring", 3..=3, |heap, args| {
        let length = heap.length(args[0]).ok_or_else(|| heap.missing(args[0]))? as usize;
        let range = stretch(
            heap,
            heap.whole(args[1])?,
            heap.whole(args[2])?,
            length,
            "StringIndexOutOfBoundsException",
        )?;
        let letters = heap.chars(&args[0]).unwrap_or_default()[range].to_vec();
        Ok(heap.string(letters))
    }),
    // Where a part is, from a position on or back, or else -1.
    native("_find", 4..=4, |heap, args| {
        let (text, part, from) =
            (letters(heap, args[0])?, letters(heap, args[1])?, heap.whole(args[2])?);
        heap.spend((text.len() * part.len().min(16)) as u64 / 4)?;
        let mut starts =
            (0..=text.len()).filter(|&at| text[at..].starts_with(&part)).map(|at| at as i64);
        let found = match args[3] == Value::Bool(true) {
            true => starts.rfind(|at| i128::from(*at) <= from),
            false => starts.find(|at| i128::from(*at) >= from),
        };
        Ok(Value::Int(found.unwrap_or(-1)))
    }),
    native("_letters", 1..=1, |heap, args| {
        letters(heap, args[0]).map(|it| heap.list(it.into_iter().map(Value::Char).collect()))
    }),
    // Of a list of letters or strings.
    native("_joined", 1..=1, |heap, args| {
        let parts = heap.sequences[list(heap, args[0])?].iter().map(|it| letters(heap, *it));
        let joined = parts.flatten_ok().try_collect()?;
        Ok(heap.string(joined))
    }),
    native("_c_string", 1..=1, |heap, args| {
        letters(heap, args[0])
            .map(|it| heap.list(it.into_iter().chain(['\0']).map(Value::Char).collect()))
    }),
    native("_of_c_string", 1..=1, |heap, args| c_string(heap, args[0]).map(|it| heap.text(&it))),
    native("_pieces", 2..=2, |heap, args| {
        let pieces = split(&letters(heap, args[0])?, &string(heap, args[1])?)?;
        heap.spend(8 * pieces.len() as u64)?;
        let pieces = pieces.into_iter().map(|it| heap.string(it)).collect();
        Ok(heap.list(pieces))
    }),
    // Where the stretch of this form ends that starts at a position.
    native("_match", 3..=3, |heap, args| {
        let (text, start) = (
            heap.chars(&args[0]).ok_or_else(|| heap.missing(args[0]))?,
            heap.whole(args[1])? as usize,
        );
        let (rest, Value::Char(form)) = (text.get(start..).unwrap_or_default(), args[2]) else {
            return NOTHING;
        };
        let (length, is_at_end) = (matched(rest, form), rest.is_empty());
        heap.input.has_run_out |= is_at_end && !matches!(form, ' ' | '0');
        heap.spend_on(length).map(|()| Value::count(start + length))
    }),
    // Takes a text and a radix. It gives `null` for what is no number.
    native("_parse_whole", 2..=2, |heap, args| {
        let (text, radix) = (string(heap, args[0])?, heap.whole(args[1])?.clamp(2, 36) as u32);
        heap.spend((text.len() as u64 / 16).pow(2))?;
        let int = BigInt::parse_bytes(text.as_bytes(), radix).filter(|_| !text.contains('_'));
        int.map_or(NOTHING, |it| heap.int(it))
    }),
    native("_parse_float", 1..=1, |heap, args| {
        let text = string(heap, args[0])?;
        let is_plain = !text.contains(['n', 'N'])
            || matches!(text.trim().trim_start_matches('-'), "Infinity" | "NaN");
        Ok(text.trim().parse().ok().filter(|_| is_plain).map_or(Value::None, Value::Float))
    }),
    native("_in_radix", 2..=2, |heap, args| {
        heap.spend((heap.big(args[0])?.bits() / 64).pow(2))?;
        let text = heap.big(args[0])?.to_str_radix(heap.whole(args[1])?.clamp(2, 36) as u32);
        Ok(heap.text(&text))
    }),
    // Takes a letter and the first letter of a question.
    native("_is_letter_of", 2..=2, |heap, args| {
        let (Value::Char(letter), Value::Char(kind)) = (args[0], args[1]) else {
            return Err(heap.missing(args[0]));
        };
        if !letter.is_ascii() && heap.is_java() {
            refuse!("Asking what kind of character `{letter}` is, is not supported.");
        }
        Ok(Value::Bool(match kind {
            'd' => letter.is_ascii_digit(),
            'l' => letter.is_ascii_lowercase(),
            'u' => letter.is_ascii_uppercase(),
            'p' => letter.is_ascii_punctuation(),
            _ => is_space(letter) || heap.is_java() && ('\x1c'..' ').contains(&letter),
        }))
    }),
    native("_read_input", 0..=0, |heap, _| {
        let had_run_out = heap.input.has_run_out;
        let text =
            heap.read(Value::Stream(Stream::Input), false).and_then(|it| string(heap, it))?;
        heap.input.has_run_out = had_run_out;
        if heap.is_java() && text.chars().any(|it| it.len_utf16() > 1) {
            refuse!("Reading a character that takes two `char`s is not supported.");
        }
        Ok(if heap.is_java() {
            heap.text(&text)
        } else {
            heap.string(text.bytes().map(char::from).collect())
        })
    }),
    // Takes a text, the one value that it shows, and the list that holds it until it is flushed.
    native("_write", 2..=3, |heap, args| {
        let text = string(heap, args[0])?;
        if !text.trim().is_empty() && !heap.is_sandboxed {
            (heap.last_printed, heap.has_said) = (args[1], true);
        }
        match args.get(2) {
            Some(&buffer @ Value::List(_)) => heap.append(buffer, &args[..1]).map(|()| Value::None),
            _ => flush(heap, &text),
        }
    }),
    native("_flush", 1..=1, |heap, args| string(heap, args[0]).and_then(|it| flush(heap, &it))),
];

fn flush(heap: &mut Heap, text: &str) -> Outcome<Value> {
    let bytes = text.chars().map(|it| u32::from(it) as u8).collect_vec();
    let text = if heap.is_java() { text.into() } else { String::from_utf8_lossy(&bytes) };
    heap.print(&text).map(|()| Value::None)
}

/// The letters from a pointer on, up to a zero.
pub fn c_string(heap: &mut Heap, pointer: Value) -> Outcome<String> {
    let mut text = String::new();
    for position in 0.. {
        heap.spend(2)?;
        match heap.at(pointer, Value::Int(position), true)? {
            Value::Char(letter @ '\u{1}'..) => text.push(letter),
            _ => break,
        }
    }
    Ok(text)
}

fn is_space(letter: char) -> bool {
    matches!(letter, ' ' | '\t'..='\r')
}

/// The length of the white space, word, line, whole number or decimal that a text starts with.
fn matched(text: &[char], form: char) -> usize {
    let run = |from: usize, test: fn(char) -> bool| {
        from + text.iter().skip(from).take_while(|it| test(**it)).count()
    };
    let one =
        |at: usize, of: &str| at + usize::from(text.get(at).is_some_and(|it| of.contains(*it)));
    let digits = |from| run(from, |it| it.is_ascii_digit());
    match form {
        ' ' => run(0, is_space),
        'w' => run(0, |it| !is_space(it)),
        'l' => run(0, |it| it != '\n'),
        '0' => 0,
        'i' => digits(one(0, "+-")),
        _ => match digits(one(digits(one(0, "+-")), ".")) {
            end if one(end, "eE") > end => digits(one(end + 1, "+-")),
            end => end,
        },
    }
}

/// Some letters, whether it takes all but those, and how many it may take.
type Part = (Vec<RangeInclusive<char>>, bool, RangeInclusive<usize>);

/// A regular expression of the few forms that are supported: some letters or classes, each perhaps
/// with a `+` or a `*`.
fn pattern(text: &str) -> Option<Vec<Part>> {
    fn escaped(letter: char) -> Option<Vec<RangeInclusive<char>>> {
        Some(match letter {
            's' => vec![' '..=' ', '\t'..='\r'],
            'd' => vec!['0'..='9'],
            'w' => vec!['0'..='9', 'a'..='z', 'A'..='Z', '_'..='_'],
            'n' | 't' | 'r' => {
                ['\n', '\t', '\r'].get("ntr".find(letter)?).map(|it| vec![*it..=*it])?
            }
            _ if letter.is_ascii_punctuation() => vec![letter..=letter],
            _ => return None,
        })
    }
    let (mut parts, mut letters) = (Vec::new(), text.chars().peekable());
    while let Some(first) = letters.next() {
        let (mut ranges, mut is_negated) = (Vec::new(), false);
        match first {
            '\\' => ranges = escaped(letters.next()?)?,
            '[' => {
                is_negated = letters.next_if_eq(&'^').is_some();
                while let Some(low) = Some(letters.next()?).filter(|it| *it != ']') {
                    let is_range =
                        letters.peek() == Some(&'-') && letters.clone().nth(1) != Some(']');
                    match low {
                        '[' | '&' => return None,
                        '\\' => ranges.extend(escaped(letters.next()?)?),
                        _ => ranges.push(low..=if is_range { letters.nth(1)? } else { low }),
                    }
                }
            }
            _ if ".^$|?*+(){".contains(first) => return None,
            _ => ranges.push(first..=first),
        }
        let counts = match letters.next_if(|it| matches!(it, '+' | '*')) {
            Some(sign) => usize::from(sign == '+')..=usize::MAX,
            None => 1..=1,
        };
        parts.push((ranges, is_negated, counts));
    }
    // Nothing here goes back, so two parts in a row must not both be able to take a letter.
    let takes = |part: &(Vec<RangeInclusive<char>>, bool, _), letter| {
        part.0.iter().any(|it| it.contains(&letter)) != part.1
    };
    let overlaps = |(a, b): (&(_, _, RangeInclusive<usize>), _)| {
        a.2 != (1..=1) && ('\0'..='ÿ').any(|it| takes(a, it) && takes(b, it))
    };
    let is_never_empty = parts.iter().any(|it| *it.2.start() > 0);
    (is_never_empty && !parts.iter().tuple_windows().any(overlaps)).then_some(parts)
}

/// The pieces between the matches, and the matches, in turn.
fn split(text: &[char], expression: &str) -> Outcome<Vec<Vec<char>>> {
    let Some(parts) = pattern(expression) else {
        refuse!("The regular expression `{expression}` is not supported.")
    };
    let end_of_match = |start: usize| {
        parts.iter().try_fold(start, |at, (ranges, is_negated, counts)| {
            let takes =
                |letter: &&char| ranges.iter().any(|it| it.contains(*letter)) != *is_negated;
            let count = text[at..].iter().take(*counts.end()).take_while(takes).count();
            counts.contains(&count).then_some(at + count)
        })
    };
    let (mut pieces, mut start, mut at) = (Vec::new(), 0, 0);
    while at < text.len() {
        let Some(end) = end_of_match(at) else {
            at += 1;
            continue;
        };
        pieces.extend([text[start..at].to_vec(), text[at..end].to_vec()]);
        (start, at) = (end, end);
    }
    pieces.push(text[start..].to_vec());
    Ok(pieces)
}
