//! Draws daily results as a picture, which looks the same in every chat.

use js_sys::{Array, Promise};
use leptos::prelude::document;
use shared::story::{STRETCHES, Stretch};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{CanvasRenderingContext2d, File, FilePropertyBag, HtmlCanvasElement};

use super::share::Told;

// In pixels.
const WIDTH: f64 = 1080.0;
const MARGIN: f64 = 60.0;
const HEADING: f64 = 170.0;
const BOARD: f64 = 250.0;
const FOOT: f64 = 90.0;
const LINE: f64 = WIDTH - 2.0 * MARGIN;

const INK: &str = "#2d2520";
const MUTED: &str = "#685b50";

/// A bar's colour, and its height, so that the colour is not the only signal.
fn bar(stretch: Stretch) -> (&'static str, f64) {
    match stretch {
        Stretch::Quick => ("#2f9e5b", 84.0),
        Stretch::Slow => ("#f2b632", 48.0),
        Stretch::Stuck => ("#b7aa9c", 12.0),
        Stretch::Setback => ("#b3261e", 12.0),
    }
}

pub(super) async fn draw(heading: &str, boards: &[Told], foot: &str) -> Result<File, JsValue> {
    let height = HEADING + BOARD * boards.len() as f64 + FOOT;
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(WIDTH as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    let fill = |colour: &str, [x, y, width, height]: [f64; 4]| {
        context.set_fill_style_str(colour);
        context.fill_rect(x, y, width, height);
    };
    let write = |text: &str, font: &str, colour: &str, [x, y]: [f64; 2]| {
        context.set_font(&format!("{font} Nunito, sans-serif"));
        context.set_fill_style_str(colour);
        _ = context.fill_text_with_max_width(text, x, y, LINE);
    };
    fill("#f8f2e9", [0.0, 0.0, WIDTH, height]);
    fill("#b8432a", [0.0, 0.0, WIDTH, HEADING - 30.0]);
    write(heading, "900 54px", "#fff", [MARGIN, 90.0]);
    for (index, board) in boards.iter().enumerate() {
        let top = HEADING + BOARD * index as f64;
        write(&board.title, "900 46px", INK, [MARGIN, top + 44.0]);
        write(&board.summary, "700 38px", MUTED, [MARGIN, top + 96.0]);
        let pitch = LINE / STRETCHES as f64;
        for (place, &stretch) in board.story.iter().enumerate() {
            let (left, (colour, height)) = (MARGIN + pitch * place as f64, bar(stretch));
            fill(colour, [left, top + 204.0, pitch - 10.0, -height]);
            if stretch == Stretch::Setback {
                write("×", "900 96px", colour, [left + 14.0, top + 184.0]);
            }
        }
    }
    write(foot, "700 34px", MUTED, [MARGIN, height - 44.0]);

    let encoded = Promise::new(&mut |resolve, _| _ = canvas.to_blob(&resolve));
    let options = FilePropertyBag::new();
    options.set_type("image/png");
    File::new_with_blob_sequence_and_options(
        &Array::of1(&JsFuture::from(encoded).await?),
        "puzzlebox.png",
        &options,
    )
}
