//! When things on the page may move.

use crate::host::page;

/// Motion explains a step. A drag of a slider is no step, however short it is.
pub fn is_wanted() -> bool {
    page::matches("(prefers-reduced-motion: no-preference)")
        && page::find("input[type=range]:active").is_none()
}
