//! Draws a file that the server cannot decode, or cannot fit in its memory, as a JPEG that it can.

use js_sys::Promise;
use leptos::prelude::document;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, CanvasRenderingContext2d, HtmlCanvasElement, HtmlImageElement, Url};

/// The working copy's longer side, and far below the size at which a phone's canvas fails.
const SIDE: f64 = 2048.0;

/// `None` where the browser scrambles what is read from a canvas, to prevent fingerprinting.
pub async fn redraw(file: &Blob) -> Result<Option<Blob>, JsValue> {
    // Browsers tell bitmaps by their content, and SVG only by its type.
    let as_svg = file.slice_with_f64_and_f64_and_content_type(0.0, file.size(), "image/svg+xml")?;
    let (image, is_drawing) = match decode(&as_svg).await {
        Ok(image) => (image, true),
        Err(_) => (decode(&file.slice()?).await?, false),
    };
    // An SVG need not state a size.
    let [width, height] = [image.natural_width(), image.natural_height()]
        .map(|side| if side == 0 { SIDE } else { side.into() });
    let scale = (SIDE / width.max(height)).min(if is_drawing { f64::MAX } else { 1.0 });
    let [width, height] = [width, height].map(|side| (side * scale).round().max(1.0));

    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(width as u32);
    canvas.set_height(height as u32);
    let context: CanvasRenderingContext2d = canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    context.set_fill_style_str("#fff");
    context.fill_rect(0.0, 0.0, width, height);
    if context.get_image_data(0.0, 0.0, width.min(8.0), 1.0)?.data().iter().any(|&value| value < 250) {
        return Ok(None);
    }
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    context.draw_image_with_html_image_element_and_dw_and_dh(&image, 0.0, 0.0, width, height)?;
    let encoded = Promise::new(&mut |resolve, reject| {
        if let Err(error) = canvas.to_blob_with_type_and_encoder_options(&resolve, "image/jpeg", &0.95.into())
        {
            _ = reject.call1(&JsValue::NULL, &error);
        }
    });
    JsFuture::from(encoded).await?.dyn_into().map(Some)
}

async fn decode(file: &Blob) -> Result<HtmlImageElement, JsValue> {
    let (image, address) = (HtmlImageElement::new()?, Url::create_object_url_with_blob(file)?);
    let loaded = Promise::new(&mut |resolve, reject| {
        image.set_onload(Some(&resolve));
        image.set_onerror(Some(&reject));
    });
    image.set_src(&address);
    let loaded = JsFuture::from(loaded).await;
    Url::revoke_object_url(&address)?;
    loaded.map(|_| image)
}
