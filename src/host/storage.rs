//! Web storage. A browser may deny it, so failures pass in silence.

use app::browser::Store;

use super::js;

#[derive(Clone, Copy)]
pub enum Storage {
    /// Lasts as long as the browser tab.
    Tab,
    Device,
}

impl Store for Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.area()?.get_item(&prefixed(key)).ok()?
    }

    fn set(&self, key: &str, value: &str) {
        if let Some(area) = self.area() {
            _ = area.set_item(&prefixed(key), value);
        }
    }

    fn remove(&self, key: &str) {
        if let Some(area) = self.area() {
            _ = area.remove_item(&prefixed(key));
        }
    }
}

impl Storage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Tab => js::window().session_storage().ok()?,
            Self::Device => js::window().local_storage().ok()?,
        }
    }
}

/// The app may share its origin with a whole course site.
fn prefixed(key: &str) -> String {
    format!("dp-stepper:{key}")
}
