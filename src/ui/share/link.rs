//! The link with its QR code, and the snippet for a course page.

use app::browser::Store;
use app::export::share::shows_answers;
use app::export::{package, qr, words};
use app::link::Word;
use app::read::quoted;
use app::state::View;
use yew::prelude::*;

use super::{PUBLISHED_KEY, ShareForm, notice, saving, selectable};
use crate::host::address;
use crate::host::storage::Storage;
use crate::ui::drawing::markup;
use crate::ui::lessons::{Desk, editor};
use crate::ui::widgets::{THEMES, button, checkbox, line_input, select};

const ONLY_HERE: &str = "The app is running on this computer only, so its links work only here.";
const ONLY_A_FILE: &str = "This copy is a file, so a link to it will not work for others. \
    Save the lesson and send that file. \
    Or, if the app is also on the web, give its address to get a link and a QR code.";
const LESSON_FILE: &str = "One HTML file that holds the whole lesson, and opens offline too.";
const SCREEN_FILE: &str = "One HTML file that opens on this screen, offline too.";
const NO_CODE: &str =
    "This link is too long for a QR code. Send the link or the saved lesson instead.";
const DENSE_CODE: &str =
    "This link is long, so its code is fine-grained. Phones may need to come closer.";
const NO_ADDRESS: &str = "Without an address, this code expects dp-stepper.html beside your page.";

impl ShareForm<'_> {
    /// The address that others can open, without a fragment.
    pub(super) fn base(&self) -> Option<String> {
        address::web_base().or_else(|| self.sharing.published_base())
    }

    /// Says when links will not reach others, and asks where the app is published.
    pub(super) fn reach(&self) -> Html {
        if address::web_base().is_some() {
            return notice(address::is_only_this_computer().then_some(ONLY_HERE));
        }
        let published = &self.sharing.published;
        let has_address = self.base().is_some();
        let change = self.set(|it, address: String| {
            Storage::Device.set(PUBLISHED_KEY, &address);
            it.published = address;
        });
        html! {
            <div class="stack reach">
                { notice((!has_address).then_some(ONLY_A_FILE)) }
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

/// An address, a QR code and a saved file.
pub fn link(form: &ShareForm, desk: &Desk) -> Html {
    let sharing = form.sharing;
    let (fragment, label, file) = match form.lesson {
        Some(source) => (sharing.lesson_link(source), "Link to this lesson", LESSON_FILE),
        None => (sharing.screen_link(form.state), "Link to this screen", SCREEN_FILE),
    };
    let address = form.base().map(|base| base + &fragment);
    let code = address.as_deref().and_then(qr::code);
    let caveat = match &code {
        Some(code) => code.is_dense.then_some(DENSE_CODE),
        None => address.is_some().then_some(NO_CODE),
    };
    let save_class = if address.is_some() { "" } else { "primary" };
    let save = async move || saving::lesson(&fragment).await;
    let is_large = sharing.is_code_large;
    let resize = form.set(move |it, _| it.is_code_large = !is_large);
    let present = form.set(|it, is_on| it.opens_presenting = is_on);
    let include = form.set(|it, is_on| it.includes_answers = is_on);
    html! {
        <div class="columns">
            <div class="stack">
                { form.reach() }
                if let Some(address) = &address {
                    { selectable(label, "#link", address, "Copy link") }
                }
                { notice(caveat) }
                <div class="row">
                    { form.save_button("Save this lesson", save_class, save) }
                    <span class="quiet">{ file }</span>
                </div>
                if form.lesson.is_some() {
                    { checkbox("Open as slides", sharing.opens_presenting, present) }
                } else {
                    if shows_answers(form.state) {
                        { checkbox("Include my answers", sharing.includes_answers, include) }
                    }
                    { editor::add_screen(desk) }
                }
            </div>
            if let Some(code) = code {
                <div class={classes!("qr", is_large.then_some("large"))}>
                    { markup(code.svg) }
                    { button(if is_large { "Shrink" } else { "Fill the screen" }, "", resize) }
                </div>
            }
        </div>
    }
}

pub fn embed(form: &ShareForm) -> Html {
    let frame = &form.sharing.embed;
    let views =
        View::CHOICES.iter().filter(|view| frame.has_all_tabs || form.state.has_view(**view));
    let theme = select("Embed theme", THEMES, frame.theme, form.set(|it, to| it.embed.theme = to));
    let fragment = match form.lesson {
        Some(source) => form.sharing.embedded_lesson_link(source),
        None => form.sharing.embedded_screen_link(form.state),
    };
    html! {
        <div class="stack">
            { form.reach() }
            if form.lesson.is_some() {
                <div>{ theme }</div>
            } else {
                <div class="row">
                    <span class="quiet">{ "Views" }</span>
                    <>{ for views.map(|view| view_switch(form, *view)) }</>
                </div>
                <div class="row">
                    { checkbox("All tabs", frame.has_all_tabs, form.set(|it, on| it.embed.has_all_tabs = on)) }
                    { checkbox("Lock the inputs", frame.is_locked, form.set(|it, on| it.embed.is_locked = on)) }
                    { theme }
                </div>
            }
            { form.snippet(&fragment) }
            { notice(form.base().is_none().then_some(NO_ADDRESS)) }
        </div>
    }
}

fn view_switch(form: &ShareForm, view: View) -> Html {
    let (open, is_offered) = (form.state.place().view, form.sharing.embed.views.contains(&view));
    let change = form.set(move |it, is_offered| it.offer_view(view, is_offered, open));
    html! { <key={view.word()}>{ checkbox(view.title(), is_offered, change) }</> }
}
