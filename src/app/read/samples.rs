//! Finds the input in a problem statement, among its outputs and explanations.

use dp::text::{grouped, ordinal};

use super::Bytes;
use super::digits::has_digit;
use super::reader::{Candidate, Doubt, Rank, Reader, Sense};
use super::source::parts;

/// The headings that end an input.
const ENDINGS: [&str; 6] = ["output", "expected", "explanation", "constraints", "note", "answer"];

/// The part of the text to read.
pub struct SampleInput {
    pub span: Bytes,
    /// Whether it stands under a judge's heading, where a count usually comes first.
    pub is_from_judge: bool,
    /// Whether an output follows it.
    pub has_output: bool,
}

/// One sample input, or else the whole text.
pub fn find(reader: &mut Reader) -> SampleInput {
    let mut samples = inputs(reader.text);
    samples.retain(|sample| has_digit(&reader.text[sample.span.clone()]));
    if samples.is_empty() {
        return SampleInput { span: 0..reader.text.len(), is_from_judge: false, has_output: false };
    }
    let total = grouped(samples.len());
    let candidates = samples.into_iter().enumerate().map(|(index, sample)| {
        let taken = format!("The {} of {total} sample inputs was read.", ordinal(index + 1));
        let label = format!("Read sample {}", index + 1);
        Candidate::new(Sense::Part(index), Rank::Plain, label, taken).giving(sample)
    });
    reader.settle(Doubt::Sample, candidates.collect()).value
}

fn inputs(text: &str) -> Vec<SampleInput> {
    let mut samples = Vec::new();
    let mut open: Option<SampleInput> = None;
    for (span, line) in parts(text, 0..text.len(), &['\n']) {
        let words = line.trim_start_matches([' ', '\t', '#', '*']);
        if !words.starts_with(|c: char| c.is_ascii_alphabetic()) {
            continue;
        }
        let words = words.to_ascii_lowercase();
        let name = words.trim_start_matches("sample").trim_start_matches("example").trim_start();
        let is_input = name.starts_with("input");
        let is_output = name.starts_with("output");
        if !is_input && !ENDINGS.iter().any(|ending| name.starts_with(ending)) {
            continue;
        }
        if let Some(mut sample) = open.take() {
            sample.span.end = span.start;
            sample.has_output = is_output;
            sample.is_from_judge |= is_output;
            samples.push(sample);
        }
        if is_input && let Some(length) = heading_length(line) {
            open = Some(SampleInput {
                span: span.start + length..text.len(),
                is_from_judge: words.starts_with("sample"),
                has_output: false,
            });
        }
    }
    samples.extend(open);
    samples
}

/// How much of a line that starts with "Input" is heading. None of a table's header or row is.
fn heading_length(line: &str) -> Option<usize> {
    if let Some(colon) = line.find(':') {
        return Some(line.len() - line[colon + 1..].trim_start_matches('*').len());
    }
    let numbers = line.split(' ').filter(|word| has_digit(word)).count();
    let is_data = line.trim().contains(['\t', ',', ';', '=', '[', '{']);
    (numbers <= 1 && !is_data).then_some(line.len())
}
