//! What a student must know about their record in a course.

use app::course::CourseNotice;
use yew::prelude::*;

use crate::ui::widgets::button;

/// The notice, if there is one, beside the `exit` button.
pub fn bar(
    notice: Option<&CourseNotice>,
    exit: Option<Html>,
    confirm: &Callback<MouseEvent>,
) -> Html {
    html! {
        if notice.is_some() || exit.is_some() {
            <div class="bar record">
                <>{ notice.map(|notice| message(notice, confirm)) }</>
                <>{ exit }</>
            </div>
        }
    }
}

fn message(notice: &CourseNotice, confirm: &Callback<MouseEvent>) -> Html {
    let class = if notice.is_fault() { "alert" } else { "notice" };
    let role = if notice.is_urgent() { "alert" } else { "status" };
    html! {
        <p {class} {role} data-record="">
            { notice.message() }
            if *notice == CourseNotice::Unsure {
                { button("This is my first visit", "primary", confirm.clone()) }
            }
        </p>
    }
}

/// All that is left after Save and exit, since no further work could be kept.
pub fn farewell() -> Html {
    html! {
        <main class="farewell">
            <h1>{ "You can close this page" }</h1>
            <p role="status" data-record="">{ CourseNotice::Exited.message() }</p>
        </main>
    }
}
