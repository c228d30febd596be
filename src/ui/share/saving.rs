//! Makes a file and hands it to the browser.

use std::rc::Rc;

use app::export::package;
use dp::scene::Figure;

use crate::host::{canvas, files};

const NO_SINGLE_FILE: &str =
    "The file dp-stepper.html could not be read. It must be published beside this page.";
const NO_PNG: &str = "This browser could not draw the PNG. The SVG holds the same picture.";
const NO_DOWNLOADS: &str = "This page blocks downloads. Open the app in a tab of its own.";

/// The file's name, and its content if that is text. `Err` says why there is no file.
pub type Saved = Result<(String, Option<Rc<str>>), &'static str>;

/// If the download fails, the text is still on offer.
pub fn text(name: &str, text: &str) -> Saved {
    files::download(name, text.as_bytes());
    Ok((name.into(), Some(text.into())))
}

pub fn png(name: &str, figure: &Figure) -> Saved {
    files::download_address(name, &canvas::png(figure).ok_or(NO_PNG)?).ok_or(NO_DOWNLOADS)?;
    Ok((name.into(), None))
}

pub async fn lesson(link: &str) -> Saved {
    let app = files::single_file().await.ok_or(NO_SINGLE_FILE)?;
    text("dp-stepper-lesson.html", &package::saved_lesson(&app, link).ok_or(NO_SINGLE_FILE)?)
}

pub async fn scorm(link: &str, title: &str) -> Saved {
    const NAME: &str = "dp-stepper-scorm.zip";
    let app = files::single_file().await.ok_or(NO_SINGLE_FILE)?;
    let zip = package::scorm(&app, link, title).ok_or(NO_SINGLE_FILE)?;
    files::download(NAME, &zip).ok_or(NO_DOWNLOADS)?;
    Ok((NAME.into(), None))
}
