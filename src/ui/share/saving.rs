//! Makes a file and hands it to the browser.

use std::rc::Rc;

use app::export::package;
use dp::scene::Figure;
use yew::Callback;

use crate::host::{canvas, files};

const NO_SINGLE_FILE: &str =
    "The file dp-stepper.html could not be read. It must be published beside this page.";
const NO_PNG: &str = "This browser could not draw the PNG. The SVG holds the same picture.";
const NO_DOWNLOADS: &str = "This page blocks downloads. Open the app in a tab of its own.";

/// A file to make.
#[derive(Clone)]
pub enum Job {
    /// The text is made only when it is asked for.
    Text {
        name: String,
        make: Rc<dyn Fn() -> String>,
    },
    Png {
        name: String,
        figure: Rc<Figure>,
    },
    Lesson {
        link: String,
    },
    Scorm {
        link: String,
        title: String,
    },
}

/// What became of a [`Job`].
#[derive(Clone, PartialEq)]
pub enum Saved {
    /// `text` is the file's content, if it is text.
    Offered {
        name: String,
        text: Option<Rc<str>>,
    },
    Failed(&'static str),
}

impl Job {
    pub fn start(self, done: Callback<Saved>) {
        wasm_bindgen_futures::spawn_local(async move {
            done.emit(self.run().await.unwrap_or_else(Saved::Failed))
        });
    }

    async fn run(self) -> Result<Saved, &'static str> {
        match self {
            Self::Text { name, make } => Ok(offer_text(name, make())),
            Self::Lesson { link } => {
                let app = files::single_file().await.ok_or(NO_SINGLE_FILE)?;
                let page = package::saved_lesson(&app, &link).ok_or(NO_SINGLE_FILE)?;
                Ok(offer_text("dp-stepper-lesson.html".into(), page))
            }
            Self::Png { name, figure } => {
                let image = canvas::png(&figure).ok_or(NO_PNG)?;
                files::download_address(&name, &image).ok_or(NO_DOWNLOADS)?;
                Ok(Saved::Offered { name, text: None })
            }
            Self::Scorm { link, title } => {
                let app = files::single_file().await.ok_or(NO_SINGLE_FILE)?;
                let zip = package::scorm(&app, &link, &title).ok_or(NO_SINGLE_FILE)?;
                let name = String::from("dp-stepper-scorm.zip");
                files::download(&name, &zip).ok_or(NO_DOWNLOADS)?;
                Ok(Saved::Offered { name, text: None })
            }
        }
    }
}

/// If the download fails, the text is still on offer.
fn offer_text(name: String, text: String) -> Saved {
    files::download(&name, text.as_bytes());
    Saved::Offered { name, text: Some(text.into()) }
}
