//! In Present, the panel's type is as large as will fit: a clicker cannot scroll.

use web_sys::Element;

use crate::host::{js, page};

/// Multiples of Present's own type size.
const LARGEST: f64 = 1.3;
const SMALLEST: f64 = 0.6;
const SHRINK: f64 = 0.96;

/// From step to step the type only ever shrinks, so that it soon settles.
#[derive(Default)]
pub struct Fitter {
    /// The panel, its subject and its size in pixels, for which `scale` was found.
    fitted: Option<(Element, String, [i32; 2])>,
    scale: f64,
}

impl Fitter {
    /// A new `subject` starts again from the largest type.
    pub fn fit(&mut self, subject: &str) {
        let Some(panel) = page::find(".presenting .panel") else { return };
        let Some(stage) = panel.parent_element() else { return };
        let size = [stage.client_width(), stage.client_height()];
        let fitted = Some((panel.clone(), subject.to_owned(), size));
        if self.fitted != fitted {
            self.fitted = fitted;
            self.set_scale(&panel, LARGEST);
        }
        while panel.scroll_height() > panel.client_height() && self.scale > SMALLEST {
            self.set_scale(&panel, self.scale * SHRINK);
        }
    }

    fn set_scale(&mut self, panel: &Element, scale: f64) {
        self.scale = scale;
        js::call(panel, "style.setProperty", &["--fit".into(), scale.into()]);
    }
}
