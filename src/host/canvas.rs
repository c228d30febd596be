//! The two uses of a canvas: a heat map on the page, and a figure as a PNG.

use app::export::svg::{BASELINE, FONT_FAMILY};
use dp::scene::{Anchor, Figure, Paint, Point, Shape, Stroke, Text, Theme};
use dp::text::length;
use js_sys::Array;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use super::page;

/// Below the 16.7 million at which iOS gives up.
const MAX_PIXELS: f64 = 16_000_000.0;

fn context(canvas: &HtmlCanvasElement) -> Option<CanvasRenderingContext2d> {
    Some(canvas.get_context("2d").ok()??.unchecked_into())
}

/// Makes `canvas` exactly these pixels, `width` to a row.
pub fn show_pixels(canvas: &HtmlCanvasElement, pixels: &[[u8; 4]], width: usize) -> Option<()> {
    let (width, height) = (width as u32, (pixels.len() / width) as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let image = ImageData::new_with_u8_clamped_array(Clamped(pixels.as_flattened()), width).ok()?;
    super::js::call(&context(canvas)?.into(), "putImageData", &[image.into(), 0.into(), 0.into()])
        .map(drop)
}

/// A `data:` address. The shapes are drawn directly, since a strict CSP would refuse to load an SVG image.
pub fn png(figure: &Figure) -> Option<String> {
    let scale = (MAX_PIXELS / (figure.size.width * figure.size.height)).sqrt().min(2.0);
    let canvas: HtmlCanvasElement = page::create("canvas")?.unchecked_into();
    canvas.set_width((figure.size.width * scale) as u32);
    canvas.set_height((figure.size.height * scale) as u32);
    let pen = context(&canvas)?;
    pen.scale(scale, scale).ok()?;
    pen.set_fill_style_str("#ffffff");
    pen.fill_rect(0.0, 0.0, figure.size.width, figure.size.height);
    figure.shapes.iter().try_for_each(|shape| draw(&pen, shape)).ok()?;
    canvas.to_data_url().ok()
}

fn draw(pen: &CanvasRenderingContext2d, shape: &Shape) -> Result<(), JsValue> {
    let trace = |points: &[Point]| points.iter().for_each(|point| pen.line_to(point.x, point.y));
    pen.begin_path();
    match shape {
        Shape::Box { rect, fill, stroke } => {
            let (Point { x: left, y: top }, size) = (rect.top_left(), rect.size);
            let corners = [
                (left + size.width, top),
                (left + size.width, top + size.height),
                (left, top + size.height),
                (left, top),
            ];
            pen.move_to(rect.centre.x, top);
            for (index, (x, y)) in corners.into_iter().enumerate() {
                let (next_x, next_y) = corners[(index + 1) % 4];
                pen.arc_to(x, y, next_x, next_y, rect.radius)?;
            }
            pen.close_path();
            paint(pen, *fill, *stroke)
        }
        Shape::Line { points, stroke } => {
            trace(points);
            paint(pen, None, Some(*stroke))
        }
        Shape::Area { points, fill } => {
            trace(points);
            paint(pen, Some(*fill), None)
        }
        Shape::Text(text) => write(pen, text),
    }
}

fn paint(
    pen: &CanvasRenderingContext2d,
    fill: Option<Paint>,
    stroke: Option<Stroke>,
) -> Result<(), JsValue> {
    if let Some(fill) = fill {
        pen.set_fill_style_str(&fill.colour(Theme::Light).to_string());
        pen.fill();
    }
    if let Some(Stroke { role, width, dashed }) = stroke {
        let dashes = if dashed { Array::of2(&4.into(), &3.into()) } else { Array::new() };
        pen.set_line_dash(&dashes)?;
        pen.set_stroke_style_str(&role.colour().to_string());
        pen.set_line_width(width);
        pen.stroke();
    }
    Ok(())
}

fn write(pen: &CanvasRenderingContext2d, text: &Text) -> Result<(), JsValue> {
    pen.save();
    pen.translate(text.at.x, text.at.y)?;
    if text.anchor == Anchor::Upright {
        pen.rotate(-std::f64::consts::FRAC_PI_2)?;
    }
    pen.set_text_align(match text.anchor {
        Anchor::Start => "start",
        Anchor::Middle | Anchor::Upright => "center",
        Anchor::End => "end",
    });
    pen.set_font(&format!(
        "{} {}px {FONT_FAMILY}",
        if text.bold { "bold" } else { "normal" },
        length(text.size)
    ));
    pen.set_fill_style_str(&text.role.colour().to_string());
    pen.fill_text(&text.content, 0.0, text.size * BASELINE)?;
    pen.restore();
    Ok(())
}
