//! All that the app asks of the browser. The root crate implements it, and tests stand in for it.
//!
//! Any of this may be denied, and a failure passes in silence.

/// Calls a method of a SCORM platform's `API` object, and gives its reply. `None` if it threw.
pub type LmsApi = Box<dyn Fn(&str, &[&str]) -> Option<String>>;

pub trait Browser {
    /// Lasts as long as the browser tab.
    fn tab(&self) -> &dyn Store;
    fn device(&self) -> &dyn Store;

    /// The whole address.
    fn address(&self) -> String;
    /// The content of one of the document's meta elements. Empty if there is none.
    fn meta(&self, name: &str) -> String;
    /// Whether all of the app has loaded. Until then, calling on more than the first two tabs blocks.
    fn is_whole(&self) -> bool;
    /// Whether this page is here by a reload.
    fn is_reload(&self) -> bool;
    /// The text that [`Self::replace_entry`] left in this history entry.
    fn entry(&self) -> Option<String>;
    /// Rewrites this history entry. Without a `link` the address stays.
    fn replace_entry(&self, text: &str, link: Option<&str>);
    /// Adds a history entry with the same address and no text.
    fn push_entry(&self);

    /// Which of its parent's frames the app is in. `None` if it is a page of its own.
    fn frame_index(&self) -> Option<usize>;
    /// Sends the parent a message.
    fn post(&self, message: Post);
    fn find_lms(&self) -> Option<LmsApi>;

    fn is_online(&self) -> bool;
    /// The time, in milliseconds.
    fn now(&self) -> f64;
    /// A number that differs from one call to the next.
    fn entropy(&self) -> u64;

    /// Sends the parent an object that has a `subject`.
    fn tell(&self, subject: &str, fields: &[(&'static str, Post)]) {
        self.post(Post::Object([&[("subject", Post::Text(subject.into()))], fields].concat()));
    }
}

/// Web storage.
pub trait Store {
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, text: &str);
    fn remove(&self, key: &str);

    fn take(&self, key: &str) -> Option<String> {
        let text = self.get(key);
        self.remove(key);
        text
    }
}

/// A message for the parent, or a part of one.
#[derive(Clone, PartialEq)]
pub enum Post {
    Text(String),
    Number(f64),
    Object(Vec<(&'static str, Post)>),
}

/// A message from the parent, or a part of one. It may be any JavaScript value.
pub trait Posted: Sized {
    fn from_json(text: &str) -> Option<Self>;
    /// `None` if it is undefined.
    fn field(&self, name: &str) -> Option<Self>;
    fn is_null(&self) -> bool;
    fn text(&self) -> Option<String>;
    fn number(&self) -> Option<f64>;

    fn text_of(&self, name: &str) -> Option<String> {
        self.field(name)?.text()
    }
}
