//! The link with its QR code, and the snippet for a course page.

use yew::prelude::*;

use super::saving::Job;
use super::state::Change;
use super::{Form, Message, note, selectable};
use crate::export::{package, qr};
use crate::host::address;
use crate::lesson::link::{self, Word};
use crate::lesson::{Frame, Lesson, View};
use crate::scene::Theme;
use crate::text::typed::quoted;
use crate::ui::drawing::markup;
use crate::ui::widgets::{button, div, line_input, maybe, select, text};

impl Form<'_> {
    /// The address that others can open, without a fragment.
    pub(super) fn base(&self) -> Option<String> {
        let typed = self.choices.published.trim().split('#').next().unwrap_or_default();
        let is_address = ["https://", "http://"]
            .iter()
            .any(|scheme| typed.strip_prefix(scheme).is_some_and(|rest| !rest.is_empty()));
        address::web_base().or_else(|| is_address.then(|| typed.replace(' ', "%20")))
    }

    /// Says when links will not reach others, and asks where the app is published.
    pub(super) fn reach(&self) -> Html {
        if address::web_base().is_some() {
            return note(address::is_only_this_computer().then_some(
                "The app is running on this computer only, so its links work only here.",
            ));
        }
        let published = &self.choices.published;
        let fault = (self.base().is_none() && !published.is_empty())
            .then(|| format!("{} is not an address that starts with https://.", quoted(published)));
        let field =
            line_input("Published at", published, self.typed(Change::Published), Callback::noop());
        let warning = "This copy is a file, so a link to it will not work for others. Save the lesson and send that file. \
            Or, if the app is also on the web, give its address to get a link and a QR code.";
        div(
            "stack reach",
            vec![
                note(Some(warning).filter(|_| self.base().is_none())),
                field,
                maybe(fault.map(|fault| text("p", "quiet", &fault))),
            ],
        )
    }

    pub(super) fn fragment(&self, frame: Frame) -> String {
        link::write(&Lesson { frame, ..self.lesson.clone() })
    }

    /// Without a web address, the snippet points at the single file, to be uploaded beside the page.
    pub(super) fn snippet(&self, fragment: &str) -> Html {
        let address = self.base().unwrap_or_else(|| "dp-stepper.html".into()) + fragment;
        selectable(
            "Embed code",
            "#snippet",
            &package::iframe(&address, &format!("DP Stepper: {}", self.lesson.tab.title())),
            "Copy embed code",
        )
    }
}

pub fn link(form: &Form) -> Html {
    let fragment = form.fragment(Frame { is_presenting: false, ..form.lesson.frame.clone() });
    let address = form.base().map(|base| base + &fragment);
    let code = address.as_deref().map(qr::code);
    let caveat = match &code {
        Some(None) => {
            Some("This link is too long for a QR code. Send the link or the saved lesson instead.")
        }
        Some(Some(code)) if code.is_dense => {
            Some("This link is long, so its code is fine-grained. Phones may need to come closer.")
        }
        _ => None,
    };
    let is_large = form.choices.is_code_large;
    let picture = code.flatten().map(|code| {
        let resize = form.send.reform(move |_| Message::Change(Change::CodeLarge(!is_large)));
        div(
            if is_large { "qr large" } else { "qr" },
            vec![
                markup(code.svg),
                button(if is_large { "Shrink" } else { "Fill the screen" }, "", resize),
            ],
        )
    });
    let save = form.save_button(
        "Save this lesson",
        if address.is_some() { "" } else { "primary" },
        Job::Lesson { link: fragment },
    );
    let details = vec![
        form.reach(),
        maybe(
            address
                .map(|address| selectable("Link to this screen", "#link", &address, "Copy link")),
        ),
        note(caveat),
        div(
            "row",
            vec![
                save,
                text("span", "quiet", "One HTML file that opens on this screen, offline too."),
            ],
        ),
    ];
    div("columns", vec![div("stack", details), maybe(picture)])
}

pub fn embed(form: &Form) -> Html {
    let (frame, lesson) = (&form.choices.embed, form.lesson);
    let is_available = |view: &&View| frame.has_both_tabs || lesson.tab.views().contains(view);
    let view_switch = |view: &View| {
        // The view on screen is what the embed opens on, so it always stays.
        let stays = |other: &&View| {
            (frame.views.contains(other) != (*other == view)) || **other == lesson.place().view
        };
        form.switch(
            view.title(),
            frame.views.contains(view),
            Change::Views(View::CHOICES.iter().filter(stays).copied().collect()),
        )
    };
    let views = [text("span", "quiet", "Views")]
        .into_iter()
        .chain(View::CHOICES.iter().filter(is_available).map(view_switch));
    let theme = frame.theme.map_or(0, |theme| theme as usize + 1);
    let options = vec![
        form.switch("Both tabs", frame.has_both_tabs, Change::BothTabs(!frame.has_both_tabs)),
        form.switch("Lock the inputs", frame.is_locked, Change::Locked(!frame.is_locked)),
        select(
            "Embed theme",
            &["Automatic", "Light", "Dark"],
            theme,
            form.pick(|index| Change::Theme([None, Some(Theme::Light), Some(Theme::Dark)][index])),
        ),
    ];
    let upload = form
        .base()
        .is_none()
        .then_some("Without an address, this code expects dp-stepper.html beside your page.");
    div(
        "stack",
        vec![
            form.reach(),
            div("row", views.collect()),
            div("row", options),
            form.snippet(&form.fragment(frame.clone())),
            note(upload),
        ],
    )
}
