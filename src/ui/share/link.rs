//! The link with its QR code, and the snippet for a course page.

use app::export::{package, qr};
use app::lessons::words;
use app::link::Word;
use app::read::quoted;
use app::state::link;
use app::state::{State, View};
use yew::prelude::*;

use super::saving::Job;
use super::state::Change;
use super::{Form, note, selectable};
use crate::host::address;
use crate::ui::drawing::markup;
use crate::ui::lessons::{AddScreen, Desk};
use crate::ui::widgets::{THEMES, line_input, select};

const ONLY_HERE: &str = "The app is running on this computer only, so its links work only here.";
const ONLY_A_FILE: &str = "This copy is a file, so a link to it will not work for others. \
    Save the lesson and send that file. \
    Or, if the app is also on the web, give its address to get a link and a QR code.";
const NO_CODE: &str =
    "This link is too long for a QR code. Send the link or the saved lesson instead.";
const DENSE_CODE: &str =
    "This link is long, so its code is fine-grained. Phones may need to come closer.";
const NO_ADDRESS: &str = "Without an address, this code expects dp-stepper.html beside your page.";

impl Form<'_> {
    /// The address that others can open, without a fragment.
    pub(super) fn base(&self) -> Option<String> {
        if let Some(base) = address::web_base() {
            return Some(base);
        }
        let typed = self.choices.published.trim().split('#').next()?;
        let rest = typed.strip_prefix("https://").or(typed.strip_prefix("http://"))?;
        (!rest.is_empty()).then(|| typed.replace(' ', "%20"))
    }

    /// Says when links will not reach others, and asks where the app is published.
    pub(super) fn reach(&self) -> Html {
        if address::web_base().is_some() {
            return note(address::is_only_this_computer().then_some(ONLY_HERE));
        }
        let published = &self.choices.published;
        let has_address = self.base().is_some();
        let change = self.typed(Change::Published);
        html! {
            <div class="stack reach">
                { note((!has_address).then_some(ONLY_A_FILE)) }
                { line_input("Published at", published, change, Callback::noop()) }
                if !has_address && !published.is_empty() {
                    <p class="quiet">
                        { quoted(published) }{ " is not an address that starts with https://." }
                    </p>
                }
            </div>
        }
    }

    /// Without a web address, the snippet points at the single file, to be put beside the page.
    pub(super) fn snippet(&self, fragment: &str) -> Html {
        let address = self.base().unwrap_or_else(|| "dp-stepper.html".into()) + fragment;
        let name =
            self.lesson.map_or_else(|| self.state.title(), |source| source.lesson.title().into());
        let title = format!("DP Stepper: {}", words::plain(&name));
        selectable("Embed code", "#snippet", &package::iframe(&address, &title), "Copy embed code")
    }
}

/// How to speak of what a link opens.
pub struct Wording {
    pub label: &'static str,
    /// Describes the saved file.
    pub file: &'static str,
}

pub fn link(form: &Form, desk: &Desk) -> Html {
    // Answers are part of "this screen" only where they are on it.
    let place = form.state.place();
    let shows_answers = place.view == View::Practice && place.drafts.is_begun();
    let keeps_answers = form.choices.includes_answers;
    let mut state = form.state.for_others();
    state.frame.is_presenting = false;
    if shows_answers && keeps_answers {
        state.place_mut().drafts = place.drafts.clone();
    }

    let options = html! {
        <>
            if shows_answers {
                { form.switch("Include my answers", keeps_answers, Change::IncludesAnswers(!keeps_answers)) }
            }
            <AddScreen desk={desk.clone()} />
        </>
    };
    let wording = Wording {
        label: "Link to this screen",
        file: "One HTML file that opens on this screen, offline too.",
    };
    offer(form, link::write(&state), &wording, options)
}

/// `fragment` as an address, a QR code and a saved file, above any `options`.
pub fn offer(form: &Form, fragment: String, wording: &Wording, options: Html) -> Html {
    let address = form.base().map(|base| base + &fragment);
    let code = address.as_deref().and_then(qr::code);
    let caveat = match &code {
        Some(code) => code.is_dense.then_some(DENSE_CODE),
        None => address.is_some().then_some(NO_CODE),
    };
    let save_class = if address.is_some() { "" } else { "primary" };
    let save = Job::State { link: fragment };
    let is_large = form.choices.is_code_large;
    html! {
        <div class="columns">
            <div class="stack">
                { form.reach() }
                if let Some(address) = &address {
                    { selectable(wording.label, "#link", address, "Copy link") }
                }
                { note(caveat) }
                <div class="row">
                    { form.save_button("Save this lesson", save_class, save) }
                    <span class="quiet">{ wording.file }</span>
                </div>
                { options }
            </div>
            if let Some(code) = code {
                <div class={classes!("qr", is_large.then_some("large"))}>
                    { markup(code.svg) }
                    <button type="button" onclick={form.on(Change::CodeLarge(!is_large))}>
                        { if is_large { "Shrink" } else { "Fill the screen" } }
                    </button>
                </div>
            }
        </div>
    }
}

pub fn embed(form: &Form) -> Html {
    let frame = &form.choices.embed;
    let fragment = link::write(&State { frame: frame.clone(), ..form.state.for_others() });
    let views = View::CHOICES
        .iter()
        .filter(|view| frame.has_all_tabs || form.state.tab.views().contains(view));
    let options = html! {
        <>
            <div class="row">
                <span class="quiet">{ "Views" }</span>
                <>{ for views.map(|view| view_switch(form, *view)) }</>
            </div>
            <div class="row">
                { form.switch("All tabs", frame.has_all_tabs, Change::AllTabs(!frame.has_all_tabs)) }
                { form.switch("Lock the inputs", frame.is_locked, Change::Locked(!frame.is_locked)) }
                { theme_menu(form) }
            </div>
        </>
    };
    embed_with(form, &fragment, options)
}

pub fn theme_menu(form: &Form) -> Html {
    select("Embed theme", THEMES, form.choices.embed.theme, form.change.reform(Change::Theme))
}

/// The snippet for `fragment`, below its `options`.
pub fn embed_with(form: &Form, fragment: &str, options: Html) -> Html {
    html! {
        <div class="stack">
            { form.reach() }
            { options }
            { form.snippet(fragment) }
            { note(form.base().is_none().then_some(NO_ADDRESS)) }
        </div>
    }
}

fn view_switch(form: &Form, view: View) -> Html {
    let offered = &form.choices.embed.views;
    let is_offered = offered.contains(&view);
    // The view on screen is what the embed opens on, so it always stays.
    let stays = |other: &View| {
        *other == form.state.place().view
            || if *other == view { !is_offered } else { offered.contains(other) }
    };
    let toggled = View::CHOICES.iter().copied().filter(stays).collect();
    html! {
        <key={view.word()}>{ form.switch(view.title(), is_offered, Change::Views(toggled)) }</>
    }
}
