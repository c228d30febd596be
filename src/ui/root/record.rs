//! What a student must know about their record in a course.

use app::course::CourseNotice;
use app::page::PageEvent;
use yew::prelude::*;

use crate::ui::dispatch;
use crate::ui::widgets::button;

/// The course's one button.
pub fn confirm(label: &str, class: &'static str) -> Html {
    button(label, class, dispatch::page().reform(|_| PageEvent::Confirm))
}

/// The notice, if there is one, beside the `exit` button.
pub fn bar(notice: Option<CourseNotice>, exit: Option<Html>) -> Html {
    html! {
        if notice.is_some() || exit.is_some() {
            <div class="bar record">
                <>{ notice.map(message) }</>
                <>{ exit }</>
            </div>
        }
    }
}

fn message(notice: CourseNotice) -> Html {
    let class = if notice.is_fault() { "alert" } else { "notice" };
    let role = if notice.is_urgent() { "alert" } else { "status" };
    html! {
        <p {class} {role} data-record="">
            { notice.message() }
            if notice == CourseNotice::Unsure {
                { confirm("This is my first visit", "primary") }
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
