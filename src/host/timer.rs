//! Calls something later, unless it is dropped first.

use gloo::events::EventListener;
use gloo::timers::callback::Timeout;
use wasm_bindgen::JsValue;
use web_sys::MessageChannel;

pub enum Alarm {
    After {
        _timeout: Timeout,
    },
    /// A browser makes a timeout of 0 wait 4 ms, and a second in a tab that is out of sight.
    NextTask {
        _listener: EventListener,
    },
}

impl Alarm {
    pub fn new(milliseconds: u32, call: impl FnOnce() + 'static) -> Self {
        if milliseconds == 0
            && let Ok(channel) = MessageChannel::new()
        {
            let port = channel.port1();
            port.start();
            _ = channel.port2().post_message(&JsValue::NULL);
            return Self::NextTask { _listener: EventListener::once(&port, "message", |_| call()) };
        }
        Self::After { _timeout: Timeout::new(milliseconds, call) }
    }
}
