//! Draws a file that the server cannot decode, or that is too large for it, as a JPEG that it can.

use js_sys::{Promise, Uint8Array};
use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

use super::loading::load;

/// The longer side and the JPEG quality. The first has the working copy's side, which is far below the size at which a
/// phone's canvas fails. The others are for a proxy that takes only small files.
pub const SIZES: [(f64, f64); 5] =
    [(2048.0, 0.95), (2048.0, 0.8), (1600.0, 0.75), (1200.0, 0.7), (800.0, 0.6)];
/// The side of the small copy that shows whether anything was drawn.
const TRIAL_SIDE: f64 = 128.0;

/// Why a file was not drawn. A format means that this browser cannot read this file of it.
pub enum Undrawn {
    /// The browser scrambles what is read from a canvas, to prevent fingerprinting.
    Scrambled,
    Svg,
    Avif,
    JpegXl,
    CutJpegXl,
    Other,
}

pub async fn redraw(file: &Blob, size: (f64, f64)) -> Result<Blob, Undrawn> {
    let format = format_of(file).await.unwrap_or(Undrawn::Other);
    let Ok(jpeg) = as_jpeg(file, size).await else { return Err(format) };
    if matches!(format, Undrawn::JpegXl) && decode_all(file).await.is_err() {
        return Err(Undrawn::CutJpegXl);
    }
    jpeg.ok_or(Undrawn::Scrambled)
}

/// An image element draws a blurred picture from the start of a JPEG XL file. A bitmap needs all of it.
async fn decode_all(file: &Blob) -> Result<JsValue, JsValue> {
    JsFuture::from(window().create_image_bitmap_with_blob(file)?).await
}

/// The server has recognised the file, so a few bytes tell the candidates apart.
async fn format_of(file: &Blob) -> Result<Undrawn, JsValue> {
    let start = JsFuture::from(file.slice_with_i32_and_i32(0, 8)?.array_buffer()).await?;
    Ok(match Uint8Array::new(&start).to_vec()[..] {
        [0xff, 0x0a, ..] | [.., b'J', b'X', b'L', b' '] => Undrawn::JpegXl,
        [.., b'f', b't', b'y', b'p'] => Undrawn::Avif,
        // Markup, white space, or the byte order mark of UTF-8 or UTF-16.
        [b'<' | b'\t'..=b' ' | 0xef | 0xfe, ..] | [0xff, 0xfe, ..] => Undrawn::Svg,
        _ => Undrawn::Other,
    })
}

/// `None` where the canvas is scrambled.
async fn as_jpeg(file: &Blob, (longer, quality): (f64, f64)) -> Result<Option<Blob>, JsValue> {
    // Browsers tell bitmaps by their content, and SVG only by its type.
    let as_svg = file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), "image/svg+xml")?;
    let (image, is_drawing) = match decode(&as_svg).await {
        Ok(image) => (image, true),
        Err(_) => (decode(&file.slice()?).await?, false),
    };
    // An SVG need not state a size.
    let [width, height] = [image.natural_width(), image.natural_height()]
        .map(|side| if side == 0 { longer } else { side.into() });
    let scale = (longer / width.max(height)).min(if is_drawing { f64::MAX } else { 1.0 });
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0));

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    // A browser may load a file whose pixels it cannot decode, and then draws nothing.
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        width.min(TRIAL_SIDE),
        height.min(TRIAL_SIDE),
    )?;
    if context.get_image_data(0.0, 0.0, TRIAL_SIDE, TRIAL_SIDE)?.data().iter().all(|&value| value == 0) {
        return Err(JsValue::NULL);
    }
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, width, height);
    if context.get_image_data(0.0, 0.0, width.min(8.0), 1.0)?.data().iter().any(|&value| value < 250) {
        return Ok(None);
    }
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) =
            canvas.to_blob_with_type_and_encoder_options(&resolve, "image/jpeg", &quality.into())
        {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into().map(Some)
}

async fn decode(file: &Blob) -> Result<HtmlImageElement, JsValue> {
    let address = Url::create_object_url_with_blob(file)?;
    let image = load(&address).await;
    Url::revoke_object_url(&address)?;
    image
}
