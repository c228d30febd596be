//! The coloured and numbered lines that show through the field.

use std::ops::Range;

use app::editor::colours::{ColouredLine, Colouring, Marks, Stretch};
use app::listing::Language;
use dp::text::indentation;
use yew::prelude::*;

use crate::ui::memo::memo;

/// Lines are coloured in blocks of this many.
pub const BLOCK: usize = 40;

/// Code that is only read, in the editor's colours.
pub fn listing(source: &str, marked: Option<Range<usize>>) -> Html {
    let colouring = Colouring::new(source, Language::detect(source));
    let marks = Marks { marked: marked.map(Into::into), ..Marks::default() };
    coloured(&colouring, 0..colouring.line_count(), &marks)
}

/// A block that is neither near the view nor `wanted` is one piece of plain text, of the same size.
/// So a key or a step costs little more in a long program than in a short one.
pub fn in_blocks(
    colouring: &Colouring,
    marks: &Marks,
    top_block: usize,
    wanted: Option<Range<usize>>,
) -> Html {
    let count = colouring.line_count();
    let block = |index: usize| {
        let lines = index * BLOCK..count.min((index + 1) * BLOCK);
        let is_near = (top_block.saturating_sub(1)..top_block + 3).contains(&index);
        let is_wanted = wanted.as_ref().is_some_and(|it| lines.contains(&it.start));
        html! {
            <div key={index}>
                if is_near || is_wanted {
                    { coloured(colouring, lines, marks) }
                } else {
                    <div class="code-line">{ format!("{}\n", colouring.text(lines)) }</div>
                }
            </div>
        }
    };
    (0..count.div_ceil(BLOCK)).map(block).collect()
}

fn coloured(colouring: &Colouring, lines: Range<usize>, marks: &Marks) -> Html {
    let first_lit = marks.lit.map(|span| colouring.lines_of(span).start);
    // So that a key redraws only its own line.
    let keyed = |index: usize| {
        let inputs = (colouring.line(index, marks), first_lit == Some(index));
        html! { <key={index}>{ memo(inputs, line) }</> }
    };
    lines.map(keyed).collect()
}

fn line((line, is_first_lit): &(ColouredLine, bool)) -> Html {
    let class =
        classes!("code-line", line.is_marked.then_some("marked"), line.is_lit.then_some("lit"));
    let number = AttrValue::from(line.number.to_string());
    let indent = line.stretches.first().map_or(0, |first| indentation(&first.text).len());
    html! {
        <div
            {class}
            data-number={&number}
            data-line={is_first_lit.then(|| number.clone())}
            ~style={format!("--indent:{indent}ch")}
        >
            for (index, Stretch { text, look }) in line.stretches.iter().enumerate() {
                <span
                    key={index}
                    class={classes!(look.class, look.is_marked.then_some("py-fault"), look.is_lit.then_some("ran"))}
                >
                    { text }
                </span>
            }
        </div>
    }
}
