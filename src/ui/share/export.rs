//! This step as a picture or a table.

use app::export::{Exported, FileKind, export};
use app::link::Word;
use dp::scene::{Figure, Theme};
use yew::prelude::*;

use super::{ShareForm, notice, saving, selectable};
use crate::ui::drawing::figure;
use crate::ui::widgets::segments;

pub fn section(form: &ShareForm) -> Html {
    let Some(screen) = form.screen else { return notice(Some("The table is still being solved.")) };
    let kind = form.sharing.file;
    let Exported { figure: picture, text, caveat } = export(screen, form.state.place(), kind);
    let name = kind.file_name(&format!(
        "dp-stepper-{}-step-{}",
        form.state.tab.word(),
        screen.board.filled.count()
    ));
    let file = (text.clone(), picture.clone());
    let save = async move || match &file {
        (None, Some(picture)) => saving::png(&name, picture),
        (text, _) => saving::text(&name, text.as_deref().unwrap_or_default()),
    };
    let kinds = FileKind::ALL.map(|kind| (kind, kind.title()));
    html! {
        <div class="stack">
            { segments("Format", kinds, kind, form.set(|it, kind| it.file = kind)) }
            <div class="columns">
                <div class="stack">
                    { notice(caveat.as_deref()) }
                    <div class="row">
                        { form.save_button(&format!("Download {}", kind.title()), "primary", save) }
                    </div>
                    if let Some(text) = &text {
                        { selectable("Source", "#source", text, "Copy source") }
                    }
                    if let Some(Figure { description, .. }) = &picture {
                        { selectable("Alt text", "#alt-text", description, "Copy alt text") }
                    }
                </div>
                if let Some(picture) = &picture {
                    <div class="preview">{ figure(picture, Theme::Light) }</div>
                }
            </div>
        </div>
    }
}
