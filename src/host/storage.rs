//! Web storage. Everything kept there is a convenience, so failures pass in silence.

use super::js;

#[derive(Clone, Copy)]
pub enum Storage {
    /// Lasts as long as the browser tab.
    Tab,
    Device,
}

impl Storage {
    fn call(self, method: &str, key: &str, value: &str) -> Option<String> {
        let area = ["sessionStorage", "localStorage"][self as usize];
        js::call(
            &js::window(),
            &format!("{area}.{method}"),
            &[format!("dp-stepper:{key}").into(), value.into()],
        )?
        .as_string()
    }

    pub fn get(self, key: &str) -> Option<String> {
        self.call("getItem", key, "")
    }

    pub fn set(self, key: &str, value: &str) {
        self.call("setItem", key, value);
    }

    pub fn take(self, key: &str) -> Option<String> {
        self.get(key).inspect(|_| _ = self.call("removeItem", key, ""))
    }
}
