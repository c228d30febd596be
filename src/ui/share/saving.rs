//! Makes a file and hands it to the browser.

use std::rc::Rc;

use yew::Callback;

use crate::export::package;
use crate::host::{canvas, files};
use crate::scene::Figure;

const NO_SINGLE_FILE: &str =
    "The file dp-stepper.html could not be read. It must be published beside this page.";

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

pub enum Outcome {
    /// `text` is the file's content, if it is text.
    Offered {
        name: String,
        text: Option<String>,
    },
    Failed(&'static str),
}

impl Job {
    pub fn start(self, done: Callback<Outcome>) {
        wasm_bindgen_futures::spawn_local(async move {
            done.emit(self.run().await.unwrap_or_else(Outcome::Failed))
        });
    }

    async fn run(self) -> Result<Outcome, &'static str> {
        let needs_app = matches!(self, Self::Lesson { .. } | Self::Scorm { .. });
        let app = if needs_app {
            files::single_file().await.ok_or(NO_SINGLE_FILE)?
        } else {
            String::new()
        };
        let (name, text) = match self {
            Self::Text { name, make } => (name, make()),
            Self::Lesson { link } => (
                "dp-stepper-lesson.html".into(),
                package::saved_lesson(&app, &link).ok_or(NO_SINGLE_FILE)?,
            ),
            Self::Png { name, figure } => {
                let image = canvas::png(&figure).ok_or(
                    "This browser could not draw the PNG. The SVG holds the same picture.",
                )?;
                return offered(&name, |name| files::download_address(name, &image));
            }
            Self::Scorm { link, title } => {
                let zip = package::scorm(&app, &link, &title).ok_or(NO_SINGLE_FILE)?;
                return offered("dp-stepper-scorm.zip", |name| files::download(name, &zip));
            }
        };
        // If this fails, the text is still on offer.
        files::download(&name, text.as_bytes());
        Ok(Outcome::Offered { name, text: Some(text) })
    }
}

fn offered(name: &str, download: impl Fn(&str) -> Option<()>) -> Result<Outcome, &'static str> {
    download(name).ok_or("This page blocks downloads. Open the app in a tab of its own.")?;
    Ok(Outcome::Offered { name: name.into(), text: None })
}
