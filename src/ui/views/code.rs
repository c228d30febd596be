//! The code in three stages, with what each one changes, and the line that the view is at.

use app::editor::colours::tokens;
use app::listing::{Language, ProblemCode};
use app::session::{Screen, Setting};
use app::state::TabState;
use dp::listing::{self, CodeLine, Stage, Tag};
use yew::prelude::*;

use crate::ui::copy_button::CopyButton;
use crate::ui::dispatch;
use crate::ui::memo::memo;
use crate::ui::widgets::segments;

pub fn code(code: &dyn ProblemCode, screen: &Screen, place: &TabState) -> Html {
    let (stage, languages) = (place.stage(), code.languages());
    let language = if languages.contains(&place.language) { place.language } else { languages[0] };
    let listings = code.listings(language);
    let stages = Stage::ALL.map(|stage| (stage, stage.title()));
    let stages = segments("Stage", stages, stage, dispatch::set(Setting::Stage));
    let Some(lines) = listings.lines(stage) else {
        let advice = listings.caveat.unwrap_or_default();
        return html! {
            <div class="stack code">
                <div class="row">{ stages }</div>
                <p>{ "This stage could not be written so that it prints the same. " }{ advice }</p>
            </div>
        };
    };

    let titles = languages.iter().map(|language| (*language, language.title()));
    let (current, variables) = screen.place_in(code, place);
    let line = |(index, line): (usize, &CodeLine)| {
        let is_current = line.tag.is_some_and(|tag| current.contains(&tag));
        // So that a step redraws only the lines that it lights or leaves.
        html! { <key={index}>{ memo((line.clone(), language, is_current), listed_line) }</> }
    };
    html! {
        <div class="stack code">
            <div class="row">{ stages }</div>
            <p class="quiet change">{ change(stage) }{ " " }{ listings.caveat.unwrap_or_default() }</p>
            <code class="variables">{ variables }</code>
            <pre id="listing" class="scrolls" role="region" aria-label="Code" tabindex="0">
                <code>{ for lines.iter().enumerate().map(line) }</code>
            </pre>
            <div class="row code-tools">
                if languages.len() > 1 {
                    { segments("Language", titles, language, dispatch::set(Setting::Language)) }
                }
                <CopyButton label="Copy code" text={listing::source(lines)} source="#listing" />
            </div>
        </div>
    }
}

fn change(stage: Stage) -> &'static str {
    match stage {
        Stage::Plain => "The recurrence as it stands. It forgets every answer.",
        Stage::Memoised => "The lines marked + keep each answer for next time.",
        Stage::Table => "The lines marked + fill a table in order, with no recursion.",
    }
}

fn listed_line((line, language, is_current): &(CodeLine, Language, bool)) -> Html {
    let text = &*line.text;
    let class = classes!(
        "line",
        is_current.then_some("now"),
        line.is_new.then_some("new"),
        (line.tag == Some(Tag::Routine) || text.is_empty()).then_some("routine"),
    );
    let token =
        |(token, class): (&str, Option<&'static str>)| html! { <span {class}>{ token }</span> };
    let code: Html = tokens(text, *language).map(token).collect();
    let indent = format!("--indent:{}ch", text.len() - text.trim_start().len());
    html! { <span {class} ~style={indent}>{ code }{ "\n" }</span> }
}
