//! A screen or a lesson, packed for somewhere else: an iframe, a file of its own, or an LMS.

use super::markup::{Element, escaped};
use super::zip;

/// Names of the `<meta>` elements in `index.html` that a saved lesson fills in.
pub const LESSON_META: &str = "dp-stepper-lesson";
pub const PLATFORM_META: &str = "dp-stepper-platform";

/// The value of [`PLATFORM_META`] in a SCORM package.
pub const SCORM: &str = "scorm-1.2";

/// A manifest's limit. Some LMSs count it in UTF-16 units.
const LONGEST_TITLE: usize = 200;

/// Uses only the attributes that Canvas keeps.
pub fn iframe(address: &str, title: &str) -> String {
    Element::new("iframe")
        .with("src", address)
        .with("title", title)
        .with("width", "100%")
        .with("height", "640")
        .with("style", "border: 0")
        .with("allow", "clipboard-write; fullscreen")
        .with("allowfullscreen", "")
        .to_string()
}

/// The single-file `app`, made to open on `link`. `None` if `app` is some other page.
pub fn saved_lesson(app: &str, link: &str) -> Option<String> {
    with_meta(&with_meta(app, LESSON_META, link)?, PLATFORM_META, "")
}

fn with_meta(page: &str, name: &str, content: &str) -> Option<String> {
    let opening = format!("<meta name=\"{name}\" content=\"");
    let (before, rest) = page.split_once(&opening)?;
    let (_, after) = rest.split_once('"')?;
    Some(format!("{before}{opening}{}\"{after}", escaped(content)))
}

/// A SCORM 1.2 package whose one activity is `app`, opened on `link`.
pub fn scorm(app: &str, link: &str, title: &str) -> Option<Vec<u8>> {
    let page = with_meta(&saved_lesson(app, link)?, PLATFORM_META, SCORM)?;
    let manifest = include_str!("imsmanifest.xml").replace("{title}", &escaped(&fitted(title)));
    Some(zip::archive(&[("imsmanifest.xml", manifest.as_bytes()), ("index.html", page.as_bytes())]))
}

fn fitted(title: &str) -> String {
    if title.encode_utf16().count() <= LONGEST_TITLE {
        return title.into();
    }
    let mut units = 0;
    let fits = |letter: &char| {
        units += letter.len_utf16();
        units < LONGEST_TITLE
    };
    title.chars().take_while(fits).chain(['…']).collect()
}
