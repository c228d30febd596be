//! A link as a QR code.

use qrcodegen::{QrCode, QrCodeEcc, QrSegment};

use super::markup::Element;

/// The blank border that scanners need, in modules.
const QUIET_ZONE: i32 = 4;

/// Beyond this many modules a side, phones fail from the back of a hall.
const DENSE: i32 = 61;

pub struct Qr {
    pub svg: Element,
    pub is_dense: bool,
}

/// `None` if the link is too long for any QR code. A screen is never smudged, so the lightest error correction
/// is enough, and it gives the largest modules.
pub fn code(link: &str) -> Option<Qr> {
    let code =
        QrCode::encode_segments(&[QrSegment::make_bytes(link.as_bytes())], QrCodeEcc::Low).ok()?;
    let modules = (0..code.size()).flat_map(|y| (0..code.size()).map(move |x| (x, y)));
    let dark: String = modules
        .filter(|(x, y)| code.get_module(*x, *y))
        .map(|(x, y)| format!("M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE))
        .collect();
    let side = (code.size() + 2 * QUIET_ZONE).to_string();
    let svg = Element::new("svg")
        .with("viewBox", format!("0 0 {side} {side}"))
        .with("role", "img")
        .with("aria-label", "QR code")
        .with("shape-rendering", "crispEdges")
        .child(Element::new("rect").with("width", &side).with("height", &side).with("fill", "#fff"))
        .child(Element::new("path").with("d", dark));
    Some(Qr { svg, is_dense: code.size() > DENSE })
}
